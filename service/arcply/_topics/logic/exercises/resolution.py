"""A refutation by resolution. Any proof counts, so each step is checked against the student's own earlier lines."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import Self

from arcply._core.budget import Budget
from arcply._core.errors import InputError, too_large
from arcply._core.limits import MAX_EXERCISE_ORDER
from arcply._core.seeded import Draws
from arcply._drawing.figures import Diagram
from arcply._exercises.answers.names import Names
from arcply._exercises.blanks import Blank, Entries, Entry, Given, Shape
from arcply._exercises.exercise import Difficulty, Gap, Part, WrongAnswer
from arcply._exercises.mistakes import Mistake
from arcply._exercises.working import Row, Table
from arcply._topics.logic.cnf import Clause, clauses_of, negation, read_formula, show_clauses, symbol_of
from arcply._topics.logic.diagrams import clause_table
from arcply._topics.logic.exercises.base import FormulaExercise
from arcply._topics.logic.exercises.read_formula import read_clauses
from arcply._topics.logic.limits import MAX_EXERCISE_CLAUSES
from arcply._topics.logic.narration import clause_text
from arcply._topics.logic.question import Conventions, Question
from arcply._topics.logic.solve import Method, prove


class ResolutionMistake(Mistake):
    TWO_PAIRS_RESOLVED = "You cancelled two pairs of literals in one step. Resolution cancels exactly one pair."
    SAME_SIGNS_RESOLVED = "You cancelled literals of the same sign. Only a literal and its negation cancel."
    LITERAL_DROPPED = "You lost a literal. A resolvent keeps all the other literals of both its clauses."
    NOT_FINISHED = "You stopped before the empty clause, which is what shows that the clauses contradict each other."


Literals = frozenset[str]

RESOLVENTS = ("resolvents", "")

_ALPHABETS = ("ABCDEG", "JKLMNP", "PQRSUW")
_SIZES = {
    Difficulty.EASY: (3, 3, 1),
    Difficulty.MEDIUM: (4, 4, 2),
    Difficulty.HARD: (5, 6, 3),
}  # symbols, steps, spares
_MAX_WIDTH = 3
_MAX_UNFINISHED = 0.8  # the most for a proof that has a fault or is not finished


def _resolvents(clauses: Sequence[Literals]) -> set[Literals]:
    return {
        (a - {literal}) | (b - {negation(literal)}) for a, b in combinations(clauses, 2) for literal in _clashes(a, b)
    }


def _clashes(first: Literals, second: Literals) -> list[str]:
    return [literal for literal in first if negation(literal) in second]


def _ordered(literals: Literals) -> Clause:
    return tuple(sorted(literals, key=lambda literal: (symbol_of(literal), literal)))


def _random_clauses(draws: Draws, symbols: str, steps: int, spares: int) -> list[Literals]:
    """Grows a refutation backwards from the empty clause, and adds clauses that it does not need."""
    clauses = [Literals()]
    for _ in range(steps):
        clause = clauses.pop(draws.below(len(clauses)))
        pivot = draws.choice([name for name in symbols if name not in map(symbol_of, clause)] or symbols)
        sides = {literal: draws.below(3) for literal in _ordered(clause)}  # 2 is both
        clauses += [
            frozenset([own, *(literal for literal, side in sides.items() if side != other)])
            for other, own in enumerate((pivot, negation(pivot)))
        ]
    for _ in range(spares):
        clauses.append(frozenset(draws.choice([name, negation(name)]) for name in draws.shuffled(symbols)[:2]))
    return draws.shuffled(clauses)


class Resolution(FormulaExercise):
    name = "RESOLUTION"
    title, short_title = "Proof by resolution", "Resolution"
    work_unit = "steps of the proof"
    has_conventions = False
    parts = (Part("resolvents", "The proof", 1),)

    @classmethod
    def generate(cls, draws: Draws, difficulty: Difficulty, conventions: Conventions, budget: Budget) -> Iterator[Self]:
        count, steps, spares = _SIZES[difficulty]
        while True:
            budget.tick()
            clauses = _random_clauses(draws, draws.choice(_ALPHABETS)[:count], steps, spares)
            is_tidy = all(len(c) <= _MAX_WIDTH and not _clashes(c, c) for c in clauses)
            if is_tidy and not any(a <= b or b <= a for a, b in combinations(clauses, 2)):
                exercise = cls(read_formula(show_clauses([*map(_ordered, clauses)])), conventions, budget)
                if exercise.work() == steps:
                    yield exercise

    @cached_property
    def _given(self) -> list[Literals]:
        return [*map(frozenset, clauses_of(self.formula))]

    def _proof_from(self, clauses: Sequence[Literals]) -> tuple[Literals, ...]:
        """Returns the resolvents of a short refutation, or nothing if there is none."""
        question = Question([read_formula(show_clauses([*map(_ordered, clauses)]))])
        answer = prove(question, Method.RESOLUTION, Conventions(), self.budget.with_nodes(None))
        self.budget.check()
        return tuple(frozenset(line.literals) for line in answer.proof if line.parents and answer.true_symbols is None)

    def check(self) -> None:
        if len(self._given) > MAX_EXERCISE_CLAUSES:
            raise too_large("clauses in an exercise", MAX_EXERCISE_CLAUSES, "formula")
        if not 0 < self.work() <= MAX_EXERCISE_ORDER:
            detail = f"needs clauses that resolution refutes in 1 to {MAX_EXERCISE_ORDER} steps; add the negated query"
            raise InputError(detail, "formula")

    def task(self) -> str:
        return "Show by resolution that these clauses are unsatisfiable. List the clauses that you derive, in order."

    def rules(self) -> list[str]:
        return [
            "Each must be the resolvent of two earlier clauses, and the last must be the empty clause. Any such proof "
            "is right.",
            "Put semicolons between them, as in A ∨ ¬B; A; empty. You may type ~ for ¬ and | for ∨.",
        ]

    def work(self) -> int:
        return len(self.key[RESOLVENTS])

    def diagram(self, solved: bool = False) -> Diagram:
        return clause_table([*map(_ordered, (*self._given, *(self.key[RESOLVENTS] if solved else ())))])

    def make_blanks(self) -> list[Blank]:
        return [Blank(*RESOLVENTS, "Clauses derived", Shape.TEXT)]

    def read(self, blank: Blank, given: Given) -> Entry:
        return tuple(map(frozenset, read_clauses(given, Names("symbol", self.symbols))))

    def write(self, blank: Blank, value: Entry) -> str:
        return "; ".join(clause_text(_ordered(clause)) if clause else "empty" for clause in value)

    def solve(self) -> Entries:
        return {RESOLVENTS: self._proof_from(self._given)}

    def working(self) -> list[Table]:
        lines, rows = [*self._given], []
        for clause in self.key[RESOLVENTS]:
            pairs = combinations(enumerate(lines, 1), 2)
            (first, a), (second, b) = next(pair for pair in pairs if clause in _resolvents([c for _, c in pair]))
            lines.append(clause)
            source = f"{first} and {second}, on {symbol_of(min(_clashes(a, b)))}"
            rows.append(Row((str(len(lines)), clause_text(_ordered(clause)), source)))
        return [Table("One refutation", ("Clause", "Resolvent", "From"), rows)]

    def wrong_answers(self) -> Iterator[WrongAnswer]:
        return iter(())

    def _steps(self, entries: Entries) -> list[Literals]:
        """Returns the student's new clauses, up to the empty one. Copies of earlier clauses are left out."""
        steps = [clause for clause in dict.fromkeys(entries[RESOLVENTS]) if clause not in self._given]
        return steps[: steps.index(Literals()) + 1] if Literals() in steps else steps

    def _faults(self, steps: Sequence[Literals]) -> dict[Literals, list[Literals]]:
        """Returns each step that is no resolvent of two lines before it, with those lines."""
        lines, faults, possible = [*self._given], {}, _resolvents(self._given)
        for step in steps:
            self.budget.check()
            if step not in possible:
                faults[step] = [*lines]
            possible.update(*(_resolvents([step, line]) for line in lines))
            lines.append(step)
        return faults

    def evident_mistakes(self, entries: Entries) -> list[Mistake]:
        found: list[Mistake] = []
        for step, lines in list(self._faults(steps := self._steps(entries)).items())[:1]:
            pairs = list(combinations(lines, 2))
            if any(
                len(gone := _clashes(a, b)) > 1 and step == (a | b) - {*gone, *map(negation, gone)} for a, b in pairs
            ):
                found.append(ResolutionMistake.TWO_PAIRS_RESOLVED)
            elif step and any(step < other and len(other) == len(step) + 1 for other in _resolvents(lines)):
                found.append(ResolutionMistake.LITERAL_DROPPED)
            elif step and any(step == (a | b) - {shared} for a, b in pairs for shared in a & b):
                found.append(ResolutionMistake.SAME_SIGNS_RESOLVED)
        return found if Literals() in steps else [*found, ResolutionMistake.NOT_FINISHED]

    def remarks(self, entries: Entries) -> list[str]:
        first = list(self._faults(self._steps(entries)))[:1]
        return [
            f"Your proof first goes wrong at {clause_text(_ordered(step))}: no two clauses before it resolve to that."
            for step in first
        ]

    def mark(self, entries: Entries) -> dict[str, float]:
        """A faulty proof earns by how much nearer its sound steps come, or by its steps that follow from its own."""
        steps = self._steps(entries)
        faults, sound = self._faults(steps), [*self._given]
        for step in steps:
            sound += [step] if step in _resolvents(sound) else []
        if Literals() in sound and not faults:
            return {"resolvents": 1}
        left = 0 if Literals() in sound else len(self._proof_from(sound))
        # Anything follows from clauses that are made up, so a list of all clauses must not earn by its length.
        surplus = max(0, len(steps) - self.work()) if faults else 0
        nearer = (self.work() - left - (len(faults) + surplus) / 2) / self.work()
        following = (len(steps) - surplus - 2 * len(faults)) / max(len(steps), self.work()) * (Literals() in steps)
        is_founded = Literals() not in faults and len(sound) > len(self._given)
        return {"resolvents": min(_MAX_UNFINISHED, max(0, nearer, following * is_founded))}

    def gaps(self) -> list[Gap]:
        """Offers multiple choice, as a question bank cannot check a proof. Each wrong option has one sign changed."""
        blank, proof = self.blanks[0], self.key[RESOLVENTS]
        changed = [
            (*proof[:at], clause - {literal} | {negation(literal)}, *proof[at + 1 :])
            for at, clause in enumerate(proof)
            for literal in _ordered(clause)
        ]
        faulty = [
            steps
            for steps in (*changed, proof[1:], proof[-1:])
            if steps and self._faults(self._steps({RESOLVENTS: steps}))
        ]
        options = tuple(sorted({self.write(blank, steps) for steps in (proof, *faulty[:5])}))
        return [
            Gap(blank.field, "The correct proof", Shape.CHOICE, [self.write(blank, proof)], options, is_typable=False)
        ]
