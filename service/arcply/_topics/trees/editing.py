"""Changing one node of a tree that is written in the text notation, and writing the tree again."""

import re
from collections.abc import Sequence
from fractions import Fraction

from arcply._core.errors import InputError, within
from arcply._core.exact import Exact, simplest
from arcply._reading.numbers import parse_exact
from arcply._reading.text import clean
from arcply._topics.trees.maxn import fold_utilities
from arcply._topics.trees.model import Node, Player, Tree
from arcply._topics.trees.notation import parse_nodes

_PLAIN_NAME = re.compile(r"(?!(?i:max|min|chance|null)$)[A-Za-z0-9_]+")


def _name(name: str) -> str:
    if _PLAIN_NAME.fullmatch(name):
        return name
    return f"'{name}'" if '"' in name and "'" not in name else f'"{name}"'


def _body(node: Node) -> str:
    if node.same_as:
        return f"*{_name(node.same_as)}"
    if not node.children:
        return node.unknown or str(node.value)
    opening, closing = "()" if node.is_tuple else "[]"
    player = node.player.name.lower() if node.player else ""
    static = "" if node.value is None else f"={node.value}"
    return f"{player}{opening}{', '.join(map(write_nodes, node.children))}{closing}{static}"


def write_nodes(node: Node) -> str:
    """Formats nodes as `parse_nodes` returns them, before `Tree` fills in their defaults."""
    move = "null" if node.null_move else _name(node.move)
    return "".join([
        f"{move}->" if node.move else "",
        f"{_name(node.id)}:" if node.id else "",
        _body(node),
        "!" if node.unquiet else "",
        "" if node.probability is None else f"@{node.probability}",
    ])  # fmt: skip


def _share_out(total: Exact, nodes: Sequence[Node]) -> None:
    """Scales the nodes' probabilities to the total. If they are all 0, the nodes share it equally."""
    before = sum(node.probability for node in nodes)
    for node in nodes:
        node.probability = simplest(total * (Fraction(node.probability, before) if before else Fraction(1, len(nodes))))


class TreeEditor:
    """`node_id` is the name that solving the tree gives the node. With `has_tuples`, a tuple is one leaf."""

    def __init__(self, text: str, node_id: str, has_tuples: bool) -> None:
        self._has_tuples = has_tuples
        with within("text"):
            self._root, named = parse_nodes(text), parse_nodes(text)
        if has_tuples:
            fold_utilities(named)
        twins, parents = [(named, self._root)], dict[Node, Node]()
        for one, other in twins:
            twins += zip(one.children, other.children, strict=False)
            parents |= dict.fromkeys(other.children, other)
        found = Tree(named).find(node_id, "node")
        self._node, self._is_leaf = dict(twins)[found], not found.children
        self._parent = parents.get(self._node)

    def set_value(self, text: str) -> None:
        """Replaces a leaf, or sets an inner node's static value. Empty text removes the static value."""
        if not self._is_leaf and not text.strip():
            self._node.value = None
            return
        with within("set_value"):
            given = parse_nodes(text)
            if self._is_leaf:
                self._become(given)
            elif given.value is None or given.children:
                raise InputError("the static value of an inner node must be a number")
            else:
                self._node.value = given.value

    def set_probability(self, text: str) -> None:
        if self._parent is None or self._parent.player is not Player.CHANCE:
            raise InputError("only a child of a chance node has a probability", "set_probability")
        with within("set_probability"):
            probability, siblings = parse_exact(clean(text).strip()), self._parent.children
            if not 0 <= probability <= 1 or (len(siblings) == 1 and probability != 1):
                raise InputError("must be from 0 to 1" if len(siblings) > 1 else "must be 1, as it is the only child")
        for sibling in siblings:
            if sibling.probability is None:
                sibling.probability = Fraction(1, len(siblings))
        self._node.probability, after = probability, siblings.index(self._node) + 1
        left = 1 - sum(sibling.probability for sibling in siblings[:after])
        if left >= 0 and siblings[after:]:
            _share_out(left, siblings[after:])
        else:
            _share_out(1 - probability, [sibling for sibling in siblings if sibling is not self._node])

    def add_child(self) -> None:
        """Turns a leaf into the parent of a copy of it. An inner node gets a copy of its last leaf."""
        node = self._node
        if self._is_leaf:
            self._become(Node((self._bare(node),)))
        else:
            leaf = self._bare(self._last_leaf(node))
            if node.children[0].probability is not None:
                leaf.probability = 0
            node.children = *node.children, leaf

    def remove(self) -> None:
        """Removes the node. A parent that is left with no child becomes a leaf."""
        if self._parent is None:
            raise InputError("the root cannot be removed", "node")
        parent, leaf = self._parent, self._bare(self._last_leaf(self._node))
        if others := tuple(child for child in parent.children if child is not self._node):
            parent.children = others
            if self._node.probability is not None:
                _share_out(1, others)
        else:
            self._node = parent
            self._become(leaf if parent.value is None else Node(value=parent.value))

    def text(self) -> str:
        """Returns the edited tree. Raises InputError if it is no longer valid."""
        text = write_nodes(self._root)
        root = parse_nodes(text)
        if self._has_tuples:
            fold_utilities(root)
        Tree(root)
        return text

    def _last_leaf(self, node: Node) -> Node:
        while any(child.children for child in node.children) or (node.children and not self._has_tuples):
            node = node.children[-1]
        return node

    def _become(self, other: Node) -> None:
        """Copies the other node's content, and keeps this one's id, move and probability."""
        for name in ("children", "value", "unknown", "same_as", "player", "is_tuple"):
            setattr(self._node, name, getattr(other, name))

    @staticmethod
    def _bare(leaf: Node) -> Node:
        return Node(leaf.children, leaf.value, unknown=leaf.unknown, same_as=leaf.same_as, is_tuple=leaf.is_tuple)
