"""What a screen that every player looks at may show."""

from collections.abc import Sequence
from typing import Final

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.cards import Card
from movewright.ahrbol.game import Game
from movewright.ahrbol.moves import Event, Turn
from movewright.ahrbol.position import state_of
from movewright.ahrbol.rules.legality import legal_moves
from movewright.ahrbol.show.picture import picture_spots
from movewright.ahrbol.wording import sentence
from movewright.core.play.protocols import Json

# Named one by one, so that nothing new in a position reaches the page unnoticed.
_PUBLIC: Final = (
    *("variant", "language", "game", "phase", "target", "columns", "is_tie_break", "is_over"),
    *("winner", "leader", "turn", "awaited", "scores", "points", "out", "dropped", "passed"),
    *("field", "stacks", "letters", "chain", "claim", "chances", "asked", "secret"),
)
_SETBACKS: Final = {"wrong_letter", "used", "rejected", "together", "reply_pass", "leader_wrong"}
_TURNS_TOLD: Final = 4


def public_position(game: Game, *, is_covered: bool, is_lingering: bool) -> Json:
    """A covered field cannot be studied while the bots stand still."""
    onlooker = game.view((game.view(0).leader + 1) % game.players).to_dict()
    position = {key: onlooker[key] for key in _PUBLIC}
    if is_covered:
        return position | {"field": dict.fromkeys(position["field"]), "letters": ""}
    if is_lingering:
        return position | {"field": position["field"] | onlooker["just_turned"], "letters": ""}
    return position


def options(game: Game, seat: int) -> Json:
    """The kinds of move that a person has, with the questions and disputes that are left."""
    position = game.view(seat)
    listed = legal_moves(state_of(position), seat) if "dispute" in position.kinds else []
    return {
        "kinds": position.kinds,
        "questions": [move.words for move in listed if move.kind == "ask"],
        "disputes": [int(move.words or 0) for move in listed if move.kind == "dispute"],
    }


def news(turns: Sequence[Turn], position: Json, names: Sequence[str], language: str) -> list[Json]:
    """The last turns in words, less what would do the players' remembering or searching."""

    def is_told(event: Event) -> bool:
        if event.kind == "turned":
            return bool(position["field"].get(event.cell) == event.card)
        return event.kind != "roll" or event.words == position["letters"]

    return [
        {
            "text": " ".join(sentence(event, names, language) for event in told),
            "is_setback": any(event.kind in _SETBACKS for event in told),
        }
        for turn in turns[-_TURNS_TOLD:]
        if (told := list(filter(is_told, turn.events)))
    ]


def results(turns: Sequence[Turn]) -> dict[str, int | None]:
    """The winner of each game so far."""
    events = (event for turn in turns for event in turn.events)
    return {event.words or "": event.seat for event in events if event.kind == "wins"}


def faces(deck: Deck, language: str) -> Json:
    """The whole deck in its printed order, which tells nothing of any deal."""
    return {
        "cards": [_face(card) for card in deck.cards],
        "things": {
            key: {"picture": thing.picture, "name": thing.name(language)}
            for key, thing in deck.things.items()
        },
        "questions": {key: wording[language] for key, wording in deck.facts.items()},
    }


def _face(card: Card) -> Json:
    spots, size = picture_spots(len(card.things))
    things = [thing.key for thing in card.things]
    return {"border": card.border, "things": things, "spots": spots, "size": size}
