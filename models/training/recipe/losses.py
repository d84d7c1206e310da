"""What the acoustic models are trained to make small. Each loss is by the frame."""

import torch
from torch import Tensor
from torch.nn import functional

from .batches import Batch, Transcripts
from .encoder import OUTPUTS

TEMPERATURE = 2.0  # verdicts rest on the odds of unlikely phones, so the student must copy those too


def ctc(logits: Tensor, known: Transcripts) -> Tensor:
    """CTC's loss, summed."""
    logs = functional.embedding(known.frames, logits.log_softmax(-1))
    lengths, counts = known.lengths.tolist(), known.counts.tolist()
    return functional.ctc_loss(logs, known.symbols, lengths, counts, reduction="sum", zero_infinity=True)


def rating_error(logits: Tensor, wanted: Tensor, counted: Tensor) -> Tensor:
    """Cross entropy beyond the least possible, summed. The phone's rating counts thrice."""
    errors = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    errors = (errors + torch.xlogy(wanted, wanted) + torch.xlogy(1 - wanted, 1 - wanted)) * counted
    return errors.sum() + 2 * errors[:, 0].sum()


def from_labels(outputs: Tensor, batch: Batch) -> Tensor:
    """Each head's loss against the transcripts, alignments and ratings."""
    spikes, frames, rated, ratings = outputs.split(OUTPUTS, -1)
    each = [
        ctc(spikes, batch.said),
        functional.cross_entropy(frames, batch.frames, reduction="sum", label_smoothing=0.02),
        ctc(rated, batch.rated),
        rating_error(ratings, batch.ratings.nan_to_num(), ~batch.ratings.isnan()),
    ]
    return torch.stack(each) / len(outputs)


def from_teacher(outputs: Tensor, taught: Tensor, batch: Batch) -> Tensor:
    """Each head's divergence from the teacher's, then CTC's loss for both CTC heads.

    A student that only copied would blur a spike whose frame it is unsure of, and so hear sounds as left out.
    It gets no rater's labels, which it would learn by heart.
    """
    *heads, ratings = outputs.split(OUTPUTS, -1)
    *wanted_heads, wanted_ratings = taught.split(OUTPUTS, -1)
    live = (batch.input.owners >= 0).reshape(-1, 1)
    each = []
    for head, wanted in zip(heads, wanted_heads, strict=True):
        own, other = ((logits / TEMPERATURE).log_softmax(-1) for logits in (head, wanted))
        each.append((other.exp() * (other - own) * live).sum() * TEMPERATURE**2)
    speech = 1 - wanted_heads[1].softmax(-1)[:, :1]
    learner = ~batch.ratings[:, :1].isnan()
    each.append(rating_error(ratings, wanted_ratings.sigmoid(), live * speech * (0.15 + learner)))
    return torch.stack([*each, ctc(heads[0], batch.said), ctc(heads[2], batch.said)]) / len(outputs)
