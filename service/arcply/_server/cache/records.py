"""Keys and values as they are stored. A value carries a checksum of itself and its key, so garbage is a miss."""

import hashlib
import struct
import zlib
from collections.abc import Sequence

from arcply._core.fingerprint import PACKAGE, fingerprint
from arcply._core.shared_entry import SharedEntry

FORMAT_VERSION = 1
_ENTRY = struct.Struct(">BhhH")  # merge.lua reads the same
_CHECK_BYTES = 8
_ENTRY_GROUPS = 64  # hash tags: in a cluster, one command can reach only keys with the same tag
_HINT_SLOTS = 1024  # a block of hints is read once and takes up to 82 kB, so they share keys and cannot fill the cache


def key_prefix(fingerprints: Sequence[str]) -> bytes:
    """Replicas share only if they run the same code, so a fault that was fixed is never served from the cache."""
    return f"arcply:{FORMAT_VERSION}:{fingerprint([PACKAGE], *fingerprints)}:".encode()


def answer_key(prefix: bytes, method: str, canonical_request: bytes) -> bytes:
    return b"%sanswer:%s:%s" % (prefix, method.encode(), hashlib.sha256(canonical_request).hexdigest().encode())


def entry_keys(prefix: bytes, namespace: str, positions: list[bytes]) -> list[bytes]:
    start = prefix + b"entry:" + hashlib.sha256(namespace.encode()).hexdigest()[:16].encode()
    return [b"%s:{%d}:%s" % (start, zlib.crc32(position) % _ENTRY_GROUPS, position) for position in positions]


def hint_keys(prefix: bytes, namespace: str, position: bytes) -> tuple[bytes, bytes]:
    """Returns where a position's hints are stored, and the name to seal them with, which no other position has."""
    name = entry_keys(prefix, namespace, [position])[0]
    return b"%shints:%d" % (prefix, zlib.crc32(name) % _HINT_SLOTS), name


def _checksum(key: bytes, body: bytes) -> bytes:
    return hashlib.sha1(key + body, usedforsecurity=False).hexdigest()[:_CHECK_BYTES].encode()  # the hash that Lua has


def seal(key: bytes, body: bytes) -> bytes:
    return _checksum(key, body) + body


def unseal(key: bytes, value: bytes | None) -> bytes | None:
    if not value or value[:_CHECK_BYTES] != _checksum(key, value[_CHECK_BYTES:]):
        return None
    return value[_CHECK_BYTES:]


def seal_entry(key: bytes, entry: SharedEntry) -> bytes:
    return seal(key, _ENTRY.pack(*entry))


def unseal_entry(key: bytes, value: bytes | None) -> SharedEntry | None:
    body = unseal(key, value)
    return SharedEntry._make(_ENTRY.unpack(body)) if body and len(body) == _ENTRY.size else None
