"""Constraint problems from their messages."""

from collections.abc import Callable, Iterable
from typing import Any

from arcply.csp import templates
from arcply.csp.constraints.all_different import AllDifferent
from arcply.csp.constraints.base import Constraint
from arcply.csp.constraints.condition import Condition
from arcply.csp.constraints.table import Table
from arcply.csp.expressions.tree import Value
from arcply.csp.formats.dimacs import read_cnf, read_graph
from arcply.csp.formats.sudoku import read_sudoku
from arcply.csp.model import Domain, Problem
from arcply.errors import InputError, quoted, too_large, within
from arcply.limits import (
    MAX_CONSTRAINTS,
    MAX_LISTED_VALUES,
    MAX_MAGNITUDE,
    MAX_NAME_LENGTH,
    MAX_TABLE_CELLS,
    MAX_VARIABLES,
)
from arcply_client.v1 import csps_pb2 as pb


def read_problem(message: pb.Problem) -> Problem:
    with within("problem"):
        _check_sizes(message)
        problem = Problem()
        if template := message.WhichOneof("template"):
            with within(template):
                problem = _TEMPLATES[template](getattr(message, template))
        elif not message.variables:
            raise InputError("needs variables, or a template such as sudoku")
        _each("variables", message.variables, lambda item: problem.add_variable(item.name, _read_domain(item)))
        _each("constraints", message.constraints, lambda item: problem.add(_read_constraint(item, problem)))
        return problem


def _check_sizes(message: pb.Problem) -> None:
    """Before anything is built, so that the refusal is quick."""
    if len(message.variables) > MAX_VARIABLES:
        raise too_large("variables", MAX_VARIABLES, "variables")
    if max(len(message.constraints), len(message.coloring.edges)) > MAX_CONSTRAINTS:
        raise too_large("constraints", MAX_CONSTRAINTS, "constraints")
    if sum(len(variable.values) for variable in message.variables) > MAX_LISTED_VALUES:
        raise too_large("listed values; give wide domains as min and max", MAX_LISTED_VALUES, "variables")
    if sum(len(item.table.rows) * len(item.table.variables) for item in message.constraints) > MAX_TABLE_CELLS:
        raise too_large("cells in all the tables", MAX_TABLE_CELLS, "constraints")


def _each(field: str, items: Iterable[Any], read: Callable[[Any], Any]) -> list[Any]:
    results = []
    try:
        for item in items:
            results.append(read(item))
    except InputError:
        with within(f"{field}[{len(results)}]"):
            raise
    return results


def read_value(message: Any) -> Value:
    kind = message.WhichOneof("kind")
    if kind == "string_value" and len(message.string_value) <= MAX_NAME_LENGTH:
        return str(message.string_value)
    if kind == "number_value" and message.number_value.is_integer() and abs(message.number_value) <= MAX_MAGNITUDE:
        return int(message.number_value)
    hint = "; write true and false as 1 and 0" if kind == "bool_value" else ""
    raise InputError(f"a value is a whole number within ±2^53, or text of at most {MAX_NAME_LENGTH} characters{hint}")


def read_assignments(messages: Iterable[pb.Assignment], problem: Problem, field: str) -> dict[int, Value]:
    assignments: dict[int, Value] = {}

    def read(message: pb.Assignment) -> None:
        variable = problem.find(message.variable, "variable")
        with within("value"):
            value = read_value(message.value)
            if not problem.allows(variable, value):
                raise InputError(f"{quoted(value)} is not in the domain of {quoted(message.variable)}")
        if assignments.setdefault(variable, value) != value:
            raise InputError(f"{quoted(message.variable)} is given two values", "variable")

    _each(field, messages, read)
    return assignments


def find_all(names: Iterable[str], problem: Problem, field: str = "variables") -> list[int]:
    return _each(field, names, problem.find)


def _read_domain(message: pb.Variable) -> Domain:
    if not message.HasField("min") and not message.HasField("max"):
        return tuple(_each("values", message.values, read_value))
    if message.values or not (message.HasField("min") and message.HasField("max")):
        raise InputError(f"variable {quoted(message.name)} needs either values, or both min and max")
    if not -MAX_MAGNITUDE <= message.min <= message.max <= MAX_MAGNITUDE:
        raise InputError(f"variable {quoted(message.name)} needs min no greater than max, and both within ±2^53")
    return range(message.min, message.max + 1)


def _read_constraint(message: pb.Constraint, problem: Problem) -> Constraint:
    kind = message.WhichOneof("kind")
    if kind is None:
        raise InputError(f"needs one of {', '.join(_CONSTRAINTS)}")
    if len(message.name) > 2 * MAX_NAME_LENGTH:
        raise too_large("characters", 2 * MAX_NAME_LENGTH, "name")
    with within(kind):
        constraint = _CONSTRAINTS[kind](getattr(message, kind), problem)
    constraint.name = message.name
    return constraint


def _read_all_different(message: pb.AllDifferent, problem: Problem) -> Constraint:
    scope = find_all(message.variables, problem)
    if len(set(scope)) < len(scope):
        repeated = next(a for a, b in zip(sorted(scope), sorted(scope)[1:], strict=False) if a == b)
        raise InputError(
            f"{quoted(problem.names[repeated])} is listed twice, and cannot differ from itself", "variables"
        )
    return AllDifferent(scope)


def _read_table(message: pb.Table, problem: Problem) -> Constraint:
    columns = find_all(message.variables, problem)
    kinds = [problem.range_of(variable) for variable in columns]

    def read_row(row: Any) -> tuple[Value, ...]:
        if len(row.values) != len(columns):
            raise InputError(f"has {len(row.values)} values for {len(columns)} variables")
        values = tuple([read_value(value) for value in row.values])
        for name, kind, value in zip(message.variables, kinds, values, strict=True):
            if kind.has_text != kind.has_numbers and kind.has_text != isinstance(value, str):
                raise InputError(f"{quoted(name)} takes {'text' if kind.has_text else 'numbers'}, not {quoted(value)}")
        return values

    return Table(columns, _each("rows", message.rows, read_row), message.forbidden)


def _read_coloring(message: pb.Coloring) -> Problem:
    if bool(message.edges) == bool(message.dimacs):
        raise InputError("needs either edges or dimacs")
    if message.dimacs:
        with within("dimacs"):
            graph = read_graph(message.dimacs)
        return templates.coloring(message.colors, *graph)

    def read_edge(edge: Any) -> tuple[str, ...]:
        ends = tuple(str(read_value(value)) for value in edge.values)
        if len(ends) != 2 or ends[0] == ends[1]:
            raise InputError("an edge is a pair of different vertices")
        return ends

    edges = _each("edges", message.edges, read_edge)
    return templates.coloring(message.colors, (vertex for edge in edges for vertex in edge), edges)


def _read_logic_grid(message: pb.LogicGrid) -> Problem:
    same, different = ([list(clue.items) for clue in clues] for clues in (message.same, message.different))
    return templates.logic_grid(
        [(category.name, list(category.items)) for category in message.categories], same, different
    )


_CONSTRAINTS: dict[str, Callable[[Any, Problem], Constraint]] = {
    "expression": lambda text, problem: Condition(problem.parse(text), text.strip()),
    "all_different": _read_all_different,
    "table": _read_table,
}
_TEMPLATES: dict[str, Callable[[Any], Problem]] = {
    "sudoku": lambda text: templates.sudoku(read_sudoku(text)),
    "queens": templates.queens,
    "coloring": _read_coloring,
    "logic_grid": _read_logic_grid,
    "formula": templates.formula,
    "dimacs_cnf": read_cnf,
}
