"""Which threads are one problem, and what the finder says of its answer."""

import random
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.digest.history import crash
from tests.reports import FIX, OUT_OF_MEMORY
from tests.search.histories import history, threads_from
from tests.threads.storing import store_imported
from tracehound.evaluation.history import walk
from tracehound.rulebook import built_in_rulebook
from tracehound.search.finder import ThreadFinder, Viewer
from tracehound.search.problems.grouping import Problems
from tracehound.search.problems.stored import changed_problems, join_issues, stored_problems, teach_answer
from tracehound.search.taught import TaughtAnswer
from tracehound.settings import Settings
from tracehound.store.tables import SourceRow
from tracehound.threads.thread import ClosingFix, Post, Release, Thread
from tracehound.triage import diagnose

GRID, SEAM, FONT = map(
    crash, ("tile grid does not cover the scene", "seam is open between tiles", "no room for a font")
)
FORKED = "```\nRuntimeError: Cannot re-initialize CUDA in forked subprocess. You must use the 'spawn' method\n```"
ISSUES = "https://github.com/acme/widget/issues"
DAY = 24 * 3600
SOURCE = 1


def issue(number, body="It looks wrong.", *comments, closed=False, by_maintainer=None, **fields):
    replies = [
        Post(
            body=text,
            author="owner",
            created_at=number * DAY + 1,
            url=f"{ISSUES}/{number}#issuecomment-{place}",
            is_by_maintainer=by_maintainer,
        )
        for place, text in enumerate(comments)
    ]
    state = {"state": "closed", "closed_at": number * DAY + 2} if closed else {"state": "open"}
    place = {"url": f"{ISSUES}/{number}", "number": number, "title": f"Report {number}", "created_at": number * DAY}
    return Thread(body=body, author=f"user{number}", replies=replies, **place | state | fields)


def duplicate(number, body, original):
    return issue(number, body, closed=True, state_reason="duplicate", duplicate_of=original)


def taught(number, comment=0):
    url = f"{ISSUES}/{number}"
    return TaughtAnswer(number, number, comment, url, "Report", f"{url}#issuecomment-{comment}", number * DAY + 1)


def store(database, *threads):
    store_imported(database, threads, share=True)


def groups(problems, numbers):
    return sorted({tuple(sorted(problems.of_issue(number).numbers)) for number in numbers})


def stored_groups(database, *threads):
    store(database, *threads)
    with database.reading() as session:
        return groups(stored_problems(session.connection(), SOURCE), [thread.number for thread in threads])


def similar(database, body, number=None, repository="acme/widget"):
    with closing(ThreadFinder(Settings(), database)) as finder:
        return finder.find(Viewer(None, number, repository), built_in_rulebook().read("", body))


def test_errors_links_marks_and_joins_make_one_problem(database):
    threads = [
        issue(1, GRID),
        issue(2, GRID.replace("tiles.py", "mesh.py")),
        issue(3, "Edges are missing.", "Same problem as #2."),
        duplicate(4, SEAM, 1),
        issue(5, SEAM),
        issue(6),
        issue(7, FONT),
    ]
    store(database, *threads)
    join_issues(database, SOURCE, 6, 5)
    assert stored_groups(database, *threads) == [(1, 2, 3, 4, 5, 6), (7,)]
    join_issues(database, SOURCE, 6, None)
    assert stored_groups(database, *threads) == [(1, 2, 3, 4, 5), (6,), (7,)]


@pytest.mark.parametrize(
    "remark",
    [
        "Not a duplicate of #1.",
        "Is this the same as #1?",
        "Same as #1, but on export.",
        "Related to #1.",
        "/triage duplicate of #1",
        "Same as #1.\n\nSame as #2.",
    ],
)
def test_a_doubtful_link_joins_nothing(sqlite, remark):
    assert stored_groups(sqlite, issue(1), issue(2), issue(3, "Odd.", remark)) == [(1,), (2,), (3,)]


def test_links_do_not_chain_and_duplicates_do(sqlite):
    linked = [issue(1), *(issue(number, "Odd.", f"Same as #{number - 1}") for number in (2, 3, 4))]
    marked = [issue(5), *(duplicate(number, "Odd.", number - 1) for number in (6, 7, 8))]
    assert stored_groups(sqlite, *linked, *marked) == [(1, 2), (3,), (4,), (5, 6, 7, 8)]


def test_an_error_with_two_causes_does_not_merge_them(sqlite):
    threads = [issue(1, GRID), issue(2, SEAM), duplicate(3, FONT, 1), duplicate(4, FONT, 2), issue(5, FONT)]
    assert stored_groups(sqlite, *threads) == [(1, 3), (2, 4), (5,)]


