"""The letter-to-sound model: an MLP that gives each letter its sounds, last letter first."""

import math
import string
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .corpora import one_in
from .export import perceptron, write_perceptrons
from .phones import PHONES, VOWELS, dictionary, unstressed

LETTERS = string.ascii_lowercase + "'"
SOUNDS = [phone + stress for phone in PHONES for stress in ("012" if phone in VOWELS else [""])]
REACH = 6
MEMORY = 4
VOWEL_COUNTS = 4
HISTORY = (2 * REACH + 1) * len(LETTERS)
STRESSED = HISTORY + MEMORY * len(SOUNDS)
INPUTS = STRESSED + 1 + VOWEL_COUNTS
ACTIVE = 2 * REACH + 1 + MEMORY + 2
EPOCHS = 14
BATCH = 1024

Chunk = tuple[str, ...]  # the sounds of one letter: none, one or two


def held_out(word: str) -> bool:
    """Whether the word is kept from training. The Rust test of accuracy picks the same words."""
    return one_in(20, word)


def align(word: str, sounds: list[str], costs: dict[tuple[str, Chunk], float]) -> list[Chunk] | None:
    """The cheapest way to share the sounds out among the letters."""
    phones = tuple(unstressed(sounds))
    best: dict[int, tuple[float, list[Chunk]]] = {0: (0.0, [])}
    for letter in word:
        following: dict[int, tuple[float, list[Chunk]]] = {}
        for used, (cost, chunks) in best.items():
            for end in range(used, min(used + 2, len(phones)) + 1):
                total = cost + costs.get((letter, phones[used:end]), (12.0, 10.0, 16.0)[end - used])
                if end not in following or total < following[end][0] - 1e-6:
                    following[end] = (total, [*chunks, tuple(sounds[used:end])])
        best = following
    return best[len(phones)][1] if len(phones) in best else None


def aligned_dictionary() -> list[tuple[str, list[Chunk]]]:
    """Each training word and its sounds, both reversed, aligned by Viterbi training."""
    words = [word for word in dictionary() if set(word) <= set(LETTERS) and not held_out(word)]
    entries = [(word[::-1], dictionary()[word][0][::-1]) for word in words]
    pairs = [(word, [(sound,) for sound in sounds]) for word, sounds in entries if len(word) == len(sounds)]
    aligned: list[tuple[str, list[Chunk]]] = [(word, list(chunks)) for word, chunks in pairs]
    for step in (12, 12, 12, 1):
        counts = Counter((x, tuple(unstressed(list(c)))) for word, cs in aligned for x, c in zip(word, cs, strict=True))
        totals = Counter(letter for word, _ in aligned for letter in word)
        costs = {key: -math.log(count / totals[key[0]]) + (len(key[1]) == 2) for key, count in counts.items()}
        costs = {(letter, ()): 3.0 for letter in LETTERS} | costs
        aligned = [(word, chunks) for word, sounds in entries[::step] if (chunks := align(word, sounds, costs))]
    return aligned


def active_inputs(word: str, place: int, said: list[str]) -> list[int]:
    """The inputs that are 1 for a letter of a reversed word, padded with INPUTS. `saywell-phonetics` has the twin."""
    window = range(max(place - REACH, 0), min(place + REACH + 1, len(word)))
    active = [(n - place + REACH) * len(LETTERS) + LETTERS.index(word[n]) for n in window]
    active += [HISTORY + n * len(SOUNDS) + SOUNDS.index(sound) for n, sound in enumerate(said[::-1][:MEMORY])]
    stresses = [sound[-1] for sound in said if sound[-1].isdigit()]
    active += [STRESSED] * ("1" in stresses) + [STRESSED + 1 + min(len(stresses), VOWEL_COUNTS - 1)]
    return active + [INPUTS] * (ACTIVE - len(active))


def one_hot(active: Tensor) -> Tensor:
    """Spread [rows, ACTIVE] into [rows, INPUTS]."""
    return torch.zeros(len(active), INPUTS + 1).scatter_(1, active, 1)[:, :INPUTS]


class Speller:
    """The trained model."""

    def __init__(self, outputs: list[Chunk]) -> None:
        self.outputs = outputs
        self.model = perceptron([INPUTS, 512, 384, len(outputs)], dropout=0.15)

    @torch.no_grad()
    def guess(self, word: str) -> list[str]:
        """The sounds of a word, taking the likeliest choice at each letter."""
        reverse, said = "".join(letter for letter in word[::-1] if letter in LETTERS), list[str]()
        for place in range(len(reverse)):
            said += self.outputs[self.model(one_hot(torch.tensor([active_inputs(reverse, place, said)]))).argmax()]
        return said[::-1]


def load_speller(work: Path) -> Speller:
    """Open what `train_speller` saved."""
    saved = torch.load(work / "spelling.pt")
    speller = Speller(saved["outputs"])
    speller.model.load_state_dict(saved["model"])
    speller.model.eval()
    return speller


def train_speller(work: Path) -> None:
    """Train the model, unless it is there."""
    if (work / "spelling.pt").exists():
        return
    aligned = aligned_dictionary()
    outputs = sorted(chunk for chunk, count in Counter(c for _, cs in aligned for c in cs).items() if count >= 15)
    numbers = {chunk: number for number, chunk in enumerate(outputs)}
    rows = [
        [*active_inputs(word, place, [sound for earlier in chunks[:place] for sound in earlier]), numbers[chunk]]
        for word, chunks in aligned
        for place, chunk in enumerate(chunks)
        if chunk in numbers
    ]
    table = torch.from_numpy(np.array(rows))
    torch.manual_seed(0)
    model = Speller(outputs).model
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, EPOCHS * (len(table) // BATCH), pct_start=0.1)
    for _ in range(EPOCHS):
        for batch in table[torch.randperm(len(table))].split(BATCH)[: len(table) // BATCH]:
            with torch.autocast("cpu", torch.bfloat16):
                loss = nn.functional.cross_entropy(model(one_hot(batch[:, :-1])), batch[:, -1])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
    torch.save({"outputs": outputs, "model": model.state_dict()}, work / "spelling.pt")


def export_speller(work: Path, pack: Path) -> None:
    """Write `spelling.safetensors`."""
    speller = load_speller(work)
    outputs = [[SOUNDS.index(sound) for sound in chunk] for chunk in speller.outputs]
    settings = {"letters": LETTERS, "reach": REACH, "memory": MEMORY, "sounds": SOUNDS, "outputs": outputs}
    write_perceptrons(pack / "spelling.safetensors", {"spelling": speller.model}, settings, small=True)
