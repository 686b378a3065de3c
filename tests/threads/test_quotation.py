import pytest

from tracehound.threads.quotation import quote_fix

QUOTED = {
    "an instruction among pleasantries": (
        'Thanks for the report! Pass `padding="grow"` to `export` until 1.4 is out. Sorry for the trouble.',
        'Pass `padding="grow"` to `export` until 1.4 is out.',
    ),
    "a short code block": (
        "Hi @kim, you need to set the cache folder:\r\n\r\n```sh\r\nexport WIDGET_CACHE=/data\r\n```",
        "you need to set the cache folder:\n`export WIDGET_CACHE=/data`",
    ),
    "a release in a link": ("Fixed in [v1.4.0](https://example.org/releases/1.4.0).", "Fixed in v1.4.0."),
}
NOT_QUOTED = {
    "an empty post": "",
    "someone else's words": "> You can pass `--force`.\n\nWhere?",
    "a request for logs": "Please run `widget -v` and share the logs.",
    "a fix that is too long": "Use this config:\n```\na = 1\nb = 2\nc = 3\nd = 4\n```",
}


@pytest.mark.parametrize("name", QUOTED)
def test_the_lines_that_hold_the_fix_are_quoted(name):
    body, quotation = QUOTED[name]
    assert quote_fix(body) == quotation


@pytest.mark.parametrize("name", NOT_QUOTED)
def test_nothing_is_quoted_where_no_lines_make_sense_alone(name):
    assert quote_fix(NOT_QUOTED[name]) is None
