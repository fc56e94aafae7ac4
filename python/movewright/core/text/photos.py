"""Telling a photo from text, with no decoder."""

import re

PHOTO_LIMIT = 100_000_000
"""In bytes."""

_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|\0...ftyp(hei|hev|m[is]f1)", re.DOTALL)


def is_photo(data: bytes) -> bool:
    """Whether it starts as JPEG, PNG, WebP or HEIC does."""
    return bool(_SIGNATURE.match(data))
