"""Finds the versions that the reports of one error have in common."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tracehound.digest.issues import DigestIssue
from tracehound.packs import PACKS

_MIN_SHARE = 2 / 3  # of the reports that state the package's version
_MAX_SHOWN = 2


@dataclass(frozen=True)
class SharedVersion:
    package: str
    version: str
    reports: int


def shared_versions(
    group: Sequence[DigestIssue], everyone: Sequence[DigestIssue], own_package: str
) -> list[SharedVersion]:
    """Returns first the versions that are common in this group and rare in other reports."""
    stating = Counter(package for issue in group for package in issue.versions)
    counts = Counter(pair for issue in group for pair in issue.versions.items())
    shared = [
        SharedVersion(package, version, reports)
        for (package, version), reports in counts.items()
        if reports >= max(2, _MIN_SHARE * stating[package], len(group) / 3)
    ]
    numbers = {issue.number for issue in group}
    others = [issue for issue in everyone if issue.number not in numbers]

    def excess(found: SharedVersion) -> float:
        stated = [issue.versions[found.package] for issue in others if found.package in issue.versions]
        return found.reports / len(group) - stated.count(found.version) / (len(stated) + 1)

    # An environment dump lists dozens of packages that move together, so those in the traceback come first.
    in_frames = [frame.package or "" for issue in group if issue.error for frame in issue.error.frames]
    involved = {name.lower().replace("_", "-") for name in (own_package, *in_frames)}
    shared.sort(key=excess, reverse=True)
    for wanted in (involved, PACKS.frameworks):
        if found := [version for version in shared if version.package in wanted]:
            return found[:_MAX_SHOWN]
    # Any other package is worth naming only where it sets these reports apart.
    elsewhere = {pair for issue in others for pair in issue.versions.items()}
    differing = {package for package, _ in elsewhere - counts.keys()}
    return [version for version in shared if version.package in differing][:1]
