"""Reads each student's exams from a registrar's CSV export."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from arcply._core.budget import paced
from arcply._core.errors import InputError, quoted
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
from arcply._reading.tables import IDENTIFIER, Roles, Table, read_table
from arcply._reading.text import identity, line_error

_COURSE = "(?:course|crse|module|paper|unit)"
_EXAM_CODE = rf"exam ?{IDENTIFIER}"
_CODE = rf"{_COURSE} ?(?:code|id)|(?:sis course|class|subject) ?(?:code|id)"
_NUMBER = rf"(?:{_COURSE}|catalog(?:ue)?|cat|subject) ?(?:no|nr|nbr|num|numb|number)|catalog(?:ue)?|number|code"
_SUBJECT = r"(?:subject|subj)(?: area| code)?|(?:course )?prefix|dep(?:artmen)?t(?: code)?"
_TITLE = rf"(?:(?:{_COURSE}|exam|class|subject) )?title|(?:{_COURSE}|exam|class|subject) (?:name|descr(?:iption)?)"
# The columns that can say which exam it is, the most specific first.
_EXAM = (
    _EXAM_CODE,
    "exam",
    _CODE,
    rf"{_COURSE}|class|course listing",
    _NUMBER,
    _TITLE,
    "subject",
    "crn|class (?:nbr|no|number)",
)
_SEVERAL = rf"(?:exam|{_COURSE}|class|subject) ?{IDENTIFIER}? ?[0-9]+"
_LIST = rf"(?:exam|course|module|paper|subject)s|classes|(?:exam|{_COURSE}) (?:codes|list)"
_SITTING = re.compile(
    r"(?:(?:final|mid-? ?term|resit|written|oral|practical|main|theory|exam|paper|part|test|quiz) ?)+\w?"
)
_ABOUT_AN_EXAM = re.compile(
    r"(?:exam )?(?:room|venue|building|location|duration|length|minutes|days?|times?)|meeting .*"
)
_COURSE_CODE = re.compile(r"\b(?:[A-Za-z]{2,8}-?|[A-Z]{2,8} )[0-9]{2,6}[A-Za-z]?\b")
_SEPARATED = re.compile(r"[^\s,;|]+(?: ?[0-9]+)?(?: ?[,;|] ?[^\s,;|]+(?: ?[0-9]+)?)+")

_FILLER = re.compile(r"-+|#?n/?a|none|null|nil")
_PAPER = re.compile(r"(?:paper|exam|part) ?\w")
_SECTION = re.compile(r"([a-z]{2,8}[0-9]{2,6}[a-z]?)[-. ][0-9]{2,3}")  # as a key
_CELLS_REMEMBERED = 50_000  # a table repeats its cells many times over

_plain = lru_cache(_CELLS_REMEMBERED)(identity)


def read_enrolments(text: str, roles: Roles) -> tuple[list[list[str]], str]:
    """Returns each student's exams, and a note on how the table was read.

    A row holds a student and an exam, or several exams in numbered columns or in one cell.
    """
    table = read_table(text, _is_header, "a student column and an exam column, such as student,exam", roles)
    table.rows = [(line, row) for line, row in table.rows if not is_total(row)]
    numbering = {at for at in range(len(table.header)) if table.counts_rows(at)}
    enrolment = Enrolment(table)
    table.rows = [(line, row) for line, row in table.rows if line not in enrolment.left_out]
    several = table.columns(f"{_SEVERAL}|{_LIST}") or _units(table)
    if several and (table.named.isdisjoint(table.columns(*_EXAM)) or table.named.issuperset(several)):
        exam_columns = several
    else:
        exam_columns, several = _exam_columns(table), []
    student_columns = _student_columns(table, set() if several else numbering)
    students, exams = _joined(table, student_columns), _joined(table, exam_columns)

    _refuse_lost_zeros(table, student_columns[0], students)
    has_numbered_exams = any(cell.isdecimal() and cell != "0" for at in several for cell in set(table.cells(at)))
    nothing = {""} if has_numbered_exams or not several else {"", "0"}

    sittings: dict[str, list[str]] = {}
    spellings: dict[str, str] = {}
    for (line, row), student, exam in paced(zip(table.rows, students, exams, strict=True)):
        names = [name for at in several for name in _split(row[at], table.header[at], line)] if several else [exam]
        if (
            names := [name for name in names if name not in nothing and not _FILLER.fullmatch(_plain(name))]
        ) and not student:
            raise line_error(line, "has an exam but no student")
        if student not in sittings and (fault := rounding_fault(student)):
            raise line_error(line, fault)
        sittings.setdefault(_plain(student).removesuffix(".0"), []).extend(
            spellings.setdefault(_key(name), name) for name in names
        )
    if not table.named.issuperset(exam_columns):
        _refuse_lists(table, exam_columns[0], spellings)
        _refuse_sections(table, exam_columns[0], spellings)

    is_by_subject = [table.header[at] for at in exam_columns] == ["subject"]

    def is_harmless(at: int) -> bool:
        return at in numbering or _is_harmless(table, at, students, None if several else exams, is_by_subject)

    summary = f"{counted(len(sittings.keys() - {''}), 'student')} by {table.names(student_columns)}; "
    summary += f"{counted(len(spellings), 'exam')} by {table.names(exam_columns)}"
    if enrolment.left_out:
        summary += f"; without {counted(len(enrolment.left_out), 'row')} of people who are not enrolled"
    used = {*student_columns, *exam_columns, *enrolment.columns}
    return list(sittings.values()), table.account(summary, used, is_harmless, "student, exam, exams or status")


def _units(table: Table) -> list[int]:
    """Returns the `units` columns that hold courses, as in Australia, rather than credits, as in America."""
    return [at for at in table.columns("units") if any(re.search("[A-Za-z]", cell) for cell in table.cells(at))]


def _is_header(table: Table) -> bool:
    return bool(table.columns(*STUDENT, LAST_NAME) and table.columns(*_EXAM, _SEVERAL, _LIST, "units"))


@lru_cache(_CELLS_REMEMBERED)
def _key(exam: str) -> str:
    """Normalises a name, so that `CS 101`, `CS-101`, `cs101` and a spreadsheet's `CS 101.0` are one exam."""
    return re.sub(r"(?<=[^\W\d])\.?[ -](?=[0-9])|(?<=[0-9])\.0$", "", identity(exam))


