"""The operations that a compiled game provides to the engine.

A position is a `NamedTuple` of up to 30 int64s, of a class whose name no other game uses. A move is an integer below
2^44 whose low 16 bits mostly tell it from its siblings. Scores are from the side to move and lie within ±MATE.

A game registers its functions with `@implements(operation, ItsPosition)`. The first six operations are required. The
body of each other one is its default; they add rules that only some games have, or knowledge that makes search faster.
"""

from collections.abc import Callable
from typing import NamedTuple, NoReturn, cast

from arcply._compiled.functions import F, Function, inline, redirect
from arcply._compiled.primitives import Words
from arcply._topics.games import guards
from arcply._topics.games.game import P, Position

MAX_MOVES = 400  # in one position, unless the game sets `max_legal_moves`
DECISIVE = 20_000  # games that are simply won or lost score their wins above this, and their estimates below
MATE = 30_000  # a win on the board, in games whose positions do not show how long it took; see `repeats`
TACTICAL = 100_000  # ranks from here up mark moves that win material or force a reply
MAX_RANK = 200_000
UNSETTLED = 2 * MATE  # in place of a score
ACCUMULATOR_BYTES = 1152  # see `evaluate_incrementally`


class Book(NamedTuple):
    """Memory that a game keeps exact values in, laid out as it likes."""

    address: int
    size: int


NO_BOOK = Book(0, 0)

_IMPLEMENTATIONS: dict[tuple[Function, type], Function] = {}


def _operation(default: F) -> F:
    return redirect(
        default, lambda position, *_: _IMPLEMENTATIONS.get((default, position.instance_class), default), True
    )


def _required(stub: F) -> F:
    return redirect(stub, lambda position, *_: _IMPLEMENTATIONS[stub, position.instance_class], True)


def implements(operation: Function, position_type: type) -> Callable[[F], F]:
    def register(function: F) -> F:
        compiled = inline(function)
        is_built_in = position_type.__module__.startswith("arcply.")  # tested already, and in a hurry
        _IMPLEMENTATIONS[operation, position_type] = (
            function if is_built_in else _guarded(operation, cast(Callable[..., int], compiled))
        )
        return compiled

    return register


def _guarded(operation: Function, function: Callable[..., int]) -> Function:
    if operation in (moves, candidates, likely_moves, tactical_moves):
        return guards.guarded_listing(function)
    if operation in (evaluate, final_score):
        return guards.guarded_score(function, MATE)
    if operation is evaluate_incrementally:
        return guards.guarded_score_with_accumulator(function, MATE)
    return function


def missing_operations(position_type: type) -> list[str]:
    required = (moves, play, mover, final_score, evaluate, key)
    return [operation.__name__ for operation in required if (operation, position_type) not in _IMPLEMENTATIONS]


def _compiled_only() -> NoReturn:
    raise TypeError("game operations run in compiled code only")


@_required
def moves(position: Position, out: Words) -> int:
    """Write the legal moves to `out`, and say how many. There are none exactly when the game is won, lost or stuck."""
    _compiled_only()


@_required
def play(position: P, move: int) -> P:
    """Returns the position after a legal move."""
    _compiled_only()


@_required
def mover(position: Position) -> int:
    """Returns 0 for the side that starts the game, else 1. It stays the same over an extra turn."""
    _compiled_only()


@_required
def final_score(position: Position) -> int:
    """Returns the result of a position with no moves."""
    _compiled_only()


@_required
def evaluate(position: Position) -> int:
    """Returns an estimate of the result."""
    _compiled_only()


@_required
def key(position: Position) -> int:
    """Returns 64 bits that tell positions apart: the position itself if it fits, else a hash."""
    _compiled_only()


@_operation
def evaluate_incrementally(position: Position, earlier: int, accumulator: int) -> int:
    """Returns the same as `evaluate`, for a game that updates its evaluation incrementally.

    `earlier` is the address of the accumulator of an earlier call, usually for the parent, or of zeros.
    `accumulator` is where this call may write its own. Each is ACCUMULATOR_BYTES long, and aligned to 64.
    """
    return evaluate(position)


@_operation
def rank(position: Position, move: int) -> int:
    """Returns how promising a move looks, within ±MAX_RANK. Quiet moves stay within a few thousand of 0."""
    return 0


