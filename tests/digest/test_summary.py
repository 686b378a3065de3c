from base64 import b64encode

import pytest

from tests.digest.history import MONDAY, History, crash
from tests.reports import DEVICE_ERROR, FIX, SCRIPT
from tracehound.digest.mail import digest_mail
from tracehound.digest.sending import last_week, preview_html
from tracehound.settings import Settings
from tracehound.store.tables import RepositoryFilesRow
from tracehound.store.tables.digest import VoteRow
from tracehound.triage.markers import MARKER

GRID, SEAM, FONT = "tile grid 4x4 does not cover the scene", "seam is open between tiles", "font atlas has no room"


def layout_of(history):
    return last_week(Settings(), history.database, history.name, MONDAY)


def test_only_another_persons_words_are_an_answer(widget):
    no_answers = [
        ("tracehound[bot]", "Likely cause: …"),
        ("tracehound", f"Likely cause: …\n{MARKER}"),
        ("stale[bot]", "This issue is stale."),
        ("rae", "Here is more detail."),
        ("owner", "/triage explain"),
        ("fan", "Same issue here, any update?"),
        ("fan", "+1"),
        ("fan", "I have this issue too, on a laptop."),
    ]
    waiting = {widget.issue(author="rae", comments=[(*comment, 1)]) for comment in no_answers}
    for answer in (
        "Any update? Could you share the steps?",
        "Same error as #4, which has the fix.",
        "Looking into it.\n/triage repro",
    ):
        widget.issue(comments=[("owner", answer, 1)])
    widget.issue(closed=1)
    widget.issue(days=30)
    widget.issue("[Feature] Export to SVG", "It would be nice.")
    widget.issue(author="nightly[bot]")
    widget.triaged(widget.issue(), "maintainer-author")
    assert {item.issue.number for item in layout_of(widget).summary.waiting} == waiting


def test_the_most_pressing_come_first(widget):
    asked = ("owner", "Could you share a script?", 69)
    leftover, stalled, plain = widget.issue(days=12), widget.issue(labels=["needs-repro"]), widget.issue()
    shared = widget.issue(days=20, comments=[("fan", "Me too", 3)])
    arrived = widget.issue(days=70, author="rae", comments=[asked, ("rae", SCRIPT, 3)])
    seen = widget.issue(days=70, author="rae", comments=[asked, ("rae", SCRIPT, 3), ("owner", "Thanks, on it.", 1)])
    for number in (arrived, seen):
        widget.triaged(number, days=70, repro_arrived_at=widget.ago(3))
    assert [item.issue.number for item in layout_of(widget).waiting] == [arrived, shared, plain, stalled, leftover]


def test_a_withdrawn_reply_is_not_passed_off_as_help(widget):
    for verdict, body in ((None, DEVICE_ERROR), (MONDAY, DEVICE_ERROR.replace("HalfTensor", "FloatTensor"))):
        number = widget.issue(body=body, author="rae")
        widget.triaged(number, asked_for_repro_at=widget.ago(2), called_wrong_at=verdict)
    layout = layout_of(widget)
    assert list(map(layout.notes, layout.waiting)) == [
        "opened 2 days ago · the bot's reply was called wrong",
        "opened 2 days ago · asked for a repro · known error (conv-input-weight-device) · the bot replied",
    ]


@pytest.mark.parametrize("field", ["body", "title", "comments"])
def test_the_draft_command_reads_the_field_that_holds_the_error(widget, tracehound, field):
    text = f"TileError: {GRID}" if field == "title" else crash(GRID)
    for author in ("rae", "sam"):
        widget.issue(author=author, **{field: [(author, text, 1)] if field == "comments" else text})
    layout = layout_of(widget)
    fetch, draft = layout.draft_command(layout.unknown[0]).split(" | tracehound ")
    assert fetch.startswith(f"gh issue view {widget.url(1)} --json {field} ")
    assert "does not cover the scene" in tracehound(*draft.split(), stdin=text).stdout


def test_errors_are_grouped_counted_by_week_and_flagged(sqlite):
    imported = History(sqlite, repository_id=None)
    for days in (60, 30, 23, 16, 9, 8, 3, 2):
        imported.issue(body=DEVICE_ERROR, days=days)
    for days, size, version in ((25, 2, "1.3.0"), (5, 8, "1.5.0"), (4, 16, "1.5.0"), (3, 4, "1.5.0"), (1, 4, "1.4.2")):
        imported.issue(body=crash(GRID.replace("4", str(size)), version), days=days)
    imported.issue(body=crash(SEAM, "1.5.1"))
    imported.issue(author="rae", comments=[("rae", crash(SEAM, "1.5.1"), 1), ("fan", DEVICE_ERROR, 1)])
    for _ in range(4):
        imported.issue(body=crash(FONT), author="one-person")
    layout = layout_of(imported)
    assert [(trend.weeks, trend.flag, layout.versions(trend)) for trend in layout.errors] == [
        ([0, 0, 0, 0, 1, 0, 0, 4], "surging", "3 of 4 on widget 1.5.0"),
        ([0, 0, 0, 1, 1, 1, 2, 2], None, ""),
        ([0, 0, 0, 0, 0, 0, 0, 2], "new", "both on widget 1.5.1"),
        ([0, 0, 0, 0, 0, 0, 0, 4], None, ""),
    ]
    assert [trend.people for trend in layout.unknown] == [5, 2]
    assert layout.headline.endswith("1 new error, 1 surging error")


