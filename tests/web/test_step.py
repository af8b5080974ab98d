from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, check_looks, watched_page
from tests.support.in_process import InProcess
from tests.support.pages import narration, node


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def test_a_tree_steps_both_ways_by_keyboard_and_its_link_opens_the_same_step(page, service):
    request = {"tree": {"text": "[[3,12],[2,4]]"}, "trace": True, "conventions": {"preset": "MIT_6034"}}
    trace = service.post("trees/solve", request)["trace"]
    page.goto("/#step")
    page.get_by_role("textbox", name="Tree").fill("[[3,12],[2,4]]")
    page.get_by_role("combobox", name="Course").select_option("MIT_6034")
    expect(narration(page)).to_contain_text(f"Step 0 of {len(trace)}")
    press(page, "Last")
    expect(narration(page)).to_contain_text("The value is 3, and the best move is B.")
    check_looks(page, "step-tree")
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    expect(narration(page)).to_contain_text(trace[-4]["why"])
    other = page.context.new_page()
    other.goto(page.url)
    expect(narration(other)).to_have_text(narration(page).inner_text())
    expect(other.get_by_role("combobox", name="Course")).to_have_value("MIT_6034")
    other.close()
    page.get_by_role("textbox", name="Tree").fill("[7, 8]")
    press(page, "Last")
    expect(narration(page)).to_contain_text("The value is 8,")


def test_a_problem_is_searched_and_propagated_on_a_phone(browser, service):
    with watched_page(browser, base_url=service.url, **PHONE) as page:
        page.goto("/#step")
        page.get_by_text("Edit the problem", exact=True).click()
        page.get_by_role("combobox", name="Problem").select_option("search")
        page.get_by_role("textbox", name="Variables").fill("A, B : 1..3\n\nC = {1 2 3}")
        page.get_by_role("textbox", name="Constraints").fill("A < B\nB < C")
        page.get_by_role("combobox", name="Show").select_option("SEARCH_TREE")
        expect(page.locator("#step svg title")).to_contain_text("A search tree")
        press(page, "Last")
        expect(narration(page)).to_contain_text("Solution: A = 1, B = 2, C = 3.")
        check_looks(page, "step-phone")
        page.get_by_role("textbox", name="Constraints").fill("A < B\nB < C")
        page.get_by_role("combobox", name="Problem").select_option("propagation")
        expect(page.get_by_role("textbox", name="Assigned")).to_have_value("")
        page.get_by_role("textbox", name="Assigned").fill("B = 3")
        press(page, "Solve")
        page.wait_for_url("**assignments=B*")
        press(page, "Last")
        expect(narration(page)).to_contain_text("There is no solution from here.")


@pytest.mark.parametrize(
    ("topic", "box", "text", "message"),
    [
        ("tree", "Tree", "[[3, 12], [2", "line 1, column"),
        ("tree", "Depth", "deep", "number"),
        ("search", "Variables", "A: 1 2\nB", "line 2: expected names"),
        ("search", "Variables", "A: 1..3, 7", "Write a range alone"),
        ("search", "Constraints", "WA != NT\n\nWA != NTT", "line 3"),
        ("propagation", "Assigned", "WA = pink", "pink"),
        ("graph", "Edges", "S -> A: 1\nA -> G: -2", "line 2"),
        ("graph", "Goals", "Z", "'Z'"),
        ("graph", "Heuristic", "S = 1", "no estimate"),
        ("logic", "Sentences", "A\nB &", "line 2"),
        ("mcts", "Playouts", "1, win", "no number"),
        ("mcts", "Shape", "[[a, b], [c", "column 12"),
        ("mcts", "Starting counts", "root 1/3\n0 1,5/2", "line 2: expected a node and its Q/N"),
        ("mcts", "Starting counts", "root 1/3, root 2/3", "two counts"),
        ("mcts", "Starting counts", "root 1/3, 1 2/4", "“1” needs at least one visit, and no more"),
        ("treeStructured", "Constraints", "A < B\nB < C\nC < A", "cycle"),
        ("grid", "Clues", "dog = tea\ncat != cofee", "line 2"),
    ],
)
def test_an_error_stands_beside_its_input_which_keeps_its_text(warm_page, topic, box, text, message):
    warm_page.goto(f"/#step?topic={topic}")
    expect(narration(warm_page)).to_contain_text("Step 0")
    faulty = warm_page.get_by_role("textbox", name=box)
    faulty.fill(text)
    press(warm_page, "Solve")
    expect(warm_page.locator("[aria-invalid] + [role=alert]")).to_contain_text(message)
    expect(warm_page.locator("[aria-invalid]")).to_have_value(text)


