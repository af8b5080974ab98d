"""A model's data from a CSV: in long form, with a column for each key, or as a matrix with one key across the top."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from arcply._core.budget import paced
from arcply._core.errors import InputError, quoted, suggestion, too_large
from arcply._core.limits import MAX_MAGNITUDE, MAX_NAME_LENGTH
from arcply._core.wording import counted, listed
from arcply._expressions.lookups import Axis
from arcply._expressions.tree import Value
from arcply._reading.numbers import parse_exact, plain_numbers
from arcply._reading.tables import REMARKS, Roles, Table, heading_of, read_table, unguarded
from arcply._reading.text import clean, identity, line_error, on_line
from arcply._topics.csp.limits import MAX_DATA_CELLS

_HARMLESS = rf"{REMARKS}|(?:(?:first|last|full) )?name|e ?mail(?: address)?|totals?"
_MARKS = {**dict.fromkeys(("yes", "y", "true", "x", "✓", "✔"), 1), **dict.fromkeys(("no", "n", "false"), 0)}
_TOTAL = re.compile(r"(?:grand |sub ?)?totals?:?", re.IGNORECASE)
_SUMMARY = re.compile(r"(?:grand |sub ?)?totals? .*|.* total|(?:sum|average|avg|mean)(?: of .*|:)?", re.IGNORECASE)
_LAST_ROWS = 3  # further up, such a name is more likely to be an item's
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,14}")
_NUMBER = re.compile(r"[-+]?[0-9.,]*[0-9](?:[eE][-+]?[0-9]{1,2})?")


@dataclass
class Column:
    name: str
    set_name: str = ""  # the set that its cells are in
    items: Axis | None = None  # of that set, unless this column is what lists them

    @cached_property
    def _by_identity(self) -> dict[str, list[Value]]:
        alike: dict[str, list[Value]] = {}
        for item in paced(self.items or ()):
            alike.setdefault(identity(clean(str(item))), []).append(item)
        return alike

    def matches(self, cell: Value) -> list[Value]:
        """Returns the items that the cell may mean, whatever its case and spacing."""
        if cell in (self.items or ()):
            return [cell]
        typed = identity(str(cell))
        return self._by_identity.get(typed) or self._by_identity.get(re.sub(r"^0*([0-9]+)(\.0+)?$", r"\1", typed), [])

    def item(self, cell: Value) -> Value:
        if len(found := self.matches(cell)) > 1:
            raise InputError(f"{self.name} {quoted(cell)} could be {quoted(found[0])} or {quoted(found[1])}")
        if not found:
            hint = suggestion(str(cell), map(str, self.items or ()))
            raise InputError(f"{self.name} {quoted(cell)} is not in {self.set_name}{hint}", reason="UNKNOWN_NAME")
        return found[0]


class Row(NamedTuple):
    place: str  # for errors, such as `line 3`
    cells: list[Value | None]  # the keys and then the values; None is blank


def read_data(text: str, keys: Sequence[Column], values: Sequence[Column], roles: Roles) -> tuple[list[Row], str]:
    """Returns the rows, and a note on how they were read."""
    columns = [*keys, *values]

    def is_long(top: Table) -> bool:
        return all(top.columns(_pattern(column)) for column in columns)

    wanted = f"the column{'s' * (len(columns) > 1)} {listed([column.name for column in columns], 20)}"
    may_be_matrix = len(keys) > 1 and len(values) < 2
    wanted += f", or with each {keys[-1].name} across the top" * may_be_matrix
    table = read_table(text, lambda top: is_long(top) or (may_be_matrix and bool(_across(top, keys))), wanted, roles)
    if len(table.rows) * len(table.header) > MAX_DATA_CELLS:
        raise too_large("cells", MAX_DATA_CELLS)
    allowed = [column.name for column in columns]
    if is_long(table):
        used = [_place_of(column, table) for column in columns]
        texts = [(line, [row[at] for at in used]) for line, row in table.rows]
        summary = f"{counted(len(texts), 'row')} of {table.names(used)}"
    else:
        across = _across(table, keys)
        assert across
        used, texts, summary = _unpivoted(table, keys, across)
        if across.items is not None:
            allowed = [*(key.name for key in keys if key is not across), f"an item of {across.set_name}"]
        texts = texts if values else _marked(texts)
    uses = listed(allowed, 20).replace(" and ", " or ")
    note = table.account(summary, used, lambda at: bool(re.fullmatch(_HARMLESS, table.header[at])), uses)
    lines = [line for line, _ in texts]
    typed = [
        _typed(column, at < len(keys), [unguarded(cells[at]) for _, cells in texts], lines, table.delimiter)
        for at, column in enumerate(columns)
    ]
    return [Row(f"line {line}", cells) for line, *cells in zip(lines, *typed, strict=True)], note


def _pattern(column: Column) -> str:
    return " ?".join(map(re.escape, heading_of(column.name).replace(" ", "")))


def _place_of(column: Column, table: Table) -> int:
    """Returns where the column is. In a matrix, the one key that has no heading of its own comes first."""
    at = table.column(column.name, _pattern(column))
    return int(table.counts_rows(0) and bool(table.header[0])) if at is None else at


def _across(top: Table, keys: Sequence[Column]) -> Column | None:
    """Returns the key whose items are the headings of a matrix, if this is one."""
    absent = [key for key in keys if not top.columns(_pattern(key))]
    for key in reversed(absent) if len(absent) == 1 or len(keys) == 2 else ():
        is_named = any(key.matches(unguarded(heading.strip())) for heading in top.typed[1:])
        if is_named or (key.items is None and len(absent) == 1 and any(top.typed[1:])):
            return key
    return None


def _unpivoted(
    table: Table, keys: Sequence[Column], across: Column
) -> tuple[list[int], list[tuple[int, list[str]]], str]:
    """Returns the columns used, a row for each cell that is not blank, and a summary."""
    sides = {key.name: _place_of(key, table) for key in keys if key is not across}
    headings = {}
    for at, typed in enumerate(table.typed):
        heading = table.header[at] if at in table.named else unguarded(typed.strip())
        is_new = across.items is None and heading and not re.fullmatch(f"{_HARMLESS}|ignore", table.header[at])
        if at not in sides.values() and (is_new or across.matches(heading)):
            headings[at] = heading
    texts = [
        (line, [*(heading if key is across else row[sides[key.name]] for key in keys), row[at]])
        for line, row in paced(table.rows)
        for at, heading in headings.items()
        if row[at]
    ]
    summary = f"a matrix of {counted(len(table.rows), 'row')}, with {len(headings):,} of {across.name} across the top"
    return [*sides.values(), *headings], texts, summary


def _marked(texts: Iterable[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Keeps the ticked cells of a matrix that has no values."""
    kept = []
    for line, (*key, mark) in texts:
        if (is_ticked := (_MARKS | {"1": 1, "0": 0}).get(mark.lower())) is None:
            raise line_error(line, f"expected x, yes, no, 1, 0 or a blank, not {quoted(mark)}")
        kept += [(line, key)] * is_ticked
    return kept


