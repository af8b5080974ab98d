"""The games that are won by a line."""

from itertools import product
from string import ascii_lowercase

from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.game import AnyGame
from arcply._topics.games.protocol import DECISIVE
from arcply._topics.games.views.base import SEEN_RESULTS, Board, Cell, Presenter, State, marked_cell

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


class _LinePresenter(Presenter):
    _length: int  # of a winning line

    def winning_cells(self, state: State) -> list[str]:
        board = {(y, x): cell for y, row in enumerate(self.board(state)) for x, cell in enumerate(row) if cell.piece}
        winning: dict[str, None] = {}
        for (y, x), (down, right) in product(board, _DIRECTIONS):
            line = [board.get((y + step * down, x + step * right), Cell()) for step in range(self._length)]
            if all(cell.side == line[0].side for cell in line):
                winning |= dict.fromkeys(cell.name for cell in line)
        return list(winning)

    def _natural_ending(self, state: State) -> str:
        if state.result:
            return f"{self.name_of(1 - state.mover)} has {self._length} in a row."
        return "The board is full, and nobody has a line."

    def estimate_in_words(self, score: float) -> str:
        assert isinstance(self.game, CompiledGame)
        if abs(score) >= self.game.public_score(DECISIVE + 1):
            return SEEN_RESULTS[score > 0]
        lead = self.game.winning_chance(score) - 0.5
        if abs(lead) <= 0.05:
            return "About level"
        return f"Looks {'much ' if abs(lead) > 0.3 else ''}{'better' if lead > 0 else 'worse'}"


class MarksPresenter(_LinePresenter):
    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._length = game.rules.get("k", 3)

    def board(self, state: State) -> Board:
        marks, height, width = str(state), self.game.rules.get("m", 3), self.game.rules.get("n", 3)
        return [
            [marked_cell(f"{ascii_lowercase[x]}{height - y}", marks[y * width + x], "mark") for x in range(width)]
            for y in range(height)
        ]

    def cells_of(self, state: State, move: int) -> list[str]:
        return [self.game.format_move(state.position, move)]


class ConnectFourPresenter(_LinePresenter):
    side_names = ("Red", "Yellow")
    drops = True
    _length = 4

    def board(self, state: State) -> Board:
        *rows, _numbers = (line.split() for line in self.game.draw(state.position).split("\n"))
        return [
            [marked_cell(f"column {x + 1}, row {len(rows) - y}", mark, "disc") for x, mark in enumerate(row)]
            for y, row in enumerate(rows)
        ]

    def cells_of(self, state: State, move: int) -> list[str]:
        return [row[move].name for row in self.board(state) if not row[move].piece][-1:]

    def proven_in_words(self, state: State, score: float, sign: int | None) -> str:
        """The score says how many stones the winner will have, and so how many moves that still takes."""
        words = super().proven_in_words(state, score, sign)
        if not sign:
            return words
        cells = [cell for row in self.board(state) for cell in row]
        winner = state.mover if sign > 0 else 1 - state.mover
        at_the_end = (len(cells) + 1) // 2 + 1 - abs(round(score))
        return f"{words} in {at_the_end - sum(cell.side == winner for cell in cells)}"
