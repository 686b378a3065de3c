import json

import pytest

from tests.harness.waiting import wait_for
from tests.reports import FIX, LINEAR_SCRIPT, MIXED_DEVICES, PROJECT_ERROR

pytestmark = pytest.mark.both_sizes


def test_a_traceback_gets_one_labelled_reply(answered, repository):
    assert "Usual causes" in answered.replies[0].body
    assert "minimal repro" in answered.replies[0].body
    assert answered.labels == ["error: device", "needs-repro"]
    assert all(label["color"] != "ededed" and label["description"] for label in repository.labels.values())


def test_a_label_that_exists_is_left_as_it_is(repository, service):
    repository.labels["Needs-Repro"] = {"name": "Needs-Repro", "color": "123456", "description": "Ours"}
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    service.settle()
    assert issue.labels == ["error: device", "Needs-Repro"]
    assert repository.labels["Needs-Repro"]["color"] == "123456"


def test_the_issue_is_read_as_it_is_now(github, repository, service):
    with github.holding_deliveries() as held:
        issue = repository.open_issue("Crash", None)
        issue.edit(MIXED_DEVICES + LINEAR_SCRIPT)
    github.send(held[0])
    service.settle()
    assert "model = torch.nn.Linear(3, 8)" in issue.replies[0].body
    assert issue.labels == ["error: device"]


def test_a_repeated_delivery_does_nothing_twice(github, repository, service):
    with github.holding_deliveries() as held:
        issue = repository.open_issue("Crash", MIXED_DEVICES)
    assert [github.send(held[0]).status for _ in range(3)] == [202] * 3
    service.settle()
    reading = f"GET /repos/{repository.full_name}/issues/1"
    reads_before = github.requests.count(reading)
    github.send(held[0])
    service.settle()
    assert (len(issue.replies), github.requests.count(reading)) == (1, reads_before)


def test_a_repro_in_a_comment_updates_the_reply_in_place(answered, service):
    answered.comment(LINEAR_SCRIPT, "reporter")
    service.settle()
    [reply] = answered.replies
    assert "minimal repro" not in reply.body
    assert answered.labels == ["error: device"]


def test_a_traceback_that_arrives_in_a_comment_is_triaged(repository, service):
    issue = repository.open_issue("Mixed precision", "Is this supported?")
    assert service.outcome(issue) == "not-a-bug-report"
    issue.comment(MIXED_DEVICES, "reporter")
    service.settle()
    assert "error: device" in issue.labels


def test_a_bystanders_error_changes_nothing(answered, service):
    answered.comment("Me too:\n```\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n```", "fan")
    service.settle()
    assert (answered.replies[0].edits, answered.labels) == (0, ["error: device", "needs-repro"])


def test_a_closed_issue_joins_the_corpus_and_a_deleted_one_leaves(repository, service):
    first = repository.open_issue("Export fails", PROJECT_ERROR)
    answer = first.comment(FIX, "owner")
    first.comment("That worked, thanks!", "reporter")
    first.close()
    service.settle()
    second = repository.open_issue("Tiles", PROJECT_ERROR.replace("4x4", "8x2"), "someone")
    service.settle()
    # The author's role comes with the round of facts, which may end after the reply and then brings it up to date.
    opening = f"**Known issue.** From [a maintainer's answer in #1]({answer.url})"
    wait_for(lambda: second.replies[0].body.startswith(opening), "the answer to be quoted")

    first.delete()
    assert service.outcome(first) == "gone"
    assert first.url not in [json.loads(line)["url"] for line in service.run("threads", "--jsonl").splitlines()]


def test_an_open_twin_is_a_possible_duplicate(repository, service):
    first = repository.open_issue("Export fails", PROJECT_ERROR)
    assert service.outcome(first) == "nothing-to-add"
    second = repository.open_issue("Tiles", PROJECT_ERROR, "someone")
    service.settle()
    assert f"({first.url}) (open)" in second.replies[0].body
    assert (first.labels, second.labels) == ([], ["possible-duplicate"])


def test_nothing_is_written_outside_the_data_folder(answered, service):
    assert {path.name for path in service.folder.iterdir()} <= {"data", "service.log"}


def test_a_burst_of_issues_gets_one_reply_each(repository, service):
    issues = [repository.open_issue(f"Crash {n}", MIXED_DEVICES, f"user{n}") for n in range(20)]
    service.settle()
    assert [len(issue.replies) for issue in issues] == [1] * 20
    assert all({"error: device", "needs-repro"} <= set(issue.labels) for issue in issues)


def test_text_that_a_database_cannot_hold_is_still_answered(repository, service):
    issue = repository.open_issue("Crash \0 \ud800", f"\0\udfff{MIXED_DEVICES}", author=None)
    service.settle()
    assert len(issue.replies) == 1
