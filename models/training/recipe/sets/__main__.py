"""Write a set for each corpus that is there. See docs/evaluation.md."""

import argparse
from pathlib import Path

from . import learners, readers, words
from .conditions import CODECS, CONDITIONS, altered
from .items import write_set


def main() -> None:
    """Make the sets."""
    parser = argparse.ArgumentParser("cargo xtask sets", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds the corpora")
    parser.add_argument("out", type=Path, help="where to write the sets")
    options = parser.parse_args()
    corpora, out = options.corpora.resolve(), options.out.resolve()

    def has(name: str) -> bool:
        found = (corpora / name).is_dir()
        if not found:
            print(f"{corpora} has no {name}/, so its sets are left out")
        return bool(found)

    if has("speech-commands"):
        lone = list(words.speech_commands(corpora / "speech-commands", out / "words"))
        write_set(out / "words", lone)
        said = [line for line in lone if line["truth"] not in ({"kind": "noise"}, {"kind": "other"})]
        for name in (*CONDITIONS, *CODECS):
            write_set(out / f"conditions/{name}", altered(said, name, out / f"conditions/{name}"))
    if has("rhyme-test"):
        write_set(out / "rhymes", words.rhyme_test(corpora / "rhyme-test"))
    if has("L2-ARCTIC"):
        write_set(out / "learners", learners.l2_arctic(corpora / "L2-ARCTIC"))
    if has("speechocean762"):
        rated = list(learners.rated(corpora))
        write_set(out / "scores", (line for _, line in rated))
        for name in sorted({group for group, _ in rated}):
            write_set(out / f"groups/{name}", (line for group, line in rated if group == name))
    if has("LibriSpeech"):
        write_set(out / "natives", readers.well_read(corpora))
        write_set(out / "misread", readers.misread(corpora))


if __name__ == "__main__":
    main()
