"""`arcply serve`, `solver`, `gateway` and `compile`."""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Any

from arcply._api.compiling import left_out_notice
from arcply._cli import server_flags as flags
from arcply._cli.output import note
from arcply._cli.topics import commands_by_topic
from arcply._compiled.load_guard import refuse_disabled_jit
from arcply._core.posix import require_posix
from arcply._server.settings import Settings


def _command(summary: str, has_solver: bool, has_rest: bool) -> Callable[..., None]:
    hooks = [each.configure_server for each in commands_by_topic().values() if has_solver and each.configure_server]

    def run(**given: Any) -> None:
        require_posix("the server")
        from arcply._server.workers.forking import start_fork_server

        for hook in hooks:
            hook(**{name: given.pop(name) for name in signature(hook).parameters})
        settings = Settings(**given)
        preloaded = ["arcply._cli.main", "arcply._server.forms", "arcply._server.workers.worker"]
        if has_solver:
            refuse_disabled_jit()
            preloaded.append("arcply._server.workers.preload")
        start_fork_server(settings.cores, *preloaded)
        from arcply._cli.serving import serve  # late, so that its imports overlap the fork server's

        serve(settings, has_solver, has_rest)

    chosen = flags.COMMON | (flags.SOLVER if has_solver else flags.RELAY) | (flags.REST if has_rest else {})
    parameters = flags.parameters(chosen) if has_rest else flags.parameters(chosen, http_port=0)
    for hook in hooks:
        parameters += [each.replace(kind=Parameter.KEYWORD_ONLY) for each in signature(hook).parameters.values()]
    vars(run)["__signature__"], run.__doc__ = Signature(parameters), summary
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def compile_kernels() -> None:
    """Compile the search kernels now, so that no later start has to."""
    refuse_disabled_jit()
    from arcply._api import kernels  # it brings Numba, which other commands should not wait for

    kernels.compile_missing()
    for name, fault in kernels.left_out().items():
        note(left_out_notice(name, fault))


SERVER_COMMANDS = {
    "serve": _command("Run the whole service.", has_solver=True, has_rest=True),
    "solver": _command("Run a gRPC solver alone.", has_solver=True, has_rest=False),
    "gateway": _command("Run a REST gateway alone.", has_solver=False, has_rest=True),
    "compile": compile_kernels,
}
