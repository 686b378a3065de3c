"""What closed an issue, in which release, and who wrote its answer, as the sync learns them."""

import pytest
from sqlalchemy import select, update

from tests.fakes.github import Fault
from tests.fakes.github.facts import Commit
from tracehound.store.tables.syncs import SeenThreadRow, SyncRow
from tracehound.threads.sources.following import follow

ADVICE = "This is fixed if you set `TILES=4`. Please try that."


def fixed_issue(repository):
    issue = repository.open_issue("Crash", "Body")
    repository.merge(closing=issue)
    return issue


def release_of(world, issue):
    fix = world.threads[issue.number].fix
    return fix.release.version if fix.release else "unreleased" if fix.is_unreleased else "unknown"


def test_a_fix_is_unreleased_until_a_release_holds_it(each_world):
    world = each_world
    repository = world.repository()
    old = repository.release("v1.3.2", published_at=world.ago(9))
    issue = fixed_issue(repository)
    world.sync()
    fix = world.threads[1].fix
    assert (fix.pull_request, fix.url) == (2, f"https://github.com/{repository.full_name}/pull/2")
    assert release_of(world, issue) == "unreleased"

    repository.release("v1.3.3", Commit(repository, old.commit))  # This one is from a release branch.
    repository.release("v1.4.0rc1", prerelease=True)
    repository.release("v1.4.0.post0", draft=True)
    world.sync(hours_later=1)
    assert release_of(world, issue) == "unreleased"

    first = repository.release("widget-1.4.0")
    repository.release("v1.10.0")
    world.sync(hours_later=1)
    assert release_of(world, issue) == "1.4.0"

    repository.releases.remove(first)
    world.sync(hours_later=25)
    assert release_of(world, issue) == "1.10.0"


@pytest.mark.parametrize("days_ago", [None, 800])
def test_a_project_that_makes_no_releases_on_github_is_not_said_to_hold_a_fix_back(world, days_ago):
    repository = world.repository()
    if days_ago:
        repository.release("v0.1", published_at=world.ago(days_ago))
    issue = fixed_issue(repository)
    world.sync()
    assert release_of(world, issue) == "unknown"


def test_many_fixes_cost_a_few_requests_and_then_none(world, github):
    repository = world.repository()
    issues = []
    for minor in range(3):
        issues += [fixed_issue(repository) for _ in range(18)]
        repository.release(f"v1.{minor}")
    world.sync(seconds=0)
    assert [release_of(world, issue) for issue in issues] == [f"1.{index // 18}" for index in range(54)]
    assert len(github.requests) < 25
    world.sync(hours_later=1)
    assert [line for line in github.requests if "graphql" in line or "releases" in line] == []


def test_what_counts_as_the_closing_change(world, github):
    repository = world.repository()
    by_commit, by_hand, given_up, elsewhere, unmerged = (repository.open_issue("Crash", "") for _ in range(5))
    by_commit.close(closer=repository.commit())
    by_hand.linked_pull_requests = given_up.linked_pull_requests = [repository.merge()]
    unmerged.linked_pull_requests = [repository.open_issue("Try", "", is_pull_request=True)]
    by_hand.close()
    unmerged.close()
    given_up.close(reason="not_planned")
    github.create_repository().merge(closing=elsewhere)
    world.sync()
    urls = [thread.fix and thread.fix.url.split("/", 5)[5] for _, thread in sorted(world.threads.items())]
    assert urls == [f"commit/{repository.commits[0].oid}", "pull/6", None, None, None]


@pytest.mark.parametrize(("lacks", "closed_as"), [((), 1), (("duplicateOf",), None)])
def test_a_duplicates_original(world, github, lacks, closed_as):
    github.graphql.lacks = lacks
    repository = world.repository()
    original, closed, marked, unmarked, foreign = (repository.open_issue("Crash", "") for _ in range(5))
    mark = ("MarkedAsDuplicateEvent", original)
    original.duplicate_marks = marked.duplicate_marks = [mark]
    unmarked.duplicate_marks = [mark, ("UnmarkedAsDuplicateEvent", original)]
    closed.close(reason="duplicate", original=original)
    foreign.close(reason="duplicate", original=github.create_repository().open_issue("Crash", ""))
    for issue in (original, marked, unmarked):
        issue.close()
    world.sync()
    assert [thread.duplicate_of for _, thread in sorted(world.threads.items())] == [None, closed_as, 1, None, None]


