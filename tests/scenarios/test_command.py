import pytest
from sqlalchemy import select

from tests.fakes.github import Fault
from tests.reports import LINEAR_SCRIPT, MIXED_DEVICES, PROJECT_ERROR
from tracehound.store.tables import FindingRow


@pytest.fixture
def outdated(github, answered):
    """An issue whose reply asks for a repro that has come, with no event to tell of it."""
    with github.holding_deliveries():
        answered.edit(MIXED_DEVICES + LINEAR_SCRIPT)
    return answered


@pytest.mark.parametrize("maintainer", ["helper", "writer", "owner"])
def test_a_maintainer_gets_the_same_comment_edited(outdated, service, maintainer):
    [reply] = outdated.replies
    command = outdated.comment("/triage", maintainer)
    service.settle()
    assert (outdated.replies, outdated.labels, command.reactions) == ([reply], ["error: device"], ["eyes"])
    assert (reply.edits, "repro" in reply.body.partition("<!--")[0]) == (1, False)


def test_anyone_else_changes_nothing(answered, service):
    answered.remove_label("needs-repro")
    commands = [answered.comment("/triage", sender) for sender in ("fan", "someone", "other[bot]")]
    service.settle()
    assert (answered.replies[0].edits, answered.labels) == (0, ["error: device"])
    assert [command.reactions for command in commands] == [[], [], []]


def test_a_stranger_cannot_make_history_eligible(repository, service):
    issue = repository.open_issue("Crash", MIXED_DEVICES, announce=False)
    issue.comment("/triage", "fan")
    issue.edit(MIXED_DEVICES + LINEAR_SCRIPT)
    service.settle()
    assert (issue.replies, issue.labels) == ([], [])


@pytest.mark.parametrize("state", ["open", "closed"])
def test_it_works_on_a_maintainers_own_old_issue(repository, service, state):
    issue = repository.open_issue("Crash", MIXED_DEVICES, "owner", announce=False)
    issue.state = state
    issue.comment("Let us see.\n/triage", "owner")
    service.settle()
    assert (len(issue.replies), issue.labels) == (1, ["error: device", "needs-repro"])


def test_a_command_is_applied_once(github, answered, service):
    with github.holding_deliveries() as held:
        command = answered.comment("/triage", "owner")
    github.send(held[0])
    service.settle()
    answered.remove_label("needs-repro")
    held[0].headers["X-GitHub-Delivery"] = "under another id"
    github.send(held[0])
    command.edit("/triage\nThanks!")
    service.settle()
    assert (answered.labels, command.reactions) == (["error: device"], ["eyes"])


def test_the_reply_is_found_past_the_first_page(repository, github, service):
    with github.holding_deliveries():
        issue = repository.open_issue("Crash", MIXED_DEVICES)
        for _ in range(120):
            issue.comment("+1", "fan")
    for _ in range(2):
        issue.comment("/triage", "owner")
        service.settle()
    assert len(issue.replies) == 1


def test_help_is_a_comment_of_its_own(answered, service):
    command = answered.comment("/triage help", "helper")
    service.settle()
    [answer] = answered.answers
    assert "`/triage solved [comment link]`" in answer.body
    assert (answered.replies[0].edits, command.reactions) == (0, ["eyes"])


@pytest.mark.parametrize(
    ("typo", "hint"),
    [
        ("/triage explian", "mean `/triage explain`?"),
        ("/traige", "mean `/triage`?"),
        ("/triage @all", "`/triage help`"),
    ],
)
def test_only_a_maintainers_typo_gets_a_suggestion(answered, service, typo, hint):
    answered.comment(typo, "fan")
    answered.comment("/assign me\n/triaged", "owner")
    answered.comment(typo, "owner")
    service.settle()
    [answer] = answered.answers
    assert hint in answer.body
    assert "@all" not in answer.body


def test_an_edit_runs_only_the_command_that_it_adds(answered, service):
    command = answered.comment("/triage help", "owner")
    service.settle()
    answered.answers[0].delete()
    command.edit("/triage help\n/triage explain")
    service.settle()
    [answer] = answered.answers
    assert "**Matched:** the rule `" in answer.body


