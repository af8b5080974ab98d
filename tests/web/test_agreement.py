"""The page's words agree with its picture."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    box,
    marked_line,
    menu,
    narration,
    node,
    open_game,
    open_step,
    paste_game,
    played,
    press,
    settle,
)


def step_of(service, kind, text, **request):
    trace = service.post("trees/solve", {"tree": {"text": text}, "trace": True, **request})["trace"]
    return next(number for number, step in enumerate(trace, 1) if kind(step))


@pytest.mark.parametrize(
    ("preset", "line", "beta"),
    [
        ("AIMA", "if v ≥ β at MAX, or v ≤ α at MIN", "β = ∞"),
        ("CS188_PROJECT", "if v > β at MAX, or v < α at MIN", "β = ∞"),
        ("MIT_6034", "if α ≥ β", "β = 2"),
    ],
)
def test_the_line_that_prunes_is_the_courses_own(warm_page, service, preset, line, beta):
    text = "[[3,12],[2,4]]"
    step = step_of(service, lambda step: "cutoff" in step, text, conventions={"preset": preset})
    open_step(warm_page, tree=text, preset=preset, step=step)
    expect(marked_line(warm_page)).to_have_text(f"{line}: prune the other children")
    expect(node(warm_page, "C")).to_contain_text(f"α = 3{beta}")


@pytest.mark.parametrize(("name", "line"), [("B", "probability × r"), ("A", "α ← max")])
def test_a_step_on_a_chance_tree_marks_one_line(warm_page, service, name, line):
    text = "[chance[8, 2], 1]"
    open_step(warm_page, tree=text, step=step_of(service, lambda step: "update" in step and step["node"] == name, text))
    expect(marked_line(warm_page)).to_contain_text(line)


def test_the_first_arcs_are_not_said_to_follow_a_loss(warm_page):
    open_step(warm_page, "splitting", step=1)
    expect(narration(warm_page)).to_contain_text("to start")
    expect(marked_line(warm_page)).to_have_text("queue what there is to check")


def test_the_last_step_of_a_cutset_shows_what_it_says(warm_page):
    open_step(warm_page, "cutsets", step=99)
    removed = re.search(r"Remove (\w+)", narration(warm_page).inner_text())[1]
    expect(node(warm_page, removed).locator('[fill="#FFE08A"]')).to_have_count(1)


def test_a_link_is_copied_only_of_what_is_typed(page):
    open_step(page)
    page.evaluate("navigator.clipboard.writeText = async text => { window.copied = text }")
    box(page, "Tree").fill("[1, 2")
    press(page, "Copy link")
    expect(page.locator("output")).to_contain_text("Not copied")
    box(page, "Tree").fill("[1,2]")
    press(page, "Copy link")
    expect(page.locator("output")).to_have_text("Copied.")
    assert "tree=%5B1%2C2%5D" in page.evaluate("copied")


def test_a_result_stays_whose_it_was_when_the_next_side_is_chosen(warm_page):
    open_game(warm_page, "tictactoe", "a1 b1 a2 b2 a3", side="second")
    menu(warm_page, "You play").select_option("first")
    settle(warm_page)
    expect(narration(warm_page)).to_contain_text("The engine wins.")
    press(warm_page, "New game")
    expect(narration(warm_page)).to_contain_text("Your move, as X.")


def test_only_the_last_roll_is_said_to_be_on_the_die(warm_page):
    warm_page.route("**/best-move", lambda route: None)
    warm_page.goto("/#play?game=pig&scores=off&m=roll&m=1&m=roll&m=6")
    expect(narration(warm_page)).to_contain_text(re.compile("Player A rolled 1.*The die shows 6"))
    expect(warm_page.locator(".die .pip")).to_have_count(6)
    warm_page.unroute("**/best-move")


def test_a_forced_loss_reads_differently_from_its_blocks(warm_page):
    open_game(warm_page, "gomoku", "h8 h9 i8 i7 j8", side="both", scores="on")
    rows = warm_page.locator(".scores tbody tr")
    expect(rows).to_have_count(10)
    assert {row.split("\t")[0] for row in rows.all_inner_texts() if not re.search("lost|Loses", row)} == {"g8", "k8"}


def test_a_proof_in_a_plain_game_reads_as_one(warm_page):
    open_game(warm_page, "openspiel:tic_tac_toe", "x(0,0) o(1,0) x(0,1)", side="both", scores="on")
    expect(warm_page.locator(".scores tbody tr").last).to_contain_text("LosesProven")


@pytest.mark.parametrize(
    ("game", "record"), [("chess", "e4 e5 Bc4 a6 Qf3 b5"), ("openspiel:breakthrough", "a7a6 a2a3")]
)
def test_a_review_is_the_same_every_time(service, game, record):
    first, second = (service.post("games/review", {"game": game, "record": record, "no_cache": True}) for _ in "12")
    assert first["complete"]
    assert first["moves"] == second["moves"]


def test_a_pgn_picks_its_game_keeps_its_result_and_numbers_and_leaves_the_engine_on(page):
    open_game(page, "connect4")
    paste_game(page, '[FEN "7k/7p/8/8/8/8/P7/K7 b - - 0 41"]\n[Result "1-0"]\n\n41... h5 42. a4 1-0')
    expect(narration(page)).to_contain_text("The game ended here, 1-0.")
    page.reload()
    expect(page.locator(".history")).to_have_text("41…h542.a4 1-0")
    expect(menu(page, "Game")).to_have_value("chess")
    expect(page.locator(".pasting textarea")).to_have_value(re.compile("a4 1-0"))
    menu(page, "Game").select_option("tictactoe")
    page.locator(".board button[aria-disabled=false]").nth(8).click()
    expect(played(page)).to_have_count(2)


@pytest.mark.parametrize(
    ("text", "message"), [("3 4 4", "It could be Connect Four or Kalah"), ("1. e4 e5 2. Nf3 Ke3", "at ply 4, 'Ke3'")]
)
def test_a_pasted_game_that_is_ambiguous_or_wrong_says_why(warm_page, text, message):
    open_game(warm_page, "checkers")
    paste_game(warm_page, text)
    expect(warm_page.locator(".pasting .error")).to_contain_text(message)


def test_the_last_game_cannot_write_over_a_link_that_is_being_opened(warm_page):
    open_game(warm_page, "tictactoe", "a1", side="both")
    warm_page.evaluate("""() => {
        location.hash = "play?game=connect4&side=both&scores=off&m=4&m=4";
        dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowLeft"}));  // before the page has heard of the change
    }""")
    warm_page.wait_for_url("**game=connect4**seed=*", timeout=5000)
