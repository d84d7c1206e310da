"""Force-align each corpus with PocketSphinx, and store it in a form that training can map into memory."""

import pickle
from dataclasses import dataclass, replace
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from pocketsphinx import Decoder

from .corpora import CORPORA, RATE, Recording, read_audio
from .phones import SILENCE, SYMBOL, dictionary, unstressed
from .spelling import load_speller

HOP = RATE // 100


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


class Aligner:
    """Finds each phone's time, and which of a word's dictionary forms was said."""

    def __init__(self, work: Path) -> None:
        self.speller = load_speller(work)
        # Wide beams keep poor speakers in; topn and ds give three times the speed and move a tenth of the frames.
        beams = {"beam": 1e-80, "wbeam": 1e-60, "pbeam": 1e-80}
        self.decoder = Decoder(lm=None, dict=None, bestpath=False, topn=2, ds=2, loglevel="FATAL", **beams)

    def entry(self, forms: list[list[str]]) -> str:
        """Name a word in the aligner's dictionary that has exactly these forms."""
        spellings = sorted({" ".join(unstressed(form)) for form in forms})
        name = "|".join(spellings).replace(" ", "_")
        if self.decoder.lookup_word(name) is None:
            for number, spelling in enumerate(spellings):
                self.decoder.add_word(f"{name}({number + 1})" if number else name, spelling, False)
        return name

    def align(self, recording: Recording, pcm: NDArray[np.int16]) -> Utterance | None:
        """Return None where the transcript does not fit the audio."""
        if recording.rating:
            forms = [[form] for form in recording.rating.pronunciations]
        else:
            forms = [dictionary().get(word) or [self.speller.guess(word)] for word in recording.words]
        if not all(form[0] for form in forms):
            return None
        try:
            self.decoder.set_align_text(" ".join(map(self.entry, forms)))
            self.decode(pcm)
            self.decoder.set_alignment()
            self.decode(pcm)
        except RuntimeError:
            return None
        symbols: list[int] = []
        edges, words = [], []
        for word in self.decoder.get_alignment():
            first = len(symbols)
            for phone in word:
                symbols.append(SYMBOL.get(phone.name, SILENCE))
                edges.append(phone.start * HOP + HOP // 2)
            if symbols[first] != SILENCE:
                words.append((first, len(symbols)))
        if len(words) != len(forms):
            return None
        return Utterance(recording, 0, np.array(symbols), np.array([0, *edges[1:], len(pcm)]), words)

    def decode(self, pcm: NDArray[np.int16]) -> None:
        """Run one pass of the current search. Dither keeps digital silence from skewing the cepstral mean."""
        dither = np.random.default_rng(0).integers(-3, 4, len(pcm), dtype=np.int16)
        self.decoder.start_utt()
        self.decoder.process_raw((pcm + dither).tobytes(), full_utt=True)
        self.decoder.end_utt()


@cache
def aligner(work: Path) -> Aligner:
    """This process's aligner."""
    return Aligner(work)


def read_and_align(work: Path, recording: Recording) -> tuple[Utterance, bytes] | None:
    """The alignment and the 16-bit samples; None where the file is damaged or cannot be aligned."""
    try:
        samples = read_audio(recording.path)
    except soundfile.LibsndfileError:
        return None
    pcm = (samples * (30_000 / max(np.abs(samples).max(), 1e-4))).astype(np.int16)
    utterance = aligner(work).align(recording, pcm)
    return (utterance, pcm.tobytes()) if utterance else None


def align_corpus(name: str, corpora: Path, work: Path) -> None:
    """Write `NAME.pcm` and `NAME.pickle`, unless they are there."""
    index = work / f"{name}.pickle"
    if index.exists():
        return
    recordings, utterances = list(CORPORA[name](corpora)), []
    if not recordings:
        raise SystemExit(f"{corpora} holds no recordings of {name}: see docs/training.md for the folders")
    with (work / f"{name}.pcm").open("wb") as audio, Pool() as pool:
        for utterance, pcm in filter(None, pool.imap(partial(read_and_align, work), recordings, 8)):
            utterances.append(replace(utterance, offset=audio.tell() // 2))
            audio.write(pcm)
        hours = audio.tell() / 2 / RATE / 3600
    index.write_bytes(pickle.dumps(utterances))
    print(f"{name}: aligned {len(utterances)} of {len(recordings)} recordings, {hours:.1f} h", flush=True)


def load_corpus(name: str, work: Path) -> Corpus:
    """Open what `align_corpus` wrote."""
    audio = np.asarray(np.memmap(work / f"{name}.pcm", dtype=np.int16, mode="r"))
    return Corpus(audio, pickle.loads((work / f"{name}.pickle").read_bytes()))
