"""GameOne for a learning agent. `docs/reference/encodings.md` says what each number means."""

from movewright._engine import gameone as engine
from movewright.core.bulk.encoding import Encoding, Repeated

_SEATS = 4
_CARDS = 14

ENCODING = Encoding(
    "gameone",
    version=0,
    actions={"card": _CARDS, "enter": 1, "fold": 1, "redraw": 1, "square": engine.MOST_SQUARES},
    observation={
        "players": (),
        "to_move": (),
        "squares": (),
        "deal": (),
        "deals_left": (),
        "first_row_wins": (),
        "first_row": (),
        "scores": 2,
        "reserves": 2,
        "hand": _CARDS,
        "seats": Repeated(_SEATS, {"hand_size": (), "may_redraw": (), "unshown": _CARDS}),
        "pawns": engine.MOST_SQUARES,
        "roles": engine.MOST_SQUARES,
        "chosen": 4,
    },
)
