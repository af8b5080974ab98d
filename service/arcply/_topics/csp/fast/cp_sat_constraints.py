"""Translates constraints to CP-SAT's global constraints, or to expressions where it has none."""

from collections.abc import Sequence

from ortools.sat.python import cp_model

from arcply._expressions.tree import Expr, const, node, var
from arcply._topics.csp.constraints.all_different import AllDifferent
from arcply._topics.csp.constraints.base import Constraint
from arcply._topics.csp.constraints.boxes import Boxes
from arcply._topics.csp.constraints.circuit import Circuit
from arcply._topics.csp.constraints.clause import Clause
from arcply._topics.csp.constraints.cumulative import Cumulative
from arcply._topics.csp.constraints.distinct import Distinct
from arcply._topics.csp.constraints.regular import Regular
from arcply._topics.csp.constraints.table import Table
from arcply._topics.csp.fast import supports
from arcply._topics.csp.fast.cp_sat_expressions import Literal, Term, Translator
from arcply._topics.csp.fast.numbering import Numbering


class ConstraintTranslator(Translator):
    def __init__(self, model: cp_model.CpModel, variables: Sequence[Term], numbering: Numbering) -> None:
        super().__init__(model, variables, numbering)
        self._rows: dict[int, list[list[int]]] = {}  # keyed by the id() of a table's rows

    def require_constraint(self, constraint: Constraint) -> None:
        model, variables = self._model, [self._variables[variable].value for variable in constraint.scope]
        match constraint:
            case AllDifferent():
                terms = [v + offset for v, offset in zip(variables, constraint.offsets, strict=False)] or variables
                model.add(terms[0] != terms[1]) if len(terms) == 2 else model.add_all_different(terms)
            case Clause():  # the problem's variables are the model's first; add_bool_or takes several times as long
                literals = [literal - 1 if literal > 0 else literal for literal in constraint.literals]
                model.proto.constraints.add().bool_or.literals.extend(literals)
            case Table() if variables:
                if id(constraint.rows) not in self._rows:
                    rows = supports.coded(constraint.rows, len(variables), self._numbering)
                    self._rows[id(constraint.rows)] = rows.tolist()
                add = model.add_forbidden_assignments if constraint.forbidden else model.add_allowed_assignments
                add(variables, self._rows[id(constraint.rows)])
            case Distinct():
                self._distinct(constraint)
            case Cumulative():
                self._cumulative(constraint)
            case Boxes() if self._are_solid_rectangles(constraint):
                across, up = zip(*([self._interval(*axis) for axis in box] for box in constraint.boxes), strict=True)
                model.add_no_overlap_2d(across, up)
            case Circuit():
                self._circuit(constraint)
            case Regular():
                self._regular(constraint)
            case _:
                self.require(constraint.as_expression())

    def _distinct(self, constraint: Distinct) -> None:
        """Posts an all-different, in which an excepted value is replaced by one that no other term can have."""
        self.require_defined(*(terms := [self.term(term) for term in constraint.terms]))
        values, unused = [term.value for term in terms], max(term.range.high for term in terms) + 1
        for place, expr in enumerate(constraint.terms if constraint.exceptions else ()):
            is_excepted = node("in", expr, *map(const, constraint.exceptions))
            values[place] = self.term(node("if", is_excepted, const(unused + place), expr)).value
            terms[place] = Term(values[place], terms[place].range)
        self._model.add_all_different(values if constraint.exceptions else map(self._variable, terms))

    def _interval(self, start: Expr, length: Expr, is_present: Literal = True) -> cp_model.IntervalVar:
        first, size = self.term(start).value, self.term(length).value
        end = first + size if isinstance(size, int) else self._variable(self.term(node("sum", start, length)))
        if is_present is True:
            return self._model.new_interval_var(first, size, end, "")
        return self._model.new_optional_interval_var(first, size, end, is_present, "")

    def _cumulative(self, constraint: Cumulative) -> None:
        spans = []
        for task in constraint.tasks:
            self.require_defined(self.term(task.is_present))
            is_certain = (
                task.is_present.op == "const" and task.is_present.value and self.term(task.duration).range.low > 0
            )
            is_present = True if is_certain else self.holds(node("and", task.is_present, task.duration))
            spans.append(self._interval(task.start, task.duration, is_present))
        self.require(node(">=", constraint.capacity, const(0)))
        if constraint.is_exclusive:
            self._model.add_no_overlap(spans)
        else:
            demands = [self.term(task.demand).value for task in constraint.tasks]
            self._model.add_cumulative(spans, demands, self.term(constraint.capacity).value)

    def _are_solid_rectangles(self, constraint: Boxes) -> bool:
        lengths = (length for box in constraint.boxes for _, length in box)
        return {len(box) for box in constraint.boxes} == {2} and all(
            self.term(length).range.low > 0 for length in lengths
        )

    def _circuit(self, constraint: Circuit) -> None:
        arcs, labels = [], [const(label) for label in constraint.labels]
        stays = [node("==", var(variable), label) for variable, label in zip(constraint.scope, labels, strict=True)]
        self.require(node("not", node("and" if constraint.may_skip else "or", *stays)))
        for tail, variable in enumerate(constraint.scope):
            self.require(node("in", var(variable), *labels))
            possible = set(self._variables[variable].listed) if len(self._variables[variable].listed) < 10**5 else None
            for head, label in enumerate(labels):
                if possible is None or self._numbering.code(label.value) in possible or head == tail:
                    arcs.append((tail, head, self.holds(node("==", var(variable), label))))
        self._model.add_circuit(arcs)

    def _regular(self, constraint: Regular) -> None:
        transitions, accepting, _ = constraint.automaton.deterministic
        if not transitions or not accepting:
            return self.require(const(0))
        coded = [(state, self._numbering.code(value), after) for state, value, after in transitions]
        self._model.add_automaton([self._variables[at].value for at in constraint.sequence], 0, accepting, coded)
        return None
