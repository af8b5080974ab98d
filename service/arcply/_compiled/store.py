"""Compiled entry points, kept on disk.

Numba's own cache misses edits to any file but the function's own. So each unit of kernels has a folder named by a hash
of all its sources.
"""

import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

import llvmlite.binding
import numba
from numba.core.caching import UserProvidedCacheLocator
from numba.core.codegen import get_host_cpu_features

from arcply._compiled.functions import JIT_OPTIONS, F
from arcply._compiled.kernel_folder import KernelFolder
from arcply._compiled.load_guard import check_may_load
from arcply._core.fingerprint import PACKAGE, fingerprint

_DISPATCHERS: list[object] = []  # each owns the machine code of an entry point


class Locator(UserProvidedCacheLocator):  # type: ignore[misc]
    """Keeps Numba to a unit's folder. Its own locators pass over one that is read-only, and write into the package."""

    @classmethod
    def from_function(cls, function: object, file: str) -> "Locator":
        return cls(function, file)

    @classmethod
    def get_suitable_cache_subpath(cls, file: str) -> str:
        return ""

    def get_disambiguator(self) -> str:
        return f"{Path(self._py_file).parent.name}-{self._lineno}"


class Unit:
    """Kernels that are compiled together, such as those of one game.

    A request that needs a unit which no topic has declared is refused with `if_undeclared`.
    """

    def __init__(self, name: str, sources: Iterable[Path], if_undeclared: Exception | None = None) -> None:
        cpu = numba.config.CPU_NAME or llvmlite.binding.get_host_cpu_name()
        features = numba.config.CPU_FEATURES
        features = get_host_cpu_features() if features is None else features
        platform = numba.__version__, sys.implementation.cache_tag, cpu, features, str(PACKAGE)
        self.name, self.if_undeclared = name, if_undeclared
        self._folder = KernelFolder(f"{name}-{fingerprint([PACKAGE / '_compiled', *sources], *platform)}")
        self.folder = self._folder.path

    @property
    def is_compiled(self) -> bool:
        return self._folder.is_whole

    def compiling(self) -> AbstractContextManager[None]:
        return self._folder.filling()

    def load(self, function: F, *examples: object) -> F:
        """Returns the function compiled for arguments shaped like the examples. The result checks no types.

        Raises NotLoaded inside a request, which must never wait for the compiler.
        """
        check_may_load(self)
        config, was_whole = numba.config, self.is_compiled
        previous = config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES
        config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = str(self.folder), f"{__name__}.Locator"
        try:
            dispatcher = numba.njit(cache=True, nogil=True, **JIT_OPTIONS)(function)
        finally:
            config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = previous
        _DISPATCHERS.append(dispatcher)
        entry: F = dispatcher.compile(tuple(numba.typeof(example) for example in examples))
        if was_whole and dispatcher.stats.cache_misses:  # it is no part of what `compiling` loaded
            self._folder.seal()
        return entry


class Kernels(NamedTuple):
    """A unit, and the function that loads all of it."""

    unit: Unit
    load: Callable[[], object]
