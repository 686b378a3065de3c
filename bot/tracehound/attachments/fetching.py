"""Downloads an attachment from GitHub, and from nowhere else. The reporter chooses the link, so none is trusted."""

import re
import time
from urllib.parse import urljoin

import requests

from tracehound.attachments.attachment import MAX_BYTES, Unread, Unreadable
from tracehound.attachments.links import ATTACHMENT_PATH, OLDER_IMAGE_ADDRESS

_PUBLIC_SITE = "https://github.com"
# github.com sends a download on to one of these. Anyone can have a host under amazonaws.com, so each is exact.
_PUBLIC_STORAGE = (
    "https://objects.githubusercontent.com/",
    "https://github-production-user-asset-6210df.s3.amazonaws.com/",
    "https://user-images.githubusercontent.com/",
    "https://private-user-images.githubusercontent.com/",
)
_MAX_HOPS = 4
_MAX_SECONDS = 60
_CHUNK_BYTES = 16 * 1024
_REFUSALS = (401, 403, 404, 410)


def is_attachment_address(url: str, site_url: str) -> bool:
    """`site_url` is the address of the GitHub that Tracehound is set up for, such as `https://github.com`."""
    if site_url == _PUBLIC_SITE and re.fullmatch(OLDER_IMAGE_ADDRESS, url, re.ASCII):
        return True
    return bool(re.fullmatch(f"(?i:{re.escape(site_url)}){ATTACHMENT_PATH}", url, re.ASCII))


def may_follow(url: str, site_url: str) -> bool:
    """A prefix that ends with a slash fixes the scheme, the host and the port, whichever parser reads the rest."""
    storage = _PUBLIC_STORAGE if site_url == _PUBLIC_SITE else ()
    return url.lower().startswith((f"{site_url.lower()}/", *storage))


def download(url: str, site_url: str, timeout: float) -> bytes:
    """Raises `Unreadable`. Each hop is a request of its own, so that no cookie goes from one to the next."""
    if not is_attachment_address(url, site_url):
        raise Unreadable(Unread.NOT_GITHUB)
    deadline = time.monotonic() + _MAX_SECONDS
    try:
        for _ in range(_MAX_HOPS):
            with _Anonymous() as session, session.get(url, timeout=timeout, stream=True) as response:
                if not response.is_redirect:
                    return _body(response, deadline)
                url = urljoin(url, response.headers["Location"])
            if not may_follow(url, site_url):
                raise Unreadable(Unread.NOT_GITHUB)
    except (requests.RequestException, ValueError):
        raise Unreadable(Unread.NOT_FETCHED) from None
    raise Unreadable(Unread.NOT_FETCHED)


class _Anonymous(requests.Session):
    """Follows no redirect and sends no credentials, but keeps to the operator's proxy and certificates."""

    def __init__(self) -> None:
        super().__init__()
        self.auth = lambda request: request  # Without one, requests would look in ~/.netrc.

    def get_redirect_target(self, resp: requests.Response) -> None:
        """With `allow_redirects=False`, requests would still read a redirect's body, however long it is."""


def _body(response: requests.Response, deadline: float) -> bytes:
    is_login_page = response.ok and response.url.partition("?")[0].endswith("/login")
    if response.status_code in _REFUSALS or is_login_page:
        raise Unreadable(Unread.REFUSED)
    if response.status_code != 200:
        raise Unreadable(Unread.NOT_FETCHED)
    if int(response.headers.get("Content-Length", 0)) > MAX_BYTES:
        raise Unreadable(Unread.TOO_LARGE)
    content = bytearray()
    for chunk in response.iter_content(_CHUNK_BYTES):
        content += chunk
        if len(content) > MAX_BYTES:
            raise Unreadable(Unread.TOO_LARGE)
        if time.monotonic() > deadline:
            raise Unreadable(Unread.NOT_FETCHED)
    return bytes(content)
