"""Callers that ask without pause over raw sockets, as an HTTP library would cost more than the servers do."""

import asyncio
import gc
import itertools
import json
import time
from dataclasses import dataclass, field

import uvloop


def post(route, request):
    body = json.dumps(request, separators=(",", ":"))
    return f"POST /v1/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


@dataclass
class Crowd:
    """`questions` yields each request, with bytes that its answer must hold."""

    size: int
    questions: object
    keeps_answers: bool = False
    latencies: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    refused: int = 0
    wrong: list = field(default_factory=list)
    seconds: float = 0

    @property
    def rate(self):
        return len(self.latencies) / self.seconds

    def latency_ms(self, percent):
        return percentile(self.latencies, percent) * 1000


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


class Caller(asyncio.Protocol):
    def __init__(self, crowd, until):
        self.crowd, self.until, self.done = crowd, until, asyncio.get_running_loop().create_future()

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        self.done.set_result(None)

    def ask(self):
        self.unread, self.asked = b"", time.monotonic()
        if self.asked < self.until and (question := next(self.crowd.questions, None)):
            request, self.expected = question
            self.transport.write(request)
        else:
            self.transport.close()

    def data_received(self, data):
        self.unread += data
        head, has_head, body = self.unread.partition(b"\r\n\r\n")
        if not has_head or len(body) < int(head.lower().partition(b"content-length: ")[2].partition(b"\r")[0]):
            return
        crowd = self.crowd
        if head[9:12] == b"429":
            crowd.refused += 1
            asyncio.get_running_loop().call_later(0.1, self.ask)
            return
        if head[9:12] != b"200" or self.expected not in body:
            crowd.wrong.append(body)
        crowd.latencies.append(time.monotonic() - self.asked)
        if crowd.keeps_answers:
            crowd.answers.append(json.loads(body))
        self.ask()


def run(ports, seconds, *crowds):
    """Each crowd is spread over the ports. Gives the crowds back."""

    async def together():
        loop, started = asyncio.get_running_loop(), time.monotonic()

        async def keep_asking(crowd):
            connections = [
                await loop.create_connection(lambda: Caller(crowd, started + seconds), "127.0.0.1", port)
                for port in itertools.islice(itertools.cycle(ports), crowd.size)
            ]
            for _, caller in connections:
                caller.ask()
            await asyncio.gather(*(caller.done for _, caller in connections))
            crowd.seconds += time.monotonic() - started

        await asyncio.gather(*map(keep_asking, crowds))

    gc.disable()  # or a collection here would be blamed on the service
    try:
        uvloop.run(together())
    finally:
        gc.enable()
    for crowd in crowds:
        assert not crowd.wrong, crowd.wrong[0]
    return crowds
