"""The training loop. A run resumes from its checkpoint, and draws the same batches as if never stopped."""

import os
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.utils._pytree import tree_map_only
from torch.utils.data import DataLoader

from .batches import Batch, Batches
from .losses import from_labels
from .mix import Mixer

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WARM_UP = 300
REPORT_EVERY = 1000
CHECKS = 8  # batches of speech set aside, in each report
# Parts that Whisper lacks start from nothing, so they learn faster.
NEW_PARTS = {"head": 2e-3, "projection": 2e-3, "taps": 3e-3, "distances": 1e-2}


class Plan(NamedTuple):
    """How long and how fast to train, and the weight of each loss."""

    steps: int
    rows: int  # in a batch
    learners: float  # how much more often than usual the rated learners are drawn
    rate: float
    weights: tuple[float, ...]


class Trainee(nn.Module, ABC):
    """A model in training. `done` is the share of the run that is over."""

    @abstractmethod
    def outputs(self, batch: Batch, done: float) -> Tensor:
        """The encoder's outputs."""

    def forward(self, batch: Batch, done: float) -> Tensor:
        """The losses."""
        return from_labels(self.outputs(batch, done), batch)


def on_device(batch: Batch) -> Batch:
    """The batch, where the model is."""
    moved: Batch = tree_map_only(Tensor, lambda tensor: tensor.to(DEVICE, non_blocking=True), batch)
    return moved


def optimiser_for(model: nn.Module, rate: float) -> torch.optim.Optimizer:
    """AdamW, which lets only Whisper's matrices decay."""
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for name, weights in model.named_parameters():
        new = [NEW_PARTS[part] for part in name.split(".") if part in NEW_PARTS]
        groups.setdefault((new[0], 0) if new else (rate, 0.05 * (weights.ndim == 2)), []).append(weights)
    described = [{"params": own, "peak": peak, "weight_decay": decay} for (peak, decay), own in groups.items()]
    return torch.optim.AdamW(described, betas=(0.9, 0.98), fused=True)


def train(model: Trainee, plan: Plan, corpora: Path, checkpoint: Path) -> None:
    """Train until the checkpoint has had all its steps. The aligned corpora lie beside it."""
    torch.backends.cuda.allow_fp16_bf16_reduction_math_sdp(True)  # halves the time of attention on a CPU
    optimiser, first = optimiser_for(model.to(DEVICE), plan.rate), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        first = saved["step"]
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
    if first >= plan.steps:
        return
    batches, set_aside = (
        Batches(Mixer(corpora, checkpoint.parent, part, plan.learners), plan.rows) for part in (False, True)
    )
    checks = [on_device(set_aside[number]) for number in range(CHECKS)]
    batches[0]  # builds the cutters' indexes once, for all the workers
    workers = max((os.cpu_count() or 1) - 2, 0) if DEVICE == "cuda" else 0
    steps = range(first, plan.steps)
    loader = DataLoader(
        batches,
        None,
        sampler=steps,
        num_workers=workers,
        collate_fn=lambda batch: batch,
        pin_memory=DEVICE == "cuda",
    )
    weights, started = torch.tensor(plan.weights, device=DEVICE), time.monotonic()
    total = torch.zeros_like(weights)
    for step, batch in enumerate(loader, first + 1):
        done = step / plan.steps
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * max(min(step / WARM_UP, 1, (1 - done) / 0.7), 0)
        with torch.autocast(DEVICE, torch.bfloat16):
            losses = model(on_device(batch), done)
        torch.autograd.backward(losses @ weights)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        total += losses.detach()
        if step % REPORT_EVERY == 0 or done >= 1:
            partial = checkpoint.with_suffix(".partial")
            torch.save({"step": step, "model": model.state_dict(), "optimiser": optimiser.state_dict()}, partial)
            partial.replace(checkpoint)
            with torch.no_grad(), torch.autocast(DEVICE, torch.bfloat16):
                checked = torch.stack([from_labels(model.outputs(batch, done), batch) for batch in checks]).mean(0)
            trained, aside = (x.cpu().numpy().round(4) for x in (total / REPORT_EVERY, checked))
            print(
                f"{checkpoint.stem} {step}: {trained}, set aside {aside}, {time.monotonic() - started:.0f} s",
                flush=True,
            )
            total.zero_()
        if done >= 1:
            break
