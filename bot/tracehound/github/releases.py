"""Lists a repository's releases, and tells which of them hold a commit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from urllib.parse import quote

from pydantic import AwareDatetime, BaseModel, TypeAdapter

from tracehound.github.failures import Forbidden, NotFound, Rejected, Unsupported
from tracehound.github.graphql import RepositoryGraph, literal

_MAX_PAGES = 10  # Some projects release every commit.


class ListedRelease(BaseModel):
    tag_name: str
    draft: bool = False
    prerelease: bool = False
    published_at: AwareDatetime | None = None


_PAGE = TypeAdapter(list[ListedRelease])


def release_pages(graph: RepositoryGraph) -> Iterator[tuple[list[ListedRelease], bool]]:
    """Yields the newest releases first, a page at a time, and with each page whether it is the last."""
    url: str | None = f"/repos/{graph.full_name}/releases?per_page=100"
    for _ in range(_MAX_PAGES):
        if not url:
            return
        try:
            listed, url = graph.connection.page(url)
        except (NotFound, Forbidden):  # Not every server has releases, and not every token may read them.
            listed, url = [], None
        yield _PAGE.validate_python(listed), url is None


def tags_holding(graph: RepositoryGraph, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], bool | None]:
    """Tells for each tag and commit whether the tag holds the commit. None means that GitHub cannot say."""
    # The tag is the base here, so a commit that it holds is behind it.
    fields = {
        (tag, commit): f"ref(qualifiedName: {literal(f'refs/tags/{tag}')})"
        f" {{ compare(headRef: {literal(commit)}) {{ status }} }}"
        for tag, commit in pairs
    }
    try:
        answers = graph.ask_each(fields)
    except Unsupported:
        return {pair: _compare_through_rest(graph, *pair) for pair in pairs}
    statuses = {pair: ((answer or {}).get("compare") or {}).get("status") for pair, answer in answers.items()}
    return {pair: status in ("BEHIND", "IDENTICAL") if status else None for pair, status in statuses.items()}


def _compare_through_rest(graph: RepositoryGraph, tag: str, commit: str) -> bool | None:
    with suppress(NotFound, Rejected):
        path = f"/repos/{graph.full_name}/compare/{quote(commit)}...{quote(tag)}?per_page=1"
        return graph.connection.request("GET", path)["status"] in ("ahead", "identical")
    return None
