"""Reads what a list of issues does not tell: closing changes, releases, originals, roles, and Discussions.

It does so in rounds, one after each pass and one soon after an issue closes or a release comes out. A reply never
waits for it, and its failures do not hold up the next pass.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from tracehound.github.closings import Closing, read_closings
from tracehound.github.failures import Forbidden, OutcomeUnknown, Unsupported
from tracehound.github.graphql import RepositoryGraph
from tracehound.github.releases import release_pages, tags_holding
from tracehound.github.roles import is_maintainer
from tracehound.threads.fact_marks import StoredThread
from tracehound.threads.first_release import with_releases
from tracehound.threads.sources.discussion_reader import DiscussionReader
from tracehound.threads.sources.progress import DiscussionsPosition, SyncProgress
from tracehound.threads.thread import ClosingFix, Release, Thread, with_facts_of, with_roles

_THREADS_IN_A_REQUEST = 50
_AFRESH_SECONDS = 24 * 3600


def begin_round(progress: SyncProgress, permissions: Collection[str], now: float) -> None:
    """`permissions` are the optional ones that the token has, or may have."""
    facts = progress.position.facts
    if sorted(permissions) != facts.permissions:
        progress.fact_marks.unmark_all()
    facts.permissions = sorted(permissions)
    facts.request = progress.sync.fact_requests
    facts.below = None
    facts.are_releases_current = False
    facts.can_ask_roles = progress.sync.kind == "installed"  # GitHub tells roles only to those who have one.
    facts.is_afresh = now - facts.afresh_at >= _AFRESH_SECONDS
    facts.discussions = DiscussionsPosition(read_up_to=None if facts.is_afresh else facts.discussions.read_up_to)
    if facts.is_afresh:  # A deleted discussion, a withdrawn release and a changed role leave no other trace.
        facts.afresh_at = now
        facts.roles = {}
        progress.fact_marks.unmark_discussions()


class FactReader:
    def __init__(self, progress: SyncProgress, graph: RepositoryGraph) -> None:
        self._progress = progress
        self._graph = graph
        self._facts = progress.position.facts
        self._marks = progress.fact_marks
        self._discussions = DiscussionReader(progress, graph)

    def read(self) -> Iterator[None]:
        facts = self._facts
        if (facts.is_afresh and facts.releases) or self._marks.await_a_release():
            with self._left_if_failing("its releases"):
                self._read_releases()
        if "discussions" in facts.permissions:
            with self._left_if_failing("its discussions"):
                yield from self._discussions.read_list()
            facts.discussions.is_listed = True
        else:
            self._discussions.forget_all()
        while batch := self._marks.unread(facts.below, _THREADS_IN_A_REQUEST):
            with self._left_if_failing(f"the facts of {len(batch)} threads"):
                yield from self._read_roles(batch)
                self._progress.amend(batch, self._with_facts([stored.thread for stored in batch]))
            facts.below = batch[-1].thread.number
            self._progress.save()
            yield

    @contextmanager
    def _left_if_failing(self, what: str) -> Iterator[None]:
        """What fails again and again waits for the next round, so that it does not hold up the rest."""
        try:
            yield
        except OutcomeUnknown as failure:
            if not self._progress.is_last_try:
                raise
            self._progress.skip(f"{self._graph.full_name}: {what}: {failure}")

    def _read_roles(self, batch: Sequence[StoredThread]) -> Iterator[None]:
        facts = self._facts
        for login in sorted({login for stored in batch for login in _worth_asking(stored)}):
            if facts.can_ask_roles and login not in facts.roles:
                try:
                    facts.roles[login] = is_maintainer(self._graph.connection, self._graph.full_name, login)
                except Forbidden:
                    facts.can_ask_roles = False
                self._progress.save()
                yield

    def _with_facts(self, threads: Sequence[Thread]) -> dict[int, Thread]:
        """Leaves out a thread that is gone, or that GitHub's read replica still shows as open."""
        discussions = {thread.number: thread for thread in threads if thread.is_discussion}
        issues = {thread.number: thread for thread in threads if not thread.is_discussion}
        for number, closing in self._closings(
            [number for number in issues if issues[number].state == "closed"]
        ).items():
            if closing.state == "OPEN":
                del issues[number]
            else:
                issues[number] = _closed_as(issues[number], closing)
        for number, fix in self._with_releases(issues).items():
            issues[number] = issues[number].model_copy(update={"fix": fix})
        current = self._discussions.current(list(discussions))
        read = issues | {number: with_facts_of(discussions[number], thread) for number, thread in current.items()}
        return {number: with_roles(thread, self._facts.roles) for number, thread in read.items()}

    def _closings(self, numbers: Sequence[int]) -> dict[int, Closing]:
        if not numbers:
            return {}
        with suppress(Unsupported, Forbidden):
            closings = read_closings(self._graph, numbers)
            if self._facts.lacked_graphql:  # The server has it now, so the next round asks about the others too.
                self._marks.unmark_all()
                self._facts.lacked_graphql = False
            return closings
        self._facts.lacked_graphql = True
        return {}

    def _with_releases(self, issues: dict[int, Thread]) -> dict[int, ClosingFix]:
        """Returns the fixes whose release had to be looked for."""
        facts = self._facts
        fixes = {number: issue.fix for number, issue in issues.items() if issue.fix and issue.fix.commit}
        if not fixes:
            return {}
        self._read_releases()
        fixes = {number: fix for number, fix in fixes.items() if fix.release not in facts.releases}
        if not facts.has_all_releases:  # An older fix may be in a release that is not listed.
            oldest = min((release.published_at for release in facts.releases), default=None)
            fixes = {
                number: fix for number, fix in fixes.items() if oldest and fix.merged_at and fix.merged_at > oldest
            }
        return with_releases(fixes, facts.releases, partial(tags_holding, self._graph))

    def _read_releases(self) -> None:
        """Reads the list once in a round, as far back as the first page that has a known release."""
        facts = self._facts
        if facts.are_releases_current:
            return
        releases: list[Release] = []
        has_all = False
        for page, has_all in release_pages(self._graph):
            releases += [
                Release(tag=listed.tag_name, published_at=listed.published_at)
                for listed in page
                if listed.published_at and not (listed.draft or listed.prerelease)
            ]
            if releases and releases[-1] in facts.releases and not (has_all or facts.is_afresh):
                releases += facts.releases[facts.releases.index(releases[-1]) + 1 :]
                has_all = facts.has_all_releases
                break
        if releases != facts.releases:
            self._marks.unmark_for_releases({old.tag for old in facts.releases} - {new.tag for new in releases})
        facts.releases = releases
        facts.has_all_releases = has_all
        facts.are_releases_current = True


def _worth_asking(stored: StoredThread) -> set[str]:
    """A role costs a request, so it is asked of those who may be quoted and of those who seem to be maintainers."""
    thread = stored.thread
    posts = [post for post in thread.replies if not post.is_by_bot]
    answer = [] if stored.answer_index is None else [thread.replies[stored.answer_index]]
    helpers = [post for post in answer + posts[-1:] if post.author != thread.author and not post.is_by_bot]
    return {post.author for post in helpers + [post for post in posts if post.is_by_maintainer] if post.author}


def _closed_as(thread: Thread, closing: Closing) -> Thread:
    change = closing.change if thread.state_reason not in ("not_planned", "duplicate") else None
    fix = thread.fix
    if change and not (fix and fix.commit == change.commit):
        merged_at = change.merged_at or change.committed_date
        fix = ClosingFix(url=change.url, pull_request=change.number, commit=change.commit, merged_at=merged_at)
    return thread.model_copy(update={"fix": fix, "duplicate_of": closing.original})
