"""Serves the digest's unsubscribe link. Mail scanners open every link, so only a POST acts (RFC 8058)."""

from contextlib import suppress

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue

from tracehound.digest.recipients import recipient_of_link, unsubscribe
from tracehound.digest.templating import render
from tracehound.store.database import Database
from tracehound.web.repeats import once

_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
}


def unsubscribe_routes(database: Database) -> Blueprint:
    routes = Blueprint("unsubscribe", __name__)

    # The token is the proof: a mail client's one-click POST has no cookie and no form field of ours.
    @routes.route("/unsubscribe/<token>", methods=["GET", "POST"])
    def page(token: str) -> ResponseReturnValue:
        repository, address = recipient_of_link(database, token) or (None, None)
        is_done = "done" in request.args and not address
        if request.method == "POST":
            with suppress(LookupError):
                once(database, f"unsubscribe {token}", lambda: unsubscribe(database, token))
                is_done = True
            if is_done and "from_page" in request.form:  # A reload then sends nothing again.
                return redirect("?done", 303)
        html = render("unsubscribe.html", repository=repository, address=address, is_done=is_done)
        return Response(html, 200 if address or is_done else 404, _HEADERS)

    return routes
