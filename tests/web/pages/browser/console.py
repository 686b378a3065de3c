"""An operator who is logged in, with a worker and a stand-in GitHub behind the pages."""

import time

from tests.web.pages.visitor import ADMIN_TOKEN, Visitor
from tracehound.attachments.attachment import AttachmentKind
from tracehound.search.storing import thread_store
from tracehound.service.attachments import read_next_attachment
from tracehound.service.repository_files import refresh_pushed_files
from tracehound.settings import Settings
from tracehound.threads.sources.scheduling import sync_next
from tracehound.threads.sources.syncing import Syncer
from tracehound.web.setup_files import save_settings


def control(scope, name):
    return scope.get_by_role("button", name=name, exact=True).or_(scope.get_by_role("link", name=name, exact=True))


def press(scope, name):
    control(scope, name).first.click()


class Console:
    def __init__(self, page, server, bot):
        self.page, self.bot, self.github, self.database, self.url = page, bot, bot.github, bot.database, server.url
        self._server = server
        self.github.webhook_url = f"{server.url}/webhook"
        app = {name.lower(): value for name, value in self.github.settings.items()}
        self.restart(**app, admin_token=ADMIN_TOKEN, github_write_interval="0")

    def restart(self, **settings):
        save_settings(Settings(), **settings)
        visitor = Visitor(self.database)
        visitor.log_in()
        self._server.app = visitor.app
        cookie = visitor.client.get_cookie("tracehound_session")
        self.page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": self.url}])

    def install(self, name="acme/widget", config=None, **rules):
        files = {f".github/tracehound/rules/{stem}.yml": text for stem, text in rules.items()}
        repository = self.github.create_repository(name, files=files)
        if config:
            repository.push({".github/tracehound.yml": config})
        self.github.announce_installation("created", repositories=[repository])
        self.work()
        return repository

    def work(self):
        self.bot.now = time.time()
        self.bot.work()
        while read_next_attachment(self.bot.services, AttachmentKind.FILE):
            self.bot.work()

    def read_pushed_files(self):
        while refresh_pushed_files(self.bot.services):
            pass

    def read_sources(self, settings=None):
        services = self.bot.services
        syncer = Syncer(settings or services.settings, thread_store(self.database), services.github, time.time, print)
        while sync_next(syncer):
            pass

    def open(self, path):
        self.page.goto(self.url + path)
        return self.page

    def row(self, text):
        return self.page.locator(".rows > li, tbody tr").filter(has_text=text)

    def post_twice(self, button):
        """Sends a button's form twice at once, as a double click does where the page's script has not run."""
        return button.evaluate(
            """button => Promise.all([1, 2].map(async () => {
                const body = new URLSearchParams(new FormData(button.form, button));
                const answer = await fetch(button.form.getAttribute("action"), { method: "POST", body });
                return new URL(answer.url).search;
            }))"""
        )
