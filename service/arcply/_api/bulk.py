"""An answer's longest fields, kept as plain values beside its message.

Putting a hundred thousand entries into a message, and taking them out again for JSON, costs more than finding them.
So a handler may leave a list of strings or a map unset, and put it in `Job.bulk` just as `to_plain` would give it.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import repeat
from typing import Any

from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from arcply_client.wire import Json

_LENGTH_DELIMITED = 2  # the wire type of a string or a message
_KEY_TAG = bytes([1 << 3 | _LENGTH_DELIMITED])


def serialized(kind: type[Message], bulk: Mapping[str, Json]) -> bytes:
    """Returns a message with only these fields. Protobuf merges messages that are laid end to end."""
    if not bulk:
        return b""
    parts = [kind(**{name: items for name, items in bulk.items() if type(items) is list}).SerializeToString()]
    for name, entries in bulk.items():
        if type(entries) is dict:
            _add_map(parts, kind.DESCRIPTOR.fields_by_name[name], entries)
    return b"".join(parts)


def unshared(bulk: Mapping[str, Json]) -> dict[str, Json]:
    """Entries may share a value. This copies them, for a caller who might change one."""
    return {
        name: {key: dict(value) if type(value) is dict else value for key, value in items.items()}
        if type(items) is dict
        else items
        for name, items in bulk.items()
    }


def _add_map(parts: list[bytes], field: Any, entries: Mapping[str, Json]) -> None:
    """Writes each distinct value once. This takes a third of the time of filling the map and serializing it."""
    values = dict(zip(map(id, entries.values()), entries.values(), strict=True))
    endings = {
        identity: _ending(field, tuple(value.items()) if type(value) is dict else value)
        for identity, value in values.items()
    }
    keys, ends = list(map(str.encode, entries)), list(map(endings.__getitem__, map(id, entries.values())))
    pieces = [b""] * (3 * len(keys))
    pieces[0::3] = map(_opening, repeat(field.number), map(len, keys), map(len, ends))
    pieces[1::3], pieces[2::3] = keys, ends
    parts.append(b"".join(pieces))


@lru_cache(4096)
def _ending(field: Any, value: Any) -> bytes:
    """Returns the bytes that come after an entry's key. A message is given as its items. Most recur between answers."""
    entry_type: Any = GetMessageClass(field.message_type)
    return bytes(entry_type(value=dict(value) if type(value) is tuple else value).SerializeToString())


@lru_cache(4096)
def _opening(field_number: int, key_length: int, rest_length: int) -> bytes:
    """Returns the bytes that come before an entry's key."""
    key_header = _KEY_TAG + _varint(key_length)
    return (
        _varint(field_number << 3 | _LENGTH_DELIMITED)
        + _varint(len(key_header) + key_length + rest_length)
        + key_header
    )


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)
