"""Run the Rust engine over the trials, and pair the features that it writes with their labels."""

import json
import pickle
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor

from .phones import PROJECT, SILENCE
from .trials import NAN, UNKNOWN, Trial, Word, trials


class Unit(TypedDict):
    """One slot's features, as Rust writes them."""

    values: list[float]
    slot: int
    accepted: list[int]


@dataclass
class Level:
    """All the slots, words or sentences. Labels are NaN where they are not known."""

    inputs: Tensor  # [rows, features]
    labels: Tensor  # [rows, labelled outputs]
    parents: Tensor  # [rows]: the row of each one's word or sentence


@dataclass
class Evidence:
    """What the scorer is trained on."""

    levels: list[Level]
    trials: list[Trial]


def write_trials(corpora: Path, work: Path) -> None:
    """Write the trials' audio, requests and labels, unless they are there."""
    if (work / "trials.pickle").exists():
        return
    every = []
    with (work / "trials.f32").open("wb") as audio, (work / "trials.jsonl").open("w") as requests:
        for samples, made in trials(corpora, work):
            prompts = [[" ".join(word.phones) for word in trial.words] for trial in made]
            request = {"audio": audio.name, "start": audio.tell() // 4, "length": len(samples), "prompts": prompts}
            print(json.dumps(request), file=requests)
            audio.write(samples.tobytes())
            every += made
    (work / "trials.pickle").write_bytes(pickle.dumps(every))


def heard_error(unit: Unit) -> bool:
    """Whether the decoder favours an error: the first feature is its log-odds."""
    return unit["values"][0] > 0


def unit_labels(word: Word, unit: Unit) -> tuple[float, float]:
    """A slot's score, and whether it holds an error."""
    slot, gap = unit["slot"], unit["slot"] % 2 == 0
    if word.rated:
        # The experts rate no gaps, and they pass much that a teacher would point out, such as /d/ in "the".
        # So a full score says that there is no error only where the decoder heard none either.
        score = NAN if gap else word.rated[slot // 2]
        return score, 1.0 if score < 0.85 else 0.0 if score > 0.95 and not heard_error(unit) else NAN
    if word.said is None or word.said[slot] == UNKNOWN:
        return NAN, NAN
    wrong = word.said[slot] not in unit["accepted"]
    return NAN if gap else 0.05 if wrong else 1.0, float(wrong)


def gather_evidence(work: Path, pack: Path) -> Evidence:
    """The features of every trial, by the pack's acoustic model and costs."""
    every: list[Trial] = pickle.loads((work / "trials.pickle").read_bytes())
    command = ["cargo", "run", "--quiet", "--release", "--package", "saywell", "--example", "features", str(pack)]
    inputs: list[list[Tensor]] = [[], [], []]
    labels: list[list[tuple[float, ...]]] = [[], [], []]
    parents: list[list[int]] = [[], [], []]
    with (
        (work / "trials.jsonl").open() as requests,
        subprocess.Popen(command, cwd=PROJECT, stdin=requests, stdout=subprocess.PIPE) as rust,
    ):
        assert rust.stdout
        for number, (trial, line) in enumerate(zip(every, rust.stdout, strict=True)):
            sentence = json.loads(line)
            for place, (word, found) in enumerate(zip(trial.words, sentence["words"], strict=True)):
                own = [unit_labels(word, unit) for unit in found["units"]]
                # A sound between two words may be laid to either, so neither is blamed for missing it.
                for edge, other in ((0, place - 1), (-1, place + 1)):
                    facing = trial.words[other].said if 0 <= other < len(trial.words) else None
                    if word.said and facing and max(facing[-1 - edge], word.said[edge]) > SILENCE:
                        own[edge] = (NAN, 1.0 if own[edge][1] and heard_error(found["units"][edge]) else NAN)
                inputs[0].append(torch.tensor([unit["values"] for unit in found["units"]]))
                labels[0] += own
                parents[0] += [len(labels[1])] * len(own)
                labels[1].append((word.score,))
                parents[1].append(number)
            inputs[1].append(torch.tensor([found["values"] for found in sentence["words"]]))
            inputs[2].append(torch.tensor([sentence["values"]]))
            labels[2].append((*trial.scores, float(trial.on_text)))
            parents[2].append(number)
    columns = zip(inputs, labels, parents, strict=True)
    return Evidence([Level(torch.cat(x), torch.tensor(y), torch.tensor(up)) for x, y, up in columns], every)
