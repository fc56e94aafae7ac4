"""The review of a Qwirkle record."""

from movewright.core.replay.review import Reviewer
from movewright.core.replay.transcript import Transcript
from movewright.core.text.records import read_record
from movewright.core.text.source import Source
from movewright.qwirkle.position import Position
from movewright.qwirkle.search import search
from movewright.qwirkle.transcripts import transcribe


def _read(source: Source) -> tuple[tuple[str, ...], Transcript[Position]]:
    record = read_record(source, "qwirkle")
    return record.names, transcribe(record)


review = Reviewer(_read, search, rollouts_a_turn=10_000).review
