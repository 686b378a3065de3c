"""What the search hands to its callers. It imports no library, so that the planner can use it."""

from dataclasses import dataclass
from typing import Literal

Strictness = Literal["strict", "normal", "loose"]  # It sets how much evidence a link needs.


@dataclass(frozen=True)
class SimilarThread:
    """An earlier thread that is worth showing beside a report."""

    url: str
    title: str
    resolved: bool
    reason: str  # A few true words say why it is shown.
    answer_url: str | None = None
    may_be_regression: bool = False  # The reporter already runs a version that has the fix.
    is_from_rule: bool = False  # A rule names it, and search did not find it.
    is_from_docs: bool = False  # It is no thread, but the section of the repository's docs that shows the error.
    number: int | None = None  # It is set only for an issue of the report's own repository.
    is_same_problem: bool = False  # It belongs to the report's problem, and does not merely read alike.
    is_likely_duplicate: bool = False  # It is open, and the evidence is enough for the `possible-duplicate` label.
    is_by_maintainer: bool = False  # A maintainer of its repository wrote the answer or marked it.
    is_marked: bool = False  # Someone else wrote the answer, and a maintainer marked it.
    quotation: str | None = None  # These lines of the answer hold the fix. It is set only where they may be quoted.
    fixed_in: str | None = None  # This is the first release that holds the fix.
    fixed_package: str | None = None  # That release is of this package, or of the project itself if this is None.
    running_version: str | None = None  # The reporter runs this version of the same package.
    is_fix_unreleased: bool = False  # The fix is merged, and no release holds it yet.
    fix_url: str | None = None  # This is the pull request or the commit that closed the thread.
