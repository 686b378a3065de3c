"""The backtest gives the reply that the service would have given, with a repository's own files."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.reports import FIX, OUT_OF_MEMORY, PROJECT_ERROR
from tests.search.histories import saved, stamp
from tests.threads.records import exported_issue
from tracehound.evaluation.history import walk
from tracehound.evaluation.replay import replay
from tracehound.rulebook import built_in_rulebook
from tracehound.search.ranking.weights import load_weights
from tracehound.settings import load_settings
from tracehound.threads.formats.github_issues import thread_from_export
from tracehound.threads.thread import ClosingFix, Release
from tracehound.triage.config import DEFAULT_CONFIG
from tracehound.triage.snapshot import Setup

RULE = """
id: {id}
family: export
title: the grid is too small
match: {{message: {message}}}
causes: [{{summary: the scene grew, fix: Enlarge the grid., fixed_in: setup}}]
examples: {{match: ["TileError: {message}"]}}
"""


def opened(day, body=PROJECT_ERROR, **fields):
    return exported_issue(day, body, state="OPEN") | {"createdAt": stamp(day), **fields}


def solved(day, on_day):
    comment = {"author": {"login": "lead"}, "authorAssociation": "OWNER", "createdAt": stamp(on_day), "body": FIX}
    return opened(day, state="CLOSED", closedAt=stamp(on_day), comments=[comment])


def results(tracehound, tmp_path, issues, *options):
    result = tracehound("backtest", saved(tmp_path / "issues.jsonl", issues), "--jsonl", *options)
    assert result.exit_code == 0, result.stderr
    return {line["number"]: line for line in map(json.loads, result.stdout.splitlines())}


def replies_to(threads):
    weights = load_weights(load_settings())
    setup = Setup(DEFAULT_CONFIG, built_in_rulebook())
    return {moment.thread.number: replay(moment, weights, setup).reply or "" for moment in walk(threads, None)}


def test_an_answer_is_quoted_only_once_it_has_been_given(tracehound, tmp_path):
    lines = results(tracehound, tmp_path, [solved(1, on_day=5), opened(3), opened(7)])
    assert FIX not in lines[3]["reply"]
    assert "possible-duplicate" in lines[3]["labels"]
    assert f"> {FIX}" in lines[7]["reply"]


def test_a_fix_is_unreleased_until_the_day_of_its_release():
    release = Release(tag="v1.5.0", published_at=stamp(10))
    fix = ClosingFix(url="https://github.com/acme/widget/pull/2", pull_request=2, release=release)
    first, *later = map(thread_from_export, [solved(1, on_day=5), opened(7), opened(12)])
    replies = replies_to([first.model_copy(update={"fix": fix}), *later])
    assert "not yet released" in replies[7]
    assert "1.5.0" not in replies[7]
    assert "1.5.0" in replies[12]


def test_a_pin_is_not_known_while_its_issue_is_open():
    first, later = map(thread_from_export, [solved(1, on_day=2) | {"closedAt": stamp(9)}, opened(3)])
    first.replies[0].is_pinned = True
    assert FIX not in replies_to([first, later])[3]


def test_a_discussion_is_linked_and_gets_no_reply():
    first, later = map(thread_from_export, [solved(1, on_day=2), opened(3)])
    first.replies[0].is_accepted = True
    url = "https://github.com/acme/widget/discussions/1"
    replies = replies_to([first.model_copy(update={"url": url, "state": "topic"}), later])
    assert list(replies) == [3]
    assert url in replies[3]


def test_own_rules_are_used_and_counted_also_where_they_match_nothing(tracehound, tmp_path):
    (tmp_path / "rules").mkdir()
    for name, message in {"tile-grid": "does not cover the scene", "no-camera": "has no camera"}.items():
        (tmp_path / f"rules/{name}.yaml").write_text(RULE.format(id=name, message=message))
    [line] = results(tracehound, tmp_path, [opened(1)], "--rules", "rules").values()
    assert (line["outcome"], line["rule"], line["labels"]) == ("replied", "tile-grid", ["error: export"])
    (tmp_path / "rules/broken.yaml").write_text("id: broken")
    result = tracehound("backtest", "issues.jsonl", "--rules", "rules")
    rows = [row.split() for row in result.stdout.splitlines()]
    assert ["tile-grid", "1", "1"] in rows
    assert ["no-camera", "0", "0"] in rows
    assert "broken.yaml" in result.stderr
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("config", "fields", "outcome"),
    [
        ("{}", {}, "replied"),
        ("skip: {authors: [reporter]}", {}, "skipped-author"),
        ("mode: labels-only", {}, "labelled"),
        ("{}", {"authorAssociation": "OWNER"}, "maintainer-author"),
        ("{}", {"author": {"login": "app/nightly"}}, "bot-author"),
    ],
)
def test_the_config_and_the_manners_apply(tracehound, tmp_path, config, fields, outcome):
    (tmp_path / "tracehound.yml").write_text(config)
    line = results(
        tracehound,
        tmp_path,
        [solved(1, on_day=2), opened(3, **fields), opened(4, OUT_OF_MEMORY, **fields)],
        "--config",
        "tracehound.yml",
    )
    assert line[4]["outcome"] == outcome
    assert bool(line[3]["shown"]) == bool(line[3]["reply"]) == (outcome == "replied")


def test_the_docs_are_linked(tracehound, tmp_path):
    (tmp_path / "checkout").mkdir()
    (tmp_path / "checkout/FAQ.md").write_text(
        f"## Small grids\n\n`TileError: tile grid 2x2 does not cover the scene`\n\n{FIX}"
    )
    [line] = results(tracehound, tmp_path, [opened(1)], "--docs", "checkout").values()
    assert "https://github.com/acme/widget/blob/HEAD/FAQ.md#small-grids" in line["reply"]


def test_the_checkouts_files_tell_the_projects_code_from_the_reporters(tracehound, tmp_path):
    (tmp_path / "checkout/engine").mkdir(parents=True)
    (tmp_path / "checkout/engine/pad.py").touch()
    body = (
        'Traceback (most recent call last):\n  File "/srv/fork/engine/pad.py", line 4, in pad\n'
        "RuntimeError: The size of tensor a (3) must match the size of tensor b (5) at non-singleton dimension 1"
    )
    assert "differ in size" in results(tracehound, tmp_path, [opened(1, body)])[1]["reply"]
    with_paths = results(tracehound, tmp_path, [opened(1, body)], "--docs", "checkout")
    assert "differ in size" not in (with_paths[1]["reply"] or "")


def test_the_page_sets_each_reply_or_silence_beside_the_error_and_what_solved_it(tracehound, tmp_path):
    token = "ghp_" + "a1B2" * 9
    hostile = opened(4, f"```\nValueError: bad <script>alert(1)</script> key {token}\n```", title="</h3><img src=x>")
    results(tracehound, tmp_path, [solved(1, on_day=2), opened(3), hostile], "--html", "page.html")
    html = (tmp_path / "page.html").read_text()
    page = LexborHTMLParser(html)
    silent, answered = page.css_first("#issue-1"), page.css_first("#issue-3")
    assert "nothing-to-add" in silent.text()
    assert "TileError: tile grid 4x4 does not cover the scene" in silent.text()
    assert silent.css_first("blockquote").text() == FIX
    assert {"replied", "part-ANSWER", "solved"} <= set(answered.attributes["class"].split())
    assert "In #1, the same problem" in answered.text()
    assert "<script>alert(1)</script>" in page.css_first("#issue-4").text()
    assert not page.css("script, img")
    assert token not in html
