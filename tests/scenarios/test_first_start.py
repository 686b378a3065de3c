import json
import subprocess
import sys
from pathlib import Path

import requests

from tests.harness.service import Service


def test_serve_starts_with_no_settings_and_says_what_to_do(tmp_path):
    with Service(tmp_path, {}) as service:
        assert service.get("/readyz").json() == {"database": True, "broker": True}
        assert requests.post(f"{service.url}/webhook", b"{}", timeout=30).status_code == 503
        assert service.terminate() == [0]
    assert "What to do next" in service.log
    assert "TRACEHOUND_WEBHOOK_SECRET" in service.log
    assert f"{service.url}/setup?token=" in service.log
    assert "Traceback" not in service.log
    assert json.loads((tmp_path / "data/settings.json").read_text())["TRACEHOUND_ADMIN_TOKEN"] not in service.log


def test_the_demo_shows_the_whole_loop():
    root = Path(__file__).parents[2]
    demo = subprocess.run([sys.executable, "-m", "examples.demo"], cwd=root, capture_output=True, text=True)
    assert demo.returncode == 0, demo.stderr
    for shown in ("Likely cause", "Known issue", "error: shape", "needs-repro", "edited", "not-a-bug-report"):
        assert shown in demo.stdout
