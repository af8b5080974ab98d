"""The server's handle on one worker process."""

import asyncio
import ctypes
import pickle
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from arcply._cache.cache import Cache
from arcply._ops.forking import CONTEXT
from arcply._solver.frames import HEADER_BYTES, Fetch, Idle, Outcome, Progress, Ready, Task, encode

_STOP_GRACE_SECONDS = 1.0


def _run_worker(
    link: socket.socket, stop_flag: ctypes.c_int64, threads: ctypes.c_int64, faults: Mapping[str, str]
) -> None:
    from arcply._solver.worker import main  # only in the worker, so that the server imports no Numba

    main(link, stop_flag, threads, faults)


class WorkerDied(Exception):
    pass


class WorkerProcess:
    """Calls `on_idle` whenever it can take a task, and `on_exit` once, with the cause, when it is gone."""

    def __init__(
        self,
        cache: Cache,
        on_idle: Callable[["WorkerProcess"], None],
        on_exit: Callable[["WorkerProcess", str], None],
        is_express: bool,
    ) -> None:
        self.is_express = is_express
        self._cache, self._on_idle, self._on_exit = cache, on_idle, on_exit
        self._stop_flag: Any = CONTEXT.RawValue(ctypes.c_int64)
        self._threads: Any = CONTEXT.RawValue(ctypes.c_int64, 1)
        self._outcome: asyncio.Future[Outcome] | None = None
        self._on_progress: Callable[[bytes], None] | None = None
        self._backstop: asyncio.TimerHandle | None = None
        self._exit_cause = "died"

    async def start(self, faults: Mapping[str, str]) -> Ready:
        ours, theirs = socket.socketpair()
        with theirs:
            self._process = CONTEXT.Process(
                target=_run_worker, args=(theirs, self._stop_flag, self._threads, faults), daemon=True
            )
            await asyncio.to_thread(self._process.start)
        self._reader, self._writer = await asyncio.open_connection(sock=ours)
        ready: Ready = await self._receive()
        self._listener = asyncio.create_task(self._listen())
        return ready

    def submit(self, task: Task, on_progress: Callable[[bytes], None] | None) -> "asyncio.Future[Outcome]":
        self._stop_flag.value = 0
        self._outcome, self._on_progress = asyncio.get_running_loop().create_future(), on_progress
        self._writer.write(encode(task))
        return self._outcome

    def allow_threads(self, threads: int) -> None:
        """A search that is running heeds it at once."""
        self._threads.value = threads

    def hurry(self) -> None:
        """If it has answered and is only sharing what it learnt, have it cut that short."""
        if self._outcome and self._outcome.done():
            self._stop_flag.value = 1

    def interrupt(self, grace: float = _STOP_GRACE_SECONDS) -> None:
        """Ask the search to stop, and kill the worker if it has not within the grace."""
        self._stop_flag.value = 1
        if self._backstop is None:
            self._backstop = asyncio.get_running_loop().call_later(grace, self.kill, "unresponsive")

    def kill(self, cause: str) -> None:
        self._exit_cause = cause
        self._process.kill()

    async def _receive(self) -> Any:
        size = int.from_bytes(await self._reader.readexactly(HEADER_BYTES))
        return pickle.loads(await self._reader.readexactly(size))

    async def _listen(self) -> None:
        self._on_idle(self)
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                await self._handle(await self._receive())
        self._writer.close()
        self._cancel_backstop()
        if self._outcome and not self._outcome.done():
            self._outcome.set_exception(WorkerDied())
        self._on_exit(self, self._exit_cause)

    async def _handle(self, frame: Progress | Fetch | Outcome | Idle) -> None:
        if isinstance(frame, Outcome):
            if self._outcome and not self._outcome.done():
                self._outcome.set_result(frame)
        elif isinstance(frame, Idle):
            self._cancel_backstop()
            for namespace, entries in frame.entries.items():
                self._cache.keep_entries(namespace, entries)
            if frame.unfit:
                self.kill(frame.unfit)
            else:
                self._on_idle(self)
        elif isinstance(frame, Fetch):
            self._writer.write(encode(await self._cache.entries(*frame)))
        elif self._on_progress and self._outcome and not self._outcome.done():
            self._on_progress(frame.message)

    def _cancel_backstop(self) -> None:
        if self._backstop:
            self._backstop.cancel()
        self._backstop = None
