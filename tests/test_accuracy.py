"""`make accuracy`, on a few labels whose figures can be worked out by hand."""

import gzip
import json

from click.testing import CliRunner

from benchmarks.accuracy import link_verdicts
from benchmarks.accuracy.__main__ import main
from tests.reports import DEVICE_ERROR
from tests.search.histories import history, saved


def figures(folder, *sections):
    result = CliRunner().invoke(main, [str(folder), *sections], catch_exceptions=False)
    return result, [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_a_set_is_scored_whole_and_on_every_third_line_and_a_missing_one_is_named(tmp_path):
    expectations = [{"cause": True}, {"root_type": "RuntimeError"}, {"silent": True}, {"reply_lacks": ["zebra"]}]
    saved(tmp_path / "cases.jsonl", [{"title": "", "body": DEVICE_ERROR, "expect": one} for one in expectations])
    result, lines = figures(tmp_path, "advice", "cases")
    assert "The case comes out as expected 3 of 4, 75.0% 0 of 1, 0.0%" in lines
    assert result.exit_code == 1
    assert "questions.jsonl.gz" in result.stderr


def test_links_are_scored_against_their_labels(tmp_path):
    (tmp_path / "issues").mkdir()
    export = "\n".join(map(json.dumps, history(3)))
    (tmp_path / "issues/widget.jsonl.gz").write_bytes(gzip.compress(export.encode()))
    saved(tmp_path / "issues/widget.links.jsonl", [{"issue": 2, "linked": [1]}, {"issue": 3, "linked": [77]}])
    _, lines = figures(tmp_path, "links-without-embeddings")
    assert "Any linked issue is among the best 5 1 of 2, 50.0%" in lines


def test_shown_links_are_scored_against_their_verdicts():
    results = [
        {"number": 4, "shown": [1, 2], "labels": ["possible-duplicate"]},
        {"number": 5, "shown": [1], "labels": ["possible-duplicate"]},
        {"number": 6, "shown": [2], "labels": ["possible-duplicate"]},
        {"number": 8, "shown": [], "labels": []},
    ]
    verdicts = {(4, 1): "no", (4, 2): "same", (6, 2): "useful"}
    lines = [" ".join(line.split()) for line in link_verdicts.score("widget", results, verdicts)]
    assert lines[1:] == [
        "A link has a verdict 3 of 4, 75.0% 1 of 1, 100.0%",
        "A link with a verdict is worth the click 2 of 3, 66.7% 1 of 1, 100.0%",
        "The reply shows a link 3 of 4, 75.0% 1 of 1, 100.0%",
        "With possible-duplicate, a link is to the same problem 1 of 2, 50.0% 0 of 1, 0.0%",
    ]
