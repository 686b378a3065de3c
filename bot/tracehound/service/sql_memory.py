"""The service's `MemoryStore`. It keeps an issue's memory in SQL, under the job's lease and within the write limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import BigInteger, bindparam, delete, func, insert, select, update
from sqlalchemy.orm import Session

from tracehound.backoff import HeldBack
from tracehound.github.failures import GitHubFailure, OutcomeUnknown
from tracehound.service.interfaces import AuthorLimitReached
from tracehound.service.jobs import Job
from tracehound.settings import Settings
from tracehound.store.pacing import count_write
from tracehound.store.switches import is_on_in
from tracehound.store.tables import CommandRow, FindingRow, IssueLabelRow, IssueRow
from tracehound.triage.actions import Action, DeleteComment, EditComment, PostAnswer, PostReply
from tracehound.triage.commands.state import CommandStatus, GivenCommand
from tracehound.triage.conversation import Conversation
from tracehound.triage.memory import LabelState, Memory
from tracehound.triage.silence import ending_named

_HOUR = 3600
_ISSUE = bindparam("issue", type_=BigInteger)
_COMMANDS = (
    select(CommandRow)
    .filter_by(issue_id=_ISSUE)
    .where(CommandRow.outcome.is_(None) | (CommandRow.outcome == CommandStatus.APPLIED))
    .order_by(CommandRow.given_at, CommandRow.comment_id, CommandRow.id)
)
_LABELS = select(IssueLabelRow.name, IssueLabelRow.state).filter_by(issue_id=_ISSUE)
_REPLY_TEXT = select(FindingRow.reply).filter_by(issue_id=_ISSUE)
_FORGET_LABELS = delete(IssueLabelRow).filter_by(issue_id=_ISSUE).where(IssueLabelRow.name.in_(bindparam("names")))
_ADD_LABEL = insert(IssueLabelRow)
_RECENT_REPLIES = select(func.count()).where(
    IssueRow.author == bindparam("author"), IssueRow.unasked_reply_at > bindparam("since"), IssueRow.id != _ISSUE
)


class SqlMemoryStore:
    def __init__(self, job: Job, settings: Settings) -> None:
        self._job = job
        self._settings = settings
        row = job.issue
        with job.database.reading() as session:
            commands = session.scalars(_COMMANDS, {"issue": row.id}).all()
            labels = session.connection().execute(_LABELS, {"issue": row.id}).all()
            reply_text = session.connection().scalar(_REPLY_TEXT, {"issue": row.id}) if row.reply_id else None
        self._reply_body = row.reply_body
        self._new_commands = {_given(stored).answer_marker: stored for stored in commands if not stored.outcome}
        self.memory = Memory(
            is_eligible=row.is_eligible,
            is_retracted=row.is_retracted,
            is_outdated=row.is_outdated,
            reply_id=row.reply_id,
            reply_text=reply_text,
            quoted_words=frozenset(row.quoted_words or ()),
            labels={name: LabelState(state) for name, state in labels},
            withdrawn_links={int(key): tuple(links) for key, links in (row.withdrawn_links or {}).items()},
            commands=tuple(map(_given, commands)),
            outcome=ending_named(row.outcome),
            diagnosed_outcome=ending_named(row.answered_outcome),
            diagnosed_text_hash=row.answered_text_hash,
            reporter_text_hash=row.reporter_text_hash,
        )

    def note_reply(self, conversation: Conversation) -> None:
        """The pages show the reply as GitHub has it, which is saved with the next change."""
        self._reply_body = conversation.reply.body if conversation.reply else None

    def wait_for_lost_posts(self, conversation: Conversation) -> float | None:
        """Raises HeldBack while a post whose answer never came may still land.

        After that it returns when to look once more, since such a post can land later still and be a double.
        """
        times = [row.posting_since for marker, row in self._new_commands.items() if marker not in conversation.ours]
        if not conversation.reply:
            times.append(self._job.issue.posting_since)
        posted_at = max(filter(None, times), default=None)
        if posted_at is None:
            return None
        now = self._job.clock()
        seconds = self._settings.settle_seconds
        if now < posted_at + seconds:
            raise HeldBack("waiting to see whether an earlier post landed", posted_at + seconds)
        return now + 2 * seconds

    def save(self, memory: Memory) -> None:
        with self._job.database.writing() as session:
            self._save(session, memory)
        self.memory = memory

    def save_at_end(self, session: Session, memory: Memory) -> None:
        """Saves within the transaction that ends the job. By then every post's outcome is known."""
        self._save(session, memory, posting_since=None)
        for command in memory.commands:
            if command.answer_marker in self._new_commands:
                stored = update(CommandRow).filter_by(id=self._new_commands[command.answer_marker].id)
                session.execute(stored.values(outcome=command.status, body_hash=command.body_hash))

    @contextmanager
    def writing(self, memory: Memory, action: Action, author: str | None) -> Iterator[None]:
        """Commits the intent before the write, so that the next run looks for a post before it repeats one."""
        self._intend(memory, action, author)
        try:
            yield
        except GitHubFailure as failure:
            if isinstance(action, PostReply) and not isinstance(failure, OutcomeUnknown):
                with self._job.database.writing() as session:
                    self._job.renew_in(session, posting_since=None)
            raise
        if isinstance(action, PostReply) or (isinstance(action, EditComment) and action.comment_id == memory.reply_id):
            self._reply_body = action.text
        elif isinstance(action, DeleteComment) and not memory.reply_id:
            self._reply_body = None

    def _intend(self, memory: Memory, action: Action, author: str | None) -> None:
        job = self._job
        with job.database.writing(lock="writes") as session:
            now = job.clock()
            changes: dict[str, object] = {}
            if isinstance(action, PostReply):
                changes["posting_since"] = now
                if author is not None:
                    self._check_author_limit(session, author, now)
                    changes.update(author=author, unasked_reply_at=now)
            self._save(session, memory, **changes)
            if isinstance(action, PostAnswer):
                command_id = self._new_commands[action.command.answer_marker].id
                session.execute(update(CommandRow).filter_by(id=command_id).values(posting_since=now))
            if is_on_in(session, "paused"):
                raise HeldBack("the operator has paused all writing", now)
            if self._settings.github_write_interval > 0:
                count_write(session, job.repository, author, now)
        self.memory = memory

    def _check_author_limit(self, session: Session, author: str, now: float) -> None:
        recent = {"author": author, "since": now - _HOUR, "issue": self._job.issue.id}
        if session.connection().execute(_RECENT_REPLIES, recent).scalar_one() >= self._settings.replies_per_author_hour:
            raise AuthorLimitReached

    def _save(self, session: Session, memory: Memory, **changes: object) -> None:
        """Writes only what has changed, because deliveries change the same rows meanwhile."""
        saved = _columns(self.memory)
        changes.update({name: value for name, value in _columns(memory).items() if value != saved[name]})
        if memory.reply_id:
            changes["posting_since"] = None
        self._job.renew_in(session, reply_body=self._reply_body, **changes)
        issue_id = self._job.issue.id
        labels = {name: state for name, state in memory.labels.items() if state is not self.memory.labels.get(name)}
        if labels:
            session.connection().execute(_FORGET_LABELS, {"issue": issue_id, "names": list(labels)})
            rows = [{"issue_id": issue_id, "name": name, "state": state.value} for name, state in labels.items()]
            session.connection().execute(_ADD_LABEL, rows)


def _columns(memory: Memory) -> dict[str, Any]:
    return {
        "is_retracted": memory.is_retracted,
        "reply_id": memory.reply_id,
        "quoted_words": sorted(memory.quoted_words),
        "withdrawn_links": {str(key): list(links) for key, links in memory.withdrawn_links.items()},
        "answered_outcome": memory.diagnosed_outcome,
        "answered_text_hash": memory.diagnosed_text_hash,
        "reporter_text_hash": memory.reporter_text_hash,
    }


def _given(row: CommandRow) -> GivenCommand:
    status = CommandStatus(row.outcome) if row.outcome else None
    return GivenCommand(row.comment_id, row.word, row.arguments, row.sender, row.given_at, status, row.body_hash)
