"""What the verbs that read a FILE have in common."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from typing import BinaryIO, Self

from movewright.cli.screen import remark_rows
from movewright.core.errors import NotationError, OptionError, Place
from movewright.core.messages import about, msg, subject
from movewright.core.play.protocols import Move, Position, Scene, Turn, holds_movers_hand
from movewright.core.show.styled import Row
from movewright.core.spec import Answer, AnySpec, PhotoReading
from movewright.core.text.names import default_names
from movewright.core.text.photos import PHOTO_LIMIT, is_photo
from movewright.core.text.records import check_no_turn
from movewright.core.text.source import (
    SIZE_LIMIT,
    Source,
    check_size,
    read_stream,
    write_bytes,
    write_text,
)
from movewright.service import answers

RASTER_SUFFIXES = (".jpg", ".jpeg", ".png")

_STANDARD_INPUT = msg("standard input")


class PhotoScene(Scene[Position]):
    """Every answer about it repeats the doubts of its reading."""

    photo: PhotoReading[Position]

    @classmethod
    def of(cls, photo: PhotoReading[Position]) -> Self:
        position = photo.position()
        scene = cls(position, default_names(len(position.scores)))
        scene.photo = photo
        return scene


def add_file_arguments(parser: ArgumentParser, *, has_picture: bool = True) -> None:
    parser.add_argument("file", metavar="FILE", help="a position or a record; - for standard input")
    parser.add_argument("--turn", type=int, metavar="N", help="take a record after N moves")
    if has_picture:
        parser.add_argument("--picture", metavar="OUT.svg", help="also draw the answer as SVG")
    parser.set_defaults(takes_photo=True, picture=None)


def draws_over_photo(options: Namespace) -> bool:
    """Whether --picture asks for pixels, which only a photo has."""
    return str(options.picture).casefold().endswith(RASTER_SUFFIXES)


def write_overlay(photo: PhotoReading[Position], picture: str, source: str) -> None:
    from pathlib import Path

    if source != "-" and Path(picture).exists() and Path(picture).samefile(source):
        raise OptionError(msg("--picture would replace the photo; give it another name"))
    write_bytes(picture, photo.overlay("." + picture.rpartition(".")[2].casefold()))


def check_picture(options: Namespace) -> None:
    if options.picture is not None and not options.picture.casefold().endswith(".svg"):
        raise OptionError(msg("a picture is SVG, so the name after --picture must end in .svg"))


def name_of_file(options: Namespace) -> str:
    return _STANDARD_INPUT if options.file == "-" else str(options.file)


def opened(options: Namespace) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if options.file == "-" else open(options.file, "rb")  # noqa: PTH123


def read_source(options: Namespace) -> Source:
    name = name_of_file(options)
    with opened(options) as stream:
        return Source.from_bytes(read_stream(stream, name), name)


def read_records(spec: AnySpec, files: Sequence[str]) -> list[Source]:
    """Each is checked, so that a file of another game is called that."""
    sources = [read_source(Namespace(file=file)) for file in files]
    for source in sources:
        with answers.naming_other_games(spec, source):
            spec.the_coach().replay(source)
    return sources


def read_scene(spec: AnySpec, options: Namespace) -> Scene[Position]:
    if not (spec.read_photo and draws_over_photo(options)):
        check_picture(options)
    name = name_of_file(options)
    with opened(options) as stream:
        data = stream.read(SIZE_LIMIT + 1)
        if spec.read_photo and is_photo(data):
            check_no_turn(options.turn)
            return PhotoScene.of(
                spec.read_photo(data + stream.read(PHOTO_LIMIT), name, options.hand)
            )
    check_picture(options)
    if spec.read_photo and options.hand is not None:
        cause = msg("--hand goes with a photo, and this is not one")
        raise NotationError(cause, Place(name), msg("in a position, write 'hand:'"))
    check_size(len(data), name)
    source = Source.from_bytes(data, name)
    with answers.naming_other_games(spec, source):
        return spec.read(source, options.turn)


def read_movers_scene(spec: AnySpec, options: Namespace) -> Scene[Position]:
    """As `read_scene`, for a verb that needs the hand of the player to move."""
    position, names = scene = read_scene(spec, options)
    if not (position.is_over or holds_movers_hand(position)):
        mover = names[position.to_move]
        place = Place(name_of_file(options))
        advice = msg("add 'hand:' to a position, or 'hand {}:' to a record", mover)
        if isinstance(scene, PhotoScene):
            advice = msg("give it with --hand")
        raise NotationError(msg("{}, and that hand is not given", to_move(mover)), place, advice)
    return scene


def check_same_data(spec: AnySpec, path: str, held: Callable[[str], object]) -> None:
    """A game goes on with its own sheet or board, which `held` gives by that name."""
    if (data := spec.data_file) and data.given not in (None, held(data.name)):
        words = msg("{} was begun on another {}; leave out --{} to go on")
        raise OptionError(words.format(path, data.word, data.name))


def to_move(name: str) -> str:
    return about(name, "{name} is to move", "I am to move")


def announcement(spec: AnySpec, turn: Turn, names: Sequence[str]) -> str:
    return subject(names[turn.seat]) + " " + spec.announce(turn, names) + "."


def photo_rows(photo: PhotoReading[Position]) -> list[Row]:
    return [row for remark in photo.remarks for row in remark_rows(remark, "yellow", indent=0)]


def on_the_board(
    spec: AnySpec, options: Namespace, scene: Scene[Position], move: Move | None, answer: Answer
) -> Answer:
    """`answer` below a drawing of the scene with `move` marked, and with the hand as understood."""
    if isinstance(scene, PhotoScene) and draws_over_photo(options):
        write_overlay(scene.photo, options.picture, options.file)
    elif options.picture:
        if spec.picture is None:
            raise OptionError(msg("this game has no picture"))
        write_text(options.picture, options.say(spec.picture(scene, move)))
    rows: Iterable[Row] = spec.draw(scene, move)
    if isinstance(scene, PhotoScene):
        rows = chain(rows, photo_rows(scene.photo))
        answer = answer._replace(data=answer.data | scene.photo.findings)
    if answer.rows:
        rows = chain(rows, [[]], answer.rows)
    return Answer(answer.data | answers.understood(scene.position), rows, answer.status)
