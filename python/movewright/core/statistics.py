"""95% intervals for the mean of a few samples."""

from collections.abc import Sequence
from math import pi, sqrt, tan
from statistics import NormalDist, stdev

Z = NormalDist().inv_cdf(0.975)


def margin_of(samples: Sequence[float]) -> float:
    """Half the width of Student's interval. It takes two samples or more."""
    return student(len(samples) - 1) * stdev(samples) / sqrt(len(samples))


def student(freedom: int) -> float:
    """The 97.5% point of Student's t: exact for 1 and 2, and then by Fisher's series."""
    if freedom <= 2:
        return tan(0.475 * pi) if freedom <= 1 else 0.95 * sqrt(2 / (1 - 0.95**2))
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
