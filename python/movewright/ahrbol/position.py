"""What one seat knows."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Self

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.cards import Card
from movewright.ahrbol.moves import Move, Turn, as_move, to_clock
from movewright.ahrbol.rules.legality import checked, kinds_for, legal_moves
from movewright.ahrbol.rules.memory import wording
from movewright.ahrbol.rules.verdicts import wanted_letters
from movewright.ahrbol.state import Link, Question, State
from movewright.ahrbol.text.position_file import read_position, write_position
from movewright.ahrbol.text.replay import Replay, read_ahrbol_record
from movewright.core.play.position import BasePosition, History, link
from movewright.core.play.protocols import Json, Scene
from movewright.core.text.names import default_names
from movewright.core.text.records import check_no_turn, is_record
from movewright.core.text.source import Source, StrPath

if TYPE_CHECKING:
    from movewright.ahrbol.game import Game


class Position(BasePosition[Turn]):
    """Immutable. `str` gives text that parses back. Get one from `parse`, `read` or a `Game`."""

    __slots__ = ("_seat", "_state")

    _NAME = "ahrbol"

    def __init__(self, state: State, seat: int, history: History = None, /) -> None:
        self._state, self._seat, self._history = state.seen_by(seat), seat, history

    if TYPE_CHECKING:

        def sample(self, seed: int | None = None) -> Game: ...

    @classmethod
    def parse(cls, text: str, *, deck: Deck | StrPath | None = None) -> "Position":
        """A position, or a record as it ends. `deck` is for text that holds none."""
        return read_scene(Source.from_text(text), None, deck).position

    @classmethod
    def read(cls, path: StrPath, *, deck: Deck | StrPath | None = None) -> "Position":
        """As `parse`, from a file."""
        return read_scene(Source.read(path), None, deck).position

    @property
    def seat(self) -> int:
        """Whose view this is."""
        return self._seat

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that have something to decide. In a search or a jury there are several."""
        return self._state.awaited

    @property
    def to_move(self) -> int:
        """The viewer if it is awaited, or else the first seat that is."""
        awaited = self.awaited
        return self._seat if self._seat in awaited or not awaited else awaited[0]

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kinds of move that the viewer may make now, awaited or not."""
        return kinds_for(self._state, self._seat)

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def is_over(self) -> bool:
        return self._state.phase == "over"

    @property
    def scores(self) -> tuple[int, ...]:
        """In the Olympiad these are games won, and `points` are of the game in play."""
        return self._state.scores

    @property
    def points(self) -> tuple[int, ...]:
        return self._state.points

    @property
    def hand(self) -> tuple[()]:
        """Nobody holds cards in Ahrbol."""
        return ()

    @property
    def deck(self) -> Deck:
        return self._state.rules.deck

    @property
    def language(self) -> str:
        return self._state.language

    @property
    def game(self) -> str:
        """Which of the five games is being played."""
        return self._state.game

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def leader(self) -> int:
        return self._state.leader

    @property
    def field(self) -> Mapping[str, Card | None]:
        """By cell, row by row. None lies face down. In Speed, seat N has the Nth place."""
        state, cards = self._state, self._state.cards
        return {
            cell: cards[cell] if state.game != "pairs" or cell == state.turned else None
            for cell, number in zip(state.cells, state.field, strict=True)
            if number is not None
        }

    @property
    def seen(self) -> Mapping[str, Card]:
        """In Pairs, the cards that have been shown and still lie there, the latest last."""
        cards = self._state.cards
        return {cell: cards[cell] for cell in self._state.seen}

    @property
    def just_turned(self) -> Mapping[str, Card]:
        """The two cards of a turn of Pairs that has just ended, to leave in sight for a moment."""
        if not (self._history and (earlier := self._history[1])):
            return {}
        events = (*earlier[0].events, *self._history[0].events)
        if not any(event.kind in ("pair", "no_pair") for event in self._history[0].events):
            return {}
        return {e.cell: self.deck.cards[e.card - 1] for e in events if e.cell and e.card}

    @property
    def letters(self) -> str:
        """What an answer may start with: the roll, or the last letter of the chain."""
        return wanted_letters(self._state)

    @property
    def chain(self) -> tuple[Link, ...]:
        """Each word has a `cell`, a `text` and the key of its `thing`."""
        return self._state.chain

    @property
    def asked(self) -> tuple[Question, ...]:
        """Each has a `move` and its `answer`. A dispute counts them from 1."""
        return self._state.asked

    def moves(self) -> Sequence[Move]:
        """The moves of `to_move`. Of those with free words, only what the deck accepts."""
        return tuple(legal_moves(self._state, self.to_move))

    def move(self, move: Move | str, /) -> Move:
        """The legal move that this names. A wrong answer is legal, and has its price."""
        named, state = as_move(move), self._state
        at = to_clock(state.clock + named.after)
        return checked(state, self.to_move, named, at).delayed(named.after)

    def to_dict(self) -> Json:
        """Plain data, ready for JSON. Cards are their numbers in the deck."""
        state = self._state
        same = ("seat", "to_move", "players", "is_over", "game", "phase", "leader", "letters")
        lists = ("awaited", "kinds", "scores", "points", "hand")
        secret = state.secret and self.deck.things[state.secret].name(self.language)
        return {
            **state.rules.written(),
            **{key: getattr(self, key) for key in same},
            **{key: list(getattr(self, key)) for key in lists},
            **{key: getattr(state, key) for key in ("turn", "winner", "is_tie_break", "columns")},
            **{key: sorted(getattr(state, key)) for key in ("out", "dropped", "passed")},
            "size": state.rules.field,
            "target": 1 if state.game == "memory" or state.is_tie_break else state.rules.target,
            "clock": state.clock,
            "timer": state.timer,
            "field": {cell: card and card.number for cell, card in self.field.items()},
            "seen": {cell: card.number for cell, card in self.seen.items()},
            "just_turned": {cell: card.number for cell, card in self.just_turned.items()},
            "stacks": [len(stack) for stack in state.stacks],
            "claim": state.claim and state.claim.to_dict(),
            "chain": [word._asdict() for word in state.chain],
            "chances": state.chances if state.game == "memory" else None,
            "secret": secret,
            "asked": [
                {"kind": move.kind, "words": wording(state, move), "answer": answer}
                | {"was_disputed": was_disputed}
                for move, answer, was_disputed in state.asked
            ],
        }

    def _facts(self) -> tuple[object, ...]:
        return self._seat, *(getattr(self._state, field.name) for field in fields(State))

    def __str__(self) -> str:
        return write_position(self._state, self._seat)

    def __repr__(self) -> str:
        return f"<ahrbol.Position: {self.game}, {self.phase}, seen by seat {self._seat}>"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self)._restored, (str(self), self.history)

    @classmethod
    def _restored(cls, text: str, history: Sequence[Turn]) -> Self:
        return cls(*read_position(Source.from_text(text), None), link(history))


def state_of(position: Position) -> State:
    """For the rules, the search and the drawings. It holds only what the viewer knows."""
    return position._state


def read_scene(source: Source, turn: int | None, deck: Deck | StrPath | None) -> Scene[Position]:
    """A position, or a record after `turn` turns as its mover saw it."""
    if is_record(source, "ahrbol"):
        replay = Replay(read_ahrbol_record(source), deck)
        return Scene(Position(*replay.seen_at(turn)), replay.names)
    check_no_turn(turn)
    position = Position(*read_position(source, deck))
    return Scene(position, default_names(position.players))
