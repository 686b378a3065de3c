"""Works out which repository or forum an operator means, without asking any server."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from tracehound.settings import Settings

_FULL_NAME = re.compile(r"(\w[\w-]*/(?!\.+(?:/|$))[\w.-]+?)(?:\.git)?(?:/(?:issues/?)?)?", re.ASCII)
_HOST_FIRST = re.compile(r"[\w-]+(\.[\w-]+)+(:\d+)?(/.*)?")
_FORUM_PATH = re.compile(
    r"(?P<folder>(?:/[\w.~%-]+)*?)(?:(?P<category>/c(?:/[\w%-]+)+?)(?:/l/\w+)?|/latest|/top|/categories)?(?:\.json)?/*"
)


@dataclass(frozen=True)
class Target:
    kind: Literal["repository", "forum"]
    name: str  # It is OWNER/NAME, or the forum's URL.
    address: str  # This is its source's address.
    category: str = ""


def parse_target(settings: Settings, text: str) -> Target:
    """Raises ValueError if the text names neither a repository nor a forum."""
    text = text.strip()
    github_host = settings.github_web_host
    if found := _FULL_NAME.fullmatch(text):
        return Target("repository", found[1], f"{github_host}/{found[1].lower()}")
    try:
        url = urlsplit(f"https://{text}" if _HOST_FIRST.fullmatch(text) else text)
        is_web = url.scheme in ("http", "https") and url.hostname and url.port != 0 and not re.search(r"[\s\[]", text)
    except ValueError:
        is_web = False
    if not is_web:
        raise ValueError("expected OWNER/NAME or a forum's address, such as https://discuss.pytorch.org")
    if "@" in url.netloc:
        raise ValueError("an address must not hold a user name or password; only public forums are read")
    host = url.netloc.lower().removesuffix(":443" if url.scheme == "https" else ":80")
    if host.removeprefix("www.") in (github_host, "github.com"):
        if host.removeprefix("www.") != github_host:
            raise ValueError(f"TRACEHOUND_GITHUB_API_URL is for {github_host}, so {host} cannot be read")
        if not _FULL_NAME.fullmatch(url.path[1:]):
            raise ValueError(f"expected a whole repository, as in https://{github_host}/OWNER/NAME")
        return parse_target(settings, url.path[1:])
    path = _FORUM_PATH.fullmatch(url.path)
    if not path or re.search(r"/(t|tags?|u)/", path["folder"]):
        raise ValueError("expected the address of a whole forum or of one category, not of a topic or another page")
    site = host + path["folder"]
    return Target("forum", f"{url.scheme}://{site}", site.lower(), path["category"] or "")


def address_in(text: str) -> str:
    """Returns a source's address, given that address or its URL."""
    return re.sub(r"^https?://", "", text.strip().lower()).rstrip("/")
