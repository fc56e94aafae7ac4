"""`movewright GAME hint FILE`"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil
from typing import TYPE_CHECKING

from movewright.cli.scenes import add_file_arguments, on_the_board, read_movers_scene
from movewright.cli.screen import Screen, remark_rows
from movewright.cli.verb import Verb, add_effort_arguments, searching
from movewright.core.messages import msg
from movewright.core.play.protocols import Move, Position
from movewright.core.search.advice import Advice
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import Answer, AnySpec
from movewright.service import answers

if TYPE_CHECKING:
    from movewright.core.coach.contrast import Contrast


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    add_effort_arguments(parser, msg("one second"))
    add = parser.add_argument
    add("--top", type=int, default=5, metavar="N", help="moves to show (5)")
    add("--consider", action="append", default=[], metavar="MOVE", help="also rank this move")
    add("--weights", metavar="FILE", help="use these weights, from the trainer")
    add("--unseen", action="store_true", help="also list what has not been seen")


def run(spec: AnySpec, options: Namespace) -> Answer:
    scene = read_movers_scene(spec, options)
    position = scene.position
    with searching(options, msg("Thinking")) as settings:
        if options.weights is not None:
            settings["weights"] = options.weights
        advice = spec.hint(position, top=options.top, consider=options.consider, **settings)
    contrasts = answers.contrasts(spec, position, advice, options.consider)
    data, more = {"moves": answers.hints(spec, position, advice, contrasts)}, list[Row]()
    if options.unseen:
        unseen = spec.unseen(position)
        data, more = data | unseen.data, [[], *unseen.rows]
    rows = hint_rows(spec, position, advice, contrasts, Screen(sys.stdout, options.say), more)
    best = advice[0].move if advice else None
    return on_the_board(spec, options, scene, best, Answer(data, rows))


def hint_rows(
    spec: AnySpec,
    position: Position,
    advice: Sequence[Advice],
    contrasts: Mapping[Move, "Contrast"],
    screen: Screen,
    more: Sequence[Row] = (),
) -> list[Row]:
    rows = list(advice_rows(spec, position, advice))
    for rank, entry in enumerate(advice, 1):
        if found := contrasts.get(entry.move):
            rows += remark_rows(msg("Why 1 beats {}: ", rank) + found.sentence, indent=0)
    rows += more
    if advice and not screen.fits(rows):
        words = answers.advice_words(spec, position, advice[0])
        rows += [[Span(msg("Best: {}", advice[0].move), "bold")], *remark_rows(words, "italic")]
    return rows


def advice_rows(spec: AnySpec, position: Position, advice: Sequence[Advice]) -> Iterator[Row]:
    if not advice:
        yield [msg("There is no move to make.")]
        return
    columns = {name: show for name, show in _FIGURES.items() if all(map(show, advice))}
    cells = (
        [str(rank), *(show(entry) for show in columns.values()), str(entry.move)]
        for rank, entry in enumerate(advice, 1)
    )
    heading, *rows = table(["#", *columns, msg("move")], cells, align=">" * len(columns) + "><")
    yield heading
    for entry, row in zip(advice, rows, strict=True):
        yield row
        yield from remark_rows(answers.advice_words(spec, position, entry), "italic")
        yield from remark_rows(entry.why)
    if any(entry.rollouts for entry in advice):
        note = msg("+/- is for comparing these moves. All may be a little out together.")
        yield [Span(note, "dim")]
    elif any(entry.exact is False for entry in advice):
        yield [Span(msg("+/- is how far a result that is not proven may be out."), "dim")]


def spell_win(entry: Advice) -> str:
    if entry.win is None or entry.win_interval is None:
        return ""
    if entry.win_is_exact:
        return f"{entry.win:.0%}" if entry.exact else msg("{:.0%} exact", entry.win)
    low, high = entry.win_interval
    # Only a proof is certain, and a chance is known to no more than a whole percent.
    chance = "<1%" if entry.win < 0.01 else ">99%" if entry.win > 0.99 else f"{entry.win:.0%}"
    return f"{chance} +/-{ceil(50 * (high - low))}"


def spell_spread(entry: Advice) -> str:
    if entry.spread is None or entry.spread_interval is None:
        return ""
    if entry.exact:
        return msg("{:+.0f} proven", entry.spread)
    # Rounded up, so that an estimate never looks exact.
    margin = ceil(10 * (entry.spread_interval[1] - entry.spread)) / 10
    if margin < 1:
        return msg("{:+z.1f} +/-{:.1f}", entry.spread, margin)
    return f"{round(entry.spread):+} +/-{ceil(margin)}"


# A column is shown if every move has that figure.
_FIGURES: dict[str, Callable[[Advice], str]] = {
    msg("points"): lambda entry: "" if entry.score is None else str(entry.score),
    msg("chance to win"): spell_win,
    msg("final spread"): spell_spread,
}

VERB = Verb("hint", msg("rank the best moves, and say why"), add_arguments, run)
