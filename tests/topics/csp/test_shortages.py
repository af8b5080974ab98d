"""Proofs by linear relaxation, held to brute force."""

import json
import random
from itertools import product
from pathlib import Path

import pytest

from arcply._core.budget import Budget
from arcply._topics.csp.answer import Solver
from arcply._topics.csp.fast import portfolio, shortages
from arcply._topics.csp.fast.cp_sat import CpSatSearch
from arcply._topics.csp.fast.shortage_words import in_words
from tests.support.calls import call
from tests.support.models import model

TERMS = ["{k} * {a}", "{k} * ({a} == {v})", "({a} != {v})", "({a} > {v})", "{a} * {b}", "(s == 'x')", "4 // {a}", "{a}"]
LOGIC = ["{a} == {v} or {b} > 1", "{a} => {b} == {v}", "not ({a} and {b})", "s < 'y'", "{a} in (0, 3)"]


def random_model(rng):
    def filled(form):
        return form.format(a=rng.choice("abc"), b=rng.choice("abc"), k=rng.randint(-3, 3), v=rng.randint(-1, 3))

    def inequality():
        total = " + ".join(map(filled, rng.choices(TERMS, k=4)))
        return f"{total} {rng.choice(['<', '<=', '==', '>=', '>'])} {rng.randint(-2, 6)}"

    constraints = [{"expression": inequality()} for _ in range(3)] + [{"expression": filled(rng.choice(LOGIC))}]
    constraints += rng.sample(
        [{"all_different": {"variables": [*"abc"]}}, {"cardinality": {"variables": [*"abc"], "max": 2}}], 1
    )
    variables = [{"name": name, "values": rng.sample(range(-2, 5), 3)} for name in "ab"]
    variables += [{"name": "c", "min": 0, "max": 3}, {"name": "s", "values": ["x", "y"]}]
    return model({"variables": variables, "constraints": constraints})


@pytest.mark.parametrize("is_glop_honest", [True, False])
def test_a_proof_is_never_wrong(is_glop_honest, monkeypatch):
    rng, proven = random.Random(1), 0
    if not is_glop_honest:
        monkeypatch.setattr(shortages, "_duals", lambda rows, *_: [rng.uniform(-1, 1) for _ in rows])
    for _ in range(200):
        problem = random_model(rng)
        if shortage := shortages.find_shortage(problem, Budget()):
            used = problem.with_constraints(row.constraint for _, row in shortage.rows)
            assert all(map(used.violated_by, product(*problem.domains))), in_words(shortage, problem)
            proven += bool(in_words(shortage, problem))
    assert proven > (40 if is_glop_honest else 5)


def test_the_explanation_is_the_sum_that_fails():
    problem = json.loads(Path(__file__).with_name("ta-shortfall.json").read_text())
    answer = call("SolveCsp", problem=problem, explain=True)
    assert (answer["status"], answer["engine"]) == ("UNSATISFIABLE", "COUNTING")
    assert "need 60 in all, but “TA … load”" in answer["explanation"]
    assert answer["explanation"].endswith("allow 56.")


def test_text_variables_in_arrays_with_an_objective():
    problem = {
        "sets": [{"name": "shifts", "values": ["early", "late"]}],
        "variables": [{"name": "x", "for_each": "n in range(9), d in range(7)", "values": ["off", "early", "late"]}],
        "constraints": [
            {
                "name": "cover",
                "for_each": "s in shifts, d in range(7)",
                "expression": "sum(w == s for w in x[:, d]) >= 3",
            },
            {"name": "contract", "for_each": "n in range(9)", "expression": "sum(w != 'off' for w in x[n, :]) <= 4"},
        ],
        "minimize": "sum(w == 'late' for w in x)",
    }
    assert call("SolveCsp", problem=problem, explain=True)["explanation"] == (
        "There is a shortage of 6: “cover” (14 cases, such as cover[early, 0]) need 42 in all, "
        "but “contract” (9 cases, such as contract[0]) allow 36."
    )


def test_a_model_with_many_constraints_gets_its_proof_after_a_turn_of_search(monkeypatch):
    monkeypatch.setattr(portfolio, "_MANY_CONSTRAINTS", 0)
    names = [[f"x{person}_{place}" for place in range(25)] for person in range(24)]
    rules = [f"{' + '.join(row)} <= 1" for row in names]
    rules += [f"{' + '.join(column)} >= 1" for column in zip(*names, strict=True)]
    problem = {
        "variables": [{"name": name, "min": 0, "max": 1} for row in names for name in row],
        "constraints": [{"expression": rule} for rule in rules],
    }
    monkeypatch.setattr(CpSatSearch, "is_large", True)
    answer = portfolio.solve(model(problem), Budget.of(5))
    assert (answer.complete, answer.count, answer.solver) == (True, 0, Solver.COUNTING)
