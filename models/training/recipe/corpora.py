"""Readers for the transcribed corpora. Each lies in its own folder under one root."""

import csv
import json
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

RATE = 16_000
Samples = NDArray[np.float32]
SENTENCE_SCORES = ("total", "accuracy", "fluency", "prosodic")
# Of the readers set aside, a woman and a man whom not even the scorer trains on.
FOR_MEASURING = {"librispeech/5683", "librispeech/908"}


@dataclass
class Rating:
    """What speechocean762's experts gave one sentence."""

    pronunciations: list[list[str]]
    phones: list[float]  # 0 to 2
    words: list[float]  # 0 to 10
    sentence: list[float]  # 0 to 10, in the order of SENTENCE_SCORES


@dataclass
class Recording:
    """One audio file and its transcript."""

    path: Path
    speaker: str
    words: list[str]
    set_aside: bool = False  # kept from the acoustic model, to train and choose what follows it
    rating: Rating | None = field(default=None, repr=False)


def read_audio(path: Path) -> Samples:
    """Read a file as 16 kHz mono."""
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return np.asarray(soxr.resample(samples[:, 0], rate, RATE), dtype=np.float32)


def one_in(count: int, key: str) -> bool:
    """Pick a stable share of all keys."""
    return zlib.crc32(key.encode()) % count == 0


def librispeech(root: Path) -> Iterator[Recording]:
    """Audiobooks read by native speakers."""
    transcripts = {path.name: path for path in sorted((root / "LibriSpeech").rglob("[0-9]*.trans.txt"))}
    for transcript in transcripts.values():
        for line in transcript.read_text().splitlines():
            name, *words = line.lower().split()
            speaker, path = name.split("-")[0], transcript.with_name(f"{name}.flac")
            if path.exists():
                yield Recording(path, f"librispeech/{speaker}", words, one_in(12, speaker))


def common_voice(root: Path) -> Iterator[Recording]:
    """Home microphones. The release names no speakers, so whole sentences are set aside."""
    folder = root / "common-voice"
    with (folder / "cv-valid-dev.csv").open() as table:
        for row in csv.DictReader(table):
            yield Recording(folder / row["filename"], row["filename"], row["text"].split(), one_in(10, row["text"]))


def an4(root: Path) -> Iterator[Recording]:
    """Spelled letters and numbers."""
    folder = root / "an4"
    paths = {path.stem: path for path in folder.rglob("*.wav")}
    for part in ("train", "test"):
        for line in (folder / f"etc/an4_{part}.transcription").read_text().lower().splitlines():
            *words, name = re.sub(r"</?s>|[()]", "", line).split()
            letters = ["a." if word == "a" else word for word in words]
            yield Recording(paths[name], f"an4/{name.split('-')[1]}", letters, part == "test")


def wake_words(root: Path) -> Iterator[Recording]:
    """Six short phrases, said alone into home microphones."""
    for path in sorted((root / "wake-words").glob("*/*")):
        words = path.parent.name.replace("snowboy", "snow boy").split()
        yield Recording(path, f"wake/{path.stem}", words, one_in(10, path.stem))


def speechocean(root: Path, part: str = "train") -> Iterator[Recording]:
    """Mandarin-speaking learners, rated by five experts. Only the training half is ever trained on."""
    folder = root / "speechocean762"
    scores = json.loads((folder / "resource/scores.json").read_text())
    for line in (folder / part / "wav.scp").read_text().splitlines():
        name, path = line.split()
        words, speaker = scores[name]["words"], Path(path).parent.name
        rating = Rating(
            pronunciations=[word["phones"] for word in words],
            phones=[score for word in words for score in word["phones-accuracy"]],
            words=[word["total"] for word in words],
            sentence=[scores[name][key] for key in SENTENCE_SCORES],
        )
        yield Recording(folder / path, speaker, [word["text"].lower() for word in words], one_in(5, speaker), rating)


CORPORA: dict[str, Callable[[Path], Iterator[Recording]]] = {
    "librispeech": librispeech,
    "common_voice": common_voice,
    "speechocean": speechocean,
    "an4": an4,
    "wake_words": wake_words,
}
