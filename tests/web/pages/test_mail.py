from tests.web.pages.visitor import value, words
from tracehound.settings import Settings


def test_mail_settings_are_saved_only_once_the_server_takes_them(admin_of, sqlite, mail_server):
    admin = admin_of(sqlite)
    for wrong, reason in [
        ({"password": "hunter2"}, "refused the login"),
        ({"port": "many"}, "port as a number"),
        ({"sender": "nobody"}, "must be one address"),
    ]:
        page = admin.post("/setup/mail", **mail_server.form | wrong)
        assert reason in words(page, "[role=alert]")
        assert (value(page, "user"), value(page, "password") or "") == (mail_server.form["user"], "")
    assert Settings().smtp_url is None
    page = admin.post("/setup/mail", **mail_server.form)
    assert (admin.reloads[0].mail_from, "p%40ss" in page.text) == ("Hound <bot@acme.example>", False)
    admin.post("/setup/recipient", address="ada@acme.example")
    assert [mail["To"] for mail in mail_server.inbox] == ["ada@acme.example"]


def test_a_saved_password_is_kept_for_the_same_login_only(admin_of, sqlite, mail_server):
    admin = admin_of(sqlite)
    admin.post("/setup/mail", **mail_server.form)
    assert "are saved" in words(
        admin.post("/setup/mail", **mail_server.form | {"password": "", "sender": "new@acme.example"})
    )
    assert "type the password" in words(
        admin.post("/setup/mail", **mail_server.form | {"password": "", "user": "other"})
    )
    assert Settings().mail_from == "new@acme.example"
