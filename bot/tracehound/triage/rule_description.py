"""Describes a rule in Markdown, for its page and for `tracehound rules show`."""

from collections.abc import Iterator, Sequence

from tracehound.rulebook.patterns import fill, placeholder_names
from tracehound.rulebook.schema import Cause, Condition, Match, Rule
from tracehound.triage.quoting import code_block, code_span, link

# These follow the keys of `Match` and `Condition`. A key that is not listed is shown under its own name.
_MATCH_WORDS = {
    "types": "The exception's type is",
    "needs_type": "The report shows the type",
    "unless": "The message does not have",
    "frames": "A frame has",
    "context": "The report has",
    "unless_context": "The report does not have",
    "environment": "The versions, where given, are",
    "warnings": "A warning counts too, in a report that has no error",
    "api_tables": "A pack's table of API changes explains the missing name",
    "look_up": "A value is looked up in the table",
}
_CONDITION_WORDS = {
    "code": "the pasted code has the defect",
    "environment": "the machine shows",
    "installed": "the report states",
    "message": "the message has",
    "frame": "a frame has",
    "text": "the report has",
    "said": "the reporter says",
    "source": "a source line has",
    "line": "a line of the reporter's code has",
    "no_frame": "no frame has",
    "values": "the captured values fit",
    "situation": "the situation is",
}


def describe_rule(rule: Rule) -> str:
    parts = [
        rule.meaning and _with_names(rule.meaning),
        "## What it matches",
        "The root error's message has one of these patterns:",
        code_block("\n".join(rule.match.message), "text"),
        "\n".join(_further_conditions(rule.match)),
        "For example:",
        *(code_block(example.strip(), "text") for example in rule.examples.match),
        "## Causes",
        *(part for number, cause in enumerate(rule.causes, 1) for part in _cause(number, cause)),
        rule.ask and f"## Its question\n\n{_with_names(rule.ask)}",
        rule.next and f"## What may come next\n\n{_with_names(rule.next)}",
        "## Links" if rule.links else None,
        "\n".join(f"- {link(each.title, each.url, None)}" for each in rule.links),
    ]
    return "\n\n".join(part for part in parts if part)


def _with_names(text: str) -> str:
    """Writes a value that a reply takes from the report as its name in capitals, as a command's help does."""
    return fill(text, {name: name.upper() for name in placeholder_names(text)})


def _further_conditions(match: Match) -> Iterator[str]:
    for key, value in match.model_dump(exclude_defaults=True, exclude={"message"}).items():
        words = _MATCH_WORDS.get(key, code_span(key))
        yield f"- {words}." if value is True else f"- {words} {_value(value, 'or')}."


def _cause(number: int, cause: Cause) -> Iterator[str | None]:
    yield f"**{number}. {_with_names(cause.summary)}**"
    yield _with_names(cause.fix)
    yield cause.code and code_block(_with_names(cause.code).rstrip(), cause.language)
    picked = "Named only if" if cause.only_on_evidence else "Named as the likely cause if"
    scopes = {picked: cause.when, "Left out unless": cause.applies, "Left out if": cause.unless}
    yield "\n".join(f"- {lead} {_any_of(conditions)}." for lead, conditions in scopes.items() if conditions)


def _any_of(conditions: Sequence[Condition]) -> str:
    return "; or ".join(map(_condition, conditions))


def _condition(condition: Condition) -> str:
    given = condition.model_dump(exclude_defaults=True, exclude={"exceeds"})
    clauses = [f"{_CONDITION_WORDS.get(key, code_span(key))} {_value(given[key], 'and')}" for key in given]
    clauses += [f"{code_span(name)} is larger than {code_span(bound)}" for name, bound in condition.exceeds.items()]
    return " and ".join(clauses)


def _value(value: object, conjunction: str) -> str:
    if isinstance(value, dict):
        return " and ".join(code_span(f"{name}: {wanted}") for name, wanted in value.items())
    if isinstance(value, list):
        return f" {conjunction} ".join(code_span(str(item)) for item in value)
    return code_span(str(value))
