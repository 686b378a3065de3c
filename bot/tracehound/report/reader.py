"""Turns pasted text into a Report: it cleans the text, splits it by process, parses it and chooses the root error."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import re2

from tracehound.report.cleaning import MAX_REPORT_CHARS, clean_text, head_and_tail
from tracehound.report.environment import Environment, read_environment
from tracehound.report.error import Candidate, Error, Strength
from tracehound.report.kind import Kind, judge_kind, split_title
from tracehound.report.layout import Block, split_blocks, without_dumps
from tracehound.report.likeliest import likeliest_error
from tracehound.report.log_lines import LogLine, log_lines
from tracehound.report.mentions import KnownMessageFinder, read_typed_mentions, read_untyped_mentions
from tracehound.report.repro import Repro, judge_repro
from tracehound.report.root import is_bystander, is_wrapper, root_first
from tracehound.report.snippets import Statement, read_statements
from tracehound.report.syntax import read_raise
from tracehound.report.tracebacks import read_tracebacks

_MAX_TITLE_CHARS = 1000
_MAX_CAPTION_WORDS = 25
_IMAGE = re.compile(r"!\[[^\]]{0,200}\]\(|<img ")
_WHOLE_IMAGE = re.compile(r"!\[[^\]]{0,200}\]\([^()]{0,2000}\)|<img [^<>]{0,2000}>")
_CRASH = re.compile(r"(?i)\b(?:crash\w*|exception|traceback|(?:an|this|the|following) error)\b|报错")
_NO_TRACEBACK_TO_HAVE = re.compile(
    r"(?i)\b(?:hang(?:s|ing)?|stuck|freezes?|deadlock\w*|slow\w*|wrong|incorrect|garbage|gibberish"
    r"|no (?:error|traceback)|without (?:any |an )?error|silently)\b"
)
_SECOND_ERROR = re2.compile(
    r"(?i)\b(?:another|different|new|second) (?:error|exception|one)\b|\b(?:workaround|work around)\b"
    r"|\b(?:now|then) (?:I|it) (?:get|got|gives|fails|see)|\bnow get\b|\b(?:get|got|gives|fails) .{0,30}instead\b"
)


@dataclass(frozen=True)
class Report:
    """What was read from an issue's title and body."""

    title: str
    kind: Kind
    errors: tuple[Error, ...]  # The root comes first.
    environment: Environment
    repro: Repro
    statements: tuple[Statement, ...]
    prose: str  # These are the reporter's own sentences.
    text: str  # This is everything but dumps, templates and log prefixes.
    has_traceback: bool
    traceback_is_cut: bool
    has_screenshot: bool
    was_shortened: bool
    # A report that was read without rules keeps its title, body and labels, so that a rulebook can read it again.
    # A changed copy made by `dataclasses.replace` does not, and so keeps its changes.
    _source: tuple[str, str, tuple[str, ...]] | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def root(self) -> Error | None:
        return self.errors[0] if self.errors else None

    @property
    def missing(self) -> list[str]:
        """A bug report may lack a `repro`, a `traceback` and `versions`. Other kinds lack nothing."""
        lacks = {
            "repro": not self.repro.is_given,
            "traceback": self._lacks_traceback(),
            "versions": not self.environment.names_a_release,
        }
        return [item for item, is_lacking in lacks.items() if is_lacking and self.kind is Kind.BUG]

    @property
    def is_error_in_picture(self) -> bool:
        """The text shows no error, and a picture probably does. Under any title, a picture alone is taken for one."""
        if self.root or not self.has_screenshot or self.kind is Kind.FEATURE:
            return False
        return self._lacks_traceback() and (self.kind is Kind.BUG or not _WHOLE_IMAGE.sub("", self.text).strip())

    def reread(self, find_known: KnownMessageFinder) -> "Report":
        """Returns the report as `read_report` gives it with `find_known`, if it was read without one."""
        return read_report(*self._source, find_known) if self._source else self

    def _lacks_traceback(self) -> bool:
        if self.has_traceback:
            return self.traceback_is_cut
        if self.root:
            return self.root.type is not None
        said = f"{self.title}\n{self.prose}"
        is_picture_alone = self.has_screenshot and len(self.prose.split()) <= _MAX_CAPTION_WORDS
        speaks_of_error = bool(_CRASH.search(said)) or "error" in self.title.lower()
        return (speaks_of_error or is_picture_alone) and not _NO_TRACEBACK_TO_HAVE.search(said)


