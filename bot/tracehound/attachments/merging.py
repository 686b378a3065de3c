"""Reads a post together with its attachments, as if their text had been pasted below it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tracehound.attachments.attachment import Reading
from tracehound.attachments.slips import mended
from tracehound.report import Report
from tracehound.report.error import Candidate, Strength
from tracehound.report.root import is_wrapper
from tracehound.rulebook import Rulebook


def read_with_attachments(
    rulebook: Rulebook, readings: Sequence[Reading], title: str, body: str, labels: Iterable[str] = ()
) -> Report:
    """A script counts as pasted code. A log gives its errors and versions, and whatever it echoes is no repro."""
    linked = [reading for reading in readings if reading.attachment.url in body]
    read = [reading for reading in linked if not reading.unread]
    if not read:
        return rulebook.read(title, body, labels)
    for reading in read:
        if not reading.contents.code:  # The link alone might be taken for one to a repro.
            body = body.replace(reading.attachment.url, "")
    scripts = [_fenced(reading.contents.code, "python") for reading in read if reading.contents.code]
    logs = [_fenced(_log(reading, rulebook), "text") for reading in read if reading.contents.log]
    own = rulebook.read(title, "\n\n".join([with_fence_closed(body), *scripts]), labels)
    whole = rulebook.read(title, "\n\n".join([with_fence_closed(body), *scripts, *logs]), labels)
    # Where there is a picture whose text would still help, the reply may ask for it.
    images = [reading for reading in linked if reading.is_image]
    has_screenshot = any(image.unread or image.contents.log for image in images) and not whole.root
    return replace(
        whole,
        repro=own.repro,
        statements=own.statements,
        has_screenshot=has_screenshot if images else whole.has_screenshot,
    )


def shows_root_error(report: Report) -> bool:
    """A bare type, an error that only points at another, and a traceback without its end leave the cause unknown."""
    root = report.root
    if not root or report.traceback_is_cut or not (root.message or root.frames):
        return False
    return not is_wrapper(Candidate(root.type, root.message.split("\n"), Strength.LINE, 0))


def with_fence_closed(text: str) -> str:
    """A fence left open in one post must not swallow what follows it."""
    return f"{text}\n```" if text.count("```") % 2 else text


def _log(reading: Reading, rulebook: Rulebook) -> str:
    return mended(reading.contents.log, rulebook) if reading.is_image else reading.contents.log


def _fenced(text: str, language: str) -> str:
    inside = text.replace("```", "` ` `")
    return f"```{language}\n{inside}\n```"
