"""Which characters may be shown, alike in every version of Python.

`str.isprintable` and `repr` refuse the joiners in emoji, and whatever is newer than their Unicode.
"""

import re

_UNPRINTABLE = (
    "[\0-\x1f\x7f-\x9f"  # controls
    "\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"  # the direction of text, and line ends
    "\xad\u180e\u200b\u2060-\u2065\u206a-\u206f\ufeff\ufff9-\ufffb"  # invisible
    "\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"  # what only looks like a space
    "\ud800-\uf8ff\ufffe\uffff\U000f0000-\U0010ffff]"  # surrogates, private use, no characters
)


def is_printable(text: str) -> bool:
    return text.isprintable() or not re.search(_UNPRINTABLE, text)


def spelled_out(text: str) -> str:
    """With an escape for each character that is not printable."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def literal(text: str) -> str:
    """As `repr`, but what is printable stays as it is."""
    mark = '"' if "'" in text and '"' not in text else "'"
    return mark + spelled_out(text.replace("\\", "\\\\").replace(mark, f"\\{mark}")) + mark
