"""A constraint problem: variables, their domains, and constraints."""

import copy
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple, TypeVar

from arcply._core.errors import InputError, quoted, too_large, unknown_name, within
from arcply._core.limits import MAX_MAGNITUDE, MAX_NAME_LENGTH
from arcply._expressions.deferred import built
from arcply._expressions.evaluate import evaluator
from arcply._expressions.lookups import Key, flattened
from arcply._expressions.loops import Loop
from arcply._expressions.model_parser import ModelParser
from arcply._expressions.namespace import Namespace
from arcply._expressions.ranges import Range, range_of
from arcply._expressions.ratios import Ratio
from arcply._expressions.tree import Expr, Value, const, node
from arcply._expressions.words import Words
from arcply._reading.text import clean
from arcply._topics.csp.constraints.base import Constraint
from arcply._topics.csp.constraints.unchanged import Unchanged
from arcply._topics.csp.exams import Exams
from arcply._topics.csp.limits import MAX_CONSTRAINTS, MAX_LISTED_VALUES, MAX_VARIABLES
from arcply._topics.csp.wording import Wording

Domain = range | tuple[Value, ...]  # in the order to try; a range is never listed out unless a search needs that
T = TypeVar("T")


class Array(NamedTuple):
    name: str
    indices: tuple[str, ...]  # their names
    cells: Mapping[Key, Expr]
    is_derived: bool  # its cells are expressions, not variables of their own


