"""Models on which a solver or a reader could be sure of a wrong answer."""

import random

import pytest

from arcply._core.budget import Budget
from arcply._topics.csp.answer import Solver
from arcply._topics.csp.fast.cp_sat import CpSatSearch, Strategy, Turn
from arcply._topics.csp.fast.numbering import Numbering
from arcply._topics.csp.fast.portfolio import solve
from tests.support.calls import call, refusal
from tests.support.models import model, named
from tests.support.random_csps import as_set, brute_force, evaluate, random_large_problem


def test_a_conditional_sum_in_the_billions_keeps_its_optimum():
    budget = "900000000*b + 1400000000*c + 1100000001*d + 600000001*e + 1300000000*f >= 1400000000"
    problem = {
        "variables": [{"name": name, "min": 0, "max": 1} for name in "abcdef"],
        "constraints": [{"expression": "a + b <= 1"}, {"expression": f"a == 1 or {budget}"}],
        "maximize": "a - 2*b - 3*c - 2*d - 2*e - 3*f",
    }
    answer = call("SolveCsp", problem=problem)
    assert (answer["status"], answer["objective"]) == ("OPTIMAL", 1)


def test_a_product_in_the_billions_keeps_its_optimum():
    problem = {
        "variables": [{"name": name, "min": 0, "max": 2} for name in "ABC"],
        "constraints": [{"expression": "3682222463*B*C + 8528807141*A != 17057614282"}],
        "maximize": "5*B - 2*A",
    }
    assert call("SolveCsp", problem=problem)["objective"] == 10


def test_a_set_is_built_in_full_and_the_reach_of_not_is_never_guessed():
    assert (
        call("SolveCsp", problem=over_small_numbers("len(set(1//x for x in (A,))) == 1"), count=True)["solution_count"]
        == 18
    )
    for expression in ("not A & 1", "not (A > 1) & (B > 1)"):
        assert "brackets" in refusal("SolveCsp", problem=over_small_numbers(expression)).detail


def test_optima_of_large_and_mixed_magnitudes_match_brute_force():
    for seed in range(100, 300):
        request = random_large_problem(random.Random(seed))
        worlds = brute_force(request)
        best = max((evaluate(request["maximize"], world) for world in worlds), default=None)
        for solver in (None, Solver.CP_SAT):
            answer = solve(model(request), solver=solver)
            assert (answer.objective, answer.is_optimal or answer.complete) == (best, True), seed
        del request["maximize"]
        assert solve(model(request), count=True).count == len(worlds), seed


@pytest.mark.parametrize("strategy", [Strategy.NO_LP, Strategy.MIXED])
def test_cp_sats_later_strategies_match_brute_force_too(strategy):
    for seed in range(300, 360):
        request = random_large_problem(random.Random(seed))
        best = max((evaluate(request["maximize"], world) for world in brute_force(request)), default=None)
        problem, found = model(request), []
        search = CpSatSearch(problem, Numbering(problem), Budget())
        assert search.run(lambda read, found=found: not found.append(read()), Budget(), Turn(strategy=strategy))
        assert not any(map(problem.violated_by, found)), seed
        assert (problem.objective_of(found[-1], []) if found else None) == best, seed


def over_small_numbers(expression):
    variables = [
        {"name": name, "min": low, "max": high} for name, low, high in (("A", -1, 2), ("B", 0, 2), ("p", 0, 1))
    ]
    return {"variables": variables, "constraints": [{"expression": expression}]}


@pytest.mark.parametrize("expression", ["B & 1 == 0", "(B & 2) == 2", "p & 1 == 0", "B == p | p", "A | B", "~A == -1"])
def test_a_sign_that_could_work_on_bits_is_refused(expression):
    assert "bits" in refusal("SolveCsp", problem=over_small_numbers(expression)).detail


@pytest.mark.parametrize(
    ("expression", "python"),
    [("A == 1 & B == 2", "A == 1 and B == 2"), ("p | (A > B)", "p or A > B"), ("~p & (A > 0)", "not p and A > 0")],
)
def test_between_conditions_those_signs_are_logical(expression, python):
    answer = call("SolveCsp", problem=over_small_numbers(expression), count=True)
    assert answer["solution_count"] == len(brute_force(over_small_numbers(python)))


@pytest.mark.parametrize("solver", [Solver.BITSET, Solver.CP_SAT])
@pytest.mark.parametrize(
    "expression",
    [
        "(A, 1 // B) not in [(1, 2)]",
        "(A, 1) in [(2, 1), (0, 1 % B)]",
        "[A, 1 // B][0] > 0",
        "len([A, 1 // B]) == 2",
        "len({A, 2 // B, 1}) >= 1",
        "any([A > 0, 1 // B])",
        "any(x // y > 0 for x, y in [(1, 1), (1, B)])",
        "not all([A > 0, 1 // B])",
        "{0: A, 1: 1 // B}[0] > 0",
        "A not in range(1, 4 // B)",
        "sum(1 for x in [A, 1 // B]) == 2",
        "len([1 // x for x in [A, B] if x != 0 or p]) >= 0",
        "len([x for x in [0, 1] if 1 // x]) >= 0",
        "[[A, 1], [2, 1 // B]][p][0] > 0",
        "sum(a for a, b in zip([A, 1], [1 // B, 2])) > 0",
        "p or [A, 1 // B][0] > 0",
    ],
)
def test_a_division_by_zero_anywhere_in_a_list_is_as_in_python(expression, solver):
    problem = model(request := over_small_numbers(expression))
    assert as_set(named(problem, solve(problem, max_solutions=99, solver=solver).solutions)) == as_set(
        brute_force(request)
    )


def test_the_answer_says_what_a_format_leaves_out():
    graph = {"coloring": {"colors": 2, "dimacs": "p edge 2 2\ne 1 2\ne 2 2"}}
    xcsp3 = """<instance format="XCSP3" type="CSP"><variables><array id="x" size="[3]"> 0..1 </array></variables>
        <constraints><intension> lt(x[0], x[2]) </intension></constraints></instance>"""
    for method in ("SolveCsp", "PropagateCsp", "BuildConstraintGraph", "FindCutsets"):
        assert "itself, which no colouring allows, at 2." in call(method, problem=graph)["notes"][0]
        assert call(method, problem={"xcsp3": xcsp3})["notes"][0].endswith("uses them: x[1].")
