"""`movewright GAME solve FILE`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from movewright.cli.scenes import add_file_arguments, on_the_board, read_movers_scene
from movewright.cli.verb import Verb, add_effort_arguments, searching
from movewright.cli.verbs.hint import advice_rows
from movewright.core.messages import Notation, msg, outcome, subject
from movewright.core.play.protocols import Position, Scene
from movewright.core.search.advice import Solution
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import Answer, AnySpec


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    add_effort_arguments(parser, msg("up to ten seconds for a proof, and one for an estimate"))


def run(spec: AnySpec, options: Namespace) -> Answer:
    scene = read_movers_scene(spec, options)
    with searching(options, msg("Solving")) as settings:
        assert spec.solve
        solution = spec.solve(scene.position, **settings)
    answer = Answer(solution.to_dict(), _rows(spec, scene, solution))
    return on_the_board(spec, options, scene, next(iter(solution.line), None), answer)


def _rows(spec: AnySpec, scene: Scene[Position], solution: Solution) -> Iterator[Row]:
    position, names = scene
    result = subject(names[position.seat]) + " " + outcome(solution.spread, names[position.seat])
    if (turn := solution.estimate) and turn.plan:
        if solution.exact:
            why = msg("whatever the hidden cards are, {} or more.", result)
            yield [Span(msg("Proven: "), "bold"), why]
        else:
            yield [
                Span(msg("An estimate: "), "bold"),
                msg("no turn was found that is sure to win."),
            ]
        yield from advice_rows(spec, position, [turn])
        yield [msg("The turn: {}", Notation(", ".join(map(str, solution.line))))]
        return
    if solution.estimate:
        if solution.is_best:
            yield [Span(msg("Proven: "), "bold"), msg("no other play has a better chance to win.")]
        elif solution.nodes:
            yield [Span(msg("Not proven: "), "bold"), msg("another play may have a better chance.")]
        else:
            why = msg("a proof takes two players and at most three tiles in the bag.")
            yield [Span(msg("An estimate: "), "bold"), why]
        yield from advice_rows(spec, position, [solution.estimate])
        return
    if position.is_over:
        yield [msg("The game is over: {}.", result)]
        return
    if solution.exact:
        yield [Span(msg("Proven: "), "bold"), msg("with best play, {}.", result)]
    else:
        yield [Span(msg("Not proven: "), "bold"), msg("the search ran out of time or rollouts.")]
        yield [msg("By the best line so far, {}. More --seconds may settle it.", result)]
    cells = (
        [names[(position.to_move + ply) % len(names)], str(move.score), str(move)]
        for ply, move in enumerate(solution.line)
    )
    yield from table([msg("player"), msg("points"), msg("move")], cells, align="<><")
    if solution.line:
        yield [Span(msg("Now: {}.", spec.describe(position, solution.line[0])), "italic")]


VERB = Verb("solve", msg("prove the best play of a game's last turns"), add_arguments, run)
