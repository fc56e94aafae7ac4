"""What the draws of a record were worth, beside the average draw."""

from collections import Counter
from contextlib import suppress
from random import Random
from statistics import fmean

from movewright._engine import SetupError
from movewright.core.coach.coach import AnyCoach
from movewright.core.replay.replay import AnyReplay

# Their own luck adds a 32nd to the variance.
_OTHER_DRAWS = 32


def luck_before(coach: AnyCoach, replay: AnyReplay, index: int) -> float | None:
    """In points, for what the mover of a step drew since their last. None if that is not known.

    Each hand is valued on the board that it met. The real draw is as likely as any of those that
    it is compared with, so luck averages zero whoever plays, and however wrong the values are.
    """
    step, hands = replay.steps[index], replay.stages[index].hands
    seat = step.turn.seat
    earlier = next((s for s in reversed(replay.steps[:index]) if s.turn.seat == seat), None)
    others = {other: hand for other, hand in enumerate(hands) if hand and other != seat}
    if (draw := coach.draw(earlier, step, others)) is None:
        return None
    if not (draw.drawn and draw.stock):
        return 0.0

    def worth(drawn: bytes) -> float:
        seen = step.before.seen_by(seat, bytes(sorted(draw.kept + drawn)))
        return coach.worth(replay.position(coach.position, seen, None))

    random, worths = Random(index), []
    for _ in range(_OTHER_DRAWS):
        # Mistakes that stand can leave counts that no hand fits.
        with suppress(SetupError):
            worths.append(worth(bytes(random.sample(draw.drawn + draw.stock, len(draw.drawn)))))
    return worth(draw.drawn) - fmean(worths) if worths else None


def less(pieces: bytes, *taken: bytes) -> bytes:
    return bytes((Counter(pieces) - Counter(b"".join(taken))).elements())
