"""Compiling kernels in processes of their own, which use every core and give the compiler's memory back."""

import asyncio
import logging
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed

from arcply._core.cores import usable_cores
from arcply._core.errors import InputError

PLUG_IN_FAULT = 3  # the exit status of a compiler that has printed what is wrong with a plug-in
FOLDER_FAULT = 4  # of one that has printed why it cannot write
_BACKGROUND_NICENESS = 10  # so that requests, and kernels that someone waits for, get the cores first
_RETRY_SECONDS = 10
_MAX_CRASHES = 3  # of a compiler, before a plug-in is left out
_log = logging.getLogger(__name__)


def _command(name: str, niceness: int = 0) -> list[str]:
    return [sys.executable, "-m", "arcply._api.compile_one", name, str(niceness)]


def _start(name: str, niceness: int = 0) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        _command(name, niceness), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
    )


def compile_detached(name: str) -> None:
    """Starts a compiler that goes on even if this process ends. A later compiler waits for it, and reuses its work."""
    nowhere = subprocess.DEVNULL
    subprocess.Popen(_command(name), stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)


def _fault_of(compiler: "subprocess.Popen[str]") -> str:
    """Waits, and returns a plug-in's fault or "".

    Raises InputError if the kernels cannot be written, and CalledProcessError if the compiler itself failed.
    """
    printed, _ = compiler.communicate()
    if compiler.returncode == FOLDER_FAULT:
        raise InputError(printed.strip())
    if compiler.returncode == PLUG_IN_FAULT:
        return printed.strip()
    if compiler.returncode:
        raise subprocess.CalledProcessError(compiler.returncode, compiler.args)
    return ""


def left_out_notice(name: str, fault: str) -> str:
    return f"The plug-in {name} is left out: {fault}"


def _crash_notice(error: subprocess.CalledProcessError) -> str:
    return f"it crashes the compiler, which ends with status {error.returncode}"


def compile_now(names: Sequence[str], plug_ins: Sequence[str]) -> dict[str, str]:
    """Returns what is wrong with each plug-in that failed."""
    if not names:
        return {}
    started, faults = time.monotonic(), {}
    print(f"Compiling the search for {', '.join(names)}. This happens once.", file=sys.stderr, flush=True)
    with ThreadPoolExecutor(usable_cores()) as pool:
        runs = {pool.submit(lambda name: _fault_of(_start(name)), name): name for name in names}
        for done, run in enumerate(as_completed(runs), 1):
            if isinstance(error := run.exception(), InputError):
                pool.shutdown(cancel_futures=True)
                raise error
            print(f"  [{done}/{len(names)}] {runs[run]}, {time.monotonic() - started:.0f} s", file=sys.stderr)
            if isinstance(error, subprocess.CalledProcessError) and runs[run] in plug_ins:
                faults[runs[run]] = _crash_notice(error)
            elif run.result():
                faults[runs[run]] = run.result()
    return faults


class BackgroundCompiler:
    """Works through a list while the service runs. `on_compiled` is given each name, and its fault if it has one."""

    def __init__(self, on_compiled: Callable[[str, str], Awaitable[None]]) -> None:
        self._on_compiled = on_compiled
        self._waiting: list[str] = []
        self._wanted: set[str] = set()
        self._plug_ins: set[str] = set()
        self._crashes: Counter[str] = Counter()
        self._running: dict[str, asyncio.Task[None]] = {}
        self.cannot_write = False

    def add(self, names: Sequence[str], plug_ins: Sequence[str] = ()) -> None:
        """A plug-in that keeps crashing the compiler is given up on. Our own kernels are tried until they succeed."""
        self._plug_ins.update(plug_ins)
        self._waiting += names
        self._start_more()

    def hurry(self, name: str) -> None:
        """Compiles it next, even if every core is busy, because a request needs it."""
        self._wanted.add(name)
        self._waiting.sort(key=lambda other: other not in self._wanted)
        self._start_more()

    def close(self) -> None:
        self._waiting.clear()
        for task in self._running.values():
            task.cancel()

    def _start_more(self) -> None:
        while self._waiting:
            is_wanted = self._waiting[0] in self._wanted
            if len(self._running) >= (usable_cores() + 1 if is_wanted else usable_cores()):
                return
            name = self._waiting.pop(0)
            self._running[name] = asyncio.create_task(self._run(name, 0 if is_wanted else _BACKGROUND_NICENESS))

    async def _run(self, name: str, niceness: int) -> None:
        try:
            await self._on_compiled(name, await self._compile(name, niceness))
            self.cannot_write = False
        except Exception as error:  # such as a lack of memory or of processes, which may pass
            _log.error("The search for %s could not be made ready, and will be tried again: %s", name, error)
            self.cannot_write = isinstance(error, InputError)
            await asyncio.sleep(_RETRY_SECONDS)
            self._waiting.append(name)
        del self._running[name]
        self._start_more()

    async def _compile(self, name: str, niceness: int) -> str:
        compiler = _start(name, niceness)
        try:
            return await asyncio.to_thread(_fault_of, compiler)
        except subprocess.CalledProcessError as error:
            self._crashes[name] += 1
            if name in self._plug_ins and self._crashes[name] >= _MAX_CRASHES:
                return _crash_notice(error)
            raise
        finally:
            compiler.kill()
