"""Write the models that onnxruntime-web runs in the benchmark: `python peers.py (same|wav2vec2) FOLDER`."""

import sys
from pathlib import Path
from typing import Any, cast

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from recipe.encoder import HEAD_WIDTH, REACH, SPREAD, Encoder, Layer, neighbourhoods, shipped_encoder
from recipe.features import BANDS
from recipe.phones import PACK
from torch import Tensor, nn
from torch.nn import functional

BLOCK = 24  # queries that share one window of keys
WINDOW = BLOCK + 2 * REACH


class Banded(nn.Module):
    """The encoder with attention in blocks. Training masks a full matrix, whose cost is quadratic in the frames."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, mel: Tensor) -> Tensor:
        """Map [2 * frames, BANDS] to [frames, outputs]."""
        hidden = functional.gelu(self.encoder.first(neighbourhoods(mel[None], 1)))
        hidden = functional.gelu(self.encoder.second(neighbourhoods(hidden, 2)))[0]
        frames = hidden.shape[0]
        starts = torch.arange(0, frames, BLOCK)[:, None]
        queries, keys = starts + torch.arange(BLOCK), starts + torch.arange(WINDOW) - REACH
        outside = torch.where((keys < 0) | (keys >= frames), -1e4, 0.0)[:, None]
        for layer in cast(list[Layer], self.encoder.layers):
            hidden = self.layer(layer, hidden, queries.clamp(max=frames - 1), keys.clamp(0, frames - 1), outside)
        return self.encoder.head.forward(self.encoder.norm(hidden))

    def layer(self, layer: Layer, hidden: Tensor, queries: Tensor, keys: Tensor, outside: Tensor) -> Tensor:
        """`queries` and `keys` list each block's frames, and `outside` masks those that do not exist."""
        normed, heads = layer.attention_norm(hidden), len(layer.distances)
        query, key, value = layer.attention_in(normed).reshape(-1, 3 * heads, HEAD_WIDTH).transpose(0, 1).split(heads)
        by_offset = functional.pad(layer.distances, (BLOCK - 1, BLOCK - 1), value=-1e4)
        bias = by_offset[:, torch.arange(WINDOW) - torch.arange(BLOCK)[:, None] + BLOCK - 1][:, None]
        scores = query[:, queries] @ key[:, keys].transpose(2, 3) * HEAD_WIDTH**-0.5 + bias + outside
        attended = (scores.softmax(-1) @ value[:, keys]).permute(1, 2, 0, 3).reshape(-1, heads * HEAD_WIDTH)
        kernel = layer.taps.T[:, None]
        filtered = functional.conv1d(normed.T[None], kernel, padding=SPREAD, groups=heads * HEAD_WIDTH)[0].T
        hidden = hidden + layer.attention_out(attended[: hidden.shape[0]]) + filtered
        return torch.add(hidden, layer.feed_out(functional.gelu(layer.feed_in(layer.feed_norm(hidden)))))


def export(model: nn.Module, example: Tensor, time: int, stem: Path, quantised: list[str]) -> None:
    """Write STEM-f32.onnx, and STEM-int8.onnx with the named operators quantised. `time` is the axis that varies."""
    floats, axes = f"{stem}-f32.onnx", {"input": {time: "time"}}
    names: dict[str, Any] = {"input_names": ["input"], "output_names": ["logits"]}
    torch.onnx.export(model.eval(), (example,), floats, dynamic_axes=axes, opset_version=17, dynamo=False, **names)
    quantize_dynamic(floats, f"{stem}-int8.onnx", quantised, weight_type=QuantType.QUInt8)


@torch.no_grad()
def main(peer: str, folder: str) -> None:
    """Write one peer."""
    stem = Path(folder) / peer
    if peer == "same":
        export(Banded(shipped_encoder(PACK)), torch.zeros(200, BANDS), 0, stem, ["MatMul"])
    else:
        from transformers import Wav2Vec2ForCTC

        model = Wav2Vec2ForCTC.from_pretrained("facebook/wav2vec2-base-960h", attn_implementation="eager")
        export(model, torch.zeros(1, 16_000), 1, stem, ["MatMul", "Conv"])


if __name__ == "__main__":
    main(*sys.argv[1:])
