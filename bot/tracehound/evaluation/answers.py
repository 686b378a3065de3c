"""Fits and scores the weights that pick a thread's answer: python -m tracehound.evaluation.answers DATA

The labels in `labels/answers.jsonl` are model-labelled. docs/answers.md says how they were made.
"""

import errno
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from tracehound.threads.answers import WEIGHTS_PATH, Answer, Candidate, candidates_in, choose_answer, shipped_weights
from tracehound.threads.importing import threads_in
from tracehound.threads.thread import Thread

LABELS_PATH = Path(__file__).with_name("labels") / "answers.jsonl"
# These three were chosen by cross-validation on the threads that are not held out.
_L2_PENALTY = 4
_LEAST_THREADS = 4
_LEAST_WEIGHT = 0.02
_FOLDS = 10


class Label(BaseModel):
    tracker: str
    number: int
    answers: list[int]  # These comments, counted from 0, each answer the issue. An unresolved issue has none.
    held_out: bool


class Example(NamedTuple):
    label: Label
    thread: Thread
    candidates: list[Candidate]


def read_examples(folder: Path, labels_path: Path = LABELS_PATH) -> list[Example]:
    """Joins the labels to their threads. For OWNER/NAME, `folder` or its `issues/` holds the export `name.jsonl.gz`."""
    lines = labels_path.read_bytes().splitlines()
    labels = {(label.tracker, label.number): label for label in map(Label.model_validate_json, lines)}
    examples = {}
    for tracker in sorted({tracker for tracker, _ in labels}):
        name = f"{tracker.partition('/')[2].lower()}.jsonl.gz"
        path = folder / name if (folder / name).exists() else folder / "issues" / name
        if not path.exists():
            raise FileNotFoundError(errno.ENOENT, "No such file", str(path))
        for thread in threads_in(path, None, lambda problem: click.echo(problem, err=True)):
            key = (tracker, thread.number)
            if key in labels:
                examples[key] = Example(labels[key], thread, candidates_in(thread))
    if missing := [f"{tracker}#{number}" for tracker, number in labels.keys() - examples.keys()]:
        raise click.ClickException(f"{folder} lacks {len(missing)} of the labelled issues, such as {min(missing)}")
    return [examples[key] for key in labels]


def fit_weights(examples: Sequence[Example]) -> dict[str, float]:
    """Fits the mean of two losses. In one, each candidate is right or wrong by itself.

    The other is a conditional logit, in which a thread's candidates compete with one another and with "no answer". It
    rewards any right reply, or "no answer" if none of the candidates is right.
    """
    from scipy.optimize import minimize
    from sklearn.feature_extraction import DictVectorizer

    common = _common_features(examples)
    rows = [(group, example.label, one) for group, example in enumerate(examples) for one in example.candidates]
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform(
        {name: one.features[name] for name in one.features.keys() & common} for *_, one in rows
    )
    groups = np.array([group for group, _, _ in rows])
    is_right = np.array([candidate.answer.index in label.answers for _, label, candidate in rows])
    none_is_right = np.bincount(groups, is_right) == 0

    def loss_and_gradient(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = table @ weights
        odds = np.exp(scores)
        all_odds = 1 + np.bincount(groups, odds)
        right_odds = none_is_right + np.bincount(groups, odds * is_right)
        loss_together = np.log(all_odds / right_odds).sum()
        loss_alone = (np.log1p(odds) - scores * is_right).sum()
        excess_together = odds / all_odds[groups] - odds * is_right / right_odds[groups]
        excess_alone = odds / (1 + odds) - is_right
        loss = (loss_together + loss_alone + _L2_PENALTY * (weights @ weights)) / 2
        return float(loss), table.T @ (excess_together + excess_alone) / 2 + _L2_PENALTY * weights

    fitted = minimize(loss_and_gradient, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x
    weights = zip(vectorizer.feature_names_, fitted, strict=True)
    return {name: round(float(weight), 2) for name, weight in weights if abs(weight) >= _LEAST_WEIGHT}


def _common_features(examples: Sequence[Example]) -> set[str]:
    """A word that only a few threads use would be fitted to those threads."""
    threads: Counter[str] = Counter()
    for example in examples:
        threads.update({name for candidate in example.candidates for name in candidate.features})
    return {name for name, count in threads.items() if count >= _LEAST_THREADS}


def cross_validate(examples: Sequence[Example]) -> dict[str, str]:
    """Scores each thread with weights that were fitted without it, so that a change can be judged on these threads."""
    answers = []
    for fold in range(_FOLDS):
        weights = fit_weights([example for place, example in enumerate(examples) if place % _FOLDS != fold])
        answers += _answers(examples[fold::_FOLDS], weights)
    return _figures(answers)


def score(examples: Sequence[Example], weights: dict[str, float]) -> dict[str, str]:
    return _figures(_answers(examples, weights))


def _answers(examples: Sequence[Example], weights: dict[str, float]) -> list[tuple[Label, Answer | None]]:
    return [(label, choose_answer(thread, candidates, weights)) for label, thread, candidates in examples]


def _figures(answers: Sequence[tuple[Label, Answer | None]]) -> dict[str, str]:
    called = resolved = found = right = 0
    for label, answer in answers:
        called += answer is not None
        resolved += bool(label.answers)
        if answer and label.answers:
            found += 1
            right += answer.index in label.answers
    return {
        "threads called resolved that were": _share(found, called),
        "resolved threads that were found": _share(found, resolved),
        "of those, with the right post": _share(right, found),
    }


def answer_figures(folder: Path) -> dict[str, str]:
    """Scores the shipped weights on the held-out threads."""
    return score([example for example in read_examples(folder) if example.label.held_out], shipped_weights())


def _share(part: int, whole: int) -> str:
    return f"{part / max(whole, 1):.0%} ({part} of {whole})"


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--labels", type=click.Path(exists=True, dir_okay=False, path_type=Path), default=LABELS_PATH)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=WEIGHTS_PATH)
@click.option("--cross-validate", "is_trial", is_flag=True, help="Leave the held-out issues alone, and write nothing.")
def main(data: Path, labels: Path, output: Path, is_trial: bool) -> None:
    """Fit the weights to the labelled issues in DATA, and score them on those that are held out."""
    try:
        examples = read_examples(data, labels)
        fitted_to = [example for example in examples if not example.label.held_out]
        if is_trial:
            figures = cross_validate(fitted_to)
        else:
            weights = fit_weights(fitted_to)
            output.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")
            figures = score([example for example in examples if example.label.held_out], weights)
    except FileNotFoundError as error:
        raise click.ClickException(f"there is no {error.filename}") from None
    except ModuleNotFoundError as error:
        raise click.ClickException(f"{error.name} is missing, as fitting needs tracehound[fit]") from None
    for figure, value in figures.items():
        click.echo(f"{figure}: {value}")


if __name__ == "__main__":
    main()
