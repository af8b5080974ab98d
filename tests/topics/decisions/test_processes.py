"""Decision processes, against expectimax and against the best of all policies."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pytest

from arcply._topics.decisions import equations, iteration
from tests.support.calls import call, refusal
from tests.support.uncertainty import random_transitions

WORLD = {"grid": ". . . +1\n. # . -1\n. . . .", "noise": 0.2, "living_reward": -0.04}


@pytest.fixture(params=["exact", "rounded"])
def is_exact(request, monkeypatch):
    if request.param == "rounded":
        monkeypatch.setattr(iteration, "_EXACT_WORK", 0)
        monkeypatch.setattr(equations, "_EXACT_STATES", 0)
    return request.param == "exact"


def actions_in(transitions):
    actions = {}
    for each in transitions:
        actions.setdefault(each["state"], {}).setdefault(each["action"], []).append(each)
    return actions


def expectimax(transitions, discount, in_place):
    """Returns the function that gives a state's Q-values with so many moves to go."""
    actions = actions_in(transitions)

    @cache
    def q_values(state, depth, is_sweep=True):
        def later(to):
            is_newer = in_place and is_sweep and to in actions and to < state
            return max(q_values(to, depth - 1 + is_newer).values(), default=0)

        return {
            action: sum(Fraction(str(t["probability"])) * (t["reward"] + discount * later(t["next"])) for t in some)
            for action, some in (actions.get(state, {}) if depth else {}).items()
        }

    return q_values


@pytest.mark.parametrize("in_place", [False, True])
def test_each_iteration_is_expectimax_one_move_deeper(in_place, is_exact):
    luck = random.Random(in_place)
    for _ in range(15):
        transitions, discount = random_transitions(luck), Fraction(luck.choice([0, 5, 9, 10]), 10)
        q_values = expectimax(transitions, discount, in_place)
        answer = call(
            "SolveMdp",
            transitions=transitions,
            discount=discount,
            iterations=3,
            conventions={"in_place": in_place},
            trace=True,
        )
        for depth, step in enumerate(answer["trace"], 1):
            right = {state: max(q_values(state, depth).values(), default=0) for state in answer["values"]}
            assert step["sweep"]["values"] == pytest.approx(right)
        assert answer["values_exact"] == {state: str(value) for state, value in right.items() if is_exact}
        for state, row in answer["q_values"].items():
            assert row == pytest.approx(q_values(state, 4, False))
            assert row[answer["policy"][state]] == pytest.approx(max(row.values()))


def value_of(policy, transitions, discount):
    states = list(policy)
    matrix, rewards = np.eye(len(states)), np.zeros(len(states))
    for each in transitions:
        if policy[each["state"]] == each["action"]:
            rewards[row := states.index(each["state"])] += each["probability"] * each["reward"]
            if each["next"] in policy:
                matrix[row, states.index(each["next"])] -= discount * each["probability"]
    return dict(zip(states, np.linalg.solve(matrix, rewards), strict=True))


@pytest.mark.parametrize("algorithm", ["VALUE_ITERATION", "POLICY_ITERATION", "POLICY_EVALUATION"])
def test_settled_values_are_those_of_the_best_policy(algorithm, is_exact):
    luck = random.Random(algorithm)
    for _ in range(12):
        transitions, discount = random_transitions(luck), luck.choice([0.5, 0.9])
        actions = actions_in(transitions)
        policies = [dict(zip(actions, choice, strict=True)) for choice in product(*actions.values())]
        given = {} if algorithm == "VALUE_ITERATION" else luck.choice(policies)
        every = [value_of(policy, transitions, discount) for policy in ([given] if "EVAL" in algorithm else policies)]
        best = {state: max(values[state] for values in every) for state in actions}
        answer = call("SolveMdp", transitions=transitions, discount=discount, algorithm=algorithm, policy=given)
        assert {state: answer["values"][state] for state in actions} == pytest.approx(best, abs=1e-8)
        assert (answer["converged"], bool(answer["values_exact"])) == (True, is_exact)
        if "EVAL" not in algorithm:
            assert value_of(answer["policy"], transitions, discount) == pytest.approx(best, abs=1e-8)


@pytest.mark.parametrize("algorithm", ["VALUE_ITERATION", "POLICY_ITERATION"])
@pytest.mark.parametrize(("problem", "values", "policy"), [
    ({"grid": ". . 1"}, [1, 1, 1], ["right", "right", "exit"]),  # walking into a wall ties with walking on
    ({"grid": ". . 1", "living_reward": -1}, [-1, 0, 1], ["right", "right", "exit"]),
    ({"text": "a quit z 1 -1\na wait a 1 0"}, [0, 0], ["wait"]),
    ({"text": "a spin a 1 -1\na go z 1 -3\nz stay z 1 0"}, [-3, 0], ["go", "stay"]),  # a goal that loops on itself
])  # fmt: skip
def test_with_no_discount_the_policy_earns_the_values(algorithm, problem, values, policy, is_exact):
    answer = call("SolveMdp", **problem, algorithm=algorithm)
    assert ([*answer["values"].values()], [*answer["policy"].values()]) == (values, policy)


@pytest.mark.parametrize(("text", "words"), [
    ("a stay a 1 1\na quit z 1 5", "a grows without bound"),
    ("a go b 1 3\nb go a 1 -2", "a grows without bound"),
    ("a go b 1 -3\nb go a 1 2\nc quit z 1 1", "a falls without bound"),
    ("a go b 1 1\nb go a 1 -1", "round in a cycle"),
])  # fmt: skip
def test_values_that_never_settle_are_refused_but_can_be_iterated(text, words):
    for algorithm in ("VALUE_ITERATION", "POLICY_ITERATION"):
        error = refusal("SolveMdp", text=text, algorithm=algorithm)
        assert (error.field, words in error.detail) == ("discount", True)
    assert not call("SolveMdp", text=text, iterations=300)["converged"]


