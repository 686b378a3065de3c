"""What the planner reads besides the issue, as the Action provides it."""

from tests.fakes.github.attachments_api import upload
from tests.fakes.github.state import Comment
from tests.reports import FIX, PROJECT_ERROR, TILE_RULE, UNEXPLAINED


def test_an_attached_log_is_read_and_its_words_leave_the_reply_with_its_link(github, repository, workflow):
    repository.push({".github/tracehound/rules/tiles.yaml": TILE_RULE})
    log = upload(github, "export.log", PROJECT_ERROR.replace("4x4", "Falconworks"))
    issue = repository.open_issue("Export fails", f"It crashes. {log.markdown}")
    workflow.work()
    [reply] = issue.replies
    assert [headers.get("Authorization") for headers in log.headers_seen] == [None, None]
    issue.close()
    workflow.work()
    assert "a Falconworks grid is too small" in reply.body
    issue.edit("It crashes.")
    workflow.work()
    assert "a [removed] grid is too small" in reply.body


def test_the_projects_own_labels_are_set_without_a_reply_and_stay_off_once_removed(repository, workflow):
    repository.push({".github/tracehound.yml": "labels: {own: {tiles: {title: '(?i)tile'}}}"})
    workflow.schedule()
    issue = repository.open_issue("Tiles", "How do I choose their size?")
    workflow.work()
    assert (issue.labels, issue.comments) == (["tiles"], [])
    issue.remove_label("tiles")
    issue.edit("How do I choose their size and number?")
    workflow.work()
    assert issue.labels == []


def open_twins(repository, workflow):
    """Returns an open issue and a later one with the same error, whose reply links it."""
    first = repository.open_issue("Export fails", PROJECT_ERROR, "first")
    workflow.work()
    workflow.schedule()
    twin = repository.open_issue("Tiles", PROJECT_ERROR)
    workflow.work()
    assert "Possibly already reported" in twin.replies[0].body
    return first, twin


def test_a_taught_answer_reaches_open_twins_and_goes_with_its_comment(github, repository, workflow):
    first, twin = open_twins(repository, workflow)
    [reply] = twin.replies
    answer = first.comment(FIX, "helper")
    first.comment("/triage solved", "stranger")
    workflow.schedule()
    assert "padding" not in reply.body
    first.comment(f"/triage solved {answer.url}", "owner")
    assert "up to date: 1" in workflow.schedule().summary
    assert (twin.replies, "padding='auto'" in reply.body, twin.labels) == ([reply], True, [])

    github.requests.clear()
    workflow.schedule()
    assert [line for line in github.requests if line.endswith("/events")] == []
    answer.delete()
    workflow.schedule()
    assert "padding" not in reply.body


def test_a_join_is_learnt_and_a_mistaken_one_is_not(repository, workflow):
    original = repository.open_issue("Export fails", PROJECT_ERROR, "first", announce=False)
    workflow.schedule()
    issue = repository.open_issue("Half of my scene is missing", "It is cut off on the right.", announce=False)
    issue.comment("/triage duplicate #1", "owner")
    issue.comment("/triage duplicate #99", "owner")
    workflow.work()
    [mistake] = issue.answers
    mistake.delete()
    issue.comment("Thanks.", "reporter")
    workflow.work()
    assert (issue.answers, "/issues/1)" in issue.replies[0].body) == ([], True)
    original.comment(f"{FIX}\n\n/triage solved", "owner")
    workflow.schedule()
    assert "padding='auto'" in issue.replies[0].body


def test_a_withdrawn_link_is_not_offered_again(repository, workflow):
    repository.push({".github/tracehound/rules/tiles.yaml": TILE_RULE})
    first, twin = open_twins(repository, workflow)
    twin.comment("/triage wrong link #1", "owner")
    twin.comment("It is the same with 1.4.3.", "reporter")
    workflow.work()
    first.comment(f"{FIX}\n\n/triage solved", "owner")
    workflow.schedule()
    assert "/issues/1" not in twin.replies[0].body
    assert twin.labels == ["error: export"]


def test_a_new_rule_reaches_open_replies_but_not_one_that_a_person_edited(repository, workflow):
    issues = [repository.open_issue("Wrong result", UNEXPLAINED, author) for author in ("one", "two")]
    workflow.work()
    issues[1].replies[0].edit(f"Please see the FAQ.\n\n{issues[1].replies[0].body}", by="owner")
    rule = TILE_RULE.replace(r"tile grid (?P<grid>\S+) does not cover the scene", "exported scene is (?P<grid>empty)")
    repository.push({".github/tracehound/rules/tiles.yaml": rule})
    workflow.schedule()
    assert ["padding='auto'" in issue.replies[0].body for issue in issues] == [True, False]


def test_docs_fixes_and_discussions_come_through_the_cache(repository, workflow):
    locked = "RuntimeError: the tile cache is locked by another process"
    repository.push({"docs/faq.md": f"# FAQ\n\n## A locked cache\n\n```\n{locked}\n```\n\nDelete `cache.lock`.\n"})
    fixed = repository.open_issue("Export fails", PROJECT_ERROR, "first", announce=False)
    repository.merge(closing=fixed)
    repository.release("v1.5.0")
    discussion = repository.open_discussion("An empty export", UNEXPLAINED, "asker")
    discussion.answer(FIX, "owner")
    workflow.pending()
    workflow.schedule()
    issues = [repository.open_issue("Crash", body) for body in (f"```\n{locked}\n```", PROJECT_ERROR, UNEXPLAINED)]
    workflow.work()
    expected = ["docs/faq.md#a-locked-cache", "fixed in 1.5.0", "/discussions/"]
    assert [text for text, issue in zip(expected, issues, strict=True) if text not in issue.replies[0].body] == []


def test_a_bystander_on_a_long_thread_costs_one_request_unless_a_command_waits(github, repository, workflow):
    issue = repository.open_issue("Tiles", "How do I choose their size?", announce=False)
    issue.comments = [Comment(issue, "+1", "someone", updated_at="2024-01-01T00:00:00Z") for _ in range(150)]
    issue.comment("+1", "bystander")
    workflow.work()
    assert len(github.requests) == 1
    issue.comment("/triage help", "owner")
    workflow.pending()
    issue.comment("+1", "bystander")
    workflow.work()
    assert len(issue.answers) == 1
