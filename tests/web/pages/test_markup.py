import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from tests.reports import MIXED_DEVICES
from tracehound import explain
from tracehound.triage import render_reply
from tracehound.triage.markers import request_in
from tracehound.triage.quoting import code_span, plain
from tracehound.triage.reply_markup import reply_html

PIECES = ["<", ">", "</details>", "<details>", "<details open>", "</div>", "<sub>", "</sub>", "<script>", "<!--", "-->"]
PIECES += [
    "<img src=x>",
    "![a](http://x.example)",
    "[a](javascript:a)",
    "[a](/logout)",
    "`",
    "```",
    "\n",
    "\n\n",
    "a",
    "- ",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
OF_MARKDOWN = {"p", "br", "ul", "li", "pre", "code", "blockquote", "h2", "hr", "a"}


def elements(markdown):
    return LexborHTMLParser(f"<main>{reply_html(markdown)}</main>").css("main *")


def test_no_hidden_mark_of_a_real_reply_shows():
    reply = render_reply(explain("Crash", MIXED_DEVICES))
    assert request_in(reply)
    assert "tracehound:" not in reply_html(reply)


def test_the_replys_own_tags_are_markup_and_its_marker_is_hidden():
    reply = "**A**\nb\n\n<details><summary>Why</summary>\n\n- c\n\n</details>\n\n<sub>`d`</sub>"
    reply += "\n\n<!-- tracehound:reply -->"
    tags = ["p", "strong", "br", "details", "summary", "ul", "li", "p", "sub", "code"]
    assert [node.tag for node in elements(reply)] == tags
    assert "tracehound" not in reply_html(reply)


@settings(max_examples=100)
@given(TEXTS)
def test_no_text_makes_other_markup(text):
    for node in elements(text):
        assert node.tag in OF_MARKDOWN | {"details", "summary", "sub"}
        assert node.attributes.keys() <= {"href", "class"}
        assert node.attributes.get("href", "http://").startswith("http://")
    assert reply_html(text).count("<details>") == reply_html(text).count("</details>")


@pytest.mark.parametrize("quoted", [plain, code_span])
@settings(max_examples=50)
@given(text=TEXTS)
def test_a_reporters_text_cannot_make_even_the_replys_tags(quoted, text):
    assert {node.tag for node in elements(f"See {quoted(text)}.")} <= {"p", "code", "a"}  # GitHub links a bare address.
