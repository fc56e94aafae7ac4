"""`movewright GAME engine [BOT]`: the program's end of the engine protocol."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout

from movewright.cli.streams import reserve_output
from movewright.cli.verb import Verb
from movewright.core.errors import NotationError, OptionError, Place
from movewright.core.messages import msg
from movewright.core.play.position import remembering
from movewright.core.play.protocols import Json
from movewright.core.search.bot_specs import blaming, describe_fault
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.source import Source


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bot", metavar="BOT", nargs="?", default="fast", help="who plays (fast)")


def run(spec: AnySpec, options: Namespace) -> Answer:
    if options.json:
        raise OptionError(msg("an engine always speaks JSON; leave out --json"))
    answers = reserve_output()
    # Whatever the bot prints goes to standard error.
    with redirect_stdout(sys.stderr):
        engine = _Engine(spec, options.bot)
        for number, line in enumerate(sys.stdin.buffer, 1):
            place = Place(msg("standard input"), number)
            if line.strip() and (answer := engine.answer(line, place)):
                print(json.dumps(answer), file=answers, flush=True)
    return Answer({}, ())


class _Engine:
    def __init__(self, spec: AnySpec, name: str) -> None:
        self._spec, self._name = spec, name
        self._bot, self._is_new = spec.bot(name), True

    def answer(self, line: bytes, place: Place) -> Json | None:
        try:
            request = json.loads(line)
            match request.get("type"):
                case "start":
                    return self._start(request)
                case "choose":
                    return self._choose(request)
        except (NotationError, OptionError) as error:
            raise NotationError(str(error), place) from error
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            cause = msg("this is no message of the engine protocol ({})", describe_fault(error))
            raise NotationError(cause, place) from None
        return None

    def _start(self, request: Json) -> Json:
        from movewright.core.search.guests.program import PROTOCOL

        game = self._spec.name
        if (request["protocol"], request["game"]) != (PROTOCOL, game):
            raise OptionError(msg("this engine plays {}, by protocol {}", game, PROTOCOL))
        facts = {key: request.get(key) for key in ("seat", "seed", "move_time")}
        if not self._is_new:
            self._bot = self._spec.bot(self._name)
        self._is_new = False
        with blaming(self._name):
            getattr(self._bot, "start", dict)(**facts)
        return {"type": "ready"}

    def _choose(self, request: Json) -> Json:
        assert self._spec.read_turn
        position = self._spec.read(Source.from_text(request["text"]), None).position
        position = remembering(position, map(self._spec.read_turn, request.get("history", ())))
        with blaming(self._name):
            return {"type": "move", "move": str(position.move(self._bot.choose(position)))}


VERB = Verb("engine", msg("be a bot for another program, in lines of JSON"), add_arguments, run)
