"""One try at a clip: trimmed, encoded, and then checked by the engine just as the page will play it."""

import hashlib
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.signal import butter, sosfiltfilt

from .kokoro import RATE, Samples
from .project import WORK, Json, listen

# Decibels from the loudest moment: where a clip starts and ends, and how loud a stray vowel may be.
AUDIBLE = -42.0
STRAY_VOWEL = -17.0
MARGIN = RATE // 16
LOUDNESS = 0.1
# Constant bit rate, so that every browser seeks exactly.
MP3 = "-codec:a libmp3lame -b:a 40k -cutoff 9500 -id3v2_version 0 -fflags +bitexact -f mp3"


@dataclass
class Take:
    samples: Samples
    mp3: Path
    heard: Json
    # The first kind rules a take out; the second only makes another one preferable.
    errors: list[str]
    blemishes: list[str]

    @property
    def faults(self) -> tuple[int, int]:
        return len(self.errors), len(self.blemishes)


def decibels(samples: Samples) -> Samples:
    power = uniform_filter1d(samples.astype(np.float64) ** 2, RATE // 50).clip(1e-12)
    return np.asarray(10 * np.log10(power / power.max()), np.float32)


def trimmed(samples: Samples) -> Samples:
    """With a short margin that fades in and out, and as loud as every other clip."""
    level = decibels(samples)
    audible = np.flatnonzero(level > AUDIBLE)
    gain = min(LOUDNESS / samples[level > -20].std(), 0.9 / abs(samples).max())
    kept = np.pad(samples, MARGIN)[audible[0] : audible[-1] + 2 * MARGIN]
    fade = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1]).clip(max=MARGIN // 2) / (MARGIN // 2)
    return np.asarray(kept * fade * gain, np.float32)


def encoded(samples: Samples) -> Path:
    path = WORK / f"{hashlib.sha256(samples.tobytes() + MP3.encode()).hexdigest()[:16]}.mp3"
    if not path.exists():
        command = f"ffmpeg -loglevel error -y -f f32le -ar {RATE} -i - {MP3}".split()
        subprocess.run([*command, path.with_suffix(".part")], input=samples.tobytes(), check=True)
        path.with_suffix(".part").rename(path)
    return path


def has_stray_vowel(samples: Samples, phones: list[Json]) -> bool:
    """Kokoro may murmur before or after a lone word: the first formant's band swells again beyond its vowels."""
    level = decibels(sosfiltfilt(butter(4, [350, 1100], "bandpass", fs=RATE, output="sos"), samples))
    vowels = [phone for phone in phones if phone.get("expected", "-")[0] in "AEIOU"]
    sides = level[: int(vowels[0]["start"] * RATE)][::-1], level[int(vowels[-1]["end"] * RATE) :]
    return any(((side > np.minimum.accumulate(side) + 10) & (side > STRAY_VOWEL)).any() for side in sides)


def checked(samples: Samples, text: str) -> Take:
    mp3 = encoded(samples)
    heard = listen(mp3, text, accent="american")
    words, prosody = heard["assessment"]["words"], heard["prosody"]
    take = Take(samples, mp3, heard, [], [])
    if not words:
        take.errors = [heard["assessment"]["status"]] * len(text)
    for word in words:
        for phone in word["phones"]:
            if phone["verdict"] != "correct" or phone.get("inaudible"):
                faults = take.blemishes if phone["verdict"] == "accented" else take.errors
                faults.append(f"{phone.get('expected') or phone['heard']} {phone['verdict']} in {word['text']}")
    if len(words) == 1 and has_stray_vowel(samples, words[0]["phones"]):
        take.errors.append("a stray vowel")
    take.errors += ["wrong stress" for stress in prosody["stress"] if stress["verdict"] == "wrong"]
    if len(words) == 1 or "/" in text:
        take.blemishes += ["unclear stress" for stress in prosody["stress"] if stress["verdict"] == "unsure"]
    take.errors += ["a misplaced pause" for pause in prosody["pauses"] if pause["misplaced"]]
    ending = prosody["ending"] or {"expected": None}
    if ending["expected"] and (ending["expected"] == "rise") != (ending["heard"] == "rise"):
        take.blemishes.append(f"ends with a {ending['heard']}")
    return take
