import gzip
import io
import json
import struct
import subprocess
import sys
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracehound.attachments.attachment import MAX_BYTES, Attachment, AttachmentKind, Reading, Unreadable
from tracehound.attachments.files import read_file
from tracehound.attachments.merging import read_with_attachments
from tracehound.rulebook import built_in_rulebook

ERROR = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x8 and 6x2)"
LOG = f"""\
$ python train.py --lr 0.1
torch==2.4.1
Traceback (most recent call last):
  File "/home/zoë/train.py", line 4, in <module>
    layer(torch.ones(4, 8))
{ERROR}
"""
SCRIPT = "import torch\n\nlayer = torch.nn.Linear(6, 2)\nlayer(torch.ones(4, 8))\n"
NOISE = "step 100 loss 0.25\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method, compresslevel=1) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def tarred(name, text):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.size = len(text.encode())
        archive.addfile(member, io.BytesIO(text.encode()))
    return content.getvalue()


def with_directory_field(content, offset, value):
    """Changes a field in the first entry of a zip file's directory."""
    start = content.index(b"PK\x01\x02") + offset
    return content[:start] + value + content[start + len(value) :]


def report_with(name, content, text="It crashes."):
    url = f"https://github.com/user-attachments/files/1/{name}"
    reading = Reading(Attachment(url, name, AttachmentKind.FILE), read_file(name, content))
    return read_with_attachments(built_in_rulebook(), [reading], "Training stops", f"{text}\n[{name}]({url})")


LOGS = {
    "plain.log": LOG.encode(),
    "powershell.txt": LOG.replace("\n", "\r\n").encode("utf-16"),
    "notepad.txt": LOG.encode("cp1252"),
    "with-a-fence.txt": f"```\n{LOG}".encode(),
    "packed.log.gz": gzip.compress(LOG.encode()),
    "packed-but-not-named-so.log": gzip.compress(LOG.encode()),
    "run.tar.gz": tarred("run/stderr", LOG),
    "ranks.zip": zipped({**{f"rank{rank}.log": NOISE for rank in range(30)}, "last.log": LOG, "model.pt": b"\0\1"}),
    "from-a-mac.zip": zipped({"__MACOSX/._a.log": "KeyError: 'attributes'", "a.log": LOG}),
    "failure-in-the-middle.log": (NOISE * 20_000 + LOG + NOISE * 20_000).encode(),
}


@pytest.mark.parametrize("name", LOGS)
def test_a_log_gives_its_error_and_versions_and_is_no_repro(name):
    report = report_with(name, LOGS[name])
    assert report.root.headline == ERROR
    assert report.root.frames[0].file == "/home/zoë/train.py"
    assert report.missing == ["repro"]


def test_a_fence_that_the_reporter_left_open_does_not_turn_the_log_into_prose():
    assert report_with("train.log", LOG.encode(), text="```\nit crashes").missing == ["repro"]


@pytest.mark.parametrize("name", ["train.py", "train.py.txt", "train.txt"])
def test_a_script_is_pasted_code(name):
    report = report_with(name, SCRIPT.encode())
    assert report.statements[-1].text == "layer(torch.ones(4, 8))"
    assert report.repro.is_given


def notebook(traceback=(ERROR,), plot_size=200_000):
    """Its plots make it longer than a report may be, and the error stands between them."""
    failure = {"output_type": "error", "ename": "RuntimeError", "evalue": ERROR[14:], "traceback": traceback}
    plot = {"output_type": "display_data", "data": {"image/png": "iVBORw0KGgo" * plot_size}}
    cell = {"cell_type": "code", "source": SCRIPT.splitlines(keepends=True), "outputs": [plot, failure, plot]}
    note = {"cell_type": "markdown", "source": "KeyError: 'a note is no output'"}
    return json.dumps({"cells": [note, cell], "nbformat": 4}, indent=1).encode()


