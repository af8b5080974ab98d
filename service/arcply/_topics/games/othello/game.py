"""The Othello game class."""

import re
from collections.abc import Mapping

from arcply._compiled.primitives import signed
from arcply._core.errors import InputError, quoted
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.game import Selective, malformed
from arcply._topics.games.grid import draw_grid, read_cells
from arcply._topics.games.othello import endgame, evaluation, rules  # noqa: F401 (they register kernels)
from arcply._topics.games.othello.board import DISC, PASS, Discs

_PASSES = ("pa", "ps", "--")


class Othello(CompiledGame[Discs]):
    name = "othello"
    description = "Othello, or Reversi, on 8×8. X (black) starts."
    position_notation = "64 of X, O and -, in rows from a1 (the top left), then the mover. * may stand for X."
    move_notation = "A square such as d3, or pass."
    score_meaning = "The final difference in discs, with empty squares to the winner, or an estimate of it."
    sides = ("X", "O")
    defaults_without_depth = Selective(reductions=True)
    score_unit = DISC
    typical_error = 2 * DISC
    scores_margins = True

    def start(self) -> Discs:
        return Discs(1 << 28 | 1 << 35, 1 << 27 | 1 << 36, 0)

    def parse(self, text: str) -> Discs:
        match = re.fullmatch(r"(.*\S)\s*([XOxo])", text.split(";")[0].strip().replace("*", "X"), re.DOTALL)
        if not match or len(re.findall("[XOxo._-]", match[0])) == 64:
            raise malformed("expected 64 cells, then the mover, X or O")
        cells, side = read_cells(match[1], 64), "XO".index(match[2].upper())
        discs = [signed(sum(1 << i for i, cell in enumerate(cells) if cell == mark)) for mark in "XO"]
        return Discs(discs[side], discs[1 - side], side)

    def _cells(self, position: Discs) -> str:
        mine, theirs = self.sides[position.side], self.sides[1 - position.side]
        return "".join(
            mine if position.mine >> i & 1 else theirs if position.theirs >> i & 1 else "-" for i in range(64)
        )

    def format(self, position: Discs) -> str:
        return f"{self._cells(position)} {self.sides[position.side]}"

    def format_move(self, position: Discs, move: int) -> str:
        return "pass" if move == PASS else f"{'abcdefgh'[move % 8]}{move // 8 + 1}"

    def read_move(self, position: Discs, text: str) -> int | None:
        return super().read_move(position, "pass" if text.lower() in _PASSES else text)

    def implied_move(self, position: Discs) -> int | None:
        return PASS if self.legal_moves(position) == [PASS] else None

    def moves_in_word(self, word: str) -> list[str]:
        """A transcript runs its moves together, and may number them and end with the discs of each side."""
        if re.fullmatch("[0-9]{1,2}(-[0-9]{1,2})?", word):
            return []
        return re.findall(r"(?i)[a-h][1-8](?![0-9])|pass|pa|ps|--|[^,-]+", word)

    def check_tags(self, tags: Mapping[str, str]) -> None:
        """GGF's type is the board's size, with an `a` if the fewest discs win. Its other letters change no rule."""
        if tags.get("gm", "othello").lower() not in ("othello", "reversi"):
            raise InputError(f"it is a game of {quoted(tags['gm'])}, not of Othello")
        if not re.fullmatch(r"s?8(?![0-9])[^a]*", tags.get("ty", "8").lower()):
            raise InputError(f"its type is {quoted(tags['ty'])}, and only standard Othello on 8×8 is played here")

    def draw(self, position: Discs) -> str:
        return draw_grid(self._cells(position).replace("-", "."), range(1, 9))

    def plies_left(self, position: Discs) -> int:
        return 2 * (~(position.mine | position.theirs) % 2**64).bit_count()

    def proof_cost(self, position: Discs) -> float:
        return float(2.3 ** (self.plies_left(position) / 2) / 4)