def test_labels_stay_text(page):
    label = "<script>alert(1)</script><img src=x>"
    page.goto("/#step")
    page.get_by_role("textbox", name="Tree").fill(f'["{label}":1, "50%":0]')
    press(page, "Solve")
    expect(page.locator("#step svg")).to_contain_text(label)
    press(page, "Last")
    expect(narration(page)).to_contain_text(f"the best move is {label}.")
    expect(page.locator("main script, main img")).to_have_count(0)


def test_the_page_asks_for_a_key_and_then_goes_on(browser):
    keys = "class:s3cret-one:practice,ta:s3cret-two:solve"
    with InProcess(api_keys=keys) as service, watched_page(browser, base_url=service.url) as page:
        page.goto("/#step")
        for key, reply in (("wrong", "not known"), ("s3cret-one", "scope solve")):
            page.get_by_label("API key").fill(key)
            press(page, "Use this key")
            expect(page.locator("#key")).to_contain_text(reply)
        page.get_by_label("API key").fill(" s3cret-two ")
        press(page, "Use this key")
        expect(narration(page)).to_contain_text("Step 0")
        expect(page.locator("#key")).to_be_hidden()
        page.get_by_role("link", name="Practise").click()
        expect(page.locator("#key")).to_contain_text("practice")
        check_looks(page, "key")
        page.get_by_label("API key").fill("s3cret-one")
        press(page, "Use this key")
        press(page, "Check")
        expect(page.get_by_role("heading", name="Score: 0%")).to_be_visible()
        assert "s3cret" not in page.url


@pytest.mark.parametrize(
    ("address", "ending"),
    [
        ("tree&order=RIGHT_TO_LEFT", "The value is 3, and the best move is B."),
        ("tree&order=PERFECT", "The value is 3, and the best move is B."),
        ("tree&algorithm=MAXN", "The utilities are (14, 5, 2), and the best move is D."),
        ("mcts", "The most visited move is"),
        ("graph", "The path is S → A → B → C → G, at cost 8."),
        ("graph&strategy=BREADTH_FIRST&view=SEARCH_TREE", "The path is S → A → C → G, at cost 9."),
        ("graph&depth=2&view=FRONTIER_TABLE", "No path was found."),
        ("logic", "The query is entailed."),
        ("logic&method=RESOLUTION", "The query is entailed."),
        ("logic&method=FORWARD_CHAINING", "The query is entailed."),
        ("logic&method=TRUTH_TABLE&query=", "The sentences can all be true: take A = true, B = true"),
        ("search&backjumping=CONFLICT_DIRECTED&view=SEARCH_TREE", "Solution: WA = red"),
        ("repair&repair_order=WA,Q&view=DOMAIN_TABLE", "No solution was found before the search stopped."),
        ("treeStructured", "Solution: A = 1, B = 2, C = 3, D = 2."),
        ("cutsets", "Smallest cutsets: {SA}."),
        ("grid", "The puzzle is solved."),
        ("search&variables=4 queens&constraints=", "Solution: q1 = 2, q2 = 4"),
        ("cnf", "That leaves 3 clauses."),
        ("heuristic", "not admissible, and not consistent"),
        ("probability", "P(A + B == 8 | A > B) = 2/15"),
        ("slidingPuzzle", "at cost 3."),
        ("maze", "at cost 6."),
        ("consistency", "It is arc consistent, and not path consistent."),
        ("splitting", "Solution: A = 1, B = 2, C = 3."),
        ("hillClimbing&assignments=WA=red,NT=red,SA=blue,Q=red,NSW=green", "NT = green"),
        ("annealing&proposals=WA=blue&temperatures=2", "No solution was found"),
    ],
)
def test_each_topic_steps_through_its_example(warm_page, address, ending):
    warm_page.goto(f"/#step?topic={address}&step=1")
    expect(narration(warm_page)).to_contain_text("Step 1 of")
    press(warm_page, "Last")
    expect(narration(warm_page)).to_contain_text(ending)
    if address in ("tree", "graph", "search", "logic", "cnf", "grid"):  # each has controls of another sort
        check_looks(warm_page, f"step-{address}")


