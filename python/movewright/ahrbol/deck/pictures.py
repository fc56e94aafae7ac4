"""A thing's picture: an emoji, a letter, or an image that the deck then holds in itself."""

import binascii
import re
from pathlib import Path, PureWindowsPath
from unicodedata import category, east_asian_width

from movewright.core.errors import strerror
from movewright.core.messages import msg, quote
from movewright.core.text.data_file import Setting

MOST_IMAGE_BYTES = 600_000
"""For a whole deck. As text that takes a third more, and a record of 1 MB has to hold it."""

_LONGEST_EMOJI = 12
_JOINER, _AS_EMOJI = "\u200d", "\ufe0f"
_SIGNATURES = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
    "svg+xml": rb"(?:\xef\xbb\xbf)?\s*(?:<[?!].{0,2000}?)?<svg[\s>]",
}
_KINDS = msg("use an emoji, a letter, or a PNG, JPEG, GIF, WebP or SVG file")


class PictureReader:
    """Reads the pictures of one deck, and keeps count of their size."""

    def __init__(self) -> None:
        self._room = MOST_IMAGE_BYTES

    def read(self, setting: Setting, text: str) -> str:
        if text.startswith("data:"):
            return self._address(setting, _decode(setting, text))
        if "." in text or "/" in text:
            return self._address(setting, self._read_file(setting, text))
        if len(text) == 1 and text.isalpha():
            return text
        if not 0 < len(text) <= _LONGEST_EMOJI or not _is_emoji(text):
            raise setting.fault(msg("has {}, which is not a picture", quote(text)), _KINDS)
        return _JOINER.join(map(_in_colour, text.split(_JOINER)))

    def _read_file(self, setting: Setting, name: str) -> bytes:
        folder = _folder(setting)
        # Windows' rules know both kinds of slash, so a deck means the same everywhere.
        written = PureWindowsPath(name)
        try:
            path = folder.joinpath(*written.parts).resolve()
            if written.anchor or not path.is_relative_to(folder):
                cause = msg("has {}, which is not a path inside the deck's folder", quote(name))
                advice = msg("put the image beside the deck, or in a folder there")
                raise setting.fault(cause, advice)
            if not path.is_file():
                raise setting.fault(msg("has {}, and there is no such file", quote(name)))
            with path.open("rb") as stream:
                return stream.read(self._room + 1)
        except (OSError, RuntimeError) as error:  # a loop of links is a RuntimeError
            reason = strerror(error) if isinstance(error, OSError) else msg("its links form a loop")
            cause = msg("has {}, which cannot be read: {}", quote(name), reason)
            raise setting.fault(cause) from None

    def _address(self, setting: Setting, image: bytes) -> str:
        kind = next((k for k, start in _SIGNATURES.items() if re.match(start, image, re.S)), None)
        self._room -= len(image)
        if self._room < 0:
            cause = msg("takes the images over the limit of {} kB in all", MOST_IMAGE_BYTES // 1000)
            raise setting.fault(cause, msg("96 pixels across is enough, and WebP is small"))
        if kind is None:
            raise setting.fault(msg("is not an image"), _KINDS)
        return f"data:image/{kind};base64,{binascii.b2a_base64(image, newline=False).decode()}"


def _folder(setting: Setting) -> Path:
    """Only a deck that is a file of its own may name others. One fenced in a record has a line."""
    file, line = setting.source.place
    if file is None or line is not None or not Path(file).is_file():
        cause = msg("names an image file, but this deck was not read from a file of its own")
        raise setting.fault(cause, msg("save the deck beside its images, and give its path"))
    return Path(file).resolve().parent


def _decode(setting: Setting, address: str) -> bytes:
    try:
        return binascii.a2b_base64(address.partition(";base64,")[2], strict_mode=True)
    except ValueError:
        raise setting.fault(msg("holds a damaged image")) from None


def _is_emoji(text: str) -> bool:
    """Unassigned code points pass, because emoji are added faster than Python learns them."""
    kinds = [category(character) for character in text.replace(_JOINER, "")]
    return bool(kinds) and {"So", "Sk", "Cn"}.issuperset(kinds)


def _in_colour(symbol: str) -> str:
    """Reading a file drops the selector without which a narrow emoji is drawn as plain text."""
    is_narrow = len(symbol) == 1 and east_asian_width(symbol) != "W"
    return symbol + _AS_EMOJI if is_narrow else symbol