def _typed(column: Column, is_key: bool, cells: list[str], lines: list[int], delimiter: str) -> list[Value | None]:
    """Reads a column's cells as the items of its set, as names, as marks or as numbers."""
    cells = cells if is_key else [identity(cell) if cell.isdecimal() else cell for cell in cells]  # full-width digits
    if not (is_key or column.set_name) and len({cell[0] for cell in cells if cell}) == 1:
        cells = [re.sub(r"^[$€£¥₹] ?(?=[0-9])", "", cell) for cell in cells]  # prices, all in one currency
    first_lines = dict(zip(reversed(cells), reversed(lines), strict=True))
    distinct = [cell for cell in dict.fromkeys(cells) if cell]
    for cell in distinct:
        if len(cell) > MAX_NAME_LENGTH:
            raise line_error(first_lines[cell], f"{column.name} has over {MAX_NAME_LENGTH} characters")
        is_sum = is_key and (_TOTAL.fullmatch(cell) or (cell in cells[-_LAST_ROWS:] and _SUMMARY.fullmatch(cell)))
        if is_sum and not column.matches(cell):
            advice = f"delete it, or list it in a set that {column.name} is in"
            raise line_error(first_lines[cell], f"{quoted(cell)} looks like a row of sums; {advice}")
    meanings: dict[str, Value] = {}
    if column.items is None and (is_key or column.set_name):
        meanings = _names(distinct)
    elif column.items is not None:
        meanings = {cell: cell for cell in distinct}  # the caller matches them with the set
    elif all(cell.lower() in _MARKS or cell in "01" for cell in distinct):
        meanings = {cell: int(_MARKS.get(cell.lower(), cell)) for cell in distinct}
    elif 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) < sum(map(bool, cells)):
        meanings = _names(distinct)
    else:
        for cell, plain in zip(distinct, plain_numbers(distinct, delimiter), strict=True):
            with on_line(first_lines[cell]):
                meanings[cell] = _whole_number(cell, plain, column)
    return [meanings.get(cell) for cell in cells]


def _names(cells: list[str]) -> dict[str, Value]:
    """Names that differ only in case or spacing get the first spelling. If all are integers, they are numbers."""
    if all(map(_INTEGER.fullmatch, cells)):
        return {cell: int(cell) for cell in cells}
    first: dict[str, str] = {}
    return {cell: first.setdefault(identity(cell), " ".join(cell.split())) for cell in paced(cells)}


def _whole_number(cell: str, plain: str, column: Column) -> int:
    if not _NUMBER.fullmatch(plain):
        advice = f"if the column holds names, declare it as `{column.name} in SET`"
        raise InputError(f"{column.name} is {quoted(cell)}, where other rows have numbers; {advice}")
    number = parse_exact(plain)
    if not isinstance(number, int) or abs(number) > MAX_MAGNITUDE:
        raise InputError(f"{column.name} is {cell}, but a model has only whole numbers; use a smaller unit")
    return number
