"""Text that is nearly right is read or refused, and nothing else. Trees, expressions, positions, problem files and
students' lists are fuzzed beside their own tests."""

import json
import os
import random
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

import pytest

from arcply._core.errors import InputError
from arcply._exercises.answers.numbers import read_number
from arcply._exercises.export.roster import read_roster
from arcply._lti.links import read_dates, read_link
from arcply._lti.records import Dates
from arcply._reading.documents import read_document
from arcply._reading.text import decode
from arcply._server.access import Access
from arcply._server.query import read_query
from arcply._topics.games.commands.uci_session import run_uci
from arcply._topics.games.plain.notebooks import notebook_code
from arcply._topics.graphs.exercises.read_paths import read_route
from arcply._topics.graphs.notation import read_estimates
from arcply._topics.logic.exercises.read_literals import read_literals
from arcply._topics.trees.exercises.read_range import read_range
from arcply_client import InvalidRequest
from arcply_client.v1.csps_pb2 import SolveCspRequest
from arcply_client.v1.games_pb2 import FindBestMoveRequest
from arcply_client.wire import to_message
from tests.support.calls import call

ROUNDS = 50 * int(os.environ.get("FUZZ_EXAMPLES", 8))
NOISE = [
    *",;:=\t\n\r\0 \"'[](){}<>-+/.*&!|%#?019xé²٣\ufeff",
    "",
    "inf",
    "1e999",
    "/0",
    "9" * 400,
    "!!",
    "<<",
    "*a",
    "&a ",
]


def sheet(text):
    for kind in ("MINIMAX", "FORWARD_CHECKING"):
        text = text.replace(kind, call("GenerateExercise", kind=kind, seed="1", difficulty="EASY")["token"])
    return call("GradeSheet", sheet=text)


def graph(text):
    return call("SearchGraph", text=text, start="S", goals=["G"], algorithm="UNIFORM_COST")


def prove(text):
    return call("ProveFormula", formula=text, method="RESOLUTION")


def evaluation(text):
    return call("SolveTree", tree={"game": {"game": "tictactoe", "evaluation": text}}, limits={"depth": 1})


def link(text):
    custom = {f"arcply_{name}": value for name, _, value in (pair.partition("=") for pair in text.split(";"))}
    return read_dates(custom, Dates()), read_link(custom)


def query(text):
    return to_message(FindBestMoveRequest, read_query(text.encode(), FindBestMoveRequest.DESCRIPTOR))


def uci(text):
    return run_uci([*text.split("\n"), "quit"]) or True


def notebook(text):
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        (file := Path(folder, "game.ipynb")).write_text(text, "utf-8")
        return notebook_code(file, "Nim")


def notebook_of(text):
    return json.dumps({"cells": [{"cell_type": "code", "source": [cell]} for cell in text.split("\n\n")]})


CELLS = (
    "%time\nTAKE = [1]\nTAKE[0] += 1\n\nclass Nim(dict):\n  def actions(s, n): return TAKE\n\nNim.k = 2\nplay(Nim())"
)

PARSERS = {
    "notebook": (notebook, notebook_of(CELLS)),
    "cells": (lambda text: notebook(notebook_of(text)), CELLS),
    "number": (read_number, "-12.5"),
    "fraction": (read_number, "-7/2"),
    "range": (lambda text: read_range(text, "x"), "(-inf, 1/2] U {3, 4} or 5 <= x < 7.5 and x != 6"),
    "edges": (graph, "start: S; goal: G\nS -> A 5, 'B c' (2.5)\nA -1-> (0,1) -> G\nH: G 1/2\nh: S=4, A=inf"),
    "edge table": (graph, "| From | To | km |\n|--|--|--|\n| S | G | 2 |"),
    "matrix": (graph, ",S,G\nS,0,2.5\nG,-,inf"),
    "neighbours": (graph, "g = {'S': [('A', 5)], 'A': {'G': 1}, 'G': ['S']}"),
    "estimates": (lambda text: read_estimates(text, {}), "Node S A G\nh 4 1.5 inf"),
    "sentences": (prove, "KB = R1: -P1,1 v (B \\land C)\na :- b, c. b.\n(3) `x y` <=> ~a  # why"),
    "clause set": (prove, "{{A, ~B}, {B}, {-A, C}}"),
    "path": (lambda text: read_route([text], ["S", "A", "Goal"], "S", True), "<S(0) -> A: 3 -> G>, cost 5"),
    "literals": (lambda text: read_literals([text], "ABC"), "1. pure A; unit ¬B, C=T"),
    "leaves": (
        lambda text: call("SolveUnknown", tree={"text": text}, joint=True, chosen_node="B"),
        "[[2*x-y, inf], x+1]",
    ),
    "evaluation": (evaluation, "Eval(s) = 3X₂(s) + X1 - (3*O2 + O1)"),
    "roster": (lambda text: read_roster(text, {}), 'Class\nName,Student ID\n"A, B",001\nC,002'),
    "sheet": (sheet, 'token,value,node_values,domains\nMINIMAX,3,"B=1; C=2",\nFORWARD_CHECKING,,,"A=1, 2; B=none"'),
    "document": (
        lambda text: to_message(SolveCspRequest, read_document(text)),
        "problem:\n  variables:\n  - {name: NO, values: &a [1, 'b']}\n  - {name: x, values: *a}\ncount: !!bool true",
    ),
    "bytes": (lambda text: decode(text.encode("utf-16")[: 2 * len(text) + 2 - (len(text) + 1) % 3]), "é, 1\n"),
    "query": (query, "game=kalah&rules.pits=3&moves=2,1&limits.depth=3&search.history=false"),
    "link": (link, "kind=CNF;attempts=3;prune_on_equality=true;lock_at=2030-01-31T17:00+01:00"),
    "keys": (Access, "a:secret:solve+grade,b:other:metrics"),
    "uci": (
        uci,
        "setoption name MultiPV value 2\nposition startpos moves e2e4\ngo wtime 9 btime 9 depth 1 searchmoves e7e5",
    ),
}


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_text_is_read_or_refused(name):
    (read, sample), luck, was_read = PARSERS[name], random.Random(name), 0
    assert read(sample)
    for _ in range(ROUNDS // (4 if name in ("sheet", "uci") else 1)):
        text = sample
        for _ in range(luck.randint(1, 3)):
            at = luck.randrange(len(text) + 1)
            text = text[:at] + luck.choice(NOISE) + text[at + luck.choice((0, 0, 1, 3)) :]
        with suppress(InputError, InvalidRequest):
            read(text)
            was_read += 1
    assert was_read > 0


def test_aliases_cannot_multiply_a_document():
    levels = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]\n" for n in range(12))
    for text in (f"l0: &l0 [1]\n{levels}", "a: &a [*a]"):
        with pytest.raises(InputError, match="aliases"):
            read_document(text)
