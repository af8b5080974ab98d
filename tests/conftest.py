import gc
import os
import random
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from arcply._api.exercises import questions, variants
from arcply._api.job import allow_deep_recursion, collect_garbage_seldom
from arcply._api.kernels import compile_and_load
from arcply._topics.games.engine.engine import Engine
from tests.support.processes import RedisServer, Service

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_STATE = tempfile.TemporaryDirectory()
_KEY_FILE = Path(_STATE.name, "signing-keys")
_KEY_FILE.write_text("the-same-papers-in-every-run-of-the-tests\n")  # what an export draws depends on the key
os.environ["ARCPLY_SIGNING_KEY_FILE"] = str(_KEY_FILE)


@pytest.fixture(autouse=True)
def repeatable_draws(monkeypatch):
    """In this process, exercises that are given no seed differ from each other, and are the same in every run."""
    luck = random.Random(0)
    for module in (questions, variants):
        monkeypatch.setattr(module, "secrets", SimpleNamespace(token_hex=lambda size: luck.randbytes(size).hex()))


@pytest.fixture(scope="session", autouse=True)
def kernels():
    compile_and_load()
    gc.freeze()  # the collector would otherwise go over the tests and all their libraries again and again
    collect_garbage_seldom()


@pytest.fixture(scope="session")
def engine():
    allow_deep_recursion()
    return Engine()


@pytest.fixture(scope="session")
def service():
    with Service("--workers=2") as running:
        yield running


@pytest.fixture
def redis_server():
    with RedisServer() as running:
        yield running
