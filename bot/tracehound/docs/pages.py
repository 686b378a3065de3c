"""Reads a repository's docs pages, and finds the section that shows a report's error."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from tracehound.decoding import NotText, decode_text
from tracehound.docs.paths import DEFAULT_PATTERNS, MAX_PAGES, pages_among, source_paths_among
from tracehound.report import Report
from tracehound.search.similar import SimilarThread
from tracehound.yaml_files import MAX_FILE_BYTES, FileProblem, InvalidFile, read_head

if TYPE_CHECKING:
    from tracehound.docs.messages import SectionMessages

_Search = Callable[[Report], Sequence[SimilarThread]]
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Page:
    """A page is parsed only once a report shares words with it, as few pages ever do."""

    path: str
    text: str

    @cached_property
    def letters(self) -> str:
        return " ".join(_WORD.findall(self.text.lower()))

    @cached_property
    def sections(self) -> "list[SectionMessages]":
        from tracehound.docs.messages import SectionMessages
        from tracehound.docs.sections import sections_of

        return [SectionMessages(section) for section in sections_of(self.path, self.text)]


@dataclass(frozen=True)
class Docs:
    pages: Sequence[Page] = ()
    problems: list[FileProblem] = field(default_factory=list)  # These files were refused.
    repository_url: str | None = None  # Without it, a link is the page's path.
    source_paths: frozenset[str] = frozenset()  # The same listing shows the repository's Python files.

    def showing(self, report: Report) -> list[SimilarThread]:
        """Returns a link to the one section that best shows the report's root error, or no link."""
        if not (self.pages and report.root):
            return []
        from tracehound.docs.messages import SoughtMessage  # The parsers are slow to import.

        sought = SoughtMessage(report.root)
        pairs = {" ".join(pair) for pair in pairwise(_WORD.findall(" ".join(sought.words)))}
        best = None
        most_evidence = 0
        for page in self.pages:
            if sum(pair in page.letters for pair in pairs) < min(2, len(pairs)):
                continue
            for messages in page.sections:
                evidence = sought.evidence_in(messages)
                if evidence > most_evidence:
                    best = (page.path, messages.section)
                    most_evidence = evidence
        if not best:
            return []
        path, section = best
        if section.anchor and re.search(rf"#{re.escape(section.anchor)}(?![\w-])", report.text):
            return []  # The reporter has linked it, so they have read it.
        url = self._url(path, section.anchor)
        return [SimilarThread(url, section.title, True, f"{path} shows this error", is_from_docs=True)]

    def ahead_of(self, search: _Search | None) -> _Search | None:
        """Returns a search that gives the docs' section before the threads that `search` finds."""
        if not self.pages:
            return search
        return lambda report: [*self.showing(report), *(search(report) if search else ())]

    def _url(self, path: str, anchor: str) -> str:
        folder = f"{self.repository_url}/blob/HEAD/" if self.repository_url else ""
        return f"{folder}{quote(path, errors='replace')}#{quote(anchor)}".removesuffix("#")


def read_docs(
    files: Iterable[tuple[str, bytes | Path]], repository_url: str | None = None, source_paths: Iterable[str] = ()
) -> Docs:
    """Reads pages, given each one's path in the repository and its content or file. A bad one costs only itself."""
    pages = []
    problems = []
    for index, (path, source) in enumerate(files):
        if index == MAX_PAGES:
            problems.append(FileProblem(path, 1, f"past the limit of {MAX_PAGES} pages, as is any page after it"))
            break
        try:
            pages.append(Page(path, _text(path, read_head(source) if isinstance(source, Path) else source)))
        except InvalidFile as invalid:
            problems += invalid.problems
    return Docs(pages, problems, repository_url, frozenset(source_paths))


def _text(path: str, content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise InvalidFile([FileProblem(path, 1, f"larger than the limit of {MAX_FILE_BYTES // 1024} kB")])
    try:
        return decode_text(content)
    except NotText as error:
        raise InvalidFile([FileProblem(path, 1, str(error))]) from None


def docs_in_folder(
    folder: str | os.PathLike[str], patterns: Sequence[str] = DEFAULT_PATTERNS, repository_url: str | None = None
) -> Docs:
    """Reads the pages of a checkout. A symbolic link is left out, as GitHub does not show it as a page."""
    root = Path(folder)
    paths = list(_files_in(root))
    pages = [(page, root / page) for page in pages_among(paths, patterns) if not (root / page).is_symlink()]
    return read_docs(pages, repository_url, source_paths_among(paths))


def _files_in(root: Path) -> Iterator[str]:
    """Leaves out what a checkout holds and its repository does not: git's own files and virtual environments."""
    for folder, below, names in os.walk(root):
        if "pyvenv.cfg" in names or Path(folder).name in (".git", "site-packages", "node_modules"):
            below.clear()
        else:
            yield from ((Path(folder) / name).relative_to(root).as_posix() for name in names)
