"""Sets of learners' sentences: L2-ARCTIC's transcribed ones, and speechocean762's rated ones."""

from collections.abc import Iterator
from pathlib import Path

from praatio import textgrid

from ..corpora import speechocean
from ..phones import PHONES
from .items import Item, item

SPEAKERS = ("NJS", "TLV", "TNI")
UNDERSTOOD_FROM = 5  # of 10
OLDEST_CHILD = 15


def bare(label: str) -> str | None:
    """An annotator's phone without its stress or its mark of deviation. None is silence."""
    name = label.strip().upper().rstrip("012*_`")
    return None if name in ("", "SIL", "SP", "SPN") else "AH" if name == "AX" else name


def transcribed(path: Path) -> Item:
    """An annotation's labels are a phone, or `expected,heard,kind`."""
    grid = textgrid.openTextgrid(str(path), includeEmptyIntervals=False)
    words = grid.getTier("words").entries
    forms: dict[int, list[str]] = {}
    heard: list[str | None] = []
    inserted: dict[int, str] = {}
    for start, end, label in grid.getTier("phones").entries:
        written, *others = label.split(",")
        expected, said = bare(written), bare(others[0] if others else written)
        if expected in PHONES:
            number = max(n for n, word in enumerate(words) if n == 0 or word.start <= (start + end) / 2)
            forms.setdefault(number, []).append(expected + "".join(filter(str.isdigit, written)))
            heard.append(said)
        elif said:
            inserted[len(heard)] = said
    text, audio = " ".join(words[n].label for n in forms), path.parents[1] / "wav" / f"{path.stem}.wav"
    line = item(audio, text, {"heard": heard, "inserted": inserted}, [" ".join(form) for form in forms.values()])
    return {"id": f"{path.parents[1].name}-{path.stem}"} | line


def l2_arctic(corpus: Path) -> Iterator[Item]:
    """All that was annotated of a Spanish, a Vietnamese and a Hindi speaker."""
    return (transcribed(path) for name in SPEAKERS for path in sorted(corpus.glob(f"{name}/annotation/*.TextGrid")))


def rated(corpora: Path) -> Iterator[tuple[str, Item]]:
    """The test half of speechocean762, each sentence with its speaker's group by age and sex."""
    ages, sexes = (
        dict(map(str.split, (corpora / "speechocean762/test" / name).read_text().splitlines()))
        for name in ("spk2age", "spk2gender")
    )
    for recording in speechocean(corpora, "test"):
        rating, speaker = recording.rating, recording.speaker.removeprefix("SPEAKER")
        assert rating
        truth: Item = {"phones": rating.phones, "words": rating.words}
        truth |= dict(zip(("overall", "accuracy", "fluency", "prosody"), rating.sentence, strict=True))
        truth["flawless"] = [score == 2 for score in rating.phones]
        truth["understood"] = [score >= UNDERSTOOD_FROM for score in rating.words]
        group = [["men", "women"], ["boys", "girls"]][int(ages[speaker]) <= OLDEST_CHILD][sexes[speaker] == "f"]
        yield group, item(recording.path, " ".join(recording.words), truth, [*map(" ".join, rating.pronunciations)])
