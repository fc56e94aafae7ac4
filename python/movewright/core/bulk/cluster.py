"""The way to a Dask cluster, and its failures in our words."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from movewright.core.errors import MovewrightError, OptionError
from movewright.core.extras import import_extra
from movewright.core.messages import msg, quote

SECONDS_TO_CONNECT = 10


def connect(address: str) -> Any:
    """A `distributed.Client`."""
    distributed = import_extra("distributed", "cluster")
    if not (isinstance(address, str) and address.strip()):
        # Given none, Dask would start a cluster of its own.
        raise OptionError(msg("scheduler must be an address, such as tcp://HOST:8786"))
    try:
        return distributed.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        cause = msg("no Dask scheduler answers at {}: {}", quote(address), error)
        raise OptionError(cause) from error


@contextmanager
def failures_of(address: str) -> Iterator[None]:
    try:
        yield
    except (MovewrightError, TimeoutError):
        raise
    except (Exception, CancelledError) as error:
        cause = f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
        raise MovewrightError(msg("the cluster at {} failed: {}", address, cause)) from error
