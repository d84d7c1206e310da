"""Make the model voice: a clip for every text of the lessons, in web/lessons/voice.bin, and its index."""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile

from .kokoro import RATE, Delivery, synthesise
from .project import LESSONS, Json, script
from .reading import sentences, symbols
from .takes import Take, checked, trimmed

# In order of preference. Bella adds the fewest stray vowels, and is at least half of every blend, so that a
# listening drill cannot be solved by who speaks.
BLENDS = [(), ("af_heart",), ("af_sarah",), ("af_kore",), ("af_aoede",), ("af_nova",)]
DELIVERIES = [Delivery(("af_bella", *others), speed) for others in BLENDS for speed in (1.0, 0.94, 1.08)]
# Kokoro's own pace is too brisk for a learner to copy.
SENTENCE_SPEED = 0.76
BETWEEN_SENTENCES = np.zeros(RATE * 2 // 5, np.float32)
PASSAGE_TRIES = 10
MOST_BYTES = 4_000_000


def best(takes: Iterable[Take]) -> Take:
    """The first faultless one, or else the least faulty."""
    tried = []
    for take in takes:
        if take.faults == (0, 0):
            return take
        tried.append(take)
    return min(tried, key=lambda take: take.faults)


def sentence_takes(words: list[Json], text: str, deliveries: list[Delivery], voices: Path) -> Iterator[Take]:
    for delivery in deliveries:
        paced = replace(delivery, speed=round(delivery.speed * SENTENCE_SPEED, 2)) if len(words) > 1 else delivery
        samples = soundfile.read(synthesise(symbols(words), paced, voices), dtype="float32")[0]
        yield checked(trimmed(samples), text)


def passage_takes(words: list[Json], text: str, voices: Path) -> Iterator[Take]:
    """Each is joined from the best takes of its sentences, so that one slip does not cost the whole."""
    for first in range(PASSAGE_TRIES):
        pieces = []
        for sentence in sentences(words):
            written = " ".join(word["written"] for word in sentence)
            pieces += [BETWEEN_SENTENCES, best(sentence_takes(sentence, written, DELIVERIES[first:], voices)).samples]
        yield checked(np.concatenate(pieces[1:]), text)


def record(words: list[Json], text: str, voices: Path) -> Take:
    is_passage = len(sentences(words)) > 1
    return best(passage_takes(words, text, voices) if is_passage else sentence_takes(words, text, DELIVERIES, voices))


def entry(take: Take, start: int, end: int) -> Json:
    """A `Clip` of crates/lessons."""

    def timed(part: Json, **fields: object) -> Json:
        return {**fields, "start": round(part["start"], 2), "end": round(part["end"], 2)}

    words = [
        timed(word, text=word["text"], phones=[timed(phone, name=phone["expected"]) for phone in word["phones"]])
        for word in take.heard["assessment"]["words"]
    ]
    pitch = take.heard["prosody"]["pitch"]
    pitch = {
        "step": round(pitch["step"], 3),
        "median": pitch["median"],
        "semitones": [value and round(value, 1) for value in pitch["semitones"]],
    }
    seconds = round(len(take.samples) / RATE, 2)
    return {"bytes": {"start": start, "end": end}, "seconds": seconds, "words": words, "pitch": pitch}


def main(voices: Path) -> None:
    audio, clips, failed = bytearray(), {}, []
    items = script()
    for number, item in enumerate(items, 1):
        take = record(item["words"], item["text"], voices)
        if take.faults != (0, 0):
            print(
                f"{number}/{len(items)} {item['text'][:50]}: {'; '.join(dict.fromkeys(take.errors + take.blemishes))}"
            )
        if take.errors:
            failed.append(item["text"][:50])
            continue
        start = len(audio)
        audio += take.mp3.read_bytes()
        clips[item["text"]] = entry(take, start, len(audio))
    index = json.dumps({"clips": clips}, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
    (LESSONS / "voice.bin").write_bytes(audio)
    (LESSONS / "voice.json").write_bytes(index)
    print(f"{len(clips)} clips: {len(audio)} bytes of audio, {len(index)} of index")
    if failed:
        raise SystemExit(f"no take passed for these, so reword them or add a delivery: {failed}")
    if len(audio) + len(index) > MOST_BYTES:
        raise SystemExit(f"that is over {MOST_BYTES} bytes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="cargo xtask voice", description=__doc__)
    parser.add_argument("voices", type=Path, help="the voices folder of the npm package kokoro-js")
    folder = parser.parse_args().voices
    if not (folder / "af_bella.bin").exists():
        parser.error(f"{folder} has no af_bella.bin")
    main(folder)
