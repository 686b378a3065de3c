from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import delete, func, select, update

from tests.fakes.github import Fault
from tests.reports import FIX
from tests.threads.storing import store_live
from tracehound.github.payloads import Comment, Issue
from tracehound.search.storing import thread_store
from tracehound.store.tables import IssueRow, RepositoryRow
from tracehound.store.tables.syncs import SeenThreadRow, StagedCommentRow
from tracehound.threads.formats.github_issues import thread_from_api
from tracehound.threads.sources.listing import list_sources
from tracehound.threads.sources.scheduling import sync_next
from tracehound.threads.sources.syncing import RESERVE, Syncer


def replies_on(repository):
    issues = [i for i in repository.issues.values() if not (i.is_pull_request or i.deleted or i.moved_to)]
    return {issue.number: [comment.body for comment in issue.comments] for issue in issues}


def count(world, table):
    with world.database.reading() as session:
        return session.scalar(select(func.count()).select_from(table))


def asked_apart(github):
    return [line for line in github.requests if line.endswith("/comments") and "/issues/comments" not in line]


def handle_delivery(world, issue):
    """What a worker does for a webhook."""
    with world.database.writing() as session:
        session.add(IssueRow(repository_id=issue.repository.id, number=issue.number, requests=1, updated_at=0))
    comments = [Comment.model_validate(comment.json()) for comment in issue.comments]
    store_live(world.database, issue.repository.id, thread_from_api(Issue.model_validate(issue.json()), comments))


def test_history_is_read_whole_through_stops_and_nothing_is_posted(each_world, github):
    github.limits.page_size, github.limits.comment_pages = 4, 2
    repository = each_world.repository(issues=9, comments=2)
    repository.open_issue("A change", "Body", is_pull_request=True).comment("Looks good", "owner")
    repository.issues[2].close()
    assert (each_world.step(), each_world.source.is_complete) == (True, False)
    each_world.sync(seconds=0)
    assert each_world.replies == replies_on(repository)
    assert (each_world.threads[2].state, each_world.source.kind, each_world.source.is_complete) == (
        "closed",
        "installed",
        True,
    )
    assert asked_apart(github) == []
    assert [line for line in github.requests if not line.startswith(("GET", "POST /app/", "POST /graphql"))] == []
    assert (count(each_world, IssueRow), count(each_world, StagedCommentRow)) == (0, 0)


@pytest.mark.parametrize("comment_pages", [None, 1, 300], ids=["no such list", "capped", "whole"])
def test_links_lead_through_items_of_one_second(world, github, comment_pages):
    github.limits.page_size, github.limits.comment_pages = 3, comment_pages
    repository = world.repository(issues=7)
    for issue in repository.issues.values():
        issue.updated_at = issue.comments[0].updated_at = world.ago(1)
    world.sync()
    assert world.replies == replies_on(repository)
    assert len(asked_apart(github)) == (0 if comment_pages == 300 else 7)


def test_a_change_to_an_issue_that_was_read_hides_no_later_one(world, github):
    github.limits.page_size = 3
    repository = world.repository(issues=8, comments=0)
    world.step()
    world.step()
    repository.issues[1].comment("Later", "helper")
    world.sync()
    assert world.replies == replies_on(repository)


def test_a_sync_asks_only_for_what_changed(world, github):
    repository = world.repository(issues=5)
    world.sync()
    world.sync(hours_later=0.5)
    assert github.requests == []
    world.sync(hours_later=0.6)
    assert len(github.requests) == 3  # They are for its name, its issues, and what the App may read.
    repository.issues[2].comments[0].edit("Edited")
    repository.issues[3].comments[0].delete()
    repository.open_issue("New", None)
    world.sync(hours_later=1.1)
    assert (world.replies, len(asked_apart(github))) == (replies_on(repository), 1)


def test_what_vanished_without_a_trace_is_gone_within_a_day(each_world):
    repository = each_world.repository(issues=4)
    each_world.sync()
    repository.issues[1].deleted = True
    repository.issues[2].transfer(each_world.repository(is_installed=False))
    repository.issues[3].comments.clear()
    each_world.sync(hours_later=25)
    assert each_world.replies == {3: [], 4: ["Comment 0"]}


def test_losing_access_deletes_nothing(world, github):
    repository = world.repository(issues=2, comments=0)
    world.sync()
    repository.issues[1].deleted = True
    world.now += 25 * 3600
    world.step()
    github.repositories.clear()
    world.sync()
    assert (list(world.threads), "404" in world.source.error) == ([1, 2], True)


