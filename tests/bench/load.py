"""The service under load on loopback, each figure beside its baseline: `python -m tests.bench.load [NAME...] [--soak]`.

The callers share the machine with the service, and all have one address. It exits with 1 if a target is missed.
"""

import argparse
import itertools
import json
import os
import random
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from statistics import mean, median
from types import SimpleNamespace

import chess
import httpx
import psutil

from arcply._core.cores import usable_cores
from tests.bench.callers import Crowd, percentile, post, run
from tests.support.processes import ROOT, RedisServer, Service, free_port, need, wait_until
from tests.support.stack import running_stack

RNG = random.Random()
CORES = min(8, usable_cores())
missed = []


def report(text, is_met):
    print(f"{'met   ' if is_met else 'MISSED'} {text}", flush=True)
    if not is_met:
        missed.append(text)


def tree_question():
    tree = [[[RNG.randrange(100) for _ in range(3)] for _ in range(3)] for _ in range(3)]
    value = max(min(map(max, middle)) for middle in tree)
    return post("trees/solve", {"tree": {"text": json.dumps(tree)}}), b'"value":%d,' % value


def students():
    """Half ask for the homework's own tree, which is cached; the rest bring a tree or a constraint problem."""
    queens = post("csps/solve", {"problem": {"queens": 6}, "inference": "FORWARD_CHECKING", "no_cache": True})
    homework = tree_question()
    kinds = RNG.choices(range(10), k=60_000)
    questions = [homework if k < 5 else tree_question() if k < 8 else (queens, b'"SATISFIABLE"') for k in kinds]
    return Crowd(64, iter(questions))


