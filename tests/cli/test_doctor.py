import threading

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Sink
from werkzeug.serving import make_server

from tests.fakes.github import FakeGitHub, Fault
from tests.fakes.github.server import new_private_key
from tests.harness.waiting import free_port
from tracehound.broker import make_celery
from tracehound.digest.recipients import add_recipient
from tracehound.settings import Settings
from tracehound.store.database import open_database
from tracehound.store.inbox import Inbox
from tracehound.web import create_app


@pytest.fixture
def github(monkeypatch):
    with FakeGitHub() as github:
        for name, value in github.settings.items():
            monkeypatch.setenv(f"TRACEHOUND_{name}", value)
        github.webhook_url = f"http://127.0.0.1:{free_port()}/webhook"
        yield github


@pytest.fixture
def receiver(github):
    settings = Settings()
    database = open_database(settings)
    server = make_server("127.0.0.1", 0, create_app(settings, database, make_celery(settings, for_receiver=True)))
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    github.webhook_url = f"http://127.0.0.1:{server.server_port}/webhook"
    yield database
    server.shutdown()
    server.server_close()
    database.close()


def checks(result, level):
    return [line.split()[1] for line in result.stdout.splitlines() if line.startswith(level)]


def test_a_sound_installation_passes_without_a_warning(tracehound, github, receiver, monkeypatch):
    github.create_repository("acme/widget").open_issue("Crash", "")
    add_recipient(receiver, "acme/widget", "ada@acme.example")
    mail = Controller(Sink(), hostname="127.0.0.1", port=free_port())
    own = {"SMTP_URL": f"smtp://127.0.0.1:{mail.port}", "MAIL_FROM": "bot@acme.example", "ADMIN_TOKEN": "x" * 20}
    for name, value in own.items():
        monkeypatch.setenv(f"TRACEHOUND_{name}", value)
    mail.start()
    result = tracehound("doctor")
    mail.stop()
    assert (result.exit_code, checks(result, "warning")) == (0, [])
    assert {"key", "permissions", "events", "webhook", "database", "broker", "model", "mail"} <= {*checks(result, "ok")}
    assert all(line.startswith("GET") for line in github.requests)


def test_it_says_what_an_optional_permission_would_add(tracehound, github, receiver):
    result = tracehound("doctor")
    assert result.exit_code == 0
    assert "discussions: read is optional, and would add links to answered Discussions" in result.stdout
    github.registration.permissions["discussions"] = "read"
    assert "acme has not accepted discussions: read" in tracehound("doctor").stdout


def test_with_no_app_it_calls_no_github_and_checks_the_rest(tracehound, github, monkeypatch):
    monkeypatch.delenv("TRACEHOUND_GITHUB_APP_ID")
    Inbox(database := open_database(Settings())).store("1", "issues", b"{}", 1)
    database.close()
    result = tracehound("doctor")
    assert (result.exit_code, checks(result, "failed"), github.requests) == (1, ["key"], [])
    for said in ("TRACEHOUND_GITHUB_APP_ID", "the digest has no recipient", "minutes for a worker"):
        assert said in result.stdout


def test_every_fault_is_named_in_one_run(tracehound, github, monkeypatch):
    app, closed = github.registration, f"me:hunter2@127.0.0.1:{free_port()}"
    app.permissions["issues"], app.events, app.accepted_permissions = "read", ["issues", "issue_comment"], {}
    github.create_repository().open_issue("Nobody listens", "")
    for name, scheme in [("DATABASE", "postgresql"), ("REDIS", "redis"), ("SMTP", "smtp")]:
        monkeypatch.setenv(f"TRACEHOUND_{name}_URL", f"{scheme}://{closed}")
    monkeypatch.setenv("TRACEHOUND_EMBEDDING_MODEL", str(Settings().data_dir.parent))
    result = tracehound("doctor")
    failed = ["permissions", "events", "installations", "webhook", "database", "broker", "model", "mail"]
    assert (result.exit_code, checks(result, "failed")) == (1, failed)
    for said in ("lacks issues: write\n", "not subscribed to repository, push", "tunnel or proxy"):
        assert said in result.stdout
    assert ("hunter2" in result.output, "broke off" in result.output) == (False, False)


def test_a_secret_that_differs_is_found_in_githubs_record(tracehound, github, receiver):
    github.webhook_secret = "another"
    github.create_repository().open_issue("Crash", "")
    result = tracehound("doctor")
    assert (checks(result, "failed"), "the same value" in result.stdout) == (["webhook"], True)


@pytest.mark.parametrize(
    ("make_key", "said"), [(new_private_key, "is refused for App 4242"), (lambda: "hunter2", "not the RSA key")]
)
def test_a_wrong_key_is_named(tracehound, github, monkeypatch, make_key, said):
    monkeypatch.setenv("TRACEHOUND_GITHUB_PRIVATE_KEY", make_key())
    result = tracehound("doctor")
    assert (checks(result, "failed"), said in result.stdout) == (["key"], True)


def test_it_goes_on_after_an_invalid_setting_and_a_failure_of_github(tracehound, github, monkeypatch):
    monkeypatch.setenv("TRACEHOUND_SMTP_URL", "mail.example")
    github.inject(Fault("/app/installations", status=502))
    result = tracehound("doctor")
    assert (checks(result, "failed"), checks(result, "skipped")) == (["settings", "installations"], ["mail"])
    assert "database" in checks(result, "ok")