def read_report(
    title: str, body: str, labels: Iterable[str] = (), find_known: KnownMessageFinder | None = None
) -> Report:
    """Reads any text without raising. `find_known` helps to spot messages whose type was left out."""
    labels = tuple(labels)
    report = _read(title, body, labels, find_known, is_skimmed=False)
    object.__setattr__(report, "_source", None if find_known else (title, body, labels))
    return report


def skim_report(title: str, body: str, find_known: KnownMessageFinder) -> Report:
    """Leaves the environment and the repro unread. They take a fifth of the time, and the search needs neither."""
    return _read(title, body, (), find_known, is_skimmed=True)


def _read(
    title: str, body: str, labels: tuple[str, ...], find_known: KnownMessageFinder | None, *, is_skimmed: bool
) -> Report:
    title = _one_line(title)
    blocks, dumped = without_dumps(split_blocks(clean_text(head_and_tail(body))))
    lines = log_lines(blocks)
    failures = _read_failures(title, lines, find_known)
    headings = {block.heading for block in blocks}
    kind = judge_kind(title, labels, headings, printed=not failures.only_mentioned, mentioned=bool(failures.errors))
    errors = () if kind is Kind.FEATURE and failures.only_mentioned else failures.errors
    own_lines = [line for position, line in enumerate(lines) if position not in failures.traceback_lines]
    statements = read_statements(lines, failures.traceback_lines)
    texts = [line.text for line in lines if line.text]
    prose = _prose(own_lines, statements)
    return Report(
        title=title,
        kind=kind,
        errors=errors,
        environment=Environment() if is_skimmed else read_environment(dumped, [*texts, title], errors),
        repro=Repro(is_given=False) if is_skimmed else judge_repro(own_lines, statements, errors),
        statements=statements,
        prose=prose,
        text="\n".join(texts),
        has_traceback=failures.has_traceback,
        traceback_is_cut=failures.traceback_is_cut,
        has_screenshot=bool(_IMAGE.search(prose)),
        was_shortened=len(body) > MAX_REPORT_CHARS,
    )


def read_errors(title: str, body: str, find_known: KnownMessageFinder | None = None) -> tuple[Error, ...]:
    """Returns only the errors, which is quicker than reading the whole report."""
    blocks, _ = without_dumps(split_blocks(clean_text(head_and_tail(body))))
    return _read_failures(_one_line(title), log_lines(blocks), find_known).errors


def _one_line(title: str) -> str:
    return " ".join(clean_text(title[:_MAX_TITLE_CHARS]).split())


def _prose(lines: list[LogLine], statements: tuple[Statement, ...]) -> str:
    code = {line.strip() for statement in statements for line in statement.text.split("\n")}
    unfenced = [line for line in lines if not (line.block.fenced or line.prefix)]
    texts = [line.text.strip() for line in unfenced if line.text.strip().lower() != line.block.heading]
    return "\n".join(text for text in texts if text and text not in code)


@dataclass(frozen=True)
class _Failures:
    errors: tuple[Error, ...]
    has_traceback: bool
    traceback_is_cut: bool
    only_mentioned: bool
    traceback_lines: frozenset[int]  # These positions keep a frame's source from being taken for pasted code.


