import re

import pytest

from tracehound.report.prefilter import RarePattern

PATTERNS = [r"\wWarning: ", r"Fail(?=: \[)", r"(?i)^see.{0,5}above", r"Ошибка:", r"(?m)^\W{0,5}\[x\].*"]
TEXTS = [
    "",
    "éWarning: x",
    "aWarning: x",
    "Fail: [1]",
    "Fail: 1",
    "See it above",
    "see the log above",
    "Ошибка: нет",
    "a\n- [x] b",
]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_rare_pattern_finds_what_the_plain_one_does(pattern):
    rare = RarePattern(pattern)
    expected = [re.sub(pattern, "#", text) for text in TEXTS]
    assert expected != TEXTS
    assert [rare.sub("#", text) for text in TEXTS] == expected
    assert [bool(rare.search(text)) for text in TEXTS] == [bool(re.search(pattern, text)) for text in TEXTS]
