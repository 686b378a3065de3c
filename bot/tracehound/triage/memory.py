"""What is remembered of an issue between runs, because GitHub cannot tell it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from tracehound.triage.commands.state import GivenCommand
from tracehound.triage.markers import WithdrawnLinks
from tracehound.triage.silence import Ending


class LabelState(StrEnum):
    UNCONFIRMED = "unconfirmed"  # We were adding or removing it, and GitHub may or may not show it.
    APPLIED = "applied"
    REMOVED = "removed"  # We took it off, or GitHub would not add it.
    DECLINED = "declined"  # A person took it off.


@dataclass(frozen=True)
class Memory:
    is_eligible: bool = False  # The issue's own `opened` event has come.
    is_retracted: bool = False  # The operator has retracted the rule that the reply came from.
    is_outdated: bool = False  # An answer, a rule or the docs that bear on the reply have changed since it was written.
    reply_id: int | None = None  # This stays when a person deletes the reply, and goes when we do.
    reply_text: str | None = None  # This is the reply as we last wrote it.
    quoted_words: frozenset[str] = frozenset()  # Our comments have these words from the reporter.
    labels: Mapping[str, LabelState] = field(default_factory=dict)  # The names are in lower case.
    withdrawn_links: WithdrawnLinks = field(default_factory=dict)
    commands: tuple[GivenCommand, ...] = ()
    outcome: Ending | None = None  # The last run ended so.
    diagnosed_outcome: Ending | None = None  # The last run that diagnosed the issue ended so.
    diagnosed_text_hash: str | None = None
    reporter_text_hash: str | None = None  # The reporter's words with this hash have had their chance of a reply.

    def with_labels(self, names: Iterable[str], state: LabelState) -> "Memory":
        return replace(self, labels={**self.labels, **{name.lower(): state for name in names}})
