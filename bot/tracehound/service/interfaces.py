"""The two things that reconciling works through: the issue tracker, and the store of what is remembered."""

from contextlib import AbstractContextManager
from typing import Protocol

from tracehound.github.payloads import Comment, Issue
from tracehound.triage.actions import Action
from tracehound.triage.memory import Memory


class Tracker(Protocol):
    """One repository's issues. `github.repository.RepositoryApi` is the real one."""

    def issue(self, number: int, github_id: int | None) -> Issue: ...
    def comments(self, number: int) -> list[Comment]: ...
    def is_maintainer(self, login: str) -> bool: ...
    def post_comment(self, number: int, body: str) -> int: ...
    def edit_comment(self, comment_id: int, body: str) -> None: ...
    def delete_comment(self, comment_id: int) -> None: ...
    def react(self, comment_id: int, reaction: str) -> None: ...
    def has_label(self, name: str) -> bool: ...
    def create_label(self, name: str, colour: str, description: str) -> None: ...
    def add_labels(self, number: int, names: list[str]) -> list[str]: ...
    def remove_label(self, number: int, name: str) -> None: ...


class AuthorLimitReached(Exception):
    """The issue's author has had their share of unasked replies."""


class MemoryStore(Protocol):
    """Keeps one issue's memory, so that a run which is cut short leaves enough for the next."""

    def save(self, memory: Memory) -> None: ...

    def writing(self, memory: Memory, action: Action, author: str | None) -> AbstractContextManager[None]:
        """Saves the memory before the write in its block, or raises `HeldBack` if that write must wait.

        The write counts against `author`, who is None where a maintainer asked for it.
        """
