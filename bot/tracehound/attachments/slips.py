"""Mends OCR's slips, such as `matl` for `mat1` or a lost space, wherever that gives words that the rules know."""

import builtins
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from tracehound.rulebook import Rulebook

_PYTHONS_WORDINGS = (
    "Traceback (most recent call last)",
    "During handling of the above exception, another exception occurred",
    "The above exception was the direct cause of the following exception",
    "File line module Cell In Error Exception OutOfMemoryError",
    *(name for name in dir(builtins) if name[0].isupper()),
)
_LOOK_ALIKES = str.maketrans("1i0", "llo")
_AS_DIGITS = str.maketrans("lIiOo", "11100")
_LEAST_MENDED_CHARS = 3
_MOST_SPLIT_CHARS = 100
_MOST_CHOICES = 3

_ESCAPE_OR_CLASS = re.compile(r"\\[A-Za-z]|\[[^\]]*\]|\(\?P<\w+>")
_CHOICE = re.compile(r"\(\?:([^()]*)\)\??")
_WORD = re.compile(r"[A-Za-z0-9À-ž]+")  # A speck above a letter is read as an accent.
_PHRASE = re.compile(r"[A-Za-z0-9]+(?: [A-Za-z0-9]+)+")
# A word that touches a quote, a dot or a slash is a name, in which no space was lost.
_FREE_WORD = re.compile(r"(?<![\w'\"`./\\=<-])[A-Za-z0-9]{4,}(?![\w'\"`/\\=>-]|\.\w)")
_NUMBER = re.compile(
    r"""(?<=,\ line\ ) [\dlIiOo]+\b
    | (?<![\w.]) (?!I\d{4}\ ) (?:\d|[lI]\d(?=[\dx])) [\dlIOx]*\b  # Names such as l1, and glog's I0512, are none.""",
    re.VERBOSE,
)
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"[“”]", '"'),
        (r"[‘’]", "'"),
        (r"\( \)", "()"),
        (r"(?<![\w*])_{1,2}([a-z]{3,})_{1,2}(?!\w)", r"__\1__"),
        (r"^[-.—_ ]*[-.—] ?> ?(?=\d+ )", "----> "),  # This is IPython's arrow.
        (r"^( +)[Il1] (?=[\w.]*Error\b|File |Traceback)", r"\1| "),  # This is an exception group's margin.
        (r"(?<=[a-z])Err[0O]r\b|(?<=[a-z]) ?Err ?or(?= ?:)(?<! Error)", "Error"),
        (r"(Error|Exception) +:", r"\1:"),
        (r"Traceback ?\( ?most ?recent ?call ?last ?\)", "Traceback (most recent call last)"),
        (r"""\bFile ?["']+ ?([^"']+?) ?["']+ ?[,.]? ?line ?(\w+) ?(?:[,.] ?in ?|$)""", r'File "\1", line \2, in '),
        (r", in $", ""),
    )
]


def mended(text: str, rulebook: Rulebook) -> str:
    vocabulary = _vocabulary(rulebook)
    lines = []
    for line in unicodedata.normalize("NFKC", text).split("\n"):
        line = _WORD.sub(lambda word: vocabulary.spelt(word[0]), line)
        for pattern, replacement in _SPELLINGS:
            line = pattern.sub(replacement, line)
        line = _NUMBER.sub(lambda number: number[0].translate(_AS_DIGITS), line)
        if not line.startswith("  "):  # An indented line is the reporter's code, whose names are not ours to know.
            line = _FREE_WORD.sub(lambda word: vocabulary.spaced(word[0]), line)
        lines.append(line)
    return "\n".join(lines)


class _Vocabulary:
    """The words of some messages, and the pairs of them that stand side by side."""

    def __init__(self, patterns: Iterable[str]) -> None:
        bare = _ESCAPE_OR_CLASS.sub("\n", "\n".join(patterns))
        text = "\n".join(_with_choice(bare, index) for index in range(_MOST_CHOICES))
        words = [word for word in _WORD.findall(text) if not word.isdigit()]
        self._known = {word.lower() for word in words}
        self._by_shape = {_shape(word): word for word in reversed(words)}
        phrases = (map(_shape, phrase.split()) for phrase in _PHRASE.findall(text))
        self._pairs = {pair for phrase in phrases for pair in pairwise(phrase)}

    def spelt(self, word: str) -> str:
        """Returns the known word that differs from this one only in characters that look alike, or else this one."""
        if word.lower() in self._known or len(word) < _LEAST_MENDED_CHARS or word.isdigit():
            return word
        known = self._by_shape.get(_shape(word), word)
        # Patterns ignore case, so only the look-alikes are taken from the known word.
        pairs = zip(word, known, strict=True)
        return "".join(seen if seen.lower() == right.lower() else right for seen, right in pairs)

    def spaced(self, word: str) -> str:
        """Returns a run of known words with its spaces, if each stands beside the next in some message."""
        if word.lower() in self._known or len(word) > _MOST_SPLIT_CHARS:
            return word
        # Each entry is a way to split the start of the run, by where it ends and by its last word.
        splits: dict[int, dict[str, list[str]]] = {0: {"": []}}
        for end in range(1, len(word) + 1):
            for start, by_last_word in list(splits.items()):
                shape = _shape(word[start:end])
                before = next((last for last in by_last_word if (last, shape) in self._pairs), None)
                if shape in self._by_shape and (start == 0 or before):
                    splits.setdefault(end, {})[shape] = [*by_last_word[before or ""], word[start:end]]
        ways = splits.get(len(word), {}).values()
        fewest = min(ways, key=len, default=None)
        return " ".join(map(self.spelt, fewest)) if fewest else word


def _with_choice(patterns: str, index: int) -> str:
    """Puts one of each group's alternatives in its place, so that it stands beside the words around the group."""

    def chosen(group: re.Match[str]) -> str:
        choices = group[1].split("|")
        return choices[index % len(choices)]

    return _CHOICE.sub(chosen, patterns)


def _shape(word: str) -> str:
    """Words that look alike have one shape, which is as long as they are."""
    bare = word if word.isascii() else "".join(unicodedata.normalize("NFD", letter)[0] for letter in word)
    return bare.lower().translate(_LOOK_ALIKES)


@lru_cache(maxsize=8)
def _vocabulary(rulebook: Rulebook) -> _Vocabulary:
    return _Vocabulary([*_PYTHONS_WORDINGS, *(pattern for _, pattern in rulebook.wordings)])
