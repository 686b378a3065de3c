"""Times extraction and rule matching: python benchmarks/reading.py [ISSUES.jsonl[.gz] ...]

Each file holds real issues as lines of {title, body}. The awkward texts are made here.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from tracehound.cli.reading import read_text
from tracehound.rulebook import Rulebook, advise, built_in_rulebook

FRAME = '  File "/venv/lib/python3.11/site-packages/torch/nn/modules/linear.py", line 125, in forward\n    f(x)\n'
ERROR = "RuntimeError: Expected all tensors to be on the same device, but found cuda:0 and cpu\n"
TRACEBACK = f"Traceback (most recent call last):\n{FRAME}{ERROR}"
AWKWARD = {
    "a log": "2025-04-01 10:00:00,123 INFO [train.py:88] step 1200 loss 0.2513 lr 3.0e-4 " + "x" * 90 + "\n",
    "tracebacks": TRACEBACK,
    "tracebacks on one line": TRACEBACK.replace("\n", " "),
    "frames": FRAME,
    "code": "y = model(torch.zeros(3, 4)).to(device)\nself.fc = nn.Linear(2, 2)\nx.cuda()\n",
    "prose": "I get the error when the model is not on the device, and it fails with version 1.2.3 too. " * 2 + "\n",
    "mentions": 'it says "ValueError: no" and KeyError: ' * 5 + "\n",
    "failure lines": "tool: could not open a, b or c\n",
    "notebook cells": '{"cell_type": "code", "source": ["a = 1"]}, ',
    "secrets": "token=abcdefgh123 ",
    "blank lines": "\n",
    "fences": "```\n",
    "open brackets": "f(\n",
    **{
        f"long lines of {piece!r}": piece * (19_000 // len(piece)) + "\n"
        for piece in ("a", "A.", " ", "[", "1.", "/a", "'")
    },
    **{
        f"short lines of {piece!r}": piece * (160 // len(piece)) + "\n"
        for piece in ("a", "Aa.", "[x] ", "1.", "a=", "é")
    },
}


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def read_and_match(title: str, body: str) -> None:
    rulebook = built_in_rulebook()
    report = rulebook.read(title, body)
    if match := rulebook.match(report):
        advise(match, report)


def rulebook_of(size: int) -> Rulebook:
    """The built-in rules, and copies of them under wordings of their own."""
    rules = list(built_in_rulebook().rules.values())
    for number in range(size - len(rules)):
        rule = rules[number]
        match = rule.match.model_copy(update={"message": [f"project {number} (?:{p})" for p in rule.match.message]})
        rules.append(rule.model_copy(update={"id": f"copy-{number}", "match": match}))
    return Rulebook(rules)


def time_real_issues(names: list[str]) -> None:
    rows = [json.loads(line) for name in names for line in read_text(name).split("\n") if line]
    issues = [(row["title"], row["body"] or "") for row in rows]
    times = [seconds(lambda issue=issue: read_and_match(*issue)) * 1000 for issue in issues]
    print(f"{len(issues)} real issues: median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms")
    rulebook = rulebook_of(1000)
    reports = [rulebook.read(*issue) for issue in issues]
    times = [seconds(lambda report=report: rulebook.match(report)) * 1000 for report in reports]
    print(
        f"matching alone, 1,000 rules: median {statistics.median(times):.2f} ms, mean {statistics.mean(times):.2f} ms"
    )


def time_awkward_texts() -> None:
    print(f"{'seconds for':<28}  250 kB  500 kB    1 MB")
    for name, piece in AWKWARD.items():
        ending = f"\n{ERROR}" if name == "code" else ""  # so that the code checks run
        texts = [
            (piece * (size // len(piece) + 1))[: size - len(ending)] + ending for size in (250_000, 500_000, 1_000_000)
        ]
        print(f"{name:<28}", *(f"{seconds(lambda text=text: read_and_match('', text)):7.2f}" for text in texts))


def time_explain() -> None:
    command = [sys.executable, "-m", "tracehound", "explain"]
    times = [
        seconds(lambda: subprocess.run(command, input=TRACEBACK.encode(), capture_output=True, check=True))
        for _ in range(7)
    ]
    print(f"`tracehound explain`, start to finish: median {statistics.median(times):.2f} s")


if __name__ == "__main__":
    read_and_match("", TRACEBACK)
    if sys.argv[1:]:
        time_real_issues(sys.argv[1:])
    time_explain()
    time_awkward_texts()
