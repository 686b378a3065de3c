"""Tells from a reply's wording what it does, such as advise, ask or thank. It knows only English."""

import re
from enum import Flag, auto
from functools import lru_cache

from tracehound.threads.pattern_table import PatternTable

MAX_CHARS_READ = 4000
_QUOTE_OR_CODE = re.compile(r"(?ms)^ {0,8}>[^\n]*$|```.*?(?:```|\Z)")
_MAIL_TRAILER = re.compile(r"(?s)\bOn \w{3,9},? [^\n]{5,120}wrote:.*|You are receiving this because.*")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_DOUBT = re.compile(
    r"\b(?:if|whether|once|until|when will|hope|hopefully|can(?:not)? be|will (?:be|get|fix|try)|to be|would|could be"
    r"|not yet|should be (?:an|merged|added|done|implemented)|still"
    r"|(?:not|n't|never) (?:\w+ ){0,2}(?:fix|resolv|solv|work|support|help|merg)\w*"
    r"|(?:does|did|do)(?:n't| not) (?!occur|happen|appear)|isn't|no longer work|nothing|neither|none of)\b"
)
_WORDS_OF_SUBSTANCE = 6
_WORDS_OF_DETAIL = 25


class Says(Flag):
    NOTHING = 0
    FIXED = auto()
    WORKED = auto()
    OWN_FIX = auto()
    EXPLAINS = auto()
    ADVISES = auto()
    ASKS_FOR_MORE = auto()
    PLANS = auto()
    NO_ANSWER = auto()
    GIVES_UP = auto()
    THANKS = auto()
    AGREES = auto()
    WILL_TRY = auto()
    FAILED = auto()
    ASKS = auto()
    ENDS_ASKING = auto()
    ADDRESSES = auto()  # It speaks of what the other person has or does.
    COMPLAINS = auto()
    SHOWS = auto()  # It shows code or a link.
    SUBSTANCE = auto()  # It is more than a few words.
    DETAIL = auto()  # It is a few sentences or more.


