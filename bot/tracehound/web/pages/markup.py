"""Holds the templates' filters. Other people's text stays text."""

import re
import time
from datetime import UTC, datetime

from markupsafe import Markup, escape

from tracehound.digest.templating import counted
from tracehound.report.secrets import without_invisibles

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60))


def with_code(sentence: str) -> Markup:
    """Our own sentences mark code with backticks, and use no other Markdown."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(sentence))))


def sentence(clause: str) -> str:
    """Makes a sentence of an error's message. A name at its start, such as a host's, keeps its case."""
    is_word = clause.partition(" ")[0].isalpha()
    text = clause[:1].upper() + clause[1:] if is_word else clause
    return text if text.endswith((".", "?", "!")) else f"{text}."


def shown(value: object) -> object:
    """Every value that a template writes passes through here, so that no title can turn a page's text around."""
    return Markup(without_invisibles(escape(value))) if isinstance(value, str) else value


def is_web_address(url: str | None) -> bool:
    return (url or "").lower().startswith(("https://", "http://"))


def when(moment: float) -> Markup:
    exact = datetime.fromtimestamp(moment, UTC)
    element = Markup('<time datetime="{0:%Y-%m-%dT%H:%M:%SZ}" title="{0:%Y-%m-%d %H:%M:%S} UTC">{1}</time>')
    return element.format(exact, _in_words(time.time() - moment))


def _in_words(age: float) -> str:
    for unit, seconds in _UNITS:
        count = int(abs(age) // seconds)
        if count > 1 or (count and unit == "minute"):  # "In 1 day" would stand for up to 47 hours.
            return f"{counted(count, unit)} ago" if age > 0 else f"in {counted(count, unit)}"
    return "just now" if age >= 0 else "in a moment"
