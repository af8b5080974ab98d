"""Which stores may hold marks, and the alarm when one stops taking them."""

import asyncio
import signal
from types import SimpleNamespace

import pytest

from arcply._lti.store import Store, UnsafeStore, WorkId
from arcply_client import Unavailable
from tests.support.lms import DURABLE, StrictLms, lti_command, running_tool
from tests.support.processes import RedisServer, free_port, wait_until


def test_a_cluster_node_is_refused():
    cluster = "--cluster-enabled", "yes", "--cluster-port", str(free_port())  # its default may be past 65535
    with RedisServer(*DURABLE, *cluster) as node, pytest.raises(UnsafeStore, match="cluster"):
        lti_command(node, "public-key")


def test_a_store_that_is_full_or_read_only_or_has_a_replica_raises_the_alarm(tmp_path):
    def is_alarmed():
        return tool.service.metric("arcply_lti_store_down") == 1

    with running_tool() as tool, StrictLms(tool) as lms, RedisServer() as other:
        store, student = tool.store.client, lms.launch("s1")
        variant = student.variant
        tool.http.headers["authorization"] = "Bearer s3cret"
        store.config_set("repl-diskless-sync-delay", 0)
        for change, undo in (
            (lambda: store.config_set("maxmemory", 1), lambda: store.config_set("maxmemory", 0)),
            (lambda: store.replicaof("127.0.0.1", tool.service.http_port), lambda: store.replicaof("no", "one")),
            (lambda: other.client.replicaof("127.0.0.1", tool.store.port), lambda: other.client.replicaof("no", "one")),
        ):
            change()
            wait_until(is_alarmed)
            assert student.post("student/submit", id="a", variant=variant, answer={"value": "1"}).status_code == 503
            undo()
            wait_until(lambda: not is_alarmed())
        assert "has replicas" in tool.service.log


MANAGED = [word for name in ("CONFIG", "BGREWRITEAOF", "BGSAVE") for word in ("--rename-command", name, "")]


def test_a_managed_store_is_taken_on_the_operators_word_and_confirms_only_what_its_replica_has():
    async def scenario():
        store = Store(f"{master.url}?durable=yes")
        await store.check_durable()
        await store.compact()
        await store.change(WorkId("quiz", "s1"), lambda _: None)
        replica.process.send_signal(signal.SIGSTOP)
        with pytest.raises(Unavailable, match="has not confirmed"):
            await store.change(WorkId("quiz", "s1"), lambda _: None)
        await store.close()

    with (
        RedisServer(*MANAGED, "--repl-diskless-sync", "no") as master,
        RedisServer("--replicaof", "127.0.0.1", str(master.port)) as replica,
    ):
        with pytest.raises(UnsafeStore, match="durable=yes"):
            lti_command(master, "public-key")
        wait_until(lambda: master.client.info("replication").get("slave0", {}).get("state") == "online")
        asyncio.run(scenario())


def test_a_managed_store_that_evicts_is_refused_all_the_same():
    with (
        RedisServer(*MANAGED, "--maxmemory-policy", "allkeys-lru") as store,
        pytest.raises(UnsafeStore, match="noeviction"),
    ):
        lti_command(SimpleNamespace(url=f"{store.url}?durable=yes"), "public-key")
