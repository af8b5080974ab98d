"""Expressions as CP-SAT constraints, with Python's meaning.

CP-SAT's own division truncates and refuses a divisor that may be 0, so it is rebuilt from multiplication. Every helper
variable is determined by the problem's, which lets CP-SAT enumerate solutions without repeats.
"""

import operator
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ortools.sat.python import cp_model

from arcply._core.budget import paced
from arcply._core.limits import MAX_MAGNITUDE
from arcply._expressions.ranges import Range, combine
from arcply._expressions.tree import Expr, Op
from arcply._topics.csp.fast.numbering import Numbering

# CP-SAT's own types, which its stubs describe too narrowly for a checker to follow.
Linear = Any  # an int or a linear expression
Literal = Any  # a Boolean variable or its negation

_RELATIONS: dict[Op, tuple[Callable[[Linear, Linear], Any], Op]] = {
    "==": (operator.eq, "!="),
    "!=": (operator.ne, "=="),
    "<": (operator.lt, ">="),
    "<=": (operator.le, ">"),
    ">": (operator.gt, "<="),
    ">=": (operator.ge, "<"),
}


_MAX_DIVISORS = 16


class Term(NamedTuple):
    value: Linear  # an int or a linear expression; where the term is undefined, some harmless value
    range: Range
    needs: tuple[Literal, ...] = ()  # literals that are all true exactly when the term is defined
    literal: Literal | None = None  # the same as `value`, if that is a literal
    listed: Sequence[int] = ()  # all that it can be, in rising order, if it is a variable


