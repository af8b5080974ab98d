"""The text notation for trees.

    node     = [move "->"] [id ":"] body ["!"] ["@" probability]
    body     = number | "inf" | linear form | "*" id | [max | min | chance] "[" node ... "]" ["=" static value]

Children are separated by commas, semicolons or spaces. `!` marks an unquiet node, `*id` a transposition, and the
move `null` a pass for null-move pruning. Names that are not plain words go in quotes, and `#` starts a comment.
"""

import re
from collections.abc import Sequence
from itertools import islice, repeat
from typing import NoReturn

from arcply._core.budget import paced, stop_if_overdue
from arcply._core.errors import InputError, quoted, too_large
from arcply._core.exact import Exact, Number
from arcply._reading.numbers import INFINITY, parse_exact, parse_number
from arcply._reading.text import clean_outside_quotes, syntax_error
from arcply._topics.trees.limits import MAX_TREE_CHARACTERS, MAX_TREE_LEVELS, MAX_TREE_NODES
from arcply._topics.trees.linear_forms import FORM, NOT_NAMES, read_form
from arcply._topics.trees.model import Node, Player
from arcply._topics.trees.nested_lists import read_nested_lists

_NAME = r"""\w++(?:[-.']\w++)*+'*+|"[^"\n]*+"|'[^'\n]*+'"""
_SPACE = re.compile(r"(?:\s++|#[^\n]*+)*+")
_MOVE = re.compile(rf"({_NAME})\s*+(?:->|→)")
_ID = re.compile(rf"({_NAME})\s*+:")
_OPEN = re.compile(r"(?:(max|min|chance)\s*+)?([\[({])", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?(?:\s*+/\s*+[0-9]++|%)?")
_DECIMAL = re.compile(r"0\.[0-9]{1,20}")
_UNKNOWN = re.compile(r"[^\W\d]\w*+'*+")
_INFINITY = re.compile(INFINITY)
_SAME_AS = re.compile(rf"\*\s*+({_NAME})")
_PLAIN_NUMBER = r"-?(?:[1-9][0-9]{0,14}|0)(?:\.[0-9]{1,25}|/[1-9][0-9]{0,14})?"
_PLAIN_LEAF = re.compile(rf"{_PLAIN_NUMBER}(?=[,\])]| -?[0-9])")
_PLAIN_ID = re.compile(r"(?!(?i:max|min|chance):)([A-Za-z][A-Za-z0-9_]*+): ?")
_PLAIN_LEAVES = re.compile(
    rf"{_PLAIN_NUMBER}(?:, {_PLAIN_NUMBER}){{0,200}}(?=\])|[1-9]?[0-9](?:,[1-9]?[0-9]){{0,200}}(?=\])"
)
# Matches what comes before each node but the root. It may undercount nodes, but never overcounts.
_NODE_START = re.compile(r"""(?P<skipped>"[^"\n]*+"|'[^'\n]*+'|#.*)|[\[({,;](?!\s*+[\])}#])|(?<=[0-9])\s(?=-?[0-9])""")
_THOUSANDS = re.compile(r"(?<![0-9.]{3}),[0-9]{3}(?![0-9])")
# Each entry has a separator style, the styles that make it ambiguous in the same list, and the error.
_AMBIGUITIES = (
    ("tight comma", ["other"], "this may be a decimal comma; write 3.5 for a decimal, or use commas throughout"),
    ("thousands", ["comma"], "this comma may mark thousands; write 1500, or put a space after it"),
    ("label", ["comma", "heading"], "this may be an id; write B:[3, 12] for an id, or a comma after an unknown"),
)
_CLOSERS = {"[": "]", "(": ")", "{": "}"}


def parse_nodes(text: str, folds: bool = False) -> Node:
    """With `folds`, lists of plain numbers may be `folded`."""
    if len(text) > MAX_TREE_CHARACTERS:
        raise too_large("characters", MAX_TREE_CHARACTERS)
    if root := read_nested_lists(text, folds):
        return root
    if len(text) > MAX_TREE_NODES and sum(map(text.count, "[({,; \t\n")) >= MAX_TREE_NODES:
        starts = (match for match in paced(_NODE_START.finditer(text)) if not match["skipped"])
        if next(islice(starts, MAX_TREE_NODES - 1, None), None):  # counting is far quicker than parsing up to the limit
            raise too_large("nodes", MAX_TREE_NODES)
    # A transposition may name any leaf, and a list in round brackets is looked at as a possible tuple of utilities.
    return _Parser(clean_outside_quotes(text), folds and "*" not in text and "(" not in text).parse()


def _unquote(name: str) -> str:
    return name[1:-1] if name[0] in "\"'" else name


def _hides_probabilities(children: Sequence[Node]) -> bool:
    """Tells whether outcomes with no `@` are paired with numbers that add up to 1, as in `0.9: 10` or `(10, 0.9)`."""
    if any(child.probability is not None for child in children):
        return False
    labels = [child.id or child.move or "" for child in children]
    flat = [part for child in children for part in (child.children if len(child.children) in (1, 2) else [child])]
    values = [node.value for node in flat] if len(flat) % 2 == 0 else []
    named = [parse_exact(label) for label in labels] if all(map(_DECIMAL.fullmatch, labels)) else []

    def are_shares(numbers: Sequence[Number | None]) -> bool:
        shares = [number for number in numbers if number is not None and 0 < number < 1]
        return len(shares) == len(numbers) and sum(shares) == 1

    are_all_small = all(value is not None and 0 <= value <= 1 for value in values)  # as chances of winning are
    return are_shares(named) or (not are_all_small and (are_shares(values[::2]) or are_shares(values[1::2])))


class _Parser:
    def __init__(self, text: str, folds: bool) -> None:
        self.text, self.folds = text, folds
        self.offset = 0
        self.nodes = 0

    def parse(self) -> Node:
        root = self._node(0)
        if self._peek() in _CLOSERS and root.unknown:
            self._fail(f"an id takes a colon, as in {root.unknown[:20]}:[3, 12]")
        if self._peek():
            self._fail("expected the end of the tree; a tree has one root, so wrap its children in [ ]")
        return root

    def _peek(self) -> str:
        """Skips spaces and comments, and returns the next character, or '' at the end."""
        following = self.text[self.offset : self.offset + 1]
        if following != "#" and not following.isspace():
            return following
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

    def _count(self, nodes: int) -> None:
        self.nodes += nodes
        if self.nodes > MAX_TREE_NODES:
            raise too_large("nodes", MAX_TREE_NODES)
        if self.nodes % 256 < nodes:
            stop_if_overdue()

    def _node(self, level: int) -> Node:
        self._count(1)
        node = Node()
        if self._peek() != "[":
            if name := _PLAIN_ID.match(self.text, self.offset):
                node.id, self.offset = name[1], name.end()
            if leaf := _PLAIN_LEAF.match(self.text, self.offset):
                node.value, self.offset = parse_exact(leaf[0]), leaf.end()
                return node
            if not name:
                self._labels(node)
        is_unnamed_dictionary = not node.id and not node.move and self._peek() == "{"
        self._body(node, level)
        if is_unnamed_dictionary and len(node.children) == 1 and node.children[0].id and node.value is None:
            node = node.children[0]  # {"A": [3, 12]} is the node A
        if self.text.startswith((",", "]"), self.offset):
            return node
        node.unquiet = self._take_mark("!")
        if self._take_mark("@"):
            node.probability = self._number("a probability")
        return node

    def _labels(self, node: Node) -> None:
        if move := self._take(_MOVE):
            node.move, node.null_move = _unquote(move[1]), move[1].lower() == "null"
        if name := self._take(_ID):
            node.id = _unquote(name[1])
            if name[1].upper() in Player.__members__:
                detail = f"a player takes no colon, as in {name[1]}[3, 12]; for a node of that name, put it in quotes"
                raise syntax_error(self.text, name.start(), detail)

    def _body(self, node: Node, level: int) -> None:
        if opening := self._take(_OPEN):
            if level == MAX_TREE_LEVELS:
                raise too_large("levels", MAX_TREE_LEVELS)
            if opening[1]:
                node.player = Player[opening[1].upper()]
            if opening[2] != "[" or not (values := self._plain_leaves()):
                node.children = self._children(_CLOSERS[opening[2]], level + 1)
            elif self.folds and node.player is not Player.CHANCE:
                node.folded = values
            else:
                node.children = tuple(map(Node, repeat(()), values))
            if node.player is Player.CHANCE and _hides_probabilities(node.children):
                detail = "these seem to hold probabilities; write each after its outcome, as in chance[10@0.9, 2@0.1]"
                raise syntax_error(self.text, opening.start(), detail)
            node.is_tuple = opening[2] == "("
            if self._take_mark("="):
                node.value = self._value("a static value")
        elif same := self._take(_SAME_AS):
            node.same_as = _unquote(same[1])
        elif _INFINITY.match(self.text, self.offset) or not (unknown := self._take_unknown()):
            node.value = self._value("a number, a name or '['")
        elif unknown.lower() in NOT_NAMES:
            detail = f"{unknown!r} is neither a number nor a name for an unknown"
            raise syntax_error(self.text, self.offset - len(unknown), detail)
        else:
            node.unknown = unknown
            try:
                node.form = None if _UNKNOWN.fullmatch(unknown) else read_form(unknown)
            except InputError as error:
                raise syntax_error(self.text, self.offset - len(unknown), error.detail) from None

    def _take_unknown(self) -> str:
        """Consumes and returns a name or an expression that has one, or else returns ''."""
        form = FORM.match(self.text, self.offset)
        if not form or not re.search(r"(?<![0-9])[eE]|[^\W\deE]|[eE](?![-+]?[0-9])", form[0]):
            return ""
        self.offset = form.end()
        return form[0]

    def _value(self, wanted: str) -> Number:
        infinity = self._take(_INFINITY)
        return parse_number(infinity[0]) if infinity else self._number(wanted)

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

    def _plain_leaves(self) -> list[Exact]:
        """Consumes the rest of a list if it has only plain numbers, as most do. Such a list is never ambiguous."""
        if not (leaves := _PLAIN_LEAVES.match(self.text, self.offset)):
            return []
        self.offset = leaves.end() + 1
        self._count(len(values := leaves[0].replace(" ", "").split(",")))
        return list(map(parse_exact if "." in leaves[0] or "/" in leaves[0] else int, values))

    def _children(self, closer: str, level: int) -> tuple[Node, ...]:
        children: list[Node] = []
        seen: dict[str, int] = {}  # where each way of separating children first appears
        while (following := self._peek()) != closer:
            if following in ("", "]", ")", "}"):
                self._fail(f"expected {closer!r}")
            children.append(self._node(level))
            end = self.offset
            for way in self._separator(children[-1], closer, is_first=len(children) == 1):
                seen.setdefault(way, end)
        for suspect, others, detail in _AMBIGUITIES:
            if suspect in seen and not seen.keys().isdisjoint(others):
                raise syntax_error(self.text, seen[suspect], detail)
        if not children:
            self._fail("expected at least one child")
        self.offset += 1
        return tuple(children)

    def _separator(self, child: Node, closer: str, is_first: bool) -> list[str]:
        """Consumes the separator after a child, and returns its styles, for `_AMBIGUITIES`."""
        end, following = self.offset, self._peek()
        if following == ",":
            self.offset += 1
            if not (self.text[end - 1].isdigit() and self.text[end + 1 : end + 2].isdigit()):
                return ["comma"]
            return ["tight comma", "thousands"] if _THOUSANDS.match(self.text, end) else ["tight comma"]
        is_list = child.children or child.folded
        if following in (closer, ";") or is_list:
            self.offset += following == ";"
            return ["other"] if following == ";" and not is_list else []
        if end == self.offset and following not in ("", *_CLOSERS.values()):
            self._fail(f"expected ',' or {closer!r}; an id is written B:[3, 12], and a static value [3, 12]=5")
        if is_first and child.unknown[:1].isupper():
            return ["other", "label", "heading"]
        return ["other", "label"] if child.unknown and following in _CLOSERS else ["other"]
