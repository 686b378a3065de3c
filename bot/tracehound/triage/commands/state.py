"""Who may give which command, and what an issue's commands add up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from enum import StrEnum
from functools import cached_property

from tracehound.triage.markers import answer_marker

_TYPO_SIMILARITY = 0.8
_PART_SIMILARITY = 0.88  # This catches `wrong lnik` and `wrong case`, and passes `wrong lib` as a reason.


class Verb(StrEnum):
    AGAIN = "again"
    EXPLAIN = "explain"
    REPRO = "repro"
    WRONG = "wrong"
    WRONG_LINK = "wrong link"
    WRONG_CAUSE = "wrong cause"
    DUPLICATE = "duplicate"
    MUTE = "mute"
    UNMUTE = "unmute"
    SOLVED = "solved"
    HELP = "help"


_PARTS = (Verb.WRONG_LINK, Verb.WRONG_CAUSE)


class CommandStatus(StrEnum):
    APPLIED = "applied"
    TYPO = "typo"  # It has a mistake, so it gets a helpful answer and does nothing else.
    REFUSED = "refused"
    NOT_OURS = "not-ours"


@dataclass(frozen=True)
class GivenCommand:
    """A slash command that someone gave on an issue."""

    comment_id: int
    word: str
    arguments: str
    sender: str
    given_at: float  # This is by GitHub's clock.
    status: CommandStatus | None = None  # None until the command has been carried out.
    body_hash: str | None = None  # The body had this hash when the command was carried out.

    @property
    def verb(self) -> Verb | None:
        """None for a verb that is not known. Words after the verb, such as a reason, are allowed."""
        words = self.arguments.lower().split() or [Verb.AGAIN]
        two_words = " ".join(words[:2]).rstrip(".,:!").removesuffix("s")
        if words[0] == Verb.WRONG and two_words in _PARTS:
            return Verb(two_words)
        if words[0] == Verb.WRONG and len(words) == 2 and get_close_matches(two_words, _PARTS, cutoff=_PART_SIMILARITY):
            return None  # A slip in the part's name must not withdraw the whole reply.
        return next((verb for verb in Verb if verb == words[0].rstrip(".,:!")), None)

    @property
    def after_verb(self) -> str:
        return " ".join(self.arguments.split()[len((self.verb or "").split()) :])

    @property
    def order(self) -> tuple[float, int]:
        """Goes by GitHub's clock, so that a late delivery changes nothing."""
        return self.given_at, self.comment_id

    @property
    def answer_marker(self) -> str:
        return answer_marker(self.comment_id, self.word, self.arguments)


def judge(
    command: GivenCommand, word: str, reporter: str | None, is_maintainer: Callable[[str], bool]
) -> CommandStatus:
    if command.word != word:
        is_similar = SequenceMatcher(None, word, command.word).ratio() >= _TYPO_SIMILARITY
        is_longer = command.word.startswith(word)  # A word such as /triaged is likelier another bot's than a slip.
        is_typo = is_similar and not is_longer and is_maintainer(command.sender)
        return CommandStatus.TYPO if is_typo else CommandStatus.NOT_OURS
    if command.verb in (Verb.MUTE, Verb.UNMUTE) and command.sender == reporter:
        return CommandStatus.APPLIED
    if not is_maintainer(command.sender):
        return CommandStatus.REFUSED
    return CommandStatus.APPLIED if command.verb else CommandStatus.TYPO


@dataclass(frozen=True)
class CommandState:
    """What all of an issue's commands add up to. `new` are those that this run carries out."""

    earlier: Sequence[GivenCommand]
    new: Sequence[GivenCommand]

    @property
    def runs_now(self) -> bool:
        return self.is_new(Verb.AGAIN)

    @cached_property
    def was_run(self) -> bool:
        """A maintainer has asked for a reply, in this run or before."""
        return self.last(Verb.AGAIN) is not None

    @property
    def is_muted(self) -> bool:
        return self._stands(Verb.MUTE, undone_by=Verb.UNMUTE)

    @property
    def is_called_wrong(self) -> bool:
        return self._stands(Verb.WRONG, undone_by=Verb.AGAIN)

    @property
    def is_cause_called_wrong(self) -> bool:
        return self._stands(Verb.WRONG_CAUSE, undone_by=Verb.AGAIN)

    @property
    def is_part_called_wrong(self) -> bool:
        return self.is_cause_called_wrong or self.last(Verb.WRONG_LINK) is not None

    def is_new(self, verb: Verb) -> bool:
        return any(command.status is CommandStatus.APPLIED and command.verb is verb for command in self.new)

    def applied(self, *verbs: Verb) -> list[GivenCommand]:
        """Returns the commands with these verbs that count, the oldest first."""
        applied = [c for c in (*self.earlier, *self.new) if c.status is CommandStatus.APPLIED and c.verb in verbs]
        return sorted(applied, key=lambda command: command.order)

    def last(self, *verbs: Verb) -> GivenCommand | None:
        applied = self.applied(*verbs)
        return applied[-1] if applied else None

    def _stands(self, verb: Verb, undone_by: Verb) -> bool:
        command = self.last(verb, undone_by)
        return command is not None and command.verb is verb
