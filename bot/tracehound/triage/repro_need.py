"""Decides whether a maintainer would ask for a repro. Most reports that lack one do not need one."""

import re
from enum import StrEnum

from tracehound.packs import PACKS, any_of
from tracehound.report import Error, Kind, Report
from tracehound.report.kind import names_behaviour, split_title
from tracehound.rulebook import Advice

_TELLING_TYPE = any_of(*PACKS.telling_types)
_TELLING_MESSAGE = any_of(*PACKS.telling_messages, ignore_case=True)
_INPUT_MESSAGE = any_of(*PACKS.input_messages, ignore_case=True)
_GENERIC_MESSAGE = any_of(*PACKS.generic_messages, *PACKS.wrapper_types, ignore_case=True)
_SETUP_FRAME = any_of(*PACKS.setup_frames)
_MAX_LINES_OF_A_COMPLAINT = 40
_OPENING_CHARS = 400
_MIN_WORDS_OF_A_FULL_ACCOUNT = 200
_MIN_LOG_LINES = 3
_SETUP_TITLE = re.compile(
    r"(?i)(?<!after )(?<!latest )\b(?:un|re)?install\w*"
    r"|\b(?:build\w*|import(?:s|ing)?|download\w*|wheels?|setup|repository|mirror|website)\b"
    r"|\b(?:not?|n't|able to|to|while|when|on) load(?:ing)?\b"
)
_TASK_NOTE = re.compile(
    r"(?i)\bCI\b|\b(?:failing|flaky|broken) tests?\b|\btests?\b.{0,40}\b(?:fail\w*|flak\w*)|\bfollow[- ]?up\b|\bTODO\b"
    r"|\bwe (?:should|need to|currently|could|must|ought)\b|\bOriginally posted by\b|^(?:fix|investigate|refactor)\b"
    r"|\btrac(?:k|king|ing) issues?\b|\bI (?:suggest|propose)\b"
)
_ANALYSIS = re.compile(
    r"(?i)/blob/\S+#L\d|/(?:pull|commit)/\w|\broot cause\b|\bbisect\w*|\bnarrowed (?:it|this) down\b"
    r"|\b(?:is|was|seems? to be|appears? to be|probably|likely) (?:caused by|because|due to)\b"
    r"|\b(?:arises?d?|comes?|stems?) from\b|\bintroduced (?:in|by)\b|\b(?:the|a|proposed|suggested|possible) fix\b"
    r"|\b(?:be|was|is|I) (?:fixed|resolved|solved) (?:it )?by\b|\bthe (?:reason|cause|culprit) is\b"
    r"|\b(?:in|at) (?:line \d+|`[\w/]+\.(?:py|rs|cu|cpp|cc|c|h|go|ts|js)`)|#\d+ (?:seems|appears|broke|causes)"
)
_STEPS = re.compile(
    r"(?im)\b(?:steps|how) to reproduce\b.{0,3}\n+\S|\bto reproduce[:,]"
    r"|\b(?:official|example|your|provided|default|this) (?:\S+ ){0,3}(?:notebook|colab|example|guide|tutorial)\b"
    r"|\b(?:following|followed|mentioned in|described in) (?:\S+ ){0,4}(?:docs|documentation|guide|readme)\b"
)
# The setting that brings an error on is enough to get it. Wrong output or slowness needs the whole run.
_TRIGGER = re.compile(r"(?i)\b(?:when|if|with|by|after)\b[^.\n]{0,40}(?:\b[a-z]+_\w+ ?= ?\S|\s`?--[a-z][\w-]+[ =]\w)")
_MISBEHAVES = re.compile(
    r"(?i)\b(?:(?:gives|reports?|throws|raises|got|getting) (?:an? )?errors?|incorrect\w*|wrong|empty|un-?stable"
    r"|never|only (?:generat|return|output)\w*|repeat\w*"
    r"|performance|latency|throughput|(?:not|n't) work\w*|unable to run|can(?:no|')t run)\b|报错"
)
_INTRODUCES_ERROR = re.compile(
    r"(?i)\b(?:following|this|these) errors?\b|\berror(?: message)? (?:is )?(?:as follows|below)"
)
_CRASH = re.compile(r"(?i)crash\w*")
_LOG_LINE = re.compile(r"\w=\S.* \w+=\S.* \w+=\S|Warning:|\d+%\||^/\S+$")
_COMMAND_IN_TITLE = re.compile(r"`[a-z][\w.-]+ [a-z-][^`]*`")
_ASKS_FOR_SUPPORT = re.compile(
    r"(?i)\b(?:support(?:s|ed)?|is it possible|how (?:to|do|can)|are there|any plans?|relationship"
    r"|documentation|docs|readme|should|links?|typo|release notes|warning)\b"
)


