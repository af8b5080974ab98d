"""The interface of every game: rules, notation and moves."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeVar

from arcply._core.errors import InputError, quoted, unknown_name
from arcply._core.exact import Exact
from arcply._topics.games.limits import MAX_POSITION_CHARACTERS

Position = Hashable  # of any game
P = TypeVar("P", bound=Position)  # of one game

MISJUDGEMENTS_PER_LOGIT = 5.4  # in chess that is 270 centipawns, as Lichess fitted it to its games


@dataclass(frozen=True)
class Rule:
    name: str
    description: str
    default: int  # a bool for a rule that is on or off
    least: int = 0
    most: int = 1

    def read(self, value: object) -> int:
        if isinstance(self.default, bool):
            if not isinstance(value, bool):
                raise InputError(f"must be true or false, not {quoted(value)}", f"rules.{self.name}")
            return value
        if type(value) is not int or not self.least <= value <= self.most:
            detail = f"must be a whole number from {self.least} to {self.most}, not {quoted(value)}"
            raise InputError(detail, f"rules.{self.name}")
        return value


@dataclass(frozen=True)
class Selective:
    """The searches that may change a value."""

    quiescence: bool = False
    null_move: bool = False
    reductions: bool = False


def malformed(detail: str) -> InputError:
    """Returns the error for text that is not in the game's notation."""
    return InputError(detail, "position", "MALFORMED_POSITION")


def impossible(detail: str) -> InputError:
    """Returns the error for a well-formed position that no game leads to."""
    return InputError(detail, "position", "IMPOSSIBLE_POSITION")


class Game(ABC, Generic[P]):
    """One game under one set of rules. Positions are immutable, and moves are integers."""

    name: ClassVar[str]
    description: ClassVar[str]
    position_notation: ClassVar[str]
    move_notation: ClassVar[str]
    score_meaning: ClassVar[str]
    sides: ClassVar[tuple[str, str]] = ("First", "Second")
    rule_set: ClassVar[tuple[Rule, ...]] = ()
    searcher: ClassVar[str]  # a key of `engine.searchers.SEARCHERS`
    compiled_apart: ClassVar[Mapping[str, Mapping[str, int]]] = {}  # rules for each further type of position, by a name
    max_position_characters: ClassVar[int] = MAX_POSITION_CHARACTERS
    record_suffix: ClassVar[str] = ".txt"  # of a file of saved games
    record_tags: ClassVar[Mapping[str, str]] = {}  # that every saved game has
    reads_brackets_as_moves: ClassVar[bool] = False  # in a saved game; a variation must then start with a move number
    null_move: ClassVar[int | None] = None  # gives up the turn in an annotated game, and is never legal
    defaults = Selective()
    defaults_without_depth: Selective | None = None  # replace `defaults` if the request sets no depth

    def __init__(self, rules: Mapping[str, object] | None = None) -> None:
        given, known = rules or {}, {rule.name: rule for rule in self.rule_set}
        for name in sorted(given.keys() - known):
            raise unknown_name(f"{self.name} rule", name, known, "rules")
        self.rules = {name: rule.read(given.get(name, rule.default)) for name, rule in known.items()}

    @property
    def players(self) -> int:
        """Returns 2, or 1 for a game that has a final score and no winner."""
        return 2

    @property
    def is_averaged(self) -> bool:
        """Returns whether its scores are expected utilities, so that a gamble may be worth more than a sure win."""
        return False

    @abstractmethod
    def start(self) -> P: ...

    @abstractmethod
    def parse(self, text: str) -> P:
        """Raises `malformed` or `impossible`. The text is cleaned, stripped and not empty."""

    @abstractmethod
    def format(self, position: P) -> str: ...

    @abstractmethod
    def format_move(self, position: P, move: int) -> str: ...

    @abstractmethod
    def legal_moves(self, position: P) -> list[int]:
        """Returns the moves in a fixed order, or none if the game is won, lost or stuck."""

    @abstractmethod
    def play(self, position: P, move: int) -> P: ...

    @abstractmethod
    def mover(self, position: P) -> int:
        """Returns an index into `sides`."""

    @abstractmethod
    def result(self, position: P) -> int:
        """Returns, for a position with no moves: positive if the mover has won, negative if lost, else 0."""

    @abstractmethod
    def static_score(self, position: P, ply: int, for_mover: bool = True) -> Exact:
        """Returns the result or else the evaluation, in the unit of `score_meaning`, `ply` plies into a search."""

    @abstractmethod
    def typical_misjudgement(self) -> float:
        """Returns a weak player's typical evaluation error, in the unit of `score_meaning`."""

    def check_sizes(self, position: P) -> None:
        """Raises `game_fault` if the game's searcher could not take the position."""

    def plausible_moves(self, position: P) -> list[int]:
        """Returns the legal moves that even a weak player would look at."""
        return self.legal_moves(position)

    def read_move(self, position: P, text: str) -> int | None:
        """Returns the legal move that the text names, if any."""
        return next((m for m in self.legal_moves(position) if self.format_move(position, m) == text.lower()), None)

    def read_bracketed_move(self, position: P, text: str) -> int | None:
        """Returns the legal move that is written so, brackets and all, if any."""
        names = ((move, self.format_move(position, move)) for move in self.legal_moves(position))
        return next((move for move, name in names if name.replace(" ", "") == text.replace(" ", "")), None)

    def is_null_move(self, position: P, text: str) -> bool:
        """Returns whether the text names `null_move`, and the game can go on after it."""
        return False

    def implied_move(self, position: P) -> int | None:
        """Returns a forced move that people leave out when they write a game down."""
        return None

    def moves_in_word(self, word: str) -> list[str]:
        """Splits a word of a saved game into its moves. An annotation has none."""
        return [word]

    def check_tags(self, tags: Mapping[str, str]) -> None:
        """Raises InputError if a saved game's tags say that it is of other rules."""

    def format_for_record(self, position: P, move: int) -> str:
        return self.format_move(position, move)

    def move_number(self, position: P) -> int:
        return 1

    def mover_name(self, position: P) -> str:
        return self.sides[self.mover(position)]

    def winning_chance(self, score: float) -> float:
        """Converts an estimate to a chance, from 0 for a sure loss to 1 for a sure win."""
        return (1 + math.tanh(score / self.typical_misjudgement() / MISJUDGEMENTS_PER_LOGIT / 2)) / 2

    def draw(self, position: P) -> str:
        """Returns the position as text for a person to read."""
        return self.format(position)

    def canonical(self, position: P) -> P:
        """Returns one position to stand for all that are symmetric to this one."""
        return position

    def chances(self, position: P) -> list[Fraction]:
        """Returns the probability of each legal move if chance moves, else []."""
        return []

    def repetition_key(self, position: P) -> int | None:
        """Returns a key that is equal for positions that count as repeated, or None if the game has no such rule."""
        return None

    def reversible_plies(self, position: P) -> int:
        return 0

    def is_drawn(self, position: P) -> bool:
        """Returns whether a rule such as the fifty-move rule ends the game, although there are moves."""
        return False

    def is_unquiet(self, position: P) -> bool:
        return False


AnyGame = Game[Any]  # one that was chosen by name, so that its type of position is not known
