"""What the planner reads besides the issue, as the Action provides it."""

from tests.fakes.github.attachments_api import upload
from tests.reports import PROJECT_ERROR, TILE_RULE


def test_an_attached_log_is_read_and_its_words_leave_the_reply_with_its_link(github, repository, workflow):
    repository.push({".github/tracehound/rules/tiles.yaml": TILE_RULE})
    log = upload(github, "export.log", PROJECT_ERROR.replace("4x4", "Falconworks"))
    issue = repository.open_issue("Export fails", f"It crashes. {log.markdown}")
    workflow.work()
    [reply] = issue.replies
    assert [headers.get("Authorization") for headers in log.headers_seen] == [None, None]
    issue.close()
    workflow.work()
    assert "a Falconworks grid is too small" in reply.body
    issue.edit("It crashes.")
    workflow.work()
    assert "a [removed] grid is too small" in reply.body


def test_the_projects_own_labels_are_set_without_a_reply_and_stay_off_once_removed(repository, workflow):
    repository.push({".github/tracehound.yml": "labels: {own: {tiles: {title: '(?i)tile'}}}"})
    workflow.schedule()
    issue = repository.open_issue("Tiles", "How do I choose their size?")
    workflow.work()
    assert (issue.labels, issue.comments) == (["tiles"], [])
    issue.remove_label("tiles")
    issue.edit("How do I choose their size and number?")
    workflow.work()
    assert issue.labels == []
