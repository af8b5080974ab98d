"""The policy, on a simulated clock and simulated processes."""

import math
import random
from dataclasses import dataclass

import pytest

from arcply._server.workers.scheduler import TICK_SECONDS, Schedulable, Scheduler
from arcply_client import Overloaded

STEP = 0.0005
ANSWERING = 0.001  # of work, once a job has been told to stop


@dataclass(eq=False, kw_only=True)
class Work(Schedulable):
    needs: float
    arrived: float
    got: float = 0
    ended: float | None = None
    was_cut_short: bool = False
    then: object = None

    @property
    def latency(self):
        return self.ended - self.arrived


class Machine:
    """Like an operating system, it shares its cores evenly between the processes that are not paused."""

    def __init__(self, cores=2, queue_size=256, left_to_it=1):
        self.now, self.cores, self.next_tick = 0.0, cores * left_to_it, None
        self.scheduler = Scheduler(cores, queue_size, self, lambda: self.now)
        self.processes, self.paused, self.all = [], set(), []
        self.most_processes = self.most_running = 0

    def start(self, job, behind=None):
        assert all(job not in line for line in self.processes)
        if behind:
            next(line for line in self.processes if line[-1] is behind).append(job)
        else:
            self.processes.append([job])

    def withdraw(self, job):
        assert job.got < 0.06
        job.got = 0
        next(line for line in self.processes if job in line).remove(job)
        self.processes = list(filter(None, self.processes))

    def cpu_seconds(self, job):
        return job.got

    def set_paused(self, job, is_paused):
        (self.paused.add if is_paused else self.paused.remove)(job)

    def finish(self, job):
        job.was_cut_short = True

    def ask(self, caller, needs=math.inf, limit=60.0, route=None, then=None, **more):
        """With no `needs`, a timed search."""
        is_timed = needs == math.inf or route == "move"
        route = route or ("move" if is_timed else "solve")
        more = {"may_restart": True, "may_pipeline": not is_timed} | more
        job = Work(caller, route, self.now + limit, limit * is_timed, needs=needs, arrived=self.now, then=then, **more)
        self.scheduler.add(job)
        self.all.append(job)
        return job

    def keep_asking(self, caller, **request):
        jobs = []

        def again():
            jobs.append(self.ask(caller, then=again, **request))

        again()
        return jobs

    def run(self, seconds):
        for _ in range(round(seconds / STEP)):
            running = [line for line in self.processes if line[0] not in self.paused]
            self.most_processes = max(self.most_processes, len(self.processes))
            self.most_running = max(self.most_running, sum(self.now < line[0].deadline for line in running))
            self.now += STEP
            for line in running:
                job = line[0]
                job.got += STEP * min(1, self.cores / len(running))
                if self.now >= job.deadline:
                    job.needs = min(job.needs, job.got + ANSWERING)
                if job.got >= job.needs - 1e-9:
                    self._end(line)
            if self.next_tick is not None and self.now >= self.next_tick:
                self.next_tick = None
                self.scheduler.tick()
            if self.next_tick is None and self.scheduler.is_oversubscribed:
                self.next_tick = self.now + TICK_SECONDS

    def _end(self, line):
        job = line.pop(0)
        job.ended = self.now
        self.paused.discard(job)
        self.processes = list(filter(None, self.processes))
        self.scheduler.remove(job)
        if job.then:
            job.then()


def ended(*crowds):
    return [job for jobs in crowds for job in jobs if job.ended]


def test_twelve_bots_get_even_shares_on_time():
    machine = Machine()
    bots = [machine.keep_asking("one address", limit=0.1) for _ in range(12)]
    machine.run(2)
    moves = ended(*bots)
    assert len(moves) > 200
    assert min(move.got for move in moves) > 0.6 * 0.1 * 2 / 12
    assert max(move.latency for move in moves) < 0.12
    assert not any(move.was_cut_short for move in moves)


