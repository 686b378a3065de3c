"""Gives two reports of one failure the same key, and gives none to an error that many failures end in.

A signature is public and stored, so it cannot change. It keeps a model's name, and differs with and without a
traceback. This key does neither.
"""

import re

from tracehound.report import Error
from tracehound.report.signature import canonical_type, library_calls, masked_words, shows_its_stack, words_key
from tracehound.search.same_error import hides_its_cause, is_generic

_MAX_CHARS = 1200
_MAX_LINES = 8
_MAX_WORDS = 24
_MAX_WORDS_OF_A_TOOL = 60
_ENOUGH_WORDS = 6  # A shorter sentence is read together with the next.
_MIN_WORDS_WITHOUT_NAMES = 5
_MIN_SPECIFIC_WORDS = 4  # "No module named 'x'" is the shortest message that names its problem.
_QUOTE = "'\"`"
_OWN_THING = r"model|tokenizer|checkpoint|adapter|dataset|repo(?:sitory)?|file|folder|directory|path"
# These match what the reporter chose: which model to load, and from where.
_NAMES = [
    re.compile(pattern)
    for pattern in (
        rf"(?i)\b(?P<kept>(?:{_OWN_THING})(?: name| id)?:? )[{_QUOTE}][^{_QUOTE}\s]{{1,300}}[{_QUOTE}]",
        r"(?P<kept>)(?<![\w./:\\~-])\w[\w.-]{1,80}/[\w./-]{1,200}(?<!\.)",
        r"(?P<kept>)(?<![\w./:\\-])(?=[\w.-]{0,80}\d)[A-Za-z]\w{0,40}(?:[.-]\w{1,40}){0,8}-\d[\d.]{0,6}[BbMm]\b[\w.-]{0,80}(?<!\.)",
        r"(?P<kept>)(?<![\w./:\\-])(?=[\w.-]{0,80}\d)[A-Z]\w{0,40}(?:\.\d{1,4})?(?:-\w{1,40}(?:\.\d\w{0,8})?){1,8}",
    )
]
# Python's own messages end at a name, so whatever follows is the reporter's remark.
_ENDS_AT_A_NAME = re.compile(
    r"(?:has no attribute|No module named|cannot import name|unexpected keyword argument) '[^'\s]+'(?: from '[^'\s]+')?"
    r"|name '\w+' is not defined"
)
# An attribute with a name of its own says what failed, whichever model's class lacked it.
_MISSING_ATTRIBUTE = re.compile(r"'(?:(?P<none>NoneType)|[A-Z]\w+)' object (has no attribute '_*[a-z]+_\w+')")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_CONTINUES = re.compile(r"(?i:caused by\b)|[a-z╰├│]")
_ASIDE = re.compile(
    r"\(\S+, line \d+\)|(?i:please (?:file|open|report) [^.!\n]{0,80}[.!])"
    r"|\b\d{4}:\w\w:\w\w\.\d"  # A driver starts its line with the device's address on the bus.
)


def problem_key(error: Error) -> str | None:
    """Returns the key of a specific message, whatever its traceback. A vague one needs the call that raised it."""
    if hides_its_cause(error):
        return None
    words = _telling_words(error)
    attribute = _MISSING_ATTRIBUTE.search(error.message[:_MAX_CHARS])
    if attribute:
        return words_key(["problem", attribute["none"] or "", attribute[2]])
    if len(words) >= _MIN_SPECIFIC_WORDS and error.message and not is_generic(" ".join(_statement(error))):
        return words_key(["problem", *words])
    place = _place(error)
    return words_key(["problem", canonical_type(error.short_type), *words, *place]) if place else None


def _statement(error: Error) -> list[str]:
    """Returns the message's first line with the lines that carry it on. A bare assertion has only its condition."""
    told = error.message or (error.frames[-1].code if error.frames else None) or ""
    first, *rest = told[:_MAX_CHARS].split("\n")[:_MAX_LINES]
    lines = [first]
    for line in map(str.strip, rest):
        is_broken_off = not lines[-1].endswith((".", "!", "?")) and _CONTINUES.match(line)
        if not (is_broken_off or lines[-1].endswith(":") or "Assertion" in line):
            break
        lines.append(line)
    return lines


def _telling_words(error: Error) -> list[str]:
    """Leaves out the names that the reporter chose, unless little is left, as in "X is not supported yet"."""
    text = "\n".join(_statement(error))
    ending = _ENDS_AT_A_NAME.search(text)
    text = _ASIDE.sub(" ", text[: ending.end()] if ending else text)
    nameless = text
    for pattern in _NAMES:
        nameless = pattern.sub(r"\g<kept> ", nameless)
    words = _first_words(nameless)
    if len(words) < _MIN_WORDS_WITHOUT_NAMES:
        words = _first_words(text)
    # An exception states its failure first. A tool states what it was doing, and comes to the cause last.
    return words[: _MAX_WORDS if error.type else _MAX_WORDS_OF_A_TOOL]


def _first_words(text: str) -> list[str]:
    words: list[str] = []
    for sentence in _SENTENCE_END.split(text):
        words += [word for line in sentence.split("\n") for word in masked_words(line) if word not in ("path", "url")]
        if len(words) >= _ENOUGH_WORDS:
            break
    return words


def _place(error: Error) -> list[str]:
    """Returns the innermost library calls. A project that is run from its checkout has only its own last frame."""
    if not error.frames or not shows_its_stack(error):
        return []
    innermost = error.frames[-1]
    function = innermost.function or "<module>"
    own_frame = [innermost.path.rpartition("/")[2], function, innermost.code or ""]
    return library_calls(error) or ([] if function == "<module>" or innermost.library_path else own_frame)
