"""`/triage duplicate`, `wrong link` and `wrong cause`."""

from dataclasses import replace

import pytest

from tests.reports import MIXED_DEVICES, PROJECT_ERROR, UNEXPLAINED
from tests.triage.planning import ANSWER, ISSUES, TWIN, Story
from tracehound.triage.markers import request_in

RULE = "tensors-on-different-devices"
OTHER = replace(TWIN, url=f"{ISSUES}/10", number=10, is_likely_duplicate=False)


def linking(*threads, body=MIXED_DEVICES):
    return Story(body).find(*threads).run()


@pytest.mark.parametrize("name", ["#9", "of #9, I think", "9", f"{ISSUES}/9", "Acme/widget#9", f"[that]({ISSUES}/9)"])
def test_duplicate_points_to_the_original_and_ends_the_request(name):
    story = linking(OTHER, body=UNEXPLAINED).say(f"/triage duplicate {name}", "owner").run()
    assert story.reply.startswith(
        f"**Known issue.** A maintainer has marked this as the same problem as [#9]({TWIN.url})."
    )
    assert OTHER.url not in story.reply
    assert (request_in(story.reply), story.labels, story.answers) == (None, ["possible-duplicate"], [])
    assert story.say("It still fails.").run().plan.actions == ()


def test_a_joined_issue_gets_the_answer_later_though_a_maintainer_has_spoken():
    story = Story(PROJECT_ERROR, is_eligible=False).say("Seen before.\n/triage duplicate #9", "owner").run()
    assert ANSWER.quotation in story.find(ANSWER).run().reply
    assert "marked this as" not in story.reply


def test_duplicate_leaves_a_reply_that_a_person_has_edited_or_deleted():
    edited = linking().edit_reply(lambda _: "See the FAQ.").say("/triage duplicate #9", "owner").run()
    assert (edited.reply, edited.labels) == ("See the FAQ.", ["error: device"])
    assert linking().delete_reply().say("/triage duplicate #9", "owner").run().reply is None


def test_wrong_link_undoes_a_join_and_a_later_join_wins():
    story = linking().say("/triage duplicate #9", "owner").run().say("/triage wrong link", "owner").run()
    assert TWIN.url not in story.reply
    assert TWIN.url in story.say("/triage duplicate #9", "owner").run().reply


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("duplicate", "Name the original issue, as in `/triage duplicate #123`."),
        ("duplicate #1", "That is this issue."),
        ("duplicate other/place#9", "must be an issue of this repository"),
        ("duplicate #999", "I cannot find an issue with the number 999"),
        ("duplicate #820", "is a pull request"),
        ("dupe #9", "Did you mean `/triage duplicate`?"),
        ("wrong lnik", "Did you mean `/triage wrong link`?"),
        ("wrong link", "My reply has no link."),
        ("wrong link #4", "My reply has no such link."),
        ("wrong cause", "My reply has no cause."),
        ("solved https://a.example/1", "The link must be to a comment in this repository"),
        ("solved #9", "Give a link to the comment with the answer"),
    ],
)
def test_a_mistake_gets_a_helpful_answer_and_changes_nothing(command, answer):
    story = linking(body=UNEXPLAINED)
    before = story.reply
    story.say(f"/triage {command}", "owner").run().say("+1", "fan").run()
    assert answer in story.answers[0]
    assert (story.reply, story.labels) == (before, ["needs-repro"])


@pytest.mark.parametrize("command", ["wrong", "wrong, link and cause both", "wrong linker version", "wrong: link"])
def test_wrong_with_a_reason_withdraws_everything(command):
    story = linking(TWIN).say(f"/triage {command}", "owner").run()
    assert (story.reply, story.labels) == (None, [])


@pytest.mark.parametrize("is_remembered", [True, False])
def test_a_withdrawn_link_is_not_offered_again(is_remembered):
    story = linking(TWIN, OTHER).say("/triage wrong link #9", "owner").run()
    assert story.labels == ["error: device", "needs-repro"]
    if not is_remembered:
        story.remember(withdrawn_links={})
    story.say("/triage", "owner").run()
    assert [TWIN.url in story.reply, OTHER.url in story.reply, RULE in story.reply] == [False, True, True]


@pytest.mark.parametrize("is_remembered", [True, False])
def test_a_withdrawn_link_stays_away_after_the_reply_has_gone_with_it(is_remembered):
    story = linking(ANSWER, body=PROJECT_ERROR).say("/triage wrong links", "owner").run()
    assert (story.reply, story.plan.outcome) == (None, "called-wrong")
    if not is_remembered:
        story.remember(withdrawn_links={})
    story.find(replace(ANSWER, quotation=None), OTHER).say("/triage", "owner").run()
    assert ANSWER.url not in (story.reply or "")
    assert (OTHER.url in (story.reply or "")) is is_remembered


def test_a_withdrawal_brings_no_other_link_in_its_place_unasked():
    story = linking(ANSWER, OTHER, body=PROJECT_ERROR).say("/triage wrong link", "owner").run()
    assert story.say("Thanks anyway.").run().reply is None


def test_withdrawing_an_answer_adds_no_request():
    story = linking(ANSWER).say("/triage wrong link", "owner").run()
    assert story.reply.startswith("**What this error means")
    assert (request_in(story.reply), story.labels) == (None, ["error: device"])


def test_wrong_cause_keeps_the_link_and_holds_until_the_next_triage():
    story = linking(TWIN).say("/triage wrong cause, it is the driver", "owner").run().say("Thanks.").run()
    assert (RULE in story.reply, TWIN.url in story.reply) == (False, True)
    assert "error: device" not in story.labels
    explanation = story.say("/triage explain", "owner").run().answers[0]
    assert RULE in explanation
    assert "Withdrawn" in explanation
    assert RULE in story.say("/triage", "owner").run().reply


@pytest.mark.parametrize("command", ["duplicate #9", "wrong link", "wrong cause"])
def test_a_stranger_corrects_nothing(command):
    assert linking(TWIN).say(f"/triage {command}", "fan").run().plan.actions == ()
