"""The way from a request to its answer: access, the cache, a computation already in flight, then a worker."""

import asyncio
import math
import time
from collections.abc import MutableMapping
from typing import Any

from cachetools import TTLCache
from google.protobuf.message import Message

from arcply._api.authority import Authority
from arcply._api.route import Needs, limits_of
from arcply._api.routes import ROUTES
from arcply._core.cores import usable_cores
from arcply._core.errors import InputError, too_large, within
from arcply._core.limits import MAX_BATCH
from arcply._exercises.signing_keys import SigningKeys
from arcply._server import metrics
from arcply._server.access import LTI_KEY, Access
from arcply._server.backend import GRACE_SECONDS, Answer, Backend, Call, Emit, Form
from arcply._server.cache.cache import Cache
from arcply._server.cache.redis_store import RedisStore
from arcply._server.cache.store import MemoryStore
from arcply._server.http import to_json
from arcply._server.rate_limit import RateLimits
from arcply._server.requests import read_outline
from arcply._server.settings import Settings
from arcply._server.workers.outcomes import Outcome
from arcply._server.workers.pool import Pool
from arcply._server.workers.readiness import SOLVING, Readiness
from arcply._server.workers.task import Task
from arcply_client.v1.common_pb2 import CacheUse
from arcply_client.wire import METHODS, ArcplyError, DeadlineExceeded, to_plain

_SPARE_WORKERS = 11  # so that a dozen bots who come at once need not wait for processes
_LOOKUP_SHARE = 0.25  # of the request's time, at most
_PIPELINED_BYTES, _MAY_BE_QUICK_BYTES = 4 * 2**10, 64 * 2**10
_OVERRUN_SECONDS = 10  # for an answer that is needed however late it is
_REPEAT_BYTES, _ALL_REPEATS_BYTES = 16 * 2**10, 32 * 2**20
_REPEAT_SECONDS = 60  # then the store is asked again, so that it does not evict what is most in use
_REPEAT_MS = 0.01  # about what it takes to look one up
_CACHE_USE_NAMES = {number: name for name, number in CacheUse.Enum.items()}


def _canonical(method: str, request: Message) -> bytes:
    """Time is left out: an answer is stored only if the clock did not shape it, so it is right for any time limit."""
    if (limits := limits_of(request)) is not None:
        limits.ClearField("time_ms")
        if not limits.ByteSize():
            request.ClearField("limits")
    if normalize := ROUTES[method].normalize:
        normalize(request)
    return request.SerializeToString(deterministic=True)


def _as_answer(outcome: Outcome) -> Answer:
    return Answer(outcome.answer + outcome.stats, outcome.json)


def _as_hit(method: str, answer: bytes, seconds: float, cut_short: bool = False) -> bytes:
    stats = {"cache": CacheUse.HIT, "time_ms": math.ceil(seconds * 100_000) / 100, "cut_short": cut_short}
    return answer + bytes(METHODS[method].response_type(stats=stats).SerializeToString())


def _open_redis(url: str) -> RedisStore:
    try:
        store = RedisStore(url)
    except (ValueError, TypeError):
        raise InputError("expected a URL such as redis://127.0.0.1:6379/0", "--redis-url") from None
    metrics.REDIS_UP.set_function(lambda: store.is_up)
    return store


