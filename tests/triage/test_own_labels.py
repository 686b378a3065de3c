import pytest

from tests.reports import MIXED_DEVICES, PROJECT_ERROR
from tests.triage.planning import Story
from tracehound import Config, explain

WINDOWS_PATHS = PROJECT_ERROR.replace("/venv/lib/python3.11/site-packages/widget/", "C:\\venv\\site-packages\\widget\\")
EXPORT = {"own": {"area: export": {"text": "export|training"}}}


@pytest.mark.parametrize(
    ("condition", "body", "is_set"),
    [
        ({"title": r"\bEXPORT"}, "", True),
        ({"title": "tile grid"}, PROJECT_ERROR, False),
        ({"text": ["mesh", "tile grid"]}, PROJECT_ERROR, True),
        ({"path": r"widget/tiles\.py$"}, WINDOWS_PATHS, True),
        ({"path": "widget/tiles"}, "See widget/tiles.py.", False),
        ({"gpu": "amd"}, "It is slow on my Radeon RX 7900.", True),
        ({"gpu": r"MI3\d\d"}, "It hangs on an MI300X.", True),
        ({"gpu": "amd"}, "GPU 0: NVIDIA A100\n\nIt worked on a Radeon.", False),
        ({"os": "windows"}, WINDOWS_PATHS, True),
        ({"os": "windows"}, "Sliding windows overlap.", False),
        ({"os": "linux"}, "I run Ubuntu 24.04.", True),
        ({"os": "macos"}, "### Platform\n\nDarwin 24.1.0 arm64", True),
        ({"title": "export", "os": "windows"}, PROJECT_ERROR, False),
        ([{"os": "windows"}, {"title": "export"}], PROJECT_ERROR, True),
    ],
    ids=range(14),
)
def test_a_condition_sets_its_label(condition, body, is_set):
    diagnosis = explain("Export fails", body, config=Config(labels={"own": {"mine": condition}}))
    assert ("mine" in [label.name for label in diagnosis.labels]) is is_set


@pytest.mark.parametrize(
    ("body", "author", "reason"),
    [
        (PROJECT_ERROR, "reporter", "nothing-to-add"),
        ("Please add an export to SVG.", "reporter", "not-a-bug-report"),
        (MIXED_DEVICES, "owner", "maintainer-author"),
    ],
    ids=range(3),
)
def test_an_issue_without_a_reply_gets_them_too(body, author, reason):
    story = Story(body, author, labels=EXPORT).change(title="Scenes").run()
    assert (story.plan.outcome, story.reply, story.labels) == (reason, None, ["area: export"])


KEPT_OUT = {
    "history": lambda: Story(is_eligible=False, labels=EXPORT),
    "a dry run": lambda: Story(mode="dry-run", labels=EXPORT),
    "a maintainer was first": lambda: Story(labels=EXPORT).say("Looking.", "owner"),
    "a person took it off": lambda: Story(PROJECT_ERROR, labels=EXPORT).run().change(labels=[]).say("Still so."),
}


@pytest.mark.parametrize("name", KEPT_OUT)
def test_people_and_manners_win(name):
    assert KEPT_OUT[name]().run().labels == []


def test_they_stay_when_the_reply_is_withdrawn():
    story = Story(labels=EXPORT).run()
    assert story.labels == ["error: device", "needs-repro", "area: export"]
    assert story.say("/triage wrong", "owner").run().labels == ["area: export"]
