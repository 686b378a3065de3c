import json
from statistics import mean

import pytest

from tests.reports import FIX, PROJECT_ERROR
from tests.search.histories import history, saved, stamp
from tests.threads.records import exported_issue


def predictions(tracehound, source):
    result = tracehound("backtest", source, "--jsonl")
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def as_exported_on(day, issues):
    """What an export on that day would have held, but for labels, which an export gives only as they ended up."""
    now, seen = stamp(day), []
    for issue in (issue for issue in issues if issue["createdAt"] <= now):
        is_closed = issue["closedAt"] and issue["closedAt"] <= now
        comments = [comment for comment in issue["comments"] if comment["createdAt"] <= now]
        seen.append(
            issue | {"labels": [], "comments": comments} | ({} if is_closed else {"state": "OPEN", "closedAt": None})
        )
    return seen


def test_a_file_cut_at_a_date_gives_the_same_predictions_up_to_it(tracehound, tmp_path):
    issues = history(170)
    whole = predictions(tracehound, saved(tmp_path / "whole.jsonl", issues[::-1]))
    cut = predictions(tracehound, saved(tmp_path / "cut.jsonl", as_exported_on(101, issues)))
    assert cut == whole[:101]
    assert all(any(line[name] for line in cut) for name in ("ranked", "ranked_closed", "shown"))
    for line in whole:
        assert all(number < line["number"] for number in line["ranked"] + line["shown"])
        assert all(issues[number - 1]["closedAt"] < stamp(line["number"]) for number in line["ranked_closed"])


def test_history_finds_the_original_and_recall_stands_beside_bm25(tracehound, tmp_path):
    result = tracehound("backtest", saved(tmp_path / "issues.jsonl", history(60)))
    assert "Issues replayed: 60, without embeddings." in result.stdout
    assert "Tracehound  Plain BM25" in result.stdout
    issues, ours, plain = next(line for line in result.stdout.splitlines() if "Any linked" in line).split()[-3:]
    assert int(issues) > 30
    assert min(float(ours), float(plain)) > 0.9


def test_the_page_shows_replies_and_keeps_titles_as_text(tracehound, tmp_path):
    title = "<img src=x> & **tiles**"
    later = exported_issue(2, PROJECT_ERROR, title=title) | {"createdAt": "2025-04-01T00:00:00Z"}
    file = saved(tmp_path / "issues.jsonl", [exported_issue(1, PROJECT_ERROR, [("owner", FIX)], title=title), later])
    tracehound("import", file)
    assert tracehound("backtest", "Acme/Widget", "--html", "page.html").exit_code == 0
    page = (tmp_path / "page.html").read_text()
    assert "<strong>Solved before</strong>" in page
    assert "<details><summary>Why this reply</summary>" in page
    assert page.count("&lt;img src=x&gt; &amp; **tiles**") == 3
    assert "<img" not in page


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["acme/widget"], "first run `tracehound import acme/widget`"),
        (["exports/lost.jsonl"], "there is no file exports/lost.jsonl"),
        (["two.jsonl"], "several repositories"),
        (["empty.jsonl"], "holds no issues"),
        (["two.jsonl", "--html", "nowhere/page.html"], "cannot be written"),
    ],
)
def test_bad_input_is_named(tracehound, tmp_path, words, complaint):
    saved(tmp_path / "two.jsonl", [exported_issue(1), exported_issue(1, repository="acme/other")])
    saved(tmp_path / "empty.jsonl", [])
    result = tracehound("backtest", *words)
    assert result.exit_code
    assert complaint in result.stderr


def test_a_bad_record_is_reported_and_the_rest_is_replayed(tracehound, tmp_path):
    result = tracehound("backtest", saved(tmp_path / "issues.jsonl", [*history(3), {"title": 7}]), "--jsonl")
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 3)
    assert "line 4" in result.stderr


def test_fitted_weights_replace_those_that_ship(tracehound, tmp_path):
    own = tmp_path / "data/weights.json"
    own.parent.mkdir()
    fitted_on = history(100)
    assert tracehound("fit", saved(tmp_path / "a.jsonl", fitted_on), "--output", own, "--labels", "l").exit_code == 0
    labels = json.loads((tmp_path / "l").read_text())
    assert (labels["source"], len(labels["links"]), labels["links"]["1"]) == ("github.com/acme/widget", 100, [])
    assert fitted_on[-1]["comments"][0]["body"] == f"Duplicate of #{labels['links']['100'][0]}"
    weights = json.loads(own.read_text())
    assert set(weights) == {"words", "words+history"}
    issues = history(30, seed=2)
    unseen = saved(tmp_path / "b.jsonl", issues)

    def share_with_the_original_first():
        said = [issue["comments"] and issue["comments"][0]["body"] for issue in issues]
        lines = zip(said, predictions(tracehound, unseen), strict=True)
        return mean(text == f"Duplicate of #{line['ranked'][0]}" for text, line in lines if "Duplicate" in text)

    assert share_with_the_original_first() > 0.7
    for model in weights.values():
        model["order"] = {name: -weight for name, weight in model["order"].items()}
    own.write_text(json.dumps(weights))
    assert share_with_the_original_first() < 0.15
    own.write_text("{")
    assert "is not a file of weights" in tracehound("backtest", unseen).stderr


def test_fitting_needs_enough_links(tracehound, tmp_path):
    result = tracehound("fit", saved(tmp_path / "a.jsonl", history(10)), "--output", "weights.json")
    assert "fitting needs 30" in result.stderr
    assert not (tmp_path / "weights.json").exists()
