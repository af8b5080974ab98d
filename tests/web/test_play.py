import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, check_looks, watched_page
from tests.support.pages import cell, narration, open_game, played, press, settle


@pytest.mark.parametrize(
    ("game", "clicks", "name", "content"),
    [
        ("connect4", ["column 1, row 6"], "column 1, row 1", "Red"),
        ("gomoku", ["o15"], "o15", "X"),
        ("othello", ["d3"], "d3", "Black|White"),
        ("chess", ["e2", "g1", "f3"], "f3", "White knight"),
        ("checkers", ["9", "13"], "13", "Black"),
        ("kalah", ["South 6"], "South store", "[1-9]"),
    ],
)
def test_a_click_moves_and_the_engines_reply_is_marked(page, game, clicks, name, content):
    open_game(page, game)
    for clicked in clicks:
        cell(page, clicked).click()
    expect(narration(page)).to_contain_text(re.compile("The engine played .* Your move"))
    expect(cell(page, name)).to_have_accessible_name(re.compile(f": ({content})"))
    expect(page.get_by_role("button", name="last move")).to_have_count(2 if game in ("chess", "checkers") else 1)
    check_looks(page, f"play-{game}")


def test_the_worst_moves_lose_at_tic_tac_toe_by_keyboard_on_a_phone(browser, service):
    with watched_page(browser, base_url=service.url, **PHONE) as page:
        open_game(page, "tictactoe", side="second", scores="on", strength=10)
        rows = page.locator(".scores tbody tr")
        expect(rows).to_have_count(8)
        expect(rows.first).to_contain_text("DrawsProven")
        check_looks(page, "play-phone")
        cell(page, "a3").focus()
        page.keyboard.press("ArrowDown")
        expect(cell(page, "a2")).to_be_focused()
        while "wins" not in narration(page).inner_text():
            rows.last.get_by_role("button").press("Enter")
            settle(page)
        expect(narration(page)).to_contain_text("X has 3 in a row. The engine wins.")
        expect(page.get_by_role("button", name="winning line")).not_to_have_count(0)
        press(page, "Take back")
        expect(narration(page)).to_contain_text("Your move, as O.")


def test_a_reload_and_a_change_of_sides_keep_the_game_and_a_new_one_asks(page):
    open_game(page, "connect4", "4 4", strength=3)
    page.get_by_label("You play").select_option("second")
    expect(played(page)).to_have_count(3)
    page.reload()
    expect(narration(page)).to_contain_text("Your move, as Yellow.")
    expect(played(page)).to_have_count(3)
    expect(page.get_by_role("combobox", name="Engine")).to_have_value("3")
    expect(page.get_by_label("Show scores")).not_to_be_checked()
    page.get_by_role("combobox", name="Game").select_option("chess")
    press(page, "Keep playing")
    expect(page.get_by_role("combobox", name="Game")).to_have_value("connect4")
    press(page, "New game")
    press(page, "Leave it")
    expect(played(page)).to_have_count(1)
    page.go_back()
    expect(played(page)).to_have_count(3)


def test_a_dropped_connection_gives_one_error_and_a_way_on(page):
    open_game(page, "connect4")
    page.route("**/v1/games/*", lambda route: route.abort())
    cell(page, "column 4, row 1").click()
    press(page, "Try again")
    expect(page.locator("#play [role=alert]")).to_have_count(1)
    page.unroute("**/v1/games/*")
    press(page, "Try again")
    expect(played(page)).to_have_count(2)
    expect(page.locator("#play [role=alert]")).to_have_count(0)


@pytest.mark.parametrize(("side", "moves"), [("first", 2), ("both", 1)])
def test_a_double_tap_plays_one_move(page, side, moves):
    open_game(page, "connect4", side=side)
    cell(page, "column 1, row 6").evaluate(
        """async (square) => {
            square.click();
            await new Promise((resume) => setTimeout(resume, 150));
            document.querySelector(".board button").click();
        }"""
    )
    settle(page)
    expect(played(page)).to_have_count(moves)


