"""Lists of short words in citation form, spoken by Kokoro in blends of its voices."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
import soxr
from huggingface_hub import hf_hub_download

from .corpora import RATE
from .phones import VOWELS, dictionary, unstressed

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_RATE = 24_000
LISTS = 400
WORDS_A_LIST = 6

SYMBOLS = """AA:ɑ AE:æ AH:ʌ AH0:ə AO:ɔ AW:W AY:I EH:ɛ ER:ɜɹ ER0:əɹ EY:A IH:ɪ IY:i OW:O OY:Y UH:ʊ UW:u
    B:b CH:ʧ D:d DH:ð F:f G:ɡ HH:h JH:ʤ K:k L:l M:m N:n NG:ŋ P:p R:ɹ S:s SH:ʃ T:t TH:θ V:v W:w Y:j Z:z ZH:ʒ"""
AMERICAN = dict(pair.split(":") for pair in SYMBOLS.split())
BRITISH = AMERICAN | {"AA": "ɒ", "AE": "a", "AO": "ɔː", "ER": "ɜː", "IY": "iː", "IY0": "i", "OW": "Q", "UW": "uː"}


def spell(phones: list[str], symbols: dict[str, str]) -> str:
    """Write a pronunciation in Kokoro's symbols, where the stress mark stands just before its vowel."""
    marks = {"1": "ˈ", "2": "ˌ"}
    return "".join(marks.get(p[-1], "") + symbols.get(p, symbols[p.rstrip("012")]) for p in phones)


def vocabulary(rng: np.random.Generator, count: int) -> list[str]:
    """Draw short words, favouring those that start or end with a sound that is rare in that place."""
    forms = {
        word: unstressed(forms[0])
        for word, forms in dictionary().items()
        if word.isalpha() and len(forms) == 1 and 2 <= len(forms[0]) <= 5
    }
    syllables = {word: sum(phone in VOWELS for phone in form) for word, form in forms.items()}
    words = [word for word in forms if syllables[word] in (1, 2)]
    weights = np.array([(6.0 if syllables[word] == 1 else 1.0) / len(forms[word]) ** 2 for word in words])
    for place in (0, -1):
        _, kinds, counts = np.unique([forms[word][place] for word in words], return_inverse=True, return_counts=True)
        weights /= np.sqrt(counts[kinds] + 100)
    return [str(word) for word in rng.choice(words, count, replace=False, p=weights / weights.sum())]


def synthesise(corpora: Path) -> None:
    """Write the lists that `corpora/synthetic` still lacks."""
    folder = corpora / "synthetic"
    folder.mkdir(exist_ok=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    tokens = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text())["model"]["vocab"]
    words = vocabulary(np.random.default_rng(0), 6000)
    for number in range(LISTS):
        rng = np.random.default_rng(number)
        chosen = words[number * WORDS_A_LIST :][:WORDS_A_LIST]
        path = folder / f"{number:04}+{'+'.join(chosen)}.flac"
        if path.exists():
            continue
        forms = [dictionary()[word][0] for word in chosen]
        british = rng.random() < 0.8 and not any({"R", "ER0"} & set(form[1:]) for form in forms)
        text = " ".join(spell(form, BRITISH if british else AMERICAN) + rng.choice(list("...!?")) for form in forms)
        ids = [0, *(tokens[symbol] for symbol in text), 0]
        voices = sorted((corpora / "kokoro-voices").glob("b*.bin" if british else "a*.bin"))
        styles = [np.fromfile(voices[n], np.float32).reshape(-1, 256)[len(text)] for n in rng.choice(len(voices), 2)]
        inputs = {
            "input_ids": np.array([ids]),
            "style": (rng.dirichlet([0.4, 0.4]) @ np.array(styles))[None].astype(np.float32),
            "speed": np.array([rng.uniform(0.8, 1.05)], np.float32),
        }
        soundfile.write(path, 0.7 * soxr.resample(session.run(None, inputs)[0].ravel(), MODEL_RATE, RATE), RATE)
