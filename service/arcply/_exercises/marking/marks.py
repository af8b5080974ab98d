"""The mark for one answer, and `marks.csv`, which has a row for each."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase

from arcply._core.files import File
from arcply._core.wording import listed, present
from arcply._exercises.exercise import AnyExercise
from arcply._exercises.export.sheets import csv_file
from arcply._exercises.marking.sheet import SheetRow, student_key
from arcply._exercises.reading import ParsedAnswer


@dataclass(eq=False)
class Mark:
    row: SheetRow
    student: str = ""
    exercise: AnyExercise | None = None  # None if it is not known
    answer: ParsedAnswer = field(default_factory=ParsedAnswer)
    own_score: float | None = None  # Arcply's. None is not 0: it could not mark the row
    parts: Mapping[str, float] = field(default_factory=dict)
    mistakes: Sequence[str] = ()
    possible_mistakes: Sequence[str] = ()
    readings: Sequence[str] = ()
    unread: str = ""  # why Arcply's score may be too low, or is missing. Points by hand settle this
    faults: list[str] = field(default_factory=list)  # what else a person must check
    is_blank: bool = False
    by_hand: float | None = None  # points
    feedback: list[str] = field(default_factory=list)  # from the marker, for the student

    @property
    def title(self) -> str:
        return self.exercise.short_title if self.exercise else ""

    @property
    def question(self) -> str:
        return self.row.question or self.title

    @property
    def out_of(self) -> float | None:
        return self.exercise.setting.points or 1 if self.exercise else None

    @property
    def score(self) -> float | None:
        return (
            self.own_score
            if self.by_hand is None
            else min(1.0, round(self.by_hand / max(0.01, round(self.out_of or 1, 2)), 4))
        )

    @property
    def own_points(self) -> float | None:
        return None if self.own_score is None else round(self.own_score * (self.out_of or 1), 2)

    @property
    def points(self) -> float | None:
        return self.own_points if self.by_hand is None else self.by_hand

    @property
    def flag(self) -> str:
        """Why a person must check the row, or ""."""
        return "; ".join(present(*self.faults, self.unread if self.by_hand is None else ""))

    @property
    def note(self) -> str:
        if self.by_hand is None:
            return self.flag or ("nothing is filled in" if self.is_blank else "")
        replaced = "" if self.own_points is None else f", in place of Arcply's {self.own_points:g}"
        return "; ".join(present(self.flag, f"points given by hand{replaced}"))


def question_order(label: str) -> tuple[int, str]:
    return len(label.rstrip(ascii_lowercase)), label


def by_student(marks: list[Mark]) -> dict[str, list[Mark]]:
    """Groups marks by whose they are. A sheet without names is taken to hold one paper for each variant."""
    names: dict[str, str] = {}
    students: dict[str, list[Mark]] = {}
    for mark in marks:
        carried = mark.row.carried
        variant = f"variant {carried['variant']}" if carried.get("variant") and not mark.row.is_whole_paper else ""
        name = mark.student or carried.get("name") or variant or f"row {mark.row.number}"
        students.setdefault(names.setdefault(student_key(name), name), []).append(mark)
    return students


def flag_repeats(marks: list[Mark]) -> None:
    """Flags the rows of a student's paper that has been typed in twice."""
    alike = defaultdict[tuple[str, str, str], list[Mark]](list)
    for mark in marks:
        if mark.student and mark.row.code and mark.exercise:
            alike[student_key(mark.student), mark.row.token, mark.question].append(mark)
    for repeats in (found for found in alike.values() if len(found) > 1):
        rows = listed([str(mark.row.number) for mark in repeats])
        for mark in repeats:
            mark.faults.append(f"this paper is in rows {rows}")


def write_marks(marks: list[Mark]) -> File:
    carried = list(dict.fromkeys(name for mark in marks for name in mark.row.carried))
    parts = list(dict.fromkeys(name for mark in marks for name in mark.parts))
    heading = ["row", "student", *carried, "score", *(f"{part}_score" for part in parts), "mistakes", "note"]
    heading += ["possible_mistakes", "points", "out_of", "review", "read_as", "by_hand"]
    rows = (
        [
            *(mark.row.number, mark.student, *map(mark.row.carried.get, carried)),
            *(mark.score, *map(mark.parts.get, parts), " ".join(mark.mistakes), mark.note),
            *(" ".join(mark.possible_mistakes), mark.points, mark.out_of),
            *("yes" if mark.flag else "", "; ".join(mark.readings), "" if mark.by_hand is None else "yes"),
        ]
        for mark in marks
    )
    return csv_file("marks.csv", [heading, *rows])
