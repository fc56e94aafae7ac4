"""Table tops, seen from above: wood, cloth, stone and print, and what else lies on them."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Plane = NDArray[np.float32]
Pixels = NDArray[np.uint8]

SIDE = 768
_WOODS = [
    (215, 175, 130),
    (190, 130, 75),
    (140, 85, 45),
    (75, 45, 30),
    (160, 70, 40),
    (230, 210, 175),
]


def noise(rng: Generator, size: tuple[int, int], across: float, down: float) -> Plane:
    """Smooth, with so many bumps each way. `size` is the width and the height."""
    bumps = rng.standard_normal((int(down) + 2, int(across) + 2), np.float32)
    return np.asarray(cv2.resize(bumps, size, interpolation=cv2.INTER_CUBIC), np.float32)


def _grain(rng: Generator, across: float, down: float) -> Plane:
    return noise(rng, (SIDE, SIDE), across, down)


def _any_colour(rng: Generator) -> list[float]:
    colour = rng.uniform(0, 255, 3)
    grey = rng.choice([25, 120, 240])
    return list(grey + (colour - grey) * rng.choice([0.05, 0.4, 1]))


def _tinted(colour: object, shade: Plane) -> Pixels:
    return _blended(np.zeros(3), colour, shade + 1)


def _blended(one: object, other: object, share: Plane) -> Pixels:
    ends = zip(np.asarray(one, float).tolist(), np.asarray(other, float).tolist(), strict=True)
    planes = [cv2.convertScaleAbs(share, alpha=b - a, beta=a) for a, b in ends]
    return np.asarray(cv2.merge(planes), np.uint8)


def _wood(rng: Generator) -> Pixels:
    colour = _WOODS[rng.integers(len(_WOODS))] * rng.uniform(0.9, 1.1, 3)
    planks = rng.normal(0, 0.08, (rng.integers(1, 25), rng.integers(1, 4))).astype(np.float32)
    shade = np.asarray(cv2.resize(planks, (SIDE, SIDE), interpolation=cv2.INTER_NEAREST), "f4")
    shade = shade + rng.uniform(0.02, 0.12) * (_grain(rng, 4, 90) + _grain(rng, 30, 400))
    if rng.random() < 0.3:
        shade[:: rng.integers(50, 200)] = -0.8
    return _tinted(colour, shade)


def _plain(rng: Generator) -> Pixels:
    return _tinted(_any_colour(rng), rng.uniform(0, 0.08) * _grain(rng, 400, 400))


def _stone(rng: Generator) -> Pixels:
    fine = rng.uniform(15, 250)
    share = 0.5 + rng.uniform(0.2, 1) * (_grain(rng, fine, fine) + _grain(rng, 8, 8) / 2)
    return _blended(_any_colour(rng), _any_colour(rng), share.clip(0, 1))


def _checks(rng: Generator) -> Pixels:
    stripes = (np.arange(SIDE) / rng.uniform(10, 90) % 1 < rng.uniform(0.05, 0.6)).astype("f4")
    share = (stripes + stripes[:, None] * (rng.random() < 0.8)) / 2
    return _blended(_any_colour(rng), _any_colour(rng), share + 0.03 * _grain(rng, 300, 300))


def _print(rng: Generator) -> Pixels:
    """Dots, flowers or letters, scattered or in rows."""
    top, step = _plain(rng), int(rng.integers(25, 80))
    inks = [_any_colour(rng) for _ in range(rng.integers(1, 5))]
    petals, disorder = rng.choice([-1, 0, 3, 5, 6]), rng.choice([0, step / 3])
    turn = np.linspace(0, 2 * np.pi, 40)
    radius = step * rng.uniform(0.1, 0.3) * (1 + 0.35 * np.cos(petals * turn))
    motif = (radius * [np.cos(turn), np.sin(turn)]).T
    for spot in np.mgrid[:SIDE:step, :SIDE:step].reshape(2, -1).T:
        ink, at = inks[rng.integers(len(inks))], spot + rng.normal(0, disorder, 2)
        if petals < 0:
            cv2.putText(
                top, chr(rng.integers(48, 91)), at.astype(int).tolist(), 0, step / 40, ink, 2
            )
        else:
            cv2.fillPoly(top, [(motif + at).astype(np.int32)], ink, cv2.LINE_AA)
    return top


def _mat(rng: Generator) -> Pixels:
    """A printed grid of cells about a tile wide, with frames, figures and a watermark."""
    paper = rng.uniform(190, 245) + rng.normal(0, 6, 3) if rng.random() < 0.7 else _any_colour(rng)
    watermark = rng.uniform(0, 0.3) * (_grain(rng, 50, 50) > rng.uniform(0, 1.5))
    top, step = _blended(paper, _any_colour(rng), watermark.astype("f4")), int(rng.integers(26, 50))
    rule, frame, ink = (_any_colour(rng) for _ in range(3))
    weight, share = int(rng.integers(1, 4)), rng.uniform(0, 0.5)
    for x, y in np.mgrid[:SIDE:step, :SIDE:step].reshape(2, -1).T.tolist():
        cv2.rectangle(top, (x, y), (x + step, y + step), rule, weight)
        if rng.random() < share:
            cv2.rectangle(top, (x + 2, y + 2), (x + step - 2, y + step - 2), frame, 2)
            foot = x + step // 4, y + 3 * step // 4
            cv2.putText(top, chr(rng.integers(48, 70)), foot, 0, step / 42, ink, 2)
        elif rng.random() < 0.05:
            cv2.rectangle(top, (x, y), (x + step, y + step), (35, 35, 35), -1)
    return np.ascontiguousarray(np.rot90(top, int(rng.integers(4))))


def _add_clutter(rng: Generator, top: Pixels) -> None:
    """A score pad, a pen, a mug or a phone."""
    x, y = rng.integers(0, SIDE, 2).tolist()
    width, height = rng.integers(20, 150, 2).tolist()
    match rng.integers(4):
        case 0:
            cv2.rectangle(top, (x, y), (x + 110, y + 150), (240, 238, 230), -1)
            for line in range(y + 18, y + 150, 18):
                cv2.putText(top, str(rng.integers(10**7)), (x + 5, line), 0, 0.5, (30, 30, 90))
        case 1:
            cv2.line(top, (x, y), (x + width, y + height), _any_colour(rng), 7, cv2.LINE_AA)
        case 2:
            for radius in (width // 2, width // 3):
                cv2.circle(top, (x, y), radius, _any_colour(rng), -1, cv2.LINE_AA)
        case _:
            cv2.rectangle(top, (x, y), (x + width, y + height), (20, 20, 24), -1)


_KINDS = [_wood] * 3 + [_plain] * 2 + [_stone, _checks, _print, _mat]


def table_top(rng: Generator) -> Pixels:
    top = _KINDS[rng.integers(len(_KINDS))](rng)
    for _ in range(rng.integers(6)):
        _add_clutter(rng, top)
    return top
