from contextlib import closing

import pytest

from tests.reports import FIX, PROJECT_ERROR
from tests.search.histories import history, threads_from
from tests.threads.records import exported_issue, topic
from tests.threads.storing import store_imported, store_live, store_live_many
from tracehound.rulebook import built_in_rulebook
from tracehound.search.finder import ThreadFinder, Viewer
from tracehound.search.problems.stored import teach_answer
from tracehound.search.taught import TaughtAnswer
from tracehound.settings import Settings
from tracehound.store.tables import RepositoryRow
from tracehound.threads.formats.discourse import thread_from_topic
from tracehound.threads.formats.github_issues import thread_from_export

OPERATOR = Viewer()


def solved(number, body=PROJECT_ERROR, **fields):
    return thread_from_export(exported_issue(number, body, [("owner", FIX)], **fields))


def similar(database, viewer, body=PROJECT_ERROR, title="", strictness="normal"):
    with closing(ThreadFinder(Settings(), database)) as finder:
        return finder.find(viewer, built_in_rulebook().read(title, body), strictness)


def found(*arguments, **options):
    return [thread.answer_url for thread in similar(*arguments, **options)]


def installed(database, repository_id, *, private=False):
    with database.writing() as session:
        session.merge(RepositoryRow(id=repository_id, full_name="a/b", is_private=private, installation_id=1))
    return Viewer(repository_id, issue_number=99)


def test_a_quoted_message_finds_the_accepted_post(database):
    store_imported(database, [thread_from_topic(topic(), None)], share=None)
    for text in (
        "expected scalar type Float but found Half",
        'I get "RuntimeError: expected scalar type Float but found Half" in my loop.',
        "With AMP I get expected scalar type Float but found Half on the second step.",
    ):
        assert found(database, OPERATOR, text) == ["https://forum.example/t/float-but-half/321/4"], text
    assert found(database, OPERATOR, "RuntimeError: expected scalar type Long but found Half") == []
    assert found(database, OPERATOR, "ValueError: quite another problem than this one") == []


def test_an_import_serves_others_only_once_shared(database):
    viewer = installed(database, 1)
    for share, count in ((None, 0), (True, 1), (None, 1), (False, 0)):
        store_imported(database, [solved(1)], share=share)
        assert len(found(database, viewer)) == count


def test_an_import_serves_its_own_repository(database):
    store_imported(database, [solved(1)], share=None)
    viewer = installed(database, 1)
    store_live(database, 1, solved(2, "Something else"))
    assert found(database, viewer) == ["https://github.com/acme/widget/issues/1"]


def test_a_private_repository_is_never_shared(database):
    private, other = installed(database, 1, private=True), installed(database, 2)
    store_live(database, 1, solved(1))
    store_imported(database, [solved(2)], share=True)
    assert [len(found(database, viewer)) for viewer in (private, other, OPERATOR)] == [2, 0, 2]


def test_threads_follow_a_rename_and_not_the_name(database):
    renamed, newcomer = installed(database, 1, private=True), installed(database, 2)
    store_live(database, 1, solved(1))
    store_live(database, 2, solved(1, "Something else"))
    store_live(database, 1, solved(2, "Something else", repository="acme/renamed"))
    assert [len(found(database, viewer)) for viewer in (renamed, newcomer)] == [1, 0]


def test_a_thread_that_the_reporter_cites_is_not_shown(database):
    store_imported(database, [solved(1)], share=None)
    assert found(database, OPERATOR, f"Like #1.\n{PROJECT_ERROR}") == []
    assert found(database, OPERATOR, f"Like https://github.com/acme/widget/issues/1\n{PROJECT_ERROR}") == []
    assert len(found(database, OPERATOR, f"Like #12.\n{PROJECT_ERROR}")) == 1


def test_a_generic_error_needs_more_than_its_words(database):
    message = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
    store_imported(database, [solved(1, message, title="Whisper beam search runs out of memory")], share=None)
    assert found(database, OPERATOR, message, "Cannot train ResNet") == []
    assert len(found(database, OPERATOR, message, "Out of memory in Whisper beam search")) == 1


def test_a_private_repository_changes_nothing_in_anothers_ranking(database):
    """Its threads have the same numbers and words, and other links."""
    installed(database, 1, private=True)
    viewer, issues = Viewer(installed(database, 2).repository_id), history(160)
    store_live_many(database, 2, threads_from(issues[:150]))

    def replies():
        return [similar(database, viewer, issue["body"], issue["title"], "loose") for issue in issues[150:]]

    alone = replies()
    secret = [
        issue | {"comments": [{"body": "Duplicate of #29"}], "title": f"Secret {issue['title']}"}
        for issue in history(40, "acme/secret")
    ]
    store_live_many(database, 1, threads_from(secret))
    store_imported(database, threads_from(secret[:1]), share=True)
    assert any(alone)
    assert replies() == alone


