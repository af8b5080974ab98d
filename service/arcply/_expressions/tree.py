"""A parsed expression."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from arcply._core.budget import paced

Value = int | str

Values = Sequence[Value]  # indexed by variable
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]
Arithmetic = Literal["sum", "neg", "abs", "*", "//", "%", "quotient", "remainder", "**", "min", "max", "element", "if"]
Logic = Literal["in", "truth", "not", "iff", "xor", "any", "and", "or", "implies"]
Op = Literal["const", "var"] | Arithmetic | Comparison | Logic

COMPARISONS: tuple[Comparison, ...] = get_args(Comparison)


@dataclass(slots=True, eq=False)
class Expr:
    """`op` is one of:

    const, var         `value` is the constant, or the variable's index
    sum, neg, *, //, %, **, abs, min, max
    quotient, remainder             as // and %, but rounding toward zero
    if                 the second argument if the first holds, else the third; only that one is evaluated
    element            the first argument picks one of the others, from 0; past the end, it is like dividing by 0
    ==, !=, <, <=, >, >=, in        for `in`, the first argument against all the others
    and, or            as in Python: they stop early, and give the last argument that they evaluated
    any                0 or 1, whatever the order: one argument that holds is enough, even if another divides by zero
    truth, not, implies, iff, xor   these give 0 or 1; `implies` stops early
    """

    op: Op
    args: tuple["Expr", ...] = ()
    value: Any = None
    offset: int = 0  # in the text, for errors
    depth: int = 0
    size: int = 1  # with shared parts counted each time

    def __post_init__(self) -> None:
        for arg in self.args:
            if arg.depth >= self.depth:
                self.depth = arg.depth + 1
            self.size += arg.size

    def variables(self) -> tuple[int, ...]:
        """Returns the variables in order of first appearance."""
        return tuple({leaf.value: None for leaf in self.walk() if leaf.op == "var"})

    def walk(self) -> Iterator["Expr"]:
        stack = [self]
        while stack:
            yield (expr := stack.pop())
            if expr.args:
                stack += expr.args[::-1]


def distinct_parts(exprs: Iterable[Expr]) -> list[Expr]:
    """Returns the expressions and all their parts, in no particular order. One that is shared is listed once."""
    parts = [*dict.fromkeys(exprs)]
    seen = {*parts}
    for part in paced(parts):
        for arg in part.args:
            if arg not in seen:
                seen.add(arg)
                parts.append(arg)
    return parts


def node(op: Op, *args: Expr) -> Expr:
    return Expr(op, args)


def all_of(conditions: Iterable[Expr]) -> Expr:
    args = tuple(conditions)
    return Expr("and", args) if len(args) > 1 else args[0] if args else const(1)


def const(value: Value) -> Expr:
    return Expr("const", value=value)


def var(index: int) -> Expr:
    return Expr("var", value=index)
