"""A worker process, which runs one task at a time, and what it says to the server.

Frames are pickled. Only our own processes write them; a request or a stored answer inside one is opaque bytes.
"""

import ctypes
import fcntl
import multiprocessing
import os
import pickle
import signal
import socket
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from functools import cache
from pkgutil import resolve_name
from typing import Any

import psutil

from arcply._core.errors import InputError
from arcply_client.wire import ArcplyError

HEADER_BYTES = 4
# Searches keep every core busy. At equal priority the server would get a third of one, and a burst of requests would
# hold up its health checks and every answer on its way out. At 10, that burst would stall the searches.
_NICENESS = 5
_MAX_GROWTH_BYTES = 200 * 2**20  # Python seldom gives memory back, so a worker that a request has grown is replaced
_TOO_BRIEF_TO_GROW_SECONDS = 0.005

_function = cache(resolve_name)


class Frame(IntEnum):
    READY = 0  # with the bytes of memory that it starts with
    PROGRESS = 1  # a message of a stream
    QUESTION = 2  # a method of the pool's `services` and its arguments; the server replies
    NOTICE = 3  # the same, with no reply
    RESULT = 4  # the task's result or error; and None if IDLE will follow, else what that would hold
    IDLE = 5  # why the worker should be replaced, if it should


class Crash(Exception):
    """Holds the traceback, which is for the log and not for the caller."""


class Link:
    """A task talks to its server through this."""

    def __init__(self, connection: socket.socket, stop_flag: ctypes.c_int64, threads: ctypes.c_int64) -> None:
        self.stop_flag, self.threads = stop_flag, threads
        self.afterwards: Callable[[], object] | None = None  # a task sets it, for work that should follow its result
        self.replace_because = ""  # a task sets it, to have this process replaced
        self._connection, self._reader = connection, connection.makefile("rb")
        self._tasks: deque[tuple[str, tuple[object, ...]]] = deque()

    def send(self, frame: Frame, *content: object) -> None:
        self._connection.sendall(encode((int(frame), *content)))

    def ask(self, service: str, *arguments: object) -> Any:
        self.send(Frame.QUESTION, service, arguments)
        while (frame := self._receive())[0] is not None:
            self._tasks.append(frame)
        return frame[1]

    def next_task(self) -> tuple[str, tuple[object, ...]]:
        return self._tasks.popleft() if self._tasks else self._receive()

    def _receive(self) -> tuple[Any, Any]:
        """Returns a function's name and its arguments, or None and a reply."""
        if not (header := self._reader.read(HEADER_BYTES)):
            raise ConnectionResetError
        frame: tuple[Any, Any] = pickle.loads(self._reader.read(int.from_bytes(header)))
        return frame


def encode(frame: object) -> bytes:
    data = pickle.dumps(frame, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(HEADER_BYTES) + data


def private_bytes(process: psutil.Process) -> int:
    memory = process.memory_info()
    return int(memory.rss - getattr(memory, "shared", 0))


def _end_with_server() -> None:
    """Kills this process and its children when the server ends, even if it is paused at the time."""
    server = multiprocessing.parent_process()
    assert server
    if hasattr(fcntl, "F_SETSIG"):
        fcntl.fcntl(server.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(server.sentinel, fcntl.F_SETSIG, signal.SIGCONT)
        fcntl.fcntl(server.sentinel, fcntl.F_SETFL, os.O_ASYNC)
    server.join()
    os.killpg(0, signal.SIGKILL)


def _run(link: Link, function: str, arguments: tuple[object, ...]) -> object:
    try:
        return _function(function)(link, *arguments)
    except (InputError, ArcplyError) as error:
        return error
    except ConnectionError:
        raise
    except Exception:
        return Crash(traceback.format_exc(limit=-3))


def main(
    connection: socket.socket,
    stop_flag: ctypes.c_int64,
    threads: ctypes.c_int64,
    cpu_before_task: ctypes.c_double,
    setup: tuple[Any, ...] | None,
) -> None:
    """A task is the name of a function, as `module:name`, and its arguments after the link. So is `setup`."""
    os.setpgid(0, 0)  # a group of its own is paused with its engines, and gets no Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # sent to every process, it must not stop the work that is draining
    threading.Thread(target=_end_with_server, daemon=True).start()
    link, process = Link(connection, stop_flag, threads), psutil.Process()
    if setup:
        _function(setup[0])(link, *setup[1])
    os.nice(_NICENESS)
    base = private_bytes(process)

    def reason_to_replace() -> str:
        may_have_grown = time.monotonic() - started > _TOO_BRIEF_TO_GROW_SECONDS
        return link.replace_because or (
            "bloated" if may_have_grown and private_bytes(process) > base + _MAX_GROWTH_BYTES else ""
        )

    with suppress(ConnectionError):
        link.send(Frame.READY, base)
        while True:
            cpu_before_task.value = time.process_time()
            task, link.afterwards = link.next_task(), None
            started = time.monotonic()
            result = _run(link, *task)
            link.send(Frame.RESULT, result, None if link.afterwards else reason_to_replace())
            del task, result
            if link.afterwards:
                link.afterwards()
                link.send(Frame.IDLE, reason_to_replace())
