"""Reading an answer sheet. It has a row for each exercise, or one for each paper with headings such as `2a pruned`."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from string import ascii_lowercase

from arcply._core.errors import InputError, quoted, too_large, within
from arcply._core.limits import MAX_SHEET_ROWS
from arcply._core.wording import counted, listed
from arcply._exercises.export.codes import read_code
from arcply._reading.students import ABOUT_A_STUDENT, FIRST_NAME, LAST_NAME, STUDENT, STUDENT_ID, rounding_fault
from arcply._reading.tables import Roles, Table, read_table, unguarded
from arcply._reading.text import identity

_CARRIED = ("variant", "name", "question")  # copied from the sheet to the marks
_ABOUT_A_PAPER = re.compile(
    r"kind|seed|problem|model answer|timestamp|(?:start|completion|submi\w+)(?: time| at| on| date)?|date|time"
    r"|sections?|groups?|room|seat|marker|marked by|typed by|entered by|checked|signature"
    r"|score|total points|last modified time"
)
_BY_HAND = {"points": "points|pts|marks", "feedback": "feedback"}  # what a marker adds, and its headings
_QUESTION = r"(?:q|question)? ?([0-9]+) ?([a-z]?)"


@dataclass
class SheetRow:
    """The answer to one exercise."""

    number: int
    token: str
    code: str
    student: str
    cells: dict[str, str]  # by field
    carried: dict[str, str]
    is_whole_paper: bool  # its row holds the answers to every question
    error: InputError | None = None  # why its exercise is not known
    aliases: tuple[str, ...] = ()  # whatever else the row calls its student: an email, a login, a name
    by_hand: Mapping[tuple[str, str], str] = field(
        default_factory=dict
    )  # by question, or "" for its own, and what it is

    @property
    def paper(self) -> str:
        """Is the same for the rows of one paper."""
        named = "" if self.is_whole_paper else self.student or self.carried.get("variant") or self.code
        return f"of {student_key(named)}" if named else f"row {self.number}"

    @property
    def question(self) -> str:
        """The question's label in the form `2a`, even if it was typed as `Q2 (a)`."""
        typed = self.carried.get("question", "")
        label = re.fullmatch(_QUESTION, re.sub(r"[().]", "", identity(typed)))
        return label[1] + label[2] if label else typed

    def check_student(self, signed: str) -> None:
        """Raises InputError if the row names a student other than the token's."""
        if self.student and signed and student_key(signed) not in map(student_key, (self.student, *self.aliases)):
            what = "code" if self.code else "token"
            raise InputError(f"this is the {what} of {quoted(signed)}, not of {quoted(self.student)}", what)


def student_key(student: str) -> str:
    """Returns a comparison key for an id. It ignores leading zeros, which spreadsheets drop."""
    return identity(student).lstrip("0")


@dataclass
class Key:
    """The part of `key.csv` that maps codes to tokens."""

    papers: dict[str, dict[str, SheetRow]] = field(default_factory=dict)  # by code, then by question
    people: set[str] = field(default_factory=set)  # the ids and names of all who have a paper

    @classmethod
    def read(cls, text: str) -> "Key":
        key = cls()
        with within("key"):
            for row in _read_rows(text, (), {"*": "ignore"})[0]:
                if not (row.code and row.token and row.question):
                    raise InputError(f"row {row.number} needs a code, a question and a token, as key.csv has them")
                key.papers.setdefault(read_code(row.code), {})[row.question] = row
                key.people.update(map(student_key, filter(None, (row.student, *row.aliases))))
        return key

    def unlisted(self, rows: Sequence[SheetRow]) -> Iterator[SheetRow]:
        """Yields an empty row for each question of a paper that has no column."""
        row, typed = rows[0], {row.question for row in rows}
        for label in self.papers[read_code(row.code)]:
            if label not in typed:
                yield replace(row, cells={}, carried=row.carried | {"question": label})

    def complete(self, row: SheetRow) -> SheetRow:
        """Returns the row with the token and the name that its code stands for."""
        code = read_code(row.code)
        if code not in self.papers:
            raise InputError(f"{code} is not in the key; the paper may be from another exam or printing", "code")
        paper = self.papers[code]
        question = row.question or (next(iter(paper)) if len(paper) == 1 else "")
        if question not in paper:
            raise InputError(f"is {quoted(question)}, but this paper has {listed([*paper], 20)}", "question")
        owner = paper[question]
        own = set(map(student_key, (owner.student, *owner.aliases)))
        if other := next((name for name in row.aliases if student_key(name) in self.people - own), None):
            raise InputError(f"this is the code of {quoted(owner.student)}, not of {quoted(other)}", "code")
        filled = {name: text for name, text in row.carried.items() if text}
        return replace(row, token=paper[question].token, carried=paper[question].carried | filled)


def read_sheet(text: str, fields: Sequence[str], key: Key | None, roles: Roles) -> tuple[list[SheetRow], str]:
    """Returns the rows, and a note on how they were read. An unknown code is an error of its row alone."""
    rows = []
    with within("sheet"):
        typed, note = _read_rows(text, fields, roles)
    if key is None and any(row.code for row in typed) and not any(row.token for row in typed):
        raise InputError("a sheet with codes needs the exam's key.csv; on the command line, give --key", "key")
    for row in _with_unlisted(typed, key) if key and typed[0].is_whole_paper else typed:
        try:
            rows.append(key.complete(row) if key and not row.token else row)
        except InputError as error:
            rows.append(replace(row, error=error))
    return rows, note


