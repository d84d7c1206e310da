"""Make a clip sound as if another person said it, at another pace, in another room, into another microphone."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import scipy.fft
import scipy.signal
from numpy.typing import NDArray

from .clips import RATINGS, Clip
from .corpora import RATE, SENTENCE_SCORES, Samples, read_audio
from .features import BANDS, HOP, compress, mel_power
from .phones import OBSTRUENT_SYMBOLS, SILENCE, STOP_SYMBOLS, UNCLEAR, VOWEL_SYMBOLS

IGNORED = -100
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


def trail_off(rng: np.random.Generator, clip: Clip) -> Clip:
    """Let the end die away, or leave a final stop unreleased, as people do when they say one word."""
    start, end = clip.edges[-3], clip.edges[-2]
    chance, last = rng.random(), clip.symbols[-2]
    if last in STOP_SYMBOLS and clip.symbols[-3] not in OBSTRUENT_SYMBOLS and chance < 0.25:
        times, decibels = [start + HOP, start + 4 * HOP], -rng.uniform(15, 45)
    elif chance > 0.55:
        times, decibels = [max(end - rng.uniform(0.15, 0.4) * RATE, 0), end], -rng.uniform(3, 16)
    else:
        return clip
    gain = 10 ** (np.interp(np.arange(len(clip.samples)), times, [0, decibels]) / 20)
    return Clip((clip.samples * gain).astype(np.float32), clip.symbols, clip.edges, clip.ratings)


class Surroundings:
    """Rooms, noises and microphones."""

    def __init__(self, corpora: Path, room_tones: list[Samples]) -> None:
        self.room_tones = room_tones
        self.noises = [noise for path in sorted(corpora.glob("ESC-10/*/*.ogg")) if (noise := read_audio(path)).any()]
        responses = [read_audio(path) for path in sorted((corpora / "rooms").rglob("*.wav"))]
        self.rooms = [response[np.abs(response).argmax() :][: RATE // 2] for response in responses]

    def noise(self, rng: np.random.Generator, length: int, events: float) -> Samples:
        """Noise of unit power; `events` is the chance that it is a dog, a sneeze or the like."""
        if rng.random() < events:
            source = self.noises[rng.integers(len(self.noises))]
        elif rng.random() < 0.55:
            source = self.room_tones[rng.integers(len(self.room_tones))]
            source = np.concatenate([source, source[::-1]])
        else:
            source = scipy.signal.lfilter([1], [1, -rng.uniform(0, 0.99)], rng.standard_normal(length))
        noise = source.take(np.arange(length) + rng.integers(len(source)), mode="wrap")
        return np.asarray(noise / (noise.std() + 1e-9), dtype=np.float32)

    def apply(self, rng: np.random.Generator, speech: Samples) -> Samples:
        """Add a room and noise to speech, and sometimes overload the microphone."""
        if rng.random() < 0.35:
            room = self.rooms[rng.integers(len(self.rooms))]
            room = room * np.exp(-np.arange(len(room), dtype=np.float32) / RATE * rng.uniform(0, 20))
            echo = scipy.signal.fftconvolve(speech, room)[: len(speech)]
            speech = speech + echo * (speech.std() / (echo.std() + 1e-9) * 10 ** rng.uniform(-0.9, 0.3))
        level = np.sqrt(np.quantile(speech[::4] ** 2, 0.9)) + 1e-6
        snr = rng.uniform(10, 35) if rng.random() < 0.55 else rng.uniform(35, 60)
        mixed = speech + self.noise(rng, len(speech), events=0.1) * (level * 10 ** (-snr / 20))
        if rng.random() < 0.08:
            limit = np.abs(mixed).max() * rng.uniform(0.15, 0.8)
            mixed = mixed.clip(-limit, limit)
        return np.asarray(mixed, dtype=np.float32)


def microphone(rng: np.random.Generator) -> NDArray[np.float32]:
    """A power gain for each mel band: an uneven response, sometimes with little bass or treble."""
    bands = np.arange(BANDS)
    decibels = np.interp(bands, np.linspace(0, BANDS, 7), rng.normal(0, 3.5, 7))
    decibels += rng.normal(0, 5) * (bands / BANDS - 0.5)
    if rng.random() < 0.25:
        decibels -= (rng.uniform(2, 10) - bands).clip(0) * rng.uniform(1, 5)
    if rng.random() < 0.12:
        decibels -= (bands - rng.uniform(59, 78)).clip(0) * rng.uniform(2, 15)
    return np.asarray(10 ** (decibels / 10), dtype=np.float32)


def hear(rng: np.random.Generator, samples: Samples, centres: NDArray[np.int64]) -> NDArray[np.float32]:
    """The network's input, through a random microphone and with a few bands masked."""
    power = mel_power(samples, centres) * microphone(rng)
    if rng.random() < 0.15:  # a noise gate, as headsets and codecs have
        loudness = power.sum(1, keepdims=True) + 1e-12
        power *= (loudness / (loudness + loudness.max() * 10 ** rng.uniform(-5.5, -3.5))) ** 2
    mel = compress(power) + np.float32(rng.normal(0, 0.04))
    for _ in range(rng.integers(3)):
        masked = mel[:, rng.integers(BANDS) :][:, : rng.integers(1, 9)]
        masked[:] = masked.mean()
    return mel


