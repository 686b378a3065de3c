"""When a reply asks for something, and in which words."""

import pytest

from tests.reports import DEVICE_ERROR, MIXED_DEVICES, TILE_RULE, UNEXPLAINED
from tracehound.rulebook import built_in_rulebook, rulebook_with
from tracehound.rulebook.loading import load_rules
from tracehound.search.similar import SimilarThread
from tracehound.triage import diagnose, render_reply
from tracehound.triage.config import Config
from tracehound.triage.markers import request_in
from tracehound.triage.repro_need import NoRepro

HANG = "The export hangs after a few minutes."


def traceback(function, last_line):
    frame = f'File "/venv/lib/python3.11/site-packages/widget/io.py", line 9, in {function}'
    return f"```\nTraceback (most recent call last):\n  {frame}\n    step()\n{last_line}\n```"


def diagnosed(body, title="[Bug] Export", rulebook=None, threads=(), **config):
    rulebook = rulebook or built_in_rulebook()
    return diagnose(rulebook.read(title, body), rulebook, lambda _: threads, config=Config(**config))


def asked(*arguments, **config):
    return request_in(render_reply(diagnosed(*arguments, **config))) or ""


@pytest.mark.parametrize(
    ("title", "body", "reason"),
    [
        ("[Bug] Export", HANG, None),
        ("[Bug] Export of wide scenes is not working", "Any idea?", None),
        ("Garbled output with two GPUs", "", None),
        ("[Bug] Export", UNEXPLAINED, None),
        ("[Bug] Export", MIXED_DEVICES, None),
        ("[Bug] Export", traceback("wait", "widget.WorkerError: the call timed out"), None),
        ("[Bug] Export", DEVICE_ERROR, NoRepro.SURE_ANSWER),
        ("[Bug] Export", traceback("save", "widget.TileError: grid and scene differ"), NoRepro.TELLING_ERROR),
        ("[Bug] Export", "It says `ValueError: tiles of 9 bits are not supported`", NoRepro.TELLING_ERROR),
        ("[Bug] Export", traceback("from_pretrained", "widget.WorkerError: the call timed out"), NoRepro.SETUP),
        ("Installing hangs", HANG, NoRepro.SETUP),
        ("[Bug] Export", f"{HANG} The root cause is a lock that is taken twice.", NoRepro.ANALYSIS),
        ("[Bug] Export", f"{HANG} See https://github.com/acme/widget/blob/main/io.py#L9", NoRepro.ANALYSIS),
        ("[Bug] Export", f"{UNEXPLAINED} It happens only with tile_size=0.", NoRepro.STEPS),
        ("[Bug] Export", f"{HANG} I use the official export notebook.", NoRepro.GIVEN),
        (
            "Export crashes",
            "The log ends in this error. What does it mean?\n\nThanks.\n```\n"
            + "".join(f"tile {n} says no\n" for n in range(5)),
            NoRepro.UNREAD_LOG,
        ),
        ("[Bug] Export", HANG + " Then we looked at one more thing." * 30, NoRepro.FULL_ACCOUNT),
        ("[Bug] Export", f"{UNEXPLAINED}![shot](https://a.example/1.png)", NoRepro.SCREENSHOT),
        ("[Bug] Export hangs in CI", "", NoRepro.TASK_NOTE),
        ("[Bug] The default differs between two classes", "", NoRepro.NOTHING_TO_RUN),
        ("[Bug] Support wide scenes", HANG, NoRepro.NOT_A_BUG),
    ],
)
def test_a_repro_is_asked_for_only_where_a_maintainer_would(title, body, reason):
    diagnosis = diagnosed(body, title)
    assert (diagnosis.reason_for_no_repro, diagnosis.needs_repro) == (reason, reason is None)


def test_nothing_is_asked_beside_a_solved_thread():
    solved = SimilarThread("https://github.com/acme/widget/issues/1", "Export", resolved=True, reason="same error")
    assert asked(UNEXPLAINED)
    assert not asked(UNEXPLAINED, threads=[solved])


