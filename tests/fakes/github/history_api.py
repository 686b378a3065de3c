"""Lists of a repository's issues and comments, and the hourly limit that reading them uses up."""

from dataclasses import dataclass
from urllib.parse import urlencode

from flask import g, request

from tests.fakes.github.refusals import REPO, refuse


@dataclass
class Limits:
    page_size: int = 100
    comment_pages: int | None = 300  # the list of all comments ends there; None for a server without that list
    requests_left: int | None = None
    tree_size: int | None = 100_000  # a longer git tree is cut short; None for a server without trees


def add_history_routes(api, github):
    github.limits = limits = Limits()

    @api.after_request
    def count_request(response):
        if limits.requests_left is not None and not request.path.startswith(("/app", "/graphql")):
            limits.requests_left -= 1
            response.headers.setdefault("X-RateLimit-Remaining", str(limits.requests_left))
        return response

    @api.get(REPO)
    def repository_by_name():
        return g.repository.json()

    @api.get(f"{REPO}/issues")
    def list_issues():
        if "page" in request.args:
            refuse(422, "Pagination with the page parameter is not supported for large datasets")
        state = request.args.get("state", "open")
        issues = [issue for issue in _issues() if request.args.get("creator") in (None, issue.author)]
        return _page([issue for issue in issues if state in ("all", issue.state)], limits.page_size, "after")

    @api.get(f"{REPO}/issues/comments")
    def list_comments():
        if limits.comment_pages is None:
            refuse(404, "Not Found")
        if request.args.get("page", 1, int) > limits.comment_pages:
            refuse(422, "In order to keep the API fast for everyone, pagination is limited for this resource")
        return _page([comment for issue in _issues() for comment in issue.comments], limits.page_size, "page")


def _issues():
    return [issue for issue in list(g.repository.issues.values()) if not issue.deleted and not issue.moved_to]


def _page(items, largest, counter):
    asked = request.args
    items = [item for item in items if item.updated_at >= asked.get("since", "")]
    order = f"{asked.get('sort', 'created')}_at"
    items.sort(key=lambda item: (getattr(item, order), item.id), reverse=asked.get("direction") != "asc")
    size, page = min(largest, asked.get("per_page", 30, int)), asked.get(counter, 1, int)
    rest = items[(page - 1) * size :]
    following = f"{request.base_url}?{urlencode(asked.to_dict() | {counter: page + 1})}"
    return [item.json() for item in rest[:size]], {"Link": f'<{following}>; rel="next"'} if rest[size:] else {}
