"""Sets of single words: Speech Commands, and the Modified Rhyme Test."""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import soundfile

from ..corpora import RATE, read_audio
from .items import Edit, Item, item, neighbours, phones_of, words_by_phones

WORDS = 360
NOISES = 16  # seconds cut from each file of noise
UNRELATED = ["table", "fish", "map", "milk", "window", "judge", "pencil"]
CARRIER = "Please select the word "


def speech_commands(corpus: Path, out: Path) -> Iterator[Item]:
    """Each word of a sample of the test list as itself, as three words one edit away, and as an unrelated one."""
    rng, listed = random.Random(0), (corpus / "testing_list.txt").read_text().split()
    for name in rng.sample(listed, min(WORDS, len(listed))):
        audio, word = corpus / name, Path(name).parent.name
        yield item(audio, word, {"kind": "right"})
        kinds: dict[int, list[tuple[str, Edit]]] = defaultdict(list)
        for phones, edit in neighbours(phones_of(word)).items():
            kinds[edit.index(None) if None in edit else 2] += [(x, edit) for x in words_by_phones().get(phones, [])]
        for text, edit in (rng.choice(prompts) for prompts in kinds.values() if prompts):
            yield item(audio, text, {"kind": "edit", "edit": edit})
        unrelated = [other for other in UNRELATED if not set(phones_of(other)) & set(phones_of(word))]
        yield item(audio, rng.choice(unrelated), {"kind": "other"})
    out.mkdir(parents=True, exist_ok=True)
    for path in sorted(corpus.glob("_background_noise_/*.wav")):
        noise = read_audio(path)
        for second in range(min(NOISES, len(noise) // RATE)):
            audio = out / f"{path.stem}-{second}.flac"
            soundfile.write(audio, noise[second * RATE :][:RATE], RATE)
            yield item(audio, Path(rng.choice(listed)).parent.name, {"kind": "noise"})


def rhyme_test(corpus: Path) -> Iterator[Item]:
    """Each `SPEAKER-LIST-WORD` file as its own word, and as two of its list that are one edit away."""
    rng, lists = random.Random(0), defaultdict(set)
    named = [(path, path.stem.split("-")[-2], path.stem.split("-")[-1]) for path in sorted(corpus.glob("*-*-*.*"))]
    for _, number, word in named:
        lists[number].add(word)
    for audio, number, word in named:
        yield item(audio, CARRIER + word, {"kind": "right"})
        near = neighbours(phones_of(word))
        rhymes = sorted(other for other in lists[number] if phones_of(other) in near)
        for other in rng.sample(rhymes, min(2, len(rhymes))):
            yield item(audio, CARRIER + other, {"kind": "edit", "edit": near[phones_of(other)]})
