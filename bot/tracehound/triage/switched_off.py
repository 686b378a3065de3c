"""Names what a repository's setup kept out of a reply, so that a silence is not put down to the report."""

from tracehound.rulebook import Rulebook, built_in_rulebook
from tracehound.triage.diagnosis import Diagnosis
from tracehound.triage.snapshot import Setup


def switched_off(diagnosis: Diagnosis, setup: Setup, *, with_mode: bool = True) -> list[str]:
    """Returns a sentence for each setting but for which the diagnosis would have, or might have, said more."""
    config = setup.config
    sentences = []
    rule_id = None if diagnosis.advice else unused_rule(diagnosis, setup)
    if rule_id and rule_id not in setup.rulebook.ids:
        sentences.append(f"The rule `{rule_id}` knows this error, but {why_rule_is_off(rule_id, setup)}.")
    elif rule_id and not config.reply.causes:
        sentences.append("A rule knows this error, but the config has `reply.causes: false`.")
    if with_mode and config.mode == "labels-only" and not diagnosis.silence:
        sentences.append("There is a reply to give, but the config has `mode: labels-only`.")
    if not (diagnosis.needs_repro or diagnosis.reason_for_no_repro):
        key = "requests.repro.ask" if config.reply.requests else "reply.requests"
        sentences.append(f"A repro is missing, but the config has `{key}: false`.")
    if diagnosis.silence and diagnosis.report.root:
        links = {"reply.solved_threads": config.reply.solved_threads, "reply.duplicates": config.reply.duplicates}
        sentences += [f"Links are left out, as the config has `{key}: false`." for key, on in links.items() if not on]
    return sentences


def why_rule_is_off(rule_id: str, setup: Setup) -> str:
    """Returns a clause for a rule that the setup's rulebook lacks."""
    if rule_id in setup.config.disabled_rules:
        return "the config lists it under `disabled_rules`"
    if rule_id in setup.own_files.switched_off:
        return "a rule file switches it off"
    if rule_id in setup.rulebook.switched_off:
        return "the operator has retracted it"
    return "the config lists its pack under `disabled_packs`"


def unused_rule(diagnosis: Diagnosis, setup: Setup) -> str | None:
    """Returns the id of a rule that knows the error, for a diagnosis that has no advice."""
    rulebook = setup.rulebook
    match = None if setup.config.reply.causes else rulebook.match(diagnosis.report)
    if not match and (rulebook.switched_off or rulebook.disabled_packs):
        own = Rulebook([rule for rule in setup.own_files.rules if rule.id in rulebook.switched_off])
        match = own.match(diagnosis.report) or built_in_rulebook().match(diagnosis.report)
    return match.rule.id if match else None
