"""The root of a search: which of its moves are best, to a depth or to the end of the game."""

from dataclasses import dataclass, field, replace
from typing import Generic

from arcply._core.budget import OutOfBudget
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.engine.kernels import table
from arcply._topics.games.engine.kernels.entries import PROOF
from arcply._topics.games.engine.kernels.state import INFINITY
from arcply._topics.games.engine.options import Algorithm
from arcply._topics.games.engine.workspace import Workspace
from arcply._topics.games.game import P
from arcply._topics.games.protocol import DECISIVE, MATE
from arcply._topics.games.state import GameState

_FULL_DEPTH_MOVES = 3  # later ones get a first look that is a ply less deep. Taking off more would hide sacrifices


@dataclass(eq=False)
class RootMove:
    move: int
    score: int  # the latest estimate, or the exact value once proven
    low: int = -INFINITY  # proven bounds on the exact value
    high: int = INFINITY
    line: list[int] = field(default_factory=list)  # expected play after it
    effort: int = 0  # nodes spent on it


class Root(Generic[P]):
    """`moves` is kept best first. The first `proven` of them are known to be the best, with exact scores.

    Every method that searches raises OutOfBudget when the workspace's allowance ends, and leaves `moves` usable.
    """

    def __init__(self, workspace: Workspace, game: CompiledGame[P], state: GameState[P]) -> None:
        self._workspace, self._game, self._state = workspace, game, state
        self._position = state.position
        estimate = game.facts(state.position).score
        self.moves = [RootMove(move, estimate) for move in self._likely_moves(state, 0)]
        self.proven = 0

    def deepen(self, depth: int, lines: int, algorithm: Algorithm) -> None:
        """Find the best `lines` moves at this depth."""
        self._workspace.set(root_depth=depth)
        finished = [replace(move) for move in self.moves] if lines > 1 else self.moves
        if self._workspace["uses_reductions"]:  # a move that was hard to refute may well turn out best
            self.moves[lines:] = sorted(self.moves[lines:], key=lambda move: -move.effort)
        try:
            self._rank(depth, lines, algorithm)
        except OutOfBudget:
            self.moves = finished  # scores from two depths could not be compared
            raise

    def read_lines(self, depth: int, lines: int) -> None:
        """Follows the best moves through the table. That costs as much as a shallow search, so `deepen` does not."""
        for move in self.moves[:lines]:
            move.line = self._table_line(move.move, depth)

    def _rank(self, depth: int, lines: int, algorithm: Algorithm) -> None:
        for place in range(self.proven, lines):
            guess = self.moves[place].score
            if algorithm is Algorithm.MTDF:
                self._mtdf(place, depth, guess)
            else:
                self._aspiration_search(place, depth, guess, algorithm)
        # A selective search can score a later line above an earlier one.
        self.moves[self.proven : lines] = sorted(self.moves[self.proven : lines], key=lambda move: -move.score)

    def _aspiration_search(self, place: int, depth: int, guess: int, algorithm: Algorithm) -> None:
        """Search a narrow window round the last depth's score, and widen it if the score falls outside."""
        is_narrow = algorithm is Algorithm.PVS and depth > 4 and abs(guess) < DECISIVE
        width = self._game.typical_error // 2 + 1 if is_narrow else 2 * INFINITY
        alpha, beta = max(-INFINITY, guess - width), min(INFINITY, guess + width)
        while not alpha < (score := self._search(place, depth, alpha, beta, algorithm is Algorithm.PVS)) < beta:
            width *= 3
            alpha, beta = (
                (max(-INFINITY, score - width), beta) if score <= alpha else (alpha, min(INFINITY, score + width))
            )

    def _mtdf(self, place: int, depth: int, guess: int) -> None:
        """Finds the best move from `place` on by MTD(f)."""
        low, high = -INFINITY, INFINITY
        while low < high:
            beta = guess + 1 if guess == low else guess
            guess = self._search(place, depth, beta - 1, beta, scouts=False)
            low, high = (low, guess) if guess < beta else (guess, high)
        self.moves[place].score = low

    def _search(self, place: int, depth: int, alpha: int, beta: int, scouts: bool) -> int:
        """Runs alpha-beta over the moves from `place` on. Each that raises alpha moves up to `place` at once."""
        best, may_reduce = -INFINITY, self._workspace["uses_reductions"] and depth > 4
        ceiling = self.moves[self.proven - 1].score if self.proven else INFINITY
        for index, move in enumerate(self.moves[place:], place):
            floor = max(alpha, best)
            score = floor + 1
            if scouts and index > place:
                reduced = depth - 1 if may_reduce and index > place + _FULL_DEPTH_MOVES else depth
                score = self._score(move, reduced, floor, floor + 1, ceiling)
                if score > floor and reduced < depth:
                    score = self._score(move, depth, floor, floor + 1, ceiling)
            if floor < score and (score < beta or not (scouts and index > place)):
                score = self._score(move, depth, floor, beta, ceiling)
            best = max(best, score)
            if score > floor:
                move.score = score
                self.moves.insert(place, self.moves.pop(index))
            if score >= beta:
                break
        return best

    def _score(self, move: RootMove, depth: int, alpha: int, beta: int, ceiling: int) -> int:
        nodes_before = self._workspace["nodes"]
        score = self._workspace.score_move(self._position, move.move, depth - 1, alpha, beta)
        move.effort += self._workspace["nodes"] - nodes_before
        return score if self._workspace["is_strict"] else max(move.low, min(score, move.high, ceiling))

    def prove_next(self, guess: int, only: int | None = None) -> None:
        """Find the best of the moves that are not yet proven, and its exact value, by MTD(f).

        With `only`, give up as soon as the value is known to be another.
        """
        rest = self.moves[self.proven :]
        while (low := max(move.low for move in rest)) < (high := max(move.high for move in rest)):
            if only is not None and not low <= only <= high:
                raise OutOfBudget
            beta = max(low + 1, min(guess, high))
            for move in rest:
                if move.high >= beta:
                    bound = self._workspace.score_move(self._position, move.move, PROOF, beta - 1, beta)
                    if bound >= beta:
                        move.low = bound
                        rest.insert(0, rest.pop(rest.index(move)))
                        break
                    move.high = bound
        if only not in (None, low):
            raise OutOfBudget
        best = next(move for move in rest if move.low == low)
        best.score = low
        self.moves.insert(self.proven, self.moves.pop(self.moves.index(best)))
        self.proven += 1

    def look_for_win(self, plies: int) -> None:
        """Put first a move that provably wins within so many plies, if there is one. For games that repeat."""
        for index, move in enumerate(self.moves):
            bound = self._workspace.score_move(self._position, move.move, PROOF, MATE - plies - 1, MATE - plies)
            if bound >= MATE - plies:
                move.score = move.low = bound
                self.moves.insert(0, self.moves.pop(index))
                return

    def extend_proven_line(self, best: RootMove) -> None:
        """Follow moves that keep the exact value, to the end of the game."""
        state, value, best.line = self._state, best.score, []
        move: int | None = best.move
        while move is not None:
            after = state.play(move)
            state, value = after, value if after.mover == state.mover else -value
            ply = len(best.line) + 1
            move = next((m for m in self._likely_moves(state, ply) if self._keeps(state, m, value, ply)), None)
            best.line += [] if move is None else [move]

    def _likely_moves(self, state: GameState[P], ply: int) -> list[int]:
        successors, entry = self._workspace.successors(state.position, ply)
        successors.sort(key=lambda after: (after.move & 0xFFFF != table.move_of(entry), -after.rank))
        return [] if state.is_drawn else [after.move for after in successors]

    def _keeps(self, state: GameState[P], move: int, value: int, ply: int) -> bool:
        return self._workspace.score_move(state.position, move, PROOF, value - 1, value, ply) >= value

    def _table_line(self, move: int, depth: int) -> list[int]:
        line: list[int] = []
        state = self._state.play(move)
        while len(line) < depth - 1 and not state.is_drawn:
            reply = self._workspace.table_move(state.position, len(line) + 1)
            if reply is None:
                break
            line.append(reply)
            state = state.play(reply)
        return line
