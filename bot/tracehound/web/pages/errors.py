"""Shows every error as one of the pages, with a way back."""

from flask import Flask, g, make_response, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException

from tracehound.settings import BadSettings
from tracehound.store.database import explain_failure
from tracehound.web.pages.access import is_logged_in
from tracehound.web.pages.policy import add_safety_headers
from tracehound.web.pages.site import Site

_REASONS = {
    405: "That address only takes a form. Nothing was done.",
    413: "That form is larger than the limit of 8 MB. Nothing was done.",
    500: "Tracehound met an error of its own. Its log has the details.",
}


def add_error_pages(app: Flask, site: Site) -> None:
    @app.errorhandler(HTTPException)
    def show_http_error(error: HTTPException) -> ResponseReturnValue:
        if request.path == "/webhook" or request.blueprint not in (None, "pages"):  # These answer programs.
            return error
        if request.routing_exception:
            g.is_logged_in = is_logged_in(site)
        status = error.code or 500
        is_unknown = status == 404 and request.routing_exception
        reason = "There is no page at this address." if is_unknown else _REASONS.get(status, error.description)
        return error_page(error.name.capitalize(), reason or "", status)


def show_bad_settings(error: BadSettings) -> ResponseReturnValue:
    return error_page("A setting is wrong", str(error), 500)


def show_database_failure(error: OperationalError) -> ResponseReturnValue:
    return error_page("The database failed", explain_failure(error), 503)


def error_page(heading: str, reason: str, status: int) -> ResponseReturnValue:
    page = make_response(render_template("error.html", heading=heading, reason=reason), status)
    return add_safety_headers(page)
