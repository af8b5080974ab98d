"""Running gRPC, REST or both in this process, until a signal drains them."""

import asyncio
import gc
import signal
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, contextmanager

import uvicorn
import uvloop
from fastapi import APIRouter
from starlette.types import ASGIApp

from arcply._core.errors import InputError
from arcply._server import logs
from arcply._server.answering import Answering
from arcply._server.app import guarded, probes_app, rest_app
from arcply._server.backend import Backend
from arcply._server.grpc import RpcServer
from arcply._server.inner_calls import InnerCalls
from arcply._server.joined_writes import JoinedWrites
from arcply._server.relay import Relay
from arcply._server.settings import Settings

_LAST_ANSWERS_SECONDS = 5  # after the drain, for the searches that are then stopped


class _HttpServer(uvicorn.Server):
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            http=JoinedWrites,
            ws="none",
            interface="asgi3",
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_keep_alive=75,  # longer than a proxy keeps an idle connection, so that it never reuses a closed one
            timeout_graceful_shutdown=int(settings.drain_seconds + _LAST_ANSWERS_SECONDS),
            ssl_certfile=settings.tls_cert,
            ssl_keyfile=settings.tls_key and str(settings.tls_key),
        )
        super().__init__(config)

    async def drain(self, serving: "asyncio.Task[None]") -> None:
        self.should_exit = True
        while not (await asyncio.wait([serving], timeout=1))[0]:
            if not self.server_state.tasks:  # an idle TLS peer never answers the goodbye
                for connection in list(self.server_state.connections):
                    connection.transport.abort()
        serving.result()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # `serve` handles them, for both servers


def _bind(settings: Settings) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in settings.host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((settings.host, settings.http_port))
    except OSError as error:
        raise InputError(
            f"cannot listen on {settings.address(settings.http_port)}: {error.strerror}", "--http-port"
        ) from None
    return listener


async def run_servers(
    settings: Settings, has_solver: bool, has_rest: bool, until: Callable[[], Awaitable[object]]
) -> None:
    """`until` is called once the ports are open. When its result is done, the servers drain and this returns."""
    if settings.lti_url:
        settings = settings.closed_to_students(has_solver)
    async with AsyncExitStack() as running:
        await _run(settings, has_solver, has_rest, until, running)


async def _run(
    settings: Settings,
    has_solver: bool,
    has_rest: bool,
    until: Callable[[], Awaitable[object]],
    running: AsyncExitStack,
) -> None:
    listener = _bind(settings) if has_rest or settings.http_port else None
    solver = Answering(settings) if has_solver else None
    backend = solver or Relay(settings)
    rpc = RpcServer(settings, solver) if solver else None
    app: ASGIApp = probes_app(settings, backend.is_ready)
    if has_rest:
        lti_routes = await running.enter_async_context(_lti(settings, backend)) if settings.lti_url else []
        app = rest_app(settings, backend, lti_routes)
    if solver and rpc:
        solver.readiness.on_ready = rpc.set_ready
        await rpc.set_ready(False)
    running.push_async_callback(backend.close)
    await backend.open()
    if rpc:
        await rpc.start()
        print(f"gRPC on {settings.address(rpc.port)}", flush=True)
    stopping = asyncio.ensure_future(until())
    web = _HttpServer(guarded(app, settings), settings)
    serving = [asyncio.create_task(web.serve([listener]))] if listener else []
    if listener and has_rest:
        url = f"{'https' if settings.tls_cert else 'http'}://{settings.address(listener.getsockname()[1])}"
        print(f"REST on {url}, with a page to try at / and examples at /docs", flush=True)
        if settings.lti_url:
            print(f"LTI at {settings.lti_url}; the API needs a key from ARCPLY_API_KEYS", flush=True)
    await asyncio.wait([stopping, *serving], return_when=asyncio.FIRST_COMPLETED)
    backend.drain()
    rpc_drains = [rpc.drain(settings.drain_seconds + _LAST_ANSWERS_SECONDS)] if rpc else []
    await asyncio.gather(*map(web.drain, serving), *rpc_drains)


def _lti(settings: Settings, backend: Backend) -> AbstractAsyncContextManager[list[APIRouter]]:
    from arcply._lti.tool import running_tool  # late, as most services do without it

    return running_tool(settings, InnerCalls(backend, settings.solver_key))


def _until_signalled() -> Awaitable[object]:
    gc.freeze()
    gc.set_threshold(10_000, 20, 20)  # requests in progress are many small objects, and few of them form cycles
    signalled = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, signalled.set)
    return signalled.wait()


def serve(settings: Settings, has_solver: bool, has_rest: bool) -> None:
    logs.start_logging(settings.log_level)
    try:
        uvloop.run(run_servers(settings, has_solver, has_rest, _until_signalled))
    finally:
        logs.finish_logging()