# These count only when they are said outright, and not as a question, a hope or a denial.
_STATED = {
    Says.FIXED: (
        r"\b(?:fixed|resolved|addressed|solved|implemented|added|released|shipped|merged|supported|closed|done|landed"
        r"|out now|available) (?:\w+ ){0,2}(?:in|by|via|with|as of|since|from|after) (?:the |our )?\S*\s?\S*"
        r"(?:\d|main|master|latest|recent|develop|next)"
        r"|\b(?:is|was|been|be|now|already|got|just|as|'s|'ve|have) (?:\w+ )?(?:fixed|merged|addressed|implemented"
        r"|corrected)\b|\b(?:is|'s|are) now (?:supported|available|resolved|published|live)|\b(?:has"
        r"|have) been (?:added|updated|resolved)|\bthe fix (?:is|was|has) (?!in the works|being"
        r"|to\b)|^fixed\b|\bshould (?:now work|work now)"
        r"|\b(?:pushed|merged|shipped|released) (?:a|the) fix|\bfix (?:for \w+ )?(?:was|is) (?:deployed|present)"
    ),
    Says.WORKED: (
        r"\b(?:that|this|it|which|everything|now|indeed|workaround|suggestion|solution) (?:\w+ )?"
        r"(?:work(?:ed|s)|fixe[sd]|solve[sd]|resolve[sd]|did it|helped)\b|\b(?:did|does) the (?:trick|job)"
        r"|\bwork(?:s|ed|ing) (?:now|again|fine|well|perfectly|properly|great|like a charm|for me|as expected|on \d)"
        r"|\bwork(?:s|ed)!|\b(?:does|did) work|\bworks perfect|\b(?:fix|solv|resolv)e[sd] (?:it|this|the|my)\b"
        r"|\bworked\b|\bseems? to (?:work|fix|solve|do it|be (?:working|fixed|resolved))"
        r"|\b(?:has|have) (?:fixed|resolved|solved)|\bback to (?:work|normal)|\b(?:is|are|'s) (?:now )?working\b"
        r"|\b(?:problem|issue|error)s? (?:is |are |was |has been |now )*(?:solved|resolved|fixed|gone|went away"
        r"|disappear)|\b(?:does not|doesn't|no longer) (?:occur|happen|appear)|\bconfirm\w* .{0,40}(?:fix|work"
        r"|resol)|^solved|^resolved|\b(?:exactly|just) what i\b|\b(?:that's|that is|this is) perfect"
        r"|\bstarted (?:to )?work|\bno longer (?:reproduce|observe|see)|\b(?:goes|went) away"
    ),
    Says.OWN_FIX: (
        r"\b(?:i|we)(?:'ve| have)? (?:\w+ )?(?:fixed|solved|resolved|figured|traced|bisected|got \S+ (?:working"
        r"|to work)|found (?:the|my|a|what|it|out)|(?:needed|forgot|forget"
        r"|forgotten) to)|\bhad forgotten|\bfigured (?:it|this) out|\bgot it working|\b(?:solution|workaround"
        r"|fix)(?: is| was|:| for| to)|\bturn(?:s|ed) out|\b(?:issue|problem|cause|culprit"
        r"|reason) (?:here )?was\b(?! \w+ed\b)|\b(?:root cause|underlying \w+ is)|\bth(?:is|at) was (?:the \w+"
        r"|it)\b|^solved|\bwhat worked|\bworked after|\b(?:on my (?:part|end|side)"
        r"|user error)|\btypo\b|\bwas able to figure|\bwas (?:caused by|because|due to)|\b(?:fixed|solved"
        r"|resolved) (?:it |this |the \w+ )?(?:by|after|with)|\w+ing .{3,80} (?:fixed|solved|resolved"
        r"|worked)\b|\bafter .{3,80} work(?:s|ed)\b|\b(?:was able|managed) to (?:fix|solve|resolve|get"
        r"|work)|\bmy (?:mistake|fault|bad)|\bfor (?:\w+ ){0,2}(?:reference|posterity)|\b(?:anyone|people"
        r"|others) (?:\w+ ){0,2}(?:stumbl|finds? this|com\w+ across)|\bwhat i(?:'ve| was)? (?:did|done|doing) wrong"
    ),
}
# These count wherever they stand.
_ANYWHERE = {
    Says.ADVISES: (
        r"\byou(?:'ll|'d| can| could| need| should| have to| must| might| may| want| will| would| just| probably"
        r"| also)\b|(?:^|[,:;.!\n] ?|please |just |need to |have to |is to |you )(?:try|use|set|run|install|add|pass"
        r"|call|move|upgrade|update|downgrade|remove|replace|change|delete|pin|cast|make sure|take a look|see"
        r"|check out|refer|switch|convert|reinstall)\b(?! if)|\b(?:workaround|work around|recommend|suggest|instead"
        r"|needs? to be|should (?:work|cover|fix|do)|i(?: would|'d) (?:use|try|do))"
    ),
    Says.EXPLAINS: (
        r"\b(?:caused by|because|due to|the (?:issue|problem|reason|cause|error) (?:here )?(?:is|was)|source of the"
        r"|only (?:support|work|avail)\w*|(?:not|n't|no longer) (?:\w+ )?(?:support|compatible|allow|valid)\w*"
        r"|unsupported|by design"
        r"|(?:is|'s) (?:\w+ )?(?:expected|intentional|intended|correct|deprecated|required|missing)"
        r"|requires?\b|limitation|(?:that|this|it) (?:\w+ )?means"
        r"|(?:problem|issue|bug) (?:with|in) (?:the|your|that)\b|(?:is|'s) the wrong"
        r"|it (?:looks|seems|sounds) like you|unfortunately|what's happening|by default)"
    ),
    Says.ASKS_FOR_MORE: (
        r"\b(?:share|sharing|provide|attach|post|include|send|paste|put together)\b.{0,60}\b(?:logs?|output|repro\w*"
        r"|details|info\w*|example|script|code|dmesg|steps|more)|\b(?:open|file|create) a (?:new|separate)"
        r"|(?:can't|cannot|couldn't|not|unable to|n't able to) reproduce|were you able"
    ),
    Says.PLANS: (
        r"internal ticket|\b(?:will|'ll|let me|can) (?:fix|look|take|investigate|check|get back|try|add)\b"
        r"|look(?:ing)? into|\bwe (?:\w+ )?(?:should|could|need|might|want)\b|\bstay tuned|\bsoon\b|\broadmap"
        r"|\bopened a pr|\bpr welcome|\bi guess we|\b(?:like|that's|is|just) a bug\b|\bnot sure\b"
    ),
    Says.NO_ANSWER: (
        r"(?:same|similar) (?:issue|problem|error)|\bme too\b|^\+1|any(?:thing)? (?:updates?|news?|luck)|\bsame here"
        r"|\bi(?:'m| am)? also (?:tried|hav|get|see|fac|ran|run|hit)\w*"
        r"|(?:check|try|verify|test) (?:with )?(?:the )?latest .{0,80}(?:if|whether|status)|still an issue"
    ),
    Says.GIVES_UP: (
        r"\bstale\b|inactivity|no (?:recent |further )?(?:activity|response|reply)|not (?:responded|heard)"
        r"|lack of (?:activity|response)|no update|\bdup(?:e|licate)\b(?! \w+(?:s|cy)\b)"
        r"|\btrack (?:this|it|that)?.{0,12}\bin\b|in favou?r of|\bsame as (?:#\d|\S+/issues/)"
    ),
    Says.THANKS: r"\b(?:thanks?|thx|appreciate)\b",
    Says.AGREES: (
        r"makes sense|explains it|(?:you(?:'re| are| were)|that's) (?:\w+ )?right|\bi (?:see|understand)\b|\bgot it\b"
        r"|good to know|(?:did ?n[o']t|wasn't) (?:know|reali[sz]e|aware)|\bhelpful|\bclos(?:e|ing)\b|\bunderstood"
        r"|\bclarif|\bexplanation"
    ),
    Says.WILL_TRY: r"\b(?:will|'ll|going to|let me) (?:\w+ )?(?:try|test|check|recheck|reopen|give)\b",
    Says.FAILED: (
        r"spoke too soon|(?:edit|update):.{0,60}(?:did ?n[o']t|does ?n[o']t|still)|\bno luck"
        r"|(?:get|got|gives?|with) the same (?:error|result)\b"
        r"|(?:issue|problem|error) (?:is back|came back|persists|remains)"
        r"|\b(?:that|this|it) (?:still )?(?:did|does) ?n[o']t (?:help|work|fix|solve)"
        r"|(?<!if you )(?<!if it )(?<!if you are )(?<!if you're )still (?:get|getting|see|seeing|fails|failing"
        r"|the same)"
    ),
    Says.ASKS: r"\?(?!\w)",
    Says.ENDS_ASKING: r"\?\W*(?:thank\w*(?: you)?\W*)?$",
    Says.ADDRESSES: r"(?<!thank )\byou(?:r|'re)?\b",
    Says.COMPLAINS: (
        r"\bi(?:'m| am)? (?:\w+ )?(?:get|getting|got|see|seeing|tried|facing|running into|can't|cannot)\b|\bmy \w"
    ),
}
_STATED_PATTERNS = PatternTable(_STATED)
_ANYWHERE_PATTERNS = PatternTable(_ANYWHERE)


