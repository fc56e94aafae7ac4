"""Follows the record of a card game, whether it holds every hand, one seat's, or none."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, NamedTuple, Self

from movewright.core.cards.moves import RawMove
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.phrases import counted, quote
from movewright.core.play.history import unlink
from movewright.core.play.protocols import PositionT
from movewright.core.play.seats import replaced
from movewright.core.replay.stage import BaseStage, PublicT
from movewright.core.replay.transcript import Mistake, Played, Transcript
from movewright.core.text.records import HandLine, MoveLine, Record
from movewright.core.text.source import Source

USE_A_POSITION = "Position.read gives what such a record does tell"


class Step(NamedTuple, Generic[PublicT]):
    line: MoveLine
    move: RawMove
    before: PublicT
    """What the mover knew."""
    points: int
    drawn: int | None = None
    """The card that the move drew, if it drew one and the record names it."""


class CardReplay(Generic[PublicT]):
    """A record, up to any line that the rules refuse: `stages[n]` stands after `n` of `steps`.

    A stage holds the hands that are told before the next move. A subclass reads the lines.
    """

    rules: Any

    def __init__(self, record: Record, title: str, labels: Collection[str]) -> None:
        """`title` names the game, and `labels` the parts that its records may fence off."""
        self.names = record.names
        self.stages: list[BaseStage[PublicT]] = []
        self.steps: list[Step[PublicT]] = []
        self.mistakes: list[Mistake] = []
        self.refusal: IllegalMove | None = None
        self._top = record.places["names"]
        if record.opener:
            advice = "put that player first in 'names:'"
            raise NotationError(f"seat 0 begins in {title}", record.places["opener"], advice)
        for label, block in record.blocks.items():
            if label not in labels:
                raise NotationError(f"a {title} record holds no {quote(label)}", block.place)

    def whole(self) -> Self:
        """Refuse a record that does not hold up to its end."""
        if self.refusal:
            place = Place(self._top.file, self.mistakes[-1].line)
            raise self.refusal.in_record(place, can_stand=False) from self.refusal
        return self

    def every_hand(self, stage: BaseStage[PublicT], when: str, place: Place) -> list[bytes]:
        """The hands of a stage that a whole game is to be made of."""
        for name, hand in zip(self.names, stage.hands, strict=True):
            if hand is None:
                cause = f"a game needs every hand, and {when} lacks that of {name}"
                raise NotationError(cause, place, USE_A_POSITION)
        return [hand or b"" for hand in stage.hands]

    def transcript(self, position: Callable[..., PositionT]) -> Transcript[PositionT]:
        """`position` is the game's class of positions."""
        rules, names, stages = self.rules, self.names, self.stages
        last = stages[-1]
        turns = [
            Played(
                line=step.line.place.line,
                turn=turn,
                notation=str(turn),
                points=step.points,
                written=step.line.points,
                position=position(step.before, rules, names, stages[n].history),
                move=None if step.before.hand is None else turn.move,
                scores=stages[n + 1].public.scores,
            )
            for n, (step, turn) in enumerate(zip(self.steps, unlink(last.history), strict=True))
        ]
        views = [position(last.seen_by(s), rules, names, last.history) for s in range(len(names))]
        return Transcript(turns, views, self.mistakes, self.refusal)

    def _start_from(
        self, record: Record, read: Callable[[Source, Any], tuple[PublicT, Any]]
    ) -> None:
        """Begin at the record's position. `read` gives that, and the rules with its own."""
        block, players = record.blocks["position"], len(self.names)
        start, rules = read(block, self.rules)
        if record.rules and rules != self.rules:
            raise NotationError("the position has other house rules than its record", block.place)
        if len(start.hand_sizes) != players:
            cause = f"the position has {len(start.hand_sizes)} players, but {players} are named"
            raise NotationError(cause, block.place, f"add 'players: {players}' to it")
        self.rules = rules
        hands = replaced([None] * players, start.seat, start.hand)
        self.stages.append(BaseStage(start.seen_by(start.seat, None), hands, None))

    def _stop(self, illegal: IllegalMove, place: Place) -> None:
        self.refusal = illegal
        self.mistakes.append(Mistake(place.line, illegal.reason, str(illegal), False))

    def _check_turn(self, seat: int) -> None:
        public = self.stages[-1].public
        if seat != public.to_move and not public.is_over:
            cause = f"it is the turn of {self.names[public.to_move]}, not of {self.names[seat]}"
            raise IllegalMove("out-of-turn", cause)

    def _with_hand(
        self, line: HandLine, cards: Sequence[int], spell: Callable[[bytes], str]
    ) -> BaseStage[PublicT]:
        """The last stage with the hand of `line`, if that agrees with the lines above."""
        stage, name, hand = self.stages[-1], self.names[line.seat], bytes(sorted(cards))
        size, known = stage.public.hand_sizes[line.seat], stage.hands[line.seat]
        if len(hand) != size:
            cause = f"{name} holds {counted(size, 'card')} here, not {len(hand)}"
            raise NotationError(cause, line.place)
        if known is not None and known != hand:
            raise IllegalMove("wrong-hand", f"by the lines above, {name} holds {spell(known)}")
        return stage.with_hand(line.seat, hand)

    def _keep(self, step: Step[PublicT], stage: BaseStage[PublicT]) -> None:
        self.steps.append(step)
        self.stages.append(stage)
        line = step.line
        if stage.history and line.points not in (None, step.points):
            message = f"{line.points} is written, but {stage.history[0]} adds {step.points}"
            self.mistakes.append(Mistake(line.place.line, "wrong-score", message, line.stands))
