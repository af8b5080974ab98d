"""Expands blocks, groups and slides into plain constraints."""

import copy
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from arcply._core.errors import too_large
from arcply._topics.csp.formats.xcsp3.syntax import (
    check_attributes,
    children_of,
    integer,
    malformed,
    text_of,
    unsupported,
)
from arcply._topics.csp.formats.xcsp3.terms import Terms
from arcply._topics.csp.limits import MAX_XCSP3_BLOCK_DEPTH

_PARAMETER = re.compile(r"%([0-9]{1,9}|\.\.\.)")


def flatten(parent: Element, terms: Terms, depth: int = 0) -> Iterator[Element]:
    if depth > MAX_XCSP3_BLOCK_DEPTH:
        raise too_large("levels of blocks", MAX_XCSP3_BLOCK_DEPTH)
    check_attributes(parent)
    for element in children_of(parent):
        if element.tag == "block":
            yield from flatten(element, terms, depth + 1)
        elif element.tag == "group" and len(element):
            yield from _group(element, terms)
        elif element.tag == "slide":
            yield from _slide(element, terms)
        else:
            yield element


def _group(group: Element, terms: Terms) -> Iterator[Element]:
    check_attributes(group)
    first, *argument_lists = children_of(group)
    template = _Template(first, group.tag, terms)
    for args in argument_lists:
        if args.tag != "args":
            raise malformed(f"a <group> holds one constraint and then only <args>, not <{args.tag}>")
        check_attributes(args)
        yield template.filled(terms.words(text_of(args)))


def _slide(slide: Element, terms: Terms) -> Iterator[Element]:
    """Each list gives `collect` arguments, and then moves on by its `offset`."""
    check_attributes(slide, "circular")
    if len(slide) < 2 or any(child.tag != "list" for child in children_of(slide)[:-1]):
        raise malformed("a <slide> holds lists and then one constraint")
    template, windows = _Template(slide[-1], slide.tag, terms), []
    for child in slide[:-1]:
        check_attributes(child, "offset", "collect")
        words, offset = terms.words(text_of(child)), integer(child.get("offset", "1"))
        width = integer(child.get("collect", str(template.needed) if len(slide) == 2 else "1"))
        if not words or offset < 1 or not 1 <= width <= 2 * len(words) + template.needed:
            raise malformed("a list of a <slide> needs variables, and an offset and a collect from 1")
        windows.append((words, offset, width))
    words, offset, width = windows[0]
    last = len(words) - (1 if slide.get("circular") in ("true", "1") else width)
    for step in range(last // offset + 1):
        yield template.filled(
            [items[(step * by + at) % len(items)] for items, by, size in windows for at in range(size)]
        )


class _Template:
    """A constraint with %0, %1 and so on, and %... for the arguments after those."""

    def __init__(self, element: Element, owner: str, terms: Terms) -> None:
        if any(len(part) for part in element):
            raise unsupported(f"a <{owner}> of <{element.tag}> with nested parts")
        self._element, self._owner, self._terms = element, owner, terms
        texts = {place: part.text for place, part in enumerate(element.iter()) if part.text and "%" in part.text}
        self._pieces = {place: _PARAMETER.split(text) for place, text in texts.items()}  # every second is a parameter
        parameters = {parameter for pieces in self._pieces.values() for parameter in pieces[1::2]}
        self.needed = 1 + max(map(int, parameters - {"..."}), default=-1)
        self._takes_more = "..." in parameters

    def filled(self, arguments: list[str]) -> Element:
        tag, needed = self._element.tag, self.needed
        if len(arguments) < needed or (len(arguments) > needed and not self._takes_more):
            raise malformed(
                f"a <{self._owner}> of <{tag}> takes {needed} <args> at a time, but is given {len(arguments)}"
            )
        element, rest = copy.copy(self._element), ("," if tag == "intension" else " ").join(arguments[needed:])
        element[:] = [copy.copy(part) for part in element]
        parts = list(element.iter())
        longest = len(rest) + max(map(len, arguments), default=0)
        for place, pieces in self._pieces.items():
            self._terms.declared.spend(len(pieces) // 2 * longest // 16)
            words = pieces.copy()
            words[1::2] = [rest if parameter == "..." else arguments[int(parameter)] for parameter in pieces[1::2]]
            parts[place].text = "".join(words)
        return element
