from tests.harness.databases import new_sqlite
from tests.harness.in_process import InProcess
from tests.reports import PROJECT_ERROR, TILE_RULE
from tracehound.settings import Settings


def test_a_built_in_rule_is_shown_or_found_without_a_database(tracehound):
    shown = tracehound("rules", "show", "cuda-out-of-memory").stdout
    for words in ("in the pack pytorch", "(?:CUDA|HIP|XPU) out of memory", "the defect `loss-kept-with-graph`"):
        assert words in shown
    assert "The request that failed (SIZE)" in shown
    assert "`total` is larger than `2.5 * held`" in shown
    assert "\ncuda-out-of-memory  the GPU ran out of memory\n" in tracehound("rules", "show", "OOM").stdout
    mistyped = tracehound("rules", "show", "cuda-out-of-memroy")
    assert (mistyped.exit_code, "did you mean cuda-out-of-memory?" in mistyped.stderr) == (1, True)
    assert not Settings().has_database


def test_an_own_rule_is_shown_with_its_issues_and_retracted_as_it_says(tracehound):
    with InProcess(new_sqlite()) as bot:
        for name in ("acme/widget", "acme/gadget"):
            repository = bot.github.create_repository(name, files={".github/tracehound/rules/a.yml": TILE_RULE})
            repository.open_issue("Export fails", PROJECT_ERROR)
        bot.work()
    shown = tracehound("rules", "show", "tile-grid", "--repository", "acme/widget").stdout
    assert ("- acme/widget#1 (replied) Export fails" in shown, "gadget" in shown) == (True, False)
    command = shown.rpartition("`tracehound ")[2].partition("`")[0]
    assert tracehound(*command.split()).stdout == "acme/widget#1\n"
    assert tracehound("rules", "show", "tile-grid").stdout.count("It is retracted.") == 1
