"""Added games with chance, on the page."""

import re

from playwright.sync_api import expect

from tests.support.browser import check_looks, watched_page
from tests.support.pages import narration, open_game, press
from tests.support.processes import ROOT, Service


def test_a_person_plays_a_dice_game_and_a_game_for_one(browser):
    files = "examples/dice/dice_race.py:DiceRace", "examples/2048/game2048.py", "tests/support/dice_games.py:KeepOrRoll"
    flags = [f"--game={ROOT}/{file}" for file in files]
    with Service("--workers=1", *flags) as service, watched_page(browser, base_url=service.url) as page:
        open_game(page, "dicerace")
        press(page, "roll")
        walked, rolled = (
            r"The die shows \d\. The engine played walk",
            r"A rolled \d\. The engine played roll\. The die shows \d",
        )
        expect(narration(page)).to_contain_text(re.compile(rf"({walked}|{rolled})\. Your move, as A\."))
        check_looks(page, "play-dice")
        open_game(page, "game2048", "a1=2 c1=2", scores="on")
        page.locator(".moves").get_by_role("button", name="left").click()
        expect(narration(page)).to_contain_text(re.compile(r"Chance gives [a-d][1-4]=[24]\. Your move\."))
        expect(page.locator(".position")).to_contain_text("Score 4")
        expect(page.locator(".scores tbody tr").first).to_contain_text("Estimate")
        check_looks(page, "play-2048")
        open_game(page, "keeporroll", "5 keep")
        expect(narration(page)).to_contain_text("The score is 5. The game is over.")
