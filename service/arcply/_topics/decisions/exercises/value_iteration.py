"""A few iterations of value iteration, and the policy that they give."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Self

from arcply._core.budget import Budget
from arcply._core.errors import InputError, too_large
from arcply._core.exact import Exact
from arcply._core.reals import Real, shown
from arcply._core.seeded import Draws
from arcply._core.wording import counted, listed, present
from arcply._drawing.figures import Diagram
from arcply._exercises.blanks import Blank, Entries, Entry, Place, Shape
from arcply._exercises.calculation import Calculation
from arcply._exercises.exercise import Difficulty, Part
from arcply._exercises.mistakes import Mistake
from arcply._exercises.working import Fact, Row, Table
from arcply._topics.decisions.diagrams import process_diagram, transition_table
from arcply._topics.decisions.limits import MAX_EXERCISE_BLANKS, MAX_EXERCISE_TRANSITIONS
from arcply._topics.decisions.narration import q_formula
from arcply._topics.decisions.notation import read_transitions
from arcply._topics.decisions.process import Action, Process, from_transitions

ROUNDING = "Give fractions, or decimals to two places."
VALUES, POLICY = "state_values", "policy"

_SIZES = {Difficulty.EASY: (2, 2), Difficulty.MEDIUM: (3, 2), Difficulty.HARD: (3, 3)}  # states and iterations
_ODDS = [("0.5", "0.5"), ("0.8", "0.2"), ("0.6", "0.4"), ("0.75", "0.25")]
_CLEAR = Fraction(1, 10)  # by which a drawn exercise's best action leads, so that rounding cannot change it


class ValueIterationMistake(Mistake):
    DISCOUNT_IGNORED = "You left out the discount. Multiply the next state's value by it."
    UPDATE_ORDER = "You mixed up old and new values. Check whether an update may see those of the same iteration."
    ACTIONS_AVERAGED = "You averaged over the actions. The agent chooses, so take the greatest."
    REWARD_DISCOUNTED = "You discounted the reward too. Only the next state's value is discounted."
    OUTCOMES_UNWEIGHTED = "You took a plain average of the outcomes. Multiply each by its probability, and add."


class ValueIteration(Calculation):
    name = "VALUE_ITERATION"
    title = short_title = "Value iteration"
    parts = (
        Part(VALUES, "Values", 0.8, "the values after each iteration"),
        Part(POLICY, "Policy", 0.2, "the best actions under the last values"),
    )

    def __init__(self, process: Process, iterations: int, in_place: bool, text: str = "") -> None:
        self.process, self.iterations, self.in_place, self.text = process, iterations, in_place, text
        self._acting = [state for state, actions in enumerate(process.actions) if actions]

    @classmethod
    def generate(cls, draws: Draws, difficulty: Difficulty, conventions: None, budget: Budget) -> Iterator[Self]:
        size, iterations = _SIZES[difficulty]
        while True:
            states, lines = list("ABC"[:size]), []
            names = draws.choice([("slow", "fast"), ("wait", "move"), ("safe", "bold")])
            for state in states:
                lines.append(f"{state} {names[0]} {draws.choice(states)} 1 {draws.between(-2, 4)}")
                outcomes = zip(draws.shuffled([*states, "End"]), draws.choice(_ODDS), strict=False)
                lines += [f"{state} {names[1]} {to} {odds} {2 * draws.between(-3, 5)}" for to, odds in outcomes]
            text, discount = "\n".join(lines), Fraction(draws.choice(["0.5", "0.8", "0.9"]))
            exercise = cls(from_transitions(read_transitions(text), discount), iterations, False, text)
            rows = [row for row in exercise._final_q_values() if row]
            if all(abs(a - b) > _CLEAR for a, b in rows) and len({a > b for a, b in rows}) > 1:
                yield exercise

    def check(self) -> None:
        if self.iterations < 1:
            raise InputError("an exercise needs one or more", "process.iterations")
        if self.process.size > MAX_EXERCISE_TRANSITIONS:
            raise too_large("states and transitions in an exercise", MAX_EXERCISE_TRANSITIONS, "process")
        if len(self._acting) * self.iterations > MAX_EXERCISE_BLANKS:
            raise too_large("values in an exercise", MAX_EXERCISE_BLANKS, "process.iterations")

    def task(self) -> str:
        return f"Run {counted(self.iterations, 'iteration')} of value iteration."

    def givens(self) -> list[str]:
        return [*self.process.rules, f"The discount is {shown(self.process.discount)}."]

    def rules(self) -> list[str]:
        states = self.process.states
        ends = [name for name, actions in zip(states, self.process.actions, strict=True) if not actions]
        order = "Each iteration updates all states at once, from the values of the one before."
        if self.in_place:
            order = "The states are updated one by one, in the order of the table, and each sees the newest values."
        terminal = f"{listed(ends, len(ends))} {'is' if len(ends) == 1 else 'are'} terminal, and worth 0."
        return present(f"All values start at 0. {order}", terminal if ends else "", ROUNDING)

    def diagram(self, solved: bool = False) -> Diagram:
        return process_diagram(self.process, {}, {}) if self.process.rules else transition_table(self.process)

    def _place(self, iteration: int, state: int) -> Place:
        name = self.process.states[state]
        return VALUES, f"V{iteration}{name}" if self.process.squares else f"V{iteration}({name})"

    @cached_property
    def _cells(self) -> dict[Place, tuple[int, int]]:
        """Each blank's iteration and state. The policy counts as one more iteration."""
        cells = {self._place(n, state): (n, state) for n in range(1, self.iterations + 1) for state in self._acting}
        return cells | {(POLICY, self.process.states[state]): (self.iterations + 1, state) for state in self._acting}

    def _final_q_values(self) -> list[list[Real]]:
        values: list[Exact] = [0] * len(self.process.states)
        for _ in range(self.iterations):
            values = self.process.sweep(values, self.in_place)
        return self.process.q_values(values)

    def make_blanks(self) -> list[Blank]:
        """A state whose best actions tie gets no blank for its action."""
        process, rows = self.process, self._final_q_values()
        blanks = [Blank(*place, place[1], Shape.NUMBER) for place in self._cells if place[0] == VALUES]
        for state, (name, row) in enumerate(zip(process.states, rows, strict=True)):
            if len(row) > 1 and row.count(max(row)) == 1:
                options = tuple(action.name for action in process.actions[state])
                blanks.append(Blank(POLICY, name, f"Best action in {name}", Shape.CHOICE, options))
        return blanks

    def opening_blanks(self) -> list[Blank]:
        return self.blanks[: len(self._acting)]

    def asks(self, field: str) -> bool:
        return super().asks(field) and any(blank.field == field for blank in self.blanks)

    def _seen(self, place: Place, known: Entries, in_place: bool) -> list[Exact]:
        """Returns the values from which the blank is worked out."""
        iteration, own = self._cells[place]
        sees_new = in_place and place[0] == VALUES
        states = range(len(self.process.states))
        return [known.get(self._place(iteration - (not sees_new or state >= own), state), 0) for state in states]

    def _q_value(self, action: Action, values: Sequence[Exact], mistake: Mistake | None) -> Entry:
        discount = self.process.discount
        match mistake:
            case ValueIterationMistake.DISCOUNT_IGNORED:
                return action.value(values, 1)
            case ValueIterationMistake.REWARD_DISCOUNTED:
                return discount * action.value(values, 1)
            case ValueIterationMistake.OUTCOMES_UNWEIGHTED:
                share = Fraction(1, len(action.outcomes) or 1)
                action = action._replace(outcomes=[each._replace(probability=share) for each in action.outcomes])
        return action.value(values, discount)

    def derive(self, place: Place, known: Entries, mistake: Mistake | None = None) -> Entry:
        values = self._seen(place, known, self.in_place != (mistake is ValueIterationMistake.UPDATE_ORDER))
        actions = self.process.actions[self._cells[place][1]]
        row = [self._q_value(action, values, mistake) for action in actions]
        if place[0] == POLICY:
            return actions[row.index(max(row))].name
        return Fraction(sum(row), len(row)) if mistake is ValueIterationMistake.ACTIONS_AVERAGED else max(row)

    def mistakes(self) -> Sequence[Mistake]:
        return list(ValueIterationMistake)

    def working(self) -> list[Table]:
        rows, discount = [], self.process.discount
        for blank in self.blanks:
            values = self._seen(blank.place, self.key, self.in_place)
            formulas = (
                f"{action.name or 'reward'}: {q_formula(action, values, discount)} = "
                f"{shown(action.value(values, discount))}"
                for action in self.process.actions[self._cells[blank.place][1]]
            )
            result = self.key[blank.place]
            rows.append(
                Row(
                    (blank.label, "; ".join(formulas), result if blank.field == POLICY else shown(result)),
                    [Fact(blank.place)],
                )
            )
        return [Table("The Bellman updates", ("Wanted", "The value of each action", "Best"), rows)]
