"""The acoustic models: Whisper's encoder made local, with one linear layer for all its outputs."""

from pathlib import Path
from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .clips import RATINGS
from .features import BANDS
from .phones import UNCLEAR

HEAD_WIDTH = 64
REACH = 24  # frames that attention sees on each side: too few to guess a phone from its sentence
SPREAD = 3  # frames that each layer's convolution sees on each side
POSITIONS = 512
# The heads: the phones that were said, by CTC and by frame; by CTC the phones as raters take them, which forgives
# an accent and calls a wrong sound unclear; and the ratings themselves.
OUTPUTS = (UNCLEAR, UNCLEAR, UNCLEAR + 1, RATINGS)


class Shape(NamedTuple):
    """A model's origin and size."""

    whisper: str
    heads: int
    layers: int

    @property
    def width(self) -> int:
        """Of each frame's hidden state."""
        return self.heads * HEAD_WIDTH


TEACHER = Shape("openai/whisper-small", 12, 12)
SHIPPED = Shape("openai/whisper-tiny", 6, 4)


class Input(NamedTuple):
    """Rows of frames."""

    mel: Tensor  # [rows, 2 * frames, BANDS]
    positions: Tensor  # [rows, frames]
    owners: Tensor  # [rows, frames]; frames attend only to their own example, and a gap's owner is -1


def neighbourhoods(frames: Tensor, stride: int) -> Tensor:
    """Set each frame beside its two neighbours, so that a linear layer acts as a convolution."""
    padded = functional.pad(frames, (0, 0, 1, 1))
    return torch.cat([padded[:, shift : shift + frames.shape[1] : stride] for shift in range(3)], -1)


class Layer(nn.Module):
    """A pre-norm transformer layer that knows distances, not places, with a convolution beside its attention."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = shape.width
        self.attention_norm, self.feed_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.attention_in, self.attention_out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.feed_in, self.feed_out = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)
        self.distances = nn.Parameter(torch.zeros(shape.heads, 2 * REACH + 1))  # added to the attention's scores
        self.taps = nn.Parameter(torch.zeros(2 * SPREAD + 1, width))  # each channel's own filter

    def forward(self, hidden: Tensor, mask: Tensor, live: Tensor) -> Tensor:
        """Map [rows, frames, width] to the same shape. `mask` is added to the scores, and `live` is 0 in gaps."""
        frames, normed = hidden.shape[1], self.attention_norm(hidden).to(mask.dtype)
        query, key, value = self.attention_in(normed).unflatten(-1, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        by_offset = functional.pad(self.distances.to(mask.dtype), (frames - 1 - REACH,) * 2)
        scores = mask + by_offset.unfold(1, frames, 1).flip(1).contiguous()
        attended = functional.scaled_dot_product_attention(query, key, value, scores).transpose(1, 2).flatten(2)
        channels, kernel = (normed * live).mT[:, :, None], self.taps.T[:, None, None].contiguous()
        filtered = functional.conv2d(channels, kernel, padding=(0, SPREAD), groups=len(kernel))[:, :, 0].mT
        hidden = hidden + (self.attention_out(attended) + filtered)
        return torch.add(hidden, self.feed_out(functional.gelu(self.feed_in(self.feed_norm(hidden)))))


class Encoder(nn.Module):
    """Log-mel frames in, one row of OUTPUTS every 20 ms out."""

    position_code: Tensor

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = shape.width
        self.first, self.second = nn.Linear(3 * BANDS, width), nn.Linear(3 * width, width)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.norm, self.head = nn.LayerNorm(width), nn.Linear(width, sum(OUTPUTS))
        angles = torch.arange(POSITIONS)[:, None] * 10_000 ** -torch.linspace(0, 1, width // 2)
        self.register_buffer("position_code", torch.cat([angles.sin(), angles.cos()], 1), persistent=False)

    def forward(self, given: Input, placed: float) -> tuple[Tensor, Tensor]:
        """The outputs, and the hidden states that they come from. `placed` scales Whisper's position code."""
        mel, positions, owners = given
        hidden = functional.gelu(self.first(neighbourhoods(mel, 1)))
        live = (owners >= 0).to(hidden.dtype)[..., None]
        near = ((positions[:, :, None] - positions[:, None]).abs() <= REACH) & (owners[:, :, None] == owners[:, None])
        mask = torch.where(near, 0.0, -1e4).to(hidden.dtype)[:, None]
        hidden = functional.gelu(self.second(neighbourhoods(hidden * live.repeat_interleave(2, 1), 2)))
        hidden = hidden + placed * self.position_code[positions]
        for layer in self.layers:
            hidden = layer(hidden, mask, live)
        hidden = self.norm(hidden)
        return self.head(hidden).flatten(0, 1).float(), hidden.flatten(0, 1)

    def whole(self, mel: Tensor) -> Tensor:
        """A trained model's outputs for one recording of up to POSITIONS frames."""
        positions = torch.arange(len(mel) // 2)[None]
        return self.forward(Input(mel[None], positions, torch.zeros_like(positions)), placed=0)[0]


def from_whisper(shape: Shape) -> Encoder:
    """An encoder with Whisper's weights and a new head."""
    stored = load_file(hf_hub_download(shape.whisper, "model.safetensors"))
    whisper = {name.removeprefix("model.encoder."): tensor for name, tensor in stored.items()}
    renamed = {
        "attention_norm": "self_attn_layer_norm",
        "attention_out": "self_attn.out_proj",
        "feed_norm": "final_layer_norm",
        "feed_in": "fc1",
        "feed_out": "fc2",
    }
    state = {}
    for ours, theirs in (("first", "conv1"), ("second", "conv2")):
        state[f"{ours}.weight"] = whisper[f"{theirs}.weight"].mT.flatten(1)
        state[f"{ours}.bias"] = whisper[f"{theirs}.bias"]
    for layer in (f"layers.{number}" for number in range(shape.layers)):
        for part in ("weight", "bias"):
            state |= {f"{layer}.{ours}.{part}": whisper[f"{layer}.{theirs}.{part}"] for ours, theirs in renamed.items()}
            names = [f"{layer}.self_attn.{x}_proj.{part}" for x in "qkv"]
            state[f"{layer}.attention_in.{part}"] = torch.cat([whisper.get(x, torch.zeros(shape.width)) for x in names])
    encoder = Encoder(shape)
    encoder.load_state_dict(state, strict=False)
    return encoder


@torch.no_grad()
def shipped_encoder(pack: Path) -> Encoder:
    """The model that a pack holds."""
    stored, encoder = load_file(pack / "acoustic.safetensors"), Encoder(SHIPPED)
    for name, weights in encoder.named_parameters():
        scales = stored.get(f"{name}.scale", torch.ones(1))
        weights.copy_(stored[name].view_as(weights) * scales.view(-1, *[1] * (weights.ndim - 1)))
    return encoder
