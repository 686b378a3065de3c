"""Works out what a text would get as a stranger's new issue. It asks the planner, and writes nothing."""

from dataclasses import replace
from functools import partial

from tracehound.attachments.attachment import AttachmentReader
from tracehound.github.payloads import Issue, User
from tracehound.rulebook import rulebook_with
from tracehound.rulebook.loading import RuleFiles
from tracehound.search.finder import ThreadFinder, Viewer
from tracehound.service.setups import stored_setup
from tracehound.store import switches
from tracehound.store.database import Database
from tracehound.store.tables import RepositoryRow
from tracehound.triage.actions import Plan
from tracehound.triage.config import DEFAULT_CONFIG
from tracehound.triage.conversation import Conversation
from tracehound.triage.memory import Memory
from tracehound.triage.plan import make_plan
from tracehound.triage.snapshot import AttachmentsLookup, DiagnosisLookup, Setup, Snapshot

_NUMBER = 2**31 - 1  # It comes after every real issue.
_REPORTER = "a stranger"  # No login has a space, so no config can skip this one.


def try_issue(
    database: Database,
    finder: ThreadFinder,
    read_attachments: AttachmentReader,
    repository: RepositoryRow | None,
    title: str,
    body: str,
) -> tuple[Snapshot, Plan]:
    """Without a repository it uses the default config, the built-in rules that are not retracted, and every source."""
    if repository:
        setup = stored_setup(database, repository.id)
        viewer = Viewer(repository.id, full_name=repository.full_name)
    else:
        setup = Setup(DEFAULT_CONFIG, rulebook_with(RuleFiles(), switches.retracted_rules(database)))
        viewer = Viewer()
    issue = Issue(id=0, number=_NUMBER, title=title, body=body, state="open", user=User(login=_REPORTER))
    snapshot = Snapshot(
        viewer.full_name or "",
        Conversation(issue, [], "", setup.config.command),
        Memory(is_eligible=True),
        setup,
        is_dry_run=setup.config.mode == "dry-run",
        maintainers={_REPORTER: False},
    )
    while True:
        match make_plan(snapshot):
            case Plan() as plan:
                return snapshot, plan
            case DiagnosisLookup(readings):
                snapshot = snapshot.diagnosed(partial(finder.find, viewer, strictness=setup.config.links), readings)
            case AttachmentsLookup(attachments):
                read = dict(zip(attachments, read_attachments(attachments), strict=True))
                snapshot = replace(snapshot, readings={**snapshot.readings, **read})
            case lookup:
                raise LookupError(f"an issue with no comments should not need {lookup}")
