"""Wraps a user's game class, with checks that name the method at fault."""

import copy
import inspect
import io
import math
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from itertools import islice
from numbers import Integral
from typing import Any, SupportsFloat

from arcply._core.errors import InputError, quoted
from arcply._core.limits import MAX_MAGNITUDE, MAX_NAME_LENGTH
from arcply._topics.games.faults import at_line, game_fault
from arcply._topics.games.limits import MAX_LEGAL_MOVES
from arcply._topics.games.plain.adapters import Adapter, OnePlayer, adapted, ending_test, takes
from arcply._topics.games.plain.determinism import RandomSources, reachable_members
from arcply._topics.games.plain.rules import Player, TextbookRules
from arcply._topics.games.plain.snapshots import frozen, keep_attributes_in_copies

_SIGNATURES = {
    "to_move": ("state",),
    "actions": ("state",),
    "result": ("state", "action"),
    "utility": ("state", "player"),
    "evaluate": ("state", "player"),
    "chances": ("state",),
    "is_terminal": ("state",),
    "terminal_test": ("state",),
}
_CHECKED_AT_FIRST, _CHECKED_ONE_IN = 100, 256  # calls of `result`, as a check costs more than the call
_MOST_RESULTS_TO_FIND_OPPONENT = 2000
_MAX_CONSTANTS = 1000  # in one container
_REPEATS_AT_FIRST = 20  # of a call that may be random, as two results can agree by chance


def _with_items(value: object, levels: int = 2) -> Iterator[object]:
    yield value
    if levels and isinstance(value, list | tuple | set | frozenset | dict):
        for item in islice([*value, *value.values()] if isinstance(value, dict) else value, _MAX_CONSTANTS):
            yield from _with_items(item, levels - 1)


class UserGame:
    """A game's instance, and what is worked out about it once."""

    def __init__(self, source: object) -> None:
        self.game: Any = adapted(source)
        self.name, self.is_solo = getattr(source, "__name__", type(source).__name__), isinstance(self.game, OnePlayer)
        self._source, named = source, reachable_members(source)
        self.randomness = RandomSources(self.own_method, named)
        self.constants = {id(part): part for _, value in named for part in _with_items(value)}
        self._initial: tuple[object, Hashable, object] | None = None  # with its snapshot and a copy

    def own_method(self, name: str) -> Any:
        """Returns the user's code behind one of the textbook's methods, or None."""
        names = self.game.source_names if isinstance(self.game, Adapter) else {}
        return getattr(self._source, names.get(name, name), None)

    def snapshot(self, state: object) -> Hashable:
        """Returns a hashable snapshot, or None if the state cannot be inspected."""
        try:
            return frozen(state, self.game, self.constants)
        except Exception:  # its class decides what is raised
            return None

    def initial(self) -> object:
        """Returns the game's own object, as rules may compare its parts by identity; or a copy, if it was mutated."""
        if inspect.isroutine(self.game.initial):
            return self.game.initial()
        if self._initial is None:
            keep_attributes_in_copies(type(self.game.initial))
            self._initial = self.game.initial, self.snapshot(self.game.initial), self._copy(self.game.initial)
        original, snapshot, spare = self._initial
        return original if snapshot is not None and self.snapshot(original) == snapshot else self._copy(spare)

    def _copy(self, state: object) -> object:
        return copy.deepcopy(state, {id(self.game): self.game})


