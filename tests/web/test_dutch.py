"""The phrase books, held to the sentences that the library writes in real games."""

import random

import pytest

from movewright import IllegalMove, qwirkle
from movewright.core.registry import load_spec
from movewright.service.games import find_games

NAMES = ["Ann", "Dr. Jo, and Co", "Bo", "Cas"]


def sentences_of_a_game(name, seed, players, every):
    spec, web = load_spec(name), find_games()[name]
    game, said = spec.new_game(NAMES[:players], seed, {}), set()
    ask = web.params({}, "en")._replace(say=lambda text: said.add(text) or text)
    bot = spec.bot(f"medium:seed={seed}")
    while not game.is_over:
        position = game.view(game.to_move)
        if len(game.history) % every == 0:
            for advice in spec.hint(position, rollouts=12, threads=1, top=3):
                said.add(advice.why)
                web.page.mark(position, advice.move, ask)
        web.page.tell(game.play(bot.choose(position)), game.names, ask)
    return said


@pytest.mark.parametrize(("name", "every"), [("qwirkle", 1), ("split", 2), ("gameone", 3)])
@pytest.mark.parametrize("players", [2, 4])
def test_every_sentence_of_a_game_has_its_dutch(name, players, every):
    book = find_games()[name].dutch
    said = sentences_of_a_game(name, players, players, every)
    assert len(said) > 100
    assert [text for text in sorted(said) if book.translate(text) is None] == []


def test_every_refusal_at_a_real_table_has_its_dutch():
    chance, book, refusals = random.Random(1), find_games()["qwirkle"].dutch, {}
    game, bot = qwirkle.Game(seed=1), qwirkle.bot("greedy")
    while not game.is_over:
        position = game.view(game.to_move)
        x, y = chance.choice([*position.board, (0, 0)])
        for _ in range(25):
            tiles = chance.sample([*position.hand, "Rc"], chance.randint(1, 2))
            cells = [f"{x + chance.randint(-2, 2)},{y + chance.randint(-1, 1)}" for _ in tiles]
            play = " ".join(map("@".join, zip(tiles, cells, strict=True)))
            for move in (play, "pass", f"trade {' '.join(tiles)}"):
                try:
                    position.move(move)
                except IllegalMove as illegal:
                    refusals[illegal.message] = illegal.reason
        game.play(bot.choose(position))
    assert len(set(refusals.values())) == 10
    assert [text for text in refusals if book.translate(text) is None] == []


@pytest.mark.parametrize(
    ("game", "english", "dutch"),
    [
        (
            "qwirkle",
            "red cross below the leftmost red square, then red star to the left of that",
            "rood kruis onder het meest linkse rode vierkant, dan rode ster links daarvan",
        ),
        (
            "qwirkle",
            "Makes a Qwirkle. The reply averages 8.8 points, and your next turn 9.4.",
            "Maakt een Qwirkle. Het antwoord levert gemiddeld 8,8 punten op, "
            "en je volgende beurt 9,4.",
        ),
        (
            "split",
            "match the kings (Kc+Kc, perfect), penalize red, discard the two of diamonds",
            "leg een paar heren (H♣+H♣, perfect), geef red een min, leg ruiten twee af",
        ),
        (
            "gameone",
            "plays Q 6-18, which captures the grey pawn on 18",
            "speelt V 6→18; dat slaat de grijze pion op 18",
        ),
        (
            "qwirkle",
            "the purple square (Ps@-1,0) and the green star (Gt@1,0) are not in one row or column",
            "het paarse vierkant en de groene ster liggen niet op één lijn",
        ),
        ("split", "upgrades Ad's Ac+Ad with Ah", "verbetert A♣+A♦ van Ad met A♥"),
        ("qwirkle", "something that no book has", "something that no book has"),
    ],
)
def test_a_translation(game, english, dutch):
    assert find_games()[game].say(english, "nl") == dutch
