"""Parses a graph from a CSV of edges, a matrix, or a dictionary of neighbours.

Each reader returns None for a text that is not in its form.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from arcply._core.budget import paced
from arcply._core.errors import InputError, quoted
from arcply._core.limits import MAX_CSV_TITLE_ROWS
from arcply._core.wording import counted
from arcply._reading.documents import read_document
from arcply._reading.numbers import INFINITY, plain_numbers
from arcply._reading.tables import IDENTIFIER, REMARKS, Roles, Table, heading_of, read_table
from arcply._reading.text import clean, line_error, on_line
from arcply._topics.graphs.limits import MAX_GRAPH_EDGES
from arcply._topics.graphs.parsed import ParsedGraph

Lines = Sequence[tuple[int, str]]

_STATE = "(?:node|city|state|vertex|town|station|place)"
_SOURCES = rf"(?:source|src|from|origin|start)(?: {_STATE})?|{_STATE} ?[1a]|u"
_TARGETS = rf"(?:target|dst|dest|to|destination|end)(?: {_STATE})?|{_STATE} ?[2b]|v"
_MEASURES = (
    r"(?!.*(?:limit|max|capacity))(?:\w+ )?(?:cost|weight|distance|length)(?: \w+)?|km|w",
    r"(?!.*(?:limit|depart|arriv|start|end ))"
    r"(?:\w+ )?(?:time|duration|minutes|mins|hours|miles|fare|price|toll|dist|value)(?: \w+)?",
)
_NAMES, _ESTIMATES = rf"{_STATE}(?: name)?|name|n", "h|h n|(?:heuristic|estimate)(?: value)?"
_TWO_WAY = re.compile(
    r"un ?directed|mutual|both(?: ways?| directions?)?|(?:two|2) ?ways?|bi(?: ?directional)?|symmetric|reversible"
)
_ONE_WAY = re.compile(r"directed|(?:one|1) ?way|forwards?|uni ?directional|single")
_DIRECTION = rf"direction|dir|(?:is )?(?:{_TWO_WAY.pattern}|{_ONE_WAY.pattern})"
_ARROWS = {"<->": True, "<-->": True, "↔": True, "<=>": True, "->": False, "-->": False, "→": False, "=>": False}
_FLAGS = dict.fromkeys(("yes", "y", "true", "1", "x"), True) | dict.fromkeys(("no", "n", "false", "0", ""), False)
_ABOUT_AN_EDGE = re.compile(
    rf"(?:(?:edge|road|route|street|line|link) ?)?(?:{IDENTIFIER}|name|type|kind|class|{REMARKS})"
    r"|road|route|street|highway|line|edge|colou?r|style|timeset"
)
_ABOUT_A_STATE = re.compile(rf"{REMARKS}|{IDENTIFIER}|x|y|lat(?:itude)?|lon(?:gitude)?|lng|colou?r")
_CELL = re.compile(rf"[-+]?[0-9.,]+(?:/[0-9]+)?|{INFINITY}")
_NO_EDGE = re.compile(rf"0(?:[.,]0+)?|-*|{INFINITY}")
_ASSIGNMENT = r"\s*(?:\w+ *= *)?"


def without_rules(text: str) -> str:
    """Blanks the rule under a Markdown table's header. Lines keep their numbers."""
    return re.sub(r"(?m)^(?=.*\|)[-|: ]+$", "", clean(text))


def _delimiter(line: str) -> str:
    return next((mark for mark in "\t;|," if mark in line.strip("|")), "")


def _cells(line: str) -> list[str]:
    return [cell.strip(" \"'") for cell in line.strip("|").split(_delimiter(line) or None)]


def _has_header(lines: Lines, is_header: Callable[[Table], bool], roles: Roles) -> bool:
    tops = (_cells(line[:1000]) for _, line in lines[:MAX_CSV_TITLE_ROWS] if _delimiter(line))
    return any(is_header(Table(top, roles=roles)) for top in tops)


