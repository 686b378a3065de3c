"""Reads rule files. A broken one is reported with its line, and the others keep working."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from os import PathLike
from pathlib import Path

from tracehound.packs import BUILT_IN_FOLDER, PACK_FILE
from tracehound.program import TRACER_ID
from tracehound.rulebook.built_in import built_in_rules, in_tie_order
from tracehound.rulebook.drafting import UNFINISHED
from tracehound.rulebook.matching import Rulebook
from tracehound.rulebook.schema import Rule, SwitchedOff
from tracehound.yaml_files import FileProblem, InvalidFile, KeyPath, YamlFile, read_head

MAX_RULES = 500
RULE_SUFFIXES = (".yaml", ".yml")


@dataclass
class RuleFiles:
    """The rules that loaded, the ids that files switch off, and the problems of the files that were skipped."""

    rules: list[Rule] = field(default_factory=list)
    switched_off: list[str] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)
    sources: dict[str, YamlFile] = field(default_factory=dict)  # The keys are rules' ids.


def load_rules(
    files: Iterable[tuple[str, bytes | Path]], *, is_vetted: bool = False, limit: int = MAX_RULES
) -> RuleFiles:
    """Loads rules, given each file's name and its content or path."""
    loaded = RuleFiles()
    for name, source in files:
        try:
            content = read_head(source) if isinstance(source, Path) else source
            _add(loaded, YamlFile(name, content, is_vetted=is_vetted), limit)
        except InvalidFile as invalid:
            loaded.problems += invalid.problems
    return loaded


def _add(loaded: RuleFiles, file: YamlFile, limit: int) -> None:
    if len(loaded.sources) >= limit:
        raise InvalidFile([FileProblem(file.name, 1, f"past the limit of {limit} rules")])
    rule = file.validate(SwitchedOff) if "enabled" in file.data else file.validate(Rule)
    if first := loaded.sources.get(rule.id):
        raise InvalidFile([file.problem(("id",), f"the id {rule.id} is already used by {first.name}")])
    if isinstance(rule, Rule) and any(text.startswith(f"{UNFINISHED} ") for text in rule.advice):
        reason = f"this is still a draft: write the texts marked {UNFINISHED}"
        raise InvalidFile([file.problem(_first_unfinished(rule), reason)])
    loaded.sources[rule.id] = file
    if isinstance(rule, Rule):
        loaded.rules.append(rule)
    else:
        loaded.switched_off.append(rule.id)


def _first_unfinished(rule: Rule) -> KeyPath:
    texts: dict[KeyPath, str] = {("title",): rule.title}
    for index, cause in enumerate(rule.causes):
        texts |= {("causes", index, "summary"): cause.summary, ("causes", index, "fix"): cause.fix}
    return next((path for path, text in texts.items() if text.startswith(f"{UNFINISHED} ")), ("title",))


def load_folder(folder: str | PathLike[str], *, is_vetted: bool = False) -> RuleFiles:
    """Loads every rule file under a folder, or one file. A missing folder is listed in `problems`."""
    root = Path(folder)
    if not root.exists():
        return RuleFiles(problems=[FileProblem(str(root), 1, "there is no such folder or file")])
    paths = [root] if root.is_file() else sorted(p for p in root.rglob("*") if p.suffix in RULE_SUFFIXES)
    limit = MAX_RULES
    if is_built_in(root):
        paths = in_tie_order([path for path in paths if path.parent.parent.name != BUILT_IN_FOLDER.name])
        limit = len(paths)
    return load_rules(((str(path), path) for path in paths if path.is_file()), is_vetted=is_vetted, limit=limit)


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(BUILT_IN_FOLDER.resolve())


@cache
def built_in_files() -> RuleFiles:
    return load_folder(BUILT_IN_FOLDER, is_vetted=True)


@cache
def built_in_rulebook() -> Rulebook:
    """Returns the rules of every built-in pack. They are loaded once."""
    return Rulebook(built_in_rules())


def built_in_ids() -> set[str]:
    """Returns the ids that a config or the operator can switch off."""
    return {*built_in_rulebook().ids, TRACER_ID}


@cache
def pack_names() -> list[str]:
    return sorted(path.parent.name for path in BUILT_IN_FOLDER.glob(f"*/{PACK_FILE}"))


def rulebook_with(own: RuleFiles, switched_off: Collection[str] = (), disabled_packs: Collection[str] = ()) -> Rulebook:
    """Returns the built-in rules with a repository's own, which replace those that have the same id.

    `switched_off` holds the ids of rules to leave out, and `disabled_packs` the names of whole packs.
    """
    if not (own.sources or switched_off or disabled_packs):
        return built_in_rulebook()
    left_out = {*own.sources, *switched_off}
    kept = [rule for rule in built_in_rules() if rule.id not in left_out and rule.pack not in disabled_packs]
    own_rules = [rule for rule in own.rules if rule.id not in switched_off]
    return Rulebook(kept, own_rules, disabled_packs, {*switched_off, *own.switched_off})
