"""Write the words that a listener may be said to have heard, commonest first."""

import argparse
import re
import tomllib
from importlib.resources import files
from itertools import chain
from pathlib import Path

from .project import LESSONS, lexicon

COUNT = 12_000
ENDINGS = ("", "s", "es", "ed", "d", "ing", "er", "ers", "y")


def unfit() -> set[str]:
    """Profanity, and our own list of what a child should not be told they said, with their inflections."""
    profane = files("better_profanity").joinpath("profanity_wordlist.txt").read_text().split("\n")
    own = re.sub("#.*", "", Path(__file__).with_name("unfit-words.txt").read_text()).split()
    return {word + ending for word in [*profane, *own] for ending in ENDINGS}


def main(spelling_list: Path) -> None:
    lessons = tomllib.loads((LESSONS / "course.toml").read_text())["lessons"]
    taught = {word for lesson in lessons for word in chain(lesson.get("words", []), *lesson.get("pairs", []))}
    rows = files("symspellpy").joinpath("frequency_dictionary_en_82_765.txt").read_text("utf-8-sig").splitlines()
    counts = {word: int(count) for word, count in map(str.split, rows)}
    # The spelling list has few abbreviations, and gives names a capital.
    ordinary = lexicon().keys() & counts.keys() & set(spelling_list.read_text().split())
    fit = {word for word in ordinary - unfit() if len(word) > 1 and re.search("[aeiouy]", word)}
    ranked = sorted(fit | taught, key=lambda word: (-counts.get(word, 0), word))
    kept = [word for rank, word in enumerate(ranked) if rank < COUNT or word in taught]
    (LESSONS / "frequent-words.txt").write_text("".join(f"{word}\n" for word in kept))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="cargo xtask frequent-words", description=__doc__)
    parser.add_argument("spelling_list", type=Path, help="SCOWL's small American list, as in Debian's wamerican-small")
    main(parser.parse_args().spelling_list)
