"""The rules as kernels, and the values that follow from the threats on the board."""

from arcply._compiled.functions import inline, kernel
from arcply._compiled.lanes import Lanes, from_words, to_words, union
from arcply._compiled.primitives import Words, lowest_index, mix, without_lowest
from arcply._topics.games import protocol
from arcply._topics.games.mnk.board import CELL_BITS, MnkBoard, empty_cells, row_of, single, size
from arcply._topics.games.mnk.threats import forks, survey, windows
from arcply._topics.games.protocol import DECISIVE, implements

# The flags of `MnkBoard.signs`. A side has a five, a fork or a four if it could make one with its next stone.
LOST, MY_FIVE, THEIR_FIVE, THEIR_TWO_FIVES, MY_FORK, THEIR_FORK, MY_FOUR, MY_WINDOW, THEIR_WINDOW = (
    1 << bit for bit in range(9)
)

_SLOWEST_WIN = DECISIVE + 400  # less the stones on the board, so that quicker wins score higher


@implements(protocol.moves, MnkBoard)
def _moves(board: MnkBoard, out: Words) -> int:
    empty, count = empty_cells(board), 0
    for row in range(0 if board.signs & LOST else board.rows):
        columns = row_of(empty, row)
        while columns:
            out[count] = row * board.columns + lowest_index(columns)
            count += 1
            columns = without_lowest(columns)
    return count


@inline
def _flag(cells: Lanes, flag: int) -> int:
    return flag if union(cells) else 0


@inline
def _signs(board: MnkBoard) -> int:
    mine, theirs = survey(board)
    a, b, c, d = windows(board, 0, 1), windows(board, 1, 0), windows(board, 1, 1), windows(board, 1, -1)
    lines = a.theirs & a.lacking[0] | b.theirs & b.lacking[0] | c.theirs & c.lacking[0] | d.theirs & d.lacking[0]
    fives = size(theirs.five)
    return (
        _flag(lines, LOST)
        | _flag(mine.five, MY_FIVE)
        | (THEIR_FIVE if fives else 0)
        | (THEIR_TWO_FIVES if fives > 1 else 0)
        | _flag(forks(mine), MY_FORK)
        | _flag(forks(theirs), THEIR_FORK)
        | _flag(mine.four.once, MY_FOUR)
        | _flag(a.mine | b.mine | c.mine | d.mine, MY_WINDOW)
        | _flag(a.theirs | b.theirs | c.theirs | d.theirs, THEIR_WINDOW)
    )


@kernel
def _after(board: MnkBoard, move: int) -> MnkBoard:
    row, column = divmod(move & (1 << CELL_BITS) - 1, board.columns)
    room = to_words(from_words(board.their_room) & ~single(row, column))
    rows, columns, length = board.rows, board.columns, board.length
    signs = _signs(MnkBoard(room, board.my_room, 0, 0, rows, columns, length))
    return MnkBoard(room, board.my_room, board.stones + 1, signs, rows, columns, length)


@implements(protocol.play, MnkBoard)
def _play(board: MnkBoard, move: int) -> MnkBoard:
    return _after(board, move)


@implements(protocol.mover, MnkBoard)
def _mover(board: MnkBoard) -> int:
    return board.stones & 1


@implements(protocol.final_score, MnkBoard)
def _final_score(board: MnkBoard) -> int:
    return board.stones - _SLOWEST_WIN if board.signs & LOST else 0


@implements(protocol.key, MnkBoard)
def _key(board: MnkBoard) -> int:
    hashed = 0
    for place in range(8):  # each word has a hash of its own, so that the processor can work on all at once
        hashed ^= mix(mix(mix(1, 2 + place), board.my_room[place]), board.their_room[place])
    return hashed


@implements(protocol.bounds, MnkBoard)
def _bounds(board: MnkBoard, beta: int) -> tuple[int, int]:
    signs, win_now = board.signs, _SLOWEST_WIN - board.stones - 1
    if signs & LOST:
        return _final_score(board), _final_score(board)
    if signs & MY_FIVE:
        return win_now, win_now
    if signs & THEIR_TWO_FIVES:
        return 1 - win_now, 1 - win_now
    if signs & (MY_FORK | THEIR_FIVE) == MY_FORK:
        return win_now - 2, win_now - 2
    return (1 - win_now if signs & THEIR_WINDOW else 0), (win_now - 2 if signs & MY_WINDOW else 0)


@kernel
def _image(board: MnkBoard, room: tuple[int, ...], symmetry: int) -> tuple[int, ...]:
    cells = from_words(room)
    image = cells & 0
    for row in range(board.rows):
        columns = row_of(cells, row)
        while columns:
            y = board.rows - 1 - row if symmetry & 1 else row
            x = board.columns - 1 - lowest_index(columns) if symmetry & 2 else lowest_index(columns)
            image |= single(x, y) if symmetry & 4 else single(y, x)
            columns = without_lowest(columns)
    return to_words(image)


@implements(protocol.canonical, MnkBoard)
def _canonical(board: MnkBoard) -> MnkBoard:
    least = board
    for symmetry in range(1, 8 if board.rows == board.columns else 4):
        mine, theirs = _image(board, board.my_room, symmetry), _image(board, board.their_room, symmetry)
        image = MnkBoard(mine, theirs, board.stones, board.signs, board.rows, board.columns, board.length)
        if _key(image) < _key(least):
            least = image
    return least
