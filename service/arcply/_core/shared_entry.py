"""What replicas tell each other about one game position."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

NO_MOVE = 0xFFFF


class SharedEntry(NamedTuple):
    depth: int  # from 0 to 128, which marks a proof
    low: int
    high: int
    move: int  # 16 bits

    def merged(self, old: "SharedEntry") -> "SharedEntry":
        """Keeps the deeper entry, or at equal depth the tighter bounds. merge.lua does the same inside Redis."""
        if self.depth != old.depth:
            return self if self.depth > old.depth else old
        low, high = max(self.low, old.low), min(self.high, old.high)
        if low > high:  # selective searches can disagree
            return self
        move = self.move if self.low >= old.low and self.move != NO_MOVE else old.move
        return SharedEntry(self.depth, low, high, move)


class RemoteTable(Protocol):
    """Keys are whole canonical positions within a namespace. Any method may lose anything at any time."""

    def fetch(self, namespace: str, positions: Sequence[bytes], seconds: float) -> Mapping[bytes, SharedEntry]: ...

    def publish(self, namespace: str, entries: Mapping[bytes, SharedEntry]) -> None: ...

    def fetch_hints(self, namespace: str, position: bytes, seconds: float) -> bytes: ...

    def publish_hints(self, namespace: str, position: bytes, hints: bytes) -> None: ...
