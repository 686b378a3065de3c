"""Compares what `tracehound backtest` ranks and shows with the links that each repository's commenters made."""

from collections.abc import Iterator

from benchmarks.accuracy.measuring import Bench, Marks, Record, table

_RECALLS = (
    ("Its original", "duplicate_of", "ranked"),
    ("A linked issue that was closed", "already_closed", "ranked_closed"),
    ("Any linked issue", "linked", "ranked"),
)


def shipped(bench: Bench) -> Iterator[str]:
    for name in _repositories(bench):
        yield from _score(bench, name, bench.backtest(name))


def without_embeddings(bench: Bench) -> Iterator[str]:
    for name in _repositories(bench):
        yield from _score(bench, name, bench.backtest(name, TRACEHOUND_EMBEDDING_MODEL="none"))


def fitted_elsewhere(bench: Bench) -> Iterator[str]:
    """Scores each repository with weights that were fitted on the others alone."""
    names = _repositories(bench)
    for name in names:
        others = [bench.data / f"issues/{other}.jsonl.gz" for other in names if other != name]
        bench.tracehound("fit", *others, "--output", bench.scratch / "weights.json")
        yield from _score(bench, name, bench.backtest(name))


def _repositories(bench: Bench) -> list[str]:
    files = sorted(path.name for path in (bench.data / "issues").iterdir())
    return [name.removesuffix(".links.jsonl") for name in files if name.endswith(".links.jsonl")]


def _score(bench: Bench, name: str, results: list[Record]) -> Iterator[str]:
    """No third is held out here. Fitting on another repository takes its place."""
    labels = {label["issue"]: label for label in bench.read(f"issues/{name}.links.jsonl")}
    return table(name, (_mark(labels.get(result["number"], {}), result) for result in results), has_held_out=False)


def _mark(label: Record, result: Record) -> Marks:
    for what, wanted, ranking in _RECALLS:
        if label.get(wanted):
            for depth in (1, 5, 10):
                yield f"{what} is among the best {depth:>2}", set(label[wanted]).intersection(result[ranking][:depth])
    yield "The reply shows a link", result["shown"]
    if result["shown"]:
        yield "The reply's first link is one that a commenter made too", result["shown"][0] in label.get("linked", ())
