"""Chooses what fits in a two-minute read, and words what the text and the HTML share."""

import shlex
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from tracehound.digest.answered import Answered
from tracehound.digest.schedule import DAY, WEEK
from tracehound.digest.stalled import Stalled
from tracehound.digest.summary import Summary
from tracehound.digest.templating import counted, plain
from tracehound.digest.trends import Trend
from tracehound.digest.waiting import WAITING_WEEKS, Waiting

_MAX_WAITING = 7
_MAX_ERRORS = 5
_MAX_FLAGGED = 3
_MAX_UNKNOWN = 3
_MAX_TO_CLOSE = 5
_BLOCKS = "▁▂▃▄▅▆▇█"


@dataclass(frozen=True)
class Layout:
    summary: Summary
    time_zone: str
    knows_only_replies: bool = False  # The Action has no record of silences, withdrawn replies or suggested duplicates.

    @property
    def dates(self) -> str:
        start = self._local(self.summary.period.start)
        end = self._local(self.summary.period.end)
        return f"{start.day} {start:%b} to {end.day} {end:%b %Y}"

    @property
    def headline(self) -> str:
        """Sums the digest up in counts alone, so that nobody's words reach the subject line."""
        summary = self.summary
        flags = [trend.flag for trend in summary.trends]
        parts = (
            (sum(1 + len(item.twins) for item in summary.waiting), "issue needs a person", "issues need a person"),
            (flags.count("new"), "new error"),
            (flags.count("surging"), "surging error"),
            (
                sum(len(item.open_numbers) for item in summary.answered),
                "open issue has an answer",
                "open issues have an answer",
            ),
            (len(summary.stalled), "report still has no repro", "reports still have no repro"),
            (len(summary.problems), "problem in the settings", "problems in the settings"),
        )
        quiet = "a quiet week" if summary.is_empty else "nothing needs a person"
        return ", ".join(counted(*part) for part in parts if part[0]) or quiet

    @property
    def waiting(self) -> list[Waiting]:
        return self.summary.waiting[:_MAX_WAITING]

    @property
    def more_waiting(self) -> int:
        return sum(1 + len(item.twins) for item in self.summary.waiting[_MAX_WAITING:])

    @property
    def answered(self) -> list[Answered]:
        return self.summary.answered[:_MAX_TO_CLOSE]

    @property
    def stalled(self) -> list[Stalled]:
        return self.summary.stalled[:_MAX_TO_CLOSE]

    @property
    def waiting_note(self) -> str:
        if not self.waiting:
            if self.answered or self.stalled:
                return "No open report of the last four weeks is waiting, apart from those below."
            return "No open report of the last four weeks is waiting for an answer."
        problems = counted(len(self.summary.waiting), "problem")
        news = sum(item.is_news for item in self.summary.waiting)
        return f"Reports with no human answer or a new repro: {problems}, {news} with news {self.this_period}."

    @property
    def open_issues_url(self) -> str:
        since = self._local(self.summary.period.end - WAITING_WEEKS * WEEK)
        query = f"is:issue is:open created:>={since:%Y-%m-%d} sort:comments-asc"
        return f"{self.summary.project.url}/issues?{urlencode({'q': query})}"

    @property
    def errors(self) -> list[Trend]:
        """New and surging errors keep a place."""
        trends = self.summary.trends
        flagged = [trend for trend in trends if trend.flag][:_MAX_FLAGGED]
        rest = [trend for trend in trends if trend not in flagged]
        chosen = [*flagged, *rest][:_MAX_ERRORS]
        return [trend for trend in trends if trend in chosen]

    @property
    def unknown(self) -> list[Trend]:
        unknown = [trend for trend in self.summary.trends if trend.needs_rule]
        return sorted(unknown, key=lambda trend: trend.people, reverse=True)[:_MAX_UNKNOWN]

    def notes(self, item: Waiting) -> str:
        issue = item.issue
        notes = (
            f"opened {counted(item.days, 'day')} ago" if item.days else "opened in the last day",
            item.others and f"{counted(item.others, 'other has', 'others have')} it too",
            issue.has_repro and not item.repro_arrived and "has a repro",
            item.awaits_repro and "asked for a repro",
            issue.rule and not item.bot_was_wrong and f"known error ({issue.rule.id})",
            "the bot's reply was called wrong" if item.bot_was_wrong else item.bot_replied and "the bot replied",
        )
        return " · ".join(note for note in notes if note)

    def versions(self, trend: Trend) -> str:
        total = len(trend.issues)
        everyone = "both" if total == 2 else f"all {total}"
        return ", ".join(
            f"{everyone if v.reports == total else f'{v.reports} of {total}'} on {plain(f'{v.package} {v.version}')}"
            for v in trend.versions
        )

    def origin(self, trend: Trend) -> str:
        """Names the error's rule, and where it was raised if no rule tells it from the other rows."""
        is_told_apart = trend.rule and sum(shown.rule is trend.rule for shown in self.errors) == 1
        place = f"in {plain(trend.place, 90)}" if trend.place and not is_told_apart else ""
        caveat = "a generic error, so perhaps several problems" if trend.is_generic else ""
        return ", ".join(filter(None, (f"rule {trend.rule.id}" if trend.rule else "", caveat or place)))

    def reports(self, trend: Trend) -> str:
        """An error with one report in the period is common only over the weeks, so those are counted."""
        if len(trend.issues) == 1:
            return f"{sum(trend.weeks)} reports, one of them {self.this_period}"
        return f"{len(trend.issues)} reports {self.this_period}, {self.history(trend)}"

    def history(self, trend: Trend) -> str:
        if len(trend.weeks) == 1:
            return "no earlier weeks stored"
        weeks = len(trend.weeks) - 1
        return f"{len(trend.earlier) or 'none'} in the {f'{weeks} weeks' if weeks > 1 else 'week'} before"

    def heights(self, trend: Trend, tallest: int) -> list[int]:
        """All rows share one scale, so that a lone report does not look like a surge."""
        peak = max(3, *(max(shown.weeks) for shown in self.errors))
        return [ceil(tallest * count / peak) for count in trend.weeks]

    def sparkline(self, trend: Trend) -> str:
        return "".join(_BLOCKS[height] for height in self.heights(trend, len(_BLOCKS) - 1))

    def draft_command(self, trend: Trend) -> str:
        issue = trend.example
        query = {"body": ".body", "title": ".title", "comments": "'.comments[].body'"}[issue.error_is_in]
        url = shlex.quote(plain(issue.url, 300))
        return f"gh issue view {url} --json {issue.error_is_in} -q {query} | tracehound rules new -"

    def issue_url(self, number: int) -> str:
        return f"{self.summary.project.url}/issues/{number}"

    @property
    def this_period(self) -> str:
        days = round((self.summary.period.end - self.summary.period.start) / DAY)
        return "this week" if days == 7 else f"in these {days} days"

    def _local(self, moment: float) -> datetime:
        return datetime.fromtimestamp(moment, ZoneInfo(self.time_zone))
