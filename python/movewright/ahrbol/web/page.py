"""A game of Ahrbol that a page plays. The page's `tick` lets the bots and the timer catch up."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Final, Self

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.game import Game
from movewright.ahrbol.house_rules import (
    FULL_FIELD,
    MOST_TARGET,
    PLAYERS,
    USUAL_TARGET,
    VARIANTS,
    HouseRules,
)
from movewright.ahrbol.live import LiveGame
from movewright.ahrbol.rules.legality import SAME_MOMENT
from movewright.ahrbol.search.bots import bot
from movewright.ahrbol.search.hints import hint
from movewright.ahrbol.show.certificates import certificate
from movewright.ahrbol.state import TIMER_SECONDS
from movewright.ahrbol.web import scene
from movewright.ahrbol.web.pace import Pace
from movewright.ahrbol.wording import COLOURS, HOW_TO_PLAY, TITLES
from movewright.core.errors import OptionError
from movewright.core.language import LANGUAGES, Language
from movewright.core.messages import msg
from movewright.core.options import MAX_SEED, check_choice
from movewright.core.page import HUMAN, Mode, Page, Params, check_seats, summary_of
from movewright.core.play.protocols import Json
from movewright.core.text.source import decode

BOTS: Final = ("easy", "medium", "expert")
LINGER_SECONDS: Final = 2.0

_WORTH_A_LOOK: Final = {"point", "no_pair", "together", "leader_wrong"}
_NEXT_GAME: Final = {"start", "tie_break"}
_APPROVALS: Final = {"right", "accepted"}
_HINTS: Final = 4


class LiveTable:
    def __init__(
        self, game: Game, seats: Sequence[str], wall: Callable[[], float] = monotonic
    ) -> None:
        check_seats(seats, BOTS)
        self._game, self._seats, self._pace = game, list(seats), Pace(wall)
        bots = [None if seat == HUMAN else bot(seat) for seat in seats]
        self._live = LiveGame(game, bots, clock=self._pace)
        self._turns = list(game.history)
        self._record: str | None = None
        self._last_answer: Json | None = None

    @classmethod
    def start(cls, params: Params) -> Self:
        # Parsed as text, a deck can name no image file on this machine.
        deck = (
            Deck.parse(decode(params.file("deck"), "deck"))
            if params.has("deck")
            else Deck.built_in()
        )
        rules = HouseRules.read(deck, params.mapping("rules"))
        seed = params.number("seed", 0, MAX_SEED) if params.has("seed") else None
        game = Game(seed=seed, names=params.texts("names", PLAYERS[-1]), **rules._asdict())
        return cls(game, params.texts("seats", PLAYERS[-1]))

    @classmethod
    def restore(cls, state: Params) -> Self:
        return cls(Game.loads(state.text("record")), state.texts("seats", PLAYERS[-1]))

    def dump(self) -> Json:
        self._record = self._record or self._game.dumps()
        return {"seats": self._seats, "record": self._record}

    def summary(self) -> Json:
        return summary_of(self._game)

    def view(self, params: Params) -> Json:
        game, pace = self._game, self._pace
        is_paused = pace.is_paused and not game.is_over
        is_lingering = pace.is_lingering and not is_paused
        position = scene.public_position(game, is_covered=is_paused, is_lingering=is_lingering)
        movers = () if is_paused or is_lingering else self._live.people
        last = {event.kind for event in self._turns[-1].events}
        has_scored = is_lingering and "point" in last
        return position | {
            "names": game.names,
            "seats": self._seats,
            "winners": game.winners,
            "turns": len(self._turns),
            "is_paused": is_paused,
            "is_lingering": is_lingering,
            "is_fresh": bool(last & _NEXT_GAME),
            "options": [
                scene.options(game, seat) if seat in movers else None
                for seat in range(game.players)
            ],
            "seconds_left": self._live.seconds_left,
            "timer_seconds": TIMER_SECONDS,
            "same_moment": SAME_MOMENT,
            "news": scene.news(self._turns, position, game.names, params.language),
            "results": scene.results(self._turns),
            "scorer": position["leader"] if has_scored else None,
            "last_answer": self._last_answer if has_scored and last & _APPROVALS else None,
        }

    def act(self, action: str, params: Params) -> Json | None:
        actions: dict[str, Callable[[Params], Json | None]] = {
            "tick": lambda _: None,
            "pause": lambda _: self._set_paused(True),
            "resume": lambda _: self._set_paused(False),
            "call": self._call,
            "move": self._move,
            "hint": self._hint,
            "secret": self._secret,
            "deck": lambda _: scene.faces(self._game.deck, self._game.language),
            "record": self._whole_record,
            "certificate": lambda _: {"svg": certificate(self._game, language=params.language)},
        }
        check_choice(action, actions, msg("{} is no action; {}"))
        self._pace.advance()
        if not self._pace.is_paused:
            self._run()
        return actions[action](params)

    def _set_paused(self, is_paused: bool) -> None:
        self._pace.is_paused = is_paused

    def _run(self, *moves: tuple[int, str]) -> None:
        """Make people's moves, all at one moment, and take note of whatever has happened."""
        field = self._game.view(0).field
        for seat, move in moves:
            self._live.act(seat, move)
        for turn in self._live.tick():
            self._turns.append(turn)
            self._record = None
            for event in turn.events:
                # A card that is won has left the field by the time that the page hears of it.
                if event.kind == "answer" and (card := field.get(event.cell or "")):
                    self._last_answer = {"card": card.number, "words": event.words}
            kinds = {event.kind for event in turn.events}
            if kinds & _NEXT_GAME:
                self._pace.is_paused = True
            elif kinds & _WORTH_A_LOOK:
                self._pace.linger(LINGER_SECONDS)

    def _call(self, params: Params) -> None:
        """The page tells of two buzzers together, since two requests would never arrive so."""
        seats = [self._person(params, key) for key in ("seat", "rival") if params.has(key)]
        if not seats:
            raise OptionError(msg("seat must be a whole number"))
        free = [seat for seat in dict.fromkeys(seats) if "call" in self._game.view(seat).kinds]
        self._run(*((seat, "call") for seat in free or seats[:1]))

    def _move(self, params: Params) -> None:
        self._run((self._person(params), params.text("move")))

    def _hint(self, params: Params) -> Json:
        seat = self._person(params)
        position = self._game.view(seat)
        if not position.kinds:
            raise OptionError(msg("that is for the player whose turn it is"))
        return {
            "hints": [{**tip.move.to_dict(), "why": tip.why} for tip in hint(position, top=_HINTS)]
        }

    def _secret(self, params: Params) -> Json:
        return {"secret": self._game.view(self._person(params)).to_dict()["secret"]}

    def _whole_record(self, params: Params) -> Json:
        if not self._game.is_over:
            cause = msg("the record holds the hidden cards, so it waits for the game's end")
            raise OptionError(cause)
        return {"record": self._game.dumps()}

    def _person(self, params: Params, key: str = "seat") -> int:
        """A person's seat, in a game that is running."""
        seat = params.number(key, 0, self._game.players - 1)
        if seat not in self._live.people:
            raise OptionError(msg("a bot sits there"))
        if self._pace.is_paused or self._pace.is_lingering:
            raise OptionError(msg("the game is paused"))
        return seat


class AhrbolPage(Page):
    own_modes = (Mode("play", LiveTable.start, LiveTable.restore),)

    def offer(self) -> Json:
        phrases = {"titles": TITLES, "colours": COLOURS, "how_to_play": HOW_TO_PLAY}
        return {
            "players": list(PLAYERS),
            "bots": BOTS,
            "variants": VARIANTS,
            "languages": LANGUAGES,
            "fields": [FULL_FIELD, "5x4", "4x3", "3x3", "3x2", "2x2"],
            "target": {"usual": USUAL_TARGET, "most": MOST_TARGET},
            "phrases": {
                name: {key: {c: Language(c)(text) for c in LANGUAGES} for key, text in book.items()}
                for name, book in phrases.items()
            },
        }
