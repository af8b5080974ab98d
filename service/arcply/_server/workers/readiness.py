"""Getting every kernel into the workers, while they already answer what needs none."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from arcply._api.compiling import BackgroundCompiler, left_out_notice
from arcply._server.workers.pool import Pool
from arcply._server.workers.task import Task
from arcply_client.wire import COMPILING, Unavailable

SOLVING = "arcply._server.workers.solving"
_RETRY_SECONDS = 1
_DESCRIBING_SECONDS = 600
_log = logging.getLogger(__name__)


class Readiness:
    """Calls `on_ready` once everything is loaded."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self.on_ready: Callable[[], Awaitable[None]] | None = None
        self._compiler = BackgroundCompiler(self._on_compiled)
        self._renewing = asyncio.Lock()
        self._missing: set[str] = set()
        self.faults: dict[str, str] = {}
        self.is_ready = False

    async def open(self) -> None:
        """Returns once the workers have started."""
        await self._pool.open()
        deadline = time.monotonic() + _DESCRIBING_SECONDS
        describing = Task("", "describe", deadline, function=f"{SOLVING}:describe", arguments=())
        missing, plug_ins, left_out, self.fingerprints = await self._pool.run(describing, deadline)
        for name, fault in left_out.items():
            _log.warning("%s", left_out_notice(name, fault))
        if missing:
            _log.warning("Compiling the search for %s in the background. This happens once.", ", ".join(missing))
        self._missing.update(missing)
        self._compiler.add(missing, plug_ins)
        await self._report()

    def close(self) -> None:
        self.is_ready = False
        self._compiler.close()

    def ask_for(self, name: str) -> Unavailable:
        """Moves the kernels that a request lacks to the front of the compiler's queue, and returns its refusal."""
        self._compiler.hurry(name)
        if self._compiler.cannot_write:
            detail = f"the search for {name} cannot be compiled, as the service's disk is full or failing"
            return Unavailable(detail, reason="DISK_FULL")
        detail = f"the search for {name} is being compiled; this happens once, and takes up to half a minute"
        return Unavailable(detail, reason=COMPILING, retry_after=_RETRY_SECONDS)

    async def _on_compiled(self, name: str, fault: str) -> None:
        if fault:
            self.faults[name] = fault
            _log.warning("%s", left_out_notice(name, fault))
        async with self._renewing:
            await self._pool.renew()
        if name in self._missing:
            self._missing.remove(name)
            _log.info("Finished with the search for %s; %d to go", name, len(self._missing))
            await self._report()

    async def _report(self) -> None:
        if not self._missing:
            self.is_ready = True
            if self.on_ready:
                await self.on_ready()
