"""Joins the set-up page and the operator's pages."""

from typing import Any

from flask import Blueprint, Flask
from sqlalchemy.exc import OperationalError

from tracehound.digest.templating import counted
from tracehound.report.secrets import mask_secrets
from tracehound.settings import BadSettings
from tracehound.triage.reply_markup import reply_html
from tracehound.web.pages import forms, markup
from tracehound.web.pages.access import add_access, configure_sessions
from tracehound.web.pages.digest import add_digest
from tracehound.web.pages.errors import add_error_pages, show_bad_settings, show_database_failure
from tracehound.web.pages.issues import add_issues
from tracehound.web.pages.jobs import add_jobs
from tracehound.web.pages.paste import add_paste_box
from tracehound.web.pages.policy import add_safety_headers
from tracehound.web.pages.problems import add_problems
from tracehound.web.pages.rules import add_rules
from tracehound.web.pages.setup import add_setup
from tracehound.web.pages.site import Site
from tracehound.web.pages.sources import add_sources


def add_pages(app: Flask, site: Site) -> None:
    routes = Blueprint("pages", __name__, template_folder="templates", static_folder="static")
    add_access(routes, site)
    for add in (add_issues, add_problems, add_paste_box, add_rules, add_sources, add_digest, add_jobs, add_setup):
        add(routes, site)
    routes.after_request(add_safety_headers)
    for template_filter in (reply_html, markup.with_code, markup.sentence, markup.when, counted):
        routes.add_app_template_filter(template_filter)
    routes.add_app_template_filter(mask_secrets, "masked")
    for function in (forms.refusal_at, forms.entered_at, forms.messages_at, site.issue_url):
        routes.add_app_template_global(function)
    routes.add_app_template_test(markup.is_web_address, "web_address")

    @routes.app_context_processor
    def on_every_page() -> dict[str, Any]:
        return {"settings": site.settings, "can_save": site.can_save}

    routes.register_error_handler(BadSettings, show_bad_settings)
    routes.register_error_handler(OperationalError, show_database_failure)
    add_error_pages(app, site)
    app.jinja_env.finalize = markup.shown
    configure_sessions(app, site)
    app.register_blueprint(routes)
