"""Kokoro, a model that speaks from phones, and its symbols for them."""

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_RATE = 24_000
# For the phones whose names it does not share in lower case.
SYMBOLS = """AA:ɑ AE:æ AH:ʌ AH0:ə AO:ɔ AW:W AY:I EH:ɛ ER:ɜɹ ER0:əɹ EY:A IH:ɪ IY:i OW:O OY:Y UH:ʊ UW:u
    CH:ʧ DH:ð G:ɡ HH:h JH:ʤ NG:ŋ R:ɹ SH:ʃ TH:θ Y:j ZH:ʒ"""
AMERICAN = dict(pair.split(":") for pair in SYMBOLS.split())
BRITISH = AMERICAN | {"AA": "ɒ", "AE": "a", "AO": "ɔː", "ER": "ɜː", "IY": "iː", "IY0": "i", "OW": "Q", "UW": "uː"}
STRESS = {"1": "ˈ", "2": "ˌ"}


def spell(phones: list[str], symbols: dict[str, str] = AMERICAN) -> str:
    """ARPAbet in Kokoro's symbols. A stress mark stands just before its vowel."""
    return "".join(STRESS.get(p[-1], "") + (symbols.get(p) or symbols.get(p.rstrip("012"), p.lower())) for p in phones)
