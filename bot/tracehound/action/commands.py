"""Finds an issue's commands in its comments, and works out which have been carried out.

GitHub cancels a waiting run when a newer event comes, so a run also carries out the commands of runs that never were.
"""

from collections.abc import Callable
from dataclasses import replace

from tracehound.action.evidence import Evidence
from tracehound.github.events import Event
from tracehound.github.payloads import Comment
from tracehound.threads.thread import seconds
from tracehound.triage.commands.parsing import Command, commands_in
from tracehound.triage.commands.state import CommandStatus, GivenCommand, Verb, judge

_LONGEST_WAIT_SECONDS = 24 * 3600  # GitHub drops a job that has waited this long for a runner.
_APPLIED = "eyes"
_MISTAKEN = "confused"
_ASK_FOR_WRITING = (Verb.AGAIN, Verb.REPRO)
_NAME_SOMETHING = (Verb.SOLVED, Verb.DUPLICATE)  # They are mistakes if what they name is not there.


def given_commands(
    evidence: Evidence, event: Event | None, is_maintainer: Callable[[str], bool], now: float
) -> tuple[GivenCommand, ...]:
    """Returns the commands that count. Those that are yet to be carried out have no status."""
    of_event = _given_by(event, now) if event else {}
    listed = {command.answer_marker: command for command in listed_commands(evidence, now)}
    # An acknowledgement is on the whole comment, so it says nothing of a command that an edit added beside another.
    is_added_beside = bool(event and commands_in(event.comment_before_edit))
    found = []
    for marker, command in (listed | of_event).items():
        status = judge(command, evidence.setup.config.command, evidence.issue.author, is_maintainer)
        if status not in (CommandStatus.APPLIED, CommandStatus.TYPO):
            continue
        answer = evidence.own_with(marker)
        is_done = answer is not None or marker in evidence.markers_of_apps
        if not is_done and not (marker in of_event and is_added_beside):
            reactions = evidence.traces.comment_reactions(command.comment_id)
            is_done = _is_acknowledged(command, reactions, evidence)
            if reactions and _MISTAKEN in reactions and _APPLIED not in reactions and command.verb in _NAME_SOMETHING:
                status = CommandStatus.TYPO
        if not is_done and (marker in of_event or now - command.given_at < _LONGEST_WAIT_SECONDS):
            found.append(command)
        elif is_done or command.verb not in _ASK_FOR_WRITING:  # An old one that we never saw asks for nothing.
            found.append(replace(command, status=status, body_hash=answer.note.body if answer else None))
    return tuple(found)


def listed_commands(evidence: Evidence, now: float) -> list[GivenCommand]:
    """Returns every bot's commands in people's comments, with no status."""
    return [
        command
        for comment in evidence.comments
        if comment.author and not comment.is_by_bot
        for command in _commands_of(comment, comment.author, seconds(comment.created_at) or now)
    ]


def _given_by(event: Event, now: float) -> dict[str, GivenCommand]:
    """Whoever edits a command in is the one who gives it."""
    comment = event.comment
    if not comment or event.action == "deleted":
        return {}
    sender = event.sender or comment.user
    if not sender or sender.is_bot:
        return {}
    before = commands_in(event.comment_before_edit)
    commands = _commands_of(comment, sender.login, seconds(comment.updated_at) or now)
    return {given.answer_marker: given for given in commands if Command(given.word, given.arguments) not in before}


def _commands_of(comment: Comment, sender: str, given_at: float) -> list[GivenCommand]:
    return [GivenCommand(comment.id, *command, sender, given_at) for command in commands_in(comment.body)]


def _is_acknowledged(command: GivenCommand, reactions: set[str] | None, evidence: Evidence) -> bool:
    """Without reactions, a later write shows that a command has posted the reply. Any other can safely be repeated."""
    if reactions is None:
        return command.verb in (Verb.AGAIN, Verb.DUPLICATE) and evidence.last_write_at > command.given_at
    return _APPLIED in reactions or _MISTAKEN in reactions
