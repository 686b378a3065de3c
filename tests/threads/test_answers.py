import gzip
import json

import pytest
from click.testing import CliRunner

from tests.threads.records import exported_issue
from tracehound.evaluation.answers import main
from tracehound.threads.answers import Answer, candidates_in, choose_answer, find_answer, shipped_weights
from tracehound.threads.formats.github_issues import thread_from_export
from tracehound.threads.reply_words import words_of
from tracehound.threads.thread import ClosingFix

ADVICE = ("helper", "You need to set `num_workers=0` on this platform.")
CASES = {
    "confirmed advice": ([("helper", "Could you share the full logs?"), ADVICE, ("reporter", "That worked!")], 1),
    "advice, then closed": ([ADVICE], 0),
    "the reporter's own fix": ([ADVICE, ("reporter", "I figured it out: the cache folder was read-only.")], 1),
    "a fixing pull request": ([("helper", "Will fix."), ("helper", "Fixed in #482."), ("reporter", "Thanks!")], 1),
    "a fix that is still to be released": ([("helper", "Fix has been merged, will be public by Friday.")], 0),
    "advice inside a request": (
        [("helper", "Can you share an example? You need a `[build]` table."), ("reporter", "that works, thanks!")],
        0,
    ),
    "an explanation that was understood": (
        [("helper", "This is intentional, because the lock covers every platform."), ("reporter", "I see, thanks.")],
        0,
    ),
    "a curt instruction": ([("helper", "Delete the cache folder and run it again.")], 0),
    "a curt word of the fix": ([("helper", "Closed by #482. Thanks!")], 0),
    "a plan among developers": ([("helper", "We should use `rename` instead. I'll fix this one.")], None),
    "a feature that is not supported": ([("helper", "This is currently not supported but tracked in #1384")], None),
    "a request to try the latest": (
        [
            ("helper", "Please check the latest release to see if it has been fixed."),
            ("helper", "No response, closing."),
        ],
        None,
    ),
    "no comments": ([], None),
    "bare thanks": ([("reporter", "Thanks, closing.")], None),
    "me too": ([("other", "I have the same problem, and you can see it on Windows too.")], None),
    "stale": ([("github-actions", "This is stale. You can remove the label to keep it `open`.")], None),
    "a question about a fix": ([("other", "Has this been fixed in 2.1?")], None),
    "advice that failed": ([ADVICE, ("reporter", "That did not help.")], None),
    "a retracted fix": ([("reporter", "I found the cause: an old import.\n\nEDIT: it did not solve it.")], None),
    "a quoted fix": ([("other", "> Fixed in #482.\n\nWhere?")], None),
}


@pytest.mark.parametrize("name", CASES)
def test_which_reply_is_the_answer(name):
    comments, index = CASES[name]
    answer = find_answer(thread_from_export(exported_issue(1, comments=comments)))
    assert (answer and answer.index) == index


def test_an_open_issue_is_not_resolved():
    assert find_answer(thread_from_export(exported_issue(1, comments=[ADVICE], state="OPEN"))) is None


def thread_with(comments, marks=None, **fields):
    """`marks` gives the fields of replies, by their index."""
    thread = thread_from_export(exported_issue(1, comments=comments))
    replies = [post.model_copy(update=(marks or {}).get(index, {})) for index, post in enumerate(thread.replies)]
    return thread.model_copy(update={"replies": replies, **fields})


@pytest.mark.parametrize("state", ["open", "closed"])
def test_a_pinned_workaround_is_the_answer(state):
    comments = [("lead", "As a workaround, pass `--grow`."), ADVICE, ("reporter", "That worked!")]
    assert find_answer(thread_with(comments, {0: {"is_pinned": True}}, state=state)) == Answer(0, "the pinned comment")


def test_a_pinned_plea_for_logs_is_no_answer():
    comments = [("lead", "If you see this too, you should attach your logs.")]
    assert find_answer(thread_with(comments, {0: {"is_pinned": True}}, state="open")) is None


@pytest.mark.parametrize(("is_by_maintainer", "index"), [(True, 0), (False, None), (None, None)])
def test_only_a_maintainer_needs_no_confirmation_in_an_issue_closed_as_not_planned(is_by_maintainer, index):
    answer = find_answer(thread_with([ADVICE], {0: {"is_by_maintainer": is_by_maintainer}}, state_reason="not_planned"))
    assert (answer and answer.index) == index


@pytest.mark.parametrize("index", [0, 1])
def test_of_two_like_answers_the_maintainers_is_chosen(index):
    thread = thread_with([ADVICE, ("other", ADVICE[1])], {index: {"is_by_maintainer": True}})
    assert choose_answer(thread, candidates_in(thread), {"intercept": 1}).index == index


def test_the_reply_that_names_the_closing_pull_request_is_the_answer():
    comments = [("lead", "I opened #482."), ("other", "Same problem here, see #4821.")]
    fix = ClosingFix(url="https://github.com/acme/widget/pull/482", pull_request=482)
    assert find_answer(thread_with(comments)) is None
    assert find_answer(thread_with(comments, fix=fix)) == Answer(0, "reported fixed")


def test_weights_that_an_earlier_release_fitted_still_apply():
    """They have no words, and some of their features are gone."""
    earlier = {"intercept": 0.13, "later_says_any_fix": 0.97, "helper_says_fixed": 3.63, "helper_says_advises": 1.52}
    thread = thread_with([("helper", "Fixed in #482."), ADVICE, ("other", "Any news?")])
    assert choose_answer(thread, candidates_in(thread), earlier).index == 0


def test_the_shipped_weights_know_the_features():
    [candidate] = candidates_in(thread_with([ADVICE]))
    assert {"helper_says_advises", "log_words", "word:you need"} <= candidate.features.keys() & shipped_weights().keys()


def test_words_are_marked_in_questions_negations_and_conditions():
    terms = words_of("Fixed in v1.2 by #7. It isn't slow. Is it safe? If it breaks, run `x`.\n> quoted").terms
    assert {"fixed", "<version>", "by <issue>", "!slow", "?safe", "~breaks", "run <code>"} <= terms
    assert not {"slow", "safe", "breaks", "quoted"} & terms


def test_weights_are_fitted_to_the_labels_that_are_not_held_out(tmp_path):
    """The held-out labels say the opposite of the others, so they would show in the weights."""
    fixed = ("helper", "Fixed in #482.")
    advice = ("helper", "I recommend a smaller batch.")
    cases = [([fixed], [0], False), ([advice], [], False)] * 6 + [([fixed], [], True), ([advice], [0], True)] * 9
    issues = [exported_issue(number, comments=comments) for number, (comments, _, _) in enumerate(cases)]
    labels = [
        {"tracker": "acme/widget", "number": number, "answers": answers, "held_out": held_out}
        for number, (_, answers, held_out) in enumerate(cases)
    ]
    (tmp_path / "widget.jsonl.gz").write_bytes(gzip.compress(json.dumps(issues).encode()))
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, labels)))
    result = CliRunner().invoke(main, [".", "--labels", "labels.jsonl", "--output", "weights.json"])
    weights = json.loads((tmp_path / "weights.json").read_text())
    assert weights["helper_says_fixed"] > 0 > weights["helper_says_advises"]
    assert "threads called resolved that were: 0% (0 of 9)" in result.stdout
    trial = CliRunner().invoke(main, [".", "--labels", "labels.jsonl", "--output", "unused.json", "--cross-validate"])
    assert "threads called resolved that were: 100% (6 of 6)" in trial.stdout
    assert not (tmp_path / "unused.json").exists()
