import ssl
from contextlib import contextmanager
from urllib.parse import quote

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from tests.digest.history import MONDAY
from tests.harness.mail import Mailbox
from tracehound.digest.sending import send_now
from tracehound.digest.smtp import MailFailure, check_smtp
from tracehound.settings import Settings

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
PASSWORD = "p@ss/w:rd#1"
SECURE = ["smtp+starttls", "smtps"]


@pytest.fixture
def authority(monkeypatch, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    return authority


@contextmanager
def server(scheme, certificate, password=PASSWORD):
    def check(server, session, envelope, mechanism, login):
        return AuthResult(success=tuple(login) == (b"me@acme.example", password.encode()), handled=False)

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)
    security = {
        "smtp": {"auth_require_tls": False},
        "smtps": {"ssl_context": context, "auth_require_tls": False},
        "smtp+starttls": {"tls_context": context, "require_starttls": True},
    }
    with Mailbox().serving(authenticator=check, auth_required=True, **security[scheme]) as mailbox:
        yield mailbox


def settings_for(scheme, mailbox, password=PASSWORD):
    url = f"{scheme}://me%40acme.example:{quote(password, safe='')}@127.0.0.1:{mailbox.port}"
    return Settings(**mailbox.settings | {"smtp_url": url})


@pytest.mark.parametrize(("scheme", "password"), [*((s, PASSWORD) for s in ("smtp", *SECURE)), ("smtps", "pässwort")])
def test_mail_goes_out_with_a_login(authority, scheme, password):
    with server(scheme, authority.issue_cert("127.0.0.1"), password) as mailbox:
        check_smtp(settings_for(scheme, mailbox, password))
        send_now(settings_for(scheme, mailbox, password), None, None, "ana@acme.example", MONDAY)
        with pytest.raises(MailFailure, match="refused the login") as raised:
            check_smtp(settings_for(scheme, mailbox, f"not {password}"))
    assert password not in str(raised.value)
    assert [message["Subject"] for message in mailbox.messages] == ["Tracehound can send mail"]


@pytest.mark.parametrize("scheme", SECURE)
def test_a_strange_or_misnamed_certificate_is_refused(authority, scheme):
    for certificate in (trustme.CA().issue_cert("127.0.0.1"), authority.issue_cert("mail.acme.example")):
        with server(scheme, certificate) as mailbox, pytest.raises(MailFailure, match=r"not trusted.*SSL_CERT_FILE"):
            check_smtp(settings_for(scheme, mailbox))


@pytest.mark.parametrize("scheme", SECURE)
def test_it_never_falls_back_to_plain_text(mailbox, scheme):
    settings = Settings(**mailbox.settings | {"smtp_url": f"{scheme}://127.0.0.1:{mailbox.port}"})
    with pytest.raises(MailFailure, match="check the host, the port and the encryption"):
        send_now(settings, None, None, "ana@acme.example", MONDAY)
    assert mailbox.raw == []


@pytest.mark.parametrize(
    ("name", "value"), [("smtp_url", None), ("mail_from", None), ("mail_from", "a..b@acme.example")]
)
def test_a_missing_or_bad_setting_is_named(mailbox, name, value):
    with pytest.raises(MailFailure, match=f"TRACEHOUND_{name.upper()}"):
        check_smtp(Settings(**mailbox.settings | {name: value}))
