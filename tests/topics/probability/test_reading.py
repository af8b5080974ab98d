"""Networks as courses print them, and as programs write them."""

import os
import random
from contextlib import suppress
from itertools import product

import pytest

from arcply._core.errors import InputError
from tests.support.calls import call, refusal
from tests.support.processes import ROOT
from tests.support.uncertainty import entry, random_network

ROUNDS = 25 * int(os.environ.get("FUZZ_EXAMPLES", 8))
BIF = """// A comment
network "Wet lawn" { property url http://example.org/a ; }
variable Rain { type discrete [ 2 ] { true, false }; property "position = (1, 2)" ; }
variable "Wet" { /* with
 quotes */ type discrete[2] { "true" "false" }; }
probability ( Rain ) { table 0.3, 0.7; }
probability ( Wet | Rain ) { (false) 0.2, 0.8; default 9e-1 1.0E-01; }
"""


@pytest.mark.parametrize("text", [
    "P(Rain) = 0.3; P(Wet | Rain) = 0.9, P(Wet | ¬Rain) = 0.2",
    "P(+rain)=30%\r\nP(+Wet|+Rain)=9/10\r\nP(−wet | −rain) = .8  # a comment",
    "Pr(Wet = T | Rain = F) = 0.2\nP(Wet | not Rain) \nP(wet=yes|rain=yes)=0.9\nP(Rain) = <0.3, 0.7>",
    "P(Rain)\n0.3\nP(Wet | Rain)\nT 0.9\nF 0.2",
    "P(Rain)\n+r 0.3\n-r 0.7\nP(Wet | Rain)\n+r +w 0.9\n+r -w 0.1\n-r +w 0.2\n-r -w 0.8",
    "P(Rain)\n0 0.7\n1 0.3\nP(Wet | Rain)\n0 0 0.8\n0 1 0.2\n1 0 0.1\n1 1 0.9",
    "P(Rain) = 0.3\n| Rain | P(Wet | Rain) |\n|---|---|\n| true | 0.9 |\n| false | 0.2 |",
    "P(Rain) = 0.3\nWet\tRain\tP(Wet | Rain)\nt\tt\t0.9\nf\tf\t0.8",
    "Rain: heavy, none\nWet ∈ {no, yes}\nP(Rain = heavy) = 0.3\nP(Wet | Rain)\nheavy 0.1 0.9\nnone, 0.8, 0.2",
    "```\nP(Rain) = 0.3\nP(~Wet | Rain)\nt 0.1\nf 0.8\n```",
    "P(Rain) = 30 %\nP(Wet | Rain)\nRain P(Wet)\nt .9\nf .2",
    "𝑃(𝑅𝑎𝑖𝑛) = 0.3\nRain P(Wet)\nt .9\nf .2",
    "P(Rain) = 0.3\nP(Wet ∣ Rain)\n F T\nT .1 .9\nF .8 .2",
    "P(Rain=1) = 0.3\nP(Wet | Rain)\nRain Wet=0 Wet=1\n0 .8 .2\n1 .1 .9",
    "P(Rain=1) = 0.3\nP(Wet | Rain)\n0 1\n0 .8 .2\n1 .1 .9",
    "P(Rain) = 0.3\nP(Wet | Rain)\n+w +r 0.9\n-w +r 0.1\n+w -r 0.2\n-w -r 0.8",
    BIF,
    "\ufeff" + BIF.replace("\n", "\r\n"),
    BIF[: BIF.index("Wet | Rain")] + '"Wet" "Rain" ) { table 0.9 0.2 0.1 0.8 ; }',
])  # fmt: skip
def test_each_way_to_write_one_network(text):
    answer = call("InferPosterior", network={"text": text}, query=["Rain"], given="Wet")
    assert answer["distribution"][0]["probability_exact"] == "27/41"


@pytest.mark.parametrize(("text", "words"), [
    ("P(A) = 0.5\nP(B | A)\nt 0.5 0.5\nf 0.5 0.4", "in P(B | A = false), the probabilities sum to 0.9, not 1"),
    ("A: x, y, z\nP(A) = 0.33 0.33 0.33", "write a fraction such as 1/3"),
    ("P(A) = 0.5\nP(B | A) = 0.5", "in P(B | A = false), some probabilities are missing"),
    ("P(A) = 0.5\nP(A) = 0.5", "line 2: P(A) is given twice"),
    ("P(A) = 0,1", "may be one number or two"),
    ("P(A) = 1.5", "not a probability"),
    ("A: x, y\nP(A) = 0.5", "say which value"),
    ("P(A = sun) = 0.5", "A is true or false, unless"),
    ("P(A | B) = 0.5", "no variable 'B'"),
    ("P(A | B)\nt 1\nf 0\nP(B | A)\nt 1\nf 0", "cycle"),
    ("A: x, y", "A has no table"),
    (BIF.replace("0.2, 0.8", "0.2, 0.7"), "line 7: in P(Wet | Rain = false), the probabilities sum to 0.9"),
    (BIF.replace("default 9e-1 1.0E-01;", ""), "line 7: P(Wet | Rain = true) is missing"),
    (BIF.replace("[ 2 ]", "[ 3 ]"), "line 3: 'Rain' should have 3 values"),
    (BIF[:-3], "line 7, column 1: expected a whole"),
])  # fmt: skip
def test_what_is_wrong_is_named(text, words):
    error = refusal("InferPosterior", network={"text": text}, query=["A"])
    assert (error.field, words in error.detail) == ("network.text", True), error


