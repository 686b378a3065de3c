"""The manners, as tables of what has happened on an issue and what the planner then does."""

from dataclasses import replace

import pytest

from tests.reports import LINEAR_SCRIPT, MIXED_DEVICES, OUT_OF_MEMORY, PROJECT_ERROR, UNEXPLAINED
from tests.triage.planning import TWIN, Story
from tracehound.github.payloads import LabelName
from tracehound.triage.actions import AddLabels, PostReply
from tracehound.triage.markers import MARKER, request_in
from tracehound.triage.plan import make_plan
from tracehound.triage.snapshot import DiagnosisLookup, RoleLookup

BOTH_LABELS = ["error: device", "needs-repro"]


def answered(body=MIXED_DEVICES):
    story = Story(body).run()
    assert story.reply
    return story


def quoted(text):
    return "\n".join(f"> {line}" for line in text.splitlines())


def with_a_twin_since(story):
    story.threads.append(TWIN)
    return story


def test_the_planner_asks_for_what_it_needs_and_then_gives_actions():
    snapshot = Story().snapshot()
    assert make_plan(snapshot) == DiagnosisLookup()
    snapshot = snapshot.diagnosed(None)
    assert make_plan(snapshot) == RoleLookup("reporter")
    plan = make_plan(replace(snapshot, maintainers={"reporter": False}))
    assert [type(action) for action in plan.actions] == [PostReply, AddLabels]


SILENCES = {
    "history": ("history", lambda: Story(is_eligible=False)),
    "a stranger's command on history": ("history", lambda: Story(is_eligible=False).say("/triage", "fan")),
    "a bot's issue": ("bot-author", lambda: Story(author="renovate[bot]")),
    "a maintainer's issue": ("maintainer-author", lambda: Story(author="owner")),
    "a maintainer was first": ("maintainer-answered", lambda: Story().say("Looking.", "owner")),
    "closed": ("closed", lambda: Story().change(state="closed")),
    "locked": ("locked", lambda: Story().change(locked=True)),
    "on command": ("on-command", lambda: Story(mode="on-command")),
    "a dry run": ("dry-run", lambda: Story(mode="dry-run")),
    "after a dry run": ("dry-run", lambda: Story(mode="dry-run").run().configure().say(LINEAR_SCRIPT)),
    "a skipped author": ("skipped-author", lambda: Story(skip={"authors": ["@Reporter"]})),
    "a skipped label": ("skipped-label", lambda: Story(skip={"labels": ["a"]}).change(labels=[LabelName(name="A")])),
    "muted": ("muted", lambda: Story().say("/triage mute").run().say(LINEAR_SCRIPT)),
    "a deleted reply": ("reply-deleted", lambda: answered().delete_reply().say(OUT_OF_MEMORY)),
    "a bystander, when there is a link by now": (
        "nothing-to-add",
        lambda: with_a_twin_since(Story(PROJECT_ERROR).run()).say("Me too.", "fan"),
    ),
    "a bystander, when only the conversation's hash is remembered": (
        "nothing-to-add",
        lambda: with_a_twin_since(Story(PROJECT_ERROR).run()).remember(reporter_text_hash=None).say("+1", "fan"),
    ),
    "a bystander, after the config has changed": (
        "on-command",
        lambda: Story(mode="on-command").run().configure().say("Me too.", "fan"),
    ),
    "two deleted accounts": ("not-a-bug-report", lambda: Story("How?", None).say(MIXED_DEVICES, None)),
    "two ghosts": ("not-a-bug-report", lambda: Story("How?", "ghost").say(MIXED_DEVICES, "ghost")),
    "a stranger's error, quoted": (
        "not-a-bug-report",
        lambda: Story("How?").say(MIXED_DEVICES, "fan").say(f"{quoted(MIXED_DEVICES)}\n\nNot what I see."),
    ),
    "a stranger's error, quoted after a few words": (
        "not-a-bug-report",
        lambda: Story("How?").say(MIXED_DEVICES, "fan").say(f"About this:\n{quoted(MIXED_DEVICES)}"),
    ),
    "an error quoted from elsewhere": (
        "not-a-bug-report",
        lambda: Story("How?").say(f"Someone wrote in #4:\n{quoted(MIXED_DEVICES)}"),
    ),
    "closed after nothing to add": ("nothing-to-add", lambda: Story(PROJECT_ERROR).run().change(state="closed")),
    "closed after a maintainer's issue": (
        "maintainer-author",
        lambda: Story(author="owner").run().change(state="closed"),
    ),
    "closed while waiting for a command": ("on-command", lambda: Story(mode="on-command").run().change(state="closed")),
}