class UserRules(TextbookRules[object, object]):
    """One is made for each request. Call its methods within `Watchdog`."""

    def __init__(self, user_game: UserGame) -> None:
        self._user_game = user_game
        self._game = game = user_game.game
        self._ending = ending_test(game)
        self._check_methods()
        self._is_terminal: Callable[[object], bool] = getattr(game, self._ending)
        self._to_move: Callable[[Any], Player] = getattr(game, "to_move", lambda state: state.to_move)
        self._players: list[Player] = []
        self._total: float | None = None  # of the two players' utilities
        self._results, self._can_freeze = 0, True
        self._results_to_find_opponent = _MOST_RESULTS_TO_FIND_OPPONENT
        self.has_evaluation = hasattr(game, "evaluate")
        if getattr(game, "max_utility", None) is not None:
            self.max_utility = self._number(game.max_utility, "max_utility")
        self.initial = user_game.initial()

    def _check_methods(self) -> None:
        game = self._game
        needed = ["initial", "actions", "result", "utility", self._ending]
        if not hasattr(getattr(game, "initial", None), "to_move"):
            needed.append("to_move")
        for name in needed:
            if not hasattr(game, name):
                hint = ". A game for one player has no to_move, and its utility takes only the state" * (
                    name == "to_move"
                )
                raise game_fault(f"{self._user_game.name} has no {name}; it needs {', '.join(needed)}{hint}")
        for name, parameters in _SIGNATURES.items():
            if hasattr(game, name) and not takes(getattr(game, name), *parameters):
                raise self._fault(name, f"must be a method that takes (self, {', '.join(parameters)})")
        if self._user_game.is_solo and hasattr(game, "evaluate") and not takes(game.source.evaluate, "state"):
            raise self._fault("evaluate", "must take only (self, state), as utility does in a game for one player")

    def _fault(self, method: str, what: str) -> InputError:
        code = getattr(inspect.unwrap(self._user_game.own_method(method) or object), "__code__", None)
        what = f"{method} {what}"
        return game_fault(at_line(what, code.co_filename, code.co_firstlineno) if code else what)

    def _number(self, value: object, method: str) -> float:
        """Infinity becomes the largest number that JSON holds exactly."""
        if not isinstance(value, SupportsFloat) or value != value:
            raise self._fault(method, f"must give a number, not {quoted(value)}")
        number = int(value) if isinstance(value, Integral) else float(value)
        return max(-MAX_MAGNITUDE, min(number, MAX_MAGNITUDE))

    def to_move(self, state: object) -> Player:
        player = self._to_move(state)
        if player not in self._players and not (player is None and self._is_terminal(state)):
            if player is not None and len(self._players) < 2:
                self._players.append(player)
            elif not self._is_terminal(state):
                raise self._fault("to_move", f"must give one of two players, but gave {[*self._players, player]}")
        return player

    def opponent(self, player: Player) -> Player:
        """Returns None until the opponent has been seen to move."""
        return next((other for other in self._players if other != player), None)

    def is_terminal(self, state: object) -> bool:
        return self._is_terminal(state)

    def actions(self, state: object) -> Sequence[object]:
        actions: Sequence[object] = self._game.actions(state)
        if type(actions) is not list:
            actions = self._listed(actions)
        if not actions:
            raise self._fault("actions", f"gave no move, although {self._ending} says that the game goes on")
        if len(actions) > MAX_LEGAL_MOVES:
            raise self._fault("actions", f"gave more than the limit of {MAX_LEGAL_MOVES:,} moves")
        if self._user_game.randomness.in_actions:
            self._check_actions_repeat(state, actions)
        return actions

    def _check_actions_repeat(self, state: object, actions: Sequence[object]) -> None:
        """Raises if `actions` gives different moves for one state. Their order may differ."""
        names = set(map(str, actions))
        for _ in range(_REPEATS_AT_FIRST if self._results < _CHECKED_AT_FIRST else 1):
            if set(map(str, self._listed(self._game.actions(state)))) != names:
                advice = "it must depend on the state alone, so let a `chances` method list the rolls"
                raise self._fault("actions", f"gives different moves for one state; {advice}")

    def _listed(self, actions: object) -> list[object]:
        if not isinstance(actions, Iterable):
            raise self._fault("actions", f"must give a list of moves, not {quoted(actions)}")
        listed = list(islice(actions, MAX_LEGAL_MOVES + 1))
        return sorted(listed, key=str) if isinstance(actions, set | frozenset) else listed  # a set's order varies

    def names(self, state: object, actions: Sequence[object]) -> list[str]:
        names = [str(action) for action in actions]
        method = "chances" if actions and self.weights(state) else "actions"
        for name, count in Counter(names).items():
            if " object at 0x" in name:
                raise self._fault(method, f"gave a {type(actions[0]).__name__}, which needs a __str__ to name it")
            if not name.strip() or len(name) > MAX_NAME_LENGTH:
                raise self._fault(method, f"gave {quoted(name)}, but a move has 1 to {MAX_NAME_LENGTH} characters")
            if count > 1:
                raise self._fault(method, f"gave {count} moves that are all written {quoted(name)}")
        return names

    def result(self, state: object, action: object) -> object:
        self._results += 1
        is_sampled = self._results < _CHECKED_AT_FIRST or self._results % _CHECKED_ONE_IN == 0
        if is_sampled or self._user_game.randomness.in_result:
            return self._checked_result(state, action)
        after = self._game.result(state, action)
        return self._checked_result(state, action) if after is None else after

    def _checked_result(self, state: object, action: object) -> object:
        randomness, before = self._user_game.randomness, self._snapshot(state)
        if (after := self._game.result(state, action)) is None:
            raise self._fault("result", "must return the new state, not None")
        if self._snapshot(state) != before:
            raise self._fault("result", "changed the state that it was given; it must change a copy")
        first = self._snapshot(after)
        drawn = (
            randomness.state() if randomness.in_result else None
        )  # only now: a first call may fill a table at random
        repeats = _REPEATS_AT_FIRST if randomness.in_result and self._results < _CHECKED_AT_FIRST else 1
        differs = any(self._snapshot(self._game.result(state, action)) != first for _ in range(repeats))
        if differs or (randomness.in_result and randomness.state() != drawn):
            what = "gives different states" if differs else "draws random numbers"
            advice = "it must depend on the state and the move alone, so let a `chances` method list the rolls"
            raise self._fault("result", f"{what} for the move {quoted(str(action))}; {advice}")
        return after

    def utility(self, state: object, player: Player) -> float:
        utility = self._number(self._game.utility(state, player), "utility")
        if self.max_utility is not None and utility > self.max_utility:
            raise self._fault("utility", f"gave {utility:g}, which is more than max_utility, {self.max_utility:g}")
        return utility

    def lead(self, state: object, player: Player) -> float:
        self.to_move(state)
        if len(self._players) < 2 and not self.is_averaged:
            self._find_opponent()
        own, opponent = self.utility(state, player), self.opponent(player)
        if opponent is None:
            return own
        total = own + self.utility(state, opponent)
        if self._total is None:
            self._total = total
        if not math.isclose(total, self._total, abs_tol=1e-9):
            sums = f"its values for the two add up to {self._total:g} in one ending and to {total:g} in another"
            raise self._fault("utility", f"must give one player what it takes from the other, but {sums}")
        return own - total / 2

    def _find_opponent(self) -> None:
        """Looks near the start. Who has won depends on both utilities, even where the opponent has never moved."""
        waiting = deque([self.initial])
        while waiting and len(self._players) < 2:
            self.to_move(state := waiting.popleft())
            actions = () if self.is_terminal(state) else self.actions(state)[: self._results_to_find_opponent]
            self._results_to_find_opponent -= len(actions)
            waiting += (self.result(state, action) for action in actions)

    def evaluate(self, state: object, player: Player) -> float:
        value = self._game.evaluate(state, player) if self.has_evaluation else 0
        if type(value) in (int, float) and -MAX_MAGNITUDE < value < MAX_MAGNITUDE:
            return value
        return self._number(value, "evaluate")

    def key(self, state: object) -> Hashable:
        snapshot = self._snapshot(state)
        return object() if snapshot is None else snapshot

    def _snapshot(self, state: object) -> Hashable:
        """Returns None if the game's states cannot be inspected. The search then does without its table."""
        snapshot = self._user_game.snapshot(state) if self._can_freeze else None
        self._can_freeze = snapshot is not None or state is None
        return snapshot

    def for_bots(self) -> object:
        return self._game

    def draw(self, state: object) -> str:
        if not hasattr(self._game, "display"):
            return str(state)
        with redirect_stdout(io.StringIO()) as printed:
            returned = self._game.display(state)
        return (returned if isinstance(returned, str) else printed.getvalue()).rstrip("\n")
