"""Fit the model of word stress into models/en/prosody.toml, then measure it on speech that it was not fitted on."""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit
from torch import Tensor, nn

from . import stressed_speech as speech
from .project import PACK, restart_listener
from .stressed_speech import Word

FOLDERS = ["LibriSpeech/train-clean-5", "LibriSpeech/test-clean", "speechocean762", "wake-words", "kokoro-voices"]
UNITS = 16
LEAST_LEAD = -3.0
# What a word counts for. Only the synthetic ones have their stress where the dictionary does not.
NATIVE, LEARNER, SYNTHETIC = 0.5, 2.0, 3.0
# Thresholds aim above the 70% that is wanted, since they are set on few errors.
PRECISION = 0.8
FEWEST_REPORTS, MOST_REPORTS = 15, 200
# A threshold that nothing reaches.
NEVER = 99.0
# Precision depends on how many lone words are mis-stressed, which no corpus at hand says.
LONE_ERROR_RATE = 0.1

Numbers = NDArray[np.float64]


def stacked(words: list[Word]) -> Tensor:
    """`[words, syllables, cues]`, NaN where there is no syllable."""
    return nn.utils.rnn.pad_sequence([torch.tensor(word.cues["syllables"]) for word in words], True, torch.nan)


def prominence(network: nn.Sequential, cues: Tensor) -> Tensor:
    result: Tensor = network(cues.nan_to_num())[..., 0].masked_fill(cues[..., 0].isnan(), -99)
    return result


def fit_network(natives: list[Word], learners: list[Word], moved: list[Word]) -> nn.Sequential:
    sources = [(natives, NATIVE), (learners, LEARNER), (moved, SYNTHETIC)]
    known = [(word, weight) for words, weight in sources for word in words if word.stressed is not None]
    words, weights = [word for word, _ in known], torch.tensor([weight for _, weight in known])
    cues, stressed = stacked(words), torch.tensor([word.stressed for word in words])
    torch.manual_seed(0)
    network = nn.Sequential(nn.Linear(len(words[0].cues["syllables"][0]), UNITS), nn.Tanh(), nn.Linear(UNITS, 1))
    optimiser = torch.optim.Adam(network.parameters(), 0.02, weight_decay=1e-3)
    for _ in range(200):
        optimiser.zero_grad()
        losses = nn.functional.cross_entropy(prominence(network, cues), stressed, reduction="none")
        (losses @ weights / weights.sum()).backward()
        optimiser.step()
    return network.requires_grad_(False)


def leads(network: nn.Sequential, words: list[Word]) -> Numbers:
    """As `WordStress::lead`."""
    found = []
    for word, row in zip(words, prominence(network, stacked(words)).tolist(), strict=True):
        rivals = [value for value, weak in zip(row, word.cues["weak"], strict=False) if weak]
        found.append(max([LEAST_LEAD, *(rival - row[word.cues["expected"]] for rival in rivals)]))
    return np.array(found)


def fit_odds(natives: list[Word], learners: list[Word], moved: list[Word]) -> tuple[Numbers, float]:
    """`odds` and `sentence_chance`. Each half of the learners is heard by a network fitted on the other."""
    half = np.unique([word.speaker for word in learners], return_inverse=True)[1] % 2
    lead, wrong = np.zeros(len(learners)), np.array([word.wrong for word in learners])
    for aside in (0, 1):
        kept = [word for word, own in zip(learners, half, strict=True) if own != aside]
        lead[half == aside] = leads(fit_network(natives, kept, moved), learners)[half == aside]
    inputs = np.stack([np.ones(len(learners)), lead, [word.cues["score"] for word in learners]], axis=1)
    odds = minimize(lambda w: np.logaddexp(0, inputs @ w * (1 - 2 * wrong)).sum(), np.zeros(3)).x
    chance = expit(inputs @ odds) * (lead > 0)
    surest = np.argsort(-chance)[:MOST_REPORTS]
    precision = wrong[surest].cumsum() / np.arange(1, MOST_REPORTS + 1)
    print(f"precision of the surest 10, 20 and 40 reports in sentences: {precision[[9, 19, 39]].round(2)}")
    safe = (precision >= PRECISION) & (np.arange(MOST_REPORTS) + 1 >= FEWEST_REPORTS) & (chance[surest] > 0)
    return odds, float(chance[surest][safe].min(initial=NEVER))