def _with_unlisted(rows: list[SheetRow], key: Key) -> Iterator[SheetRow]:
    """A column such as `2 points` makes a row for question 2. If that question has parts, theirs replace it."""
    for _, group in groupby(rows, lambda row: row.number):
        own = [*group]
        with suppress(InputError, KeyError):  # the code is at fault, and each row will say so
            lettered = {label[:-1] for label in key.papers[read_code(own[0].code)] if not label.isdecimal()}
            own = [*(row for row in own if row.cells or row.question not in lettered), *key.unlisted(own)]
        yield from sorted(own, key=lambda row: (len(row.question.rstrip(ascii_lowercase)), row.question))


def _read_rows(text: str, fields: Sequence[str], roles: Roles) -> tuple[list[SheetRow], str]:
    wanted = "a token or a code column"
    table = read_table(text, lambda top: bool(top.columns("token", "code")), wanted, roles, MAX_SHEET_ROWS)
    if not table.rows:
        raise InputError("there is no row under the header")
    about = _columns(table, ["token", "code", *_CARRIED])
    student = table.columns("student", STUDENT_ID, STUDENT[-2])[:1]
    aliases = [at for pattern in STUDENT for at in table.columns(pattern) if not table.counts_rows(at)]
    name_parts = table.columns(FIRST_NAME)[:1] + table.columns(LAST_NAME)[:1]
    by_hand = _columns_by_hand(table)
    by_question = {} if "token" in about else _columns_by_question(table, fields, by_hand.values())
    if "token" not in about and "question" not in about and (by_question or not _columns(table, fields)):
        by_question = {label: {} for label, _ in by_hand if label} | by_question
    if by_question:
        by_hand = {place: at for place, at in by_hand.items() if place[0]}
    by_question = by_question or {"": _columns(table, fields)}
    if len(table.rows) * len(by_question) > MAX_SHEET_ROWS:
        raise too_large("answers", MAX_SHEET_ROWS)
    rows = []
    for number, row in table.rows:
        cells = {name: unguarded(row[at]) for name, at in about.items()}
        who = "".join(unguarded(row[at]) for at in student)
        error = InputError(fault, "student") if (fault := rounding_fault(who)) else None
        names = tuple(unguarded(row[at]) for at in aliases if row[at] and at not in student)
        if len(both := [unguarded(row[at]) for at in name_parts]) == 2 and all(both):
            names += f"{both[0]} {both[1]}", f"{both[1]}, {both[0]}"
        given = {place: unguarded(row[at]) for place, at in by_hand.items() if row[at]}
        for label, columns in by_question.items():
            carried = {name: cells[name] for name in _CARRIED if name in cells} | ({"question": label} if label else {})
            answer = {name: unguarded(row[at]) for name, at in columns.items()}
            token, code = cells.get("token", ""), cells.get("code", "")
            rows.append(SheetRow(number, token, code, who, answer, carried, bool(label), error, names, given))

    def is_harmless(at: int) -> bool:
        return bool(ABOUT_A_STUDENT.fullmatch(table.header[at]) or _ABOUT_A_PAPER.fullmatch(table.header[at]))

    answers = sorted(at for columns in by_question.values() for at in columns.values())
    summary = f"{counted(len(table.rows), 'row')} by {table.name(about.get('token', about.get('code', 0)))}"
    summary += f"; answers by {table.names(answers)}" if answers else ""
    summary += f"; by hand, {table.names(by_hand.values())}" if by_hand else ""
    example = table.header[answers[0]] if answers else "value"
    what = f"token, code, student, or an answer with a heading such as {quoted(example)}"
    return rows, table.account(summary, {*about.values(), *student, *answers, *by_hand.values()}, is_harmless, what)


def _columns(table: Table, names: Sequence[str], prefix: str = "") -> dict[str, int]:
    columns = {name: table.columns(prefix + name.replace("_", " ?")) for name in names}
    if twice := [found[0] for found in columns.values() if len(found) > 1]:
        raise InputError(f"there are two columns headed {quoted(table.header[twice[0]])}")
    return {name: found[0] for name, found in columns.items() if found}


def _columns_by_hand(table: Table) -> dict[tuple[str, str], int]:
    columns: dict[tuple[str, str], int] = {}
    for at, heading in enumerate(table.header):
        for what, words in _BY_HAND.items():
            found = re.fullmatch(rf"(?:{_QUESTION} )?(?:{words})", heading)
            if found and columns.setdefault((f"{found[1] or ''}{found[2] or ''}", what), at) != at:
                raise InputError(f"there are two columns headed {quoted(heading)}")
    return columns


def _columns_by_question(table: Table, fields: Sequence[str], by_hand: Collection[int]) -> dict[str, dict[str, int]]:
    by_question = {}
    for at, heading in enumerate(table.header):
        if at not in by_hand and (label := re.match(rf"{_QUESTION} (?=\w\w)", heading)):
            columns = _columns(table, fields, rf"(?:q|question)? ?{label[1]} ?{label[2]} ")
            if at not in columns.values():
                raise InputError(f"the heading {quoted(heading)} names none of {listed([*_BY_HAND, *fields], 50)}")
            by_question[label[1] + label[2]] = columns
    return by_question
