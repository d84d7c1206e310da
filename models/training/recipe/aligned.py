"""Speech with its phones, stored in a form that training can map into memory."""

import pickle
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .corpora import RATE, Recording, Samples


@dataclass
class Utterance:
    """An aligned recording. Its segments tile the audio, silences included."""

    recording: Recording
    offset: int  # of its first sample in the corpus's audio
    symbols: NDArray[np.int64]  # [segments]
    edges: NDArray[np.int64]  # [segments + 1], in samples
    words: list[tuple[int, int]]  # each word's first segment, and the one after its last


@dataclass
class Corpus:
    """All of a corpus's audio, end to end, and where each utterance lies in it."""

    audio: NDArray[np.int16]
    utterances: list[Utterance]


def full_scale(samples: Samples) -> NDArray[np.int16]:
    """Samples as 16 bits, nearly all of them used."""
    return np.asarray(samples * (30_000 / max(np.abs(samples).max(), 1e-4)), dtype=np.int16)


def is_stored(name: str, work: Path) -> bool:
    """Whether `store_corpus` has finished."""
    return (work / f"{name}.pickle").exists()


def store_corpus(name: str, work: Path, speech: Iterable[tuple[Utterance, NDArray[np.int16]]]) -> None:
    """Write `NAME.pcm` and `NAME.pickle`."""
    utterances = []
    with (work / f"{name}.pcm").open("wb") as audio:
        for utterance, pcm in speech:
            utterances.append(replace(utterance, offset=audio.tell() // 2))
            audio.write(pcm.tobytes())
        print(f"{name}: {len(utterances)} utterances, {audio.tell() / 2 / RATE / 3600:.1f} h", flush=True)
    (work / f"{name}.pickle").write_bytes(pickle.dumps(utterances))


def load_corpus(name: str, work: Path) -> Corpus:
    """Open what `store_corpus` wrote."""
    audio = np.asarray(np.memmap(work / f"{name}.pcm", dtype=np.int16, mode="r"))
    return Corpus(audio, pickle.loads((work / f"{name}.pickle").read_bytes()))
