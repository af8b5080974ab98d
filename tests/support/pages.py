"""What the tests of the page share."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def settle(page):
    expect(page.locator("main > section[aria-busy=true]:visible")).to_have_count(0)


def narration(page):
    return page.locator("main > section:visible .narration")


def box(page, name):
    return page.get_by_role("textbox", name=name)


def menu(page, name):
    return page.get_by_role("combobox", name=name)


def open_step(page, topic="tree", **state):
    page.goto(f"/#step?{urlencode({'topic': topic, **state})}")
    expect(narration(page)).to_contain_text("Step")
    settle(page)


def node(page, name):
    return page.locator(f'#step g[data-name="{name}"]').last


def click_node(page, name):
    node(page, name).locator("text").first.click()


def marked_line(page):
    return page.locator(".pseudocode [aria-current]")


def open_game(page, game, moves="", **settings):
    state = [("game", game), *({"scores": "off", "strength": 1} | settings).items(), *(("m", m) for m in moves.split())]
    page.goto(f"/#play?{urlencode(state)}")
    page.wait_for_url("**seed=*")
    settle(page)


def played(page):
    return page.locator(".history button")


def cell(page, name):
    return page.locator(".board").get_by_role("button", name=re.compile(f"^{name}:"))


def paste_game(page, text):
    page.locator("#play details").evaluate("panel => panel.open = true")
    box(page, "Saved game").fill(text)
    press(page, "Open it")


def cut_network(page):
    page.route("**/v1/**", lambda route: route.abort())


def mend_network(page):
    page.unroute("**/v1/**")
