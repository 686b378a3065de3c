"""Says which of a repository's files are its docs pages."""

import re
from collections.abc import Iterable, Sequence

import re2

MAX_PAGES = 500
_MAX_SOURCE_PATHS = 20_000
RST_SUFFIXES = (".rst", ".rest")
PAGE_SUFFIXES = (".md", ".markdown", ".mdx", *RST_SUFFIXES)
# A changelog, a tutorial or another project's vendored FAQ also shows errors, but not so as to solve them.
DEFAULT_PATTERNS = (
    "/README.*",
    "/.github/README.*",
    "/docs/README.*",
    "*faq*",
    "*troubleshoot*",
    "*known?issues*",
    "*common?issues*",
    "*common?problems*",
    "*errors*",
    "install*",
    "!**/.github/*_TEMPLATE/**",
    "!**/node_modules/**",
    "!**/site-packages/**",
    "!**/third?party/**",
    "!**/vendor/**",
    "!**/test/**",
    "!**/tests/**",
)


def checked_pattern(pattern: str) -> str:
    """Raises ValueError for a pattern that git would not take. People also write `./docs`, which it never matches."""
    pattern = "/" + pattern.removeprefix("./") if pattern.startswith("./") else pattern
    try:
        pages_among([], [pattern])
    except (ValueError, re.error, re2.error):
        raise ValueError(f"{pattern} is not a pattern such as docs/faq.md or docs/**") from None
    return pattern


def pages_among(paths: Iterable[str], patterns: Sequence[str]) -> list[str]:
    """Returns the pages that the patterns choose, the least deep first.

    The patterns are those of `.gitignore`, but case does not count.
    """
    from pathspec import PathSpec  # Most commands read no docs, and should start without it.

    chosen = PathSpec.from_lines("gitignore", [pattern.lower() for pattern in patterns], backend="re2")
    pages = [path for path in paths if path.lower().endswith(PAGE_SUFFIXES) and chosen.match_file(path.lower())]
    return sorted(pages, key=page_order)


def source_paths_among(paths: Iterable[str]) -> list[str]:
    """Returns the Python files, by which a traceback's frame can be told to be the project's."""
    return sorted((path for path in paths if path.endswith(".py")), key=page_order)[:_MAX_SOURCE_PATHS]


def page_order(path: str) -> tuple[int, str]:
    """A limit cuts off the deepest files, and so never the README."""
    return path.count("/"), path