def test_explain_names_a_silence_and_does_not_end_it(repository, service):
    issue = repository.open_issue("Crash", MIXED_DEVICES, announce=False)
    issue.comment("/triage explain", "owner")
    service.settle()
    assert "**No reply:** `history`" in issue.answers[0].body
    assert (issue.replies, issue.labels) == ([], [])


def test_wrong_withdraws_the_reply_until_it_is_run_again(answered, service):
    answered.labels.append("bug")
    answered.comment("/triage wrong, it is our own bug", "owner")
    answered.edit(MIXED_DEVICES + "More detail.")
    assert (service.outcome(answered), answered.replies, answered.labels) == ("called-wrong", [], ["bug"])
    with service.database.reading() as session:
        assert session.scalar(select(FindingRow.called_wrong_at).filter_by(url=answered.url))
    answered.comment("/triage", "owner")
    assert (service.outcome(answered), len(answered.replies), len(answered.labels)) == ("replied", 1, 3)


def test_the_reporter_may_mute_and_unmute_but_nothing_else(answered, service):
    answered.comment("/triage mute\n/triage wrong", "reporter")
    answered.comment(LINEAR_SCRIPT, "reporter")
    answered.comment("/triage unmute", "fan")
    assert (service.outcome(answered), answered.replies[0].edits) == ("muted", 0)
    answered.comment("/triage unmute", "reporter")
    assert (service.outcome(answered), answered.labels) == ("replied", ["error: device"])


def test_commands_count_in_githubs_order_not_the_deliveries(github, answered, service):
    with github.holding_deliveries() as held:
        answered.comment("/triage mute", "owner")
        answered.comment("/triage unmute", "owner")
    for delivery in reversed(held):
        github.send(delivery)
        service.settle()
    assert service.outcome(answered) == "replied"


def test_a_repro_that_a_maintainer_asks_for_is_awaited(repository, service):
    issue = repository.open_issue("Export fails", PROJECT_ERROR, announce=False)
    issue.comment("/triage repro", "owner")
    issue.comment("Will do.", "reporter")
    service.settle()
    assert "minimal repro" in issue.answers[0].body
    assert issue.labels == ["needs-repro"]
    issue.comment(LINEAR_SCRIPT, "reporter")
    service.settle()
    assert (issue.labels, issue.replies, len(issue.answers)) == ([], [], 1)


@pytest.mark.parametrize("is_linked", [True, False])
def test_solved_points_the_next_report_to_the_answer(github, repository, service, is_linked):
    first = repository.open_issue("Export fails", PROJECT_ERROR)
    answer = first.comment("The grid has to be at least as large as the scene.", "fan")
    if is_linked:
        first.comment("Interesting.", "someone")
    first.comment(f"/triage solved {answer.url * is_linked}", "owner")
    service.settle()
    second = repository.open_issue("Tiles", PROJECT_ERROR.replace("4x4", "9x9"), "someone")
    elsewhere = github.create_repository().open_issue("Tiles", PROJECT_ERROR)
    service.settle()
    assert second.replies[0].body.startswith("**Known issue.**")
    assert f"({answer.url})" in second.replies[0].body
    assert (second.labels, elsewhere.replies, first.answers) == ([], [], [])

    answer.delete()
    second.comment("/triage", "owner")
    service.settle()
    assert answer.url not in second.replies[0].body


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("https://github.com/other/one/issues/1#issuecomment-1", "in this repository"),
        ("{}#issuecomment-1", "cannot find"),
    ],
)
def test_solved_says_what_is_wrong_with_its_link(answered, service, link, reason):
    answered.comment(f"/triage solved {link.format(answered.url)}", "owner")
    service.settle()
    assert reason in answered.answers[0].body


def test_an_answer_that_landed_before_a_failure_is_not_posted_again(github, answered, service):
    github.inject(Fault(r"POST .*/issues/\d+/comments", status=502, after_effect=True))
    answered.comment("/triage help", "owner")
    service.settle()
    assert len(answered.answers) == 1
    assert f"DELETE /repos/{answered.repository.full_name}/" not in " ".join(github.requests)
