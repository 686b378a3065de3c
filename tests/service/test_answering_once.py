"""A problem is answered once, and every report of it gets the answer."""

import pytest

from tests.fakes.github import Fault
from tests.reports import TILE_RULE
from tracehound.service.outdating import outdate_replies
from tracehound.service.repository_files import refresh_pushed_files
from tracehound.store.tables import FindingRow
from tracehound_workers.periodic import sync_sources

REPORT = """It crashes in widget 1.3.2.

```
widget.errors.TileError: tile grid {grid} does not cover the scene
```
"""
FIX = 'Pass `padding="grow"` to `export` until 1.4 is out.'
HANG = "The export hangs for ever on my laptop. This is a bug."


def settle(bot):
    """Does what a worker and its periodic tasks would, and returns the requests that this took."""
    before = len(bot.github.requests)
    for _ in range(2):
        bot.work()
        refresh_pushed_files(bot.services)
        while outdate_replies(bot.services):
            pass
    bot.work()
    return bot.github.requests[before:]


def report(bot, repository, body=REPORT):
    number = len(repository.issues) + 1
    issue = repository.open_issue("Wrong result on export", body.format(grid=f"{number}x{number}"), f"user{number}")
    settle(bot)
    return issue


@pytest.fixture
def twins(bot):
    repository = bot.github.create_repository("acme/widget")
    return report(bot, repository), report(bot, repository)


def solve(bot, issue, author="owner"):
    fix = issue.comment(FIX, author)
    issue.comment("/triage solved", "owner")
    settle(bot)
    return fix


def test_the_open_twin_and_the_next_report_get_the_answer(bot, twins):
    first, twin = twins
    [reply] = twin.replies
    assert "Possibly already reported" in reply.body
    assert twin.labels == ["needs-repro", "possible-duplicate"]

    fix = solve(bot, first)
    expected = f"**Known issue.** From [a maintainer's answer in #1]({fix.url}):\n> {FIX}\n"
    assert (twin.comments, twin.labels, twin.state) == ([reply], [], "open")
    assert reply.body.startswith(expected)

    later = first.repository.open_issue("Export crashes", REPORT.format(grid="9x9"), "newcomer")
    assert len(settle(bot)) <= 5
    assert later.replies[0].body.startswith(expected)
    assert ("could you add" in later.replies[0].body, later.labels) == (False, [])
    with bot.database.reading() as session:
        finding = session.query(FindingRow).filter_by(url=later.url).one()
    assert (finding.answer["quotation"], [link["url"] for link in finding.links]) == (FIX, [first.url])

    first.comment("+1", "fan")
    assert not any(f"/issues/{issue.number}" in line for line in settle(bot) for issue in (twin, later))


@pytest.mark.parametrize("removal", ["comment", "issue"])
def test_a_quotation_follows_its_comment_on_open_and_closed_issues(bot, twins, removal):
    first, twin = twins
    fix = solve(bot, first, "fan")
    closed = report(bot, first.repository)
    closed.close(reason="not_planned")
    fix.edit("Set `grid=8` in the export options.")
    settle(bot)
    for issue in (twin, closed):
        assert "the answer that a maintainer marked" in issue.replies[0].body
        assert "> Set `grid=8`" in issue.replies[0].body
    (fix if removal == "comment" else first).delete()
    settle(bot)
    assert not any("grid=8" in comment.body for issue in (twin, closed) for comment in issue.comments)
    assert "needs-repro" not in twin.labels


def test_the_open_twin_follows_a_closing_fix_into_its_release(bot, twins):
    first, twin = twins
    repository = first.repository
    repository.release("v1.3.2")
    for act, expected in [
        (lambda: repository.merge(closing=first), "**Known issue, fixed on the main branch, not yet released.**"),
        (lambda: repository.release("v1.4.0"), "**Known issue, fixed in 1.4.0** (you run 1.3.2)."),
    ]:
        act()
        bot.work()
        bot.now += 60
        while sync_sources(bot.services):
            pass
        settle(bot)
        assert twin.replies[0].body.startswith(expected)
    assert twin.labels == []


