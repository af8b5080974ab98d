import asyncio
import random
import time
from contextlib import ExitStack
from functools import partial

import pytest

from arcply._core.shared_entry import NO_MOVE, SharedEntry
from arcply._server.cache.cache import Cache
from arcply._server.cache.redis_store import RedisStore
from arcply._server.cache.store import MemoryStore
from tests.support.processes import RedisServer, free_port, wait_until


@pytest.fixture(scope="module")
def cluster():
    with ExitStack() as stack:
        buses = [free_port() for _ in range(3)]
        nodes = [
            stack.enter_context(RedisServer("--cluster-enabled", "yes", "--cluster-port", str(bus))) for bus in buses
        ]
        for index, node in enumerate(nodes):
            node.client.execute_command("CLUSTER", "ADDSLOTS", *range(index * 16384 // 3, (index + 1) * 16384 // 3))
            node.client.execute_command("CLUSTER", "MEET", "127.0.0.1", nodes[0].port, buses[0])
        wait_until(lambda: all("state:ok" in str(node.client.execute_command("CLUSTER", "INFO")) for node in nodes))
        yield nodes


@pytest.fixture(params=["redis", "cluster"])
def make_store(request):
    if request.param == "redis":
        url = request.getfixturevalue("redis_server").url
        return lambda: RedisStore(url)
    port = request.getfixturevalue("cluster")[0].port
    return lambda: RedisStore(f"redis+cluster://127.0.0.1:{port}")


async def eventually(read, expected):
    deadline = time.monotonic() + 20
    while (found := await read()) != expected and time.monotonic() < deadline:
        await asyncio.sleep(0.01)
    assert found == expected


def test_every_store_keeps_answers_and_merges_entries_alike(make_store):
    async def scenario():
        cache, rng, expected = Cache(make_store()), random.Random(0), {}
        await cache.store.open()
        cache.keep_answer(cache.answer_key("M", b"request"), b"answer")
        await eventually(lambda: cache.answer(cache.answer_key("M", b"request"), 1), b"answer")
        for _ in range(6):
            lows = {b"{}\0%d" % number: rng.randint(-3, 2) for number in range(300)}
            batch = {
                at: SharedEntry(rng.choice([3, 128]), low, low + rng.randint(0, 4), rng.choice([1, 2, NO_MOVE]))
                for at, low in lows.items()
            }
            expected |= {at: entry.merged(expected.get(at, entry)) for at, entry in batch.items()}
            cache.keep_entries("game", batch)
            await eventually(partial(cache.entries, "game", [*expected, b"absent"], 1), expected)
        assert await cache.entries("other game", list(expected), 1) == {}
        await cache.store.close()

    asyncio.run(scenario())


def test_a_cluster_holds_entries_on_all_three_nodes(cluster):
    async def scenario():
        cache = Cache(RedisStore(f"redis+cluster://127.0.0.1:{cluster[1].port}"))
        await cache.store.open()
        await eventually(lambda: asyncio.sleep(0, cache.store.is_up), True)
        cache.keep_entries("spread", {b"%d" % number: SharedEntry(1, 0, 0, 0) for number in range(200)})
        await cache.store.close()

    before = [node.client.dbsize() for node in cluster]
    asyncio.run(scenario())
    added = [node.client.dbsize() - size for node, size in zip(cluster, before, strict=True)]
    assert sum(added) == 200
    assert min(added) > 0


def test_the_store_in_the_process_is_bounded_and_drops_the_least_used():
    store = MemoryStore(4000)
    for number in range(100):
        store.put(b"%d" % number, b"x" * 500)
        asyncio.run(store.get([b"0"], 1))
    kept = asyncio.run(store.get([b"%d" % number for number in range(100)], 1))
    assert [number for number, value in enumerate(kept) if value] == [0, 97, 98, 99]


def test_lookups_at_the_same_moment_share_a_command_and_get_their_own_values(redis_server):
    async def scenario():
        store = RedisStore(redis_server.url)
        await store.open()
        await eventually(lambda: asyncio.sleep(0, store.is_up), True)
        for number in range(0, 50, 2):
            store.put(b"%d" % number, b"value %d" % number)
        await eventually(lambda: asyncio.to_thread(redis_server.client.dbsize), 25)
        found = await asyncio.gather(*(store.get([b"%d" % number, b"0"], 5) for number in range(50)))
        await store.close()
        return found

    assert asyncio.run(scenario()) == [[None if n % 2 else b"value %d" % n, b"value 0"] for n in range(50)]
    assert redis_server.client.info("commandstats")["cmdstat_mget"]["calls"] == 1


def test_a_store_reads_what_it_has_put_however_soon_after(make_store):
    async def scenario():
        store = make_store()
        await store.open()
        await eventually(lambda: asyncio.sleep(0, store.is_up), True)
        for number in range(100):
            store.put(b"key %d" % number, b"value")
            await asyncio.sleep(number % 5 / 1000)
            assert await store.get([b"key %d" % number], 5) == [b"value"]
        await store.close()

    asyncio.run(scenario())
