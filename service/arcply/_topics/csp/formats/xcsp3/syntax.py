"""XCSP3's smallest pieces: numbers, ranges and symbols, and what any element may carry."""

import re
from xml.etree.ElementTree import Element

from arcply._core.budget import paced
from arcply._core.errors import InputError, quoted
from arcply._core.limits import MAX_MAGNITUDE
from arcply._expressions.tree import Value

INTEGER = r"[-+]?[0-9]{1,16}"
_REMARKS = {"id", "class", "note"}  # attributes that mean nothing to a solver


def unsupported(what: str) -> InputError:
    return InputError(f"{what} is not supported", reason="UNSUPPORTED")


def malformed(detail: str) -> InputError:
    return InputError(detail, reason="SYNTAX_ERROR")


def integer(text: str) -> int:
    if text.endswith("infinity"):
        raise unsupported("an infinite domain or range")
    if not re.fullmatch(INTEGER, text) or abs(int(text)) > MAX_MAGNITUDE:
        raise malformed(f"expected a whole number within ±2^53, found {quoted(text)}")
    return int(text)


def span(text: str) -> range:
    first, has_dots, last = text.partition("..")
    return range(integer(first), integer(last if has_dots else first) + 1)


def value(text: str) -> Value:
    return integer(text) if text[:1] in "+-0123456789" else text


def check_attributes(element: Element, *understood: str) -> None:
    """Raises InputError for an unknown attribute, since one such as `reifiedBy` could change the file's meaning."""
    for attribute in element.keys():  # noqa: SIM118
        if attribute not in _REMARKS and attribute not in understood:
            raise unsupported(f"the attribute {attribute} of <{element.tag}>")


def children_of(element: Element) -> list[Element]:
    """Returns an element's children. Raises InputError if it also holds text."""
    for text in (element.text, *(child.tail for child in element)):
        if text and not text.isspace():
            raise malformed(f"<{element.tag}> holds the text {quoted(text.strip())} outside its elements")
    return list(element)


def text_of(element: Element) -> str:
    """Returns an element's text. Raises InputError if it has children."""
    if len(element):
        raise unsupported(f"<{element[0].tag}> inside <{element.tag}>")
    return (element.text or "").strip()


def tuples(text: str, length: int, owner: str) -> list[list[str]]:
    """Splits a text such as `(1,2)(3,4)` into rows of this length."""
    rows = [row.split(",") for row in paced("".join(text.split())[1:-1].split(")("))] if text else []
    if text and (text[0] + text[-1] != "()" or any(len(row) != length for row in rows)):
        raise malformed(f"{owner} has a tuple of another length")
    return rows
