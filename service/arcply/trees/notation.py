"""The text notation for trees.

    node     = [move "->"] [id ":"] body ["!"] ["@" probability]
    body     = number | unknown | "*" id | [max | min | chance] "[" node ... "]" ["=" static value]

Children are separated by commas, semicolons or spaces. `!` marks an unquiet node, `*id` a transposition, and the
move `null` a pass for null-move pruning. Names that are not plain words go in quotes, and `#` starts a comment.
"""

import re
from typing import NoReturn

from arcply.errors import InputError, quoted, too_large
from arcply.exact import Exact, parse_exact
from arcply.limits import MAX_TREE_LEVELS, MAX_TREE_NODES
from arcply.reading.text import clean, syntax_error
from arcply.trees.model import Node, Player, Tree

_NAME = r"""\w++(?:[-.']\w++)*+'*+|"[^"\n]*+"|'[^'\n]*+'"""
_SPACE = re.compile(r"(?:\s++|#[^\n]*+)*+")
_MOVE = re.compile(rf"({_NAME})\s*+(?:->|→)")
_ID = re.compile(rf"({_NAME})\s*+:")
_OPEN = re.compile(r"(?:(max|min|chance)\s*+)?([\[({])", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?(?:\s*+/\s*+[0-9]++|%)?")
_UNKNOWN = re.compile(r"[^\W\d]\w*+'*+")
_SAME_AS = re.compile(rf"\*\s*+({_NAME})")
_PLAIN_LEAF = re.compile(r"(-?[1-9][0-9]{0,14}|0)(?=[,\])])")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_NOT_NAMES = {"inf", "infinity", "nan", "none", "null", "true", "false", "max", "min", "chance"}


def parse_tree(text: str) -> Tree:
    return Tree(parse_nodes(text))


def parse_nodes(text: str) -> Node:
    return _Parser(clean(text)).parse()


def _unquote(name: str) -> str:
    return name[1:-1] if name[0] in "\"'" else name


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        self.nodes = 0

    def parse(self) -> Node:
        root = self._node(0)
        if self._peek():
            self._fail("expected the end of the tree; a tree has one root, so wrap its children in [ ]")
        return root

    def _peek(self) -> str:
        """Skip spaces and comments; the next character, or '' at the end."""
        space = _SPACE.match(self.text, self.offset)
        assert space
        self.offset = space.end()
        return self.text[self.offset : self.offset + 1]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        self._peek()
        if match := pattern.match(self.text, self.offset):
            self.offset = match.end()
        return match

    def _take_mark(self, mark: str) -> bool:
        start = self.offset
        found = self._peek() == mark
        self.offset = self.offset + 1 if found else start
        return found

    def _fail(self, detail: str) -> NoReturn:
        found = self.text[self.offset : self.offset + 1]
        raise syntax_error(self.text, self.offset, f"{detail} (found {quoted(found) if found else 'the end'})")

    def _node(self, level: int) -> Node:
        self.nodes += 1
        if self.nodes > MAX_TREE_NODES:
            raise too_large("nodes", MAX_TREE_NODES)
        if leaf := self._take(_PLAIN_LEAF):
            return Node(value=int(leaf[0]))
        node = Node()
        if move := self._take(_MOVE):
            node.move, node.null_move = _unquote(move[1]), move[1].lower() == "null"
        if name := self._take(_ID):
            node.id = _unquote(name[1])
        self._body(node, level)
        node.unquiet = self._take_mark("!")
        if self._take_mark("@"):
            node.probability = self._number("a probability")
        return node

    def _body(self, node: Node, level: int) -> None:
        if opening := self._take(_OPEN):
            if level == MAX_TREE_LEVELS:
                raise too_large("levels", MAX_TREE_LEVELS)
            if opening[1]:
                node.player = Player[opening[1].upper()]
            node.children = self._children(_CLOSERS[opening[2]], level + 1)
            if self._take_mark("="):
                node.value = self._number("a static value")
        elif same := self._take(_SAME_AS):
            node.same_as = _unquote(same[1])
        elif unknown := self._take(_UNKNOWN):
            if unknown[0].lower() in _NOT_NAMES:
                detail = f"{unknown[0]!r} is neither a finite number nor a name for an unknown"
                raise syntax_error(self.text, unknown.start(), detail)
            node.unknown = unknown[0]
        else:
            node.value = self._number("a finite number, a name or '['")

    def _number(self, wanted: str) -> Exact:
        match = self._take(_NUMBER)
        if not match:
            self._fail(f"expected {wanted}")
        try:
            if re.match(r"[-+]?0[0-9]", match[0]):
                raise InputError(f"{quoted(match[0])} starts with 0; commas separate values, so write 1000 or 1.05")
            return parse_exact(match[0])
        except InputError as error:
            raise syntax_error(self.text, match.start(), error.detail) from None

    def _children(self, closer: str, level: int) -> tuple[Node, ...]:
        children: list[Node] = []
        tight_comma = other_separator = 0  # where each was first seen between two leaves
        while self._peek() != closer:
            if self._peek() in ("", *_CLOSERS.values()):
                self._fail(f"expected {closer!r}")
            children.append(self._node(level))
            end = self.offset
            following = self._peek()
            if following in (",", ";"):
                self.offset += 1
            elif end == self.offset and following not in ("", *"[](){}") and not children[-1].children:
                self._fail(f"expected ',' or {closer!r}; to name a node, write a colon after its id, as in B:[3, 12]")
            elif end == self.offset and following in _CLOSERS and not children[-1].children:
                self._fail("expected ','; a node's id is written B:[3, 12], and its static value [3, 12]=5")
            if self.text[end - 1].isdigit() and following == "," and self.text[end + 1 : end + 2].isdigit():
                tight_comma = tight_comma or end
            elif following not in (",", closer) and not children[-1].children:
                other_separator = other_separator or end
        if tight_comma and other_separator:
            detail = "this may be a decimal comma; write 3.5 for a decimal, or use commas between all the values"
            raise syntax_error(self.text, tight_comma, detail)
        if not children:
            self._fail("expected at least one child")
        self.offset += 1
        return tuple(children)
