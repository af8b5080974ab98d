"""What one student and one bot cost, from which docs/operating.md sizes a deployment."""

import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.bench.callers import run
from tests.bench.load import bots
from tests.support.lms import StrictLms, answers_of, running_tool
from tests.support.processes import RedisServer, Service, wait_until

STUDENTS = 700


def cpu_seconds(process):
    parent = psutil.Process(process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (parent, *parent.children(recursive=True)))


def bench_sizing(data):
    """700 students who launch and hand in three answers, 16 at a time; and a bot's moves in chess at 0.1 s."""
    with running_tool() as tool, StrictLms(tool) as lms, ThreadPoolExecutor(16) as pool:

        def spent():
            memory = tool.store.client.info("memory")["used_memory"]
            return cpu_seconds(tool.service.process), cpu_seconds(tool.store.process), memory, time.monotonic()

        def sit(number):
            student = lms.launch(f"s{number}")
            for answer in answers_of(student):
                student.hand_in(answer)

        sit(-1)
        before = spent()
        list(pool.map(sit, range(STUDENTS)))
        wait_until(lambda: list(lms.grades.values()).count(1) > STUDENTS, seconds=120)
        service, store, size, seconds = (now - then for now, then in zip(spent(), before, strict=True))
        print(f"{STUDENTS} students: {seconds:.0f} s until every score had arrived")
        print(f"each: {1000 * service / STUDENTS:.0f} ms in the service and {1000 * store / STUDENTS:.1f} ms in Redis")
        print(f"each: {size / STUDENTS / 1000:.1f} kB of marks and sessions")
        started = time.monotonic()
        list(pool.map(lambda number: tool.store.client.set("probe", number), range(2000)))
        print(f"the store: {2000 / (time.monotonic() - started):,.0f} synced writes a second, from 16 callers")
    with RedisServer() as cache, Service(f"--redis-url={cache.url}") as service:
        before = cache.client.info("memory")["used_memory"], cpu_seconds(cache.process)
        (crowd,) = run([service.http_port], 8, bots(2, 100))
        size, seconds = cache.client.info("memory")["used_memory"] - before[0], cpu_seconds(cache.process) - before[1]
        moves = len(crowd.answers)
        print(f"a move: {size / moves / 1000:.0f} kB and {1000 * seconds / moves:.1f} ms in the cache")
