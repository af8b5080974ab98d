"""The store in Redis, behind a circuit breaker."""

import asyncio
import hashlib
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from redis.exceptions import ReadOnlyError, RedisClusterException, RedisError, ResponseError

from arcply._core.tasks import end
from arcply._server.cache.connecting import connect

_MERGE = files(__package__).joinpath("merge.lua").read_text("utf-8")
_SPEND = files(__package__).joinpath("spend.lua").read_text("utf-8")
_TTL_SECONDS = 7 * 24 * 3600  # so that entries of old versions go even from a Redis that never evicts
_COMMAND_SECONDS = 1.0  # after which Redis counts as down
_PING_SECONDS = 0.5
_GATHERING_SECONDS = 0.002  # one command costs this process about as much as ten that are sent together
_CONNECTIONS = 16
_MAX_PENDING = 512
_MAX_PENDING_BYTES = 32 * 2**20
_KEYS_PER_SCRIPT = 250  # Redis serves nobody else while a script runs

_log = logging.getLogger(__name__)


async def _close(*clients: Any) -> None:
    for client in clients:
        with suppress(RedisError, RedisClusterException, OSError):
            await asyncio.wait_for(client.aclose(), _COMMAND_SECONDS)


@dataclass
class _Lookup:
    values: dict[bytes, bytes | None] = field(default_factory=dict)
    has_ended: asyncio.Event = field(default_factory=asyncio.Event)


