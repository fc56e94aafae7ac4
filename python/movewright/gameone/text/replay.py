"""GameOne's hooks for the replay of a record."""

from collections import Counter
from typing import Any, TypeAlias

from movewright._engine import Refusal, SetupError
from movewright._engine import gameone as engine
from movewright.core.cards.moves import RawMove
from movewright.core.cards.pack import read_ranks
from movewright.core.cards.replay import CardReplay
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import counted, msg
from movewright.core.play.seats import replaced
from movewright.core.replay.replay import Stage, Step, holds
from movewright.core.text.data_file import in_force
from movewright.core.text.records import DrawLine, FactLine, HandLine, MoveLine
from movewright.core.text.source import Line, read_number
from movewright.gameone.board import Board
from movewright.gameone.house_rules import MOST_DEALS, PLAYERS, HouseRules, engine_rules
from movewright.gameone.moves import Event, Move, Turn, events_of, gains
from movewright.gameone.notation import read_move_and_cards
from movewright.gameone.pieces import cards_of, spell_cards, without
from movewright.gameone.text.position_file import full_rows, read_position, read_squares, varied
from movewright.gameone.text.refusals import illegal_move, impossible_position, judge

_Stage: TypeAlias = Stage[engine.Position]


class GameOneReplay(CardReplay[engine.Position, Move, HouseRules, Board]):
    TITLE, BLOCKS, FACTS = "GameOne", ("position", "board"), ("deal", "pawns NAME")
    CAN_STAND = (
        *("out-of-turn", "wrong-steps", "wrong-colour", "must-play", "no-redraw"),
        *("not-in-hand", "wrong-hand", "too-many-cards"),
    )

    _spell_hand = staticmethod(spell_cards)

    def _start(self) -> None:
        super()._start()
        record, players = self.record, len(self.names)
        usual = HouseRules(in_force(Board, self._given, record.blocks))
        self.rules = usual.amended(record.rules, record.places.get("rules", self.top))
        if players not in PLAYERS:
            raise NotationError(msg("GameOne is for 2 or 4 players, not {}", players), self.top)
        if "position" in record.blocks:
            self._start_from(read_position)
        else:
            start = engine.Game.deal(engine_rules(self.rules), players=players, seed=0).view(0)
            self._start_at(start.seen_by(0, None))

    def _impossible(self, error: SetupError, place: Place) -> IllegalMove:
        return IllegalMove(error.args[0], impossible_position(error, self.rules.board, place).cause)

    def _take(self, entry: HandLine | DrawLine | MoveLine | FactLine) -> None:
        if isinstance(entry, FactLine) and entry.seat is not None:
            self._place_pawns(entry, entry.seat % 2)
        elif isinstance(entry, FactLine):
            self._check_deal(entry)
        elif isinstance(entry, HandLine):
            self._learn_hand(entry)
        elif isinstance(entry, DrawLine):
            self._learn_hand(HandLine(entry.seat, entry.draws, entry.place))
        else:
            self._follow(entry)

    def with_mover(self, seat: int) -> _Stage:
        stage = self.stages[-1]
        can_move = stage.public.hand_sizes[seat] and not stage.public.is_over
        is_skip = can_move and seat != stage.public.to_move
        return self._varied(stage, to_move=seat) if is_skip else stage

    def _varied(self, stage: _Stage, **changes: Any) -> _Stage:
        return stage._replace(public=varied(stage.public, self.rules, **changes))

    def _uncounted(self, stage: _Stage, seat: int) -> _Stage:
        """The count of a deck is wrong, as after an early shuffle, so it begins again."""
        return self._varied(stage, seen=replaced(stage.public.seen, seat, b""))

    def _place_pawns(self, line: FactLine, colour: int) -> None:
        """Where a colour's pawns stand on the table, whatever the moves gave."""
        stage = self.stages[-1]
        pawns = list(
            replaced(stage.public.pawns, colour, read_squares([Line(line.text, line.place)]))
        )
        full, first = full_rows(pawns, self.rules), stage.public.first_row
        first = first if first in full else next(iter(full), None)
        self.stages[-1] = self._varied(stage, pawns=pawns, first_row=first)
        self.first_amended = self.first_amended or line.place

    def _check_deal(self, line: FactLine) -> None:
        written = read_number(line.text, line.place, least=1, most=MOST_DEALS)
        deal = self.stages[-1].public.deal
        if written != deal:
            cause = msg("by the lines above, this is deal {}, not {}", deal, written)
            raise IllegalMove("wrong-deal", cause)

    def _learn_hand(self, line: HandLine) -> None:
        stage = self._with_hand(line, read_ranks(line.hand, line.place))
        try:
            stage.seen_by(line.seat)
        except SetupError as error:
            self._object(line, self._impossible(error, line.place))
            stage = self._uncounted(stage, line.seat)
            stage.seen_by(line.seat)
        self.stages[-1] = stage

    def _follow(self, line: MoveLine) -> None:
        move, named = read_move_and_cards(line.move, line.place)
        kind, seat = move[0], line.seat
        if line.draws is not None and kind != "redraw":
            advice = msg("give a new hand its own line, as in 'hand NAME: A 5 5 10 J X'")
            raise NotationError(msg("only 'redraw' draws cards"), line.place, advice)
        self._check_turn(line)
        mistakes, stage = len(self.mistakes), self.with_mover(seat)
        if stage.public.to_move != seat and not stage.public.is_over:
            raise IllegalMove("hand-sizes", holds(self.names[seat], counted(0, "card")))
        stage, is_miscounted = self._allowing(stage, line, move)
        (public, hands, history), before = stage, stage.seen_by(seat)
        shown, hand = self._shown(line, before, move, named) if kind == "fold" else b"", hands[seat]
        if is_miscounted:
            after, events = self._miscounted(before, move)
        elif kind == "fold" and line.stands:
            after, events = public.after(judge(public, move, self.rules.board)[0], shown), ()
        else:
            move, events = judge(before, move, self.rules.board)
            after = before.after(move, shown)
        if hand is not None:
            hand = None if kind == "redraw" else b"" if kind == "fold" else without(hand, move[1])
        ends_deal = after.deal > public.deal
        hands = (None,) * len(hands) if ends_deal else replaced(hands, seat, hand)
        turn = Turn(seat, Move(move), events, cards_of(shown), ends_deal)
        points = gains(before, after)[seat]
        step = Step(line, turn, turn.move, before, points, is_legal=mistakes == len(self.mistakes))
        self._keep(step, Stage(after, hands, history), points)
        if kind == "redraw" and (drawn := f"{named} {line.draws or ''}".strip()):
            self._learn_hand(HandLine(seat, drawn, line.place))

    def _allowing(self, stage: _Stage, line: MoveLine, move: RawMove) -> tuple[_Stage, bool]:
        """The nearest stage to one that refuses a move which stands, and if its steps are wrong."""
        try:
            if line.stands or move[0] == "fold":
                judge(stage.seen_by(line.seat), move, self.rules.board)
        except IllegalMove as illegal:
            self._object(line, illegal)
            if illegal.reason == "not-in-hand" and stage.hands[line.seat] is not None:
                stage = stage.with_hand(line.seat, None)
            elif illegal.reason == "not-in-hand":
                stage = self._uncounted(stage, line.seat)
            elif illegal.reason == "no-redraw":
                may_redraw = replaced(stage.public.may_redraw, line.seat, True)
                stage = self._varied(stage, may_redraw=may_redraw)
            return stage, illegal.reason in ("wrong-steps", "wrong-colour")
        return stage, False

    def _miscounted(
        self, before: engine.Position, move: RawMove
    ) -> tuple[engine.Position, tuple[Event, ...]]:
        try:
            after, events = before.after_miscount(move)
        except Refusal as refusal:
            raise illegal_move(refusal, Move(move), before, self.rules.board) from None
        return after, events_of(events)

    def _shown(self, line: MoveLine, before: engine.Position, fold: RawMove, named: str) -> bytes:
        """As much of a folded hand as is known."""
        cards, name = bytes(sorted(read_ranks(named, line.place))), self.names[line.seat]
        size = before.hand_sizes[line.seat]
        if len(cards) > size:
            held = holds(name, counted(size, "card"))
            raise NotationError(msg("{} here, and cannot show {}", held, len(cards)), line.place)
        if before.hand is not None:
            if Counter(cards) - Counter(before.hand):
                cause = msg("by the lines above, {}", holds(name, spell_cards(before.hand)))
                raise IllegalMove("wrong-hand", cause)
            return before.hand
        if cards:
            # None of the cards may be playable, just as if they were the whole hand.
            sizes = replaced(before.hand_sizes, line.seat, len(cards))
            try:
                as_hand = varied(before, self.rules, hand=cards, hand_sizes=sizes)
                judge(as_hand, fold, self.rules.board)
            except IllegalMove as illegal:
                self._object(line, illegal)
        return cards
