"""How a topic declares an RPC: its handler, who may call it, and what a request needs from the server."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pkgutil import resolve_name
from typing import Any, NamedTuple

from google.protobuf.message import Message

from arcply._api.job import Handler
from arcply._core.errors import InputError
from arcply_client.v1.common_pb2 import Limits

DEFAULT_TIME_CAP = 60.0
_resolve = cache(resolve_name)


class Needs(NamedTuple):
    """What one request asks for."""

    seconds: float = math.inf  # from its arrival
    has_work_limit: bool = False  # it has a limit on depth or nodes
    uses_all_time: bool = False  # it is a search that its deadline is expected to end
    saves_time: bool = False  # it may stop early, as the caller keeps the time that is left
    reserve_seconds: float = 0  # kept for sending the answer
    threads: int = 1
    runs_program: bool = False  # another program does the work, which is large and slow to start
    cap_factor: int = 1  # it is a whole class's work, so it may take this many times the server's time cap

    def seconds_allowed(self, cap: float) -> float:
        seconds = min(self.seconds, cap * self.cap_factor)
        return seconds - min(self.reserve_seconds, seconds / 5)

    def gets_all_its_time(self, cap: float) -> bool:
        """If so, a search that runs out of time has not been cut short."""
        return not self.has_work_limit and self.seconds <= cap


_UNLIMITED = Needs()


def limits_of(request: Message) -> Limits | None:
    return getattr(request, "limits", None)


def needs_from_limits(request: Message) -> Needs:
    """This also checks the limits, so that a bad one is refused before it is queued."""
    limits = limits_of(request)
    if limits is None or not (given := limits.ListFields()):
        return _UNLIMITED
    for name, value in given:
        if value < 1:
            raise InputError("must be at least 1", f"limits.{name.name}")
    return Needs(limits.time_ms / 1000 or math.inf, has_work_limit=bool(limits.depth or limits.nodes))


@dataclass(frozen=True)
class Route:
    """Declares one RPC. Its answers are cached only if its request message defines the field `no_cache`."""

    # Give it as `module:function` if its module is slow to import. The server itself never imports such a module.
    handler: Handler | str = ""
    batch_of: str = ""  # in place of a handler: the RPC that answers each of the request's `requests`
    scopes: tuple[str, ...] = ("solve",)  # any one is enough
    signs: bool = False  # the handler gets the signing keys, and checks the scopes against what is asked
    needs: Callable[[Any], Needs] = needs_from_limits
    needs_fields: tuple[str, ...] = ()  # those that the server reads, in `needs` or a batch, besides `limits`
    must_answer: bool = False  # a late answer is better than none, so the server does not give up on it
    # When the time runs out and nothing is known, an answer that has the field `complete` also gets these.
    when_unknown: Mapping[str, object] = field(default_factory=dict)
    # Clears the fields of a request that cannot change a cached answer, besides `limits.time_ms`.
    normalize: Callable[[Any], None] | None = None
    # Cuts an answer down to so many bytes, if there is no time to turn all of it into JSON. Gives None if it cannot.
    shorten: Callable[[bytes, int], bytes | None] | None = None

    def load_handler(self) -> Handler:
        handler: Handler = _resolve(self.handler) if isinstance(self.handler, str) else self.handler
        return handler
