"""Recordings whose word stress is known, as the engine hears them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import numpy as np

from recipe.kokoro import spell

from .kokoro import Delivery, synthesise
from .project import LESSONS, Json, lexicon, listen

MOVED_TAKES = 400
FRAMES = {"{}": "{}.", "the {} is {} with {}": "ðə {} ɪz {} wɪð {}.", "{} and {} in a {}": "{} ænd {} ɪn ə {}?"}
# Each is a noun when stressed on its first syllable, and a verb on its second. These words and voices are only
# measured on.
PAIR_WORDS = """conduct conflict contest contract convert decrease digest discount import incline increase insult
    object permit present progress project protest rebel reject subject survey suspect transport"""
PAIR_FRAMES = {"{}": "{}.", "say {} again": "sˈA {} əɡˈɛn."}
PAIR_VOICES = ("af_heart", "am_michael", "bf_emma")


@dataclass
class Word:
    """`cues` and `judged` are empty where the engine cannot judge it. `stressed` is the syllable, if that is known."""

    speaker: str
    wrong: bool
    cues: Json = field(default_factory=dict)
    stressed: int | None = None
    judged: Json = field(default_factory=dict)
    alone: bool = False


def heard(audio: Path, text: str) -> dict[int, tuple[Json, Json]]:
    """The cues and the verdict of each word that has them, by its place in the text."""
    answer = listen(audio, text)
    places = np.cumsum([word["verdict"] != "inserted" for word in answer["assessment"]["words"]]) - 1
    return {int(places[a["word"]]): (a, b) for a, b in zip(answer["cues"], answer["prosody"]["stress"], strict=True)}


def natives(librispeech: Path, every: int) -> Iterator[Word]:
    lines = [
        (path, line) for path in sorted(librispeech.rglob("*.trans.txt")) for line in path.read_text().splitlines()
    ]
    for path, line in lines[::every]:
        name, text = line.split(" ", 1)
        for cues, judged in heard(path.with_name(f"{name}.flac"), text.lower()).values():
            yield Word(name.split("-")[0], False, cues, cues["expected"], judged)


def learners(speechocean: Path, half: str) -> Iterator[Word]:
    """Every word of one half. It is wrong if the experts marked its stress down."""
    ratings = json.loads((speechocean / "resource/scores.json").read_text())
    for name, audio in map(str.split, (speechocean / half / "wav.scp").read_text().splitlines()):
        found = heard(speechocean / audio, ratings[name]["text"].lower())
        for place, rated in enumerate(ratings[name]["words"]):
            word = Word(Path(audio).parent.name, rated["stress"] < 10)
            if place in found:
                word.cues, word.judged = found[place]
                word.stressed = word.cues["expected"] if not word.wrong and rated["accuracy"] >= 8 else None
            yield word


def stresses(phones: list[str]) -> str:
    return "".join(phone[-1] for phone in phones if phone[-1].isdigit())


def restressed(phones: list[str], syllable: int, rng: np.random.Generator) -> list[str]:
    """As a learner moves stress: a weak vowel may become full, and the one that lost its stress may weaken."""
    vowels = [n for n, phone in enumerate(phones) if phone[-1].isdigit()]
    if phones[vowels[syllable]].endswith("1"):
        return phones
    moved = ["AH0" if phone[-1] == "1" and rng.random() < 0.2 else phone.replace("1", "0") for phone in phones]
    target = phones[vowels[syllable]]
    moved[vowels[syllable]] = (rng.choice(["AH", "AH", "AE", "EH", "AA"]) if target == "AH0" else target[:-1]) + "1"
    return moved


def wake_words(folder: Path, takes: slice) -> Iterator[Word]:
    """Real lone words, each judged as the dictionary has it and with its stress asked for on another syllable."""
    for word in ("alexa", "computer", "jarvis"):
        form = lexicon()[word][0]
        said = stresses(form).index("1")
        for take, audio in enumerate(sorted((folder / word).iterdir())[takes]):
            other = (said + 1 + take % (len(stresses(form)) - 1)) % len(stresses(form))
            for asked in (said, other):
                phones = restressed(form, asked, np.random.default_rng(take))
                cues, judged = heard(audio, f"{word} /{' '.join(phones)}/").get(0, ({}, {}))
                yield Word(audio.stem, asked != said, cues, said, judged, alone=True)


def moved(voices: Path) -> Iterator[Word]:
    """Common words in many voices, each stressed on a syllable drawn at random."""
    common = (LESSONS / "frequent-words.txt").read_text().split()[:6000]
    forms = {word: lexicon()[word][0] for word in common if len(lexicon()[word]) == 1}
    syllables = {word: len(stresses(form)) for word, form in forms.items() if stresses(form).count("1") == 1}
    words = [word for word in syllables if syllables[word] in (2, 3) and not word.startswith(tuple(PAIR_WORDS.split()))]
    names = sorted({path.stem for path in voices.glob("[ab][fm]_*.bin")} - set(PAIR_VOICES))
    for take in range(MOVED_TAKES):
        rng = np.random.default_rng(take)
        text, symbols = list(FRAMES.items())[max(0, take % 4 - 1)]
        chosen = [str(word) for word in rng.choice(words, text.count("{}"))]
        stressed = [int(rng.integers(syllables[word])) for word in chosen]
        said = [spell(restressed(forms[word], n, rng)) for word, n in zip(chosen, stressed, strict=True)]
        voice = str(rng.choice(names))
        audio = synthesise(symbols.format(*said), Delivery((voice,), round(rng.uniform(0.8, 1.1), 2)), voices)
        found = heard(audio, text.format(*chosen))
        for place, syllable in zip((n for n, word in enumerate(text.split()) if word == "{}"), stressed, strict=True):
            if place in found:
                cues, judged = found[place]
                yield Word(voice, syllable != cues["expected"], cues, syllable, judged)


def pairs(voices: Path) -> Iterator[Word]:
    """Each noun and verb, alone and in a sentence, judged as both."""
    for voice, word in product(PAIR_VOICES, PAIR_WORDS.split()):
        forms = [next(form for form in lexicon()[word] if stresses(form).find("1") == n) for n in (0, 1)]
        for said, asked, (place, (text, symbols)) in product((0, 1), (0, 1), enumerate(PAIR_FRAMES.items())):
            audio = synthesise(symbols.format(spell(forms[said])), Delivery((voice,)), voices)
            cues, judged = heard(audio, text.format(f"{word} /{' '.join(forms[asked])}/")).get(place, ({}, {}))
            yield Word(voice, asked != said, cues, said, judged, alone=text == "{}")
