"""The parts of one XCSP3 constraint or objective, such as its <list> and its <condition>."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from arcply._core.errors import quoted
from arcply._expressions.tree import Expr, Value, const, node
from arcply._topics.csp.constraints.base import Constraint
from arcply._topics.csp.formats.xcsp3.functions import RELATIONS
from arcply._topics.csp.formats.xcsp3.syntax import (
    check_attributes,
    children_of,
    integer,
    malformed,
    span,
    text_of,
    unsupported,
    value,
)
from arcply._topics.csp.formats.xcsp3.terms import Terms

Read = Iterable[Constraint | Expr]

_ATTRIBUTES = {
    "list": ("startIndex",),
    "matrix": ("startRowIndex", "startColIndex"),
    "index": ("rank",),
    "values": ("closed", "covered"),
}
_MAX_VALUES_GONE_THROUGH = 100_000


class Parts:
    """An element's children by tag. An element with no children is treated as its own <list>."""

    def __init__(self, element: Element, terms: Terms, allowed: str) -> None:
        self.terms, self.element = terms, element
        self._children = {"list": [element]} if not len(element) else {}
        tags = allowed.split()
        for child in children_of(element) if len(element) else ():
            if f"{child.tag}+" not in tags and (child.tag not in tags or child.tag in self._children):
                raise unsupported(f"<{element.tag}> with this use of <{child.tag}>")
            check_attributes(child, *_ATTRIBUTES.get(child.tag, ()))
            self._children.setdefault(child.tag, []).append(child)

    def __contains__(self, tag: str) -> bool:
        return tag in self._children

    def only_one_of(self, first: str, second: str) -> None:
        if first in self and second in self:
            raise malformed(f"<{self.element.tag}> takes <{first}> or <{second}>, not both")

    def count_of(self, tag: str) -> int:
        return len(self._children.get(tag, ()))

    def text(self, tag: str, which: int = 0) -> str:
        if tag not in self:
            raise malformed(f"<{self.element.tag}> needs a <{tag}>")
        return text_of(self._children[tag][which])

    def attribute(self, tag: str, name: str, default: str) -> str:
        return self._children[tag][0].get(name, default) if tag in self else default

    def is_set(self, tag: str, name: str) -> bool:
        return self.attribute(tag, name, "false") in ("true", "1")

    def first_index(self, tag: str, attribute: str) -> int:
        return integer(self.attribute(tag, attribute, "0"))

    def items(
        self, tag: str = "list", count: int | None = None, keeps_places: bool = False, which: int = 0
    ) -> list[Expr]:
        items = self.terms.items(self.text(tag, which), keeps_places)
        if not items or count not in (None, len(items)):
            raise malformed(f"the <{tag}> of a <{self.element.tag}> is empty or has the wrong length")
        return items

    def variables(self, tag: str, keeps_places: bool = False, which: int = 0) -> list[int]:
        items = self.items(tag, None, keeps_places, which)
        if any(item.op != "var" for item in items):
            raise unsupported(f"<{self.element.tag}> whose <{tag}> is not plain variables")
        return [item.value for item in items]

    def constants(self, tag: str) -> list[Value]:
        items = self.items(tag)
        if any(item.op != "const" for item in items):
            raise unsupported(f"<{self.element.tag}> whose <{tag}> is not plain values")
        return [item.value for item in items]

    def number(self, item: Expr, least: int | None = None) -> Expr:
        if item.args:
            raise unsupported(f"<{self.element.tag}> with an expression in place of a variable or a number")
        return self.terms.problem.number(item, least)

    def lists(self) -> list[list[Expr]]:
        return [self.items(which=which) for which in range(max(1, self.count_of("list")))]

    def plain_lists(self) -> list[list[Expr]]:
        """Returns the lists, or the matrix's rows. Raises InputError if they differ in length or hold expressions."""
        lists = self.matrix() if "matrix" in self else self.lists()
        if len(set(map(len, lists))) > 1:
            raise malformed(f"the lists of a <{self.element.tag}> differ in length")
        if any(item.args for items in lists for item in items):
            raise unsupported(f"<{self.element.tag}> over lists of expressions")
        return lists

    def numbered_lists(self) -> list[tuple[int, list[int]]]:
        """Returns each list's first index, and its variables."""
        self.text("list")
        firsts = (integer(child.get("startIndex", "0")) for child in self._children["list"])
        return [(first, self.variables("list", True, which)) for which, first in enumerate(firsts)]

    def matrix(self, tag: str = "matrix") -> list[list[Expr]]:
        text = self.text(tag)
        if "(" in text:
            listed = re.findall(r"\(([^)]*)\)", text)
            rows = [self.terms.items(row.replace(",", " "), keeps_places=True) for row in listed]
            if len(set(map(len, rows))) != 1 or not rows[0]:
                raise malformed(f"the rows of a <{tag}> are empty or differ in length")
            return rows
        ranges = self.terms.declared.index_ranges(text)
        indexes = re.findall(r"\[([^\]]*)\]", text)
        open_ranges = [cells for cells, index in zip(ranges, indexes, strict=True) if not index.isdigit()]
        if len(open_ranges) != 2:
            raise malformed(f"a <{tag}> has two dimensions, but {quoted(text)} has {len(open_ranges)}")
        cells, width = self.items(tag, keeps_places=True), len(open_ranges[1])
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    def possible_values(self, items: list[Expr], most: int) -> list[Value] | None:
        """Returns every value that the items can take, or None if there are over `most` or one is not a variable."""
        is_plain = all(item.op == "var" for item in items)
        return self.terms.problem.possible_values([item.value for item in items], most) if is_plain else None

    def all_values(self, items: list[Expr]) -> list[Value]:
        values = self.possible_values([self.number(item) for item in items], _MAX_VALUES_GONE_THROUGH)
        if values is None:
            raise unsupported(f"<{self.element.tag}> on constants, or on over {_MAX_VALUES_GONE_THROUGH:,} values,")
        return values

    def condition(self, subject: Expr, which: int = 0) -> Expr:
        match = re.fullmatch(r"\((\w+),(.+)\)", re.sub(r"\s", "", self.text("condition", which)))
        if match and match[1] in RELATIONS:
            return node(RELATIONS[match[1]], subject, self.terms.expression(match[2]))
        if not match or match[1] not in ("in", "notin"):
            raise unsupported(f"the condition {quoted(self.text('condition', which))}")
        members = re.sub(r"^set\((.*)\)$|^\{(.*)\}$", r"\1\2", match[2])
        member = self.is_among(subject, members.split(","))
        return member if match[1] == "in" else node("not", member)

    def is_among(self, subject: Expr, words: list[str]) -> Expr:
        spans = [span(word) for word in words if ".." in word]
        tests = [node("and", node(">=", subject, const(r.start)), node("<", subject, const(r.stop))) for r in spans]
        singles = [const(self.constant(word)) for word in words if word and ".." not in word]
        return tests[0] if len(tests) == 1 and not singles else node("or", node("in", subject, *singles), *tests)

    def constant(self, word: str) -> int | str:
        """Returns a number or a symbol. Raises InputError for other text, which would silently match nothing."""
        found = value(word)
        symbols = self.terms.declared.symbols
        is_symbol = found in symbols or (symbols and re.fullmatch(r"[^\W\d][\w-]*", word))
        if isinstance(found, str) and not is_symbol:
            raise malformed(f"<{self.element.tag}> lists {quoted(word)}, which is neither a number nor a symbol")
        return found

    def weighted(self, tag: str = "coeffs") -> list[Expr]:
        items = self.items()
        if tag == "coeffs" and tag not in self:
            return items
        return [self.terms.applied("mul", *pair) for pair in zip(self.items(tag, len(items)), items, strict=True)]
