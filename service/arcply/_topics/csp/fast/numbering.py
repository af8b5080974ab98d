"""The solvers know only integers, so text values get numbers, in sorted order.

They start above every number that text could be compared with, but no higher, as CP-SAT refuses sums of large values.
"""

from functools import cached_property

from arcply._core.budget import paced
from arcply._expressions.ranges import range_of
from arcply._expressions.tree import Value, distinct_parts
from arcply._topics.csp.constraints.condition import Condition
from arcply._topics.csp.constraints.table import Table
from arcply._topics.csp.model import Problem


class Numbering:
    def __init__(self, problem: Problem) -> None:
        self._domains = problem.domains
        listed = [domain for domain in problem.domains if not isinstance(domain, range)]
        texts = {value for domain in listed for value in domain if isinstance(value, str)}
        exprs = [constraint.expr for constraint in problem.constraints if isinstance(constraint, Condition)]
        compared = [expr for constraint in problem.constraints for expr in constraint.compared_terms()]
        exprs += [*compared, *filter(None, [problem.objective, problem.divisor])]
        parts = distinct_parts(exprs)
        self._texts = sorted(texts.union(part.value for part in parts if isinstance(part.value, str)))
        self._first = 2**63
        if self._texts:
            compared += (arg for part in parts if part.op in ("==", "!=", "in") for arg in part.args)
            highs = [range_of(arg, problem.range_of).high for arg in compared]
            highs += [problem.range_of(variable).high for variable in range(len(problem.names))]
            tables = (constraint for constraint in problem.constraints if isinstance(constraint, Table))
            highs += (value for table in tables for value in table.rows.values_used if isinstance(value, int))
            self._first = max(highs, default=0) + 2
        self._codes = {text: self._first + index for index, text in enumerate(self._texts)}

    def code(self, value: Value) -> int:
        """Returns a value's number. Text that is in no domain or expression gets one that no variable takes."""
        return value if isinstance(value, int) else self._codes.get(value, min(self._first - 1, 2**60))

    def domain(self, variable: int) -> range | list[int]:
        """Returns the variable's values as numbers, in ascending order."""
        domain = self._domains[variable]
        return domain if isinstance(domain, range) else sorted(map(self.code, domain))

    @cached_property
    def domains(self) -> list[range | list[int]]:
        return list(map(self.domain, paced(range(len(self._domains)))))

    def solution(self, codes: list[int]) -> list[Value]:
        if not self._texts:
            return [*codes]
        return [self._texts[code - self._first] if code >= self._first else code for code in codes]