def test_a_report_with_no_error_finds_its_original_by_history_and_an_unrelated_one_nothing(sqlite):
    issues = history(160)
    store_imported(sqlite, threads_from(issues[:-15]), share=None)
    shown = [
        (new["comments"][0]["body"], f"Duplicate of #{thread.url.rpartition('/')[2]}")
        for new in issues[-15:]
        for thread in similar(sqlite, OPERATOR, new["body"], new["title"])[:1]
    ]
    assert len(shown) >= 3
    assert all(said == ours for said, ours in shown)
    assert similar(sqlite, OPERATOR, "It fails with a blank window.", "Crash in the login dialog") == []


def test_an_answer_taught_on_a_closed_report_with_no_error_reaches_a_similar_one(sqlite):
    issues = history(60)
    said = "It was a stale lock file."
    original = issues[-1] | {"title": "Preview stays blank", "body": "The preview pane stays blank after a resize."}
    issues[-1] = original
    for issue in issues[-5:-1]:
        issue["comments"] = [{"body": f"Related to #{original['number']}.", "createdAt": original["createdAt"]}]
    answer_url = f"{original['url']}#issuecomment-1"
    original |= {"state": "CLOSED", "stateReason": "NOT_PLANNED", "comments": [{"body": said, "url": answer_url}]}
    store_imported(sqlite, threads_from(issues), share=None)
    arguments = (sqlite, OPERATOR, original["body"], original["title"], "loose")
    assert answer_url not in found(*arguments)
    number = original["number"]
    teach_answer(sqlite, 1, TaughtAnswer(number, number, 1, original["url"], "", answer_url, 0))
    assert found(*arguments)[0] == answer_url


def test_a_duplicate_leads_to_its_original(sqlite):
    duplicates = [
        thread_from_export(exported_issue(number, body, [("owner", f"Duplicate of #{number - 1}")]))
        for number, body in ((2, "Other words"), (3, PROJECT_ERROR))
    ]
    store_imported(sqlite, [solved(1, "Export misses the edge"), *duplicates], share=None)
    (thread,) = similar(sqlite, OPERATOR)
    assert (thread.url[-2:], thread.resolved) == ("/1", True)
    assert thread.reason.startswith("same error in a duplicate of it")
    assert similar(sqlite, OPERATOR, f"Not #1.\n{PROJECT_ERROR}") == []


@pytest.mark.parametrize(("fixed_in", "is_regression"), [("1.4.0", True), ("1.4.2", True), ("1.10", False)])
def test_a_fix_that_the_reporter_already_runs_may_be_a_regression(sqlite, fixed_in, is_regression):
    issue = exported_issue(1, PROJECT_ERROR, [("owner", f"Fixed in v{fixed_in}.")])
    store_imported(sqlite, [thread_from_export(issue)], share=None)
    (thread,) = similar(sqlite, OPERATOR)
    assert (thread.may_be_regression, thread.fixed_in, thread.running_version) == (is_regression, fixed_in, "1.4.2")


def test_an_error_in_a_later_comment_leads_to_its_own_answer(sqlite):
    comments = [
        ("owner", "You need to set `cache=False` here."),
        ("reporter", "That worked, thanks!"),
        ("stranger", PROJECT_ERROR),
        ("owner", FIX),
        ("stranger", "Thanks, that fixed it."),
    ]
    issue = exported_issue(1, "Stale tiles", comments)
    for index, comment in enumerate(issue["comments"]):
        comment["url"] = f"{issue['url']}#issuecomment-{index}"
    store_imported(sqlite, [thread_from_export(issue)], share=None)
    assert found(sqlite, OPERATOR) == [f"{issue['url']}#issuecomment-3"]
    assert found(sqlite, OPERATOR, strictness="strict") == []


def test_a_wrapper_message_is_no_evidence(sqlite):
    error = "```\nerror: Failed to parse: `pyproject.toml`\n```"
    store_imported(sqlite, [solved(1, f"A table without a name is refused.\n{error}", title="Nameless")], share=None)
    assert found(sqlite, OPERATOR, f"Adding a git source breaks the sync.\n{error}", "Git sources") == []


def test_a_forums_answer_is_not_crowded_out_by_a_repository_with_history(sqlite):
    viewer = installed(sqlite, 1)
    store_live_many(sqlite, 1, threads_from(history(40)))
    store_imported(sqlite, [thread_from_topic(topic(), None)], share=True)
    body = "RuntimeError: expected scalar type Float but found Half"
    assert found(sqlite, viewer, body, "Crash in training") == ["https://forum.example/t/float-but-half/321/4"]


def test_a_report_sent_twice_is_noticed_in_the_smallest_repository(sqlite):
    title, body = "Preview stays blank", " ".join(issue["body"] for issue in history(3))
    store_imported(sqlite, [thread_from_export(exported_issue(1, body, title=title, state="OPEN"))], share=None)
    assert [thread.resolved for thread in similar(sqlite, OPERATOR, body, title)] == [False]
