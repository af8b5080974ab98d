"""Draws a game tree: blank, part of the way through a trace, or solved."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from arcply._core.budget import paced
from arcply._core.errors import too_large
from arcply._core.limits import MAX_DIAGRAM_NODES
from arcply._core.wording import listed, present
from arcply._drawing.figures import Branch, Diagram, Shape
from arcply._drawing.text import number_text, width_of
from arcply._topics.trees.conventions import Conventions
from arcply._topics.trees.maxn import movers, utilities_text
from arcply._topics.trees.model import Node, Player, Tree
from arcply._topics.trees.replay import Replay
from arcply._topics.trees.solve import Answer
from arcply._topics.trees.steps import Expand, Start, TreeStep

_SHAPES = {Player.MAX: Shape.MAX, Player.MIN: Shape.MIN, Player.CHANCE: Shape.CIRCLE}
_LEGEND = {Shape.MAX: "△ MAX", Shape.MIN: "▽ MIN", Shape.CIRCLE: "○ chance"}
_KINDS = {Shape.MAX: "a MAX node", Shape.MIN: "a MIN node", Shape.CIRCLE: "a chance node"}
_SIGNS = {"EXACT": "", "LOWER": "≥", "UPPER": "≤", "MAX": "≥", "MIN": "≤"}


def blank_tree(tree: Tree) -> Diagram:
    return _Drawing(tree, {}).finish("A game tree")


def _order_at(tree: Tree, steps: Sequence[TreeStep], count: int, conventions: Conventions) -> dict[Node, list[Node]]:
    """Returns each node's children in the order of the current iteration, or of the last one to expand it."""
    order: dict[Node, list[Node]] = {}
    for index, step in enumerate(paced(steps)):
        if isinstance(step, Start) and index >= count:
            break
        if isinstance(step, Expand):
            node, places = tree.by_id[step.node].position, {child: at for at, child in enumerate(step.children)}
            searched = sorted(node.children, key=lambda child: places.get(child.id, len(places)))
            order[node] = searched[::-1] if conventions.right_to_left else searched
    return order


def tree_at_step(tree: Tree, steps: Sequence[TreeStep], count: int, conventions: Conventions) -> Diagram:
    drawing = _Drawing(tree, _order_at(tree, steps, count, conventions))
    drawing.leave_room_for(steps)
    drawing.show(steps[:count])
    if count:
        drawing.branches[steps[count - 1].node].is_current = True
    return drawing.finish(f"A game tree after step {count}", steps[count - 1].why if count else "")


def solved_tree(tree: Tree, answer: Answer, steps: Sequence[TreeStep], conventions: Conventions) -> Diagram:
    """Draws the children in the order last searched, with each node's α and β from the steps."""
    drawing = _Drawing(tree, answer.as_drawn(conventions))
    drawing.show(steps)
    for node, result in answer.results.items():
        if (node.children or node.same_as) and not answer.utilities:
            drawing.branches[node.id].content = _SIGNS[result.bound] + drawing.number(result.value)
    pruned = set(answer.last.pruned)
    for node in tree.nodes:
        branch = drawing.branches[node.id]
        branch.is_skipped, branch.is_cut = node in pruned, node in pruned and node.parent not in pruned
    line = answer.last.principal_variation
    for node in line[1:]:
        drawing.branches[node.id].is_bold = True
    remark = f"Best play is {listed([node.id for node in line], 100)}." if len(line) > 1 else ""
    return drawing.finish("A game tree, solved", remark)


def _decimals(tree: Tree) -> dict[str, str]:
    """Maps each fraction's text to its decimal, if every value in the tree is a short decimal."""
    values = {node.value for node in tree.nodes if isinstance(node.value, Fraction)}
    if any(10_000 % value.denominator for value in values):
        return {}
    return {str(value): str(Decimal(value.numerator) / value.denominator) for value in values}


