"""Files as phones save them, and files that are refused."""

import struct
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image

from benches.photos.labels import groups_in
from benches.photos.scenes import clear_scene
from movewright import NotationError, qwirkle
from movewright.core.text.photos import PHOTO_LIMIT, is_photo

(BOARD,) = groups_in("Rc Rs Rd\nOc . Bd")
# The same scene at half the size, stored on its side. The extra has no encoder for HEIC.
HEIC = Path(__file__).with_name("turned.heic").read_bytes()


@pytest.fixture(scope="module")
def image():
    return Image.fromarray(clear_scene(BOARD).photo).reduce(2)


def saved(image, kind, **options):
    stream = BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def png_that_claims(width, height):
    data = saved(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB")],
)
def test_each_format_is_read(image, kind, mode):
    data = saved(image.quantize() if mode == "P" else image.convert(mode), kind)
    assert is_photo(data)
    assert qwirkle.scan(data).board == BOARD


def test_heic_is_read_upright(image):
    scan = qwirkle.scan(HEIC)
    assert is_photo(HEIC)
    assert (scan.board, scan.size) == (BOARD, image.size)


@pytest.mark.parametrize(("orientation", "stored"), [(3, 180), (6, 90), (8, 270)])
def test_a_photo_is_turned_as_its_exif_says(image, orientation, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    scan = qwirkle.scan(saved(image.rotate(stored, expand=True), "JPEG", exif=exif))
    assert (scan.board, scan.size) == (BOARD, image.size)


def test_outlines_are_in_the_pixels_of_the_whole_photo(image, write):
    small = qwirkle.scan(np.asarray(image))
    large = qwirkle.scan(write(saved(image.resize((5000, 3750), Image.Resampling.BOX), "JPEG")))
    assert (large.board, large.size) == (BOARD, (5000, 3750))
    assert np.divide(large.outlines[2, 1], 10) == pytest.approx(
        np.array(small.outlines[2, 1]), 0.03
    )


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC"])
@pytest.mark.parametrize("share", [0.02, 0.7])
def test_a_file_that_is_cut_short_is_refused(image, kind, share):
    data = HEIC if kind == "HEIC" else saved(image, kind)
    with pytest.raises(NotationError, match=r"table\.jpg.*damaged or cut short"):
        qwirkle.scan(data[: int(share * len(data))], name="table.jpg")


@pytest.mark.parametrize(
    ("size", "cause"),
    [((8192, 6144), "damaged"), ((8000, 6400), "50 megapixels"), ((10**5, 10**5), "50 megapixels")],
)
def test_the_size_is_judged_from_the_header(size, cause):
    with pytest.raises(NotationError, match=cause):
        qwirkle.scan(png_that_claims(*size))


def test_too_many_bytes_are_refused():
    with pytest.raises(NotationError, match="limit of 100 MB"):
        qwirkle.scan(bytes(PHOTO_LIMIT + 1))


@pytest.mark.parametrize("data", [b"", b"board: Rc@0,0", b"GIF89a"])
def test_other_files_are_refused(data):
    with pytest.raises(NotationError, match="not a JPEG, PNG, WebP or HEIC"):
        qwirkle.scan(data)


@pytest.mark.parametrize("mode", ["L", "RGB"])
def test_colours_are_not_guessed_from_grey(image, mode):
    with pytest.raises(NotationError, match="no colour"):
        qwirkle.scan(saved(image.convert("L").convert(mode), "JPEG"))


@pytest.mark.parametrize("shape", [(1, 1, 3), (1, 9000, 3), (9, 9), (0, 9, 3)])
def test_odd_arrays_are_refused(shape):
    with pytest.raises(NotationError):
        qwirkle.scan(np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8))
