import pytest

from tests.reports import LINEAR_SCRIPT, MIXED_DEVICES, UNEXPLAINED


@pytest.fixture
def issue(repository, workflow):
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    workflow.work()
    return issue


def test_a_command_is_answered_once_even_if_the_answer_is_deleted(workflow, issue):
    command = issue.comment("/triage help", "owner")
    [event] = workflow.pending()
    for _ in range(2):
        workflow.run(event)
    [answer] = issue.answers
    assert command.reactions == ["eyes"]
    answer.delete()
    workflow.work()
    workflow.run(event)
    assert issue.answers == []


def test_running_a_command_again_overrides_nobody(workflow, issue):
    issue.comment("/triage", "owner")
    [event] = workflow.pending()
    workflow.run(event)
    issue.remove_label("needs-repro")
    issue.replies[0].delete()
    workflow.run(event)
    assert (issue.replies, issue.labels) == ([], ["error: device"])


def test_commands_whose_runs_were_cancelled_are_carried_out_by_the_next(workflow, issue):
    for command in ("/triage explain", "/triage wrong", "/triage hlep"):
        issue.comment(command, "owner")
    workflow.pending()
    issue.comment("+1", "bystander")
    workflow.work()
    assert (issue.replies, issue.labels) == ([], [])
    assert ["Root error" in answer.body for answer in issue.answers] == [True, False]


def test_a_command_from_before_the_workflow_is_not_carried_out(repository, workflow):
    old = repository.open_issue("Crash", MIXED_DEVICES, announce=False)
    for command in ("/triage", "/triage help", "/triage repro"):
        old.comment(command, "owner").created_at = "2024-01-01T00:00:00Z"
    workflow.pending()
    old.comment("Any news?", "reporter")
    workflow.work()
    assert (old.replies, old.answers, old.labels) == ([], [], [])


def test_an_edit_runs_only_the_command_that_it_adds(workflow, issue):
    comment = issue.comment("/triage help", "owner")
    workflow.work()
    issue.answers[0].delete()
    comment.edit("/triage help\n/triage explain")
    workflow.work()
    [answer] = issue.answers
    assert "Root error" in answer.body


def test_a_stranger_commands_nothing_and_the_reporter_may_mute(workflow, issue):
    [reply] = issue.replies
    issue.comment("/triage wrong", "stranger")
    issue.comment("/triage mute", "reporter")
    issue.comment(LINEAR_SCRIPT, "reporter")
    assert "`muted`" in workflow.work().summary
    assert (issue.replies, reply.edits) == ([reply], 0)
    issue.comment("/triage unmute", "reporter")
    workflow.work()
    assert "Likely cause" in reply.body


def test_wrong_holds_after_its_comment_is_deleted(workflow, issue):
    command = issue.comment("/triage wrong", "owner")
    workflow.work()
    command.delete()
    workflow.work()
    workflow.run(workflow.github.deliveries[0])
    assert (issue.comments, issue.labels) == ([], [])


def test_wrong_takes_labels_off_where_no_reply_records_them(repository, workflow):
    repository.push({".github/tracehound.yml": "mode: labels-only"})
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    workflow.work()
    assert issue.labels == ["error: device"]
    issue.comment("/triage wrong", "owner")
    workflow.work()
    assert issue.labels == []


def test_a_maintainers_request_is_met_only_by_a_newer_repro(repository, workflow):
    issue = repository.open_issue("Wrong result", UNEXPLAINED + LINEAR_SCRIPT, announce=False)
    issue.comment("/triage repro", "owner")
    workflow.work()
    issue.comment("I will look.", "reporter")
    workflow.work()
    assert issue.labels == ["needs-repro"]
    issue.edit(UNEXPLAINED + LINEAR_SCRIPT.replace("8", "16"))
    workflow.work()
    assert issue.labels == []
