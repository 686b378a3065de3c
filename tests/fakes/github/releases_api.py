"""A repository's releases, and comparing a commit with a tag."""

from flask import g, request

from tests.fakes.github.refusals import REPO, refuse


def add_release_routes(api, page):
    @api.get(f"{REPO}/releases")
    def releases():
        return page([release.json() for release in reversed(g.repository.releases)])

    @api.get(f"{REPO}/compare/<path:basehead>")
    def compare(basehead):
        base, head = map(g.repository.commit_named, basehead.split("..."))
        if not (base and head and "per_page" in request.args):
            refuse(404, "Not Found")
        return {"status": base.status_of(head)}