class NoRepro(StrEnum):
    """The reasons for not asking. `/triage explain` shows them."""

    NOT_A_BUG = "it is no bug report"
    GIVEN = "the report shows how to get the failure"
    SURE_ANSWER = "there is a sure answer"
    RULE = "the rule needs none"
    SETUP = "it fails on installing, importing or loading"
    TELLING_ERROR = "the error pins the fault down"
    ANALYSIS = "the reporter's analysis pins the fault down"
    STEPS = "the steps or settings in the report suffice"
    FULL_ACCOUNT = "the reporter describes the circumstances at length"
    SCREENSHOT = "a screenshot probably shows the rest"
    TASK_NOTE = "it is a developer's note"
    UNREAD_LOG = "it has a log of the failure, though no error was found in it"
    NOTHING_TO_RUN = "it describes no behaviour that a run would show"
    SETTLED = "a maintainer has named the answer or the original issue"
    UNSEEN = "the reply was only brought up to date, and the reporter would not see a request that an edit adds"


def reason_to_ask_no_repro(report: Report, advice: Advice | None, *, is_answered: bool) -> NoRepro | None:
    """Returns None where a repro should be asked for. Whether the report has one is for the caller to check."""
    title = split_title(report.title)[1]
    said = "\n".join([title, *_sentences(report.prose)])
    opening = said[:_OPENING_CHARS]  # People name their problem first. Later words are about other things.
    error = report.root
    is_title_the_error = error is not None and error.message[:20] in title
    reasons = {
        NoRepro.NOT_A_BUG: report.kind is not Kind.BUG or (_ASKS_FOR_SUPPORT.search(title) and not is_title_the_error),
        NoRepro.SURE_ANSWER: is_answered,
        NoRepro.RULE: advice and not _rule_needs_repro(advice),
        NoRepro.TASK_NOTE: _TASK_NOTE.search(report.title) or _TASK_NOTE.search(said),
        NoRepro.SETUP: _SETUP_TITLE.search(report.title) or (error and _fails_in_setup(error)),
        NoRepro.ANALYSIS: _ANALYSIS.search(said) or (advice and advice.is_cause_found),
        NoRepro.STEPS: _STEPS.search(said) or _COMMAND_IN_TITLE.search(title) or (error and _TRIGGER.search(said)),
        NoRepro.FULL_ACCOUNT: not error and len(said.split()) >= _MIN_WORDS_OF_A_FULL_ACCOUNT,
        NoRepro.SCREENSHOT: error and not error.frames and report.has_screenshot,
        NoRepro.TELLING_ERROR: error and _is_telling(error, advice) and not names_behaviour(_CRASH.sub("", title)),
        NoRepro.UNREAD_LOG: not error and _shows_unread_error(said, report),
        NoRepro.NOTHING_TO_RUN: not (error or names_behaviour(opening) or _is_bare_complaint(title, report)),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _sentences(prose: str) -> list[str]:
    """Leaves out a log that was pasted without a fence, since its words are not the reporter's."""
    return [line for line in prose.split("\n") if not _LOG_LINE.search(line[:500])]


def _shows_unread_error(said: str, report: Report) -> bool:
    """What such a log says is not known, so neither is whether a maintainer would need more."""
    log_lines = len(report.text.splitlines()) - len(report.prose.splitlines())
    return bool(_INTRODUCES_ERROR.search(said)) and log_lines >= _MIN_LOG_LINES


def _is_bare_complaint(title: str, report: Report) -> bool:
    """Returns True for a report that says that something goes wrong, and shows nothing of it."""
    return bool(_MISBEHAVES.search(title)) and report.text.count("\n") < _MAX_LINES_OF_A_COMPLAINT


def _rule_needs_repro(advice: Advice) -> bool:
    if advice.rule.needs_repro is not None:
        return advice.rule.needs_repro
    return advice.rule.family not in PACKS.setup_families


def _fails_in_setup(error: Error) -> bool:
    return any(_SETUP_FRAME.search(f"{frame.package or ''}:{frame.path}:{frame.function}") for frame in error.frames)


def _is_telling(error: Error, advice: Advice | None) -> bool:
    """Returns True where a maintainer can go from the error to the fault without the input that led to it."""
    if advice:  # A rule that is not sure has several causes, and the repro would tell them apart.
        return False
    if _TELLING_TYPE.fullmatch(error.short_type or "") or _TELLING_MESSAGE.search(error.headline):
        return True
    if _INPUT_MESSAGE.search(error.headline):
        return False
    if error.type is None:  # A tool words its own error line for people.
        return True
    return bool(error.frames) and not _GENERIC_MESSAGE.search(error.headline)
