"""Links to other threads, and versions named as the fix."""

import pytest

from tracehound.threads.fixes import fix_named_in
from tracehound.threads.links import mentions, mentions_in_reply


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Duplicate of #12", [(12, True, True, True)]),
        ("Is this a duplicate of #12?", [(12, True, False, False)]),
        ("This is not a duplicate of #12", [(12, True, False, False)]),
        ("Tracked in https://github.com/former-owner/widget/issues/12#issuecomment-3", [(12, True, False, False)]),
        ("No duplicate. See acme/widget#12", [(12, False, False, False)]),
        ("See other/thing#12 and https://github.com/other/thing/issues/12", []),
        ("```\n#12 0x7f in main\n```\n> Duplicate of #3\n`#4` &#39;", []),
    ],
)
def test_links_in_a_reply(text, expected):
    assert mentions_in_reply(text, "github.com/acme/widget") == expected


def test_only_the_first_of_very_many_links_are_read():
    assert len(mentions("#1 " * 20_000, "github.com/acme/widget")) == 100
    assert len(mentions_in_reply("#1 " * 20_000, "github.com/acme/widget")) == 12


def test_a_slug_that_is_longer_than_any_title_is_no_link():
    assert mentions(f"https://forum.example/t/{'a' * 5000}/12", "forum.example") == []


def test_links_on_a_forum():
    text = "See https://forum.example/t/float-but-half/321/4, https://forum.example/t/77/2 and point #2."
    assert [mention.number for mention in mentions_in_reply(text, "forum.example")] == [321, 77]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fixed in v0.4.5.", ("widget", "0.4.5")),
        ("This was resolved in ROCm 6.2.", ("rocm", "6.2")),
        ("The fix is out in version `1.2.0`", ("widget", "1.2.0")),
        ("Please upgrade PyTorch to 2.3", ("torch", "2.3")),
        ("Update to `transformers>=4.40`", ("transformers", "4.40")),
        ("It is not fixed in 1.2", None),
        ("After upgrading to 1.2 it broke for me too", None),
        ("Fixed in #482.", None),
    ],
)
def test_the_version_of_a_fix(text, expected):
    assert fix_named_in(text, "widget") == expected
