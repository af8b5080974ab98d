"""The cache, when its Redis stops being the master."""

import asyncio
import subprocess
from contextlib import suppress

import pytest
import redis

from arcply._server.cache.redis_store import RedisStore
from tests.server.cache.test_stores import eventually
from tests.support.processes import RedisServer, free_port, need, wait_until


def is_up(store):
    return lambda: asyncio.sleep(0, store.is_up)


async def write_until_stored(store, server):
    async def attempt():
        store.put(b"after", b"yes")
        with suppress(redis.ConnectionError):  # a sentinel drops the clients of a server that it promotes
            return server.client.get("after")

    await eventually(attempt, b"yes")


def test_a_demoted_cache_is_reported_down_until_it_takes_writes_again(caplog):
    async def scenario():
        await (store := RedisStore(server.url)).open()
        await eventually(is_up(store), True)
        server.client.replicaof("127.0.0.1", free_port())
        await eventually(is_up(store), False)
        server.client.replicaof("no", "one")
        await write_until_stored(store, server)
        await store.close()

    with RedisServer() as server:
        asyncio.run(scenario())
    assert "ReadOnlyError" in caplog.text


def test_the_cache_follows_a_failover_by_sentinel(tmp_path):
    async def scenario():
        await (store := RedisStore(f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{port}/cache")).open()
        await write_until_stored(store, old)
        old.client.delete("after")
        sentinel.execute_command("SENTINEL", "FAILOVER", "cache")
        wait_until(is_promoted)
        old.stop()
        await write_until_stored(store, new)
        await store.close()

    def is_promoted():
        with suppress(redis.ConnectionError):
            return new.client.info("replication")["role"] == "master"

    def knows_the_replica():
        try:
            return any(each["master-link-status"] == "ok" for each in sentinel.sentinel_slaves("cache"))
        except redis.ConnectionError:
            return False

    with (
        RedisServer("--repl-diskless-sync-delay", "0") as old,
        RedisServer("--replicaof", "127.0.0.1", str(old.port)) as new,
    ):
        wait_until(lambda: new.client.info("replication")["master_link_status"] == "up")
        port, settings = free_port(), tmp_path / "sentinel.conf"
        settings.write_text(f"bind 127.0.0.1\nport {port}\nsentinel monitor cache 127.0.0.1 {old.port} 1\n")
        sentinel = redis.Redis(port=port, retry=None, protocol=2)
        with subprocess.Popen([need("redis-server"), settings, "--sentinel"], stdout=subprocess.DEVNULL) as process:
            try:
                wait_until(knows_the_replica)
                asyncio.run(scenario())
            finally:
                process.kill()


@pytest.mark.parametrize("url", ["redis+sentinel://host", "redis+sentinel:///cache", "redis+sentinel://a/cache?dbb=1"])
def test_a_mistyped_sentinel_url_is_refused(url):
    with pytest.raises((ValueError, TypeError)):
        RedisStore(url)
