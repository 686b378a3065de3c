import pytest

from tests.reports import DEVICE_ERROR, SCRIPT
from tracehound.report import Error, Frame
from tracehound.rulebook import advise, built_in_rulebook, rulebook_with
from tracehound.rulebook.loading import load_rules
from tracehound.rulebook.ownership import checked_out_paths
from tracehound.triage import diagnose, render_reply

RULE = b"""
id: grid
family: export
title: the {{grid|given}} grid is too small
match: {message: 'grid (?P<grid>.+) is short'}
causes:
  - {summary: the code sets no padding, fix: Set it., tried: padding}
  - {summary: the cache is stale, fix: Try `--no-cache`., fixed_in: setup}
  - {summary: widget is old, fix: Upgrade., fixed_in: setup, unless_installed: {widget: '>=2'}}
  - {summary: it is tiled, fix: Untile., fixed_in: setup, only_on_evidence: true, when: [{text: tiled=True}]}
ask: Could you rerun with `WIDGET_DEBUG=1`?
links: [{title: Too short, url: 'https://forum.example/t/1', kind: resolved-thread}]
examples: {match: ['ValueError: grid 1 is short']}
"""
RULEBOOK = rulebook_with(load_rules([("grid.yaml", RULE)]))
PADDING, CACHE, OLD = "the code sets no padding", "the cache is stale", "widget is old"


def report(words="", file="/home/me/run.py", grid="2x2"):
    traceback = f'Traceback (most recent call last):\n  File "{file}", line 1, in run\nValueError: grid {grid} is short'
    return RULEBOOK.read("", f"{words}\n```\n{traceback}\n```")


def causes(read, project=None):
    return [cause.summary for cause in advise(RULEBOOK.match(read), read, project).causes]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", [PADDING, CACHE, OLD]),
        ("I already tried more padding.", [CACHE, OLD]),
        ("My padding is 3.", [PADDING, CACHE, OLD]),
        ("```\n$ widget export scene.json --no-cache\n```", [PADDING, OLD]),
        ("```\nINFO for a clean build, you may want to use --no-cache in the CLI\n```", [PADDING, CACHE, OLD]),
        ("```\nwidget==2.1.0\n```", [PADDING, CACHE]),
        ("I export with tiled=True.", ["it is tiled"]),
    ],
)
def test_what_the_reporter_says_and_has_picks_the_causes(words, expected):
    assert causes(report(words)) == expected


@pytest.mark.parametrize(
    ("file", "is_the_projects"),
    [
        ("/venv/lib/python3.12/site-packages/widget/grid.py", True),
        ("/src/widget-main/widget/grid.py", True),
        ("tests/test_grid.py", True),
        ("/src/widget/examples/grid.py", False),
        ("/work/Widget/my_script.py", False),
    ],
)
def test_nobody_is_told_to_edit_the_projects_code(file, is_the_projects):
    assert (PADDING not in causes(report(file=file), "widget")) == is_the_projects


def test_a_rules_thread_is_shown_only_with_its_usual_cause():
    assert [len(diagnose(report(words), RULEBOOK).similar) for words in ("", "With tiled=True.")] == [1, 0]


def test_nobody_is_asked_to_rerun_as_they_already_did():
    replies = [render_reply(diagnose(report(words), RULEBOOK)) for words in ("", "I ran with WIDGET_DEBUG=1.")]
    assert ["Could you rerun" in reply for reply in replies] == [True, False]


@pytest.mark.parametrize(
    ("grid", "shown"), [("2x2", "2x2"), ("@everyone", "given"), ("[a](https://b.example)", "given")]
)
def test_a_captured_value_is_shown_only_if_it_is_plain(grid, shown):
    assert f"the {shown} grid is too small" in render_reply(diagnose(report(grid=grid), RULEBOOK))


def test_evidence_quotes_the_reporters_line():
    rulebook = built_in_rulebook()
    read = rulebook.read("", DEVICE_ERROR + SCRIPT)
    [cause] = advise(rulebook.match(read), read).causes
    assert (cause.evidence[0].kind, cause.evidence[0].text) == ("code", "model = torch.nn.Conv2d(3, 8, 3)")


@pytest.mark.parametrize(
    "look_alike",
    [
        "java.lang.OutOfMemoryError: Java heap space",
        "TypeError: Cannot cast array data from dtype('O') to dtype('int64') according to the rule 'safe'",
        "KeyError: 'learning_rate'",
    ],
)
def test_a_look_alike_gets_no_cause(look_alike):
    assert built_in_rulebook().match(built_in_rulebook().read("", look_alike)) is None


def test_a_flag_rules_a_cause_out_whatever_its_fix_says():
    rule = RULE.replace(b"fix: Try `--no-cache`.", b"fix: Skip the cache., unless_flag: --no-cache")
    rulebook = rulebook_with(load_rules([("grid.yaml", rule)]))
    read = report("```\n$ widget export scene.json --no-cache\n```")
    assert [cause.summary for cause in advise(rulebook.match(read), read).causes] == [PADDING, OLD]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (["/srv/fork/engine/pad.py"], ["/srv/fork/engine/pad.py"]),
        (["train.py", "D:/fork/engine/pad.py"], ["train.py", "D:/fork/engine/pad.py"]),
        (
            ["/srv/fork/train.py", "/srv/fork/nodes.py", "/srv/fork/mine.py"],
            ["/srv/fork/train.py", "/srv/fork/nodes.py"],
        ),
        (["/home/user/train.py", "/srv/fork/engine/pad.py"], ["/srv/fork/engine/pad.py"]),
        (["/home/user/train.py"], []),
        (["train.py", "/env/site-packages/engine/pad.py"], []),
    ],
)
def test_a_checkout_is_known_by_the_repositorys_paths(files, expected):
    error = Error("ValueError", "no rows", tuple(map(Frame, files)))
    assert checked_out_paths(error, {"train.py", "nodes.py", "engine/pad.py"}) == set(expected)


def test_nobody_is_told_to_edit_a_checkout_under_another_name():
    read = report(file="/srv/fork/engine/pad.py")
    assert PADDING in causes(read, "widget")
    advice = advise(RULEBOOK.match(read), read, "widget", {"engine/pad.py"})
    assert PADDING not in [cause.summary for cause in advice.causes]