@pytest.mark.parametrize("name", SILENCES)
def test_each_silence_has_its_true_reason(name):
    reason, make_story = SILENCES[name]
    story = make_story().change(title="Mixed precision").run() if "not-a" in reason else make_story().run()
    assert (story.plan.outcome, story.plan.actions) == (reason, ())


FIRST_REPLIES = {
    "the opened event is late": lambda: Story(is_eligible=False).run().remember(is_eligible=True),
    "a command on closed history": lambda: Story(is_eligible=False).change(state="closed").say("/triage", "owner"),
    "reopened": lambda: Story().change(state="closed").run().change(state="open"),
    "unmuted": lambda: Story().say("/triage mute").run().say("/triage unmute"),
    "the error comes in a comment": lambda: Story("How?").change(title="Autocast").run().say(MIXED_DEVICES),
    "the reporter's own error in a block quote": lambda: (
        Story("How?").change(title="Autocast").run().say(f"This is what I get:\n{quoted(MIXED_DEVICES)}")
    ),
    "a command after a deletion": lambda: answered().delete_reply().run().say("/triage", "owner"),
}


@pytest.mark.parametrize("name", FIRST_REPLIES)
def test_what_does_bring_a_reply(name):
    story = FIRST_REPLIES[name]().run()
    assert "tensors-on-different-devices" in story.reply
    assert story.labels == BOTH_LABELS


def quote_reply(story):
    return story.say(f"{quoted(story.reply)}\n\nThanks, I will try.")


LEFT_ALONE = {
    "a +1": lambda: answered().say("+1", "fan"),
    "our reply, quoted": lambda: quote_reply(answered()),
    "a stranger's script, quoted": lambda: (
        answered().say(f"Try this:{LINEAR_SCRIPT}", "fan").say(f"{quoted(LINEAR_SCRIPT)}\n\nNo.")
    ),
    "a +1 after an edit": lambda: answered().edit_reply(lambda text: f"Half right.\n{text}").say("+1"),
    "a new error after an edit": lambda: answered().edit_reply(lambda text: f"{text}\nSee #4.").say(OUT_OF_MEMORY),
    "an edit that drops the marker": lambda: answered().edit_reply(lambda _: "See the FAQ.").say("+1"),
    "a new error after a maintainer's answer": lambda: answered().say("Fixed on main.", "owner").say(OUT_OF_MEMORY),
    "a new link after a maintainer's answer": lambda: with_a_twin_since(answered()).say("Fixed.", "owner").say("OK."),
    "a repro while muted": lambda: answered().say("/triage mute").run().say(LINEAR_SCRIPT),
    "closed for want of the repro that a maintainer asked for": lambda: (
        answered().say("/triage repro", "owner").run().change(state="closed", state_reason="not_planned")
    ),
    "a label removed before a transfer": lambda: answered().change(labels=[]).transfer(),
    "a label that a person removed": lambda: answered().change(labels=[]).say("Still so."),
}


@pytest.mark.parametrize("name", LEFT_ALONE)
def test_what_changes_nothing(name):
    assert LEFT_ALONE[name]().run().plan.actions == ()


def test_a_bystander_cannot_take_a_link_away_while_the_search_is_down():
    story = with_a_twin_since(Story(PROJECT_ERROR)).run()
    story.threads.clear()
    assert TWIN.url in story.say("+1", "fan").run().reply


