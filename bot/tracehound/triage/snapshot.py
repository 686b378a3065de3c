"""All that is known about an issue when its plan is made, as plain data.

What costs a request or a search is left out of a snapshot at first. The planner returns a `Lookup` for the thing
that it needs next, and is called again with a snapshot that has it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from tracehound.attachments.attachment import Attachment, Reading
from tracehound.docs.pages import Docs
from tracehound.github.payloads import Comment, Issue
from tracehound.rulebook import Rulebook
from tracehound.rulebook.loading import RuleFiles
from tracehound.triage.attached import readings_of
from tracehound.triage.commands.duplicate import mistake_in_duplicate
from tracehound.triage.commands.solved import named_answer
from tracehound.triage.commands.state import CommandState, CommandStatus, GivenCommand, Verb, judge
from tracehound.triage.config import Config
from tracehound.triage.conversation import Conversation
from tracehound.triage.corrections import Corrections
from tracehound.triage.diagnosis import Diagnosis, ThreadSearch, diagnose
from tracehound.triage.labels import needs_repro_label
from tracehound.triage.markers import MARKER, is_same_text, marked_reply, request_in, withdrawn_links_in
from tracehound.triage.memory import LabelState, Memory
from tracehound.triage.repro_need import NoRepro
from tracehound.yaml_files import FileProblem


@dataclass(frozen=True)
class Setup:
    """A repository's config and rules, with the mistakes in their files."""

    config: Config
    rulebook: Rulebook
    config_problems: list[FileProblem] = field(default_factory=list)
    rule_problems: list[FileProblem] = field(default_factory=list)
    is_config_known: bool = True  # This is False for a bad file with no good one before it.
    own_files: RuleFiles = field(default_factory=RuleFiles)  # These have the rules that are switched off too.
    docs: Docs = field(default_factory=Docs)

    @property
    def problems(self) -> list[FileProblem]:
        return [*self.config_problems, *self.rule_problems, *self.docs.problems]


@dataclass(frozen=True)
class RoleLookup:
    login: str


@dataclass(frozen=True)
class CommentLookup:
    issue_number: int
    comment_id: int


@dataclass(frozen=True)
class IssueLookup:
    number: int


@dataclass(frozen=True)
class DiagnosisLookup:
    attachments: tuple[Reading, ...] = ()


@dataclass(frozen=True)
class AttachmentsLookup:
    attachments: tuple[Attachment, ...]


Lookup = RoleLookup | CommentLookup | IssueLookup | AttachmentsLookup | DiagnosisLookup


class NotLookedUp(Exception):
    """Ends the planning early. It never leaves the planner, which returns the lookup."""

    def __init__(self, lookup: Lookup) -> None:
        self.lookup = lookup


