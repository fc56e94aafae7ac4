"""Fit the photo reader's network. This needs PyTorch, which nothing else does."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import nn

from movewright.qwirkle.photo.network import CONVOLUTIONS, NO_TILE, normalise

Arrays = tuple[NDArray[Any], ...]

_BATCH = 256
_HIDDEN = 96
_ADAM_RATE, _MUON_RATE = 4e-3, 0.025
_POSE_WEIGHT = 6
_ROUND = 250
"""The steps from one draw of examples to the next."""


def new_network() -> nn.Sequential:
    layers, inputs = [], 3
    for kernel, stride, channels in CONVOLUTIONS:
        layers += [nn.Conv2d(inputs, channels, kernel, stride, 1), nn.BatchNorm2d(channels)]
        layers.append(nn.ReLU(inplace=True))
        inputs = channels
    layers += [nn.Flatten(), nn.Linear(16 * inputs, _HIDDEN), nn.BatchNorm1d(_HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Linear(_HIDDEN, NO_TILE + 1 + 6))


def relit(rng: Generator, patches: NDArray[Any]) -> NDArray[Any]:
    """With another cast, and a patch of glare or shadow. Rendering more scenes costs far more."""
    count, side = patches.shape[:2]
    middles, spreads = rng.uniform(0, side, (2, count, 1)), rng.uniform(4, side, (2, count, 1))
    across, down = np.exp(-(((np.arange(side) - middles) / spreads) ** 2)).astype("f4")
    spot = (down[:, :, None] * across[:, None])[..., None]
    gains = rng.lognormal(rng.normal(0, 0.2, (count, 1)), 0.08, (count, 3)).astype("f4")
    lit = patches * gains[:, None, None]
    shares = rng.uniform(0, 0.6, (count, 1, 1, 1)).astype("f4")
    ends = rng.choice([0, 255], (count, 1, 1, 1)).astype("f4")
    return np.asarray((lit + (ends - lit) * (shares * spot)).clip(0, 255), np.uint8)


def augment(rng: Generator, patches: NDArray[Any], errors: NDArray[Any]) -> Arrays:
    """Mirrored, transposed, and with any paint: shapes must not be known by their colours."""
    patches[: len(patches) // 4] = relit(rng, patches[: len(patches) // 4])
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


def muon_step(weights: torch.Tensor, momentum: torch.Tensor, rate: float) -> None:
    """Momentum, made orthogonal by Newton and Schulz's iteration. PyTorch's takes no kernels.

    After 200 steps it misnamed 5% of other scenes' patches, and AdamW 14%.
    """
    momentum.lerp_(weights.grad, 0.1)
    x = weights.grad.lerp(momentum, 0.9).flatten(1)
    x = x / (x.norm() + 1e-9)
    for _ in range(4):
        gram = x @ x.T
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    # Batch norm follows, so only the direction counts. At a fixed length, the rate means the same.
    weights.data.mul_(len(x) ** 0.5 / weights.data.norm()).sub_(x.view(weights.shape), alpha=rate)
    weights.grad = None


def schedule(steps: int) -> list[float]:
    """Each step's share of the learning rates: steady, and then down to nothing."""
    return [min(1, 2.5 * (1 - step / steps)) for step in range(steps)]


def fit(data: Arrays, rates: Iterable[float]) -> nn.Sequential:
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = new_network().to(memory_format=torch.channels_last)
    momenta = {w: torch.zeros_like(w) for w in network[:-1].parameters() if w.dim() > 1}
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02, fused=True)
    # Importance sampling: most examples are soon easy, so those that were hard come up more often.
    losses = np.ones(len(data[0]), np.float32)
    for step, rate in enumerate(rates):
        if step % _ROUND == 0:
            priorities = np.sqrt(losses).clip(0.15, 1).astype(float)
            priorities /= priorities.mean()
            batches = rng.choice(len(losses), (_ROUND, _BATCH), p=priorities / priorities.sum())
            print(f"step {step}: median loss {np.median(losses):.5f}, mean {losses.mean():.4f}")
        chosen = batches[step % _ROUND]
        inputs, errors = map(torch.from_numpy, augment(rng, data[0][chosen], data[2][chosen]))
        classes = torch.from_numpy(data[1][chosen])
        logits, guesses = network(inputs.permute(0, 3, 1, 2)).split([NO_TILE + 1, 6], dim=1)
        is_tile = classes != NO_TILE
        each = nn.functional.cross_entropy(logits, classes, reduction="none")
        losses[chosen] = each.detach().numpy()
        class_loss = (each / torch.from_numpy(priorities[chosen])).mean()
        pose_loss = nn.functional.smooth_l1_loss(guesses[is_tile], errors[is_tile], beta=0.02)
        optimiser.zero_grad()
        (class_loss + _POSE_WEIGHT * pose_loss).backward()
        for weights, momentum in momenta.items():
            muon_step(weights, momentum, _MUON_RATE * rate)
        optimiser.param_groups[0]["lr"] = _ADAM_RATE * rate
        optimiser.step()
    return network.eval()


def exported(network: nn.Sequential) -> Iterator[NDArray[np.float16]]:
    """Each layer as one matrix, channels last, with its batch norm folded in and its bias below."""
    layers = [nn.utils.fuse_conv_bn_eval(*network[3 * n : 3 * n + 2]) for n in range(4)]
    layers += [nn.utils.fuse_linear_bn_eval(network[-4], network[-3]), network[-1]]
    for layer, inputs in zip(layers, [3, *(c for *_, c in CONVOLUTIONS), _HIDDEN], strict=True):
        weights = layer.weight.reshape(len(layer.bias), inputs, -1).permute(2, 1, 0).flatten(0, 1)
        yield torch.vstack([weights, layer.bias]).detach().numpy().astype(np.float16)