class Translator:
    def __init__(self, model: cp_model.CpModel, variables: Sequence[Term], numbering: Numbering) -> None:
        self._model, self._variables, self._numbering = model, variables, numbering
        self._terms: dict[Expr, Term] = {}  # an expression may be part of several others
        self._equalities: dict[int, dict[int, Literal]] = {}  # by CP-SAT's index of a variable, and by value

    def require(self, expr: Expr) -> None:
        if expr.op in ("and", "truth"):
            for arg in expr.args:
                self.require(arg)
        elif expr.op in _RELATIONS:
            first, second = map(self.term, expr.args)
            self._model.add(_RELATIONS[expr.op][0](first.value, second.value))
            self.require_defined(first, second)
        elif expr.op == "in" and all(arg.op == "const" for arg in expr.args[1:]):
            values = cp_model.Domain.from_values([self._numbering.code(arg.value) for arg in expr.args[1:]])
            self._model.add_linear_expression_in_domain((subject := self.term(expr.args[0])).value, values)
            self.require_defined(subject)
        elif expr.op == "or" and not any(self.term(arg).needs for arg in expr.args):
            self._model.add_bool_or([self.holds(arg) for arg in expr.args])
        else:
            self._model.add_bool_or([self.holds(expr)])

    def finish(self) -> None:
        """Posts that at most one of each variable's value literals is true, which lets CP-SAT reason by counting."""
        for term in self._variables:
            if len(literals := self._equalities.get(term.value.index, {})) > 2:
                is_whole = len(literals) == len(term.listed)
                (self._model.add_exactly_one if is_whole else self._model.add_at_most_one)(literals.values())

    def require_defined(self, *terms: Term) -> None:
        for literal in (literal for term in terms for literal in term.needs):
            self._model.add_bool_or([literal])

    def holds(self, expr: Expr) -> Literal:
        term = self.term(expr)
        return self._all([self._truth(term), *term.needs])

    def term(self, expr: Expr) -> Term:
        if expr.op == "var":
            return self._variables[int(expr.value)]
        if expr.op == "const":
            code = self._numbering.code(expr.value)
            return Term(code, Range(code, code))
        if expr not in self._terms:
            self._terms[expr] = self._operation(expr)
        return self._terms[expr]

    def _operation(self, expr: Expr) -> Term:
        args = [self.term(arg) for arg in paced(expr.args)]
        bounds = combine(expr, [arg.range for arg in args])
        if expr.op in ("and", "or", "implies"):
            return self._short_circuit(expr.op, args, bounds)
        if expr.op == "if":
            return self._choose(args, bounds)
        needs = [literal for arg in args for literal in arg.needs]
        if expr.op == "any":
            one_holds = ~self._all([~self._all([self._truth(arg), *arg.needs]) for arg in args])
            return Term(one_holds, bounds, (~self._all([~one_holds, ~self._all(needs)]),), one_holds)
        if expr.op == "*" and all(arg.literal is not None for arg in args):
            both = self._all([arg.literal for arg in args])
            return Term(both, bounds, tuple(needs), both)
        if (literal := self._condition(expr.op, args)) is not None:
            return Term(literal, bounds, tuple(needs), literal)
        return Term(self._number(expr.op, args, bounds, needs), bounds, tuple(needs))

    def _new(self, bounds: Range) -> Linear:
        return self._model.new_int_var(bounds.low, bounds.high, "")

    def _compare(self, op: Op, first: Linear, second: Linear) -> Literal:
        literal, (relation, opposite) = self._model.new_bool_var(""), _RELATIONS[op]
        self._model.add(relation(first, second)).only_enforce_if(literal)
        self._model.add(_RELATIONS[opposite][0](first, second)).only_enforce_if(~literal)
        return literal

    def _equal(self, first: Term, second: Term) -> Literal:
        """Returns a literal for equality. Tests of the same variable and value share one."""
        variable, other = (first, second) if first.listed else (second, first)
        if not variable.listed or not isinstance(value := other.value, int):
            return self._compare("==", first.value, second.value)
        if variable.listed[min(bisect_left(variable.listed, value), len(variable.listed) - 1)] != value:
            return self._model.new_constant(0)
        if variable.literal is not None:
            return variable.literal if value else ~variable.literal
        literals = self._equalities.setdefault(variable.value.index, {})
        if value not in literals:
            literals[value] = self._compare("==", variable.value, value)
        return literals[value]

    def _truth(self, term: Term) -> Literal:
        return ~self._equal(term, Term(0, Range(0, 0))) if term.literal is None else term.literal

    def _all(self, literals: Sequence[Literal]) -> Literal:
        if len(literals) == 1:
            return literals[0]
        every = self._model.new_bool_var("")
        self._model.add_bool_and(literals).only_enforce_if(every)
        self._model.add_bool_or([every, *(~literal for literal in literals)])
        return every

    def _either(self, literal: Literal, if_true: Linear, if_false: Linear, bounds: Range) -> Linear:
        result = self._new(bounds)
        self._model.add(result == if_true).only_enforce_if(literal)
        self._model.add(result == if_false).only_enforce_if(~literal)
        return result

    def _condition(self, op: Op, args: list[Term]) -> Literal | None:
        if op in ("==", "!=", "in"):
            differs = self._all([~self._equal(args[0], item) for item in args[1:]])
            return differs if op == "!=" else ~differs
        if op in _RELATIONS:
            return self._compare(op, args[0].value, args[1].value)
        if op in ("truth", "not"):
            return self._truth(args[0]) if op == "truth" else ~self._truth(args[0])
        if op in ("iff", "xor"):
            return self._compare("==" if op == "iff" else "!=", self._truth(args[0]), self._truth(args[1]))
        return None

    def _short_circuit(self, op: Op, args: list[Term], bounds: Range) -> Term:
        """Translates `and`, `or` or `implies`. An argument must be defined only if evaluation reaches it."""
        truths = [self._truth(arg) for arg in args]
        goes_on = [~truth if op == "or" else truth for truth in truths]
        needs = [*args[0].needs]
        needs += [~self._all([*goes_on[:at], ~self._all(arg.needs)]) for at, arg in enumerate(args) if at and arg.needs]
        if op == "implies" or all(arg.range.low >= 0 and arg.range.high <= 1 for arg in args):
            literal = (
                self._all(truths)
                if op == "and"
                else ~self._all([truths[0], ~truths[1]] if op == "implies" else goes_on)
            )
            return Term(literal, Range(), tuple(needs), literal)
        value = args[-1].value
        for arg, onwards in zip(args[-2::-1], goes_on[-2::-1], strict=True):
            value = self._either(onwards, value, arg.value, bounds)
        return Term(value, bounds, tuple(needs))

    def _choose(self, args: list[Term], bounds: Range) -> Term:
        """Translates `if`. Only the chosen branch must be defined."""
        test, if_true, if_false = args
        holds, needs = self._truth(test), [*test.needs]
        for is_chosen, branch in ((holds, if_true), (~holds, if_false)):
            if branch.needs:
                needs.append(~self._all([is_chosen, ~self._all(branch.needs)]))
        return Term(self._either(holds, if_true.value, if_false.value, bounds), bounds, tuple(needs))

    def _number(self, op: Op, args: list[Term], bounds: Range, needs: list[Literal]) -> Linear:
        """Translates arithmetic, and adds to `needs` the literals under which it is defined."""
        first, last, values = args[0], args[-1], [arg.value for arg in args]
        match op:
            case "sum":
                return (
                    sum(values) if all(isinstance(value, int) for value in values) else cp_model.LinearExpr.sum(values)
                )
            case "neg":
                return -first.value
            case "*":
                return self._product(first, last, bounds)
            case "//" | "%":
                quotient, remainder = self._divide(first, last, needs)
                return quotient if op == "//" else remainder
            case "quotient" | "remainder":
                quotient, remainder = self._divide_toward_zero(first, last, needs)
                return quotient if op == "quotient" else remainder
            case "**":
                return self._power(first, last, bounds)
            case "element" if first.range.low >= 0 and first.range.high < len(args) - 1:
                return self._pick(self._variable(first), args[1:], bounds)
            case "element":
                needs.append(
                    self._all([self._compare(">=", first.value, 0), self._compare("<", first.value, len(args) - 1)])
                )
                return self._pick(self._either(needs[-1], first.value, 0, Range(0, len(args) - 2)), args[1:], bounds)
        result = self._new(bounds)
        pick = self._model.add_min_equality if op == "min" else self._model.add_max_equality
        pick(result, [first.value, -first.value] if op == "abs" else values)
        return result

    def _variable(self, term: Term) -> Linear:
        """Returns the term as one variable or constant, for the constraints that take no sums."""
        if isinstance(term.value, (int, cp_model.IntVar)):
            return term.value
        self._model.add((variable := self._new(term.range)) == term.value)
        return variable

    def _pick(self, index: Linear, items: list[Term], bounds: Range) -> Linear:
        self._model.add_element(index, [self._variable(item) for item in items], result := self._new(bounds))
        return result

    def _product(self, first: Term, second: Term, bounds: Range) -> Linear:
        if isinstance(first.value, int) or isinstance(second.value, int):
            return first.value * second.value
        for switch, other in ((first, second), (second, first)):
            if switch.literal is not None:
                return self._either(switch.literal, other.value, 0, bounds)
        self._model.add_multiplication_equality(
            result := self._new(bounds), [self._variable(first), self._variable(second)]
        )
        return result

    def _divide(self, top: Term, divisor: Term, needs: list[Literal]) -> tuple[Linear, Linear]:
        """Returns the floored quotient, and the remainder, which has the divisor's sign."""
        if isinstance(divisor.value, int) and divisor.value > 0:
            quotient = self._new(Range(top.range.low // divisor.value, top.range.high // divisor.value))
            self._model.add(
                divisor.value * quotient + (remainder := self._new(Range(0, divisor.value - 1))) == top.value
            )
            return quotient, remainder
        reach = top.range.magnitude * divisor.range.magnitude
        if 0 < len(divisor.listed) <= _MAX_DIVISORS and reach < MAX_MAGNITUDE:
            return self._divide_by_cases(top, divisor, needs)
        if divisor.range.low <= 0 <= divisor.range.high:
            needs.append(self._compare("!=", divisor.value, 0))
            bounds = Range(divisor.range.low, max(1, divisor.range.high))
            divisor = Term(self._either(needs[-1], divisor.value, 1, bounds), bounds)
        bounds = combine(Expr("//"), [top.range, divisor.range])
        quotient, remainder = self._new(bounds), self._new(combine(Expr("%"), [top.range, divisor.range]))
        reach = top.range.magnitude + divisor.range.magnitude
        self._model.add(self._product(Term(quotient, bounds), divisor, Range(-reach, reach)) + remainder == top.value)
        is_positive = self._compare(">", divisor.value, 0)
        for relation, literal in ((operator.lt, is_positive), (operator.gt, ~is_positive)):
            self._model.add(relation(remainder, divisor.value)).only_enforce_if(literal)
            self._model.add(relation(-remainder, 1 if relation is operator.lt else -1)).only_enforce_if(literal)
        return quotient, remainder

    def _divide_by_cases(self, top: Term, divisor: Term, needs: list[Literal]) -> tuple[Linear, Linear]:
        """Posts a linear case for each divisor. With a product, CP-SAT can approach the optimum one unit at a time."""
        quotient, remainder = (self._new(combine(Expr(op), [top.range, divisor.range])) for op in ("//", "%"))
        for value in divisor.listed:
            is_this = self._compare("==", divisor.value, value)
            if value == 0:
                needs.append(~is_this)
                case = [quotient == 0, remainder == 0]
            else:
                case = [value * quotient + remainder == top.value]
                case += [min(0, value + 1) <= remainder, remainder <= max(0, value - 1)]
            for relation in case:
                self._model.add(relation).only_enforce_if(is_this)
        return quotient, remainder

    def _divide_toward_zero(self, top: Term, divisor: Term, needs: list[Literal]) -> tuple[Linear, Linear]:
        """Returns the truncated quotient and remainder. The floored quotient is 1 lower if negative and inexact."""
        quotient, remainder = self._divide(top, divisor, needs)
        if top.range.low >= 0 and divisor.range.low >= 0:
            return quotient, remainder
        is_low = self._all([self._compare("<", quotient, 0), self._compare("!=", remainder, 0)])
        reach = top.range.magnitude + divisor.range.magnitude
        return quotient + is_low, self._either(is_low, remainder - divisor.value, remainder, Range(-reach, reach))

    def _power(self, base: Term, exponent: Term, bounds: Range) -> Linear:
        if exponent.range.high > 62:  # so the base is 0 or ±1, and only the exponent's parity and sign matter
            parity = self._divide(exponent, Term(2, Range(2, 2)), [])[1]
            small = self._either(self._compare("==", exponent.value, 0), 0, 2 - parity, Range(0, 2))
            exponent = Term(small, Range(0, 2))
        powers = [Term(1, Range(1, 1))]
        for _ in range(exponent.range.high):
            reach = combine(Expr("*"), [powers[-1].range, base.range])
            powers.append(Term(self._product(powers[-1], base, reach), reach))
        return (
            powers[exponent.value].value
            if isinstance(exponent.value, int)
            else self._pick(self._variable(exponent), powers, bounds)
        )
