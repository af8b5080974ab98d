"""Reads a grid world, as Russell and Norvig and Berkeley's CS188 draw it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from arcply._core.budget import paced
from arcply._core.errors import InputError, quoted, too_large
from arcply._core.exact import Exact, simplest
from arcply._core.reals import shown
from arcply._reading.numbers import parse_exact
from arcply._reading.text import clean, numbered_lines, on_line
from arcply._topics.decisions.limits import MAX_GRID_CHARACTERS, MAX_SQUARES
from arcply._topics.decisions.process import Action, Outcome, Process

EXIT = "exit"
HEADINGS = {"up": -1j, "down": 1j, "left": -1 + 0j, "right": 1 + 0j}  # across the page, and down it
SPELLINGS = {
    spelling: spellings.split()[0]
    for spellings in ("up u north n ^ ↑", "down d south s v ↓", "left l west w < ←", "right r east e > →")
    for spelling in spellings.split()
}

_FREE, _WALLS = {".", "_", "·", "s", ""}, {"#", "x", "w", "■", "█"}
_RULE = re.compile(r"[-+=|:\s]*+")
_PASTED_CELL = re.compile(r"[-+]?[0-9./]*[0-9]|[^\s._·|]?")  # where free squares are marked, tabs may only indent
_SQUARE = re.compile(r"[-+]?[0-9]++(?:/[0-9]++)?|\S")


def _cells(line: str) -> list[str]:
    """Squares are parted by bars, tabs or commas, between which one may be empty; or by spaces; or by nothing."""
    if "|" in line:
        return [cell.strip() for cell in line.removeprefix("|").removesuffix("|").split("|")]
    if " " in line and not re.search(r", |\t", line):
        return line.split()
    if separator := re.search(r"[\t;]", line) or re.search(",", line):
        return [cell.strip() for cell in line.split(separator[0])]
    if re.search(r"[0-9]\.[0-9]", line):
        raise InputError(f"{quoted(line)} may hold a decimal, or a free square between exits; part the squares with |")
    return _SQUARE.findall(line)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """In a block pasted from a spreadsheet, a tab at the end of a line stands beside an empty square."""
    if "\t" not in text:
        return numbered_lines(text)
    lines = [(number, line) for number, line in enumerate(clean(text).split("\n"), 1) if line.strip(" ")]
    rows = [[cell.strip() for cell in line.split("\t")] for _, line in lines]
    is_pasted = len(set(map(len, rows))) == 1 and all(_PASTED_CELL.fullmatch(cell) for row in rows for cell in row)
    if not is_pasted:
        return numbered_lines(text)
    return ((number, "|".join(["", *row, ""])) for (number, _), row in zip(lines, rows, strict=True))


def _read_rows(text: str) -> list[list[Exact | str]]:
    """Returns the squares: "." if free, "#" for a wall, and else what the exit pays."""
    if len(text) > MAX_GRID_CHARACTERS:
        raise too_large("characters", MAX_GRID_CHARACTERS)
    rows: list[list[Exact | str]] = []
    for number, line in _lines(text):
        if _RULE.fullmatch(line) and "-" in line:
            continue
        with on_line(number):
            cells = [cell.lower() for cell in _cells(line)]
            if rows and len(cells) != len(rows[0]):
                raise InputError(f"has {len(cells)} squares, and the first row has {len(rows[0])}")
        if len(cells) * (len(rows) + 1) > MAX_SQUARES:
            raise too_large("squares", MAX_SQUARES)
        with on_line(number):
            rows.append(["." if cell in _FREE else "#" if cell in _WALLS else _payment(cell) for cell in cells])
    if not any("." in row for row in rows):
        raise InputError("has no free square; write a dot for one, as a number is an exit even if it is 0")
    return rows


def _payment(cell: str) -> Exact:
    try:
        return parse_exact(cell)
    except InputError:
        raise InputError(
            f"{quoted(cell)} is no square; write . if it is free, # for a wall, or what an exit pays"
        ) from None


def _rules(noise: Exact, living_reward: Exact, reward_on_entry: bool) -> list[str]:
    slips = f" It slips to each side with probability {shown(Fraction(noise, 2))}." if noise else ""
    exits = "In an exit the only action is to leave, which pays its number."
    if reward_on_entry:
        exits = "A move into an exit pays its number instead."
    return [
        "A square is named by its column and then its row.",
        f"A move goes up, down, left or right, and stays put at a wall or an edge.{slips}",
        f"Each move pays {shown(living_reward)}. {exits}",
    ]


def read_grid(text: str, discount: Exact, noise: Exact, living_reward: Exact, reward_on_entry: bool) -> Process:
    rows = _read_rows(text)
    found = {complex(x, y): square for y, row in enumerate(rows) for x, square in enumerate(row) if square != "#"}
    states = {place: state for state, place in enumerate(found)}
    exits = {states[place]: square for place, square in found.items() if not isinstance(square, str)}
    rewards = [exits.get(state, living_reward) if reward_on_entry else living_reward for state in range(len(states))]
    intended, slipped = (
        [Outcome(state, share, reward) for state, reward in enumerate(rewards)]
        for share in (1 - noise, simplest(Fraction(noise, 2)))
    )
    has_intended, has_slips = noise < 1, noise > 0

    def actions_at(place: complex, state: int) -> list[Action]:
        if state in exits:
            return [] if reward_on_entry else [Action(EXIT, (), exits[state])]
        up, down, left, right = (states.get(place + heading, state) for heading in HEADINGS.values())
        moves = (up, left, right), (down, left, right), (left, up, down), (right, up, down)
        return [
            Action(name, [intended[ahead]] * has_intended + [slipped[one], slipped[other]] * has_slips)
            for name, (ahead, one, other) in zip(HEADINGS, moves, strict=True)
        ]

    names = [f"({int(place.real) + 1},{len(rows) - int(place.imag)})" for place in states]
    squares = [[states.get(complex(x, y)) for x in range(len(row))] for y, row in enumerate(rows)]
    rules = _rules(noise, living_reward, reward_on_entry)
    return Process(names, [actions_at(*pair) for pair in paced(states.items())], discount, squares, exits, rules)
