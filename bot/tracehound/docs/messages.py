"""Decides whether a section shows a reporter's error.

Docs shorten a message, wrap it, and put `<name>` or `...` for what varies. So a message in the docs is a few runs of
words with gaps between them, which the reporter's message must hold in that order.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from tracehound.docs.sections import Section
from tracehound.packs import PACKS, any_of
from tracehound.report import Error, read_errors
from tracehound.report.signature import canonical_type, message_words
from tracehound.report.syntax import ERROR_TYPE

_MIN_WORDS = 4  # "No module named 'x'" is the shortest message that names its problem. A type counts as a word.
_MIN_WORDS_OF_A_PART = 6  # So many are needed of a part that is less than half of the message.
_MIN_WORDS_AROUND_VALUES = 8  # With so many the same, a quoted value in the docs is taken for an example.
_MAX_LINES = 6
_TYPED = re.compile(rf"(?:Error: )?({ERROR_TYPE}): *(.*)")
_LEVEL = re.compile(r"(?i)^\W*(?:error|fatal|e)\b\W+")
_PLACEHOLDER = re.compile(r"<[^<>]{1,40}>|\{[\w.!:]{0,40}\}|\.\.\.|…|\b(?:[xX]{2,}|[XYN]|xyz|XYZ)\b")
_VALUE = re.compile(r"(?<!\w)(['\"`])[^'\"`]{1,200}\1")
_CODE_OR_COMMAND = re.compile(
    r"(?:raise|assert|except|return|print|if|with|import|from|def|class)\b.*[(:]|[\w.]+ = |[$#] "
    r"|(?:[\w./-]+ ){0,4}--?[a-z]|.*\\$"
)
_ABOUT_A_NAME = ("ImportError", "ModuleNotFoundError", "AttributeError", "NameError", "KeyError", "TypeError")
_GENERIC = any_of(*PACKS.generic_messages, ignore_case=True)
_TELLING_WORD = re.compile(r"\b(?!errors?\b|failed\b|cannot\b|during\b|while\b)[a-z]{5,}")


def _words(text: str) -> str:
    """Returns the words with a space on either side of each, so that `in` finds only whole ones."""
    return " ".join(["", *message_words(Error(None, text)), ""])


def _count(words: str) -> int:
    return len(words.split())


@dataclass(frozen=True)
class _Shown:
    """A line of the docs, read as a message."""

    type: str
    text: str
    is_in_question: bool

    @cached_property
    def runs(self) -> list[str]:
        return [words for words in map(_words, _PLACEHOLDER.split(self.text)) if words.strip()]

    @cached_property
    def runs_of_first_sentence(self) -> list[str]:
        """What follows it is often advice, which differs from one release to the next."""
        return _Shown(self.type, self.text.partition(". ")[0], self.is_in_question).runs

    @cached_property
    def runs_around_values(self) -> list[str]:
        return _Shown(self.type, _VALUE.sub("...", self.text), self.is_in_question).runs


class SectionMessages:
    """The messages that one section may show."""

    def __init__(self, section: Section) -> None:
        self.section = section
        blocks = [block for block in section.blocks if ":" in block]  # No other holds an error with its type.
        printed = [error for block in blocks for error in read_errors("", f"```\n{block}\n```")]
        self.functions = {error.frames[-1].function for error in printed if error.frames}
        self.topic = set(_TELLING_WORD.findall(" ".join(section.questions).lower()))
        shown = [_Shown(canonical_type(error.short_type), error.message.partition("\n")[0], False) for error in printed]
        shown += [_read(line, is_in_question=True) for line in section.questions]
        shown += [_read(line, is_in_question=False) for line in section.lines if not _CODE_OR_COMMAND.match(line)]
        self.shown = [message for message in dict.fromkeys(shown) if message.runs]


def _read(line: str, *, is_in_question: bool) -> _Shown:
    typed = _TYPED.match(line)
    if typed:
        return _Shown(canonical_type(typed[1].rpartition(".")[2]), typed[2], is_in_question)
    return _Shown("", _LEVEL.sub("", line), is_in_question)


class SoughtMessage:
    def __init__(self, error: Error) -> None:
        lines = [_LEVEL.sub("", line) for line in error.message.split("\n")[:_MAX_LINES]]
        self._type = canonical_type(error.short_type)
        self._first_line = _words(lines[0])
        self._all_lines = " ".join(["", *"".join(map(_words, lines)).split(), ""])
        self._function = error.frames[-1].function if error.frames else None
        self.words = self._all_lines.split()

    def evidence_in(self, messages: SectionMessages) -> int:
        """Returns how many of the message's words the section shows, or 0 if it does not show this error.

        A heading counts double, since its section is about nothing else.
        """
        best = 0
        for shown in messages.shown:
            common = self._common_words(shown)
            if common and (not _GENERIC.search(shown.text) or self._is_topic_of(messages, shown)):
                best = max(best, common * 2 if shown.is_in_question else common)
        return best

    def _is_topic_of(self, messages: SectionMessages, shown: _Shown) -> bool:
        """Many failures end in a generic message, so the heading must name it, or the traceback be the same."""
        is_same_call = self._function is not None and self._function in messages.functions
        return shown.is_in_question or is_same_call or bool(messages.topic.intersection(self._first_line.split()))

    def _common_words(self, shown: _Shown) -> int:
        if shown.type and self._type and shown.type != self._type:
            return 0
        type_word = bool(shown.type and self._type)
        own = _count(self._first_line)
        if own + type_word >= _MIN_WORDS and any(self._first_line in run for run in shown.runs):
            return own + type_word
        common = self._held(shown.runs)
        is_start = type_word and self._first_line.startswith(shown.runs[0])
        if common + type_word >= (_MIN_WORDS if is_start or 2 * common >= own else _MIN_WORDS_OF_A_PART):
            return common + type_word
        common = self._held(shown.runs_of_first_sentence)
        if common >= _MIN_WORDS_OF_A_PART:
            return common
        common = 0 if self._type in _ABOUT_A_NAME else self._held(shown.runs_around_values)
        return common if common >= _MIN_WORDS_AROUND_VALUES else 0

    def _held(self, runs: list[str]) -> int:
        """Returns the number of words in the runs if the message holds them in order, from its first line on."""
        place = 0
        for run in runs:
            found = self._all_lines.find(run, place)
            if found < 0 or (place == 0 and found >= len(self._first_line) - 1):
                return 0
            place = found + len(run) - 1
        return sum(map(_count, runs))
