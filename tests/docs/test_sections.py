"""Which section of a repository's docs is linked for an error."""

import json

import pytest
from click.testing import CliRunner

from tracehound import explain, render_reply
from tracehound.cli import main
from tracehound.docs.pages import docs_in_folder, read_docs
from tracehound.docs.paths import DEFAULT_PATTERNS, pages_among
from tracehound.report import read_report
from tracehound.triage.config import Config

LOCKED = "RuntimeError: the tile cache is locked by another process"
FAQ = f"# FAQ\n\n## Locked cache\n\n```\n{LOCKED}\n```\n\nDelete `tiles.lock`.\n"


def crash(error, function="load"):
    return f'```\nTraceback (most recent call last):\n  File "w/io.py", line 3, in {function}\n    go()\n{error}\n```'


def linked(page, error, path="FAQ.md", **more):
    found = read_docs([(path, page.encode())]).showing(read_report("Crash", crash(error, **more)))
    return found[0].url.removeprefix(path) if found else None


@pytest.mark.parametrize(
    "shown",
    [
        f"```console\n$ widget draw\nTraceback (most recent call last):\n  ...\n{LOCKED}\n```",
        f"If you see `{LOCKED}`, wait.",
        f"If you see {LOCKED}. Then wait.",
        'It may say "the tile cache is locked by another process" on start.',
        "> the tile cache is locked\n> by another process",
        "If you see **tile cache is locked by another process**, wait.",
        "```\nRuntimeError: the tile cache is locked by\nanother process\n```",
        "`RuntimeError: the tile cache is locked ...`",
        "```\n12:01:07 ERROR cache.py:88 the tile cache is locked by another process\n```",
        f"!!! note\n\n    If you see `{LOCKED}`, wait.",
        f"| Error | Fix |\n| --- | --- |\n| {LOCKED} | Wait |",
        f"<details><summary>I get {LOCKED}</summary>\n\nWait.\n\n</details>",
    ],
)
def test_the_ways_in_which_markdown_shows_an_error(shown):
    assert linked(f"# FAQ\n\n## Other\n\nText.\n\n## Waiting\n\n{shown}\n\n## Last\n", LOCKED) == "#waiting"


@pytest.mark.parametrize(
    "shown",
    [
        f"You may see::\n\n    {LOCKED}",
        f".. code-block:: pytb\n   :caption: Output\n\n   {LOCKED}",
        f".. note:: With ``{LOCKED}``, see :ref:`locks`.",
        f".. dropdown:: Only Sphinx knows this\n\n   {LOCKED}",
    ],
)
def test_the_ways_in_which_restructuredtext_shows_one(shown):
    page = (
        f"===\nFAQ\n===\n\n.. contents::\n\nWhy ``draw`` waits?\n-------------------\n\n{shown}\n\nLast\n----\n\nEnd.\n"
    )
    assert linked(page, LOCKED, "docs/faq.rst") == "#why-draw-waits"


def test_a_page_cannot_include_a_file(tmp_path):
    (tmp_path / "secret").write_text(LOCKED)
    page = f"Tile cache is locked\n====================\n\n.. include:: {tmp_path}/secret\n"
    assert linked(page.replace("Tile cache is locked", "Is the tile cache ok"), LOCKED, "faq.rst") is None


@pytest.mark.parametrize(
    ("shown", "error", "is_linked"),
    [
        ("ValueError: tile <name> has 3 layers, expected {n}", "ValueError: tile sea has 12 layers, expected 4", True),
        ("OSError: cannot map /data/a.bin into memory", "OSError: cannot map /home/me/x.bin into memory", True),
        ("ImportError: No module named 'tiles'", "ImportError: No module named 'tiles'", True),
        ("ImportError: No module named 'tiles'", "ImportError: No module named 'tiles_gpu'", False),
        (
            "ValueError: the format 'png' needs a codec that this build was made without",
            "ValueError: the format 'avif' needs a codec that this build was made without",
            True,
        ),
        (
            "ValueError: the codec <name> is not built in. Try one of [...]",
            "ValueError: the codec av1 is not built in",
            True,
        ),
        (LOCKED, LOCKED.replace("RuntimeError", "ValueError"), False),
        (LOCKED, "RuntimeError: the tile cache is missing", False),
        ("RuntimeError", LOCKED, False),
        ("the tile cache", LOCKED, False),
        ('raise RuntimeError("the tile cache is locked by another process")', LOCKED, False),
        ("widget draw --no-tile-cache --fast", "SystemExit: bad arguments: widget draw --no-tile-cache --fast", False),
    ],
)
def test_what_may_differ_between_the_docs_and_a_report(shown, error, is_linked):
    assert linked(f"## Help\n\n```\n{shown}\n```\n", error) == ("#help" if is_linked else None)


