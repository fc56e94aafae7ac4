"""What a seat knows, as `key: value` lines."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.deck import deck_in_force
from movewright.ahrbol.house_rules import FIVE_GAMES, MOST_TARGET, PLAYERS, HouseRules
from movewright.ahrbol.moves import Move, read_seconds, write_seconds
from movewright.ahrbol.rules.flow import MOST_STEPS
from movewright.ahrbol.rules.hidden import unseen_cards
from movewright.ahrbol.rules.legality import as_fact
from movewright.ahrbol.rules.memory import pictured, things_on_field
from movewright.ahrbol.rules.races import IDLE_ROLLS
from movewright.ahrbol.rules.verdicts import judge
from movewright.ahrbol.state import PHASES, TIMER_SECONDS, UNKNOWN, Question, State
from movewright.ahrbol.text.position_cards import read_field, size_of_field
from movewright.ahrbol.text.position_checks import check_position
from movewright.core.errors import NotationError, Place
from movewright.core.messages import counted, msg, quote, suggest
from movewright.core.text.data_file import blocks_of
from movewright.core.text.fields import Field, read_fields, write_fields
from movewright.core.text.records import take_block, write_blocks
from movewright.core.text.source import SEPARATORS, Source, StrPath, read_yes_or_no, split_items

_SEAT_SETS: Final = ("out", "dropped", "passed", "ayes", "noes")
_COMMON: Final = (
    *("variant", "language", "size", "target", "players", "seat", "game", "phase", "leader"),
    *("turn", "points", "games_won", "winner", "steps", "clock", "field"),
)
_JURY: Final = ("passed", "claim", "ayes", "noes")
_OWN: Final = {
    "abc": ("roll", "idle_rolls", "won", "out", "dropped", "tie_break", *_JURY),
    "pairs": ("won", "seen", "turned"),
    "speed": ("roll", "timer", "stacks", "covered", "out", "dropped", *_JURY),
    "chain": ("chain", "timer", "out", *_JURY),
    "memory": ("secret", "asked", *_JURY),
}
_KEYS: Final = tuple(dict.fromkeys(sum(_OWN.values(), _COMMON)))
_ANSWERS: Final = {"yes": True, "no": False, "open": None}
_QUESTION = re.compile(r"(?i)[ \t,;]*(yes|no|open)[ \t,;]+(disputed[ \t,;]+)?((?:ask|guess)\b.*)")


def write_position(view: State, seat: int, *, with_deck: bool = True) -> str:
    rules, is_olympiad = view.rules, view.rules.variant == "olympiad"
    lines = write_fields(
        "ahrbol",
        {
            "variant": rules.variant,
            "language": rules.language,
            "size": rules.field,
            "target": rules.target,
            "seat": seat,
            "game": view.game if is_olympiad else None,
            "games_won": _spaced(view.games_won) if is_olympiad else None,
            "tie_break": "yes" if view.is_tie_break else None,
            "points": _spaced(view.points),
            "winner": view.winner,
            "phase": view.phase,
            "leader": view.leader,
            "turn": view.turn,
            "steps": view.steps or None,
            "clock": write_seconds(view.clock) if view.clock else None,
            "timer": None if view.timer is None else write_seconds(view.timer),
            "roll": view.letters or None,
            "idle_rolls": view.idle_rolls or None,
            **{key: _spaced(sorted(getattr(view, key))) for key in _SEAT_SETS},
            "claim": view.claim,
            "won": _spaced(view.won),
            "stacks": _spaced(map(len, view.stacks)),
            "covered": _spaced(view.covered),
            "seen": _spaced(view.seen),
            "turned": view.turned,
            "chain": ", ".join(f"{link.cell} {link.text}" for link in view.chain) or None,
            "secret": view.secret,
        },
    )
    if view.asked:
        lines += ["asked:", *map(_write_question, view.asked)]
    cards = [f"{'-' if card is None else card or '?':>3}" for card in view.field]
    rows = (cards[start : start + view.columns] for start in range(0, len(cards), view.columns))
    lines += ["field:", *map(" ".join, rows)]
    return "\n".join([*lines, *write_blocks(blocks_of(rules.deck) if with_deck else {})]) + "\n"


def read_position(source: Source, deck: Deck | StrPath | None) -> tuple[State, int]:
    """The state as it is written, and whose view it is."""
    source, blocks = take_block(source, "deck")
    fields = read_fields(source, "ahrbol", _KEYS, {"letters": "roll", "scores": "points"}).fields
    if "field" not in fields:
        advice = msg("give the cards' numbers, row by row")
        raise NotationError(msg("the position has no 'field:'"), source.place, advice)
    state = _Reader(fields, deck_in_force(blocks, deck)).read()
    check_position(state, {key: field.place for key, field in fields.items()})
    usual_seat = (state.awaited or (0,))[0]
    seat = (
        fields["seat"].number(least=0, most=state.players - 1) if "seat" in fields else usual_seat
    )
    return state, seat


def _spaced(values: Iterable[object]) -> str | None:
    return " ".join(map(str, values)) or None


def _write_question(question: Question) -> str:
    answer = next(word for word, value in _ANSWERS.items() if value is question.answer)
    return f"{answer} {'disputed ' * question.was_disputed}{question.move}"


class _Reader:
    def __init__(self, fields: Mapping[str, Field], deck: Deck) -> None:
        self._fields, self._deck = fields, deck

    def read(self) -> State:
        state, fields = self._read_table(), self._fields
        for key, field in fields.items():
            if key not in (*_COMMON, *_OWN[state.game]):
                cause = msg("a position of {} has no '{}:'", state.game, key)
                raise NotationError(cause, field.place, msg("check the 'variant:'"))
        self._read_cards(state)
        self._read_seats(state)
        self._read_words(state)
        state.is_tie_break = "tie_break" in fields and read_yes_or_no(*self._text("tie_break"))
        state.steps = self._number("steps", MOST_STEPS, 0)
        state.idle_rolls = self._number("idle_rolls", IDLE_ROLLS - 1, 0)
        state.clock = read_seconds(*self._text("clock")) if "clock" in fields else 0.0
        usual = "name" if state.chain else "ask" if state.secret or state.asked else None
        phases = (*PHASES[state.game], "over")
        state.phase = self._choice("phase", phases, usual or phases[0])
        if "timer" in fields:
            state.timer = read_seconds(*self._text("timer"))
        elif state.phase != "over" and (state.game == "speed" or state.chain):
            state.timer = TIMER_SECONDS
        return state

    def _read_table(self) -> State:
        fields = self._fields
        written = {k: self._text(k)[0] for k in ("variant", "language", "target") if k in fields}
        place = fields.get("variant", fields["field"]).place
        variant = written.get("variant", "abc").casefold()
        games = (variant,) if variant in FIVE_GAMES else FIVE_GAMES
        game = self._choice("game", games, games[0])
        if "size" in fields:
            written["field"] = self._text("size")[0]
        elif game != "speed":
            written["field"] = size_of_field(fields["field"])
        rules = HouseRules.read(self._deck, written, place)
        points, games_won = (self._numbers(key, MOST_TARGET) for key in ("points", "games_won"))
        seated = sum(len(split_items(line.text)) for line in fields["field"].lines())
        usual = len(points or games_won) or (seated if game == "speed" else PLAYERS[0])
        players = self._number("players", PLAYERS[-1], usual)
        if players not in PLAYERS:
            raise NotationError(msg("the game is for 2 to 8 players, not {}", players), place)
        points, games_won = (self._by_seat(key, players) for key in ("points", "games_won"))
        return State(rules, game, points, games_won)

    def _read_cards(self, state: State) -> None:
        most = len(self._deck.cards)
        state.won, state.covered = (self._numbers(key, most, 1) for key in ("won", "covered"))
        state.field = read_field(self._fields["field"], state)
        if state.game == "speed":
            sizes = [len(unseen_cards(state)) // state.players] * state.players
            if "stacks" in self._fields:
                sizes = list(self._by_seat("stacks", state.players))
            state.stacks = tuple((UNKNOWN,) * size for size in sizes)
        if state.game == "pairs":
            known = tuple(state.cards)
            ordered = self._cells("seen", known)
            state.seen = (*(cell for cell in known if cell not in ordered), *ordered)
            state.turned = next(iter(self._cells("turned", known)), None)

    def _read_seats(self, state: State) -> None:
        last = state.players - 1
        # By default seat 0 is to move, so where play starts after the leader, the last seat leads.
        is_led_by_last = state.game in ("pairs", "memory") or "chain" in self._fields
        state.leader = self._number("leader", last, last if is_led_by_last else 0)
        state.turn = self._number("turn", last, (state.leader + is_led_by_last) % state.players)
        state.winner = self._number("winner", last, 0) if "winner" in self._fields else None
        for key in _SEAT_SETS:
            setattr(state, key, frozenset(self._numbers(key, last)))

    def _read_words(self, state: State) -> None:
        fields = self._fields
        if "roll" in fields:
            text, place = self._text("roll")
            state.letters = "".join(split_items(text)).upper()
            if not re.fullmatch("[A-Z]{4}", state.letters):
                cause = msg("{} is not a roll", quote(text))
                raise NotationError(cause, place, msg("give four letters"))
        for text, place in fields["chain"].lines() if "chain" in fields else ():
            for words in filter(str.strip, re.split(r"[,;\t](?= *[A-Fa-f][1-6]\b)", text)):
                self._add_link(state, Move.parse(f"answer {words}", place), place)
        if "claim" in fields:
            state.claim = Move.parse(*self._text("claim"))
        if "secret" in fields:
            text, place = self._text("secret")
            keys = [text] if text in things_on_field(state) else []
            keys = keys or pictured(state, Move.parse(f"pick {text}", place))
            if not keys:
                raise NotationError(msg("{} is not pictured on the field", quote(text)), place)
            state.secret = keys[0]
        for text, place in fields["asked"].lines() if "asked" in fields else ():
            state.asked += (self._question(state, text, place),)

    @staticmethod
    def _add_link(state: State, answer: Move, place: Place) -> None:
        if answer.cell not in state.cards:
            raise NotationError(msg("there is no card on {}", answer.cell), place)
        kind, link = judge(state, answer)
        if kind in ("wrong_letter", "used"):
            why = msg("is used twice") if kind == "used" else msg("starts with the wrong letter")
            raise NotationError(msg("{} {} in the chain", quote(link.text), why), place)
        state.chain += (link,)

    @staticmethod
    def _question(state: State, text: str, place: Place) -> Question:
        parts = _QUESTION.fullmatch(text)
        if not parts:
            advice = msg("write it as 'yes ask animal' or 'no guess dog'")
            cause = msg("{} is not an answer and a question", quote(text))
            raise NotationError(cause, place, advice)
        move = Move.parse(parts[3], place)
        move = as_fact(state, move) if move.kind == "ask" else move
        return Question(move, _ANSWERS[parts[1].casefold()], bool(parts[2]))

    def _text(self, key: str) -> tuple[str, Place]:
        text, place = self._fields[key].line()
        return text.strip(SEPARATORS), place

    def _choice(self, key: str, choices: Sequence[str], usual: str) -> str:
        if key not in self._fields:
            return usual
        text, place = self._text(key)
        if text.casefold() not in choices:
            cause = msg("{} is no {} here", quote(text), key)
            raise NotationError(cause, place, suggest(text, choices))
        return text.casefold()

    def _number(self, key: str, most: int, usual: int) -> int:
        return self._fields[key].number(least=0, most=most) if key in self._fields else usual

    def _numbers(self, key: str, most: int, least: int = 0) -> tuple[int, ...]:
        field = self._fields.get(key)
        return tuple(field.numbers(least=least, most=most)) if field else ()

    def _by_seat(self, key: str, players: int) -> tuple[int, ...]:
        numbers = self._numbers(key, len(self._deck.cards) + MOST_TARGET)
        if key in self._fields and len(numbers) != players:
            cause = msg("'{}' has {} for {} players", key, counted(len(numbers), "number"), players)
            raise NotationError(cause, self._fields[key].place)
        return numbers or (0,) * players

    def _cells(self, key: str, known: Sequence[str]) -> tuple[str, ...]:
        if key not in self._fields:
            return ()
        text, place = self._text(key)
        cells = tuple(dict.fromkeys(split_items(text.upper())))
        for cell in cells:
            if cell not in known:
                raise NotationError(msg("the field shows no card on {}", quote(cell)), place)
        return cells
