"""Train the acoustic model. A run resumes from its checkpoint, and draws the same batches as if never stopped."""

import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .batches import ROW_FRAMES, ROWS, Batch, Mixer
from .encoder import HEADS, LAYERS, OUTPUTS, REACH, Encoder, from_whisper
from .export import quantised, write
from .features import BANDS
from .phones import PHONES

RATE = 4e-4
HEAD_RATE = 2e-3
WARM_UP = 150
FRAME_WEIGHT = 0.5
RATING_WEIGHT = 0.15
REPORT_EVERY = 500


def losses(outputs: Tensor, batch: Batch) -> Tensor:
    """The CTC, frame and rating losses, each summed and divided by the batch's frames."""
    ctc, frames, ratings = outputs.float().flatten(0, 1).split(OUTPUTS, -1)
    lengths = [len(example.frames) for example in batch.examples]
    rows = (torch.tensor(batch.places) + torch.arange(max(lengths))[:, None]).clamp(max=len(ctc) - 1)
    ctc_loss = functional.ctc_loss(
        ctc.log_softmax(-1)[rows],
        torch.from_numpy(np.concatenate([example.phones for example in batch.examples])),
        torch.tensor(lengths),
        torch.tensor([len(example.phones) for example in batch.examples]),
        reduction="sum",
        zero_infinity=True,
    )
    frame_loss = functional.cross_entropy(frames, batch.frames, reduction="sum", label_smoothing=0.02)
    rated = ~batch.ratings.isnan()
    rating_loss = functional.binary_cross_entropy_with_logits(ratings[rated], batch.ratings[rated], reduction="sum")
    return torch.stack([ctc_loss, frame_loss, rating_loss]) / (ROWS * ROW_FRAMES)


def schedule(step: int, steps: int) -> float:
    """Warm up, hold, and fall to nothing over the last 60% of the run."""
    return min((step + 1) / WARM_UP, 1, (steps - step) / (0.6 * steps))


def load_encoder(work: Path) -> Encoder:
    """The running average of the weights, from the latest checkpoint."""
    averaged = AveragedModel(Encoder())
    averaged.load_state_dict(torch.load(work / "acoustic.pt")["averaged"])
    assert isinstance(averaged.module, Encoder)
    return averaged.module.eval()


def export_acoustic(work: Path, pack: Path) -> None:
    """Write `acoustic.safetensors`."""
    tensors: dict[str, Tensor] = {}
    for name, tensor in load_encoder(work).state_dict().items():
        tensors |= quantised(name, tensor) if tensor.ndim == 2 else {name: tensor}
    shape = {"bands": BANDS, "heads": HEADS, "layers": LAYERS, "reach": REACH, "outputs": sum(OUTPUTS)}
    write(pack / "acoustic.safetensors", tensors, {**shape, "phones": PHONES})


def train_acoustic(corpora: Path, work: Path, steps: int) -> None:
    """Train until the checkpoint has had `steps` steps."""
    torch.manual_seed(0)
    encoder, checkpoint, first = from_whisper(), work / "acoustic.pt", 0
    averaged = AveragedModel(encoder, multi_avg_fn=get_ema_multi_avg_fn(0.99))  # type: ignore[no-untyped-call]
    body = [weights for name, weights in encoder.named_parameters() if not name.startswith("head")]
    groups = [{"params": body}, {"params": list(encoder.head.parameters())}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    parts: dict[str, torch.nn.Module | torch.optim.Optimizer]
    parts = {"encoder": encoder, "averaged": averaged, "optimiser": optimiser}
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        first = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    if first >= steps:
        return
    mixer, set_aside = Mixer(corpora, work), Mixer(corpora, work, set_aside=True)
    checks = [set_aside.batch(np.random.default_rng(seed)) for seed in range(12)]

    def run(model: torch.nn.Module, batch: Batch) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            outputs = model(batch.mel, batch.positions, batch.owners)
        return losses(outputs, batch)

    total, started = torch.zeros(3), time.monotonic()
    for step in range(first, steps):
        for group, rate in zip(optimiser.param_groups, (RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * schedule(step, steps)
        loss = run(encoder, mixer.batch(np.random.default_rng([1, step])))
        torch.autograd.backward(loss @ torch.tensor([1, FRAME_WEIGHT, RATING_WEIGHT]))
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        total += loss.detach()
        if step % 4 == 3:
            averaged.update_parameters(encoder)
        if (step + 1) % REPORT_EVERY == 0 or step + 1 == steps:
            torch.save({"step": step + 1} | {name: part.state_dict() for name, part in parts.items()}, work / "next.pt")
            (work / "next.pt").replace(checkpoint)
            with torch.no_grad():
                checked = torch.stack([run(averaged, batch) for batch in checks]).mean(0)
            trained, seconds = (total / REPORT_EVERY).numpy().round(3), time.monotonic() - started
            print(f"step {step + 1}: loss {trained}, set aside {checked.numpy().round(3)}, {seconds:.0f} s", flush=True)
            total.zero_()
