"""A sequential probability ratio test of whether the first of two players is the stronger.

A round's two games share an opening, so their sum is one sample. The likelihood is the normal approximation.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from arcply._core.errors import InputError, quoted

BOUND = math.log(0.95 / 0.05)  # for a chance of 5% of each wrong verdict
MAX_ELO = 1000

_SHARES = np.linspace(0, 1, 5)  # that a player can take from a round
_PRIOR_ROUNDS = 0.5  # of each result, so that a few equal rounds do not pass for certainty
_NUMBER = r"\s*([-+]?[0-9]{1,9}(?:\.[0-9]{1,9})?)\s*"


class Sprt(NamedTuple):
    """The two hypotheses, as the first player's lead in Elo."""

    null: float
    alternative: float

    @classmethod
    def read(cls, text: str) -> "Sprt":
        match = re.fullmatch(rf"\[?{_NUMBER},{_NUMBER}\]?", text)
        if not match or not -MAX_ELO <= float(match[1]) < float(match[2]) <= MAX_ELO:
            detail = f"expected two rising leads in Elo within ±{MAX_ELO}, such as 0,20, not {quoted(text)}"
            raise InputError(detail, "--sprt")
        return cls(float(match[1]), float(match[2]))

    def log_likelihood_ratio(self, points: Sequence[float]) -> float:
        """`points` has what the first player took from each finished round, from 0 to 2."""
        counts = np.bincount([round(2 * each) for each in points], minlength=len(_SHARES)) + _PRIOR_ROUNDS
        mean = np.average(_SHARES, weights=counts)
        variance = np.average((_SHARES - mean) ** 2, weights=counts)
        low, high = (1 / (1 + 10 ** (-lead / 400)) for lead in self)
        return float((high - low) * (sum(points) - len(points) * (low + high)) / (2 * variance))

    def is_decided(self, points: Sequence[float]) -> bool:
        return abs(self.log_likelihood_ratio(points)) >= BOUND

    def verdict(self, name: str, points: Sequence[float]) -> str:
        ratio = self.log_likelihood_ratio(points)
        figures = f"The log-likelihood ratio is {ratio:.2f} after {len(points):,} rounds; its bounds are ±{BOUND:.2f}."
        if not self.is_decided(points):
            return f"Undecided: play more --rounds. {figures}"
        word, accepted, rejected = ("Passed", *self[::-1]) if ratio > 0 else ("Failed", *self)
        return f"{word}: the lead of {name} is nearer to {accepted:g} Elo than to {rejected:g}. {figures}"
