"""Nothing that was typed is lost, and nothing that was not typed changes an answer."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import box, click_node, menu, narration, open_step, press, settle


def test_probabilities_outlast_a_new_child_and_can_be_set_by_clicking(warm_page):
    open_step(warm_page, tree="chance[1@1/4, 2@3/4]")
    click_node(warm_page, "A")
    press(warm_page, "Add a child")
    expect(box(warm_page, "Tree")).to_have_value("chance[1@1/4, 2@3/4, 2@0]")
    click_node(warm_page, "D")
    box(warm_page, "Probability").fill("20%")
    press(warm_page, "Set")
    expect(box(warm_page, "Tree")).to_have_value("chance[1@1/5, 2@3/5, 2@1/5]")


def test_a_double_click_removes_one_subtree_and_undo_brings_it_back_after_a_reload(page):
    open_step(page, tree="[[1, 2], [3, 4], [5, 6]] # mine")
    click_node(page, "B")
    page.get_by_role("button", name="Remove").dblclick(delay=80)
    expect(box(page, "Tree")).to_have_value("[[3, 4], [5, 6]]")
    settle(page)
    page.reload()
    for name, text in (("Undo", "[[1, 2], [3, 4], [5, 6]] # mine"), ("Redo", "[[3, 4], [5, 6]]")):
        settle(page)
        press(page, name)
        expect(box(page, "Tree")).to_have_value(text)


def test_a_tree_that_is_not_yet_solved_outlasts_a_reload_and_a_click_on_the_old_picture(page):
    open_step(page)
    box(page, "Tree").fill("[77, 88]")
    page.reload()
    expect(page.locator(".outdated")).to_be_visible()
    click_node(page, "E")
    expect(page.locator("#step svg")).to_contain_text("77")
    expect(page.locator(".editor")).to_be_hidden()
    expect(box(page, "Tree")).to_have_value("[77, 88]")


def test_each_problem_keeps_its_own_settings(warm_page):
    open_step(warm_page, tree="[[1, 2]=3, [4, 5]=6]")
    menu(warm_page, "Course").select_option("CS188_PROJECT")
    box(warm_page, "Depth").fill("1")
    menu(warm_page, "Problem").select_option("graph")
    expect(box(warm_page, "Depth")).to_have_value("")
    menu(warm_page, "Problem").select_option("tree")
    expect(menu(warm_page, "Course")).to_have_value("CS188_PROJECT")
    expect(box(warm_page, "Depth")).to_have_value("1")


@pytest.mark.parametrize(
    ("topic", "problem", "text", "question"),
    [
        ("logic", "Sentences", "A | D", "Query"),
        ("graph", "Edges", "S -> A: 1\nA -> G: 1", "Heuristic"),
        ("slidingPuzzle", "Board", "1 _ 2\n3 4 5\n6 7 8", "Goal"),
        ("inference", "Network", "P(John) = 0.5", "Evidence"),
    ],
)
def test_an_examples_question_leaves_with_its_problem(warm_page, topic, problem, text, question):
    open_step(warm_page, topic)
    example = box(warm_page, question).input_value()
    box(warm_page, problem).fill(text)
    expect(box(warm_page, question)).to_have_value("")
    expect(warm_page.locator(".set-aside")).to_contain_text(question)
    press(warm_page, "Use the example's")
    expect(box(warm_page, question)).to_have_value(example)


def test_a_link_with_its_own_problem_gets_no_question_from_the_example(warm_page):
    open_step(warm_page, "logic", formula="A | D", step=99)
    expect(narration(warm_page)).to_contain_text("The sentences can all be true")


def test_an_answer_can_be_undone(warm_page):
    warm_page.goto("/#practise?kind=MINIMAX&seed=1")
    for text in ("7", "8"):
        box(warm_page, "Value of C").fill(text)
        box(warm_page, "Value of C").blur()
    for name, text in (("Undo", "7"), ("Undo", ""), ("Redo", "7")):
        press(warm_page, name)
        expect(box(warm_page, "Value of C")).to_have_value(text)