def read_edge_table(text: str, lines: Lines, roles: Roles) -> ParsedGraph | None:
    def has_ends(table: Table) -> bool:
        has_numbers = any(name[:1].isdigit() and not _TWO_WAY.fullmatch(name) for name in table.header)
        return bool(table.columns(_SOURCES) and table.columns(_TARGETS)) and not has_numbers

    if roles.keys() <= {"*"} and (not _has_header(lines, has_ends, roles) or _cells(lines[0][1]) == ["u", "v"]):
        return None
    table, graph = read_table(text, has_ends, "a source and a target", roles, MAX_GRAPH_EDGES), ParsedGraph()
    source, target = table.column("the source", _SOURCES), table.column("the target", _TARGETS)
    assert source is not None and target is not None
    cost, direction = table.column("the costs", *_MEASURES), _direction_column(table)
    costs = [None] * len(table.rows) if cost is None else plain_numbers(table.cells(cost), table.delimiter)
    if direction is not None and re.fullmatch("direction|dir|.*type|.*kind", table.header[direction]):
        ways = set(table.cells(direction))
        if "" in ways and any(_ONE_WAY.fullmatch(heading_of(way)) or _ARROWS.get(way) is False for way in ways):
            line = next(number for number, row in table.rows if not row[direction])
            raise line_error(line, f"does not say which way its edge goes, under {table.name(direction)}")
    for (number, row), amount in paced(zip(table.rows, costs, strict=True)):
        with on_line(number):
            is_two_way = direction is not None and _is_two_way(table.header[direction], row[direction])
            graph.add_edge(row[source], row[target], amount, is_two_way)
    _refuse_several_states(table, source, target)

    def is_harmless(at: int) -> bool:
        if any(re.fullmatch(pattern, table.header[at]) for pattern in _MEASURES):
            return cost is not None and table.header[cost] == "cost"
        cells = set(table.cells(at)) - {""}
        says_direction = any(
            cell in _ARROWS or (_TWO_WAY.search if "way" in cell.lower() else _TWO_WAY.fullmatch)(heading_of(cell))
            for cell in cells
        )
        may_be_costs = cost is None and all(map(_CELL.fullmatch, cells)) and not re.search(IDENTIFIER, table.header[at])
        return bool(_ABOUT_AN_EDGE.fullmatch(table.header[at])) and not says_direction and not may_be_costs

    summary = f"{counted(len(graph.edges), 'edge')} by {table.name(source)} and {table.name(target)}"
    summary += "; each costs 1" if cost is None else f"; costs by {table.name(cost)}"
    if direction is not None:
        summary += f"; {sum(edge.is_two_way for edge in graph.edges):,} both ways, by {table.name(direction)}"
    used = {at for at in (source, target, cost, direction) if at is not None}
    graph.notes.append(table.account(summary, used, is_harmless, "source, target, cost or direction"))
    return graph


def _refuse_several_states(table: Table, *ends: int) -> None:
    """A name such as `Portland, Maine` is fine, unless its parts are states too."""
    states = {cell for at in ends for cell in table.cells(at)}
    for cell in sorted(cell for cell in states if "," in cell or ";" in cell):
        parts = [part.strip() for part in re.split("[,;]", cell)]
        if states.issuperset(parts):
            raise InputError(f"{quoted(cell)} seems to be several states in one cell; give each edge a row of its own")


def _direction_column(table: Table) -> int | None:
    """Finds the column of directions. One headed `type` counts only if it holds directions, as Gephi's does."""
    if (found := table.column("the direction", _DIRECTION)) is not None:
        return found
    for at in table.columns("(?:edge )?(?:type|kind)"):
        words = map(heading_of, set(table.cells(at)))
        if any(_TWO_WAY.fullmatch(word) or _ONE_WAY.fullmatch(word) for word in words):
            return at
    return None


@lru_cache(maxsize=64)
def _is_two_way(heading: str, cell: str) -> bool:
    asks, word = heading.removeprefix("is "), heading_of(cell)
    if cell in _ARROWS:
        return _ARROWS[cell]
    if _TWO_WAY.fullmatch(word) or _ONE_WAY.fullmatch(word):
        return bool(_TWO_WAY.fullmatch(word))
    if cell.lower() in _FLAGS and (_TWO_WAY.fullmatch(asks) or _ONE_WAY.fullmatch(asks)):
        return _FLAGS[cell.lower()] == bool(_TWO_WAY.fullmatch(asks))
    if not cell:
        return False
    raise InputError(f"{quoted(cell)} does not say which way the edge goes; write 'one way' or 'two way'")