class RedisStore:
    """A failed command opens the breaker. No request then touches Redis until a background ping succeeds."""

    def __init__(self, url: str) -> None:
        self._url, self._is_cluster = url, "+cluster://" in url
        self._client, *self._sentinels = connect(url, _COMMAND_SECONDS)
        self._refusals: set[type[Exception]] = set()
        self._turns = asyncio.Semaphore(_CONNECTIONS)
        self._pending: set[asyncio.Task[Any]] = set()
        self._pending_bytes = 0
        self._next_lookup: _Lookup | None = None  # it has not been sent, so keys can still join it
        self._unsent: list[tuple[bytes, bytes]] = []
        self._unconfirmed: dict[bytes, bytes] = {}  # what was put, until Redis has it
        self._has_reported = False
        self.is_up = False

    async def open(self) -> None:
        self._watcher = asyncio.create_task(self._watch())
        await asyncio.wait([self._start(self._ping)], timeout=_PING_SECONDS)

    async def close(self) -> None:
        await end(self._watcher)
        self._send_writes()
        if self._pending:
            await asyncio.wait(self._pending, timeout=_COMMAND_SECONDS)
        await _close(self._client, *self._sentinels)

    async def get(self, keys: Sequence[bytes], seconds: float) -> Sequence[bytes | None]:
        """Lookups that begin in the same turn of the event loop share their commands."""
        if all(key in self._unconfirmed for key in keys):
            return [self._unconfirmed[key] for key in keys]
        if not self.is_up or len(self._pending) >= _MAX_PENDING:
            return [None] * len(keys)
        if not (lookup := self._next_lookup):
            lookup = self._next_lookup = _Lookup()
            self._start(lambda: self._read(lookup)).add_done_callback(lambda _: self._end_lookup(lookup))
        lookup.values |= dict.fromkeys(keys)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await lookup.has_ended.wait()
        return [lookup.values[key] for key in keys]

    def put(self, key: bytes, value: bytes) -> None:
        """Writes are sent a moment later, together. This process can read them at once."""
        if self.is_up and self._pending_bytes < _MAX_PENDING_BYTES:
            if not self._unsent:
                asyncio.get_running_loop().call_later(_GATHERING_SECONDS, self._send_writes)
            self._unsent.append((key, value))
            self._unconfirmed[key] = value
            self._pending_bytes += len(value)

    def merge(self, entries: Mapping[bytes, bytes]) -> None:
        """Merge sealed table entries with those stored, so that knowledge only grows."""
        for keys in self._groups(list(entries), _KEYS_PER_SCRIPT):
            arguments = (len(keys), *keys, *(entries[key] for key in keys), _TTL_SECONDS)
            self._write(lambda a=arguments: self._client.eval(_MERGE, *a), sum(map(len, keys)))  # type: ignore[misc]

    async def spend(self, key: str, tokens: int, allowance: Sequence[float]) -> float | None:
        """Takes tokens from an API key's bucket, and returns its balance. Solvers of any version share it."""
        if not self.is_up:
            return None
        name = f"arcply:rate:{hashlib.sha256(key.encode()).hexdigest()[:16]}"
        balance = await self._start(lambda: self._client.eval(_SPEND, 1, name, tokens, *allowance))
        return None if balance is None else float(balance)

    async def _read(self, lookup: _Lookup) -> None:
        self._next_lookup = None

        pipeline = self._client.pipeline(transaction=False)
        groups = self._groups(list(lookup.values), len(lookup.values))
        for keys in groups:
            pipeline.execute_command("MGET", *keys)
        for keys, values in zip(groups, await pipeline.execute(), strict=True):
            lookup.values.update(zip(keys, values, strict=True))

    def _end_lookup(self, lookup: _Lookup) -> None:
        if self._next_lookup is lookup:  # it never got a connection
            self._next_lookup = None
        lookup.has_ended.set()

    def _send_writes(self) -> None:
        writes, self._unsent = self._unsent, []

        async def send() -> None:
            pipeline = self._client.pipeline(transaction=False)
            for key, value in writes:
                pipeline.execute_command("SET", key, value, "EX", _TTL_SECONDS)
            await pipeline.execute()

        def forget(_: object = None) -> None:
            for key, value in writes:
                if self._unconfirmed.get(key) is value:
                    del self._unconfirmed[key]

        size = sum(len(value) for _, value in writes)
        self._pending_bytes -= size
        if writes and (sending := self._write(send, size)):
            sending.add_done_callback(forget)
        else:
            forget()

    def _groups(self, keys: Sequence[bytes], most: int) -> list[Sequence[bytes]]:
        """Splits keys into batches for one command. In a cluster, a batch has one hash tag."""
        by_tag: defaultdict[bytes, list[bytes]] = defaultdict(list)
        for key in keys:
            by_tag[key.partition(b"}")[0] if self._is_cluster else b""].append(key)
        return [group[start : start + most] for group in by_tag.values() for start in range(0, len(group), most)]

    def _write(self, command: Callable[[], Awaitable[Any]], size: int) -> asyncio.Task[Any] | None:
        """Returns None if the write is dropped."""

        def release(_: object) -> None:
            self._pending_bytes -= size

        if not self.is_up or len(self._pending) >= _MAX_PENDING or self._pending_bytes >= _MAX_PENDING_BYTES:
            return None
        self._pending_bytes += size
        task = self._start(command)
        task.add_done_callback(release)
        return task

    def _start(self, command: Callable[[], Awaitable[Any]]) -> asyncio.Task[Any]:
        task = asyncio.create_task(self._run(command))
        self._pending.add(task)
        task.add_done_callback(self._pending.discard)
        return task

    async def _run(self, command: Callable[[], Awaitable[Any]]) -> Any:
        try:
            async with asyncio.timeout(_COMMAND_SECONDS), self._turns:
                return await command()
        except (RedisError, RedisClusterException, OSError) as error:
            if isinstance(error, ReadOnlyError) or not isinstance(error, ResponseError) or command == self._ping:
                self._set_state(False, f"{type(error).__name__}: {error}")
            elif type(error) not in self._refusals:  # a full Redis can still be read
                self._refusals.add(type(error))
                _log.warning("Redis refuses a command, so less is cached: %s", error)
        return None

    async def _ping(self) -> None:
        """Tries a write that takes no memory, as a master that a failover has demoted still answers PING."""
        await self._client.delete("arcply:ping")
        self._set_state(True, "")

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_PING_SECONDS)
            if not self.is_up:  # pooled connections may be dead or lead to a replica, and a cluster's map may be old
                stale = self._client, *self._sentinels
                self._client, *self._sentinels = connect(self._url, _COMMAND_SECONDS)
                await _close(*stale)
            await self._run(self._ping)

    def _set_state(self, is_up: bool, cause: str) -> None:
        if is_up != self.is_up or not self._has_reported:
            message = "Redis is up" if is_up else f"Redis is down, so every lookup is a miss: {cause}"
            _log.log(logging.INFO if is_up else logging.WARNING, message)
        self.is_up, self._has_reported = is_up, True