def with_tile_rule(more):
    second_cause = "  - summary: the scene is empty\n    fix: Add an object.\n    fixed_in: setup\n"
    text = TILE_RULE.replace("examples:", f"{second_cause}{more}examples:")
    return rulebook_with(load_rules([("tiles.yaml", text.encode())]))


@pytest.mark.parametrize(
    ("more", "repro", "versions"),
    [
        ("", True, False),
        ("needs_repro: false\n", False, False),
        ("    unless_installed: {widget: '>=2'}\n", True, True),
    ],
)
def test_a_rule_decides_whether_a_repro_or_versions_would_help(more, repro, versions):
    request = asked("`TileError: tile grid 2x2 does not cover the scene`", "[Bug] Export", with_tile_rule(more))
    assert ("repro" in request, "version" in request) == (repro, versions)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"{MIXED_DEVICES}```\nimport torch\nnet = build_model()\n```", "`build_model` is not defined in the snippet"),
        (MIXED_DEVICES, "a short script or command"),
        (HANG, "the steps, settings and input"),
        ('It hangs.\nTraceback (most recent call last):\n  File "a.py", line 1, in f', "stops before its last line"),
        ("It crashes with this error: ![shot](https://a.example/1.png)", "screenshot's text"),
        ("I get `KeyError: 'tile'`", "full traceback"),
    ],
    ids=range(6),
)
def test_gaps_are_asked_for_by_name(body, words):
    assert words in asked(body)


@pytest.mark.parametrize(
    ("title", "body", "is_asked"),
    [
        ("Help", "![shot](https://a.example/1.png)", True),
        ("Why is this happening?", '<img width="80" alt="Image" src="https://a.example/1.png" />', True),
        ("The logo", "Here is mine: ![shot](https://a.example/1.png)", False),
        ("Add a dark theme", "![shot](https://a.example/1.png)", False),
    ],
)
def test_the_text_of_a_picture_that_is_all_there_is_is_asked_for(title, body, is_asked):
    diagnosis = diagnosed(body, title)
    assert (diagnosis.silence is None, "screenshot's text" in asked(body, title)) == (is_asked, is_asked)
    assert diagnosis.labels == []


@pytest.mark.parametrize(
    ("requests", "has", "lacks"),
    [
        ({"repro": {"wording": "Attach the scene."}}, ["Attach the scene.", "full traceback"], "minimal repro"),
        ({"traceback": {"wording": "Attach the log."}}, ["Attach the log.", "minimal repro"], "full traceback"),
        ({"traceback": {"ask": False}}, ["minimal repro"], "traceback"),
    ],
)
def test_each_request_has_its_switch_and_its_wording(requests, has, lacks):
    request = asked(UNEXPLAINED, requests=requests)
    assert all(words in request for words in has)
    assert lacks not in request


@pytest.mark.parametrize("repro", [{"ask": False}, {"counts": "widget 1"}])
def test_a_reply_that_would_only_ask_can_be_configured_away(repro):
    diagnosis = diagnosed(UNEXPLAINED, requests={"repro": repro})
    assert (diagnosis.silence, diagnosis.labels) == ("nothing-to-add", [])


def test_a_rules_question_is_no_item_in_the_list_of_things_to_add():
    rulebook = with_tile_rule(
        "  - {summary: it is empty, fix: Fill it., fixed_in: setup}\nask: Could you try one tile?\n"
    )
    request = asked("`TileError: tile grid 2x2 does not cover the scene`", "[Bug] Export", rulebook)
    assert "- The full traceback\n\nCould you try one tile?" in request


def test_users_who_write_no_scripts_are_asked_for_steps():
    request = asked(MIXED_DEVICES, requests={"users_write_scripts": False})
    assert "the steps" in request
    assert "script" not in request


def test_the_older_wording_key_stands_for_every_request():
    assert asked(UNEXPLAINED, repro_wording="See CONTRIBUTING.") == "See CONTRIBUTING."
