"""What the tables of registrars and LMSs have in common: who a row is about, and whether they are still enrolled."""

import re

from arcply._core.errors import quoted
from arcply._reading.tables import IDENTIFIER, REMARKS, Table
from arcply._reading.text import identity

NAME = "(?:student |full |candidate )?name"
FIRST_NAME = "(?:student )?(?:(?:first|given) ?names?|forenames?)"
LAST_NAME = "(?:student )?(?:(?:last|family) ?name|surname)"
STUDENT_ID = rf"(?:student|candidate|sis user|user|matriculation|org defined) ?{IDENTIFIER}|sid|id number"
# Headings of a column that says who a student is, in order of preference: an id tells them apart better than a name.
# The order is fixed, since a student's exercises are drawn from what this column says.
STUDENT = (
    STUDENT_ID,
    "(?:student )?e ?mail(?: address)?",
    "(?:sis )?login(?: id)?|user ?name|net ?id",
    "students?|candidate",
    "id",
    rf"(?:matric|roll|reg|registration|enrol+ment|admission|university|campus|banner|person|learner|stu) ?{IDENTIFIER}"
    "|empl ?id|matric|matrikel(?:nummer| nr)|uid|uin|pidm|spriden id",
    NAME,
)


def _any_of(*headings: str) -> re.Pattern[str]:
    return re.compile("|".join(headings))


# Kinds of column that change neither who a student is nor what they take.
ABOUT_A_STUDENT = _any_of(
    *STUDENT,
    FIRST_NAME,
    LAST_NAME,
    REMARKS,
    r"first|last|mi|initials?|pronouns?|gender|sex|dob|date of birth|birth ?date|age|photo|nationality|residency",
    r"(?:middle|preferred|sortable|short|display|other|legal|nick)(?: first)? ?(?:names?|initial)",
    r"(?:\w+ )?(?:e ?mail|phone|mobile|telephone)(?: address| number| no)?|address|city(?: town)?|country",
    r"(?:acad(?:emic)? |student |primary |degree )?(?:prog(?:ram(?:me)?)?|plan|career|majors?|minors?|degree|level"
    r"|standing|classification|cohort|college|school|faculty|institution|campus)"
    rf"(?: {IDENTIFIER}| name| descr| and plan)?",
    r"class (?:level|standing|year)|(?:study |grad(?:uation)? )?year(?: of study)?|yr|stage|terms in attendance",
    r"(?:advis[eo]r|tutor)(?: name)?|gpa|fee status|(?:study )?mode(?: of study)?",
    r"(?:sis )?integration id|root account|academic unit|program(?:me)? of study",
)
ABOUT_AN_ENROLMENT = _any_of(
    rf"(?:(?:sis|class|course|lab|tutorial) )?(?:sections?|sect?|groups?)(?: {IDENTIFIER}| name)?",
    r"crn|class (?:nbr|no|number)|component|(?:instructor|lecturer|teacher)s?(?: name)?",
    r"(?:credit|unit)s?(?: hours| hrs| taken| points)?|hours|hrs|ects|grad(?:e|ing) (?:basis|mode|option)",
    r"(?:(?:mid ?term|final|official|current) )?(?:grade|mark|score)",
    r"(?:enrol+(?:ment|ed)?|add(?:ed)?|reg(?:istration|istered)?|status|created|updated) (?:date|dt|on|at)",
    r"date (?:added|enrol+ed|registered)|last (?:activity|access|downloaded).*|total activity|timestamp",
    r"canvas (?:course|user|section|enrollment) id|created by sis|limit section privileges|role id|child course id",
    r"(?:group|type) ?[0-9]+|mid ?term|final",
)
TERM = _any_of(
    rf"(?:acad(?:emic)? )?(?:term|semester|sem|quarter|session|period)(?: {IDENTIFIER}| descr| name)?",
    r"strm|acad(?:emic)? year",
)
_ROUNDED_ID = re.compile(r"[0-9](?:[.,][0-9]+)?E\+[0-9]+", re.IGNORECASE)
_LEFT = "dropped|withdrawn|withdrew|unenroll?ed|disenroll?ed|deregistered"
_NAMES_A_COURSE = re.compile(r"\b(?!on\b|in\b)[a-z]{2,8}[- ]?[0-9]{3}[a-z]?\b")
_DROPPED = re.compile(rf"^(?:{_LEFT})(?:$|,? (?:on |from |course|[-(0-9]))|\((?:{_LEFT})\)$")  # under any heading
_STATUS = re.compile(
    r"(?:(?:student |stdnt )?(?:enrol+ment|enrl|registration|reg|course|class|module|student|current) )?"
    r"(?:status|state)"
    rf"(?: {IDENTIFIER}| descr(?:iption)?| note)?|enrol+ment|registration|rsts(?: code)?"
)
_INACTIVE = re.compile(
    rf"d|w|wd|dd|dw|dc|wl|(?:web )?drop.*|withdraw(?:al)?|inactive|deleted|cancel+ed|suspended|not enrol+ed"
    rf"|wait ?(?:list.*|ing)|.*\b(?:{_LEFT})\b.*"
)
_ACTIVE = re.compile(
    r"|e|en|r|re|rw|a|y|yes|ok|active|current|confirmed|invited|\W*(?:web )?(?:enrol+ed|registered)\b.*"
)
_YES, _NO = "y|yes|t|true|x|1", "n|no|f|false|0"
# What databases put in a date that is not set: zeros, the first day that they can hold, or one far ahead.
_NEVER = (
    r"0[-/.: 0]*|(?=.*[-/.])(?:\w{1,3}[-/.]\w{1,3}[-/.])?"
    r"(?:0001|1753|1899|190[01]|1970|2099|2[1-9][0-9]{2}|[3-9][0-9]{3})(?:[-/ t].*)?|99991231|19000101"
)
_STAFF = (
    r"(?:non-editing |editing ?)?teacher|instructor|ta|teaching assistant|designer|observer|grader|manager"
    r"|lecturer|professor|tutor|course builder|course creator|student ?view|wait ?list.*"
)
# Each entry has three patterns: a status heading, its cells that mean "not enrolled", and those that mean "enrolled".
_SAYS_WHETHER = (
    (_STATUS.pattern, _INACTIVE.pattern, _ACTIVE.pattern),
    (
        r"(?:date )?(?:drop(?:ped)?|withdraw(?:n|al)?)(?: date| dt| on)?|wait ?list(?:ed| pos(?:ition)?)?",
        rf"{_YES}|{_INACTIVE.pattern}|(?!(?:{_NEVER})$).*[0-9].*",
        rf"|{_NO}|-|n/a|null|{_NEVER}",
    ),
    ("enrolled|active|availab(?:le|ility)", f"{_NO}|{_INACTIVE.pattern}", f"{_YES}|{_ACTIVE.pattern}"),
    (
        "roles?(?: ?1)?|base role type",
        rf"(?:(?:{_STAFF})(?:enrollment)?(?:, ?|$))+",
        r"|(?:.*, ?)?(?:student|learner|participant)(?:enrollment)?(?:,.*)?",
    ),
)
_TOTAL = re.compile(r"(?:grand |sub ?)?totals?(?: (?:of )?\w+)?[ :=0-9,]*")
_SUBTOTAL = re.compile(r".* total|(?:grand|\S*[0-9]) count")  # as a spreadsheet labels them
_FOOTER = re.compile(r"(?:report )?(?:generated|printed|exported|run date|run on)\b.*|page [0-9]+(?: of [0-9]+)?")


