"""Which clips to take from a corpus: phrases, single words, and new words and babble spliced from pieces."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from .aligned import Corpus
from .clips import Clip, Span, abut, cut, splice
from .corpora import FOR_MEASURING, RATE
from .phones import MISTAKES, OBSTRUENT_SYMBOLS, PHONES, SILENCE, STOP_SYMBOLS, SYMBOL, VOWEL_SYMBOLS, symbols_of

SIBILANT_SYMBOLS, FRICATIVE_SYMBOLS = symbols_of("sibilant"), symbols_of("fricative")
PAUSE = RATE // 10  # the shortest silence that parts a word from its neighbour
LONGEST_PHRASE = 4.2 * RATE
LONGEST_SENTENCE = 7.0 * RATE


class Urn:
    """Draws spans by weight. Common ones such as "and" are held back, or the network would learn to expect them."""

    def __init__(self, weighted: list[tuple[Span, float]], damping: float) -> None:
        self.spans = [span for span, _ in weighted]
        names = [span.utterance.symbols[span.first : span.last].tobytes().hex() for span in self.spans]
        _, kinds = np.unique(names, return_inverse=True)
        weights: NDArray[np.float64] = np.array([weight for _, weight in weighted])
        self.totals = np.cumsum(weights * (np.bincount(kinds, weights)[kinds] + 1) ** -damping)

    def draw(self, rng: np.random.Generator) -> Span:
        """One span."""
        return self.spans[int(np.searchsorted(self.totals, rng.random() * self.totals[-1]))]


def opening_weight(word: Span) -> float:
    """How like the start of a lone word this word's start is, from 0 to 1."""
    return 1 if word.pause_before() >= PAUSE else 0.3


def ending_weight(word: Span) -> float:
    """How like the end of a lone word this word's end is, from 0 to 1.

    A voice that is cut off short sounds like an unreleased stop, so only obstruents are taken from mid-phrase.
    """
    symbols = word.utterance.symbols
    if word.pause_after() >= PAUSE:
        return 1.0
    if symbols[word.last - 1] not in OBSTRUENT_SYMBOLS:
        return 0.0
    into_consonant = word.last < len(symbols) and symbols[word.last] not in VOWEL_SYMBOLS
    return 0.35 if into_consonant and symbols[word.last - 1] in STOP_SYMBOLS else 0.1


