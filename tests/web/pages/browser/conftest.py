import shutil
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from tests.harness.in_process import InProcess
from tests.web.pages.browser.console import Console

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LEAN = ["--disable-gpu", "--disable-site-isolation-trials", "--renderer-process-limit=1"]
# Without these, each page gets a new frame, which costs a fifth more.
LEAN += ["--disable-features=RenderDocument,ProactivelySwapBrowsingInstance,PaintHolding"]


@pytest.fixture(scope="package")
def _tab():
    # The headless shell draws no window of its own, and takes a third of the processor time.
    if not (chromium := shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        pytest.skip("needs Chromium: apt-get install chromium-headless-shell")
    expect.set_options(timeout=60_000)
    options = {"executable_path": chromium, "args": QUIET + LEAN}
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        page, complaints = browser.new_page(), []
        page.set_default_timeout(60_000)
        page.on("console", lambda said: "Content Security Policy" in said.text and complaints.append(said.text))
        page.on("pageerror", lambda error: complaints.append(error))
        yield page, complaints


@pytest.fixture
def page(_tab):
    page, complaints = _tab
    complaints.clear()
    page.set_viewport_size({"width": 1000, "height": 700})
    yield page
    page.goto("about:blank")  # A page that refreshes itself must not reach the next test's server.
    page.context.clear_cookies()
    assert not complaints


@pytest.fixture(scope="package")
def _server():
    """Each test puts its own app behind the one address."""
    served = SimpleNamespace(app=None)
    server = make_server("127.0.0.1", 0, lambda *request: served.app(*request), threaded=True)
    served.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield served
    server.shutdown()
    server.server_close()


@pytest.fixture
def console(page, _server, sqlite):
    with InProcess(sqlite) as bot:
        yield Console(page, _server, bot)
