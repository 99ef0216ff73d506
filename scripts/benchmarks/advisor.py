"""The advisor's speed and memory: against a bare matrix product, and from a cold start."""

import json
import random
import resource
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import gettempdir
from time import perf_counter

import numpy as np

from webapp.advisor import questions
from webapp.advisor.library import BUILT_IN, BUILT_IN_PATH, Library
from webapp.resources import PWA

BOARDS = 100
STARTS = 5
MAX_RATIO, MAX_START_SECONDS, MAX_MEGABYTES = 5, 1, 150


def seconds(job: Callable[[], object]) -> float:
    start = perf_counter()
    job()
    return perf_counter() - start


def deal(rng: random.Random) -> dict[str, list[str]]:
    words = rng.sample((PWA / "data" / "lists" / "general.txt").read_text().splitlines(), 25)
    return {
        "own": words[:9],
        "opponent": words[9:17],
        "civilian": words[17:24],
        "assassin": words[24:],
    }


def report(name: str, value: float, target: float, unit: str) -> bool:
    print(f"{name:42} {value:7.3g} {unit:2} (at most {target})")
    return value <= target


def main() -> bool:
    rng = random.Random(0)
    boards = [deal(rng) for _ in range(BOARDS)]
    run = partial(subprocess.check_output, input=json.dumps(boards[0]), text=True, cwd=PWA)
    # First, while this process is small: a child's peak memory starts from its parent's.
    command = [str(Path(sys.executable).with_name("spymaster")), "advise", "--json"]
    start = median(seconds(partial(run, command)) for _ in range(STARTS))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    met = [
        report("First answer after process start", start, MAX_START_SECONDS, "s"),
        report(
            "Peak memory", peak / (1e6 if sys.platform == "darwin" else 1e3), MAX_MEGABYTES, "MB"
        ),
    ]

    library = Library(Path(gettempdir()))
    candidates = library.open(BUILT_IN).candidates.vectors
    product = partial(np.matmul, candidates, candidates[:25].T.copy())
    for strategy in questions.STRATEGIES:
        advise = [partial(questions.advise, library, b | {"strategy": strategy}) for b in boards]
        bare, whole = np.median([(seconds(product), seconds(job)) for job in advise], axis=0)
        name = f"{strategy}: {whole * 1000:.1f} ms, product {bare * 1000:.2f} ms"
        met.append(report(name, whole / bare, MAX_RATIO, "x"))
    print(f"{len(candidates):,} candidates; {BUILT_IN_PATH.stat().st_size / 1e6:.2f} MB on disk")
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