class Answering(Backend):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._signing = SigningKeys(settings.signing_keys, settings.signing_key_file)
        self._signing.ensure()
        redis = _open_redis(settings.redis_url) if settings.redis_url else None
        self._cache = Cache(redis or MemoryStore(settings.cache_mb * 2**20))
        self._rates = RateLimits(settings.rate_limit, redis.spend if redis else None)

        def setup(is_spare: bool) -> tuple[object, ...]:
            return f"{SOLVING}:set_up", (is_spare, bool(redis), self.readiness.faults)

        super().__init__(
            Access(settings.api_keys), Pool(settings.cores, settings.queue_size, _SPARE_WORKERS, setup, self._cache)
        )
        self._pool.report_in_metrics()
        self.readiness: Readiness = Readiness(self._pool)
        # Cached answers as they were sent, by their requests as they came, to spare reading and writing them again.
        self._repeats: MutableMapping[tuple[str, Form, bytes], tuple[bytes, bytes]] = TTLCache(
            _ALL_REPEATS_BYTES, _REPEAT_SECONDS, getsizeof=lambda pair: len(pair[0]) + len(pair[1]) + 400
        )
        self._in_flight: dict[tuple[object, ...], Task] = {}

    async def open(self) -> None:
        await asyncio.gather(self._cache.store.open(), self.readiness.open())
        self._cache.set_version(self.readiness.fingerprints)

    def drain(self) -> None:
        self.readiness.close()
        asyncio.get_running_loop().call_later(self._settings.drain_seconds, self._pool.finish_all)

    async def close(self) -> None:
        await super().close()
        await self._cache.store.close()

    async def is_ready(self) -> bool:
        return self.readiness.is_ready

    def count(self, call: Call, seconds: float, error: ArcplyError | None, has_left: bool = False) -> None:
        code = error.code.name if error else "CANCELLED" if has_left else "OK"
        metrics.labelled(metrics.RPC_SECONDS, call.method.name, code).observe(seconds)
        if error and error.reason in metrics.REFUSAL_REASONS:
            metrics.labelled(metrics.REFUSALS, error.reason).inc()

    def _admit(self, call: Call) -> bytes | None:
        call.key = self.access.admit(call.authorization, ROUTES[call.method.name].scopes)
        if call.key != LTI_KEY:
            call.user = ""
        if not call.user:  # LTI paces each of its users itself
            self._rates.admit(call.key)
        if len(call.body) > _REPEAT_BYTES or not (
            repeat := self._repeats.get((call.method.name, call.form, call.body))
        ):
            return None
        metrics.labelled(metrics.CACHE_LOOKUPS, "HIT").inc()
        return repeat[1]

    async def _solve(self, call: Call, payload: bytes, emit: Emit) -> Answer:
        name = call.method.name
        request = read_outline(name, payload)
        if ROUTES[name].batch_of:
            return Answer(await self._answer_batch(call, request, emit))
        needs, uses_cache = ROUTES[name].needs(request), not getattr(request, "no_cache", True)
        seconds = needs.seconds_allowed(self._settings.time_cap)
        task = self._task(call, needs, payload, seconds, uses_cache)
        if call.method.streams:
            return _as_answer(await self._stream(task, emit))
        if not uses_cache:
            return _as_answer(await self._run(task))
        # Requests share a computation only if they would spend their time alike, and a timed one has its own share.
        alike = seconds, needs.saves_time, needs.uses_all_time and not needs.has_work_limit and task.caller
        key = self._cache.answer_key(name, _canonical(name, request))
        return await self._answer_once(call, task, key, (key, *alike), seconds)

    def _task(self, call: Call, needs: Needs, payload: bytes, seconds: float, uses_cache: bool) -> Task:
        name, deadline, authority = call.method.name, call.arrived + seconds, None
        if ROUTES[name].signs:
            authority = Authority(self.access.scopes_of(call.authorization), self._signing.keys())
        call.gets_all_its_time = needs.gets_all_its_time(self._settings.time_cap)
        wants_json = call.form is not Form.PROTOBUF
        may_restart = len(payload) <= _MAY_BE_QUICK_BYTES and not (call.method.streams or needs.runs_program)
        return Task(
            call.caller,
            name,
            deadline,
            seconds if needs.uses_all_time else 0,
            is_admitted=call.has_begun,
            may_restart=may_restart,
            may_pipeline=may_restart and len(payload) <= _PIPELINED_BYTES and not ROUTES[name].must_answer,
            runs_program=needs.runs_program,
            function=f"{SOLVING}:solve",
            arguments=(name, payload, deadline, call.gets_all_its_time, uses_cache, wants_json, authority),
            threads=min(needs.threads, self._settings.max_threads or usable_cores()),
        )

    async def _answer_once(
        self, call: Call, task: Task, key: bytes, shared_key: tuple[object, ...], seconds: float
    ) -> Answer:
        name = task.route
        if shared_key not in self._in_flight and (stored := await self._cache.answer(key, seconds * _LOOKUP_SHARE)):
            metrics.labelled(metrics.CACHE_LOOKUPS, "HIT").inc()
            return self._answer_from(stored, call)
        if (running := self._in_flight.get(shared_key)) and self._pool.is_worth_joining(running, task):
            outcome = await self._outcome(running, task)
            metrics.labelled(metrics.CACHE_LOOKUPS, "HIT").inc()
            return Answer(_as_hit(name, outcome.answer, time.monotonic() - call.arrived, outcome.is_cut_short))

        def on_end() -> None:
            if self._in_flight.get(shared_key) is task:
                del self._in_flight[shared_key]
            if isinstance(found := task.result, Outcome) and found.is_repeatable:
                self._cache.keep_answer(key, found.answer)

        self._pool.submit(task)
        self._in_flight[shared_key] = task
        task.on_end = on_end
        return _as_answer(await self._outcome(task, task))

    def _answer_from(self, stored: bytes, call: Call) -> Answer:
        """Also keeps a small answer ready to send, for the next request with the same bytes."""
        name = call.method.name
        hit, json = _as_hit(name, stored, time.monotonic() - call.arrived), b""
        if len(call.body) + len(stored) > _REPEAT_BYTES:
            return Answer(hit)
        if call.form is Form.PROTOBUF:
            again = _as_hit(name, stored, _REPEAT_MS / 1000)
        else:
            plain = to_plain(call.method.response_type.FromString(hit))
            json, again = to_json(plain), to_json(plain | {"stats": plain["stats"] | {"time_ms": _REPEAT_MS}})
        self._repeats[name, call.form, call.body] = call.body, again
        return Answer(hit, json)

    async def _run(self, task: Task) -> Outcome:
        self._pool.submit(task)
        return await self._outcome(task, task)

    async def _outcome(self, running: Task, own: Task) -> Outcome:
        """Waits for the worker, but not for ever: it cannot look at the clock while it is inside a library."""

        def must_answer() -> bool:
            """Once a stream has begun, "nothing is known" would be untrue."""
            return running.has_progressed or ROUTES[own.route].must_answer

        def give_up_at() -> float:
            return own.deadline + (_OVERRUN_SECONDS if must_answer() else GRACE_SECONDS)

        try:
            outcome: Outcome = await self._pool.wait(running, own.caller, give_up_at)
        except TimeoutError:
            if must_answer():
                raise DeadlineExceeded("the work ran far past its time and was stopped") from None
            raise
        if outcome.missing_kernels:
            raise self.readiness.ask_for(outcome.missing_kernels)
        if running is own:
            metrics.labelled(metrics.CACHE_LOOKUPS, _CACHE_USE_NAMES[outcome.cache_use]).inc()
            metrics.labelled(metrics.NODES, own.route).inc(outcome.nodes)
        return outcome

    async def _stream(self, task: Task, emit: Emit) -> Outcome:
        messages: asyncio.Queue[bytes | None] = asyncio.Queue()
        task.on_progress = messages.put_nowait
        work = asyncio.create_task(self._run(task))
        work.add_done_callback(lambda _: messages.put_nowait(None))
        try:
            while (message := await messages.get()) is not None:
                await emit(message)
            return work.result()
        finally:
            work.cancel()

    async def _answer_batch(self, batch: Call, message: Any, emit: Emit) -> bytes:
        each, requests = METHODS[ROUTES[batch.method.name].batch_of], message.requests
        if not requests:
            raise InputError("needs at least one request", "requests")
        if len(requests) > MAX_BATCH:
            raise too_large("requests in a batch", MAX_BATCH, "requests")
        self._rates.charge(batch.key, len(requests) - 1)
        response = batch.method.response_type(responses=[{} for _ in requests])
        waiting = enumerate(requests)

        async def take_turns() -> None:
            for index, request in waiting:
                payload = request.SerializeToString()
                call = Call(each, Form.PROTOBUF, payload, "", batch.address, key=batch.key)
                call.has_begun = batch.has_begun or index > 0
                with within(f"requests[{index}]"):
                    response.responses[index].MergeFromString((await self._solve(call, payload, emit)).message)

        takers = [asyncio.create_task(take_turns()) for _ in range(self._pool.cores)]
        try:
            await asyncio.gather(*takers)
        finally:
            for taker in takers:
                taker.cancel()
        return bytes(response.SerializeToString())
