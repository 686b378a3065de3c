import re
from urllib.parse import unquote, urlsplit

from flask import Flask
from selectolax.lexbor import LexborHTMLParser

from tests.digest.history import MONDAY, crash
from tracehound.digest.recipients import add_recipient, list_subscriptions
from tracehound.digest.sending import preview_html, send_now
from tracehound.settings import Settings
from tracehound.web.unsubscribe import unsubscribe_routes

ANA, BO = "ana@acme.example", "bo@acme.example"
TOKEN = "hf_" + "a1B2" * 9


def sent(widget, mailbox, **settings):
    send_now(Settings(**mailbox.settings, **settings), widget.database, widget.name, ANA, MONDAY)
    return mailbox.messages[-1]


def test_peoples_words_stay_text_and_secrets_are_masked(widget, mailbox):
    markup = "<img src=x onerror=alert(1)> {{ 7*7 }} 崩溃"
    for _ in range(2):
        widget.issue(f"{markup}\r\nBcc: {BO}\x1b[2J\u202e {TOKEN}", crash(f"<script>bad</script> key {TOKEN} refused"))
    widget.issue(f"Crash {'x' * 100} {TOKEN}")
    message = sent(widget, mailbox)
    text, html = (message.get_body(kind).get_content() for kind in ("plain", "html"))
    page = LexborHTMLParser(html)
    assert not page.css("img, script, link, style")
    assert {urlsplit(a.attributes["href"]).netloc for a in page.css("a")} == {"github.com", ""}
    for shown in (text, page.text()):
        assert markup in shown
        assert "<script>bad</script> key [secret] refused" in shown
        assert not re.search("hf_a|\x1b|\u202e", shown)
    assert (mailbox.recipients, message["Bcc"]) == ([ANA], None)
    assert message["Subject"] == "[acme/widget] Weekly digest: 3 issues need a person"


def test_a_busy_week_stays_short_and_its_bars_are_to_scale(widget):
    for days in (20, 10, 10, *[2] * 4):
        widget.issue(body=crash("the grid is too small"), days=days)
    for letter in "abcdefghij" * 2:
        widget.issue(body=crash(f"layer {letter} has no tiles"))
    page = LexborHTMLParser(preview_html(Settings(), widget.database, widget.name, MONDAY))
    charts = page.css("[role=img]")
    assert len(charts) == 5
    assert [int(bar.attributes["height"]) for bar in charts[0].css("td[bgcolor]")] == [9, 18, 36]
    assert "8 more are among" in page.text()
    assert page.text().count("tracehound rules new") == 3


def test_the_unsubscribe_link_asks_first_and_one_click_acts(widget, mailbox):
    for address in (ANA, BO):
        add_recipient(widget.database, widget.name, address)
    base = "https://triage.a-rather-long-name-for-a-host.engineering.acme.example"
    message = sent(widget, mailbox, public_url=f"{base}/")
    url = re.search(rb"(?m)^List-Unsubscribe: <(\S+)>\r$", mailbox.raw[0])[1].decode()
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert all(url in message.get_body(kind).get_content() for kind in ("plain", "html"))
    app = Flask(__name__)
    app.register_blueprint(unsubscribe_routes(widget.database))
    client, path = app.test_client(), url.removeprefix(base)
    assert '<form method="post">' in client.get(path).text
    assert client.post(path[:-1]).status_code == 404
    assert list_subscriptions(widget.database)[0].addresses == [ANA, BO]
    assert "You are unsubscribed" in client.post(path, data={"List-Unsubscribe": "One-Click"}).text
    assert list_subscriptions(widget.database)[0].addresses == [BO]
    assert "unsubscribed already" in client.get(path).text


def test_one_click_is_not_offered_without_https(widget, mailbox):
    add_recipient(widget.database, widget.name, ANA)
    message = sent(widget, mailbox, public_url="http://triage.example")
    assert message["List-Unsubscribe"].startswith("<http://triage.example/unsubscribe/")
    assert "List-Unsubscribe-Post" not in message


def test_with_no_public_url_unsubscribing_is_by_mail(widget, mailbox):
    add_recipient(widget.database, widget.name, ANA)
    message = sent(widget, mailbox)
    wanted = f"<mailto:triage@acme.example?subject=Unsubscribe {ANA} from acme/widget>"
    assert (unquote(message["List-Unsubscribe"]), message["List-Unsubscribe-Post"]) == (wanted, None)
