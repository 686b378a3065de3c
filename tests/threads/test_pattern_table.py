import re

import pytest

from tracehound.threads.pattern_table import PatternTable


@pytest.mark.parametrize(
    "pattern",
    [r"(?<!thank )\byou\b", r"\btry\b(?! if| (?:it|this))", r"\bthe \w+ works", r"after .{3,9} works", r"v\d\sis\W$"],
)
def test_the_first_pass_changes_no_match(pattern):
    texts = [
        "thank you",
        "you try it",
        "try that",
        "the café works",
        "after é works",
        "after \ud800é! works",
        "v٣\xa0is…",
    ]
    table = PatternTable({"other": "never", "it": pattern})
    expected = [[("it", found.span())] if (found := re.search(pattern, text)) else [] for text in texts]
    assert any(expected)
    assert [[(key, found.span()) for key, found in table.found_in(text)] for text in texts] == expected
