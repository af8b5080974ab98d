"""The explicit tree of a game, so that the textbook searches run on it."""

import math
from collections.abc import Hashable, Sequence
from functools import cache, partial
from typing import Generic, NamedTuple

from arcply._core.budget import Budget, paced
from arcply._core.errors import InputError, no_meaning, quoted
from arcply._core.exact import Number
from arcply._topics.games.game import Game, P
from arcply._topics.games.mnk.game import Mnk
from arcply._topics.games.state import GameState
from arcply._topics.games.tictactoe import TicTacToe
from arcply._topics.trees.limits import MAX_GAME_TREE_NODES, MAX_TREE_LEVELS
from arcply._topics.trees.line_evaluation import LineEvaluation
from arcply._topics.trees.model import Node, Player, Tree
from arcply._topics.trees.options import Options

_MAX_SIDE_DRAWN = 5


def _as_mnk(game: Game[P]) -> Mnk | None:
    """Returns the game as an m,n,k-game, or None. Tic-tac-toe has its own class for speed, but is 3,3,3."""
    if isinstance(game, TicTacToe):
        return Mnk({"m": 3, "n": 3, "k": 3})
    return game if isinstance(game, Mnk) else None


def line_evaluation(state: GameState[P], text: str, win_value: str) -> LineEvaluation | None:
    if not text.strip():
        if win_value:
            raise no_meaning("win_value", "needs an evaluation")
        return None
    if (game := _as_mnk(state.game)) is None:
        raise no_meaning("evaluation", f"counts lines, which tictactoe and mnk have, but not {state.game.name}")
    return LineEvaluation(text, win_value, game.lines(), game.length)


class Shape(NamedTuple):
    merge_symmetric: bool = False
    evaluation: LineEvaluation | None = None  # in place of the game's own
    move_order: Sequence[str] = ()  # the moves that come first


def game_tree(
    state: GameState[P], options: Options, shape: Shape, budget: Budget, max_nodes: int = MAX_GAME_TREE_NODES
) -> Tree:
    """Builds the tree as deep as the options will search. MAX is the side to move, or X with an evaluation.

    Raises OutOfBudget.
    """
    if options.quiescence_depth and not state.game.defaults.quiescence:
        raise no_meaning("quiescence_depth", f"{state.game.name} has no unquiet positions")
    depth = max(options.depth, options.ordering_depth or 0) if options.depth else MAX_TREE_LEVELS + 1
    if not shape.merge_symmetric and not options.uses_table:
        _check_size(state, depth, budget, max_nodes)
    builder = _Builder(state, options, shape, budget, max_nodes)
    tree = Tree(builder.build(state, depth, 0))
    for node, first in builder.transpositions:
        node.same_as, node.position, node.value = first.id, first, None
    if shape.move_order and tree.root.children and not any(node.move in shape.move_order for node in tree.nodes[1:]):
        detail = f"names no move in this tree, whose moves are written like {quoted(tree.root.children[0].move)}"
        raise InputError(detail, "tree.game.move_order", "UNKNOWN_NAME")
    tree.positions = partial(_positions, state)
    return tree


def _positions(root: GameState[P], nodes: Sequence[Node]) -> list[str]:
    @cache
    def state_at(node: Node) -> GameState[P]:
        if node.parent is None:
            return root
        before = state_at(node.parent)
        return before.play(before.read_move(node.move))

    return [str(state_at(node)) for node in paced(nodes)]


def _too_large(max_nodes: int) -> InputError:
    limit = f"{max_nodes:,} nodes or {MAX_TREE_LEVELS} levels"
    return InputError(f"this game's tree has over {limit}; set a smaller depth", "limits.depth", "TOO_LARGE")


