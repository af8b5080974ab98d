import pytest

from tests.support.browser import chromium, watched_page


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser, service):
    with watched_page(browser, base_url=service.url) as opened:
        yield opened


@pytest.fixture(scope="module")
def _loaded_page(browser, service):
    with watched_page(browser, base_url=service.url) as opened:
        opened.goto("/")
        yield opened


@pytest.fixture
def warm_page(_loaded_page):
    """A page that the cases of a table share, as loading its scripts takes ten times as long as a change of address.

    What the last case showed is removed, so that it cannot satisfy this one.
    """
    _loaded_page.goto("/#home")
    _loaded_page.locator("#home").wait_for()
    _loaded_page.evaluate("sessionStorage.clear()")
    shown = _loaded_page.locator(".narration, #practise .exercise")
    shown.evaluate_all("parts => parts.forEach(part => part.replaceChildren())")
    return _loaded_page
