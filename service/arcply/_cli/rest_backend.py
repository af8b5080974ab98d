"""Sends a command's requests to a server over REST."""

import json
import os
import time
from collections.abc import Iterator, Mapping
from itertools import chain

import httpx

from arcply_client.wire import METHODS, ArcplyError, Json, Retries, Unavailable, from_http_problem

_RETRIES = 3


class Rest:
    def __init__(self, url: str) -> None:
        key = os.environ.get("ARCPLY_API_KEY")
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._url = url.rstrip("/")
        direct = dict.fromkeys(("all://localhost", "all://127.0.0.1", "all://[::1]"))  # even if a proxy is set
        self._http = httpx.Client(headers=headers, timeout=None, follow_redirects=True, mounts=direct)

    def call(self, name: str, request: Mapping[str, object]) -> Json:
        *_, answer = self.stream(name, request)
        return answer

    def stream(self, name: str, request: Mapping[str, object]) -> Iterator[Json]:
        verb, path = METHODS[name].routes[0]
        retries = Retries(_RETRIES)
        while True:
            try:
                with self._http.stream(verb, self._url + path, json=request if verb == "POST" else None) as response:
                    if response.is_success:
                        yield from _messages(response)
                        return
                    response.read()
            except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
                raise Unavailable(f"cannot reach an Arcply gateway at {self._url}: {error}") from None
            time.sleep(retries.pause_after(self._refusal(response)))

    def _refusal(self, response: httpx.Response) -> ArcplyError:
        if response.headers.get("content-type") != "application/problem+json":
            return ArcplyError(f"{self._url} answered {response.status_code}")
        problem = response.json()
        retry_after = float(response.headers.get("retry-after", 0))
        return from_http_problem(response.status_code, problem["detail"], problem["reason"], retry_after)


def _messages(response: httpx.Response) -> Iterator[Json]:
    """Yields each line of JSON. In a stream, a fault is the last line."""
    pending = bytearray()
    for chunk in chain(response.iter_bytes(), [b"\n"]):
        *lines, rest = chunk.split(b"\n")
        for line in lines:
            if text := bytes(pending) + line:
                message = json.loads(text)
                if list(message) == ["error"]:
                    problem = message["error"]
                    raise from_http_problem(problem["status"], problem["detail"], problem["reason"], 0)
                yield message
            pending.clear()
        pending += rest
