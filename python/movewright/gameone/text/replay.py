"""GameOne's hooks for the replay of a record."""

from collections import Counter

from movewright._engine import SetupError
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
from movewright.core.text.source import read_number
from movewright.gameone.board import Board
from movewright.gameone.house_rules import MOST_DEALS, PLAYERS, HouseRules, engine_rules
from movewright.gameone.moves import Move, Turn, gains
from movewright.gameone.notation import read_move_and_cards
from movewright.gameone.pieces import cards_of, spell_cards, without
from movewright.gameone.text.position_file import read_position, varied
from movewright.gameone.text.refusals import impossible_position, judge


class GameOneReplay(CardReplay[engine.Position, Move, HouseRules, Board]):
    TITLE, BLOCKS, FACTS = "GameOne", ("position", "board"), ("deal",)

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
        if isinstance(entry, FactLine):
            self._check_deal(entry)
        elif isinstance(entry, HandLine):
            self._learn_hand(entry)
        elif isinstance(entry, DrawLine):
            self._learn_hand(HandLine(entry.seat, entry.draws, entry.place))
        else:
            self._follow(entry)

    def _check_deal(self, line: FactLine) -> None:
        written = read_number(line.text, line.place, least=1, most=MOST_DEALS)
        deal = self.stages[-1].public.deal
        if written != deal:
            cause = msg("by the lines above, this is deal {}, not {}", deal, written)
            raise IllegalMove("wrong-deal", cause)

    def _learn_hand(self, line: HandLine) -> None:
        stage = self._with_hand(line, read_ranks(line.hand, line.place))
        # The engine refuses cards that the deck has no more of.
        stage.seen_by(line.seat)
        self.stages[-1] = stage

    def _follow(self, line: MoveLine) -> None:
        (public, hands, history), seat = self.stages[-1], line.seat
        move, named = read_move_and_cards(line.move, line.place)
        kind = move[0]
        if line.draws is not None and kind != "redraw":
            advice = msg("give a new hand its own line, as in 'hand NAME: A 5 5 10 J X'")
            raise NotationError(msg("only 'redraw' draws cards"), line.place, advice)
        self._check_turn(line)
        before = self.stages[-1].seen_by(seat)
        move, events = judge(before, move, self.rules.board)
        shown = self._shown(line, before, move, named) if kind == "fold" else b""
        after, hand = before.after(move, shown), hands[seat]
        if hand is not None:
            hand = None if kind == "redraw" else b"" if kind == "fold" else without(hand, move[1])
        ends_deal = after.deal > public.deal
        hands = (None,) * len(hands) if ends_deal else replaced(hands, seat, hand)
        turn = Turn(seat, Move(move), events, cards_of(shown), ends_deal)
        points = gains(before, after)[seat]
        self._keep(
            Step(line, turn, turn.move, before, points), Stage(after, hands, history), points
        )
        if kind == "redraw" and (drawn := f"{named} {line.draws or ''}".strip()):
            self._learn_hand(HandLine(seat, drawn, line.place))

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
            judge(varied(before, self.rules, hand=cards, hand_sizes=sizes), fold, self.rules.board)
        return cards
