"""A reply follows its problem's answer, as far as the manners allow."""

from dataclasses import replace

import pytest

from tests.reports import MIXED_DEVICES, PROJECT_ERROR, UNEXPLAINED
from tests.triage.planning import ANSWER, TWIN, Story
from tracehound.triage.markers import request_in

EDITED = replace(ANSWER, quotation="Set `grid=8`.")


def waiting(body=MIXED_DEVICES):
    return Story(body).find(TWIN).run()


def test_the_answer_takes_the_place_of_the_twin_and_the_request():
    story = waiting().find(ANSWER).run()
    assert story.reply.startswith("**Known issue.**")
    assert (request_in(story.reply), story.labels, len(story.posts)) == (None, ["error: device"], 1)
    assert not story.memory.is_outdated


LEFT_ALONE = {
    "no reply": lambda: Story(PROJECT_ERROR).run(),
    "history": lambda: Story(is_eligible=False).run(),
    "deleted": lambda: waiting().delete_reply(),
    "called wrong": lambda: waiting().say("/triage wrong", "owner").run(),
    "muted": lambda: waiting().say("/triage mute").run(),
    "closed": lambda: waiting().change(state="closed").run(),
    "a dry run": lambda: waiting().configure(mode="dry-run"),
}


@pytest.mark.parametrize("name", LEFT_ALONE)
def test_where_a_new_answer_is_not_written(name):
    assert LEFT_ALONE[name]().find(ANSWER).run().plan.actions == ()


def test_an_edited_reply_only_loses_needs_repro():
    story = waiting().edit_reply(lambda _: "See the FAQ.").find(ANSWER).run()
    assert (story.reply, "needs-repro" in story.labels) == ("See the FAQ.", False)


def test_after_a_maintainers_comment_the_answer_is_added_but_no_cause():
    story = waiting(UNEXPLAINED).say("Looking.", "owner").change(body=MIXED_DEVICES).run().find(ANSWER).run()
    assert story.reply.startswith("**Known issue.**")
    assert not any(words in story.reply for words in ("already reported", "different-devices", "could you add"))
    assert not story.snapshot().is_reply_edited


KEPT_AS_THEY_ARE = {
    "open": lambda story: story,
    "closed": lambda story: story.change(state="closed"),
    "muted": lambda story: story.say("/triage mute"),
    "a maintainer has answered": lambda story: story.say("Looking.", "owner"),
    "labels only": lambda story: story.configure(mode="labels-only"),
}


@pytest.mark.parametrize("name", KEPT_AS_THEY_ARE)
def test_a_quotation_follows_its_comment(name):
    story = KEPT_AS_THEY_ARE[name](Story().find(ANSWER).run()).run()
    assert "> Set `grid=8`." in story.find(EDITED).run().reply
    assert "padding" not in story.reply
    assert "grid=8" not in story.find().run().reply
    assert "tensors-on-different-devices" in story.reply
    assert (request_in(story.reply), story.labels) == (None, ["error: device"])


@pytest.mark.parametrize("state", ["open", "closed"])
def test_a_reply_that_only_quoted_goes_with_the_comment(state):
    assert Story(UNEXPLAINED).find(ANSWER).run().change(state=state).find().run().reply is None


def test_solved_takes_the_request_out_of_the_issues_own_reply():
    story = Story().run().say("Move the model.", "fan").say("/triage solved", "owner").run()
    assert (request_in(story.reply), story.labels) == (None, ["error: device"])
