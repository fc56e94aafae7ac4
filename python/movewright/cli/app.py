"""From arguments to an exit status, with no traceback on the way."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from movewright.cli.arguments import language_in, parse_arguments
from movewright.cli.screen import Screen, describe_error
from movewright.cli.streams import enable_escape_codes, reserve_output, stand_in_for_closed_streams
from movewright.core.errors import IllegalMove, MovewrightError
from movewright.core.language import Language
from movewright.core.spec import Answer

_ILLEGAL_MOVE = 1
_BAD_INPUT = 2
# What a shell reports for a process ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_READER_GONE = 141
_OBJECTS_A_COLLECTION = 50_000


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        # What is imported lasts to the end, and collecting it would take a tenth of a short run.
        gc.set_threshold(_OBJECTS_A_COLLECTION)
        atexit.register(gc.freeze)
        arguments = sys.argv[1:]
        enable_escape_codes()
        if "--json" in arguments and sys.stdout:
            reserve_output()
    stand_in_for_closed_streams()
    say = language_in(arguments)
    try:
        status = _respond(arguments, say)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes again as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _READER_GONE
        _complain(say(describe_error(error)))
        return _BAD_INPUT
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    return status


def _respond(arguments: Sequence[str], say: Language) -> int:
    # Looked up by hand, since arguments that do not parse must be answered in JSON too.
    wants_json = "--json" in arguments
    try:
        spec, verb, options = parse_arguments(arguments, say)
        # Nothing else may reach standard output beside JSON, not even a bot's `print`.
        with redirect_stdout(sys.stderr if wants_json else sys.stdout):
            answer = verb.run(spec, options)
    except BrokenPipeError:
        raise
    except (MovewrightError, OSError) as error:
        answer = _failure(error)
        _complain(say(answer.data["error"]))
    if wants_json:
        import json

        print(json.dumps(say.throughout(answer.data)))
    else:
        Screen(sys.stdout, say).show(answer.rows)
    return answer.status


def _failure(error: MovewrightError | OSError) -> Answer:
    from movewright.service.errors import failure

    status = _ILLEGAL_MOVE if isinstance(error, IllegalMove) else _BAD_INPUT
    return Answer(failure(error, describe_error(error)), (), status)


def _complain(message: str) -> None:
    Screen(sys.stderr).show([["movewright: " + message]])
