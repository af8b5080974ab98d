"""How to dial a solver so that calls spread over its replicas and follow them as they come and go."""

import json
import os

import grpc
import grpc.aio

MAX_REQUEST_BYTES = 32 * 2**20

_OPTIONS: list[tuple[str, int | str]] = [
    ("grpc.service_config", json.dumps({"loadBalancingConfig": [{"round_robin": {}}]})),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.keepalive_time_ms", 10_000),  # so that a call to a frozen solver fails and does not hang
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.ping_timeout_ms", 20_000),  # which gRPC waits for instead, and which is otherwise a minute
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", -1),
    ("grpc.enable_channelz", 0),  # statistics that nobody reads
    # gRPC would send even loopback through https_proxy, which is for the web. Only grpc_proxy is meant for this.
    ("grpc.enable_http_proxy", int("grpc_proxy" in os.environ)),
]


def _credentials(tls: bool | bytes) -> grpc.ChannelCredentials:
    return grpc.ssl_channel_credentials(tls if isinstance(tls, bytes) else None)


def open_channel(target: str, tls: bool | bytes = False) -> grpc.Channel:
    """`tls` is True for the system's authorities, or a PEM bundle to trust."""
    if not tls:
        return grpc.insecure_channel(target, _OPTIONS)
    return grpc.secure_channel(target, _credentials(tls), _OPTIONS)


def open_async_channel(target: str, tls: bool | bytes = False) -> grpc.aio.Channel:
    if not tls:
        return grpc.aio.insecure_channel(target, _OPTIONS)
    return grpc.aio.secure_channel(target, _credentials(tls), _OPTIONS)
