"""The secrets that sign exercise tokens: given outright, or kept in a file."""

import logging
import os
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

import platformdirs

from arcply._core.errors import InputError

_MIN_LENGTH = 32

_log = logging.getLogger(__name__)


def _read_keys(text: str, source: str) -> tuple[str, ...]:
    keys = tuple(text.removeprefix("\ufeff").replace(",", " ").split())
    if not keys or min(map(len, keys)) < _MIN_LENGTH:
        raise InputError(f"needs one or more keys, each of at least {_MIN_LENGTH} characters", source)
    return keys


class SigningKeys:
    """The signing keys, newest first."""

    def __init__(self, listed: str = "", file: Path | None = None) -> None:
        self._listed = _read_keys(listed, "--signing-keys") if listed else ()
        self._is_file_named = file is not None
        self.file = file or platformdirs.user_state_path("arcply") / "signing-keys"

    @classmethod
    def from_environment(cls) -> Self:
        file = os.environ.get("ARCPLY_SIGNING_KEY_FILE")
        return cls(os.environ.get("ARCPLY_SIGNING_KEYS", ""), Path(file) if file else None)

    def ensure(self) -> None:
        """Creates the file if it is missing. An unwritable default folder only disables exercises."""
        if self._listed:
            return
        try:
            if not self.file.exists():
                with suppress(FileExistsError):  # another replica was quicker
                    self._write((), os.link)
            self._read()
        except OSError as error:
            if self._is_file_named:
                raise InputError(f"cannot use {self.file}: {error.strerror}", "--signing-key-file") from None
            _log.warning("exercises are off: cannot keep a key in %s; set ARCPLY_SIGNING_KEYS", self.file)

    def keys(self) -> tuple[str, ...]:
        """Returns the keys, or () if unreadable. It rereads the file, so that a rotation reaches every replica."""
        try:
            return self._listed or self._read()
        except (OSError, InputError):
            return ()

    def rotate(self) -> int:
        """Puts a new key in front, and returns the number of keys."""
        if self._listed:
            raise InputError("the keys are in ARCPLY_SIGNING_KEYS: put a new one in front there, and restart")
        try:
            old = self._read() if self.file.exists() else ()
            self._write(old, os.replace)
        except OSError as error:
            raise InputError(f"cannot write {self.file}: {error.strerror}") from None
        return len(old) + 1

    def _read(self) -> tuple[str, ...]:
        return _read_keys(self.file.read_text("utf-8", errors="replace"), "--signing-key-file")

    def _write(self, old: tuple[str, ...], put_in_place: Callable[[Path, Path], None]) -> None:
        """Writes a new key and the old ones atomically."""
        self.file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.file.parent) as folder:
            draft = Path(folder, "keys")
            draft.touch(0o600)
            with draft.open("w", encoding="utf-8") as file:
                file.write("".join(f"{key}\n" for key in (secrets.token_hex(32), *old)))
                file.flush()
                os.fsync(file.fileno())
            put_in_place(draft, self.file)
