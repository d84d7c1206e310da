"""Train the acoustic model. A run resumes from its checkpoint, and draws the same batches as if never stopped."""

import time
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .batches import ROW_FRAMES, ROWS, Batch, Mixer
from .encoder import HEADS, LAYERS, OUTPUTS, REACH, Encoder, from_whisper
from .export import quantised, write
from .features import BANDS
from .phones import PHONES

STEPS = 24_000
RATE = 4e-4
HEAD_RATE = 2e-3
WARM_UP = 150
LOSS_WEIGHTS = (0.7, 0.4, 0.7, 0.15)  # in the order of OUTPUTS
REPORT_EVERY = 500


def ctc_loss(logits: Tensor, batch: Batch, targets: list[NDArray[np.int64] | None]) -> Tensor:
    """CTC's loss, summed over the examples that have a target."""
    known = [(n, target) for n, target in enumerate(targets) if target is not None]
    lengths = [len(batch.examples[n].frames) for n, _ in known]
    rows = torch.tensor([batch.places[n] for n, _ in known]) + torch.arange(max(lengths))[:, None]
    return functional.ctc_loss(
        logits.log_softmax(-1)[rows.clamp(max=len(logits) - 1)],
        torch.from_numpy(np.concatenate([target for _, target in known])),
        torch.tensor(lengths),
        torch.tensor([len(target) for _, target in known]),
        reduction="sum",
        zero_infinity=True,
    )


def losses(outputs: Tensor, batch: Batch) -> Tensor:
    """Each head's loss, summed and divided by the batch's frames."""
    spikes, frames, rated, ratings = outputs.float().flatten(0, 1).split(OUTPUTS, -1)
    known = ~batch.ratings.isnan()
    each = [
        ctc_loss(spikes, batch, [example.phones for example in batch.examples]),
        functional.cross_entropy(frames, batch.frames, reduction="sum", label_smoothing=0.02),
        ctc_loss(rated, batch, [example.rated_phones for example in batch.examples]),
        functional.binary_cross_entropy_with_logits(ratings[known], batch.ratings[known], reduction="sum"),
    ]
    return torch.stack(each) / (ROWS * ROW_FRAMES)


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
    averaged = AveragedModel(encoder, multi_avg_fn=get_ema_multi_avg_fn(0.99))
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

    total, started = torch.zeros(len(OUTPUTS)), time.monotonic()
    for step in range(first, steps):
        for group, rate in zip(optimiser.param_groups, (RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * schedule(step, steps)
        loss = run(encoder, mixer.batch(np.random.default_rng([1, step])))
        torch.autograd.backward(loss @ torch.tensor(LOSS_WEIGHTS))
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
