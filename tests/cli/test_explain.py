import json

import pytest
from click.testing import CliRunner

from tests.reports import DEVICE_ERROR, PROJECT_ERROR, SCRIPT
from tests.threads.records import topic
from tracehound.cli import main


def test_the_json_has_the_public_fields(tracehound, tmp_path):
    result = json.loads(tracehound("explain", "--json", stdin=DEVICE_ERROR + SCRIPT).stdout)
    assert result.keys() >= {"errors", "causes", "similar", "missing", "labels", "reply", "silent_because"}
    assert result["errors"][0].keys() >= {"type", "message", "frames", "signature"}
    assert (result["causes"][0]["family"], result["labels"], result["missing"]) == ("device", ["error: device"], [])
    assert {"kind": "code", "text": "model = torch.nn.Conv2d(3, 8, 3)"} in result["causes"][0]["evidence"]
    assert not (tmp_path / "data").exists()


def test_the_terminal_shows_the_reply_or_the_silence(tracehound):
    shown = tracehound("explain", stdin=DEVICE_ERROR).stdout
    assert "Likely cause" in shown
    assert "Labels: error: device" in shown
    assert "**" not in shown
    assert "No reply: nothing-to-add" in tracehound("explain", stdin=PROJECT_ERROR).stdout


def test_a_letter_that_the_locale_lacks_is_replaced():
    result = CliRunner(charset="ascii").invoke(main, ["explain"], "KeyError: 'café'".encode(), catch_exceptions=False)
    assert "KeyError: 'caf?'" in result.stdout


def test_it_sees_every_imported_source(tracehound, tmp_path):
    (tmp_path / "topic.json").write_text(json.dumps(topic()))
    tracehound("import", "topic.json")
    result = tracehound("explain", "--json", "--title", "expected scalar type Float but found Half", stdin="")
    assert json.loads(result.stdout)["similar"][0]["answer_url"].endswith("/321/4")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_are_read_as_people_save_them(tracehound, tmp_path, encoding):
    (tmp_path / "log.txt").write_bytes("KeyError: “café”\r\n".encode(encoding))
    assert json.loads(tracehound("explain", "log.txt", "--json").stdout)["errors"][0]["message"] == '"café"'


@pytest.mark.parametrize(
    ("name", "named"),
    [("shot.png", "damaged"), ("model.pt", "binary"), ("nowhere", "No such file"), (".", "directory")],
)
def test_an_unreadable_file_gets_one_clear_line(tracehound, tmp_path, name, named):
    (tmp_path / "shot.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)) * 4)
    (tmp_path / "model.pt").write_bytes(bytes(range(256)) * 4)
    result = tracehound("explain", name)
    [line] = result.stderr.splitlines()
    assert (result.exit_code, named in line, result.stdout) == (1, True, "")


def test_a_batch_keeps_its_order_past_bad_lines(tracehound):
    rows = [{"title": "A", "body": f"\u2028{DEVICE_ERROR}"}, {"title": "B", "body": None}, {"title": 3}]
    text = "\n".join(
        [*(json.dumps(row, ensure_ascii=False) for row in rows), "{oops", json.dumps({"body": PROJECT_ERROR})]
    )
    result = tracehound("explain", "--batch", "-", stdin=text)
    silences = [json.loads(line)["silent_because"] for line in result.stdout.splitlines()]
    assert silences == [None, "not-a-bug-report", "bad-input", "bad-input", "nothing-to-add"]
    assert (result.exit_code, "line 4: not valid JSON" in result.stderr) == (1, True)


@pytest.mark.parametrize("layout", ["{}\r{}", "{}\r\n{}\r\n", "[\n {},\n {}\n]"])
def test_a_batch_in_another_layout(tracehound, layout):
    rows = [json.dumps({"title": "", "body": body}) for body in ("KeyError: 'a'", "ValueError: b is wrong")]
    results = tracehound("explain", "--batch", "-", stdin=layout.format(*rows)).stdout.splitlines()
    assert [json.loads(line)["errors"][0]["type"] for line in results] == ["KeyError", "ValueError"]


def test_a_checkouts_files_tell_the_projects_code_from_the_reporters(tracehound, tmp_path):
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine/pad.py").touch()
    text = (
        'Traceback (most recent call last):\n  File "/srv/fork/engine/pad.py", line 4, in pad\n'
        "RuntimeError: The size of tensor a (3) must match the size of tensor b (5) at non-singleton dimension 1"
    )
    words = ["explain", "--json", "--repo", "acme/widget"]
    assert "differ in size" in json.loads(tracehound(*words, stdin=text).stdout)["reply"]
    assert "differ in size" not in str(json.loads(tracehound(*words, "--docs", tmp_path, stdin=text).stdout)["reply"])
