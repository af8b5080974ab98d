"""An exercise whose blanks are worked out in order, each from the problem and the blanks before it."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction

from arcply._core.errors import InputError
from arcply._core.exact import as_decimal, is_finite
from arcply._core.reals import shown
from arcply._exercises.answers.numbers import read_value
from arcply._exercises.blanks import Blank, Entries, Entry, Given, Place, Shape
from arcply._exercises.comparing import differences
from arcply._exercises.exercise import Exercise, WrongAnswer
from arcply._exercises.mistakes import Mistake

_MAX_DENOMINATOR = 10**24  # an exact answer must be short enough to type
_LABEL = re.compile(r"^\s*[PQV]\w{0,3} ?\((?:[^()]|\([^()]*\))*\) ?(?=[=≈:])", re.IGNORECASE)


class Calculation(Exercise[None]):
    """One method, `derive`, gives the key, the answer of each known mistake, and the follow-through credit."""

    has_conventions = False

    @abstractmethod
    def derive(self, place: Place, known: Entries, mistake: Mistake | None = None) -> Entry:
        """Returns what follows for a blank from the earlier ones, or None if nothing does."""

    @abstractmethod
    def mistakes(self) -> Sequence[Mistake]:
        """Returns those that can be made in this problem, the most common first."""

    def _worked(self, mistake: Mistake | None) -> Entries:
        known: Entries = {}
        for blank in self.blanks:
            found = self.derive(blank.place, known, mistake)
            known[blank.place] = 0 if found is None else found
        return known

    def solve(self) -> Entries:
        return self._worked(None)

    def wrong_answers(self) -> Iterator[WrongAnswer]:
        return (WrongAnswer(mistake, self._worked(mistake)) for mistake in self.mistakes())

    def check_answerable(self) -> None:
        super().check_answerable()
        if any(isinstance(entry, Fraction) and entry.denominator > _MAX_DENOMINATOR for entry in self.key.values()):
            raise InputError("its answers have too many digits to work out by hand; use rounder numbers")

    def opening_blanks(self) -> list[Blank]:
        """Returns those that are worked out from the problem alone."""
        return [blank for blank in self.blanks if blank.field == self.parts[0].field]

    def carried(self, entries: Entries) -> set[Place]:
        """Nothing follows from a number that is impossible, or from one wrong number in all of the opening blanks."""
        opening = self.opening_blanks()
        first = {entries.get(blank.place) for blank in opening}
        is_filler = len(opening) > 1 and len(first) == 1 and None not in first
        if is_filler and any(differences(blank, entries[blank.place], self.key) for blank in opening):
            return set()
        known, carried = Entries(), set()
        for blank in self.blanks:
            place, given = blank.place, entries.get(blank.place)
            following = self.derive(place, known)
            earlier = (entry for (field, _), entry in known.items() if field != blank.field)
            needs_no_work = blank.is_probability and following in (0, 1, *earlier)
            known[place] = self.key[place] if following is None else following
            if given is not None and _is_possible(blank, given):
                if differences(blank, given, self.key) and not (differences(blank, given, known) or needs_no_work):
                    carried.add(place)
                known[place] = given
        return carried

    def mark(self, entries: Entries) -> dict[str, float]:
        carried, marks = self.carried(entries), dict[str, list[bool]]()
        for blank in self.blanks:
            is_right = not differences(blank, entries.get(blank.place), self.key)
            marks.setdefault(blank.field, []).append(is_right or blank.place in carried)
        return {field: sum(earned) / len(earned) for field, earned in marks.items()}

    def read(self, blank: Blank, given: Given) -> Entry:
        return read_value(_LABEL.sub(" ", given), []) if blank.shape is Shape.NUMBER else super().read(blank, given)

    def write(self, blank: Blank, value: Entry) -> str | list[str]:
        return as_decimal(value) if blank.shape is Shape.NUMBER else super().write(blank, value)

    def in_words(self, blank: Blank, value: Entry) -> str:
        words = super().in_words(blank, value)
        return f"{words} ≈ {shown(float(value))}" if isinstance(value, Fraction) and "/" in words else words


def _is_possible(blank: Blank, given: Entry) -> bool:
    return blank.shape is not Shape.NUMBER or (0 <= given <= 1 if blank.is_probability else is_finite(given))
