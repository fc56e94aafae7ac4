"""Ahrbol for the command line."""

from collections.abc import Mapping, Sequence
from typing import Any

from movewright import ahrbol
from movewright.ahrbol.cli import certificate as certificate_verb
from movewright.ahrbol.cli import deck as deck_verb
from movewright.ahrbol.cli import hint as hint_verb
from movewright.ahrbol.cli import play as play_verb
from movewright.ahrbol.cli import review as review_verb
from movewright.ahrbol.cli import tournament as tournament_verb
from movewright.ahrbol.deck import Deck
from movewright.ahrbol.events import Event, Turn
from movewright.ahrbol.house_rules import HouseRules
from movewright.ahrbol.moves import Move
from movewright.ahrbol.position import Position, read_scene
from movewright.ahrbol.rules.hidden import unseen_cards
from movewright.ahrbol.rules.memory import wording
from movewright.ahrbol.rules.verdicts import judge
from movewright.ahrbol.show import terminal
from movewright.ahrbol.wording import sentence
from movewright.core.front_end import Answer, FrontEnd, Scene
from movewright.core.text.source import Source


class AhrbolFrontEnd:
    verbs = (
        *("moves", "score", hint_verb.VERB, review_verb.VERB, "show", play_verb.VERB),
        *(tournament_verb.VERB, certificate_verb.VERB, "deck"),
    )
    move_help = "A move is 'call', 'answer B2 dog', 'turn B2', 'ask animal', 'guess dog' or 'pass'"
    data_kind = "deck"
    data_class = Deck

    bot = staticmethod(ahrbol.bot)
    hint = staticmethod(ahrbol.hint)
    ranked_moves = staticmethod(Position.moves)
    draw = staticmethod(terminal.draw)
    add_data_arguments = staticmethod(deck_verb.add_data_arguments)
    show_data = staticmethod(deck_verb.show_data)

    def __init__(self, deck: Deck | None = None) -> None:
        self._deck = deck

    def with_data(self, data: Deck) -> "AhrbolFrontEnd":
        return AhrbolFrontEnd(data)

    def read(self, source: Source, turn: int | None, /) -> Scene[Position]:
        return read_scene(source, turn, self._deck)

    def new_game(
        self, names: Sequence[str], seed: int | None, rules: Mapping[str, str]
    ) -> "ahrbol.Game":
        agreed = HouseRules.read(self._deck or Deck.built_in(), rules)
        return ahrbol.Game(seed=seed, names=names, **agreed._asdict())

    def load_game(self, path: str, /) -> "ahrbol.Game":
        return self.game_of(Source.read(path))

    def game_of(self, record: Source) -> "ahrbol.Game":
        from movewright.ahrbol.text.replay import read_ahrbol_record

        return ahrbol.Game._from_record(read_ahrbol_record(record), self._deck)

    def review(self, record: Source, /, **settings: Any) -> Any:
        return ahrbol.review(record, deck=self._deck, **settings)

    def list_move(self, position: Position, move: Move) -> dict[str, Any]:
        return move.to_dict() | {"words": self.describe(position, move), "text": move.words}

    def describe(self, position: Position, move: Move) -> str:
        return wording(position._state, move) if move.kind == "ask" else ""

    def unseen(self, position: Position) -> Answer:
        cards = unseen_cards(position._state)
        return Answer({"unseen": cards}, [["Unseen cards: " + " ".join(map(str, cards))]])

    def itemise(self, position: Position, move: Move) -> Answer:
        """The score is None where it hangs on a jury, a face-down card or the secret."""
        view, verdict = position._state, None
        score: int | None = None if move.kind in ("guess", "yes", "no") else 0
        if move.kind == "answer":
            verdict = judge(view, move).kind
            if view.game != "chain" and not view.is_tie_break:
                score = None if verdict == "jury" else int(verdict == "right")
        elif move.kind == "turn" and view.turned:
            card = view.cards.get(move.cell or "")
            score = card and int(card.border == view.cards[view.turned].border)
            verdict = None if score is None else "pair" if score else "no_pair"
        told = [sentence(Event(verdict, words=move.words), (), view.language)] if verdict else []
        points = "not known yet" if score is None else score
        data = self.list_move(position, move) | {"score": score, "verdict": verdict}
        return Answer(data, [[line] for line in (f"{move}: legal.", *told, f"Points: {points}.")])

    def announce(self, turn: Turn, names: Sequence[str]) -> str:
        if turn.move:
            return f"plays '{turn.move}'"
        return "calls time" if turn.events[0].kind == "time_up" else "deals"

    def picture(self, scene: Scene[Position], move: Move | None) -> str:
        from movewright.ahrbol.show.picture import picture

        return picture(scene, move)


FRONT_END: FrontEnd = AhrbolFrontEnd()
