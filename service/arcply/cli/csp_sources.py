"""Telling what kind of problem a file holds, from its content."""

import re

from arcply.cli.requests import Request, as_document, read_source
from arcply.csp.formats.sudoku import read_sudokus
from arcply.errors import InputError
from arcply.reading.text import clean
from arcply_client.v1.csps_pb2 import Problem

_KEYS = ["problem", *(name for field in Problem.DESCRIPTOR.fields for name in (field.name, field.json_name))]


def read_csp_requests(source: str, colors: int | None) -> list[Request]:
    """One request, or one for each puzzle of a Sudoku collection."""
    text = read_source(source)
    if header := re.search(r"^\s*p\s+(cnf|edges?|col)\s", clean(text), re.IGNORECASE | re.MULTILINE):
        if header[1].lower() == "cnf":
            return [{"problem": {"dimacs_cnf": text}}]
        if colors is None:
            raise InputError("this is a graph: say how many colours with --colors")
        return [{"problem": {"coloring": {"colors": colors, "dimacs": text}}}]
    if document := as_document(text, _KEYS):
        return [document if "problem" in document else {"problem": document}]
    try:
        puzzles = read_sudokus(text)
    except InputError as error:
        raise InputError(
            f"this is no request in JSON or YAML, nor a DIMACS file; as a Sudoku, {error.detail}"
        ) from None
    return [{"problem": {"sudoku": " ".join(map(str, cells))}} for cells in puzzles]
