"""Reads the YAML files that people write, and says on which line one is wrong."""

import ast
import difflib
import inspect
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from tracehound.decoding import NotText, decode_text

MAX_FILE_BYTES = 256 * 1024
VETTED = "vetted"
_MAX_DEPTH = 20
_PASTING_SLIPS = {
    r"^ *\t": "indent with spaces, not tabs",
    "(?:^ *|:)\xa0": "there is a no-break space here; type a plain one",
    "^```": "remove the Markdown fence around it",
}
_Model = TypeVar("_Model", bound=BaseModel)
KeyPath = tuple[str | int, ...]


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        """PyYAML lets through whatever Python raises for a value that does not fit its tag, as in `!!bool x`."""
        try:
            return super().construct_object(node, deep)
        except (LookupError, AttributeError, TypeError, ValueError, OverflowError):
            problem = f"this is no valid {node.tag.rpartition(':')[2]}; for text, use quotes and no !!tag"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from None


def _add_descriptions(schema: dict[str, Any], model: type[BaseModel]) -> None:
    """Describes each key by the docstring under its field. Pydantic would parse the source at every start."""
    for owner in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        [definition] = ast.parse(inspect.getsource(owner)).body
        for pair in pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    key = model.model_fields[name].alias or name
                    schema["properties"][key]["description"] = inspect.cleandoc(text)


STRICT = ConfigDict(extra="forbid", frozen=True, defer_build=True, json_schema_extra=_add_descriptions)


class StrictModel(BaseModel):
    model_config = STRICT


@dataclass(frozen=True)
class FileProblem:
    """What is wrong with a file, and on which line."""

    file: str
    line: int
    reason: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason}"


class InvalidFile(ValueError):
    """A rule, pack or config file cannot be used. `problems` lists each `FileProblem`."""

    def __init__(self, problems: list[FileProblem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class YamlFile:
    def __init__(self, name: str, content: bytes, *, is_vetted: bool = False) -> None:
        """A vetted file ships with Tracehound and has passed the slower checks in CI."""
        self.name = name
        self._is_vetted = is_vetted
        if len(content) > MAX_FILE_BYTES:
            raise self._invalid(1, f"larger than the limit of {MAX_FILE_BYTES // 1024} kB")
        try:
            self._text = content.decode() if is_vetted else decode_text(content)
            if not is_vetted:
                self._refuse_traps()
            data = yaml.load(self._text, _Loader)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = mark.line + 1 if mark else 1
            raise self._invalid(line, f"not valid YAML: {self._pasting_slip(line) or error.problem}") from None
        except (yaml.YAMLError, NotText, TypeError) as error:
            raise self._invalid(1, f"not valid YAML: {' '.join(str(error).split())}") from None
        if not isinstance(data, dict | None):
            raise self._invalid(1, "expected lines of `key: value`")
        self.data: dict[Any, Any] = data or {}

    def validate(self, model: type[_Model]) -> _Model:
        try:
            return model.model_validate(self.data, context=VETTED if self._is_vetted else None)
        except ValidationError as invalid:
            raise InvalidFile([self.problem(e["loc"], _reason(e, model)) for e in invalid.errors()]) from None

    def problem(self, path: KeyPath, reason: str) -> FileProblem:
        node = yaml.compose(self._text, _Loader)
        line = 0
        for key in path:
            if isinstance(node, yaml.MappingNode) and isinstance(key, str):
                name, node = next((pair for pair in node.value if pair[0].value == key), (None, None))
                line = name.start_mark.line if name else line
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line = node.start_mark.line
        return FileProblem(self.name, line + 1, reason)

    def _refuse_traps(self) -> None:
        """Aliases can blow a small file up, deep nesting overflows the parser, and a repeated key hides a value."""
        keys: list[list[str | None] | None] = []  # for each open mapping, its keys and values so far
        for event in yaml.parse(self._text, _Loader):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.AliasEvent):
                raise self._invalid(line, "YAML aliases are not supported; quote a value that starts with *")
            if isinstance(event, yaml.NodeEvent) and keys and (siblings := keys[-1]) is not None:
                name = event.value if isinstance(event, yaml.ScalarEvent) else None
                if name and len(siblings) % 2 == 0 and name in siblings[-200::2]:
                    raise self._invalid(line, f"the key {name} is given twice")
                siblings.append(name)
            if isinstance(event, yaml.CollectionStartEvent):
                keys.append([] if isinstance(event, yaml.MappingStartEvent) else None)
            elif isinstance(event, yaml.CollectionEndEvent):
                keys.pop()
            if len(keys) > _MAX_DEPTH:
                raise self._invalid(line, f"nested more than {_MAX_DEPTH} levels deep")

    def _pasting_slip(self, line: int) -> str | None:
        """The parser's own words do not point at characters that an editor hides."""
        nearby = "\n".join(self._text.split("\n")[max(0, line - 2) : line])
        return next((advice for sign, advice in _PASTING_SLIPS.items() if re.search(sign, nearby, re.MULTILINE)), None)

    def _invalid(self, line: int, reason: str) -> InvalidFile:
        return InvalidFile([FileProblem(self.name, line, reason)])


def read_head(path: Path) -> bytes:
    """Reads a file whole, or just enough of it to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InvalidFile([FileProblem(str(path), 1, f"cannot be read: {error.strerror}")]) from None


def json_schema(shape: Any) -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **TypeAdapter(shape).json_schema()}


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    """Returns a hint to put at the end of a message, or nothing if no choice is close."""
    return "".join(f"; did you mean {close}?" for close in difflib.get_close_matches(typed, choices, n=1))


def _reason(error: ErrorDetails, model: type[BaseModel]) -> str:
    place = ".".join(str(key) for key in error["loc"] if isinstance(key, str) and key != "[key]")
    if error["type"] == "extra_forbidden":
        return f"unknown key {place}{did_you_mean(str(error['loc'][-1]), _keys_at(error['loc'][:-1], model))}"
    if error["type"] == "missing":
        return f"{place} is missing"
    if error["type"] == "literal_error":
        choices = re.findall(r"'([^']+)'", error["msg"])
        return f"{place}: {error['msg']}{did_you_mean(str(error['input']).lower(), choices)}"
    if error["type"] == "model_type":
        return f"{place}: expected lines of `key: value`"
    message = error["msg"].removeprefix("Value error, ")
    return f"{place}: {message}" if place else message


def _keys_at(path: KeyPath, shape: Any) -> list[str]:
    for key in path:
        if get_origin(shape) is dict:
            shape = get_args(shape)[1]
        else:
            shape = get_args(shape)[0] if isinstance(key, int) else shape.model_fields[key].annotation
        if get_origin(shape) is Annotated:
            shape = get_args(shape)[0]
    return list(shape.model_fields)