def rounding_fault(student: str) -> str:
    """Returns an error message if a spreadsheet has rounded the id, and otherwise an empty string."""
    is_rounded = _ROUNDED_ID.fullmatch(student)
    return f"a spreadsheet has rounded the id to {student}; format the column as text" if is_rounded else ""


def is_total(row: list[str]) -> bool:
    """Returns whether the row is a footer, such as `Total: 412` or `Printed on 2 May`."""
    filled = [cell for cell in row if cell]
    first, others = identity(filled[0]), filled[1:]
    is_sum = _TOTAL.fullmatch(first) or (others and _SUBTOTAL.fullmatch(first))
    return bool(_FOOTER.fullmatch(first) or (is_sum and not any(re.search(r"[^\W\d]", cell) for cell in others)))


class Enrolment:
    """Finds the rows of people who are not taking the course: dropped, waitlisted or staff."""

    def __init__(self, table: Table) -> None:
        self.columns = set[int]()  # the columns that give enrolment status
        self.left_out = set[int]()  # the numbers of those rows
        for at, heading in enumerate(table.header):
            if heading == "ignore":
                continue
            cells = {cell: identity(cell) for cell in dict.fromkeys(table.cells(at))}
            meanings = [words for name, *words in _SAYS_WHETHER if heading != "state" and re.fullmatch(name, heading)]
            if meanings:
                leaves, stays = meanings[0]
                leaving = {cell for cell, plain in cells.items() if re.fullmatch(leaves, plain[:200])}
                known = leaving | {cell for cell, plain in cells.items() if re.fullmatch(stays, plain[:200])}
                unclear = [cell for cell in cells if cell not in known and len(cells) > 1]
            else:  # a remark may be about another course than its row's
                leaving = {cell for cell, plain in cells.items() if _DROPPED.search(plain)}
                unclear = sorted(cell for cell in leaving if _NAMES_A_COURSE.search(cells[cell]))
                leaving.difference_update(unclear)
            if unclear and "*" not in table.roles:
                problem = f"it is not clear whether {quoted(unclear[0])} under {table.name(at)} means enrolled"
                raise table.refusal(
                    f"{problem}; delete the rows that do not count, and ignore the column", at, "ignore"
                )
            if meanings or leaving:
                self.columns.add(at)
            if leaving:
                self.left_out.update(line for line, row in table.rows if row[at] in leaving)