def test_no_role_is_looked_up_unless_a_write_depends_on_it():
    story = answered().say("+1", "fan").run()
    assert story.roles_asked == ["reporter"]
    assert Story(PROJECT_ERROR).say("+1", "fan").run().roles_asked == []


NO_LONGER_WAITING = {
    "a repro": lambda: answered().say(LINEAR_SCRIPT),
    "a repro after a maintainer's answer": lambda: answered().say("Looking.", "owner").say(LINEAR_SCRIPT),
    "a repro after an edit": lambda: answered().edit_reply(lambda text: f"Half right.\n{text}").say(LINEAR_SCRIPT),
    "a repro after a transfer": lambda: answered().transfer().run().say(LINEAR_SCRIPT),
    "closed": lambda: answered().change(state="closed", state_reason="completed"),
    "closed as not planned": lambda: answered().change(state="closed", state_reason="not_planned"),
    "closed after a transfer": lambda: answered().transfer().run().change(state="closed"),
    "closed after a maintainer's request": lambda: (
        answered().say("/triage repro", "owner").run().change(state="closed")
    ),
    "marked as solved": lambda: answered().say("Move the model.", "fan").say("/triage solved", "owner"),
}


@pytest.mark.parametrize("name", NO_LONGER_WAITING)
def test_needs_repro_goes(name):
    story = NO_LONGER_WAITING[name]().run()
    assert story.labels == ["error: device"]
    assert "tensors-on-different-devices" in story.reply


def test_a_maintainers_request_is_followed_after_a_transfer():
    story = Story(PROJECT_ERROR, is_eligible=False).say("/triage repro", "owner").run().transfer().run()
    assert story.labels == ["needs-repro"]
    assert story.say(LINEAR_SCRIPT).run().labels == []
    story.add_labels(1, ["needs-repro"])
    assert story.say("Hello?").run().labels == ["needs-repro"], "a person put it back"


def test_after_a_maintainers_answer_only_the_request_goes():
    story = answered().say("Looking.", "owner").run()
    before = story.reply
    story.say(LINEAR_SCRIPT).run()
    assert request_in(before)
    assert not request_in(story.reply)
    assert set(story.reply.splitlines()[:-2]) < set(before.splitlines())


def test_no_request_is_added_after_a_maintainers_answer():
    story = Story(PROJECT_ERROR)
    with_a_twin_since(story).run().say("Fixed in 1.5.", "owner").run()
    story.change(body=UNEXPLAINED).run()
    assert not request_in(story.reply)
    assert "needs-repro" not in story.labels


@pytest.mark.parametrize("has_maintainer_answered", [False, True])
def test_a_reply_with_nothing_left_to_say_is_removed(has_maintainer_answered):
    story = answered(UNEXPLAINED)
    if has_maintainer_answered:
        story.say("Looking.", "owner")
    story.say(LINEAR_SCRIPT).run()
    assert (story.reply, story.labels) == (None, [])
    assert story.say("+1", "fan").run().plan.outcome != "reply-deleted"


def test_a_reply_that_we_removed_may_come_back():
    story = answered(UNEXPLAINED).say(LINEAR_SCRIPT).run()
    assert "out of memory" in story.say(f"Now this:\n{OUT_OF_MEMORY}").run().reply


def test_advice_on_an_earlier_error_outlasts_a_newer_one_that_is_not_known():
    story = answered().say(f"That helped. Now:\n{PROJECT_ERROR}").run()
    assert story.reply.startswith("About the earlier error")
    assert "tensors-on-different-devices" in story.reply


def test_a_bare_command_with_nothing_to_say_gets_one_line():
    story = Story(PROJECT_ERROR).say("/triage", "owner").run()
    assert story.reply is None
    assert [answer.splitlines()[0] for answer in story.answers] == [
        "I have no known cause or earlier thread for this report, and nothing to ask."
    ]


def test_a_command_writes_over_an_edit_even_without_the_marker():
    story = answered().edit_reply(lambda _: "See the FAQ.").say("/triage", "owner").run()
    assert story.reply.endswith(MARKER)


