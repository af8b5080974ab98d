"""What a solver's worker does. The server names these functions, and never imports them, as they bring Numba."""

import gc
from collections.abc import Mapping, Sequence
from functools import partial

from arcply._api import bulk, kernels
from arcply._api.authority import Authority
from arcply._api.job import Job, allow_deep_recursion, collect_garbage_seldom
from arcply._api.routes import run_job
from arcply._compiled.load_guard import NotLoaded
from arcply._core.budget import Budget
from arcply._core.errors import InputError
from arcply._core.shared_entry import SharedEntry
from arcply._server.forms import QUICK_BYTES
from arcply._server.http import to_json
from arcply._server.requests import read_request
from arcply._server.workers.outcomes import Loaded, Outcome
from arcply._server.workers.worker import Frame, Link
from arcply_client.v1.common_pb2 import CacheUse
from arcply_client.wire import METHODS, to_plain

_MAX_ANSWER_BYTES = 128 * 2**20
_LARGE_BYTES = 100_000  # such a request's garbage is collected once it is answered, and not during the next
_collect_young_garbage = partial(gc.collect, 1)


class _RedisEntries:
    """A worker reaches them through its server."""

    def __init__(self, link: Link) -> None:
        self._link = link

    def fetch(self, namespace: str, positions: Sequence[bytes], seconds: float) -> Mapping[bytes, SharedEntry]:
        entries: dict[bytes, SharedEntry] = self._link.ask("entries", namespace, list(positions), seconds)
        return entries

    def publish(self, namespace: str, entries: Mapping[bytes, SharedEntry]) -> None:
        self._link.send(Frame.NOTICE, "keep_entries", (namespace, dict(entries)))

    def fetch_hints(self, namespace: str, position: bytes, seconds: float) -> bytes:
        hints: bytes = self._link.ask("hints", namespace, position, seconds)
        return hints

    def publish_hints(self, namespace: str, position: bytes, hints: bytes) -> None:
        self._link.send(Frame.NOTICE, "keep_hints", (namespace, position, hints))


def set_up(link: Link, is_spare: bool, has_redis: bool, faults: Mapping[str, str]) -> None:
    """`faults` are those of the plug-ins that failed to compile."""
    for name, fault in faults.items():
        kernels.owner_of(name).leave_out(name, fault)
    allow_deep_recursion()
    for runtime in kernels.RUNTIMES:
        runtime.start_worker(_RedisEntries(link) if has_redis else None, is_spare)


def describe(link: Link) -> Loaded:
    missing, fingerprints = kernels.not_loaded(), [runtime.fingerprint() for runtime in kernels.RUNTIMES]
    return Loaded(missing, kernels.plug_ins_among(missing), kernels.left_out(), fingerprints)


def solve(
    link: Link,
    method: str,
    payload: bytes,
    deadline: float,
    gets_all_its_time: bool,
    uses_cache: bool,
    wants_json: bool,
    authority: Authority | None,
) -> Outcome:
    collect_garbage_seldom(len(payload))
    job = Job(
        Budget(deadline, stop_flag=link.stop_flag, threads=link.threads),
        emit=lambda message: link.send(Frame.PROGRESS, message.SerializeToString()),
        cache_use=CacheUse.MISS if uses_cache else CacheUse.OFF,
        authority=authority or Authority(),
        gets_all_its_time=gets_all_its_time,
    )
    try:
        response = run_job(method, read_request(method, payload), job)
    except NotLoaded as wanted:
        return Outcome(missing_kernels=kernels.name_of(wanted))
    finally:
        work = job.work_done()
        for runtime in kernels.RUNTIMES:
            runtime.finish_request(job)
        link.afterwards = job.afterwards or (_collect_young_garbage if len(payload) > _LARGE_BYTES else None)
        if job.has_left_work_running:
            link.replace_because = "unresponsive"
    answer, stats, json = response.SerializeToString(), b"", b""
    if hasattr(response, "stats"):
        stats = METHODS[method].response_type(stats=work).SerializeToString()
        response.stats.MergeFrom(work)
    if wants_json and len(answer) <= QUICK_BYTES:
        json = to_json(to_plain(response) | job.bulk)
    if uses_cache or not json:
        answer += bulk.serialized(type(response), job.bulk)
    if max(len(answer), len(json)) > _MAX_ANSWER_BYTES:
        raise InputError(f"the answer would be over {_MAX_ANSWER_BYTES >> 20} MiB", reason="TOO_LARGE")
    return Outcome(answer, stats, json, job.cache_use, work.nodes, job.is_repeatable, work.cut_short)
