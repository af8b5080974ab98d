import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcply._core.errors import InputError
from arcply._matches.sprt import Sprt
from tests.support.matches import FIRST, NIM, journal, start


@pytest.mark.parametrize(("lead", "passes"), [(0, False), (80, True)])
def test_few_simulated_matches_get_the_wrong_verdict(lead, passes):
    rng, test, share, wrong = np.random.default_rng(1), Sprt(0, 80), 1 / (1 + 10 ** (-lead / 400)), 0
    for _ in range(200):
        points = []
        while not test.is_decided(points):
            points.append(rng.choice([0, 0.5, 1], 2, p=[0.8 - share, 0.4, share - 0.2]).sum())
        wrong += test.verdict("new", points).startswith("Passed") != passes
    assert 0 < wrong <= 18


@given(st.text("0129-+.,[] e", max_size=12))
def test_hypotheses_are_read_or_refused(text):
    try:
        assert Sprt.read(text).null < Sprt.read(text).alternative
    except InputError as error:
        assert error.field == "--sprt"


def test_a_match_stops_at_its_verdict_and_a_rerun_plays_no_more(tmp_path):
    (tmp_path / "sound.py").write_text(FIRST)
    (tmp_path / "cheat.py").write_text("def choose_move(game, state): return '9:9'")
    arguments = NIM, "sound.py", "cheat.py", "--sprt=0,200", "--rounds=50", "--random-plies=0"
    assert "Passed: the lead of sound is nearer to 200 Elo" in start(tmp_path, *arguments).communicate()[0]
    games = len(journal(tmp_path))
    assert "of the games were forfeited" in start(tmp_path, *arguments).communicate()[0]
    assert len(journal(tmp_path)) == games < 20
