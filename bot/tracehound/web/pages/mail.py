"""Handles set-up's mail step: the server, the first recipient, and a test digest."""

import time
from urllib.parse import quote, unquote, urlsplit

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from tracehound.digest.addresses import clean_address
from tracehound.digest.recipients import add_recipient, remove_recipient, token_of
from tracehound.digest.sending import send_now
from tracehound.digest.smtp import MailFailure, check_smtp
from tracehound.settings import SMTP_SCHEMES, BadSettings, Settings, load_settings, set_by_environment
from tracehound.web.pages.forms import accepted, form_value, refused
from tracehound.web.pages.site import Site
from tracehound.web.repeats import once

_ADVICE = {
    "smtp_url": "give the mail server's name alone, and its port as a number",
    "mail_from": "the sender must be one address, such as bot@example.org or Tracehound <bot@example.org>",
}


def mail_form(settings: Settings) -> dict[str, str]:
    """Returns the form's present values, except for the password, which no page ever shows."""
    url = urlsplit(settings.smtp_url.get_secret_value() if settings.smtp_url else f"{SMTP_SCHEMES[0]}://")
    server = {"security": url.scheme, "host": url.hostname or "", "port": str(url.port or "")}
    return server | {"user": unquote(url.username or ""), "sender": settings.mail_from or ""}


def send_once(site: Site, repository: str | None, address: str) -> None:
    subject = f"mail {repository} {address}"
    once(site.database, subject, lambda: send_now(site.settings, site.database, repository, address, time.time()))


def add_mail(routes: Blueprint, site: Site) -> None:
    @routes.post("/setup/mail")
    def save_mail() -> ResponseReturnValue:
        try:
            _check_and_save(site)
        except (BadSettings, MailFailure) as problem:
            fields = problem.fields if isinstance(problem, BadSettings) else ()
            reason = next((_ADVICE[field] for field in fields if field in _ADVICE), problem)
            # The page cannot show a password again, and an empty field must not then stand for the old one.
            is_typed = form_value("user") and (request.form.get("password") or form_value("needs_password"))
            needs_password = "on" if is_typed else ""
            return refused(f"Nothing was saved: {reason}", ".setup", "mail-server", needs_password=needs_password)
        return accepted("The mail server answered, and its settings are saved.", ".setup", "mail")

    @routes.post("/setup/recipient")
    def first_recipient() -> ResponseReturnValue:
        chosen = form_value("repository")
        names = [row.full_name for row in ([site.repository(chosen)] if chosen else site.repositories())]
        try:
            address = clean_address(form_value("address"))
            _add_and_send(site, names, address)
        except ValueError as problem:
            return refused(problem, ".setup", "mail-recipient")
        except MailFailure as failure:
            outcome = "nobody was added" if names else "it was not sent"
            return refused(f"The test failed, so {outcome}: {failure}", ".setup", "mail-recipient")
        if names:
            message = f"{address} now gets the weekly digest. A test digest of {names[0]} is on its way."
        else:
            message = f"A test mail is on its way to {address}. Add recipients once the App is installed."
        return accepted(message, ".setup", "mail")


def _check_and_save(site: Site) -> None:
    fixed = set_by_environment()
    values = {} if "smtp_url" in fixed else {"smtp_url": _smtp_url_from_form(site.settings)}
    if "mail_from" not in fixed:
        values["mail_from"] = form_value("sender")
        try:
            clean_address(values["mail_from"])
        except ValueError:
            raise BadSettings(_ADVICE["mail_from"]) from None
    check_smtp(load_settings(**values))
    site.save(**values)


def _add_and_send(site: Site, names: list[str], address: str) -> None:
    """The recipient is added first, so that the test has their own unsubscribe link."""
    added = [name for name in names if not token_of(site.database, name, address)]
    for name in added:
        add_recipient(site.database, name, address)
    try:
        send_once(site, names[0] if names else None, address)
    except MailFailure:
        for name in added:
            remove_recipient(site.database, name, address)
        raise


def _smtp_url_from_form(settings: Settings) -> str:
    host, port, user = map(form_value, ("host", "port", "user"))
    password = request.form.get("password", "")
    if password and not user:
        raise BadSettings("a password needs a user. Give both, or neither")
    if user and not password:
        before = mail_form(settings)
        is_same_login = all(form_value(name) == before[name] for name in ("host", "port", "user", "security"))
        if form_value("needs_password") or not (settings.smtp_url and is_same_login):
            raise BadSettings("type the password too")  # A saved password goes to no other server.
        return settings.smtp_url.get_secret_value()
    login = f"{quote(user, safe='')}:{quote(password, safe='')}@" if user else ""
    place = f"[{host}]" if host.count(":") > 1 else quote(host, safe=":")
    return f"{form_value('security')}://{login}{place}{':' if port else ''}{quote(port, safe='')}"
