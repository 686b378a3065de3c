"""What a repository holds beside its issues: commits, pull requests, releases and Discussions."""

import hashlib
from dataclasses import dataclass, field

from tests.fakes.github.clock import now


@dataclass(eq=False)
class Commit:
    repository: object
    parent: "Commit | None"
    oid: str = ""
    committed_at: str = field(default_factory=now)

    def __post_init__(self):
        self.repository.commits.append(self)
        self.oid = hashlib.sha1(f"{self.repository.id} {len(self.repository.commits)}".encode()).hexdigest()

    def holds(self, other):
        commit = self
        while commit and commit is not other:
            commit = commit.parent
        return commit is other

    def status_of(self, head):
        """As a comparison gives it, with this commit as the base."""
        if head is self:
            return "identical"
        return "ahead" if head.holds(self) else "behind" if self.holds(head) else "diverged"


@dataclass(eq=False)
class Release:
    tag: str
    commit: Commit | None
    draft: bool = False
    prerelease: bool = False
    published_at: str = field(default_factory=now)

    def json(self):
        published_at = None if self.draft else self.published_at
        return {"tag_name": self.tag, "draft": self.draft, "prerelease": self.prerelease, "published_at": published_at}


@dataclass(eq=False)
class Discussion:
    repository: object
    number: int
    title: str
    body: str
    author: str
    answer_body: str | None = None
    answer_author: str | None = None
    chosen_by: str | None = None
    is_answer_hidden: bool = False
    created_at: str = field(default_factory=now)
    updated_at: str = field(default_factory=now)

    @property
    def url(self):
        return f"https://github.com/{self.repository.full_name}/discussions/{self.number}"

    def answer(self, body, author="owner", chosen_by=None):
        self.answer_body, self.answer_author, self.chosen_by = body, author, chosen_by or self.author
        self.updated_at = now()
        self._announce("discussion", "answered")

    def edit_answer(self, body):
        """The discussion's own time of change stays as it was."""
        self.answer_body = body
        self._announce("discussion_comment", "edited", comment={"body": body})

    def unanswer(self):
        """This event names no installation."""
        self.answer_body = None
        payload = {"action": "unanswered", "repository": self.repository.json(), "discussion": {"number": self.number}}
        self.repository.github.deliver("discussion", payload)

    def delete(self):
        del self.repository.discussions[self.number]
        self._announce("discussion", "deleted")

    def _announce(self, event, action, **more):
        self.repository.announce(event, action, "owner", discussion={"number": self.number}, **more)
