"""Lists the built-in rules without parsing them, since a report needs only the one or two whose wording it has."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import yaml

from tracehound.packs import BUILT_IN_FOLDER
from tracehound.rulebook.schema import Rule
from tracehound.yaml_files import YamlFile, read_head

_MATCH_BLOCK = re.compile(rb"^match:.*\n(?:(?:[ #].*|\r)?\n)*", re.MULTILINE)
_STRINGS_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # It tells no types apart, and so takes half the time.


@dataclass(frozen=True)
class BuiltInRule:
    """A rule's file, which is named after its id, and the patterns of its `match.message`."""

    path: Path
    id: str
    messages: list[str]

    @property
    def pack(self) -> str:
        return self.path.parts[-3]

    @cached_property
    def rule(self) -> Rule:
        return YamlFile(str(self.path), read_head(self.path), is_vetted=True).validate(Rule)


def in_tie_order(paths: list[Path]) -> list[Path]:
    """A tie goes to the first rule by family and id, so that moving a rule to another pack changes nothing."""
    return sorted(paths, key=lambda path: path.parts[-2:])


@cache
def built_in_rules() -> list[BuiltInRule]:
    paths = in_tie_order(list(BUILT_IN_FOLDER.glob("*/*/*.yaml")))
    return [BuiltInRule(path, path.stem, _messages(path)) for path in paths]


def _messages(path: Path) -> list[str]:
    content = path.read_bytes()
    block = _MATCH_BLOCK.search(content)
    try:
        messages = yaml.load(block[0] if block else content, _STRINGS_LOADER)["match"]["message"]
    except (yaml.YAMLError, LookupError, TypeError):
        messages = YamlFile(str(path), content).validate(Rule).match.message  # This says what is wrong, and where.
    return [messages] if isinstance(messages, str) else list(messages)
