"""The manners, with nothing kept between runs but what the issue shows."""

import threading

import pytest

from tests.fakes.github import Fault
from tests.fakes.github.state import BOT, WORKFLOW, add_reaction
from tests.harness.databases import new_sqlite
from tests.harness.in_process import InProcess
from tests.reports import FIX, LINEAR_SCRIPT, MIXED_DEVICES, PROJECT_ERROR, UNEXPLAINED
from tracehound.settings import Settings
from tracehound.triage.markers import MARKER, is_same_text, marked_reply

LABELS = ["error: device", "needs-repro"]
QUESTION = "How do I choose the size of a tile?"


@pytest.fixture
def answered(repository, workflow):
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    workflow.work()
    return issue


def visible(comment):
    return comment.body.partition("</sub>")[0]


def test_the_reply_and_the_labels_are_the_services(answered):
    with InProcess(new_sqlite()) as bot:
        served = bot.github.create_repository("acme/widget").open_issue("Crash", MIXED_DEVICES)
        bot.work()
    [reply] = answered.comments
    assert visible(reply) == visible(served.replies[0])
    assert answered.labels == served.labels == LABELS
    assert is_same_text(reply.body, marked_reply(reply.body))


def test_running_again_writes_nothing(github, workflow, answered):
    github.requests.clear()
    assert "has its reply" in workflow.run(github.deliveries[0]).summary
    assert [line for line in github.requests if not line.startswith("GET")] == []


def test_a_run_that_failed_after_the_reply_is_finished_by_the_next(github, repository, workflow):
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    github.inject(Fault(r"POST .*/issues/1/labels", status=409))
    failed = workflow.run(github.deliveries[0])
    assert (failed.status, issue.labels) == (1, [])
    assert "running the job again is safe" in failed.log
    workflow.run(github.deliveries[0])
    assert (len(issue.comments), issue.labels) == (1, LABELS)


@pytest.mark.parametrize("has_landed", [True, False])
def test_a_post_whose_answer_is_lost_ends_as_one_reply(github, repository, workflow, monkeypatch, has_landed):
    monkeypatch.setattr(Settings, "settle_seconds", 0)
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    github.inject(Fault(r"POST .*/comments", status=502, after_effect=has_landed))
    workflow.work()
    assert (len(issue.comments), issue.labels, len(issue.reacted)) == (1, LABELS, 1)


def test_of_two_posts_that_cross_the_older_stays(github, repository, workflow, answered):
    [first] = answered.comments
    answered.comments.clear()
    answered.reacted.clear()
    held = github.inject(Fault(r"POST .*/comments", hold=True))

    def the_other_run_posts():
        held.reached.wait(60)
        answered.comments.append(first)
        held.release.set()

    threading.Thread(target=the_other_run_posts).start()
    workflow.run(github.deliveries[0])
    assert held.reached.is_set()
    assert answered.comments == [first]


def test_the_request_and_its_label_go_when_the_repro_comes(workflow, answered):
    [reply] = answered.replies
    answered.comment(LINEAR_SCRIPT, "reporter")
    workflow.work()
    assert answered.replies == [reply]
    assert "Likely cause" in reply.body
    assert answered.labels == ["error: device"]


@pytest.mark.parametrize("by", ["owner", WORKFLOW])
def test_a_removed_label_stays_off_until_a_maintainer_asks(github, workflow, answered, by):
    answered.remove_label("error: device", by)
    answered.edit(f"{MIXED_DEVICES}\nIt happens every time.")
    workflow.work()
    workflow.run(github.deliveries[0])
    assert answered.labels == ["needs-repro"]
    answered.comment("/triage", "owner")
    workflow.work()
    assert sorted(answered.labels) == LABELS


def test_another_workflows_labels_are_left_on(repository, workflow):
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    for name in ("needs-repro", "error: install"):
        issue.add_label(name, WORKFLOW)
    workflow.work()
    issue.comment(LINEAR_SCRIPT, "reporter")
    workflow.work()
    assert issue.labels == ["needs-repro", "error: install", "error: device"]


def test_a_deleted_reply_stays_away_though_it_came_with_no_label(github, repository, workflow):
    repository.push({".github/tracehound.yml": "labels: {error: null, needs_repro: null}"})
    workflow.schedule()
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    [opened] = workflow.pending()
    workflow.run(opened)
    issue.replies[0].delete()
    issue.edit(MIXED_DEVICES + LINEAR_SCRIPT)
    assert "`reply-deleted`" in workflow.work().summary
    assert "`reply-deleted`" in workflow.run(opened).summary
    assert issue.comments == []
    issue.comment("/triage", "owner")
    workflow.work()
    assert len(issue.replies) == 1


def test_other_reactions_do_not_pass_for_a_deleted_reply(repository, workflow):
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    add_reaction(issue, "eyes", WORKFLOW)
    add_reaction(issue, "rocket", "reporter")
    workflow.work()
    assert len(issue.replies) == 1


def test_a_reply_that_tracehound_removed_can_come_back(repository, workflow):
    workflow.schedule()
    issue = repository.open_issue("Wrong result", UNEXPLAINED)
    workflow.work()
    assert len(issue.replies) == 1
    issue.comment(LINEAR_SCRIPT, "reporter")
    workflow.work()
    assert (issue.replies, issue.reacted) == ([], {})
    issue.comment(MIXED_DEVICES, "reporter")
    workflow.work()
    assert len(issue.replies) == 1


