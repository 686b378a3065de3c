"""Brings one issue to its wanted state. A new issue, an edit, a comment and a command all take this path.

It knows no database: it works through a `Tracker` and a `MemoryStore`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tracehound.attachments.attachment import AttachmentReader, read_nothing
from tracehound.github.failures import NotFound
from tracehound.github.payloads import Comment, Issue
from tracehound.search.taught import TaughtAnswer
from tracehound.service.interfaces import AuthorLimitReached, MemoryStore, Tracker
from tracehound.service.writer import Writer
from tracehound.triage.actions import Join, Plan
from tracehound.triage.diagnosis import ThreadSearch
from tracehound.triage.memory import Memory
from tracehound.triage.plan import join_to_make, make_plan, remembered
from tracehound.triage.snapshot import (
    AttachmentsLookup,
    CommentLookup,
    DiagnosisLookup,
    IssueLookup,
    Lookup,
    RoleLookup,
    Snapshot,
    observed,
)


@dataclass(frozen=True)
class Reconciled:
    snapshot: Snapshot
    plan: Plan
    memory: Memory  # The caller saves this, together with whatever else it keeps of the run.


def reconcile(
    snapshot: Snapshot,
    tracker: Tracker,
    store: MemoryStore,
    search: ThreadSearch | None,
    on_failure: Callable[[Snapshot, Plan], None] = lambda snapshot, plan: None,
    read_attachments: AttachmentReader = read_nothing,
    *,
    before_writing: Callable[[Snapshot, Plan], None] = lambda snapshot, plan: None,
    teach: Callable[[Join | TaughtAnswer], None] = lambda lesson: None,
) -> Reconciled:
    """`on_failure` is given the plan that an exception has cut short. Some of its writes may have been made.

    `teach` is given what maintainers' commands say of the issue's problem, and may be given it more than once.
    """
    memory = observed(snapshot.memory, snapshot.conversation, snapshot.setup.config)
    if memory != snapshot.memory:
        store.save(memory)
        snapshot = replace(snapshot, memory=memory)
    join = join_to_make(snapshot)
    while isinstance(join, Lookup):
        snapshot = with_lookup(snapshot, join, tracker, search, read_attachments)
        join = join_to_make(snapshot)
    if join:
        teach(join)
    while True:
        plan = make_plan(snapshot)
        if not isinstance(plan, Plan):
            snapshot = with_lookup(snapshot, plan, tracker, search, read_attachments)
            continue
        if plan.taught_answer:
            teach(plan.taught_answer)
        before_writing(snapshot, plan)
        try:
            memory = Writer(tracker, store, snapshot, plan).write()
        except AuthorLimitReached:
            snapshot = replace(snapshot, is_author_at_limit=True)
        except Exception:
            on_failure(snapshot, plan)
            raise
        else:
            return Reconciled(snapshot, plan, remembered(memory, snapshot, plan))


def with_lookup(
    snapshot: Snapshot,
    lookup: Lookup,
    tracker: Tracker,
    search: ThreadSearch | None,
    read_attachments: AttachmentReader,
) -> Snapshot:
    match lookup:
        case DiagnosisLookup(readings):
            return snapshot.diagnosed(search, readings)
        case AttachmentsLookup(attachments):
            read = dict(zip(attachments, read_attachments(attachments), strict=True))
            return replace(snapshot, readings={**snapshot.readings, **read})
        case RoleLookup(login):
            return replace(snapshot, maintainers={**snapshot.maintainers, login: tracker.is_maintainer(login)})
        case IssueLookup(number):
            return replace(snapshot, named_issues={**snapshot.named_issues, number: _issue(number, tracker)})
        case CommentLookup():
            return replace(snapshot, linked_comments={**snapshot.linked_comments, lookup: _comment(lookup, tracker)})


def _issue(number: int, tracker: Tracker) -> Issue | None:
    try:
        return tracker.issue(number, None)
    except NotFound:
        return None


def _comment(link: CommentLookup, tracker: Tracker) -> tuple[Issue, Comment] | None:
    try:
        issue = tracker.issue(link.issue_number, None)
        comments = tracker.comments(link.issue_number)
    except NotFound:
        return None
    return next(((issue, comment) for comment in comments if comment.id == link.comment_id), None)
