"""The scheduled run: the corpus, what the cache may hold, and the digest."""

import time

import pytest

from tests.fakes.github import Fault
from tests.harness.mail import Mailbox
from tests.reports import FIX, MIXED_DEVICES, PROJECT_ERROR
from tracehound.action.corpus import RESERVE
from tracehound.digest.schedule import DAY, DEFAULT_SCHEDULE, WEEK

TOKEN = "hf_" + "Qx7Lm2Vb9Zr4Kt8Wn3Yc6Pd1Gs5Hj0FaTe"


def cached_bytes(workflow):
    return b"".join(path.read_bytes() for path in workflow.cache.rglob("*") if path.is_file())


def test_an_issues_run_links_what_the_scheduled_run_read(repository, workflow):
    repository.private = True
    solved = repository.open_issue("Export fails", PROJECT_ERROR, "first", announce=False)
    answer = solved.comment(FIX, "owner")
    solved.close()
    workflow.pending()
    assert "cache: 1 (1 new" in workflow.schedule().summary
    assert solved.comments == [answer]
    issue = repository.open_issue("Tiles", PROJECT_ERROR)
    assert "no cache" not in workflow.work().summary
    assert answer.url in issue.replies[0].body


def test_reading_stops_at_the_reserve_and_the_next_run_goes_on(github, repository, workflow):
    for number in range(12):
        repository.open_issue(f"Question {number}", "", announce=False).updated_at = f"2024-01-{number + 10}T00:00:00Z"
    github.limits.page_size = 2
    github.limits.requests_left = RESERVE + 5
    first = workflow.schedule()
    assert (first.status, "rate limit" in first.summary, "cache: 12" in first.summary) == (0, True, False)
    assert RESERVE - 3 <= github.limits.requests_left < RESERVE
    github.limits.requests_left = 1000
    assert "cache: 12" in workflow.schedule().summary


def test_a_failure_to_read_fails_the_job(github, workflow):
    github.inject(Fault(r"GET .*/issues$", status=403, message="Resource not accessible by integration"))
    run = workflow.schedule()
    assert (run.status, "Resource not accessible" in run.summary) == (1, True)


def test_the_cache_holds_no_credential_and_no_text_that_was_taken_back(github, repository, workflow):
    issue = repository.open_issue("Login", f"It fails with {TOKEN}.", announce=False)
    comment = issue.comment("We run it at Falconworks. " * 400, "reporter")
    workflow.schedule()
    assert b"Falconworks" in cached_bytes(workflow)
    comment.delete()
    workflow.schedule()
    cached = cached_bytes(workflow)
    assert [secret for secret in (TOKEN, github.workflow_token, "Falconworks") if secret.encode() in cached] == []


class TestDigest:
    @pytest.fixture
    def mailbox(self):
        with Mailbox().serving() as mailbox:
            yield mailbox

    @pytest.fixture
    def run_at(self, workflow, mailbox, monkeypatch):
        def run_at(now):
            monkeypatch.setattr(time, "time", lambda: now)
            mail = {f"TRACEHOUND_{name.upper()}": value for name, value in mailbox.settings.items()}
            return workflow.schedule(**mail, TRACEHOUND_DIGEST_TO="ann@acme.example, bo@acme.example")

        return run_at

    def test_it_goes_once_a_week_and_again_only_if_it_reached_nobody(self, repository, workflow, mailbox, run_at):
        now = time.time()
        monday = DEFAULT_SCHEDULE.latest(now + WEEK)
        issue = repository.open_issue("Training crashes", MIXED_DEVICES)
        repository.associations["owner"] = "OWNER"
        repository.open_issue("A plan of mine", "This bug crashes the export.", "owner", announce=False)
        workflow.work()
        issue.replies[0].reactions.append("+1")
        assert (run_at(now).status, mailbox.messages) == (0, [])

        mailbox.refused = {"ann@acme.example", "bo@acme.example"}
        refused = run_at(monday + 60)
        assert (refused.status, mailbox.messages) == (1, [])
        mailbox.refused = set()
        assert "2 of 2 addresses" in run_at(monday + 3600).summary
        run_at(monday + DAY)
        assert mailbox.recipients == ["ann@acme.example", "bo@acme.example"]
        text = mailbox.messages[0].get_body("plain").get_content()
        assert "Training crashes" in text
        assert "* 1 reply\n* Votes: 1 👍, 0 👎\n" in text.replace("\r", "")
        assert [word for word in ("silence", "Duplicates", "A plan of mine") if word.encode() in mailbox.raw[0]] == []
        assert b"acme.example" not in cached_bytes(workflow) + refused.log.encode()
        assert f"127.0.0.1:{mailbox.port}".encode() not in cached_bytes(workflow)

    @pytest.mark.parametrize(
        ("mistake", "message"),
        [
            ({"SMTP_URL": "", "MAIL_FROM": ""}, "needs `smtp-url` and `mail-from`"),
            ({"DIGEST_TO": "ann@acme.example, bo"}, "Entry 2 of `digest-to`"),
            ({}, "cannot send through"),
        ],
    )
    def test_a_mistake_in_its_settings_shows_on_the_first_run(self, workflow, mistake, message):
        stopped = {name.upper(): value for name, value in Mailbox().settings.items()}
        settings = stopped | {"DIGEST_TO": "ann@acme.example"} | mistake
        run = workflow.schedule(**{f"TRACEHOUND_{name}": value for name, value in settings.items()})
        assert (run.status, message in run.summary) == (1, True)