def as_bif(network, luck):
    values, blocks = {each["name"]: each["values"] for each in network["variables"]}, []
    for variable in network["variables"]:
        name, parents = variable["name"], variable["parents"]
        rows = {
            given: [
                str(float(entry(network, variable, dict(zip([*parents, name], [*given, own], strict=True)))))
                for own in values[name]
            ]
            for given in product(*map(values.get, parents))
        }
        body = " ".join(
            f"({', '.join(given)}) {', '.join(rows[given])};" for given in luck.sample(list(rows), len(rows))
        )
        if not parents or luck.random() < 0.5:
            body = f"table {' '.join(number for column in zip(*rows.values(), strict=True) for number in column)};"
        blocks.append(f"variable {name} {{ type discrete [{len(values[name])}] {{ {', '.join(values[name])} }}; }}")
        blocks.append(f"probability ({name} {'|' * bool(parents)} {', '.join(parents)}) {{ {body} }}")
    return "\n".join(luck.sample(blocks, len(blocks)))


def test_bif_reads_like_the_fields():
    luck = random.Random(0)
    for _ in range(20):
        network, query = random_network(luck, 4), [f"V{number}" for number in range(4)]
        read, given = (
            call("InferPosterior", network=each, query=query) for each in ({"bif": as_bif(network, luck)}, network)
        )
        assert read["distribution"] == given["distribution"]


def example(name):
    return (ROOT / "examples" / name).read_text()


NOISE = [
    *",;:=\n\0 \"'[](){}<>-+/.*|~#?019xé²",
    "",
    "1e999",
    "/0",
    "9" * 400,
    "P(",
    "table",
    "default",
    "/*",
    "property ",
]
FUZZED = {
    "BIF": (BIF, "InferPosterior", lambda text: {"network": {"bif": text}, "query": ["Rain"]}),
    "tables": (
        example("probability/burglary.txt"),
        "InferPosterior",
        lambda text: {"network": {"text": text}, "query": ["John"]},
    ),
    "evidence": (
        "~Wet, wet = f",
        "InferPosterior",
        lambda text: {"network": {"bif": BIF}, "query": ["Rain"], "given": text},
    ),
    "arrows": (
        "A -> B, C; D <- B -> E\nF",
        "CheckIndependence",
        lambda text: {"text": text, "first": ["A"], "second": ["E"]},
    ),
    "model": (
        example("probability/umbrella.txt"),
        "InferSequence",
        lambda text: {"model": {"text": text}, "observations": ["none"]},
    ),
    "grid": (example("decisions/four-by-three.txt"), "SolveMdp", lambda text: {"grid": text, "iterations": 1}),
    "transitions": (example("decisions/racing.txt"), "SolveMdp", lambda text: {"text": text, "iterations": 1}),
    "steps": (
        example("decisions/episode.txt"),
        "LearnValues",
        lambda text: {"text": text, "learning_rate": 1, "algorithm": "SARSA"},
    ),
    "utilities": (
        "U(Action, Wet)\n a t 1\n a f -2",
        "ChooseAction",
        lambda text: {"network": {"bif": BIF}, "actions": ["a"], "utility_text": text},
    ),
}


@pytest.mark.parametrize("name", FUZZED)
def test_damaged_text_is_read_or_refused(name):
    (whole, method, request), luck, answered = FUZZED[name], random.Random(name), 0
    for _ in range(ROUNDS):
        text = whole
        for _ in range(luck.randint(1, 3)):
            at, other = (luck.randrange(len(text) + 1) for _ in "12")
            text = (
                text[:at]
                + luck.choice([*luck.sample(NOISE, 2), text[other : other + 12]])
                + text[at + luck.randint(0, 3) :]
            )
        with suppress(InputError):
            answered += call(method, **request(text), trace=True)["complete"]
    assert 0 < answered < ROUNDS


@pytest.mark.parametrize("text", [
    "P(A=1) = .2\nP(B | A)\n0 .9 .1\n1 .2 .8",
    "P(A=1) = .2\nP(B | A)\n1 .9 .1\n0 .2 .8",
    "P(A) = .2\nP(B | A)\nF .9 .1\nT .2 .8",
    "P(B) = .2, .8\nP(A=1 | B=0) = .1\nP(A=1 | B=1) = .3",
])  # fmt: skip
def test_the_order_of_a_row_is_not_guessed(text):
    assert "which value of B comes first" in refusal("InferPosterior", network={"text": text}, query=["A"]).detail
