import pytest

from tests.reports import MIXED_DEVICES, TILE_RULE


@pytest.fixture
def config(tmp_path):
    (tmp_path / ".github/tracehound/rules").mkdir(parents=True)
    return tmp_path / ".github/tracehound.yml"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("mode: reply\nlabels:\n  needs-repro: x", ":3: unknown key labels.needs-repro; did you mean needs_repro?"),
        ("mode: dryrun", "did you mean dry-run?"),
        ("labels:\n  possible_duplicate: Duplicate", ":2: labels.possible_duplicate: Duplicate is a verdict"),
        ("labels:\n  own:\n    Triaged: {os: linux}", ":3: labels.own.Triaged: Triaged is a verdict"),
        ("labels:\n  own:\n    amd: {}", "a label needs a condition"),
        ("labels:\n  own:\n    amd:\n      gpu: '(?<=a)b'", ":4: labels.own.amd"),
        ("labels:\n  own:\n    amd:\n      titel: x", "did you mean title?"),
        ("command: /two words", "expected one word"),
        ("skip: [a]", "skip: expected lines of `key: value`"),
        ("disabled_rules:\n  - tile-grid\n  - tile-gird", ":3: there is no rule tile-gird; did you mean tile-grid?"),
        ("disabled_packs:\n  - python\n  - pytroch", ":3: there is no pack pytroch; did you mean pytorch?"),
        ("mode: reply\nmode: dry-run", ":2: the key mode is given twice"),
        ("mode: [", "not valid YAML"),
        ("links: strict\nmode: !!bool x", ":2: not valid YAML: this is no valid bool"),
        ("links: strict\nmode: 2026-13-45", ":2: not valid YAML: this is no valid timestamp"),
        ("labels:\n\terror: x", ":2: not valid YAML: indent with spaces"),
        ("mode:\xa0reply\nlinks: strict", "no-break space"),
        ("```yaml\nmode: reply\n```", ":1: not valid YAML: remove the Markdown fence"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tracehound, config, text, problem):
    (config.parent / "tracehound/rules/tiles.yaml").write_text(TILE_RULE)
    config.write_text(text)
    result = tracehound("config", "check")
    assert result.exit_code == 1
    assert problem in result.stdout


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "\ufeffmode: reply\r\n", "labels:\nskip:\n  labels:\n"])
def test_a_file_that_sets_nothing_is_valid(tracehound, config, text):
    config.write_text(text)
    assert "Mode: reply" in tracehound("config", "check").stdout


@pytest.mark.parametrize(
    ("part", "gone", "label"),
    [("causes", "Usual causes", "error: device"), ("requests", "could you add", "needs-repro")],
)
def test_a_part_that_is_switched_off_takes_its_label_along(tracehound, config, part, gone, label):
    config.write_text(f"reply: {{{part}: false}}")
    whole, cut = (
        tracehound("explain", "--json", *more, stdin=MIXED_DEVICES).stdout for more in ([], ["--config", config])
    )
    assert [gone in whole, label in whole, gone in cut, label in cut] == [True, True, False, False]


@pytest.mark.parametrize(("pack", "is_answered"), [("pytorch", False), ("python", True)])
def test_a_pack_that_is_switched_off_takes_only_its_own_rules_along(tracehound, config, pack, is_answered):
    config.write_text(f"disabled_packs: [{pack}]")
    result = tracehound("explain", "--json", "--config", config, stdin=MIXED_DEVICES)
    assert ("error: device" in result.stdout) is is_answered