def example(rng: np.random.Generator, clip: Clip, surroundings: Surroundings, slowing: float) -> Example:
    """Augment a clip. Its vowels last up to `slowing` times as long, and its consonants grow less."""
    clip = change_speed(trail_off(rng, clip), float(np.exp(np.clip(rng.normal(0.01, 0.07), -0.17, 0.22))))
    clip = pad(clip, *(rng.exponential(0.1 * RATE, 2).astype(int) + HOP))
    stretch = rng.uniform(0.85, slowing) ** np.where(IS_VOWEL[clip.symbols], 1, 0.5)
    stretch *= np.exp(rng.normal(0, 0.1, len(stretch)))
    edges = np.concatenate([[0], np.cumsum(np.diff(clip.edges) * stretch)])
    times = np.arange(int(edges[-1]) // (2 * HOP) * 2) * HOP
    segments = np.searchsorted(edges, times[::2], side="right") - 1
    as_recorded = not np.isnan(clip.ratings).all() and rng.random() < 0.6  # learners come with rooms of their own
    hiss = rng.standard_normal(len(clip.samples), np.float32)
    samples = clip.samples + hiss if as_recorded else surroundings.apply(rng, clip.samples)
    mel = hear(rng, samples, np.interp(times, edges, clip.edges).astype(np.int64))
    # Errors must not be learned as right: speech that raters doubted teaches only the head that imitates them.
    spoken, scores = clip.symbols != SILENCE, clip.ratings[:, 0]
    rated = np.where(rng.uniform(0.3, 0.8, len(scores)) > scores, UNCLEAR, clip.symbols)
    doubted = (scores < 0.95) | (clip.ratings[:, 1 + SENTENCE_SCORES.index("accuracy")] < 0.85)
    phones = None if doubted.any() else clip.symbols[spoken]
    frames = np.where(doubted, IGNORED, clip.symbols)
    return Example(mel, phones, rated[spoken], frames[segments], clip.ratings[segments])


def bursts(rng: np.random.Generator, length: int) -> Samples:
    """A few bursts of resonant noise that start at once and die away, as coughs, knocks and breaths do."""
    sound = np.zeros(length)
    resonances = rng.uniform([200, 900, 2000], [900, 2000, 4500])
    for start in rng.integers(0, length * 3 // 4, rng.integers(1, 4)):
        times = np.arange(length - start) / RATE
        envelope = np.exp(-times / rng.uniform(0.02, 0.12)) * (times / rng.uniform(0.002, 0.03)).clip(max=1)
        sound[start:] += rng.standard_normal(len(times)) * envelope * rng.uniform(0.3, 1)
    peaks = [scipy.signal.lfilter(*scipy.signal.iirpeak(f, rng.uniform(1, 8), RATE), sound) for f in resonances]
    return np.asarray(10 ** rng.uniform(-1, 0, 3) @ np.array(peaks), dtype=np.float32)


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
