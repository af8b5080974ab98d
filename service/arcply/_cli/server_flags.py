"""Each field of `Settings` as a flag, and as the variable ARCPLY_ and its name in capitals."""

from dataclasses import fields
from inspect import Parameter
from typing import Annotated, Any

from typer import Option

from arcply._server.settings import Settings

Flags = dict[str, dict[str, Any]]  # by field, the arguments of its Option

_PORT, _FILE = {"min": 0, "max": 65535}, {"exists": True, "dir_okay": False}


def _flag(help: str, **checks: object) -> dict[str, Any]:
    return {"help": help, **checks}


COMMON: Flags = {
    "host": _flag("The address to listen on."),
    "http_port": _flag("The port for REST. For a solver alone: for health and metrics, and 0 means none.", **_PORT),
    "api_keys": _flag("name:secret:scope+scope,... Prefer the variable, as others can see a command line."),
    "allow_open": _flag("Listen beyond loopback although there are no keys."),
    "allowed_hosts": _flag("Names besides localhost under which a service with no keys answers."),
    "tls_cert": _flag("A PEM certificate chain, which turns TLS on.", **_FILE),
    "tls_key": _flag("Its PEM private key.", **_FILE),
    "drain_seconds": _flag("How long requests in progress get after SIGTERM.", min=0),
    "log_level": _flag("info logs every request; warning and error log less."),
}
SOLVER: Flags = {
    "grpc_port": _flag("The port for gRPC.", **_PORT),
    "redis_url": _flag(
        "redis://HOST, redis+cluster://HOST or redis+sentinel://HOST,HOST/MASTER. Unset caches in the process."
    ),
    "workers": _flag("How many cores to keep busy. 0 means all of them, up to 8.", min=0),
    "max_threads": _flag("The most that one search uses; 0 is one for each core.", min=0),
    "time_cap": _flag("Seconds that any one request may take.", min=0.001, max=86400),
    "queue_size": _flag("Requests that may wait for a core.", min=0),
    "rate_limit": _flag("Requests a second for each key, in bursts of five times as many. 0 means no limit.", min=0),
    "cache_mb": _flag("The size of the cache in the process.", min=0),
    "signing_keys": _flag("NEW,OLD,...: secrets for exercise tokens. The first signs, and all are accepted."),
    "signing_key_file": _flag("The same in a file, one on each line. Unset keeps one in your state folder."),
}
REST: Flags = {
    "cors_origins": _flag("Origins whose pages may call the API."),
    "lti_url": _flag("This service's public https address. It turns LTI on, and the API then always needs a key."),
    "lti_redis_url": _flag("The Redis that keeps LTI's marks. It must write each to disk, and never evict."),
}
RELAY: Flags = {
    "solver": _flag("HOST:PORT of the solvers. Calls are spread over all the addresses of the name."),
    "solver_ca": _flag("Reach the solvers over TLS, trusting this PEM file.", **_FILE),
    "solver_key": _flag("For LTI: the secret of an API key named lti, with the scopes author+grade."),
}
_FIELDS = {field.name: field for field in fields(Settings)}


def option(name: str) -> Any:
    """Returns the annotation for a command's parameter."""
    arguments = (COMMON | SOLVER | REST | RELAY)[name]
    flag = Option(f"--{name.replace('_', '-')}", envvar=f"ARCPLY_{name.upper()}", **arguments)
    return Annotated[_FIELDS[name].type, flag]


def parameters(flags: Flags, **defaults: object) -> list[Parameter]:
    return [
        Parameter(
            name, Parameter.KEYWORD_ONLY, default=defaults.get(name, _FIELDS[name].default), annotation=option(name)
        )
        for name in flags
    ]
