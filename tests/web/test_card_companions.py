"""The companions of the card games and the board editor, by touch at a phone's size."""

import pytest
from playwright.sync_api import expect

from movewright import gameone, split
from tests.web.helpers import as_file, key, scores

SQUARE = """number => {
    const box = document.querySelectorAll(".square")[number].getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
CELL = """([x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(document.querySelector(".ring").getScreenCTM());
    return [at.x, at.y];
}"""


class Phone:
    """Counts its taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *names):
        for name in names:
            self.taps += 1
            if name.startswith("square "):
                self.page.locator(f'[data-tap="{name}"]').wait_for()
                self.page.touchscreen.tap(*self.page.evaluate(SQUARE, int(name.split()[1])))
            else:
                either = f':is([data-key="{name}"], [data-tap="{name}"]:not(.picked))'
                self.page.locator(f"{either}:not(:disabled)").first.tap()

    def enter(self, *names):
        """Taps that end in a change to the game."""
        with self.page.expect_response(lambda response: response.request.method == "POST") as reply:
            self.tap(*names)
        assert reply.value.ok, reply.value.text()
        self.page.evaluate(
            "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
        )

    def saved(self, library):
        with self.page.expect_download() as saving:
            key(self.page, "save record").tap()
        return library.FollowedGame.load(saving.value.path())


def begun(open_page, name):
    page = open_page(phone=True)
    key(page, f"{name} follow").tap()
    key(page, "confirm").tap()
    return Phone(page)


def split_taps(before, move, after, is_own):
    cards = [f"{'hand' if is_own else 'pack'} {card}" for card in move.cards]
    pairs = ["+".join(move.cards[:2]), "+".join(move.cards[2:])]
    other = (before.to_move + (move.player or 0)) % 2
    match move.kind:
        case "draw" | "bonus-draw" if is_own:
            drawn = next(c for c in after.hand if after.hand.count(c) > before.hand.count(c))
            return ["pile", f"pack {drawn}"]
        case "draw" | "skip":
            return []
        case "bonus-draw":
            return ["pile"]
        case "take":
            return [f"row {move.count}"]
        case "upgrade":
            return [cards[2], f"match {other} {pairs[0]}"]
        case "penalize":
            return [f"penalize {other}"]
        case "swap":
            return [f"match {before.to_move} {pairs[0]}", f"match {other} {pairs[1]}"]
    return cards if move.kind == "match" else [*cards, "discard"]


def test_a_whole_game_of_split_is_followed_in_a_few_taps_a_turn(server, open_page):
    game, dealt = split.Game(seed=1, rounds=2), 0
    table = server.start("split", "follow", names=["Me", "Bo"], rules={"rounds": "2"})
    phone = Phone(open_page(table, phone=True))
    while not game.is_over:
        before = game.view(game.to_move)
        if before.round > dealt:
            dealt = before.round
            phone.enter(f"pack {before.row[0]}")
            phone.enter(*(f"pack {card}" for card in game.view(0).hand))
        move = split.bot("fast").choose(before)
        game.play(move)
        if taps := split_taps(before, move, game.view(before.seat), before.seat == 0):
            phone.enter(*taps)
    expect(scores(phone.page)).to_have_text([*map(str, game.scores)])
    assert phone.taps - 10 * dealt <= 2 * len(game.history)
    expect(phone.page.locator(".pad .counts")).to_have_count(14)
    assert phone.saved(split).history == game.history
    phone.tap("review end")
    expect(phone.page.locator(".advice")).to_contain_text("to win")


def test_a_whole_game_of_gameone_is_followed_in_a_few_taps_a_turn(server, open_page):
    game, dealt = gameone.Game(seed=2, max_deals=4), 0
    table = server.start("gameone", "follow", names=["Bo", "Me"], rules={"max_deals": "4"})
    phone = Phone(open_page(table, phone=True))
    phone.tap("player 1")
    while not game.is_over:
        before = game.view(game.to_move)
        if before.deal > dealt or (game.history[-1].kind, before.seat) == ("redraw", 1):
            dealt = before.deal
            phone.enter(*(f"pack {card}" for card in game.view(1).hand))
        move = gameone.bot("fast").choose(before)
        game.play(move)
        if move.card is None:
            is_asked = move.kind == "fold" and before.seat == 0
            shown = [*(f"pack {card}" for card in before.hand), "confirm"] if is_asked else []
            phone.enter(move.kind, *shown)
            continue
        squares = [square for step in move.steps for square in step]
        taps = [f"{'hand' if before.seat else 'pack'} {move.card}"]
        taps += [f"square {square}" for square in squares] or ["reserve"]
        phone.enter(*taps[: 1 + needed(before, move)])
    assert phone.taps < 4 * len(game.history)
    assert phone.saved(gameone).history == game.history
    expect(phone.page.locator(".score.winner")).to_have_count(len(game.winners))


def needed(position, move):
    """The taps on the ring after which no other move of the card is left."""
    rivals = [
        other.steps for other in position.moves() if other.card == move.card and other != move
    ]
    rivals += [steps[::-1] for steps in [*rivals, move.steps] if len(steps) == 2]
    own, *others = (
        [square for step in steps for square in step] for steps in [move.steps, *rivals]
    )
    spellings = [o for o in others if not o or spelled(move.card, o) in position.moves()]
    counts = (n for n in range(1, len(own)) if all(other[:n] != own[:n] for other in spellings))
    return next(counts, max(len(own), 1))


