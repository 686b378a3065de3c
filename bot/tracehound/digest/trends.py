"""Groups a period's reports by problem, and sets them against earlier weeks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tracehound.digest.issues import DigestIssue
from tracehound.digest.schedule import WEEK, Period
from tracehound.digest.versions import SharedVersion, shared_versions
from tracehound.report.signature import library_calls, message_key
from tracehound.rulebook import Rule
from tracehound.search.problem_key import problem_key
from tracehound.search.problems.problem import Problem

EARLIER_WEEKS = 7
# These count people, not issues, so that one person's repeats are no trend. Nearly every lone error is new.
_MIN_PEOPLE_NEW = 2
_MIN_PEOPLE_SURGING = 3
_MIN_PEOPLE_RECURRING = 2
_SURGE_FACTOR = 2.5


@dataclass(frozen=True)
class Trend:
    headline: str
    place: str | None  # the library call that failed, which tells equal messages apart
    issues: list[DigestIssue]  # of this period
    earlier: list[DigestIssue]
    weeks: list[int]  # reports a week, ending with this period's
    flag: Literal["new", "surging"] | None
    versions: list[SharedVersion]
    rule: Rule | None
    is_generic: bool  # Its reports share only a message in which many failures end, so they may be several problems.

    @property
    def people(self) -> int:
        return _people([*self.earlier, *self.issues])

    @property
    def numbers(self) -> list[int]:
        """This period's come first, and then the latest of the earlier ones."""
        return [issue.number for issue in (*self.issues, *reversed(self.earlier))]

    @property
    def needs_rule(self) -> bool:
        return self.rule is None and self.people >= _MIN_PEOPLE_RECURRING

    @property
    def example(self) -> DigestIssue:
        """Returns the report that gives the most to draft a rule from."""
        with_error = (issue for issue in (*self.issues, *self.earlier) if issue.error)
        return max(with_error, key=lambda issue: bool(issue.error and issue.error.frames))


def find_trends(
    issues: Sequence[DigestIssue],
    problems: Mapping[int, Problem],
    period: Period,
    first_opened_at: float | None,
    package: str,
) -> list[Trend]:
    """Returns the commonest first. The weeks before `first_opened_at`, where stored history begins, are left out."""
    weeks = [Period.week_until(period.start - back * WEEK) for back in reversed(range(EARLIER_WEEKS))]
    weeks = [week for week in weeks if first_opened_at is not None and first_opened_at <= week.end]
    trends = []
    counted = [issue for issue in issues if any(issue.opened_at in week for week in (*weeks, period))]
    for group in _grouped(counted, problems):
        current = [issue for issue in group if issue.opened_at in period]
        errors = [issue.error for issue in reversed(group) if issue.error]
        if not current or not errors or len(group) == 1:
            continue
        by_week = [[issue for issue in group if issue.opened_at in week] for week in weeks]
        flag = _flag(_people(current), (period.end - period.start) / WEEK, list(map(_people, by_week)))
        error = max(errors, key=lambda error: bool(error.frames))
        trends.append(
            Trend(
                headline=error.headline,
                place=next(iter(library_calls(error)), None),
                issues=current,
                earlier=[issue for week in by_week for issue in week],
                weeks=[*map(len, by_week), len(current)],
                flag=flag,
                versions=shared_versions(current, issues, package) if flag else [],
                rule=next((issue.rule for issue in reversed(group) if issue.rule), None),
                is_generic=len({problems[issue.number].id for issue in group}) > 1,
            )
        )
    return sorted(trends, key=lambda trend: (_people(trend.issues), len(trend.issues), trend.people), reverse=True)


def _grouped(issues: Sequence[DigestIssue], problems: Mapping[int, Problem]) -> list[list[DigestIssue]]:
    """A generic error makes no problem, but a wave of them is still worth a row."""
    groups: dict[str, list[DigestIssue]] = defaultdict(list)
    for issue in issues:
        problem = problems[issue.number]
        if issue.error and not problem_key(issue.error) and len(problem.members) <= 1:
            groups[message_key(issue.error)].append(issue)
        else:
            groups[problem.id].append(issue)
    return list(groups.values())


def _flag(people: int, weeks_long: float, earlier: list[int]) -> Literal["new", "surging"] | None:
    if not earlier:
        return None
    if not any(earlier):
        return "new" if people >= _MIN_PEOPLE_NEW else None
    rate = people / max(weeks_long, 1)
    is_surge = rate > max(earlier) and rate >= _SURGE_FACTOR * sum(earlier) / len(earlier)
    return "surging" if is_surge and people >= _MIN_PEOPLE_SURGING else None


def _people(issues: Sequence[DigestIssue]) -> int:
    return len({issue.reporter for issue in issues})
