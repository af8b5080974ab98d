from playwright.sync_api import expect

from tests.support.pages import cell, cut_network, mend_network, narration, open_game, open_step, played, press

COMPILING = {"status": 503, "reason": "COMPILING", "detail": "the search is being compiled"}


def test_the_page_waits_out_compiling_and_says_why_meanwhile(page):
    refusals, held = [COMPILING] * 4, []  # more than the page's three tries

    def answer(route):
        if refusals:
            route.fulfill(status=503, headers={"retry-after": "0.05"}, json=refusals.pop())
        else:
            held.append(route)

    page.route("**/v1/trees/solve", answer)
    page.goto("/#step")
    for _ in range(400):
        if not held:
            page.wait_for_timeout(50)  # Playwright runs `answer` only during its own calls
    assert held, "the page stopped asking"
    expect(page.locator("#waiting")).to_be_visible()
    expect(page.locator("#waiting")).to_have_text("One moment: the search is being compiled.")
    held.pop().continue_()
    expect(page.locator("#step .narration")).to_contain_text("Step 0")
    expect(page.locator("#waiting")).to_be_hidden()


def test_a_request_that_hangs_is_given_up(page):
    page.clock.install()
    open_game(page, "connect4")
    page.route("**/best-move", lambda route: None)
    with page.expect_request("**/best-move"):
        cell(page, "column 4, row 1").click()
    page.clock.run_for(4000)
    expect(page.locator("#waiting")).to_be_in_viewport()
    page.clock.run_for(10_000)
    expect(narration(page)).to_contain_text("The game is paused.")
    page.unroute("**/best-move")
    press(page, "Try again")
    expect(played(page)).to_have_count(2)


def test_a_move_made_offline_is_shown_and_take_back_removes_only_that(page):
    open_game(page, "connect4", "4 4")
    cut_network(page)
    cell(page, "column 1, row 1").click()
    expect(cell(page, "column 1, row 1").locator(".piece")).to_be_visible()
    expect(narration(page)).to_contain_text("The move 1 is kept.")
    mend_network(page)
    press(page, "Take back")
    expect(narration(page)).to_contain_text("Your move")
    expect(played(page)).to_have_text(["4", "4"])


def test_a_failed_step_is_reported_in_sight_and_does_not_count(page):
    page.set_viewport_size({"width": 1000, "height": 500})
    open_step(page, step=3)
    page.get_by_label("Predict", exact=True).check()
    cut_network(page)
    for name in ("Next", "Next", "Visit C"):
        press(page, name)
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    mend_network(page)
    press(page, "Next")
    expect(narration(page)).to_contain_text("Step 4 of")
    expect(page.locator(".prediction")).to_contain_text("0 right of 1")