class _Drawing:
    def __init__(self, tree: Tree, order: Mapping[Node, Sequence[Node]]) -> None:
        if len(tree.nodes) > MAX_DIAGRAM_NODES:
            raise too_large("nodes in a diagram", MAX_DIAGRAM_NODES, "tree")
        self._tree, self._decimals = tree, _decimals(tree)
        self._movers = movers(tree) if any(node.utilities for node in tree.nodes) else {}
        self.branches = {node.id: self._branch(node) for node in tree.nodes}
        for node in tree.nodes:
            children = (*filter(None, [node.after_pass]), *order.get(node, node.children))
            self.branches[node.id].children = [self.branches[child.id] for child in children]

    def number(self, value: object) -> str:
        return number_text(self._decimals.get(str(value), value))

    def _given_notes(self, node: Node) -> list[str]:
        return present(
            f"player {self._movers[node] + 1}" if node.children and self._has_turn(node) else "",
            f"h = {self.number(node.value)}" if node.children and node.value is not None and not node.board else "",
            "unquiet" if node.unquiet else "",
            f"same as {node.same_as}" if node.same_as else "",
        )

    def _has_turn(self, node: Node) -> bool:
        """Returns whether one of max^n's players moves here."""
        return bool(self._movers) and node.player is not Player.CHANCE

    def _given_content(self, node: Node) -> str:
        if node.utilities:
            return number_text(utilities_text(node.utilities))
        return "" if node.children or node.same_as else node.unknown or self.number(node.value)

    def _branch(self, node: Node) -> Branch:
        edge = present(
            node.move if node.move != node.id else "", "" if node.probability is None else str(node.probability)
        )
        shape = _SHAPES[node.player] if node.children and not self._has_turn(node) else Shape.BOX
        content, notes = self._given_content(node), self._given_notes(node)
        return Branch(node.id, shape, content, node.id, notes, ": ".join(edge), board=node.board)

    def leave_room_for(self, steps: Iterable[TreeStep]) -> None:
        replay = self._new_replay()
        for step in paced(steps):
            replay.apply(step)
            node, branch = self._tree.by_id[step.node], self.branches[step.node]
            branch.widest_content = max(branch.widest_content, self._content(node, replay), key=width_of)
            branch.widest_note = max(branch.widest_note, *self._notes(node, replay), "", key=width_of)

    def show(self, steps: Iterable[TreeStep]) -> None:
        replay = self._new_replay().through(steps)
        for node in self._tree.nodes:
            branch = self.branches[node.id]
            branch.content, branch.notes = self._content(node, replay), self._notes(node, replay)
            branch.is_cut = replay.is_cut_off(node.id, by=node.id)
            branch.is_skipped = any(replay.is_cut_off(node.id, by=above.id) for above in node.path_up())

    def _new_replay(self) -> Replay:
        return Replay(links={node.id for node in self._tree.nodes if node.same_as})

    def _content(self, node: Node, replay: Replay) -> str:
        known, player = replay.values.get(node.id), node.position.player
        if known is None or node.unknown or (known.bound is None and player is Player.CHANCE):
            return self._given_content(node)
        return ("" if self._movers else _SIGNS[known.bound or player.name]) + self.number(known.value)

    def _notes(self, node: Node, replay: Replay) -> list[str]:
        if node.id not in replay.windows:
            return self._given_notes(node)
        alpha, beta = replay.windows[node.id]
        return [*self._given_notes(node), f"α = {self.number(alpha)}", f"β = {self.number(beta)}"]

    def finish(self, title: str, remark: str = "") -> Diagram:
        root = self.branches[self._tree.root.id]
        branches = list(root.walk())
        shapes = {branch.shape for branch in branches}
        legend = [entry for shape, entry in _LEGEND.items() if shape in shapes]
        if any(node.children and node.value is not None and not node.board for node in self._tree.nodes):
            legend.append("h: static value")
        if any(branch.is_cut for branch in branches):
            legend.append("× pruned")
        lines = [_sentence(branch) for branch in branches if branch.children or branch is root]
        return Diagram(title, "\n".join(filter(None, [remark, *lines])), root, ",  ".join(legend))


def _facts(branch: Branch) -> list[str]:
    return present(
        branch.content and f"value {branch.content}",
        *branch.notes,
        f"board {'/'.join(branch.board)}" if branch.board else "",
        "pruned" if branch.is_skipped else "",
    )


def _sentence(branch: Branch) -> str:
    def mention(child: Branch) -> str:
        facts = present(child.edge and f"by {child.edge}") + ([] if child.children else _facts(child))
        return f"{child.name} ({', '.join(facts)})" if facts else child.name

    kind = _KINDS.get(branch.shape, "a node" if branch.children else "a leaf")
    children = f" Children: {', '.join(map(mention, branch.children))}." if branch.children else ""
    return f"{branch.name} is {', '.join([kind, *_facts(branch)])}.{children}"


def without_leaf_windows(diagram: Diagram) -> Diagram:
    """Takes α and β from under the leaves, where they are most of a tree's width. The description keeps them."""
    assert isinstance(diagram.figure, Branch)
    for branch in diagram.figure.walk():
        if not branch.children:
            branch.notes, branch.widest_note = [note for note in branch.notes if note[0] not in "αβ"], ""
    return diagram