def test_a_problem_has_one_row_and_a_lone_error_none(widget):
    for body in (crash(GRID), f"```\nTileError: {GRID}\n```", crash(GRID).replace("tiles.py", "mesh.py"), crash(SEAM)):
        widget.issue(body=body)
    widget.issue("Edges are missing", comments=[("owner", "Duplicate of #1", 1)], closed=1)
    layout = layout_of(widget)
    assert [trend.numbers for trend in layout.errors] == [[1, 2, 3, 5]]
    assert [(item.issue.number, item.twins, item.others) for item in layout.waiting] == [(1, (2, 3), 3), (4, (), 0)]
    assert layout.headline.startswith("4 issues need a person")
    assert "also waiting: #2, #3" in digest_mail(layout).text


def test_a_vague_error_from_a_checkout_is_grouped_by_where_it_failed(widget):
    vague = 'Traceback (most recent call last):\n  File "/src/w.py", line 3, in {}\nIndexError: list index out of range'
    for function in ("load", "save", "load"):
        widget.issue(body=vague.format(function))
    layout = layout_of(widget)
    assert [trend.numbers for trend in layout.errors] == [[1, 3]]
    assert [(item.issue.number, item.others) for item in layout.waiting] == [(1, 1), (2, 0)]


def test_a_wave_of_generic_errors_has_a_row_and_each_report_waits_alone(widget):
    for days in (9, 2):
        widget.issue(body="RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB", days=days)
    layout = layout_of(widget)
    assert [item.twins for item in layout.waiting] == [(), ()]
    assert "2 reports, one of them this week" in digest_mail(layout).text
    assert "perhaps several problems" in layout.origin(layout.errors[0])


def test_open_issues_are_listed_when_their_problem_gets_an_answer(widget):
    seen = [("owner", "Looking into it.", 99)]
    for days, message in ((1, GRID), (20, SEAM)):
        widget.issue(body=crash(message), days=100, comments=seen)
        widget.issue(body=crash(message), days=30 + days * 2, comments=[("owner", FIX, days)], closed=days)
    layout = layout_of(widget)
    assert [(item.answer.number, item.open_numbers, item.is_news) for item in layout.answered] == [(2, [1], True)]
    assert not layout.summary.is_empty
    assert "Still open: #1 · answered in #2" in digest_mail(layout).text
    assert "Open issues that have an answer" in digest_mail(layout).html


def test_reports_that_have_waited_two_weeks_for_a_repro_are_listed(widget):
    def asked(days, labels=("needs-repro",), closed=None, **finding):
        number = widget.issue(days=days, labels=list(labels), closed=closed)
        widget.triaged(number, days=days, asked_for_repro_at=widget.ago(days), **finding)
        return number

    long_ago, just_now = asked(30), asked(15)
    asked(13), asked(15, labels=()), asked(15, closed=1), asked(15, repro_arrived_at=widget.ago(9))
    layout = layout_of(widget)
    assert [(item.number, item.is_news) for item in layout.stalled] == [(just_now, True), (long_ago, False)]
    for part in (digest_mail(layout).text, digest_mail(layout).html):
        assert "asked 15 days ago" in part


def test_an_issue_that_has_an_answer_or_waits_for_its_reporter_is_listed_once(widget):
    widget.issue(body=crash(GRID), days=9, comments=[("owner", FIX, 8)], closed=8)
    twin, unanswered = widget.issue(body=crash(GRID)), widget.issue(body=crash(SEAM))
    asked = widget.issue(days=20, labels=["needs-repro"])
    widget.triaged(asked, days=20, asked_for_repro_at=widget.ago(20))
    layout = layout_of(widget)
    assert [item.issue.number for item in layout.waiting] == [unanswered]
    assert (layout.answered[0].open_numbers, layout.stalled[0].number) == ([twin], asked)
    assert layout.headline == "1 issue needs a person, 1 open issue has an answer, 1 report still has no repro"


@pytest.mark.parametrize(("elsewhere", "shown"), [("", ""), ("pyyaml==5.4", "both on pyyaml 6.0")])
def test_a_bystanding_packages_version_is_named_only_if_other_reports_differ(widget, elsewhere, shown):
    widget.issue(body=f"It crashes.\n{elsewhere}", days=20)
    for version in ("1.4.2", "1.5.0"):
        widget.issue(body=crash(GRID, version) + "pyyaml==6.0")
    layout = layout_of(widget)
    assert layout.versions(layout.errors[0]) == shown


def test_nothing_is_called_new_without_earlier_weeks(widget):
    for _ in range(3):
        widget.issue(body=crash(GRID))
    assert [(trend.weeks, trend.flag) for trend in layout_of(widget).errors] == [([3], None)]