def test_a_retraction_spares_an_edited_reply():
    story = answered().edit_reply(lambda text: f"Half right.\n{text}").remember(is_retracted=True).run()
    assert (story.reply[:11], story.labels) == ("Half right.", [])


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_reply_without_a_checksum_is_compared_with_what_is_remembered(is_edited):
    old = f"**Likely cause: the weather.**\n\n{MARKER}"
    story = answered().edit_reply(lambda _: old.replace("\n", "\r\n") + "Or not." * is_edited).remember(reply_text=old)
    assert ("weather" in story.say(LINEAR_SCRIPT).run().reply) == is_edited


PRIVATE = MIXED_DEVICES.replace("cuda:0!", "cuda:0! It is for nightjar on 10.2.3.4")
REDACTIONS = {
    "open": lambda story: story,
    "closed": lambda story: story.change(state="closed", state_reason="not_planned"),
    "muted": lambda story: story.say("/triage mute"),
    "edited": lambda story: story.edit_reply(lambda text: f"Half right.\n{text}"),
    "a maintainer has answered": lambda story: story.say("Looking.", "owner"),
    "explained": lambda story: story.say("/triage explain", "owner"),
    "transferred": lambda story: story.transfer(),
}


@pytest.mark.parametrize("name", REDACTIONS)
def test_what_the_reporter_takes_out_leaves_our_comments(name):
    story = REDACTIONS[name](answered(PRIVATE)).run()
    assert all("nightjar on 10.2.3.4" in text for text in (story.reply, *story.answers))
    story.change(body=MIXED_DEVICES).run()
    ours = "".join([story.reply, *story.answers])
    assert "nightjar" not in ours
    assert "10.2.3.4" not in ours
    assert "tensors-on-different-devices" in story.reply
    assert story.snapshot().is_reply_edited == (name == "edited")
    assert story.run().plan.actions == ()


def test_emptying_a_closed_issue_spares_the_rules_words_and_the_markup():
    story = answered(PRIVATE).change(state="closed")
    before = story.reply
    story.change(body="").run()
    assert "nightjar" not in story.reply
    assert story.reply.splitlines()[0] == before.splitlines()[0]
    assert story.reply.count("<") == before.count("<")


def test_a_commanded_request_mentions_the_reporter_and_is_not_said_twice():
    story = answered().say("/triage repro", "owner").run()
    assert request_in(story.answers[0]).startswith("@reporter ")
    assert "".join([story.reply, *story.answers]).count("minimal repro") == 1
    story.say("/triage repro\n/triage", "owner").run()
    assert "@reporter A repro is still needed" in story.answers[1]
    assert "".join([story.reply, *story.answers]).count("minimal repro") == 1
    assert story.labels == BOTH_LABELS


def test_a_commanded_request_takes_the_place_of_a_reply_that_only_asked():
    story = answered(UNEXPLAINED).say("/triage repro", "owner").run()
    assert (story.reply, len(story.answers), story.labels) == (None, 1, ["needs-repro"])
    assert story.say("I will.").run().plan.actions == ()


def test_what_the_config_counts_as_a_repro_ends_a_maintainers_request():
    story = Story(PROJECT_ERROR, requests={"repro": {"counts": [r"\.scene\b"]}}).say("/triage repro", "owner").run()
    assert story.labels == ["needs-repro"]
    assert story.say("Open city.scene from the gallery.").run().labels == []


def test_general_advice_on_the_projects_code_gets_its_label_and_waits_for_a_command():
    frames = '  File "/venv/lib/python3.11/site-packages/widget/net.py", line 9, in step\n    out = model(batch)\n'
    body = MIXED_DEVICES.replace('  File "/venv', frames + '  File "/venv') + "I ran `python train.py`."
    story = Story(body).run()
    assert (story.plan.outcome, story.reply, story.labels) == ("in-project-code", None, ["error: device"])
    assert Story(body, "owner").run().labels == []
    assert story.say("/triage", "owner").run().say("Thanks.").run().reply
