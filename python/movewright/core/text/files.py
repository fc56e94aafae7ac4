"""Reading bytes of a bounded size, and writing a file whole or not at all."""

import os
import stat
from typing import TYPE_CHECKING, BinaryIO, TypeAlias

from movewright.core.errors import NotationError, Place
from movewright.core.messages import msg

# A command that only reads starts quicker without pathlib.
if TYPE_CHECKING:
    from pathlib import Path

StrPath: TypeAlias = str | os.PathLike[str]

SIZE_LIMIT = 1_000_000


def check_size(size: int, name: str | None) -> None:
    if size > SIZE_LIMIT:
        advice = msg("a position or a record takes a few kB, so check that this is the right file")
        raise NotationError(msg("the input is over the limit of 1 MB"), Place(name), advice)


def read_stream(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(SIZE_LIMIT + 1)
    check_size(len(data), name)
    return data


def read_bytes(path: StrPath) -> bytes:
    name = os.fspath(path)
    with open(name, "rb") as stream:  # noqa: PTH123
        check_size(os.fstat(stream.fileno()).st_size, name)
        return read_stream(stream, name)


def write_text(path: StrPath, text: str) -> None:
    """Replace `path` in one step, so that a crash or a full disk leaves the old file intact."""
    from pathlib import Path

    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            # A pipe or a device must be written to, never replaced.
            target.write_bytes(text.encode())
        else:
            _replace(target.resolve(), text.encode())
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: "Path", data: bytes) -> None:
    draft = target.with_name(f".movewright-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