def _read_failures(title: str, lines: list[LogLine], find_known: KnownMessageFinder | None) -> _Failures:
    printed = read_tracebacks(lines)
    cut = [candidate for candidate in printed if candidate.cut_short]
    found = [candidate for candidate in printed if not candidate.cut_short]
    title_line = LogLine(split_title(title)[1], Block(fenced=False))
    convincing = [c.position for c in found if _is_convincing(c) and c.strength >= Strength.LINE]
    if not convincing:
        found = _with_mentions(found, [*lines, title_line], find_known)
        if not cut:  # A cut traceback's error is missing, and a guess would hide that.
            found = _with_likeliest(found, title, lines)
    turn = _turn_to_a_workaround(lines)
    if turn is not None:
        if convincing and turn < convincing[0]:
            first = _with_mentions([], [*lines[:turn], _before_the_turn(lines[turn]), title_line], find_known)
            found = [c for c in first if c.message and (c.type or c.strength > Strength.MENTION)] + found
        for candidate in (c for c in printed if c.position > turn):
            candidate.is_from_workaround = True
    is_cut = bool(cut) and not any(candidate.strength == Strength.TRACEBACK for candidate in found)
    spans = frozenset(position for c in printed if c.frames for position in range(c.position, c.end + 1))
    if is_cut:
        found = _complete(cut[-1], found)
    return _Failures(tuple(root_first(found, title)), any(c.frames for c in printed), is_cut, not printed, spans)


def _is_convincing(candidate: Candidate) -> bool:
    return not (candidate.survived or is_wrapper(candidate) or is_bystander(candidate))


def _with_mentions(
    found: list[Candidate], lines: list[LogLine], find_known: KnownMessageFinder | None
) -> list[Candidate]:
    known = {candidate.lines[0] for candidate in found}
    typed = [mention for mention in read_typed_mentions(lines) if mention.lines[0] not in known]
    # "Error: [rank0]: ValueError: …" is one failure, and the typed reading of it is the better.
    retold = {mention.position for mention in typed}
    found = [c for c in found if c.type or c.position not in retold] + typed
    if any(map(_is_convincing, found)):
        return found
    untyped = (mention for mention in read_untyped_mentions(lines, find_known) if mention.lines[0] not in known)
    # A guess at a message is no match for something that a program printed.
    return found + [mention for mention in untyped if not found or mention.strength > Strength.MENTION]


def _with_likeliest(found: list[Candidate], title: str, lines: list[LogLine]) -> list[Candidate]:
    """A tool's own error line beats a guess from how a line is introduced, and any other guess comes last."""
    told = [candidate for candidate in found if candidate.message and _is_convincing(candidate)]
    if any(candidate.type or candidate.strength > Strength.MENTION for candidate in told):
        return found
    likeliest = likeliest_error(title, lines)
    if not likeliest or (likeliest.strength is Strength.MENTION and found):
        return found
    return [likeliest, *found]


def _turn_to_a_workaround(lines: list[LogLine]) -> int | None:
    """Returns the position of the line at which the reporter goes on to what they tried next."""
    for position, line in enumerate(lines):
        is_output = line.block.fenced or line.prefix or line.text.startswith((" ", "During handling"))
        if line.text and not is_output and _SECOND_ERROR.search(line.text):
            return position
    return None


def _before_the_turn(line: LogLine) -> LogLine:
    turn = _SECOND_ERROR.search(line.text)
    return line._replace(text=line.text[: turn.start() if turn else 0].rpartition(". ")[0])


def _complete(cut: Candidate, found: list[Candidate]) -> list[Candidate]:
    """A traceback with no last line belongs to the error that the text names, or else to its last `raise`."""
    cut.type, message = read_raise(cut.last_source) or (cut.type, "")
    cut.lines = [message]
    for candidate in found:
        is_same_type = not cut.type or candidate.short_type in ("", cut.short_type)
        if candidate.message and not candidate.frames and is_same_type and _is_convincing(candidate):
            candidate.type = candidate.type or cut.type
            candidate.frames = cut.frames
            return found
    return [cut, *found] if cut.type else found
