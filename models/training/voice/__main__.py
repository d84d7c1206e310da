"""Make the model voice: a clip for every text of the lessons, in web/lessons/voice.bin, and its index."""

import argparse
import json
from collections import Counter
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
BETWEEN_SENTENCES = np.zeros(RATE * 2 // 5, np.float32)
MOST_BYTES = 4_000_000


def best_take(words: list[Json], text: str, voices: Path) -> tuple[Take, Delivery]:
    tried = []
    for delivery in DELIVERIES:
        samples = soundfile.read(synthesise(symbols(words), delivery, voices), dtype="float32")[0]
        tried.append((checked(trimmed(samples), text), delivery))
        if tried[-1][0].faults == (0, 0):
            break
    return min(tried, key=lambda pair: pair[0].faults)


def record(item: Json, voices: Path, used: Counter[Delivery]) -> Take:
    """A passage is said sentence by sentence, so that one slip does not cost the whole."""
    parts = sentences(item["words"])
    texts = [item["text"]] if len(parts) == 1 else [" ".join(word["written"] for word in part) for part in parts]
    takes, deliveries = zip(
        *(best_take(part, text, voices) for part, text in zip(parts, texts, strict=True)), strict=True
    )
    used.update(deliveries)
    first: Take = takes[0]
    joined = np.concatenate([piece for take in takes for piece in (BETWEEN_SENTENCES, take.samples)][1:])
    return first if len(takes) == 1 else checked(joined, item["text"])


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
    used: Counter[Delivery] = Counter()
    items = script()
    for number, item in enumerate(items, 1):
        take = record(item, voices, used)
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
    print(*(f"{count:4} by {delivery}" for delivery, count in used.most_common()), sep="\n")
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
