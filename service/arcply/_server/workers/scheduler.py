"""Which requests have the cores. This decides only; the pool starts, pauses and resumes the processes.

- A request is taken for quick until it has had 10 ms of a core. Quick ones take turns, and may have half of the cores.
- Slow ones and timed searches share the rest evenly, between callers first, by being paused and resumed.
- One whose time is up runs at once, so that it can answer.
- When timed searches outnumber their processes, each answers as soon as it has had its share. Other slow ones wait.
- A request is refused only on arrival: when the queue is full, or when its share would be useless.
"""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Generic, Protocol, TypeVar

from arcply_client.wire import Overloaded

TICK_SECONDS = 0.004
_QUICK_SECONDS = 0.01
_TRIAL_SECONDS = 0.05  # by the clock, after which even a job that waits, or is on trial, counts as slow
_LEAST_SHARE_SECONDS = 0.003  # about half of this goes on reading a position and writing the answer
_PIPELINE_DEPTH = 16  # quick jobs that a process is sent at a time, as waking it for each costs as much as they do
_ANSWERING_SECONDS = 0.25  # after its deadline, for which a request goes before all others
_LARGE_BYTES = 100 * 2**20
_LARGE_BYTES_PER_CORE = 512 * 2**20


@dataclass(eq=False, slots=True)
class Schedulable:
    caller: str
    route: str
    deadline: float
    timed_seconds: float = 0  # its time limit, if it is a search that will use all of it
    may_restart: bool = False  # its first moments can be given up, to try whether it is quick
    may_pipeline: bool = False  # it may share a pipeline with others
    runs_program: bool = False  # another program does the work, which is slow to start and large
    is_admitted: bool = False  # it continues an admitted request, so admission control is skipped
    grown_bytes: int = 0  # the pool keeps this up to date
    started: float | None = None
    used: float = 0  # seconds on a core since it was found slow
    credit: float = TICK_SECONDS / 2  # seconds on a core that it is owed; a newcomer goes early
    share: float = math.inf  # seconds on a core: the least that an even share of its time has been
    is_finishing: bool = False


J = TypeVar("J", bound=Schedulable)
_Acted = TypeVar("_Acted", bound=Schedulable, contravariant=True)


class Processes(Protocol[_Acted]):
    def start(self, job: _Acted, behind: _Acted | None = None) -> None:
        """Starts it in a process of its own, or pipelines it behind another job."""

    def withdraw(self, job: _Acted) -> None:
        """Withdraws it, because it or one ahead of it has turned out slow. It will be started again."""

    def cpu_seconds(self, job: _Acted) -> float:
        """Returns the processor time that a running job has had, or infinity if that is not known."""

    def set_paused(self, job: _Acted, is_paused: bool) -> None: ...

    def finish(self, job: _Acted) -> None:
        """Tells it to answer with what it has."""


def _fair_rates(jobs: Iterable[Schedulable], cores: float) -> dict[str, float]:
    """Returns, by caller, the part of a core that each of their jobs gets. This is max-min fairness."""
    counts, rates = Counter(job.caller for job in jobs), {}
    for place, (caller, count) in enumerate(sorted(counts.items(), key=itemgetter(1))):
        given = min(count, cores / (len(counts) - place))
        rates[caller], cores = given / count, cores - given
    return rates


def _may_pipeline(job: Schedulable) -> bool:
    return job.may_pipeline and not job.is_finishing


