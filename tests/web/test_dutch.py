"""The page's sentences in Dutch, from real games."""

import random

import pytest

from movewright import IllegalMove, qwirkle
from movewright.core.language import Language
from movewright.core.registry import load_spec
from movewright.service.games import find_games
from tests.dutch import english_in
from tests.web.helpers import as_file

NAMES = ["Ik", "Dr. Jo, en {0}", "Bo", "Cas"]


def sentences_of_a_game(name, seed, players, every):
    spec, page = load_spec(name), find_games()[name].page
    game, said = spec.new_game(NAMES[:players], seed, {}), set()
    bot = spec.bot(f"medium:seed={seed}")
    while not game.is_over:
        position = game.view(game.to_move)
        if len(game.history) % every == 0:
            for advice in spec.hint(position, rollouts=12, threads=1, top=3):
                said |= {advice.why, page.mark(position, advice.move)["words"]}
        said.add(page.tell(game.play(bot.choose(position)), game.names)["words"])
    return said


def untranslated(texts, dutch):
    return [dutch(text) for text in sorted(texts) if english_in(dutch(text)) or dutch(text) == text]


@pytest.mark.parametrize(("name", "every"), [("qwirkle", 1), ("split", 2), ("gameone", 3)])
@pytest.mark.parametrize("players", [2, 4])
def test_every_sentence_of_a_game_has_its_dutch(name, players, every):
    said = sentences_of_a_game(name, players, players, every)
    assert len(said) > 100
    assert untranslated(said, find_games()[name].language("nl")) == []


def test_every_refusal_at_a_real_table_has_its_dutch():
    chance, refusals = random.Random(1), {}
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
    assert untranslated(refusals, Language("nl")) == []


@pytest.mark.parametrize(
    ("game", "text", "move", "english", "dutch"),
    [
        (
            "qwirkle",
            "hand: Rx Rt\nboard: Rs@0,0 Rc@1,0 Bc@1,1 Bs@2,1 Rs@2,2",
            "Rx@0,-1 Rt@0,-2",
            "red cross above the topmost red square, then red star above that",
            "rood kruis boven het bovenste rode vierkant, dan rode ster daarboven",
        ),
        (
            "split",
            "hand: Kc Kc 2d\nrow: 3c\nphase: play",
            "match Kc Kc",
            "match the kings (K♣+K♣, perfect), penalize Seat 1, discard the two of diamonds",
            "leg een paar heren (H♣+H♣, perfect), geef Plaats 1 een min, leg ruiten twee af",
        ),
        (
            "gameone",
            "hand: Q K\nwhite: 6\ngrey: 18",
            "K enter",
            "enter a pawn with the king; then, if nobody interferes: Q 6→18",
            "zet met de heer een pion op start 2; daarna, als niemand ertussen komt: V 6→18",
        ),
    ],
)
def test_a_move_in_words(game, text, move, english, dutch):
    served, position = find_games()[game], load_spec(game).game(seed=1).view(0).parse(text)
    words = served.page.mark(position, position.move(move))["words"]
    assert [served.language(code)(words) for code in ("en", "nl")] == [english, dutch]


def test_a_name_that_looks_like_a_card_stays_as_it_is():
    served, split = find_games()["split"], load_spec("split")
    position = split.game(seed=1).view(0).parse("hand: Ah 2c\nrow:\ntable +1: Ac+Ad\nphase: play")
    position = served.page.named(position, ["Bo", "Ad"])
    words = served.page.mark(position, position.move("upgrade +1 Ac+Ad Ah"))["words"]
    assert served.language("nl")(words).startswith("verbeter A♣+A♦ van Ad met A♥")


def test_two_pages_in_two_languages_share_a_table(api):
    table = api.start("qwirkle", "follow", names=["Me", "Ann"])
    table.act("move", move="Rc@0,0 Rs@1,0", player=0)
    seen = []
    for api.language in ("nl", "en", "nl"):
        (turn,) = table.view()["log"]
        mistake = table.act("move", move="Ps@-1,0 Gt@3,1")["answer"]["mistake"]
        seen.append((turn["subject"], turn["words"], mistake))
    dutch = (
        "Ik",
        "scoor 2 punten",
        "het paarse vierkant en de groene ster liggen niet op één lijn",
    )
    refusal = "the purple square and the green star are not in one row or column"
    assert seen == [dutch, ("I", "score 2 points", refusal), dutch]


def test_a_fault_in_a_file_keeps_its_notation(api):
    api.language = "nl"
    reply = api.create("qwirkle", "study", file=as_file("hand:\nboard: Rc@0,0 Bs@5,5")).json()
    assert reply["error"].startswith("het blauwe vierkant (Bs@5,5) ligt los van de rest; kijk of")
    assert reply["line"] == 2


def test_the_page_is_given_the_catalogue(api):
    def catalogue(language):
        return api.client.get("/api/messages", headers={"Accept-Language": language}).json()

    dutch = catalogue("nl-BE")
    assert (dutch[""]["Fold"], dutch[""]["{n} card"]) == ("Passen", ["{n} kaart", "{n} kaarten"])
    assert (dutch["object"]["Ik"], catalogue("fr")) == ("mij", {})
