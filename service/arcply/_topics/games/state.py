"""A game in progress: a position, and as much of its past as the rules need."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Generic

from arcply._core.errors import InputError, quoted, too_large
from arcply._core.exact import Exact
from arcply._core.wording import listed
from arcply._reading.text import clean
from arcply._topics.games.game import Game, P, malformed
from arcply._topics.games.limits import MAX_MOVES_PLAYED


@dataclass(frozen=True)
class GameState(Generic[P]):
    game: Game[P]
    position: P
    history: tuple[int, ...] = ()  # repetition keys of the positions before, since the last irreversible move
    last: "tuple[GameState[P], int] | None" = field(default=None, compare=False, repr=False)  # where `history` ends
    previous: P | None = field(default=None, compare=False, repr=False)  # the position before the last move, if known

    @classmethod
    def read(cls, game: Game[P], position: str = "", moves: Sequence[str] = ()) -> "GameState[P]":
        """Play may go on past a draw by repetition or by a move counter, since players must claim those."""
        if len(position) > game.max_position_characters:
            raise malformed(f"it is over {game.max_position_characters:,} characters long")
        if len(moves) > MAX_MOVES_PLAYED:
            raise too_large("moves", MAX_MOVES_PLAYED, "moves")
        text = clean(position).strip()
        state = cls(game, game.parse(text) if text else game.start())
        game.check_sizes(state.position)
        for index, move in enumerate(moves):
            state = reduce(GameState.play, state.read_moves(move, f"moves[{index}]"), state)
        return state

    def read_moves(self, text: str, field: str) -> list[int]:
        """Returns the move that the text names, after any forced move that it leaves out. It may be a null move."""
        if self.game.null_move is not None and self.game.is_null_move(self.position, clean(text[:100]).strip()):
            return [self.game.null_move]
        implied = self.game.implied_move(self.position)
        if implied is None or self.game.read_move(self.position, clean(text[:100]).strip()) is not None:
            return [self.read_move(text, field)]
        return [implied, self.play(implied).read_move(text, field)]

    def read_move(self, text: str, field: str = "move") -> int:
        try:
            move = self.game.read_move(self.position, clean(text[:100]).strip())
        except InputError as error:
            raise InputError(error.detail, field, error.reason) from None
        if move is None:
            legal = [self.game.format_move(self.position, m) for m in self.game.legal_moves(self.position)]
            why = f"the legal moves are {listed(legal, 12)}" if legal else "the game is over"
            raise InputError(f"{quoted(text)} is not a legal move; {why}", field, "ILLEGAL_MOVE")
        return move

    def play(self, move: int) -> "GameState[P]":
        after = self.game.play(self.position, move)
        key = self.game.repetition_key(self.position)
        plies = 0 if key is None else min(self.game.reversible_plies(after), 100)  # a draw comes no later
        if key is None or not plies or move == self.game.null_move:  # no repetition spans a null move
            return GameState(self.game, after, previous=self.position)
        return GameState(self.game, after, (*self.history, key)[-plies:], (self, move), self.position)

    def __str__(self) -> str:
        return self.game.format(self.position)

    @cached_property
    def is_drawn(self) -> bool:
        repeated = len(self.history) >= 4 and self.history.count(self.game.repetition_key(self.position)) >= 2
        return repeated or self.game.is_drawn(self.position)

    @cached_property
    def legal_moves(self) -> list[int]:
        """Returns [] if the game is over."""
        return [] if self.is_drawn else self.game.legal_moves(self.position)

    @property
    def result(self) -> int:
        """Returns, for a finished game: positive if the mover has won, negative if lost, else 0."""
        return 0 if self.is_drawn else self.game.result(self.position)

    @property
    def mover(self) -> int:
        return self.game.mover(self.position)

    @property
    def is_unquiet(self) -> bool:
        return self.game.is_unquiet(self.position)

    @property
    def identity(self) -> Hashable:
        """Returns a key that is equal for states with the same future."""
        return self.position, self.history

    def static_score(self, ply: int = 0, for_mover: bool = True) -> Exact:
        return 0 if self.is_drawn else self.game.static_score(self.position, ply, for_mover)

    def score_after(self, move: int) -> Exact:
        """Returns the static score of the position that the move leads to, for whoever makes the move."""
        after = self.play(move)
        return after.static_score(1, for_mover=after.mover == self.mover)
