"""The notation of English draughts."""

import re
from collections.abc import Iterator, Mapping
from typing import ClassVar

from arcply._core.errors import InputError, quoted
from arcply._topics.games.checkers import evaluation  # noqa: F401 (it registers kernels)
from arcply._topics.games.checkers.rules import BITS, BOARD, STEPS, Draughts, shifted
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.game import Selective, impossible, malformed
from arcply._topics.games.grid import draw_grid


def _bit(square: int, side: int) -> int:
    return BITS[32 - square if side else square - 1]


def _square(bit: int, side: int) -> int:
    return 32 - BITS.index(bit) if side else BITS.index(bit) + 1


def _routes(position: Draughts, move: int) -> Iterator[list[int]]:
    """Yields the squares along each way of making a move."""
    origin, target = move & 63, move >> 6 & 63
    empty = BOARD & ~(position.mine | position.theirs) | 1 << origin
    waiting = [([origin], move >> 12 << 5)] if move >> 12 else [([origin, target], 0)]
    while waiting:
        route, left = waiting.pop()
        if not left and route[-1] == target:
            yield [_square(bit, position.side) for bit in route]
        for step in STEPS[: 4 if position.kings >> origin & 1 else 2]:
            over = shifted(1 << route[-1], step) & left
            if shifted(over, step) & empty:
                waiting.append(([*route, route[-1] + 2 * step], left ^ over))


class Checkers(CompiledGame[Draughts]):
    name = "checkers"
    description = (
        "English draughts. Jumps are forced. Drawn by a third repetition, or 40 moves of kings with no capture."
    )
    position_notation = "PDN FEN: B:W21,22,K23:B1-12."
    move_notation = "11-15, or a jump such as 22x15x6; 22x6 is accepted where it is clear."
    score_meaning = "Hundredths of a man; 30,000 less the plies to a win."
    sides = ("Black", "White")
    defaults = Selective(quiescence=True, reductions=True)
    typical_error = 30
    record_suffix = ".pdn"
    record_tags: ClassVar = {"GameType": "21"}

    def start(self) -> Draughts:
        return self.parse("B:W21-32:B1-12")

    def parse(self, text: str) -> Draughts:
        fen = re.sub(r'^\[FEN"|"\]$', "", re.sub(r"\s", "", text.upper())).removesuffix(".")
        match = re.fullmatch(r"([BW]):([BW])([^:]*):([BW])([^:]*)(?::H([0-9]{1,4}))?(?::F[0-9]{1,5})?", fen)
        if not match or match[2] == match[4]:
            raise malformed("expected the mover and each side's squares, as in B:W21,22,K23:B1-12")
        side, pieces, kings = "BW".index(match[1]), {"B": 0, "W": 0}, 0
        for colour, items in ((match[2], match[3]), (match[4], match[5])):
            for is_king, square in _read_squares(items):
                bit = 1 << _bit(square, side)
                if bit & (pieces["B"] | pieces["W"]):
                    raise impossible(f"square {square} holds two pieces")
                if not is_king and (square > 28 if colour == "B" else square < 5):
                    raise impossible(f"the man on {square} would have been crowned")
                pieces[colour] |= bit
                if is_king:
                    kings |= bit
        mine, theirs = pieces["BW"[side]], pieces["WB"[side]]
        if not theirs or max(mine.bit_count(), theirs.bit_count()) > 12:
            raise impossible("a side has at most 12 pieces, and the side that has just moved has at least one")
        return Draughts(mine, theirs, kings, side, int(match[6] or 0))

    def _pieces(self, position: Draughts) -> dict[int, str]:
        """Returns the piece on each square: b or w for a man, B or W for a king."""
        pieces = {}
        for square in range(1, 33):
            bit = 1 << _bit(square, position.side)
            if bit & (position.mine | position.theirs):
                colour = "bw"[position.side ^ bool(bit & position.theirs)]
                pieces[square] = colour.upper() if bit & position.kings else colour
        return pieces

    def format(self, position: Draughts) -> str:
        pieces = self._pieces(position).items()
        white, black = (",".join(f"{'K' * p.isupper()}{at}" for at, p in pieces if p.lower() == c) for c in "wb")
        return f"{'BW'[position.side]}:W{white}:B{black}"

    def format_move(self, position: Draughts, move: int) -> str:
        return ("x" if move >> 12 else "-").join(map(str, next(_routes(position, move))))

    def read_move(self, position: Draughts, text: str) -> int | None:
        text = text.rstrip("!?*")
        if not re.fullmatch(r"[0-9]{1,2}(\s*[-xX×:]\s*[0-9]{1,2})+", text):
            return None
        squares = [int(square) for square in re.findall("[0-9]+", text)]
        if not 1 <= squares[0] <= 32:
            return None
        origin = _bit(squares[0], position.side)
        leaving = [move for move in self.legal_moves(position) if move & 63 == origin]
        routes = [(route, move) for move in leaving for route in _routes(position, move)]
        moves = {move for route, move in routes if route == squares}
        moves = moves or {move for route, move in routes if [route[0], route[-1]] == squares}
        if len(moves) > 1:
            options = " or ".join(sorted(self.format_move(position, move) for move in moves))
            raise InputError(f"{quoted(text)} could be {options}", reason="AMBIGUOUS_MOVE")
        return next(iter(moves), None)

    def moves_in_word(self, word: str) -> list[str]:
        return [] if re.fullmatch(r"[!?]+|[0-9]{1,3}|0-0", word) else [word]  # 0-0 is the result of a double forfeit

    def check_tags(self, tags: Mapping[str, str]) -> None:
        if (kind := tags.get("gametype", "").partition(",")[0].strip()) not in ("", "21"):
            raise InputError(f"its GameType is {quoted(kind)}, and only English draughts, 21, is played here")

    def draw(self, position: Draughts) -> str:
        pieces = self._pieces(position)
        cells = [pieces.get(cell // 2 + 1, ".") if (cell // 8 + cell) % 2 else " " for cell in range(64)]
        return draw_grid(cells, range(1, 33, 4), "").rstrip()

    def proof_cost(self, position: Draughts) -> float:
        return float("inf")


def _read_squares(items: str) -> Iterator[tuple[bool, int]]:
    for item in filter(None, items.split(",")):
        match = re.fullmatch(r"(K?)([0-9]{1,2})(?:-K?([0-9]{1,2}))?", item)
        if not match or not 1 <= int(match[2]) <= int(match[3] or match[2]) <= 32:
            raise malformed(f"{quoted(item)} is not a square from 1 to 32, such as 12, K23 or 1-12")
        for square in range(int(match[2]), int(match[3] or match[2]) + 1):
            yield bool(match[1]), square
