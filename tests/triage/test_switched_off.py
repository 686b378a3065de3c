import pytest

from tests.reports import OUT_OF_MEMORY, SCRIPT, UNEXPLAINED
from tracehound.rulebook import rulebook_with
from tracehound.rulebook.loading import RuleFiles
from tracehound.triage import diagnose
from tracehound.triage.config import Config
from tracehound.triage.snapshot import Setup
from tracehound.triage.switched_off import switched_off


@pytest.mark.parametrize(
    ("keys", "text", "named"),
    [
        ({}, OUT_OF_MEMORY, None),
        ({"disabled_rules": ["gated-repo"]}, UNEXPLAINED + SCRIPT, None),
        ({"disabled_packs": ["pytorch"]}, OUT_OF_MEMORY + SCRIPT, "its pack under `disabled_packs`"),
        ({"reply": {"causes": False}}, OUT_OF_MEMORY + SCRIPT, "`reply.causes: false`"),
        ({"requests": {"repro": {"ask": False}}}, UNEXPLAINED, "`requests.repro.ask: false`"),
        ({"reply": {"duplicates": False}}, UNEXPLAINED + SCRIPT, "`reply.duplicates: false`"),
        ({"mode": "labels-only"}, UNEXPLAINED, "`mode: labels-only`"),
    ],
)
def test_only_a_setting_that_kept_something_back_is_named(keys, text, named):
    config = Config.model_validate(keys)
    rulebook = rulebook_with(RuleFiles(), config.disabled_rules, config.disabled_packs)
    diagnosis = diagnose(rulebook.read("Crash", text), rulebook, config=config)
    sentences = switched_off(diagnosis, Setup(config, rulebook))
    assert [named in sentence for sentence in sentences] == ([True] if named else [])
