"""Counts what a replay said, and scores it against the links that commenters went on to make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tracehound.evaluation.baseline import PlainBm25
from tracehound.evaluation.replay import Part, Replayed
from tracehound.threads.thread import seconds
from tracehound.triage.silence import Ending

RECALL_DEPTH = 5


class RuleCount(NamedTuple):
    rule: str
    matched: int
    replied: int  # So many replies give its advice. The rest of its matches are too general to be worth one.


@dataclass(frozen=True)
class Summary:
    address: str
    sentences: list[str]
    table: list[list[str]]  # Its first row holds the headings.
    parts: list[tuple[Part, int]]  # So many replies have each part, and one reply can have several.
    silences: list[tuple[Ending, int]]
    rules: list[RuleCount]


def summarise(replayed: Sequence[Replayed], model: str | None, own_rules: Sequence[str]) -> Summary:
    total = len(replayed)
    replies = sum(issue.reply is not None for issue in replayed)
    confirmed = [issue.shown[0] in issue.linked for issue in replayed if issue.shown]
    embeddings = f"with embeddings from {model}" if model else "without embeddings"
    sentences = [
        f"Issues replayed: {total:,}, {embeddings}.",
        f"With a reply: {replies:,} ({replies / total:.0%}).",
        f"With a link to an older issue: {len(confirmed):,} ({len(confirmed) / total:.0%}).",
    ]
    if confirmed:
        share = sum(confirmed) / len(confirmed)
        sentences.append(f"Commenters later made the same first link in {share:.0%} of those; they link few matches.")
    parts = Counter(part for issue in replayed for part in issue.parts)
    return Summary(
        address=replayed[0].thread.source_address,
        sentences=sentences,
        table=_recall_table(replayed),
        parts=[(part, parts[part]) for part in Part if parts[part]],
        silences=Counter(issue.outcome for issue in replayed if not issue.reply).most_common(),
        rules=_rule_counts(replayed, own_rules),
    )


def _rule_counts(replayed: Sequence[Replayed], own_rules: Sequence[str]) -> list[RuleCount]:
    """A repository's own rule is listed even if it matched nothing, since its author will want to know."""
    matched = Counter(dict.fromkeys(own_rules, 0))
    matched.update(issue.rule for issue in replayed if issue.rule)
    replied = Counter(issue.rule for issue in replayed if issue.gives_cause)
    counts = [RuleCount(rule, count, replied[rule]) for rule, count in matched.items()]
    return sorted(counts, key=lambda count: (-count.replied, -count.matched, count.rule))


def _recall_table(replayed: Sequence[Replayed]) -> list[list[str]]:
    threads = [issue.thread for issue in replayed]
    baseline = PlainBm25(threads)
    numbers = np.array([thread.number for thread in threads])
    closed_at = np.array([seconds(thread.closed_at) or np.inf for thread in threads])
    linked, same, closed = [], [], []
    for place, issue in enumerate(replayed):
        if issue.linked:
            plain = baseline.ranking(place)
            plain_closed = plain[closed_at[plain] < (seconds(issue.thread.created_at) or 0)]
            best = numbers[plain[:RECALL_DEPTH]].tolist()
            linked.append((issue.linked, issue.ranked, best))
            same.append((issue.linked_as_same, issue.ranked, best))
            closed.append((issue.linked_closed, issue.ranked_closed, numbers[plain_closed[:RECALL_DEPTH]].tolist()))
    return [
        [f"Recall at {RECALL_DEPTH}", "Issues", "Tracehound", "Plain BM25"],
        _recall_row("Any linked issue", linked),
        _recall_row("Called the same or tracked there", same),
        _recall_row("Already closed", closed),
    ]


def _recall_row(heading: str, issues: Sequence[tuple[set[int], list[int], list[int]]]) -> list[str]:
    """Each issue comes as the threads that were linked, our ranking, and the baseline's."""
    found = [[not wanted.isdisjoint(one[:RECALL_DEPTH]) for one in rankings] for wanted, *rankings in issues if wanted]
    shares = [f"{share:.2f}" for share in np.mean(found, axis=0)] if found else ["-", "-"]
    return [heading, f"{len(found):,}", *shares]