@pytest.mark.parametrize(("name", "traceback"), [("Untitled.ipynb", [ERROR]), ("Untitled.ipynb.txt", [])])
def test_a_notebook_gives_its_code_and_its_error(name, traceback):
    report = report_with(name, notebook(traceback))
    assert [error.headline for error in report.errors] == [ERROR]
    assert report.statements[-1].text == "layer(torch.ones(4, 8))"


def test_a_notebooks_traceback_is_read_though_its_error_has_no_name():
    content = notebook(plot_size=1).replace(b'"ename": "RuntimeError"', b'"ename": ""')
    assert report_with("Untitled.ipynb", content).root.headline == ERROR


def test_a_notebook_that_is_cut_off_still_gives_its_error():
    assert report_with("Untitled.ipynb", notebook(plot_size=1)[:-60]).root.headline == ERROR


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("bug.zip", lambda: zipped({"train.py": SCRIPT, "train.log": LOG})),
        ("bug.tar.gz", lambda: tarred("bug.ipynb", notebook(plot_size=1).decode())),
        ("bug.ipynb", notebook),
    ],
)
def test_explain_traces_the_code_in_an_archive_or_a_notebook(tracehound, tmp_path, name, make):
    (tmp_path / name).write_bytes(make())
    result = json.loads(tracehound("explain", name, "--json").output)
    assert "Linear(8, 2)" in result["causes"][0]["patch"][0]["new"]
    assert result["attachments"] == [{"name": name, "kind": "file", "unread": None}]


def test_explaining_text_imports_nothing_that_reads_pictures():
    script = "import sys, tracehound.cli as cli; cli.main(['explain'], standalone_mode=False); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", script], input=LOG, capture_output=True, text=True, check=True)
    assert "error: shape" in printed.stdout
    assert not {"PIL", "cv2", "rapidocr", "onnxruntime"} & set(printed.stdout.split())


def test_a_long_log_is_read_in_part_and_says_so():
    contents = read_file("train.log", (NOISE * 100_000 + LOG).encode())
    assert contents.was_shortened
    assert contents.log.endswith(LOG)
    assert not read_file("train.log", LOG.encode()).was_shortened


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: bytes(MAX_BYTES + 1), "too-large"),
        (lambda: gzip.compress(bytes(2**20)) * 1000, "too-large-unpacked"),
        (lambda: zipped({f"{n}.log": bytes(MAX_BYTES // 2 + 1) for n in "ab"}), "too-large-unpacked"),
        (lambda: with_directory_field(zipped({"a.log": NOISE * 1000}), 24, struct.pack("<I", 10)), "damaged"),
        (lambda: with_directory_field(zipped({"a.log": LOG}), 8, b"\1"), "encrypted"),
        (lambda: zipped({"a.log": LOG}, zipfile.ZIP_BZIP2), "unusual-zip"),
        (lambda: zipped({"inner.zip": zipped({"a.log": LOG}), "data.csv": "1,2"}), "not-text"),
        (lambda: gzip.compress(LOG.encode())[:-12], "damaged"),
        (lambda: bytes(range(256)) * 8, "not-text"),
    ],
)
def test_what_is_refused(make, reason):
    with pytest.raises(Unreadable) as refusal:
        read_file("train.log", make())
    assert refusal.value.reason == reason


@given(st.sampled_from(["run.tar.gz", "from-a-mac.zip"]), st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_a_damaged_archive_is_read_or_refused_with_a_reason(name, position, damage):
    content = LOGS[name][:position] + damage + LOGS[name][position + len(damage) :]
    try:
        contents = read_file(name, content)
    except Unreadable as refusal:
        assert refusal.reason.meaning  # noqa: PT017 - Either ending is right.
    else:
        assert not contents.code


@pytest.mark.parametrize(("name", "is_repro"), [("error.log", False), ("out.txt", False), ("repro.txt", True)])
def test_a_link_to_a_log_that_was_not_fetched_is_no_repro(name, is_repro):
    body = f"{ERROR}\n\n[{name}](https://github.com/user-attachments/files/1/{name})"
    assert built_in_rulebook().read("Crash", body).repro.is_given == is_repro