def test_callers_share_first_and_what_one_cannot_use_goes_to_the_others():
    machine = Machine(cores=4)
    greedy, pair, single = (
        [machine.ask(name, limit=2) for _ in range(n)] for name, n in (("a", 9), ("b", 2), ("c", 1))
    )
    machine.run(2.1)
    for jobs, cores in ((greedy, 1.5), (pair, 1.5), (single, 1)):
        assert [job.got for job in jobs] == pytest.approx([2 * cores / len(jobs)] * len(jobs), rel=0.1)


@pytest.mark.parametrize("cores", [1, 2, 4])
def test_searches_keep_just_so_many_cores_busy(cores):
    machine = Machine(cores)
    searches = [machine.ask("bot", limit=1) for _ in range(10)]
    machine.run(1.1)
    assert machine.most_running == cores
    assert sum(search.got for search in searches) == pytest.approx(cores, rel=0.05)


def test_a_long_search_is_not_starved_by_short_ones():
    machine = Machine()
    long = machine.ask("bot", limit=2)
    for _ in range(7):
        machine.keep_asking("bot", limit=0.05)
    machine.run(2.1)
    assert long.got == pytest.approx(2 * 2 / 8, rel=0.3)


@pytest.mark.parametrize("are_apart", [False, True])
def test_a_class_and_four_searches_each_have_half(are_apart):
    machine = Machine()
    students = [machine.keep_asking(f"student {n * are_apart}", needs=STEP) for n in range(64)]
    searches = [machine.ask("student 0", limit=1) for _ in range(4)]
    machine.run(1.05)
    assert min(search.got for search in searches) > 0.22
    assert max(job.latency for job in ended(*students)) < 1.5 * 64 * STEP


@pytest.mark.parametrize(("caller", "route"), [("other", "solve"), ("flood", "tree")])
def test_no_quick_request_waits_behind_a_flood_of_slow_ones(caller, route):
    machine = Machine()
    slow = [machine.ask("flood", needs=5) for _ in range(200)]
    machine.run(0.005)
    quick = machine.keep_asking(caller, needs=STEP, route=route)
    machine.run(1)
    assert max(job.latency for job in ended(quick)) < 0.05
    assert len(quick) > 500
    assert machine.most_processes < 30
    assert not any(job.was_cut_short for job in slow)


def test_nor_behind_its_own_callers_slow_ones_on_the_same_route():
    machine = Machine()
    slow = [machine.ask("class", needs=0.2) for _ in range(40)]
    machine.run(1.5)
    quick = machine.ask("class", needs=STEP)
    machine.run(3.5)
    assert quick.latency < 0.01
    assert len(ended(slow)) == 40
    assert machine.most_processes < 30


def test_quick_requests_stay_quick_when_other_programs_have_most_of_the_cores():
    machine = Machine(left_to_it=0.2)
    students = [machine.keep_asking("class", needs=0.004) for _ in range(30)]
    moves = machine.keep_asking("bot", limit=0.05)
    machine.run(1)
    assert len(ended(*students)) > 30
    assert machine.most_processes <= 3
    assert min(move.got for move in ended(moves)[1:]) > 0.7 * 0.2 * 0.05


def test_a_crowd_that_needs_an_engine_shares_a_few():
    machine = Machine()
    moves = [machine.ask(str(n), limit=1, runs_program=True, may_restart=False) for n in range(20)]
    machine.run(1.1)
    assert machine.most_processes == 3
    assert min(move.got for move in moves) > 0.6 * 2 / 20
    assert max(move.latency for move in moves) < 1.02


def test_a_request_is_joined_unless_its_time_has_gone_in_waiting():
    machine = Machine()
    first = machine.ask("a", needs=9, limit=2)
    *_, starved = (machine.ask("busy", needs=9, limit=2) for _ in range(60))
    machine.run(1.5)
    newcomer = Schedulable("b", "solve", machine.now + 2)
    assert machine.scheduler.is_worth_joining(first, newcomer)
    assert not machine.scheduler.is_worth_joining(starved, newcomer)


