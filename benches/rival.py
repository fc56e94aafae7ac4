"""The other end of `commits.Rival`. It uses only what every commit exports."""

import json
import sys
from importlib import import_module


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if "game" in request:
            library = import_module(f"movewright.{request['game']}")
            rules = {"board": library.Board.parse(request["board"])} if request["board"] else {}
            game = library.Game(players=request["players"], seed=request["seed"], **rules)
            bots = {seat: library.bot(spec) for seat, spec in request["bots"]}
            for seat, bot in bots.items():
                bot.start(seat=seat, seed=request["seed"] + seat + 1, move_time=None)
            answer = game.view(game.to_move)
        else:
            for move in request["moves"]:
                game.play(move)
            answer = bots[game.to_move].choose(game.view(game.to_move))
        print(json.dumps(str(answer)), flush=True)


if __name__ == "__main__":
    main()
