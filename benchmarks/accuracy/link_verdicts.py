"""Compares the links that `tracehound backtest` shows with a model's verdicts on those pairs of issues.

A verdict is `same` for the same problem, `useful` for a thread that explains it or has a workaround, and `no` for any
other, also where the model could not tell.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.accuracy.measuring import Bench, Marks, Record, table

_LABELS = Path(__file__).with_name("links.labels.jsonl")
Verdicts = dict[tuple[int, int], str]  # The keys are an issue's number, and that of the older one.


def worth_the_click(bench: Bench) -> Iterator[str]:
    verdicts: dict[str, Verdicts] = defaultdict(dict)
    for label in map(json.loads, _LABELS.read_text().splitlines()):
        verdicts[label["set"]][label["number"], label["link"]] = label["verdict"]
    config = bench.scratch / "tracehound.yml"
    for strictness in ("normal", "strict"):
        config.write_text(f"links: {strictness}")
        for name in verdicts:
            results = bench.backtest(name, "--config", config)
            yield from score(f"{name}, links: {strictness}", results, verdicts[name])


def score(title: str, results: list[Record], verdicts: Verdicts) -> Iterator[str]:
    """An issue takes the place that its number gives, so the held-out third is those that divide by three."""
    by_number = {result["number"]: result for result in results}
    return table(title, (_mark(by_number.get(number), verdicts) for number in range(1, max(by_number) + 1)))


def _mark(result: Record | None, verdicts: Verdicts) -> Marks:
    if not result:
        return
    found = [verdicts.get((result["number"], link)) for link in result["shown"]]
    yield "The reply shows a link", found
    for verdict in found:
        yield "A link has a verdict", verdict
        if verdict:
            yield "A link with a verdict is worth the click", verdict != "no"
    if "possible-duplicate" in result["labels"] and all(found):
        yield "With possible-duplicate, a link is to the same problem", "same" in found
