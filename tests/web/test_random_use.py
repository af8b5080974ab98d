"""Seeded random clicks, reloads and network cuts in each view, held to a model of what the user has done."""

import os
import random
import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    box,
    cell,
    cut_network,
    marked_line,
    mend_network,
    menu,
    narration,
    open_game,
    open_step,
    played,
    press,
    settle,
)

TURNS = int(os.environ.get("FUZZ_EXAMPLES", 14))


class StepUser:
    view = "Step"

    def __init__(self, page, rng):
        self.page, self.rng, self.text = page, rng, "[[1, 2], [3, 4]]"
        open_step(page, tree=self.text)
        self.actions = self.type, self.step, self.step, self.click_picture, self.change_problem

    def type(self):
        self.text = f"[[{self.rng.randrange(9)}, 5], [2, {self.rng.randrange(9)}]" + self.rng.choice(["]", "]", ""])
        box(self.page, "Tree").fill(self.text)

    def step(self):
        is_shown = self.page.locator(".stage").is_visible()
        press(self.page, self.rng.choice(["Next", "Next", "Back", "Last", "Solve"]) if is_shown else "Solve")

    def click_picture(self):
        self.page.locator("#step .pointable").evaluate_all("all => all.at(-1)?.dispatchEvent(new Event('click'))")

    def change_problem(self):
        for topic in (self.rng.choice(["graph", "logic", "unknown"]), "tree"):
            menu(self.page, "Problem").select_option(topic)

    def check(self):
        page = self.page
        expect(box(page, "Tree")).to_have_value(self.text)
        if not page.locator(".stage").is_visible():
            return expect(page.get_by_role("alert")).to_have_count(1)
        number, last, why = re.match(r"Step (\d+) of (\d+)\.\s+(.*)", narration(page).inner_text()).groups()
        expect(page.get_by_role("slider")).to_have_value(number)
        expect(page.locator("#step svg title")).to_contain_text("solved" if number == last else f"step {number}")
        if number not in ("0", last):
            expect(page.locator("#step svg desc")).to_contain_text(why)
        assert marked_line(page).count() == (number != "0")
        leaves = [page.locator(f'#step g[data-name="{name}"] text').first.text_content() for name in "DEFG"]
        assert leaves == re.findall(r"\d", self.text) or page.locator(".outdated").is_visible()


class PractiseUser:
    view = "Practise"

    def __init__(self, page, rng):
        self.page, self.rng, self.typed = page, rng, {}
        page.goto("/#practise?kind=MINIMAX&seed=2")
        page.wait_for_url("**difficulty=*")
        self.actions = self.type, self.type, self.hand_in

    def type(self):
        if self.page.locator(".task").is_visible():
            self.typed[name := self.rng.choice("BC")] = str(self.rng.randrange(99))
            box(self.page, f"Value of {name}").fill(self.typed[name])

    def hand_in(self):
        if self.page.locator(".task").is_visible():
            press(self.page, "Check")

    def check(self):
        if not self.page.locator(".task").is_visible():
            return expect(self.page.locator(".failure")).to_be_visible()
        for name, text in self.typed.items():
            expect(box(self.page, f"Value of {name}")).to_have_value(text)
            expect(self.page.locator(f'#practise form > figure g[data-name="{name}"] .written')).to_have_text(text)


class PlayUser:
    view = "Play"

    def __init__(self, page, rng):
        self.page, self.rng, self.moves = page, rng, []
        open_game(page, "gomoku", side="both")
        self.actions = self.move, self.move, self.move, self.take_back

    def move(self):
        name = f"{self.rng.choice('acegik')}{self.rng.randrange(1, 16, 2)}"
        if cell(self.page, name).count() and cell(self.page, name).get_attribute("aria-disabled") == "false":
            cell(self.page, name).click()
            self.moves.append(name)

    def take_back(self):
        if self.page.locator(".board").count():
            press(self.page, "Take back")
            del self.moves[-1:]

    def check(self):
        page = self.page
        assert re.findall(r"&m=(\w+)", page.url) == self.moves
        if page.locator(".failure").count():
            return expect(narration(page)).to_contain_text("The game is paused.")
        expect(played(page)).to_have_text(self.moves)
        expect(page.locator(".board .piece")).to_have_count(len(self.moves))
        expect(narration(page)).to_contain_text(f"{'XO'[len(self.moves) % 2]} to move.")


@pytest.mark.parametrize("kind", [StepUser, PractiseUser, PlayUser])
def test_nothing_is_lost_and_words_and_picture_agree(page, kind):
    rng = random.Random(os.environ.get("FUZZ_SEED", "1"))
    user = kind(page, rng)

    def wait_for_view():
        expect(page.locator("main > section:visible")).to_have_attribute("aria-label", user.view)
        settle(page)

    def visit_elsewhere():
        page.get_by_role("link", name="Arcply").click()
        expect(page.locator("#home")).to_be_visible()
        page.go_back() if rng.random() < 0.5 else page.get_by_role("navigation").get_by_text(user.view).click()

    def offline():
        cut_network(page)
        rng.choice([*user.actions, page.reload])()
        wait_for_view()
        user.check()
        mend_network(page)
        page.evaluate("dispatchEvent(new Event('online'))")

    disturbances = [page.reload, visit_elsewhere, offline]
    for turn in range(TURNS):
        (disturbances[turn // 2 % 3] if turn % 2 else rng.choice(user.actions))()
        wait_for_view()
        user.check()
