"""`movewright GAME puzzles [RECORD ...]`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from movewright.cli.scenes import read_records
from movewright.cli.verb import Verb, progress_bar
from movewright.cli.verbs.prompt.puzzle import PuzzlePrompt, answer_rows, puzzle_rows
from movewright.core.coach.puzzles import Puzzle, find_puzzles
from movewright.core.messages import counted, msg
from movewright.core.show.styled import Row, Span
from movewright.core.spec import Answer, AnySpec


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="RECORD", nargs="*", help="take their mistakes, and not self-play")
    add("--player", metavar="NAME", help="only this player's mistakes")
    add("--count", type=int, default=5, metavar="N", help="how many (5)")
    add("--seed", type=int, metavar="N", help="fixes the set (0)")
    add("--endgames", action="store_true", help="only proven endgames")
    add("--play", action="store_true", help="solve them here, one by one")
    add("--threads", type=int, metavar="N", help="threads to use (one a core)")


def run(spec: AnySpec, options: Namespace) -> Answer:
    records = read_records(spec, options.files)
    settings = {name: getattr(options, name) for name in ("count", "seed", "endgames", "threads")}
    with progress_bar(options.say(msg("Searching"))) as progress:
        found = find_puzzles(
            spec.the_coach(), records, options.player, **settings, progress=progress
        )
    data, rows = {"puzzles": [puzzle.to_dict() for puzzle in found]}, list[Row]()
    if options.play and found:
        solved = PuzzlePrompt(spec, options.say).run(found)
        rows.append([msg("Solved at the first try: {} of {}.", solved, len(found))])
    elif found:
        rows += _sheet_rows(spec, found)
    if len(found) < options.count:
        rows.append([msg("The search found {}.", counted(len(found), "puzzle"))])
    return Answer(data, rows)


def _sheet_rows(spec: AnySpec, puzzles: Sequence[Puzzle]) -> Iterator[Row]:
    for number, puzzle in enumerate(puzzles, 1):
        yield from [*puzzle_rows(spec, number, puzzle), []]
    yield [Span(msg("The answers"), "bold")]
    for number, puzzle in enumerate(puzzles, 1):
        yield from answer_rows(puzzle, f"{number}. ")


VERB = Verb("puzzles", msg("find positions with one clear idea to solve"), add_arguments, run)
