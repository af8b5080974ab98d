"""The commands, in a Python that has been stripped of what Windows lacks."""

import subprocess
import sys

import pytest

from tests.support.processes import ROOT, clean_environment

# Python's own modules, and those that choose by platform, are imported first, as they would choose otherwise there.
AS_ON_WINDOWS = """
import asyncio, filelock, mmap, multiprocessing, os, pathlib, psutil, shutil, signal, subprocess, sys, tempfile
import time, warnings
warnings.filterwarnings("error", category=EncodingWarning, module="arcply")
for name in "fcntl grp pwd resource termios uvloop multiprocessing.forkserver landlockpy seccompy".split():
    sys.modules[name] = None
del multiprocessing.context._concrete_contexts["forkserver"]
for module, names in {
    os: "fork killpg setsid nice getuid register_at_fork sched_getaffinity O_DIRECTORY O_ASYNC",
    signal: "SIGALRM SIGKILL SIGSTOP SIGCONT SIGCHLD setitimer",
    time: "CLOCK_MONOTONIC clock_gettime clock_gettime_ns",
    mmap: "MAP_PRIVATE MAP_SHARED",
}.items():
    for name in names.split():
        delattr(module, name)
from arcply._cli.main import main
main()
"""


def run(folder, *arguments):
    command = [sys.executable, "-X", "warn_default_encoding", "-c", AS_ON_WINDOWS, *arguments]
    environment = clean_environment(PYTHONIOENCODING="cp1252")
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=100)


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["tree", "[[3,12],[2,4]]", "--trace", "--diagram=key.png"], "α = 3"),
        (["export", "alpha-beta", "--variants=2", "--format=printable", "--output=quiz"], "key.csv"),
        (["csp", "problem: {queens: 4}"], "q1"),
        (["move", "connect4", "4455", "--depth=3"], "3"),
        (["move", f"{ROOT}/examples/breakthrough/breakthrough.py:Breakthrough", "--depth=1"], "Best"),
    ],
)
def test_a_command_that_needs_no_server_works(tmp_path, arguments, printed):
    ended = run(tmp_path, *arguments)
    assert ended.returncode == 0, ended.stderr
    assert printed in ended.stdout + ended.stderr


@pytest.mark.parametrize("command", ["serve", "match tictactoe level:1 level:2", "confine -- true"])
def test_any_other_says_so_in_a_line(tmp_path, command):
    (line,) = run(tmp_path, *command.split()).stderr.splitlines()
    assert "needs Linux or macOS" in line
