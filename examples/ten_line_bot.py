"""movewright qwirkle tournament examples/ten_line_bot.py:Thrifty:price=0.2 greedy"""


class Thrifty:
    def __init__(self, price=0.5):
        self.price = price

    def choose(self, position):
        """Take the most points, less a price for each tile spent."""
        return max(position.moves(), key=lambda move: move.score - self.price * len(move.tiles))