@pytest.mark.parametrize(
    ("game", "start", "moves", "words", "marked"),
    [
        ("chess", "", "e4 f5 Qh5", "Check. Black to move.", "e8: Black king, in check"),
        (
            "chess",
            "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1",
            "Qf7",
            "Stalemate: Black has no move",
            "f7: White queen, last move",
        ),
        ("chess", "", "Nf3 Nf6 Ng1 Ng8 " * 2, "three times. It is a draw.", "g8: Black knight, last move"),
        ("kalah", "", "3", "so South moves again.", "South store: 1 seed"),
        ("kalah", "0,0,0,0,0,1,20/9,0,0,0,0,0,18 S", "6", "North 27. North wins.", "North store: 27 seeds"),
    ],
)
def test_the_page_says_what_has_happened(page, game, start, moves, words, marked):
    open_game(page, game, moves, start=start, side="both")
    expect(narration(page)).to_contain_text(words)
    expect(page.get_by_role("button", name=marked)).to_be_visible()


def test_othello_counts_its_discs_and_passes_for_whoever_must(page):
    open_game(page, "othello", start="XO------" + "-" * 48 + "XO------ O", side="both")
    expect(narration(page)).to_contain_text("White has no move, and must pass. Black to move.")
    expect(page.locator(".tallies p")).to_have_text(["Black 2", "White 2"])


def test_a_pawn_can_become_a_knight(page):
    open_game(page, "chess", start="7k/P6p/8/8/8/8/8/K7 w - - 0 1", side="both")
    for name in ("a7", "a8"):
        cell(page, name).click()
    check_looks(page, "play-promotion")
    press(page, "Knight")
    expect(cell(page, "a8")).to_have_accessible_name("a8: White knight, last move")


@pytest.mark.parametrize("clicks", [["10", "19"], ["19"]], ids=["jump by jump", "straight to the end"])
def test_a_multiple_jump_is_spelt_out(page, clicks):
    open_game(page, "checkers", start="B:W6,15,32:B1", side="both")
    cell(page, "1").click()
    expect(page.locator(".prompt")).to_have_text("This jump goes on: 1 → 10 → 19.")
    for name in clicks:
        cell(page, name).click()
    expect(narration(page)).to_contain_text("That jumps 2 pieces in a row.")
    expect(page.get_by_role("button", name="captured")).to_have_count(2)


def test_pig_shows_its_die_and_its_totals(page):
    open_game(page, "pig", "roll 6 hold roll 5", side="both")
    expect(page.locator(".tallies p")).to_have_text(["Player A 6", "Player B 0", "This turn5", "Goal100"])
    expect(page.locator(".die .pip")).to_have_count(5)
    check_looks(page, "play-pig")
    page.get_by_role("group", name="Your moves").get_by_role("button", name="roll").click()
    expect(played(page)).to_have_count(7)
    expect(page.locator(".die")).to_have_accessible_name(f"The die shows {played(page).last.inner_text()}")


@pytest.mark.parametrize(
    ("game", "moves", "row"),
    [("connect4", "4 4 3 3 5", r"Loses in 1Proven"), ("chess", "", r"About (level|.* ahead)Estimate")],
)
def test_scores_are_in_words_and_tell_a_proof_from_an_estimate(page, game, moves, row):
    open_game(page, game, moves, side="both", scores="on")
    expect(page.locator(".scores tbody tr").first).to_contain_text(re.compile(row))


def test_a_pasted_game_is_reviewed(page):
    open_game(page, "chess")
    page.get_by_text("Paste a saved game").click()
    box = page.get_by_role("textbox", name="Saved game")
    box.fill("1. f3 e5\n2. Kf3")
    press(page, "Open it")
    expect(page.locator("[aria-invalid] + [role=alert]")).to_contain_text("line 2, column 4")
    box.fill('[Event "Fool\'s mate"]\n\n1. f3 e5 2. g4 Qh4# 0-1')
    press(page, "Open it")
    expect(narration(page)).to_contain_text("Checkmate. Black wins.")
    press(page, "Review the game")
    press(page, "g4, blunder")
    expect(page.locator(".review")).to_contain_text("g4 was a blunder")
    expect(cell(page, "d8")).to_have_accessible_name("d8: Black queen")
    check_looks(page, "play-review")


def test_a_game_with_no_board_of_ours_gets_its_text_and_buttons(page):
    open_game(page, "openspiel:nim")
    expect(page.locator(".position pre")).not_to_be_empty()
    page.get_by_role("group", name="Your moves").get_by_role("button").first.click()
    expect(narration(page)).to_contain_text("Your move")
    expect(played(page)).to_have_count(2)
    check_looks(page, "play-added")