def _check_size(root: GameState[P], depth: int, budget: Budget, max_nodes: int) -> None:
    """Raises InputError if the tree is too large. Counting moves is far quicker than building nodes."""
    level, nodes = {root.identity: (root, 1)}, 1 + len(root.legal_moves)
    for _ in range(min(depth - 1, MAX_TREE_LEVELS)):
        above, level = level, {}
        for state, ways in above.values():
            for after in map(state.play, state.legal_moves):
                budget.tick()
                after, earlier = level.get(after.identity, (after, 0))
                level[after.identity] = after, earlier + ways
                nodes += ways * len(after.legal_moves)
            if nodes > max_nodes:
                raise _too_large(max_nodes)


def _board(state: GameState[P], game: Mnk | None) -> tuple[str, ...]:
    if game is None or max(game.rows, game.columns) > _MAX_SIDE_DRAWN:
        return ()
    cells = state.game.format(state.position)
    return tuple(cells[start : start + game.columns] for start in range(0, len(cells), game.columns))


class _Builder(Generic[P]):
    def __init__(self, root: GameState[P], options: Options, shape: Shape, budget: Budget, max_nodes: int) -> None:
        self._merge_symmetric, self._evaluation, move_order = shape
        self._places = {move: place for place, move in enumerate(move_order)}
        self._max_side, self._max_nodes = 0 if self._evaluation else root.mover, max_nodes
        self._options, self._budget = options, budget
        self._built: dict[tuple[Hashable, int], tuple[Node, int]] = {}  # with the size of its subtree
        self._nodes, self._grid = 0, _as_mnk(root.game)
        self.transpositions: list[tuple[Node, Node]] = []

    def build(self, state: GameState[P], depth: Number, ply: int) -> Node:
        self._budget.tick()
        if known := self._built.get((state.identity, ply)):
            if self._options.uses_table:
                self._count(1, ply)
                self.transpositions.append((Node(value=0), known[0]))
                return self.transpositions[-1][0]
            self._count(known[1], ply)
            return self._copy(known[0])
        before = self._nodes
        self._count(1, ply)
        is_max = state.mover == self._max_side
        node = Node(player=Player.MAX if is_max else Player.MIN, board=_board(state, self._grid))
        if self._evaluation:
            node.value = self._evaluation.of(state.game.format(state.position))
        else:
            node.value = state.static_score(ply, for_mover=is_max)
        node.unquiet = self._options.quiescence_depth > 0 and state.is_unquiet
        if depth > 0 or (node.unquiet and depth > -self._options.quiescence_depth):
            node.children = tuple(self._children(state, depth, ply))
            if chances := state.game.chances(state.position):
                node.player = Player.CHANCE
                for child, chance in zip(node.children, chances, strict=True):
                    child.probability = chance
        self._built[state.identity, ply] = node, self._nodes - before
        return node

    def _children(self, state: GameState[P], depth: Number, ply: int) -> list[Node]:
        children, seen = [], set()
        names = {move: state.game.format_move(state.position, move) for move in state.legal_moves}
        moves, is_chosen = state.legal_moves, not state.game.chances(state.position)
        if self._places and is_chosen:
            moves = sorted(moves, key=lambda move: self._places.get(names[move], math.inf))
        for move in moves:
            after = state.play(move)
            if self._merge_symmetric and is_chosen:
                if (canonical := state.game.canonical(after.position)) in seen:
                    continue
                seen.add(canonical)
            children.append(self.build(after, depth - 1, ply + 1))
            children[-1].move = names[move]
        return children

    def _copy(self, node: Node) -> Node:
        self._budget.tick()
        copy = Node(tuple(map(self._copy, node.children)), node.value, "", node.move, node.player, unquiet=node.unquiet)
        copy.board = node.board
        for child, original in zip(copy.children, node.children, strict=True):
            child.probability = original.probability
        return copy

    def _count(self, nodes: int, ply: int) -> None:
        self._nodes += nodes
        if self._nodes > self._max_nodes or ply > MAX_TREE_LEVELS:
            raise _too_large(self._max_nodes)
