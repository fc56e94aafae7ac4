"""`movewright GAME scan PHOTO`"""

from argparse import ArgumentParser, Namespace

from movewright.cli.scenes import (
    RASTER_SUFFIXES,
    PhotoScene,
    name_of_file,
    on_the_board,
    opened,
    photo_rows,
    write_overlay,
)
from movewright.cli.verb import Verb
from movewright.core.errors import NotationError, OptionError
from movewright.core.messages import listed, msg
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.photos import PHOTO_LIMIT
from movewright.service import answers
from movewright.service.errors import failure

_SUFFIXES = (*RASTER_SUFFIXES, ".svg")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="PHOTO", help="JPEG, PNG, WebP or HEIC; - for standard input")
    add("--picture", dest="overlay", metavar="OUT.jpg", help="draw what was read over the photo")
    parser.set_defaults(takes_photo=True, picture=None)


def run(spec: AnySpec, options: Namespace) -> Answer:
    assert spec.read_photo
    if options.overlay is not None and not options.overlay.casefold().endswith(_SUFFIXES):
        raise OptionError(msg("the name after --picture must end in {}", listed(_SUFFIXES, "or")))
    with opened(options) as stream:
        photo = spec.read_photo(stream.read(PHOTO_LIMIT + 1), name_of_file(options), options.hand)
    if options.overlay:
        write_overlay(photo, options.overlay, options.file)
    try:
        scene = PhotoScene.of(photo)
    except NotationError as error:
        # No position, but what was read can be mended by hand.
        rows = [*([line] for line in photo.text.splitlines()), *photo_rows(photo), [str(error)]]
        data = failure(error, str(error)) | photo.findings | {"text": photo.text}
        return Answer(data, rows, status=2)
    return on_the_board(spec, options, scene, None, Answer(answers.shown(scene), []))


VERB = Verb("scan", msg("read the board in a photo"), add_arguments, run)
