"""Carries out a plan's actions, so that a crash or a time-out at any point neither loses nor doubles one."""

from contextlib import AbstractContextManager, suppress
from dataclasses import replace

from tracehound.backoff import HeldBack
from tracehound.github.failures import GitHubFailure
from tracehound.service.interfaces import MemoryStore, Tracker
from tracehound.triage.actions import (
    Action,
    AddLabels,
    DeleteComment,
    EditComment,
    Plan,
    PostAnswer,
    PostReply,
    React,
    RemoveLabel,
)
from tracehound.triage.memory import LabelState, Memory
from tracehound.triage.snapshot import Snapshot


class Writer:
    def __init__(self, tracker: Tracker, store: MemoryStore, snapshot: Snapshot, plan: Plan) -> None:
        issue = snapshot.conversation.issue
        self._tracker = tracker
        self._store = store
        self._plan = plan
        self._number = issue.number
        # Each issue of a deleted account counts by itself, since nobody can tell which had the same author.
        self._author = None if plan.is_asked else issue.author or str(issue.id)
        # Until the run ends, a comment may hold the old words or the new.
        quoted_words = snapshot.memory.quoted_words | plan.quoted_words
        self._memory = replace(snapshot.memory, quoted_words=quoted_words, withdrawn_links=plan.withdrawn_links)

    def write(self) -> Memory:
        """Returns the memory with what the writes have added to it."""
        for action in self._plan.actions:
            self._carry_out(action)
        return self._memory

    def _carry_out(self, action: Action) -> None:
        match action:
            case PostReply(text):
                self._memory = replace(self._memory, reply_id=None)
                with self._writing(action):
                    reply_id = self._tracker.post_comment(self._number, text)
                self._save(replace(self._memory, reply_id=reply_id))
            case PostAnswer(_, text):
                with self._writing(action):
                    self._tracker.post_comment(self._number, text)
            case EditComment(comment_id, text):
                with self._writing(action):
                    self._tracker.edit_comment(comment_id, text)
            case DeleteComment(comment_id):
                if comment_id == self._memory.reply_id:  # Otherwise it would look as if a person had deleted it.
                    self._memory = replace(self._memory, reply_id=None)
                with self._writing(action):
                    self._tracker.delete_comment(comment_id)
            case AddLabels():
                self._add_labels(action)
            case RemoveLabel(name):
                self._memory = self._memory.with_labels([name], LabelState.UNCONFIRMED)
                with self._writing(action):
                    self._tracker.remove_label(self._number, name)
                self._save(self._memory.with_labels([name], LabelState.REMOVED))
            case React(comment_id, reaction):
                # Not every server offers reactions, and one is not worth running the job again for.
                with suppress(GitHubFailure, HeldBack), self._writing(action):
                    self._tracker.react(comment_id, reaction)

    def _add_labels(self, action: AddLabels) -> None:
        for label in action.labels:
            if not self._tracker.has_label(label.name):
                with self._writing(action):
                    self._tracker.create_label(label.name, label.colour, label.description)
        names = [label.name for label in action.labels]
        self._memory = self._memory.with_labels(names, LabelState.UNCONFIRMED)
        with self._writing(action):
            added = self._tracker.add_labels(self._number, names)
        self._save(self._memory.with_labels(names, LabelState.REMOVED).with_labels(added, LabelState.APPLIED))

    def _writing(self, action: Action) -> AbstractContextManager[None]:
        return self._store.writing(self._memory, action, self._author)

    def _save(self, memory: Memory) -> None:
        self._memory = memory
        self._store.save(memory)
