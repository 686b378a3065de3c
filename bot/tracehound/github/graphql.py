"""Asks GitHub's GraphQL API about one repository. Not every server has that API, or every field of it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from tracehound.github.connection import Connection
from tracehound.github.failures import Forbidden, NotFound, OutcomeUnknown

_Key = TypeVar("_Key", int, str, tuple[str, str])
_Node = TypeVar("_Node", bound="Node")


class Node(BaseModel):
    """A part of an answer. GraphQL gives null for whatever the token may not see."""

    model_config = ConfigDict(alias_generator=to_camel)

    @classmethod
    def read(cls: type[_Node], answer: Any) -> _Node:
        try:
            return cls.model_validate(answer)
        except ValidationError as invalid:
            field = ".".join(map(str, invalid.errors()[0]["loc"]))
            raise OutcomeUnknown(f"GitHub's answer has no valid {field or 'content'}") from None


def literal(text: str | None) -> str:
    """Returns a value for a query. GraphQL's strings are written as JSON's are."""
    return json.dumps(text, ensure_ascii=False)


@dataclass(frozen=True)
class RepositoryGraph:
    connection: Connection
    full_name: str
    repository_id: int | None

    def ask(self, fields: str) -> dict[str, Any]:
        """Returns these fields of the repository. Raises Unsupported where the server does not know one of them."""
        owner, _, name = self.full_name.partition("/")
        query = f"query {{ repository(owner: {literal(owner)}, name: {literal(name)}) {{ databaseId {fields} }} }}"
        repository = self.connection.graphql(query).get("repository")
        if not isinstance(repository, dict):
            raise Forbidden("GitHub does not show the repository to this token")
        if self.repository_id is not None and repository.get("databaseId") not in (None, self.repository_id):
            raise NotFound("the name now belongs to another repository")
        return repository

    def ask_each(self, fields: Mapping[_Key, str]) -> dict[_Key, Any]:
        """Asks for many fields in one request, and returns the answers under the same keys."""
        if not fields:
            return {}
        answers = self.ask(" ".join(f"item{index}: {field}" for index, field in enumerate(fields.values())))
        return {key: answers.get(f"item{index}") for index, key in enumerate(fields)}
