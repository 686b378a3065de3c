"""The REST routes that Tracehound uses, with GitHub's refusals and redirects."""

import re
import secrets
from collections import namedtuple
from datetime import UTC, datetime, timedelta

import jwt
from flask import Flask, abort, g, make_response, redirect, request
from werkzeug.routing import PathConverter

from tests.fakes.github.attachments_api import ATTACHMENT_ROUTES, add_attachment_routes
from tests.fakes.github.contents_api import add_contents_routes
from tests.fakes.github.deliveries_api import add_delivery_routes
from tests.fakes.github.graphql_api import add_graphql_route
from tests.fakes.github.history_api import add_history_routes
from tests.fakes.github.refusals import REPO, refuse
from tests.fakes.github.registration_api import add_registration_routes
from tests.fakes.github.releases_api import add_release_routes
from tests.fakes.github.state import BOT, INSTALLATION_ID, WORKFLOW, add_reaction
from tests.fakes.github.traces_api import add_trace_routes

_PERMISSION_OF_ROLE = {"admin": "admin", "maintain": "write", "write": "write", "triage": "read", "read": "read"}
_MAX_COMMENT_CHARS = 65_536

Exchange = namedtuple("Exchange", "method route query sent status answered")


class _Anything(PathConverter):
    regex = ".*"
    part_isolating = False


def make_api(github):
    api = Flask(__name__)
    api.url_map.converters["anything"] = _Anything
    _add_faults_and_auth(api, github)
    _add_app_routes(api, github)
    _add_issue_routes(api)
    _add_label_routes(api)
    add_attachment_routes(api, github)
    add_contents_routes(api, github)
    add_graphql_route(api, github)
    add_release_routes(api, _page)
    add_delivery_routes(api, github)
    add_history_routes(api, github)
    add_registration_routes(api, github)
    add_trace_routes(api, _issue, _comment, _page)
    return api


def _add_faults_and_auth(api, github):
    @api.before_request
    def admit():
        line = f"{request.method} {request.path}"
        request.get_data()  # a held request must still have its body once the client has gone
        github.requests.append(line)
        g.fault = github.take_fault(line)
        if g.fault and not g.fault.after_effect and (answer := g.fault.strike()):
            return answer
        scheme, _, credential = request.headers.get("Authorization", "").partition(" ")
        if request.path.startswith(("/app-manifests/", "/settings/", "/organizations/", "/apps/", *ATTACHMENT_ROUTES)):
            return None  # pages for a browser, and a route whose code is its credential
        if request.path.startswith("/app"):
            return _check_jwt(github, scheme, credential)
        if credential not in github.tokens:
            refuse(401, "Bad credentials")
        g.permissions = github.tokens[credential]
        g.login = WORKFLOW if credential == github.workflow_token else BOT
        if request.method != "GET" and not request.path.endswith("/graphql") and g.permissions.get("issues") != "write":
            refuse(403, "Resource not accessible by integration")
        return _find_repository(github)

    @api.after_request
    def strike_late(response):
        if "permissions" in g:
            response.headers.setdefault("X-RateLimit-Remaining", "4999")
        if response.status_code == 304:
            github.unchanged += 1
        if github.exchanges is not None and request.url_rule:
            sent, answered = request.get_json(silent=True), response.get_json(silent=True)
            exchange = Exchange(
                request.method, request.url_rule.rule, request.args, sent, response.status_code, answered
            )
            github.exchanges.append(exchange)
        answer = g.fault.strike() if g.get("fault") and g.fault.after_effect else None
        return make_response(*answer) if answer else response


def _check_jwt(github, scheme, credential):
    try:
        claims = jwt.decode(credential, github.public_key, algorithms=["RS256"], options={"verify_iss": False})
    except (jwt.PyJWTError, TypeError):
        refuse(401, "A JSON web token could not be decoded")
    if scheme != "Bearer" or str(claims["iss"]) != str(github.app_id):
        refuse(401, "Integration not found")


def _find_repository(github):
    if "owner" not in (request.view_args or {}):
        return None
    name = f"{request.view_args.pop('owner')}/{request.view_args.pop('name')}"
    for repository in github.repositories:
        if repository.full_name == name:
            g.repository = repository
            if repository.archived and request.method != "GET":
                refuse(403, "Repository was archived so is read-only.")
            return None
    for repository in github.repositories:
        if name in repository.former_names:
            moved = github.url + request.full_path.replace(name, repository.full_name, 1)
            return redirect(moved, 301 if request.method == "GET" else 307)
    return refuse(404, "Not Found")