def test_an_edited_reply_is_left_alone_and_its_label_still_goes(workflow, answered):
    [reply] = answered.replies
    edited = f"See the FAQ first.\r\n\r\n{reply.body}\r\n\r\nEdited by a maintainer."
    reply.edit(edited, by="owner")
    answered.comment(LINEAR_SCRIPT, "reporter")
    workflow.work()
    assert [comment.body for comment in answered.replies] == [edited]
    assert answered.labels == ["error: device"]


def test_what_the_reporter_takes_out_leaves_the_reply_of_a_closed_issue(repository, workflow):
    report = UNEXPLAINED.replace("the exported scene", "the scene of Falconworks")
    issue = repository.open_issue("Wrong result", report)
    workflow.work()
    [reply] = issue.replies
    assert "Falconworks" in reply.body
    issue.close(reason="not_planned")
    issue.edit(UNEXPLAINED)
    workflow.work()
    assert "Falconworks" not in reply.body
    assert "[removed]" in reply.body
    assert is_same_text(reply.body, marked_reply(reply.body))


def test_other_workflows_comments_are_not_ours(repository, workflow, answered):
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    elsewhere = answered.replies[0].body
    bodies = ["Thanks for the report!", f"Thanks!\n\n{MARKER}", elsewhere, f"You wrote:\n\n{elsewhere}"]
    theirs = [issue.comment(body, WORKFLOW) for body in bodies]
    workflow.work()
    reply = issue.comments[-1]
    assert reply not in theirs
    copies = [f"Mirrored:\n\n{reply.body}", f"~~~~\n{reply.body}\n~~~~", "> " + reply.body.replace("\n", "\n> ")]
    theirs += [issue.comment(body, WORKFLOW) for body in copies]
    issue.comment(LINEAR_SCRIPT, "reporter")
    workflow.work()
    assert "Likely cause" in reply.body
    assert [comment.body for comment in issue.comments if comment in theirs] == bodies + copies


def test_a_reply_without_a_note_is_edited_in_place(repository, workflow):
    issue = repository.open_issue("Crash", MIXED_DEVICES, announce=False)
    reply = issue.comment(marked_reply("**Usual causes**"), WORKFLOW)
    issue.comment(LINEAR_SCRIPT, "reporter")
    workflow.work()
    assert issue.replies == [reply]
    assert "Likely cause" in reply.body


def test_what_the_app_has_said_is_not_said_again(repository, workflow):
    issue = repository.open_issue("Crash", MIXED_DEVICES)
    reply = issue.comment(f"**Usual causes**\n\n{MARKER}", BOT)
    workflow.work()
    assert issue.comments == [reply]


def test_history_gets_no_reply(repository, workflow):
    issue = repository.open_issue("Crash", QUESTION, announce=False)
    issue.created_at = "2024-01-01T00:00:00Z"
    workflow.schedule()
    issue.edit(MIXED_DEVICES)
    issue.comment(MIXED_DEVICES, "reporter")
    assert "`history`" in workflow.work().summary
    assert (issue.replies, issue.labels, issue.reacted) == ([], [], {})


def test_a_transferred_issue_is_history(github, repository, workflow):
    workflow.schedule()
    moved = github.create_repository().open_issue("Crash", MIXED_DEVICES, announce=False).transfer(repository)
    moved.edit(f"{MIXED_DEVICES}\nStill so.")
    workflow.work()
    assert moved.comments == []


def test_a_traceback_that_comes_later_is_answered_but_not_for_a_bystander(repository, workflow):
    workflow.schedule()
    issue = repository.open_issue("Tiles", QUESTION)
    workflow.work()
    assert (issue.comments, issue.reacted) == ([], {})
    issue.body = MIXED_DEVICES
    issue.comment("+1", "bystander")
    workflow.work()
    assert issue.replies == []
    issue.comment("It fails like that.", "reporter")
    workflow.pending()  # The next comment cancels this run.
    issue.comment("Same here", "bystander")
    workflow.work()
    assert len(issue.replies) == 1


def test_pull_requests_cost_no_request(github, repository, workflow):
    pull_request = repository.open_issue("Fix", MIXED_DEVICES, announce=False, is_pull_request=True)
    pull_request.comment("/triage", "owner")
    assert "`pull-request`" in workflow.work().summary
    assert github.requests == []


def test_one_author_gets_only_their_share_of_replies(repository, workflow):
    issues = [repository.open_issue("Crash", MIXED_DEVICES, author) for author in ("busy", "other", "busy", "busy")]
    opened = workflow.pending()
    runs = [workflow.run(event, TRACEHOUND_REPLIES_PER_AUTHOR_HOUR="2") for event in reversed(opened)]
    assert [len(issue.replies) for issue in issues] == [1, 1, 1, 0]
    assert "`author-limit`" in runs[0].summary


def test_a_reply_keeps_its_link_while_the_cache_is_away(repository, workflow):
    solved = repository.open_issue("Export fails", PROJECT_ERROR, "first", announce=False)
    answer = solved.comment(FIX, "owner")
    solved.close()
    workflow.pending()
    workflow.schedule()
    issue = repository.open_issue("Tiles", PROJECT_ERROR)
    workflow.work()
    workflow.cache.rename(workflow.folder / "evicted")
    issue.comment("It is the same with 1.4.3.", "reporter")
    assert "no cache" in workflow.work().summary
    assert answer.url in issue.replies[0].body
