"""Gives follow-through marks for a student's backed-up values, so that a slip costs marks only once."""

from arcply._core.exact import Number
from arcply._exercises.blanks import Entries, Place, is_same_number
from arcply._exercises.scoring import beyond
from arcply._topics.trees.backup import back_up
from arcply._topics.trees.exercises.base import BEST_MOVE, NODE_VALUES, VALUE, TreeExercise, leaves_of
from arcply._topics.trees.model import Node, Player


class FollowThrough:
    """A value that differs from the key is carried if it follows from the student's own values for the children."""

    def __init__(self, exercise: TreeExercise, entries: Entries, pruned: frozenset[str] = frozenset()) -> None:
        self._root, self._key, self._entries, self._pruned = exercise.tree.root, exercise.key, entries, pruned
        self._nodes = [node for node in exercise.inner_nodes if self._place(node) in self._key]
        differing = [node for node in (*self._nodes, self._root) if not self._is_right(node)]
        following = [node for node in differing if self._follows(node, self._given(node))]
        slips = [node for node in differing if node not in following and node is not self._root]
        self.carried: set[Place] = set()
        if len(slips) <= 1 or self._is_worked_out():
            self.carried = {self._place(node) for node in following} | ({BEST_MOVE} if self._move_follows() else set())

    def scores(self) -> dict[str, float]:
        """Scores each part. The inner nodes earn only what exceeds random guessing."""
        nodes, root = self._nodes, self._root
        right = sum(self._is_right(node) or self._place(node) in self.carried for node in nodes)
        guessed = sum(1 / len(n.children) for n in nodes if n.player is not Player.CHANCE and len(n.children) > 1)
        value = self._is_right(root) or VALUE in self.carried
        move = self._entries.get(BEST_MOVE) == self._key[BEST_MOVE] if BEST_MOVE in self._key else value
        return {
            NODE_VALUES: beyond(right / len(nodes), guessed / len(nodes)) if nodes else value,
            "value": value,
            "best_move": move or BEST_MOVE in self.carried,
        }

    def _place(self, node: Node) -> Place:
        return VALUE if node is self._root else (NODE_VALUES, node.id)

    def _given(self, node: Node) -> Number | None:
        return self._entries.get(self._place(node))

    def _is_right(self, node: Node) -> bool:
        return is_same_number(self._given(node), self._key[self._place(node)])

    def _own_values(self, node: Node) -> dict[Node, Number]:
        """Returns the student's values of the unpruned children, or nothing if one is missing."""
        seen = [child for child in node.children if not self._pruned.issuperset(leaf.id for leaf in leaves_of(child))]
        values = {child: self._given(child) if child.children else child.value for child in seen}
        known = {child: value for child, value in values.items() if value is not None}
        return known if len(known) == len(seen) else {}

    def _follows(self, node: Node, given: Number | None) -> bool:
        values = list(self._own_values(node).values())
        return bool(values) and is_same_number(given, back_up(node, values))

    def _move_follows(self) -> bool:
        move, values = self._entries.get(BEST_MOVE), self._own_values(self._root)
        is_best = any(child.move == move and self._follows(self._root, value) for child, value in values.items())
        has_slip = any(child.children and child in self._nodes and not self._is_right(child) for child in values)
        return move != self._key.get(BEST_MOVE) and is_best and has_slip

    def _is_worked_out(self) -> bool:
        """Returns whether the lowest values come from the leaves. Invented ones must earn no follow-through marks."""
        lowest = [node for node in self._nodes if not any(child.children for child in node.children)]
        if len({self._given(node) for node in self._nodes}) == 1:
            return False
        if len(lowest) < len(self._nodes) and not any(
            self._is_right(node) or self._follows(node, self._given(node)) for node in self._nodes
        ):
            return False
        plausible = 0
        for node in lowest:
            given, leaves = self._given(node), [leaf.value for leaf in node.children if leaf.value is not None]
            plausible += given is not None and min(leaves) <= given <= max(leaves)
        return 3 * sum(map(self._is_right, lowest)) >= len(lowest) or 3 * plausible >= 2 * len(lowest)
