"""Lists and finds rules, shows each with the issues that it hit, and retracts it."""

import time

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from tracehound.broker import wake_worker
from tracehound.digest.templating import counted
from tracehound.service.retraction import allow_rule, retract_rule
from tracehound.service.rule_catalog import ListedRule, RuleCatalog
from tracehound.web.pages.forms import accepted
from tracehound.web.pages.site import Site
from tracehound.web.pages.standing import read_standing

_MAX_ISSUES = 50


def add_rules(routes: Blueprint, site: Site) -> None:
    @routes.get("/rules")
    def rules() -> str:
        catalog = RuleCatalog(site.database)
        search = request.args.get("q", "").strip()
        found = catalog.search(search) if search else catalog.rules()
        pack = request.args.get("pack")
        return render_template(
            "rules.html",
            catalog=catalog,
            rules=[each for each in found if not pack or pack == each.origin],
            problems={repository.full_name: setup.rule_problems for repository, setup in catalog.setups},
        )

    @routes.get("/rules/<rule_id>")
    def rule(rule_id: str) -> str:
        catalog = RuleCatalog(site.database)
        listed = _chosen(catalog, rule_id)
        return render_template("rule.html", catalog=catalog, listed=listed, issues=catalog.issues(listed, _MAX_ISSUES))

    @routes.route("/rules/<rule_id>/retract", methods=["GET", "POST"])
    def retract(rule_id: str) -> ResponseReturnValue:
        listed = _chosen(RuleCatalog(site.database), rule_id)
        is_asking = request.method != "POST"
        issues = retract_rule(site.database, rule_id, time.time(), is_dry_run=is_asking, repository_id=listed.owner_id)
        if is_asking:
            return render_template("retract.html", listed=listed, issues=issues)
        wake_worker(site.celery)
        when = "once you resume" if read_standing(site).is_paused else "now"
        withdrawn = f" What it wrote on {counted(len(issues), 'issue')} is taken away {when}." if issues else ""
        return accepted(f"The rule is off.{withdrawn}", ".rule", rule_id=rule_id, repository=listed.owner_id)

    @routes.post("/rules/<rule_id>/allow")
    def allow(rule_id: str) -> ResponseReturnValue:
        listed = _chosen(RuleCatalog(site.database), rule_id)
        allow_rule(site.database, rule_id, listed.owner_id)
        where = ", in every repository" if allow_rule(site.database, rule_id) else ""
        message = f"The rule is allowed again{where}. What was withdrawn stays so."
        return accepted(message, ".rule", rule_id=rule_id, repository=listed.owner_id)


def _chosen(catalog: RuleCatalog, rule_id: str) -> ListedRule:
    """The query names a repository. A rule of its own comes before the built-in one, as it does in a diagnosis."""
    same_id = {str(each.owner_id): each for each in catalog.rules(only_id=rule_id)}
    found = same_id.get(request.args.get("repository", "")) or same_id.get("None")
    return found or abort(404, "There is no such rule. Its file may have been deleted or renamed.")