def test_those_in_line_behind_a_slow_request_are_taken_back():
    machine = Machine(cores=1)
    machine.ask("a", needs=1)
    behind = [machine.ask("a", needs=STEP) for _ in range(10)]
    assert len(machine.processes) == 1
    machine.run(0.05)
    assert len(ended(behind)) == 10


def test_more_searches_than_processes_are_shortened_to_their_shares():
    machine = Machine()
    moves = [machine.ask("class", limit=1) for _ in range(64)]
    machine.run(1.1)
    assert min(move.got for move in moves) > 0.6 * 2 / 64
    assert max(move.latency for move in moves) < 1.02
    assert machine.most_processes <= 32
    assert any(move.was_cut_short for move in moves)


def test_a_bot_gets_its_share_beside_a_caller_who_holds_every_process():
    machine = Machine()
    for _ in range(100):
        machine.ask("greedy", limit=30)
    machine.run(0.5)
    moves = machine.keep_asking("bot", limit=0.1)
    machine.run(1)
    assert min(move.got for move in ended(moves)) > 0.07
    assert max(move.latency for move in ended(moves)) < 0.12


def test_a_burst_of_moves_that_turn_out_quick_is_served_whole():
    machine = Machine()
    moves = [machine.ask("class", needs=0.001, limit=1, route="move") for _ in range(200)]
    machine.run(0.15)
    assert len(ended(moves)) == 200
    assert not any(move.was_cut_short for move in moves)


def test_a_useless_share_is_refused_on_arrival_and_only_to_its_caller():
    machine = Machine()
    with pytest.raises(Overloaded) as refusal:
        for _ in range(100):
            machine.ask("swarm", limit=0.05)
    assert refusal.value.retry_after
    assert len(machine.all) == 33  # each has 3 ms
    machine.ask("other", limit=0.05)
    machine.run(0.1)
    assert len(ended(machine.all)) == 34


def test_a_full_queue_refuses_only_the_flood():
    machine = Machine(queue_size=4)
    for _ in range(6):
        machine.ask("flood", needs=1)
    with pytest.raises(Overloaded):
        machine.ask("flood", needs=1)
    machine.ask("flood", needs=STEP, route="tree")
    machine.ask("other", needs=1)


def test_whoever_joins_a_busy_callers_request_brings_their_own_turn():
    machine = Machine()
    *_, last = (machine.ask("busy", needs=0.2) for _ in range(100))
    machine.run(0.5)
    machine.scheduler.join(last, "idle")
    machine.run(0.5)
    assert last.ended


def test_large_jobs_that_hold_too_much_run_oldest_first():
    machine = Machine()
    jobs = [machine.ask("a", needs=1) for _ in range(5)]
    machine.run(0.2)
    for job in jobs:
        job.grown_bytes = 300 * 2**20
    machine.run(1)
    assert ended(jobs) == jobs[:2]


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_taken_is_answered_by_its_deadline(seed):
    rng = random.Random(seed)
    machine = Machine(cores=rng.choice([1, 2, 3]), queue_size=60)
    for _ in range(300):
        needs, limit = rng.choice([STEP, STEP, 0.02, 5, math.inf]), rng.choice([0.05, 0.3, 1])
        try:
            job = machine.ask(rng.choice("aaabc"), needs, limit)
        except Overloaded:
            job = None
        if job and rng.random() < 0.1:
            (machine.scheduler.finish(job) if rng.random() < 0.5 else machine.scheduler.join(job, "d"))
        machine.run(rng.choice([0, 0, 0.01]))
    machine.run(1.3)
    assert not machine.scheduler.is_oversubscribed
    assert [job for job in machine.all if not job.ended or job.ended > job.deadline + 0.15] == []
    assert machine.most_processes <= 2 * 24 + 2 * 36 + machine.cores
