"""From corpora to the shipped files. Every stage keeps its work, so a run that was stopped goes on where it was."""

import argparse
from pathlib import Path

from . import fixtures
from .acoustic import train_acoustic
from .align import align_corpus
from .corpora import CORPORA
from .evidence import gather_evidence, write_trials
from .phones import PACK, PROJECT, write_lexicon
from .scorer import train_scorer
from .spelling import export_speller, train_speller
from .synthesise import synthesise


def main() -> None:
    """Run every stage."""
    parser = argparse.ArgumentParser("cargo xtask train", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds the corpora")
    parser.add_argument("--work", type=Path, default=PROJECT / "models/training/work", help="for checkpoints")
    parser.add_argument("--share", type=float, default=1.0, help="scales the synthetic speech and the training steps")
    parser.add_argument("--further", action="store_true", help="start from the pack's acoustic model, not Whisper")
    parser.add_argument("--teacher", action="store_true", help="train a larger model first, and copy it (for a GPU)")
    parser.add_argument("--check", action="store_true", help="also report the scorer's fit on speakers left out")
    options = parser.parse_args()
    corpora, work = options.corpora.resolve(), options.work.resolve()
    if not (corpora / "cmudict/cmudict.dict").exists():
        parser.error(f"{corpora} holds no cmudict/cmudict.dict: see docs/training.md for the folders")
    work.mkdir(parents=True, exist_ok=True)

    write_lexicon(corpora)
    train_speller(work)
    export_speller(work, PACK)
    for name in CORPORA:
        align_corpus(name, corpora, work)
    synthesise(corpora, work, PACK, options.share)
    train_acoustic(corpora, work, PACK, options.share, options.further, options.teacher)
    write_trials(corpora, work)
    evidence = gather_evidence(work, PACK)
    if options.check:
        train_scorer(evidence, check=True)
    train_scorer(evidence).export(PACK)
    fixtures.write_parity(PACK)


if __name__ == "__main__":
    main()
