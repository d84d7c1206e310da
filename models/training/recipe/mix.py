"""The mix of training examples."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from .aligned import load_corpus
from .augment import Example, example, noise_example
from .clips import Clip
from .corpora import CORPORA, RATE, Samples
from .cutter import Cutter
from .surroundings import Surroundings

# How often each kind of clip is drawn, and the most that its vowels are slowed.
MIX: list[tuple[str, Callable[[Cutter, np.random.Generator], Clip], float, float]] = [
    ("librispeech", Cutter.phrase, 2, 1.35),
    ("librispeech", Cutter.mistaken_phrase, 4, 1.35),
    ("librispeech", Cutter.babble, 6, 1.5),
    ("common_voice", Cutter.phrase, 3.5, 1.3),
    ("common_voice", Cutter.babble, 1.5, 1.5),
    ("speechocean", Cutter.sentence, 2.2, 1.1),
    ("an4", Cutter.phrase, 0.6, 1.2),
    ("wake_words", Cutter.phrase, 1.2, 1.2),
    ("synthetic_sentences", Cutter.whole, 6, 1.35),
    ("librispeech", Cutter.word, 7, 1.7),
    ("librispeech", Cutter.mistaken_word, 12, 1.7),
    ("common_voice", Cutter.word, 13, 1.7),
    ("speechocean", Cutter.word, 1.5, 1.3),
    ("an4", Cutter.word, 3, 1.4),
    ("wake_words", Cutter.word, 1, 1.4),
    ("synthetic_words", Cutter.whole, 24, 1.5),
    ("librispeech", Cutter.new_word, 16, 1.6),
    ("common_voice", Cutter.new_word, 4, 1.6),
]
NOISE_SHARE = 0.04


def room_tones(cutter: Cutter) -> list[Samples]:
    """The silence before the speech, in each recording that has enough of it."""
    tones = []
    for utterance in cutter.utterances:
        end = int(utterance.edges[utterance.words[0][0]]) - RATE // 5
        tone = cutter.corpus.audio[utterance.offset :][RATE // 10 : max(end, 0)].astype(np.float32)
        if len(tone) > 0.4 * RATE and tone.std() > 1:
            tones.append(tone)
    return tones


def surroundings(corpora: Path, cutters: dict[str, Cutter]) -> Surroundings:
    """Rooms and noises, with the room tones and the chatter of these corpora."""
    tones = room_tones(cutters["common_voice"]) + room_tones(cutters["wake_words"])
    return Surroundings(corpora, tones, cutters["librispeech"].corpus.audio)


class Mixer:
    """Draws examples in the proportions of MIX, but with the rated learners `learners` times as often."""

    def __init__(self, corpora: Path, work: Path, set_aside: bool, learners: float) -> None:
        self.cutters = {name: Cutter(load_corpus(name, work), set_aside) for name in {name for name, *_ in MIX}}
        self.surroundings = surroundings(corpora, self.cutters)
        self.totals = np.cumsum([share * (learners if name == "speechocean" else 1) for name, _, share, _ in MIX])

    def draw(self, rng: np.random.Generator) -> Example:
        """One augmented example."""
        if rng.random() < NOISE_SHARE:
            return noise_example(rng, self.surroundings)
        corpus, kind, _, slowing = MIX[int(np.searchsorted(self.totals, rng.random() * self.totals[-1]))]
        return example(rng, kind(self.cutters[corpus], rng), self.surroundings, slowing, timed=corpus in CORPORA)
