import pytest

from tracehound.threads.quotation import quote_fix

QUOTED = {
    "an instruction among pleasantries": (
        'Thanks for the report! Pass `padding="grow"` to `export` until 1.4 is out. Sorry for the trouble.',
        'Pass `padding="grow"` to `export` until 1.4 is out.',
    ),
    "a short code block": (
        "Hi @kim, you need to set the cache folder:\r\n\r\n```sh\r\nexport WIDGET_CACHE=/data\r\n```",
        "You need to set the cache folder:\n`export WIDGET_CACHE=/data`",
    ),
    "a release in a link": ("Fixed in [v1.4.0](https://example.org/releases/1.4.0).", "Fixed in v1.4.0."),
    "a release and a workaround": (
        "This is fixed in 1.4.0. It was my mistake. Until you can upgrade, you can pass `--grow`.",
        "This is fixed in 1.4.0.\nUntil you can upgrade, you can pass `--grow`.",
    ),
    "an instruction after a request for logs": (
        "Could you share the logs of `widget -v`? I think you want `widget sync --inexact`.",
        "I think you want `widget sync --inexact`.",
    ),
    "an instruction in plain words": ("Disable the integrated GPU in your BIOS.",) * 2,
    "two steps": (
        "Run `widget clean`. Then run `widget sync`. Good luck!",
        "Run `widget clean`.\nThen run `widget sync`.",
    ),
    "a short list": ("1. Remove `widget.lock`\n2. Run `widget sync`", "Remove `widget.lock`\nRun `widget sync`"),
    "code with full stops and asterisks": ('Use `glob("*. Txt*")`, e.g. in `main`.',) * 2,
    "code with a backtick": ("Run this:\n~~~\necho `pwd`\n~~~", "Run this:\n`` echo `pwd` ``"),
    "advice that was struck out": ("~~Pass `--fast`.~~ Pass `--safe`.", "Pass `--safe`."),
}
NOT_QUOTED = {
    "an empty post": "",
    "someone else's words": "> You can pass `--force`.\n\nWhere?",
    "a hidden comment": "<!-- You can pass `--force`. -->",
    "a request for logs": "Please run `widget -v` and share the logs.",
    "a diagnostic command": "You can run `lspci` to see whether the card is found.",
    "a fix that is too long": "Use this config:\n```\na = 1\nb = 2\nc = 3\nd = 4\n```",
    "the first of many steps": "1. Remove `a`\n2. Remove `b`\n3. Install `c`\n4. Run `d`",
    "half of a replacement": "Replace\n```\na = 1\nb = 2\n```\nwith\n```\nab = 3\n```",
    "code that is only linked": "Run the following `patch` command: ![](https://example.org/screenshot.png)",
    "a pointer to another comment": "You need to set `WIDGET_CACHE` as described above.",
    "a heading": "## Add the package server\n\nIt takes a minute.",
    "the line that is wrong, without the right one": "You need to change this line:\n```\nsize = 1\n```",
    "an aside": "You can also use `--quiet`.",
    "advice against something": "We don't recommend using `--force`.",
    "a plan": "I'll fix it, and we should add `--grow`.",
    "a fix that may not be one": "This is not fixed in 1.4.0.",
    "a question about a fix": "Was this fixed in 1.4.0?",
    "a release that has no name": "Fixed in the next release.",
    "a retracted fix": "Pass `--grow`.\n\nEDIT: that does not work either.",
    "a secret": "Set `WIDGET_TOKEN=ghp_" + "a1B2" * 9 + "`.",
    "code that the limit on length cuts": "x " * 1985 + "\n\nRun:\n```\nrm -rf /tmp/widget/cache\n```",
}


@pytest.mark.parametrize("name", QUOTED)
def test_the_lines_that_hold_the_fix_are_quoted(name):
    body, quotation = QUOTED[name]
    assert quote_fix(body) == quotation


@pytest.mark.parametrize("name", NOT_QUOTED)
def test_nothing_is_quoted_where_no_lines_make_sense_alone(name):
    assert quote_fix(NOT_QUOTED[name]) is None
