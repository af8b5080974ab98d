"""Real Chromium: the system's, driven by Playwright."""

import json
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import need

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# In a process of its own, another site's frame can miss a click that comes just after it is first drawn.
_ONE_PROCESS_FOR_FRAMES = ["--disable-site-isolation-trials"]

# The rest of axe's report is slow to send.
_VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(report => report.violations)"

expect.set_options(timeout=15_000)


def _chromium_path():
    return need(next(filter(shutil.which, ("chromium", "google-chrome", "chromium-browser")), "chromium"))


@contextmanager
def chromium():
    """$FIREFOX names a Firefox to use instead, through WebDriver BiDi. Firefox ESR 153 needs Playwright 1.60."""
    if firefox := os.environ.get("FIREFOX"):
        with sync_playwright() as playwright:
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
        return
    path = shutil.which("chromium-headless-shell") or _chromium_path()  # the shell opens a page in a third of the time
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_ONE_PROCESS_FOR_FRAMES)


@contextmanager
def _watching(context):
    """Fails on a script's error, on anything that the page's policy blocks, and on a request beyond loopback."""
    with context:
        faults, local = [], ("http://127.0.0.1", "http://localhost", "blob:")
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        context.on("request", lambda call: call.url.startswith(local) or faults.append(call.url))
        context.set_default_timeout(15_000)
        yield context.new_page()
        assert faults == []


def watched_page(browser, **options):
    return _watching(browser.new_context(**options))


@contextmanager
def page_with_settings(settings):
    """In a browser of its own, whose user has chosen these privacy settings."""
    path = _chromium_path()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
        Path(folder, "Default").mkdir()
        Path(folder, "Default/Preferences").write_text(json.dumps({"profile": settings}))
        with _watching(playwright.chromium.launch_persistent_context(folder, executable_path=path)) as page:
            yield page


def check_looks(page, name):
    """Axe finds nothing serious, and the page does not scroll sideways. $SCREENSHOTS names a folder for pictures."""
    if folder := os.environ.get("SCREENSHOTS"):
        getattr(page, "page", page).screenshot(path=f"{folder}/{name}.png", full_page=True)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate(_VIOLATIONS)
    assert [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth") == 0


def enter_answer(page, blanks, answer):
    """Through the native inputs, as a keyboard or a screen reader would."""
    for blank in (blank for blank in blanks if not blank["optional"]):
        value = answer[blank["field"]][blank["key"]] if blank["key"] else answer[blank["field"]]
        if blank["shape"] in ("PICKED", "KEPT"):
            is_kept = blank["shape"] == "KEPT"
            group = page.get_by_role("group", name=f"Cross out from {blank['key']}" if is_kept else blank["label"])
            for option in (option for option in blank["options"] if (option in value) != is_kept):
                group.get_by_label(option, exact=True).press("Space")
            if value == ["none"]:
                group.get_by_label("None", exact=True).press("Space")
        elif blank["shape"] == "CHOICE":
            page.get_by_role("combobox", name=blank["label"]).select_option(value)
        else:
            page.get_by_role("textbox", name=blank["label"]).fill(value if isinstance(value, str) else " ".join(value))
