"""A whole game of Split, hidden cards and all."""

from collections.abc import Sequence
from typing import Self, TypeAlias

from movewright._engine import Refusal, SetupError, derive_seed
from movewright._engine import split as engine
from movewright.core.cards.moves import RawMove, raw_of
from movewright.core.cards.pack import CARDS, cards_of, spell_cards
from movewright.core.cards.position import rules_of
from movewright.core.cards.replay import USE_A_POSITION
from movewright.core.errors import NotationError, OptionError
from movewright.core.messages import msg
from movewright.core.options import seed_or_random, shortened
from movewright.core.play.game import TurnGame
from movewright.core.play.position import History, native_of
from movewright.core.text.data_file import blocks_of, in_force
from movewright.core.text.names import seat_names
from movewright.core.text.records import FactLine, HandLine, MoveLine, Record
from movewright.core.text.source import Source, StrPath
from movewright.split.house_rules import PLAYERS, HouseRules, ReplacedHalf, engine_rules
from movewright.split.moves import DRAWS, Move, Turn, spell_match, spell_move
from movewright.split.notation import is_plain_name
from movewright.split.position import Position, read_move_in
from movewright.split.sheet import Sheet
from movewright.split.text.position_file import write_position
from movewright.split.text.refusals import illegal_move
from movewright.split.text.replay import SplitReplay

# The hands, and the card that starts the row.
_Deal: TypeAlias = tuple[Sequence[bytes], int]


class Game(TurnGame[engine.Game, Position, Move, Turn, "engine._Played"]):
    """A game for two to six players. Give bots a `view` of it, never the game itself.

    The house rules: the number of `rounds`; whether the `replaced_half` of an upgrade goes to the
    "hand" or the "row"; and the score `sheet`, as a `Sheet` or the path of one.
    """

    _NAME = "split"
    _FACTS = SplitReplay.FACTS
    _rules: HouseRules

    def __init__(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
        rounds: int = 3,
        replaced_half: ReplacedHalf = "hand",
        sheet: Sheet | StrPath | None = None,
    ) -> None:
        names = seat_names(players, names, PLAYERS)
        sheet = in_force(Sheet, sheet)
        self._rules = HouseRules.checked(sheet, rounds, replaced_half)

        seed = seed_or_random(seed)
        dealt = engine.Game.deal(engine_rules(self._rules), players=len(names), seed=seed)
        self._begin(dealt, names, seed)

    @property
    def sheet(self) -> Sheet:
        return self._rules.sheet

    @classmethod
    def _sampled(cls, position: Position, seed: int, past: History) -> Self:
        if position.phase == "scoring":
            raise OptionError(msg("a game cannot start between two rounds"))
        native, draws = native_of(position), shortened(derive_seed(seed, "draws", 0))
        start = engine.Game(native, native.sample(seed), draws)
        return cls._begun(start, position.names, draws, rules_of(position), past)

    def _view(self, seat: int) -> Position:
        return Position(self._state.view(seat), self._rules, self._names, self._history)

    def _advance(self, move: Move | str) -> tuple[Turn, "engine._Played"]:
        seat = self._state.to_move
        raw = raw_of(move) if isinstance(move, Move) else read_move_in(self._view(seat), move)
        try:
            return self._make(raw, None, None)
        except Refusal as refusal:
            raise illegal_move(refusal, raw, self._state.view(seat), self._names) from None

    def _repeat(self, step: "engine._Played") -> Turn:
        return self._make(step["move"], step["drawn"], step["deal"])[0]

    def _make(
        self, move: RawMove, drawn: int | None, deal: _Deal | None
    ) -> tuple[Turn, "engine._Played"]:
        state = self._state
        seat = state.to_move
        taken = cards_of(state.view(seat).row[-move[1] :]) if move[0] == "take" else ()
        played = state.play(move, drawn, deal)
        return Turn(seat, Move(played["move"]), taken, played["ends_round"]), played

    def _to_record(self, seat: int | None) -> Record:
        shown = range(self.players) if seat is None else (seat,)
        start, blocks = self._start.view(0), blocks_of(self._rules.sheet)
        entries: list[HandLine | MoveLine | FactLine] = []

        def note_deal(hands: Sequence[bytes], turned: int | None) -> None:
            if turned is not None:
                entries.append(FactLine("row", CARDS[turned]))
            entries.extend(HandLine(holder, spell_cards(hands[holder])) for holder in shown)

        note_deal(self._start.hands, None if self._is_from_position else start.row[0])
        if self._is_from_position:
            public = start.seen_by(start.to_move, None)
            blocks["position"] = Source.from_text(write_position(public, None))
        turns = self.history[len(self.history) - len(self._steps) :]
        for turn, step in zip(turns, self._steps, strict=True):
            name = self._names[(turn.seat + (turn.move.player or 0)) % self.players]
            text = spell_move(step["move"], name if is_plain_name(name) else None)
            if step["drawn"] is not None and turn.seat in shown:
                text += f" {CARDS[step['drawn']]}"
            entries.append(MoveLine(turn.seat, text))
            for early, matches in step["laid"]:
                entries.append(MoveLine(early, " ".join(["lays", *map(spell_match, matches)])))
            if step["deal"]:
                note_deal(*step["deal"])
        seed = self.seed if seat is None else None
        return Record(self.names, self._rules.written(), seed, None, blocks, entries, {})

    @classmethod
    def _from_record(cls, record: Record) -> Self:
        replay = SplitReplay(record).by_the_rules()
        start, top = replay.stages[0], record.places["names"]
        if start.public.phase == "scoring":
            raise NotationError(msg("a game cannot start between two rounds"), top)
        seed = record.seed or 0
        hands = replay.every_hand(start, msg("round {}", start.public.round), top)
        game = cls._begun(
            engine.Game(start.public, hands, seed), record.names, seed, replay.rules, None
        )
        game._is_from_position = "position" in record.blocks
        for step, stage in zip(replay.steps, replay.stages[1:], strict=True):
            place, deal = step.line.place, None
            if step.move.kind in DRAWS and step.draws is None:
                cause = msg("a game needs every card that is drawn, and this line lacks it")
                raise NotationError(cause, place, USE_A_POSITION)
            if stage.public.round > step.before.round and not stage.public.is_over:
                hands = replay.every_hand(stage, msg("round {}", stage.public.round), place)
                deal = hands, stage.public.row[0]
            try:
                turn, made = game._make(
                    raw_of(step.move), step.draws[0] if step.draws else None, deal
                )
            except (ValueError, Refusal, SetupError):
                raise NotationError(msg("the hidden cards do not allow this line"), place) from None
            game._keep(turn, made)
        return game
