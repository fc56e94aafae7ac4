"""Writes the files that users keep: positions, records, data files and tournament folders."""

import random
import shutil
from pathlib import Path

import movewright
from movewright import ahrbol, gameone, qwirkle, split, tournament

ENGINE_GAMES = ("qwirkle", "split", "gameone")
GAMES = (*ENGINE_GAMES, "ahrbol")
VARIANTS = ("abc", "pairs", "speed", "chain", "memory")
EXAMPLES = Path(__file__).parents[2] / "examples"
# Neither has weights, so a retraining leaves their games as they are.
BOTS = ["greedy", "random"]
SHORT = {
    "qwirkle": {"rounds": 4},
    "split": {"rounds": 1},
    "gameone": {"max_deals": 3},
    "ahrbol": {"variant": "pairs", "field": "3x2", "target": 1},
}
TOURNAMENT_GAMES = 6


def write_files(folder):
    for game in GAMES:
        (folder / game).mkdir()
        shutil.copy(EXAMPLES / f"{game}-table.txt", folder / game / "typed.txt")
    shutil.copy(EXAMPLES / "qwirkle-endgame.txt", folder / "qwirkle/endgame.txt")
    sheet = split.Sheet.parse(split.Sheet.template().replace("[0, 5, 20,", "[0, 7, 21,"))
    board = gameone.Board.read(EXAMPLES / "gameone-board.toml")
    deck = ahrbol.Deck.parse(_manuals_deck())
    for name, data in ("split/sheet", sheet), ("gameone/board", board), ("ahrbol/deck", deck):
        (folder / f"{name}.toml").write_text(str(data), "utf-8")

    house_rules = {
        "qwirkle": {"players": 3, "rounds": 5, "head_start": [0, 5, 9], "first": 1},
        "split": {"players": 3, "rounds": 1, "replaced_half": "row", "sheet": sheet},
        "gameone": {"players": 4, "max_deals": 3, "first_row_wins": True, "board": board},
        "ahrbol": {"players": 3, "variant": "olympiad", "field": "2x2", "deck": deck},
    }
    for name in GAMES:
        module, names = getattr(movewright, name), ["Ann", "Zoë"]
        _played(module, None, names=names).save(folder / name / "finished.txt")
        _played(module, None, **house_rules[name]).save(folder / name / "house-rules.txt")
        # A record holds its whole deck, and the built-in one takes 87 kB.
        small = {"deck": deck, "field": "3x2"} if name == "ahrbol" else {}
        game = _played(module, 9 if name == "split" else 8, names=names, **small)
        game.save(folder / name / "unfinished.txt")
        game.save(folder / name / "one-seat.txt", seat=game.to_move)
        (folder / name / "position.txt").write_text(str(game.view(game.to_move)), "utf-8")
        for state, games in ("finished", TOURNAMENT_GAMES), ("half", TOURNAMENT_GAMES // 2):
            run_tournament(folder, name, games, f"tournament-{state}")
        _cut_off(folder / name / "tournament-half")
    for variant in VARIANTS[1:]:
        game = _played(ahrbol, 3, variant=variant, field="3x2", language="nl")
        (folder / f"ahrbol/position-{variant}.txt").write_text(str(game.view(1)), "utf-8")
    _followed().save(folder / "qwirkle/followed.txt")


def run_tournament(folder, game, games, out):
    rules = SHORT[game] | ({"deck": folder / "ahrbol/deck.toml"} if game == "ahrbol" else {})
    return tournament.run(game, BOTS, games=games, rules=rules, jobs=0, out=folder / game / out)


def _played(module, moves, **settings):
    """Mostly greedy, so that the game ends; sometimes random, for the rarer kinds of move."""
    game, chance = module.Game(seed=7, **settings), random.Random(7)
    bots = [module.bot(name) for name in BOTS]
    while not game.is_over and (moves is None or len(game.history) < moves):
        game.play(bots[chance.random() < 0.2].choose(game.view(game.to_move)))
    return game


def _followed():
    table = qwirkle.FollowedGame(["Ann", "Noor"])
    table.set_hand("Gc Gd Yd Bt Bl Os")
    table.play("Gs@0,0 Gt@1,0 Gl@2,0", player="Noor")
    table.play("Bt@1,1 Bl@2,1", points=2, draws="Gx Rd", stands=True)
    table.enter("trade 2")
    return table


def _manuals_deck():
    page = (EXAMPLES.parent / "docs/reference/ahrbol-deck.md").read_text("utf-8")
    return page.partition("```toml\n")[2].partition("```")[0].replace("rex.png", "🐕")


def _cut_off(folder):
    """Leaves what a run that was killed leaves."""
    for name in ("results.json", "standings.csv", "report.html"):
        (folder / name).unlink()
