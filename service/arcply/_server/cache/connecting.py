"""Makes a client from the cache's URL."""

from typing import Any
from urllib.parse import urlsplit

import redis.asyncio
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff

_SENTINEL_PORT = 26379


def connect(url: str, seconds: float) -> list[Any]:
    """Returns the client, and then any others that it needs. Close them all.

    `url` is redis://, rediss:// or unix://. With redis+cluster:// it names any node of a cluster, and with
    redis+sentinel:// it is [[USER]:PASSWORD@]HOST[:PORT],.../MASTER[/DB][?sentinel_password=...].
    Raises ValueError or TypeError if it is none of these.
    """
    timeouts = {"socket_timeout": seconds, "socket_connect_timeout": seconds}
    options: dict[str, Any] = {"retry": Retry(NoBackoff(), 0), "protocol": 2, **timeouts}
    if "+cluster://" in url:
        return [redis.asyncio.RedisCluster.from_url(url.replace("+cluster://", "://", 1), **options)]
    clients = _through_sentinels(url, options) if "+sentinel://" in url else [redis.asyncio.from_url(url, **options)]
    clients[0].connection_pool.make_connection()  # redis-py would find a mistyped option only later
    return clients


def _through_sentinels(url: str, options: dict[str, Any]) -> list[Any]:
    parts = urlsplit(url)
    user, _, hosts = parts.netloc.rpartition("@")
    master, _, database = parts.path.strip("/").partition("/")
    addresses = [
        (each.hostname or "", each.port or _SENTINEL_PORT) for each in (urlsplit(f"//{h}") for h in hosts.split(","))
    ]
    if not master or not all(host for host, _ in addresses):
        raise ValueError(url)
    given: dict[str, Any] = dict(parse_url(f"redis://{user}@/{database}?{parts.query}"))
    options = options | {"ssl": parts.scheme.startswith("rediss")}
    quickly = dict.fromkeys(
        ("socket_timeout", "socket_connect_timeout"), options["socket_timeout"] / 4
    )  # so the next is tried
    own = options | quickly | {name: value for name, value in given.items() if name.startswith("ssl")}
    own["password"] = given.pop("sentinel_password", None)
    sentinel: Any = Sentinel(addresses, sentinel_kwargs=own)
    return [sentinel.master_for(master, **options | given), *sentinel.sentinels]
