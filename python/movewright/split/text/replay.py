"""Split's hooks for the replay of a record."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self, TypeAlias

from movewright._engine import Refusal, SetupError
from movewright._engine import split as engine
from movewright.core.cards.moves import RawMove
from movewright.core.cards.pack import cards_of, read_card, read_cards, spell_cards
from movewright.core.cards.replay import CardReplay
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import about, msg, quote
from movewright.core.play.seats import replaced, rotated
from movewright.core.replay.replay import Stage, Step
from movewright.core.text.data_file import in_force
from movewright.core.text.records import DrawLine, Entry, FactLine, HandLine, MoveLine
from movewright.split.house_rules import PLAYERS, HouseRules, engine_rules
from movewright.split.moves import DRAWS, Move, Turn
from movewright.split.notation import read_move, split_kind
from movewright.split.sheet import Sheet, read_marks
from movewright.split.text.position_file import read_position, varied
from movewright.split.text.refusals import illegal_move, impossible_position

_DEAL_FIRST = msg("begin each round with the card that is turned up, as in 'row: 3c'")

_PLAYS = ("match", "upgrade", "discard")
# By a move's kind, the part of a turn in which it is due.
_DUE_IN: dict[str, dict[str, str]] = {
    **{kind: {"phase": "take"} for kind in ("draw", "take")},
    **{kind: {"phase": "play"} for kind in _PLAYS},
    "penalize": {"phase": "play", "bonus": "perfect"},
    "bonus-draw": {"phase": "play", "bonus": "strong"},
    "swap": {"phase": "play", "bonus": "weak"},
}
_NOTHING_DUE = {"bonus": None, "must_play": None}

_Stage: TypeAlias = Stage[engine.Position]


class SplitReplay(CardReplay[engine.Position, Move, HouseRules, Sheet]):
    """The stage after a round's last move holds the next deal, if the record does."""

    TITLE, BLOCKS, FACTS = "Split", ("position", "sheet"), ("row", "deal", "marks NAME")
    CAN_STAND = ("out-of-turn", "wrong-phase", "must-play", "not-in-hand", "wrong-hand")

    _spell_hand = staticmethod(spell_cards)

    def _start(self) -> None:
        super()._start()
        record, players = self.record, len(self.names)
        usual = HouseRules(in_force(Sheet, self._given, record.blocks))
        self.rules = usual.amended(record.rules, record.places.get("rules", self.top))
        # Between rounds: the hands that come before their `row:`, and what early seats laid.
        self._dealt: list[HandLine] = []
        self._laid: dict[int, bytes] = {}
        self._unscored: _Stage | None = None
        # A round has begun on the sheets, and its row is not told.
        self._lacks_row = self._lacks_dealer = False
        self._last_fact = self.top
        if players not in PLAYERS:
            raise NotationError(msg("Split is for 2 to 6 players, not {}", players), self.top)
        if "position" in record.blocks:
            self._start_from(read_position)
        else:
            self.stages.append(self._undealt())
            self._lacks_row = True

    def _undealt(self, **facts: Any) -> _Stage:
        players = len(self.names)
        any_deal = engine.Game.deal(engine_rules(self.rules), players=players, seed=0).view(0)
        public = varied(any_deal, self.rules, hand=None, row=b"", **facts)
        return Stage(public, (None,) * players, self.stages[-1].history if self.stages else None)

    def _varied(self, stage: _Stage, **changes: Any) -> _Stage:
        return stage._replace(public=varied(stage.public, self.rules, **changes))

    def _impossible(self, error: SetupError, place: Place) -> IllegalMove | NotationError:
        impossible, reason = impossible_position(error, place), error.args[0]
        is_a_slip = self.stages and reason in ("third-copy", "not-held")
        return IllegalMove(reason, impossible.cause) if is_a_slip else impossible

    @property
    def awaits_deal(self) -> bool:
        return self._lacks_row or self.stages[-1].public.phase == "scoring"

    @property
    def _awaits_end(self) -> bool:
        public = self.stages[-1].public
        return public.phase == "scoring" and public.round == self.rules.rounds

    def marked(self) -> engine.Position:
        """The last position, with the marks of a round that has just ended."""
        public = self.stages[-1].public
        return self._scored().public if public.phase == "scoring" else public

    def whole(self) -> Self:
        if self._dealt and not self.refusal:
            raise NotationError(msg("the deal has no 'row:'"), self._dealt[0].place, _DEAL_FIRST)
        return super().whole()

    def with_mover(self, seat: int) -> _Stage:
        stage, players = self.stages[-1], len(self.names)
        skipped = (seat - stage.public.to_move) % players
        if not skipped or stage.public.phase in ("scoring", "over"):
            return stage
        if self._lacks_dealer:
            return self._varied(stage, to_move=seat, dealer=(seat - 1) % players)
        turns = min(players, stage.public.turns + skipped)
        return self._varied(stage, **_NOTHING_DUE, to_move=seat, phase="take", turns=turns)

    def completed(self, entry: Entry) -> Sequence[Entry]:
        """A bonus that need not be taken was skipped, and whoever took nothing has drawn."""
        if isinstance(entry, DrawLine) and not self._names_last_draw(entry):
            line = self._as_move(entry)
            card = "" if entry.draws in ("0", "1") else entry.draws
            return [line._replace(move=f"{line.move} {card}".strip(), draws=None)]
        if not isinstance(entry, MoveLine) or not entry.move.casefold().startswith(_PLAYS):
            return [entry]
        public, hands, _ = self.with_mover(entry.seat)
        if public.bonus in ("strong", "weak"):
            return [MoveLine(entry.seat, "skip"), entry]
        if public.phase == "take" and hands[entry.seat] is None:
            return [MoveLine(entry.seat, "draw", stands=entry.stands), entry._replace(stands=False)]
        return [entry]

    def _take(self, entry: HandLine | DrawLine | MoveLine | FactLine) -> None:
        if self._unscored:
            # The record goes on after all, and an early seat may yet lay its matches.
            self.stages[-1], self._unscored = self._unscored, None
        if isinstance(entry, MoveLine) and (lays := re.match(r"(?i)lays?\b:?", entry.move)):
            self._lay(entry, read_cards(entry.move[lays.end() :], entry.place))
            return
        if self._awaits_end:
            self.stages[-1] = self._scored()
        if isinstance(entry, FactLine):
            self._last_fact = entry.place
            {"row": self._deal, "deal": self._end_round, "marks": self._mark}[entry.key](entry)
        elif isinstance(entry, HandLine) and self.awaits_deal:
            # It is checked now, and known once the row is: a hint without that would mislead.
            last, self.stages[-1] = self.stages[-1], self._undealt()
            try:
                self._learn_hand(entry)
            finally:
                self.stages[-1] = last
            self._dealt.append(entry)
        elif isinstance(entry, HandLine):
            self._learn_hand(entry)
        elif self._lacks_row:
            raise NotationError(msg("this move comes before any deal"), entry.place, _DEAL_FIRST)
        elif isinstance(entry, MoveLine):
            self._follow(entry)
        elif self._names_last_draw(entry):
            line = self.steps.pop().line._replace(draws=entry.draws, place=entry.place)
            del self.stages[-1]
            self._follow(line)
        else:
            self._follow(self._as_move(entry))

    def _finish(self) -> None:
        if self._awaits_end:
            self._unscored, self.stages[-1] = self.stages[-1], self._scored()

    def _deal(self, line: FactLine) -> None:
        if not self.awaits_deal:
            public = self.stages[-1].public
            under_way = msg("round {} is not over", public.round)
            stage = msg("the game is over") if public.is_over else under_way
            raise IllegalMove("early-deal", msg("'row:' begins a round, but {}", stage))
        turned = read_card(line.text, line.place)
        self._close_round()
        self.stages[-1], self._lacks_row = self._varied(self.stages[-1], row=bytes([turned])), False
        dealt, self._dealt = self._dealt, []
        for hand in dealt:
            self._learn_hand(hand)

    def _close_round(self) -> None:
        """Put a round that has ended on the sheets."""
        if self.stages[-1].public.phase == "scoring":
            self.stages[-1], self._laid, self._lacks_row = self._scored(), {}, True

    def _scored(self) -> _Stage:
        public, hands, history = self.stages[-1]
        early = [hands[seat] or self._laid.get(seat, b"") for seat in public.early_seats]
        public = public.next_round(early)
        # Whoever saw the game to its end is still its viewer.
        hands = tuple(b"" if public.is_over and hand is not None else None for hand in hands)
        return Stage(public, hands, history)

    def _mark(self, line: FactLine) -> None:
        """What a player's sheet on the table shows, whatever the cards gave."""
        assert line.seat is not None
        self._close_round()
        marks = self.stages[-1].public.marks
        marks[line.seat] = read_marks(line.text, line.place, marks[line.seat])
        self.stages[-1] = self._varied(self.stages[-1], marks=marks)
        self.first_amended = self.first_amended or line.place

    def _end_round(self, line: FactLine) -> None:
        """A round whose cards were not followed to its end, and so give no marks."""
        public, players = self.stages[-1].public, len(self.names)
        if line.text.casefold() != "end":
            cause = msg("{} does not belong after {!r}", quote(line.text), "deal:")
            raise NotationError(cause, line.place, msg("write it like {!r}", "deal: end"))
        if public.is_over:
            raise IllegalMove("game-over", msg("the game is over"))
        if public.phase == "scoring":
            self._close_round()
            return
        is_last = public.round == self.rules.rounds
        over = {"phase": "over", "hand_sizes": [0] * players} if is_last else {}
        number = min(public.round + 1, self.rules.rounds)
        self.stages[-1] = self._undealt(marks=public.marks, round=number, **over)
        self._lacks_row, self._lacks_dealer, self._dealt = not is_last, True, []
        self.first_amended = self.first_amended or line.place

    def _lay(self, line: MoveLine, cards: bytes) -> None:
        """The matches of a player who had no turn before the round ended."""
        name = self.names[line.seat]
        if self._lacks_row and not self.steps:
            raise NotationError(msg("this comes before any deal"), line.place, _DEAL_FIRST)
        public, hands, _ = self.stages[-1]
        if public.phase != "scoring" or line.seat not in public.early_seats:
            cause = msg("'lays' is for a round that ended before {} had a turn; use 'match'", name)
            raise IllegalMove("wrong-phase", cause)
        laid = self._laid[line.seat] = self._laid.get(line.seat, b"") + cards
        pairs = zip(cards[::2], cards[1::2], strict=False)
        if len(cards) % 2 or not all(engine.grade(*pair) for pair in pairs):
            lays = about(name, "{name} lays", "I lay")
            cause = msg("{} cards that are not all in matches", lays)
            raise IllegalMove("not-a-match", cause)
        hand = hands[line.seat]
        if len(laid) > public.hand_sizes[line.seat] or (hand and Counter(laid) - Counter(hand)):
            lacks = about(name, "{name} does not hold", "I do not hold")
            cause = msg("{} all of these cards", lacks)
            raise IllegalMove("not-in-hand", cause)

    def _learn_hand(self, line: HandLine) -> None:
        stage = self._with_hand(line, read_cards(line.hand, line.place))
        if line.stands:
            stage = self._varied(stage, known=replaced(stage.public.known, line.seat, b""))
        self.stages[-1] = self._checked(stage)

    def _checked(self, stage: _Stage) -> _Stage:
        """Have the engine confirm that the known hands can exist together."""
        known = stage.public.known
        for seat, hand in enumerate(stage.hands):
            if hand is not None:
                stage.seen_by(seat)
                known[seat] = hand
        self._varied(stage, known=known)
        return stage

    def _names_last_draw(self, line: DrawLine) -> bool:
        """`draws 7h` names the card of a draw just above it, or else is a draw itself."""
        history = self.stages[-1].history
        if not self.steps or (history and history[0].ends_round):
            return False
        last = self.steps[-1]
        is_untold = last.move.kind in DRAWS and last.draws is None
        # Taking the draw back would lose a sheet's marks that were given since.
        is_amended = (self._last_fact.line or 0) > (last.line.place.line or 0)
        return is_untold and last.line.seat == line.seat and not is_amended

    def _as_move(self, line: DrawLine) -> MoveLine:
        kind = "bonus-draw" if self.with_mover(line.seat).public.bonus else "draw"
        return MoveLine(line.seat, kind, None, line.draws, line.place, line.stands)

    def _follow(self, line: MoveLine) -> None:
        public, seat = self.stages[-1].public, line.seat
        move, drawn = self._read_move(line, public.row)
        if public.phase == "scoring":
            raise IllegalMove("game-over", msg("round {} is over; {}", public.round, _DEAL_FIRST))
        if not self._lacks_dealer:
            self._check_turn(line)
        due = self.with_mover(seat)
        stage, self._lacks_dealer = self._allowing(due, line, move), False
        before = stage.seen_by(seat)
        try:
            effect = before.effect(move)
            move, gains = effect["move"], effect["gains"]
            after, hand = before.after(move)
        except Refusal as refusal:
            if move[0] != "skip" or stage is due:
                raise illegal_move(refusal, move, before, self.names) from None
            # The penalty was forgotten.
            after, hand, gains = stage.public, before.hand, [0] * len(self.names)
        if move[0] in DRAWS:
            hand = None if hand is None or drawn is None else bytes(sorted([*hand, drawn]))
        taken = cards_of(public.row[-move[1] :] if move[0] == "take" else b"")
        turn = Turn(seat, Move(move), taken, after.phase == "scoring")
        draws = None if drawn is None else bytes([drawn])
        step = Step(line, turn, turn.move, before, gains[seat], draws, is_legal=stage is due)
        after = after.seen_by(seat, None)
        self._keep(
            step, self._checked(stage._replace(public=after).with_hand(seat, hand)), gains[seat]
        )

    def _allowing(self, stage: _Stage, line: MoveLine, move: RawMove) -> _Stage:
        """`stage`, or if the line lets a mistake stand, the nearest in which its move is due."""
        before = stage.seen_by(line.seat)
        try:
            if line.stands:
                before.effect(move)
        except Refusal as refusal:
            illegal = illegal_move(refusal, move, before, self.names)
            if move[0] == "skip" and not before.bonus:
                raise illegal from None
            self._object(line, illegal)
            if illegal.reason == "not-in-hand":
                return stage.with_hand(line.seat, None)
            return self._varied(stage, **_NOTHING_DUE | _DUE_IN.get(move[0], {}))
        return stage

    def _read_move(self, line: MoveLine, row: bytes) -> tuple[RawMove, int | None]:
        """The move, and the card that it drew if that is named."""
        text = line.move
        if text.casefold() == "bonus" and line.draws:
            text = "bonus-draw"
        kind, rest = split_kind(text, line.place)
        told = "" if line.draws in (None, "0", "1") else line.draws
        if kind in DRAWS:
            named = f"{rest} {told}".strip()
            return (kind, 0, b""), read_card(named, line.place) if named else None
        if line.draws is not None:
            cause = msg("{!r} draws no card", kind)
            raise NotationError(cause, line.place, msg("give a draw its own line"))
        return read_move(text, rotated(self.names, line.seat), row, line.place), None
