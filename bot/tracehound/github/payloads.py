"""The few fields that we read of GitHub's JSON. All else is ignored, since servers and versions differ in it."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

Id = Annotated[int, Field(ge=0, lt=2**63)]
Body = Annotated[str, BeforeValidator(lambda text: "" if text is None else text)]


class User(BaseModel):
    login: str
    type: str = "User"

    @property
    def is_bot(self) -> bool:
        return self.type == "Bot" or self.login.endswith("[bot]")


class LabelName(BaseModel):
    name: str


class _Authored(BaseModel):
    id: Id
    body: Body = ""
    user: User | None = None
    html_url: str = ""
    created_at: datetime | None = None
    updated_at: datetime | None = None
    author_association: str | None = None  # Only a hint: a private member of the organisation shows as NONE.

    @property
    def author(self) -> str | None:
        """None for a deleted account. GitHub shows all of them as `ghost`, though they were different people."""
        return self.user.login if self.user and self.user.login != "ghost" else None

    @property
    def is_by_bot(self) -> bool:
        return bool(self.user and self.user.is_bot)


class Comment(_Authored):
    minimized: dict[str, Any] | None = None  # Holds the reason, once a maintainer has hidden the comment.
    pin: dict[str, Any] | None = None  # Holds who pinned the comment, and when.


class _CommentId(BaseModel):
    id: Id


class Issue(_Authored):
    number: Id
    title: str
    state: str
    state_reason: str | None = None
    locked: bool = False
    labels: list[LabelName] = []
    comments: int | None = None
    closed_at: datetime | None = None
    repository_url: str = ""
    pull_request: dict[str, Any] | None = None
    pinned_comment: _CommentId | None = None


class Repository(BaseModel):
    id: Id
    full_name: Annotated[str, Field(pattern=r"^[\w.-]+/[\w.-]+$")]
    private: bool | None = None
    visibility: str | None = None

    @property
    def is_private(self) -> bool:
        """Unknown visibility counts as private."""
        return self.private is not False or self.visibility not in (None, "public")