def without_mail_trailer(body: str) -> str:
    """The pattern is slow to search for, and few replies came by mail."""
    return _MAIL_TRAILER.sub("", body) if "wrote:" in body or "You are receiving" in body else body


def what_it_says(body: str) -> Says:
    return _read(body[:MAX_CHARS_READ])


@lru_cache(maxsize=2000)  # A thread is read again for each new comment.
def _read(body: str) -> Says:
    body = without_mail_trailer(body)
    text = _QUOTE_OR_CODE.sub(" ", body).replace("’", "'").lower().strip()
    statements = [sentence for sentence in _SENTENCE_END.split(text) if not sentence.rstrip(" )*").endswith("?")]
    words = len(text.split())
    shows = "```" in body or "`" in text or "http" in text
    found = {
        **{says: True for sentence in statements for says in _stated_in(sentence)},
        **{says: True for says, _ in _ANYWHERE_PATTERNS.found_in(text)},
        Says.SHOWS: shows,
        Says.SUBSTANCE: shows or words >= _WORDS_OF_SUBSTANCE,
        Says.DETAIL: words >= _WORDS_OF_DETAIL,
    }
    return Says(sum(says.value for says, holds in found.items() if holds))


def _stated_in(sentence: str) -> list[Says]:
    return [says for says, found in _STATED_PATTERNS.found_in(sentence) if not _DOUBT.search(sentence, 0, found.end())]
