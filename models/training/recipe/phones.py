"""The pack's phone inventory and its pronouncing dictionary."""

import tomllib
from functools import cache
from pathlib import Path

PROJECT = Path(__file__).parents[3]
PACK = PROJECT / "models/en"

CLASSES: dict[str, list[str]] = {
    phone["name"]: phone["classes"] for phone in tomllib.loads((PACK / "phones.toml").read_text())["phone"]
}
PHONES = list(CLASSES)
VOWELS = {phone for phone in PHONES if "vowel" in CLASSES[phone]}

# The network's symbols: 0 is CTC's blank (silence for the frame head), then the phones, then "unclear".
SILENCE = 0
SYMBOL = {phone: number + 1 for number, phone in enumerate(PHONES)}
UNCLEAR = len(PHONES) + 1


def symbols_of(*classes: str) -> set[int]:
    """The symbols of the phones in any of these classes."""
    return {SYMBOL[phone] for phone in PHONES if set(classes) & set(CLASSES[phone])}


VOWEL_SYMBOLS = symbols_of("vowel")
STOP_SYMBOLS = symbols_of("stop")
OBSTRUENT_SYMBOLS = symbols_of("stop", "fricative", "affricate")
# For each phone, what learners often say in its place. "-" is no sound.
MISTAKES: dict[str, list[str]] = {
    meant: said.split() for meant, said in tomllib.loads((PACK / "mistakes.toml").read_text())["usual"].items()
}


def unstressed(phones: list[str]) -> list[str]:
    """Drop the stress digits."""
    return [phone.rstrip("012") for phone in phones]


def write_lexicon(corpora: Path) -> None:
    """Write CMUdict as sorted lines of a word and its forms."""
    forms: dict[str, list[str]] = {}
    for line in (corpora / "cmudict/cmudict.dict").read_text().splitlines():
        word, form = line.partition("#")[0].strip().split(" ", 1)
        forms.setdefault(word.partition("(")[0], []).append(form)
    (PACK / "lexicon.txt").write_text("".join("\t".join([word, *forms[word]]) + "\n" for word in sorted(forms)))


@cache
def dictionary() -> dict[str, list[list[str]]]:
    """Every pronunciation of each lower-case word, with stress digits."""
    rows = (line.split("\t") for line in (PACK / "lexicon.txt").read_text().splitlines())
    return {word: [form.split() for form in forms] for word, *forms in rows}
