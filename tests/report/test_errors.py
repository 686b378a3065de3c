"""Each file in cases/ is named for its oddity, and starts with what must be read from the text below it."""

import json
from pathlib import Path

import pytest

from tracehound.report.cleaning import MAX_REPORT_CHARS
from tracehound.rulebook import built_in_rulebook

CASES = sorted(Path(__file__).with_name("cases").glob("*.txt"))
TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nValueError: no rows in the table'


def read(body, title=""):
    return built_in_rulebook().read(title, body)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_the_root_error(case):
    head, body = case.read_text(encoding="utf-8").split("\n=====\n", 1)
    expected = dict(line.split(": ", 1) for line in head.split("\n"))
    root = read(body, expected.get("title", "")).root
    assert (root.headline if root else "none") == expected["root"]
    if "frames" in expected:
        assert len(root.frames) == int(expected["frames"])


def test_one_error_on_eight_ranks_is_one_error():
    body = "\n".join(f"[rank{rank}]: {line}" for line in TRACEBACK.split("\n") for rank in range(8))
    assert [error.headline for error in read(body).errors] == ["ValueError: no rows in the table"]


def test_a_message_keeps_its_further_lines_up_to_the_limit():
    body = "RuntimeError: NCCL error, invalid usage\nLast error:\nDuplicate GPU detected\nCan anyone help?"
    assert read(body).root.message == "NCCL error, invalid usage\nLast error:\nDuplicate GPU detected"
    assert len(read("ValueError: " + "long " * 2000).root.message) <= 2000


@pytest.mark.parametrize("layout", ["{error}\n{noise}{noise}", "{noise}{noise}{error}"])
def test_head_and_tail_of_an_oversized_text_are_read(layout):
    report = read(layout.format(error=TRACEBACK, noise="step 1 done\n" * (MAX_REPORT_CHARS // 12)))
    assert (report.root.type, report.was_shortened) == ("ValueError", True)


def test_an_error_in_the_middle_of_a_long_log_is_found():
    noise = "step 1 done\n" * 30_000
    report = read(f"{noise}{TRACEBACK}\n\n{noise}")
    assert (len(report.root.frames), report.was_shortened) == (1, False)


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("bad token ghp_" + "a1" * 18, "bad token [secret]"),
        ("cannot reach https://me:hunter2@host.example/x", "cannot reach https://me:[secret]@host.example/x"),
        ("sent Authorization: Bearer abc123.def456", "sent Authorization: Bearer [secret]"),
        ("with api_key='s3cr3tvalue'", "with api_key='[secret]'"),
        ("pad_token=endoftext and token=hf_token", "pad_token=endoftext and token=hf_token"),
    ],
)
def test_secrets_are_masked(pasted, kept):
    assert read(f"ValueError: {pasted}").root.message == kept


def test_a_message_goes_on_after_a_blank_line_but_not_into_a_tools_note():
    body = "```\nValueError: the scene is empty.\n\nIts tiles were all left out.\n\nnote: this is not pip's fault\n```"
    assert read(body).root.message == "the scene is empty.\nIts tiles were all left out."


def test_a_traceback_in_the_middle_of_a_log_that_is_full_of_the_word_error_is_found():
    noise = "mean error 0.5\n" * 5000
    assert read(f"```\n{noise}{TRACEBACK}\n{noise}```").root.headline == "ValueError: no rows in the table"


def test_a_librarys_own_question_stays_in_its_message():
    message = "'Scene' object has no attribute 'tile'. Did you mean: 'tiles'?"
    assert read(f"AttributeError: {message} What is wrong?").root.message == message


def test_a_notebooks_cells_are_pasted_code():
    cells = [{"cell_type": "markdown", "source": ["draw(1)"]}, {"cell_type": "code", "source": ["a = 1\n", "load(a)"]}]
    report = read(f"```json\n{json.dumps({'cells': cells}, indent=1)}\n```\nIt hangs.")
    assert [statement.text for statement in report.statements] == ["a = 1", "load(a)"]
    assert report.prose.endswith("It hangs.")


def test_versions_on_the_line_of_a_forms_question_are_read():
    report = read("5. Which Unsloth version, TRL version? **After an upgrade: `trl==0.24.0`**", "Training fails")
    assert (report.environment.packages, "versions" in report.missing) == ({"trl": "0.24.0"}, False)


def test_a_title_that_starts_with_cant_is_no_question():
    assert read("", "[Issue]: Can't install 6.2").kind == "bug"
