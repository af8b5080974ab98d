"""The cache, as the solver uses it."""

from collections.abc import Mapping, Sequence

from arcply._core.shared_entry import SharedEntry
from arcply._server.cache import records
from arcply._server.cache.redis_store import RedisStore
from arcply._server.cache.store import Store

MAX_ANSWER_BYTES = 8 * 2**20

# A request waits for one answer and, if that fails too, one batch of entries: a hung store costs it twice this at most.
_WAIT_SECONDS = 0.07


class Cache:
    def __init__(self, store: Store) -> None:
        self.store, self._prefix = store, b""

    def set_version(self, fingerprints: Sequence[str]) -> None:
        """Call it before any key is made. The fingerprints are of what the workers have loaded besides Arcply."""
        self._prefix = records.key_prefix(fingerprints)

    def answer_key(self, method: str, canonical_request: bytes) -> bytes:
        return records.answer_key(self._prefix, method, canonical_request)

    async def answer(self, key: bytes, seconds: float) -> bytes | None:
        return records.unseal(key, (await self.store.get([key], min(seconds, _WAIT_SECONDS)))[0])

    def keep_answer(self, key: bytes, answer: bytes) -> None:
        if len(answer) <= MAX_ANSWER_BYTES:
            self.store.put(key, records.seal(key, answer))

    async def entries(self, namespace: str, positions: list[bytes], seconds: float) -> dict[bytes, SharedEntry]:
        keys = records.entry_keys(self._prefix, namespace, positions)
        values = await self.store.get(keys, min(seconds, _WAIT_SECONDS))
        stored = zip(positions, keys, values, strict=True)
        return {
            position: entry for position, key, value in stored if value and (entry := records.unseal_entry(key, value))
        }

    def keep_entries(self, namespace: str, entries: Mapping[bytes, SharedEntry]) -> None:
        assert isinstance(self.store, RedisStore)  # workers publish entries only if there is one
        keys = records.entry_keys(self._prefix, namespace, list(entries))
        self.store.merge(
            {key: records.seal_entry(key, entry) for key, entry in zip(keys, entries.values(), strict=True)}
        )

    async def hints(self, namespace: str, position: bytes, seconds: float) -> bytes:
        slot, name = records.hint_keys(self._prefix, namespace, position)
        return records.unseal(name, (await self.store.get([slot], min(seconds, _WAIT_SECONDS)))[0]) or b""

    def keep_hints(self, namespace: str, position: bytes, hints: bytes) -> None:
        slot, name = records.hint_keys(self._prefix, namespace, position)
        self.store.put(slot, records.seal(name, hints))
