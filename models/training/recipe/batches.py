"""Examples packed into batches of one shape."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.data import Dataset

from .augment import IGNORED, Example
from .clips import RATINGS
from .encoder import POSITIONS, SPREAD, Input
from .features import BANDS
from .mix import Mixer

ROW_FRAMES = 384


class Transcripts(NamedTuple):
    """The targets of a CTC head, for the examples that have one."""

    frames: Tensor  # [longest, examples]: each example's frames, counted through all rows
    symbols: Tensor  # all the targets, end to end
    lengths: NDArray[np.int64]  # each example's frames
    counts: NDArray[np.int64]  # and symbols


class Batch(NamedTuple):
    """Examples laid end to end in rows."""

    input: Input
    frames: Tensor  # [rows * ROW_FRAMES]
    ratings: Tensor  # [rows * ROW_FRAMES, RATINGS]
    said: Transcripts
    rated: Transcripts


def transcripts(placed: list[tuple[int, int, NDArray[np.int64]]]) -> Transcripts:
    """From each example's first frame, length and target."""
    places, lengths, targets = zip(*placed, strict=True)
    frames = np.array(places) + np.minimum(np.arange(max(lengths))[:, None], np.array(lengths) - 1)
    symbols, counts = np.concatenate(targets), np.array([len(target) for target in targets])
    return Transcripts(torch.from_numpy(frames), torch.from_numpy(symbols), np.array(lengths), counts)


def pack(rng: np.random.Generator, examples: list[Example], rows: int) -> Batch:
    """Fill the rows, longest example first, with gaps that the convolutions cannot cross. The rest is dropped."""
    size = rows * ROW_FRAMES
    mel = np.zeros((2 * size, BANDS), np.float32)
    positions, owners, frames = np.zeros(size, np.int64), np.full(size, -1), np.full(size, IGNORED)
    ratings = np.full((size, RATINGS), np.nan, np.float32)
    filled, said, rated = [0] * rows, [], []
    for item in sorted(examples, key=lambda e: -len(e.frames)):
        length = len(item.frames)
        row = next((row for row in range(rows) if filled[row] + length <= ROW_FRAMES), None)
        if row is None:
            continue
        place = row * ROW_FRAMES + filled[row]
        here = slice(place, place + length)
        mel[2 * place : 2 * (place + length)] = item.mel
        positions[here] = np.arange(length) + min(int(rng.exponential(90)), POSITIONS - length)
        owners[here], frames[here], ratings[here] = place, item.frames, item.ratings
        filled[row] += length + SPREAD
        rated.append((place, length, item.rated_phones))
        if item.phones is not None:
            said.append((place, length, item.phones))
    given = Input(*(torch.from_numpy(part).unflatten(0, (rows, -1)) for part in (mel, positions, owners)))
    return Batch(given, torch.from_numpy(frames), torch.from_numpy(ratings), transcripts(said), transcripts(rated))


class Batches(Dataset[Batch]):
    """The same batch for the same step."""

    def __init__(self, mixer: Mixer, rows: int) -> None:
        self.mixer, self.rows = mixer, rows

    def __getitem__(self, step: int) -> Batch:
        rng, examples, room = np.random.default_rng(step), [], self.rows * ROW_FRAMES
        while room > 0:
            if len((drawn := self.mixer.draw(rng)).frames) <= ROW_FRAMES:
                examples.append(drawn)
                room -= len(drawn.frames) + SPREAD
        return pack(rng, examples, self.rows)
