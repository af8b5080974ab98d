"""Fills the cache by asking for the best move in every position near one."""

import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from arcply._cli.backends import Backend
from arcply._cli.requests import Request
from arcply._core.errors import too_large
from arcply._core.posix import require_posix
from arcply._topics.games.limits import MAX_WARMED_POSITIONS
from arcply_client.wire import Unavailable


@contextmanager
def solver_on(redis_url: str, workers: int) -> Iterator[str]:
    """Runs a server on loopback during the block, and yields its address."""
    require_posix("warming a cache with no --server")
    command = [sys.executable, "-m", "arcply", "solver", "--host=127.0.0.1", "--grpc-port=0", f"--workers={workers}"]
    settings = {name: value for name, value in os.environ.items() if not name.startswith("ARCPLY_") or "KERNEL" in name}
    settings |= {"ARCPLY_REDIS_URL": redis_url, "ARCPLY_LOG_LEVEL": "warning"}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as solver:
        try:
            if not (banner := solver.stdout.readline() if solver.stdout else ""):
                raise Unavailable("the solver did not start")
            yield banner.split()[-1]
        finally:
            solver.terminate()


def _positions(backend: Backend, setting: Request, plies: int) -> list[str]:
    level = [backend.call("DescribePosition", setting)]
    seen = {level[0]["board"] + level[0]["mover"]: level[0]}
    for _ in range(plies):
        steps = [{"position": state["position"], "moves": [move]} for state in level for move in state["legal_moves"]]
        if len(seen) + len(steps) > MAX_WARMED_POSITIONS:
            raise too_large("positions", MAX_WARMED_POSITIONS, "--plies")
        reached = (backend.call("DescribePosition", setting | step) for step in steps)
        level = [state for state in reached if seen.setdefault(state["board"] + state["mover"], state) is state]
    states = (state for state in seen.values() if not state["finished"] and not state.get("chances"))
    return [state["position"] for state in states]


def warm_cache(backend: Backend, setting: Request, plies: int, time_ms: int, parallel: int) -> None:
    """The deepest positions go first, so that their entries shorten the searches above them."""
    positions = _positions(backend, setting, plies)[::-1]

    def search(position: str) -> bool:
        """Returns whether it was proven."""
        answer = backend.call("FindBestMove", setting | {"position": position, "limits": {"time_ms": time_ms}})
        return bool(answer["proven"])

    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True))
    pool = ThreadPoolExecutor(parallel)
    try:
        with bar:
            proven = sum(bar.track(pool.map(search, positions), len(positions), description="Searching"))
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"Searched {len(positions):,} positions, and proved {proven:,}.")
