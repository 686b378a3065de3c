import ssl
from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.fakes.github import FakeGitHub
from tests.fakes.github.registration_api import Registration
from tests.harness.waiting import free_port
from tests.web.pages.visitor import ADMIN_TOKEN, Visitor


@pytest.fixture
def admin_of(monkeypatch):
    def logged_in(database, **options):
        monkeypatch.setenv("TRACEHOUND_ADMIN_TOKEN", ADMIN_TOKEN)
        visitor = Visitor(database, **options)
        assert visitor.log_in().status_code == 303
        return visitor

    return logged_in


@pytest.fixture(scope="module")
def _github():
    with FakeGitHub() as github:
        yield github


@pytest.fixture
def github(_github):
    _github.registration, _github.requests = Registration(), []
    _github.clear_faults()
    return _github


@pytest.fixture
def mail_server(tmp_path, monkeypatch):
    """It demands STARTTLS and a login."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    form = {"host": "127.0.0.1", "port": str(free_port()), "user": "bot@acme.example", "password": "p@ss/#w:rd ${x}"}
    server = SimpleNamespace(form=form | {"security": "smtp+starttls", "sender": "Hound <bot@acme.example>"}, inbox=[])

    class Handler:
        async def handle_DATA(self, _server, _session, envelope):
            server.inbox.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    def check_login(_server, _session, _envelope, _mechanism, login):
        is_right = (login.login.decode(), login.password.decode()) == (form["user"], form["password"])
        return AuthResult(success=is_right, handled=False)

    guards = {"tls_context": tls, "require_starttls": True, "auth_required": True, "authenticator": check_login}
    controller = Controller(Handler(), hostname="127.0.0.1", port=int(form["port"]), **guards)
    controller.start()
    yield server
    controller.stop()
