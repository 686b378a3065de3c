"""Groups one source's threads into problems.

Each thread points to at most one thing: its original, or else its error's key, or else the thread that someone called
the same. A key points on only where its threads agree. A problem is all that leads to one root. Since nothing points
two ways, no report can bridge two problems, and the result does not depend on the order in which threads were stored.
"""

from collections.abc import Collection, Iterable

from tracehound.report import Error, signature
from tracehound.search.documents import SearchDocument
from tracehound.search.problem_key import problem_key
from tracehound.search.problems.answers import answers_of
from tracehound.search.problems.problem import Problem, ProblemRecords

_Node = int | str  # This is a thread's number or an error's key.

MAX_MEMBERS = 200  # Of the reports of one error, so many of the newest are read.
_MAX_HOPS = 12


class Problems:
    """It remembers what it has read, so make a new one after any change."""

    def __init__(self, records: ProblemRecords, *, with_taught_answers: bool = True) -> None:
        self._records = records
        self._with_taught_answers = with_taught_answers
        self._documents: dict[int, SearchDocument | None] = {}
        self._joins: dict[int, int] = {}
        self._reports_of: dict[str, list[SearchDocument]] = {}
        self._members: dict[_Node, tuple[SearchDocument, ...]] = {}
        self._agreed: dict[str, int | None] = {}
        self._problems: dict[tuple[_Node, str | None], Problem] = {}

    def remember(self, documents: Iterable[SearchDocument]) -> None:
        """Takes documents that the caller has read, which would otherwise be asked for one at a time."""
        by_number = {document.number: document for document in documents}
        self._documents |= by_number
        if by_number:
            self._joins |= self._records.joins(by_number)

    def of_issue(self, number: int) -> Problem:
        """Returns a problem with no members if the thread is not stored."""
        return self._problem(number, None)

    def of_report(self, error: Error | None, number: int | None = None) -> Problem:
        """`number` is the report's own, if it has one. A reporter who has moved on to another error follows that."""
        key = problem_key(error) if error else None
        own = None if number is None else self._document(number)
        is_as_stored = own is not None and (error is None or own.problem_key == key or bool(self._original(own)))
        start = own.number if own and is_as_stored else key or f"report {number}"
        return self._problem(start, signature(error) if error else None)

    def is_stored(self, number: int) -> bool:
        return self._document(number) is not None

    def id_of(self, number: int) -> str:
        """Returns the id of an issue's problem, which is cheaper to find than its members."""
        return str(self._path(number)[-1])

    def originals_of(self, number: int) -> list[SearchDocument]:
        """Returns the issue that this one was joined to or closed in favour of, then that one's, and so on."""
        chain = self._read([number])
        while chain and len(chain) <= _MAX_HOPS:
            original = self._original(chain[-1])
            if original is None or original in (document.number for document in chain):
                break
            chain += self._read([original])
        return chain[1:]

    def _problem(self, start: _Node, error_signature: str | None) -> Problem:
        path = self._path(start)
        root = path[-1]
        if root not in self._members:
            self._members[root] = self._gather(path)
        if (root, error_signature) not in self._problems:
            members = self._members[root]
            numbers = [member.number for member in members]
            taught = self._records.taught_answers(numbers, error_signature) if self._with_taught_answers else []
            answers = answers_of(members, taught, self._records)
            self._problems[root, error_signature] = Problem(str(root), members, answers)
        return self._problems[root, error_signature]

    def _path(self, start: _Node) -> list[_Node]:
        """Follows the pointers, and ends with the root. Where they go round, the root is the same from any start."""
        path = [start]
        while len(path) <= _MAX_HOPS:
            following = self._step(path[-1])
            if following is None:
                break
            if following in path:
                circle = path[path.index(following) :]
                return [*path, min(circle, key=lambda node: (isinstance(node, str), node))]
            path.append(following)
        return path

    def _step(self, node: _Node) -> _Node | None:
        if isinstance(node, str):
            if node not in self._agreed:
                self._agreed[node] = self._agreed_original(node)
            return self._agreed[node]
        document = self._document(node)
        if not document:
            return None
        return self._original(document) or document.problem_key or self._called_the_same(document)

    def _original(self, document: SearchDocument) -> int | None:
        """A maintainer's join comes before GitHub's mark and the comment that closed it."""
        named = (self._joins.get(document.number), document.duplicate_of)
        return next((number for number in named if number is not None and self._document(number)), None)

    def _called_the_same(self, document: SearchDocument) -> int | None:
        """Anyone can say so, and each step drifts a little, so one such link is never followed by another."""
        target = None if document.same_as is None else self._document(document.same_as)
        is_chain = target and target.same_as is not None and not self._original(target)
        return target.number if target and not is_chain else None

    def _agreed_original(self, key: str) -> int | None:
        """An error whose reports were sent to different places has several causes, and so leads to none of them."""
        self._read_reports([key])
        reports = self._reports_of[key]
        marked = self._elsewhere(key, map(self._original, reports))
        said = self._elsewhere(key, map(self._called_the_same, reports))
        targets = marked or (said if 2 * len(said) >= len(reports) else [])
        places = {self._original(target) or target.number for target in targets}
        homes = {document.problem_key or document.number for document in self._read(places)}
        return min(places) if len(homes) == 1 else None

    def _elsewhere(self, key: str, numbers: Iterable[int | None]) -> list[SearchDocument]:
        targets = [self._document(number) for number in numbers if number is not None]
        return [target for target in targets if target and target.problem_key != key]

    def _gather(self, path: list[_Node]) -> tuple[SearchDocument, ...]:
        """Walks the pointers backwards from the root, one level at a time."""
        root = path[-1]
        members: dict[int, SearchDocument] = {}
        seen: set[int] = set()
        numbers = {node for node in path if isinstance(node, int)}
        keys = {node for node in path if isinstance(node, str)}
        while (numbers or keys) and len(members) < MAX_MEMBERS:
            self._read_reports(keys)
            numbers.update(report.number for key in keys for report in self._reports_of[key])
            unseen = self._read(numbers - seen)
            seen |= numbers
            found = [document for document in unseen if self._path(document.number)[-1] == root]
            members.update((document.number, document) for document in found)
            numbers = self._pointing_to({document.number for document in found})
            keys = {document.problem_key for document in [*found, *self._read(numbers)] if document.problem_key}
        return tuple(sorted(members.values(), key=lambda member: (len(self._path(member.number)), member.number)))

    def _pointing_to(self, numbers: set[int]) -> set[int]:
        if not numbers:
            return set()
        linked = {link.origin for link in self._records.links_to(numbers) if link.says_same}
        joined = {duplicate for duplicate, original in self._joins.items() if original in numbers}
        return set(sorted(linked | joined)[-MAX_MEMBERS:])

    def _read_reports(self, keys: Collection[str]) -> None:
        for key in set(keys) - self._reports_of.keys():
            found = self._read(self._records.with_error([key], MAX_MEMBERS))
            self._reports_of[key] = [document for document in found if document.problem_key == key]

    def _document(self, number: int) -> SearchDocument | None:
        if number not in self._documents:
            self._read([number])
        return self._documents[number]

    def _read(self, numbers: Collection[int]) -> list[SearchDocument]:
        unread = [number for number in numbers if number not in self._documents]
        if unread:
            self._documents |= dict.fromkeys(unread)
            self.remember(self._records.documents(unread, with_terms=False))
        return list(filter(None, (self._documents[number] for number in sorted(numbers))))
