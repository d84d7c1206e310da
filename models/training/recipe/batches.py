"""The mix of training examples, packed into batches of one shape."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from .align import load_corpus
from .augment import IGNORED, Example, Surroundings, example, noise_example
from .clips import RATINGS, Clip
from .corpora import CORPORA, RATE, Samples
from .cutter import Cutter
from .encoder import POSITIONS
from .features import BANDS

ROWS = 4
ROW_FRAMES = 384

# How often each kind of clip is drawn, and the most that its vowels are slowed.
MIX: list[tuple[str, Callable[[Cutter, np.random.Generator], Clip], float, float]] = [
    ("librispeech", Cutter.phrase, 2, 1.35),
    ("librispeech", Cutter.mistaken_phrase, 7, 1.35),
    ("librispeech", Cutter.babble, 7, 1.5),
    ("common_voice", Cutter.phrase, 4, 1.3),
    ("speechocean", Cutter.sentence, 11, 1.1),
    ("an4", Cutter.phrase, 0.7, 1.2),
    ("wake_words", Cutter.phrase, 1.5, 1.2),
    ("librispeech", Cutter.word, 7, 1.7),
    ("librispeech", Cutter.mistaken_word, 20, 1.7),
    ("common_voice", Cutter.word, 14, 1.7),
    ("an4", Cutter.word, 3, 1.4),
    ("synthetic", Cutter.word, 6, 1.25),
    ("librispeech", Cutter.new_word, 15, 1.6),
    ("common_voice", Cutter.new_word, 3, 1.6),
]
NOISE_SHARE = 0.04


@dataclass
class Batch:
    """Examples laid end to end in rows. `places` holds each one's first frame, counted through all rows."""

    mel: torch.Tensor  # [ROWS, 2 * ROW_FRAMES, BANDS]
    positions: torch.Tensor  # [ROWS, ROW_FRAMES]
    owners: torch.Tensor  # [ROWS, ROW_FRAMES]; frames attend only to their own example
    frames: torch.Tensor  # [ROWS * ROW_FRAMES]
    ratings: torch.Tensor  # [ROWS * ROW_FRAMES, RATINGS]
    examples: list[Example]
    places: list[int]


def room_tones(cutter: Cutter) -> list[Samples]:
    """The silence before the speech, in each recording that has enough of it."""
    tones = []
    for utterance in cutter.utterances:
        end = int(utterance.edges[utterance.words[0][0]]) - RATE // 5
        tone = cutter.corpus.audio[utterance.offset :][RATE // 10 : max(end, 0)].astype(np.float32)
        if len(tone) > 0.4 * RATE and tone.std() > 1:
            tones.append(tone)
    return tones


class Mixer:
    """Draws examples in the proportions of MIX."""

    def __init__(self, corpora: Path, work: Path, set_aside: bool = False) -> None:
        self.cutters = {name: Cutter(load_corpus(name, work), set_aside) for name in CORPORA}
        tones = room_tones(self.cutters["common_voice"]) + room_tones(self.cutters["wake_words"])
        self.surroundings = Surroundings(corpora, tones)
        self.shares = np.array([share for _, _, share, _ in MIX]) / sum(share for _, _, share, _ in MIX)

    def draw(self, rng: np.random.Generator) -> Example:
        """One augmented example."""
        if rng.random() < NOISE_SHARE:
            return noise_example(rng, self.surroundings)
        corpus, kind, _, slowing = MIX[rng.choice(len(MIX), p=self.shares)]
        return example(rng, kind(self.cutters[corpus], rng), self.surroundings, slowing)

    def batch(self, rng: np.random.Generator) -> Batch:
        """Fill the rows, longest example first. What does not fit is dropped."""
        size = ROWS * ROW_FRAMES
        drawn: list[Example] = []
        while sum(len(e.frames) for e in drawn) < size * 1.02:
            if len((candidate := self.draw(rng)).frames) <= ROW_FRAMES:
                drawn.append(candidate)
        mel = np.zeros((2 * size, BANDS), np.float32)
        positions, owners, frames = np.zeros(size, np.int64), np.full(size, -1), np.full(size, IGNORED)
        ratings = np.full((size, RATINGS), np.nan, np.float32)
        filled, examples, places = [0] * ROWS, [], []
        for item in sorted(drawn, key=lambda e: -len(e.frames)):
            length = len(item.frames)
            row = next((row for row in range(ROWS) if filled[row] + length <= ROW_FRAMES), None)
            if row is None:
                continue
            place = row * ROW_FRAMES + filled[row]
            here = slice(place, place + length)
            mel[2 * place : 2 * (place + length)] = item.mel
            positions[here] = np.arange(length) + min(int(rng.exponential(90)), POSITIONS - length)
            owners[here], frames[here], ratings[here] = place, item.frames, item.ratings
            filled[row] += length
            examples.append(item)
            places.append(place)
        return Batch(
            torch.from_numpy(mel).view(ROWS, -1, BANDS),
            torch.from_numpy(positions).view(ROWS, -1),
            torch.from_numpy(owners).view(ROWS, -1),
            torch.from_numpy(frames),
            torch.from_numpy(ratings),
            examples,
            places,
        )
