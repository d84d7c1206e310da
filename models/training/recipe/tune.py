"""Tune the grammars' costs and the verdicts' thresholds on labelled sets, through `saywell evaluate`."""

import argparse
import json
import subprocess
from pathlib import Path

import numpy as np
from niapy.algorithms import Algorithm
from niapy.algorithms.basic import FlowerPollinationAlgorithm, ParticleSwarmAlgorithm
from niapy.problems import Problem
from niapy.task import Task
from numpy.typing import NDArray

from .phones import PACK, PROJECT

# The scorer was trained under the present costs, so they may move only a little.
BOUNDS = {
    ("costs", "substitution"): (2.8, 4.2),
    ("costs", "distance"): (0.0, 1.2),
    ("costs", "deletion"): (3.5, 5.0),
    ("costs", "insertion"): (4.0, 5.5),
    ("thresholds", "substitution"): (-2.0, -0.7),
    ("thresholds", "deletion"): (-2.0, 0.5),
    ("thresholds", "insertion"): (-2.0, 0.5),
    ("thresholds", "typical_discount"): (0.0, 1.0),
    # Too few of these mistakes are in lone-word sets to tune on, so the lower bound is a judgement.
    ("thresholds", "hallmark_discount"): (1.8, 2.2),
    ("thresholds", "lone_word"): (0.0, 0.7),
}
# What a point of each figure is worth, in any set that has it. Blaming good speech costs most.
WORTH = {"right_passed": 1.5, "error_caught": 0.3, "error_named": 1.0, "f1": 0.5, "false_alarms": -0.5}
WORTH_OF_GOOD_WORD_FLAGGED = -1.5
POPULATION = 10
# On the same budget, flower pollination and a particle swarm were compared; the better is used.
OPTIMISERS: dict[str, Algorithm] = {
    "swarm": ParticleSwarmAlgorithm(POPULATION, c1=1.5, c2=1.5, w=0.5, seed=1),
    "flower": FlowerPollinationAlgorithm(POPULATION, seed=1),
}


class Tuning(Problem):  # type: ignore[misc]
    """A point is a value for each of BOUNDS; its cost is minus the worth of its figures."""

    def __init__(self, sets: list[Path]) -> None:
        super().__init__(len(BOUNDS), *zip(*BOUNDS.values(), strict=True))
        self.tuning = json.loads((PACK / "tuning.json").read_text())
        command = ["cargo", "run", "--quiet", "--release", "--package", "saywell-cli", "evaluate", "--tunings"]
        paths = [str(folder.resolve()) for folder in sets]
        self.engine = subprocess.Popen(
            [*command, *paths], cwd=PROJECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def figures(self, point: NDArray[np.float64]) -> dict[str, dict[str, float]]:
        """Move the tuning to a point, and measure each set."""
        for (group, name), value in zip(BOUNDS, point, strict=True):
            self.tuning[group][name] = round(float(value), 2)
        assert self.engine.stdin and self.engine.stdout
        print(json.dumps(self.tuning), file=self.engine.stdin, flush=True)
        return dict(json.loads(self.engine.stdout.readline()))

    def _evaluate(self, point: NDArray[np.float64]) -> float:
        figures = [figure for each in self.figures(point).values() for figure in each.items()]
        flagged = sum(value for name, value in figures if name.endswith("words_flagged"))
        return -sum(WORTH.get(name, 0) * value for name, value in figures) - WORTH_OF_GOOD_WORD_FLAGGED * flagged


def tune(sets: list[Path], budget: int, optimisers: list[str]) -> None:
    """Give each optimiser `budget` evaluations. Write `tuning.json` if one of them beats it."""
    problem = Tuning(sets)
    present = np.array([problem.tuning[group][name] for group, name in BOUNDS])
    results = {"present": (present, problem.evaluate(present))}
    results |= {name: OPTIMISERS[name].run(Task(problem, max_evals=budget)) for name in optimisers}
    for name, (_, cost) in results.items():
        print(f"{name}: worth {-cost:.1f}")
    print(problem.figures(min(results.values(), key=lambda result: result[1])[0]))
    (PACK / "tuning.json").write_text(json.dumps(problem.tuning, indent=2) + "\n")


def main() -> None:
    """Tune from the command line."""
    parser = argparse.ArgumentParser("cargo xtask tune", description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+", help="folders, each with an items.jsonl")
    parser.add_argument("--budget", type=int, default=100, help="evaluations for each optimiser")
    parser.add_argument("--optimisers", nargs="+", choices=OPTIMISERS, default=list(OPTIMISERS)[:1])
    options = parser.parse_args()
    tune(options.sets, options.budget, options.optimisers)


if __name__ == "__main__":
    main()
