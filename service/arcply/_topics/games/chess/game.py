"""Chess notation: FEN for positions, and UCI or SAN for moves."""

import re
from collections.abc import Mapping

import arcply._topics.games.chess.evaluation
import arcply._topics.games.chess.ordering
import arcply._topics.games.chess.rules  # noqa: F401 (these three register the operations)
from arcply._compiled.primitives import signed
from arcply._core.errors import InputError, quoted
from arcply._topics.games.chess.board import KING, PAWN, RANK_6, ChessBoard, kind_on
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.game import Selective, impossible, malformed
from arcply._topics.games.grid import draw_grid

_KINDS = "PNBRQK"
_CASTLING = {"K": (7, 4), "Q": (0, 4), "k": (63, 60), "q": (56, 60)}  # the rook's square and the king's
_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
_MOVE = re.compile(r"([NBRQKP])?([a-h])?([1-8])?[-x:]?([a-h][1-8])=?([NBRQnbrq])?")
_REMARKS = re.compile(r"^[0-9]+\.+\s*|(?:[+#!?‼⁇⁉⁈†‡±∓⩲⩱∞]|(?<=\+)-|\s*e\.p\.?)+$")
_REMARK_ALONE = re.compile(r"[!?‼⁇⁉⁈±∓⩲⩱∞=+#/]+-?|-/?\+|[0-9]{1,4}|e\.?p\.?|N")  # or a move's number with no dot
_KING_TAKES_ROOK = re.compile(r"k?e([18])[-x]?([ah])\1")  # castling, as Chess960 programs write it in any game
_NULL_MOVES = ("0000", "--", "Z0", "z0", "@@@@")
_ROOK_FILES = str.maketrans("HAha", "KQkq")  # Shredder-FEN names each castling right by its rook's file
_FIGURINES = str.maketrans("♘♗♖♕♔♞♝♜♛♚×", "NBRQKNBRQKx", "♙♟")

Pieces = dict[int, str]  # FEN letters by square, with a1 as 0


def _name(square: int) -> str:
    return f"{'abcdefgh'[square % 8]}{square // 8 + 1}"


def _square(name: str) -> int:
    return 8 * (int(name[1]) - 1) + "abcdefgh".index(name[0])


def _board(pieces: Pieces, rights: list[int], clock: int, plies: int) -> ChessBoard:
    flip, own, other = (56, _KINDS.lower(), _KINDS) if plies % 2 else (0, _KINDS, _KINDS.lower())
    groups = [
        [at for at, piece in pieces.items() if piece in kinds] for kinds in (own, other, "Pp", "Nn", "BbQq", "RrQq")
    ]
    us, them, pawns, knights, diagonal, straight, special = (
        signed(sum(1 << (square ^ flip) for square in squares)) for squares in [*groups, rights]
    )
    return ChessBoard(us, them, pawns, knights, diagonal, straight, special, clock, plies)


def _pieces(board: ChessBoard) -> Pieces:
    pieces = {}
    for square in range(64):
        if (board.us | board.them) >> square & 1:
            letter = _KINDS[kind_on(board, square)]
            is_white = board.us >> square & 1 != board.plies % 2
            pieces[square ^ 56 * (board.plies % 2)] = letter if is_white else letter.lower()
    return pieces


def _read_pieces(placement: str) -> Pieces:
    if odd := re.search(r"[^PNBRQKpnbrqk1-8/]", placement):
        raise malformed(f"{quoted(odd[0])} is neither a piece nor a count of empty squares")
    ranks = re.sub("[1-8]", lambda digit: "." * int(digit[0]), placement).removesuffix("/").split("/")
    if [len(rank) for rank in ranks] != [8] * 8:
        raise malformed(f"expected 8 ranks of 8 squares, found ranks of {[len(rank) for rank in ranks[:12]]}")
    pieces = {square: letter for square, letter in enumerate("".join(reversed(ranks))) if letter != "."}
    for side, kinds in (("White", _KINDS), ("Black", _KINDS.lower())):
        own = [letter for letter in pieces.values() if letter in kinds]
        if own.count(kinds[KING]) != 1 or own.count(kinds[PAWN]) > 8 or len(own) > 16:
            raise impossible(f"{side} must have one king, at most 8 pawns and at most 16 pieces")
    if any(letter in "Pp" and not 8 <= square < 56 for square, letter in pieces.items()):
        raise impossible("a pawn stands on the first or last rank")
    return pieces


