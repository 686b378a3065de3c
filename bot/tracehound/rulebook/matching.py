"""Finds the rule for a report's root error."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tracehound.packs import PACKS
from tracehound.report import Error, Report, read_report
from tracehound.report.environment import version_fits
from tracehound.rulebook.api_changes import ApiChanges
from tracehound.rulebook.asides import is_aside
from tracehound.rulebook.built_in import BuiltInRule
from tracehound.rulebook.pattern_set import PatternSet, shared_pattern_set
from tracehound.rulebook.patterns import any_found, compile_pattern
from tracehound.rulebook.schema import Match, Rule
from tracehound.rulebook.situation import frame_texts

# Shorter matches are everyday words ("Killed", "out of memory"), which do not make a sentence an error.
_MIN_KNOWN_CHARS = 16
_REPORTS_KEPT = 8  # The planner reads an issue again after each lookup.


@dataclass(frozen=True)
class RuleMatch:
    """A rule, the error that it matched, and the values that its patterns captured."""

    rule: Rule
    error: Error
    matched_text: str
    captured: dict[str, str]
    is_own_rule: bool = False  # The rule is the repository's, and not a built-in one.


def specificity(match: RuleMatch) -> tuple[int, bool, int]:
    """Of several rules that match, the one for which this is greatest wins."""
    return match.rule.priority, match.is_own_rule, len(match.matched_text)


def flat_message(error: Error) -> str:
    return " ".join(error.message.split())


class Rulebook:
    """A set of rules, ready to match. A repository's `own_rules` know its errors better, and win at equal priority."""

    def __init__(
        self,
        rules: Sequence[Rule | BuiltInRule],
        own_rules: Sequence[Rule] = (),
        disabled_packs: Collection[str] = (),
        switched_off: Collection[str] = (),
    ) -> None:
        self.disabled_packs = frozenset(disabled_packs)
        self.switched_off = frozenset(switched_off)  # These are rules' ids.
        self._api_changes = ApiChanges(disabled_packs)
        self._rules = {rule.id: rule for rule in (*rules, *own_rules)}
        self._own_ids = {rule.id for rule in own_rules}
        self._read = lru_cache(_REPORTS_KEPT)(read_report)

    @property
    def ids(self) -> Collection[str]:
        return self._rules.keys()

    @property
    def families(self) -> set[str]:
        """A built-in rule's folder is named after its family, so no file is parsed for this."""
        return {
            rule.path.parent.name if isinstance(rule, BuiltInRule) else rule.family for rule in self._rules.values()
        }

    def rule(self, rule_id: str) -> Rule | None:
        """Returns the rule with this id, and parses no other."""
        return _parsed(self._rules[rule_id]) if rule_id in self._rules else None

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """Every rule, by id. The first use parses all the built-in files."""
        return {rule_id: _parsed(rule) for rule_id, rule in self._rules.items()}

    @property
    def wordings(self) -> list[tuple[str, str]]:
        """Each pattern for a message, after its rule's id. No rule is parsed for this."""
        return [(rule.id, pattern) for rule in self._rules.values() for pattern in _messages(rule)]

    def read(self, title: str, body: str, labels: Iterable[str] = ()) -> Report:
        """Reads a report, and spots these rules' messages in it even where their type was left out."""
        return self._read(title, body, tuple(labels), self.find_known)

    def find_known(self, line: str) -> tuple[int, int] | None:
        """Returns the span of a rule's wording in a line that shows no exception type."""
        for rule, pattern in self._wordings_in(line):
            if rule.match.api_tables:
                continue
            found = compile_pattern(pattern).search(line)
            is_enough = not (rule.match.needs_type or rule.match.context or any_found(rule.match.unless, line))
            if is_enough and len(found[0]) >= _MIN_KNOWN_CHARS:
                return found.start(), found.end()
        return None

    def match(self, report: Report) -> RuleMatch | None:
        """Returns the most specific rule for the report's root error."""
        report = report.reread(self.find_known)
        matches = self._matches(report.root, report) if report.root else self._warning_matches(report)
        return max(matches, key=specificity, default=None)

    def near_misses(self, report: Report) -> dict[str, str]:
        """Returns the ids of rules whose wording is in one of the report's errors, with why each did not win."""
        report = report.reread(self.find_known)
        winner = self.match(report)
        misses = {}
        for error in reversed(report.errors):
            message = flat_message(error) or error.short_type or ""
            for rule, _ in self._wordings_in(message):
                unmet = _unmet_condition(rule.match, error, message, report)
                lost = "a more specific rule won" if error is report.root else "it fits an error that is not the root"
                if not rule.match.api_tables and (not winner or rule is not winner.rule):
                    misses[rule.id] = unmet or lost
        return misses

    @cached_property
    def _pattern_sets(self) -> list[PatternSet]:
        """Most repositories have the same built-in rules, and so share that set."""
        wordings = self.wordings
        built_in = shared_pattern_set(tuple(pair for pair in wordings if pair[0] not in self._own_ids))
        own = [pair for pair in wordings if pair[0] in self._own_ids]
        return [built_in, PatternSet(own)] if own else [built_in]

    def _wordings_in(self, text: str) -> Iterator[tuple[Rule, str]]:
        for pattern_set in self._pattern_sets:
            for rule_id, pattern in pattern_set.found_in(text):
                yield _parsed(self._rules[rule_id]), pattern

    def _matches(self, error: Error, report: Report) -> list[RuleMatch]:
        # Some errors are a type and nothing else.
        message = flat_message(error) or error.short_type or ""
        matches: dict[str, RuleMatch] = {}
        for rule, pattern in self._wordings_in(message):
            if _unmet_condition(rule.match, error, message, report):
                continue
            found = compile_pattern(pattern).search(message)
            captured = {name: value for name, value in found.groupdict().items() if value}
            captured |= _looked_up(rule.match, captured)
            text = found[0]
            if rule.match.api_tables:
                if answering := self._api_changes.explain(rule, captured, error, report):
                    matches[rule.id] = RuleMatch(answering, error, text, captured)
                continue
            if earlier := matches.get(rule.id):
                captured |= earlier.captured
                text = max(earlier.matched_text, text, key=len)
            matches[rule.id] = RuleMatch(rule, error, text, captured, rule.id in self._own_ids)
        return list(matches.values())

    def _warning_matches(self, report: Report) -> list[RuleMatch]:
        matches = []
        for rule, pattern in self._wordings_in(report.text):
            if rule.match.warnings and (line := line_with(pattern, report.text)):
                matches += [match for match in self._matches(Error(None, line), report) if match.rule is rule]
        return matches


