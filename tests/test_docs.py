"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from arcply.cli.main import app
from tests.support.processes import ROOT, clean_environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)]


@pytest.mark.parametrize(
    "command", [line for block in blocks("sh") for line in block.splitlines() if "arcply " in line]
)
def test_commands(command, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = CliRunner().invoke(app, shlex.split(command, comments=True)[1:], catch_exceptions=False)
    assert (result.exit_code, bool(result.stdout)) == (0, True)


@pytest.mark.parametrize("script", blocks("python"), ids=lambda script: script.split()[-1])
def test_scripts(service, script):
    assert subprocess.check_output([sys.executable, "-c", script], env=clean_environment(ARCPLY_SERVER=service.target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