@dataclass(frozen=True)
class Snapshot:
    repository: str  # This is OWNER/NAME.
    conversation: Conversation
    memory: Memory
    setup: Setup
    is_dry_run: bool = False
    is_author_at_limit: bool = False  # The author has had their hourly share of unasked replies.
    maintainers: Mapping[str, bool] = field(default_factory=dict)
    linked_comments: Mapping[CommentLookup, tuple[Issue, Comment] | None] = field(default_factory=dict)
    readings: Mapping[Attachment, Reading] = field(default_factory=dict)
    named_issues: Mapping[int, Issue | None] = field(default_factory=dict)
    known_diagnosis: Diagnosis | None = None

    @property
    def uncorrected_diagnosis(self) -> Diagnosis:
        if not self.known_diagnosis:
            raise NotLookedUp(DiagnosisLookup(self._attachment_readings()))
        return self.known_diagnosis

    def _attachment_readings(self) -> tuple[Reading, ...]:
        def read(attachments: Sequence[Attachment]) -> list[Reading]:
            if not all(attachment in self.readings for attachment in attachments):
                raise NotLookedUp(AttachmentsLookup(tuple(attachments)))
            return [self.readings[attachment] for attachment in attachments]

        return readings_of(self.conversation, self.setup.rulebook, self.setup.config, read)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        """This is what may be said of the issue, given what has happened on it."""
        diagnosis = self.corrections.applied_to(self.uncorrected_diagnosis)
        reason = self._reason_to_ask_nothing()
        return replace(diagnosis, reason_to_ask_nothing=reason) if reason else diagnosis

    def _reason_to_ask_nothing(self) -> NoRepro | None:
        """An edit notifies nobody, so a request is added only while the reporter or a maintainer is looking."""
        if self.is_settled:
            return NoRepro.SETTLED
        if self.commands.runs_now:
            return None
        reply = self.conversation.reply
        is_unseen = self.is_part_withdrawn_now or self.is_only_outdated
        return NoRepro.UNSEEN if is_unseen and reply and not request_in(reply.body) else None

    @property
    def is_only_outdated(self) -> bool:
        """The reply is being brought up to date, though the reporter has written nothing new."""
        return self.memory.is_outdated and self.conversation.reporter_text_hash == self.memory.reporter_text_hash

    @property
    def is_settled(self) -> bool:
        """A maintainer has named the answer or the original issue, and has not asked for a repro since."""
        joining = [] if self.corrections.original is None else [Verb.DUPLICATE]
        command = self.commands.last(Verb.REPRO, Verb.SOLVED, *joining)
        return command is not None and command.verb is not Verb.REPRO

    @property
    def is_part_withdrawn_now(self) -> bool:
        """A command of this run has taken a cause or a link out of the reply."""
        new = {command.comment_id for command in self.commands.new}
        if any(keys and comment_id in new for comment_id, keys in self.corrections.withdrawn_links.items()):
            return True
        return self.commands.is_new(Verb.WRONG_CAUSE) and self.uncorrected_diagnosis.names_cause

    @cached_property
    def corrections(self) -> Corrections:
        return Corrections(self.repository, self.conversation, self.commands, self.memory.withdrawn_links)

    def is_maintainer(self, login: str) -> bool:
        if login not in self.maintainers:
            raise NotLookedUp(RoleLookup(login))
        return self.maintainers[login]

    def _linked_comment(self, issue_number: int, comment_id: int) -> tuple[Issue, Comment] | None:
        link = CommentLookup(issue_number, comment_id)
        if link not in self.linked_comments:
            raise NotLookedUp(link)
        return self.linked_comments[link]

    def _named_issue(self, number: int) -> Issue | None:
        if number not in self.named_issues:
            raise NotLookedUp(IssueLookup(number))
        return self.named_issues[number]

    def answer_named_by(self, command: GivenCommand) -> tuple[Issue, Comment] | str:
        return named_answer(command, self.conversation, self.repository, self._linked_comment)

    def mistake_in(self, command: GivenCommand) -> str | None:
        """Returns a sentence for a maintainer whose command names what is not there."""
        if command.verb is Verb.DUPLICATE:
            return mistake_in_duplicate(command, self.conversation.issue.number, self.repository, self._named_issue)
        named = self.answer_named_by(command) if command.verb is Verb.SOLVED else None
        return named if isinstance(named, str) else None

    @cached_property
    def commands(self) -> CommandState:
        conversation = self.conversation
        earlier = []
        new = []
        for command in self.memory.commands:
            if not command.status:
                status = judge(command, self.setup.config.command, conversation.issue.author, self.is_maintainer)
                if status is CommandStatus.APPLIED and self.mistake_in(command):
                    status = CommandStatus.TYPO
                new.append(replace(command, status=status, body_hash=conversation.body_hash))
            elif command.verb not in (Verb.DUPLICATE, Verb.SOLVED) or command.answer_marker not in conversation.ours:
                earlier.append(command)  # Those two get an answer only for a mistake.
        return CommandState(earlier, new)

    @property
    def is_reply_edited(self) -> bool:
        """Our own text has the right checksum. A reply that has none is compared with what we remember."""
        reply = self.conversation.reply
        if not reply or is_same_text(reply.body, marked_reply(reply.body)):
            return False
        return not is_same_text(reply.body, self.memory.reply_text or "")

    @cached_property
    def is_requested_repro_given(self) -> bool | None:
        """Tells whether a repro has come since a maintainer asked for one, and is None if none has asked."""
        conversation = self.conversation
        command = self.commands.last(Verb.REPRO)
        if command:
            return conversation.gives_repro_since(command.comment_id, command.body_hash, self.shows_repro)
        # A transferred issue brings our answer along, but not the command's record.
        answers = [comments[0] for marker, comments in conversation.ours.items() if marker != MARKER]
        asking = [answer for answer in answers if request_in(answer.body)]
        if asking:
            return conversation.gives_repro_since(asking[-1].id, conversation.body_hash, self.shows_repro)
        return None

    def shows_repro(self, text: str) -> bool:
        return self.setup.config.has_repro(self.setup.rulebook.read("", text))

    def diagnosed(self, search: ThreadSearch | None, attachments: tuple[Reading, ...] = ()) -> "Snapshot":
        rulebook = self.setup.rulebook
        config = self.setup.config
        report, before = self.conversation.reports(rulebook, attachments)
        docs = self.setup.docs
        diagnose_here = partial(diagnose, repository=self.repository, config=config, source_paths=docs.source_paths)
        earlier = diagnose_here(before, rulebook) if before else None
        diagnosis = diagnose_here(report, rulebook, docs.ahead_of(search), number=self.conversation.issue.number)
        earlier = earlier and replace(earlier, attachments=attachments)
        return replace(self, known_diagnosis=replace(diagnosis, earlier=earlier, attachments=attachments))


def observed(memory: Memory, conversation: Conversation, config: Config) -> Memory:
    """Adds what the issue shows of our writes whose answer was lost, and of those from before a transfer."""
    if conversation.reply:
        withdrawn = {**withdrawn_links_in(conversation.reply.body), **memory.withdrawn_links}
        memory = replace(memory, reply_id=conversation.reply.id, withdrawn_links=withdrawn)
    present = {label.name.lower() for label in conversation.issue.labels}
    ours = [name for name in present if memory.labels.get(name) is LabelState.UNCONFIRMED]
    label = needs_repro_label(config.labels)
    is_new_here = memory.diagnosed_text_hash is None and not any(command.status for command in memory.commands)
    has_asked = any(request_in(comments[0].body) for comments in conversation.ours.values())
    if label and is_new_here and has_asked and label.name.lower() in present - set(memory.labels):
        ours.append(label.name)
    return memory.with_labels(ours, LabelState.APPLIED)