def _add_app_routes(api, github):
    @api.post("/app/installations/<int:installation_id>/access_tokens")
    def token(installation_id):
        if installation_id != INSTALLATION_ID:
            refuse(404, "Not Found")
        if github.is_suspended:
            refuse(403, "This installation has been suspended")
        if not set(request.json["permissions"]) <= set(github.registration.accepted_permissions):
            refuse(422, "The permissions requested are not granted to this installation.")
        token = f"ghs_{secrets.token_hex(18)}"
        github.tokens[token] = request.json["permissions"]
        expires_at = (datetime.now(UTC) + timedelta(hours=1)).strftime("%Y-%m-%dT%H:%M:%SZ")
        return {"token": token, "expires_at": expires_at, "permissions": github.tokens[token]}, 201

    @api.get("/repositories/<int:repository_id>")
    def repository(repository_id):
        return next((r.json() for r in github.repositories if r.id == repository_id), None) or refuse(404, "Not Found")

    @api.get(f"{REPO}/collaborators/<login>/permission")
    def permission(login):
        role = g.repository.roles.get(login) or (refuse(404, "Not Found") if g.repository.private else "read")
        base = role.partition("+")[0]  # A custom role is written as the one that it is built on, a plus, and a name.
        rights = {"pull": True, "triage": base != "read", "push": base not in ("read", "triage")}
        return {"permission": _PERMISSION_OF_ROLE[base], "role_name": role, "user": {"permissions": rights}}

    @api.get("/installation/repositories")
    def installed_repositories():
        installed = [repository.json() for repository in github.repositories if repository.is_installed]
        page, link = _page(installed)
        return {"total_count": len(installed), "repositories": page}, link


def _page(items):
    size, page = min(100, request.args.get("per_page", 30, int)), request.args.get("page", 1, int)
    rest = items[(page - 1) * size :]
    link = {"Link": f'<{request.base_url}?per_page={size}&page={page + 1}>; rel="next"'} if rest[size:] else {}
    return rest[:size], link


def _issue(number):
    issue = g.repository.issues.get(number) or refuse(404, "Not Found")
    if issue.deleted:
        refuse(410, "This issue was deleted")
    if issue.moved_to:
        abort(redirect(f"{issue.moved_to.json()['repository_url']}/issues/{issue.moved_to.number}", 301))
    return issue


def _comment(comment_id):
    comments = (comment for issue in list(g.repository.issues.values()) for comment in issue.comments)
    return next((comment for comment in comments if comment.id == comment_id), None) or refuse(404, "Not Found")


def _comment_body():
    body = request.json["body"]
    return body if len(body) <= _MAX_COMMENT_CHARS else refuse(422, "Body is too long")


def _add_issue_routes(api):
    @api.get(f"{REPO}/issues/<int:number>")
    def issue(number):
        return _issue(number).json()

    @api.get(f"{REPO}/issues/<int:number>/comments")
    def comments(number):
        since = request.args.get("since", "")
        page, link = _page([comment for comment in _issue(number).comments if comment.updated_at >= since])
        return [comment.json() for comment in page], link

    @api.post(f"{REPO}/issues/<int:number>/comments")
    def post_comment(number):
        if _issue(number).locked:
            refuse(403, "Unable to create comment because issue is locked.")
        return _issue(number).comment(_comment_body(), g.login).json(), 201

    @api.get(f"{REPO}/issues/comments/<int:comment_id>")
    def comment(comment_id):
        return _comment(comment_id).json()

    @api.patch(f"{REPO}/issues/comments/<int:comment_id>")
    def edit_comment(comment_id):
        _comment(comment_id).edit(_comment_body(), g.login)
        return _comment(comment_id).json()

    @api.delete(f"{REPO}/issues/comments/<int:comment_id>")
    def delete_comment(comment_id):
        _comment(comment_id).delete(g.login)
        return "", 204

    @api.post(f"{REPO}/issues/comments/<int:comment_id>/reactions")
    def react(comment_id):
        _comment(comment_id).reactions.append(request.json["content"])
        add_reaction(_comment(comment_id), request.json["content"], g.login)
        return {"content": request.json["content"]}, 201


def _label_named(name):
    return next((label for known, label in g.repository.labels.items() if known.lower() == name.lower()), None)


def _add_label_routes(api):
    @api.get(f"{REPO}/labels/<path:label>")
    def label(label):
        return _label_named(label) or refuse(404, "Not Found")

    @api.post(f"{REPO}/labels")
    def create_label():
        label = request.json
        is_valid = len(label["name"]) <= 50 and len(label["description"]) <= 100
        if _label_named(label["name"]) or not is_valid or not re.fullmatch("[0-9a-f]{6}", label["color"]):
            refuse(422, "Validation Failed")
        g.repository.labels[label["name"]] = label
        return label, 201

    @api.post(f"{REPO}/issues/<int:number>/labels")
    def add_labels(number):
        issue = _issue(number)
        if any((_label_named(name) or {}).get("archived_at") for name in request.json["labels"]):
            refuse(422, "Validation Failed")
        for name in request.json["labels"]:
            grey = {"name": name, "color": "ededed", "description": None}
            label = _label_named(name) or g.repository.labels.setdefault(name, grey)
            if label["name"] not in issue.labels:
                issue.add_label(label["name"], g.login)
        return [{"name": name} for name in issue.labels]

    @api.delete(f"{REPO}/issues/<int:number>/labels/<path:label>")
    def remove_label(number, label):
        if label not in _issue(number).labels:
            refuse(404, "Label does not exist")
        _issue(number).remove_label(label, g.login)
        return [{"name": name} for name in _issue(number).labels]
