"""What belongs together is on the screen together, and large enough to read."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, check_looks, watched_page
from tests.support.pages import cell, click_node, marked_line, narration, open_game, open_step, played, press, settle

WIDE = str([[[n, n + 11, n - 2] for n in range(at, at + 3)] for at in (5, 20, 1)])


@pytest.fixture(scope="module")
def phone(browser, service):
    with watched_page(browser, base_url=service.url, **PHONE) as page:
        yield page


def test_a_tree_of_27_leaves_is_whole_and_legible_on_a_projector(page):
    page.set_viewport_size({"width": 1024, "height": 768})
    open_step(page, tree=WIDE, step=60)
    press(page, "Present")
    settle(page)
    picture = page.locator("#step .picture svg")
    for part in (picture, marked_line(page), narration(page)):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert picture.evaluate("svg => 12 * svg.clientWidth / svg.viewBox.baseVal.width") >= 11
    check_looks(page, "step-projector")
    page.get_by_role("slider").fill("70")
    page.get_by_role("slider").press("PageDown")
    expect(narration(page)).to_contain_text("Step 71 of")


def test_on_a_laptop_the_marked_line_is_in_sight_and_a_click_leaves_the_tree_in_place(page):
    page.set_viewport_size({"width": 1280, "height": 640})
    for topic, state in (
        ("search", {"inference": "ARC_CONSISTENCY", "step": 7}),
        ("tree", {"tree": WIDE, "step": 999}),
    ):
        open_step(page, topic, **state)
        expect(marked_line(page)).to_be_in_viewport(ratio=0.99)
    click_node(page, "A")
    expect(page.get_by_label("New value")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("scrollY") == 0


def test_on_a_phone_the_domain_table_follows_the_step(phone):
    open_step(phone, "search", view="DOMAIN_TABLE", step=1)
    for step in (16, 3):
        phone.get_by_role("slider").fill(str(step))
        expect(narration(phone)).to_contain_text(f"Step {step} of")
        expect(phone.locator('#step [fill="#FFE08A"]')).to_be_in_viewport(ratio=0.99)
        expect(marked_line(phone)).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_the_board_and_its_review_fit_together(phone):
    open_game(phone, "chess", "f3 e5 g4 Qh4", side="both")
    press(phone, "Review the game")
    press(phone, "g4, blunder")
    for part in (phone.locator(".board"), phone.get_by_text("g4 was a blunder"), played(phone).last):
        expect(part).to_be_in_viewport(ratio=0.99)
    check_looks(phone, "play-phone-review")


def test_on_a_phone_every_promotion_is_in_sight(phone):
    open_game(phone, "chess", start="8/7P/8/8/8/8/k7/7K w - - 0 1", side="both")
    for name in ("h7", "h8"):
        cell(phone, name).tap()
    for name in ("Queen", "Rook", "Bishop", "Knight"):
        expect(phone.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=0.99)


def test_gomoku_has_coordinates_in_line_with_its_cells(warm_page):
    open_game(warm_page, "gomoku")
    square = cell(warm_page, "m3").bounding_box()
    file, rank = (warm_page.locator(".board-frame").get_by_text(text, exact=True).bounding_box() for text in "m3")
    assert square["x"] < file["x"] + file["width"] / 2 < square["x"] + square["width"]
    assert square["y"] < rank["y"] + rank["height"] / 2 < square["y"] + square["height"]


def test_a_piece_can_be_dragged_to_a_square_that_it_may_reach(warm_page):
    open_game(warm_page, "chess", side="both")
    cell(warm_page, "g1").drag_to(cell(warm_page, "g3"))
    cell(warm_page, "e2").drag_to(cell(warm_page, "e4"))
    expect(played(warm_page)).to_have_text(["e4"])
