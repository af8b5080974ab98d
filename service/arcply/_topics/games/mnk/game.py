"""The m,n,k-game: k or more in a row on a board of m rows and n columns."""

import re
from collections.abc import Mapping
from itertools import product

from arcply._core.exact import Exact
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.game import Rule, Selective, impossible
from arcply._topics.games.grid import draw_grid, read_cells
from arcply._topics.games.mnk import ordering  # noqa: F401 (it registers kernels)
from arcply._topics.games.mnk.board import LANES, ROW_BITS, MnkBoard
from arcply._topics.games.mnk.evaluation import WON
from arcply._topics.games.mnk.rules import LOST, MY_WINDOW, THEIR_WINDOW

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


class Mnk(CompiledGame[MnkBoard]):
    name = "mnk"
    description = "k or more in a row on a board of m rows and n columns; 15,15,5 is gomoku. X starts."
    position_notation = "m·n of X, O and ., in rows from the top."
    move_notation = "A cell such as c3; a1 is the bottom left."
    score_meaning = "±10,000 if won, else an estimate of how far the mover's open lines outweigh the opponent's."
    sides = ("X", "O")
    rule_set = (
        Rule("m", "Rows.", 3, 1, 19),
        Rule("n", "Columns.", 3, 1, 19),
        Rule("k", "How many in a row win.", 3, 2, 19),
    )
    typical_error = 40

    def __init__(self, rules: Mapping[str, object] | None = None) -> None:
        super().__init__(rules)
        self.rows, self.columns, self.length = self.rules["m"], self.rules["n"], self.rules["k"]
        is_wide = self.rows * self.columns > 36  # too many moves to search them all deeply
        self.defaults = Selective(quiescence=is_wide, reductions=is_wide)

    def start(self) -> MnkBoard:
        row = (1 << self.columns) - 1
        room = tuple(
            sum(row << ROW_BITS * (y // LANES) for y in range(lane, self.rows, LANES)) for lane in range(LANES)
        )
        signs = MY_WINDOW | THEIR_WINDOW if self.length <= max(self.rows, self.columns) else 0
        return MnkBoard(room, room, 0, signs, self.rows, self.columns, self.length)

    def parse(self, text: str) -> MnkBoard:
        cells = read_cells(text, self.rows * self.columns)
        crosses, noughts = ([match.start() for match in re.finditer(mark, cells)] for mark in "XO")
        if len(crosses) - len(noughts) not in (0, 1):
            raise impossible("X starts, so there must be as many X's as O's, or one more")
        last_moved = crosses if len(crosses) > len(noughts) else noughts
        if lines := self._lines_among(set(last_moved)):
            in_every_line = set.intersection(*lines)
            last_moved.sort(key=lambda cell: cell in in_every_line)  # the winning stone is played last
        board = self.start()
        for turn in range(len(crosses) + len(noughts)):
            if board.signs & LOST:
                raise impossible("a move was made after the game was won")
            board = self.play(board, (noughts if turn & 1 else crosses)[turn // 2])
        return board

    def lines(self) -> list[list[int]]:
        """Returns the cells of each way to win."""
        return [sorted(line) for line in self._lines_among(set(range(self.rows * self.columns)))]

    def _lines_among(self, stones: set[int]) -> list[set[int]]:
        lines = []
        for row, column in (divmod(cell, self.columns) for cell in stones):
            for down, right in _DIRECTIONS:
                line = {(row + step * down) * self.columns + column + step * right for step in range(self.length)}
                if 0 <= column + (self.length - 1) * right < self.columns and line <= stones:
                    lines.append(line)
        return lines

    def plausible_moves(self, position: MnkBoard) -> list[int]:
        """Returns the moves within two cells of a stone, or of the centre of an empty board."""
        stones = [divmod(match.start(), self.columns) for match in re.finditer("[XO]", self.format(position))]
        near = {
            (row + down, column + right)
            for row, column in stones or [(self.rows // 2, self.columns // 2)]
            for down, right in product(range(-2, 3), repeat=2)
        }
        return [cell for cell in self.legal_moves(position) if divmod(cell, self.columns) in near]

    def format(self, position: MnkBoard) -> str:
        for_x, for_o = (position.their_room, position.my_room)[:: 1 if position.stones & 1 else -1]
        places = [(y % LANES, ROW_BITS * (y // LANES) + x) for y in range(self.rows) for x in range(self.columns)]
        return "".join(" XO."[(for_x[lane] >> bit & 1) + 2 * (for_o[lane] >> bit & 1)] for lane, bit in places)

    def format_move(self, position: MnkBoard, move: int) -> str:
        return f"{chr(ord('a') + move % self.columns)}{self.rows - move // self.columns}"

    def draw(self, position: MnkBoard) -> str:
        return draw_grid(self.format(position), range(self.rows, 0, -1))

    def plies_left(self, position: MnkBoard) -> int:
        return self.rows * self.columns - position.stones

    def proof_cost(self, position: MnkBoard) -> float:
        return 1.8 ** self.plies_left(position) if position.signs & (MY_WINDOW | THEIR_WINDOW) else 1

    def public_score(self, score: int) -> Exact:
        return max(-WON, min(WON, score))