def test_the_repositorys_own_rules_count_and_its_broken_files_are_reported(widget):
    for message in (GRID, GRID, SEAM, SEAM):
        widget.issue(body=crash(message))
    rule = (
        "id: tile-grid\nfamily: tiles\ntitle: The grid is too small\nmatch:\n  message: ['does not cover the scene']\n"
        "causes:\n  - summary: the grid is too small\n    fix: Set padding to auto.\n"
        f"examples:\n  match: ['TileError: {GRID}']\n"
    )
    files = {"/rules/tile-grid.yaml": rule, "/rules/broken.yaml": "id: [", ".yml": "\nmod: reply"}
    stored = {f".github/tracehound{p}": {"sha": p, "content": b64encode(t.encode()).decode()} for p, t in files.items()}
    with widget.database.writing() as session:
        session.add(RepositoryFilesRow(repository_id=widget.id, files=stored))
    layout = layout_of(widget)
    assert [trend.headline for trend in layout.unknown] == [f"TileError: {SEAM}"], layout.summary.problems
    for part in (digest_mail(layout).text, digest_mail(layout).html):
        for said in ("rule tile-grid", "tracehound.yml:2: unknown key mod", "broken.yaml:", "posts nothing unasked"):
            assert said in part


def test_the_bots_week_is_scored(database):
    widget = History(database)
    liked = widget.triaged(widget.issue(), rule_id="good")
    disliked = widget.triaged(widget.issue(days=20), days=20, rule_id="doubtful")
    widget.triaged(widget.issue(), "called-wrong", rule_id="bad", replied_at=widget.ago(2), called_wrong_at=MONDAY)
    for outcome in ("nothing-to-add", "not-a-bug-report", "not-a-bug-report", "labelled", "failed"):
        widget.triaged(widget.issue(), outcome)
    widget.triaged(widget.issue(days=9), "nothing-to-add", days=9)
    with database.writing() as session:
        for issue_id, days, up, down in ((liked, 1, 3, 0), (disliked, 19, 5, 5), (disliked, 1, 0, 2)):
            session.add(VoteRow(issue_id=issue_id, seen_at=widget.ago(days), up=up, down=down))
    layout = layout_of(widget)
    scorecard = layout.summary.scorecard
    assert (scorecard.replies, scorecard.labelled, scorecard.failed, scorecard.up, scorecard.down, scorecard.wrong) == (
        2,
        1,
        [8],
        3,
        2,
        [3],
    )
    assert scorecard.silences == [("not-a-bug-report", 2), ("nothing-to-add", 1)]
    assert [score.rule_id for score in scorecard.worst_rules] == ["bad", "doubtful"]
    assert "doubtful: 0 👍, 2 👎, 0 called wrong (#2)" in digest_mail(layout).text


def test_a_duplicate_is_confirmed_by_closing_or_linking(widget):
    original = widget.url(widget.issue(days=40))
    confirmed = [
        widget.issue(closed=1, state_reason="duplicate"),
        widget.issue(comments=[("owner", "Duplicate of #1", 1)]),
        widget.issue(comments=[("owner", f"Tracked in {original}.", 1)]),
    ]
    unconfirmed = [
        widget.issue(closed=1, state_reason="completed"),
        widget.issue(comments=[("tracehound[bot]", "Possibly already reported: #1", 1)]),
        widget.issue(comments=[("owner", "> Possibly already reported: #1\n\nHm.", 1)]),
        widget.issue(comments=[("owner", "This is not a duplicate of #1.", 1)]),
        widget.issue(comments=[("owner", "See #12 and other/project#1.", 1)]),
        widget.issue(days=12, comments=[("owner", "Duplicate of #1", 10)], closed=1, state_reason="duplicate"),
    ]
    for number in (*confirmed, *unconfirmed):
        widget.triaged(number, duplicate_urls=[original])
    assert layout_of(widget).summary.scorecard.duplicates_confirmed == confirmed


def test_no_other_repository_appears_in_a_digest_or_changes_it(database):
    widget, bare = History(database), History(database, "acme/bare", 5)
    imported = History(database, "acme/imported", None)
    for history in (widget, imported):
        for days in (40, 3, 2):
            history.issue(body=crash(GRID if days < 7 else SEAM), days=days)

    def digests():
        return [preview_html(Settings(), database, history.name, MONDAY) for history in (widget, imported, bare)]

    before = digests()
    for name, repository_id in (("acme/widget-2", 2), ("rival/widget", None), ("rival/imported", 3)):
        other = History(database, name, repository_id)
        for days in (80, 20, 10, 1):
            number = other.issue("Unannounced product crashes", crash(GRID, "9.9.9"), days)
            if repository_id:
                other.triaged(number, rule_id="theirs", called_wrong_at=MONDAY, repro_arrived_at=MONDAY)
    assert digests() == before
    assert ["1 new error" in html for html in before] == [True, True, False]


def test_a_name_that_a_renamed_repository_left_shows_none_of_its_threads(widget):
    widget.issue("Private crash")
    widget.rename("acme/sprocket")
    assert layout_of(History(widget.database, "acme/widget", 2)).summary.is_empty
    assert [item.issue.title for item in layout_of(widget).waiting] == ["Private crash"]
