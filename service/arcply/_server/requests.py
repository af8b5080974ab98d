"""A request's bytes as a message."""

from functools import cache
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool
from google.protobuf.descriptor import Descriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from arcply._api.routes import ROUTES
from arcply._core.errors import InputError
from arcply_client.wire import METHODS

_OPENED_BYTES = 2**20  # a parsed message can be sixty times its size, which the server must not risk
_METHOD_OF = {method.request_type.DESCRIPTOR.full_name: name for name, method in METHODS.items()}
_LABELS = descriptor_pb2.FieldDescriptorProto


def embedded_requests(kind: Any) -> list[Any]:
    """Returns the fields of a request that hold another route's request."""
    return [field for field in kind.fields if field.message_type and field.message_type.full_name in _METHOD_OF]


@cache
def _outline_type(kind: Descriptor) -> type[Message]:
    """Builds the request's type without the fields that only a worker reads, which then stay unparsed."""
    file = descriptor_pb2.FileDescriptorProto(name=f"outlines/{kind.name}", package="outlines", syntax="proto3")
    file.dependency.extend(own.name for own in (kind.file, *kind.file.dependencies))
    outline = file.message_type.add(name=kind.name)
    read, embedded = ("limits", "no_cache", *ROUTES[_METHOD_OF[kind.full_name]].needs_fields), embedded_requests(kind)
    for field in kind.fields:
        if field.name in read:
            label = _LABELS.LABEL_REPEATED if field.is_repeated else _LABELS.LABEL_OPTIONAL
            copy = outline.field.add(name=field.name, number=field.number, type=field.type, label=label)
            if field.has_presence and not field.message_type:  # proto3 says `optional` with a oneof of one field
                copy.proto3_optional, copy.oneof_index = True, len(outline.oneof_decl)
                outline.oneof_decl.add(name=f"_{field.name}")
            if field.message_type and field in embedded:
                inner = _outline_type(field.message_type).DESCRIPTOR
                file.dependency.append(inner.file.name)
                copy.type_name = f".{inner.full_name}"
            elif field.message_type:
                copy.type_name = f".{field.message_type.full_name}"
    added = descriptor_pool.Default().AddSerializedFile(file.SerializeToString())
    return GetMessageClass(added.message_types_by_name[kind.name])


def _parse(kind: type[Message], payload: bytes) -> Message:
    try:
        return kind.FromString(payload)
    except DecodeError:
        raise InputError("this is not the route's message, or is nested over 100 deep", reason="SYNTAX_ERROR") from None


def read_request(method: str, payload: bytes) -> Message:
    request = _parse(METHODS[method].request_type, payload)
    request.DiscardUnknownFields()
    size = request.ByteSize()
    if size < len(payload) and size < METHODS[method].request_type.FromString(payload).ByteSize():
        raise InputError("the request has fields that this version of the service lacks", reason="MALFORMED_FIELD")
    return request


def read_outline(method: str, payload: bytes) -> Message:
    """Parses enough of the request to schedule it and to find its cached answer. A small one is parsed whole."""
    if len(payload) <= _OPENED_BYTES:
        return read_request(method, payload)
    return _parse(_outline_type(METHODS[method].request_type.DESCRIPTOR), payload)
