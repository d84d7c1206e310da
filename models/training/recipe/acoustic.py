"""Train the shipped acoustic model: on the labels, or by copying a larger teacher that has learned from them."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import Batch
from .encoder import REACH, SHIPPED, TEACHER, Encoder, from_whisper, shipped_encoder
from .export import quantised, rounded, write
from .losses import from_teacher
from .phones import PHONES
from .training import DEVICE, Plan, Trainee, train

DIRECT = Plan(32_000, 4, 1.3, 3e-4, (0.7, 0.4, 0.7, 0.1))
TEACHING = Plan(7_000, 32, 1, 2e-4, (0.7, 0.4, 0.7, 0.3))
# A model soon learns the few rated sentences by heart, but a student only ever sees the teacher's view of them.
COPYING = Plan(28_000, 32, 2.5, 7e-4, (0.6, 0.3, 0.6, 0.6, 0.35, 0.15, 0.2))
# The share of a run by which Whisper's position code has faded away, so that silence before the speech counts less.
PLACES_FORGOTTEN = 0.15
FINENESS = 9.0  # steps of a layer's weight to a standard deviation: a little over 5 bits


class Shipped(Trainee):
    """The pack's model. `placed` is whether it still leans on the position code."""

    def __init__(self, encoder: Encoder, placed: bool) -> None:
        super().__init__()
        self.encoder, self.placed = encoder, placed

    def run(self, batch: Batch, done: float) -> tuple[Tensor, Tensor]:
        """The encoder's outputs and hidden states."""
        return self.encoder.forward(batch.input, self.placed * max(1 - done / PLACES_FORGOTTEN, 0))

    def outputs(self, batch: Batch, done: float) -> Tensor:
        """Without the hidden states."""
        return self.run(batch, done)[0]

    def export(self, pack: Path) -> None:
        """Write `acoustic.safetensors`. The matrices that make up nearly all of it are rounded more coarsely."""
        tensors: dict[str, Tensor] = {}
        for name, tensor in self.encoder.cpu().state_dict().items():
            if name.endswith(("_in.weight", "_out.weight", "second.weight")):
                tensors |= rounded(name, tensor, FINENESS)
            elif name.endswith("weight") and tensor.ndim == 2:
                tensors |= quantised(name, tensor)
            else:
                tensors[name] = tensor.flatten()
        ends = {"bands": self.encoder.first.in_features // 3, "outputs": self.encoder.head.out_features}
        shape = {"heads": SHIPPED.heads, "layers": SHIPPED.layers, "reach": REACH}
        write(pack / "acoustic.safetensors", tensors, {**ends, **shape, "phones": PHONES})


class Teacher(Trainee):
    """Too large to ship."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = from_whisper(TEACHER)

    def outputs(self, batch: Batch, done: float) -> Tensor:
        """It keeps Whisper's position code."""
        return self.encoder.forward(batch.input, placed=1)[0]


class Student(Trainee):
    """The pack's model, learning a teacher's outputs and, through a projection, its hidden states."""

    def __init__(self, model: Shipped, teacher: Teacher) -> None:
        super().__init__()
        self.model, self.projection = model, nn.Linear(SHIPPED.width, TEACHER.width)
        self.teach = teacher.encoder.to(DEVICE).requires_grad_(False).forward

    def outputs(self, batch: Batch, done: float) -> Tensor:
        """Its own."""
        return self.model.outputs(batch, done)

    def forward(self, batch: Batch, done: float) -> Tensor:
        """The losses against the teacher."""
        (outputs, hidden), (taught, wanted) = self.model.run(batch, done), self.teach(batch.input, 1)
        spread, mean = torch.std_mean(wanted.float(), 0)
        unlikeness = functional.mse_loss(self.projection(hidden).float(), (wanted - mean) / spread)
        return torch.cat([from_teacher(outputs, taught, batch), unlikeness[None]])


def train_acoustic(corpora: Path, work: Path, pack: Path, share: float, further: bool, taught: bool) -> None:
    """Train for this share of the steps, from Whisper or `further` from the pack, and write the pack's model."""
    torch.manual_seed(0)

    def stage(trainee: Trainee, name: str, plan: Plan) -> None:
        train(trainee, plan._replace(steps=int(plan.steps * share)), corpora, work / f"{name}.pt")

    model = Shipped(shipped_encoder(pack) if further else from_whisper(SHIPPED), placed=not further)
    if taught:
        stage(teacher := Teacher(), "teacher", TEACHING)
        stage(Student(model, teacher), "student", COPYING)
    else:
        stage(model, "direct", DIRECT)
    model.export(pack)
