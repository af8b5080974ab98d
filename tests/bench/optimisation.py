"""Optimisation on one core, beside ACE and CPMpy. These need Java; `pycsp3` holds ACE and the official checker."""

import json
import os
import re
import subprocess
import sys
import tempfile
import zlib
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from arcply._core.errors import InputError
from tests.support.calls import call
from tests.support.processes import need

SECONDS = 5
NAMED_IN_TUNING = {"CVRP", "KMedian", "CyclicBandwidth", "LinearArrangement"}


class Result(NamedTuple):
    objective: int | None = None
    is_proven: bool = False

    def __str__(self):
        return f"{'none' if self.objective is None else self.objective}{'*' * self.is_proven}"


def is_for_tuning(file):
    """Half of the models, chosen by name, may be tuned on. Figures are reported on the others."""
    return file.stem in NAMED_IN_TUNING or zlib.crc32(file.stem.encode()) % 2


def java(*arguments, seconds=60):
    jar = next(Path(find_spec("pycsp3").origin).parent.glob("solvers/ace/ACE*.jar"))
    command = [need("java"), "-XX:+UseSerialGC", "-cp", jar, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=seconds, check=False).stdout


def by_arcply(file):
    answer = call("SolveCsp", problem={"xcsp3": file.read_text()}, limits={"time_ms": 1000 * SECONDS})
    for solution in answer["solutions"]:
        with tempfile.NamedTemporaryFile("w", suffix=".xml") as written:
            names, values = escape(" ".join(solution)), " ".join(map(str, solution.values()))
            written.write(f"<instantiation><list>{names}</list><values>{values}</values></instantiation>")
            written.flush()
            verdict = java("org.xcsp.parser.callbacks.SolutionChecker", file, written.name)
        assert re.search(rf"^OK\s+{answer['objective']}\b", verdict, re.MULTILINE), f"{file}: {verdict}"
    return Result(answer.get("objective"), answer["status"] in ("OPTIMAL", "UNSATISFIABLE"))


def by_ace(file):
    printed = re.sub(r"\x1b\[[0-9;]*m", "", java("main.Head", file, f"-t={SECONDS}s"))
    objectives = re.findall(r"^o (-?\d+)", printed, re.MULTILINE)
    is_proven = bool(re.search("^s (OPTIMUM|UNSATISFIABLE)", printed, re.MULTILINE))
    return Result(int(objectives[-1]) if objectives else None, is_proven)


def by_cpmpy(file):
    command = [
        os.environ.get("CPMPY_PYTHON", sys.executable),
        Path(__file__).with_name("cpmpy_peer.py"),
        file,
        f"{SECONDS}",
    ]
    try:
        run = subprocess.run(command, capture_output=True, text=True, timeout=8 * SECONDS, check=False)
    except subprocess.TimeoutExpired:  # it is still translating the model
        return Result()
    assert "imported" in run.stdout, run.stderr
    lines = [line for line in run.stdout.splitlines() if line.startswith("[")]
    return Result(*json.loads(lines[-1])) if lines else None  # None if it cannot read the model


def compared(ours, theirs, sign):
    """A better objective wins. With equal ones, a proof is counted apart."""
    costs = [float("inf") if each.objective is None else sign * each.objective for each in (ours, theirs)]
    if costs[0] != costs[1]:
        loser = theirs if costs[0] < costs[1] else ours
        if loser is theirs:  # the checker has accepted our solution
            return "better, and their proof is wrong" if theirs.is_proven else "better"
        return "OUR PROOF IS WRONG" if ours.is_proven else "worse"
    return (
        "level"
        if ours.is_proven == theirs.is_proven
        else "only ours proven"
        if ours.is_proven
        else "only theirs proven"
    )


def bench_optimisation(data):
    """The XCSP3 instances in the folder's `optimisation` that were not tuned on, at 5 s each. * marks a proof."""
    files = [file for file in sorted(data.glob("optimisation/*.xml")) if not is_for_tuning(file)] if data else []
    peers, unsolved, cores = {"ACE": by_ace, "CPMpy": by_cpmpy}, 0, os.sched_getaffinity(0)
    tallies = {name: Counter() for name in peers}
    os.sched_setaffinity(0, {max(cores)})
    call("SolveCsp", problem={"queens": 60, "maximize": "q1 * q2 - q3 * q4"}, limits={"time_ms": 2000})  # warms up
    for file in files:
        try:
            ours = by_arcply(file)
        except InputError as error:
            print(error)
            ours = Result()
        results = {name: result for name, solve in peers.items() if (result := solve(file)) is not None}
        for name, result in results.items():
            tallies[name][compared(ours, result, -1 if "<maximize" in file.read_text() else 1)] += 1
        unsolved += ours.objective is None and any(result.objective is not None for result in results.values())
        print(
            f"{file.stem}: ours {ours}", *(f"{name} {result}" for name, result in results.items()), sep=", ", flush=True
        )
    os.sched_setaffinity(0, cores)
    for name, tally in tallies.items():
        print(f"Beside {name}: {dict(tally.most_common())}")
    print(f"Of {len(files)}, a peer has a solution and we have none in {unsolved}")
