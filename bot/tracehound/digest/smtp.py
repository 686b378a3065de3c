"""Hands mail to the operator's SMTP server."""

import base64
import re
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import parseaddr
from urllib.parse import unquote, urlsplit

from tracehound.digest.addresses import clean_address
from tracehound.settings import Settings, set_by_environment

_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_TIMEOUT_SECONDS = 20
# At the usual 78 columns a long List-Unsubscribe address is turned into encoded words, which no client reads.
_ON_THE_WIRE = SMTP.clone(max_line_length=998)


class MailFailure(Exception):
    """Says what went wrong and how to mend it. It never holds the password."""


class Unconfirmed(MailFailure):
    """The server has the whole mail and never answered. Sending it again could double it."""


def check_smtp(settings: Settings) -> None:
    """Connects and logs in, and sends nothing."""
    with connected(settings):
        sender(settings)


def refusal_of(settings: Settings, address: str) -> str | None:
    """Returns the server's words if it refuses this recipient for good. Any other failure gives None."""
    with suppress(MailFailure, OSError), connected(settings) as client:
        _expect(client.mail(sender(settings).addr_spec), 250)
        code, answer = client.rcpt(address)
        return f"the mail server refused the recipient ({_said(code, answer)})" if code >= 500 else None
    return None


def sender(settings: Settings) -> Address:
    if not settings.mail_from:
        raise MailFailure("TRACEHOUND_MAIL_FROM is not set; it is the address that mail comes from")
    try:
        return Address(parseaddr(settings.mail_from)[0] or "Tracehound", addr_spec=clean_address(settings.mail_from))
    except ValueError as error:
        raise MailFailure(f"TRACEHOUND_MAIL_FROM: {error}") from None


@contextmanager
def connected(settings: Settings) -> Iterator[smtplib.SMTP]:
    if not settings.smtp_url:
        raise MailFailure("TRACEHOUND_SMTP_URL is not set; expected smtp+starttls://USER:PASSWORD@HOST:587 or the like")
    url = urlsplit(settings.smtp_url.get_secret_value())
    host = url.hostname or ""
    port = url.port or _PORTS[url.scheme]
    with _explained(f"{host}:{port}"):
        client: smtplib.SMTP
        if url.scheme == "smtps":
            client = smtplib.SMTP_SSL(host, port, timeout=_TIMEOUT_SECONDS, context=ssl.create_default_context())
        else:
            client = smtplib.SMTP(host, port, timeout=_TIMEOUT_SECONDS)
    with closing(client):
        with _explained(f"{host}:{port}"):
            if url.scheme == "smtp+starttls":
                client.starttls(context=ssl.create_default_context())
            client.ehlo_or_helo_if_needed()
            if url.username:
                _log_in(client, unquote(url.username), unquote(url.password or ""))
        yield client
        with suppress(OSError):  # The mail is accepted, however the server says goodbye.
            client.quit()


def send_message(client: smtplib.SMTP, message: EmailMessage) -> None:
    """Takes SMTP's steps one by one, since `sendmail` does not tell whether it failed before the mail's end."""
    origin, target = (message[name].addresses[0].addr_spec for name in ("From", "To"))
    content = re.sub(rb"(?m)^\.", b"..", message.as_bytes(policy=_ON_THE_WIRE))
    with _explained("the mail server"):
        _expect(client.mail(origin), 250)
        code, answer = client.rcpt(target)
        if code not in (250, 251):
            raise smtplib.SMTPRecipientsRefused({target: (code, answer)})
        _expect(client.docmd("DATA"), 354)
        client.send(content + b".\r\n")
        try:
            reply = client.getreply()
        except smtplib.SMTPServerDisconnected:
            raise Unconfirmed("the mail server took the mail and did not confirm it, so it may have arrived") from None
        _expect(reply, 250)


def _expect(reply: tuple[int, bytes], code: int) -> None:
    if reply[0] != code:
        raise smtplib.SMTPResponseException(*reply)


def _log_in(client: smtplib.SMTP, user: str, password: str) -> None:
    if (user + password).isascii():
        client.login(user, password)
        return
    # smtplib sends only ASCII, though AUTH PLAIN is defined in UTF-8.
    login = base64.b64encode(f"\0{user}\0{password}".encode()).decode()
    code, answer = client.docmd("AUTH", f"PLAIN {login}")
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, answer)


@contextmanager
def _explained(place: str) -> Iterator[None]:
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        hint = "for a private authority, name its certificate in SSL_CERT_FILE"
        raise MailFailure(f"the certificate of {place} is not trusted ({error.verify_message}); {hint}") from None
    except smtplib.SMTPAuthenticationError as error:
        raise MailFailure(f"{place} refused the login{_in_variable()} ({error.smtp_code})") from None
    except smtplib.SMTPRecipientsRefused as error:
        raise MailFailure(f"{place} refused the recipient ({_said(*next(iter(error.recipients.values())))})") from None
    except smtplib.SMTPResponseException as error:
        raise MailFailure(f"{place} answered {_said(error.smtp_code, error.smtp_error)}") from None
    except UnicodeError:
        raise MailFailure(f"{place} is no host name{_in_variable()}") from None
    except OSError as error:
        check = f"check the host, the port and the encryption{_in_variable()}"
        raise MailFailure(f"cannot send through {place} ({error.strerror or error}); {check}") from None


def _in_variable() -> str:
    """An operator who gave the server in set-up's form has never seen the variable."""
    return " in TRACEHOUND_SMTP_URL" if "smtp_url" in set_by_environment() else ""


def _said(code: int, text: bytes | str) -> str:
    return " ".join([str(code), *(text.decode(errors="replace") if isinstance(text, bytes) else text).split()])[:300]
