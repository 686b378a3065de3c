"""Keeps what maintainers' commands say of an installed repository's problems."""

from tracehound.search.problems.stored import join_issues, teach_answer
from tracehound.search.storing import thread_store
from tracehound.search.taught import TaughtAnswer
from tracehound.store.database import Database
from tracehound.threads.addresses import own_source
from tracehound.threads.formats.github_issues import thread_from_api
from tracehound.threads.thread import with_roles
from tracehound.triage.actions import Join
from tracehound.triage.snapshot import Snapshot


def teach(database: Database, repository_id: int, lesson: Join | TaughtAnswer) -> None:
    with database.reading() as session:
        source = own_source(session, repository_id)
    if not source:
        return
    if isinstance(lesson, Join):
        join_issues(database, source.id, lesson.number, lesson.original)
    else:
        teach_answer(database, source.id, lesson)


def store_roles(database: Database, repository_id: int, snapshot: Snapshot) -> None:
    """A comment does not show that a private member of the organisation wrote it, but the planner may have asked."""
    conversation = snapshot.conversation
    maintainers = {login: True for login, has_role in snapshot.maintainers.items() if has_role}
    if maintainers:
        thread = with_roles(thread_from_api(conversation.issue, conversation.comments), maintainers)
        thread_store(database).save_live(repository_id, [thread])
