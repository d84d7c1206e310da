"""Labelled trials for the scorer: rated learners, and speech set aside whose prompt is altered.

Altering the prompt instead of the speech labels every edit for free.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import scipy.fft

from .aligned import Utterance, load_corpus
from .augment import change_speed, pad
from .clips import Span, cut
from .corpora import CORPORA, RATE, Samples
from .cutter import Cutter
from .features import FILTERS
from .mix import surroundings
from .phones import MISTAKES, PHONES, SILENCE, SYMBOL, UNCLEAR, VOWELS, dictionary, unstressed
from .surroundings import microphone

NAN = float("nan")
UNKNOWN = -1
WORD_CLIPS = {"librispeech": 1500, "common_voice": 2000, "an4": 400, "wake_words": 400}
PHRASE_CLIPS = {"librispeech": 900, "common_voice": 600}


@dataclass
class Word:
    """A prompt word. Its slots are gaps and phones by turns, as in the Rust decoder. Scores run from 0 to 1."""

    phones: list[str]
    score: float
    said: list[int] | None = None  # each slot's symbol, or UNKNOWN
    rated: list[float] | None = None  # the experts' score for each phone


@dataclass
class Trial:
    """One prompt for one recording."""

    words: list[Word]
    scores: list[float] = field(default_factory=lambda: [NAN] * 4)  # overall, accuracy, fluency, prosody
    on_text: bool = True
    speaker: str = ""
    set_aside: bool = True


def slots(phones: list[str]) -> list[int]:
    """What each slot holds when the phones are said as they are."""
    return [*(symbol for phone in unstressed(phones) for symbol in (SILENCE, SYMBOL[phone])), SILENCE]


def spoken_words(span: Span) -> list[list[str]]:
    """The dictionary form that the aligner chose for each word of the span, with its stress."""
    utterance, words = span.utterance, []
    for text, (first, last) in zip(utterance.recording.words, utterance.words, strict=True):
        if span.first <= first < span.last:
            phones = [PHONES[symbol - 1] for symbol in utterance.symbols[first:last]]
            words.append(next((form for form in dictionary().get(text, []) if unstressed(form) == phones), phones))
    return words


def understood(phones: int, errors: int) -> float:
    """A judgement of the chance that a word with plain errors is understood: a long one has more to go by."""
    return max(0.7 - 1.2 / phones, 0.15) / errors


class Prompter:
    """Makes up prompts that differ from what was said."""

    def __init__(self, rng: np.random.Generator, vocabulary: list[list[str]]) -> None:
        self.rng, self.vocabulary = rng, vocabulary
        self.meant = {said: [x for x, errors in MISTAKES.items() if said in errors] for said in [*PHONES, "-"]}
        self.phones = [phone for word in vocabulary for phone in unstressed(word)] + PHONES * (len(vocabulary) // 20)

    def other_words(self, count: int) -> list[list[str]]:
        """Words drawn from running speech."""
        return [self.vocabulary[n] for n in self.rng.integers(len(self.vocabulary), size=count)]

    def phone_for(self, said: str) -> str:
        """A phone that a learner might have meant, when saying this one or ("-") none."""
        if self.rng.random() < 0.35 and (meant := [phone for phone in self.meant[said] if phone != "-"]):
            return str(self.rng.choice(meant))
        while True:
            phone = self.phones[self.rng.integers(len(self.phones))]
            if phone != said and (said == "-" or (phone in VOWELS) == (said in VOWELS) or self.rng.random() < 0.05):
                return phone

    def word(self, spoken: list[str], altered: bool) -> Word:
        """The word as it was said, or with an edit or two."""
        phones, said = list(spoken), slots(spoken)
        kind = self.rng.choice(["substituted", "deleted", "inserted"], p=[0.5, 0.27, 0.23]) if altered else None
        place = int(self.rng.integers(len(phones) + (kind == "deleted")))
        around = unstressed(phones[max(place - 1, 0) : place + 1])
        if kind == "substituted":
            new = self.phone_for(phones[place].rstrip("012"))
            phones[place] = new + (phones[place][-1] if new in VOWELS and phones[place][-1].isdigit() else "")
        elif kind == "deleted" and (new := self.phone_for("-")) not in around:
            phones.insert(place, new)
            said[2 * place : 2 * place] = [SILENCE, SILENCE]
        elif kind == "inserted" and VOWELS & set(unstressed(phones[:place] + phones[place + 1 :])):
            del phones[place]
            said[2 * place : 2 * place + 3] = [said[2 * place + 1]]
        if phones == spoken:
            return Word(phones, 1.0, said)
        second = int(self.rng.integers(len(phones)))
        if len(spoken) >= 4 and self.rng.random() < 0.2 and said[2 * second + 1] == slots(phones)[2 * second + 1]:
            phones[second] = self.phone_for(phones[second].rstrip("012"))
            return Word(phones, understood(len(spoken), 2), said)
        return Word(phones, understood(len(spoken), 1), said)

    def altered(self, spoken: list[list[str]], rate: float) -> Trial:
        """A prompt in which this share of the words have an edit."""
        words = [self.word(word, self.rng.random() < rate) for word in spoken]
        accuracy = 0.97 * float(np.mean([word.score for word in words]))
        return Trial(words, [accuracy, accuracy, 0.93, 0.92])

    def misread(self, spoken: list[list[str]]) -> Trial:
        """A prompt that the speaker stopped short in, skipped a word of, or added a word to."""
        words, chance = self.altered(spoken, 0.1).words, self.rng.random()
        if chance < 0.3 and len(words) > 2:
            del words[self.rng.integers(len(words))]
        else:
            place, count = (
                (len(words), self.rng.integers(1, 7)) if chance < 0.65 else (self.rng.integers(len(words)), 1)
            )
            words[place:place] = [Word(w, 0.0, [SILENCE] * (2 * len(w) + 1)) for w in self.other_words(int(count))]
        return Trial(words)

    def unrelated(self, spoken: list[list[str]]) -> Trial:
        """Another text, most often of about the same length."""
        count = len(spoken) if self.rng.random() < 0.8 else int(self.rng.choice([1, 1, 2, 4, 8]))
        while True:
            words = self.other_words(count)
            own, other = ({phone for word in text for phone in unstressed(word)} for text in (spoken, words))
            if count > 1 or len(other) > 1 and (len(spoken) > 1 or len(own & other) <= (len(own | other) > 5)):
                # All that is known is that a phone which the speaker never said is wrong.
                unsaid = {SYMBOL[phone] for phone in other - own} if count == 1 else set()
                made = [Word(w, 0.05, [UNCLEAR if x in unsaid else UNKNOWN for x in slots(w)]) for w in words]
                return Trial(made, [0.05, 0.05, NAN, NAN], on_text=False)


def rated(utterance: Utterance) -> Trial:
    """A learner's sentence, as the experts rated it."""
    recording = utterance.recording
    assert recording.rating
    phone_scores = iter(recording.rating.phones)
    pairs = zip(recording.rating.pronunciations, recording.rating.words, strict=True)
    # Nearly all words got 10, or about 4 if they were hard to understand, so this is close to the chance of the first.
    words = [
        Word(phones, float(np.interp(score, [3, 9.5], [0, 1])), rated=[next(phone_scores) / 2 for _ in phones])
        for phones, score in pairs
    ]
    scores = [score / 10 for score in recording.rating.sentence]
    return Trial(words, scores, speaker=recording.speaker, set_aside=recording.set_aside)


