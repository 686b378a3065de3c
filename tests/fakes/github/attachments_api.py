"""Attachments: an address on the site that needs no login, and redirects to a signed one in GitHub's storage."""

import io
import uuid
from dataclasses import dataclass, field
from urllib.parse import quote

from flask import abort, redirect, request, send_file

ATTACHMENT_ROUTES = ("/user-attachments/", "/storage/")


@dataclass
class Upload:
    url: str
    content: bytes
    is_private: bool = False
    leads_to: str | None = None  # This takes the place of the storage's address.
    headers_seen: list = field(default_factory=list)

    @property
    def markdown(self):
        name = self.url.rpartition("/")[2]
        return f"[{name}]({self.url})" if "/files/" in self.url else f'<img width="800" alt="Image" src="{self.url}" />'

    @property
    def was_fetched(self):
        return bool(self.headers_seen)


def upload(github, name, content, **fields):
    """As on GitHub, an image's address does not hold its name."""
    is_image = name.endswith((".png", ".jpg"))
    path = f"assets/{uuid.uuid4()}" if is_image else f"files/{len(github.uploads) + 1000}/{quote(name)}"
    content = content.encode() if isinstance(content, str) else content
    github.uploads.append(Upload(f"{github.url}/user-attachments/{path}", content, **fields))
    return github.uploads[-1]


def add_attachment_routes(api, github):
    github.uploads = []

    @api.get("/user-attachments/<path:path>")
    def attachment(path):
        url = f"{github.url}/user-attachments/{quote(path)}"
        index = next((index for index, known in enumerate(github.uploads) if known.url == url), None)
        if index is None:
            abort(404)
        found = github.uploads[index]
        found.headers_seen.append(dict(request.headers))
        if found.is_private:
            abort(404)
        response = redirect(found.leads_to or f"{github.url}/storage/{index}?signature=stand-in")
        response.set_cookie("_gh_sess", "a-session")
        return response

    @api.get("/storage/<int:index>")
    def stored(index):
        found = github.uploads[index]
        found.headers_seen.append(dict(request.headers))
        return send_file(io.BytesIO(found.content), "application/octet-stream")