def test_values_that_fall_for_long_and_then_settle_are_not_refused():
    assert call("SolveMdp", text="a wait a 1 -1\na quit z 1 -700")["values"]["a"] == -700


def test_the_random_policy_in_a_square_with_two_exits():
    answer = call(
        "SolveMdp",
        grid="0...\n....\n....\n...0",
        living_reward=-1,
        algorithm="POLICY_EVALUATION",
        policy={"*": "random"},
    )
    assert [answer["values_exact"][f"({x},4)"] for x in range(1, 5)] == ["0", "-14", "-20", "-22"]
    assert answer["policy"]["(2,4)"] == "left"


def test_a_reward_on_entry_replaces_the_last_living_reward():
    usual, on_entry = (
        call("SolveMdp", **WORLD, conventions={"reward_on_entry": flag})["values"] for flag in (False, True)
    )
    exits = {"(4,3)": 0, "(4,2)": 0}
    assert on_entry == pytest.approx({state: value + 0.04 for state, value in usual.items()} | exits)
    request = {"text": "a go b 1 0\nb go z 1 0", "state_rewards": {"a": 1, "b": 2, "z": 8}, "discount": 0.5}
    assert call("SolveMdp", **request)["values"] == {"a": 4, "b": 6, "z": 8}
    assert call("SolveMdp", **request, conventions={"reward_on_entry": True})["values"] == {"a": 6, "b": 8, "z": 0}


@pytest.mark.parametrize("grid", [
    "...+1\n.#.-1\nS...",
    "_\t_\t_\t1\r\n_\tX\t_\t−1\r\n_\t_\t_\t_\r\n",
    "+--+--+--+--+\n|  |  |  |+1|\n|  |# |  |-1|\n|S |  |  |  |\n+--+--+--+--+",
    ",,,1\n,#,,-1\n,,,",
])  # fmt: skip
def test_each_way_to_draw_one_grid(grid):
    assert call("SolveMdp", **WORLD | {"grid": grid})["values_exact"] == call("SolveMdp", **WORLD)["values_exact"]


def test_a_limit_leaves_the_last_whole_iteration():
    stopped = call("SolveMdp", **WORLD, limits={"nodes": 3})
    assert (stopped["complete"], stopped["converged"], stopped["iterations"]) == (False, False, 3)
    assert stopped["values"] == call("SolveMdp", **WORLD, iterations=3)["values"]


@pytest.mark.parametrize(("request_", "field", "words"), [
    ({}, "transitions", "required"),
    ({"transitions": [{"state": "a", "action": "go", "next": "b", "probability": 0.7}]}, "transitions",
     "for go in a, the probabilities sum to 0.7"),
    ({"transitions": [{"state": "a", "next": "b"}]}, "transitions[0].action", "required"),
    ({"text": "a go b 1 1\na go b 1"}, "text", "line 2: has 4 cells"),
    ({"text": "state action next odds\na go b 1"}, "text", "'odds' is unknown"),
    ({"text": "a go b 1 1", "noise": 0.2}, "noise", "goes with a grid"),
    ({"grid": ". .\n. . ."}, "grid", "line 2: has 3 squares"),
    ({"grid": "..1.5"}, "grid", "may hold a decimal"),
    (WORLD | {"discount": 1.1}, "discount", "from 0 to 1"),
    (WORLD | {"policy": {"*": "up"}}, "policy", "goes with"),
    (WORLD | {"algorithm": "POLICY_EVALUATION", "policy": {"1, 3": "N"}}, "policy", "(2,3) needs an action"),
])  # fmt: skip
def test_a_bad_process_is_refused_by_name(request_, field, words):
    error = refusal("SolveMdp", **request_)
    assert (error.field, words in error.detail) == (field, True), error


def test_a_value_that_only_puts_off_a_cost_is_refused(is_exact):
    text = "A stay A 1 0\nA go B 1 5\nB go C 1 -10"
    assert "settles at 5, which its best action does not earn" in refusal("SolveMdp", text=text).detail
    assert call("SolveMdp", text=text, algorithm="POLICY_ITERATION")["values"]["A"] == 0
    assert call("SolveMdp", text=text, iterations=9)["values"]["A"] == 5


@pytest.mark.parametrize("grid", ["\t\t\t1\n\t#\t\t-1\n\t\t\t\n", "\t.\t.\t.\t1\n\t.\t#\t.\t-1\n\t.\t.\t.\t."])
def test_a_grid_pasted_from_a_spreadsheet_keeps_its_empty_squares(grid):
    assert call("SolveMdp", **WORLD | {"grid": grid})["values"] == call("SolveMdp", **WORLD)["values"]


def test_a_grid_of_exits_is_refused():
    assert "no free square" in refusal("SolveMdp", grid="0 0 +1\n0 X -1").detail


@pytest.mark.parametrize("heading", ["", "s a s' T(s,a,s') R(s, a, s')", "s_t a_t s_{t+1} P(s'|s,a) r_{t+1}"])
def test_a_table_as_a_course_prints_it(heading):
    assert call("SolveMdp", text=f"{heading}\nLow battery\twait\tend\t1\t3")["values"]["Low battery"] == 3
