"""The questions that put an older turn right."""

from collections.abc import Callable
from copy import copy

from movewright.cli.screen import describe_error
from movewright.core.errors import IllegalMove, MovewrightError
from movewright.core.messages import msg
from movewright.core.replay.corrections import Correction
from movewright.core.replay.following import AnyFollowedGame
from movewright.core.text.records import write_entry


def corrected(
    game: AnyFollowedGame,
    turn: int,
    typed: str,
    ask: Callable[[str], str],
    say: Callable[[str], None],
) -> AnyFollowedGame:
    """A copy in which every later line fits again, or else `game`. `typed` is the first answer."""
    correction = Correction(copy(game))
    correction.go_back(turn)
    while correction.lines:
        if not typed:
            say(_question(correction))
            typed = ask("correct> ").strip()
        if typed.casefold() in ("cancel", "quit"):
            say(msg("Nothing is changed."))
            return game
        try:
            _obey(correction, typed)
        except MovewrightError as error:
            say(describe_error(error))
            if isinstance(error, IllegalMove) and game.can_stand(error):
                say(msg("If the table let it stand, end the line with 'stands'."))
        typed = ""
    say(msg("Turn {} is put right, and the later ones are checked again.", turn))
    return correction.game


def _question(correction: Correction) -> str:
    line = write_entry(correction.first, correction.game.names)
    if fault := None if correction.is_replacing else correction.fault:
        ways = msg(
            "Type what replaces it, 'before' and a missing line, 'stands', 'drop' or 'cancel'."
        )
        return msg("'{}' no longer fits: {}. {}", line, describe_error(fault), ways)
    return msg("Type what was played in place of '{}', or 'drop' or 'cancel'.", line)


def _obey(correction: Correction, typed: str) -> None:
    command, _, rest = typed.partition(" ")
    match command.casefold(), rest:
        case "", _:
            pass
        case "drop", "":
            correction.drop()
        case "stands" | "stand", "":
            correction.keep(stands=True)
        case "before", line if line:
            correction.game.enter(line)
            correction.note_entry()
        case _:
            correction.game.enter(typed, player=correction.first.seat)
            correction.drop()
