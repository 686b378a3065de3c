"""The service's work on one issue: read it as it is now, reconcile it, and record what came of that."""

from functools import partial

from sqlalchemy import bindparam, update

from tracehound.github.repository import RepositoryApi
from tracehound.report import Report
from tracehound.search.finder import Viewer
from tracehound.search.similar import SimilarThread
from tracehound.search.storing import thread_store
from tracehound.service.asides import store_asides
from tracehound.service.attachments import record_attachments, stored_or_queued
from tracehound.service.findings import record_finding
from tracehound.service.jobs import Job
from tracehound.service.reconcile import Reconciled, reconcile
from tracehound.service.repository_files import refresh_repository_files
from tracehound.service.services import Services
from tracehound.service.setups import stored_setup
from tracehound.service.sql_memory import SqlMemoryStore
from tracehound.service.teaching import store_roles, teach
from tracehound.service.watching import finish_watching, watch_answers
from tracehound.store import switches
from tracehound.store.tables import RepositoryRow
from tracehound.threads.formats.github_issues import thread_from_api
from tracehound.triage.actions import Plan, PostReply
from tracehound.triage.conversation import Conversation
from tracehound.triage.memory import Memory
from tracehound.triage.silence import Ending, Silence, ending_named
from tracehound.triage.snapshot import Snapshot

_REPOSITORY = update(RepositoryRow).where(RepositoryRow.id == bindparam("repository"))


def work_on_issue(services: Services, job: Job) -> Ending:
    row = job.issue
    api = services.github.repository(job.repository.installation_id, job.repository.id, job.repository.full_name)
    if row.asides_since is not None and store_asides(job, api, row.asides_since):
        outcome = ending_named(row.outcome) or Silence.HISTORY
        with job.finishing(outcome):
            return outcome
    store = SqlMemoryStore(job, services.settings)
    snapshot = _take_snapshot(services, job, api, store.memory)
    store.note_reply(snapshot.conversation)
    look_again_at = store.wait_for_lost_posts(snapshot.conversation)

    def search(report: Report) -> list[SimilarThread]:
        watch_answers(job, report)
        return services.finder.find(Viewer(row.repository_id, row.number), report, snapshot.setup.config.links)

    def record_posted_reply(planned: Snapshot, plan: Plan) -> None:
        """A reply whose labels failed is still on GitHub, where it collects votes and may have to be retracted."""
        if store.memory.reply_id and not planned.conversation.reply and PostReply(plan.reply or "") in plan.actions:
            with services.database.writing() as session:
                job.renew_in(session)
                record_finding(session, row.id, Reconciled(planned, plan, store.memory), services.clock())

    done = reconcile(
        snapshot,
        api,
        store,
        search,
        record_posted_reply,
        partial(stored_or_queued, services, job),
        before_writing=lambda planned, _: store_roles(services.database, row.repository_id, planned),
        teach=partial(teach, services.database, row.repository_id),
    )
    with job.finishing(done.plan.outcome, look_again_at) as (session, present_row):
        store.save_at_end(session, done.memory)
        finish_watching(job, present_row, done)
        record_finding(session, row.id, done, services.clock())
        record_attachments(session, row.id, done.snapshot)
        # GitHub has answered, so the installation is neither suspended nor limited.
        seen = {"repository": row.repository_id, "requests_left": api.requests_left, "is_suspended": False}
        session.connection().execute(_REPOSITORY, seen)
        if job.repository.rate_limit_refusals:
            installation = update(RepositoryRow).filter_by(installation_id=job.repository.installation_id)
            session.execute(installation.values(rate_limit_refusals=0))
    return done.plan.outcome


def _take_snapshot(services: Services, job: Job, api: RepositoryApi, memory: Memory) -> Snapshot:
    database = services.database
    row = job.issue
    issue = api.issue(row.number, row.github_id)
    is_surely_empty = issue.comments == 0 and not (row.reply_id or row.posting_since or memory.commands)
    comments = [] if is_surely_empty else api.comments(row.number, job.renew)
    thread_store(database).save_live(row.repository_id, [thread_from_api(issue, comments)])
    login = services.github.login
    if row.is_eligible or memory.commands or any(comment.author == login for comment in comments):
        refresh_repository_files(database, row.repository_id, api.contents(job.renew))
    setup = stored_setup(database, row.repository_id)
    conversation = Conversation(issue, comments, login, setup.config.command, memory.reply_id)
    is_dry_run = setup.config.mode == "dry-run" or switches.is_on(database, "dry-run")
    return Snapshot(api.full_name, conversation, memory, setup, is_dry_run)
