"""Models as a Python user writes them, with Python as the oracle; ratios; and repairing a solution."""

import contextlib
import random
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcply._core.errors import InputError
from arcply._topics.csp.answer import Solver
from arcply._topics.csp.commands.sources import read_start
from arcply._topics.csp.fast.portfolio import solve
from tests.support.calls import call, refusal
from tests.support.models import model, named
from tests.support.random_csps import as_set, brute_force, random_problem

DOMAINS = {"A": range(-4, 5), "B": range(4), "C": range(-1, 3), "T": ["red", "blue", "grey"]}
VARIABLES = [{"name": name, "values": list(values)} for name, values in DOMAINS.items()]
EXPRESSIONS = """
sum([A, B, C]) == 4
sum([A]) + sum((B, C), 2) + sum([]) == 3
(A if B > 1 else C) in range(1, 3)
A if B else C if A < 0 else 6 // C
1 + A if T == 'red' else 0
[5, 7, 9][A] > 5
(1, 2, B)[C] == [A][0] + [1, 2][-1]
[[1, 2, 3], [4, C, 6]][C][B] > 2
['red', 'blue'][B] == T
{'red': 1, 'blue': B}[T] == C
A in range(4, -4, -3) or A not in range(C, B + 5, 2)
A in range(1000000000)
sum(x == 1 for x in [A, B, C]) >= 2
sum([w * v for w, v in zip([2, 3, 5], (A, B, C))]) == 7
sum(i * x for i, x in enumerate([A, B, C], 1) if i != 2 if x > 0) > 3
all([A, B, C][i] <= [A, B, C][j] for i in range(3) for j in range(i + 1, 3))
any(6 // x == 3 for x in (C, B)) and all(x for x in [A, B] if x != C)
len({A, B, C}) == 2
len(set([A, B, C, 1])) + len([x for x in (A, B) if x]) == 5
sum({A, B, 2}) == 5
max([A, B]) - min(abs(x) for x in (A, C)) == 2
(A, B) in [(1, 2), (3, C)] or (C, T) in {(0, 'grey')}
A in [x + 1 for x in (B, C) if x != 1]
sum(sum(row) for row in [[A, 1], [B, C]]) == 3
any(A == a and B == b for (a, b) in [(1, 2), (0, 0)])
"""


def holds_in_python(expression, world):
    with contextlib.suppress(ZeroDivisionError, LookupError):
        return eval(expression, dict(world))
    return False


@pytest.mark.parametrize("expression", EXPRESSIONS.strip().splitlines())
def test_it_means_what_python_does(expression):
    worlds = [dict(zip(DOMAINS, values, strict=True)) for values in product(*DOMAINS.values())]
    expected = sorted(map(str, (world for world in worlds if holds_in_python(expression, world))))
    problem = model({"variables": VARIABLES, "constraints": [{"expression": expression}]})
    assert 0 < len(expected) < len(worlds)
    for solver in (Solver.BITSET, Solver.CP_SAT):
        assert sorted(map(str, named(problem, solve(problem, max_solutions=999, solver=solver).solutions))) == expected


@pytest.mark.parametrize(
    ("expression", "told"),
    [
        ("[A, B] > 1", "a list is no number"),
        ("[A, B]", "a list is no number"),
        ("A[0] == 1", "backquotes"),
        ("[1, 2][2] == A", "has no item 2"),
        ("sum(A) == 1", "needs a list"),
        ("A if B", "expected 'else'"),
        ("sum(x for x in range(A)) > 0", "plain numbers"),
        ("max(x for x in (A, B) if x) > 0", "does not depend"),
        ("sum(i * j for i in range(9999) for j in range(9999)) > A", "limit"),
        ("A / B > 1", "Only an objective"),
    ],
)
def test_refusals(expression, told):
    assert (
        told
        in refusal("SolveCsp", problem={"variables": VARIABLES, "constraints": [{"expression": expression}]}).detail
    )


