"""Where the project keeps things, and its engine as a script reaches it."""

import json
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[3]
PACK = PROJECT / "models/en"
LESSONS = PROJECT / "web/lessons"
WORK = PROJECT / "models/training/work/voice"
LAB = ["cargo", "run", "--quiet", "--release", "--package", "saywell-lab", "--"]

Json = dict[str, Any]


@cache
def lexicon() -> dict[str, list[list[str]]]:
    """Each word's pronunciations."""
    entries = (line.split("\t") for line in (PACK / "lexicon.txt").read_text().splitlines())
    return {word: [form.split() for form in forms] for word, *forms in entries}


def script() -> list[Json]:
    """Every text that needs a clip, with its words' phones."""
    lines = subprocess.run([*LAB, "script"], cwd=PROJECT, stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in lines.splitlines()]


@cache
def listener() -> subprocess.Popen[str]:
    return subprocess.Popen([*LAB, "listen"], cwd=PROJECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def restart_listener() -> None:
    """The engine has the pack built in, so it must be built again to see a change."""
    listener().communicate()
    listener.cache_clear()


def listen(audio: Path, text: str, **settings: str) -> Json:
    """The engine's `assessment` and `prosody` of a recording."""
    engine = listener()
    assert engine.stdin and engine.stdout
    print(json.dumps({"audio": str(audio.resolve()), "text": text, **settings}), file=engine.stdin, flush=True)
    answer: Json = json.loads(engine.stdout.readline() or "{}")
    if not answer:
        raise SystemExit(f"the engine stopped at {audio}")
    return answer
