"""What the synthetic voices say: words and sentences that no dictionary predicts, many with a learner's mistakes."""

from collections import Counter

import numpy as np

from .phones import MISTAKES, PHONES, VOWELS, dictionary, unstressed

Word = list[str]  # phones, with stress digits
SMALL_WORDS = 60  # so many of the commonest words are unstressed in a sentence
NEVER_FIRST, NEVER_LAST = {"NG"}, {"HH", "W", "Y"}
ADDED_VOWELS = ["AH0", "AH0", "IH0", "IY0", "EH2", "UW0"]


def is_vowel(phone: str) -> bool:
    """Whether a phone, with or without its stress digit, is a vowel."""
    return phone.rstrip("012") in VOWELS


def is_sayable(word: Word) -> bool:
    """Whether it has a vowel, no doubled phone, and no consonant where English never has it."""
    bare = unstressed(word)
    for before, phone, after in zip(["#", *bare], bare, [*bare[1:], "#"], strict=False):
        if (
            phone == after
            or phone in NEVER_FIRST
            and before not in VOWELS
            or phone in NEVER_LAST
            and after not in VOWELS
        ):
            return False
    return any(map(is_vowel, word))


def edit(rng: np.random.Generator, word: Word) -> Word:
    """One mistake, most often a usual one."""
    place, chance = int(rng.integers(len(word))), rng.random()
    # A vowel that is swapped in gets some stress, or it would be said as a schwa.
    own, stress = word[place].rstrip("012"), word[place][-1].replace("0", "2") * is_vowel(word[place])
    if chance < 0.14:
        gaps = [n for n in range(len(word) + 1) if not any(map(is_vowel, word[max(n - 1, 0) : n + 1]))]
        gap = gaps[rng.integers(len(gaps))] if gaps else 0
        return [*word[:gap], str(rng.choice(ADDED_VOWELS)) if gaps else "HH", *word[gap:]]
    if chance < 0.28:
        return word[:place] + word[place + 1 :]
    in_cluster = not stress and sum(not is_vowel(phone) for phone in word[max(place - 1, 0) : place + 2]) > 1
    like = [phone for phone in PHONES if is_vowel(phone) == bool(stress)]
    said = str(rng.choice(MISTAKES.get(own, [own]) if chance < 0.85 or in_cluster else like))
    return [*word[:place], *([] if said == "-" else [said + stress]), *word[place + 1 :]]


def mispronounce(rng: np.random.Generator, word: Word) -> Word:
    """The word with one mistake that can be said, if a few tries find one."""
    return next((said for _ in range(5) if is_sayable(said := edit(rng, word))), word)


class Scripts:
    """Draws what to say, from the dictionary and from running text."""

    def __init__(self, sentences: list[list[str]]) -> None:
        self.forms = {word: forms[0] for word, forms in dictionary().items()}
        self.text = [word for sentence in sentences for word in sentence if word in self.forms]
        counts = Counter(self.text)
        self.small = {word for word, _ in counts.most_common(SMALL_WORDS)}
        self.common = [
            word for word, count in counts.items() if len(self.forms[word]) <= 7 for _ in range(int(count**0.5))
        ]
        self.short = [
            form for form in self.forms.values() if 2 <= len(form) <= 5 and sum(map(is_vowel, form)) in (1, 2)
        ]
        # Short words are favoured, and those that start or end with a sound that is rare in that place.
        weights = np.array([(8 if sum(map(is_vowel, form)) == 1 else 1) / len(form) ** 2 for form in self.short])
        for place in (0, -1):
            _, kinds = np.unique([form[place] for form in self.short], return_inverse=True)
            weights /= np.sqrt(np.bincount(kinds, weights)[kinds] + 20)
        self.totals = np.cumsum(weights)

    def short_word(self, rng: np.random.Generator) -> Word:
        """Any short word of the dictionary, names included."""
        return self.short[int(np.searchsorted(self.totals, rng.random() * self.totals[-1]))]

    def word(self, rng: np.random.Generator) -> list[Word]:
        """A word to say alone."""
        if rng.random() < 0.5:
            return [self.short_word(rng)]
        word = self.forms[self.common[rng.integers(len(self.common))]]
        return [mispronounce(rng, word) if rng.random() < 0.65 else word]

    def sentence(self, rng: np.random.Generator) -> list[Word]:
        """A run of real text, with some words mispronounced and some replaced."""
        first, rate = rng.integers(len(self.text) - 12), rng.uniform(0.1, 0.8)
        words = []
        for text in self.text[first : first + rng.integers(3, 11)]:
            word = self.short_word(rng) if rng.random() < 0.15 else self.forms[text]
            word = mispronounce(rng, word) if rng.random() < rate else word
            words.append([phone.rstrip("12") for phone in word] if text in self.small else word)
        return words + self.word(rng)