@pytest.mark.parametrize(
    ("topic", "box", "text", "before_caret"),
    [
        ("tree", "Tree", '["🌳":3,\n [2 ? 4]]', '["🌳":3,\n [2 '),
        ("search", "Constraints", "WA != NT\n\n  WA != != SA", "WA != NT\n\n  WA != "),
        ("search", "Variables", "A: 1 2\nB", "A: 1 2\n"),
        ("mcts", "Playouts", "1, win", "1, "),
    ],
)
def test_the_caret_goes_to_the_place_that_an_error_names(warm_page, topic, box, text, before_caret):
    warm_page.goto(f"/#step?topic={topic}")
    expect(narration(warm_page)).to_contain_text("Step 0")
    warm_page.get_by_role("textbox", name=box).fill(text)
    press(warm_page, "Solve")
    expect(warm_page.locator("[aria-invalid]")).to_be_focused()
    assert warm_page.locator("[aria-invalid]").evaluate("box => box.value.slice(0, box.selectionStart)") == before_caret


@pytest.mark.parametrize(
    ("shape", "counts", "best"),
    [
        ("2", "root -1/5, 0 -1/1, 1 2/4", "1"),
        ("S:[Left:[a, b], Right:[c, d]]", "S: −1/5\n  Left = -0.5 / 1; “Right” (1.5/4),\n", "Right"),
    ],
)
def test_mcts_starts_from_the_counts_that_are_typed(warm_page, shape, counts, best):
    warm_page.goto("/#step?topic=mcts&playouts=1")
    expect(narration(warm_page)).to_contain_text("Step 0")
    warm_page.get_by_role("textbox", name="Shape").fill(shape)
    warm_page.get_by_role("textbox", name="Starting counts").fill(counts)
    press(warm_page, "Solve")
    expect(narration(warm_page)).to_contain_text("Step 0 of 3")
    press(warm_page, "Last")
    expect(narration(warm_page)).to_contain_text(f"The most visited move is {best}.")


def test_a_tree_is_edited_by_clicking(page):
    page.goto("/#step?topic=tree&tree=[[3,12],[2,4]]&step=99")
    text = page.get_by_role("textbox", name="Tree")
    node(page, "F").locator("rect").click(position={"x": 4, "y": 4})
    page.get_by_label("New value").fill("7")
    page.keyboard.press("Enter")
    expect(text).to_have_value("[[3, 12], [7, 4]]")
    expect(narration(page)).to_contain_text("The value is 4")
    check_looks(page, "step-editing")
    page.get_by_role("combobox", name="Node").select_option("B")
    press(page, "Add a child")
    expect(node(page, "H")).to_be_visible()
    expect(page.locator(".editor")).not_to_have_attribute("aria-busy", "true")
    press(page, "Remove")
    expect(text).to_have_value("[[7, 4]]")