def _lines_of_check(pieces: Pieces, is_white: bool) -> list[tuple[int, int]]:
    """Returns, for each piece that checks this side's king, the step from the king towards it."""
    rank, file = divmod(next(at for at, letter in pieces.items() if letter == "kK"[is_white]), 8)
    lines = []
    for square, letter in pieces.items():
        up, right, kind = square // 8 - rank, square % 8 - file, letter.upper()
        distance = max(abs(up), abs(right))
        if letter.isupper() == is_white:
            continue
        if kind == "N" and abs(up * right) == 2:
            lines.append((up, right))
        elif (
            (kind in "BQ" and abs(up) == abs(right))
            or (kind in "RQ" and not up * right)
            or (kind == "K" and distance == 1)
        ):
            step = up // distance, right // distance
            if not any(8 * (rank + i * step[0]) + file + i * step[1] in pieces for i in range(1, distance)):
                lines.append(step)
        elif kind == "P" and abs(right) == 1 and up == (1 if is_white else -1):
            lines.append((up, right))
    return lines


class Chess(CompiledGame[ChessBoard]):
    name = "chess"
    description = "Chess. A third repetition, the fifty-move rule and insufficient material end the game as a draw."
    position_notation = "FEN. The counters may be left out, as in EPD."
    move_notation = "UCI, such as e2e4 or e7e8q. SAN, such as Nf3 or O-O, is accepted."
    score_meaning = "Centipawns; 30,000 less the plies to a mate."
    sides = ("White", "Black")
    defaults = Selective(quiescence=True, null_move=True, reductions=True)
    typical_error = 50
    record_suffix = ".pgn"
    null_move = 0  # from a1 to a1

    def start(self) -> ChessBoard:
        return self.parse(_START)

    def parse(self, text: str) -> ChessBoard:
        placement, *fields = (_START if text.lower() == "startpos" else text).split()
        pieces = _read_pieces(placement)
        if len(fields) < 3 or not re.fullmatch(r"[wWbB] (-|[KQkqA-Ha-h]{1,4}) (-|[a-hA-H][36])", " ".join(fields[:3])):
            raise malformed("after the pieces come the mover, castling rights and en passant square, as in w KQkq -")
        counters = re.fullmatch(
            r"(?:([0-9]{1,4})(?: ([0-9]{1,5}))?)? ?(?:;.*|[a-zA-Z]\w*(?: .*)?;.*)?", " ".join(fields[3:])
        )
        if not counters:
            raise malformed("the last two fields are the halfmove clock and the move number; send moves in `moves`")
        unquoted = re.sub('"[^"]*"', "", counters[0])
        if re.search(r"(?:[1-8a-zA-Z]{1,8}/){7}", unquoted):
            raise malformed("there is more than one position here; send one at a time")
        is_black = fields[0].lower() == "b"
        rights = self._read_castling(pieces, fields[1]) + self._read_en_passant(pieces, fields[2].lower(), is_black)
        if _lines_of_check(pieces, is_white=is_black):
            raise impossible(f"{self.sides[not is_black]} is in check, but it is not their move")
        lines = _lines_of_check(pieces, is_white=not is_black)
        if len(lines) > 2 or (len(lines) == 2 and lines[0] == (-lines[1][0], -lines[1][1])):
            raise impossible("no move could have given these checks")
        operations = dict(re.findall(r"\b(hmvc|fmvn) ([0-9]{1,5}) ?;", unquoted))  # of EPD
        clock, number = int(counters[1] or operations.get("hmvc", 0)), int(counters[2] or operations.get("fmvn", 1))
        board = _board(pieces, rights, min(clock, 9999), 2 * max(0, number - 1) + is_black)
        target = board.rights & RANK_6
        if target and not any(1 << (m >> 6) == target and board.pawns >> (m & 63) & 1 for m in self.legal_moves(board)):
            return board._replace(rights=board.rights ^ target)
        return board

    @staticmethod
    def _read_castling(pieces: Pieces, field: str) -> list[int]:
        rooks = []
        for letter in dict.fromkeys(field.strip("-").translate(_ROOK_FILES)):
            if letter not in _CASTLING:
                raise impossible(f"castling right {letter} is of Chess960, and only standard chess is played here")
            rook, king = _CASTLING[letter]
            if pieces.get(rook, "") + pieces.get(king, "") != ("RK" if letter.isupper() else "rk"):
                raise impossible(f"castling right {letter} needs the king on {_name(king)} and a rook on {_name(rook)}")
            rooks.append(rook)
        return rooks

    @staticmethod
    def _read_en_passant(pieces: Pieces, field: str, is_black: bool) -> list[int]:
        if field == "-":
            return []
        square, forwards = _square(field), 8 if is_black else -8
        is_clear = square not in pieces and square - forwards not in pieces
        if field[1] != "63"[is_black] or not is_clear or pieces.get(square + forwards) != "pP"[is_black]:
            raise impossible(f"no pawn has just passed {field}")
        return [square]

    def _cells(self, position: ChessBoard) -> str:
        pieces = _pieces(position)
        return "".join(pieces.get(square ^ 56, ".") for square in range(64))

    def format(self, position: ChessBoard) -> str:
        cells, flip = self._cells(position), 56 * (position.plies % 2)
        placement = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(cells[at : at + 8] for at in range(0, 64, 8)))
        castling = "".join(letter for letter, (rook, _) in _CASTLING.items() if position.rights >> (rook ^ flip) & 1)
        passed = (position.rights & RANK_6).bit_length() - 1
        special = f"{castling or '-'} {_name(passed ^ flip) if passed > 0 else '-'}"
        return f"{placement} {'wb'[position.plies % 2]} {special} {position.clock} {position.plies // 2 + 1}"

    def format_move(self, position: ChessBoard, move: int) -> str:
        if move == self.null_move:
            return "0000"
        flip = 56 * (position.plies % 2)
        return _name(move & 63 ^ flip) + _name(move >> 6 & 63 ^ flip) + ("", *"nbrq")[move >> 12]

    def read_move(self, position: ChessBoard, text: str) -> int | None:
        plain = _REMARKS.sub("", text.translate(_FIGURINES))
        if file := {"O-O": "g", "O-O-O": "c"}.get(plain.upper().replace("0", "O")):
            rank = "18"[position.plies % 2]
            plain = f"Ke{rank}{file}{rank}"
        # In upper case B is a bishop, and in lower case a file; other readings are tried only if that fails.
        for spelling in (plain, plain.lower(), plain.capitalize()):
            if moves := self._matching_moves(position, spelling):
                if len(moves) > 1:
                    options = " or ".join(self.format_move(position, move) for move in moves)
                    raise InputError(f"{quoted(text)} could be {options}", reason="AMBIGUOUS_MOVE")
                return moves[0]
            if _MOVE.fullmatch(plain) and plain[0] in "Bb" and len(plain) < 4 + ("x" in plain):
                break
        if castling := _KING_TAKES_ROOK.fullmatch(plain.lower()):
            rank, file = castling[1], "g" if castling[2] == "h" else "c"
            return next(iter(self._matching_moves(position, f"Ke{rank}{file}{rank}")), None)
        return None

    def is_null_move(self, position: ChessBoard, text: str) -> bool:
        is_null = text.rstrip("!?") in _NULL_MOVES
        return is_null and not self.is_in_check(position) and bool(self.legal_moves(position))

    def play(self, position: ChessBoard, move: int) -> ChessBoard:
        if move != self.null_move:
            return super().play(position, move)
        flip = 56 * (position.plies % 2)
        rooks = [rook for rook, _ in _CASTLING.values() if position.rights >> (rook ^ flip) & 1]
        return _board(_pieces(position), rooks, position.clock + 1, position.plies + 1)

    def _matching_moves(self, position: ChessBoard, text: str) -> list[int]:
        match = _MOVE.fullmatch(text)
        if not match:
            return []
        piece, file, rank, target, promotion = match.groups("")
        kinds = piece or (_KINDS if file and rank else "P")
        pattern = f"{file or (target[0] if kinds == 'P' else '.')}{rank or '.'}{target}{promotion.lower() or '.?'}"
        square = _square(target) ^ 56 * (position.plies % 2)
        arriving = [move for move in self.legal_moves(position) if move >> 6 & 63 == square]
        return [
            move
            for move in arriving
            if _KINDS[kind_on(position, move & 63)] in kinds and re.fullmatch(pattern, self.format_move(position, move))
        ]

    def moves_in_word(self, word: str) -> list[str]:
        return [] if _REMARK_ALONE.fullmatch(word) and word not in _NULL_MOVES else [word]

    def check_tags(self, tags: Mapping[str, str]) -> None:
        if tags.get("variant", "").lower() not in ("", "standard", "normal", "chess", "from position"):
            raise InputError(f"its Variant is {quoted(tags['variant'])}, and only standard chess is played here")

    def format_for_record(self, position: ChessBoard, move: int) -> str:
        """Returns the move in SAN."""
        if move == self.null_move:
            return "--"
        uci, kind, after = self.format_move(position, move), kind_on(position, move & 63), self.play(position, move)
        check = ("+" if self.legal_moves(after) else "#") if self.is_in_check(after) else ""
        if kind == KING and uci[0] == "e" and uci[2] in "cg":
            return ("O-O" if uci[2] == "g" else "O-O-O") + check
        if kind == PAWN:
            capture, promotion = f"{uci[0]}x" if uci[0] != uci[2] else "", f"={uci[4].upper()}" if uci[4:] else ""
            return capture + uci[2:4] + promotion + check
        target = f"x{uci[2:]}" if position.them >> (move >> 6 & 63) & 1 else uci[2:]
        spellings = (_KINDS[kind] + origin + target for origin in ("", uci[0], uci[1], uci[:2]))
        return next(text for text in spellings if len(self._matching_moves(position, text)) == 1) + check

    def move_number(self, position: ChessBoard) -> int:
        return position.plies // 2 + 1

    def is_in_check(self, position: ChessBoard) -> bool:
        return bool(_lines_of_check(_pieces(position), is_white=position.plies % 2 == 0))

    def draw(self, position: ChessBoard) -> str:
        return draw_grid(self._cells(position), range(8, 0, -1))

    def proof_cost(self, position: ChessBoard) -> float:
        return float("inf")
