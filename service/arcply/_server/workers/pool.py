"""The worker processes: one for each task that has begun, run and paused as the scheduler says."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from arcply._core.cores import usable_cores
from arcply._server import metrics
from arcply._server.workers.process import Worker
from arcply._server.workers.scheduler import TICK_SECONDS, Scheduler
from arcply._server.workers.task import Task, wake
from arcply._server.workers.worker import Crash, Frame
from arcply_client.wire import ArcplyError, Unavailable

_STOP_SECONDS = 1  # for a task that is told to stop, before it gives up writing its answer or its worker is killed
_SPARE_SECONDS = 20  # of idleness, after which a spare worker that has worked is ended, to give its memory back
_TICKS_PER_MEMORY_CHECK = 10
_BATCHED_READS_FROM = 9  # tasks pipelined on a worker
_RETIRED = "retired"
_log = logging.getLogger(__name__)


class Pool:
    """`setup` gives a new worker's first task, by whether it is a spare. `services` answers what tasks ask."""

    def __init__(
        self,
        cores: int,
        queue_size: int,
        spares: int = 0,
        setup: Callable[[bool], tuple[Any, ...] | None] = lambda is_spare: None,
        services: object = None,
    ) -> None:
        self.cores, self._setup, self._services = cores, setup, services
        self._kept = {False: cores + 1, True: spares}  # how many are kept running, by whether they are spares
        self._scheduler = Scheduler[Task](cores, queue_size, self, time.monotonic)
        self._tasks: set[Task] = set()
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []  # the last is taken first
        self._publishing: set[Worker] = set()  # those that have answered, and are sharing what they learnt
        self._threaded: set[Task] = set()
        self._background: set[asyncio.Task[None]] = set()
        self._ticker: asyncio.TimerHandle | None = None
        self._ticks = 0
        self._is_finishing = self._is_closed = False

    def report_in_metrics(self) -> None:
        metrics.QUEUE_LENGTH.set_function(lambda: sum(not task.worker for task in self._tasks))
        metrics.BUSY_WORKERS.set_function(lambda: sum(bool(task.worker) for task in self._tasks))
        metrics.LOAD.set_function(lambda: len(self._tasks) / self.cores)

    async def open(self) -> None:
        self._loop = asyncio.get_running_loop()
        await self.renew()
        self._sweep()

    async def renew(self) -> None:
        """Give each worker a successor, which has the kernels that were compiled since. No work is lost."""
        old = list(self._workers)
        for worker in old:
            worker.is_outdated = True
        has_started = await asyncio.gather(*(worker.has_started for worker in self._fill()))
        for worker in old:
            if worker in self._idle:
                self._retire(worker)
        if not all(has_started):
            raise OSError("a worker could not be started")

    def finish_all(self) -> None:
        """From now on every task answers at once, with what it has."""
        self._is_finishing = True
        for task in self._tasks:
            self._scheduler.finish(task)
        self._tick()

    def close(self) -> None:
        self._is_closed = True
        for worker in self._workers:
            worker.kill(_RETIRED)

    def submit(self, task: Task) -> None:
        """Raises Overloaded. Then `wait` for it."""
        task.is_finishing = self._is_finishing
        self._scheduler.add(task)
        self._tasks.add(task)
        if task.threads > 1:
            self._threaded.add(task)
        self._adjust()

    async def wait(self, task: Task, caller: str, give_up_at: Callable[[], float]) -> Any:
        """Raises TimeoutError. Several may wait for one task, which is stopped when the last of them leaves."""
        if caller != task.caller and task in self._tasks:
            self._scheduler.join(task, caller)
        try:
            while not task.has_ended:
                if (seconds := give_up_at() - time.monotonic()) <= 0:
                    raise TimeoutError
                task.waiters.append(waiter := self._loop.create_future())
                alarm = self._loop.call_later(seconds, wake, waiter)
                try:
                    await waiter
                finally:
                    alarm.cancel()
                    task.waiters.remove(waiter)
        finally:
            if not (task.waiters or task.has_ended):
                self._abandon(task)
        if isinstance(task.result, Exception):
            raise task.result
        return task.result

    def is_worth_joining(self, task: Task, newcomer: Task) -> bool:
        return not task.has_ended and self._scheduler.is_worth_joining(task, newcomer)

    async def run(self, task: Task, give_up_at: float) -> Any:
        self.submit(task)
        return await self.wait(task, task.caller, lambda: give_up_at)

    # What the scheduler orders:

    def start(self, task: Task, behind: Task | None = None) -> None:
        if not (worker := behind and behind.worker):
            kept_back = self._scheduler.is_likely_slow(task)  # so that a quick task need not wait for a new process
            # What killed the task's last worker may have killed the idle ones too, and their ends are slow to show.
            may_reuse = len(self._idle) > kept_back and not task.has_lost_a_worker
            worker = self._take_idle(task) if may_reuse else self._new_worker(is_spare=True)
            worker.has_program |= task.runs_program
            worker.stop_flag.value, worker.threads.value = 0, 1
        task.worker = worker
        worker.tasks.append(task)
        if task.is_finishing:
            self.finish(task)
        worker.send((task.function, task.arguments))
        metrics.QUEUE_SECONDS.observe(time.monotonic() - task.arrived)

    def withdraw(self, task: Task) -> None:
        worker, task.worker = task.worker, None
        assert worker
        worker.tasks[worker.tasks.index(task)] = None
        if not any(worker.tasks):
            self._stop(worker)

    def cpu_seconds(self, task: Task) -> float:
        assert task.worker
        return task.worker.task_cpu_seconds()

    def set_paused(self, task: Task, is_paused: bool) -> None:
        if task.worker:
            task.worker.set_paused(is_paused)

    def finish(self, task: Task) -> None:
        """Sets the stop flag, unless other tasks are pipelined on the same worker and would stop too."""
        if not (worker := task.worker) or any(other not in (task, None) for other in worker.tasks):
            return
        if task.has_ended:
            self._stop(worker)
        else:
            worker.stop_flag.value = time.monotonic_ns() + _STOP_SECONDS * 10**9

    # Tasks:

    def _unschedule(self, task: Task) -> None:
        self._tasks.remove(task)
        self._threaded.discard(task)
        self._scheduler.remove(task)
        self._adjust()

    def _adjust(self) -> None:
        """Further threads, and sharing what a search learnt, get only the cores that no task needs."""
        if self._ticker is None and self._scheduler.is_oversubscribed:
            self._ticker = self._loop.call_later(TICK_SECONDS, self._tick)
        if len(self._tasks) >= self.cores:
            for worker in self._publishing:
                worker.stop_flag.value |= not worker.tasks
        if self._threaded:
            self._share_out_threads()

    def _share_out_threads(self) -> None:
        spare = max(0, usable_cores() - len(self._tasks))
        for place, task in enumerate(sorted(self._threaded, key=lambda task: task.threads)):
            extra = min(task.threads - 1, spare // (len(self._threaded) - place))
            spare -= extra
            if task.worker:
                task.worker.threads.value = 1 + extra

    def _tick(self) -> None:
        if self._ticker:
            self._ticker.cancel()
        self._ticker, self._ticks = None, self._ticks + 1
        if self._ticks % _TICKS_PER_MEMORY_CHECK == 0:
            for task in self._tasks:
                if task.worker and task.used > _TICKS_PER_MEMORY_CHECK * TICK_SECONDS:
                    task.grown_bytes = task.worker.grown_bytes()
        self._scheduler.tick()
        self._adjust()

    def _abandon(self, task: Task) -> None:
        task.end(None)
        if task.worker and task.polls_stop_flag:
            self._scheduler.finish(task)
        elif task.worker:
            task.worker.kill(_RETIRED)
        elif task in self._tasks:
            self._unschedule(task)

    def _stop(self, worker: Worker) -> None:
        """Stops work that nobody wants, and kills the worker if it does not stop."""
        worker.stop_flag.value, since = 1, worker.last_worked

        def kill_if_still_at_it() -> None:
            if worker.last_worked == since:
                self._kill(worker, "unresponsive")

        self._loop.call_later(_STOP_SECONDS, kill_if_still_at_it)

    def _kill(self, worker: Worker, cause: str) -> None:
        """Under load, a worker that is slow to stop may only have lacked a core, so that is not counted as a fault."""
        worker.kill(_RETIRED if cause == "unresponsive" and self._scheduler.is_oversubscribed else cause)

    def _repeat(self, task: Task, was_running: bool) -> None:
        """Runs a task again after its worker has died. One that has seen two die may be the cause, and is refused."""
        if was_running and (task.has_progressed or task.has_lost_a_worker):
            task.end(Unavailable("a worker died while solving this", reason="WORKER_DIED", retry_after=1))
        elif not task.has_ended:
            task.has_lost_a_worker, task.is_admitted, task.may_pipeline = was_running, True, False
            task.started, task.grown_bytes = None, 0
            self.submit(task)

    # Workers:

    def _on_frame(self, worker: Worker, frame: tuple[Any, ...]) -> None:
        match frame:
            case Frame.RESULT, result, replace_because:
                self._on_result(worker, result, replace_because)
            case Frame.IDLE, replace_because:
                self._publishing.remove(worker)
                self._release(worker, replace_because)
            case Frame.PROGRESS, message:
                if (task := worker.tasks[0]) and task.on_progress:
                    task.has_progressed = True
                    task.on_progress(message)
            case Frame.NOTICE, name, arguments:
                getattr(self._services, name)(*arguments)
            case Frame.QUESTION, name, arguments:
                self._background.add(reply := asyncio.create_task(self._reply(worker, name, arguments)))
                reply.add_done_callback(self._background.discard)

    def _on_result(self, worker: Worker, result: object, replace_because: str | None) -> None:
        task = worker.tasks.popleft()
        worker.set_paused(False)
        if replace_because is None:
            self._publishing.add(worker)
        else:
            self._release(worker, replace_because)
        if not task:
            return
        if isinstance(result, Crash):
            _log.error("%s failed: %s", task.route, result)
            result = ArcplyError("the solver failed on this request; its log has the cause")
        task.worker = None
        task.end(result)
        if worker.tasks and not worker.tasks[0]:
            self._stop(worker)
        self._unschedule(task)
        if len(worker.tasks) > _BATCHED_READS_FROM:
            worker.read_later()

    async def _reply(self, worker: Worker, name: str, arguments: tuple[object, ...]) -> None:
        worker.send((None, await getattr(self._services, name)(*arguments)))

    def _release(self, worker: Worker, replace_because: str) -> None:
        if replace_because or (worker.is_outdated and not worker.tasks):
            self._kill(worker, replace_because or _RETIRED)
        elif not (worker.tasks or worker.is_killed):
            worker.last_worked = time.monotonic()
            self._make_idle(worker)

    def _take_idle(self, task: Task) -> Worker:
        with_program = [worker for worker in self._idle if worker.has_program] if task.runs_program else ()
        return self._idle.pop(self._idle.index(with_program[-1]) if with_program else -1)

    def _make_idle(self, worker: Worker) -> None:
        place = len(self._idle)
        while worker.is_spare and place and not self._idle[place - 1].is_spare:
            place -= 1
        self._idle.insert(place, worker)

    def _retire(self, worker: Worker) -> None:
        self._idle.remove(worker)
        worker.kill(_RETIRED)

    def _on_exit(self, worker: Worker) -> None:
        self._workers.remove(worker)
        self._publishing.discard(worker)
        if worker in self._idle:
            self._idle.remove(worker)
        if self._is_closed:
            return
        if worker.exit_cause != _RETIRED:
            _log.warning("replacing a worker: %s", worker.exit_cause)
            metrics.WORKER_RESTARTS.labels(worker.exit_cause).inc()
        if worker.has_started.result():  # else the next sweep tries again
            self._fill()
        lost = [task for task in worker.tasks if task]
        for task in lost:
            task.worker, task.may_pipeline = None, False
        for task in reversed(lost):
            self._unschedule(task)
        for task in lost:
            self._repeat(task, task is worker.tasks[0] and worker.exit_cause == "died")

    def _new_worker(self, is_spare: bool) -> Worker:
        worker = Worker(is_spare, self._setup(is_spare), self._on_frame, self._on_exit)
        self._workers.add(worker)
        return worker

    def _fill(self) -> list[Worker]:
        added = []
        for is_spare, wanted in self._kept.items():
            present = sum(worker.is_spare == is_spare and not worker.is_outdated for worker in self._workers)
            added += [self._new_worker(is_spare) for _ in range(wanted - present)]
        for worker in added:
            worker.has_started.add_done_callback(lambda _, new=worker: self._on_started(new))  # type: ignore[misc]
        return added

    def _on_started(self, worker: Worker) -> None:
        if worker.is_outdated:
            worker.kill(_RETIRED)
        elif worker in self._workers:
            self._make_idle(worker)

    def _sweep(self) -> None:
        if self._is_closed:
            return
        long_ago = time.monotonic() - _SPARE_SECONDS
        for worker in [worker for worker in self._idle if worker.is_spare and worker.last_worked]:
            if worker.last_worked and worker.last_worked < long_ago:
                self._retire(worker)
        self._fill()
        self._loop.call_later(1, self._sweep)
