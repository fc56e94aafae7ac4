"""Runs searches beside the server, and stops those that nobody waits for."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from time import monotonic

from starlette.requests import Request

from movewright.core.messages import msg
from movewright.core.page import Job
from movewright.service import limits
from movewright.service.errors import Declined

_WATCH_SECONDS = 0.1


class JobPool:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(limits.JOBS, "job")
        self._running: set[Event] = set()

    async def run(self, job: Job, request: Request) -> object:
        if len(self._running) >= limits.JOBS:
            raise Declined("busy", msg("the server is busy thinking; try again"))
        stop, deadline = Event(), monotonic() + limits.JOB_SECONDS
        self._running.add(stop)
        try:
            answer = asyncio.wrap_future(self._threads.submit(job.work, stop))
            while not answer.done():
                await asyncio.wait([answer], timeout=_WATCH_SECONDS)
                if monotonic() > deadline or await request.is_disconnected():
                    stop.set()
            return answer.result()
        finally:
            stop.set()
            self._running.discard(stop)

    def stop(self) -> None:
        for stop in list(self._running):
            stop.set()
