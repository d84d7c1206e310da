"""A set's recordings again, as other rooms, devices and files would give them. The codecs need ffmpeg."""

import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import scipy.signal
import soundfile
import soxr

from ..corpora import RATE, Samples, read_audio
from .items import Item

CODECS = ("mp3", "m4a")
SILENCE = 3 * RATE


def loudness(speech: Samples) -> float:
    """The level of the loudest fifth of a second."""
    frames = speech[: len(speech) // 320 * 320].reshape(-1, 320)
    return float(np.sqrt(np.sort((frames**2).mean(1))[-10:].mean()))


def in_noise(speech: Samples, decibels: float) -> Samples:
    """With noise this far below the speech, strongest in the bass."""
    noise = scipy.signal.lfilter([1], [1, -0.9], np.random.default_rng(len(speech)).normal(size=len(speech)))
    return np.asarray(speech + noise / noise.std() * loudness(speech) * 10 ** (-decibels / 20))


def with_hum(speech: Samples) -> Samples:
    """With 50 Hz hum and two harmonics, 20 dB below the speech."""
    waves = np.sin(2 * np.pi * np.outer([50, 100, 150], np.arange(len(speech))) / RATE)
    return np.asarray(speech + loudness(speech) * np.array([0.14, 0.02, 0.03]) @ waves)


def in_room_tone(speech: Samples) -> Samples:
    """Between long stretches of its own quietest tenth of a second."""
    tenths = speech[: len(speech) // 1600 * 1600].reshape(-1, 1600)
    quietest = tenths[tenths.std(1).argmin()]
    tone = np.resize(np.concatenate([quietest, quietest[::-1]]), SILENCE)
    return np.concatenate([tone, speech, tone])


def reverberant(speech: Samples) -> Samples:
    """In a room whose echo takes half a second to fall by 60 dB."""
    response = np.random.default_rng(1).normal(0, 0.035, RATE // 2) * 1000 ** -np.linspace(0, 1, RATE // 2)
    return np.asarray(scipy.signal.fftconvolve(speech, [1, *response]))


# Each takes speech that peaks at a half, and gives samples at the rate beside it.
CONDITIONS: dict[str, tuple[Callable[[Samples], Samples], int]] = {
    "44-khz": (lambda x: soxr.resample(x, RATE, 44_100), 44_100),
    "one-channel-silent": (lambda x: np.outer(soxr.resample(x, RATE, 48_000), [0, 1]), 48_000),
    "quiet": (lambda x: x * np.float32(0.01), RATE),
    "dc-offset": (lambda x: x + 0.2, RATE),
    "hum": (with_hum, RATE),
    "digital-silence": (lambda x: np.pad(x, SILENCE + 77), RATE),
    "room-tone": (in_room_tone, RATE),
    "noise-20-db": (lambda x: in_noise(x, 20), RATE),
    "noise-10-db": (lambda x: in_noise(x, 10), RATE),
    "reverberation": (reverberant, RATE),
    "clipping": (lambda x: (8 * x).clip(-1, 1), RATE),
    "8-khz": (lambda x: soxr.resample(x, RATE, 8000), 8000),
}


def altered(items: list[Item], condition: str, out: Path) -> Iterator[Item]:
    """The items, with their recordings written to `out` under one of CONDITIONS or CODECS."""
    out.mkdir(parents=True, exist_ok=True)
    suffix = condition if condition in CODECS else "wav"
    made = {x: out / f"{n}.{suffix}" for n, x in enumerate(sorted({str(line["audio"]) for line in items}))}
    if condition in CODECS:
        inputs = [part for original in made for part in ("-i", original)]
        options = [("-map", str(n), "-ar", "44100", "-b:a", "96k", str(path)) for n, path in enumerate(made.values())]
        subprocess.run(["ffmpeg", "-y", "-v", "error", *inputs, *(x for own in options for x in own)], check=True)
    else:
        change, rate = CONDITIONS[condition]
        for original, path in made.items():
            speech = read_audio(Path(original))
            soundfile.write(path, change(speech / (2 * np.abs(speech).max())), rate, "FLOAT")
    return (line | {"audio": str(made[str(line["audio"])]), "original": line["audio"]} for line in items)