def fit_lone_lead(network: nn.Sequential, lone: list[Word]) -> float:
    lead, wrong = leads(network, lone), np.array([word.wrong for word in lone])
    for least in np.arange(1, 9, 0.1):
        caught, alarms = (lead[wrong] >= least).mean(), (lead[~wrong] >= least).mean()
        if LONE_ERROR_RATE * caught * (1 - PRECISION) >= (1 - LONE_ERROR_RATE) * alarms * PRECISION:
            return float(least)
    return NEVER


def fit(natives: list[Word], learners: list[Word], moved: list[Word], lone: list[Word]) -> str:
    """The body of `[stress]`."""
    network = fit_network(natives, learners, moved)
    (odds, sentence_chance), lone_lead = fit_odds(natives, learners, moved), fit_lone_lead(network, lone)
    weights, biases, outputs, _ = (values.double().numpy().round(3).tolist() for values in network.parameters())
    units = "".join(
        f"    {{ bias = {bias}, output = {output}, weights = {row} }},\n"
        for row, bias, output in zip(weights, biases, outputs[0], strict=True)
    )
    thresholds = f"lone_lead = {lone_lead:.1f}\nsentence_chance = {sentence_chance:.3f}\n"
    return f"{thresholds}odds = {odds.round(3).tolist()}\nunits = [\n{units}]\n"


def figures(words: list[Word]) -> dict[str, float]:
    """Of the engine's own verdicts. A word that it does not judge has no chance of an error."""
    wrong = np.array([word.wrong for word in words])
    reported = np.array([word.judged.get("verdict") == "wrong" for word in words])
    chance = np.array([word.judged.get("error_chance", 0) for word in words])
    judged = np.array([bool(word.judged) for word in words])
    located = [word.judged["heard"] == word.stressed for word in words if word.judged and word.stressed is not None]
    counts = {
        "words": judged | True,
        "wrong": wrong,
        "judged": judged,
        "reported": reported,
        "caught": reported & wrong,
    }
    found = {name: int(flags.sum()) for name, flags in counts.items()} | {"located": np.mean(located).round(3)}
    if judged[wrong].any():
        found["correlation"] = np.corrcoef(chance, wrong)[0, 1].round(3)
        found["correlation_where_judged"] = np.corrcoef(chance[judged], wrong[judged])[0, 1].round(3)
    return found


def main(corpora: Path, refit: bool) -> None:
    librispeech, speechocean, voices = corpora / "LibriSpeech", corpora / "speechocean762", corpora / "kokoro-voices"
    if refit:
        natives = list(speech.natives(librispeech / "train-clean-5", 4))
        learners = [word for word in speech.learners(speechocean, "train") if word.cues]
        lone = [word for word in speech.wake_words(corpora / "wake-words", slice(0, 100)) if word.cues]
        fitted, path = fit(natives, learners, list(speech.moved(voices)), lone), PACK / "prosody.toml"
        path.write_text(f"{path.read_text().split('[stress]')[0]}[stress]\n{fitted}")
        restart_listener()
    pairs = list(speech.pairs(voices))
    sets = {
        "speechocean762, test half": list(speech.learners(speechocean, "test")),
        "LibriSpeech test-clean": list(speech.natives(librispeech / "test-clean", 12)),
        "wake words": list(speech.wake_words(corpora / "wake-words", slice(100, 250))),
        "pairs, alone": [word for word in pairs if word.alone],
        "pairs, in a sentence": [word for word in pairs if not word.alone],
    }
    for name, words in sets.items():
        print(f"{name}: {json.dumps(figures(words))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="cargo xtask stress", description=__doc__)
    parser.add_argument("corpora", type=Path, help=f"a folder with {', '.join(FOLDERS)}")
    parser.add_argument("--measure-only", action="store_true", help="leave the model as it is")
    arguments = parser.parse_args()
    if missing := [name for name in FOLDERS if not (arguments.corpora / name).is_dir()]:
        parser.error(f"{arguments.corpora} lacks {', '.join(missing)}")
    main(arguments.corpora, not arguments.measure_only)
