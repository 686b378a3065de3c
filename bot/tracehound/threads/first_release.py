"""Finds the first release that holds a fix. GitHub has no field for that, so releases are tried one by one."""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta

from packaging.version import Version

from tracehound.threads.thread import ClosingFix, Release

Comparisons = Callable[[Sequence[tuple[str, str]]], Mapping[tuple[str, str], bool | None]]
"""Tells for each tag and commit whether the tag holds the commit, or None if that is not known."""

# A fix that none of the next twenty releases holds was more likely picked or rebased than held back.
_MAX_TRIED = 20
# A project with no release on GitHub for so long may publish somewhere else, so its fix may well be out.
_LONGEST_PAUSE = timedelta(days=365)


def with_releases(
    fixes: Mapping[int, ClosingFix], releases: Sequence[Release], compare: Comparisons
) -> dict[int, ClosingFix]:
    """Returns each fix with its first release, or as unreleased, or with neither.

    All fixes try their next release in one call of `compare`, and most are in the first that they try.
    """
    candidates = {key: _candidates(fix, releases) for key, fix in fixes.items()}
    found: dict[int, Release] = {}
    unsure = set()
    for place in range(_MAX_TRIED):
        tried = {key: later[place] for key, later in candidates.items() if key not in found and place < len(later)}
        if not tried:
            break
        pairs = {key: (release.tag, fixes[key].commit or "") for key, release in tried.items()}
        holds = compare(list(pairs.values()))
        found |= {key: release for key, release in tried.items() if holds[pairs[key]]}
        unsure |= {key for key in tried if holds[pairs[key]] is None}
    results = {}
    for key, fix in fixes.items():
        is_in_none = key not in found and key not in unsure and len(candidates[key]) < _MAX_TRIED
        facts = {"release": found.get(key), "is_unreleased": is_in_none and _is_release_expected(fix, releases)}
        results[key] = fix.model_copy(update=facts)
    return results


def _candidates(fix: ClosingFix, releases: Sequence[Release]) -> list[Release]:
    """Release branches defeat a bisection, so the releases since the merge are walked from the lowest version up."""
    later = [release for release in releases if fix.merged_at and release.published_at >= fix.merged_at]
    later = sorted(later, key=lambda release: release.published_at)[:_MAX_TRIED]
    if all(release.version for release in later):
        later.sort(key=lambda release: Version(release.version or ""))
    return later


def _is_release_expected(fix: ClosingFix, releases: Sequence[Release]) -> bool:
    return any(fix.merged_at and release.published_at > fix.merged_at - _LONGEST_PAUSE for release in releases)
