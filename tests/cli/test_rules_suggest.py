import yaml

from tests.reports import FIX, OUT_OF_MEMORY, PROJECT_ERROR
from tests.search.histories import saved
from tests.threads.records import exported_issue
from tracehound.search.problems.stored import join_issues
from tracehound.settings import load_settings
from tracehound.store.database import open_database

TOKEN = "ghp_" + "a1B2" * 9


def answered(number, body, answer, role="OWNER"):
    issue = exported_issue(number, body, [("lead", answer)])
    issue["comments"][0]["authorAssociation"] = role
    return issue


def reports(first_number, *bodies):
    return [exported_issue(number, body, state="OPEN") for number, body in enumerate(bodies, start=first_number)]


def raised(message):
    return f"```\nwidget.errors.SceneError: {message}\n```"


def suggested(tracehound, tmp_path, issues, *options):
    result = tracehound("rules", "suggest", saved(tmp_path / "issues.jsonl", issues), *options)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def test_a_draft_from_a_quotable_answer_passes_the_check_and_answers_the_next_report(tracehound, tmp_path):
    issues = [answered(1, PROJECT_ERROR, f"Thanks! {FIX}"), *reports(2, PROJECT_ERROR.replace("4x4", "8x2"))]
    printed = suggested(tracehound, tmp_path, issues, "--output", ".github/tracehound/rules")
    assert "2 issues, 2 with this error: #2, #1." in printed
    assert "The draft tile-grid-does-not-cover is complete." in printed
    assert tracehound("rules", "check").stdout == "Rules loaded: 1. Problems: 0.\n"
    later = PROJECT_ERROR.replace("4x4", "16x16")
    assert "so that the grid grows" in tracehound("explain", "--rules", ".github", "--json", stdin=later).stdout
    assert not suggested(tracehound, tmp_path, issues)


def test_the_commonest_come_first_and_known_or_single_errors_are_left_out(tracehound, tmp_path):
    thrice = [raised(f"the model 'acme/{name}' has no camera to render from") for name in ("hall", "yard", "roof")]
    once = raised("the texture atlas is larger than the device allows")
    issues = reports(1, *thrice, PROJECT_ERROR, PROJECT_ERROR, once, OUT_OF_MEMORY, OUT_OF_MEMORY)
    drafts = list(yaml.safe_load_all(suggested(tracehound, tmp_path, issues)))
    assert [draft["id"] for draft in drafts] == ["the-model-has-no-camera", "tile-grid-does-not-cover"]
    assert drafts[0]["match"] == {"message": r"the model \S+ has no camera to render from", "types": ["SceneError"]}
    assert len(list(yaml.safe_load_all(suggested(tracehound, tmp_path, issues, "--limit", "1")))) == 1


def test_a_stop_after_a_name_does_not_take_the_name_out_of_the_pattern(tracehound, tmp_path):
    error = "```\nAttributeError: '{}' object has no attribute 'tile_grid'{}\n```"
    issues = reports(1, error.format("Scene", ". Did you mean: 'tile_grids'?"), error.format("Stage", ""))
    assert yaml.safe_load(suggested(tracehound, tmp_path, issues))["match"]["message"] == (
        "object has no attribute 'tile_grid'"
    )


def test_a_line_of_a_log_is_drafted_without_one_reporters_own_values(tracehound, tmp_path):
    line = "```\n[ 12.3] tiler {}: [drm] *ERROR* the tile queue failed to respond in {} ms\n```"
    issues = reports(1, line.format("0000:c5:00.0", 200), line.format("0000:03:00.0", 350))
    issues[1] |= {"state": "CLOSED", "comments": [{"author": {"login": "lead"}, "body": "Duplicate of #1"}]}
    draft = yaml.safe_load(suggested(tracehound, tmp_path, issues))
    assert draft["title"].endswith("the tile queue failed to respond in … ms`")
    assert "c5" not in draft["title"] + draft["match"]["message"]
    assert not draft["examples"]["match"][0].startswith("RuntimeError")


def test_a_draft_with_no_answer_says_what_to_write_and_is_never_overwritten(tracehound, tmp_path):
    issues = reports(1, PROJECT_ERROR, PROJECT_ERROR)
    assert "needs its cause's summary and fix" in suggested(tracehound, tmp_path, issues, "--output", "drafts")
    [draft] = (tmp_path / "drafts").iterdir()
    complaint = tracehound("rules", "check", "drafts").stdout
    line = int(complaint.split(":")[1])
    assert "summary: TODO" in draft.read_text().splitlines()[line - 1]
    draft.write_text(draft.read_text().replace("TODO ", ""))
    assert "left as it is" in suggested(tracehound, tmp_path, issues, "--output", "drafts")
    assert tracehound("rules", "check", "drafts").exit_code == 0


def test_secrets_are_masked_and_other_peoples_text_stays_text(tracehound, tmp_path):
    body = raised(f"the render farm refused the key {TOKEN} of {{{{user}}}}")
    answer = f"My key was {TOKEN}.\u2028id: mine\n\nPass `--farm {{{{farm}}}}` as @kim says <img2>."
    suggested(tracehound, tmp_path, [answered(1, body, answer, "NONE"), *reports(2, body)], "--output", "drafts")
    [draft] = (tmp_path / "drafts").iterdir()
    assert TOKEN not in draft.read_text()
    assert "not known to be a maintainer's" in draft.read_text()
    fix = yaml.safe_load(draft.read_text())["causes"][0]["fix"]
    assert fix.startswith("Pass `--farm")
    assert "@kim" not in fix
    assert "<img" not in fix
    assert tracehound("rules", "check", "drafts").exit_code == 0


def test_a_stored_repository_brings_what_maintainers_joined(tracehound, tmp_path):
    issues = [answered(1, "The export is cut off.", FIX), *reports(2, PROJECT_ERROR)]
    tracehound("import", saved(tmp_path / "issues.jsonl", issues))
    assert "No error that recurs" in tracehound("rules", "suggest", "acme/widget").stderr
    database = open_database(load_settings())
    join_issues(database, source_id=1, number=2, original=1)
    database.close()
    assert yaml.safe_load(tracehound("rules", "suggest", "acme/widget").stdout)["causes"][0]["fix"] == FIX
