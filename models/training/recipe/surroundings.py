"""Rooms, noises and microphones."""

from pathlib import Path

import numpy as np
import scipy.signal
from numpy.typing import NDArray

from .corpora import RATE, Samples, read_audio
from .features import BANDS, FLOOR, compress, mel_power

HIGH_PASS = scipy.signal.butter(4, 70, "highpass", fs=RATE, output="sos").astype(np.float32)  # as the engine has


def hum(rng: np.random.Generator, length: int) -> Samples:
    """Mains hum or buzz, of unit power."""
    period = RATE // 10  # a whole number of cycles at 50 Hz and at 60
    harmonics = np.arange(1, 13)[:, None]
    angles = 2 * np.pi * (harmonics * rng.choice([50, 60]) * np.arange(period) / RATE + rng.random((12, 1)))
    cycle = (np.sin(angles) * rng.random((12, 1)) * harmonics ** -rng.uniform(0.7, 3)).sum(0)
    return np.resize(cycle / cycle.std(), length).astype(np.float32)


class Surroundings:
    """Where a recording may be made. `voices` is any long run of speech, for chatter."""

    def __init__(self, corpora: Path, room_tones: list[Samples], voices: NDArray[np.int16]) -> None:
        self.room_tones, self.voices = room_tones, voices
        self.noises = [noise for path in sorted(corpora.glob("ESC-10/*/*.ogg")) if (noise := read_audio(path)).any()]
        responses = [read_audio(path) for path in sorted((corpora / "rooms").rglob("*.wav"))]
        self.rooms = [response[np.abs(response).argmax() :][: RATE // 2] for response in responses]

    def noise(self, rng: np.random.Generator, length: int, events: float) -> Samples:
        """Noise of unit power; `events` is the chance that it is a dog, a sneeze or the like."""
        if rng.random() < events:
            source = self.noises[rng.integers(len(self.noises))]
        elif rng.random() < 0.08:
            starts = rng.integers(len(self.voices) - length, size=7)
            source = np.sum([self.voices[start : start + length] for start in starts], 0, np.float32)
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
        snr = rng.uniform(8, 35) if rng.random() < 0.55 else rng.uniform(35, 65)
        mixed = speech + self.noise(rng, len(speech), events=0.1) * (level * 10 ** (-snr / 20))
        if rng.random() < 0.1:
            mixed += hum(rng, len(speech)) * (level * 10 ** rng.uniform(-1.8, -0.2))
        if rng.random() < 0.1:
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
    power = mel_power(scipy.signal.sosfilt(HIGH_PASS, samples.astype(np.float32)), centres) * microphone(rng)
    if rng.random() < 0.15:  # a noise gate, as headsets and codecs have
        loudness = power.sum(1, keepdims=True) + 1e-12
        power *= (loudness / (loudness + loudness.max() * 10 ** rng.uniform(-5.5, -3.5))) ** 2
    if rng.random() < 0.15:  # a codec, which keeps each band's level only roughly
        power *= np.exp(rng.standard_normal(power.shape, np.float32) * np.float32(rng.uniform(0.1, 0.5)))
    # A click, or a louder word elsewhere, may set the recording's peak.
    mel = np.maximum(compress(power) + np.float32(rng.normal(0.02, 0.04) - rng.exponential(0.05)), FLOOR)
    for _ in range(rng.integers(3)):
        masked = mel[:, rng.integers(BANDS) :][:, : rng.integers(1, 9)]
        masked[:] = masked.mean()
    return np.asarray(mel)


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
