"""The moves of a game from its start, as a request lists them or as people save them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from arcply._core.errors import InputError, no_meaning, quoted, too_large, within
from arcply._reading.text import syntax_error
from arcply._topics.games.game import Game, P
from arcply._topics.games.limits import MAX_MOVES_PLAYED, MAX_RECORD_CHARACTERS
from arcply._topics.games.saved_games import Record, Word, quote_move, read_record, write_record
from arcply._topics.games.state import GameState


@dataclass
class History(Generic[P]):
    states: list[GameState[P]]  # from the start to now
    moves: list[int] = field(default_factory=list)  # each leads from the state in its place to the next
    record: Record | None = None  # that it was read from

    @classmethod
    def read(cls, game: Game[P], position: str = "", moves: Sequence[str] = (), record: str = "") -> "History[P]":
        if record.strip():
            if position.strip() or moves:
                raise no_meaning("record", "takes the place of position and moves, so it cannot go with them")
            if len(record) > MAX_RECORD_CHARACTERS:
                raise too_large("characters", MAX_RECORD_CHARACTERS, "record")
            with within("record"):
                return cls._of_record(game, read_record(record))
        if len(moves) > MAX_MOVES_PLAYED:
            raise too_large("moves", MAX_MOVES_PLAYED, "moves")
        history = cls([GameState.read(game, position)])
        for index, text in enumerate(moves):
            history.play_written(text, f"moves[{index}]")
        return history

    @classmethod
    def _of_record(cls, game: Game[P], record: Record) -> "History[P]":
        game.check_tags(record.tags)
        try:
            history = cls([GameState.read(game, record.tags.get("fen", ""))], record=record)
        except InputError as error:
            raise InputError(f"in its FEN tag, {error.detail}", reason=error.reason) from None
        comments = set(record.comments if game.reads_brackets_as_moves else ())
        for word in sorted([*record.words, *comments], key=lambda word: word.offset):
            if word in comments:
                if (move := game.read_bracketed_move(history.now.position, word.text)) is not None:
                    history.play(move)
                continue
            if word.is_bracketed:
                history._play_bracketed(word, record.source)
                continue
            for text in [word.text] if word.is_quoted else game.moves_in_word(word.text):
                try:
                    history.play_written(text)
                except InputError as error:
                    located = syntax_error(record.source, word.offset, f"at ply {len(history.states)}, {error.detail}")
                    raise InputError(located.detail, reason=error.reason) from None
                if len(history.moves) > MAX_MOVES_PLAYED:
                    raise too_large("moves", MAX_MOVES_PLAYED)
        return history

    def _play_bracketed(self, word: Word, source: str) -> None:
        """Plays a bracketed move. Other bracketed text is a variation, which must follow a move."""
        game = self.now.game
        if not word.is_variation and (move := game.read_bracketed_move(self.now.position, word.text)) is not None:
            self.play(move)
        elif not self.moves or (game.reads_brackets_as_moves and not word.is_variation):
            detail = f"{quoted(word.text)} is not a legal move; a variation follows a move, and starts with its number"
            raise InputError(syntax_error(source, word.offset, detail).detail, reason="ILLEGAL_MOVE")

    @property
    def now(self) -> GameState[P]:
        return self.states[-1]

    @property
    def first_number(self) -> int:
        start = self.states[0]
        return (self.record and self.record.first_number) or start.game.move_number(start.position)

    def play(self, move: int) -> None:
        self.states.append(self.now.play(move))
        self.moves.append(move)

    def play_written(self, text: str, field: str = "move") -> None:
        for move in self.now.read_moves(text, field):
            self.play(move)

    def turns(self) -> Iterator[tuple[GameState[P], int]]:
        return zip(self.states, self.moves, strict=False)

    def move_names(self) -> list[str]:
        return [state.game.format_move(state.position, move) for state, move in self.turns()]

    def as_record(self, tags: Mapping[str, str], result: str) -> str:
        """Returns PGN for chess, PDN for checkers, and the same layout for any other game."""
        game, start = self.now.game, self.states[0]
        tags = {**tags, "Result": result, **game.record_tags}
        if start.position != game.start():
            tags |= {"SetUp": "1", "FEN": game.format(start.position)}
        words, number, last_mover = [], self.first_number - 1, None
        for state, move in self.turns():
            word = quote_move(game.format_for_record(state.position, move))
            if last_mover is None or state.mover < last_mover:
                number += 1
                word = f"{number}{'...' if state.mover else '.'} {word}"
            words.append(word)
            last_mover = state.mover
        return write_record(tags, [*words, result])
