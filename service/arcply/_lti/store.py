"""Stores the records in a durable Redis. Every method raises Unavailable if it cannot be reached."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib.resources import files
from typing import Any, Literal, NamedTuple, TypeVar

import redis.asyncio
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, ReadOnlyError, RedisError, ResponseError

from arcply._core.errors import InputError
from arcply._lti.policy import Policy
from arcply._lti.records import Assignment, Keys, Platform, Schedule, Work
from arcply._lti.serialization import decode, encode
from arcply_client.wire import PermissionDenied, Unavailable

R = TypeVar("R", Platform, Keys, Assignment, Schedule)
Purpose = Literal["nonce", "session", "invitation"]

_PREFIX = "arcply:lti:"
_HASHES = {
    Platform: f"{_PREFIX}platforms",
    Keys: f"{_PREFIX}keys",
    Assignment: f"{_PREFIX}assignments",
    Schedule: f"{_PREFIX}schedules",
}
_OUTBOX, _PROBE = f"{_PREFIX}outbox", f"{_PREFIX}probe"
_SWAP = files(__package__).joinpath("swap.lua").read_text("utf-8")
_DURABLE = {
    "maxmemory-policy": "noeviction",
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
}
_COMMAND_SECONDS = 3
_REPLICATION_MS = 2000
_CONNECTIONS = 32


class WorkId(NamedTuple):
    """Identifies one student's work in one assignment."""

    assignment: str
    student: str


def _work_key(assignment: str) -> str:
    return f"{_PREFIX}work:{assignment}"


class UnsafeStore(Unavailable):
    """Redis is reachable, but could lose marks. Retrying will not help."""


