"""Takes the pictures in docs/images again: `python -m docs.screenshots`.

It needs Chromium, an emoji font and the tests' packages.
The pages are the real ones, in front of a worker and the stand-in GitHub.
"""

import os
import shutil
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from tests.digest.history import History, crash
from tests.fakes.github.attachments_api import upload
from tests.harness.in_process import InProcess
from tests.reports import DEVICE_ERROR, FIX, OUT_OF_MEMORY, PROJECT_ERROR
from tests.web.pages.browser.console import Console, press
from tracehound.settings import Settings
from tracehound.store.database import open_database

IMAGES = Path(__file__).resolve().with_name("images")
REPORT = (IMAGES.parents[1] / "examples/report.md").read_text()


@contextmanager
def running_console():
    served = SimpleNamespace(app=None)
    server = make_server("127.0.0.1", 0, lambda *request: served.app(*request), threaded=True)
    served.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.chdir(folder)
        for name in [name for name in os.environ if name.startswith("TRACEHOUND_")]:
            del os.environ[name]
        os.environ.update(TRACEHOUND_DATA_DIR=folder, TRACEHOUND_EMBEDDING_MODEL="none")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        with browser, InProcess(open_database(Settings())) as bot:
            yield Console(browser.new_page(viewport={"width": 960, "height": 600}), served, bot)


def file_issues(console):
    repository = console.install()
    solved = repository.open_issue("Export to tiles fails", PROJECT_ERROR, announce=False)
    solved.comment(FIX, "owner")
    solved.comment("That fixed it, thanks!", "reporter")
    solved.close()
    console.work()
    console.read_sources()
    for title, body in [
        ("Please add a dark theme", "It would be nice to have one."),
        ("Training stops after an hour", upload(console.github, "train.log", OUT_OF_MEMORY).markdown),
        ("Shapes cannot be multiplied", REPORT),
        ("TileError on a large scene", PROJECT_ERROR),
    ]:
        repository.open_issue(title, body)
        console.work()


def write_a_week(database):
    history = History(database, "acme/atlas", now=time.time())
    tiles = "tile grid 4x4 does not cover the scene"
    for days in (45, 31, 24, 17, 10, 5, 3):
        history.issue("Crash in half precision", DEVICE_ERROR, days, closed=days - 1)
    history.issue("Saving fails on a network drive", crash("cannot lock the cache"), 12)
    comments = [("owner", "Set `cache='local'` in the options.", 3), ("reporter", "That fixed it, thanks!", 2)]
    history.issue("Cannot lock the cache", crash("cannot lock the cache"), 11, comments, closed=2, author="reporter")
    for days in (26, 9, 6, 5, 4, 3):
        history.issue("Export to tiles fails after upgrading", crash(tiles, "1.5.0"), days)
    history.triaged(history.issue("Text layers crash the renderer", crash("no room for 96 glyphs"), 2))
    history.issue("Captions crash the export", crash("no room for 96 glyphs"), 1)
    waiting = history.issue("Preview hangs on nested groups", days=20, labels=["needs-repro"])
    history.triaged(waiting, days=20, asked_for_repro_at=history.ago(20))
    return history


def main():
    with running_console() as console:
        page = console.open("/try")
        page.locator("textarea").fill(REPORT)
        press(page, "Show the reply")
        page.locator("#result .reply").wait_for()
        page.locator("#result").screenshot(path=IMAGES / "reply.png")

        file_issues(console)
        console.open("/")
        console.row("TileError on a large scene").get_by_text("The reply on GitHub").click()
        page.screenshot(path=IMAGES / "pages.png", full_page=True)

        page.set_viewport_size({"width": 680, "height": 600})
        console.open(f"/digest/{write_a_week(console.database).id}")
        end = page.get_by_text("Recurring errors that no rule knows").bounding_box()["y"] - 15
        page.screenshot(path=IMAGES / "digest.png", full_page=True, clip={"x": 0, "y": 0, "width": 680, "height": end})


if __name__ == "__main__":
    main()
