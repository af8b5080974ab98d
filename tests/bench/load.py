"""k6 against a stack that this starts on loopback: `python -m tests.bench.load [--soak] [--plot FILE]`."""

import argparse
import json
import os
import subprocess
from pathlib import Path

from tests.support.processes import ROOT, need
from tests.support.stack import running_stack

STUDENTS = (1, 4, 16, 64)


def k6(stack, **settings):
    settings |= {"REST": stack.gateway.url, "GRPC": stack.solvers[0].target}
    options = [f"--env={name}={value}" for name, value in settings.items()]
    command = [need("k6"), "run", "--quiet", "--no-usage-report", "--address=", *options, ROOT / "deploy/load/mix.js"]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    assert result.returncode == 0, result.stdout
    return json.loads(result.stdout)


def measure_scaling():
    """Each solver is pinned to a core, standing in for a machine, so that its express worker adds no capacity."""
    rates = []
    for count in (1, 2):
        with running_stack(count) as stack:
            for core, solver in zip(sorted(os.sched_getaffinity(0)), stack.solvers, strict=False):
                for pid in (solver.process.pid, *solver.worker_pids()):
                    os.sched_setaffinity(pid, {core})
            rates.append(k6(stack, STUDENTS=0, BOTS=0, ANALYSTS=8)["analyst"]["per_second"])
    print(f"uncached searches a second: {rates[0]} on one solver, {rates[1]} on two: {rates[1] / rates[0]:.2f} times")


def plot(runs, path):
    from matplotlib.figure import Figure

    axes = Figure(figsize=(6.4, 3.6), layout="constrained").subplots()
    rates = [run["student"]["per_second"] for run in runs]
    for name, marker in (("p99", "s"), ("p50", "o")):
        axes.plot(rates, [run["student"][f"{name}_ms"] for run in runs], marker=marker, label=name)
    for students, rate, run in zip(STUDENTS, rates, runs, strict=True):
        axes.annotate(students, (rate, run["student"]["p99_ms"]), (-8, 6), textcoords="offset points")
    axes.set(xlabel="answers to students a second", ylabel="latency (ms)", yscale="log", xlim=(0, None))
    axes.set_title("Students calling without pause (their number is marked), beside two bots", fontsize=10)
    axes.margins(y=0.12)
    axes.legend()
    axes.figure.savefig(path, dpi=110)


def resident_megabytes(pids):
    return (
        sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids) * os.sysconf("SC_PAGE_SIZE") >> 20
    )


def soak(stack):
    for minute in range(1, 11):
        run = k6(stack, SECONDS=60)
        parts = {
            "gateway": [stack.gateway.process.pid],
            "solvers": [solver.process.pid for solver in stack.solvers],
            "workers": [pid for solver in stack.solvers for pid in solver.worker_pids()],
        }
        print(f"minute {minute}: MB", {name: resident_megabytes(pids) for name, pids in parts.items()}, run, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", action="store_true", help="run for ten minutes, and print memory after each")
    parser.add_argument("--plot", type=Path, help="draw latency against throughput; needs matplotlib")
    arguments, runs = parser.parse_args(), []
    with running_stack() as stack:
        if arguments.soak:
            return soak(stack)
        for students in STUDENTS:
            runs.append(k6(stack, STUDENTS=students))
            print(f"{students} students: {runs[-1]}", flush=True)
    if arguments.plot:
        plot(runs, arguments.plot)
    measure_scaling()


if __name__ == "__main__":
    main()