@pytest.mark.parametrize("route", ["issues", "issues/comments"])
def test_a_delivery_that_overtakes_the_list_keeps_its_copy(world, github, route):
    issue = world.repository(issues=1).issues[1]
    fault = github.inject(Fault(f"GET .*/{route}$", hold=True, after_effect=True))
    with ThreadPoolExecutor() as pool:
        syncing = pool.submit(world.sync)
        assert fault.reached.wait(20)
        issue.body = issue.comments[0].body = "Edited"
        handle_delivery(world, issue)
        fault.release.set()
        syncing.result()
    assert (world.threads[1].body, world.replies[1]) == ("Edited", ["Edited"])


def test_a_delivery_in_the_moment_of_storing_is_made_good(world):
    issue = world.repository(issues=1).issues[1]

    def analyse_while_edited(thread):
        if issue.body != "Edited":
            issue.edit("Edited")
            handle_delivery(world, issue)
        return thread_store(world.database).analyse(thread)

    store = replace(thread_store(world.database), analyse=analyse_while_edited)
    sync_next(Syncer(world.settings, store, world.app, lambda: world.now, world.problems.append), 60)
    assert world.threads[1].body == "Edited"


def test_an_answer_that_is_hidden_without_any_other_change_is_dropped_within_a_day(each_world):
    issue = each_world.repository(issues=1, comments=0).issues[1]
    comment = issue.comment(FIX, "stranger")
    issue.close()
    each_world.sync()
    assert each_world.source.resolved == 1
    comment.hidden_as = "spam"
    each_world.sync(hours_later=25)
    assert (each_world.source.resolved, each_world.replies) == (0, {1: [""]})


def test_a_rename_changes_every_link_though_the_old_name_is_taken(world, github):
    repository = world.repository(issues=3, full_name="acme/old")
    world.sync()
    repository.rename("acme/new")
    world.repository(issues=5, full_name="acme/old", is_installed=False)
    world.sync(hours_later=2)
    assert sorted(t.url for t in world.threads.values()) == [issue.url for issue in repository.issues.values()]
    assert world.source.address == "github.com/acme/new"


def test_the_installations_reserve_is_left_for_replies(each_world, github):
    github.limits.page_size, github.limits.requests_left = 2, RESERVE + 3
    each_world.repository(issues=9, comments=0)
    each_world.repository(issues=1)
    each_world.sync()
    assert github.limits.requests_left == RESERVE - 1
    assert all("rate limit" in source.progress for source in list_sources(each_world.database))
    github.limits.requests_left = 5000
    each_world.sync(hours_later=0.2)
    assert [source.threads for source in list_sources(each_world.database)] == [9, 1]


def test_a_rate_limit_is_obeyed(world, github):
    world.repository(issues=2)
    github.inject(Fault("GET .*/issues$", status=403, headers={"Retry-After": "1800"}))
    world.sync()
    world.sync(hours_later=0.4)
    assert (github.requests, world.source.error) == ([], None)
    world.sync(hours_later=0.2)
    assert world.source.threads == 2


def test_waits_grow_while_a_secondary_limit_lasts(world, github):
    world.repository(issues=2)
    github.inject(Fault("GET .*/issues$", status=403, headers={"Retry-After": "360"}, times=2))
    world.sync()
    world.sync(hours_later=0.11)
    world.sync(hours_later=0.11)
    assert github.requests == []
    world.sync(hours_later=0.1)
    assert world.source.threads == 2


def test_an_issue_that_always_fails_holds_up_no_other_and_is_read_later(world, github):
    github.limits.comment_pages = None
    world.repository(issues=3)
    github.inject(Fault("GET .*/issues/1/comments", status=502, times=3))
    world.sync(seconds=0)
    assert "502" in world.source.error
    world.sync(hours_later=0.1, seconds=0)
    world.sync(hours_later=0.1, seconds=0)
    assert (sorted(world.threads), world.source.error, len(world.problems)) == ([2, 3], None, 1)
    world.sync(hours_later=2)
    assert sorted(world.threads) == [1, 2, 3]


def test_a_suspended_repository_is_left_alone_and_an_uninstalled_one_leaves_nothing(world, github):
    github.limits.page_size = 2
    world.repository(issues=4)
    while not world.threads:
        world.step()
    with world.database.writing() as session:
        session.execute(update(RepositoryRow).values(is_suspended=True))
    world.sync()
    assert (github.requests, "suspended" in world.source.progress) == ([], True)
    with world.database.writing() as session:
        session.execute(delete(RepositoryRow))
    assert (world.threads, count(world, SeenThreadRow), count(world, StagedCommentRow)) == ({}, 0, 0)
