"""Shows and changes who gets each repository's digest and when, and previews it."""

import time
from contextlib import suppress

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tracehound.digest.addresses import clean_address
from tracehound.digest.recipients import add_recipient, list_subscriptions, remove_recipient, set_schedule
from tracehound.digest.schedule import WEEKDAYS, local_time
from tracehound.digest.sending import preview_html
from tracehound.digest.smtp import MailFailure, refusal_of
from tracehound.digest.time_zones import utc_offset, zones_by_region
from tracehound.web.pages.forms import accepted, form_value, refused
from tracehound.web.pages.mail import send_once
from tracehound.web.pages.policy import sandboxed
from tracehound.web.pages.site import Site


def add_digest(routes: Blueprint, site: Site) -> None:
    @routes.get("/digest")
    def digest() -> str:
        return render_template(
            "digest.html",
            repositories=site.repositories(),
            subscriptions={each.repository: each for each in list_subscriptions(site.database)},
            weekdays=WEEKDAYS,
            zones=zones_by_region(time.time()),
            now=time.time(),
            local_time=local_time,
            utc_offset=utc_offset,
        )

    @routes.get("/digest/<repository_id>")
    def preview_digest(repository_id: str) -> ResponseReturnValue:
        name = site.repository(repository_id).full_name
        return sandboxed(preview_html(site.settings, site.database, name, time.time()))

    @routes.post("/digest")
    def change_digest() -> ResponseReturnValue:
        repository = site.repository(form_value("repository"))
        place = f"digest-{repository.id}"
        try:
            return accepted(_change(site, repository.full_name, form_value("address")), ".digest", place)
        except (ValueError, MailFailure) as problem:
            return refused(problem, ".digest", place)


def _change(site: Site, repository: str, address: str) -> str:
    match form_value("action"):
        case "add":
            if refusal := refusal_of(site.settings, clean_address(address)):
                raise ValueError(f"{address} was not added: {refusal}")
            add_recipient(site.database, repository, address)
            return f"{address} now gets the digest of {repository}."
        case "remove":
            with suppress(ValueError):  # An earlier click, or their own link, has removed them.
                remove_recipient(site.database, repository, address)
            return f"{address} no longer gets the digest of {repository}."
        case "send":
            send_once(site, repository, address)
            return f"The digest of {repository} is on its way to {address}."
        case "schedule":
            weekday, hour = (request.form.get(name, -1, int) for name in ("weekday", "hour"))
            set_schedule(site.database, repository, weekday, hour, form_value("time_zone"))
            return f"The schedule of {repository} is saved."
    raise ValueError("There is no such action.")