def test_roles_are_asked_for_since_an_association_can_mislead(world, github):
    roles = {"hidden": "triage", "colleague": "read"}
    repository = world.repository(roles=roles, associations={"colleague": "MEMBER"})
    for author in ("hidden", "colleague", "stranger", "hidden"):
        issue = repository.open_issue("Crash", "Body")
        issue.comment(ADVICE, author)
        issue.close()
    world.sync()
    expected = [True, False, False, True]
    assert [thread.replies[0].is_by_maintainer for _, thread in sorted(world.threads.items())] == expected
    assert sum("/permission" in line for line in github.requests) == 3


def test_a_followed_repository_gets_facts_with_a_plain_token(world, github):
    repository = world.repository(is_installed=False, associations={"lead": "MEMBER"})
    issue = fixed_issue(repository)
    issue.comment(ADVICE, "lead").pin()
    repository.release("v2.0")
    follow(world.database, world.settings, repository.full_name, share=None)
    world.sync()
    [post] = world.threads[1].replies
    assert (release_of(world, issue), post.is_by_maintainer, post.is_pinned) == ("2.0", True, True)
    assert not any("/permission" in line for line in github.requests)


def test_a_private_repositorys_pull_request_is_read_once_the_permission_is_accepted(world, github):
    fixed_issue(world.repository(private=True))
    world.sync()
    assert (world.threads[1].fix, world.source.error) == (None, None)
    github.registration.accepted_permissions["pull_requests"] = "read"
    world.sync(hours_later=1)
    assert world.threads[1].fix.pull_request == 2


def test_a_server_without_graphql_still_gives_threads_and_roles(world, github):
    github.graphql.is_served = False
    repository = world.repository()
    fixed_issue(repository).comment(ADVICE, "owner")
    world.sync()
    thread = world.threads[1]
    assert (thread.fix, thread.replies[0].is_by_maintainer, world.source.error) == (None, True, None)

    github.graphql.is_served = True
    fixed_issue(repository)
    world.sync(hours_later=1)
    assert [thread.fix.pull_request for _, thread in sorted(world.threads.items())] == [2, 4]


def test_rest_compares_where_graphql_cannot(world, github):
    github.graphql.lacks = ("compare",)
    repository = world.repository()
    old = repository.commit()
    issue = fixed_issue(repository)
    repository.release("v1.0", old)
    repository.release("v1.1")
    world.sync()
    assert release_of(world, issue) == "1.1"


def test_graphqls_exhausted_limit_holds_up_only_the_facts(world, github):
    github.graphql.points_left = 0
    world.settings.sync_minutes = 10
    repository = world.repository()
    fixed_issue(repository)
    world.sync()
    assert (world.threads[1].fix, world.source.error, world.source.progress[:6]) == (None, None, "Synced")
    repository.open_issue("Later", "Body")
    world.sync(hours_later=0.2)
    assert list(world.threads) == [1, 3]

    github.graphql.points_left = 5  # That is far below what is kept back of REST's requests, and enough.
    world.sync(hours_later=0.6)
    assert world.threads[1].fix.pull_request == 2


def test_a_failing_query_is_tried_again_and_then_left_for_the_next_round(world, github):
    fixed_issue(world.repository())
    github.inject(Fault("POST /graphql", status=502, times=3))
    world.sync()
    assert "502" in world.source.error
    world.sync(hours_later=0.1)
    world.sync(hours_later=0.1)
    assert (world.threads[1].fix, world.source.error, len(world.problems)) == (None, None, 1)
    world.sync(hours_later=1)
    assert world.threads[1].fix.pull_request == 2


def test_a_reopened_issue_loses_its_fix(world):
    issue = fixed_issue(world.repository())
    world.sync()
    issue.reopen()
    world.sync(hours_later=1)
    assert world.threads[1].fix is None


def test_threads_that_an_earlier_release_read_get_their_facts(world, github):
    repository = world.repository(issues=3, is_installed=False)
    follow(world.database, world.settings, repository.full_name, share=None)
    world.sync()
    repository.associations["helper"] = "MEMBER"  # This is what that release did not store.
    with world.database.writing() as session:
        sync = session.scalar(select(SyncRow))
        sync.position = {name: value for name, value in sync.position.items() if name not in ("has_roles", "facts")}
        session.execute(update(SeenThreadRow).values(entry_hash="of fewer fields"))
    world.sync(hours_later=1)
    assert [thread.replies[0].is_by_maintainer for thread in world.threads.values()] == [True] * 3
    assert not any("/issues/1/comments" in line for line in github.requests)
