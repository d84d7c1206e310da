"""Force-align each corpus with PocketSphinx."""

from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from pocketsphinx import Decoder

from .aligned import Utterance, full_scale, is_stored, store_corpus
from .corpora import CORPORA, RATE, Recording, read_audio
from .phones import SILENCE, SYMBOL, dictionary, unstressed
from .spelling import load_speller

HOP = RATE // 100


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


def read_and_align(work: Path, recording: Recording) -> tuple[Utterance, NDArray[np.int16]] | None:
    """The alignment and the 16-bit samples; None where the file is damaged or cannot be aligned."""
    try:
        pcm = full_scale(read_audio(recording.path))
    except soundfile.LibsndfileError:
        return None
    utterance = aligner(work).align(recording, pcm)
    return (utterance, pcm) if utterance else None


def align_corpus(name: str, corpora: Path, work: Path) -> None:
    """Align and store a corpus, unless it is stored."""
    if is_stored(name, work):
        return
    recordings = list(CORPORA[name](corpora))
    if not recordings:
        raise SystemExit(f"{corpora} holds no recordings of {name}: see docs/training.md for the folders")
    with Pool() as pool:
        store_corpus(name, work, filter(None, pool.imap(partial(read_and_align, work), recordings, 8)))