def bots(count, time_ms):
    """Each move is in a position of its own, after a few random moves."""

    def question():
        board = chess.Board()
        while board.ply() < 6 or board.legal_moves.count() < 10:
            board = board if any(board.legal_moves) else chess.Board()
            board.push(RNG.choice(list(board.legal_moves)))
        request = {"game": "chess", "position": board.fen(), "limits": {"time_ms": time_ms}}
        return post("games/best-move", request), b'"best_move":"'

    return Crowd(count, iter([question() for _ in range(count * (9000 // time_ms + 2))]), keeps_answers=True)


def searched(crowd, measure):
    """Of the answers that took their whole time, and did not find a mate."""
    return [measure(answer) for answer in crowd.answers if not answer["proven"]]


def on_time(crowd, time_ms):
    return mean(latency * 1000 <= time_ms + 20 for latency in crowd.latencies)


def trees(service):
    port = free_port()
    with subprocess.Popen([sys.executable, "-m", "tests.bench.bare", str(port)]) as bare:
        try:
            wait_until(lambda: is_listening(port))
            known = [tree_question() for _ in range(2000)]
            run([service.http_port], 30, Crowd(64, iter(known)))
            fresh = iter([tree_question() for _ in range(45_000)])
            for name, questions, target in (("cached", itertools.cycle(known), 2), ("fresh", fresh, 0.4)):
                ours, theirs = Crowd(64, questions), Crowd(64, itertools.cycle(known))
                for _ in range(3):
                    run([service.http_port], 2, ours)
                    run([port], 2, theirs)
                ratio = ours.rate / theirs.rate
                text = f"{name} trees: {ours.rate:,.0f} a second, {ratio:.2f} times bare FastAPI's {theirs.rate:,.0f}"
                report(text, ratio >= target and not ours.refused)
        finally:
            bare.kill()


def is_listening(port):
    with suppress(httpx.TransportError):
        return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False)


def twelve_bots(service):
    (alone,) = run([service.http_port], 3, bots(1, 100))
    (crowd,) = run([service.http_port], 8, bots(12, 100))
    even = median(searched(alone, lambda answer: answer["stats"]["nodes"])) * min(1, CORES / 12)
    tenth = percentile(searched(crowd, lambda answer: answer["stats"]["nodes"]), 10)
    depth, lone_depth = (percentile(searched(some, lambda answer: answer["depth"]), 10) for some in (crowd, alone))
    text = f"12 bots at 100 ms: the tenth percentile has {tenth:,} nodes, {tenth / even:.2f} of an even share"
    report(f"{text}, and depth {depth}, against {lone_depth} alone", tenth >= even / 2 and depth >= lone_depth / 2)
    share = on_time(crowd, 100)
    report(f"12 bots at 100 ms: {share:.1%} on time, {crowd.refused} refused", share >= 0.98 and not crowd.refused)


def part_of_a_core(crowd, time_ms):
    return searched(crowd, lambda answer: answer["stats"]["cpu_ms"] / time_ms)


def students_and_searches(service):
    (alone,) = run([service.http_port], 4, students())
    crowd, searches = run([service.http_port], 5.9, students(), bots(4, 3000))
    ratio, least = crowd.latency_ms(99) / alone.latency_ms(99), min(part_of_a_core(searches, 3000))
    text = f"64 students beside four 3 s searches: p99 {crowd.latency_ms(99):.0f} ms, {ratio:.1f} times"
    text += f" {alone.latency_ms(99):.0f} ms alone; {crowd.rate:,.0f} a second, against {alone.rate:,.0f}"
    report(text, ratio <= 4)
    refused = crowd.refused + searches.refused
    report(f"those searches: each has {least:.2f} of a core or more; {refused} refused", least >= 1 / 8 and not refused)


def students_and_bots(service):
    crowd, players = run([service.http_port], 6, students(), bots(2, 50))
    tenth, share = percentile(part_of_a_core(players, 50), 10), on_time(players, 50)
    depth = percentile(searched(players, lambda answer: answer["depth"]), 10)
    text = f"two bots at 50 ms beside 64 students: nine moves in ten have {tenth:.0%} of a core and depth {depth}"
    report(f"{text}; {share:.1%} on time", tenth >= 0.15 and share >= 0.98 and not (players.refused or crowd.refused))


def family(service):
    server = psutil.Process(service.process.pid)
    return [server, *server.children(recursive=True)]


def megabytes(*services):
    """Pages that processes share are counted once."""
    total = 0
    for process in (process for service in services for process in family(service)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total // 10**6


def memory(service):
    """A search of fixed depth must repeat exactly, so each has a table of its own."""
    idle, found = megabytes(service), []
    for limits in ({"time_ms": 4000}, {"time_ms": 4000, "depth": 40}):
        requests = ({"game": "chess", "seed": str(seed), "limits": limits} for seed in range(12))
        weighing = threading.Timer(3, lambda: found.append(megabytes(service)))
        weighing.start()
        run([service.http_port], 1, Crowd(12, ((post("games/best-move", each), b"best_move") for each in requests)))
        weighing.join()
    text = f"memory with twelve searches: {found[0]:,} MB, from {idle:,} before; {found[1]:,} if their depth is fixed"
    report(text, found[0] < 1200)


def replicas(_):
    """Each is pinned to a core, which stands in for a machine. Kalah with 4 pits of 4 is won by 2."""
    request = {"game": "kalah", "rules": {"pits": 4, "seeds": 4}, "limits": {"time_ms": 10_000}, "no_cache": True}
    question, cores = (post("games/best-move", request), b'"score":2,'), os.sched_getaffinity(0)
    with ExitStack() as stack:
        redis, ports = stack.enter_context(RedisServer()), []
        for core in sorted(cores)[:2]:
            os.sched_setaffinity(0, {core})
            ports.append(stack.enter_context(Service(f"--redis-url={redis.url}")).http_port)
        os.sched_setaffinity(0, cores)
        run(ports, 1, Crowd(8, itertools.repeat(question)))
        one, two = Crowd(4, itertools.repeat(question)), Crowd(8, itertools.repeat(question))
        for port in ports * 2:
            run([port], 1.5, one)
            run(ports, 1.5, two)
    ratio = two.rate / one.rate
    report(f"two replicas: {two.rate:.0f} searches a second, {ratio:.2f} times one's {one.rate:.0f}", ratio >= 1.8)


def soak(minutes):
    """k6's mix, over REST and gRPC."""
    with running_stack() as stack:
        settings = {"REST": stack.solvers[0].url, "GRPC": stack.solvers[0].target, "SECONDS": 60}
        options = [f"--env={name}={value}" for name, value in settings.items()]
        command = [need("k6"), "run", "--quiet", "--no-usage-report", "--address=", *options]
        sizes = []
        for minute in range(1, minutes + 1):
            summary = subprocess.check_output([*command, ROOT / "deploy/load/mix.js"], text=True).strip()
            sizes.append(megabytes(stack.solvers[0]))
            print(f"minute {minute}: {sizes[-1]} MB {summary}", flush=True)
    halfway = sizes[len(sizes) // 2 - 1]
    report(f"soak: {halfway} MB halfway, {sizes[-1]} MB at the end", sizes[-1] <= 1.03 * halfway)


def main():
    scenarios = [trees, twelve_bots, students_and_searches, students_and_bots, memory, replicas]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(each.__name__ for each in scenarios)}")
    parser.add_argument("--soak", type=int, nargs="?", const=10, metavar="MINUTES", help="watch memory; needs k6")
    parser.add_argument("--port", type=int, help="of a service on loopback, such as compose's, in place of a new one")
    arguments = parser.parse_args()
    if arguments.soak:
        soak(arguments.soak)
    elif arguments.port:
        for scenario in scenarios[:4]:  # the others watch or start processes
            scenario(SimpleNamespace(http_port=arguments.port))
    else:
        by_name = {scenario.__name__: scenario for scenario in scenarios}
        with Service() as service:
            for name in arguments.names or by_name:
                by_name[name](service)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
