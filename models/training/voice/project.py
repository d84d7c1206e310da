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


def script() -> list[Json]:
    """Every text that needs a clip, with its words' phones."""
    lines = subprocess.run([*LAB, "script"], cwd=PROJECT, stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in lines.splitlines()]


@cache
def listener() -> subprocess.Popen[str]:
    return subprocess.Popen([*LAB, "listen"], cwd=PROJECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def listen(audio: Path, text: str, **settings: str) -> Json:
    """The engine's `assessment` and `prosody` of a recording."""
    engine = listener()
    assert engine.stdin and engine.stdout
    print(json.dumps({"audio": str(audio.resolve()), "text": text, **settings}), file=engine.stdin, flush=True)
    answer: Json = json.loads(engine.stdout.readline() or "{}")
    if not answer:
        raise SystemExit(f"the engine stopped at {audio}")
    return answer