def _parsed(rule: Rule | BuiltInRule) -> Rule:
    return rule.rule if isinstance(rule, BuiltInRule) else rule


def _messages(rule: Rule | BuiltInRule) -> list[str]:
    return rule.messages if isinstance(rule, BuiltInRule) else rule.match.message


def line_with(pattern: str, text: str) -> str | None:
    found = compile_pattern(pattern).search(text)
    if not found:
        return None
    start, end = found.span()
    return text[text.rfind("\n", 0, start) + 1 : end] + text[end:].partition("\n")[0]


def _looked_up(match: Match, captured: dict[str, str]) -> dict[str, str]:
    values = {name: PACKS.tables[name].look_up(captured.get(PACKS.tables[name].of)) for name in match.look_up}
    return {name: value for name, value in values.items() if value}


def _unmet_condition(match: Match, error: Error, message: str, report: Report) -> str | None:
    if match.types and error.short_type not in match.types and (error.type or match.needs_type):
        return f"it needs the type {' or '.join(match.types)}"
    if any_found(match.unless, message):
        return "the message is one of its look-alikes"
    if match.frames and not any_found(match.frames, "\n".join(reversed(frame_texts(error)))):
        return "the traceback lacks the frame that it needs"
    if match.context and not any_found(match.context, f"{report.title}\n{report.text}"):
        return "the report lacks the context that it needs"
    if any_found(match.unless_context, f"{report.title}\n{report.text}"):
        return "the report's context rules it out"
    for package, specifier in match.environment.items():
        if version_fits(report.environment.version_of(package), specifier) is False:
            return "it is for other versions"
    # A warning, such as that of an old driver, is often the very reason why a program is slow.
    if not match.warnings and is_aside(error, report):
        return "the report mentions the error only in passing"
    return None
