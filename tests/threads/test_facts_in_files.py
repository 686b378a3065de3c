"""The facts that exported files hold, and those that an import must not wipe."""

import json

from tests.threads.records import exported_issue
from tracehound.search.storing import thread_store
from tracehound.threads.formats.github_issues import thread_from_export
from tracehound.threads.importing import threads_in
from tracehound.threads.storage import threads_of
from tracehound.threads.thread import ClosingFix

SITE = "https://github.com/acme/widget"


def test_an_export_gives_roles_and_a_lone_pull_request_of_its_own_repository():
    def fix_with(*urls, **more):
        linked = [{"number": int(url[-1]), "url": url} for url in urls]
        return thread_from_export(issue | {"closedByPullRequestsReferences": linked, **more}).fix

    issue = exported_issue(1, comments=[("lead", "Fixed."), ("passer", "Thanks.")])
    issue["comments"][0]["authorAssociation"] = "MEMBER"
    issue["comments"][1]["authorAssociation"] = "CONTRIBUTOR"
    assert [post.is_by_maintainer for post in thread_from_export(issue).replies] == [True, None]
    assert fix_with(f"{SITE}/pull/7", f"{SITE}-docs/pull/8") == ClosingFix(url=f"{SITE}/pull/7", pull_request=7)
    assert fix_with(f"{SITE}/pull/7", f"{SITE}/pull/8") is None
    assert fix_with(f"{SITE}/pull/7", stateReason="NOT_PLANNED") is None


def test_rest_records_give_roles_and_pins(tmp_path):
    issue = {"number": 1, "title": "Crash", "state": "open", "html_url": f"{SITE}/issues/1"}
    comment = {"html_url": f"{SITE}/issues/1#c", "issue_url": f"{SITE}/issues/1", "user": {"login": "lead"}}
    comments = [comment | {"id": 1, "author_association": "OWNER"}, comment | {"id": 2, "pin": {"pinned_by": None}}]
    (tmp_path / "dump.json").write_text(json.dumps([issue, *comments]))
    [thread] = threads_in(tmp_path / "dump.json", None, print)
    assert [(post.is_by_maintainer, post.is_pinned) for post in thread.replies] == [(True, False), (None, True)]


def test_an_import_keeps_the_facts_that_were_read_before(database):
    bare = thread_from_export(exported_issue(1))
    known = bare.model_copy(update={"fix": ClosingFix(url=f"{SITE}/pull/7"), "duplicate_of": 3})
    thread_store(database).save_imported([known])
    assert thread_store(database).save_imported([bare]) == ["unchanged"]
    assert threads_of(database, "acme/widget") == [known]
