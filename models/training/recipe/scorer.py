"""Train the scorer's three MLPs together: for slots, words and the sentence."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .corpora import one_in
from .evidence import Evidence, Level
from .export import perceptron, write_perceptrons

CARRIED = 8  # outputs of the slot and word models; the first are labelled, and all are summarised upwards
NAMES = ("unit", "word", "sentence")
STEPS = 2000
BATCH = 96
# Each trial's chance of being drawn. The acoustic model knows the rated speakers that were not set aside.
RATED_SET_ASIDE, RATED_KNOWN, ALTERED = 5.0, 1.5, 1.0
ALTERED_SCORE_WEIGHT = 0.05


def rows_of(level: Level, parents: Tensor) -> tuple[Tensor, Tensor]:
    """The rows that belong to these parents, and for each the place of its parent among them."""
    first, last = (torch.searchsorted(level.parents, parents, right=side) for side in (False, True))
    places = torch.repeat_interleave(last - first)
    return torch.arange(len(places)) + (last - (last - first).cumsum(0))[places], places


class Scorer(nn.Module):
    """The three models. Inputs are standardised here, and that is folded into the weights on export."""

    def __init__(self, evidence: Evidence) -> None:
        super().__init__()
        self.levels = evidence.levels
        self.means = [level.inputs.mean(0) for level in self.levels]
        self.spreads = [level.inputs.std(0).clamp(min=0.3) for level in self.levels]
        unit, word, sentence = (level.inputs.shape[1] for level in self.levels)
        self.models = [
            perceptron([unit, 192, 64, CARRIED], dropout=0.25),
            perceptron([word + 2 * CARRIED, 64, 32, CARRIED], dropout=0.05),
            perceptron([sentence + 2 * CARRIED, 64, 32, 5], dropout=0.05),
        ]
        self.registered = nn.ModuleList(self.models)

    def forward(self, sentences: Tensor) -> list[tuple[Tensor, Tensor, Tensor]]:
        """For each level: the logits, the labels, and each row's sentence."""
        words, word_places = rows_of(self.levels[1], sentences)
        units, unit_places = rows_of(self.levels[0], words)
        owners = [sentences[word_places][unit_places], sentences[word_places], sentences]
        results: list[tuple[Tensor, Tensor, Tensor]] = []
        for n, (rows, places) in enumerate([(units, None), (words, unit_places), (sentences, word_places)]):
            inputs = [(self.levels[n].inputs[rows] - self.means[n]) / self.spreads[n]]
            if places is not None:
                below, empty = results[-1][0].sigmoid(), torch.zeros(len(rows), CARRIED)
                index = places[:, None].expand_as(below)
                inputs += [empty.scatter_reduce(0, index, below, how, include_self=False) for how in ("mean", "amax")]
            results.append((self.models[n](torch.cat(inputs, 1)), self.levels[n].labels[rows], owners[n]))
        return results

    def export(self, pack: Path) -> None:
        """Write `scorer.safetensors`."""
        for model, mean, spread in zip(self.models, self.means, self.spreads, strict=True):
            weight, bias = (model.get_parameter(f"0.{part}").data for part in ("weight", "bias"))
            weight[:, : len(mean)] /= spread
            bias -= weight[:, : len(mean)] @ mean
            mean.zero_()
            spread.fill_(1)
        write_perceptrons(pack / "scorer.safetensors", dict(zip(NAMES, self.models, strict=True)), {}, small=False)


def loss(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    """Cross entropy over the labels that are known."""
    errors = functional.binary_cross_entropy_with_logits(logits, labels.nan_to_num(), reduction="none")
    return (errors * weights * ~labels.isnan()).mean()


def train_scorer(evidence: Evidence, check: bool = False) -> Scorer:
    """With `check`, a third of the speakers set aside are left out, and the fit on them is printed."""
    torch.manual_seed(0)
    is_rated = torch.tensor([trial.words[0].rated is not None for trial in evidence.trials])
    set_aside = torch.tensor([trial.set_aside for trial in evidence.trials])
    left_out = torch.tensor([check and one_in(3, trial.speaker) for trial in evidence.trials]) & set_aside
    chances = torch.where(is_rated, torch.where(set_aside, RATED_SET_ASIDE, RATED_KNOWN), ALTERED) * ~left_out
    score_weights = torch.where(is_rated, 1.0, ALTERED_SCORE_WEIGHT)

    scorer = Scorer(evidence)
    optimiser = torch.optim.AdamW(scorer.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, STEPS, pct_start=0.1)
    for batch in torch.multinomial(chances, STEPS * BATCH, replacement=True).split(BATCH):
        (units, unit_labels, unit_owners), (words, word_labels, word_owners), (sentences, labels, _) = scorer(batch)
        total = (
            12 * loss(units[:, 0], unit_labels[:, 0], score_weights[unit_owners])
            + 4 * loss(units[:, 1], unit_labels[:, 1], torch.ones(1))
            + loss(words[:, 0], word_labels[:, 0], score_weights[word_owners].sqrt())
            + 2 * loss(sentences[:, :4], labels[:, :4], score_weights[batch, None])
            + 0.5 * loss(sentences[:, 4], labels[:, 4], torch.ones(1))
        )
        optimiser.zero_grad()
        torch.autograd.backward(total)
        optimiser.step()
        schedule.step()
    scorer.eval()
    if check:
        report(scorer, (left_out & is_rated).nonzero()[:, 0], (left_out & ~is_rated).nonzero()[:, 0])
    return scorer


@torch.no_grad()
def report(scorer: Scorer, rated: Tensor, altered: Tensor) -> None:
    """Print the correlations with the experts, and the cross entropy of errors on altered prompts."""
    levels = scorer(rated)
    for name, level, column in [("phone", 0, 0), ("word", 1, 0), ("overall", 2, 0), ("fluency", 2, 2)]:
        scores, labels = levels[level][0][:, column].sigmoid(), levels[level][1][:, column]
        print(f"{name}_pcc={np.corrcoef(scores[~labels.isnan()], labels[~labels.isnan()])[0, 1]:.3f}", end=" ")
    logits, labels, _ = scorer(altered)[0]
    print(f"error_entropy={loss(logits[:, 1], labels[:, 1], torch.ones(1)):.4f}", flush=True)
