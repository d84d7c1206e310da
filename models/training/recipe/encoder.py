"""The acoustic model: whisper-tiny's encoder with local attention, and one linear layer for all its outputs."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .clips import RATINGS
from .features import BANDS
from .phones import UNCLEAR

WIDTH = 384
HEADS = 6
LAYERS = 4
REACH = 24  # frames that attention sees on each side: too few to guess a phone from its sentence
POSITIONS = 512
# The heads: the phones that were said, by CTC and by frame; by CTC the phones as raters take them, which forgives
# an accent and calls a wrong sound unclear; and the ratings themselves.
OUTPUTS = (UNCLEAR, UNCLEAR, UNCLEAR + 1, RATINGS)


def sinusoids() -> Tensor:
    """Whisper's position code, as [POSITIONS, WIDTH]."""
    angles = torch.arange(POSITIONS)[:, None] * 10_000 ** -torch.linspace(0, 1, WIDTH // 2)
    return torch.cat([angles.sin(), angles.cos()], 1)


def neighbourhoods(frames: Tensor, stride: int) -> Tensor:
    """Set each frame beside its two neighbours, so that a linear layer acts as a convolution."""
    padded = functional.pad(frames, (0, 0, 1, 1))
    return torch.cat([padded[:, shift : shift + frames.shape[1] : stride] for shift in range(3)], -1)


class Layer(nn.Module):
    """A pre-norm transformer layer."""

    def __init__(self) -> None:
        super().__init__()
        self.attention_norm, self.feed_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.attention_in, self.attention_out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.feed_in, self.feed_out = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)

    def forward(self, hidden: Tensor, mask: Tensor) -> Tensor:
        """Map [rows, frames, WIDTH] to the same shape. `mask` is added to the attention scores."""
        projected = self.attention_in(self.attention_norm(hidden))
        query, key, value = projected.unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        weights = (query @ key.mT * (WIDTH // HEADS) ** -0.5 + mask).softmax(-1)
        hidden = hidden + self.attention_out((weights @ value).transpose(1, 2).flatten(2))
        return torch.add(hidden, self.feed_out(functional.gelu(self.feed_in(self.feed_norm(hidden)))))


class Encoder(nn.Module):
    """Log-mel frames in, one row of OUTPUTS every 20 ms out."""

    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(3 * BANDS, WIDTH), nn.Linear(3 * WIDTH, WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.norm, self.head = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, sum(OUTPUTS))
        self.position_code = sinusoids()

    def forward(self, mel: Tensor, positions: Tensor, owners: Tensor) -> Tensor:
        """`mel` is [rows, 2 * frames, BANDS]; the others are [rows, frames]."""
        hidden = functional.gelu(self.first(neighbourhoods(mel, 1)))
        hidden = functional.gelu(self.second(neighbourhoods(hidden, 2))) + self.position_code[positions]
        near = (positions[:, :, None] - positions[:, None]).abs() <= REACH
        mask = torch.where(near & (owners[:, :, None] == owners[:, None]), 0.0, -1e4)[:, None]
        for layer in self.layers:
            hidden = layer(hidden, mask)
        return torch.as_tensor(self.head(self.norm(hidden)))

    def whole(self, mel: Tensor) -> Tensor:
        """The outputs for one recording of up to POSITIONS frames."""
        positions = torch.arange(len(mel) // 2)[None]
        return self.forward(mel[None], positions, torch.zeros_like(positions))[0]


def from_whisper() -> Encoder:
    """An encoder with Whisper's weights and a new head."""
    stored = load_file(hf_hub_download("openai/whisper-tiny", "model.safetensors"))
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
    for layer in (f"layers.{number}" for number in range(LAYERS)):
        for part in ("weight", "bias"):
            state |= {f"{layer}.{ours}.{part}": whisper[f"{layer}.{theirs}.{part}"] for ours, theirs in renamed.items()}
            projections = [whisper.get(f"{layer}.self_attn.{x}_proj.{part}", torch.zeros(WIDTH)) for x in "qkv"]
            state[f"{layer}.attention_in.{part}"] = torch.cat(projections)
    encoder = Encoder()
    encoder.load_state_dict(state, strict=False)
    return encoder
