"""The server's handle on one worker process."""

import asyncio
import ctypes
import math
import os
import pickle
import signal
import socket
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import psutil

from arcply._server.workers import worker
from arcply._server.workers.forking import CONTEXT
from arcply._server.workers.task import Task
from arcply._server.workers.worker import HEADER_BYTES, Frame, encode

_READ_DELAY_SECONDS = 0.002
_LIBC = ctypes.CDLL(None)


def _cpu_seconds(pid: int) -> float:
    """Returns infinity if it is not known. psutil counts in hundredths of a second, which is too coarse."""
    clock = ctypes.c_int()
    if sys.platform == "linux" and not _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)):
        with suppress(OSError):
            return time.clock_gettime(clock.value)
    return math.inf


class Worker(asyncio.Protocol):
    """It accepts orders as soon as it is made. `on_exit` is called once, even if the process never starts."""

    def __init__(
        self,
        is_spare: bool,
        setup: tuple[Any, ...] | None,
        on_frame: Callable[["Worker", tuple[Any, ...]], None],
        on_exit: Callable[["Worker"], None],
    ) -> None:
        self.stop_flag: Any = CONTEXT.RawValue(ctypes.c_int64)
        self.threads: Any = CONTEXT.RawValue(ctypes.c_int64, 1)
        self._cpu_before_task: Any = CONTEXT.RawValue(ctypes.c_double)
        self.is_spare = is_spare  # it is used only when the others are busy, and sets up less
        self.has_program = not is_spare  # it has started the other programs that requests may need
        self.tasks: deque[Task | None] = deque()  # those that it has been sent; None for one that was withdrawn
        self.last_worked: float | None = None
        self.is_outdated = False  # it lacks kernels that were compiled since it started
        self.exit_cause = "died"
        self.has_started = asyncio.get_running_loop().create_future()  # gives False if it could not
        self._on_frame, self._on_exit = on_frame, on_exit
        self._handle: psutil.Process | None = None  # while it is ready and has not ended
        self._base_bytes = 0
        self._unread, self._unsent = bytearray(), bytearray()
        self._is_paused = self.is_killed = False
        self._starting = asyncio.create_task(self._start(setup))

    async def _start(self, setup: tuple[Any, ...] | None) -> None:
        try:
            ours, theirs = socket.socketpair()
            with theirs:
                arguments = theirs, self.stop_flag, self.threads, self._cpu_before_task, setup
                self._process = CONTEXT.Process(target=worker.main, args=arguments, daemon=True)
                await asyncio.to_thread(self._process.start)
            await asyncio.get_running_loop().create_unix_connection(lambda: self, sock=ours)
        except (OSError, EOFError):
            self.connection_lost(None)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._handle = None
        if not self.has_started.done():
            self.has_started.set_result(False)
        self._on_exit(self)

    def data_received(self, data: bytes) -> None:
        unread = self._unread
        unread += data
        while len(unread) >= (end := HEADER_BYTES + int.from_bytes(unread[:HEADER_BYTES])):
            frame = pickle.loads(unread[HEADER_BYTES:end])
            del unread[:end]
            if frame[0] == Frame.READY:
                self._on_ready(frame[1])
            else:
                self._on_frame(self, frame)

    def read_later(self) -> None:
        """Pauses reading briefly. The worker has enough to do, and results that are read together cost far less."""
        if self._transport.is_reading():
            self._transport.pause_reading()
            asyncio.get_running_loop().call_later(_READ_DELAY_SECONDS, self._transport.resume_reading)

    def _on_ready(self, base_bytes: int) -> None:
        with suppress(psutil.Error):
            self._handle, self._base_bytes = psutil.Process(self._process.pid), base_bytes
        self.has_started.set_result(True)
        self._transport.write(bytes(self._unsent))
        self._unsent.clear()
        if self.is_killed or self._is_paused:
            self._signal(signal.SIGKILL if self.is_killed else signal.SIGSTOP)

    def send(self, frame: object) -> None:
        if not self._handle:
            self._unsent += encode(frame)
        elif not self._transport.is_closing():
            self._transport.write(encode(frame))

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self._signal(signal.SIGSTOP if is_paused else signal.SIGCONT)

    def kill(self, cause: str) -> None:
        self.exit_cause, self.is_killed = cause, True
        self._signal(signal.SIGKILL)

    def task_cpu_seconds(self) -> float:
        return _cpu_seconds(self._handle.pid) - self._cpu_before_task.value if self._handle else 0

    def grown_bytes(self) -> int:
        with suppress(psutil.Error):
            return worker.private_bytes(self._handle) - self._base_bytes if self._handle else 0
        return 0

    def _signal(self, number: int) -> None:
        if self._handle:
            with suppress(ProcessLookupError):
                os.killpg(self._handle.pid, number)
