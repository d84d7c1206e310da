"""Synthesise the tests' recordings with Piper, in voices that no model here is trained on."""

import json
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
import soxr
import torch
from huggingface_hub import hf_hub_download

from .corpora import RATE, Samples, read_audio
from .encoder import shipped_encoder
from .export import write
from .features import log_mel
from .phones import PACK, PROJECT
from .surroundings import bursts

FIXTURES = PROJECT / "tests/fixtures"
VOICES = {
    "woman": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "man": "en/en_US/john/medium/en_US-john-medium.onnx",
    "british": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
# What is said, in the IPA that the voices know. A number is that many seconds of silence.
CLIPS: dict[str, tuple[str, list[str | float]]] = {
    "think": ("british", ["θˈɪŋk."]),
    "sink": ("british", ["sˈɪŋk."]),
    "smile": ("man", ["smˈaɪl."]),
    "mile": ("man", ["mˈaɪl."]),
    "sentence": ("woman", ["ðə bˈɔɪ lˈaɪks fɹˈɛʃ bɹˈɛd ænd tʃˈiːz."]),
    "sentence-paused": ("man", ["ðə bˈɔɪ lˈaɪks,", 2.5, "fɹˈɛʃ bɹˈɛd ænd tʃˈiːz."]),
    "sentence-repeated": ("man", ["ðə bˈɔɪ lˈaɪks, lˈaɪks fɹˈɛʃ bɹˈɛd ænd tʃˈiːz."]),
    "british": ("british", ["maɪ fˈɑːðə pˈɑːkt ðə kˈɑː baɪ ðə ɡɹˈɑːs."]),
}
PARITY = ("think", "sentence")
LEAD = 0.4


@cache
def voice(name: str) -> tuple[onnxruntime.InferenceSession, dict[str, list[int]], int]:
    """A voice's model, its symbols and its sample rate."""
    model, settings = (hf_hub_download("rhasspy/piper-voices", VOICES[name] + suffix) for suffix in ("", ".json"))
    config = json.loads(Path(settings).read_text())
    return onnxruntime.InferenceSession(model), config["phoneme_id_map"], config["audio"]["sample_rate"]


def speak(name: str, part: str | float) -> Samples:
    """Speech or silence. The voices' own randomness is off, so the result is always the same."""
    if not isinstance(part, str):
        return np.zeros(int(part * RATE), np.float32)
    session, symbols, rate = voice(name)
    ids = [number for symbol in "^" + part for number in symbols[symbol] + symbols["_"]] + symbols["$"]
    inputs = {"input": [ids], "input_lengths": [len(ids)], "scales": np.array([0, 1.1, 0], np.float32)}
    samples = soxr.resample(session.run(None, inputs)[0].ravel(), rate, RATE)
    return np.asarray(0.5 * samples / np.abs(samples).max(), dtype=np.float32)


def save(name: str, samples: Samples) -> None:
    """Write a clip over a faint hiss, as any microphone has."""
    hiss = np.random.default_rng(0).normal(0, 3e-4, len(samples))
    soundfile.write(FIXTURES / f"{name}.wav", samples + hiss, RATE, "PCM_16")


@torch.no_grad()
def write_parity(pack: Path) -> None:
    """Write the log-mel frames and the shipped model's logits as PyTorch computes them, for a Rust test."""
    encoder = shipped_encoder(pack)
    mels = {name: torch.from_numpy(log_mel(read_audio(FIXTURES / f"{name}.wav"))) for name in PARITY}
    tensors = {f"{name}.mel": mel for name, mel in mels.items()}
    tensors |= {f"{name}.logits": encoder.whole(mel) for name, mel in mels.items()}
    write(FIXTURES / "pytorch.safetensors", tensors, {})


def main() -> None:
    """Write every fixture. The other audio formats need ffmpeg."""
    FIXTURES.mkdir(exist_ok=True)
    for name, (speaker, parts) in CLIPS.items():
        save(name, np.concatenate([speak(speaker, part) for part in (LEAD, *parts, LEAD)]))
    smile = read_audio(FIXTURES / "smile.wav")
    save("smile-at-once", smile[np.argmax(np.abs(smile) > 5e-3) :])
    save("silence", np.zeros(RATE, np.float32))
    cough = np.pad(bursts(np.random.default_rng(4), RATE), RATE // 3)
    save("cough", 0.5 * cough / np.abs(cough).max())
    for suffix in ("flac", "mp3", "ogg", "m4a"):
        options = ["-y", "-v", "error", "-i", "sink.wav", "-ar", "44100", "-ac", "2", "-bitexact", f"sink.{suffix}"]
        subprocess.run(["ffmpeg", *options], cwd=FIXTURES, check=True)
    write_parity(PACK)


if __name__ == "__main__":
    main()
