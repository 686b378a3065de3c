"""Finds the release that an answer names as the fix, and tells whether a reporter already runs it."""

import re
from typing import NamedTuple

from packaging.version import InvalidVersion, Version

from tracehound.packs import PACKS
from tracehound.report import Environment

_QUOTE_OR_BLOCK = re.compile(r"(?ms)^ {0,3}>[^\n]*$|```.*?(?:```|\Z)")
_FIXED_IN = re.compile(
    r"(?i)\b(?:(?:fix(?:ed)?|resolved|solved|addressed|released|shipped|landed|out now|available)\b[^.\n]{0,40}?"
    r"\b(?:in|with|since|as of)|(?:upgrad|updat)(?:e|ed|ing) (?:(?P<updated>[\w-]+) )?to)"
    r" (?:(?:the|latest|upcoming|next|version|release) )*"
    r"[`\[*]*(?:(?P<name>[a-z][\w-]*?)`?(?:[ -]|[=>]=))??(?:version |release )?[`*]*v?(?P<version>\d+\.\d+(?:\.\d+)*)\b"
)
_DENIED = re.compile(r"(?i)(?:\bnot|n't|\bnever|\bafter|\bsince)(?: \w+)? $")
_MAX_CHARS_READ = 4000


class Fix(NamedTuple):
    package: str
    version: str


def fix_named_in(answer: str, project: str) -> Fix | None:
    """Returns the first fix that is named. A version with no name beside it is the project's own."""
    text = _QUOTE_OR_BLOCK.sub(" ", answer[:_MAX_CHARS_READ])
    for found in _FIXED_IN.finditer(text):
        if not _DENIED.search(text[max(0, found.start() - 30) : found.start()]):
            return Fix(package_of(found["name"] or found["updated"] or project), found["version"])
    return None


def package_of(project: str) -> str:
    """Returns the name under which a reporter's environment lists a project."""
    name = project.lower().replace("_", "-")
    return PACKS.aliases.get(name, name)


def running_version(fix: Fix, environment: Environment) -> str | None:
    """Returns the reporter's version of the package that was fixed."""
    return environment.fact(fix.package) if fix.package in PACKS.frameworks else environment.version_of(fix.package)


def version_with(fix: Fix, environment: Environment) -> str | None:
    """Returns the reporter's version if it already holds the fix."""
    running = running_version(fix, environment)
    try:
        return running if running and Version(running) >= Version(fix.version) else None
    except InvalidVersion:
        return None
