"""Finds where a text points to other threads of its own source."""

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

_CODE = re.compile(r"(?s)```.*?(?:```|\Z)|`[^`\n]{1,300}`")
_QUOTE_OR_COMMAND = re.compile(r"(?m)^ {0,3}(?:>|/[A-Za-z][\w-]* ).*$")
_SAME = re.compile(
    r"(?i)\bdup(?:e|licat\w+)?\b|\bsame (?:\w+ ){0,2}as\b"
    r"|\btrack(?:ed|ing)?\b|in favou?r of|supersed|merg\w+ .{0,12}into"
)
_SAID_OUTRIGHT = re.compile(r"(?i)\bdup(?:e|licat\w+)?\b|in favou?r of|superseded by")
_UNSURE = re.compile(r"(?i)\b(?:not|isn't|maybe|possibl\w+|might|could|whether|if|unless|is this|is it)\b")
_SAME_PROBLEM = re.compile(
    r"(?i)\b(?:dup(?:e|licate)? (?:of|with)|duplicates|same (?:(?:issue|problem|error|bug|thing|root cause|cause) )?as)"
    r"(?: in)?(?: issue)?[\s:(\[]*(?:https?://)?$"
)
_QUALIFIED = re.compile(r"(?i)\b(?:but|except|though|although|however|different)\b|\?")
_SENTENCE_END = re.compile(r"[.!?]\s|\n\s*\n")
# A text with more mentions is a list of things to do, which says little about any one of them.
_MAX_MENTIONS = 100
_MAX_MENTIONS_IN_A_REPLY = 12
_CONTEXT_CHARS = 80


class Mention(NamedTuple):
    number: int
    says_same: bool  # The text says something like "the same as" or "tracked in".
    says_duplicate: bool  # The text calls it a duplicate outright, and with no doubt.
    says_same_problem: bool = False  # The text calls it the same problem or a duplicate, with no doubt and no "but".


def mentions(text: str, source_address: str, *, is_own: bool = True, limit: int = _MAX_MENTIONS) -> list[Mention]:
    """Returns the first `limit` mentions. `#12` counts only if the text is from that same source (`is_own`)."""
    if "#" not in text and "/issues/" not in text and "/t/" not in text:
        return []
    text = _CODE.sub(" ", text)
    found = []
    for match in islice(_reference(source_address, is_own).finditer(text), limit):
        context = text[max(0, match.start() - _CONTEXT_CHARS) : match.start()]
        sentence = _SENTENCE_END.split(context)[-1]
        is_sure = not _UNSURE.search(sentence) and not text.startswith("?", match.end())
        is_duplicate = is_sure and bool(_SAID_OUTRIGHT.search(sentence))
        says_same = bool(_SAME.search(sentence))
        remark = _SENTENCE_END.split(text[match.end() : match.end() + _CONTEXT_CHARS])[0]
        is_same_problem = is_sure and bool(_SAME_PROBLEM.search(sentence)) and not _QUALIFIED.search(remark)
        found.append(Mention(int(match["number"]), says_same, is_duplicate, says_same and is_same_problem))
    return found


def mentions_in_reply(text: str, source_address: str) -> list[Mention]:
    """Returns the mentions in a reply's own words. A command is left out, since it counts only from a maintainer."""
    return mentions(_QUOTE_OR_COMMAND.sub("", text), source_address, limit=_MAX_MENTIONS_IN_A_REPLY)


@lru_cache(maxsize=256)
def _reference(source_address: str, is_own: bool) -> re.Pattern[str]:
    host, _, path = source_address.partition("/")
    ways = [rf"{re.escape(source_address)}/t/(?:(?!\d+/)[^/\s]{{1,600}}/)?"]  # A slug may stand before the number.
    if "/" in path:
        # Old links keep a repository's former owner.
        owner = r"[\w.-]{1,40}" if is_own else re.escape(path.rpartition("/")[0])
        ways += [rf"{re.escape(host)}/{owner}/{re.escape(path.rpartition('/')[2])}/issues/", rf"{re.escape(path)}#"]
    if is_own and (not source_address or "/" in path):
        ways.append(r"(?<![\w/&])#")
    return re.compile(rf"(?:{'|'.join(ways)})(?P<number>\d{{1,10}})\b", re.IGNORECASE)
