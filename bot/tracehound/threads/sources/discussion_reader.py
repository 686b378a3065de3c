"""Keeps a repository's answered Discussions among its threads."""

from collections.abc import Iterator, Sequence

from tracehound.github.discussions import Discussion, discussions_after, discussions_numbered
from tracehound.github.failures import Forbidden, Unsupported
from tracehound.github.graphql import RepositoryGraph
from tracehound.threads.formats.discussions import thread_from_discussion
from tracehound.threads.sources.progress import DiscussionsPosition, SyncProgress
from tracehound.threads.thread import Thread


class DiscussionReader:
    def __init__(self, progress: SyncProgress, graph: RepositoryGraph) -> None:
        self._progress = progress
        self._graph = graph
        self._facts = progress.position.facts

    def read_list(self) -> Iterator[None]:
        """Reads from the last changed back to where the reading before began."""
        place = self._facts.discussions
        while not place.is_listed:
            try:
                page = discussions_after(self._graph, place.cursor)
            except (Forbidden, Unsupported):
                self.forget_all()
                return
            listed = [discussion for discussion in page.nodes if discussion]
            self._store(listed)
            times = [discussion.updated_at for discussion in listed]
            if place.cursor is None:
                place.newest = max(times, default=None)
            is_caught_up = bool(times and place.read_up_to and min(times) < place.read_up_to)
            place.is_listed = is_caught_up or not page.page_info.has_next_page
            place.cursor = None if place.is_listed else page.page_info.end_cursor
            if place.is_listed:
                place.read_up_to = place.newest
            self._progress.save()
            yield

    def current(self, numbers: Sequence[int]) -> dict[int, Thread]:
        """Returns these discussions as they are now, and forgets those that are gone or no longer answered."""
        threads = _answered(discussions_numbered(self._graph, numbers))
        for number in set(numbers) - set(threads):
            self._progress.forget(number)
        return threads

    def forget_all(self) -> None:
        """What can no longer be read cannot be kept current, and may have been taken back."""
        for number in self._progress.fact_marks.discussions():
            self._progress.forget(number)
        self._facts.discussions = DiscussionsPosition(is_listed=True)

    def _store(self, discussions: Sequence[Discussion]) -> None:
        threads = _answered(discussions)
        self._progress.store(list(threads.values()))
        unanswered = {discussion.number for discussion in discussions} - set(threads)
        for number in unanswered.intersection(self._progress.fact_marks.discussions()):
            self._progress.forget(number)


def _answered(discussions: Sequence[Discussion]) -> dict[int, Thread]:
    return {thread.number: thread for thread in map(thread_from_discussion, discussions) if thread}