def _joined(table: Table, columns: Sequence[int]) -> list[str]:
    return [" ".join(" ".join(row[at] for at in columns).split()) for _, row in paced(table.rows)]


def _clash(keys: Sequence[str], values: Sequence[str]) -> tuple[str, str, str] | None:
    """Returns a key that has two different values, and those values. Empty cells are ignored."""
    seen: dict[str, str] = {}
    for key, value in paced(dict.fromkeys(zip(keys, values, strict=True))):
        if key and value and _key(other := seen.setdefault(_key(key), value)) != _key(value):
            return key, other, value
    return None


def _student_columns(table: Table, numbering: set[int]) -> list[int]:
    """Returns the columns that identify the student. Raises InputError if another such column disagrees."""
    if named := [at for at in table.columns("student") if at in table.named]:
        return named
    ranked = [at for pattern in STUDENT for at in table.columns(pattern) if any(table.cells(at))]
    candidates = [[at] for at in ranked if at not in numbering or at in table.named]
    if table.columns(LAST_NAME):
        candidates.append(table.columns(FIRST_NAME)[:1] + table.columns(LAST_NAME)[:1])
    if not candidates:
        at = table.columns(*STUDENT)[0]
        if at in numbering and table.rows:
            raise table.refusal(f"{table.name(at)} only numbers the rows, unless it is the student", at, "student")
        return [at]
    candidates.sort(key=lambda columns: table.named.isdisjoint(columns))
    chosen = next((columns for columns in candidates if all(_joined(table, columns))), candidates[0])
    students = _joined(table, chosen)
    for other in candidates:
        theirs = _joined(table, other)
        if (clash := _clash(students, theirs)) and not rounding_fault(clash[0]):
            both = f"{table.names(other)} {quoted(clash[1])} and {quoted(clash[2])}"
            problem = f"{table.names(chosen)} {quoted(clash[0])} goes with {both}, so it is not clear who is who"
            raise table.refusal(problem, chosen[0], "student")
        is_name = len(other) > 1 or re.fullmatch(f"{NAME}|{LAST_NAME}|students?|candidate", table.header[other[0]])
        may_be_row_id = len(set(students)) == len(students) and re.match("id$|enrol|reg", table.header[chosen[0]])
        if (
            (clash := _clash(theirs, students))
            and (may_be_row_id or not is_name)
            and not table.columns(_SEVERAL, _LIST)
        ):
            problem = f"{table.names(other)} {quoted(clash[0])} has more than one {table.names(chosen)}"
            raise table.refusal(f"{problem}, so it is not clear which column is the student", other[0], "student")
    return chosen


