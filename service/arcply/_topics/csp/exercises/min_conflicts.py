"""Min-conflicts, with the variables to repair prescribed."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from arcply._core.budget import Budget
from arcply._core.errors import InputError, too_large
from arcply._core.limits import MAX_EXERCISE_ORDER
from arcply._core.seeded import Draws
from arcply._core.tracing import Trace
from arcply._core.wording import listed
from arcply._drawing.figures import Diagram
from arcply._exercises.answers.lists import Vocabulary
from arcply._exercises.answers.names import Names
from arcply._exercises.answers.numbers import read_value
from arcply._exercises.answers.words import word_set
from arcply._exercises.blanks import Blank, Entries, Entry, Given, Place, Shape
from arcply._exercises.exercise import Difficulty, Part, WrongAnswer
from arcply._exercises.mistakes import Mistake
from arcply._exercises.scoring import beyond
from arcply._exercises.working import Fact, Row, Table
from arcply._expressions.tree import Value, Values
from arcply._topics.csp import templates
from arcply._topics.csp.constraints.base import Constraint
from arcply._topics.csp.diagrams.problems import constraint_graph, repair_table
from arcply._topics.csp.diagrams.puzzles import queens_board
from arcply._topics.csp.exercises.base import ProblemExercise
from arcply._topics.csp.model import Problem
from arcply._topics.csp.textbook.options import Conventions
from arcply._topics.csp.textbook.replay import repairs_of
from arcply._topics.csp.textbook.solve import solve_by_min_conflicts
from arcply._topics.csp.textbook.steps import CspStep


class RepairMistake(Mistake):
    PAIRS_COUNTED_TWICE = "You counted each conflict from both of its ends. A pair in conflict counts once."
    VARIABLES_COUNTED = "You counted the variables that are in conflict. Count the conflicts themselves."
    DIAGONALS_MISSED = "You counted only queens in the same row. Queens attack along both diagonals too."
    EARLIER_REPAIRS_FORGOTTEN = "You weighed each repair against the start. Use the values that the last repair left."
    TIES_TO_LAST = "You took the last of the values with the fewest conflicts. Ties go to the one listed first."


_SIZES = {Difficulty.EASY: (4, 2), Difficulty.MEDIUM: (5, 3), Difficulty.HARD: (6, 4)}  # the queens, and the repairs
_WORDS = word_set("row value move moves moved goes go stays stay to in at")


class _Method(NamedTuple):
    pieces: Sequence[Constraint]
    count: Callable[[list[Constraint]], int] = len  # of the pieces that are broken
    forgets: bool = False
    takes_last: bool = False


class Repairs(ProblemExercise):
    name = "MIN_CONFLICTS"
    title = short_title = "Min-conflicts"
    has_conventions = False
    work_unit = "conflicts at the start"
    parts = (
        Part("repairs", "Values chosen", 0.5, "the value that each repair chooses"),
        Part(
            "conflicts",
            "Numbers of conflicts",
            0.5,
            "the number of conflicts in all at the start and after each repair",
        ),
    )

    def __init__(
        self, problem: Problem, budget: Budget, start: Mapping[int, Value], order: Sequence[int], is_queens: bool
    ) -> None:
        super().__init__(problem, Conventions(), budget, start)
        self.order, self.is_queens = order, is_queens

    @classmethod
    def generate(cls, draws: Draws, difficulty: Difficulty, conventions: Conventions, budget: Budget) -> Iterator[Self]:
        size, repairs = _SIZES[difficulty]
        problem = templates.queens(size)
        method = _method_for(problem)
        while True:
            start = {column: draws.between(1, size) for column in range(size)}
            exercise = cls(problem, budget, start, draws.shuffled(range(size))[:repairs], is_queens=True)
            exercise._method = method
            counts = [count for (field, _), count in exercise.key.items() if field == "conflicts"]
            rows = [row for (field, _), row in exercise.key.items() if field == "repairs"]
            if len(set(counts)) > repairs and len(set(rows)) > 1:  # each repair helps, and no one row is always right
                yield exercise

    def check(self) -> None:
        self.check_problem()
        if len(self.assignments) < len(self.problem.names):
            raise InputError("min-conflicts starts with a value for every variable", "assignments")
        if not self.order:
            raise InputError("needs the variables to repair", "repair_order")
        if len(self.order) > MAX_EXERCISE_ORDER:
            raise too_large("repairs in an exercise", MAX_EXERCISE_ORDER, "repair_order")
        if (made := sum(field == "repairs" for field, _ in self.key)) < len(self.order):
            raise InputError(f"the search ends after {made} of these {len(self.order)} repairs", "repair_order")

    def task(self) -> str:
        return "Repair this assignment by min-conflicts."

    def givens(self) -> list[str]:
        names = self.problem.names
        start = ", ".join(f"{name} = {self.assignments[variable]}" for variable, name in enumerate(names))
        queens = "Each variable is the row of the queen in one column, counted from the top."
        return [
            *([queens] if self.is_queens else self.problem_lines()),
            f"The start is {start}.",
            f"Repair {listed([names[variable] for variable in self.order], len(self.order))}, in this order.",
        ]

    def rules(self) -> list[str]:
        if self.is_queens:
            conflict = "A conflict is a pair of queens in one row or diagonal, even with another queen between them."
        else:
            conflict = "A conflict is a broken constraint. An all-different has one for each pair of equal variables."
        tie = "the topmost row" if self.is_queens else "the value listed first"
        return [
            *self.unary_rule(),
            conflict,
            f"A repair takes the value with the fewest conflicts, which may be the one it has. Ties go to {tie}.",
        ]

    def work(self) -> int:
        return int(self.key["conflicts", "0"])

    @cached_property
    def _steps(self) -> list[CspStep]:
        trace, budget = Trace[CspStep](), self.budget.with_nodes(None)
        solve_by_min_conflicts(self.problem, budget, start=self.assignments, trace=trace, order=self.order)
        self.budget.check()
        return trace.steps

    def diagram(self, solved: bool = False) -> Diagram:
        if solved:
            return repair_table(self.problem, self._steps, is_blank=False)
        return queens_board(self.problem.names, self._start) if self.is_queens else constraint_graph(self.problem)

    def make_blanks(self) -> list[Blank]:
        blanks = [Blank("conflicts", "0", "Conflicts at the start", Shape.NUMBER)]
        for step, variable in enumerate(self.order, 1):
            label = f"Repair {step}: value of {self.problem.names[variable]}"
            blanks.append(Blank("repairs", str(step), label, Shape.CHOICE, self.options_of(variable)))
            blanks.append(Blank("conflicts", str(step), f"Conflicts after repair {step}", Shape.NUMBER))
        return blanks

    def spare_keys(self, field: str) -> list[str]:
        return []

    def read(self, blank: Blank, given: Given) -> Entry:
        if blank.field == "conflicts":
            return read_value(given, ["conflicts", "conflict", "pairs", "pair", "attacking", "attacks"])
        if isinstance(given, str) and given not in blank.options:  # `2 -> 5` gives the old value and the new
            given = re.sub(r"^[^>→]*(?:[-=]>|→)", "", given)
        return super().read(blank, given)

    def vocabulary(self, blank: Blank) -> Vocabulary:
        return Vocabulary(Names("value", blank.options), _WORDS, [self.problem.names[self.order[int(blank.key) - 1]]])

    @cached_property
    def _start(self) -> list[Value]:
        return [self.assignments[variable] for variable in range(len(self.problem.names))]

    @cached_property
    def _method(self) -> _Method:
        return _method_for(self.problem)

    def solve(self) -> Entries:
        entries: Entries = {}
        for step, (assigned, repair) in enumerate(repairs_of(self._steps)):
            if values := [assigned[name] for name in self.problem.names if name in assigned]:
                entries["conflicts", str(step)] = len(_broken(self._method.pieces, values))
            if repair:
                entries["repairs", str(step + 1)] = str(repair.value)
        return entries

    def working(self) -> list[Table]:
        rows = [Row(("Start", "", "", str(self.key["conflicts", "0"])), [Fact(("conflicts", "0"))])]
        for step, repair in enumerate(filter(None, (repair for _, repair in repairs_of(self._steps))), 1):
            counts = ", ".join(f"{value}: {count}" for value, count in repair.counts.items())
            cells = repair.variable, counts, str(repair.value), str(self.key["conflicts", str(step)])
            rows.append(Row(cells, [Fact((field, str(step))) for field in ("repairs", "conflicts")]))
        return [Table("The repairs", ("Variable", "Its conflicts with each value", "Chosen", "Conflicts in all"), rows)]

    def _best_value(self, values: list[Value], variable: int, method: _Method) -> Value:
        own = [piece for piece in method.pieces if variable in piece.scope]

        def badness(value: Value) -> tuple[bool, int]:
            broken = _broken(own, [*values[:variable], value, *values[variable + 1 :]])
            return any(len(piece.scope) == 1 for piece in broken), len(broken)

        self.budget.check()
        return min(self.problem.domains[variable][:: -1 if method.takes_last else 1], key=badness)

    def _repaired(self, method: _Method, chosen: Entries) -> Entries:
        """Returns each step's answers, carrying forward the values in `chosen` in place of the best ones."""
        values = list(self._start)
        entries: Entries = {("conflicts", "0"): method.count(_broken(method.pieces, values))}
        for step, variable in enumerate(self.order, 1):
            best = self._best_value(self._start if method.forgets else values, variable, method)
            by_text = {str(value): value for value in self.problem.domains[variable]}
            values[variable] = by_text[chosen.get(("repairs", str(step)), str(best))]
            entries["repairs", str(step)] = str(best)
            entries["conflicts", str(step)] = method.count(_broken(method.pieces, values))
        return entries

    def wrong_answers(self) -> Iterator[WrongAnswer]:
        right = self._method
        methods = {
            RepairMistake.PAIRS_COUNTED_TWICE: right._replace(count=lambda broken: sum(len(p.scope) for p in broken)),
            RepairMistake.VARIABLES_COUNTED: right._replace(count=lambda b: len({v for p in b for v in p.scope})),
            RepairMistake.EARLIER_REPAIRS_FORGOTTEN: right._replace(forgets=True),
            RepairMistake.TIES_TO_LAST: right._replace(takes_last=True),
        }
        if self.is_queens:
            methods[RepairMistake.DIAGONALS_MISSED] = _Method(list(self.problem.constraints[0].decompose()))
        return (WrongAnswer(mistake, self._repaired(method, {})) for mistake, method in methods.items())

    def mark(self, entries: Entries) -> dict[str, float]:
        right = {place for place in self.key if entries.get(place) == self.key[place]} | self.carried(entries)
        fields = [field for field, _ in right]
        by_guessing = sum(1 / len(self.problem.domains[variable]) for variable in self.order) / len(self.order)
        return {
            "repairs": beyond(fields.count("repairs") / len(self.order), by_guessing),
            "conflicts": fields.count("conflicts") / (len(self.order) + 1),
        }

    def carried(self, entries: Entries) -> set[Place]:
        """Returns the answers that differ from the key, but are right given the student's earlier repairs."""
        following = self._repaired(self._method, entries)
        carried = {place for place in self.key if self.key[place] != entries.get(place) == following[place]}
        values = [*map(str, self._start)]
        for step, variable in enumerate(self.order, 1):
            chosen = entries.get(("repairs", str(step))) or following["repairs", str(step)]
            if chosen == values[variable] != following["repairs", str(step)]:  # with no move, the count is only copied
                carried.discard(("conflicts", str(step)))
            values[variable] = chosen
        return carried


def _method_for(problem: Problem) -> _Method:
    return _Method([piece for constraint in problem.constraints for piece in constraint.decompose()])


def _broken(pieces: Sequence[Constraint], values: Values) -> list[Constraint]:
    return [piece for piece in pieces if not piece.is_satisfied(values)]
