import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcply._core.errors import InputError
from arcply._topics.trees.editing import write_nodes
from arcply._topics.trees.notation import parse_nodes
from tests.support.calls import call, refusal

EVERY_FORM = """left->A:max["a b":[1/3, x, 2*y-1]=-2!, null->[inf, -inf], chance[4@1/4, *"a b"@3/4], "min":(1, 2)]"""


@pytest.mark.parametrize(
    ("text", "node", "change", "result"),
    [
        ("[[3,12],[2,4]]", "E", {"set_value": "−1/2"}, "[[3, -1/2], [2, 4]]"),
        ("[[3,12],[2,4]]", "B", {"set_value": "5"}, "[[3, 12]=5, [2, 4]]"),
        ("[[3,12]=5, 2]", "B", {"set_value": ""}, "[[3, 12], 2]"),
        ("[go->L:3, 2]", "L", {"set_value": "x"}, "[go->L:x, 2]"),
        ("[3, 2]", "B", {"add_child": True}, "[[3], 2]"),
        ("[[3, 12]]", "A", {"add_child": True}, "[[3, 12], 12]"),
        ("chance[1@1/4, 2@3/4]", "A", {"add_child": True}, "chance[1@1/4, 2@3/4, 2@0]"),
        ("chance[1, 2]", "A", {"add_child": True}, "chance[1, 2, 2]"),
        ("chance[1@1/2, 2@1/8, 3@3/8]", "B", {"remove": True}, "chance[2@1/4, 3@3/4]"),
        ("chance[1@1, 2@0, 3@0]", "B", {"remove": True}, "chance[2@1/2, 3@1/2]"),
        ("chance[1, 2, 3]", "B", {"set_probability": " 50% "}, "chance[1@1/2, 2@1/4, 3@1/4]"),
        ("chance[1@1/2, 2@1/4, 3@1/4]", "C", {"set_probability": "0.1"}, "chance[1@1/2, 2@1/10, 3@2/5]"),
        ("chance[1@1/2, 2@1/4, 3@1/4]", "C", {"set_probability": "0.7"}, "chance[1@1/5, 2@7/10, 3@1/10]"),
        ("chance[1@1/4, 2@3/4, 2@0]", "D", {"set_probability": "1/5"}, "chance[1@1/5, 2@3/5, 2@1/5]"),
        ("[[3], 2]", "D", {"remove": True}, "[3, 2]"),
        ("[(1, 2), (3, 4)]", "C", {"set_value": "(5, 6)", "several_players": True}, "[(1, 2), (5, 6)]"),
        ("[(1, 2), (3, 4)]", "A", {"add_child": True, "several_players": True}, "[(1, 2), (3, 4), (3, 4)]"),
    ],
)
def test_a_change(text, node, change, result):
    assert call("EditTree", text=text, node=node, **change)["text"] == result


@pytest.mark.parametrize(
    ("node", "change", "cause"),
    [
        ("A", {"remove": True}, "root"),
        ("B", {"remove": True}, "does not exist"),
        ("B", {"set_value": "x"}, "must be a number"),
        ("Z", {"add_child": True}, "no node"),
        ("B", {}, "needs one of"),
    ],
)
def test_a_change_that_leaves_no_tree_is_refused(node, change, cause):
    assert cause in refusal("EditTree", text="A:[B:[1, 2], C:*B]", node=node, **change).detail


def test_all_of_the_notation_is_written_as_it_was_read():
    assert write_nodes(parse_nodes(EVERY_FORM)) == EVERY_FORM


@given(st.integers(0, len(EVERY_FORM)), st.integers(0, 4), st.text("[](),:=@!*->'\" 1xA", max_size=3))
def test_whatever_can_be_read_is_written_so_that_it_reads_the_same(place, dropped, added):
    try:
        written = write_nodes(parse_nodes(EVERY_FORM[:place] + added + EVERY_FORM[place + dropped :]))
    except InputError:
        return
    assert write_nodes(parse_nodes(written)) == written
