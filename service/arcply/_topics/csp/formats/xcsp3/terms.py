"""XCSP3's lists and functional expressions."""

import re
from collections.abc import Hashable, Iterable, Iterator
from xml.etree.ElementTree import Element

from arcply._core.budget import paced
from arcply._core.errors import InputError, quoted, too_large
from arcply._core.wording import listed
from arcply._expressions.ranges import Range
from arcply._expressions.tree import Expr, Value, const, var
from arcply._topics.csp.constraints.table import Rows
from arcply._topics.csp.formats.xcsp3.declarations import Declarations
from arcply._topics.csp.formats.xcsp3.functions import apply_function
from arcply._topics.csp.formats.xcsp3.syntax import INTEGER, malformed, value
from arcply._topics.csp.limits import MAX_XCSP3_TERM_DEPTH, MAX_XCSP3_TERMS
from arcply._topics.csp.model import Problem

_TOKEN = re.compile(r"[(),]|[^\s(),]+")
_REFERENCE = re.compile(r"(?<![^\s(),])[^\s(),0-9%+-][^\s(),]*+(?!\s*\()")  # a word that is no number or function
_SPACE_IN_TERM = re.compile(r"\s*([(,])\s*|\s+(?=\))")
_REPEAT = re.compile(rf"({INTEGER})x([0-9]{{1,16}})")
_HOLD_NO_VARIABLES = ("supports", "conflicts", "operator", "transitions", "start", "final")


def _texts_in(elements: Iterable[Element]) -> Iterator[str]:
    """Yields the texts that can name a variable. `Element.iter` would recurse, and the depth is not yet checked."""
    waiting = list(elements)
    while waiting:
        element = waiting.pop()
        waiting.extend(element)
        if element.text and element.tag not in _HOLD_NO_VARIABLES:
            yield element.text


class Terms:
    """The problem has the variables that `users` name, in declared order. XCSP3 solvers ignore the others.

    Equal terms are one object, so that each is checked once, and a solver gives it one helper variable.
    """

    def __init__(self, declared: Declarations, users: Iterable[Element]) -> None:
        self.declared, self.problem = declared, Problem()
        self.tables: dict[tuple[str, int], Rows] = {}  # by their text and width, as a group's constraints share one
        self._shared: dict[Hashable, Expr] = {}  # by their text, and by their function and arguments
        self._cells: dict[str, list[str]] = {}
        self._ranges: dict[Expr, Range] = {}
        texts = _texts_in(users)
        words = {match[0]: None for text in paced(texts) for match in paced(_REFERENCE.finditer(text))}
        references = (word for word in words if word.partition("[")[0] in declared.shapes)
        used = {cell for word in references for cell in ([word] if word in declared.domains else declared.cells(word))}
        for name, domain in paced(declared.domains.items()):
            if name in used:
                declared.spend(0 if isinstance(domain, range) else len(domain) // 2)
                self.problem.add_variable(name, domain)
        if unused := [name for name in declared.domains if name not in used]:
            self.problem.notes.append(
                f"Left out of solutions and counts, as no constraint or objective uses them: {listed(unused)}."
            )

    def words(self, text: str, keeps_places: bool = False) -> list[str]:
        """Returns the items of a list, with arrays and repeats such as 1x5 written out.

        An array's holes are left out, which `keeps_places` forbids, as it would move the items after them.
        """
        words: list[str] = []
        if "(" in text or "," in text or ")" in text:
            text = _SPACE_IN_TERM.sub(lambda match: match[1] or "", text)
        for word in paced(text.split()):
            if word in self.declared.domains or word in self._shared:
                words.append(word)
            elif repeated := _REPEAT.fullmatch(word):
                self.declared.spend(int(repeated[2]))
                words += [repeated[1]] * int(repeated[2])
            elif "[" in word and "(" not in word:
                cells = self._cells_of(word)
                may_skip_holes = len(cells) > 1 and not keeps_places
                words += [cell for cell in cells if cell in self.declared.domains] if may_skip_holes else cells
            else:
                words.append(word)
        return words

    def _cells_of(self, word: str) -> list[str]:
        if word in self._cells:
            self.declared.spend(len(self._cells[word]))
        else:
            self._cells[word] = list(self.declared.cells(word))
        return self._cells[word]

    def items(self, text: str, keeps_places: bool = False) -> list[Expr]:
        return [*map(self.expression, self.words(text, keeps_places))]

    def expression(self, text: str) -> Expr:
        if known := self._shared.get(text):
            self.declared.spend(known.size)
            return known
        tokens = ["", *reversed(_TOKEN.findall(text))]
        self.declared.spend(len(tokens) // 2)
        found = self._parse(tokens, 0)
        if len(found) != 1 or len(tokens) != 1:
            raise malformed(f"{quoted(text.strip())} is not one expression")
        if found[0].args:
            self._shared[text] = found[0]
        return found[0]

    def checked(self, expr: Expr) -> Expr:
        return self.problem.checked(expr, self._ranges)

    def applied(self, function: str, *args: Expr) -> Expr:
        if not (expr := self._shared.get(key := (function, *args))):
            expr = self._shared[key] = apply_function(function, [*args])
            if expr.size > MAX_XCSP3_TERMS:
                raise too_large("terms in an expression", MAX_XCSP3_TERMS)
        return expr

    def constant(self, known: Value) -> Expr:
        return self._shared.setdefault((known,), const(known))

    def _variable(self, name: str) -> Expr:
        if name not in self._shared:
            if name not in self.problem.index:
                raise InputError(f"{quoted(name)} has no domain")
            self._shared[name] = var(self.problem.index[name])
        return self._shared[name]

    def _leaves(self, word: str) -> list[Expr]:
        if leaf := self._shared.get(word):
            return [leaf]
        if isinstance(value(word), int) or (word in self.declared.symbols and word not in self.declared.shapes):
            return [self._shared.setdefault(word, self.constant(value(word)))]
        if word in self.declared.domains:
            return [self._variable(word)]
        return [self._variable(name) for name in self.declared.cells(word)]

    def _parse(self, tokens: list[str], depth: int) -> list[Expr]:
        """Pops the next term from the end of `tokens`. A set or an array gives its members."""
        if tokens[-1] in ("", "(", ")", ","):
            raise malformed(f"expected a term, found {quoted(tokens[-1] or 'the end')}")
        word = tokens.pop()
        if tokens[-1] != "(":
            return self._leaves(word)
        if depth > MAX_XCSP3_TERM_DEPTH:
            raise too_large("levels of nesting", MAX_XCSP3_TERM_DEPTH)
        tokens.pop()
        args = [] if tokens[-1] == ")" else self._parse(tokens, depth + 1)
        while tokens[-1] == ",":
            tokens.pop()
            args += self._parse(tokens, depth + 1)
        if tokens.pop() != ")":
            raise malformed(f"{word}( is never closed")
        return args if word == "set" else [self.applied(word, *args)]
