"""Drafts a rule from the reports of one problem and from its best answer."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

import yaml

from tracehound.evaluation.solutions import Solution
from tracehound.evaluation.unknown_problems import UnknownProblem
from tracehound.report import Error
from tracehound.report.secrets import one_line, printable
from tracehound.rulebook import Rulebook
from tracehound.rulebook.drafting import UNFINISHED, fixed_words, new_id, pattern_for, without_what_varies
from tracehound.rulebook.loading import load_rules, rulebook_with
from tracehound.rulebook.matching import flat_message
from tracehound.rulebook.patterns import compile_pattern
from tracehound.triage.quoting import block_quote, code_span, link

_MAX_MESSAGE_CHARS = 600
_TOKEN = re.compile(r" ?(?:\S*[^\s.,;`]|[.,;`]+)")  # It is a word or the stop after one, with the space before it.
_MAX_PATTERN_TOKENS = 26
_WORDS_OF_A_STATEMENT = 6
_LEAST_PATTERN_WORDS = 3
_MAX_TITLE_CHARS = 100
_MAX_EXAMPLES = 3
_MAX_TEXT_CHARS = 600  # This is the limit of a rule's texts.
_MAX_NUMBERS_LISTED = 8


@dataclass(frozen=True)
class Draft:
    id: str
    wording: str  # The reports share these words of the message.
    text: str  # This is the rule's file.
    unwritten: list[str]  # A person has to write these keys before `rules check` passes.


def draft_for(problem: UnknownProblem, errors: Mapping[int, Error], taken_ids: set[str], address: str) -> Draft | None:
    """`errors` are all that no rule knows. Returns None if the reports share too few words to match them by."""
    runs = _shared_runs([_statement(error) for error in problem.errors.values()])
    wording = " … ".join(map(without_what_varies, runs))
    if len(fixed_words(wording)) < _LEAST_PATTERN_WORDS:
        return None
    pattern = ".*".join(map(pattern_for, runs))
    types = {error.short_type for error in problem.errors.values()} - {None}
    cause = _cause(problem.solution, address)
    rule: dict[str, Any] = {
        "id": new_id(wording, taken_ids),
        "family": "project",
        "title": _literal(code_span(one_line(wording, _MAX_TITLE_CHARS))),
        "match": {"message": pattern, **({"types": list(types)} if len(types) == 1 else {})},
        "causes": [cause],
    }
    if problem.solution and problem.solution.url.startswith("https://"):
        title = f"The answer in #{problem.solution.number}"
        rule["links"] = [{"title": title, "url": problem.solution.url, "kind": "resolved-thread"}]
    examples = _examples_won(rule, problem.errors.values())
    if not examples:
        return None
    matches = compile_pattern(pattern).search
    others = [
        number for number, error in errors.items() if number not in problem.numbers and matches(flat_message(error))
    ]
    text = _notes(problem, others) + _as_yaml(rule | {"examples": {"match": examples}})
    return Draft(rule["id"], wording, text, [key for key, value in cause.items() if value.startswith(f"{UNFINISHED} ")])


def listed(numbers: Sequence[int]) -> str:
    more = len(numbers) - _MAX_NUMBERS_LISTED
    return ", ".join(f"#{number}" for number in numbers[:_MAX_NUMBERS_LISTED]) + (
        f" and {more} more" if more > 0 else ""
    )


def _shared_runs(messages: Sequence[str]) -> list[str]:
    """Returns the runs of words that all the messages hold, in their order. A path or a number equals any other."""
    tokens = _TOKEN.findall(min(messages, key=len))[:_MAX_PATTERN_TOKENS]
    # Two tokens are of one run if they lie in the same matching block of every message.
    blocks = zip(*(_blocks_in(message, tokens) for message in messages), strict=True)
    grouped = groupby(zip(tokens, blocks, strict=True), key=lambda pair: pair[1])
    runs = ["".join(token for token, _ in run).strip(" .,;") for of_run, run in grouped if None not in of_run]
    return [run for run in runs if fixed_words(run)]


def _blocks_in(message: str, tokens: Sequence[str]) -> list[int | None]:
    """Returns for each token the block by which it matches the message, or None if the message lacks it."""
    ours, theirs = ([pattern_for(token.strip()) for token in side] for side in (tokens, _TOKEN.findall(message)))
    blocks: list[int | None] = [None] * len(tokens)
    for start, _, size in SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks():
        blocks[start : start + size] = [start] * size
    return blocks


def _statement(error: Error) -> str:
    """An exception states its failure in its first line. A tool's message comes to the cause in later ones."""
    first_line = error.message.strip().partition("\n")[0]
    is_enough = error.type and len(fixed_words(first_line)) >= _WORDS_OF_A_STATEMENT and not first_line.endswith(":")
    return _masked(first_line if is_enough else error.message)


def _masked(message: str) -> str:
    return one_line(message, _MAX_MESSAGE_CHARS).removesuffix("…")


def _cause(solution: Solution | None, address: str) -> dict[str, str]:
    """Only an answer whose lines can be quoted gives the texts. No words are made up for the rest."""
    summary = f'{UNFINISHED} the likeliest cause, completing "Likely cause"'
    fix = f"{UNFINISHED} what to do, in a sentence or two."
    if solution and solution.quotation:
        quoted = _literal(" ".join(line.removeprefix("> ") for line in block_quote(solution.quotation).splitlines()))
        if len(quoted) <= _MAX_TEXT_CHARS:
            answer = link(f"#{solution.number}", solution.url, address.partition("/")[2])
            summary = f"the problem that was solved in {answer}"
            fix = quoted
    return {"summary": summary, "fix": fix, "fixed_in": "setup"}


def _literal(text: str) -> str:
    """Two braces would be read as a placeholder."""
    return text.replace("{{", "{ {")


def _examples_won(rule: dict[str, Any], errors: Iterable[Error]) -> list[str]:
    """A message may be read differently without its report, so each example is tried as `rules check` would."""
    examples = dict.fromkeys(": ".join(filter(None, (error.short_type, _masked(error.message)))) for error in errors)
    trial = rule | {"causes": [{"summary": "a cause", "fix": "A fix."}], "examples": {"match": list(examples)}}
    files = load_rules([("draft", _as_yaml(trial).encode())])
    rulebook = rulebook_with(files)
    return [example for example in examples if _winner(rulebook, example) == rule["id"]][:_MAX_EXAMPLES]


def _winner(rulebook: Rulebook, example: str) -> str | None:
    match = rulebook.match(rulebook.read("", example))
    return match.rule.id if match else None


def _notes(problem: UnknownProblem, others: Sequence[int]) -> str:
    """Returns the comment at the top of the file, with what a person needs to finish or to judge the draft."""
    notes = [f"Drafted from {listed(list(problem.errors))}."]
    solution = problem.solution
    if not solution:
        notes.append("No answer was found in these issues.")
    else:
        writer = "a maintainer's" if solution.is_by_maintainer else "not known to be a maintainer's, so check it"
        notes.append(f"The best answer is {writer}: {solution.url}")
        notes += [f"It begins: {solution.excerpt}"] if solution.excerpt else []
    if others:
        notes.append(f"The pattern also matches {listed(others)}. Narrow it if those have another cause.")
    wrapper = textwrap.TextWrapper(118, "# ", "# ", break_long_words=False, break_on_hyphens=False)
    return "".join(f"{wrapper.fill(printable(note))}\n" for note in notes)


def _as_yaml(rule: dict[str, Any]) -> str:
    return yaml.safe_dump(rule, sort_keys=False, allow_unicode=True, width=1000)
