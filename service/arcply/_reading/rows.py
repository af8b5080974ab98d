"""Small tables as people type or paste them into a text, and rows of probabilities."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar
from unicodedata import normalize

from arcply._core.errors import InputError, quoted, too_large
from arcply._core.exact import Exact, simplest
from arcply._core.limits import MAX_NAME_LENGTH
from arcply._core.wording import listed
from arcply._reading.numbers import parse_exact
from arcply._reading.text import numbered_lines, on_line

T = TypeVar("T")

_TOLERANCE = Fraction(1, 100_000)  # files round their numbers: the Alarm network has 0.3333333 three times
_DECIMAL = re.compile(r"(?:[0-9]{1,3}\.?[0-9]{0,60}|\.[0-9]{1,60})(?:[eE][-+]?[0-9]{1,3})?")
_CELL = re.compile(r'"([^"]{0,200})"|(\([^()]{0,200}\))(?![^\s,;|])|([^\s,;|]+)')
_DECIMAL_COMMA = re.compile(r"(?<![^\s;|])[-+]?[0-9]{1,30},[0-9]{1,30}(?![^\s;|])")
_BRACKETED = re.compile(r"\(((?:[^()]|\([^()]*+\))*+)\),?|[\[{<⟨]([^\[\]{}<>]*+)[\]}>⟩],?")
_RULE = re.compile(r"[-=+|:,;─\s]{3,}")
_MATH_LETTER = re.compile("[\U0001d400-\U0001d7ffℎ]")  # as copied from a slide's formula
_ARGUMENTS = re.compile(r"(?<=\w)\([^()]{0,40}\)|[{}]")  # in a heading such as T(s, a, s') or s_{t+1}
_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")


def table_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yields the numbered lines, without comments, and without the rules that are drawn across a table."""
    for number, line in numbered_lines(text):
        line = line if line.isascii() else _MATH_LETTER.sub(lambda found: normalize("NFKC", found[0]), line)
        if (line := _COMMENT.sub("", line.replace("∣", "|")).strip()) and not _RULE.fullmatch(line):
            yield number, line


def cells_of(line: str) -> list[str]:
    """Splits at spaces, commas, semicolons and bars. A name in quotes stays whole, as does a pair like `(1, 2)`."""
    if (comma := _DECIMAL_COMMA.search(line)) and not line.startswith("("):
        raise InputError(f"{comma[0]} may be one number or two; write a decimal point, or a space after the comma")
    if whole := _BRACKETED.fullmatch(line.strip()):
        line = whole[1] or whole[2] or ""
    return [text or "".join(pair.split()) or word for text, pair, word in _CELL.findall(line.replace(" %", "%"))]


def read_records(
    text: str, headings: Mapping[str, str], usual: Sequence[str], read: Callable[[dict[str, str]], T]
) -> Iterator[T]:
    """Yields what `read` makes of each row's cells, by role.

    `headings` gives the role of each heading that a first line may have. With none, the columns have the `usual` roles.
    """
    roles = usual
    for place, (number, line) in enumerate(table_lines(text)):
        with on_line(number):
            if not place and (found := _roles(line, headings)):
                roles = found
                continue
            if len(cells := cells_of(line)) != len(roles) and len(pasted := line.split("\t")) == len(roles):
                cells = [cell.strip() for cell in pasted]
            if len(cells) != len(roles):
                raise InputError(
                    f"has {len(cells)} cells; expected {listed(roles)}, with quotes round a name that has spaces"
                )
            try:
                record = read(dict(zip(roles, cells, strict=True)))
            except InputError as error:
                raise InputError(str(error)) from None
        yield record


def _roles(line: str, headings: Mapping[str, str]) -> list[str]:
    """Returns nothing if the line is a row, and not the headings."""
    cells = cells_of(re.sub(r"(?i)\bnext[ _](?=state|action)", "next_", _ARGUMENTS.sub("", line)))
    roles = [headings.get(cell.lower().replace("′", "'"), "") for cell in cells]
    if not all(roles) and any(character.isdigit() for character in line):
        return []
    for cell, role in zip(cells, roles, strict=True):
        if not role or roles.count(role) > 1:
            known = listed(list(dict.fromkeys(headings.values())))
            raise InputError(f"the heading {quoted(cell)} is {'repeated' if role else 'unknown'}; use {known}")
    return roles


def check_names(names: Iterable[str], what: str) -> None:
    seen = set()
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise too_large("characters in a name", MAX_NAME_LENGTH)
        if not name.strip():
            raise InputError(f"one {what} has a blank name")
        if name in seen:
            raise InputError(f"the {what} {quoted(name)} is given twice")
        seen.add(name)


def read_probability(text: str) -> Exact:
    """Reads what `parse_exact` does, and also the tiny numbers that programs write."""
    return _probability(text) if len(text) <= MAX_NAME_LENGTH else parse_exact(text)


@lru_cache(4096)
def _probability(text: str) -> Exact:
    number = simplest(Fraction(Decimal(text))) if _DECIMAL.fullmatch(text) else parse_exact(text)
    if not 0 <= number <= 1:
        raise InputError(f"{quoted(text)} is not a probability, from 0 to 1")
    if number and float(number) < 1e-300:
        raise InputError(f"{quoted(text)} is too small; the least probability above 0 is 1e-300")
    return number


def as_distribution(numbers: Sequence[Exact]) -> tuple[Exact, ...]:
    """Returns probabilities that sum to exactly 1. Raises InputError unless these do, but for rounding."""
    if (total := Fraction(sum(numbers))) == 1:
        return tuple(numbers)
    if abs(total - 1) > _TOLERANCE:
        advice = "; write a fraction such as 1/3 in place of a rounded number" if abs(total - 1) <= 0.011 else ""
        raise InputError(f"the probabilities sum to {float(total):.10g}, not 1{advice}")
    return tuple(simplest(Fraction(number) / total) for number in numbers)
