import random
import tracemalloc

from tests.bench.measure import timed
from tests.support.calls import call


def bench_trees(data):
    """Time and peak memory of a whole answer, at 11,111 and 111,111 nodes."""
    rng = random.Random(0)

    def grow(levels):
        return [grow(levels - 1) for _ in range(10)] if levels else rng.randint(-99, 99)

    trees = [{"text": str(grow(levels))} for levels in (4, 5)]
    for algorithm in ("MINIMAX", "ALPHA_BETA"):
        seconds, peaks = (
            [min(timed(call, "SolveTree", tree=t, algorithm=algorithm)[0] for _ in range(3)) for t in trees],
            [],
        )
        for tree in trees:
            tracemalloc.start()
            call("SolveTree", tree=tree, algorithm=algorithm)
            peaks.append(tracemalloc.get_traced_memory()[1] / 2**20)
            tracemalloc.stop()
        print(f"{algorithm}: {seconds[0]:.2f} s and {seconds[1]:.2f} s; {peaks[0]:.1f} MB and {peaks[1]:.1f} MB")
