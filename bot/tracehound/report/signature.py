"""Names a failure so that two strangers who hit it get the same name."""

import hashlib
import re
from itertools import takewhile

from tracehound.packs import PACKS, any_of
from tracehound.report.error import STDLIB, Error

_MAX_WORDS = 24
_SIGNIFICANT_FRAMES = 2
_MASKS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^.*\b(assertion [`'])", r"\1"),  # A kernel's name and its thread's number come first.
        *PACKS.masks.items(),
        (r"(out of memory)\b.*", r"\1"),  # What follows is the machine's state.
        (r" \(at \S+\)| \((?:/|[a-z]:\\)[^()]*\)|\. did you mean.*", ""),
        (r"[a-z]{2,10}://\S+", " url "),
        (r"(?<![\w.])(?:[a-z]:|~|\.{1,2})?[/\\](?:[^\s/\\'\":]+[/\\])*([\w+-]+\.(?:so|dll|dylib)\b)", r"\1"),
        (r"'[^'\s]*[/\\][^']*'|(?<![\w.])(?:[a-z]:|~|\.{1,2})?[/\\][^\s'\":,)]+", " path "),
        (r"(?<=no such file or directory: ).*", " path "),
        (r"\b0x[0-9a-f]+\b|\b[0-9a-f]{8}-[0-9a-f-]{27}\b|\b[0-9a-f]{12,}\b", " "),
        # Status codes carry the meaning, so they are joined to their word before numbers are masked.
        (r"\b(errno|winerror|status|code|signal|error|http)[ :=]+-?(\d{1,5})\b", r"\1_\2"),
        (r"\b(\d{3}) (client|server) error", r"http_\1"),
        (r"(?<![\w.])\d[\d.x]*(?:e[-+]?\d+)?(?: ?(?:[kmgt]i?b|bytes|ms|s)\b)?", " "),
    )
]
_WORD = re.compile(r"[^\W\d]\w*")
_STACKLESS = any_of(*PACKS.stackless_messages)
_PLUMBING_FUNCTION = any_of(*PACKS.plumbing_functions)
_PLUMBING_FILE = any_of(*PACKS.plumbing_files)


def message_words(error: Error) -> list[str]:
    """Returns the message's words, without sizes, addresses, paths and ranks."""
    # A bare assertion's condition is all the message that it has.
    told = error.message or (error.frames[-1].code if error.frames else None) or ""
    first, *rest = told.split("\n", 2)
    has_detail = rest and (first.endswith(":") or "Assertion" in rest[0])
    words = masked_words(first) + (masked_words(rest[0]) if has_detail else [])
    return words[:_MAX_WORDS]


def message_key(error: Error) -> str:
    """Returns a key that is equal for the same message, with or without its type and frames."""
    return words_key(message_words(error) or [error.short_type or ""])


def canonical_type(name: str | None) -> str:
    return PACKS.same_types.get(name or "", name or "")


def shows_its_stack(error: Error) -> bool:
    """Returns False for an error that is raised wherever the program happens to be, such as running out of memory."""
    return not _STACKLESS.search(error.message)


def library_calls(error: Error) -> list[str]:
    """Returns the innermost library frames. Line numbers change with every release, so they are left out."""
    if not shows_its_stack(error):
        return []
    calls = []
    # What called the reporter's code is their choice of framework, and no part of the failure.
    for frame in takewhile(lambda frame: frame.library_path, reversed(error.frames)):
        function = (frame.function or "").rpartition(".")[2]
        # Markdown turns `__init__` into a bold "init".
        call = f"{frame.library_path}:{function}".replace("__", "").replace("**", "")
        is_plumbing = _PLUMBING_FUNCTION.fullmatch(function) or _PLUMBING_FILE.search(frame.path)
        if frame.package != STDLIB and not is_plumbing:
            calls.append(call)
    return list(dict.fromkeys(calls))[:_SIGNIFICANT_FRAMES]


def signature(error: Error) -> str:
    """Returns a hash of the error's type, its message's words and its innermost library calls."""
    return words_key([canonical_type(error.short_type), *message_words(error), *library_calls(error)])


def masked_words(line: str) -> list[str]:
    text = line[:600].lower()
    for pattern, replacement in _MASKS:
        text = pattern.sub(replacement, text)
    return _WORD.findall(text)


def words_key(parts: list[str]) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]
