"""Speech from phones, by Kokoro."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

from .project import WORK

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
# Kokoro's symbols for the phones whose names it does not share in lower case.
SYMBOLS = """AA:ɑ AE:æ AH:ʌ AH0:ə AO:ɔ AW:W AY:I EH:ɛ ER:ɜɹ ER0:əɹ EY:A IH:ɪ IY:i OW:O OY:Y UH:ʊ UW:u
    CH:ʧ DH:ð G:ɡ HH:h JH:ʤ NG:ŋ R:ɹ SH:ʃ TH:θ Y:j ZH:ʒ"""
SYMBOL = dict(pair.split(":") for pair in SYMBOLS.split())
STRESS = {"1": "ˈ", "2": "ˌ"}

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Delivery:
    """An even blend of voices, at a speed."""

    voices: tuple[str, ...]
    speed: float = 1.0


def spell(phones: list[str]) -> str:
    """ARPAbet in Kokoro's symbols. A stress mark stands just before its vowel."""
    return "".join(STRESS.get(p[-1], "") + (SYMBOL.get(p) or SYMBOL.get(p.rstrip("012"), p.lower())) for p in phones)


@cache
def model() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text())
    return onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options), tokenizer["model"]["vocab"]


def synthesise(symbols: str, delivery: Delivery, voices: Path) -> Path:
    """A WAV file, which is kept so that an interrupted run loses nothing."""
    path = WORK / f"{hashlib.sha256(f'{symbols} {delivery}'.encode()).hexdigest()[:16]}.wav"
    if not path.exists():
        session, tokens = model()
        # A voice has a style for each length of text.
        styles = [np.fromfile(voices / f"{name}.bin", np.float32).reshape(-1, 256) for name in delivery.voices]
        inputs = {
            "input_ids": np.array([[0, *(tokens[symbol] for symbol in symbols), 0]]),
            "style": np.mean(styles, axis=0)[None, len(symbols) - 1],
            "speed": np.array([delivery.speed], np.float32),
        }
        WORK.mkdir(parents=True, exist_ok=True)
        soundfile.write(path.with_suffix(".part"), session.run(None, inputs)[0].ravel(), RATE, "FLOAT", format="WAV")
        path.with_suffix(".part").rename(path)
    return path
