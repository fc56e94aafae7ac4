"""From a file as a phone saved it to upright pixels of a size to work on."""

import os
import struct
import warnings
from io import BytesIO
from typing import NamedTuple

import numpy as np
import pi_heif
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from movewright.core.errors import NotationError, Place
from movewright.core.messages import msg
from movewright.core.text.photos import PHOTO_LIMIT, is_photo
from movewright.qwirkle.photo.patches import Pixels
from movewright.qwirkle.photo.results import Photo

MOST_MEGAPIXELS = 50
# A board of 30 tiles across then has over 50 pixels a tile, and a patch takes 21.
_LONGEST_SIDE = 2048
_LEAST_CHROMA = 4
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
# Pillow's decoders have no common error.
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class Loaded(NamedTuple):
    pixels: Pixels
    size: tuple[int, int]
    """The width and the height of the upright photo, before it was shrunk."""
    place: Place


def load(photo: Photo, name: str | None = None) -> Loaded:
    if isinstance(photo, str | os.PathLike):
        with open(photo, "rb") as stream:  # noqa: PTH123
            return _decode(stream.read(PHOTO_LIMIT + 1), Place(name or os.fspath(photo)))
    if isinstance(photo, bytes | bytearray | memoryview):
        return _decode(bytes(photo), Place(name))
    if not isinstance(photo, np.ndarray):
        raise TypeError(f"a photo is a path, bytes or an array, not {type(photo).__name__}")
    if photo.dtype != np.uint8 or photo.shape[2:] not in ((3,), (4,)) or not photo.size:
        cause = msg("the array has the shape {} and the type {}", photo.shape, str(photo.dtype))
        raise NotationError(cause, Place(name), msg("give rows of RGB pixels, as uint8"))
    if _is_too_large(*photo.shape[:2]):
        raise _too_large(Place(name))
    return _shrink(Image.fromarray(photo), Place(name))


def _decode(data: bytes, place: Place) -> Loaded:
    if len(data) > PHOTO_LIMIT:
        cause = msg("the photo is over the limit of {} MB", PHOTO_LIMIT // 10**6)
        raise NotationError(cause, place, msg("save it as JPEG"))
    try:
        # Pillow warns of odd metadata and of sizes, and the limit here is lower than its own.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
            if not _is_too_large(*image.size):
                return _shrink(image, place)
    except Image.DecompressionBombError:
        pass
    except NotationError:
        raise
    except _DAMAGE as error:
        if isinstance(error, UnidentifiedImageError) and not is_photo(data):
            cause = msg("this is not a JPEG, PNG, WebP or HEIC photo")
            raise NotationError(cause, place) from None
        cause = msg("the photo is damaged or cut short")
        raise NotationError(cause, place, msg("copy it from the phone again")) from None
    raise _too_large(place)


def _is_too_large(width: int, height: int) -> bool:
    # Rounded, as a phone's "50 megapixels" are.
    return round(width * height / 1e6) > MOST_MEGAPIXELS


def _too_large(place: Place) -> NotationError:
    cause = msg("the photo is over the limit of {} megapixels", MOST_MEGAPIXELS)
    return NotationError(cause, place, msg("take it at the camera's usual size"))


def _shrink(image: Image.Image, place: Place) -> Loaded:
    width, height = image.size
    zoom = min(1, _LONGEST_SIDE / max(width, height))
    # JPEG decodes at a half or a quarter of its size in far less time, so nearly enough will do.
    image.draft("RGB", (int(0.9 * zoom * width) + 1, int(0.9 * zoom * height) + 1))
    image = image if image.mode == "RGB" else image.convert("RGB")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.HAMMING, reducing_gap=None)
    if image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
        width, height = height, width
    pixels = np.asarray(ImageOps.exif_transpose(image))
    if np.ptp(pixels[::8, ::8], axis=2).max() < _LEAST_CHROMA:
        raise NotationError(msg("the photo has no colour"), place)
    return Loaded(pixels, (width, height), place)
