"""What is answered when the time runs out early. How promptly is for `tests/bench/punctuality.py` to say."""

import time

import pytest

from arcply._core.budget import Budget, Overdue, paced, running_on
from arcply._topics.csp.fast import portfolio
from tests.support.calls import call, refusal
from tests.support.costly import COSTLY_REQUESTS, wide_tree, with_limit


def post(service, name, time_ms):
    route, make = COSTLY_REQUESTS[name]
    return service.http.post(f"/v1/{route}", json=with_limit(make(), time_ms))


@pytest.mark.parametrize("name", ["queens, forward checking", "tables", "streamed tables"])
def test_time_that_runs_out_while_a_model_is_read_or_built_proves_nothing(service, name):
    answer = post(service, name, 20).json()
    assert answer["status"] == "UNKNOWN"
    assert not answer["complete"]
    assert answer["stats"]["overdue"]


def test_a_model_that_may_be_ready_just_after_the_limit_proves_nothing(service):
    """It takes about as long to read as the period of grace, so whether it is overdue depends on the machine."""
    answer = post(service, "XCSP3 tables", 1).json()
    assert answer["status"] == "UNKNOWN"
    assert not answer["complete"]


def test_domains_too_large_to_send_in_time_are_left_out(service):
    answer = post(service, "wide propagation", 100).json()
    assert answer["consistent"]
    assert not answer["complete"]
    assert "domains" not in answer


def test_an_overdue_answer_is_not_stored(service):
    request = {"problem": {"queens": 500}, "algorithm": "BACKTRACKING", "limits": {"nodes": 1}}
    assert service.post("csps/solve", request | {"limits": {"nodes": 1, "time_ms": 20}})["stats"]["overdue"]
    assert len(service.post("csps/solve", request)["variables"]) == 500


def test_drawing_counts_against_the_limit(service):
    assert post(service, "PNG", 50).status_code == 504


def test_in_process_solving_gives_up_too():
    assert call("SolveTree", tree=wide_tree(200_000), limits={"time_ms": 1})["stats"]["overdue"]


def test_a_png_too_wide_to_be_of_use_is_refused():
    error = refusal("RenderDiagram", solve_tree={"tree": {"text": str([[1] * 100] * 29)}}, format="PNG")
    assert "16,384 pixels on one side of a PNG; ask for SVG" in str(error)


@pytest.mark.parametrize("others", [0, 40])
def test_a_far_value_in_a_divisor_takes_few_nodes(others):
    variables = [{"name": "A", "min": -3, "max": 1}, {"name": "B", "values": [2, -3, 20_000]}]
    variables += [{"name": f"x{number}", "min": 0, "max": 9} for number in range(others)]
    problem = {"variables": variables, "constraints": [{"expression": "A >= 1"}], "maximize": "A % B"}
    answer = call("SolveCsp", problem=problem, limits={"nodes": 50})
    assert answer["status"] == "OPTIMAL"
    assert answer["objective"] == 1


def test_a_loop_outside_any_search_obeys_the_stop_flag():
    budget, seen = Budget(), []
    with running_on(budget), pytest.raises(Overdue):
        for number in paced(range(10**6)):
            seen.append(number)
            budget.stop_flag.value = number >= 500
    assert 500 < len(seen) < 600


def test_a_solution_is_reported_though_its_search_ended_late(monkeypatch):
    solve = portfolio.solve

    def slow_to_stop(problem, budget, *arguments, **options):
        answer = solve(problem, Budget(), *arguments, **options)
        time.sleep(max(0, budget.seconds_left) + 0.1)
        return answer

    monkeypatch.setattr(portfolio, "solve", slow_to_stop)
    answer = call("SolveCsp", problem={"queens": 100}, limits={"time_ms": 200})
    assert answer["status"] == "SATISFIABLE"
    assert len(set(answer["solutions"][0].values())) == 100
