"""Run the benchmarks, each beside its peer: `python -m tests.bench [NAME...] [--data FOLDER]`."""

import argparse
from pathlib import Path

from arcply._api.kernels import compile_and_load
from tests.bench import (
    backgammon,
    csps,
    duels,
    exercises,
    games,
    headlines,
    indexed,
    matches,
    models,
    optimisation,
    plain,
    punctuality,
    routes,
    scaling,
    service,
    sizing,
    strength,
    trees,
    uncertainty,
)

MODULES = (
    headlines,
    games,
    duels,
    matches,
    optimisation,
    plain,
    backgammon,
    strength,
    trees,
    csps,
    models,
    indexed,
    uncertainty,
    exercises,
    routes,
    scaling,
    punctuality,
    service,
    sizing,
)
BENCHMARKS = {
    name.removeprefix("bench_"): function
    for module in MODULES
    for name, function in vars(module).items()
    if name.startswith("bench_")
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", help=f"from {', '.join(BENCHMARKS)}; all if left out")
parser.add_argument("--data", type=Path, help="a folder of published test sets; see docs/performance.md")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"there is no benchmark {min(unknown)}")
compile_and_load()
for name in arguments.names or BENCHMARKS:
    print(f"== {name}: {BENCHMARKS[name].__doc__}", flush=True)
    BENCHMARKS[name](arguments.data)
