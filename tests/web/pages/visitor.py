"""Uses the pages in this process, as a browser would: it reads each form's token from the page."""

from jinja2 import BytecodeCache
from selectolax.lexbor import LexborHTMLParser

from tracehound.broker import make_celery
from tracehound.settings import load_settings
from tracehound.web import create_app

ADMIN_TOKEN = "a token of the tests' own, ü"


class _CompiledTemplates(BytecodeCache):
    """Each test has an app of its own, and compiling the templates anew would take most of its time."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self._code[bucket.key] = bucket.code


_COMPILED = _CompiledTemplates()


def parsed(response):
    return LexborHTMLParser(response.text)


def words(response, selector="main"):
    return " ".join(" ".join(node.text() for node in parsed(response).css(selector)).split())


def value(response, name):
    return parsed(response).css_first(f"[name={name}]").attributes["value"]


class Visitor:
    def __init__(self, database, *, is_apart=False):
        settings, self.reloads = load_settings(), []
        reload_service = None if is_apart else lambda: self.reloads.append(load_settings())
        self.app = create_app(settings, database, make_celery(settings, for_receiver=True), reload_service)
        self.app.jinja_env.bytecode_cache = _COMPILED
        self.app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600  # This spares a browser three requests a page.
        self.client = self.app.test_client()

    def get(self, path):
        return self.client.get(path, follow_redirects=True, buffered=True)

    def log_in(self, token=ADMIN_TOKEN, path="/login"):
        csrf = parsed(self.get("/login")).css_first("main [name=csrf]").attributes["value"]
        return self.client.post(path, data={"csrf": csrf, "token": token})

    def post(self, path, **fields):
        fields = {"csrf": value(self.get("/jobs"), "csrf")} | fields
        return self.client.post(path, data=fields, follow_redirects=True, buffered=True)
