"""Tells the project's code from the reporter's and from libraries'."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from tracehound.packs import PACKS, any_of, either
from tracehound.report import Error, Frame, Report

_LIBRARY = any_of(*PACKS.libraries)
_GENERATED_FILE = any_of(*PACKS.generated_files)
_DOUBLED_FOLDER = re.compile(r"/(\w+)/(?:src/)?\1/")  # A clone holds the package of the same name.
_CLONE_SUFFIX = re.compile(rf"(?:-(?:main|master|v?\d[\d.]*)|{either(PACKS.clone_suffixes)})$")
_ENTRY_POINT = re.compile(r"/bin/[\w-]+$|\.exe/__main__\.py$|\.pyx$")  # An installer or a compiler wrote these.
_OWN_WORK = any_of(*PACKS.own_work)
_EXAMPLE = re.compile(r"/(?:examples?|demos?|notebooks?|tutorials?)/")


@dataclass(frozen=True)
class Project:
    """A repository's name without its owner, and the paths in a traceback that are known to be its files."""

    name: str
    checked_out: frozenset[str] = frozenset()


def checked_out_paths(error: Error, source_paths: Collection[str]) -> frozenset[str]:
    """Returns the frames' paths that lie in a checkout of a repository with these files, whatever its folder's name.

    Anybody may have a `train.py`, so a checkout is known by a file in one of its folders, or by two at its top.
    """
    found: dict[str, set[str]] = {}
    for path in {frame.path for frame in error.frames if not frame.package}:
        parts = path.split("/")
        start = next((start for start in range(len(parts)) if "/".join(parts[start:]) in source_paths), None)
        if start is not None:
            found.setdefault("/".join(parts[:start]), set()).add("/".join(parts[start:]))
    # Python gives the script that was started, and often nothing else, by a relative path.
    relative = found.get("", set()) | found.get(".", set())
    roots = [root for root, files in found.items() if len(files | relative) > 1 or any("/" in file for file in files)]
    if roots:
        roots += [root for root in ("", ".") if root in found]
    return frozenset(f"{root}/{file}" if root else file for root in roots for file in found[root])


def project_frame(error: Error, project: Project | None) -> Frame | None:
    """Returns the frame in the project's code that the error arose from. The reporter cannot be told to edit it.

    Where the project is not named, any library that is not a general-purpose one is taken to be it.
    """
    is_called_by_reporter = bool(own_frames(error, project))
    for frame in reversed(error.frames):
        is_library = bool(frame.package and _LIBRARY.fullmatch(frame.package))
        # A library runs what it is handed, even where the library is the project.
        if project and _belongs_to(frame, project) and not (is_library and is_called_by_reporter):
            return frame
        if is_library:
            continue
        if not project and (frame.package or _DOUBLED_FOLDER.search(frame.path)):
            return frame
        if not frame.package and not _GENERATED_FILE.match(frame.path):
            return None
    return None


def own_frames(error: Error, project: Project | None) -> list[Frame]:
    """Returns the frames that are in a script or a notebook of the reporter's."""
    return [frame for frame in error.frames if _is_reporters(frame, project)]


def shows_caller(error: Error) -> bool:
    """Returns False for a traceback that is missing, or cut down to the frames of libraries."""
    return not all(frame.package and _LIBRARY.fullmatch(frame.package) for frame in error.frames)


def does_own_work(report: Report) -> bool:
    """Returns False for a script that only hands the work to someone else's code."""
    return any(_OWN_WORK.search(statement.text) for statement in report.statements)


def runs_project(project: str, report: Report) -> bool:
    """Returns True if the report shows the project's command, or imports a project that is not a mere library."""
    name = re.escape(project.lower())
    if not report.statements:
        return bool(re.search(rf"(?m)-m {name}[.\s]|(?:^|[$`] ?|=\S+ ){name} (?:\S+ ){{0,2}}--?\w", report.text))
    is_imported = any(re.match(rf"(?:from|import) {name}\b", statement.text) for statement in report.statements)
    return is_imported and not _LIBRARY.fullmatch(project.lower())


def _is_reporters(frame: Frame, project: Project | None) -> bool:
    if frame.package or _GENERATED_FILE.match(frame.path) or _ENTRY_POINT.search(frame.path):
        return False
    return not (_belongs_to(frame, project) if project else _DOUBLED_FOLDER.search(frame.path))


def _belongs_to(frame: Frame, project: Project) -> bool:
    name = _plain(project.name)
    if frame.package:
        names = [prefix + _plain(frame.package) for prefix in ("", *PACKS.repository_prefixes)]
        return name in names or frame.package.lower().startswith(f"{name}_")
    # A clone has the repository's name, and its package that name in lower case; "Widget" is someone's own folder.
    folders = {_CLONE_SUFFIX.sub("", part) for part in frame.path.split("/")[:-1]}
    spellings = (project.name, project.name.lower(), project.name.lower().replace("-", "_"), name)
    is_in_clone = frame.path in project.checked_out or not folders.isdisjoint(spellings)
    return (is_in_clone or frame.path.startswith("tests/")) and not _EXAMPLE.search(frame.path)


def _plain(name: str) -> str:
    return re.sub(r"[-_.]", "", name.lower())
