"""The server parses only an outline of a request over 1 MiB, and must schedule it as it would the whole."""

import json

import pytest

from arcply._api.routes import ROUTES
from arcply._server import requests
from arcply_client.wire import METHODS, to_message
from tools.generate import OPENAPI

PATHS = json.loads(OPENAPI.read_text())["paths"]
SETTINGS = {
    "limits": {"time_ms": 70},
    "threads": 2,
    "search": {"threads": 2},
    "clock": {"remaining_ms": 900},
    "no_cache": True,
}


@pytest.mark.parametrize("name", [name for name, method in METHODS.items() if method.routes[0][0] == "POST"])
def test_an_outline_needs_what_the_whole_request_does(name, monkeypatch):
    monkeypatch.setattr(requests, "_OPENED_BYTES", -1)
    kind, needs = METHODS[name].request_type, ROUTES[name].needs
    example = PATHS[METHODS[name].routes[0][1]]["post"]["requestBody"]["content"]["application/json"]["example"]
    for setting in ({}, *({key: value} for key, value in SETTINGS.items() if key in kind.DESCRIPTOR.fields_by_name)):
        whole = to_message(kind, example | setting)
        assert needs(requests.read_outline(name, whole.SerializeToString())) == needs(whole)


def test_a_problem_of_two_megabytes_is_solved(service):
    names = [f"{'long_name_' * 9}{number}" for number in range(20_000)]
    problem = {"variables": [{"name": name, "min": 7, "max": 7} for name in names]}
    assert service.post("csps/solve", {"problem": problem})["solutions"] == [dict.fromkeys(names, 7)]


def test_a_batch_of_over_a_megabyte_is_answered(service):
    request = {"game": "chess", "record": f"{{{'a comment ' * 800}}} 1. f3 e5 2. g4", "limits": {"depth": 1}}
    answers = service.post("games/best-moves", {"requests": [request] * 150})["responses"]
    assert [answer["best_move"] for answer in answers] == ["d8h4"] * 150