class Problem:
    """Variables are numbered in declared order; constraints and solutions refer to them by number."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.domains: list[Domain] = []
        self.index: dict[str, int] = {}
        self.constraints: list[Constraint] = []
        self.objective: Expr | None = None
        self.divisor: Expr | None = None  # if the objective is a ratio; never negative
        self.maximizes = False
        self.start: dict[int, Value] = {}  # values to try first
        self.exams: Exams | None = None
        self.wording = Wording()
        self.notes: list[str] = []  # for the answer: how its file was read, and what was left out
        self.blank_domain = range(0)  # a blank cell's domain, in a puzzle whose givens have one value each
        self.namespace = Namespace()
        self.arrays: list[Array] = []
        self._parsed: dict[Hashable, Any] = {}  # the texts that are read again for each index
        self._ranges: dict[int, Range] = {}
        self._texts: dict[str, str] | None = None

    def add_variable(self, name: str, values: Iterable[Value]) -> int:
        if not name or len(name) > MAX_NAME_LENGTH:
            raise InputError(f"a variable needs a name of 1 to {MAX_NAME_LENGTH} characters", "name")
        if name in self.index:
            raise InputError(f"variable {quoted(name)} is declared twice", "name")
        if len(self.names) == MAX_VARIABLES:
            raise too_large("variables", MAX_VARIABLES)
        self.index[name], self._texts = len(self.names), None
        self.names.append(name)
        self.domains.append(values if isinstance(values, range) else tuple(dict.fromkeys(values)))
        return self.index[name]

    def add(self, constraint: Constraint) -> None:
        if len(self.constraints) == MAX_CONSTRAINTS:
            raise too_large("constraints", MAX_CONSTRAINTS)
        self.constraints.append(constraint)

    def number(self, term: Expr, least: int | None = None) -> Expr:
        """Returns the variable or constant. Raises InputError if it may be text, or below `least`."""
        bounds = range_of(term, self.range_of)
        what = f"variable {quoted(self.names[term.value])}" if term.op == "var" else quoted(term.value)
        if bounds.has_text:
            raise InputError(f"{what} takes text, but needs to be a number")
        if least is not None and bounds.low < least:
            raise InputError(f"{what} can be {bounds.low}, but must be at least {least}")
        return term

    def possible_values(self, variables: Iterable[int], most: int) -> list[Value] | None:
        """Returns every value that the variables can take, or None if there are more than `most`."""
        values: dict[Value, None] = {}
        for domain in dict.fromkeys(self.domains[variable] for variable in variables):
            values |= dict.fromkeys(domain[: most + 1])
            if len(values) > most:
                return None
        return list(values)

    def set_objective(self, objective: Expr, maximizes: bool) -> None:
        if self.objective or self.has_exam_costs:
            raise InputError("the template has an objective already")
        magnitude = 2 if isinstance(objective, Ratio) else 1
        for part in objective.args if isinstance(objective, Ratio) else [objective]:
            magnitude *= max(1, range_of(part, self.range_of).magnitude)
        if magnitude > MAX_MAGNITUDE:
            what = "twice its numerator times its denominator" if isinstance(objective, Ratio) else "the objective"
            raise InputError(f"{what} could exceed 2^53", reason="TOO_LARGE")
        if isinstance(objective, Ratio):
            objective, self.divisor = objective.args
            if range_of(self.divisor, self.range_of).low < 0:
                objective = node("if", node("<", self.divisor, const(0)), node("neg", objective), objective)
                self.divisor = node("abs", self.divisor)
        self.objective, self.maximizes = objective, maximizes

    def set_start(self, start: dict[int, Value], change_cost: int) -> None:
        """Sets the starting values, which need not be in the domains. Changing one costs `change_cost`."""
        self.start = start
        for variable, value in start.items() if change_cost else ():
            self.add(Unchanged(variable, value, change_cost))

    @property
    def has_exam_costs(self) -> bool:
        return self.exams is not None and self.exams.has_costs

    @property
    def optimizes(self) -> bool:
        return (
            self.objective is not None
            or self.has_exam_costs
            or any(constraint.weight for constraint in self.constraints)
        )

    def objective_of(self, solution: Sequence[Value], broken: Iterable[Constraint]) -> int:
        """Returns a solution's objective, with the weights of broken soft constraints counted against it."""
        penalty = sum(constraint.weight for constraint in broken)
        penalty += self.exams.cost_of(solution) if self.exams and self.exams.has_costs else 0
        own = int(evaluator(self.objective)(solution)) if self.objective else 0
        return own - penalty if self.maximizes else own + penalty

    def with_constraints(self, constraints: Iterable[Constraint], keeps_objective: bool = True) -> "Problem":
        variant = copy.copy(self)
        variant.constraints = list(constraints)
        if not keeps_objective:
            variant.objective = variant.divisor = variant.exams = None
        return variant

    def hard_constraints(self) -> list[Constraint]:
        return [constraint for constraint in self.constraints if not constraint.weight]

    def free_variables(self) -> list[int]:
        """Returns the variables that have several values and are in no constraint."""
        bound = {variable for constraint in self.constraints for variable in constraint.scope}
        return [variable for variable, domain in enumerate(self.domains) if len(domain) > 1 and variable not in bound]

    def with_domains(self, domains: Mapping[int, Domain]) -> "Problem":
        variant = copy.copy(self)
        variant.domains = [domains.get(variable, domain) for variable, domain in enumerate(self.domains)]
        variant._ranges = {}
        return variant

    def parse(self, expression: str, may_be_ratio: bool = False) -> Expr:
        """Parses a number or a condition over this problem's variables."""
        return self.checked(self.parse_term(expression, may_be_ratio))

    def parse_term(self, expression: str, may_be_ratio: bool = False) -> Expr:
        """Parses an expression whose value may also be text."""
        if self.namespace.is_indexed:
            return self._counted(built(self._once(ModelParser.parse_term, expression, may_be_ratio)))
        words = Words(self.domains.__getitem__)
        expr = built(
            ModelParser(expression, self.index, self.range_of, words, self.namespace, may_be_ratio).parse_term()
        )
        for part in expr.walk() if not expression.isascii() or "'" in expression or '"' in expression else ():
            if isinstance(part.value, str) and part.value not in words.letters:
                part.value = self._canonical_text(part.value, words.letters)
        return expr

    def parse_any(self, expression: str) -> Expr:
        """Parses an expression that may also be a list."""
        return built(self._once(ModelParser.parse, expression))

    def parse_terms(self, expression: str) -> list[Expr]:
        """Parses one term or, in a model with indices, a list of them."""
        if not self.namespace.is_indexed:
            return [self.parse_term(expression)]
        return [*map(self._counted, flattened([self.parse_any(expression)]))]

    def parse_for_each(self, clauses: str) -> Loop:
        return self._once(ModelParser.parse_for_each, clauses)

    def _once(self, parse: Callable[[ModelParser], T], text: str, may_be_ratio: bool = False) -> T:
        """Parses a text, unless an earlier turn of the loops in progress has."""
        bound = self.namespace.bound
        if (key := (parse, text, may_be_ratio, *bound)) in self._parsed:
            parsed: T = self._parsed[key]
        else:
            words = Words(self.domains.__getitem__)
            parsed = parse(ModelParser(text, self.index, self.range_of, words, self.namespace, may_be_ratio))
            if bound:
                self._parsed[key] = parsed
        self.namespace.spend(len(text) // 4)
        return parsed

    def _counted(self, expr: Expr) -> Expr:
        self.namespace.spend(expr.size)
        return expr

    def _canonical_text(self, typed: str, letters: Container[str]) -> str:
        """Returns the domains' spelling of a text value. Raises InputError if it differs in case, as a likely typo."""
        if self._texts is None:
            listed = (domain for domain in self.domains if not isinstance(domain, range))
            texts = dict.fromkeys(value for domain in listed for value in domain if isinstance(value, str))
            self._texts = {clean(text).casefold(): text for text in texts} | {text: text for text in texts}
        letter = typed.swapcase() if typed.swapcase() in letters else typed
        meant = self._texts.get(typed) or self._texts.get(clean(typed).casefold(), letter)
        if clean(meant) != clean(typed):
            raise InputError(f"no variable takes {quoted(typed)}; did you mean {quoted(meant)}?", reason="UNKNOWN_NAME")
        return meant

    def checked(self, expr: Expr, known: dict[Expr, Range] | None = None) -> Expr:
        if range_of(expr, self.range_of, known).has_text:
            raise InputError("this is text, not a number or a condition")
        return expr

    def find(self, name: str, field: str = "") -> int:
        if name in self.index:
            return self.index[name]
        if not self.namespace.is_indexed:
            raise unknown_name("variable", name, self.index, field)
        with within(field) if field else nullcontext():
            if len(found := self.find_several(name)) != 1:
                raise InputError(f"{quoted(name)} names {len(found):,} variables, where one is needed")
        return found[0]

    def find_several(self, name: str) -> list[int]:
        """Returns a variable or, in a model with indices, those of a list such as `x[i, :]`."""
        if name in self.index or not self.namespace.is_indexed:
            return [self.find(name)]
        return self.variables_in(self.parse_terms(name), name)

    @staticmethod
    def variables_in(terms: Sequence[Expr], text: str) -> list[int]:
        if any(term.op != "var" for term in terms):
            raise InputError(f"{quoted(text)} must give plain variables, not values or expressions")
        return [term.value for term in terms]

    def allows(self, variable: int, value: Value) -> bool:
        domain = self.domains[variable]
        return not (type(value) is str and type(domain) is range) and value in domain  # a range would scan

    def range_of(self, variable: int) -> Range:
        if variable not in self._ranges:
            domain = self.domains[variable]
            numbers = (
                [*domain[:1], *domain[-1:]] if isinstance(domain, range) else [v for v in domain if isinstance(v, int)]
            )
            has_text = not isinstance(domain, range) and len(numbers) < len(domain)
            self._ranges[variable] = Range(min(numbers, default=0), max(numbers, default=0), bool(numbers), has_text)
        return self._ranges[variable]

    @property
    def size_of_domains(self) -> int:
        return sum(map(len, self.domains))

    def listed_domains(self) -> list[Sequence[Value]]:
        """Returns the domains for a method that visits every value. Raises InputError if they are too large."""
        if self.size_of_domains > MAX_LISTED_VALUES:
            raise too_large("values in all the domains, for a method that lists them", MAX_LISTED_VALUES, "problem")
        return list(self.domains)

    def violated_by(self, values: Sequence[Value]) -> list[Constraint]:
        return [constraint for constraint in self.constraints if not constraint.is_satisfied(values)]
