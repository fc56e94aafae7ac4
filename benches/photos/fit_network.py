"""Fit the photo reader's network to rendered scenes. It needs PyTorch, which nothing else does.

python -m benches.photos.fit_network python/movewright/qwirkle/photo/network.npz
"""

import argparse
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import nn

from movewright.qwirkle.photo.network import CONVOLUTIONS, NO_TILE, normalise

from .examples import SEEDS, examples, training_scene

Arrays = tuple[NDArray[Any], ...]

_BATCH = 256
_HIDDEN = 96
_POSE_WEIGHT = 8


def new_network() -> nn.Sequential:
    layers, inputs = [], 3
    for kernel, stride, channels in CONVOLUTIONS:
        layers += [nn.Conv2d(inputs, channels, kernel, stride, 1), nn.BatchNorm2d(channels)]
        layers.append(nn.ReLU(inplace=True))
        inputs = channels
    layers += [nn.Flatten(), nn.Linear(16 * inputs, _HIDDEN), nn.BatchNorm1d(_HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Linear(_HIDDEN, NO_TILE + 1 + 6))


def augment(rng: Generator, patches: NDArray[Any], errors: NDArray[Any]) -> Arrays:
    """Mirrored, transposed, and with any paint: shapes must not be known by their colours."""
    if rng.random() < 0.5:
        patches, errors = patches[:, :, ::-1], errors * [[1, -1, -1], [-1, 1, 1]]
    if rng.random() < 0.5:
        patches, errors = patches[:, ::-1], errors * [[1, -1, 1], [-1, 1, -1]]
    if rng.random() < 0.5:
        patches, errors = patches.swapaxes(1, 2), errors[:, ::-1][..., [1, 0, 2]]
    inputs = normalise(patches) * rng.lognormal(0, 0.2, (len(patches), 1, 1, 1)).astype("f4")
    if rng.random() < 0.25:
        inputs = inputs[..., rng.permutation(3)]
    return np.ascontiguousarray(inputs), errors.reshape(-1, 6).astype("f4")


def fit(data: Arrays, steps: int) -> nn.Sequential:
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    network = new_network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    recent = []
    for step in range(1, steps + 1):
        chosen = rng.integers(len(data[0]), size=_BATCH)
        inputs, errors = map(torch.from_numpy, augment(rng, data[0][chosen], data[2][chosen]))
        classes = torch.from_numpy(data[1][chosen])
        with torch.autocast("cpu", torch.bfloat16):
            hidden = network[:-1](inputs.permute(0, 3, 1, 2))
        logits, guesses = network[-1](hidden.float()).split([NO_TILE + 1, 6], dim=1)
        is_tile = classes != NO_TILE
        class_loss = nn.functional.cross_entropy(logits, classes)
        pose_loss = nn.functional.smooth_l1_loss(guesses[is_tile], errors[is_tile], beta=0.02)
        optimiser.zero_grad()
        (class_loss + _POSE_WEIGHT * pose_loss).backward()
        optimiser.step()
        schedule.step()
        recent.append((class_loss.item(), pose_loss.item()))
        if step % 500 == 0:
            print(step, "losses of class and pose:", np.mean(recent[-500:], axis=0), flush=True)
    return network.eval()


def exported(network: nn.Sequential) -> Iterator[NDArray[np.float16]]:
    """Each layer as one matrix, channels last, with its batch norm folded in and its bias below."""
    layers = [nn.utils.fuse_conv_bn_eval(*network[3 * n : 3 * n + 2]) for n in range(4)]
    layers += [nn.utils.fuse_linear_bn_eval(network[-4], network[-3]), network[-1]]
    for layer, inputs in zip(layers, [3, *(c for *_, c in CONVOLUTIONS), _HIDDEN], strict=True):
        weights = layer.weight.reshape(len(layer.bias), inputs, -1).permute(2, 1, 0).flatten(0, 1)
        yield torch.vstack([weights, layer.bias]).detach().numpy().astype(np.float16)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", metavar="OUT.npz")
    parser.add_argument("--scenes", type=int, default=len(SEEDS))
    parser.add_argument("--steps", type=int, default=18000)
    options = parser.parse_args()
    parts = [examples(seed, training_scene(seed)) for seed in SEEDS[: options.scenes]]
    data = tuple(map(np.concatenate, zip(*parts, strict=True)))
    np.savez_compressed(options.out, *exported(fit(data, options.steps)))


if __name__ == "__main__":
    main()
