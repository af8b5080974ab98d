"""The workers, and who gets them.

Nobody can tell a quick request from a slow one by looking. So when all workers are busy, one extra express worker
gives each waiting request a short trial; one that outlasts it goes back to the queue. A caller who holds several
workers gives one up to a caller who has none, and so does one who has had some seconds more of them than that caller.
A search gets further threads only for cores that no other work is using, and loses them as soon as some comes.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Mapping

from arcply._cache.cache import Cache
from arcply._core.cores import usable_cores
from arcply._ops import metrics
from arcply._ops.timing import owes_a_move
from arcply._solver.frames import Outcome, Ready, Task
from arcply._solver.process import WorkerDied, WorkerProcess
from arcply._solver.queue import FairQueue, Ticket, overloaded
from arcply_client.wire import DeadlineExceeded, Overloaded, Unavailable

MAX_WAIT_SECONDS = 10

_TRIAL_SECONDS = 0.1
_SHORT_SECONDS = 0.25  # a request with no more time than this finishes on the express worker
_LATE_MOVE_SECONDS = 0.1  # such a bot has no time to ask again, so a hasty move this late is better than a refusal
_MAX_TRIAL_BYTES = 64 * 2**10  # merely reading a larger request could outlast its trial
_PATIENCE_SECONDS = 0.1  # before another caller's work is thrown away
_LEAD_SECONDS = 3  # by which a caller's use must exceed another's before they lose their only worker, or a stream
_AFTERSHOCK_SECONDS = 0.05  # what killed one worker may have killed the next, and that takes a moment to show
_OVERRUN_SECONDS = 10  # for writing out a huge answer after the deadline

_log = logging.getLogger(__name__)


class Pool:
    def __init__(self, size: int, queue_size: int, cache: Cache, max_threads: int) -> None:
        self.size, self._cache, self._max_threads = size, cache, max_threads
        self._queue = FairQueue(queue_size)
        self._workers: list[WorkerProcess] = []
        self._idle: list[WorkerProcess] = []
        self._running: dict[WorkerProcess, Ticket] = {}
        self._replacing: set[asyncio.Task[None]] = set()
        self._retired: set[WorkerProcess] = set()  # each is ended, and not replaced, once it is idle
        self._faults: dict[str, str] = {}
        self._is_closed = False
        metrics.QUEUE_LENGTH.set_function(lambda: len(self._queue))
        metrics.BUSY_WORKERS.set_function(lambda: len(self._running))
        metrics.LOAD.set_function(lambda: (len(self._running) + len(self._queue)) / size)

    async def open(self) -> Ready:
        for _ in range(self.size):
            await self._add_worker(is_express=False)
        return (await self._add_worker(is_express=True))[1]

    async def renew(self, faults: Mapping[str, str]) -> None:
        """Give each worker a successor, which has the kernels that were compiled since. No work is lost."""
        self._faults = dict(faults)
        for old in [worker for worker in self._workers if worker not in self._retired]:
            new, _ = await self._add_worker(old.is_express)
            new.is_express = old.is_express  # the old one may have swapped roles meanwhile
            self._retire(old if old in self._workers else new)  # one that died meanwhile has a successor already

    def close(self) -> None:
        self._is_closed = True
        for worker in self._workers:
            worker.kill("closed")

    async def run(self, task: Task, caller: str, on_progress: Callable[[bytes], None] | None = None) -> Outcome:
        """Cancelling this stops the work."""
        is_small = len(task.request) <= _MAX_TRIAL_BYTES
        ticket = Ticket(caller, may_be_quick=is_small and on_progress is None, may_restart=on_progress is None)
        ticket.threads = max(1, min(task.threads, self._max_threads))
        is_hurried = owes_a_move(task.method) and task.deadline - time.monotonic() <= _SHORT_SECONDS
        last_chance = task.deadline + (_LATE_MOVE_SECONDS if is_hurried else 0)
        patience, has_lost_a_worker = float(MAX_WAIT_SECONDS), False
        so_far: Outcome | None = None  # from a turn that another caller cut short
        while True:
            started = time.monotonic()
            try:
                worker = await self._wait_for_turn(ticket, min(patience, last_chance - started))
            except Overloaded:
                if so_far is None:
                    raise
                return so_far
            patience -= time.monotonic() - started
            try:
                outcome = await self._work(worker, ticket, task, on_progress)
            except WorkerDied:
                if time.monotonic() > task.deadline + _OVERRUN_SECONDS:
                    raise DeadlineExceeded("the work ran far past its time and was stopped") from None
                if not ticket.was_preempted and (has_lost_a_worker or not ticket.may_restart):
                    raise Unavailable("a worker died while solving this", reason="WORKER_DIED", retry_after=1) from None
                has_lost_a_worker |= not ticket.was_preempted
                await asyncio.sleep(_AFTERSHOCK_SECONDS)
                continue
            is_final = outcome.is_repeatable or not (ticket.was_preempted and ticket.may_restart)
            if is_final or time.monotonic() >= task.deadline:
                return outcome
            if not (worker.is_express or outcome.error):
                so_far = outcome

    async def _wait_for_turn(self, ticket: Ticket, seconds: float) -> WorkerProcess:
        loop, started = asyncio.get_running_loop(), time.monotonic()
        ticket.turn, ticket.was_preempted = loop.create_future(), False
        self._queue.add(ticket)
        self._dispatch()
        self._queue.shed()
        if ticket.turn.done():
            return ticket.turn.result()
        impatience = asyncio.create_task(self._keep_making_room_for(ticket))
        try:
            await asyncio.wait([ticket.turn], timeout=max(0, seconds))
        except asyncio.CancelledError:
            if ticket.turn.done() and not ticket.turn.exception() and ticket.turn.result() in self._workers:
                self._on_idle(ticket.turn.result())
            raise
        finally:
            impatience.cancel()
            self._queue.remove(ticket)
            metrics.QUEUE_SECONDS.observe(time.monotonic() - started)
        if not ticket.turn.done():
            raise overloaded("no worker came free in time")
        return ticket.turn.result()

    async def _work(
        self, worker: WorkerProcess, ticket: Ticket, task: Task, on_progress: Callable[[bytes], None] | None
    ) -> Outcome:
        if worker not in self._workers:
            raise WorkerDied
        loop, seconds = asyncio.get_running_loop(), task.deadline - time.monotonic()
        alarms = [loop.call_later(seconds + _OVERRUN_SECONDS + 0.01, worker.kill, "unresponsive")]
        if worker.is_express and seconds > _SHORT_SECONDS:
            ticket.may_be_quick = False
            alarms.append(loop.call_later(_TRIAL_SECONDS, self._end_trial, worker))
        try:
            return await worker.submit(task, on_progress)
        except asyncio.CancelledError:
            if self._running.get(worker) is ticket:
                worker.interrupt()
            raise
        finally:
            for alarm in alarms:
                alarm.cancel()
            self._hurry_if_awaited()

    def _hurry_if_awaited(self) -> None:
        for worker in self._running if self._queue else ():
            worker.hurry()

    def _retire(self, worker: WorkerProcess) -> None:
        self._retired.add(worker)
        if worker in self._idle:
            self._idle.remove(worker)
            worker.kill("retired")

    def _end_trial(self, express: WorkerProcess) -> None:
        """If another worker has come free meanwhile, the two swap roles, and no work is lost."""
        if self._idle and express in self._running and express not in self._retired:
            express.is_express, self._idle[0].is_express = False, True
        else:
            self._preempt(express)

    def _preempt(self, worker: WorkerProcess) -> None:
        if ticket := self._running.get(worker):
            ticket.was_preempted = True
            worker.interrupt()

    def _held(self) -> dict[WorkerProcess, Ticket]:
        return {w: ticket for w, ticket in self._running.items() if not w.is_express and not ticket.was_preempted}

    async def _keep_making_room_for(self, ticket: Ticket) -> None:
        await asyncio.sleep(_PATIENCE_SECONDS)
        while not ticket.turn.done():
            self._make_room_for(ticket.caller)
            await asyncio.sleep(5 * _PATIENCE_SECONDS)

    def _make_room_for(self, caller: str) -> None:
        held, now = self._held(), time.monotonic()
        counts = Counter(other.caller for other in held.values())
        if counts[caller] or len(held) < self.size:
            return

        def lead_of(other: Ticket) -> float:
            return self._queue.use_by(other.caller) + now - other.began - self._queue.use_by(caller)

        spare = [worker for worker, other in held.items() if counts[other.caller] > 1 and other.may_restart]
        greedy = [
            w for w, other in held.items() if lead_of(other) > _LEAD_SECONDS and now - other.began > _SHORT_SECONDS
        ]
        if spare or greedy:
            self._preempt((spare or greedy)[-1])  # the one that started last has least to lose

    def _dispatch(self) -> None:
        warmest_first = self._idle[::-1]  # the one that worked last has most in its table
        for worker in sorted(warmest_first, key=lambda idle: idle.is_express):
            if worker.is_express:
                ticket = self._queue.take_trial()
            else:
                ticket = self._queue.take_next(Counter(other.caller for other in self._held().values()))
            if ticket:
                self._idle.remove(worker)
                self._running[worker], ticket.began = ticket, time.monotonic()
                ticket.turn.set_result(worker)
        self._share_out_threads()
        self._hurry_if_awaited()

    def _share_out_threads(self) -> None:
        spare = max(0, usable_cores() - len(self._running))
        least_first = sorted(self._running.items(), key=lambda running: running[1].threads)
        for place, (worker, ticket) in enumerate(least_first):
            extra = min(ticket.threads - 1, spare // (len(least_first) - place))
            worker.allow_threads(1 + extra)
            spare -= extra

    def _on_idle(self, worker: WorkerProcess) -> None:
        if ticket := self._running.pop(worker, None):
            self._queue.note_use(ticket.caller, time.monotonic() - ticket.began)
        self._idle.append(worker)
        if worker in self._retired:
            self._retire(worker)
        self._dispatch()

    def _on_exit(self, worker: WorkerProcess, cause: str) -> None:
        self._running.pop(worker, None)
        self._idle = [other for other in self._idle if other is not worker]
        self._workers.remove(worker)
        if worker in self._retired:
            self._retired.remove(worker)
        elif not self._is_closed:
            _log.warning("replacing a worker: %s", cause)
            metrics.WORKER_RESTARTS.labels(cause).inc()
            replacing = asyncio.create_task(self._replace_worker(worker.is_express))
            self._replacing.add(replacing)
            replacing.add_done_callback(self._replacing.discard)

    async def _add_worker(self, is_express: bool) -> tuple[WorkerProcess, Ready]:
        worker = WorkerProcess(self._cache, self._on_idle, self._on_exit, is_express)
        ready = await worker.start(self._faults)
        self._workers.append(worker)
        return worker, ready

    async def _replace_worker(self, is_express: bool) -> None:
        while not self._is_closed:
            try:
                await self._add_worker(is_express)
                return
            except (OSError, EOFError):
                _log.exception("could not start a worker")
                await asyncio.sleep(1)
