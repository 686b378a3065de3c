"""Learns from maintainers' `solved` and `duplicate` commands, since what their own runs learn is not saved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TypeVar

from sqlalchemy import delete, select

from tracehound.action.commands import listed_commands
from tracehound.action.corpus import RESERVE
from tracehound.action.evidence import Evidence
from tracehound.action.issue_run import IssueRun
from tracehound.action.notes import short_hash
from tracehound.action.variables import NO_INSTALLATION
from tracehound.attachments.reader import GitHubAttachments
from tracehound.github.failures import NotFound
from tracehound.github.workflow import Traces
from tracehound.search.problems.stored import join_issues
from tracehound.search.taught import TaughtAnswer
from tracehound.service.reconcile import with_lookup
from tracehound.service.teaching import teach
from tracehound.store.database import Database
from tracehound.store.tables import TaughtAnswerRow, ThreadRow
from tracehound.threads.addresses import own_source
from tracehound.threads.thread import Thread
from tracehound.triage.actions import Join
from tracehound.triage.commands.parsing import commands_in
from tracehound.triage.commands.state import GivenCommand, Verb, judge
from tracehound.triage.memory import Memory
from tracehound.triage.plan import join_to_make, make_plan
from tracehound.triage.snapshot import Lookup, Setup, Snapshot, observed

_Result = TypeVar("_Result")
_TEACHING = (Verb.SOLVED, Verb.DUPLICATE)


def learn_from_commands(run: IssueRun, setup: Setup) -> None:
    """Reads an issue again only when its commands have changed. Past the reserve, the rest wait for the next run."""
    database = run.services.database
    with database.reading() as session:
        source = own_source(session, run.cache.repository.id)
    if not source:
        return
    word = setup.config.command
    hashes = {thread.number: _hash_of_commands(thread, word) for thread in run.cache.threads_with(word)}
    progress = run.cache.progress()
    for number in sorted({*hashes, *progress.learnt}, reverse=True):
        commands_hash = hashes.get(number)
        if commands_hash == progress.learnt.get(number) or not run.token.has_requests_beyond(RESERVE):
            continue
        lessons = []
        if commands_hash:
            with suppress(NotFound):
                lessons = _lessons_of(run, number, setup)
        _forget(database, source.id, number)
        for lesson in lessons:
            teach(database, run.cache.repository.id, lesson)
        progress.learnt.pop(number, None)
        if commands_hash:
            progress.learnt[number] = commands_hash
        run.cache.save_progress(progress)
    _forget_deleted_answers(database, source.id)


def _hash_of_commands(thread: Thread, word: str) -> str | None:
    """Returns None for a thread that teaches nothing. `wrong link` counts as a change, since it can undo a join."""
    commands = [
        (post.url, GivenCommand(0, *command, post.author or "", 0))
        for post in thread.replies
        if not (post.is_by_bot or thread.is_discussion)
        for command in commands_in(post.body)
        if command.word == word
    ]
    if not any(command.verb in _TEACHING for _, command in commands):
        return None
    return short_hash(ascii([(url, command.arguments) for url, command in commands]))


def _lessons_of(run: IssueRun, number: int, setup: Setup) -> list[Join | TaughtAnswer]:
    """Plans the commands as if they were new, which checks who gave them and what they name. Nothing is written."""
    repository = run.cache.repository
    tracker = run.token.repository(NO_INSTALLATION, repository.id, repository.full_name)
    issue = tracker.issue(number, None)
    evidence = Evidence(issue, tracker.comments(number), setup, Traces(run.token.connection, tracker.full_name))
    is_maintainer = cache(tracker.is_maintainer)
    commands = []
    for command in listed_commands(evidence, run.services.clock()):
        if command.word == setup.config.command and command.verb in _TEACHING:
            commands.append(command)
        elif command.verb is Verb.WRONG_LINK:
            commands.append(replace(command, status=judge(command, setup.config.command, None, is_maintainer)))
    memory = observed(Memory(commands=tuple(commands)), evidence.conversation, setup.config)
    snapshot = Snapshot(tracker.full_name, evidence.conversation, memory, setup)

    def looked_up(ask: Callable[[Snapshot], _Result | Lookup]) -> _Result:
        nonlocal snapshot
        while isinstance(result := ask(snapshot), Lookup):
            snapshot = with_lookup(snapshot, result, tracker, None, GitHubAttachments(run.services.settings))
        return result

    lessons = (looked_up(join_to_make), looked_up(make_plan).taught_answer)
    return [lesson for lesson in lessons if lesson]


def _forget(database: Database, source_id: int, number: int) -> None:
    join_issues(database, source_id, number, None)
    with database.writing() as session:
        session.execute(delete(TaughtAnswerRow).filter_by(source_id=source_id, number=number))


def _forget_deleted_answers(database: Database, source_id: int) -> None:
    holds_it = (ThreadRow.source_id == source_id) & (ThreadRow.number == TaughtAnswerRow.answer_number)
    query = select(TaughtAnswerRow, ThreadRow.content).join(ThreadRow, holds_it)
    with database.writing() as session:
        for answer, content in session.execute(query.where(TaughtAnswerRow.source_id == source_id)).all():
            if all(post.url != answer.answer_url for post in Thread.model_validate(content).replies):
                session.delete(answer)
