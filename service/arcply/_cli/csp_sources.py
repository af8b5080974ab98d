"""Telling what kind of problem a file holds, from its content."""

import re

from arcply._cli.requests import Request, as_document, read_file, read_source
from arcply._core.errors import InputError, within
from arcply._csp.formats.sudoku import read_sudokus
from arcply._reading.tables import read_table, unguarded
from arcply._reading.text import clean
from arcply_client.v1.csps_pb2 import Problem

_KEYS = ["problem", *(name for field in Problem.DESCRIPTOR.fields for name in (field.name, field.json_name))]


def read_csp_requests(source: str, colors: int | None, slots: int | None, has_days: bool = False) -> list[Request]:
    """One request, or one for each puzzle of a Sudoku collection."""
    if source.lower().endswith(".crs"):
        raise InputError("a .crs file lists only the exams; give the .stu file that goes with it")
    text = read_source(source)
    if clean(text).lstrip().startswith("<"):
        return [{"problem": {"xcsp3": text}}]
    if header := re.search(r"^\s*p\s+(cnf|edges?|col)\s", clean(text), re.IGNORECASE | re.MULTILINE):
        if header[1].lower() == "cnf":
            return [{"problem": {"dimacs_cnf": text}}]
        if colors is None:
            raise InputError("this is a graph: say how many colours with --colors")
        return [{"problem": {"coloring": {"colors": colors, "dimacs": text}}}]
    if document := as_document(text, _KEYS):
        return [document if "problem" in document else {"problem": document}]
    if slots is not None or has_days:
        is_carter = ".stu" in source.lower() or not re.search(r"[^0-9\s]", clean(text))
        return [{"problem": {"timetable": {"slots": slots or 0, "carter" if is_carter else "enrolments": text}}}]
    try:
        puzzles = read_sudokus(text)
    except InputError as error:
        others = "this is no JSON, YAML, XCSP3 or DIMACS, and enrolments need --slots"
        raise InputError(f"{others}; as a Sudoku, {error.detail}") from None
    return [{"problem": {"sudoku": " ".join(map(str, cells))}} for cells in puzzles]


def read_start(file: str) -> Request:
    """The values in a CSV such as `--output` writes."""
    text = read_file(file)
    with within("--start"):
        wanted = "the columns variable,value or exam,slot"
        table = read_table(text, lambda t: bool(t.columns("variable", "exam") and t.columns("value", "slot")), wanted)
    name, value = table.columns("variable", "exam")[0], table.columns("value", "slot")[0]
    cells = ((unguarded(row[name]), unguarded(row[value])) for _, row in table.rows if row[name] and row[value])
    start = {name: int(value) if re.fullmatch(r"-?[0-9]{1,16}", value) else value for name, value in cells}
    if not start:
        raise InputError("no row has both a name and a value", "--start")
    return start
