"""Write weights in the forms that `saywell-network` reads."""

import json
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

LARGEST = 63  # seven bits, so that wasm's relaxed dot product is exact


def quantised(name: str, matrix: Tensor) -> dict[str, Tensor]:
    """A matrix as integers, with the scale for each row that loses least."""
    shrinkings = torch.linspace(0.7, 1, 7)[:, None, None]
    scales = matrix.abs().amax(1, keepdim=True).clamp(min=1e-12) / LARGEST * shrinkings
    integers = (matrix / scales).round().clamp(-LARGEST, LARGEST)
    best, rows = (integers * scales - matrix).square().sum(2).argmin(0), torch.arange(len(matrix))
    return {name: integers[best, rows].to(torch.int8), f"{name}.scale": scales[best, rows, 0]}


def rounded(name: str, matrix: Tensor, fineness: float) -> dict[str, Tensor]:
    """A matrix as integers, with `fineness` steps to the row's standard deviation.

    Most of the numbers are then small, so the file compresses well.
    """
    scales = torch.linalg.vector_norm(matrix, dim=1, keepdim=True) / (fineness * matrix.shape[1] ** 0.5)
    return {name: (matrix / scales).round().clamp(-LARGEST, LARGEST).to(torch.int8), f"{name}.scale": scales[:, 0]}


def perceptron(widths: list[int], dropout: float) -> nn.Sequential:
    """Dense layers with ReLU between them."""
    layers: list[nn.Module] = []
    for inputs, units in zip(widths, widths[1:], strict=False):
        layers += [nn.Linear(inputs, units), nn.ReLU(), nn.Dropout(dropout)]
    return nn.Sequential(*layers[:-2])


def write(path: Path, tensors: dict[str, Tensor], settings: dict[str, object]) -> None:
    """Write a safetensors file with JSON settings in its header."""
    path.parent.mkdir(parents=True, exist_ok=True)
    stored = {name: tensor.detach().contiguous() for name, tensor in tensors.items()}
    save_file(stored, path, {"settings": json.dumps(settings)})
    path.chmod(0o644)


def write_perceptrons(path: Path, models: dict[str, nn.Sequential], settings: dict[str, object], small: bool) -> None:
    """Write models as Keras describes them: a list of `Dense` layers, each with a kernel of [inputs, units]."""
    tensors: dict[str, Tensor] = {}
    described = {}
    for name, model in models.items():
        layers = [layer for layer in model if isinstance(layer, nn.Linear)]
        configs = [{"units": x.out_features, "activation": "linear" if x is layers[-1] else "relu"} for x in layers]
        described[name] = [{"class_name": "Dense", "config": config} for config in configs]
        for number, layer in enumerate(layers):
            key, kernel = f"{name}.{number}.kernel", layer.weight.detach().T
            tensors |= quantised(key, kernel) if small else {key: kernel}
            tensors[f"{name}.{number}.bias"] = layer.bias
    write(path, tensors, settings | {"models": described})
