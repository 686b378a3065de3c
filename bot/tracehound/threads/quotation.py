"""Picks the one to three lines of an answer that hold its fix. A wrong or partial quotation is worse than a link."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tracehound.report.credentials import MASK
from tracehound.report.secrets import mask_secrets
from tracehound.threads.passages import CODE_SPAN, Passage, passages_in
from tracehound.threads.wording import MAX_CHARS_READ, Says, what_it_says, without_mail_trailer

MAX_LINES = 3
_MAX_LINE_CHARS = 240
_MAX_CODE_LINE_CHARS = 150
_MIN_WORDS_OF_A_WHOLE_POST = 5

_OPENER = re.compile(
    r"(?i)(?:(?:hi|hey|hello|ah+|oh+|ok|okay|yes|yeah|yep|hmm*|thanks|great|anyway|regardless|so|but|@[\w-]+)"
    r"(?:[\s,!:—–]|-+\s)+(?!for\b))*"
)
_ACTIONS = (
    "(?:re-?|un)?(?:use?|sett?|runn?|install|add|pass|pinn?|upgrade?|update?|downgrade?|remove?|replace?|change?"
    "|disable?|enable?|move?|name?|include?|specify|switch|clear|export|start|boot|call|import|convert|cast|revert|edit"
    "|delete?|putt?|omitt?|wrap|lower|reduce?|increase?|build|create?)"
)
_TELLS_TO = (
    r"^|(?:[,:;]|--|—) |\bplease |(?<!that )(?<!which )(?<!if )\byou(?:'ll|'d| will| would)? "
    r"(?:\w+ly |just |might |may )?"
    r"(?:can|could|should|must|need to|have to|want to|should be able to) |\b(?:can|could) you "
    r"|\b(?:recommend|suggest)(?:ed)?(?: you| to) |\b(?:fix|solution|workaround)(?: \w+){0,3} (?:is|be) to "
)
_LEADS_TO_A_GERUND = r"\b(?:try|recommend|suggest|(?:fix|resolve|solve|avoid|around|do) (?:this|it|that) by)"
_HELPS = r"(?:should|will) (?:fix|solve|resolve|work|help|do)|(?:fix|solv|resolv)es|works"
_INSTRUCTION = re.compile(
    rf"(?i)(?:{_TELLS_TO})(?:please |just |simply |try (?:to )?)*{_ACTIONS} (?!is\b|was\b|of\b|on\b)"
    rf"|(?:{_LEADS_TO_A_GERUND}) {_ACTIONS}ing\b|^{_ACTIONS}ing (?!should|will).* (?:{_HELPS})\b"
    # These offer a piece of code with no verb of their own.
    r"|(?:^try|(?<!if )\byou(?: just| might| may| probably)? (?:try|want|need|can|can do)|\blooking for)"
    r"(?: with| the| just)? CODE|CODE should (?:work|fix|do|solve|resolve)|\b(?:fix|solution|workaround) is CODE"
)
_RELEASE = re.compile(
    r"(?i)\b(?:fix(?:ed)?|resolved|addressed|supported|shipped|implemented|(?<=s )released|out now)\b(?: \w+){0,3} "
    r"(?:in|as of|since|with)\W+(?:[a-z]+\W+){0,4}[a-z]*\d+\.\d"
)
_MAX_WORDS_OF_A_RELEASE = 18  # A longer sentence is mostly about something else.
_CONCRETE = re.compile(r"CODE|\d\.\d|\b[A-Z]+_[A-Z_]+\b|(?<!\S)--[a-z]|\w=\w")
_NAMES_ITS_OBJECT = re.compile(rf"(?i)(?:^|please |need to |try ){_ACTIONS}(?:ing)? (?:the|your) \w+ \w+")
_NEEDS_CONTEXT = re.compile(
    r"(?i)\b(?:above|below|here|also|too|alternatively|otherwise|separately|these|those|them|they|same|as well|still"
    r"|(?:that|this) (?:case|link|guide|page|one|script|patch|section|example|file|way|pr|branch|command)|though|but"
    r"|instructions|steps|guide|docs|documentation|earlier|previous|other|another|similar\w*|aside|resulting"
    r"|the \w+ one|there(?! is| are|'s)|linked|mentioned|suggested|refer|next (?:release|version)"
    r"|(?:change|replace|edit) this)\b"
    rf"|^(?:or|then|next|first|to start|if (?:so|not|it)|e\.g|for example|like)\b|^\(|^\W*{_ACTIONS} (?:it|that)\b"
    rf"|\b(?:can|to|should|try) {_ACTIONS}(?:ing)? (?:it|that|this)\b(?!.*CODE)"
)
_CONTINUES = re.compile(r"(?i:then|next|after (?:that|this|which)|finally|with)\b|(?:and|to|by|instead|or) ")
_STEP_OPENER = re.compile(r"(?i)^(?:then|next|after that|finally),? ")
_DIAGNOSES = re.compile(
    r"(?i)\b(?:share|send|attach|post|paste|provide|logs?|output|verbose|debug\w*|repro\w*|confirm\w*|verify|check"
    r"|test|(?:re-?)?open|ticket|to see|what|why|which (?:version|one)|(?:new|separate) issue)\b"
)
_ADVISES_AGAINST = re.compile(r"(?i)(?:\bnot|n't|\bnever) (?:\w+ )?(?:recommend|suggest|advis)")
_IS_A_PLAN = re.compile(r"(?i)\b(?:we|i)(?:'ll| will| could| should| might| can| need)\b|\bpartial|\bpart of\b")
_DOUBT = re.compile(r"(?i)\b(?:not|never|if|whether|once|until|when|maybe|might|may|could|would|will|only)\b|n't\b")
_ASKS_OR_POINTS = re.compile(r"(?m)\?|://|#\d|^ {0,3}[/>]")
_SOLVED_COMMAND = re.compile(r"(?im)^ {0,3}/[a-z][\w-]* +solved\b.*")
_RETRACTION = re.compile(r"(?i)^(?:edit|update):.*(?:\bnot\b|n't\b|wrong|never ?mind|ignore)")


@lru_cache(maxsize=100)  # A problem's answer is quoted for each of its reports.
def quote_fix(body: str) -> str | None:
    """Returns the lines of a post that state its fix, or None if no lines would make sense alone.

    The lines are the writer's own words, joined by newlines, with secrets masked. Their only markup is backticks around
    code, and each line of a code block is one such span. Whoever shows them must still escape the rest.
    """
    passages = passages_in(mask_secrets(without_mail_trailer(body[:MAX_CHARS_READ])))
    if len(body) > MAX_CHARS_READ:
        passages = passages[:-1]  # The last one may have been cut.
    passages = [passage._replace(text=_without_opener(passage.text)) for passage in passages]
    if any(_RETRACTION.match(passage.text) for passage in passages):
        return None
    release = [passage.text for passage in passages if _names_release(passage)][:1]
    instruction = _instruction_in(passages)
    if release and instruction and len(instruction) < MAX_LINES and release[0] != instruction[0]:
        in_order = [passage.text for passage in passages if passage.text in (release[0], instruction[0])]
        return "\n".join(release + instruction if in_order[0] == release[0] else instruction + release)
    return "\n".join(instruction or release) or None


def quote_whole(body: str) -> str | None:
    """Returns all of a short post, in the same form. A maintainer who marks one vouches that it holds the fix."""
    body = _SOLVED_COMMAND.sub("", body)  # A maintainer may answer and mark in one comment.
    if len(body) > MAX_CHARS_READ or what_it_says(body) & (Says.THANKS | Says.WORKED | Says.FAILED):
        return None
    passages = passages_in(mask_secrets(without_mail_trailer(body)))
    lines = [line for passage in passages for line in _lines_of(passage)]
    is_statement = len(" ".join(lines).split()) >= _MIN_WORDS_OF_A_WHOLE_POST and not _ASKS_OR_POINTS.search(body)
    is_whole = len(lines) <= MAX_LINES and all(map(_stands_alone, passages))
    return "\n".join(lines) if is_statement and is_whole else None


def _without_opener(text: str) -> str:
    opener = _OPENER.match(text)
    rest = text[opener.end() :] if opener else text
    first_word = rest.partition(" ")[0]
    return rest[0].upper() + rest[1:] if rest != text and first_word.replace("'", "").isalpha() else rest


def _words(passage: Passage) -> str:
    """Returns the sentence with one word in place of each piece of code, which could hold any word."""
    return CODE_SPAN.sub("CODE", passage.text).replace("’", "'") + (" CODE" if passage.code else "")


def _names_release(passage: Passage) -> bool:
    words = _words(passage)
    if passage.is_listed or passage.code or len(words.split()) > _MAX_WORDS_OF_A_RELEASE or words.endswith("?"):
        return False
    return bool(_RELEASE.search(passage.text)) and _stands_alone(passage) and not _DOUBT.search(words)


def _instructs(passage: Passage) -> bool:
    words = _words(passage)
    return bool(_INSTRUCTION.search(words)) and not (_DIAGNOSES.search(words) or _ADVISES_AGAINST.search(words))


def _instruction_in(passages: Sequence[Passage]) -> list[str]:
    """Only the first instruction is quoted. A later one tends to be an aside, or a step that needs the first."""
    position = next((position for position, passage in enumerate(passages) if _instructs(passage)), None)
    if position is None:
        return []
    first = passages[position]
    if first.is_listed:  # A list of steps is quoted whole or not at all.
        steps = [passage for passage in passages if passage.is_listed]
    elif any(_CONTINUES.match(later.text) for later in passages[position + 1 : position + 2]):
        steps = list(passages[position : position + 2])
    else:
        steps = [first]
    lines = [line for step in steps for line in _lines_of(step)]
    steps[1:] = [step._replace(text=_STEP_OPENER.sub("", step.text)) for step in steps[1:]]
    is_concrete = _CONCRETE.search(_words(first)) or _NAMES_ITS_OBJECT.search(_words(first))
    is_whole = len(lines) <= MAX_LINES and all(_instructs(step) and _stands_alone(step) for step in steps)
    return lines if is_concrete and is_whole else []


def _stands_alone(passage: Passage) -> bool:
    words = _words(passage)
    if len(passage.text) > _MAX_LINE_CHARS or any(len(line) > _MAX_CODE_LINE_CHARS for line in passage.code):
        return False
    if any(MASK in line for line in _lines_of(passage)):  # With a part masked, the command would not work.
        return False
    lacks_its_code = not passage.code and (words.endswith(":") or "following" in words)
    is_cut = words.count("(") != words.count(")")
    return not (lacks_its_code or is_cut or _NEEDS_CONTEXT.search(words) or _IS_A_PLAN.search(words))


def _lines_of(passage: Passage) -> list[str]:
    return [passage.text, *(f"`` {line} ``" if "`" in line else f"`{line}`" for line in passage.code)]
