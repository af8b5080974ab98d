"""Reads networks, evidence and graphs as courses print them.

Weather: sun, rain          a variable that is not just true or false
P(Weather) = 0.7, 0.3
P(Late | Weather = sun) = 0.1       one entry; the one that a row lacks is filled in
P(Wet | Weather, Late)      a heading, whose rows have the parents' values and then the probabilities
sun  t  0.2
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from arcply._core.budget import paced
from arcply._core.errors import InputError, quoted, too_large
from arcply._core.exact import Exact
from arcply._reading.rows import as_distribution, cells_of, read_probability, table_lines
from arcply._reading.text import clean, on_line
from arcply._topics.probability.limits import MAX_NETWORK_EDGES
from arcply._topics.probability.network import (
    BOOLEAN,
    SIGNS,
    Assignment,
    Network,
    Row,
    Variable,
    place_of,
    row_name,
    size_of,
)

Literal = tuple[str, str | None]  # a name, and its value if one is written
_Rows = list[tuple[int, list[str]]]  # each line's number and cells

_NAME = r"""[^\W\d][\w'.]*+(?:[ -][\w'.]++)*+"""
_DECLARATION = re.compile(rf"({_NAME})\s*+(?::|∈|=(?=\s*\{{))(.*)")
_HEADING = re.compile(r"([^()]*?)\b(?:P|p|Pr) ?\(([^()|]*+)(?:\|([^()|]*+))?\)[\s|]*+(?:[=:](.*))?")
_LITERAL = re.compile(rf"([-+~¬!]|not )?\s*+({_NAME})\s*+(?:==?\s*+(\S.*))?")
_ARROW = re.compile(r"(-{1,3}>|→|<-{1,3}|←)")


def _literals(text: str) -> list[Literal]:
    literals = []
    for item in filter(None, map(str.strip, re.split(r"[,;∧&\n]|\band\b", text))):
        if not (found := _LITERAL.fullmatch(item)) or (found[1] and found[3]):
            raise InputError(f"expected something like Rain, ~Rain or Weather = sun, not {quoted(item)}")
        truth = found[1] and str(SIGNS.get(found[1], False)).lower()
        literals.append((found[2], truth or (found[3] and found[3].strip('"'))))
    return literals


def _value(variable: Variable, text: str | None) -> int:
    """A name on its own stands for true."""
    if text is None and not variable.truths:
        raise InputError(f"say which value of {variable.name} is meant, as in {variable.name} = {variable.values[0]}")
    return variable.truths[True] if text is None else variable.value_of(text)


def read_given(text: str, network: Network, evidence: Assignment) -> None:
    """Adds to the evidence."""
    for name, value in _literals(clean(text)):
        observe(evidence, variable := network.named(name), _value(variable, value))


def observe(evidence: Assignment, variable: Variable, value: int) -> None:
    if evidence.setdefault(variable, value) != value:
        raise InputError(f"{variable.name} is given two values")


@dataclass
class _Statement:
    line: int
    head: Literal
    given: list[Literal]
    columns: list[str]  # the names before the P of a heading
    numbers: list[str] | None  # after its equals sign; None for a heading
    rows: _Rows = field(default_factory=list)


def read_network(text: str, network: Network) -> Network:
    statements = _statements(text, network)
    for statement in statements:
        with on_line(statement.line):
            if not network.find(statement.head[0]):
                network.add(Variable(statement.head[0]))
    tables: dict[Variable, _Table] = {}
    uses_digits = any(map(_names_a_digit, statements))
    for statement in paced(statements):
        with on_line(statement.line):
            variable, *parents = network.all_named(name for name, _ in (statement.head, *statement.given))
            if variable not in tables and not variable.rows:
                network.set_parents(variable, parents)
                tables[variable] = _Table(variable, uses_digits)
            if variable.rows or set(parents) != set(variable.parents):
                cause = "takes no table" if variable.rows else "has other parents here than before"
                raise InputError(f"{variable.name} {cause}")
        tables[variable].read(statement, parents, network)
    for variable, table in tables.items():
        variable.rows = [table.row(place) for place in paced(range(size_of(variable.parents)))]
    return network.finish()


def _names_a_digit(statement: _Statement) -> bool:
    """Tells whether it writes a value as 0 or 1."""
    in_rows = [cells[0] for _, cells in statement.rows if len(cells) > 1] if statement.given else []
    return not {"0", "1"}.isdisjoint([*(value for _, value in (statement.head, *statement.given)), *in_rows])


def _statements(text: str, network: Network) -> list[_Statement]:
    """Splits the text up, and adds the variables that it declares."""
    statements: list[_Statement] = []
    for number, whole in table_lines(text):
        for line in filter(None, re.split(r"[;,](?= *+Pr?\()|;$", whole)):
            with on_line(number):
                if found := _HEADING.fullmatch(line.strip()):
                    if len(heads := _literals(found[2])) != 1:
                        raise InputError("a table is about one variable, before the bar")
                    numbers = None if not found[4] else cells_of(found[4].strip())
                    given, columns = _literals(found[3] or ""), cells_of(found[1])
                    if numbers is None and not given:  # the columns of `B E P(A)` are its parents
                        given = [(name, None) for name in columns if name != heads[0][0]]
                    statements.append(_Statement(number, heads[0], given, columns, numbers))
                elif found := _DECLARATION.fullmatch(line):
                    network.add(Variable(found[1], cells_of(found[2].strip().replace(",", ", "))))
                elif statements and statements[-1].numbers is None:
                    statements[-1].rows.append((number, cells_of(line)))
                else:
                    raise InputError(
                        f"expected P(A) = 0.2, a heading such as P(B | A), or B: low, high; not {quoted(line)}"
                    )
    return statements


class _Table:
    """Gathers the entries of one variable's table."""

    def __init__(self, variable: Variable, uses_digits: bool) -> None:
        self._variable = variable
        # The values that a row's numbers are for. Courses that count from 0, or begin with false, mean another order.
        self._order: Sequence[int] | None = None if uses_digits and variable.values is BOOLEAN else range(variable.size)
        self._entries = defaultdict[int, dict[int, Exact]](dict)  # by row, and then by value

    def read(self, statement: _Statement, parents: Sequence[Variable], network: Network) -> None:
        variable, own = self._variable, statement.head[1]
        with on_line(statement.line):
            stated = dict(zip(parents, (value for _, value in statement.given), strict=True))
            if statement.numbers is not None:
                return self._put({p: _value(p, text) for p, text in stated.items()}, own, statement.numbers)
            fixed = {parent: parent.value_of(text) for parent, text in stated.items() if text is not None}
            columns = [parent for parent in parents if parent not in fixed]
            named = network.all_named(statement.columns)
            if named and set(named) - {variable} != set(columns):
                raise InputError("the columns before the P must be the variables after the bar")
            rows = self._below_headings(statement.rows, named or columns) if own is None else statement.rows
            columns = named or self._with_own_column(columns, [cells for _, cells in rows] if own is None else [])
        for number, cells in paced(rows):
            with on_line(number):
                if len(cells) <= len(columns):
                    raise InputError(f"expected {len(columns)} values, and then a probability")
                values = {column: column.value_of(cell) for column, cell in zip(columns, cells, strict=False)}
                own = variable.values[values.pop(variable)] if variable in values else own
                self._put(fixed | values, own, cells[len(columns) :])
        return None

    def _below_headings(self, rows: _Rows, columns: Sequence[Variable]) -> _Rows:
        """Takes the order of the numbers from a first row such as `A F T` or `B=0 B=1`, and returns the rest."""
        variable = self._variable
        if not (rows and columns):
            return rows
        first, width = rows[0][1], len(columns) + variable.size
        order = [variable.find(cell.removeprefix(f"{variable.name}=")) for cell in first[-variable.size :]]
        is_whole = len(rows) == size_of(columns) + 1 and all(len(cells) == width for _, cells in rows[1:])
        if (
            is_whole
            and set(order) == {*range(variable.size)}
            and first[: -variable.size] in ([], [c.name for c in columns])
        ):
            self._order = [index for index in order if index is not None]
            return rows[1:]
        if variable.values is BOOLEAN and columns[0].values is BOOLEAN and first and columns[0].find(first[0]):
            self._order = None
        return rows

    def _with_own_column(self, columns: list[Variable], rows: list[list[str]]) -> list[Variable]:
        """A row such as `1 0 0.3` names a value if the parents' values recur, and else lists probabilities."""
        variable, place = self._variable, len(columns)
        if not rows or any(len(cells) != place + 2 for cells in rows):
            return columns
        has_own = not _is_probability(rows[0][place]) or (
            all(variable.find(cells[place]) is not None for cells in rows)
            and len({tuple(cells[:place]) for cells in rows}) < len(rows)
        )
        for order in ([*columns, variable], [variable, *columns]) if has_own else ():
            if all(column.find(cell) is not None for cells in rows for column, cell in zip(order, cells, strict=False)):
                return order
        return [*columns, variable] if has_own else columns

    def _put(self, given: Assignment, own: str | None, numbers: Sequence[str]) -> None:
        variable, place = self._variable, place_of(self._variable.parents, given)
        is_row = own is None and len(numbers) == variable.size
        if not is_row and len(numbers) != 1:
            wanted = "one" if own else f"{variable.size}, or one"
            raise InputError(f"{row_name(variable, place)} has {len(numbers)} numbers, and takes {wanted}")
        if own is not None and variable.find(own) is None and variable.truths:
            raise InputError(
                f"{variable.name} is true or false, unless a line such as {variable.name}: {own}, ... says so"
            )
        if (values := self._order if is_row else [_value(variable, own)]) is None:
            name = variable.name
            raise InputError(
                f"say which value of {name} comes first, in a line such as {name}: 0, 1 or {name}: true, false"
            )
        for value, text in zip(values, numbers, strict=True):
            if value in self._entries[place]:
                raise InputError(f"{row_name(variable, place)} is given twice")
            self._entries[place][value] = read_probability(text)

    def row(self, place: int) -> Row:
        entries, size = self._entries[place], self._variable.size
        try:
            if len(entries) < max(1, size - 1):
                raise InputError("some probabilities are missing")
            rest = max(0, 1 - sum(entries.values()))
            return as_distribution([entries.get(value, rest) for value in range(size)])
        except InputError as error:
            raise InputError(f"in {row_name(self._variable, place)}, {error.detail}") from None


