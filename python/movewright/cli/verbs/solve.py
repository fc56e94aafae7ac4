"""`movewright GAME solve FILE`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from movewright.cli.scenes import add_file_arguments, on_the_board, read_movers_scene
from movewright.cli.thinking import add_effort_arguments, effort_settings, progress_bar
from movewright.cli.verb import Verb
from movewright.cli.verbs.hint import advice_rows
from movewright.core.phrases import outcome
from movewright.core.play.protocols import Scene
from movewright.core.search.solution import Solution
from movewright.core.show.styled import Answer, Row, Span, table
from movewright.core.spec import AnySpec


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    add_effort_arguments(parser, "up to ten seconds for a proof, and one for an estimate")


def run(spec: AnySpec, options: Namespace) -> Answer:
    scene = read_movers_scene(spec, options)
    with progress_bar("Solving") as progress:
        settings = effort_settings(options) | {"progress": progress}
        assert spec.solve
        solution = spec.solve(scene.position, **settings)
    answer = Answer(solution.to_dict(), _rows(spec, scene, solution))
    return on_the_board(spec, options, scene, next(iter(solution.line), None), answer)


def _rows(spec: AnySpec, scene: Scene[Any], solution: Solution) -> Iterator[Row]:
    position, names = scene
    result = f"{names[position.seat]} {outcome(solution.spread)}"
    if solution.estimate:
        yield [Span("An estimate: ", "bold"), "a proof takes two players and an empty bag."]
        yield from advice_rows(spec, position, [solution.estimate])
        return
    if position.is_over:
        yield [f"The game is over: {result}."]
        return
    if solution.exact:
        yield [Span("Proven: ", "bold"), f"with best play, {result}."]
    else:
        yield [Span("Not proven: ", "bold"), "the search ran out of time or rollouts."]
        yield [f"By the best line so far, {result}. More --seconds may settle it."]
    cells = (
        [names[(position.to_move + ply) % len(names)], str(move.score), str(move)]
        for ply, move in enumerate(solution.line)
    )
    yield from table(["player", "points", "move"], cells, align="<><")
    if solution.line:
        yield [Span(f"Now: {spec.describe(position, solution.line[0])}.", "italic")]


VERB = Verb("solve", "prove the best line of an endgame", add_arguments, run)
