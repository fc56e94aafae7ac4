"""A Dask scheduler and its workers, started as a user would, that listen only on loopback."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from movewright.core.extras import import_extra

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
SECONDS_TO_START = 120


@contextmanager
def loopback_cluster(workers: int) -> Iterator[str]:
    """Gives the scheduler's address. Each worker has one thread, and a process group of its own."""
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        address_file = str(Path(folder, "scheduler.json"))
        worker = ["worker", "--nthreads", "1", "--local-directory", folder]
        for role in [["scheduler", "--port", "0"], *[worker] * workers]:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *role, *LOOPBACK, "--scheduler-file", address_file],
                cwd=folder,
                env=os.environ | {"DASK_LOGGING__DISTRIBUTED": "error"},
                start_new_session=True,
            )
            stack.callback(kill_group, process)
        distributed = import_extra("distributed", "cluster")
        with distributed.Client(scheduler_file=address_file, timeout=SECONDS_TO_START) as client:
            client.wait_for_workers(workers, timeout=SECONDS_TO_START)
            address = client.scheduler.address
        yield address


def kill_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