def _exam_columns(table: Table) -> list[int]:
    """Returns the columns that together name an exam. Raises InputError if another course column disagrees."""
    if named := [at for at in table.columns("exam") if at in table.named]:
        return named
    ranked = list(dict.fromkeys(at for pattern in _EXAM for at in table.columns(pattern)))
    ranked = sorted((at for at in ranked if any(table.cells(at))), key=lambda at: at not in table.named) or ranked
    if not ranked:
        raise table.refusal("it is not clear which column names the exam", len(table.header) // 2, "exam")
    sittings = [at for at in ranked if all(_SITTING.fullmatch(_plain(cell)) for cell in set(table.cells(at)) - {""})]
    ranked = [at for at in ranked if at not in sittings] or ranked
    subjects = [at for at in table.columns(_SUBJECT) if any(table.cells(at))][:1]
    numbers = [at for at in ranked if re.fullmatch(_NUMBER, table.header[at])]
    first = numbers[0] if numbers and ranked[0] in subjects and numbers[0] not in subjects else ranked[0]
    is_bare = not re.fullmatch(_EXAM_CODE, table.header[first]) and _are_bare_numbers(table.cells(first))
    chosen = [*subjects, first] if is_bare and first not in subjects else [first]
    chosen += [at for at in sittings if at not in chosen and _clash(_joined(table, chosen), table.cells(at))]
    exams = _joined(table, chosen)
    for at in ranked:
        if at in chosen or re.fullmatch(_EXAM[-1], table.header[at]):
            continue
        if not re.fullmatch(_EXAM_CODE, table.header[first]) and (clash := _clash(exams, table.cells(at))):
            both = f"{table.name(at)} {quoted(clash[1])} and {quoted(clash[2])}"
            problem = f"{quoted(clash[0])} goes with {both}, so it is not clear which columns name the exam"
            raise table.refusal(problem, at, "exam")
        for (line, row), exam in zip(table.rows, exams, strict=True):
            if row[at] and not exam:
                raise line_error(line, f"has {table.name(at)} but no {table.names(chosen)}")
    return chosen


def _are_bare_numbers(cells: Sequence[str]) -> bool:
    """Returns whether any cell is like 101, 61A or L200: a course number that several subjects may share."""
    return any(re.fullmatch(r"[A-Z]?[0-9][\w.]*", cell) for cell in set(cells) - {""})


def _split(cell: str, heading: str, line: int) -> Iterator[str]:
    """Yields the exams in a cell. Only a plural heading allows several, which may be in a program's brackets."""
    if not re.fullmatch(f"{_LIST}|units", heading):
        yield " ".join(cell.split())
        return
    items = cell[1:-1] if cell[:1] + cell[-1:] in ("[]", "{}") else cell
    parts = [" ".join(part.split()) for part in re.split(";#|[,;|\n]", items)]
    parts = [part[1:-1] if part[:1] + part[-1:] in ("''", '""') else part for part in parts]
    if "," in cell and ";" in cell and any(" " in _COURSE_CODE.sub("", part).strip() for part in parts):
        advice = "use only semicolons between exams, and no comma in a title"
        raise line_error(line, f"a comma in {quoted(cell)} may part two exams, or be in a title; {advice}")
    subject = ""
    for part in parts:
        codes = [] if _COURSE_CODE.sub("", part).strip() else _COURSE_CODE.findall(part)
        is_short = subject and re.fullmatch("[0-9]{2,6}[A-Za-z]?", part)  # the 102 of `MATH 101, 102`
        yield from codes or [subject + part if is_short else part]
        subject = re.split("[0-9]", codes[-1])[0] if codes else subject if is_short else ""


def _refuse_lost_zeros(table: Table, at: int, students: list[str]) -> None:
    ids = set(students)
    for padded in sorted(student for student in ids if student.isdecimal() and student.startswith("0")):
        if padded.lstrip("0") in ids:
            both = f"{table.name(at)} has both {padded} and {padded.lstrip('0')}"
            raise InputError(f"{both}, which may be one student whose zeros a spreadsheet dropped; write them alike")


def _refuse_lists(table: Table, at: int, exams: dict[str, str]) -> None:
    for exam in paced(exams.values()):
        codes, words = _COURSE_CODE.findall(exam), re.split(" and | & | ?[+/] ?| ", exam)
        is_cross_listed = "/" in exam and not any(_key(code) in exams for code in codes)
        are_exams = len(words) > 1 and all(_key(word) in exams or re.fullmatch("[0-9]{3,}", word) for word in words[1:])
        are_exams = are_exams and (_key(words[0]) in exams or words[0].isdecimal())
        if _SEPARATED.fullmatch(exam) or (len(codes) > 1 and not is_cross_listed) or are_exams:
            advice = "if so, put commas between them and head the column 'exams'; if not, it is one exam"
            raise table.refusal(f"{quoted(exam)} seems to be several exams in one cell; {advice}", at, "exam")


def _refuse_sections(table: Table, at: int, exams: dict[str, str]) -> None:
    courses: dict[str, str] = {}
    for key, exam in paced(exams.items()):
        if (section := _SECTION.fullmatch(key)) and (other := courses.setdefault(section[1], exam)) != exam:
            problem = f"{quoted(other)} and {quoted(exam)} may be sections with one exam; if so, give only the course"
            raise table.refusal(f"{problem}; if not, each is an exam", at, "exam")


def _is_harmless(table: Table, at: int, students: list[str], exams: list[str] | None, is_by_subject: bool) -> bool:
    """Returns whether an unused column is safe to ignore. `exams` has each row's exam, if a row holds only one."""
    heading, cells = table.header[at], table.cells(at)
    terms = [other for other, name in enumerate(table.header) if TERM.fullmatch(name) and name != "session"]
    if terms and heading in ("session", "part of term"):
        return True
    if TERM.fullmatch(heading):
        return len(set(map(_plain, cells)) - {""}) == 1  # exams of different terms do not clash
    is_about_exams = any(re.fullmatch(pattern, heading) for pattern in _EXAM)
    if exams is None:
        return not is_about_exams and bool(
            ABOUT_A_STUDENT.fullmatch(heading)
            or ABOUT_AN_ENROLMENT.fullmatch(heading)
            or re.fullmatch(_SUBJECT, heading)
        )
    follows_exam = not _clash(exams, cells)
    if not follows_exam and heading == "component" and any(map(_PAPER.fullmatch, map(_plain, set(cells)))):
        return False
    if not follows_exam and is_by_subject and re.search("crn|class|sect|descr|component", heading):
        return False  # it may tell a subject's courses apart
    if _are_bare_numbers(exams) and not follows_exam and re.search("faculty|school|college|prog|dep|subj", heading):
        return False  # it may be the subject
    if any(kind.fullmatch(heading) for kind in (ABOUT_A_STUDENT, ABOUT_AN_ENROLMENT, _ABOUT_AN_EXAM)):
        return True
    if is_about_exams or re.fullmatch(_SUBJECT, heading):
        return True  # `_exam_columns` has checked it
    # Under an unknown heading, the rows themselves must show that it only describes the exam, or the student.
    are_codes = all(map(_COURSE_CODE.fullmatch, set(exams) - {""}))
    is_description = (follows_exam and len(set(exams)) < len(exams)) or (
        are_codes and not _clash(students, cells) and len(set(students)) < len(students)
    )
    values = set(map(_key, cells)) - {""}
    is_flag = values <= {"y", "n", "yes", "no", "true", "false", "0", "1", "x"}
    may_be_exams = not values.isdisjoint(map(_key, exams)) or any(map(_COURSE_CODE.fullmatch, values))
    return is_description and not is_flag and not may_be_exams
