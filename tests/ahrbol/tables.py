"""A deck of twelve known cards, and ways to sit down at a table."""

from benches import harness
from movewright import ahrbol

DECK = ahrbol.Deck.parse("""
version = 1
[dice]
en = "AGMT, BEKV, CINW, DHOU, FLPY, JRSZ"
nl = "AGMT, BEOU, CKNW, DHRZ, FLPV, IJSY"
[cards]
1 = { border = "white", things = "ant, dog" }
2 = { border = "green", things = "goat, bee" }
3 = { border = "yellow", things = "tiger, ice" }
4 = { border = "white", things = "rabbit, letter" }
5 = { border = "blue", things = "egg, dog" }
6 = { border = "purple", things = "fox" }
7 = { border = "red", things = "cafe" }
8 = { border = "green", things = "owl" }
9 = { border = "yellow", things = "sun" }
10 = { border = "blue", things = "key" }
11 = { border = "purple", things = "jacket" }
12 = { border = "red", things = "house" }
[facts]
animal = { en = "Is it an animal?", nl = "Is het een dier?" }
flies = { en = "Can it fly?", nl = "Kan het vliegen?" }
food = { en = "Is it food?", nl = "Is het eten?" }
[things]
ant = { picture = "🐜", en = "ant", nl = "mier", facts = "animal" }
dog = { picture = "🐕", en = "dog, hound", nl = "hond", facts = "animal", parts = "tail" }
tail = { en = "tail", nl = "staart" }
goat = { picture = "🐐", en = "goat", nl = "geit", facts = "animal" }
bee = { picture = "🐝", en = "bee", nl = "bij", facts = "animal, flies" }
tiger = { picture = "🐅", en = "tiger", nl = "tijger", facts = "animal" }
ice = { picture = "🍦", en = "ice", nl = "ijsje", facts = "food" }
rabbit = { picture = "🐇", en = "rabbit", nl = "konijn", facts = "animal" }
letter = { picture = "M", en = "M", nl = "M" }
egg = { picture = "🥚", en = "egg", nl = "ei", facts = "food" }
fox = { picture = "🦊", en = "fox", nl = "vos", facts = "animal" }
cafe = { picture = "🏪", en = "café", nl = "café" }
owl = { picture = "🦉", en = "owl", nl = "uil", facts = "animal, flies", level = 3 }
sun = { picture = "🌞", en = "sun", nl = "zon" }
key = { picture = "🔑", en = "key", nl = "sleutel" }
jacket = { picture = "🧥", en = "jacket", nl = "jas" }
house = { picture = "🏠", en = "house", nl = "huis" }
""")


def position(variant="abc", field="1 2 3 4", **keys):
    """Four cards lie on A1, B1, A2 and B2; in Speed, one for each seat on A1, B1, C1 and D1."""
    if keys.get("game", variant) in ("abc", "speed"):
        keys.setdefault("roll", "AGMT")
    if variant == "speed":
        keys.setdefault("players", len(field.split()))
    lines = {"variant": variant, "players": 3, **keys, "field": field}
    return ahrbol.Position.parse("".join(f"{k}: {v}\n" for k, v in lines.items()), deck=DECK)


def table(*arguments, **keys):
    if "secret" in keys:  # which only the leader's view keeps
        keys["seat"] = 2
    return position(*arguments, **keys).sample(1)


def act(game, *moves):
    """Moves as in `0 call`. Gives the kinds of the last one's events."""
    for line in moves:
        turn = game.act(int(line[0]), line[2:])
    return [event.kind for event in turn.events]


def seen(game, key, seat=0):
    return game.view(seat).to_dict()[key]


def hidden(game):
    """The whole state, with the piles that no view shows."""
    return game._state.state


def cards(game):
    """Every card of a game, wherever it is."""
    state = hidden(game)
    stacked = [card for stack in state.stacks for card in stack]
    return sorted([*filter(None, state.field), *state.pile, *state.won, *state.covered, *stacked])


def decisions(game, specs):
    """Plays the game out, and shows each position before its move."""
    return harness.positions_of(game, ahrbol, specs)


def played(specs, seed, **rules):
    game = ahrbol.Game(len(specs), seed, **rules)
    for _ in decisions(game, specs):
        pass
    return game
