"""Answers that must not earn marks, and papers that must not be guessed."""

import re
from itertools import combinations

import pytest

from arcply._exercises.signing_keys import SigningKeys
from arcply._exercises.tokens import Signer
from arcply._reading.tables import write_table
from arcply_client.v1.exercises_pb2 import GenerateExerciseRequest
from arcply_client.wire import to_message
from tests.support.calls import call, refusal
from tests.support.exercises import export, rows_of

ROADS = "S-A 1; S-B 4; A-B 2; B-G 3; start: S; goal: G; h: S=5, A=4, B=2"
ONE_WAY = ROADS.replace("-", "->")


def token(kind, **problem):
    return call("GenerateExercise", kind=kind, feedback="KEY", **problem)["token"]


def score(token, **answer):
    return call("GradeExercise", token=token, answer=answer)["score"]


@pytest.mark.parametrize("nothing", [[], [""], ["?"], ["idk", "?"]])
def test_no_answer_is_not_none(nothing):
    heuristic, tree = token("HEURISTIC", graph={"text": ROADS}), token("ALPHA_BETA", tree={"text": "[[1,2],[3,4]]"})
    assert score(heuristic, true_costs={"S": "99"}, overestimated=nothing, inconsistent=nothing) == 0
    assert score(heuristic, overestimated=["none"], inconsistent=["-"]) == 0.65
    assert score(tree, value="3", pruned=nothing) == 0.25
    for signed in (heuristic, tree):
        assert score(signed, **call("RevealExercise", token=signed)["key"]["answer"]) == 1


@pytest.mark.parametrize("path", ["S, A, B, goal", "start-A-B-G", "S A B G (goal)", "start S, A, B, goal G"])
def test_the_words_start_and_goal_name_their_states(path):
    assert score(token("UNIFORM_COST", graph={"text": ROADS}, ask=["path"]), path=[path]) == 1


@pytest.mark.parametrize(
    "path",
    [
        "S, A, next, G",
        "S, A, B, solution",
        "S to G via A",
        "A last, S first",
        "from start to goal: S A B G",
        ".",
        "S, A/B, G",
        "S, A, B (not visited), G",
        "$",
    ],
)
def test_no_word_that_could_carry_meaning_is_passed_over(path):
    assert refusal("GradeExercise", token=token("UNIFORM_COST", graph={"text": ROADS}), answer={"path": [path]})


def test_direction_counts_where_edges_have_one():
    for text, expected in ((ROADS, 1), (ONE_WAY, 0)):
        assert score(token("UNIFORM_COST", graph={"text": text}, ask=["path"]), path=["G-B-A-S"]) == expected
    heuristic = token("HEURISTIC", graph={"text": ONE_WAY.replace("A=4", "A=5")}, ask=["inconsistent"])
    assert score(heuristic, inconsistent=["A->B"]) == 1
    assert "no edge from B to A" in refusal("GradeExercise", token=heuristic, answer={"inconsistent": ["B->A"]}).detail


@pytest.mark.parametrize("equal_work", [False, True])
@pytest.mark.parametrize(
    ("kind", "part", "fields"),
    [("A_STAR", "HEURISTIC", ["overestimated", "inconsistent"]), ("MINIMAX", "ALPHA_BETA", ["pruned"])],
)
def test_a_part_of_another_kind_has_something_to_find(kind, part, fields, equal_work):
    question = {"kind": kind, "seed": "1", "equal_work": equal_work, "parts": [{}, {"kind": part}]}
    rows = rows_of(export([question], "CSV", variants=12)["key.csv"])
    assert [row["kind"] for row in rows] == [kind, part] * 12
    assert all(row[field] != "none" for row in rows[1::2] for field in fields)


@pytest.mark.parametrize("equal_work", [False, True])
def test_every_export_depends_on_the_signing_key(monkeypatch, equal_work):
    question = {"kind": "ALPHA_BETA", "seed": "quiz 1", "equal_work": equal_work}

    def papers(key):
        monkeypatch.setenv("ARCPLY_SIGNING_KEYS", key * 32)
        return [row["problem"] for row in rows_of(export([question], "CSV", variants=3)["answers.csv"])]

    assert papers("a") == papers("a")
    assert set(papers("a")).isdisjoint(papers("b"))


def test_a_moodle_question_has_no_feedback_to_hold_the_key():
    assert "feedback" not in export([{"kind": "CNF"}], "MOODLE_XML")["moodle.xml"]


