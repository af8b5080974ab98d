"""Where a unit of kernels is kept on disk, and whether it is whole."""

import errno
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from filelock import FileLock

from arcply._core.errors import InputError

VARIABLE = "ARCPLY_KERNEL_DIR"
_LEAST_FREE_BYTES = 30 * 2**20  # a unit takes under a third of this


def _is_writable(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return True
    return False


def _roots() -> Iterator[Path]:
    if chosen := os.environ.get(VARIABLE):
        yield Path(chosen)
    yield platformdirs.user_cache_path("arcply") / "kernels"
    if hasattr(os, "getuid"):
        spare = Path(tempfile.gettempdir(), f"arcply-kernels-{os.getuid()}")
        if (
            _is_writable(spare) and spare.lstat().st_uid == os.getuid()
        ):  # anyone could have made it, and kernels are code
            yield spare


class KernelFolder:
    """It is under the first root that has it whole or can take it, so every process finds the same one.

    The file `compiled` lists the checksums of the others. It is written last.
    """

    def __init__(self, name: str) -> None:
        for root in _roots():
            self.path = root / name
            if _is_writable(self.path if self.path.exists() else root) or self.is_whole:
                return
        raise InputError("there is no folder to keep the compiled searches in; name one that can be written", VARIABLE)

    @property
    def is_whole(self) -> bool:
        with suppress(OSError):
            return (self.path / "compiled").read_bytes() == self._checksums()
        return False

    @contextmanager
    def filling(self) -> Iterator[None]:
        """Holds a lock, so that of several services that start together only the first compiles."""
        try:
            self.path.mkdir(exist_ok=True)
            with FileLock(self.path / "lock"):
                if not self.is_whole:
                    for file in self._files():
                        file.unlink(missing_ok=True)
                    if shutil.disk_usage(self.path).free < _LEAST_FREE_BYTES:
                        raise OSError(errno.ENOSPC, "the disk is full")
                yield
                self.seal()
        except OSError as error:
            detail = f"the compiled searches cannot be written to {self.path.parent}: {error.strerror}"
            raise InputError(detail, VARIABLE) from None

    def seal(self) -> None:
        if not self.is_whole:
            (self.path / "compiled").write_bytes(self._checksums())

    def _files(self) -> list[Path]:
        return sorted(self.path.glob("*.nb[ci]"))

    def _checksums(self) -> bytes:
        lines = (f"{zlib.crc32(file.read_bytes()):08x} {file.name}\n" for file in self._files())
        return "".join(["CRC-32\n", *lines]).encode()
