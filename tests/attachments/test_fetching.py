"""The forbidden address is a second server on loopback, which notes every request that reaches it."""

import gzip
import threading

import pytest
from flask import Response
from werkzeug.serving import make_server

from tests.fakes.github import FakeGitHub, Fault
from tests.fakes.github.attachments_api import upload
from tracehound.attachments.attachment import MAX_BYTES, Attachment, AttachmentKind
from tracehound.attachments.fetching import is_attachment_address, may_follow
from tracehound.attachments.reader import GitHubAttachments
from tracehound.settings import Settings

PATH = "/user-attachments/files/1/train.log"


@pytest.fixture
def github():
    with FakeGitHub() as github:
        yield github


@pytest.fixture
def elsewhere():
    def answer(environment, start):
        server.requests.append(environment["PATH_INFO"])
        return Response("ValueError: this is not from GitHub")(environment, start)

    server = make_server("127.0.0.1", 0, answer)
    server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def read(github, url, api_path=""):
    reader = GitHubAttachments(Settings(github_api_url=github.url + api_path, request_timeout=1))
    return reader.read(Attachment(url, "train.log", AttachmentKind.FILE))


@pytest.mark.parametrize("api_path", ["", "/api/v3"])
def test_a_download_follows_githubs_redirect_and_carries_no_credentials(github, api_path, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login operator password hunter2")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    log = upload(github, "train.log", "KeyError: 'loss'")
    assert read(github, log.url, api_path).contents.log == "KeyError: 'loss'"
    assert [headers.keys() & {"Authorization", "Cookie"} for headers in log.headers_seen] == [set(), set()]


def test_no_link_and_no_redirect_leads_to_another_server(github, elsewhere):
    own, other = (server.url.removeprefix("http://") for server in (github, elsewhere))
    links = [elsewhere.url + PATH, f"http://{own}@{other}{PATH}"]
    links += [upload(github, "train.log", "", leads_to=target).url for target in (*links, f"//{other}{PATH}")]
    links.append(upload(github, "train.log", "", leads_to=links[-1]).url)  # Only its second hop leaves GitHub.
    assert [read(github, link).unread for link in links] == ["not-github"] * len(links)
    assert elsewhere.requests == []
    assert read(elsewhere, elsewhere.url + PATH).contents.log  # The server does answer whoever is set up for it.


@pytest.mark.parametrize(
    "path", ["/repos/acme/widget/issues", "/user-attachments/files/1/..", "/acme/../files/1/a.log"]
)
def test_other_pages_of_github_are_not_fetched(github, path):
    assert read(github, github.url + path).unread == "not-github"
    assert github.requests == []


@pytest.mark.parametrize(
    ("url", "is_start", "is_hop"),
    [
        (f"https://github.com{PATH}", True, True),
        ("https://github.com/acme/widget/assets/31/0f3c2b1a", True, True),
        ("https://user-images.githubusercontent.com/31/2264-0f3c.png", True, True),
        ("https://objects.githubusercontent.com/github-production-repository-file-5c1aeb/1/2?a=b", False, True),
        ("https://github-production-user-asset-6210df.s3.amazonaws.com/1/2.png?a=b", False, True),
        ("https://another-bucket.s3.amazonaws.com/1/2.png", False, False),
        ("https://objects.githubusercontent.com.example/1", False, False),
        ("https://raw.githubusercontent.com/acme/widget/files/1/a.log", False, False),
        (f"http://github.com{PATH}", False, False),
        (f"https://github.com:8443{PATH}", False, False),
    ],
)
def test_the_addresses_of_github_com(url, is_start, is_hop):
    assert is_attachment_address(url, "https://github.com") == is_start
    assert may_follow(url, "https://github.com") == is_hop
    assert not is_attachment_address(url, "https://git.example")
    assert not may_follow(url, "https://git.example")


def test_a_loop_of_redirects_ends(github):
    log = upload(github, "train.log", "")
    log.leads_to = log.url
    assert read(github, log.url).unread == "not-fetched"


def test_a_server_that_does_not_answer_is_given_up(github):
    github.inject(Fault("GET /storage/", hold=True))
    assert read(github, upload(github, "train.log", "").url).unread == "not-fetched"


def test_a_login_page_is_not_taken_for_the_file(github):
    github.inject(Fault("GET /login", status=200))
    log = upload(github, "train.log", "", leads_to=f"{github.url}/login?return_to=here")
    assert read(github, log.url).unread == "refused"


@pytest.mark.parametrize(
    "response",
    [
        lambda: Response(iter([b"only the start"]), headers={"Content-Length": MAX_BYTES + 1}),
        lambda: Response(iter(lambda: b"x" * 2**20, None)),
        lambda: Response(gzip.compress(bytes(MAX_BYTES + 1), 1), headers={"Content-Encoding": "gzip"}),
    ],
    ids=["declared", "endless", "compressed"],
)
def test_a_download_stops_at_the_limit(github, response):
    github.api.add_url_rule("/storage/large", "large", response)
    log = upload(github, "train.log", "", leads_to=f"{github.url}/storage/large")
    assert read(github, log.url).unread == "too-large"
