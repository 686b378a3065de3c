"""Shows what a pasted text would get as a new issue, by the planner that answers real ones."""

import time
from functools import cache

from flask import Blueprint, render_template, request

from tracehound.attachments.reader import GitHubAttachments
from tracehound.github.failures import GitHubFailure
from tracehound.search.finder import ThreadFinder
from tracehound.service.repository_files import refresh_repository_files
from tracehound.service.trial import try_issue
from tracehound.store.tables import RepositoryRow
from tracehound.triage.switched_off import switched_off, unused_rule
from tracehound.web.pages.explanations import explain_outcome
from tracehound.web.pages.forms import form_value
from tracehound.web.pages.site import Site
from tracehound.web.pages.standing import read_standing, repository_obstacle


def add_paste_box(routes: Blueprint, site: Site) -> None:
    @cache
    def finder() -> ThreadFinder:
        """The finder is made on first use, since a receiver that nobody pastes into needs no index."""
        return site.finder or ThreadFinder(site.settings, site.database)

    @routes.route("/try", methods=["GET", "POST"])
    def paste() -> str:
        if request.method != "POST":
            return render_template("paste.html", repositories=site.repositories())
        repository = site.repository(form_value("repository")) if form_value("repository") else None
        body = request.form.get("body", "").replace("\r\n", "\n")
        stale_because = _read_files(site, repository) if repository else None
        reader = GitHubAttachments(site.settings)
        snapshot, plan = try_issue(site.database, finder(), reader, repository, form_value("title"), body)
        setup = snapshot.setup
        diagnosis = snapshot.known_diagnosis
        obstacle = repository and (repository_obstacle(repository, setup) or read_standing(site).obstacle)
        reasons = switched_off(diagnosis, setup, with_mode=False) if diagnosis else []  # The obstacle names the mode.
        why = diagnosis and explain_outcome(plan.outcome, setup.config, reasons)
        is_known = diagnosis and (diagnosis.rule_id or unused_rule(diagnosis, setup))
        return render_template(
            "paste.html",
            repositories=site.repositories(),
            repository=repository,
            stale_because=stale_because,
            plan=plan,
            diagnosis=diagnosis,
            obstacle=obstacle,
            why=None if why == obstacle else why,
            is_unknown=diagnosis and diagnosis.report.root and not is_known,
        )


def _read_files(site: Site, repository: RepositoryRow) -> str | None:
    """Reads the config, rules and docs as a worker would for a real issue. Returns why it could not."""
    if not site.github or repository.is_suspended:
        return None  # The page says that already.
    if repository.held_until > time.time():
        return "a rate limit holds"
    api = site.github.repository(repository.installation_id, repository.id, repository.full_name)
    try:
        refresh_repository_files(site.database, repository.id, api.contents(lambda: None))
    except GitHubFailure as failure:
        return str(failure)
    return None