class Scheduler(Generic[J]):
    """Call `tick` every TICK_SECONDS while it `is_oversubscribed`."""

    def __init__(self, cores: int, queue_size: int, processes: Processes[J], clock: Callable[[], float]) -> None:
        self._cores, self._room, self._processes, self._clock = cores, cores + queue_size, processes, clock
        # How many may hold a process. Timed searches need little memory, but their processes have to be switched.
        self._most_timed, self._most_slow = max(16, 8 * cores), max(16, 12 * cores)
        self._counts: Counter[tuple[str, str]] = Counter()  # of all jobs, by caller and route
        self._count = 0
        self._queues: dict[tuple[str, str], deque[J]] = {}  # untimed jobs; the queue served longest ago is first
        self._pipelines: list[list[J]] = []  # of quick jobs: the first of each is running
        self._held: list[J] = []  # untimed ones that are or may be slow, while there is no room for more
        self._searches: list[J] = []  # timed ones that wait for a process
        self._slow: list[J] = []  # those that share the cores, oldest first
        self._slow_kinds: Counter[object] = Counter()  # the untimed among them: in all, by route, by caller and route
        self._running: set[J] = set()  # of the slow ones
        self._rates: dict[J, float] = {}
        self._charged_at = clock()

    @property
    def is_oversubscribed(self) -> bool:
        return self._count > self._cores or self._count > len(self._pipelines) + len(self._running)

    @property
    def _cores_for_slow(self) -> int:
        return math.ceil(self._cores / 2) if self._pipelines or self._queues else self._cores

    def add(self, job: J) -> None:
        """Raises Overloaded."""
        kind = job.caller, job.route
        if not job.is_admitted:
            self._check_room_for(job)
        self._counts[kind] += 1
        self._count += 1
        if job.timed_seconds:
            self._searches.append(job)
            self._allot_cores()
        else:
            self._queues.setdefault(kind, deque()).append(job)
            self._start_quick()

    def _check_room_for(self, job: J) -> None:
        # Whoever has less than an even part of a full queue still gets in, so that a flood refuses only its own.
        is_over_its_part = self._counts[job.caller, job.route] * len(self._counts) >= self._room
        if self._count >= self._room and (is_over_its_part or self._count >= 4 * self._room):
            raise Overloaded("the queue is full", reason="OVERLOADED", retry_after=1)
        if job.timed_seconds and len(rivals := [job, *self._slow, *self._searches]) > 2 * self._cores:
            rate = _fair_rates(rivals, self._cores)[job.caller]
            if rate < 0.5 and rate * job.timed_seconds < _LEAST_SHARE_SECONDS:
                raise Overloaded("too many searches are in progress", reason="OVERLOADED", retry_after=1)

    def remove(self, job: J) -> None:
        """Forgets a job that has ended, or that never began and has lost its callers."""
        kind = job.caller, job.route
        self._count -= 1
        self._counts[kind] -= 1
        if not self._counts[kind]:
            del self._counts[kind]
        if pipeline := next((pipeline for pipeline in self._pipelines if job in pipeline), None):
            pipeline.remove(job)
            if pipeline:
                pipeline[0].started = self._clock()
                if pipeline[0].is_finishing:
                    self._processes.finish(pipeline[0])
            else:
                self._pipelines.remove(pipeline)
        elif job in self._slow:
            self._slow.remove(job)
            self._running.discard(job)
            self._count_slow()
            self._allot_cores()
        elif job.timed_seconds:
            self._searches.remove(job)
        elif job in self._held:
            self._held.remove(job)
        else:
            self._unqueue(job)
        self._start_quick()

    def is_worth_joining(self, job: J, newcomer: J) -> bool:
        """Tells whether the newcomer would get about as much processor time from this job as from its own."""
        now = self._clock()
        if job.deadline - now >= 0.8 * (newcomer.deadline - now):
            return True
        self._charge(now)
        had = job.used if job in self._slow or job.started is None else now - job.started
        rivals = [other for other in self._slow if other is not job]
        rate = _fair_rates([newcomer, *rivals], self._cores_for_slow)[newcomer.caller]
        return had + rate * (job.deadline - now) >= 0.8 * rate * (newcomer.deadline - now)

    def join(self, job: J, caller: str) -> None:
        """Notes that another caller waits for it. It is charged to them if they have less in progress."""
        if self._counts[caller, job.route] + 1 < self._counts[job.caller, job.route]:
            is_queued = job in self._queues.get((job.caller, job.route), ())
            if is_queued:
                self._unqueue(job)
                self._queues.setdefault((caller, job.route), deque()).append(job)
            self._counts[job.caller, job.route] -= 1
            self._counts[caller, job.route] += 1
            job.caller = caller
            self._count_slow()
            self._start_quick()

    def finish(self, job: J) -> None:
        """Bring its deadline forward to now."""
        job.deadline, job.is_finishing = min(job.deadline, self._clock()), True
        self._processes.finish(job)

    def tick(self) -> None:
        now = self._clock()
        for pipeline in list(self._pipelines):
            if self._has_turned_out_slow(pipeline, now):
                self._reclassify_as_slow(pipeline)
        queued = [job for queue in self._queues.values() for job in queue]
        due = sorted((job for job in (*queued, *self._held) if job.deadline <= now), key=attrgetter("deadline"))
        for job in due[: max(0, 4 * self._cores - sum(job.deadline <= now for job in self._slow))]:
            (self._held.remove if job in self._held else self._unqueue)(job)
            self._slow.append(job)
        while job_with_room := next(filter(self._has_room_if_slow, self._held), None):
            self._held.remove(job_with_room)
            self._slow.append(job_with_room)
            self._count_slow()
        self._allot_cores()
        self._start_quick()

    def _has_turned_out_slow(self, pipeline: list[J], now: float) -> bool:
        """The clock alone would mislead where other programs have the cores, and more processes would be no help."""
        first = pipeline[0]
        passed = now - (first.started or 0)
        if not _QUICK_SECONDS <= passed < _TRIAL_SECONDS:
            return passed >= _TRIAL_SECONDS
        is_on_trial = self.is_likely_slow(first) and len(pipeline) == 1 and not self._has_room_if_slow(first)
        return not is_on_trial and (first.runs_program or self._processes.cpu_seconds(first) >= _QUICK_SECONDS)

    def _reclassify_as_slow(self, pipeline: list[J]) -> None:
        self._pipelines.remove(pipeline)
        first, *others = pipeline
        for job in reversed(others):
            self._processes.withdraw(job)
            self._queues.setdefault((job.caller, job.route), deque()).appendleft(job)
            job.started = None
        if first.may_restart and not (first.is_finishing or self._has_room_if_slow(first)):
            self._processes.withdraw(first)
            first.started = None
            self._held.append(first)
            return
        self._slow.append(first)
        self._running.add(first)
        self._count_slow()
        if first.is_finishing:
            self._processes.finish(first)

    def _count_slow(self) -> None:
        untimed = [job for job in self._slow if not job.timed_seconds]
        self._slow_kinds = Counter(kind for job in untimed for kind in (None, job.route, (job.caller, job.route)))

    def _unqueue(self, job: J) -> None:
        queue = self._queues.pop((job.caller, job.route))
        queue.remove(job)
        if queue:
            self._queues[job.caller, job.route] = queue

    def _has_room_if_slow(self, job: J) -> bool:
        """Keeps one caller, or one route, from taking all the processes for slow jobs."""
        slow = self._slow_kinds
        if job.runs_program:
            return sum(other.runs_program for other in chain(self._slow, *self._pipelines)) <= self._cores
        times = 1 if (job.caller, job.route) in slow else 1.5 if job.route in slow else 2
        return slow[None] < times * self._most_slow

    def _start_quick(self) -> None:
        for kind in list(self._queues) if self._slow_kinds else ():
            if kind in self._slow_kinds and not any(self.is_likely_slow(pipeline[0]) for pipeline in self._pipelines):
                self._start_next(self._queues[kind][0], None)  # beside the pipelines, as it would hold one up
        while job := next((queue[0] for kind, queue in self._queues.items() if kind not in self._slow_kinds), None):
            pipelines = [pipeline for pipeline in self._pipelines if not self.is_likely_slow(pipeline[0])]
            most = max(1, self._cores - len(self._running))
            pipeline = min(pipelines[:most], key=len) if len(pipelines) >= most else None
            if pipeline and (
                len(pipeline) >= _PIPELINE_DEPTH or not (_may_pipeline(job) and _may_pipeline(pipeline[-1]))
            ):
                return
            self._start_next(job, pipeline)

    def is_likely_slow(self, job: J) -> bool:
        return bool(job.timed_seconds) or (job.caller, job.route) in self._slow_kinds

    def _start_next(self, job: J, pipeline: list[J] | None) -> None:
        self._unqueue(job)
        if pipeline:
            pipeline.append(job)
            self._processes.start(job, pipeline[-2])
        elif job.may_restart or self._has_room_if_slow(job):
            self._pipelines.append([job])
            job.started = self._clock()
            self._processes.start(job)
        else:
            self._held.append(job)

    def _allot_cores(self) -> None:
        now = self._clock()
        self._charge(now)
        for runs_program in {job.runs_program for job in self._searches}:
            self._admit_searches(now, runs_program, self._cores + 1 if runs_program else self._most_timed)
        due = [job for job in self._slow if 0 <= now - job.deadline < _ANSWERING_SECONDS]
        others = self._within_memory([job for job in self._slow if job not in due])
        late = sum(now - job.deadline > 2 * TICK_SECONDS for job in due)  # most have answered by then, unnoticed
        cores = max(0, self._cores_for_slow - late)
        rates = _fair_rates(others, cores)
        self._rates = {job: rates[job.caller] for job in others}
        # One that is running keeps its core against an equal, as a switch has a cost.
        others.sort(key=lambda job: -job.credit - TICK_SECONDS / 2 * (job in self._running))
        chosen = {*due, *others[:cores]}
        for job in self._running - chosen:
            self._processes.set_paused(job, True)
        for job in chosen - self._running:
            if job.started is None:
                job.started = now
                self._processes.start(job)
            else:
                self._processes.set_paused(job, False)
        self._running = chosen

    def _charge(self, now: float) -> None:
        passed, self._charged_at = now - self._charged_at, now
        for job, rate in self._rates.items():
            had = passed * (job in self._running)
            job.used, job.credit = job.used + had, job.credit + rate * passed - had
        # Jobs leave with credit or in debt, which must not put those who stay before or behind every newcomer.
        staying = [job for job in self._slow if job in self._rates]
        drift = sum(job.credit for job in staying) / max(1, len(staying))
        for job in staying:
            job.credit -= drift

    def _within_memory(self, jobs: list[J]) -> list[J]:
        """When large jobs hold too much together, only the oldest go on, so that they end and give it back."""
        large = [job for job in jobs if job.grown_bytes > _LARGE_BYTES]
        if sum(job.grown_bytes for job in large) <= self._cores * _LARGE_BYTES_PER_CORE:
            return jobs
        return [job for job in jobs if job not in large[self._cores :]]

    def _admit_searches(self, now: float, runs_program: bool, most: int) -> None:
        timed = [job for job in self._slow if job.timed_seconds and job.runs_program == runs_program]
        waiting = [job for job in self._searches if job.runs_program == runs_program]
        rates = _fair_rates([*self._slow, *self._searches], self._cores)
        for job in (*timed, *waiting):
            job.share = min(job.share, rates[job.caller] * job.timed_seconds)

        def latest_start(job: J) -> float:
            return job.deadline - job.share * most / self._cores

        for job in sorted(waiting, key=latest_start):
            searching = [other for other in timed if not other.is_finishing]
            if len(searching) >= most:
                ahead = max(searching, key=lambda other: other.used / other.share)
                is_urgent = now >= latest_start(job) and ahead.used >= _LEAST_SHARE_SECONDS
                if is_urgent or ahead.used >= 0.8 * ahead.share:  # the rest goes on switching and answering
                    self.finish(ahead)
                elif now < job.deadline:
                    return
            if len(timed) >= (most if runs_program else 2 * most):  # else it need not wait for those that are ending
                return
            self._searches.remove(job)
            self._slow.append(job)
            timed.append(job)
