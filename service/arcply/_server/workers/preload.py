"""The fork server imports this once, so that every worker starts in milliseconds with all its code loaded."""

import gc
import os
import signal

import arcply._server.workers.solving  # noqa: F401
from arcply._api.job import collect_garbage_seldom
from arcply._api.kernels import RUNTIMES, load_compiled, owner_of
from arcply._api.routes import ROUTES
from arcply._server.workers.forking import CORES_VARIABLE

_FORK_SERVER = os.getpid()


def _load_new_kernels() -> None:
    """Runs before each fork, so that a worker has whatever was compiled in the background until then."""
    if os.getpid() != _FORK_SERVER or not (names := load_compiled()):
        return
    for name in names:
        owner_of(name).warm_up(name)
    gc.freeze()  # the collector would otherwise touch, and so copy, every shared page in every worker


collect_garbage_seldom()
for _route in ROUTES.values():
    if not _route.batch_of:
        _route.load_handler()
for _runtime in RUNTIMES:
    _runtime.preload(int(os.environ[CORES_VARIABLE]))
_load_new_kernels()
gc.freeze()
os.register_at_fork(before=_load_new_kernels)
signal.signal(signal.SIGTERM, signal.SIG_IGN)  # sent to the whole group, it must not stop the work that is draining
