"""Orders a report's errors, the root first.

A wrapper is an error that only points at another. A bystander is what other processes, or clean-up code, raise once
the real failure has happened. The packs say which errors are which.
"""

import re

from tracehound.packs import PACKS, any_of, either
from tracehound.report.error import Candidate, Error, Strength
from tracehound.report.prefilter import RarePattern
from tracehound.report.signature import message_key, message_words
from tracehound.report.syntax import ERROR_TYPE, read_raise

MAX_ERRORS = 10
_MAX_CANDIDATES = 400  # A log that holds more is repeating itself.
_KERNEL_ASSERTION = re.compile(r"Assertion [`'].+[`'] failed")
_ASSERTION_REPORT = any_of(*PACKS.assertion_reports)
_WRAPPER_TYPE = any_of(*PACKS.wrapper_types)
_WRAPPER_MESSAGE = RarePattern(f"(?i){either(PACKS.wrapper_messages)}")
_BYSTANDER_TYPE = any_of(*PACKS.bystander_types)
_BYSTANDER_MESSAGE = any_of(*PACKS.bystander_messages)
_BYSTANDER_FILE = any_of(*PACKS.bystander_files)
_CAUGHT_TYPE = any_of(*PACKS.caught_types)
_LOOKUP_TYPES = re.compile(r"KeyError|IndexError|AttributeError|ImportError|ModuleNotFoundError|FileNotFoundError")
_RESTATED = re.compile(rf"(?<![\w.])({ERROR_TYPE}): (.+)", re.DOTALL)
_WORD = re.compile(r"[a-z_]{3,}")
_MIN_QUOTED_WORDS = 3
_NAMED_BY_TITLE = 0.6  # A title that quotes a message repeats at least this share of its first words.


def root_first(candidates: list[Candidate], title: str) -> list[Error]:
    """Of equally good ones the first wins: later ones are fallout, or came from a workaround."""
    if len(candidates) > _MAX_CANDIDATES:
        candidates = candidates[: _MAX_CANDIDATES // 2] + candidates[-_MAX_CANDIDATES // 2 :]
    for candidate in candidates:
        _unwrap(candidate)
    candidates = _join_kernel_assertion(candidates)
    expected = {c.raised_from for c in candidates if c.raised_from and _was_expected(c.raised_from, c)}
    titled = _chains_named_by(title, candidates)

    def rank(candidate: Candidate) -> tuple[bool, ...]:
        return (
            not candidate.survived or candidate in titled,
            not is_wrapper(candidate),
            candidate not in expected,
            not is_bystander(candidate),
            not candidate.is_from_workaround or candidate in titled,
            candidate.strength >= Strength.LINE,
            candidate in titled,
            candidate.type is not None and bool(candidate.message or candidate.frames),
        )

    errors: dict[str, Error] = {}
    for candidate in sorted(candidates, key=rank, reverse=True):
        error = candidate.as_error()
        key = message_key(error)
        # One error on eight ranks, or quoted above its own traceback, is one error: keep its fullest form.
        key = next((known for known, seen in errors.items() if _quotes(seen, error)), key)
        if key not in errors or (error.frames and not errors[key].frames):
            errors[key] = error
        if len(errors) > MAX_ERRORS:
            break
    return list(errors.values())[:MAX_ERRORS]


def _quotes(short: Error, full: Error) -> bool:
    """People quote an error's first words, or run on from it into their own."""
    if short.frames or not full.frames or short.short_type not in (None, full.short_type):
        return False
    pairs = list(zip(message_words(short), message_words(full), strict=False))
    return len(pairs) >= _MIN_QUOTED_WORDS and all(ours == theirs for ours, theirs in pairs)


def title_words(title: str) -> set[str]:
    return set(_WORD.findall(title.lower()))


def is_named_by(title: set[str], message: str) -> bool:
    words = _WORD.findall(message[:200].lower())[:8]
    return len(words) > 1 and sum(word in title for word in words) >= _NAMED_BY_TITLE * len(words)


def _chains_named_by(title: str, candidates: list[Candidate]) -> set[Candidate]:
    words = title_words(title)
    named: set[Candidate] = set()
    for candidate in reversed(candidates):
        quoted = is_named_by(words, candidate.message)
        if candidate in named or (quoted and candidate.strength > Strength.MENTION):
            named |= {candidate, candidate.raised_from or candidate}
    return named


def _join_kernel_assertion(candidates: list[Candidate]) -> list[Candidate]:
    """A kernel prints its assertion and Python reports it later, without the reason: they are one failure."""
    assertions = [c for c in candidates if c.type is None and _KERNEL_ASSERTION.search(c.lines[0])]
    reports = [c for c in candidates if c not in assertions and _ASSERTION_REPORT.search(c.lines[0])]
    if not (assertions and reports):
        return candidates
    for report in reports:
        report.lines.insert(1, assertions[0].lines[0])
    return [candidate for candidate in candidates if candidate not in assertions]


def is_wrapper(candidate: Candidate) -> bool:
    first_line = candidate.lines[0] or candidate.message
    return bool(_WRAPPER_TYPE.fullmatch(candidate.short_type)) or is_wrapper_message(first_line)


def is_wrapper_message(message: str) -> bool:
    return bool(_WRAPPER_MESSAGE.search(message[:300]))


def is_bystander(candidate: Candidate) -> bool:
    if any(_BYSTANDER_FILE.search(frame.path) for frame in candidate.frames[:3]):
        return True  # The script that the issue form asked for failed as well.
    return bool(_BYSTANDER_TYPE.fullmatch(candidate.short_type) or _BYSTANDER_MESSAGE.search(candidate.message[:500]))


def _was_expected(earlier: Candidate, later: Candidate) -> bool:
    """Returns True if the program caught the earlier error on purpose, so that the later one is the failure."""
    if is_wrapper(later) or not earlier.frames:
        return False
    if not earlier.message and later.message and earlier.short_type in (later.short_type, "Empty", "StopIteration"):
        return True
    is_lookup = _LOOKUP_TYPES.fullmatch(earlier.short_type) or later.short_type == "KeyError"
    if len(earlier.frames) == 1 < len(later.frames) and is_lookup:
        return True  # A `try` stood around one look-up, and then the program went on.
    catcher = earlier.frames[0]
    in_library = bool(catcher.package) and any(frame.package for frame in later.frames)
    return in_library and bool(_CAUGHT_TYPE.fullmatch(earlier.short_type))


def _unwrap(candidate: Candidate) -> None:
    """Where a wrapper's message spells out the inner error, the candidate becomes that error."""
    if not is_wrapper(candidate):
        return
    inner = _RESTATED.search(candidate.message)
    relays = (re.match(pattern, candidate.lines[0]) for pattern in PACKS.relayed_messages)
    if inner and inner[1] != "Error":
        candidate.type = inner[1]
        candidate.lines = inner[2].split("\n")
    elif relayed := next(filter(None, relays), None):
        candidate.lines[0] = relayed[1]
    elif candidate.message.endswith("raised:") and (raised := read_raise(candidate.last_source)):
        candidate.type = raised[0]
        candidate.lines = [raised[1]]
