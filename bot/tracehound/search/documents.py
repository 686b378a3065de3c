"""A search document holds what the search knows of one thread. It is worked out when the thread is stored."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from tracehound.report import Report, read_errors
from tracehound.report.prefilter import RarePattern
from tracehound.report.reader import skim_report
from tracehound.rulebook import built_in_rulebook
from tracehound.search.problem_key import problem_key
from tracehound.search.same_error import KnownError, known_error
from tracehound.search.terms import PACKED, Terms, terms_of_replies, terms_of_report, word_ids
from tracehound.threads.answers import Answer, find_answer, find_answer_to
from tracehound.threads.links import Mention, mentions, mentions_in_reply
from tracehound.threads.thread import Post, Thread, seconds

DOCUMENT_VERSION = 4  # Raise it when documents would come out differently, and workers renew the stored ones.
_MAX_REPLY_CHARS = 1500
_MAX_LINKS_OF_AN_OPENING = 8
_MAX_ERRORS = 20
_MAY_HOLD_AN_ERROR = RarePattern(
    r"Error\b|Exception\b|(?:error|ERROR)\]?:|Traceback|panicked|Segmentation|access fault"
)
_QUOTED = re.compile(r"(?m)^ {0,3}>.*$")


class Link(NamedTuple):
    """One thread points to another of the same source."""

    origin: int
    target: int
    at: float
    says_same: bool


class Solution(NamedTuple):
    reply: int | None  # It is None where the change that closed the thread is all the answer that there is.
    reason: str
    url: str
    at: float | None
    is_by_maintainer: bool = False  # A maintainer wrote it or marked it.


class SearchDocument(NamedTuple):
    """It is stored by field name. Give a new field a default, here or in any part, and older documents still load."""

    number: int
    url: str
    title: str
    state: str
    author: str | None
    created_at: float | None
    active_at: float | None
    replies: int
    people: int
    duplicate_of: int | None
    solution: Solution | None
    later_solutions: dict[str, Solution]  # These solve errors that were raised in replies, by signature.
    errors: tuple[KnownError, ...]
    links: tuple[Link, ...]
    terms: Terms
    problem_key: str | None = None  # This is the key of the reporter's first error.
    same_as: int | None = None  # Someone called it the same as this older thread, and nobody named another.

    @property
    def leads_somewhere(self) -> bool:
        """Returns True if a link to the thread would give a reporter an answer, or a place to wait for one."""
        return self.state == "open" or bool(self.solution or self.later_solutions or self.duplicate_of)

    @property
    def error_keys(self) -> set[str]:
        """Returns the keys by which it is looked up: those of its messages, and of its problem."""
        return {error.key for error in self.errors} | ({self.problem_key} if self.problem_key else set())

    def packed(self) -> tuple[str, bytes]:
        """Returns the two columns that store it: its fields as JSON, and its terms."""
        fields = _as_json(self)
        terms = fields.pop("terms")
        return json.dumps(fields, separators=(",", ":")), terms.astype(PACKED).tobytes()


@lru_cache(maxsize=1000)  # One reply reads the members of its problem three times.
def unpack_document(stored_fields: str, terms: bytes) -> SearchDocument:
    fields = json.loads(stored_fields)
    fields["solution"] = fields["solution"] and _unpack_solution(fields["solution"])
    fields["later_solutions"] = {key: _unpack_solution(value) for key, value in fields["later_solutions"].items()}
    fields["errors"] = tuple(KnownError(**error) for error in fields["errors"])
    fields["links"] = tuple(Link(**link) for link in fields["links"])
    return SearchDocument(**fields, terms=np.frombuffer(terms, PACKED))


def _unpack_solution(fields: dict[str, Any]) -> Solution:
    fields.pop("fix", None)  # Documents of version 2 hold it.
    return Solution(**fields)


def _as_json(value: Any) -> Any:
    """Turns named tuples into dictionaries, since `json` would write them by position."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _as_json(item) for key, item in value.items()}
    return [_as_json(item) for item in value] if isinstance(value, tuple) else value


class ParsedOpening(NamedTuple):
    """What the title and the first post hold."""

    error: KnownError | None
    mentions: list[Mention]
    terms: Terms
    problem_key: str | None = None


class ParsedReply(NamedTuple):
    error: KnownError | None
    mentions: list[Mention]
    words: list[int]
    problem_key: str | None = None


def read_thread(thread: Thread) -> Report:
    """Reads the opening post without the thread's labels, which a new report would not have yet."""
    return built_in_rulebook().read(thread.title, thread.body)


def document_of(thread: Thread) -> SearchDocument:
    replies = [read_reply(post, thread.source_address) for post in thread.replies]
    report = skim_report(thread.title, thread.body, built_in_rulebook().find_known)
    return assemble_document(thread, read_opening(report, terms_of_report(report), thread.source_address), replies)


def read_opening(report: Report, terms: Terms, source_address: str) -> ParsedOpening:
    cited = mentions(report.prose, source_address)
    error = known_error(report.root) if report.root else None
    key = problem_key(report.root) if report.root else None
    return ParsedOpening(error, cited if len(cited) <= _MAX_LINKS_OF_AN_OPENING else [], terms, key)