def test_a_generic_error_joins_nothing_even_once_it_is_answered(sqlite):
    assert stored_groups(sqlite, issue(1, OUT_OF_MEMORY, FIX), issue(2, OUT_OF_MEMORY)) == [(1,), (2,)]
    teach_answer(sqlite, SOURCE, taught(1))
    assert similar(sqlite, OUT_OF_MEMORY) == []


def test_an_error_that_only_points_to_its_cause_joins_and_links_nothing(sqlite):
    body = crash("the engine met an issue. See the stack trace for the root cause.")
    assert stored_groups(sqlite, issue(1, body), issue(2, body)) == [(1,), (2,)]
    assert similar(sqlite, f"Exporting a scene stops the server.\n{body}") == []


@pytest.mark.parametrize("seed", range(4))
def test_problems_are_a_partition_on_which_the_store_and_the_backtest_agree(sqlite, seed):
    chance = random.Random(seed)
    numbers = range(1, 17)
    threads = []
    for number in numbers:
        body, other = chance.choice([GRID, SEAM, FONT, "Odd.", "Odd.", "Odd."]), chance.choice(numbers)
        kinds = [issue(number, body), duplicate(number, body, other), issue(number, body, f"Same as #{other}")]
        threads.append(chance.choice(kinds))
    found = stored_groups(sqlite, *chance.sample(threads, len(threads)))
    assert sorted(number for group in found for number in group) == list(numbers)
    *_, last = walk(threads, None)
    last.history.advance_to(float("inf"))
    assert groups(Problems(last.history), numbers) == found


def test_the_answer_comes_first_and_open_twins_are_not_offered(sqlite):
    store(sqlite, issue(1, GRID), issue(2, GRID))
    assert [(thread.number, thread.is_likely_duplicate) for thread in similar(sqlite, GRID)] == [(1, True)]
    store(sqlite, issue(3, "Edges are missing.", FIX))
    join_issues(sqlite, SOURCE, 1, 3)
    assert [thread.number for thread in similar(sqlite, GRID, number=1)] == [3]
    teach_answer(sqlite, SOURCE, taught(3))
    (thread,) = similar(sqlite, GRID, number=2)
    assert (thread.number, thread.is_same_problem, thread.is_marked, thread.quotation) == (3, True, True, FIX)
    assert similar(sqlite, GRID, repository="other/project") == []


def test_advice_on_a_duplicate_does_not_answer_its_open_original(sqlite):
    store(sqlite, issue(1, GRID), issue(2, GRID, "Same as #1.", FIX, closed=True))
    with sqlite.reading() as session:
        assert stored_problems(session.connection(), SOURCE).of_issue(1).answer is None
    assert [thread.number for thread in similar(sqlite, GRID) if thread.is_likely_duplicate] == [1]


def test_only_a_maintainers_answer_is_quoted_and_only_in_its_own_repository(sqlite):
    store(sqlite, issue(1, GRID, FIX, closed=True, by_maintainer=True), issue(2, SEAM, FIX, closed=True))
    assert [thread.quotation for thread in similar(sqlite, GRID)] == [FIX]
    assert [thread.quotation for thread in similar(sqlite, SEAM)] == [None]
    assert [thread.quotation for thread in similar(sqlite, GRID, repository="other/project")] == [None]


@pytest.mark.parametrize(
    ("said", "is_quoted"),
    [
        ("The palette file needs a colour for it.", True),
        ("That fixed it for me, thanks!", False),
        ("Does the palette file have a colour for it?", False),
        ("It is odd. It is slow. It is late. It is a palette.", False),
    ],
)
def test_a_short_taught_answer_is_quoted_whole(sqlite, said, is_quoted):
    store(sqlite, issue(1, GRID, said))
    teach_answer(sqlite, SOURCE, taught(1))
    assert [thread.quotation for thread in similar(sqlite, GRID)] == [said if is_quoted else None]


def test_a_tools_stock_message_needs_more_evidence_in_a_repository_with_a_history(sqlite):
    error = "```\nerror: The lockfile needs to be updated before a sync\n```"
    earlier = history(20)
    first = issue(21, f"{earlier[0]['body']} {earlier[1]['body']}\n{error}", "Looking.")
    later = f"{earlier[2]['body']} {earlier[3]['body']}\n{error}"
    store(sqlite, *threads_from(earlier), first)
    assert 21 not in [thread.number for thread in similar(sqlite, later)]
    teach_answer(sqlite, SOURCE, taught(21))
    assert similar(sqlite, later)[0].number == 21


def test_a_missing_module_needs_more_evidence_in_a_repository_with_a_history(sqlite):
    error = "```\nModuleNotFoundError: No module named 'rich'\n```"
    earlier = history(20)
    store(sqlite, *threads_from(earlier), issue(21, f"{earlier[0]['body']}\n{error}", FIX, closed=True))
    later = f"{earlier[2]['body']} {earlier[3]['body']}\n{error}"
    assert 21 not in [thread.number for thread in similar(sqlite, later)]
    assert similar(sqlite, error)[0].number == 21


