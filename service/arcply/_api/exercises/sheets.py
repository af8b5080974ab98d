"""GradeSheet: a whole class's answers, marked at once."""

from collections.abc import Iterator

from arcply._api import convert
from arcply._api.exercises.single import write_grade
from arcply._api.exercises.tokens import Signed, open_token
from arcply._api.job import Job
from arcply._core.errors import InputError
from arcply._core.progress import Progress
from arcply._core.wording import counted, listed
from arcply._exercises.marking.by_hand import apply_by_hand
from arcply._exercises.marking.feedback import write_feedback
from arcply._exercises.marking.marks import Mark, flag_repeats, write_marks
from arcply._exercises.marking.sheet import Key, SheetRow, read_sheet
from arcply._exercises.marking.totals import write_summary, write_totals
from arcply._exercises.reading import read_answer
from arcply_client.v1 import exercises_pb2 as pb


def _exercise_of(row: SheetRow, job: Job) -> Signed:
    if row.error:
        raise row.error
    signed = open_token(row.token, job)
    row.check_student(signed.content.student)
    fields = [blank.field for blank in signed.exercise.required_blanks]
    has_points = any(label in ("", row.question, row.question[:-1]) for label, what in row.by_hand if what == "points")
    if fields and row.cells.keys().isdisjoint(fields) and not has_points and (row.cells or not row.is_whole_paper):
        raise InputError(f"the sheet has no column for this kind's answer, such as {fields[0]}")
    return signed


def _mark_row(row: SheetRow, signed: Signed) -> tuple[Mark, pb.GradeExerciseResponse]:
    read = read_answer(signed.exercise, row.cells)
    grade = write_grade(signed, row.cells, read, pb.Feedback.MISTAKES)
    asked = dict.fromkeys(blank.field for blank in signed.exercise.required_blanks)
    faults = [
        *map(str, read.errors),
        *(f"{field}: the sheet has no column for it" for field in asked if field not in row.cells),
        *(f"{field}: is filled in, but this question does not ask for it" for field in grade.unused_fields),
    ]
    is_written = signed.exercise.answer_lines is not None
    mark = Mark(
        row,
        signed.content.student or row.student,
        signed.exercise,
        read,
        own_score=None if is_written else grade.score,
        parts={part.field: part.score for part in grade.parts},
        mistakes=[found.name for found in grade.misconceptions if not found.uncertain],
        possible_mistakes=[found.name for found in grade.misconceptions if found.uncertain],
        readings=[f"{reading.label}: {reading.read_as}" for reading in grade.readings if reading.read_as],
        unread="; ".join(["it is marked by hand, and has no points yet", *faults] if is_written else faults),
        is_blank=not (is_written or read.entries or read.errors or grade.unused_fields),
    )
    return mark, grade


def _row_message(mark: Mark, grade: pb.GradeExerciseResponse | None) -> pb.GradeSheetResponse.Row:
    if grade and mark.by_hand is not None:
        grade.score, grade.points = mark.score or 0, mark.by_hand
    return pb.GradeSheetResponse.Row(
        number=mark.row.number,
        student=mark.student,
        question=mark.row.question,
        grade=None if mark.score is None else grade,
        error=mark.flag,
        blank=mark.is_blank and mark.by_hand is None,
        by_hand=mark.by_hand is not None,
    )


def _notes_on_overrides(marks: list[Mark]) -> Iterator[str]:
    overridden = [mark for mark in marks if mark.by_hand is not None and mark.own_score is not None]
    if places := [f"{mark.question} in row {mark.row.number}" for mark in overridden]:
        yield f"Points given by hand override Arcply's for {counted(len(places), 'answer')}: question {listed(places)}."


def grade_sheet(request: pb.GradeSheetRequest, job: Job) -> pb.GradeSheetResponse:
    if request.feedback_sheets:
        job.authority.require("author")
    key = Key.read(request.key) if request.key else None
    rows, note = read_sheet(request.sheet, list(pb.Answer.DESCRIPTOR.fields_by_name), key, request.columns)
    grades: dict[Mark, pb.GradeExerciseResponse | None] = {}
    for row in rows:
        job.budget.check()
        try:
            signed = _exercise_of(row, job)
        except InputError as error:
            grades[Mark(row, row.student, faults=[str(error)])] = None
        else:
            grades.update([_mark_row(row, signed)])
    apply_by_hand(marks := list(grades))
    flag_repeats(marks)
    feedback = write_feedback(marks, Progress(job.budget)) if request.feedback_sheets else []
    return pb.GradeSheetResponse(
        rows=[_row_message(mark, grade) for mark, grade in grades.items()],
        file=convert.file_message(write_marks(marks)),
        totals=convert.file_message(write_totals(marks, key)),
        summary=convert.file_message(write_summary(marks)),
        notes=[note, *_notes_on_overrides(marks)],
        feedback=map(convert.file_message, feedback),
    )