def test_a_generic_message_needs_a_heading_about_it_or_the_same_call():
    error = "TypeError: 'NoneType' object is not iterable"
    page = f"## Unknown format\n\n{crash(error, 'list_codecs')}\n"
    assert linked(page, error) is None
    assert linked(page, error, function="list_codecs") == "#unknown-format"
    memory = "RuntimeError: CUDA out of memory"
    assert linked(f"## Saving memory\n\n`{memory}`\n", f"{memory}. Tried to allocate 2 GiB") == "#saving-memory"


@pytest.mark.parametrize(
    ("headings", "anchor"),
    [
        ("## What's `--fast` & [why](x)?", "#whats---fast--why"),
        ("## 🔒 Größe_1.2", "#-gr%C3%B6%C3%9Fe_12"),
        ("## Linux\n\n## Windows\n\n### Linux", "#linux-1"),
        ("---\ntitle: Locks\n---\n\nLocks\n=====", "#locks"),
        ('<h2 align="center">Locks</h2>', "#locks"),
        ("## Locks\n\n```sh\n# no heading\n```", "#locks"),
        ("No heading at all.", ""),
    ],
)
def test_anchors_are_githubs(headings, anchor):
    assert linked(f"{headings}\n\n`{LOCKED}`\n", LOCKED) == anchor


def test_the_section_about_the_error_wins_over_contents_news_and_mentions():
    page = (
        f"# Widget\n\n- [{LOCKED}](#x)\n\n## News\n\n### 1.2\n\nFixed `{LOCKED}`.\n\n<!-- `{LOCKED}` -->\n\n## Usage\n"
    )
    assert linked(page, LOCKED) is None
    page += f"\nIt may raise `{LOCKED}`.\n\n## The tile cache is locked by another process\n\nWait.\n"
    assert linked(page, LOCKED) == "#the-tile-cache-is-locked-by-another-process"


def test_a_section_that_the_reporter_links_is_not_offered():
    report = read_report("Crash", f"I tried https://example.org/FAQ.md#locked-cache\n\n{crash(LOCKED)}")
    assert read_docs([("FAQ.md", FAQ.encode())]).showing(report) == []


def test_the_default_paths():
    wanted = ["FAQ.rst", "Readme.md", "docs/known-issues.md", "docs/Troubleshooting/gpu.md"]
    others = ["CHANGELOG.md", "docs/faq.html", "examples/README.md", "third_party/zlib/FAQ.md", "widget/errors.py"]
    assert pages_among(others + wanted, DEFAULT_PATTERNS) == wanted
    assert pages_among(others, Config(docs=["./examples/**"]).docs) == ["examples/README.md"]
    with pytest.raises(ValueError, match="! is not a pattern"):
        Config(docs=["!"])


def test_files_past_a_limit_are_refused_by_name_and_the_rest_is_read(tmp_path):
    (tmp_path / "faq").mkdir()
    (tmp_path / "README.md").write_text("x" * 300_000)
    for number in range(500):
        (tmp_path / f"faq/{number:03}.md").write_text(FAQ if number == 7 else "Text.", encoding="utf-16")
    docs = docs_in_folder(tmp_path)
    assert list(map(str, docs.problems)) == [
        "README.md:1: larger than the limit of 256 kB",
        "faq/499.md:1: past the limit of 500 pages, as is any page after it",
    ]
    assert docs.showing(read_report("Crash", crash(LOCKED)))[0].url == "faq/007.md#locked-cache"


def test_tags_that_are_never_closed_cost_only_the_rest_of_their_page():
    assert linked(f"{FAQ}\n<div>{'<em>ab ' * 5000}\n\n# {LOCKED}", LOCKED) == "#locked-cache"


def test_a_heading_stays_text_in_the_reply():
    docs = read_docs([("FAQ.md", FAQ.replace("Locked cache", r"Ask @team \](x) &lt;img&gt;").encode())])
    reply = render_reply(explain("Crash", crash(LOCKED), search=docs.showing))
    assert "[Ask @\u200bteam \\](x) &lt;img&gt;](FAQ.md#ask-team-x-img)" in reply


def test_explain_links_a_checkouts_section_first_and_asks_for_no_repro(tmp_path):
    (tmp_path / "FAQ.md").write_text(FAQ)
    arguments = ["explain", "--json", "--docs", str(tmp_path), "--repo", "acme/widget"]
    result = json.loads(CliRunner().invoke(main, arguments, input=crash(LOCKED)).stdout)
    url = "https://github.com/acme/widget/blob/HEAD/FAQ.md#locked-cache"
    assert result["similar"][0]["url"] == url
    assert f"[Locked cache]({url})" in result["reply"]
    assert result["labels"] == []
