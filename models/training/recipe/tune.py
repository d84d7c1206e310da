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
    ("costs", "substitution"): (3.0, 4.4),
    ("costs", "deletion"): (3.2, 5.0),
    ("costs", "insertion"): (3.6, 5.5),
    ("thresholds", "substitution"): (-1.0, 0.8),
    ("thresholds", "deletion"): (-1.8, 0.5),
    ("thresholds", "insertion"): (-1.5, 0.8),
    ("thresholds", "typical_discount"): (0.0, 1.5),
    ("thresholds", "foreign_typical"): (0.0, 1.8),
    # More would raise F1, but by blaming a learner for the very sounds that they have mended.
    ("thresholds", "foreign_hallmark"): (1.0, 3.5),
    ("thresholds", "lone_word"): (-0.5, 1.0),
    ("thresholds", "beyond_decoder"): (0.5, 3.0),
    ("calibration", "native"): (0.7, 1.5),
    ("calibration", "foreign"): (0.3, 1.0),
    ("calibration", "reported"): (0.2, 1.2),
}
# What a point of each figure is worth, in any set that has it. Blaming good speech costs most.
WORTH = {
    "right_passed": 1.5,
    "error_caught": 0.3,
    "error_named": 1.0,
    "f1": 0.6,
    "false_alarms": -0.5,
    "normalised_cross_entropy": 5.0,
    "words_flagged": -1.5,
}
# No gain makes up for passing these.
LIMITS = {"false_alarms": 6.7, "words_flagged": 2.7}
WORTH_BEYOND_LIMIT = -20.0
POPULATION = 10
# On the same budget, flower pollination and a particle swarm were compared; the better is used.
OPTIMISERS: dict[str, Algorithm] = {
    "swarm": ParticleSwarmAlgorithm(POPULATION, c1=1.5, c2=1.5, w=0.5, seed=1),
    "flower": FlowerPollinationAlgorithm(POPULATION, seed=1),
}


def worth(name: str, value: float) -> float:
    """What one figure adds to a tuning's worth."""
    name = "words_flagged" if name.endswith("words_flagged") else name  # whatever the group
    return WORTH.get(name, 0) * value + WORTH_BEYOND_LIMIT * max(value - LIMITS.get(name, value), 0)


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
        return -sum(worth(*figure) for each in self.figures(point).values() for figure in each.items())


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