def test_an_answer_is_quoted_once_its_authors_role_is_known(bot):
    repository = bot.github.create_repository()
    first = repository.open_issue("Export fails", REPORT.format(grid="9x9"), "first", announce=False)
    first.comment(FIX, "owner")
    first.comment("That worked, thanks!", "first")
    first.close()
    bot.work()
    twin = report(bot, repository)
    assert twin.replies[0].body.startswith("**Solved before**")
    while sync_sources(bot.services):
        pass
    settle(bot)
    assert f"> {FIX}" in twin.replies[0].body


def test_a_run_that_sees_a_new_answer_first_does_not_hide_it_from_the_reply(bot, twins):
    first, twin = twins
    first.comment(f"{FIX}\n/triage solved", "owner")
    twin.comment("/triage explain", "owner")
    settle(bot)
    assert f"> {FIX}\n<!--" in twin.replies[0].body


def test_a_short_answer_that_marks_itself_is_quoted_whole_without_the_command(bot, twins):
    first, twin = twins
    first.comment("Autosave shrinks the grid, so it must be off.\r\n\r\n/triage solved", "owner")
    settle(bot)
    assert "> Autosave shrinks the grid, so it must be off.\n<!--" in twin.replies[0].body


def test_reports_without_an_error_are_joined_and_share_an_answer(bot):
    repository = bot.github.create_repository()
    original, repeat = report(bot, repository, HANG), report(bot, repository, "Saving a scene freezes the window.")
    repeat.comment("/triage duplicate #1", "owner")
    settle(bot)
    assert original.url in repeat.replies[0].body
    solve(bot, original)
    assert f"> {FIX}" in repeat.replies[0].body
    assert (original.answers, original.state, repeat.state) == ([], "open", "open")


def test_a_join_to_a_solved_issue_gives_its_answer_at_once_and_teaches_the_other_error(bot):
    repository = bot.github.create_repository()
    solve(bot, report(bot, repository, HANG))
    repeat = report(bot, repository)
    repeat.comment("/triage duplicate #1", "owner")
    bot.work()
    assert f"> {FIX}" in repeat.replies[0].body
    assert f"> {FIX}" in report(bot, repository).replies[0].body


def test_a_withdrawn_link_stays_away_though_the_run_is_cut_short(bot, twins):
    first, twin = twins
    bot.github.inject(Fault("DELETE .*/labels/", status=500))
    twin.comment("/triage wrong link", "owner")
    bot.work()
    bot.now += 60
    solve(bot, first)
    twin.comment("/triage", "owner")
    settle(bot)
    assert not any(first.url in comment.body for comment in twin.comments)
    assert (twin.answers, twin.labels) == ([], ["needs-repro"])


def test_a_new_rule_reaches_only_the_open_replies_that_it_knows(bot, twins):
    first, twin = twins
    repository = first.repository
    other = report(bot, repository, HANG)
    first.comment("Looking.", "owner")
    repository.push({".github/tracehound/rules/tiles.yaml": TILE_RULE}, announce=True)
    bot.work()
    assert not any(f"/issues/{other.number}" in line for line in settle(bot))
    assert twin.replies[0].body.startswith("**Likely cause: a 2x2 grid is too small")
    assert twin.labels == ["possible-duplicate", "error: export"]
    assert (first.replies[0].edits, first.labels) == (0, ["needs-repro"])

    repository.push({".github/tracehound/rules/tiles.yaml": "id: ["}, announce=True)
    assert not any("/issues/" in line for line in settle(bot))


def test_many_updates_are_spread_out(bot, twins, monkeypatch):
    monkeypatch.setattr("tracehound.service.outdating._AT_ONCE", 1)
    first, twin = twins
    third = report(bot, first.repository)
    solve(bot, first)
    assert [FIX in issue.replies[0].body for issue in (twin, third)] == [False, True]
    bot.now += 61
    bot.work()
    assert FIX in twin.replies[0].body