PIECES = [
    *"AB1x()[]{},:/+-",
    "'red'",
    "==",
    "for",
    "in",
    "if",
    "else",
    "sum(",
    "range(",
    "len(",
    "zip(",
    "for x in [A, 2]",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_any_text_is_read_or_refused(pieces):
    with contextlib.suppress(InputError):
        problem = {"variables": VARIABLES[:2], "minimize": " ".join(pieces)}
        assert call("SolveCsp", problem=problem)["status"] in ("OPTIMAL", "UNSATISFIABLE")


@pytest.mark.parametrize("ratio", ["A / B", "(A + 2 * B) / (C - 2)", "100 * A / (B + 1) - C", "A / B + B / 3 * -C"])
@pytest.mark.parametrize(("goal", "pick"), [("minimize", min), ("maximize", max)])
def test_a_ratio_is_optimised(ratio, goal, pick):
    values = []
    for world in brute_force(request := {"variables": VARIABLES[:3], "constraints": [{"expression": "A + B + C < 4"}]}):
        with contextlib.suppress(ZeroDivisionError):
            values.append(eval(ratio, {name: Fraction(value) for name, value in world.items()}))
    answer = call("SolveCsp", problem=request | {goal: ratio})
    assert answer["status"] == "OPTIMAL"
    assert answer["ratio_exact"] == str(pick(values))


def test_a_repair_makes_the_fewest_changes():
    for seed in range(150):
        request = random_problem(rng := random.Random(seed))
        start = {variable["name"]: rng.randint(-2, 3) for variable in request["variables"]}
        changes = [sum(world[name] != start[name] for name in start) for world in brute_force(request)]
        answer = call("SolveCsp", problem=request, initial_assignment=start)
        assert answer.get("objective") == min(changes, default=None), seed
        assert len(answer["changed"]) == min(changes, default=0)
        assert answer["violated"] == []


def test_clauses_go_to_a_sat_solver_that_agrees_with_counting():
    for seed in range(60):
        rng = random.Random(seed)
        clauses = [" ".join(str(rng.choice([-1, 1]) * rng.randint(1, 9)) for _ in range(3)) for _ in range(45)]
        problem = {"dimacs_cnf": "p cnf 10 45\n" + " 0\n".join(clauses) + " 0"}
        answer, every = call("SolveCsp", problem=problem), call("SolveCsp", problem=problem, max_solutions=1024)
        assert answer["engine"] == "CP_SAT"
        assert answer["status"] == every["status"]
        assert set(as_set(answer["solutions"])) <= set(as_set(every["solutions"]))


def test_a_large_repair_is_near_the_start_before_any_proof():
    rng = random.Random(0)
    problem = {"coloring": {"colors": 9, "edges": [rng.sample(range(600), 2) for _ in range(3000)]}}
    (start,) = call("SolveCsp", problem=problem)["solutions"]
    moved = [{"expression": f"`{name}` != {start[name]}"} for name in ("1", "2", "3")]
    answer = call("SolveCsp", problem=problem | {"constraints": moved}, initial_assignment=start, limits={"nodes": 700})
    assert 3 <= len(answer["changed"]) <= 6


@pytest.mark.parametrize("typed", ["Blue", " blue ", "\uff42\uff4c\uff55\uff45"])
def test_a_retyped_starting_value_is_no_change(typed):
    answer = call("SolveCsp", problem={"variables": VARIABLES[3:]}, initial_assignment={"T": typed})
    assert (answer["solutions"], answer["changed"]) == ([{"T": "blue"}], [])


def test_a_starting_value_that_could_be_two_is_refused():
    problem = {"variables": [{"name": "T", "values": ["ab", "AB"]}]}
    assert "could be" in refusal("SolveCsp", problem=problem, initial_assignment={"T": "Ab"}).detail


def test_a_start_file_with_no_values_is_refused(tmp_path):
    (tmp_path / "start.csv").write_text("variable,value\nT,\n")
    with pytest.raises(InputError, match="no row has both"):
        read_start(str(tmp_path / "start.csv"), {}, {})
