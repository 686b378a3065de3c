"""Reads a title's tags, and tells a bug report from a question or a feature request."""

import re
from collections.abc import Iterable
from enum import StrEnum


class Kind(StrEnum):
    """What sort of issue a report is."""

    BUG = "bug"
    QUESTION = "question"
    FEATURE = "feature"
    UNSURE = "unsure"


_TAGS = re.compile(r"(?:\[(?!Errno|WinError)[^\]]{1,30}\]:? *)*")
_LEAD_WORDS = re.compile(r"\w+(?: \w+)? ?:")
_BUG_MARK = re.compile(r"\bbugs?\b|\bcrash|regression|defect")
_FEATURE_MARK = re.compile(r"feat|enhancement|rfc|proposal|request|new.model|roadmap|\bdocs?\b|documentation|tracking")
_QUESTION_MARK = re.compile(r"question|usage|qst|discussion|how.to")
_BUG_FORM = re.compile(r"describe the bug|bug description|(?:steps )?to reproduce|reproduction|actual behaviou?r")
_FEATURE_FORM = re.compile(r"the feature|feature request|solution you'd like|proposed change|motivation")
_FEATURE_TITLE = re.compile(
    r"(?:please |pls )?(?:add|support|allow|implement|provide|expose|enable|document|consider|make|improve|better)\b"
    r"|.*\b(?:any plans?|would be (?:nice|great|good)|feature request)\b"
)
_QUESTION_TITLE = re.compile(
    r"(?:how|what|which|where|is|are|can(?!'t)|could|does|do|should|will)\b|.*[?？]\s*$|.*\bquestion\b"
)
_SYMPTOM = re.compile(
    r"\b(?:crash\w*|fail(?:s|ed|ing|ure)?|hangs?|hanging|stuck|freezes|deadlocks?|broken|segfaults?|oom|incorrect|wrong"
    r"|garbage|gibberish|leaks?|regression|(?:doesn't|does not|not|no longer|stopped) work\w*|unable to|cannot|can't)\b"
    r"|\berror\b(?! (?:rate|messages?|handling|bars?))|报错"
)
_FAILURE = re.compile(
    r"(?i)\b(?:error(?!s? (?:rate|handling|bars?))s?|exception|fail\w*|crash\w*|broken?|segfaults?|panic|unable to"
    r"|can ?not|can't|(?:doesn't|does not|not|no longer|stopped|won't) (?:work|load|start|run|install|build)\w*)\b"
    r"|报错|错误|失败|无法"
)
# These are faults that only a run can show.
_BEHAVIOUR = re.compile(
    r"(?i)\b(?:hang(?:s|ing)?|stuck|freez\w+|deadlock\w*|slow(?:er|down)?|leak\w*|ooms?|out of memory|nan|crash\w*"
    r"|garbage|gibberish|garbled|mangled|nonsens\w+|discrepanc\w+|degrad\w+|abnormal|intermittent\w*|bad request"
    r"|(?:wrong|incorrect|different|inconsistent|unexpected|empty|bad|weird|strange|repe\w+) (?:\w+ )?"
    r"(?:outputs?|results?|answers?|values?|responses?|predictions?|loss)"
    r"|(?:outputs?|results?|loss) (?:is|are) (?:always|wrong|incorrect|different|empty|zero)"
    r"|(?:performance|throughput|speed|latency|accuracy|memory|vram) (?:\w+ )?(?:drop|regress|decreas|increas|spike)\w*"
    r"|(?:regression|increase|drop|improvement) in (?:\w+ ){0,2}(?:performance|throughput|speed|accuracy|memory|vram)"
    r"|low (?:gpu |cpu )?(?:utili[sz]ation|usage|throughput|accuracy))\b|卡住|卡死|乱码|崩溃"
)


def names_behaviour(text: str) -> bool:
    """Returns True for words on wrong output, a hang, slowness, a crash or the use of memory."""
    return bool(_BEHAVIOUR.search(text))


def names_failure(text: str) -> bool:
    """Returns True for words that say that something failed."""
    return bool(_FAILURE.search(text))


def split_title(title: str) -> tuple[str, str]:
    """Returns the tags that open a title, such as `[Bug][CPU]: `, and the rest of it."""
    found = _TAGS.match(title)
    tags = found[0] if found else ""
    return tags, title[len(tags) :]


def judge_kind(title: str, labels: Iterable[str], headings: Iterable[str], *, printed: bool, mentioned: bool) -> Kind:
    """`printed` says that the text holds a program's own error output, `mentioned` that it at least quotes one."""
    # A title with no tags may open with a word that serves as one, such as "Question:".
    lead = _LEAD_WORDS.match(title)
    tag = (split_title(title)[0] or (lead[0] if lead else "")).lower()
    if "error" in tag:
        tag = ""
    wording = title.lower()[len(tag) :].strip()
    marks = " ".join([tag, *labels]).lower()
    if wording.strip(".!") in ("bug", "error", "crash"):
        return Kind.BUG
    form = "\n".join(headings)
    if _BUG_MARK.search(marks):
        return Kind.BUG
    if _FEATURE_MARK.search(marks) or (_FEATURE_FORM.search(form) and not _BUG_FORM.search(form)):
        return Kind.FEATURE
    if printed:
        return Kind.BUG
    if _FEATURE_TITLE.match(wording):
        return Kind.FEATURE
    if mentioned:
        return Kind.BUG
    if _QUESTION_MARK.search(marks) or _QUESTION_TITLE.match(wording):
        return Kind.QUESTION
    return Kind.BUG if _BUG_FORM.search(form) or _SYMPTOM.search(wording) or names_behaviour(wording) else Kind.UNSURE
