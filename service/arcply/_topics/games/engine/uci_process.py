"""Runs an external chess engine, and speaks the Universal Chess Interface to it."""

import re
import select
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import psutil

from arcply._core.budget import Budget
from arcply._core.errors import quoted
from arcply._core.posix import require_posix
from arcply._topics.games.additions import EngineCommand
from arcply._topics.games.limits import MAX_GAME_LOADING_SECONDS

_POLL_SECONDS = 0.005
_STOP_SECONDS = 0.15  # for answering `stop`
_MAX_LINE_BYTES = 2**20


class EngineFailure(Exception):
    """The engine has died, hung or broken the protocol."""


class UciProcess:
    """The process starts at once, but is waited for only when needed. It exits with us, as its input closes."""

    def __init__(self, command: EngineCommand, before_exec: Callable[[], None] | None = None) -> None:
        require_posix("a UCI engine")
        self._command, self._started, self._unread = command, time.monotonic(), b""
        self._offered: set[str] = set()  # its options, in lower case
        self._has_uciok, self._awaits_readyok = False, False
        try:
            pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
            self._process = subprocess.Popen(
                command.arguments, bufsize=0, stdin=pipe, stdout=pipe, stderr=nowhere, preexec_fn=before_exec
            )
        except OSError as error:
            raise EngineFailure(f"cannot be started: {error.strerror}") from None
        self.send("uci")

    def close(self) -> None:
        with self._process:
            self._process.kill()

    def send(self, line: str) -> None:
        """An engine that has died is noticed when its answer is read."""
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.write(f"{line}\n".encode())

    def set_option(self, option: str, value: object) -> bool:
        """Returns False if the engine has no such option."""
        if option.lower() in self._offered:
            self.send(f"setoption name {option} value {value}")
        return option.lower() in self._offered

    def wait_until_ready(self, deadline: float) -> bool:
        """Returns False if it is still busy at the deadline. Raises EngineFailure past the limit on starting."""
        if self._has_uciok and not self._awaits_readyok:
            self._started = time.monotonic()
            self._ping()
        limit = self._started + MAX_GAME_LOADING_SECONDS
        while not self._has_uciok or self._awaits_readyok:
            line = self._read_line(min(deadline, limit))
            if line is None and deadline < limit:
                return False
            if line is None:
                raise EngineFailure(f"was not ready within {MAX_GAME_LOADING_SECONDS} s")
            if option := re.match(r"option name (.+?) type ", line):
                self._offered.add(option[1].lower())
            elif line == "uciok" and not self._has_uciok:
                self._configure()
            elif line == "readyok":
                self._awaits_readyok = False
        return True

    def _configure(self) -> None:
        for option, value in self._command.options:
            if not self.set_option(option, value):
                raise EngineFailure(f"has no option {quoted(option)}")
        self._has_uciok = True
        self._ping()

    def _ping(self) -> None:
        self._awaits_readyok = True
        self.send("isready")

    def think(self, fen: str, moves: Sequence[str], limits: str, budget: Budget) -> Iterator[list[str]]:
        """Yields the words of each output line, up to `bestmove`. Sends `stop` when the budget runs out."""
        cpu_before = self._cpu_seconds()
        self.send(f"position fen {fen}" + (f" moves {' '.join(moves)}" if moves else ""))
        self.send(f"go {limits}")
        stopped = None
        while True:
            if stopped is None and budget.is_interrupted():
                self.send("stop")
                stopped = time.monotonic()
            if stopped and time.monotonic() > stopped + _STOP_SECONDS:
                raise EngineFailure("did not stop when it was told to")
            soon = time.monotonic() + _POLL_SECONDS
            if words := (self._read_line(soon if stopped else min(soon, budget.deadline)) or "").split():
                if words[0] == "bestmove":
                    budget.outside_cpu_seconds += max(0, self._cpu_seconds() - cpu_before)
                yield words
                if words[0] == "bestmove":
                    return

    def _cpu_seconds(self) -> float:
        with suppress(psutil.Error):
            return float(sum(psutil.Process(self._process.pid).cpu_times()[:2]))
        return 0

    def _read_line(self, deadline: float) -> str | None:
        output = self._process.stdout
        assert output
        while b"\n" not in self._unread:
            if not select.select([output], [], [], max(0, deadline - time.monotonic()))[0]:
                return None
            if not (more := output.read(65536)):
                raise EngineFailure("has died")
            self._unread += more
            if len(self._unread) > _MAX_LINE_BYTES:
                raise EngineFailure("writes a line with no end")
        line, _, self._unread = self._unread.partition(b"\n")
        return " ".join(line.decode(errors="replace").split())
