"""Sets of native speakers reading: LibriSpeech's speakers that no model here is trained on."""

import random
from collections.abc import Iterator
from pathlib import Path

from ..corpora import FOR_MEASURING, Recording, librispeech
from ..phones import dictionary
from .items import Item, item, phones_of

WORDS_APART = 5  # between the alterations of a prompt


def unheard(corpora: Path) -> list[Recording]:
    """The readings of the speakers kept for measuring."""
    return [recording for recording in librispeech(corpora) if recording.speaker in FOR_MEASURING]


def well_read(corpora: Path) -> Iterator[Item]:
    """Each reading with its own text, grouped by sex."""
    rows = (line.split("|") for line in (corpora / "LibriSpeech/SPEAKERS.TXT").read_text().splitlines())
    groups = {row[0].strip(): "women" if "F" in row[1] else "men" for row in rows if not row[0].startswith(";")}
    for recording in unheard(corpora):
        yield item(recording.path, " ".join(recording.words), {"group": groups[Path(recording.speaker).name]})


def misread(corpora: Path) -> Iterator[Item]:
    """Each reading with words of its text replaced, added or taken out, as if the reader had done the reverse."""
    rng, readings = random.Random(0), unheard(corpora)
    vocabulary = [word for recording in readings for word in recording.words if word in dictionary()]
    for recording in readings:
        prompt: list[tuple[str, str]] = []
        added, turn = [], rng.randrange(WORDS_APART)
        for n, word in enumerate(recording.words):
            near = [phones_of(x) for x in recording.words[max(n - 1, 0) : n + 2] if x in dictionary()]
            other = next(x for x in rng.sample(vocabulary, 50) if phones_of(x) not in near)
            kind = rng.randrange(6) if n % WORDS_APART == turn and len(recording.words) > 2 else None
            if kind == 0:
                prompt.append((other, "substituted"))
            elif kind == 1:
                prompt += [(other, "omitted"), (word, "correct")]
            elif kind == 2:
                added.append(len(prompt))
            else:
                prompt.append((word, "correct"))
        words, read = zip(*prompt, strict=True)
        yield item(recording.path, " ".join(words), {"read": read, "added": added})