def read_matrix(lines: Lines) -> ParsedGraph | None:
    """Reads an adjacency matrix with a row for each source. An empty cell, 0, a dash or infinity is no edge."""
    names = _cells(lines[0][1])[1 - len(lines) :] if len(lines) > 2 else []
    if (
        len(names) != len(lines) - 1
        or not names
        or sorted(names) != sorted(_cells(line)[0] for _, line in paced(lines[1:]))
    ):
        return None
    if len(_cells(lines[0][1])) > len(lines):
        raise InputError("a matrix needs a row for each of its columns", reason="SYNTAX_ERROR")
    edges = []
    for number, line in paced(lines[1:]):
        source, *cells = _cells(line)
        if len(cells) != len(names) and (len(cells) > len(names) or "\t" not in lines[0][1]):
            raise line_error(
                number, f"a row of this matrix needs {len(names)} cells; write 0 or - where there is no edge"
            )
        filled = zip(names, cells, strict=False)
        edges += [(number, source, target, cell) for target, cell in filled if not _NO_EDGE.fullmatch(cell)]
    graph, costs = ParsedGraph(), plain_numbers([edge[-1] for edge in edges], _delimiter(lines[1][1]))
    is_transposed = re.match(r"(?i)\W*(?:to|target) ?[\\/] ?(?:from|source)\b", lines[0][1])  # says its corner
    for (number, row, column, _), cost in paced(zip(edges, costs, strict=True)):
        with on_line(number):
            graph.add_edge(column if is_transposed else row, row if is_transposed else column, cost)
    way = "its column to its row" if is_transposed else "its row to its column"
    graph.notes.append(f"Read {counted(len(edges), 'edge')} from a matrix, each from {way}.")
    return graph


def read_estimate_table(text: str, lines: Lines, roles: Roles) -> ParsedGraph | None:
    def has_both(table: Table) -> bool:
        return bool(table.columns(_NAMES) and table.columns(_ESTIMATES))

    if roles.keys() <= {"*"} and (len(lines) < 3 or not _has_header(lines, has_both, roles)):
        return None
    table, graph = read_table(text, has_both, "a state and an estimate", roles), ParsedGraph()
    state, estimate = table.column("the state", _NAMES), table.column("the estimates", _ESTIMATES)
    assert state is not None and estimate is not None
    for (number, row), cell in zip(table.rows, plain_numbers(table.cells(estimate), table.delimiter), strict=True):
        with on_line(number):
            graph.add_estimate(row[state], cell)

    def is_harmless(at: int) -> bool:
        return bool(_ABOUT_A_STATE.fullmatch(table.header[at]))

    summary = f"{counted(len(graph.heuristic), 'estimate')} by {table.name(state)} and {table.name(estimate)}"
    graph.notes.append(table.account(summary, {state, estimate}, is_harmless, "state or estimate"))
    return graph


def read_estimate_row(lines: Lines) -> ParsedGraph | None:
    """Reads a row of states above a row of estimates. Each row may start with a label."""
    names, cells = (_cells(line) for _, line in lines) if len(lines) == 2 else ([], [])
    cells = cells if cells and _CELL.fullmatch(cells[0]) else cells[1:]
    are_numbers = len(cells) > 1 and all(map(_CELL.fullmatch, cells))
    if not are_numbers or len(names) - len(cells) not in (0, 1) or any(map(_CELL.fullmatch, names)):
        return None
    graph = ParsedGraph()
    for name, cell in paced(zip(names[-len(cells) :], plain_numbers(cells, _delimiter(lines[1][1])), strict=True)):
        graph.add_estimate(name, cell)
    return graph


def read_dictionary(text: str) -> ParsedGraph | None:
    """Reads Python or JSON: `{'S': {'A': 5}}`, `{'S': [('A', 5)]}`, `{'S': ['A']}` or `[('S', 'A', 5)]`."""
    if not (opening := re.match(rf"{_ASSIGNMENT}(?=\{{|\[\s*[(\[])", text)):
        return None
    brackets = {"(": "[", ")": "]", ":": ": "}
    as_yaml = re.sub(r"""'[^'\n]*'|"[^"\n]*"|[():]""", lambda m: brackets.get(m[0], m[0]), text[opening.end() :])
    document, graph = read_document(as_yaml), ParsedGraph()
    rows = document if isinstance(document, list) else []
    for source, near in document.items() if isinstance(document, dict) else ():
        targets = near.items() if isinstance(near, dict) else near if isinstance(near, list) else [[]]
        rows += [[source, *target] if isinstance(target, list | tuple) else [source, target] for target in targets]
    for row in paced(rows):
        match row:
            case [str() | int() as source, str() | int() as target, *cost] if len(cost) < 2:
                given = None if cost in ([], [None]) else str(cost[0])
                graph.add_edge(str(source), str(target), given)
            case _:
                raise InputError(f"expected a source, a target and perhaps a cost, not {quoted(str(row))}")
    return graph
