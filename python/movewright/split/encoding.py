"""Split for a learning agent. `docs/reference/encodings.md` says what each number means."""

from movewright.core.bulk.encoding import Encoding, Repeated

_SEATS = 6
_RANKS = 13
_CARDS = 4 * _RANKS
_MATCHES = 10 * _RANKS
_SHEET_ROWS = _RANKS + 1
_LONGEST_ROW = 2 * _CARDS - 1

ENCODING = Encoding(
    "split",
    version=0,
    actions={
        "draw": 1,
        "bonus_draw": 1,
        "skip": 1,
        "penalize": _SEATS - 1,
        "take": _LONGEST_ROW,
        "card": _CARDS,
        "match": _MATCHES,
        "table_match": _SEATS * _MATCHES,
    },
    observation={
        "players": (),
        "to_move": (),
        "dealer": (),
        "phase": (),
        "must_play": (),
        "rounds_left": (),
        "pile_size": (),
        "turns": (),
        "half_to_row": (),
        "hand": _CARDS,
        "unseen": _CARDS,
        "row": _LONGEST_ROW,
        "seats": Repeated(
            _SEATS,
            {
                "hand_size": (),
                "standing": (),
                "marks": _SHEET_ROWS,
                "next_box": _SHEET_ROWS,
                "known": _CARDS,
                "matches": _MATCHES,
            },
        ),
        "chosen": 4,
    },
)
