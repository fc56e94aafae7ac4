"""Verdicts, sequels and players' totals as rows."""

from collections.abc import Iterator, Sequence

from movewright.cli.scenes import announcement
from movewright.cli.screen import remark_rows
from movewright.cli.verbs.hint import advice_rows
from movewright.core.coach.analysis import Sequel
from movewright.core.coach.review import Player
from movewright.core.coach.verdict import GRADE_NAMES, Verdict
from movewright.core.messages import capitalised, msg, vocabulary
from movewright.core.play.protocols import Position
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import AnySpec

_PLAYER_HEADINGS = vocabulary(
    "turns", "lost", "a turn", "luck", "inaccuracies", "mistakes", "blunders"
).values()


def verdict_rows(spec: AnySpec, position: Position, verdict: Verdict) -> Iterator[Row]:
    played, best = verdict.played, verdict.best
    yield from advice_rows(spec, position, [best, played] if verdict.contrast else [played])
    yield [Span(msg("{}: {}.", played.move, GRADE_NAMES[verdict.grade]), "bold")]
    if verdict.contrast:
        is_clear = verdict.lost or verdict.is_fault
        lead = msg("{} is better. ") if is_clear else msg("{} may be better, within the error. ")
        yield from remark_rows(lead.format(best.move) + verdict.contrast.sentence)


def sequel_rows(spec: AnySpec, sequel: Sequel, names: Sequence[str]) -> Iterator[Row]:
    if sequel.turns:
        title = msg("The proven line:") if sequel.is_proven else msg("A likely sequel:")
        yield [Span(title, "bold")]
    for turn in sequel.turns:
        yield from remark_rows(capitalised(announcement(spec, turn, names)))


def player_rows(heading: str, players: Sequence[Player]) -> Iterator[Row]:
    cells = [
        [
            *(player.name, str(player.turns), msg("{:.1f}", player.lost)),
            "" if player.lost_a_turn is None else msg("{:.2f}", player.lost_a_turn),
            "" if player.luck is None else msg("{:+z.1f}", player.luck),
            *map(str, player.faults.values()),
        ]
        for player in players
        if player.lost is not None
    ]
    if cells:
        yield from table([heading, *_PLAYER_HEADINGS], cells, align="<>>>>>>>")
        note = msg("In points of spread. Luck is what the draws were worth above the average.")
        yield [Span(note, "dim")]
