"""Make a clip sound as if another person said it, at another pace, in another room, into another microphone."""

from dataclasses import dataclass

import numpy as np
import scipy.fft
from numpy.typing import NDArray

from .clips import RATINGS, Clip
from .corpora import RATE, SENTENCE_SCORES
from .features import HOP
from .phones import OBSTRUENT_SYMBOLS, SILENCE, STOP_SYMBOLS, UNCLEAR, VOWEL_SYMBOLS
from .surroundings import Surroundings, bursts, hear

IGNORED = -100
SHORTEST_SPEECH = 0.09 * RATE
SHORTEST_SOUND = 0.03 * RATE  # that counts as said, when the recording lacks the rest of it
IS_VOWEL = np.isin(np.arange(UNCLEAR + 1), list(VOWEL_SYMBOLS))


@dataclass
class Example:
    """The network's input and targets. A frame is 20 ms."""

    mel: NDArray[np.float32]  # [2 * frames, BANDS]
    phones: NDArray[np.int64] | None  # [phones]; None where a learner may have said others
    rated_phones: NDArray[np.int64]  # [phones], some of them UNCLEAR
    frames: NDArray[np.int64]  # [frames], each frame's symbol or IGNORED
    ratings: NDArray[np.float32]  # [frames, RATINGS]


def change_speed(clip: Clip, factor: float) -> Clip:
    """Play faster or slower, which moves pitch and formants as a smaller or larger speaker would."""
    before = scipy.fft.next_fast_len(len(clip.samples), real=True)
    after = scipy.fft.next_fast_len(int(before / factor), real=True)
    edges = clip.edges * after // before
    samples = scipy.fft.irfft(scipy.fft.rfft(clip.samples, before), after)[: edges[-1]]
    return Clip(samples, clip.symbols, edges, clip.ratings)


def pad(clip: Clip, before: int, after: int) -> Clip:
    """Lengthen the silences at the ends."""
    edges = np.array([0, *(clip.edges[1:-1] + before), clip.edges[-1] + before + after])
    return Clip(np.pad(clip.samples, (before, after)), clip.symbols, edges, clip.ratings)


def trail_off(rng: np.random.Generator, clip: Clip, timed: bool) -> Clip:
    """Let the end die away, or leave a final stop unreleased, as people do when they say one word."""
    start, end = clip.edges[-3], clip.edges[-2]
    chance, last = rng.random(), clip.symbols[-2]
    if timed and last in STOP_SYMBOLS and clip.symbols[-3] not in OBSTRUENT_SYMBOLS and chance < 0.25:
        times, decibels = [start + HOP, start + 4 * HOP], -rng.uniform(15, 45)
    elif chance > 0.55:
        times, decibels = [max(end - rng.uniform(0.15, 0.4) * RATE, 0), end], -rng.uniform(3, 16)
    else:
        return clip
    gain = 10 ** (np.interp(np.arange(len(clip.samples)), times, [0, decibels]) / 20)
    return Clip((clip.samples * gain).astype(np.float32), clip.symbols, clip.edges, clip.ratings)


def cut_short(rng: np.random.Generator, edges: NDArray[np.float64]) -> tuple[float, float]:
    """When a recording starts and ends. A few start late or stop early, in the middle of the speech."""
    chance, last, room = rng.random(), len(edges) - 2, max(edges[-2] - edges[1] - SHORTEST_SPEECH, 0)
    if chance < 0.04:
        return min(float(np.interp(rng.uniform(0.9, 2.3), range(len(edges)), edges)), edges[1] + room), edges[-1]
    if chance < 0.12:
        return 0, max(float(np.interp(last - rng.uniform(-0.1, 3), range(len(edges)), edges)), edges[-2] - room)
    return 0, edges[-1]


def example(rng: np.random.Generator, clip: Clip, surroundings: Surroundings, slowing: float, timed: bool) -> Example:
    """Augment a clip. Its vowels last up to `slowing` times as long, and its consonants grow less.

    Unless it is `timed`, the edges between its phones are only guesses.
    """
    clip = change_speed(trail_off(rng, clip, timed), float(np.exp(np.clip(rng.normal(0.01, 0.08), -0.2, 0.25))))
    clip = pad(clip, *(rng.exponential(np.where(rng.random(2) < 0.06, 0.5, 0.08) * RATE).astype(int) + HOP))
    stretch = rng.uniform(0.85, slowing) ** np.where(IS_VOWEL[clip.symbols], 1, 0.5)
    stretch *= np.exp(rng.normal(0, 0.1, len(stretch)))
    edges = np.concatenate([[0], np.cumsum(np.diff(clip.edges) * stretch)])
    start, end = cut_short(rng, edges) if timed else (0, edges[-1])
    times = start + np.arange(max(int(end - start) // (2 * HOP), 1) * 2) * HOP
    segments = np.searchsorted(edges, times[::2], side="right") - 1
    as_recorded = not np.isnan(clip.ratings).all() and rng.random() < 0.45  # learners come with rooms of their own
    hiss = rng.standard_normal(len(clip.samples), np.float32)
    samples = clip.samples + hiss if as_recorded else surroundings.apply(rng, clip.samples)
    mel = hear(rng, samples, np.interp(times, edges, clip.edges).astype(np.int64))
    # Errors must not be learned as right: speech that raters doubted teaches only the head that imitates them.
    kept = (edges[1:] - start >= SHORTEST_SOUND) & (end - edges[:-1] >= SHORTEST_SOUND)
    spoken, scores = (clip.symbols != SILENCE) & kept, clip.ratings[:, 0]
    rated = np.where(rng.uniform(0.3, 0.8, len(scores)) > scores, UNCLEAR, clip.symbols)
    doubted = (scores < 0.95) | (clip.ratings[:, 2 + SENTENCE_SCORES.index("accuracy")] < 0.85)
    phones = None if doubted.any() else clip.symbols[spoken]
    frames = np.where(doubted | (not timed), IGNORED, clip.symbols)
    return Example(mel, phones, rated[spoken], frames[segments], clip.ratings[segments])


def noise_example(rng: np.random.Generator, surroundings: Surroundings) -> Example:
    """A clip in which nobody speaks."""
    frames = int(rng.integers(20, 60))
    if rng.random() < 0.25:
        samples = surroundings.apply(rng, bursts(rng, frames * 2 * HOP))
    else:
        samples = surroundings.noise(rng, frames * 2 * HOP, events=0.6)
    mel = hear(rng, samples, np.arange(2 * frames) * HOP)
    nothing = np.zeros(frames, np.int64)
    return Example(mel, nothing[:0], nothing[:0], nothing, np.full((frames, RATINGS), np.nan, np.float32))