def spelled(card, squares):
    return " ".join([card, *(f"{a}-{b}" for a, b in zip(squares[::2], squares[1::2], strict=True))])


def test_slips_stand_and_an_older_turn_is_put_right(server, open_page):
    phone = begun(open_page, "gameone")
    page = phone.page
    phone.enter(*(f"pack {card}" for card in ("2", "4", "7", "8", "9", "Q")))
    phone.enter("hand 2", "square 1")
    phone.enter("slip", "pack 4", "square 33", "square 38", "confirm")
    with page.expect_response("**/move"):
        page.get_by_role("button", name="Let it stand").tap()
    expect(page.locator(".side")).to_contain_text("does not fit the card")
    phone.enter("player 1")
    phone.enter("pack 2", "square 32")
    with page.expect_response("**/move"):
        page.get_by_role("button", name="Let it stand").tap()
    phone.enter("hand Q", "square 3")
    phone.enter("correct 1")
    server.restart()
    page.reload()
    phone.enter("hand 4", "square 1")
    expect(page.locator(".correction")).to_contain_text("“Me: Q 3-15” no longer fits")
    phone.enter("drop line")
    phone.enter("undo")
    phone.enter("redo")
    phone.tap("hint")
    expect(page.locator(".hint.chosen")).to_contain_text("to win")
    assert phone.saved(gameone).view().pawns == ((0, 5), (34, 38))


def test_a_hint_to_draw_asks_for_the_card_and_counts_it(server, open_page):
    record = "names: Me, Bo\nrow: 5c\nhand Me: 2c 3d 4h 6h 7d 9s Jc Qd Kh"
    phone = Phone(open_page(server.start("split", "follow", file=as_file(record)), phone=True))
    phone.tap("hint", "take hint")
    phone.enter("pack 2c")
    expect(phone.page.locator(".hand .card")).to_have_count(10)
    expect(phone.page.locator(".side")).to_contain_text("93 unseen cards")
    expect(phone.page.locator(".unseen .none .card")).to_have_accessible_name("2 of clubs")


def test_a_sheet_that_is_mended_during_a_correction_replaces_no_turn(api):
    record = "names: Me, Bo\nrow: 5c\nMe: draw\nMe: discard 2c\nBo: draw"
    table = api.start("split", "follow", file=as_file(record))
    table.act("correct", turn=2)
    table.act("line", line="marks: 7=1", player=1)
    assert table.view()["correction"]["line"] == "Me: discard 2c"
    table.act("move", move="discard 3c")
    assert table.act("record")["answer"]["text"].endswith("Me: discard 3c\nBo: draw\n")


def test_split_is_a_plain_score_pad(open_page):
    phone = begun(open_page, "split")
    phone.tap("pad")
    phone.enter("box A 1")
    phone.tap("player 1")
    phone.enter("box minus 2")
    phone.page.reload()
    for _ in range(3):
        phone.enter("end round")
    expect(scores(phone.page)).to_have_text(["70", "-15"])
    expect(phone.page.locator(".prompt")).to_have_text("The winner: Me")
    expect(key(phone.page, "review end")).to_have_count(0)
    phone.tap("player 1")
    expect(phone.page.locator(".score.mover .name")).to_have_text("Player 2")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize("library", [split, gameone])
def test_a_record_opens_in_the_companion_and_a_position_as_a_set_up(api, library):
    game, name = library.Game(seed=1), library.__name__.rpartition(".")[2]
    for text, mode in ((game.dumps(seat=0), "follow"), (str(game.view(0)), "study")):
        assert api.start(name, None, file=as_file(text)).act("view")["mode"] == mode
    followed = api.start(name, "follow", file=as_file(str(game.view(0))))
    assert followed.view()["position"] == game.view(0).to_dict()


def test_a_board_is_tapped_out_saved_and_played_on(open_page):
    page = open_page(phone=True)
    key(page, "gameone board").tap()
    key(page, "confirm").tap()

    def tap(brush, *cells):
        key(page, brush).tap()
        for cell in cells:
            with page.expect_response("**/edit"):
                page.touchscreen.tap(*page.evaluate(CELL, cell))

    tap("ring", [1, 1], [14, 1], [14, 1], [13, 13], [1, 13], [1, 1])
    expect(page.locator(".dock")).to_contain_text("Squares: 48. White needs two start squares.")
    tap("start", [1, 1], [2, 1])
    tap("home", [11, 13], [7, 13], [1, 12], [1, 8])
    tap("safe", [13, 12])
    key(page, "mirror").tap()
    tap("red", [13, 10])
    with page.expect_download() as saving:
        key(page, "save board").tap()
    board = gameone.Board.read(saving.value.path())
    assert (board.squares, board.starts, board.red) == (48, ((0, 1), (24, 25)), (21,))
    assert board.homes[0] == ((26, 27, 28, 29, 30), (37, 38, 39, 40, 41))
    key(page, "follow").tap()
    key(page, "confirm").tap()
    expect(page.locator(".follow .square")).to_have_count(48)
    expect(page.locator(".caveat")).to_have_count(0)
