"""Adds bystanders' comments to the stored thread with one request, since they need no plan."""

from tracehound.github.failures import NotFound
from tracehound.github.repository import RepositoryApi
from tracehound.search.storing import thread_store
from tracehound.service.jobs import Job
from tracehound.threads.formats.github_issues import post_from_api
from tracehound.threads.storage import threads_of


def store_asides(job: Job, api: RepositoryApi, since: float) -> bool:
    """Returns False where the issue has moved or gone, and so must be read whole.

    A thread that is not stored yet is left to the sync, as is whatever does not fit on one page of comments.
    """
    stored = threads_of(job.database, job.repository.full_name, job.issue.number)
    if not stored:
        return True
    thread = stored[0]
    try:
        latest = [post_from_api(comment) for comment in api.comments_since(thread.number, since)]
    except NotFound:
        return False
    if not all((post.url or "").startswith(f"{thread.url}#") for post in latest):
        return False
    by_address = {post.url: post for post in latest}
    replies = [by_address.pop(post.url, post) for post in thread.replies]
    thread = thread.model_copy(update={"replies": [*replies, *by_address.values()]})
    thread_store(job.database).save_live(job.repository.id, [thread])
    return True
