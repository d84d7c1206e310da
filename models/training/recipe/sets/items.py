"""The lines of a set's `items.jsonl`, and prompts that are one edit from what was said."""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ..phones import PHONES, dictionary, unstressed

Item = dict[str, object]
Phones = tuple[str, ...]
Edit = tuple[str | None, str | None]  # what the prompt expects, and what was said


def item(audio: Path, text: str, truth: Item, pronunciations: list[str] | None = None) -> Item:
    """One line."""
    return {"audio": str(audio), "text": text, "pronunciations": pronunciations, "truth": truth}


def write_set(folder: Path, items: Iterable[Item]) -> None:
    """Write a set, unless it would be empty."""
    lines = [json.dumps(line) + "\n" for line in items]
    if lines:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "items.jsonl").write_text("".join(lines))
        print(f"{folder}: {len(lines)} items")


def phones_of(word: str) -> Phones:
    """A word's first pronunciation, without stress."""
    return tuple(unstressed(dictionary()[word][0]))


@cache
def words_by_phones() -> dict[Phones, list[str]]:
    """The words that are said in one way only."""
    words = defaultdict(list)
    for word, forms in dictionary().items():
        if word.isalpha() and len(forms) == 1:
            words[phones_of(word)].append(word)
    return words


def neighbours(said: Phones) -> dict[Phones, Edit]:
    """Every string of phones that is one edit away, and the error in saying `said` for it."""
    near: dict[Phones, Edit] = {}
    for n in range(len(said) + 1):
        near |= {(*said[:n], phone, *said[n:]): (phone, None) for phone in PHONES}
    for n, own in enumerate(said):
        near |= {(*said[:n], phone, *said[n + 1 :]): (phone, own) for phone in PHONES if phone != own}
        near[said[:n] + said[n + 1 :]] = (None, own)
    return near