def test_the_pseudocode_follows_the_step_and_a_student_can_predict_it(page):
    page.goto("/#step?topic=tree&tree=[[3,12],[2,4]]&step=21")
    page.get_by_label("Predict", exact=True).check()
    page.get_by_role("button", name="Visit G").press("Enter")
    expect(page.get_by_text("Not “Visit G”, but “Prune G”.")).to_be_visible()
    expect(page.locator(".pseudocode [aria-current]")).to_have_text(
        "if v ≥ β at MAX, or v ≤ α at MIN: prune the other children"
    )
    page.keyboard.press("Enter")
    page.get_by_role("button", name="A now has the value 3").click()
    expect(page.get_by_text("1 right of 2")).to_be_visible()
    check_looks(page, "step-predicting")


@pytest.mark.parametrize(("format_name", "start"), [("PNG", b"\x89PNG"), ("SVG", b"<svg")])
def test_the_picture_can_be_downloaded(page, format_name, start):
    page.goto("/#step?topic=graph&step=2")
    with page.expect_download() as download:
        press(page, format_name)
    assert download.value.path().read_bytes().startswith(start)


def test_on_a_phone_the_picture_follows_the_step_and_a_tall_graph_fits(browser, service):
    with watched_page(browser, base_url=service.url, **PHONE) as page:
        page.goto(f"/#step?topic=tree&algorithm=MINIMAX&tree={[[[1, 2, 3]] * 3] * 3}&step=6")
        current = page.locator('#step [fill="#FFE08A"]')
        expect(current).to_be_in_viewport(ratio=1)
        page.get_by_role("slider").fill("150")
        expect(narration(page)).to_contain_text("Step 150")
        expect(current).to_be_in_viewport(ratio=1)
        chain = "%0A".join(f"{one}!={other}" for one, other in pairwise("ABCDEFGHIJKL"))
        page.goto(f"/#step?topic=search&variables=A B C D E F G H I J K L: 1..2&constraints={chain}")
        expect(page.locator("#step svg")).to_contain_text("K!=L")
        assert page.locator("#step .diagram").bounding_box()["height"] < PHONE["viewport"]["height"]


def test_the_picture_takes_each_iterations_order_as_it_begins(page):
    page.goto("/#step?topic=tree&tree=[[3,12]=1,[2,4]=5]&deepening=PREVIOUS_ITERATION&step=12")
    assert node(page, "B").bounding_box()["x"] < node(page, "C").bounding_box()["x"]
    press(page, "Next")
    expect(narration(page)).to_contain_text("Search to depth 2.")
    assert node(page, "C").bounding_box()["x"] < node(page, "B").bounding_box()["x"]


def test_presenting_has_large_type_and_follows_a_remote_control(page):
    page.goto("/#step?topic=tree")
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    expect(narration(page)).to_contain_text("Step 0")
    usual = narration(page).evaluate(size)
    press(page, "Present")
    for key in ("ArrowRight", "PageDown", "PageDown", "ArrowLeft"):
        page.keyboard.press(key)
    expect(narration(page)).to_contain_text("Step 2 of")
    assert narration(page).evaluate(size) > 1.5 * usual
    check_looks(page, "step-presenting")
    page.keyboard.press("Escape")
    expect(page.get_by_role("navigation")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "ending"),
    [
        ("inference", "Burglary = false, at 0.7158"),
        ("sampling&sampler=LIKELIHOOD_WEIGHTING", "Rain = true, at 0.7297"),
        ("separation", "Independence is not guaranteed."),
        ("hmm", "probability 0.1204"),
        ("grid_world", "the last iteration"),
        ("process&solver=POLICY_ITERATION&policy=slow", "The values have settled."),
        ("learning&learner=SARSA", "the last step"),
        ("utility", "the best action is leave"),
    ],
)
def test_networks_and_decisions_step_to_their_ends(warm_page, address, ending):
    warm_page.goto(f"/#step?topic={address}&step=1")
    expect(narration(warm_page)).to_contain_text("Step 1 of")
    expect(warm_page.locator("#step .pseudocode [aria-current]").first).to_be_visible()
    press(warm_page, "Last")
    expect(narration(warm_page)).to_contain_text(ending)
    expect(warm_page.locator("#step .picture svg")).to_be_visible()