class Cutter:
    """Draws clips from one corpus, from either its training part or the part set aside."""

    def __init__(self, corpus: Corpus, set_aside: bool) -> None:
        self.corpus = corpus
        self.utterances = [
            u
            for u in corpus.utterances
            if u.recording.set_aside == set_aside and u.recording.speaker not in FOR_MEASURING
        ]
        lengths = [u.edges[u.words[-1][1]] - u.edges[u.words[0][0]] for u in self.utterances]
        self.utterance_shares = np.cumsum(lengths) / np.sum(lengths)

    def every_word(self) -> Iterator[Span]:
        """All the words, in order."""
        return (Span(u, first, last) for u in self.utterances for first, last in u.words)

    @cached_property
    def words(self) -> Urn:
        """The words that could pass for lone ones."""
        words = []
        for word in self.every_word():
            pace, weight = word.length() / (word.last - word.first) / RATE, opening_weight(word) * ending_weight(word)
            if weight and pace >= 0.075 and 0.18 * RATE <= word.length() <= 1.4 * RATE:
                words.append((word, weight * (min(pace, 0.13) / 0.13) ** 2))
        return Urn(words, damping=0.5)

    @cached_property
    def halves(self) -> tuple[Urn, dict[tuple[str, int], Urn]]:
        """Words' starts up to their first vowel, and their ends from a late vowel, by speaker and vowel."""
        heads: list[tuple[Span, float]] = []
        tails: dict[tuple[str, int], list[tuple[Span, float]]] = defaultdict(list)
        for word in self.every_word():
            utterance, opening, ending = word.utterance, opening_weight(word), ending_weight(word)
            vowels = [n for n in range(word.first, word.last) if utterance.symbols[n] in VOWEL_SYMBOLS]
            for vowel in (n for n in vowels if Span(utterance, n, n + 1).length() >= 0.08 * RATE):
                # From mid-phrase, only an onset that is stressed enough to be long.
                if vowel == vowels[0] and (opening == 1 or Span(utterance, word.first, vowel).length() >= 0.08 * RATE):
                    heads.append((Span(utterance, word.first, vowel + 1), opening))
                if ending and vowel in vowels[-2:]:
                    weight = ending * (1 if vowel == vowels[-1] else 0.4)
                    tails[self.key(word, vowel)].append((Span(utterance, vowel, word.last), weight))
        joinable = Urn([(head, weight) for head, weight in heads if self.key(head, head.last - 1) in tails], 0.6)
        return joinable, {key: Urn(spans, damping=0.6) for key, spans in tails.items()}

    @staticmethod
    def key(span: Span, vowel: int) -> tuple[str, int]:
        """The speaker and the vowel, which the halves of a new word must share."""
        return span.utterance.recording.speaker, int(span.utterance.symbols[vowel])

    def word(self, rng: np.random.Generator) -> Clip:
        """A word that was said slowly, most often beside a pause."""
        return cut(self.corpus, self.words.draw(rng), RATE // 5)

    def new_word(self, rng: np.random.Generator) -> Clip:
        """One word's start and another's end, by one speaker: no dictionary predicts its phones."""
        heads, tails = self.halves
        head = heads.draw(rng)
        tail = tails[self.key(head, head.last - 1)].draw(rng)
        return splice(cut(self.corpus, head, RATE // 5), cut(self.corpus, tail, RATE // 5), match_level=True)

    @cached_property
    def pairs(self) -> dict[tuple[str, int], Urn]:
        """Each speaker's pairs of phones, by the first. That one is long enough to be joined in its middle."""
        pairs: dict[tuple[str, int], list[tuple[Span, float]]] = defaultdict(list)
        for utterance in self.utterances:
            spoken = utterance.symbols != SILENCE
            for n in np.flatnonzero(spoken[:-1] & spoken[1:] & (np.diff(utterance.edges)[:-1] >= 0.05 * RATE)):
                pair = Span(utterance, int(n), int(n) + 2)
                pairs[self.key(pair, pair.first)].append((pair, 1.0))
        return {key: Urn(spans, damping=0.6) for key, spans in pairs.items()}

    def babble(self, rng: np.random.Generator) -> Clip:
        """Running speech that leaps to another of the speaker's sentences every few phones, so that no word helps."""
        span = self.halves[0].draw(rng)
        clip, length = cut(self.corpus, span, RATE // 7), rng.uniform(1, 2.6) * RATE
        while len(clip.samples) < length and (pairs := self.pairs.get(self.key(span, span.last - 1))):
            span = pairs.draw(rng)
            utterance, shortest = span.utterance, span.last + rng.integers(3)
            while not span.pause_after() and span.last < len(utterance.symbols):
                if span.last >= shortest and Span(utterance, span.last - 1, span.last).length() >= 0.05 * RATE:
                    break
                span = Span(utterance, span.first, span.last + 1)
            clip = splice(clip, cut(self.corpus, span, RATE // 7), match_level=False)
            if span.pause_after():
                break
        return clip

    @cached_property
    def onsets(self) -> dict[tuple[str, int, int], list[Span]]:
        """Each speaker's consonants, with the phone after, by both. That one can be joined in its middle."""
        onsets: dict[tuple[str, int, int], list[Span]] = defaultdict(list)
        for utterance in self.utterances:
            symbols, long = utterance.symbols.tolist(), np.diff(utterance.edges) >= 0.05 * RATE
            for n in range(len(symbols) - 1):
                if long[n + 1] and SILENCE not in symbols[n : n + 2] and symbols[n] not in VOWEL_SYMBOLS:
                    onsets[utterance.recording.speaker, symbols[n], symbols[n + 1]].append(Span(utterance, n, n + 2))
        return onsets

    def with_mistakes(self, rng: np.random.Generator, span: Span, rate: float) -> Clip:
        """Swap this share of the consonants for what learners say instead, so that "sink" is not heard as "think".

        A fifth are swapped for the same phone, or the join itself would give the mistake away.
        """
        utterance, swaps = span.utterance, []
        symbols, speaker = utterance.symbols.tolist(), utterance.recording.speaker
        n = span.first
        while n < span.last - 1:
            own, long = symbols[n], Span(utterance, n + 1, n + 2).length() >= 0.05 * RATE
            if long and (speaker, own, symbols[n + 1]) in self.onsets and rng.random() < rate:
                others = [SYMBOL[said] for said in MISTAKES.get(PHONES[own - 1], []) if said != "-"]
                said = others[rng.integers(len(others))] if others and rng.random() < 0.8 else own
                if donors := self.onsets.get((speaker, said, symbols[n + 1])):
                    swaps.append((n, donors[rng.integers(len(donors))]))
                    n += 2
            n += 1
        ends = [n for n, _ in swaps] + [span.last]
        clip = cut(self.corpus, Span(utterance, span.first, ends[0]), RATE // 7) if ends[0] > span.first else None
        for (n, donor), end in zip(swaps, ends[1:], strict=True):
            rest = cut(self.corpus, Span(utterance, n + 1, end), RATE // 7)
            # A sibilant is known by its noise alone, so the word can keep all of its own vowel.
            if donor.utterance.symbols[donor.first] in SIBILANT_SYMBOLS and symbols[n] in FRICATIVE_SYMBOLS:
                piece = abut(cut(self.corpus, Span(donor.utterance, donor.first, donor.first + 1), 0), rest)
            else:
                piece = splice(cut(self.corpus, donor, 0), rest, match_level=True)
            clip = abut(clip, piece) if clip else piece
        assert clip
        return clip

    @cached_property
    def openings(self) -> list[Urn]:
        """For each usual mistake in a consonant, the words that start with it.

        Common words are not held back here, since they are the ones that the network has learned to expect.
        """
        words: dict[int, list[tuple[Span, float]]] = defaultdict(list)
        for word in self.words.spans:
            words[int(word.utterance.symbols[word.first])].append((word, ending_weight(word)))
        urns = {PHONES[first - 1]: Urn(spans, 0.1) for first, spans in words.items() if first not in VOWEL_SYMBOLS}
        # Weak fricatives give the least evidence, so expectation sways them most: they are drawn thrice as often.
        weak = FRICATIVE_SYMBOLS - SIBILANT_SYMBOLS
        mistaken = [meant for meant in urns for said in MISTAKES.get(meant, []) if said != "-"]
        return [urns[meant] for meant in mistaken for _ in range(3 if SYMBOL[meant] in weak else 1)]

    def mistaken_word(self, rng: np.random.Generator) -> Clip:
        """A word with a learner's mistakes in it."""
        return self.with_mistakes(rng, self.openings[rng.integers(len(self.openings))].draw(rng), 0.9)

    def mistaken_phrase(self, rng: np.random.Generator) -> Clip:
        """A phrase with a learner's mistakes in it."""
        return self.with_mistakes(rng, self.phrase_span(rng), 0.45)

    def phrase(self, rng: np.random.Generator) -> Clip:
        """Running speech."""
        return cut(self.corpus, self.phrase_span(rng), RATE // 7)

    def sentence(self, rng: np.random.Generator) -> Clip:
        """An utterance, whole if it can be: a poor speaker's words are aligned too badly to cut between."""
        return cut(self.corpus, self.run_of_words(rng, LONGEST_SENTENCE), RATE // 7)

    def whole(self, rng: np.random.Generator) -> Clip:
        """Any utterance, uncut."""
        utterance = self.utterances[rng.integers(len(self.utterances))]
        return cut(self.corpus, Span(utterance, utterance.words[0][0], utterance.words[-1][1]), RATE // 7)

    def phrase_span(self, rng: np.random.Generator) -> Span:
        """A run of words of any length."""
        return self.run_of_words(rng, rng.uniform(0.4, 1) * LONGEST_PHRASE)

    def run_of_words(self, rng: np.random.Generator, room: float) -> Span:
        """As many words as fit in `room` samples."""
        utterance = self.utterances[int(np.searchsorted(self.utterance_shares, rng.random()))]
        words = utterance.words
        first = last = int(rng.integers(len(words)))
        while last + 1 < len(words) and Span(utterance, words[first][0], words[last + 1][1]).length() < room:
            last += 1
        while first > 0 and Span(utterance, words[first - 1][0], words[last][1]).length() < room:
            first -= 1
        return Span(utterance, words[first][0], words[last][1])
