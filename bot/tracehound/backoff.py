"""How long to wait before trying something again."""

from typing import Literal

_MAX_DOUBLINGS = 40  # More would overflow a float long after `longest` has been reached.

Scope = Literal["installation", "repository", "author"]


class HeldBack(Exception):
    """Work must wait until a time. With a scope, the limit that was reached is shared with other work."""

    def __init__(self, why: str, until: float, scope: Scope | None = None) -> None:
        super().__init__(why)
        self.until = until
        self.scope = scope


def backoff_seconds(failures: int, *, first: float, longest: float) -> float:
    """Returns `first` after one failure, and twice as much after each further one, up to `longest`."""
    doublings = min(max(failures - 1, 0), _MAX_DOUBLINGS)
    return min(first * 2.0**doublings, longest)
