"""The comments that answer commands. An edit notifies nobody, so each is a comment of its own."""

import difflib

from tracehound.report import signature
from tracehound.triage.commands.state import CommandStatus, GivenCommand, Verb
from tracehound.triage.markers import marked_request
from tracehound.triage.quoting import code_span, link
from tracehound.triage.reply import NOTHING_TO_ADD
from tracehound.triage.requests import commanded_request
from tracehound.triage.silence import Ending, Silence
from tracehound.triage.snapshot import Snapshot

_MAX_LISTED = 5
_NOTHING_TO_SAY = (Silence.NOTHING_TO_ADD, Silence.NOT_A_BUG_REPORT, Silence.CALLED_WRONG)
HELP = {
    Verb.AGAIN: "Reads the issue again and posts or updates the reply",
    Verb.EXPLAIN: "Says what matched, what nearly did, or why there was no reply",
    Verb.REPRO: "Asks the reporter for a minimal repro",
    Verb.WRONG: "Withdraws the reply and its labels, and records that it was wrong",
    Verb.WRONG_LINK: "Withdraws the named link, or else every link, and never offers it here again",
    Verb.WRONG_CAUSE: "Withdraws the cause and its label, and records that it was wrong",
    Verb.DUPLICATE: "Joins this issue to that one, so that they share an answer; it closes neither",
    Verb.SOLVED: "Gives other reports of this problem the linked comment as its answer, or else the last one",
    Verb.MUTE: "Stops unasked changes on this issue; the reporter may use it too",
    Verb.UNMUTE: "Allows them again; the reporter may use it too",
    Verb.HELP: "Shows this list",
}
_USAGE = {
    Verb.AGAIN: "",
    Verb.WRONG_LINK: " wrong link [#N]",
    Verb.DUPLICATE: " duplicate #N",
    Verb.SOLVED: " solved [comment link]",
}


def answer_to(command: GivenCommand, snapshot: Snapshot, outcome: Ending) -> str | None:
    """Returns None for a command whose effect speaks for itself."""
    config = snapshot.setup.config
    if command.status is CommandStatus.TYPO:
        mistake = snapshot.mistake_in(command) if command.word == config.command else None
        return mistake or _suggestion(command, config.command)
    match command.verb:
        case Verb.AGAIN if outcome in _NOTHING_TO_SAY and not snapshot.commands.is_called_wrong:
            return NOTHING_TO_ADD
        case Verb.HELP:
            return help_text(config.command)
        case Verb.EXPLAIN:
            return _explanation(snapshot, outcome)
        case Verb.REPRO:
            reporter = snapshot.conversation.issue.author
            request = commanded_request(snapshot.diagnosis.report, config, reporter, _standing_request(snapshot))
            return marked_request(request)
        case Verb.WRONG_LINK if not snapshot.corrections.withdrawn_links[command.comment_id]:
            return _nothing_to_withdraw("no such link" if command.after_verb else "no link", snapshot)
        case Verb.WRONG_CAUSE if not snapshot.uncorrected_diagnosis.names_cause:
            return _nothing_to_withdraw("no cause", snapshot)
    return None


def _nothing_to_withdraw(lacking: str, snapshot: Snapshot) -> str:
    if not snapshot.conversation.reply:
        return "I have no reply here, so there is nothing to withdraw."
    return f"My reply has {lacking}. `{snapshot.setup.config.command} wrong` withdraws all of it."


def _standing_request(snapshot: Snapshot) -> str | None:
    """Returns the address of the answer to an earlier `/triage repro`, unless a repro has come since."""
    conversation = snapshot.conversation
    for command in snapshot.commands.earlier:
        answers = conversation.ours.get(command.answer_marker) if command.verb is Verb.REPRO else None
        if answers and not conversation.gives_repro_since(command.comment_id, command.body_hash, snapshot.shows_repro):
            return answers[0].html_url
    return None


def help_text(word: str) -> str:
    rows = [f"| `{word}{_USAGE.get(verb, f' {verb}')}` | {does} |" for verb, does in HELP.items()]
    return "\n".join(["| Command | What it does |", "| --- | --- |", *rows])


def _suggestion(command: GivenCommand, word: str) -> str:
    words = command.arguments.lower().split()
    written = " ".join(words[:2] if words[:1] == [Verb.WRONG] else words[:1])
    begun = [verb for verb in Verb if verb.startswith(written[:3])]  # People write `dup` and `dupe`.
    close = (difflib.get_close_matches(written, list(Verb), n=1) or begun) if written else [""]
    hint = f"Did you mean `{f'{word} {close[0]}'.strip()}`?" if close else f"`{word} help` lists the commands."
    return f"I do not know {code_span(f'{command.word} {written}')}. {hint}"


def _explanation(snapshot: Snapshot, outcome: Ending) -> str:
    """It shows what matched even where a maintainer has withdrawn that from the reply."""
    diagnosis = snapshot.uncorrected_diagnosis
    setup = snapshot.setup
    report = diagnosis.report
    advice = diagnosis.advice
    root = report.root
    lines = [f"**No reply:** `{outcome}`: {outcome.meaning}"] if isinstance(outcome, Silence) else []
    lines.append(f"**Read as:** {report.kind}; missing: {', '.join(report.missing) or 'nothing'}")
    lines.append(
        f"**Root error:** {f'{code_span(root.headline)}, signature `{signature(root)}`' if root else 'none found'}"
    )
    lines += [f"**Attachment** {code_span(r.attachment.name)}: {r.summary}" for r in diagnosis.attachments]
    if "repro" in report.missing and snapshot.diagnosis.reason_for_no_repro:
        lines.append(f"**No request for a repro:** {snapshot.diagnosis.reason_for_no_repro}")
    if advice:
        lines.append(f"**Matched:** the rule `{advice.rule.id}`, on {code_span(advice.match.matched_text)}")
        lines += [f"**Evidence ({e.kind}):** {code_span(e.text)}" for cause in advice.causes for e in cause.evidence]
    else:
        lines.append("**Matched:** no rule")
    if diagnosis.finding:
        lines.append(f"**Traced to:** {code_span(diagnosis.finding.line)}")
    misses = list(setup.rulebook.near_misses(report).items())[:_MAX_LISTED]
    lines += [f"**Nearly matched:** `{rule_id}`, but {why}" for rule_id, why in misses]
    threads = [f"{link(t.title, t.answer_url or t.url, diagnosis.repository)}: {t.reason}" for t in diagnosis.similar]
    lines += [f"**Similar:** {thread}" for thread in threads or ["no thread with strong enough evidence"]]
    if snapshot.commands.is_part_called_wrong:
        lines.append("**Withdrawn:** a maintainer has taken a cause or a link out of the reply")
    if snapshot.corrections.original is not None:
        lines.append(f"**Joined to:** #{snapshot.corrections.original}, by a maintainer")
    problems = setup.problems
    lines += [
        f"**Problem in** {code_span(f'{p.file}:{p.line}')}: {code_span(p.reason)}" for p in problems[:_MAX_LISTED]
    ]
    return "\n".join(f"- {line}" for line in lines)
