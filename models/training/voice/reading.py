"""How a text is read aloud: the dictionary's phones, with small words weak inside a sentence."""

import tomllib

from recipe.kokoro import spell

from .kokoro import RISE
from .project import PACK, Json

WEAK_FORMS = {
    "i": "AY2",
    "to": "T AH0",
    "can": "K AH0 N",
    "an": "AH0 N",
    "was": "W AH0 Z",
    "our": "AA0 R",
    "for": "F ER0",
}
UNSTRESSED = "am are at by could do from has have he her his if is it me my of on she them they we will with you your"
# The dictionary lists a rarer form of these first, or a stress that nobody makes.
USUAL_FORMS = {
    "always": "AO1 L W EY0 Z",
    "enjoy": "EH0 N JH OY1",
    "every": "EH1 V R IY0",
    "family": "F AE1 M L IY0",
    "fourteen": "F AO2 R T IY1 N",
    "thirty": "TH ER1 T IY0",
}


def phones(word: Json, following: Json | None) -> list[str]:
    spelling: str = word["text"].lower()
    if spelling in USUAL_FORMS:
        return USUAL_FORMS[spelling].split()
    if following is None or word["written"] != word["text"]:
        listed: list[str] = word["phones"]
        # The dictionary gives "in" and its like no stress, which they have when they stand last.
        return listed if any("1" in phone for phone in listed) else [phone.replace("0", "1") for phone in listed]
    if following["phones"][0][-1].isdigit() and spelling in ("the", "to"):
        return ["DH", "IY0"] if spelling == "the" else ["T", "UW0"]
    if spelling in WEAK_FORMS:
        return WEAK_FORMS[spelling].split()
    return [phone.replace("1", "0") if spelling in UNSTRESSED.split() else phone for phone in word["phones"]]


def symbols(words: list[Json]) -> str:
    """One sentence, or one word, in Kokoro's symbols and with its punctuation."""
    followers: list[Json | None] = [*words[1:], None]
    said = " ".join(
        spell(phones(word, following)) + word["written"].removeprefix(word["text"])
        for word, following in zip(words, followers, strict=True)
    )
    openers = tomllib.loads((PACK / "prosody.toml").read_text())["questions"]["rising_openers"].split()
    if said[-1] == "?" and words[0]["text"].lower() in openers:
        return said + RISE
    return said if said[-1] in ".!?" else f"{said}."


def sentences(words: list[Json]) -> list[list[Json]]:
    ends = [n + 1 for n, word in enumerate(words[:-1]) if word["written"][-1] in ".!?"]
    return [words[start:end] for start, end in zip([0, *ends], [*ends, len(words)], strict=True)]
