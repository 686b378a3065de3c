"""Turns text into counted terms. Each is packed into 32 bits: its hash, its part of the thread, and its count."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import IntEnum
from itertools import islice, pairwise

import numpy as np
from numpy.typing import NDArray
from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

from tracehound.report import Report
from tracehound.report.kind import split_title
from tracehound.report.prefilter import RarePattern

Terms = NDArray[np.uint32]
PACKED = np.dtype("<u4")

VOCABULARY = 1 << 19
_MAX_COUNT = 255
_MAX_TEXT_CHARS = 4000
_MAX_PROSE_CHARS = 1500
_MAX_PHRASES = 200
_MAX_REPLY_WORDS = 500
_FRAMES_READ = 5
_FILLER = (
    "i me my we our you your he she it its they them am is are was were be been being have has had do does did doing "
    "would could should can will just also so very s t m ve d ll re don hi hello thanks thank please what which who "
    "this that these those there here how when where why from about some any like get got think know see"
)
_ANALYZER = (
    TextAnalyzerBuilder(Tokenizer.simple())
    .filter(Filter.remove_long(30))
    .filter(Filter.lowercase())
    .filter(Filter.stopword("english"))
    .filter(Filter.custom_stopword(_FILLER.split()))
    .filter(Filter.stemmer("english"))
    .build()
)
_BOILERPLATE = RarePattern(
    r"(?m)^\W{0,5}\[[ xX]\].*|_No response_|<img [^>\n]{0,400}>|https?://\S{0,40}(?:assets|githubusercontent)\S*"
    r"|https?://(?:www\.)?|\b(?=[a-f]{0,8}\d)[0-9a-f]{7,}\b"
)
# Flags, variables, dotted names and versions say more whole than in pieces.
_COMPOUND = re.compile(r"(?<![a-z0-9])[a-z0-9]{1,30}+(?:[-_.][a-z0-9]{1,30}){1,6}")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]{2,}")
_NOT_A_LETTER = re.compile(r"[\W_]+")


class Part(IntEnum):
    TEXT = 0  # the title and the opening post
    TITLE = 1
    PROSE = 2  # the title and the reporter's own sentences
    ERROR = 3  # the root error and its innermost frames
    REPLIES = 4
    PHRASES = 5  # pairs of words in the text
    SPELLING = 6  # runs of four letters in the title


def ids_of(terms: Terms) -> Terms:
    return terms >> np.uint32(11)


def parts_of(terms: Terms) -> Terms:
    return (terms >> np.uint32(8)) & np.uint32(7)


def counts_of(terms: Terms) -> Terms:
    return terms & np.uint32(_MAX_COUNT)


def word_ids(text: str) -> list[int]:
    return _hashed(_words(text)[0])


def terms_of_report(report: Report) -> Terms:
    title = split_title(report.title)[1] or report.title
    title_words, title_order = _words(title)
    text_words, text_order = _words(report.text[:_MAX_TEXT_CHARS])
    error_words, error_order = _words(_error_text(report))
    is_error_unread = bool(report.root) and len(report.text) > _MAX_TEXT_CHARS
    letters = f" {_NOT_A_LETTER.sub(' ', title[:200].lower()).strip()} "
    pairs = dict.fromkeys(f"{a} {b}" for order in (title_order, error_order, text_order) for a, b in pairwise(order))
    parts: dict[Part, Iterable[str]] = {
        Part.TEXT: title_words * 3 + text_words + (error_words if is_error_unread else []),
        Part.TITLE: title_words,
        Part.PROSE: title_words * 3 + _words(report.prose[:_MAX_PROSE_CHARS])[0],
        Part.ERROR: error_words,
        Part.PHRASES: islice(pairs, _MAX_PHRASES),
        Part.SPELLING: (f"#{letters[start : start + 4]}" for start in range(len(letters) - 3)),
    }
    return np.concatenate([_packed(part, Counter(_hashed(words))) for part, words in parts.items()])


def terms_of_replies(counts: Counter[int]) -> Terms:
    return _packed(Part.REPLIES, dict(counts.most_common(_MAX_REPLY_WORDS)))


def _words(text: str) -> tuple[list[str], list[str]]:
    """Returns all the words of a text, and the stems alone in their order."""
    text = _BOILERPLATE.sub(" ", text).encode(errors="replace").decode()
    stems = [stem for stem in _ANALYZER.analyze(text) if not stem.isdigit()]
    runs = [] if text.isascii() else _UNSPACED.findall(text)
    pairs = [a + b for run in runs for a, b in pairwise(run)]
    return stems + _COMPOUND.findall(text.lower().replace("_", "-")) + pairs, stems


def _error_text(report: Report) -> str:
    if not report.root:
        return ""
    frames = [frame for frame in report.root.frames if frame.library_path][-_FRAMES_READ:]
    places = " ".join(f"{frame.path.rpartition('/')[2]} {frame.function or ''}" for frame in frames)
    return f"{report.root.short_type or ''} {report.root.message[:400]} {places}"


def _hashed(words: Iterable[str]) -> list[int]:
    return [checksum % VOCABULARY for checksum in map(zlib.crc32, map(str.encode, words))]


def _packed(part: Part, counts: Mapping[int, int]) -> Terms:
    ids = np.fromiter(counts, PACKED)
    capped = np.minimum(np.fromiter(counts.values(), PACKED), _MAX_COUNT)
    return np.asarray(ids << 11 | part.value << 8 | capped, PACKED)
