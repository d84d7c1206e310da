"""Words and sentences spoken from their phones by Kokoro, in blends of its voices."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
import torch
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from torch import Tensor

from .aligned import Utterance, full_scale, is_stored, load_corpus, store_corpus
from .corpora import RATE, Recording, Samples
from .encoder import OUTPUTS, shipped_encoder
from .features import log_mel
from .kokoro import AMERICAN, BRITISH, MODEL, MODEL_RATE, spell
from .phones import SILENCE, SYMBOL, VOWEL_SYMBOLS, unstressed
from .scripts import Scripts, Word, is_vowel

COUNTS = {"synthetic_words": 2_400, "synthetic_sentences": 600}
MARGIN = RATE // 8


def without_final_r(word: Word) -> Word:
    """A word as British speakers say it, with /r/ only before a vowel."""
    said: Word = []
    for phone, after in zip(word, [*word[1:], "#"], strict=True):
        if phone == "ER0":
            said += ["AH0", "R"] if is_vowel(after) else ["AH0"]
        elif phone != "R" or is_vowel(after):
            said.append(phone)
    return said


@dataclass
class Line:
    """What one clip says, and the model's inputs for it."""

    number: int
    words: list[Word]
    inputs: dict[str, NDArray[np.float32] | NDArray[np.int64]]

    def utterance(self, waveform: Samples) -> tuple[Utterance, NDArray[np.int16]]:
        """The clip without its long silences. The phones share the time evenly, for want of their real edges."""
        pcm = full_scale(soxr.resample(waveform, MODEL_RATE, RATE))
        sounding = np.flatnonzero(np.abs(pcm) > 300)
        start, end = max(sounding[0] - MARGIN, 0), min(sounding[-1] + MARGIN, len(pcm))
        symbols = [SYMBOL[phone] for word in self.words for phone in unstressed(word)]
        edges = np.array([start, *np.linspace(sounding[0], sounding[-1], len(symbols) + 1), end], np.int64) - start
        recording = Recording(Path(), "synthetic", [], set_aside=self.number % 50 == 0)
        return Utterance(
            recording, 0, np.pad(symbols, 1, constant_values=SILENCE), edges, [(1, len(symbols) + 1)]
        ), pcm[start:end]


class Voices:
    """Kokoro and its voices."""

    def __init__(self, corpora: Path, work: Path) -> None:
        books = load_corpus("librispeech", work).utterances
        self.scripts = Scripts([u.recording.words for u in books if not u.recording.set_aside])
        paths = sorted((corpora / "kokoro-voices").glob("*.bin"))
        self.styles = {path.stem: np.fromfile(path, np.float32).reshape(-1, 256) for path in paths}
        self.tokens = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text())["model"]["vocab"]

    @cached_property
    def session(self) -> onnxruntime.InferenceSession:
        """The model, on the fastest hardware that onnxruntime can use."""
        model = hf_hub_download(MODEL, "onnx/model.onnx")
        return onnxruntime.InferenceSession(model, providers=onnxruntime.get_available_providers())

    def line(self, corpus: str, number: int) -> Line:
        """The same line for the same number."""
        lone = corpus == "synthetic_words"
        rng = np.random.default_rng([lone, number])
        words, british = self.scripts.word(rng) if lone else self.scripts.sentence(rng), rng.random() < 0.2
        words = [without_final_r(word) for word in words] if british else words
        text = " ".join(spell(word, BRITISH if british else AMERICAN) for word in words) + rng.choice(list("...!?"))
        # A voice's first letter is its language. Others than English lend only some of their timbre.
        own = [name for name in self.styles if name[0] == ("b" if british else "a")]
        names = [*rng.choice(own, 2), rng.choice(list(self.styles))]
        shares, foreign = rng.dirichlet([0.4, 0.4]), rng.uniform(0, 0.6)
        # A style for a longer text, or a speed under 1, makes Kokoro add a schwa to a lone word.
        style = np.array([*shares * (1 - foreign), foreign]) @ [self.styles[name][len(text) - 1] for name in names]
        inputs = {
            "input_ids": np.array([[0, *(self.tokens[symbol] for symbol in text), 0]]),
            "style": style[None].astype(np.float32),
            "speed": np.array([rng.uniform(1, 1.15) if lone else rng.uniform(0.92, 1.1)], np.float32),
        }
        return Line(number, words, inputs)


def is_faithful(utterance: Utterance, spikes: Tensor) -> bool:
    """Whether a recogniser's likeliest symbols for a clip are roughly its script, with no syllable added.

    The test is loose, since the clips that the recogniser mishears a little are those with most to teach.
    """
    meant, heard = (
        [x for x in row.tolist() if x != SILENCE] for row in (utterance.symbols, spikes.unique_consecutive())
    )
    added = sum(x in VOWEL_SYMBOLS for x in heard) - sum(x in VOWEL_SYMBOLS for x in meant)
    return added <= 0 and len(heard) <= len(meant) + 1 and SequenceMatcher(None, meant, heard).ratio() >= 0.45


@torch.no_grad()
def synthesise(corpora: Path, work: Path, pack: Path, share: float) -> None:
    """Store `share` times each synthetic corpus, unless it is stored. The pack's present model checks each clip."""
    voices, recogniser = Voices(corpora, work), shipped_encoder(pack)

    def clips(corpus: str) -> Iterator[tuple[Utterance, NDArray[np.int16]]]:
        for number in range(int(COUNTS[corpus] * share)):
            line = voices.line(corpus, number)
            utterance, pcm = line.utterance(voices.session.run(None, line.inputs)[0].ravel())
            outputs = recogniser.whole(torch.from_numpy(log_mel(pcm.astype(np.float32))))
            if is_faithful(utterance, outputs[:, : OUTPUTS[0]].argmax(1)):
                yield utterance, pcm

    for corpus in COUNTS:
        if not is_stored(corpus, work):
            store_corpus(corpus, work, clips(corpus))