class Store:
    """With `?durable=yes` in its URL, the operator vouches for the settings that a managed Redis does not show."""

    def __init__(self, url: str) -> None:
        timeouts = dict.fromkeys(("timeout", "socket_timeout", "socket_connect_timeout"), _COMMAND_SECONDS)
        options: dict[str, Any] = {"max_connections": _CONNECTIONS, "decode_responses": True, "protocol": 2, **timeouts}
        try:  # the one retry replaces a connection that a restart has left dead
            options |= parse_url(url)
            self.is_managed = {"yes": True, "no": False}[options.pop("durable", "no")]
            pool = redis.asyncio.BlockingConnectionPool(retry=Retry(NoBackoff(), 1), **options)
            pool.make_connection()  # type: ignore[no-untyped-call]  # it checks the URL's options
        except (ValueError, TypeError, KeyError):
            raise InputError("expected a URL such as redis://:PASSWORD@127.0.0.1:6380", "--lti-redis-url") from None
        self._redis: Any = redis.asyncio.Redis.from_pool(pool)

    async def close(self) -> None:
        await self._redis.aclose()

    async def _run(self, *command: object) -> Any:
        return await self._reply(self._redis.execute_command(*command), command[0])

    async def _reply(self, sending: Awaitable[Any], name: object) -> Any:
        try:
            return await sending
        except AuthenticationError:
            raise UnsafeStore("the store of marks refuses the password") from None
        except (RedisError, OSError) as error:
            if isinstance(error, ResponseError) and name == "CONFIG GET":
                detail = "the store of marks must allow CONFIG GET, to show that it keeps them"
                raise UnsafeStore(f"{detail}; for a managed Redis, see docs/lti-setup.md on ?durable=yes") from None
            if isinstance(error, ReadOnlyError):
                await self._reconnect()
            raise Unavailable(f"the store of marks is not available ({type(error).__name__}); try again") from error

    async def _reconnect(self) -> None:
        """After a failover the same address leads to the new master, but open connections still lead to the old."""
        await self._redis.connection_pool.disconnect(inuse_connections=False)

    async def check_durable(self) -> None:
        """Raises UnsafeStore unless Redis keeps every write that it confirms."""
        about = await self._run("INFO")
        if self.is_managed:
            found = _DURABLE | {"maxmemory-policy": about.get("maxmemory_policy", "noeviction")}
        else:
            found = await self._run("CONFIG GET", *_DURABLE)
        if unmet := [f"{name} {value}" for name, value in _DURABLE.items() if found.get(name) != value]:
            raise UnsafeStore(f"the store could lose marks; its Redis (7 or later) needs {', '.join(unmet)}")
        if about.get("cluster_enabled"):
            raise UnsafeStore("the store of marks must be one Redis, and not a node of a cluster")
        if about.get("role", "master") != "master":
            await self._reconnect()
            raise UnsafeStore("the store of marks is a replica, which takes no writes")
        if about.get("connected_slaves") and not self.is_managed:
            raise UnsafeStore(
                "the store of marks has replicas, and a failover could lose an answer; keep backups instead"
            )

    async def _replicate(self) -> None:
        """Returns once a managed store's replicas have every write so far, so that a failover loses none."""
        if not self.is_managed or not (replicas := (await self._run("INFO", "replication")).get("connected_slaves")):
            return
        # WAIT covers the writes up to the last one on its own connection.
        pipeline = self._redis.pipeline(transaction=False).set(_PROBE, "", ex=60).wait(replicas, _REPLICATION_MS)
        if (await self._reply(pipeline.execute(), "WAIT"))[-1] < replicas:
            raise Unavailable("a replica of the store of marks has not confirmed the change; try again")

    async def check_writable(self) -> None:
        """Tries a write, since a Redis that is full or has a failed disk still answers reads."""
        await self._run("SET", _PROBE, "", "EX", 60)

    async def get(self, kind: type[R], name: str) -> R | None:
        text = await self._run("HGET", _HASHES[kind], name)
        return decode(kind, text) if text else None

    async def all(self, kind: type[R]) -> dict[str, R]:
        return {name: decode(kind, text) for name, text in (await self._run("HGETALL", _HASHES[kind])).items()}

    async def put(self, name: str, record: R, replace: bool = True) -> None:
        await self._run("HSET" if replace else "HSETNX", _HASHES[type(record)], name, encode(record))
        await self._replicate()

    async def remove(self, kind: type[R], name: str) -> None:
        await self._run("HDEL", _HASHES[kind], name)

    async def policy(self, name: str) -> Policy:
        """Reads an assignment's policy. Every request does so, so that a change reaches pages that are already open."""
        assignment = await self.get(Assignment, name)
        if assignment is None:
            raise PermissionDenied("this assignment is not on record; open the link in your course again")
        return Policy(assignment, await self.get(Schedule, name) or Schedule())

    async def reserve(self, purpose: Purpose, name: str, seconds: int) -> bool:
        """Reserves a name for `seconds`. Returns False if it is reserved already."""
        return bool(await self._run("SET", f"{_PREFIX}{purpose}:{name}", "", "NX", "EX", seconds))

    async def renew(self, purpose: Purpose, name: str, seconds: int) -> bool:
        """Restarts a reservation's time. Returns False if it has expired."""
        return bool(await self._run("EXPIRE", f"{_PREFIX}{purpose}:{name}", seconds))

    async def release(self, purpose: Purpose, name: str) -> int:
        """Ends a reservation and returns its remaining seconds. Of concurrent callers, all but one get 0."""
        key = f"{_PREFIX}{purpose}:{name}"
        seconds = int(await self._run("TTL", key))
        return seconds if await self._run("DEL", key) else 0

    async def work(self, work_id: WorkId) -> Work | None:
        text = await self._run("HGET", _work_key(work_id.assignment), work_id.student)
        return decode(Work, text) if text else None

    async def class_work(self, assignment: str) -> dict[WorkId, Work]:
        found = await self._run("HGETALL", _work_key(assignment))
        return {WorkId(assignment, student): decode(Work, text) for student, text in found.items()}

    async def change(self, work_id: WorkId, edit: Callable[[Work | None], Work | None]) -> Work | None:
        """Atomically replaces the work by `edit`'s result; None deletes it. `edit` may run more than once."""
        key = _work_key(work_id.assignment)
        while True:
            old = await self._run("HGET", key, work_id.student) or ""
            work = edit(decode(Work, old) if old else None)
            new, due = ("", None) if work is None else (encode(work), work.delivery.due)
            arguments = work_id.student, old, new, " ".join(work_id), "" if due is None else due
            if new == old or await self._run("EVAL", _SWAP, 2, key, _OUTBOX, *arguments):
                await self._replicate()  # even with no change, as this may repeat a write that was not confirmed
                return work

    async def amend(self, work_id: WorkId, edit: Callable[[Work], None]) -> bool:
        """Like `change`, but `edit` modifies the work in place. Returns False if there is no work."""

        def apply(work: Work | None) -> Work | None:
            if work:
                edit(work)
            return work

        return await self.change(work_id, apply) is not None

    async def amend_class(self, assignment: str, edit: Callable[[Work], None]) -> None:
        for work_id in await self.class_work(assignment):
            await self.amend(work_id, edit)

    async def due(self, now: float, most: int) -> list[WorkId]:
        members = await self._run("ZRANGEBYSCORE", _OUTBOX, "-inf", now, "LIMIT", 0, most)
        return [WorkId(*member.split()) for member in members]

    async def outbox_length(self) -> int:
        return int(await self._run("ZCARD", _OUTBOX))

    async def compact(self) -> None:
        """Rewrites Redis's log and snapshot, which otherwise still hold deleted records. A provider does its own."""
        if self.is_managed:
            return
        has_snapshots = bool((await self._run("CONFIG GET", "save"))["save"])
        for command in ["BGREWRITEAOF", "BGSAVE"] if has_snapshots else ["BGREWRITEAOF"]:
            await self._wait_for_rewrite()
            await self._run(command)
        await self._wait_for_rewrite()

    async def _wait_for_rewrite(self) -> None:
        busy = "aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress"
        while any(map((await self._run("INFO", "persistence")).get, busy)):
            await asyncio.sleep(0.05)
