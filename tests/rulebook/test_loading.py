import pytest

from tests.reports import DEVICE_ERROR, PROJECT_ERROR, TILE_RULE
from tracehound.rulebook import built_in_rulebook, rulebook_with
from tracehound.rulebook.built_in import built_in_rules
from tracehound.rulebook.loading import MAX_RULES, built_in_files, load_rules
from tracehound.rulebook.pattern_set import PatternSet


def loaded(*texts):
    return load_rules((f"{number}.yaml", text.encode()) for number, text in enumerate(texts))


def winner(rulebook, text):
    match = rulebook.match(rulebook.read("", text))
    return match and match.rule


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("    fix:", "    fixes:", 8, "unknown key causes.fixes; did you mean fix?"),
        ("tile grid (", "(?<=a)tile grid (", 5, "not an RE2 pattern"),
        ("'tile grid (?P<grid>\\S+) does not cover the scene'", "'(?P<grid>.*)'", 5, "matches the empty text"),
        ("{{grid}}", "{{size}}", 1, "no message pattern captures size"),
        ("    fixed_in: setup", "    when: [{code: unheard-of}]", 9, "unknown check 'unheard-of'"),
        ("family: export", "family: &a export\nnext: *a", 3, "aliases are not supported"),
        ("family: export", "family: export\n\treproduce: x", 3, "not valid YAML"),
        ("id: other", "id: tile-grid", 1, "already used by 0.yaml"),
    ],
)
def test_a_broken_rule_is_named_with_its_line_and_the_others_load(old, new, line, reason):
    files = loaded(TILE_RULE, TILE_RULE.replace("tile-grid", "other").replace(old, new))
    assert [rule.id for rule in files.rules] == ["tile-grid"]
    assert any((p.file, p.line) == ("1.yaml", line) and reason in p.reason for p in files.problems), files.problems


def test_rules_past_the_limit_are_refused():
    files = loaded(*(f"id: rule-{number}\nenabled: false" for number in range(MAX_RULES + 1)))
    assert [str(problem) for problem in files.problems] == ["500.yaml:1: past the limit of 500 rules"]


def test_an_own_rule_replaces_the_built_in_one_of_its_id():
    built_in = winner(built_in_rulebook(), DEVICE_ERROR).id
    rulebook = rulebook_with(loaded(TILE_RULE.replace("tile-grid", built_in)))
    assert winner(rulebook, PROJECT_ERROR).id == built_in
    assert getattr(winner(rulebook, DEVICE_ERROR), "id", None) != built_in


def test_an_own_rule_wins_a_tie_and_the_loser_is_a_near_miss():
    built_in = winner(built_in_rulebook(), DEVICE_ERROR)
    own = TILE_RULE.replace("tile grid (?P<grid>\\S+) does not cover the scene", "(?P<grid>weight) type")
    rulebook = rulebook_with(loaded(f"{own}priority: {built_in.priority}"))
    assert winner(rulebook, DEVICE_ERROR).id == "tile-grid"
    assert rulebook.near_misses(rulebook.read("", DEVICE_ERROR))[built_in.id] == "a more specific rule won"


def test_the_list_of_built_in_rules_agrees_with_their_files():
    parsed = [(rule.id, rule.match.message) for rule in built_in_files().rules]
    assert [(rule.id, rule.messages) for rule in built_in_rules()] == parsed


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("tile grid is uneven|scene is empty", "scene is empty"),
        ("(?:the tile grid is far too )?uneven scene", "uneven scene"),
        ("(?:bad tile grid|odd scene size)?: ok", ": ok"),
        ("(?:bad tile grid|odd scene size){0,2}: ok", ": ok"),
        ("(?P<what>bad (?:tile|scene)|页面): (?:ok|)", "页面: "),
        ("(?-i:BAD_TILE|BAD_SCENE) no", "BAD_SCENE no"),
        ("(?s)ab(?P<long_name>c)", "abc"),
        ("uneven tiless? here", "uneven tiles here"),
        (r"\x41bad tile grid", "Abad tile grid"),
        (r"\pLarge tile grid", "éarge tile grid"),
        (r"\p{Canadian_Aboriginal} grid", "ᐁ grid"),
        ("[a tile grid of the scene)|]+ uneven", "a uneven"),
        (r"\Q(\E(?:the tile grid is )?uneven", "(uneven"),
        ("the tile grid does not cover the scene", "thetile grid doesnot cover thescene"),
    ],
)
def test_the_first_pass_loses_no_match(pattern, text):
    assert [rule_id for rule_id, _ in PatternSet([("other", "another error"), ("it", pattern)]).found_in(text)] == [
        "it"
    ]
