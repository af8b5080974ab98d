"""How long work may run: a deadline, a node count, and a flag that another process can raise.

A search watches its `Budget`, stops on time, and answers with what it has. Work that has no partial result, such as
reading a request, building a model or writing an answer, watches the same budget through `paced` and
`stop_if_overdue`. It goes on a little longer, so that a search which has stopped can still be reported.
"""

import ctypes
import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import TypeVar

from arcply._core.limits import MAX_THREADS

T = TypeVar("T")

_TICKS_PER_POLL = 64
_WRAP_UP_SECONDS = 0.08
_SECONDS_PER_VALUE = 4e-6  # to write one value of an answer and turn it into JSON, with as much again to spare


class OutOfBudget(Exception):
    """Unwinds a search. Whoever started the search turns it into an answer that says what is not proven."""


class Overdue(Exception):
    """Unwinds a whole request, which is then answered with nothing known."""


@dataclass
class Budget:
    deadline: float = math.inf  # on the time.monotonic() clock, which the processes of a machine share
    max_nodes: int | None = None
    # Any value but 0 stops a search. It is also when other work gives up, in monotonic nanoseconds; so 1 means at once.
    stop_flag: ctypes.c_int64 = field(default_factory=ctypes.c_int64)
    nodes: int = 0
    interrupted: bool = False  # the clock or the flag stopped the search, so its answer is not repeatable
    # How many threads may run just now. Another process may lower it, to give their cores to other work.
    threads: ctypes.c_int64 = field(default_factory=lambda: ctypes.c_int64(MAX_THREADS))
    outside_cpu_seconds: float = 0  # that other programs have spent on it
    _ticks: int = 0
    _whole: "Budget | None" = None  # that it is a part of

    @classmethod
    def of(cls, seconds: float = math.inf, nodes: int | None = None) -> "Budget":
        return cls(time.monotonic() + seconds, nodes)

    def with_nodes(self, nodes: int | None) -> "Budget":
        """Returns a budget for one part of a job, with the same deadline and flag, and a node count of its own."""
        return Budget(self.deadline, nodes, self.stop_flag, _whole=self)

    def part(self, seconds: float, nodes: int | None) -> "Budget":
        """Returns a budget for one search of several. Using up its time does not interrupt the whole."""
        return Budget(min(self.deadline, time.monotonic() + seconds), nodes, self.stop_flag, threads=self.threads)

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    @property
    def nodes_left(self) -> int:
        return 2**62 if self.max_nodes is None else min(2**62, self.max_nodes - self.nodes)

    @property
    def flag_address(self) -> int:
        """Compiled code polls the stop flag at this address."""
        return ctypes.addressof(self.stop_flag)

    def set_aside(self, values: int) -> None:
        """Brings the deadline forward to leave time for sending so many values, by at most half of what is left."""
        self.deadline -= min(values * _SECONDS_PER_VALUE, max(0, self.seconds_left / 2))

    def is_interrupted(self) -> bool:
        self.interrupted = self.interrupted or self.stop_flag.value != 0 or time.monotonic() >= self.deadline
        if self.interrupted and self._whole:
            self._whole.interrupted = True
        return self.interrupted

    def check(self) -> None:
        if self.is_interrupted():
            raise OutOfBudget

    def tick(self) -> None:
        """Call in any loop that may run long; now and then it looks at the clock and the flag."""
        self._ticks += 1
        if self._ticks % _TICKS_PER_POLL == 0:
            self.check()

    def spend(self) -> None:
        """Count one node."""
        if self.nodes == self.max_nodes:
            raise OutOfBudget
        self.nodes += 1
        if self.nodes % _TICKS_PER_POLL == 0:
            self.check()


_RUNNING: ContextVar[tuple[float, ctypes.c_int64]] = ContextVar("budget", default=(math.inf, ctypes.c_int64()))


@contextmanager
def running_on(budget: Budget) -> Iterator[None]:
    """Any long loop in any package has to obey the budget, so it is kept here and not passed along."""
    token = _RUNNING.set((budget.deadline + _WRAP_UP_SECONDS, budget.stop_flag))
    try:
        yield
    finally:
        _RUNNING.reset(token)


def allow_time_to_report(values: int) -> None:
    """A search can end late, as when a library is slow to stop. This lets so many of its values still be written."""
    due, stop_flag = _RUNNING.get()
    _RUNNING.set((max(due, time.monotonic() + _WRAP_UP_SECONDS + values * _SECONDS_PER_VALUE), stop_flag))


def stop_if_overdue() -> None:
    due, stop_flag = _RUNNING.get()
    if time.monotonic() > due or (stop_flag.value and time.monotonic_ns() > stop_flag.value):
        raise Overdue


def paced(items: Iterable[T]) -> Iterator[T]:
    """Yields the items, and raises Overdue if the request's time is past. A short loop always runs to its end."""
    if type(items) is tuple and len(items) < _TICKS_PER_POLL:
        return iter(items)
    return chain.from_iterable(_stretches(iter(items)))


def _stretches(items: Iterator[T]) -> Iterator[Iterable[T]]:
    """Takes no item before it is asked for, as the loop may be adding to the list."""
    yield islice(items, _TICKS_PER_POLL - 1)
    for item in items:
        stop_if_overdue()
        yield (item,)
        yield islice(items, _TICKS_PER_POLL - 1)
