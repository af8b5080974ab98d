"""Which paths are active, and so whether two variables are d-separated."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, islice
from typing import Self

from arcply._core.budget import Budget
from arcply._core.errors import InputError, too_large
from arcply._core.limits import MAX_EXERCISE_VARIABLES
from arcply._core.seeded import Draws
from arcply._core.wording import listed
from arcply._drawing.figures import Diagram
from arcply._exercises.answers.choices import read_verdict
from arcply._exercises.answers.lists import read_kept
from arcply._exercises.answers.words import plain
from arcply._exercises.blanks import Blank, Entries, Entry, Given, Place, Shape
from arcply._exercises.exercise import Difficulty, Exercise, Part, WrongAnswer
from arcply._exercises.mistakes import Mistake
from arcply._exercises.scoring import overlap
from arcply._exercises.working import Fact, Row, Table
from arcply._topics.probability.diagrams import path_diagram, verdict_diagram
from arcply._topics.probability.limits import MAX_EXERCISE_PATHS
from arcply._topics.probability.separation import Path, Separation

ACTIVE, INDEPENDENT = ("active_paths", ""), ("independent", "")

_SIZES = {Difficulty.EASY: (5, 5, 2), Difficulty.MEDIUM: (6, 7, 3), Difficulty.HARD: (8, 10, 5)}  # nodes, edges, paths


class SeparationMistake(Mistake):
    COLLIDER_AS_CHAIN = (
        "You treated a collider like any other variable. It works the other way round: unobserved, it blocks."
    )
    OBSERVED_NOT_BLOCKING = (
        "You passed through an observed variable that is no collider. Such a variable blocks the path."
    )
    DESCENDANT_IGNORED = "You looked only at the collider itself. An observed descendant opens it too."
    COLLIDER_NEVER_OPENS = "You took every collider as blocking. Observing it, or a descendant, opens it."


class DSeparation(Exercise[None]):
    name = "D_SEPARATION"
    title = short_title = "d-separation"
    has_conventions = False
    parts = (
        Part("active_paths", "Active paths", 0.8, "the paths that are active"),
        Part("independent", "Verdict", 0.2, "whether independence is guaranteed"),
    )

    def __init__(self, question: Separation, text: str = "") -> None:
        self.question, self.text = question, text

    @classmethod
    def generate(cls, draws: Draws, difficulty: Difficulty, conventions: None, budget: Budget) -> Iterator[Self]:
        size, edge_count, least = _SIZES[difficulty]
        names, is_independent = "ABCDEFGH"[:size], draws.below(2) == 0
        near = [pair for pair in combinations(names, 2) if ord(pair[1]) - ord(pair[0]) <= 4]
        while True:
            budget.tick()
            edges = sorted(draws.shuffled(near)[:edge_count], key=lambda edge: edge[::-1])
            first, second, *given = draws.shuffled(names)[: 2 + draws.between(1, size // 3)]
            if {name for edge in edges for name in edge} != set(names) or {first, second} in map(set, edges):
                continue
            parents = {name: [parent for parent, child in edges if child == name] for name in names}
            text = "\n".join([", ".join(names), *(f"{parent} -> {child}" for parent, child in edges)])
            exercise = cls(Separation(parents, [first], [second], sorted(given)), text)
            if least <= len(exercise._paths) <= least + 1 and (not exercise.key[ACTIVE]) == is_independent:
                answers = [wrong.entries[ACTIVE] for wrong in islice(exercise.wrong_answers(), 2)]
                if len(exercise.key[ACTIVE]) < len(exercise._paths) and all(answers):
                    yield exercise

    @cached_property
    def _paths(self) -> dict[str, Path]:
        """The order depends only on the names, and not on how the graph was written."""
        paths = sorted(self.question.paths()[0], key=lambda path: (len(path), list(path)))
        return {f"P{number}": path for number, path in enumerate(paths, 1)}

    def check(self) -> None:
        if len(self.question.parents) > MAX_EXERCISE_VARIABLES:
            raise too_large("variables in an exercise", MAX_EXERCISE_VARIABLES, "independence")
        if len(self._paths) > MAX_EXERCISE_PATHS or not self.question.paths()[1]:
            raise too_large("paths in an exercise", MAX_EXERCISE_PATHS, "independence")
        if not self._paths:
            raise InputError("no path joins the two sets, so there is nothing to test", "independence")

    def task(self) -> str:
        first, second, given = (
            listed(names, len(names)) for names in (self.question.first, self.question.second, self.question.given)
        )
        observed = f"given {given}" if given else "with nothing observed"
        return f"Decide by d-separation whether {first} must be independent of {second}, {observed}."

    def givens(self) -> list[str]:
        return [f"Path {label}: {self.question.drawn(path)}." for label, path in self._paths.items()]

    def rules(self) -> list[str]:
        return ["A path is active if no variable on it blocks it."]

    def diagram(self, solved: bool = False) -> Diagram:
        if not solved:
            return path_diagram(self.question)
        return verdict_diagram(self.question, self.question.active_path(), [*self._paths.values()])

    def make_blanks(self) -> list[Blank]:
        return [
            Blank(*ACTIVE, "Active paths", Shape.PICKED, tuple(self._paths)),
            Blank(*INDEPENDENT, "Independent", Shape.CHOICE, ("yes", "no")),
        ]

    def typing_order(self, blank: Blank) -> str:
        return "in the order listed" if blank.place == ACTIVE else ""

    def read(self, blank: Blank, given: Given) -> Entry:
        if blank.place == INDEPENDENT:
            return read_verdict(given, "independent|guaranteed|necessarily|d-separated", "dependent|d-connected")
        items = [self._with_labels(item) for item in given]
        if re.fullmatch(r"all(?: (?:but|except) .+)?", ", ".join(items), re.IGNORECASE):
            return read_kept(items, self.vocabulary(blank))
        return super().read(blank, items)

    def _with_labels(self, text: str) -> str:
        """Puts a path's label in place of its number, and of the path as it is printed or written with dashes."""
        text = plain(text).replace("->", "→").replace("<-", "←")
        for label, path in self._paths.items():
            printed = re.split(" ([←→]) ", self.question.drawn(path))
            parts = [f" ?[-{part}] ?" if place % 2 else re.escape(part) for place, part in enumerate(printed)]
            text = re.sub(rf"(?<![-←→\w])(?<![-←→] ){''.join(parts)}(?!\w| ?[-←→])", label, text)
        return re.sub("[0-9]+", r"P\g<0>", text) if re.fullmatch(r"[0-9, ;&]+", text) else text

    def _answer(self, mistake: Mistake | None) -> Entries:
        question = self.question

        def blocks(name: str, is_collider: bool) -> bool:
            match mistake, is_collider:
                case SeparationMistake.COLLIDER_AS_CHAIN, True:
                    return name in question.observed
                case SeparationMistake.OBSERVED_NOT_BLOCKING, False:
                    return False
                case SeparationMistake.DESCENDANT_IGNORED, True:
                    return name not in question.observed
                case SeparationMistake.COLLIDER_NEVER_OPENS, True:
                    return True
            return question.blocks(name, is_collider)

        active = frozenset(
            label for label, path in self._paths.items() if not any(blocks(*t) for t in question.triples(path))
        )
        return {ACTIVE: active, INDEPENDENT: "no" if active else "yes"}

    def solve(self) -> Entries:
        return self._answer(None)

    def wrong_answers(self) -> Iterator[WrongAnswer]:
        return (WrongAnswer(mistake, self._answer(mistake), rank < 2) for rank, mistake in enumerate(SeparationMistake))

    def working(self) -> list[Table]:
        rows = [
            Row(
                (f"{label}: {self.question.drawn(path)}", f"It is {self.question.reason(path)}."),
                [Fact(ACTIVE, items=[label])],
            )
            for label, path in self._paths.items()
        ]
        verdict = (
            "A path is active, so it is not guaranteed." if self.key[ACTIVE] else "No path is active, so it holds."
        )
        return [
            Table("Path by path", ("Path", "Finding"), [*rows, Row(("Independence", verdict), [Fact(INDEPENDENT)])])
        ]

    def mark(self, entries: Entries) -> dict[str, float]:
        is_right = entries.get(INDEPENDENT) == self.key[INDEPENDENT] or bool(self.carried(entries))
        picked = overlap(entries.get(ACTIVE, frozenset()), self.key[ACTIVE], len(self._paths))
        if not self.key[ACTIVE] and ACTIVE in entries:  # each path that is rightly left out earns its share
            picked = max(0, 1 - 2 * len(entries[ACTIVE]) / len(self._paths))
        return {"active_paths": picked, "independent": is_right}

    def carried(self, entries: Entries) -> set[Place]:
        """Accepts a verdict that follows from the student's own paths, if they are wrong about only one."""
        if ACTIVE not in entries or len(self._paths) == 1 or len(entries[ACTIVE] ^ self.key[ACTIVE]) != 1:
            return set()
        following = "no" if entries[ACTIVE] else "yes"
        return {INDEPENDENT} if entries.get(INDEPENDENT) == following != self.key[INDEPENDENT] else set()
