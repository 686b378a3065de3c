"""Decides whether two reports show the same error, and how much that says."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from tracehound.packs import PACKS, any_of
from tracehound.report import Error, signature
from tracehound.report.root import is_wrapper_message
from tracehound.report.signature import canonical_type, library_calls, message_key, message_words, words_key

_MIN_SPECIFIC_WORDS = 4  # "No module named 'x'" is the shortest message that names its problem.
_MIN_WORDS_OF_A_PREFIX = 6
_GENERIC = any_of(*PACKS.generic_messages, ignore_case=True)


class KnownError(NamedTuple):
    signature: str
    key: str  # This is the key of the message alone.
    type: str
    is_in_reply: bool = False


class Sameness(IntEnum):
    NONE = 0
    GENERIC = 1  # The words are the same, but many failures end in them.
    IN_A_REPLY = 2
    MESSAGE = 3
    CALL = 4  # The library call is the same too.


def known_error(error: Error) -> KnownError:
    return KnownError(signature(error), message_key(error), canonical_type(error.short_type))


def is_generic(message: str) -> bool:
    """Returns True if many different failures end in this message."""
    return bool(_GENERIC.search(message[:400]))


def hides_its_cause(error: Error) -> bool:
    """Returns True for an exception like "see the stack trace above", which one call raises for any failure."""
    return bool(error.frames) and is_wrapper_message(error.message.partition("\n")[0])


def is_symptom(error_type: str | None) -> bool:
    """Returns True for a tool's own message and for a missing module, which say what is wrong but not why."""
    return error_type in (None, "", "ModuleNotFoundError")


class SoughtError:
    def __init__(self, error: Error) -> None:
        self._own = known_error(error)
        words = message_words(error)
        # A message quoted in a sentence runs on into the reporter's own words.
        ends = () if error.frames else range(_MIN_WORDS_OF_A_PREFIX, len(words))
        self.keys = {self._own.key, *(words_key(words[:end]) for end in ends)}
        is_telling = not hides_its_cause(error)
        self._has_calls = is_telling and bool(library_calls(error))
        self._is_specific = is_telling and len(words) >= _MIN_SPECIFIC_WORDS and not is_generic(error.message)

    def closest(self, errors: Iterable[KnownError]) -> Sameness:
        return max(map(self.compare, errors), default=Sameness.NONE)

    def compare(self, other: KnownError) -> Sameness:
        if other.key not in self.keys or (self._own.type and other.type and self._own.type != other.type):
            return Sameness.NONE
        is_same_call = self._has_calls and other.signature == self._own.signature
        if not (is_same_call or self._is_specific):
            return Sameness.GENERIC
        if other.is_in_reply:
            return Sameness.IN_A_REPLY
        return Sameness.CALL if is_same_call else Sameness.MESSAGE
