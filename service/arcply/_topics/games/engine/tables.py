"""Allocates transposition tables, and gives each search an age. `kernels/table.py` has the layout."""

import mmap
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcply._topics.games.engine.kernels.table import AGES

_LONGEST_SEARCH_SECONDS = 10**6


class Generation(NamedTuple):
    """What tells one search's entries from the others'."""

    age: int
    lap: int = 0  # how often the ages have wrapped round with no wipe of the table
    lane: int = 0  # no search in progress has the same; one that runs alone has 0


def aligned_zeros(size: int) -> NDArray[np.int64]:
    """Returns `size` zero bytes, aligned to a cache line."""
    memory = np.empty(size // 8 + 8, np.int64)
    aligned = memory[-memory.ctypes.data % 64 // 8 :][: size // 8]
    aligned.fill(0)  # now, so that no search pays for the page faults
    return aligned


def untouched_zeros(size: int) -> NDArray[np.int64]:
    """Returns `size` zero bytes, whose pages take memory only once they are used."""
    return np.frombuffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY), np.int64)


class Table:
    """A table for one search at a time. Its size is rounded down to a power of two."""

    is_shared = False

    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self.entries = self._zeros(2 ** (megabytes.bit_length() - 1) * 2**20)
        self.busy_until = self._zeros(8 * AGES)  # for each age, when its search ends, in monotonic nanoseconds
        self._searches = self._zeros(8)

    _zeros = staticmethod(aligned_zeros)

    @contextmanager
    def generation(self, seconds: float) -> Iterator[Generation]:
        """Yields the generation of a search that takes at most `seconds`."""
        lap, age = self._next_age()
        if lap and age == 1:
            self.entries.fill(0)  # entries from the last lap of ages would pass for fresh ones
        yield Generation(age)

    def _next_age(self) -> tuple[int, int]:
        self._searches[0] += 1
        lap, place = divmod(int(self._searches[0]) - 1, AGES - 1)
        return lap, place + 1


class LazyTable(Table):
    """Its pages come as a search reaches them, so a short one takes little memory, and a long one can stop on time."""

    _zeros = staticmethod(untouched_zeros)

    @property
    def is_spent(self) -> bool:
        """Returns whether the next search would need a wipe, which costs more than a new table."""
        return bool(self._searches[0] >= AGES - 1)


class MachineTable(Table):
    """A table shared by the processes that are forked after it is made, which may all search at once.

    It has no lock, as a process may be paused or killed at any moment. A generation that is not released expires.
    """

    is_shared = True

    def __init__(self, megabytes: int) -> None:
        super().__init__(megabytes)
        self._lanes_busy_until = self._zeros(8 * AGES)

    @staticmethod
    def _zeros(size: int) -> NDArray[np.int64]:
        return np.frombuffer(mmap.mmap(-1, size), np.int64)

    def map_pages(self) -> None:
        """Maps the pages into this process, so that no search pays for the page faults."""
        self.entries[:: mmap.PAGESIZE // 8].sum()

    @contextmanager
    def generation(self, seconds: float) -> Iterator[Generation]:
        now = time.monotonic_ns()
        for _ in range(AGES):
            lap, age = self._next_age()
            if self.busy_until[age] <= now:
                break
        lane = int((self._lanes_busy_until <= now).argmax())
        self.busy_until[age] = self._lanes_busy_until[lane] = now + int(min(seconds, _LONGEST_SEARCH_SECONDS) * 1e9)
        try:
            yield Generation(age, lap, lane)
        finally:
            self.busy_until[age] = self._lanes_busy_until[lane] = time.monotonic_ns()
