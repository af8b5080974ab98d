import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import httpx
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from arcply._solver.frames import Task
from arcply._solver.pool import Pool
from arcply_client import AsyncClient, DeadlineExceeded, Overloaded
from tests.support.processes import Service, clean_environment, wait_until

LONG = {"game": "chess", "limits": {"time_ms": 50_000}, "no_cache": True}
TREE = {"tree": {"text": "[1,2]"}, "no_cache": True}


@pytest.fixture(scope="module")
def small():
    with Service("--workers=2", "--queue-size=4") as running:
        yield running


def busy(service):
    return service.metric("arcply_busy_workers")


def test_health_reflection_and_bytes_that_are_no_request(service):
    with grpc.insecure_channel(service.target) as channel:
        assert health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest()).status == 1
        assert "arcply.v1.TreeService" in ProtoReflectionDescriptorDatabase(channel).get_services()
        for payload in (b"\xff\xff", b"\xf8\x07\x01", b"\x10\x63"):  # garbage, field 127, algorithm 99
            with pytest.raises(grpc.RpcError) as caught:
                channel.unary_unary("/arcply.v1.TreeService/SolveTree")(payload)
            assert caught.value.code() == grpc.StatusCode.INVALID_ARGUMENT


def test_work_stops_when_its_caller_leaves(small):
    with small.client() as client:
        with pytest.raises(DeadlineExceeded):
            client.find_best_move(timeout=0.3, **LONG)
        wait_until(lambda: not busy(small))
        stream = client.analyze_position(**LONG)
        assert next(stream)["depth"] == 1
        stream.close()
        wait_until(lambda: not busy(small))
    with pytest.raises(httpx.ReadTimeout):
        small.http.post("/v1/csps/solve", json={"problem": {"queens": 30}, "count": True}, timeout=0.3)
    wait_until(lambda: not busy(small))
    assert small.metric("arcply_worker_restarts_total") == 0


def test_dead_workers_are_replaced_and_their_request_is_answered(small):
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(small.post, "games/best-move", LONG | {"limits": {"time_ms": 2000}})
        wait_until(lambda: busy(small))
        for pid in small.worker_pids():
            os.kill(pid, signal.SIGKILL)
        assert answer.result()["best_move"]
    wait_until(lambda: len(small.worker_pids()) == 3)
    assert small.metric("arcply_worker_restarts_total", cause="died") == 3


def test_a_flood_is_refused_while_quick_requests_and_other_callers_get_through(small):
    async def scenario():
        async with AsyncClient(small.target, retries=0) as flooder, AsyncClient(small.target, retries=0) as other:
            flood = [asyncio.create_task(flooder.find_best_move(**LONG)) for _ in range(12)]
            while sum(task.done() for task in flood) < 5:
                await asyncio.sleep(0.05)
            refusals = [task.exception() for task in flood if task.done()]
            assert all(isinstance(refusal, Overloaded) and refusal.retry_after for refusal in refusals)
            await asyncio.sleep(1)
            assert (await flooder.solve_tree(**TREE))["value"] == 2
            other._metadata = (("x-forwarded-for", "another caller"),)
            assert (await other.find_best_move(**LONG | {"limits": {"time_ms": 1500}}))["depth"] > 3
            with pytest.raises(Overloaded):
                await flooder.find_best_move(**LONG | {"limits": {"time_ms": 400}})
            for task in flood:
                task.cancel()
            await asyncio.gather(*flood, return_exceptions=True)

    asyncio.run(scenario())
    wait_until(lambda: not busy(small))


def test_a_hurried_move_waits_for_a_worker_past_its_deadline():
    async def scenario():
        deadline, pool = time.monotonic() + 0.01, Pool(1, 4, cache=None, max_threads=1)  # never opened, so no worker
        with pytest.raises(Overloaded):
            await pool.run(Task("FindBestMove", b"", deadline, False, None, 1), "bot")
        assert time.monotonic() - deadline > 0.09

    asyncio.run(scenario())


def test_the_cap_overrides_limits_and_sigterm_drains():
    with Service("--workers=1", "--time-cap=1") as capped, ThreadPoolExecutor() as pool:
        workers = capped.worker_pids()
        answer = pool.submit(capped.post, "games/best-move", LONG, headers={"x-request-id": "exam-17"})
        wait_until(lambda: busy(capped))
        assert capped.stop() == 0
        assert answer.result()["stats"]["time_ms"] < 25_000
        lines = [json.loads(line) for line in capped.log.splitlines() if "exam-17" in line]
        assert [line["part"] for line in lines] == ["solver", "gateway"]
        assert "Traceback" not in capped.log
    wait_until(
        lambda: (
            subprocess.run(["ps", "-o", "stat=", *map(str, workers)], capture_output=True).stdout.strip(b"Z\n ") == b""
        )
    )


def test_a_second_server_cannot_share_a_port(service):
    command = [sys.executable, "-m", "arcply", "solver", f"--grpc-port={service.grpc_port}"]
    result = subprocess.run(command, capture_output=True, text=True, env=clean_environment(), timeout=60)
    assert result.returncode == 2
    assert "is it in use?" in result.stderr


def test_the_servers_import_neither_numba_nor_or_tools():
    script = (
        "import sys, arcply._cli.main, arcply._cli.serving; print({'numba', 'ortools', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_a_sigterm_to_every_process_still_drains():
    """As systemd sends it."""
    with Service("--workers=1") as service, ThreadPoolExecutor() as pool:
        answer = pool.submit(service.post, "games/best-move", LONG | {"limits": {"time_ms": 1000}})
        wait_until(lambda: busy(service))
        for pid in (*service.worker_pids(), service.process.pid):
            os.kill(pid, signal.SIGTERM)
        assert answer.result()["best_move"]
        assert service.process.wait(30) == 0
        assert "died" not in service.log