@pytest.mark.parametrize(
    "content",
    [
        {"kind": "UNIFORM_COST", "graph": {"text": "from,to,km,min,lanes\nS,G,1,2,3", "start": "S", "goals": ["G"]}},
        {
            "kind": "ARC_CONSISTENCY",
            "problem": {
                "variables": [{"name": "p", "min": 0, "max": 1}, {"name": "x", "min": 1, "max": 3}],
                "constraints": [{"expression": "p & x > 1"}],
            },
        },
    ],
)
def test_an_issued_token_opens_although_its_problem_is_now_refused_as_unclear(content):
    assert refusal("GenerateExercise", **content)
    payload = to_message(GenerateExerciseRequest, content | {"feedback": "KEY"}).SerializeToString()
    issued = Signer(SigningKeys.from_environment().keys()).sign(payload)
    assert score(issued, **call("RevealExercise", token=issued)["key"]["answer"]) == 1


NETWORK = {"network": {"text": "P(X)=.3\nP(Y|X)\nt .4\nf .9"}, "query": ["X"], "given": "Y"}  # .12 and .63 of .75


@pytest.mark.parametrize(("joint", "condition", "posterior", "earned"), [
    (("0", "1"), "1", ("0", "1"), 0),
    ((".3", ".7"), "1", (".3", ".7"), 0),
    ((".2", ".6"), ".8", (".25", ".75"), 0.45),
])  # fmt: skip
def test_only_work_follows_from_a_wrong_probability(joint, condition, posterior, earned):
    joint, posterior = (dict(zip(("true", "false"), pair, strict=True)) for pair in (joint, posterior))
    assert score(token("POSTERIOR", inference=NETWORK), joint=joint, condition=condition, posterior=posterior) == earned


def test_nothing_follows_from_a_first_iteration_of_zeros():
    process = {"text": "A go B 1 3\nB go A 1 2", "discount": 0.5, "iterations": 2}
    values = {"V1(A)": "0", "V1(B)": "0", "V2(A)": "3", "V2(B)": "2"}
    assert score(token("VALUE_ITERATION", process=process), state_values=values) == 0


@pytest.mark.parametrize("cell", [
    "<0.16, 0.84>", "F: .84 T: .16", ".12/.75 = .16; .63/.75=.84",
    "P(X=false|Y=true) = 0.84; P(X = true | Y = true) = 0.16",
])  # fmt: skip
def test_a_distribution_in_one_cell_of_a_sheet(cell):
    signed = token("POSTERIOR", inference=NETWORK, ask=["posterior"])
    marks = call("GradeSheet", sheet=write_table([["student", "token", "posterior"], ["s1", signed, cell]]))
    assert rows_of(marks["totals"]["text"])[0]["total"] == "1.0"


@pytest.mark.parametrize("paths", ["1", "A → B → D", "A->B->D", "A-B-D", "all but P2"])
def test_a_path_is_named_by_its_number_or_its_variables(paths):
    graph = {"text": "A -> B -> D; A -> C <- D", "first": ["A"], "second": ["D"]}
    signed = token("D_SEPARATION", independence=graph)
    assert score(signed, active_paths=[paths], independent="not necessarily") == 1
    assert refusal("GradeExercise", token=signed, answer={"active_paths": ["A <- B -> D"]}).field


def test_listing_every_clause_is_no_refutation():
    signed = token("RESOLUTION", formula="(A | B) & (~A | B) & (A | ~B) & (~A | ~B | C) & ~C")
    literals = ["A", "B", "C", "~A", "~B", "~C"]
    pairs = [f"{one} | {other}" for one, other in combinations(literals, 2) if one[-1] != other[-1]]
    assert score(signed, resolvents="; ".join([*pairs, *literals, "empty"])) == 0


def test_a_count_that_is_copied_after_no_repair_earns_nothing():
    for seed in "12345":
        exercise = call("GenerateExercise", kind="MIN_CONFLICTS", seed=seed, practice=True)
        key = call("RevealExercise", token=exercise["token"])["key"]["answer"]
        start = dict(re.findall(r"(q\d) = (\d)", exercise["statement"]))
        order = re.findall(r"q\d", re.search("Repair q.*", exercise["statement"])[0])
        repairs = {step: start[queen] for step, queen in zip(key["repairs"], order, strict=True)}
        copied = dict.fromkeys(key["conflicts"], key["conflicts"]["0"])
        assert score(exercise["token"], repairs=repairs, conflicts=copied) < 0.4
