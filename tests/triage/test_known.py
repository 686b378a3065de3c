"""The project's own answer, as the reply gives it."""

import random
import re
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from tests.reports import LINEAR_SCRIPT, MIXED_DEVICES, UNEXPLAINED
from tests.triage.planning import ANSWER, DOCS, TWIN
from tracehound import as_json, explain
from tracehound.triage.quoting import block_quote

FIX = "https://github.com/acme/widget/pull/820"
QUOTED = (
    f"From [a maintainer's answer in #812]({ANSWER.answer_url}):\n"
    '> Pass `padding="grow"` to `export` until 1.4 is out.'
)
LINKED = f"[Tiles do not cover the scene]({ANSWER.answer_url})"


def result(body, *threads):
    return as_json(explain("Export fails", body, repository="acme/widget", search=lambda _: threads))


def visible(reply):
    return re.sub(r"(?s)<details>.*|\n<!--.*?-->", "", reply).strip()


@pytest.mark.parametrize(
    ("facts", "wording"),
    [
        ({}, f"**Known issue.** {QUOTED}"),
        (
            {"fixed_in": "1.4.0", "running_version": "1.3.2"},
            f"**Known issue, fixed in 1.4.0** (you run 1.3.2). {QUOTED}",
        ),
        ({"fixed_in": "2.6", "fixed_package": "torch"}, f"**Known issue, fixed in torch 2.6.** {QUOTED}"),
        (
            {"is_fix_unreleased": True, "quotation": None, "fix_url": FIX},
            f"**Known issue, fixed on the main branch, not yet released.** See {LINKED} and [its fix]({FIX}).",
        ),
        (
            {"is_marked": True},
            "**Known issue.** " + QUOTED.replace("a maintainer's answer", "the answer that a maintainer marked"),
        ),
        ({"quotation": None}, f"**Known issue.** See {LINKED}."),
        ({"is_same_problem": False, "fixed_in": "1.4"}, f"**Solved before**\n- {LINKED}: same error; fixed in 1.4"),
        (
            {"quotation": None, "is_by_maintainer": False, "fixed_in": "1.4", "running_version": "1.3"},
            f"**Solved before**\n- {LINKED}: same error; fixed in 1.4, you run 1.3",
        ),
        (
            {"quotation": None, "number": None, "fixed_in": "3"},
            f"**Solved before**\n- {LINKED}: same error; fixed in 3",
        ),
    ],
    ids=range(9),
)
def test_the_reply_says_what_is_known_and_asks_for_nothing(facts, wording):
    found = result(UNEXPLAINED, replace(ANSWER, **facts))
    assert visible(found["reply"]) == wording
    assert found["labels"] == []


def test_a_regression_quotes_no_old_advice_and_still_needs_a_repro():
    answer = replace(ANSWER, fixed_in="1.4.0", running_version="1.4.2", may_be_regression=True)
    found = result(UNEXPLAINED, TWIN, answer)
    assert found["reply"].startswith(
        f"**Possible regression:** this was fixed in 1.4.0, and you run 1.4.2. See {LINKED}."
    )
    assert "padding" not in found["reply"]
    assert found["labels"] == ["needs-repro", "possible-duplicate"]


def test_an_answer_takes_the_place_of_open_twins_and_folds_the_usual_causes():
    found = result(MIXED_DEVICES, TWIN, ANSWER)
    assert visible(found["reply"]) == f"**Known issue.** {QUOTED}"
    assert "Usual causes" in found["reply"]
    assert found["labels"] == ["error: device"]


def test_the_docs_come_first_then_the_answer_then_a_cause_with_evidence():
    others = [replace(ANSWER, url=f"{ANSWER.url}{digit}") for digit in range(3)]
    reply = result(MIXED_DEVICES + LINEAR_SCRIPT, ANSWER, *others, DOCS)["reply"]
    openings = re.findall(r"(?m)^\*\*(\w+ \w+)", reply)
    assert openings == ["This project", "Known issue", "Likely cause", "Solved before"]
    assert reply.count("](http") == 3
    assert len([line for line in visible(reply).splitlines() if line]) <= 15


def test_the_json_has_the_answer_and_each_links_kind():
    discussion = replace(ANSWER, url="https://github.com/acme/widget/discussions/5", quotation=None, number=None)
    found = result(UNEXPLAINED, discussion, replace(ANSWER, fixed_in="1.4.0"), DOCS)
    assert [thread["kind"] for thread in found["similar"]] == ["docs", "issue", "discussion"]
    answer = found["answer"]
    assert (answer["number"], answer["quotation"], answer["fixed_in"]) == (812, ANSWER.quotation, "1.4.0")
    assert result(UNEXPLAINED, TWIN)["answer"] is None


@pytest.mark.parametrize(
    "line", ["Set HSA_OVERRIDE_GFX_VERSION=11.0.0 first.", "`pip install git+https://a.example/widget@main`"]
)
def test_what_people_copy_from_a_quotation_stays_whole(line):
    assert block_quote(line) == f"> {line}"


def test_a_quotation_stays_text():
    pieces = [
        *("@owner", "`@owner`", "_@owner", "![a](https://a.example/b.png)", "<img src=x>", "<!--", "-->", "[a]: b"),
        *("`", "``", "```", "~~~", "\\", "\n", "\r", " ", "    ", "# ", "- ", "1. ", "===", "> ", "**", "_", "a"),
        *("/close", "www.a.example", "https://a.example/x", "other/repo#12", "&#64;owner", "ghp_" + "a1B2" * 9),
    ]
    allowed = {"blockquote", "paragraph", "inline", "text", "softbreak", "code_inline"}
    choose = random.Random(1).choices
    for _ in range(400):
        quoted = block_quote("Try\n" + "".join(choose(pieces, k=7)))
        blocks = MarkdownIt().parse(quoted)
        inline = [child for block in blocks for child in block.children or ()]
        assert {re.sub("_open|_close", "", token.type) for token in blocks + inline} <= allowed, quoted
        assert all(line.startswith("> ") for line in quoted.splitlines())
        assert not any(re.search(r"(?<![A-Za-z0-9])@\w|\bghp_a1B2", token.content) for token in inline), quoted
        assert not any(re.search(r"://a|www\.a|other/repo#12", t.content) for t in inline if t.type == "text"), quoted
