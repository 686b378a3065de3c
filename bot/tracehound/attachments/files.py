"""Takes the logs and the code out of an attached file."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from tracehound.attachments.archives import unpacked
from tracehound.attachments.attachment import MAX_BYTES, Contents, Unread, Unreadable
from tracehound.attachments.notebooks import read_notebook
from tracehound.decoding import NotText, decode_text
from tracehound.report.credentials import mask_credentials

# With these, three files and an issue's own text fit into the 1 MB that is read of a report.
_MAX_LOG_CHARS = 240_000
_MAX_CODE_CHARS = 60_000
_MAX_LOGS = 8
_CHARS_BEFORE_FAILURE = 2000

_FAILURE = re.compile(r"Traceback \(most|Error: |error: |Segmentation fault|panicked at ")
_WORTH_READING = re.compile(r"(?i)[^.]+|.*\.(?:log(?:\.\d+)?|txt|out|err|stdout|stderr|py|ipynb)")
_BESIDE_THE_POINT = re.compile(r"(?:^|/)(?:__MACOSX|\.git|site-packages|node_modules)/|(?:^|/)\._")
_IMPORT = re.compile(r"^(?:import [\w.]+(?: as \w+|, .*)?|from [\w.]+ import .+)\s*$", re.MULTILINE)
_OPENS_AS_JSON = re.compile(r"\s*\{")
_OPENS_AS_SCRIPT = re.compile(r"""\s*(?:#[^\n]*\n\s*)*+(?:import |from |\"\"\")""")


def read_file(name: str, content: bytes) -> Contents:
    """Reads a log, a script or a notebook, or an archive of them. Raises `Unreadable`."""
    if len(content) > MAX_BYTES:
        raise Unreadable(Unread.TOO_LARGE)
    parts = [_read_text(member, text) for member, text in _texts(unpacked(name, content))]
    logs = [part.log for part in parts if part.log]
    # An archive has one log for each process or day, and most of them show nothing.
    logs = [log for log in logs if _FAILURE.search(log)] or logs
    kept = [_excerpt(log, _MAX_LOG_CHARS // len(logs[:_MAX_LOGS])) for log in logs[:_MAX_LOGS]]
    code = "\n\n".join(part.code for part in parts if part.code)
    return Contents(
        log=mask_credentials("\n\n".join(kept)),
        code=mask_credentials(code[:_MAX_CODE_CHARS]),
        was_shortened=kept != logs or len(code) > _MAX_CODE_CHARS,
    )


def _texts(members: list[tuple[str, bytes]]) -> list[tuple[str, str]]:
    texts = []
    for name, content in members:
        is_wanted = _WORTH_READING.fullmatch(PurePosixPath(name).name) and not _BESIDE_THE_POINT.search(name)
        if is_wanted or len(members) == 1:
            with suppress(NotText):
                texts.append((name, decode_text(content)))
    if not texts:
        raise Unreadable(Unread.NOT_TEXT)
    return texts


def _read_text(name: str, text: str) -> Contents:
    if not text.strip():
        return Contents()
    if _OPENS_AS_JSON.match(text):  # A notebook may be named `.txt` too. One that is cut off is read as pasted JSON is.
        with suppress(ValueError):
            return read_notebook(text)
    return Contents(code=text) if _is_script(name, text) else Contents(log=text)


def _is_script(name: str, text: str) -> bool:
    """People also attach a script as `.txt`, since GitHub used to refuse `.py`."""
    if name.lower().endswith((".py", ".py.txt")):
        return True
    opening = text[:_MAX_CODE_CHARS]
    return bool(_OPENS_AS_SCRIPT.match(opening) and _IMPORT.search(opening)) and "Traceback (most" not in text


def _excerpt(log: str, limit: int) -> str:
    """Keeps a long log's head and tail, and what follows the first sign of failure between them."""
    if len(log) <= limit:
        return log
    third = limit // 3
    spans = [(0, third), (len(log) - third, len(log))]
    # A traceback says more than an "error:" line, of which a healthy log has many.
    failure = _FAILURE.search(log, max(third, log.find("Traceback (most", third)))
    if failure:
        start = max(0, failure.start() - _CHARS_BEFORE_FAILURE)
        spans.insert(1, (start, start + third))
    pieces = []
    reached = 0
    for start, end in sorted(spans):
        pieces.append(log[reached:end] if start <= reached else f"\n{log[start:end]}")
        reached = max(reached, end)
    return "".join(pieces)
