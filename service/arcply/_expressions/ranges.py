"""Interval analysis of expressions. It rejects type errors and possible overflows before any search."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from arcply._core.budget import paced
from arcply._core.errors import InputError
from arcply._core.limits import MAX_INTERMEDIATE
from arcply._expressions.tree import Expr


class Range(NamedTuple):
    low: int = 0
    high: int = 1
    has_numbers: bool = True
    has_text: bool = False

    @property
    def magnitude(self) -> int:
        return max(-self.low, self.high)


_TRUTH = Range(0, 1)


def range_of(expr: Expr, of_variable: Callable[[int], Range], known: dict[Expr, Range] | None = None) -> Range:
    """`known` keeps the results, for expressions that share their parts."""
    if expr.op == "var":
        return of_variable(expr.value)
    if known is None:
        return _range_of(expr, of_variable, None)
    if expr not in known:
        known[expr] = _range_of(expr, of_variable, known)
    return known[expr]


def _range_of(expr: Expr, of_variable: Callable[[int], Range], known: dict[Expr, Range] | None) -> Range:
    if expr.op == "const":
        return Range(0, 0, False, True) if isinstance(expr.value, str) else Range(expr.value, expr.value)
    args = [range_of(arg, of_variable, known) for arg in paced(expr.args)]
    if any(arg.has_text for arg in args):
        _check_text_use(expr, args)
    if expr.op == "implies" and args[1].low > 0 and args[1].high > 1:
        raise _error_at(expr, "this implies a number that is never 0, so it always holds; for 'at least' write >=")
    result = combine(expr, args)
    # A sum's partial totals must fit too, in whatever order a solver adds them.
    if (sum(arg.magnitude for arg in args) if expr.op == "sum" else result.magnitude) > MAX_INTERMEDIATE:
        raise _error_at(expr, "this could exceed 2^62, the limit for arithmetic", "TOO_LARGE")
    return result


def may_be_undefined(expr: Expr, of_variable: Callable[[int], Range]) -> bool:
    """Returns whether the expression could divide by zero, or index past the end of a list."""
    for part in expr.walk():
        if part.op in ("//", "%", "quotient", "remainder"):
            divisor = range_of(part.args[1], of_variable)
            if divisor.low <= 0 <= divisor.high:
                return True
        elif part.op == "element":
            index = range_of(part.args[0], of_variable)
            if index.low < 0 or index.high >= len(part.args) - 1:
                return True
    return False


def _error_at(expr: Expr, detail: str, reason: str = "INVALID_VALUE") -> InputError:
    return InputError(f"column {expr.offset + 1}: {detail}", reason=reason)


def _check_text_use(expr: Expr, args: list[Range]) -> None:
    first = args[0]
    if expr.op in ("==", "!=", "in"):
        kinds = [(other.has_text, other.has_numbers) for other in args[1:]]
        if kinds and all(kind == (first.has_numbers, first.has_text) != (True, True) for kind in kinds):
            raise _error_at(expr, "this compares text with a number, and the two are never equal")
    elif expr.op in ("element", "if") and not first.has_text:
        return
    elif expr.op not in ("<", "<=", ">", ">="):
        raise _error_at(expr, "this needs numbers or conditions, but is given text")
    elif any(arg.has_numbers for arg in args):
        raise _error_at(expr, "text and numbers have no order between them")


def combine(expr: Expr, args: list[Range]) -> Range:
    """Returns the range of an operation, from those of its arguments."""
    first, last = args[0], args[-1]
    match expr.op:
        case "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "truth" | "not" | "iff" | "xor" | "any" | "implies":
            return _TRUTH
        case "sum":
            return Range(sum([arg.low for arg in args]), sum([arg.high for arg in args]))
        case "neg":
            return Range(-first.high, -first.low)
        case "abs":
            return Range(max(0, first.low, -first.high), first.magnitude)
        case "*":
            corners = [a * b for a in first[:2] for b in last[:2]]
            return Range(min(corners), max(corners))
        case "//" | "quotient":
            return Range(0 if first.low >= 0 and last.low >= 0 else -first.magnitude, first.magnitude)
        case "%":
            return Range(min(0, last.low + 1), max(0, last.high - 1))
        case "remainder":
            most = max(0, last.magnitude - 1)
            return Range(max(-most, min(0, first.low)), min(most, max(0, first.high)))
        case "**":
            if last.low < 0:
                raise _error_at(expr, "the exponent could be negative, which would not give a whole number")
            most = max(1, first.magnitude ** min(last.high, 63))
            return Range(-most if first.low < 0 else 0, most)
        case "min" | "max":
            pick = min if expr.op == "min" else max
            return Range(pick(arg.low for arg in args), pick(arg.high for arg in args))
        case "element" | "if":
            items = args[1:]
            kinds = any(item.has_numbers for item in items), any(item.has_text for item in items)
            return Range(min(item.low for item in items), max(item.high for item in items), *kinds)
        case "and" | "or":
            return Range(min(0, *(arg.low for arg in args)), max(0, *(arg.high for arg in args)))
        case "const" | "var":
            raise ValueError("a leaf is no operation")
        case _:
            assert_never(expr.op)
