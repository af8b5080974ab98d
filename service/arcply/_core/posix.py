"""Refuses, in a line, what cannot work on Windows."""

from arcply._core.errors import InputError


def require_posix(what: str) -> None:
    try:
        import fcntl  # noqa: F401
    except ImportError:
        raise InputError(f"{what} needs Linux or macOS; on Windows, use WSL or Docker") from None
