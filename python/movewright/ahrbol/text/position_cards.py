"""The `field:` of a position: cards by number, `?` if unseen, and `-` for an empty place."""

from movewright.ahrbol.deck.cards import BORDER_BY_NAME
from movewright.ahrbol.rules.hidden import unseen_cards
from movewright.ahrbol.state import UNKNOWN, State
from movewright.ahrbol.wording import COLOURS
from movewright.core.errors import NotationError, Place
from movewright.core.messages import counted, msg
from movewright.core.text.fields import Field
from movewright.core.text.source import read_number, split_items

_SIZES = {c * r: f"{c}x{r}" for r in range(2, 6) for c in range(r, 7)}


def size_of_field(field: Field) -> str:
    """By its rows, or if it is all on one line, the squarest that fits."""
    rows = [(len(split_items(text)), place) for text, place in field.lines()] or [(0, field.place)]
    width = rows[0][0]
    for length, place in rows:
        if length != width:
            cause = msg("this row has {}, and the first has {}", counted(length, "card"), width)
            raise NotationError(cause, place)
    return _SIZES.get(width, f"{width}x1") if len(rows) == 1 else f"{width}x{len(rows)}"


def read_field(field: Field, state: State) -> tuple[int | None, ...]:
    """In Pairs a colour stands for any card with that border."""
    words = [(word, place) for text, place in field.lines() for word in split_items(text)]
    wanted = state.players if state.game == "speed" else state.rules.cells
    if len(words) != wanted:
        cause = msg("the field has {}, and must have {}", counted(len(words), "card"), wanted)
        raise NotationError(cause, field.place)
    borders = [
        BORDER_BY_NAME.get(word.casefold()) if state.game == "pairs" else None for word, _ in words
    ]
    cards = [
        UNKNOWN if border else _read_card(*word, state)
        for word, border in zip(words, borders, strict=True)
    ]
    spare = [state.rules.deck.cards[n - 1] for n in unseen_cards(state) if n not in cards]
    for index, border in enumerate(borders):
        if border:
            card = next((card for card in spare if card.border == border), None)
            if card is None:
                cause = msg("the deck has no more {} cards", COLOURS[border])
                raise NotationError(cause, words[index][1])
            spare.remove(card)
            cards[index] = card.number
    return tuple(cards)


def _read_card(word: str, place: Place, state: State) -> int | None:
    if word in ("?", ".") and state.game == "pairs":
        return UNKNOWN
    if word in ("-", ".") and state.game == "speed":
        return None
    return read_number(word, place, least=1, most=len(state.rules.deck.cards))
