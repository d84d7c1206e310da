"""Labelled clips, and how they are cut from aligned speech and spliced."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .aligned import Corpus, Utterance
from .corpora import RATE, SENTENCE_SCORES, Samples
from .phones import SILENCE

RATINGS = 2 + len(SENTENCE_SCORES)  # the phone's, the word's, then the sentence's
FADE = RATE // 100


@dataclass
class Clip:
    """Audio, and the segments that tile it."""

    samples: Samples
    symbols: NDArray[np.int64]  # [segments]
    edges: NDArray[np.int64]  # [segments + 1], in samples
    ratings: NDArray[np.float32]  # [segments, RATINGS], from 0 to 1; NaN where nobody rated


@dataclass(frozen=True)
class Span:
    """Segments `first` to `last` (exclusive) of one utterance."""

    utterance: Utterance
    first: int
    last: int

    def pause_before(self) -> int:
        """Samples of silence just before the span."""
        return self.silence(range(self.first - 1, -1, -1))

    def pause_after(self) -> int:
        """Samples of silence just after the span."""
        return self.silence(range(self.last, len(self.utterance.symbols)))

    def silence(self, segments: range) -> int:
        """The length of the run of silence with which these segments begin."""
        total = 0
        for segment in segments:
            if self.utterance.symbols[segment] != SILENCE:
                break
            total += int(self.utterance.edges[segment + 1] - self.utterance.edges[segment])
        return total

    def length(self) -> int:
        """In samples."""
        return int(self.utterance.edges[self.last] - self.utterance.edges[self.first])


def cut(corpus: Corpus, span: Span, margin: int) -> Clip:
    """Take a span, with up to `margin` samples of the silence on each side, and fade its ends."""
    utterance = span.utterance
    symbols = utterance.symbols
    ratings = np.full((len(symbols), RATINGS), np.nan, np.float32)
    if rating := utterance.recording.rating:
        spoken = symbols != SILENCE
        ratings[spoken, 0] = np.array(rating.phones) / 2
        ratings[spoken, 1] = np.repeat(rating.words, [len(form) for form in rating.pronunciations]) / 10
        ratings[spoken, 2:] = np.array(rating.sentence) / 10
    inner = utterance.edges[span.first : span.last + 1]
    start = inner[0] - min(margin, span.pause_before() * 9 // 10)
    end = inner[-1] + min(margin, span.pause_after() * 9 // 10)
    samples = corpus.audio[utterance.offset + start : utterance.offset + end].astype(np.float32)
    fade = np.linspace(0, 1, min(FADE, len(samples)), dtype=np.float32)
    samples[: len(fade)] *= fade
    samples[-len(fade) :] *= fade[::-1]
    return Clip(
        samples,
        np.pad(symbols[span.first : span.last], 1),
        np.array([start, *inner, end]) - start,
        np.pad(ratings[span.first : span.last], ((1, 1), (0, 0)), constant_values=np.nan),
    )


def splice(head: Clip, tail: Clip, match_level: bool) -> Clip:
    """Join the middle of the phone that ends `head` to the middle of the same phone, which starts `tail`."""
    stop, start = (head.edges[-3] + head.edges[-2]) // 2, (tail.edges[1] + tail.edges[2]) // 2
    before, after = head.samples[: stop + FADE], tail.samples[start - FADE :]
    gain = np.clip((before[-3 * FADE :].std() + 1) / (after[: 3 * FADE].std() + 1), 0.4, 2.5) if match_level else 1
    ramp = np.linspace(0, np.pi / 2, 2 * FADE, dtype=np.float32)
    join = before[-2 * FADE :] * np.cos(ramp) + gain * after[: 2 * FADE] * np.sin(ramp)
    return Clip(
        np.concatenate([before[: -2 * FADE], join, gain * after[2 * FADE :]]).astype(np.float32),
        np.concatenate([head.symbols[:-1], tail.symbols[2:]]),
        np.concatenate([head.edges[:-2], tail.edges[2:] + stop - start]),
        np.concatenate([head.ratings[:-1], tail.ratings[2:]]),
    )


def abut(first: Clip, second: Clip) -> Clip:
    """Join two clips that were cut with no margin, overlapping their faded ends."""
    shift = len(first.samples) - FADE
    samples = np.pad(first.samples, (0, len(second.samples) - FADE))
    samples[shift:] += second.samples
    return Clip(
        samples,
        np.concatenate([first.symbols[:-1], second.symbols[1:]]),
        np.concatenate([first.edges[:-2], second.edges[1:] + shift]),
        np.concatenate([first.ratings[:-1], second.ratings[1:]]),
    )