@_operation
def canonical(position: P) -> P:
    """Returns one position to stand for all that share a table entry: symmetric ones, or with other counters."""
    return position


@_operation
def banked(position: Position) -> int:
    """Returns the part of the score that later play cannot change, and that `key` therefore leaves out."""
    return 0


# Knowledge that shortens proofs. It must be true, not merely likely.


@_operation
def bounds(position: Position, beta: int) -> tuple[int, int]:
    """Returns bounds on the exact value. Costly ones pay only if they may show on which side of `beta` it is."""
    return -MATE, MATE


@_operation
def settle(position: Position, beta: int, book: Book) -> int:
    """Returns a bound that shows on which side of `beta` the exact value is, or UNSETTLED to have it searched.

    That may be a look in what its `book` method gave, or code of its own for the last few moves. Only proofs ask.
    """
    return UNSETTLED


@_operation
def candidates(position: Position, out: Words) -> int:
    """Writes the `moves`, less any that cannot be best. Asked only where `bounds` leaves the value open.

    Above its low 16 bits a move may carry more here than it does in `moves`, such as its rank.
    """
    return moves(position, out)


@_operation
def trusts_rank(position: Position) -> bool:
    """Returns whether proofs should order moves by `rank` alone, and ignore moves from depth-limited searches."""
    return False


@_operation
def ordering_depth(position: Position) -> int:
    """Returns how deep a search should help to order the moves of a proof; 0 where that would not pay."""
    return 0


@_operation
def is_shallow(position: Position) -> bool:
    """Returns whether so little is left to search that the table would cost more than it saves."""
    return False


@_operation
def is_local(position: Position) -> bool:
    """Returns whether so little is left to search that its entry belongs in the thread's own small, fast table."""
    return False


@_operation
def looks_ahead(position: Position) -> bool:
    """Returns whether to try every child against `bounds` and the table first, which pays if `play` is cheap."""
    return False


# Games whose positions can come round again.


@_operation
def repeats(position: Position) -> bool:
    """Returns a constant: whether a third repetition draws. If so, `final_score` must give a loss as -MATE."""
    return False


@_operation
def reversible_plies(position: Position) -> int:
    """Returns the plies since the last move that can never be undone."""
    return 0


@_operation
def draw_plies(position: Position) -> int:
    """Returns how many reversible plies draw the game, unless the last of them wins it."""
    return 1 << 30


@_operation
def is_dead(position: Position) -> bool:
    """Returns whether neither side can ever win, so the game is drawn."""
    return False


@inline
def is_drawn(position: Position, scratch: Words) -> bool:
    return is_dead(position) or (reversible_plies(position) >= draw_plies(position) and moves(position, scratch) > 0)


# Hints for the selective searches.


@_operation
def must_respond(position: Position) -> bool:
    """Returns whether the mover is in check or must capture, so the evaluation means nothing."""
    return False


@_operation
def may_have_no_moves(position: Position) -> bool:
    """Returns False if a cheap test shows that the mover has a move. Not asked where `must_respond`."""
    return True


@_operation
def tactical_moves(position: Position, out: Words) -> int:
    """Writes the moves that quiescence search plays out."""
    return 0


@_operation
def loses_exchange(position: Position, move: int, amount: int) -> bool:
    """Returns whether the move loses more than this amount at once, as by leaving a piece to be taken."""
    return False


@_operation
def can_pass(position: Position) -> bool:
    """Returns whether moving is almost surely better than passing would be, so null-move pruning is safe enough."""
    return False


@_operation
def pass_turn(position: P) -> P:
    """Returns the same position with the other side to move. Asked only where `can_pass`."""
    return position


@_operation
def futility_margin(position: Position) -> int:
    """Returns how far one quiet ply is likely to move the evaluation at most; 0 if that cannot be said."""
    return 0


@_operation
def likely_moves(position: Position, out: Words) -> int:
    """Writes the `candidates` that a search with reductions should look at; at least one, if there is any."""
    return candidates(position, out)


@_operation
def has_costly_rank(position: Position) -> bool:
    """Returns whether `rank` evaluates the position after the move. It then beats history, except at the horizon."""
    return False


@_operation
def probcut_margin(position: Position, depth: int) -> int:
    """Returns how far a search of half this depth is likely to be off at most; 0 if that cannot be said.

    With a margin, ProbCut takes the place of late-move reductions.
    """
    return 0
