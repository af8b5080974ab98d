"""Input that has a reading in our notation, but which its writer meant otherwise."""

import pytest

from tests.support.calls import call, refusal


@pytest.mark.parametrize(
    "outcomes", ["0.9:10, 0.1:2", "0.9->10,0.1->2", "10 (0.9), 2 (0.1)", "10 0.9, 2 0.1", "(0.9, 10), (0.1, 2)"]
)
def test_probabilities_without_their_sign_are_refused(outcomes):
    assert "10@0.9" in refusal("SolveTree", tree={"text": f"[chance[{outcomes}], 7]"}).detail


def test_small_values_are_still_values():
    assert call("SolveTree", tree={"text": "chance[0.5, 1, 0.5, 0]"})["value"] == 0.5


@pytest.mark.parametrize("text", ['{"A": {"B": [3, 12], "C": [2, 4]}}', "{A: [{B: [3, 12]}, {C: [2, 4]}]}"])
def test_a_dictionary_with_one_key_is_that_node(text):
    answer = call("SolveTree", tree={"text": text})
    assert (answer["value"], answer["best_move"]) == (3, "B")


@pytest.mark.parametrize("expression", ["A ≡ B", "A ≡ B mod 2", "A ≡ 1 mod 2"])
def test_a_congruence_is_not_read_as_if_and_only_if(expression):
    variables = [{"name": name, "min": 0, "max": 4} for name in "AB"]
    problem = {"variables": variables, "constraints": [{"expression": expression}]}
    assert "(A - B) % 2 == 0" in refusal("SolveCsp", problem=problem).detail


def test_a_second_position_is_not_dropped():
    position = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;\n4k3/8/8/8/8/8/3P4/4K3 w - - bm d4;"
    assert "more than one position" in refusal("DescribePosition", game="chess", position=position).detail
