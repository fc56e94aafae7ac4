"""How sure the reader has to be."""

import numpy as np

from movewright.qwirkle.photo.patches import Floats

DOUBT = 0.02
"""Another reading with this chance is worth a look."""
MISTAKE = 1e-3
"""The odds that a table laid some wrong tile, against those of a right one."""


def log_softmax(logits: Floats) -> Floats:
    below = logits - logits.max(axis=-1, keepdims=True)
    return np.asarray(below - np.log(np.exp(below).sum(axis=-1, keepdims=True)))
