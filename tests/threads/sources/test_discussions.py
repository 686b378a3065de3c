"""Answered Discussions among a repository's threads."""

import pytest

from tests.fakes.github import Fault


@pytest.fixture
def repository(world, github):
    github.registration.accepted_permissions["discussions"] = "read"
    return world.repository(issues=1)


def answered(repository, body="Set `TILES=4`.", **who):
    discussion = repository.open_discussion("Crash", "Body")
    discussion.answer(body, **who)
    return discussion


def test_only_answered_ones_are_stored_with_who_wrote_and_who_chose(world, repository):
    repository.open_discussion("Idea", "Body")
    answered(repository, author="owner")
    answered(repository, author="stranger")
    answered(repository, author="stranger", chosen_by="owner")
    answered(repository, author="helper[bot]")
    answered(repository).is_answer_hidden = True
    world.sync()
    posts = {number: thread.replies[0] for number, thread in world.threads.items() if thread.is_discussion}
    assert {number: (p.is_by_maintainer, p.is_accepted_by_maintainer, p.is_by_bot) for number, p in posts.items()} == {
        3: (True, False, False),
        4: (False, False, False),
        5: (False, True, False),
        6: (None, False, True),
    }
    assert world.source.threads == 5


def test_a_long_list_is_read_through_stops_and_then_only_its_head(world, github, repository):
    for index in range(110):
        discussion = answered(repository) if index % 10 == 0 else repository.open_discussion("Idea", "Body")
        discussion.updated_at = world.ago(200 - index)
    world.sync(seconds=0)
    assert len(world.threads) == 12
    repository.discussions[3].answer("Late.")
    world.sync(hours_later=1)
    assert world.replies[3] == ["Late."]
    assert github.requests.count("POST /graphql") == 2


def test_changes_whose_events_were_lost_are_found_within_a_day(world, repository):
    edited, taken_back, deleted = (answered(repository) for _ in range(3))
    world.sync()
    edited.edit_answer("Set `TILES=8`.")
    taken_back.unanswer()
    deleted.delete()
    world.sync(hours_later=25)
    assert world.replies == {1: ["Comment 0"], edited.number: ["Set `TILES=8`."]}


def test_they_come_and_go_with_the_permission(world, github):
    answered(world.repository(issues=1))
    world.sync()
    assert (list(world.threads), world.source.error) == ([1], None)
    github.registration.accepted_permissions["discussions"] = "read"
    world.sync(hours_later=1)
    assert sorted(world.threads) == [1, 2]
    del github.registration.accepted_permissions["discussions"]
    world.sync(hours_later=1)
    assert (list(world.threads), world.source.error) == ([1], None)


def test_a_list_that_keeps_failing_does_not_hold_up_the_issues_facts(world, github, repository):
    repository.merge(closing=repository.issues[1])
    github.inject(Fault("POST /graphql", status=502, times=3))
    for _ in range(3):
        world.sync(hours_later=0.1)
    assert world.threads[1].fix.pull_request == 2
    assert "its discussions: GitHub answered 502" in world.problems[0]
