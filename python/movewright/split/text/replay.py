"""Split's hooks for the replay of a record."""

import re
from collections import Counter
from typing import Any, TypeAlias

from movewright._engine import Refusal, SetupError
from movewright._engine import split as engine
from movewright.core.cards.moves import RawMove
from movewright.core.cards.pack import cards_of, read_card, read_cards, spell_cards
from movewright.core.cards.replay import CardReplay
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import about, msg
from movewright.core.play.seats import rotated
from movewright.core.replay.replay import Stage, Step
from movewright.core.text.data_file import in_force
from movewright.core.text.records import DrawLine, FactLine, HandLine, MoveLine
from movewright.split.house_rules import PLAYERS, HouseRules, engine_rules
from movewright.split.moves import DRAWS, Move, Turn
from movewright.split.notation import read_move, split_kind
from movewright.split.sheet import Sheet
from movewright.split.text.position_file import facts_of, read_position
from movewright.split.text.refusals import illegal_move, impossible_position

_DEAL_FIRST = msg("begin each round with the card that is turned up, as in 'row: 3c'")

_Stage: TypeAlias = Stage[engine.Position]


class SplitReplay(CardReplay[engine.Position, Move, HouseRules, Sheet]):
    """The stage after a round's last move holds the next deal, if the record does."""

    TITLE, BLOCKS, FACTS = "Split", ("position", "sheet"), ("row",)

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
        if players not in PLAYERS:
            raise NotationError(msg("Split is for 2 to 6 players, not {}", players), self.top)
        if "position" in record.blocks:
            self._start_from(read_position)

    def _impossible(self, error: SetupError, place: Place) -> IllegalMove | NotationError:
        impossible, reason = impossible_position(error, place), error.args[0]
        is_a_slip = self.stages and reason in ("third-copy", "not-held")
        return IllegalMove(reason, impossible.cause) if is_a_slip else impossible

    @property
    def _awaits_deal(self) -> bool:
        return not self.stages or self.stages[-1].public.phase == "scoring"

    @property
    def _awaits_end(self) -> bool:
        public = self.stages[-1].public if self.stages else None
        return bool(public and public.phase == "scoring" and public.round == self.rules.rounds)

    def _take(self, entry: HandLine | DrawLine | MoveLine | FactLine) -> None:
        if self._unscored:
            # The record goes on after all, and an early seat may yet lay its matches.
            self.stages[-1], self._unscored = self._unscored, None
        if isinstance(entry, MoveLine) and (lays := re.match(r"(?i)lays?\b:?", entry.move)):
            self._lay(entry, read_cards(entry.move[lays.end() :], entry.place))
            return
        if self._awaits_end:
            self._score_round(None)
        if isinstance(entry, FactLine):
            self._deal(entry)
        elif isinstance(entry, HandLine) and self._awaits_deal:
            self._dealt.append(entry)
        elif isinstance(entry, HandLine):
            self._learn_hand(entry)
        elif not self.stages:
            raise NotationError(msg("this move comes before any deal"), entry.place, _DEAL_FIRST)
        else:
            self._follow(self._as_move(entry) if isinstance(entry, DrawLine) else entry)

    def _finish(self) -> None:
        if not self.stages or self._dealt:
            place = self._dealt[0].place if self._dealt else self.top
            raise NotationError(msg("the deal has no 'row:'"), place, _DEAL_FIRST)
        if self._awaits_end:
            self._unscored = self.stages[-1]
            self._score_round(None)

    def _deal(self, line: FactLine) -> None:
        if not self._awaits_deal:
            public = self.stages[-1].public
            under_way = msg("round {} is not over", public.round)
            stage = msg("the game is over") if public.is_over else under_way
            raise IllegalMove("early-deal", msg("'row:' begins a round, but {}", stage))
        turned = read_card(line.text, line.place)
        if self.stages:
            self._score_round(turned)
        else:
            native, players = engine_rules(self.rules), len(self.names)
            any_deal = engine.Game.deal(native, players=players, seed=0).view(0)
            facts: dict[str, Any] = facts_of(any_deal) | {"hand": None, "row": bytes([turned])}
            self.stages.append(Stage(engine.Position(native, **facts), (None,) * players, None))
        dealt, self._dealt, self._laid = self._dealt, [], {}
        for hand in dealt:
            self._learn_hand(hand)

    def _score_round(self, turned: int | None) -> None:
        public, hands, history = self.stages[-1]
        early = [hands[seat] or self._laid.get(seat, b"") for seat in public.early_seats]
        public = public.next_round(early, turned)
        # Whoever saw the game to its end is still its viewer.
        hands = tuple(b"" if public.is_over and hand is not None else None for hand in hands)
        self.stages[-1] = Stage(public, hands, history)

    def _lay(self, line: MoveLine, cards: bytes) -> None:
        """The matches of a player who had no turn before the round ended."""
        name = self.names[line.seat]
        if not self.stages:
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
        cards = read_cards(line.hand, line.place)
        self.stages[-1] = self._checked(self._with_hand(line, cards))

    def _checked(self, stage: _Stage) -> _Stage:
        """Have the engine confirm that the known hands can exist together."""
        facts = facts_of(stage.public)
        for seat, hand in enumerate(stage.hands):
            if hand is not None:
                stage.seen_by(seat)
                facts["known"][seat] = hand
        engine.Position(engine_rules(self.rules), **facts)
        return stage

    def _as_move(self, line: DrawLine) -> MoveLine:
        """`draws 7h` names the card of a draw just above it, or else is a draw itself."""
        last = self.steps[-1] if self.steps else None
        is_untold = last and last.move.kind in DRAWS and last.draws is None
        if last and is_untold and last.line.seat == line.seat and not self._round_has_ended:
            del self.steps[-1], self.stages[-1]
            return last.line._replace(draws=line.draws, place=line.place)
        kind = "bonus-draw" if self.stages[-1].public.bonus else "draw"
        return MoveLine(line.seat, kind, None, line.draws, line.place)

    @property
    def _round_has_ended(self) -> bool:
        history = self.stages[-1].history
        return bool(history and history[0].ends_round)

    def _follow(self, line: MoveLine) -> None:
        stage, seat = self.stages[-1], line.seat
        public = stage.public
        move, drawn = self._read_move(line, public.row)
        if public.phase == "scoring":
            raise IllegalMove("game-over", msg("round {} is over; {}", public.round, _DEAL_FIRST))
        self._check_turn(line)
        before = stage.seen_by(seat)
        try:
            effect = before.effect(move)
            move, gains = effect["move"], effect["gains"]
            after, hand = before.after(move)
        except Refusal as refusal:
            raise illegal_move(refusal, move, before, self.names) from None
        if move[0] in DRAWS:
            hand = None if hand is None or drawn is None else bytes(sorted([*hand, drawn]))
        taken = cards_of(public.row[-move[1] :] if move[0] == "take" else b"")
        turn = Turn(seat, Move(move), taken, after.phase == "scoring")
        stage = self._checked(stage._replace(public=after).with_hand(seat, hand))
        draws = None if drawn is None else bytes([drawn])
        self._keep(Step(line, turn, turn.move, before, gains[seat], draws), stage, gains[seat])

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
