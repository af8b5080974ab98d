"""Constraints that are given by an expression, or by listing values."""

from functools import cache

from arcply._core.budget import paced
from arcply._expressions.tree import Expr, all_of, node, var
from arcply._topics.csp.constraints.clause import Clause
from arcply._topics.csp.constraints.table import Rows, Table
from arcply._topics.csp.formats.xcsp3.parts import Parts, Read
from arcply._topics.csp.formats.xcsp3.syntax import tuples, unsupported


def intension(parts: Parts) -> Read:
    return [parts.terms.expression(parts.text("function" if "function" in parts else "list"))]


def extension(parts: Parts) -> Read:
    parts.only_one_of("supports", "conflicts")
    columns, is_forbidden = parts.variables("list"), "conflicts" in parts
    text = parts.text("conflicts" if is_forbidden else "supports")
    if "{" in text:
        raise unsupported("an <extension> with compressed tuples")
    if len(columns) == 1 and "(" not in text:
        listed = parts.is_among(var(columns[0]), text.split())
    elif "*" in text:
        listed = _matches_any(parts, _rows(parts, text, len(columns)))
    else:
        if (key := (text, len(columns))) not in parts.terms.tables:
            rows = _rows(parts, text, len(columns))
            cells = {cell: parts.constant(cell) for cell in set().union(*rows)}
            parts.terms.tables[key] = Rows.of(tuple(map(cells.__getitem__, row)) for row in paced(rows))
        return [Table(columns, parts.terms.tables[key], is_forbidden)]
    return [node("not", listed) if is_forbidden else listed]


def _rows(parts: Parts, text: str, length: int) -> list[list[str]]:
    parts.terms.declared.spend(text.count(","))
    return tuples(text, length, f"an <extension> on {length} variables")


def _matches_any(parts: Parts, rows: list[list[str]]) -> Expr:
    """A cell that is * matches any value."""
    terms, columns = parts.terms, parts.items()

    @cache
    def matches(place: int, cell: str) -> Expr:
        return terms.applied("eq", columns[place], terms.constant(parts.constant(cell)))

    return node("or", *(all_of(matches(*cell) for cell in enumerate(row) if cell[1] != "*") for row in paced(rows)))


def instantiation(parts: Parts) -> Read:
    items = parts.items()
    return [node("==", item, given) for item, given in zip(items, parts.items("values", len(items)), strict=True)]


def clause(parts: Parts) -> Read:
    items, literals = parts.items(), []
    for item in items:
        atom = item.args[0] if item.op == "not" else item
        if atom.op != "var" or parts.terms.problem.domains[atom.value] not in (range(2), (0, 1)):
            return [node("or", *items)]
        literals.append(atom.value + 1 if atom is item else -atom.value - 1)
    return [Clause(literals)]
