"""A class list, as a registrar, Canvas or Moodle exports it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from arcply._core.errors import InputError, quoted, too_large
from arcply._core.limits import MAX_EXPORTED, MAX_LABEL_LENGTH
from arcply._core.wording import counted
from arcply._reading.students import (
    ABOUT_A_STUDENT,
    ABOUT_AN_ENROLMENT,
    FIRST_NAME,
    LAST_NAME,
    NAME,
    STUDENT,
    TERM,
    Enrolment,
    is_total,
    rounding_fault,
)
from arcply._reading.tables import IDENTIFIER, Roles, Table, read_table, unguarded
from arcply._reading.text import identity, numbered_lines

_MAX_ROWS = 2 * MAX_EXPORTED  # a student may be listed once for each section
_BARE_ID = re.compile(r"[^\s,;|]*[0-9@][^\s,;|]*")
_NOT_STUDENTS = ("points possible", "student, test")  # rows in a Canvas gradebook
_MAX_FAULTS = 50  # the most that one error lists
_ABOUT_THE_CLASS = re.compile(
    rf"(?:course|class|module|subject|catalog|dep(?:artmen)?t)(?: {IDENTIFIER}| name| title)?"
    r"|title|seat|room|tutorial|lab"
)
# How Canvas, Moodle, Blackboard and Brightspace head a gradebook's columns.
_GRADES = re.compile(
    r".*(?: [0-9]{3,}|\b(?:score|grade|points|total|real|percentage|letter|feedback))|end of line.*"
    r"|calculated final grade .*|submissions|.* submission time|.*lateness.*"
)
_MARK = re.compile(r"[0-9]{1,2}(?:[.,][0-9]+)? ?%?|100(?:[.,]0+)? ?%?|[A-F][-+]?|EX|N/A|-|")


class Roster(NamedTuple):
    students: list[tuple[str, str]]  # each one's id and name
    dropped: list[str]
    note: str = ""  # how it was read


def read_roster(text: str, roles: Roles) -> Roster:
    """Reads a roster. One InputError lists all the invalid rows."""
    table = _read_table(text, roles)
    table.rows = [(line, [*map(unguarded, row)]) for line, row in table.rows if _is_student(row)]
    enrolment = Enrolment(table)
    left = [(line, row) for line, row in table.rows if line in enrolment.left_out]
    rows = [(line, row) for line, row in table.rows if line not in enrolment.left_out]
    identifying = [at for pattern in STUDENT for at in table.columns(pattern)]
    filled = sorted(
        (at for at in identifying if any(row[at] for _, row in rows)),
        key=lambda at: at not in table.named or table.header[at] == "name",
    )
    ids = (at for at in filled if all(_BARE_ID.fullmatch(row[at]) for _, row in rows))
    is_whole = filled and (filled[0] in table.named or all(row[filled[0]] for _, row in rows))
    column = filled[0] if is_whole else next(ids, next(iter(filled), None))  # Canvas leaves some SIS ids empty
    names = table.columns(FIRST_NAME, "first")[:1] + table.columns(LAST_NAME, "last")[:1]
    if not names or table.named.intersection(table.columns(NAME)):
        names = table.columns(NAME, "student")[:1]
    names = [at for at in names if at != column]
    heading = "name" if column is None else table.header[column]

    def id_and_name(row: list[str]) -> tuple[str, str]:
        name = " ".join(" ".join(row[at] for at in names).split())
        return name if column is None else " ".join(row[column].split()), name

    headings = _headings_among([id_and_name(row) for _, row in rows])
    students: dict[str, tuple[int, tuple[str, str], list[str]]] = {}
    faults: list[str] = []
    for line, row in rows:
        student, name = id_and_name(row)
        who = [*(identity(row[at]) for at in identifying), identity(name)]
        first_line, _, first_who = students.setdefault(identity(student), (line, (student, name), who))
        own_faults = list(_faults_in(student, name, heading))
        if student in headings:
            own_faults.append(f"{quoted(student)} looks like a heading or a count; delete the row, or give it a name")
        if student and (first_who != who or (first_line != line and not re.search("[0-9@]", "".join(who)))):
            own_faults.append(f"{quoted(student)} is on line {first_line} too; give each student an id of their own")
        faults += [f"line {line}: {fault}" for fault in own_faults]
    if faults:
        more = [f"and {len(faults) - _MAX_FAULTS:,} more"] if len(faults) > _MAX_FAULTS else []
        raise InputError("\n".join([*faults[:_MAX_FAULTS], *more]), reason="SYNTAX_ERROR")
    if not students:
        raise InputError("every student in it has dropped" if left else "there is no student in it")

    by = names if column is None else [column]
    summary = f"{counted(len(students), 'student')} by {table.names(by)}"
    summary += f"; names by {table.names(names)}" if names and names != by else ""
    used = {*by, *names, *enrolment.columns}
    note = table.account(summary, used, lambda at: _is_harmless(table, at), "student id, name or status")
    if column is not None and table.counts_rows(column):
        _refuse_row_numbers(table, column, [at for at in filled if at != column] or names)
    dropped = dict.fromkeys(id_and_name(row)[0] or f"line {line}" for line, row in left)
    return Roster([pair for _, pair, _ in students.values()], [s for s in dropped if identity(s) not in students], note)


def _read_table(text: str, roles: Roles) -> Table:
    """Reads the CSV. A list of ids or emails, one on each line, needs no header."""
    lines = list(islice(numbered_lines(text), _MAX_ROWS + 1))
    if len(lines) > _MAX_ROWS:
        raise too_large("lines", _MAX_ROWS)
    if lines and all(len(line) <= MAX_LABEL_LENGTH and _BARE_ID.fullmatch(line) for _, line in lines):
        return Table(["id"], [(number, [line.strip('"')]) for number, line in lines], roles)
    wanted = "a column for the student's id, login, email or name"
    return read_table(text, lambda table: bool(table.columns(*STUDENT, LAST_NAME)), wanted, roles)


def _headings_among(people: list[tuple[str, str]]) -> set[str]:
    """Returns the ids that have no digit or @, if none of those has a name and some other id does."""
    odd = {student for student, _ in people if not re.search("[0-9@]", student)}
    named = {student for student, name in people if any(map(str.isalpha, name))}
    return odd - {""} if named and named.isdisjoint(odd) else set()


def _refuse_row_numbers(table: Table, column: int, others: list[int]) -> None:
    """Refuses a row number as the id, where it would hide a real id or give one student several papers."""
    for at in others:
        cells = [identity(" ".join(row[other] for other in others)) for _, row in table.rows]
        if re.fullmatch(STUDENT[-2], table.header[at]) or len(set(cells)) < len(cells):
            problem = (
                f"{table.name(column)} may only number the rows, so it is not clear which column is the student's id"
            )
            raise table.refusal(problem, at, "student id")


def _is_harmless(table: Table, at: int) -> bool:
    """Returns whether a column can be ignored. Marks can; 0s and 1s cannot, as they may say who sits the exam."""
    kinds, cells = (ABOUT_A_STUDENT, ABOUT_AN_ENROLMENT, TERM, _ABOUT_THE_CLASS, _GRADES), set(table.cells(at))
    are_marks = all(map(_MARK.fullmatch, cells)) and not cells <= {"", "0", "1"} and not cells <= {"", "D", "E"}
    return are_marks or any(kind.fullmatch(table.header[at]) for kind in kinds)


def _is_student(row: list[str]) -> bool:
    is_posting_policy = not row[0] and set(map(identity, row)) <= {"", "manual posting", "muted"}
    return identity(row[0]) not in _NOT_STUDENTS and not is_total(row) and not is_posting_policy


def _faults_in(student: str, name: str, heading: str) -> Iterator[str]:
    if not student:
        yield f"has nothing under {quoted(heading)}; fill it in, or delete that row or that column"
    if len(student) > MAX_LABEL_LENGTH:
        yield f"has over {MAX_LABEL_LENGTH} characters under {quoted(heading)}"
    if len(name) > MAX_LABEL_LENGTH and name != student:
        yield f"has a name of over {MAX_LABEL_LENGTH} characters"
    if fault := rounding_fault(student):
        yield fault
