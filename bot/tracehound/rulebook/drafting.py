"""Drafts a rule from a pasted error, for a maintainer to finish."""

import json
import re
import textwrap
from collections.abc import Container
from itertools import chain, count
from pathlib import Path

from tracehound.report import Error
from tracehound.report.credentials import MASK
from tracehound.report.secrets import mask_secrets

UNFINISHED = "TODO"
_MAX_PATTERN_CHARS = 160
_MAX_ID_WORDS = 5
# Addresses in memory or on a bus, paths, sizes and masked secrets differ between two reports of one failure.
_VARIES = re.compile(
    rf"(?P<token>\S*(?:[/\\]|{re.escape(MASK)}|\b0x[0-9a-fA-F]+|[0-9a-f]{{12}}|\d{{4}}:\w\w:\w\w\.\d)\S*)"
    r"|(?P<sizes>[\[(]\d+(?:, ?\d+)*,?[\])])|(?P<number>(?<![A-Za-z_\d])\d(?:[\d.x]*\d)?)"
)
_STAND_INS = {"token": r"\S+", "sizes": r"[\[(][\d, ]+[\])]", "number": r"\d[\d.x]*"}
_VARIES_OR_SPECIAL = re.compile(_VARIES.pattern + r"|[\\.^$*+?{}\[\]|()]")
_TEMPLATE = Path(__file__).with_name("draft.yaml.txt")


def draft_rule(error: Error, taken_ids: set[str]) -> str:
    """Returns the text of a rule file. Raises ValueError for an error with no words to match."""
    message = " ".join(mask_secrets(error.message.strip().partition("\n")[0]).split())
    start = textwrap.shorten(message, _MAX_PATTERN_CHARS, placeholder="") or message[:_MAX_PATTERN_CHARS]
    if not fixed_words(start):
        raise ValueError(f"its root error, {error.short_type or message}, has no message that a rule could match")
    return _TEMPLATE.read_text(encoding="utf-8").format(
        id=json.dumps(new_id(start, taken_ids)),
        todo=UNFINISHED,
        pattern="'" + pattern_for(start).replace("'", "''") + "'",
        types=f"  types: [{error.short_type}]\n" if error.short_type else "",
        example=json.dumps(f"{error.short_type or 'RuntimeError'}: {message}", ensure_ascii=False),
    )


def fixed_words(message: str) -> list[str]:
    """Returns the words that would be the same in another report of the failure."""
    return re.findall(r"[^\W\d_]+", _VARIES.sub(" ", message))


def without_what_varies(message: str) -> str:
    return _VARIES.sub("…", message)


def pattern_for(message: str) -> str:
    return _VARIES_OR_SPECIAL.sub(_replacement, message)


def new_id(message: str, taken_ids: Container[str]) -> str:
    words = [word.lower() for word in fixed_words(message) if word.isascii()][:_MAX_ID_WORDS]
    name = "-".join(words)[:60].strip("-") or "new"
    ids = chain([name, f"project-{name}"], (f"{name}-{number}" for number in count(2)))
    return next(rule_id for rule_id in ids if rule_id not in taken_ids)


def _replacement(found: re.Match[str]) -> str:
    return _STAND_INS[found.lastgroup] if found.lastgroup else f"\\{found[0]}"
