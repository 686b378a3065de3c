"""Finds the attachments that a post links to. Whether a link's host is GitHub is checked when it is fetched."""

import html
import re
from urllib.parse import unquote, urlsplit

from tracehound.attachments.attachment import Attachment, AttachmentKind

_OWNER = r"(?:user-attachments|\w[\w-]{0,99}/(?!\.\.?/)[\w.-]{1,100})"
_NAME = r"(?!(?:\.|%2[eE]){1,2}(?![\w%.+~-]))[\w%.+~-]{1,800}"
ATTACHMENT_PATH = rf"/{_OWNER}/(?:files/\d{{1,20}}/{_NAME}|assets/(?:\d{{1,20}}/)?[\w-]{{1,80}}(?![\w/-]|\.\w))"
OLDER_IMAGE_ADDRESS = rf"https://(?:private-)?user-images\.githubusercontent\.com/\d{{1,20}}/{_NAME}(?:\?jwt=[\w.-]+)?"

_ADDRESS = re.compile(rf"https?://[\w.:-]{{1,260}}{ATTACHMENT_PATH}|{OLDER_IMAGE_ADDRESS}", re.ASCII)
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LINK_OPENING = re.compile(r"\[(?P<text>[^\[\]\n]*)\]\(\s*<?$|<img\s(?P<attributes>[^<>]*)$")
_ALT = re.compile(r"""\balt=["']([^"'<>]*)""")
_FILE = re.compile(r"(?i).*\.(?:log|txt|out|err|ipynb|py|gz|tgz|zip)")
_IMAGE = re.compile(r"(?i).*\.(?:png|jpe?g|gif|webp|bmp)")
_OPENING_CHARS = 400
_MAX_NAME_CHARS = 200
_MAX_LINKS = 20  # Few of them are read, and the rest are only listed.


def attachments_in(text: str) -> list[Attachment]:
    """Returns each attachment once, in the order of the text. Videos and other kinds of file are left out."""
    if "/files/" not in text and "/assets/" not in text and "user-images." not in text:
        return []
    text = _HTML_COMMENT.sub("", text)  # A template keeps its examples there.
    found: dict[str, Attachment] = {}
    for address in _ADDRESS.finditer(text):
        before = text[max(0, address.start() - _OPENING_CHARS) : address.start()]
        attachment = _attachment(address[0].rstrip("."), before)
        if attachment:
            found.setdefault(attachment.url, attachment)
        if len(found) == _MAX_LINKS:
            break
    return list(found.values())


def _attachment(url: str, before: str) -> Attachment | None:
    file_name = unquote(urlsplit(url).path.rpartition("/")[2])
    if _FILE.fullmatch(file_name):
        return Attachment(url, file_name[-_MAX_NAME_CHARS:], AttachmentKind.FILE)
    opening = _LINK_OPENING.search(before)
    # An uploaded image has no file name in its address. Nor has a video, whose address stands alone on its line.
    if _IMAGE.fullmatch(file_name) or (opening and "/assets/" in url):
        return Attachment(url, _caption(opening)[:_MAX_NAME_CHARS] or "image", AttachmentKind.IMAGE)
    return None


def _caption(opening: re.Match[str] | None) -> str:
    if not opening:
        return ""
    alt = _ALT.search(opening["attributes"] or "")
    return html.unescape(alt[1] if alt else opening["text"] or "").strip()