def through_microphone(rng: np.random.Generator, samples: Samples) -> Samples:
    """Filter samples by a random microphone's response."""
    size = scipy.fft.next_fast_len(len(samples), real=True)
    spectrum = scipy.fft.rfft(samples, size)
    gains = np.interp(np.linspace(0, len(FILTERS), len(spectrum)), FILTERS.argmax(0), np.sqrt(microphone(rng)))
    return np.asarray(scipy.fft.irfft(spectrum * gains, size)[: len(samples)], dtype=np.float32)


def trials(corpora: Path, work: Path) -> Iterator[tuple[Samples, list[Trial]]]:
    """Recordings, each with its trials."""
    cutters = {name: Cutter(load_corpus(name, work), set_aside=True) for name in CORPORA}
    rng, rooms = np.random.default_rng(2), surroundings(corpora, cutters)
    books = cutters["librispeech"].utterances
    vocabulary = [word for u in books for word in spoken_words(Span(u, 0, len(u.symbols)))]
    prompter = Prompter(rng, vocabulary)

    learners = cutters["speechocean"].corpus
    for utterance in learners.utterances:
        trial = rated(utterance)
        other = [prompter.unrelated([word.phones for word in trial.words])] if trial.set_aside else []
        yield learners.audio[utterance.offset :][: utterance.edges[-1]].astype(np.float32), [trial, *other]
        if not trial.set_aside:
            # The acoustic model is too sure of speakers that it knows. In disguise they are more like strangers.
            whole = cut(learners, Span(utterance, utterance.words[0][0], utterance.words[-1][1]), RATE // 2)
            for speed in (0.87, 1.15):
                yield (
                    through_microphone(rng, rooms.apply(rng, change_speed(whole, speed).samples)),
                    [trial],
                )

    for lone, counts in ((True, WORD_CLIPS), (False, PHRASE_CLIPS)):
        for name, count in counts.items():
            cutter = cutters[name]
            for _ in range(count):
                span = cutter.words.draw(rng) if lone else cutter.phrase_span(rng)
                clip = change_speed(cut(cutter.corpus, span, RATE // 4), rng.uniform(0.92, 1.1))
                samples = rooms.apply(rng, pad(clip, *rng.integers(RATE // 20, RATE // 3, 2)).samples)
                spoken = spoken_words(span)
                rates = (0, 1, 1) if lone else (0, rng.uniform(0.1, 0.6))
                made = [prompter.altered(spoken, rate) for rate in rates]
                made += [prompter.unrelated(spoken)] * (rng.random() < 0.5)
                made += [prompter.misread(spoken)] * (rng.random() < (0.05 if lone else 0.6))
                for trial in made:
                    trial.speaker = span.utterance.recording.speaker
                yield through_microphone(rng, samples), made
