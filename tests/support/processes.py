"""Real services on free loopback ports, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import pytest
import redis
from prometheus_client.parser import text_string_to_metric_families

from arcply._core.errors import InputError
from arcply._matches.confinement.restrictions import require_confinement
from arcply_client import Client

ROOT = Path(__file__).parents[2]


def need(program):
    """Its path. Where it is missing the test is skipped, or under CI fails."""
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


def need_confinement():
    """Where the kernel cannot confine a program the test is skipped, or under CI fails."""
    try:
        require_confinement("--trust-bots")
    except InputError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(error.detail)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return result


def clean_environment(**extra):
    kept = ("ARCPLY_KERNEL_DIR", "ARCPLY_SIGNING_KEY_FILE")
    return {name: value for name, value in os.environ.items() if not name.startswith("ARCPLY_") or name in kept} | extra


class Process:
    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(signal.SIGCONT)
        self.process.send_signal(how)
        return self.process.wait(40)


class RedisServer(Process):
    def __init__(self, *options):
        self.port, self.options, self.folder = free_port(), options, tempfile.TemporaryDirectory()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis(port=self.port, retry=None, protocol=2)
        self.start()

    def start(self):
        command = [need("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self.options]
        self.process = subprocess.Popen(command, cwd=self.folder.name, stdout=subprocess.DEVNULL)
        wait_until(self._answers)

    def saved_bytes(self):
        try:
            return b"".join(path.read_bytes() for path in Path(self.folder.name).rglob("*") if path.is_file())
        except FileNotFoundError:  # a rewrite has just ended
            return self.saved_bytes()

    def _answers(self):
        try:
            return self.client.ping()
        except redis.RedisError:
            return False


class Caller:
    """Calls the service at `self.http` and `self.target`."""

    def client(self, **options):
        return Client(self.target, **options)

    def post(self, route, request, **options):
        response = self.http.post(f"/v1/{route}", json=request, **options)
        assert response.status_code == 200, response.text
        return response.json()


class Service(Process, Caller):
    """`arcply serve`, `solver` or `gateway`."""

    def __init__(
        self,
        *options,
        command="serve",
        env=None,
        scheme="http",
        verify=True,
        http_port=None,
        probe=None,
        program=(sys.executable, "-m", "arcply"),
    ):
        self._probe = probe or ("/healthz" if command == "gateway" else "/readyz")
        self.http_port, self.grpc_port = http_port or free_port(), free_port()
        self.url, self.target = f"{scheme}://127.0.0.1:{self.http_port}", f"127.0.0.1:{self.grpc_port}"
        ports = [f"--http-port={self.http_port}", *([f"--grpc-port={self.grpc_port}"] if command != "gateway" else [])]
        self._command = [*program, command, *ports, *options]
        self._env, self._log = clean_environment(**env or {}), tempfile.NamedTemporaryFile("a")  # noqa: SIM115
        self.http = httpx.Client(base_url=self.url, timeout=70, trust_env=False, verify=verify)
        self.start()

    def start(self):
        self.process = subprocess.Popen(self._command, env=self._env, stdout=self._log, stderr=self._log)
        wait_until(self._answers, seconds=300)

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            return self.http.get(self._probe).is_success
        except httpx.TransportError:
            return False

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = [sample for family in families for sample in family.samples if sample.name == name]
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def worker_pids(self):
        """The workers are the children of the fork server, and so our grandchildren."""
        listing = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True, check=True).stdout
        parents = dict(map(int, line.split()) for line in listing.splitlines())
        return [pid for pid, parent in parents.items() if parents.get(parent) == self.process.pid]


def running_threads(pid):
    """How many of a process's threads are on a core, or waiting for one."""
    return sum(stat.read_text().rpartition(") ")[2][0] == "R" for stat in Path(f"/proc/{pid}/task").glob("*/stat"))