def read_reply(post: Post, source_address: str) -> ParsedReply:
    if post.is_by_bot:  # Otherwise our own links would vote for themselves.
        return ParsedReply(None, [], [])
    said = _QUOTED.sub("", post.body)
    errors = read_errors("", said, built_in_rulebook().find_known) if _MAY_HOLD_AN_ERROR.search(said) else ()
    error = known_error(errors[0]) if errors else None
    key = problem_key(errors[0]) if errors else None
    return ParsedReply(error, mentions_in_reply(said, source_address), word_ids(said[:_MAX_REPLY_CHARS]), key)


def assemble_document(thread: Thread, opening: ParsedOpening, replies: Sequence[ParsedReply]) -> SearchDocument:
    people = [post for post in thread.replies if not post.is_by_bot]
    answer = find_answer(thread)
    raised = _raised_in_replies(thread, opening, replies, answer)
    words = Counter(word for reply in replies for word in reply.words)
    times = [thread.created_at, *(post.created_at for post in people)]
    return SearchDocument(
        number=thread.number,
        url=thread.url,
        title=thread.title,
        state=thread.state,
        author=thread.author,
        created_at=seconds(thread.created_at),
        active_at=seconds(max(filter(None, times), default=None)),
        replies=len(people),
        people=len({post.author for post in people} - {thread.author}),
        duplicate_of=_original(thread, replies),
        solution=_solution(thread, answer) if answer else _closing_fix(thread),
        later_solutions={error.signature: _solution(thread, answer) for error, answer in raised.items() if answer},
        errors=tuple(filter(None, (opening.error, *raised))),
        links=links_of(thread, opening, replies),
        terms=np.concatenate([opening.terms, terms_of_replies(words)]),
        problem_key=problem_key_of(thread, opening, replies),
        same_as=_same_as(thread, opening, replies),
    )


def problem_key_of(thread: Thread, opening: ParsedOpening, replies: Sequence[ParsedReply]) -> str | None:
    """A reporter who was asked for the error gives it in a comment."""
    if opening.error or not thread.author:
        return opening.problem_key
    own = (reply for post, reply in zip(thread.replies, replies, strict=True) if post.author == thread.author)
    return next((reply.problem_key for reply in own if reply.error), None)


def links_of(thread: Thread, opening: ParsedOpening, replies: Sequence[ParsedReply]) -> tuple[Link, ...]:
    """Returns a link for each thread that this one points to, dated by the first mention."""
    posts = [(post.created_at, reply.mentions) for post, reply in zip(thread.replies, replies, strict=True)]
    if thread.duplicate_of is not None:
        posts.append((thread.closed_at, [Mention(thread.duplicate_of, says_same=True, says_duplicate=True)]))
    links: dict[int, Link] = {}
    for time, found in [(thread.created_at, opening.mentions), *posts]:
        for mention in found:
            link = links.get(mention.number) or Link(thread.number, mention.number, seconds(time) or 0, False)
            links[mention.number] = link._replace(says_same=link.says_same or mention.says_same)
    return tuple(link for link in links.values() if link.target != thread.number)


def _solution(thread: Thread, answer: Answer) -> Solution:
    post = thread.replies[answer.index]
    url = post.url or thread.url
    return Solution(answer.index, answer.reason, url, seconds(post.created_at), post.is_maintainers_word)


def _closing_fix(thread: Thread) -> Solution | None:
    if thread.state != "closed" or not thread.fix or thread.state_reason in ("duplicate", "not_planned"):
        return None
    return Solution(None, "closed by a fix", thread.url, seconds(thread.fix.merged_at or thread.closed_at))


def _same_as(thread: Thread, opening: ParsedOpening, replies: Sequence[ParsedReply]) -> int | None:
    found = [*opening.mentions, *(mention for reply in replies for mention in reply.mentions)]
    named = {mention.number for mention in found if mention.says_same_problem and mention.number < thread.number}
    return named.pop() if len(named) == 1 else None


def _original(thread: Thread, replies: Sequence[ParsedReply]) -> int | None:
    """Returns the number of the thread in whose favour this one was closed."""
    if thread.state != "closed":
        return None
    if thread.duplicate_of not in (None, thread.number):
        return thread.duplicate_of
    is_marked = thread.state_reason == "duplicate"
    closing_replies = replies if is_marked else replies[-3:]
    for reply in reversed(closing_replies):
        for mention in reply.mentions:
            if mention.number != thread.number and (mention.says_duplicate or (is_marked and mention.says_same)):
                return mention.number
    named = {mention.number for reply in replies for mention in reply.mentions} - {thread.number}
    return named.pop() if is_marked and len(named) == 1 else None


def _raised_in_replies(
    thread: Thread, opening: ParsedOpening, replies: Sequence[ParsedReply], answer: Answer | None
) -> dict[KnownError, Answer | None]:
    """Pairs each later error with its own answer, since the thread's answer did not solve a stranger's problem."""
    raised: dict[KnownError, Answer | None] = {}
    for index, (post, reply) in enumerate(zip(thread.replies, replies, strict=True)):
        if not reply.error or reply.error == opening.error or len(raised) == _MAX_ERRORS:
            continue
        is_on_the_way = answer and (index == answer.index or (index < answer.index and post.author == thread.author))
        own_answer = answer if is_on_the_way else find_answer_to(thread, index)
        error = reply.error._replace(is_in_reply=True)
        if not raised.get(error) and (own_answer or thread.state == "open"):
            raised[error] = own_answer
    return raised
