"""One game in Python, with a bot's every fault turned into a forfeit."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from movewright.core.bulk.arena import Setup
from movewright.core.errors import Foul
from movewright.core.play.game import AnyGame
from movewright.core.printable import spelled_out
from movewright.core.search.guests.process import Late
from movewright.tournament.running.entrants import Entrant
from movewright.tournament.running.players import GRACE_SECONDS, Clock, LocalPlayer, Player
from movewright.tournament.running.reads import Read
from movewright.tournament.running.remote import HostedPlayer, ProgramPlayer

_LONGEST_REASON = 300


class Fault(NamedTuple):
    seat: int
    reason: str
    traceback: str = ""


class Outcome(NamedTuple):
    """Lists are by seat, except `moves`."""

    scores: Sequence[int]
    wins: Sequence[float]
    decisions: Sequence[int]
    nanoseconds: Sequence[int]
    opener: int
    moves: Sequence[str]
    fault: Fault | None


Witness: TypeAlias = Callable[[int, bool, Sequence[str]], None]
"""Is told a seat, whether its bot is to move or only to start, and the moves so far."""
Residents: TypeAlias = int | Literal["none", "all"]
"""Which of users' bots share the loop's process: the one that it is for, none, or all in Python."""


class GameLoop:
    """Raises OptionError if a bot cannot be loaded."""

    def __init__(
        self, setup: Setup, entrants: Sequence[Entrant], clock: Clock, residents: Residents
    ) -> None:
        self._setup = setup
        self._limits = [None if bot.is_built_in else clock.move_time for bot in entrants]
        self._players: dict[int, Player] = {}
        self.last_error: BaseException | None = None
        for number, bot in enumerate(entrants):
            if bot.is_built_in or (residents in (number, "all") and not bot.is_program):
                is_guest = residents == "all"
                self._players[number] = LocalPlayer(setup, bot, clock.move_time, is_guest=is_guest)
            elif isinstance(residents, str):
                kind = ProgramPlayer if bot.is_program else HostedPlayer
                self._players[number] = kind(setup, bot, clock)
        self._playing: Collection[Player] = list(self._players.values())

    def play(self, seed: int, seating: Sequence[int], witness: Witness | None = None) -> Outcome:
        """Call `finish` before the next game."""
        game = self._setup.new_game(seed)
        opener = game.to_move
        decisions, nanoseconds = [0] * game.players, [0] * game.players
        players = [self._players[entrant] for entrant in seating]
        moves: list[str] = []
        fault = self.last_error = None
        self._playing = dict.fromkeys(players)
        try:
            for seat, player in enumerate(players):
                if witness:
                    witness(seat, False, moves)
                player.start(seat, seed)
            while not game.is_over:
                seat = game.to_move
                if witness:
                    witness(seat, True, moves)
                move, spent = players[seat].choose(game, moves)
                decisions[seat] += 1
                nanoseconds[seat] += spent
                if (limit := self._limits[seating[seat]]) and spent / 1e9 > limit + GRACE_SECONDS:
                    raise Late(limit)
                game.play(move)
                moves.append(str(move))
        except Foul as foul:
            fault = Fault(seat, spelled_out(foul.reason[:_LONGEST_REASON]), foul.traceback)
            # It holds the bot, which must be dropped with the others unless a debugger wants it.
            self.last_error = None if witness else foul.__cause__
        wins = _wins(game, fault)
        return Outcome(game.scores, wins, decisions, nanoseconds, opener, moves, fault)

    def reads(self) -> list[Read]:
        """Those of the last game, or of loading the bots."""
        return [read for player in self._playing for read in player.reads()]

    def finish(self, outcome: Outcome) -> None:
        for player in self._playing:
            player.finish(outcome.scores)

    def close(self) -> None:
        for player in self._players.values():
            player.close()


def game_after(
    setup: Setup, seed: int, moves: Sequence[str], names: Sequence[str] | None = None
) -> AnyGame:
    game = setup.new_game(seed, names)
    for move in moves:
        game.play(move)
    return game


def abandoned(setup: Setup, seed: int, moves: Sequence[str], fault: Fault) -> Outcome:
    """The outcome of a game whose process was lost, and its times with it."""
    game, nothing = game_after(setup, seed, moves), [0] * setup.players
    opener = setup.new_game(seed).to_move
    return Outcome(game.scores, _wins(game, fault), nothing, nothing, opener, moves, fault)


def _wins(game: AnyGame, fault: Fault | None) -> list[float]:
    """After a forfeit, the other sides share the win."""
    wins = [0.0] * game.players
    for seats, _, win in game.results:
        if fault:
            win = 0.0 if fault.seat in seats else 1 / (len(game.sides) - 1)
        for seat in seats:
            wins[seat] = win
    return wins