def long_story(seed):
    return " ".join(one["body"] for one in history(8, seed=seed))


@pytest.mark.parametrize(("day", "story", "is_duplicate"), [(4, 1, True), (12, 1, False), (90, 0, True)])
def test_an_open_twin_is_a_likely_duplicate_only_if_it_is_recent_or_reads_alike(sqlite, day, story, is_duplicate):
    stories = [long_story(seed) for seed in (1, 2)]
    later = f"{stories[story]}\n{GRID}"
    store(sqlite, issue(1, f"{stories[0]}\n{GRID}"), issue(day, later))
    [twin] = similar(sqlite, later, number=day)
    assert (twin.number, twin.is_same_problem, twin.is_likely_duplicate) == (1, True, is_duplicate)


@pytest.mark.parametrize(("day", "is_duplicate"), [(4, True), (12, False)])
def test_an_error_that_a_built_in_rule_knows_makes_a_likely_duplicate_only_of_a_recent_twin(sqlite, day, is_duplicate):
    first, later = (f"{one['body']}\n{FORKED}" for one in history(2))
    store(sqlite, issue(1, first), issue(day, later))
    [twin] = similar(sqlite, later, number=day)
    assert twin.is_likely_duplicate == is_duplicate


@pytest.mark.parametrize(
    ("error", "days", "is_answered"),
    [(FORKED, (30, 60, 90), False), (FORKED, (30,), True), (FORKED, (30, 60, 199), True), (GRID, (30, 60, 90), True)],
    ids=["recurs", "seen once", "outbreak", "the project's own"],
)
def test_a_well_known_error_that_recurs_for_months_is_not_given_an_old_answer(sqlite, error, days, is_answered):
    stories = [long_story(seed) for seed in range(1, 5)]
    earlier = [issue(day, f"{story}\n{error}", FIX, closed=True) for day, story in zip(days, stories, strict=False)]
    later = f"{stories[-1]}\n{error}"
    store(sqlite, *threads_from(history(20)), *earlier, issue(200, later))
    assert any(thread.is_same_problem for thread in similar(sqlite, later, number=200)) == is_answered
    teach_answer(sqlite, SOURCE, taught(30))
    assert similar(sqlite, later, number=200)[0].number == 30


def test_a_quotation_follows_its_comments_edits_and_deletion(sqlite):
    store(sqlite, issue(1, GRID, FIX, "Thanks."))
    teach_answer(sqlite, SOURCE, taught(1))
    edited = issue(1, GRID, FIX.replace("auto", "grow"), "Thanks.")
    store(sqlite, edited)
    assert "padding='grow'" in similar(sqlite, GRID)[0].quotation
    store(sqlite, edited.model_copy(update={"replies": edited.replies[1:]}))
    assert [thread.resolved for thread in similar(sqlite, GRID)] == [False]


@pytest.mark.parametrize(
    ("tag", "expected"),
    [("v1.5.0", ("1.5.0", False, False)), ("v1.4.0", ("1.4.0", True, False)), (None, (None, False, True))],
)
def test_the_change_that_closed_an_issue_is_an_answer_with_its_release(sqlite, tag, expected):
    release = Release(tag=tag, published_at=9 * DAY) if tag else None
    fix = ClosingFix(url="https://github.com/acme/widget/pull/2", release=release, is_unreleased=not tag)
    store(sqlite, issue(1, GRID, closed=True, fix=fix))
    (thread,) = similar(sqlite, GRID)
    assert (thread.fixed_in, thread.may_be_regression, thread.is_fix_unreleased) == expected
    assert (thread.resolved, thread.fix_url) == (True, fix.url)


def test_a_link_without_the_same_problem_sets_no_duplicate_label(sqlite):
    raised_later = issue(1, "Stale tiles", GRID)
    store(sqlite, raised_later)
    report = built_in_rulebook().read("", GRID)
    diagnosis = diagnose(report, built_in_rulebook(), lambda _: similar(sqlite, GRID))
    assert [thread.number for thread in diagnosis.similar] == [1]
    assert "possible-duplicate" not in [label.name for label in diagnosis.labels]


def test_changed_problems_are_found_from_a_revision(sqlite):
    store(sqlite, issue(1, GRID, FIX), issue(2, GRID), issue(3, SEAM))
    with sqlite.reading() as session:
        before = session.scalar(select(SourceRow.revision))
    teach_answer(sqlite, SOURCE, taught(1))
    with sqlite.reading() as session:
        (problem,), reached = changed_problems(session.connection(), SOURCE, before, 10)
        assert changed_problems(session.connection(), SOURCE, reached, 10) == ([], reached)
    assert (problem.open_numbers, problem.answer.number) == ([1, 2], 1)
