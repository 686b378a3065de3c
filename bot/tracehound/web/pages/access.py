"""Decides who may see the pages: logging in and out, the session, and the check against forged requests."""

import hashlib
import hmac
import re
import time
from datetime import timedelta

from flask import Blueprint, Flask, Request, abort, current_app, g, redirect, render_template, request, session, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, CSRFProtect

from tracehound.store import logins
from tracehound.web.pages.forms import form_value
from tracehound.web.pages.site import Site
from tracehound.web.setup_files import redeem_token

_OWN_PATH = re.compile(r"/(?:[\w-][\w/-]*)?", re.ASCII)
_MAX_FORM_BYTES = 8 * 1024 * 1024  # A report's megabyte grows threefold in a form.
_STALE_FORM = "That form was out of date, or came from another site. Load the page again and repeat it."
_UNGUESSABLE_CHARS = 32  # The token that `serve` generates has 43.
_csrf = CSRFProtect()


class _PageSessions(SecureCookieSessionInterface):
    def __init__(self, site: Site) -> None:
        self._site = site

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        return None if request.path == "/webhook" else super().open_session(app, request)

    def get_cookie_secure(self, app: Flask) -> bool:
        return self._site.browser_origin().startswith("https:")


def configure_sessions(app: Flask, site: Site) -> None:
    app.session_interface = _PageSessions(site)
    app.config.update(
        SECRET_KEY=logins.cookie_key(site.database),
        SESSION_COOKIE_NAME="tracehound_session",
        SESSION_COOKIE_SAMESITE="Lax",  # Strict would drop the cookie on the way back from GitHub.
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=14),
        WTF_CSRF_CHECK_DEFAULT=False,  # Only the pages have forms; webhooks and unsubscribe links prove themselves.
        WTF_CSRF_FIELD_NAME="csrf",
        WTF_CSRF_TIME_LIMIT=None,
        WTF_CSRF_SSL_STRICT=False,  # A proxy may rewrite the host that the referrer would be compared with.
    )
    _csrf.init_app(app)


def add_access(routes: Blueprint, site: Site) -> None:
    """Closes every page but the log-in to strangers, and checks every form."""

    @routes.before_request
    def admit() -> ResponseReturnValue | None:
        if request.endpoint == "pages.static":
            return None
        g.is_logged_in = is_logged_in(site)
        if request.endpoint == "pages.setup" and "token" in request.args:
            if site.can_save and redeem_token(site.settings, request.args["token"]):
                _start_session(site)
            elif not g.is_logged_in:
                return _login_page("That set-up link has been used or has expired.", 403)
            return redirect(url_for(".setup"))
        if g.is_logged_in:
            request.max_content_length = request.max_form_memory_size = _MAX_FORM_BYTES
        elif request.endpoint != "pages.log_in":
            return redirect(url_for(".log_in", next=request.path if request.method == "GET" else None), 303)
        try:
            _csrf.protect()
        except CSRFError:
            return abort(403, _STALE_FORM) if g.is_logged_in else _login_page(_STALE_FORM, 403)
        return None

    @routes.route("/login", methods=["GET", "POST"])
    def log_in() -> ResponseReturnValue:
        if request.method != "POST" or not site.settings.admin_token:
            return _login_page()
        token = site.settings.admin_token.get_secret_value().strip()
        is_right = is_same(form_value("token"), token)
        visitor = logins.Visitor(browser=_hash(session["csrf"]), address=_hash(request.remote_addr or ""))
        is_admitted = is_right and len(token) >= _UNGUESSABLE_CHARS  # No number of wrong guesses keeps it out.
        if not (is_admitted or logins.count_attempt(site.database, visitor, time.time(), is_right=is_right)):
            return _login_page("There were too many wrong tokens. Try again in a minute.", 429)
        if not is_right:
            return _login_page("That is not the admin token.", 403)
        _start_session(site)
        wanted = request.args.get("next", "")
        return redirect(request.script_root + wanted if _OWN_PATH.fullmatch(wanted) else url_for(".issues"), 303)

    @routes.post("/logout")
    def log_out() -> ResponseReturnValue:
        logins.note_log_out(site.database)
        session.clear()
        return redirect(url_for(".log_in"), 303)


def is_logged_in(site: Site) -> bool:
    return is_same(session.get("proof", ""), _proof(site))


def is_same(given: str, secret: str) -> bool:
    """Compares in constant time, and by hashes, so that the length stays hidden too. An empty secret never matches."""
    return hmac.compare_digest(_hash(given), _hash(secret)) and bool(secret)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def _proof(site: Site) -> str:
    """Returns what a logged-in session holds. It changes with the admin token and with every log-out."""
    if not (token := site.settings.admin_token):
        return ""
    return _hash(f"{current_app.secret_key!s} {logins.last_log_out(site.database)} {token.get_secret_value()}")


def _start_session(site: Site) -> None:
    session.clear()
    session.permanent = True
    session["proof"] = _proof(site)


def _login_page(problem: str | None = None, status: int = 200) -> tuple[str, int]:
    return render_template("login.html", problem=problem), status