def _is_probability(text: str) -> bool:
    with suppress(InputError):
        return read_probability(text) >= 0
    return False


def read_arrows(text: str, parents: dict[str, list[str]]) -> None:
    """Adds the variables and edges of a text such as `A -> B <- C; C -> D, E`, to each variable's parents."""
    edges = 0
    for number, line in table_lines(text):
        with on_line(number):
            for chain in paced(filter(str.strip, line.split(";"))):
                parts = _ARROW.split(chain)
                groups = [[name.strip() for name in part.split(",")] for part in parts[::2]]
                if not all(re.fullmatch(r"\w[\w'.]*+(?:[ -][\w'.]++)*+", name) for group in groups for name in group):
                    raise InputError(f"expected names and arrows, as in A -> B <- C; not {quoted(chain.strip())}")
                for name in (name for group in groups for name in group):
                    parents.setdefault(name, [])
                for index, arrow in enumerate(parts[1::2]):
                    left, right = groups[index], groups[index + 1]
                    if index and len(left) > 1:
                        raise InputError(
                            f"in {quoted(chain.strip())}, a comma may part edges or names; part edges with ;"
                        )
                    sources, targets = (left, right) if arrow[-1] in ">→" else (right, left)
                    if (edges := edges + len(sources) * len(targets)) > MAX_NETWORK_EDGES:
                        raise too_large("edges", MAX_NETWORK_EDGES)
                    for target in targets:
                        parents[target] += sources
