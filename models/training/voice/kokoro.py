"""Speech from phones, by Kokoro."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

from recipe.kokoro import MODEL, MODEL_RATE

from .project import WORK

RATE = MODEL_RATE
# Left to itself, Kokoro ends a question as it does a statement. Its pitch has 80 values a second.
RISE = "↗"
RISE_FRAMES = 22
RISE_SEMITONES = [-2, 8]
# Under this many hertz, its decoder makes no voice.
LOWEST_PITCH = 10

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Delivery:
    """An even blend of voices, at a speed."""

    voices: tuple[str, ...]
    speed: float = 1.0


@cache
def model() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    """Kokoro and its symbols. It is altered to take a speed for each symbol, and to give and take its pitch."""
    altered = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
    graph, floats = altered.graph, onnx.TensorProto.FLOAT
    place, node = next((n, node) for n, node in enumerate(graph.node) if node.name == "/encoder/F0_proj/Conv")
    graph.node.insert(place + 1, onnx.helper.make_node("Add", ["own_pitch", "added_pitch"], [node.output[0]]))
    node.output[0] = "own_pitch"
    graph.input.append(onnx.helper.make_tensor_value_info("added_pitch", floats, ["values"]))
    graph.output.append(onnx.helper.make_tensor_value_info("own_pitch", floats, None))
    next(given for given in graph.input if given.name == "speed").type.tensor_type.shape.dim[0].dim_param = "speeds"
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text())
    return onnxruntime.InferenceSession(altered.SerializeToString(), options), tokenizer["model"]["vocab"]


def rise(samples: Samples, pitch: Samples) -> Samples:
    """Hertz to add to each value of Kokoro's pitch, so that the last loud stretch of voice glides upwards."""
    loudness = samples.reshape(len(pitch), -1).std(axis=1)
    voiced = pitch > LOWEST_PITCH
    clear = np.flatnonzero(voiced & (loudness > loudness.max() / 8))
    end, frames = clear[-1], np.arange(len(pitch))
    start = clear[-RISE_FRAMES:][0]
    wanted = np.median(pitch[clear]) * 2 ** (np.interp(frames, [start, end], RISE_SEMITONES) / 12)
    share = np.interp(frames, [start - 8, start], [0, 1]) * voiced
    return np.asarray(share * (wanted - pitch), np.float32)


def synthesise(symbols: str, delivery: Delivery, voices: Path) -> Path:
    """A WAV file, which is kept so that an interrupted run loses nothing. Symbols that end in RISE are given one."""
    path = WORK / f"{hashlib.sha256(f'{symbols} {delivery}'.encode()).hexdigest()[:16]}.wav"
    if not path.exists():
        session, tokens = model()
        ids = [tokens[symbol] for symbol in symbols.removesuffix(RISE)]
        # A voice has a style for each length of text.
        styles = [np.fromfile(voices / f"{name}.bin", np.float32).reshape(-1, 256) for name in delivery.voices]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": np.mean(styles, axis=0)[None, len(ids) - 1],
            # Kokoro fills a lengthened silence with a murmur.
            "speed": np.array([1, *[delivery.speed] * (len(ids) - 1), 1, 1], np.float32),
            "added_pitch": np.zeros(1, np.float32),
        }
        samples, pitch = (output.ravel() for output in session.run(None, inputs))
        if symbols.endswith(RISE):
            samples = session.run(None, inputs | {"added_pitch": rise(samples, pitch)})[0].ravel()
        WORK.mkdir(parents=True, exist_ok=True)
        soundfile.write(path.with_suffix(".part"), samples, RATE, "FLOAT", format="WAV")
        path.with_suffix(".part").rename(path)
    return path
