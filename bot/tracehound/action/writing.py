"""The Action's `Tracker` and `MemoryStore`. Both keep what they must remember on the issue itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache

from tracehound.action.evidence import REPLIED_REACTION, Evidence
from tracehound.action.notes import Note, own_comments, short_hash, with_note
from tracehound.github.connection import Connection
from tracehound.github.payloads import Comment, Repository
from tracehound.github.repository import RepositoryApi
from tracehound.service.interfaces import AuthorLimitReached
from tracehound.service.reconcile import Reconciled
from tracehound.triage.actions import Action, AddLabels, Plan, PostAnswer, PostReply
from tracehound.triage.markers import MARKER, marker_of
from tracehound.triage.memory import LabelState, Memory
from tracehound.triage.silence import Silence
from tracehound.triage.snapshot import Snapshot


class NotingTracker(RepositoryApi):
    """Adds the hidden note to each comment that it writes on one issue."""

    def __init__(self, connection: Connection, repository: Repository) -> None:
        super().__init__(connection, repository.id, repository.full_name, {})
        self._notes: dict[str | None, Note] = {}
        self._quoted_words: frozenset[str] = frozenset()
        self._role_of = cache(super().is_maintainer)

    def prepare(self, evidence: Evidence, snapshot: Snapshot, plan: Plan) -> None:
        """Makes the notes for the comments that this plan may write."""
        conversation = snapshot.conversation
        labels = {name for name, state in snapshot.memory.labels.items() if state is LabelState.APPLIED}
        for action in plan.actions:
            if isinstance(action, AddLabels):
                labels.update(label.name.lower() for label in action.labels)
        fresh = Note(issue_id=conversation.issue.id, labels=sorted(labels))
        notes = {own.marker: own.note.model_copy(update={"labels": fresh.labels}) for own in reversed(evidence.own)}
        for action in plan.actions:
            if isinstance(action, PostAnswer):
                notes[action.command.answer_marker] = fresh.model_copy(update={"body": conversation.body_hash})
        reply = notes.setdefault(MARKER, fresh)
        if plan.is_diagnosed:
            reply.report = short_hash(conversation.reporter_text)
        if plan.is_finding_new:
            reply.has_links = any(not thread.is_from_rule for thread in snapshot.diagnosis.similar)
        self._notes = notes
        self._quoted_words = plan.quoted_words

    def is_maintainer(self, login: str) -> bool:
        return self._role_of(login)

    def post_comment(self, number: int, body: str) -> int:
        return super().post_comment(number, self._noted(body))

    def edit_comment(self, comment_id: int, body: str) -> None:
        super().edit_comment(comment_id, self._noted(body))

    def delete_doubles(self, done: Reconciled) -> None:
        """Two runs at once may both have posted. Each then looks again, and both keep the older comment."""
        if not any(isinstance(action, PostReply | PostAnswer) for action in done.plan.actions):
            return
        issue = done.snapshot.conversation.issue
        kept: dict[str | None, Comment] = {}
        for own in own_comments(issue, self.comments(issue.number)):
            if kept.setdefault(own.marker, own.comment) is not own.comment:
                self.delete_comment(own.comment.id)

    def _noted(self, body: str) -> str:
        return with_note(body, self._notes[marker_of(body)], self._quoted_words)


class ReactionStore:
    """Remembers by a reaction on the issue that there was a reply. All else is in the notes and the issue's events."""

    def __init__(self, evidence: Evidence, replies_per_author_hour: int, now: float, *, is_dry_run: bool) -> None:
        self._evidence = evidence
        self._limit = replies_per_author_hour
        self._now = now
        self._is_settled = is_dry_run

    def save(self, memory: Memory) -> None:
        """The reaction follows the reply, so that a post which fails is not taken for one that was deleted."""
        if not memory.reply_id or self._is_settled:
            return
        self._is_settled = True
        if self._evidence.replied_reactions == []:
            self._evidence.traces.react_to_issue(self._evidence.issue.number, REPLIED_REACTION)

    def save_at_end(self, done: Reconciled) -> None:
        """A reply that we removed may come back. One that was called wrong may not, even if the command is deleted."""
        evidence = self._evidence
        if evidence.reply and done.memory.reply_id is None and done.plan.outcome is not Silence.CALLED_WRONG:
            for reaction_id in evidence.traces.issue_reactions(evidence.issue.number, REPLIED_REACTION) or ():
                evidence.traces.remove_issue_reaction(evidence.issue.number, reaction_id)

    @contextmanager
    def writing(self, memory: Memory, action: Action, author: str | None) -> Iterator[None]:
        if isinstance(action, PostReply) and author is not None and self._recent_replies(author) >= self._limit:
            raise AuthorLimitReached
        yield

    def _recent_replies(self, author: str) -> int:
        """An earlier issue of the last hour counts even without a reply, since its run may still be going."""
        number = self._evidence.issue.number
        hour_ago = datetime.fromtimestamp(self._now, UTC) - timedelta(hours=1)
        issues = self._evidence.traces.issues_by(author, hour_ago)
        earlier = {
            issue.number for issue in issues if issue.number < number and (issue.created_at or hour_ago) > hour_ago
        }
        replied = {issue.number for issue in issues if issue.reactions.get(REPLIED_REACTION)}
        return len(earlier | replied)
