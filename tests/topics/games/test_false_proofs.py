"""Games in plain Python on which a search could prove what is not so."""

import random
from collections import Counter, OrderedDict, defaultdict, deque

import numpy as np
import pytest

from arcply._core.budget import Budget
from arcply._core.errors import InputError
from arcply._topics.games.additions import GameFile
from arcply._topics.games.engine.analysis import Outcome
from arcply._topics.games.engine.options import Options
from arcply._topics.games.history import History
from arcply._topics.games.registry import add_unlisted
from arcply.games import GameCheckError, check_game
from tests.support.calls import call
from tests.support.plain_games import plain_state
from tests.support.processes import Service


class TakeAway:
    """Take 1 or 2 from 7; the last to take wins. The state's attributes hold everything."""

    def __init__(self, new, wrap):
        self.new, self.wrap = new, wrap
        self.initial = self.make(7, 0)

    def make(self, left, player):
        state = self.new()
        state.left, state.player = left, player
        return (("held", state),) if self.wrap else state

    def inner(self, state):
        return state[0][1] if self.wrap else state

    def to_move(self, state):
        return self.inner(state).player

    def actions(self, state):
        return [taken for taken in (2, 1) if taken <= self.inner(state).left]

    def result(self, state, taken):
        return self.make(self.inner(state).left - taken, 1 - self.to_move(state))

    def is_terminal(self, state):
        return self.inner(state).left == 0

    def utility(self, state, player):
        return -1 if player == self.to_move(state) else 1


class Board(np.ndarray):
    pass


class Alike:
    def __eq__(self, other):
        return True

    def __hash__(self):
        return 0

    def __getstate__(self):
        return {}

    def __call__(self):
        pass


BASES = tuple, list, dict, set, frozenset, str, int, bytearray, defaultdict, Counter, OrderedDict, deque


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("new", [*(type("Sub", (base,), {}) for base in BASES), lambda: np.zeros(2).view(Board), Alike])
def test_attributes_are_part_of_a_state_whatever_its_class(engine, new, wrap):
    line = engine.analyze(plain_state(TakeAway(new, wrap))).chosen
    assert (line.moves[0], line.proven, line.outcome) == ("1", True, Outcome.WIN)


class FirstIn:
    """Whoever's card went in first wins."""

    initial = {}  # noqa: RUF012

    def to_move(self, state):
        return "A"

    def actions(self, state):
        return [card for card in "yx" if card not in state] or ["end"]

    def result(self, state, card):
        return {**state, card: 1}

    def is_terminal(self, state):
        return "end" in state

    def utility(self, state, player):
        return 1 if (next(iter(state)) == "x") == (player == "A") else -1


class Token:
    pass


GOOD, BAD = Token(), Token()


class ByIdentity(FirstIn):
    initial = (GOOD,)

    def actions(self, state):
        return ["y", "x"] if len(state) == 1 else ["on"]

    def result(self, state, move):
        return (*state, {"x": GOOD, "y": BAD}.get(move))

    def is_terminal(self, state):
        return len(state) == 4

    def utility(self, state, player):
        return 1 if (state[0] is state[1] is GOOD) == (player == "A") else -1


@pytest.mark.parametrize("game", [FirstIn, ByIdentity])
def test_order_and_identity_are_part_of_a_state(engine, game):
    line = engine.analyze(plain_state(game)).chosen
    assert (line.moves[0], line.proven, line.outcome) == ("x", True, Outcome.WIN)


class Race:
    """Step 1, or roll. The first to 30 wins."""

    initial = (0, 0, 0)

    def to_move(self, state):
        return state[2]

    def actions(self, state):
        return ["step", "roll"]

    def is_terminal(self, state):
        return max(state[:2]) >= 30

    def utility(self, state, player):
        return 1 if state[player] >= 30 else -1

    def result(self, state, move):
        scores = list(state[:2])
        scores[state[2]] += 1 if move == "step" else self.roll(state)
        return (*scores, 1 - state[2])


class Die(Race):
    def roll(self, state):
        return random.randint(1, 6)


class LateAndRare(Race):
    def roll(self, state):
        return 3 if state[:2] == (25, 24) and random.random() < 1e-9 else 2


class OwnGenerator(Race):
    def __init__(self):
        self.source = np.random.default_rng(1)

    def roll(self, state):
        return int(self.source.integers(1, 3))


@pytest.mark.parametrize("game", [Die, LateAndRare, OwnGenerator])
def test_a_result_that_rolls_dice_is_refused(engine, game):
    with pytest.raises(InputError, match=r"move 'roll'.*`chances`"):
        engine.analyze(plain_state(game), budget=Budget.of(20))
    with pytest.raises(GameCheckError, match="`chances`"):
        check_game(game, games=300)


class Understated(FirstIn):
    initial, max_utility = (), 1

    def actions(self, state):
        return [1, 5]

    def result(self, state, move):
        return (move,)

    def is_terminal(self, state):
        return bool(state)

    def utility(self, state, player):
        return state[0] if player == "A" else -state[0]


def test_a_utility_above_max_utility_is_a_fault_even_where_the_search_would_stop_first(engine):
    with pytest.raises(InputError, match="gave 5, which is more than max_utility"):
        engine.analyze(plain_state(Understated), budget=Budget.of(20))


class Maze:
    """A seeded graph with cycles. Player 0 wins on reaching the last node."""

    def __init__(self, seed, max_utility):
        rng, self.max_utility, self.initial = random.Random(seed), max_utility, 0
        self.onward = [rng.sample(range(max(0, at - 3), min(15, at + 5)), 2 if at % 3 == 1 else 4) for at in range(14)]

    def to_move(self, state):
        return int(state % 3 == 1)

    def actions(self, state):
        return self.onward[state]

    def result(self, state, move):
        return move

    def is_terminal(self, state):
        return state == 14

    def utility(self, state, player):
        return 1 - 2 * player

    def evaluate(self, state, player):
        return 0


@pytest.mark.parametrize("max_utility", [1, None])
def test_a_forced_win_in_a_game_with_cycles_is_brought_home(engine, max_utility):
    won = 0
    for seed in range(30):
        state = plain_state(Maze(seed, max_utility))
        if engine.analyze(state, budget=Budget(max_nodes=1500)).chosen.score != 1:
            continue
        for _ in range(30):
            if state.legal_moves:
                state = state.play(state.read_move(engine.analyze(state, budget=Budget(max_nodes=1500)).best_move))
        assert not state.legal_moves, seed
        won += 1
    assert won > 4


TAKE = """{imports}
class Take:
    initial, max_utility = (4, "A"), 1
    def to_move(self, state): return state[1]
    def actions(self, state):
        {lazily}
        return [n for n in TAKE if n <= state[0]]
    def result(self, state, n): return state[0] - n, "B" if state[1] == "A" else "A"
    def is_terminal(self, state): return state[0] == 0
    def utility(self, state, player): return -1 if player == state[1] else 1
"""
READ = "import json, pathlib; TAKE = json.loads(pathlib.Path(__file__).with_name('take.json').read_text())"


def write_game(folder, takes, imports="", lazily=""):
    (folder / "lib").mkdir(parents=True, exist_ok=True)
    (folder / "game.py").write_text(TAKE.format(imports=imports, lazily=lazily))
    (folder / "take.json").write_text(str(takes))
    for helper in ("rules.py", "lib/rules.py"):
        (folder / helper).write_text(f"TAKE = {takes}")
    return f"{folder}/game.py:Take"


@pytest.mark.parametrize(
    "how",
    [
        {"imports": "from rules import TAKE"},
        {"imports": "from lib.rules import TAKE"},
        {"imports": "import importlib; TAKE = importlib.import_module('rules').TAKE"},
        {"imports": "import os, sys; sys.path.insert(0, os.path.dirname(__file__) + '/lib'); from rules import TAKE"},
        {"lazily": "from rules import TAKE"},
    ],
)
def test_each_game_has_its_own_helper_modules(tmp_path, how):
    files = write_game(tmp_path / "a", [1, 2], **how), write_game(tmp_path / "b", [1, 2, 3], **how)
    names = [add_unlisted(GameFile.read(file)) for file in files]
    assert [call("FindBestMove", game=name)["outcome"] for name in names * 2] == ["WIN", "LOSS"] * 2


def test_no_cached_answer_outlives_an_edit_to_a_file_that_the_game_reads(tmp_path, redis_server):
    ways = {
        "data": {"imports": READ},
        "lib": {"imports": "from lib.rules import TAKE"},
        "late": {"lazily": f"TAKE = [1, 2]\n        if state[0] < 4: {READ}"},
    }

    def ask(takes):
        games = [f"--game={name}={write_game(tmp_path / name, takes, **how)}" for name, how in ways.items()]
        with Service("--workers=1", f"--redis-url={redis_server.url}", *games) as service:
            answers = [service.post("games/best-move", {"game": name}) for name in ways]
        return [(answer["outcome"], answer["stats"]["cache"]) for answer in answers]

    assert ask([1, 2]) == [("WIN", "MISS")] * 3
    assert ask([1, 2]) == [("WIN", "HIT"), ("WIN", "HIT"), ("WIN", "MISS")]
    assert ask([1, 2, 3]) == [("LOSS", "MISS")] * 3


class Claim(FirstIn):
    initial = ()

    def actions(self, state):
        return [cell for cell in ((1, 1), (1, 2), (2, 2), "a") if cell not in state]

    def result(self, state, cell):
        return (*state, cell)


def test_moves_in_brackets_are_moves_and_not_variations():
    game = plain_state(Claim).game
    for saved in ("(1, 1) (2,2) *", "1. (1, 1) (1. a) (2, 2)"):
        assert History.read(game, record=saved).move_names() == ["(1, 1)", "(2, 2)"]
        assert History.read(game, position=saved).now.position.state == ((1, 1), (2, 2))
    for saved in ("(1, 1) (3, 3)", "(1, 1) (a)"):
        with pytest.raises(InputError, match="not a legal move"):
            History.read(game, record=saved)
    with pytest.raises(InputError, match="a variation follows a move"):
        call("DescribePosition", game="tictactoe", record="(1, 1) (2, 2) *")


class Nim:
    initial, max_utility = (9, 0), 1

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return [take for take in (1, 2, 3) if take <= state[0]]

    def result(self, state, take):
        return state[0] - take, 1 - state[1]

    def is_terminal(self, state):
        return state[0] == 0

    def utility(self, state, player):
        return -1 if player == state[1] else 1


def test_dice_in_actions_or_in_one_late_state_are_caught(engine):
    class RollsMoves(Nim):
        def actions(self, state):
            return super().actions(state)[: random.randint(1, 3)]

    class RollsOnce(Nim):
        initial, generator = (60, 0), np.random.default_rng(0)

        def result(self, state, take):
            return super().result(state, take - self.generator.binomial(1, 0.5) if state[0] == 7 else take)

    for game in (RollsMoves(), RollsOnce()):
        with pytest.raises(InputError, match="chances"):
            engine.analyze(plain_state(game), budget=Budget(max_nodes=10**5))


def test_a_win_is_brought_home_when_a_move_counter_hides_the_cycles(engine):
    class Walk(Nim):
        initial = 12, 0, 0

        def actions(self, state):
            return [0] if state[1] else [-1, 1] if state[0] < 12 else [1]

        def result(self, state, step):
            return *super().result(state, step), state[2] + 1

    state = plain_state(Walk())
    for _ in range(12):
        state = state.play(state.read_move(engine.analyze(state, budget=Budget(max_nodes=10**5)).best_move))
        state = state.play(0) if state.legal_moves else state
    assert not state.legal_moves


def test_equal_pieces_in_a_list_of_the_game_are_told_apart(engine):
    class Piece:
        pass

    class Choice(Nim):
        initial, pieces = (2, 0, None), (Piece(), Piece())

        def actions(self, state):
            return [0, 1] if state[0] == 2 else [0]

        def result(self, state, choice):
            return state[0] - 1, 1 - state[1], state[2] or self.pieces[choice]

        def utility(self, state, player):
            return 1 if (state[2] is self.pieces[1]) == (player == 0) else -1

    assert engine.analyze(plain_state(Choice())).best_move == "1"


def test_a_saved_move_in_braces_is_no_comment():
    class Braced(Nim):
        def actions(self, state):
            return [{"take": take} for take in super().actions(state)]

        def result(self, state, move):
            return super().result(state, move["take"])

    history = History.read(plain_state(Braced()).game, "", [], "{'take': 1} {a good one} {'take': 2} *")
    assert history.move_names() == ["{'take': 1}", "{'take': 2}"]


def test_a_game_may_pickle_its_own_states(tmp_path):
    rules = TAKE.format(
        imports="import pickle\nTAKE = [1, 2]\nclass Own: pass", lazily="pickle.loads(pickle.dumps(Own()))"
    )
    (tmp_path / "pickling.py").write_text(rules)
    assert call("FindBestMove", game=add_unlisted(GameFile.read(f"{tmp_path}/pickling.py:Take")))["proven"]


class Fold:
    """The utilities add up to 24, and the line that folds never names the second player."""

    initial = "start"

    def to_move(self, state):
        return "B" if state == "play" else "A"

    def actions(self, state):
        return {"start": ["fold", "play"], "play": ["reply"], "reply": ["end"]}[state]

    def result(self, state, action):
        return action

    def is_terminal(self, state):
        return state in ("fold", "end")

    def utility(self, state, player):
        return 5 if (player == "A") == (state == "fold") else 19

    def evaluate(self, state, player):
        return 15 if player == "A" else 9


def test_a_loss_is_a_loss_although_the_opponent_has_not_moved(engine):
    assert engine.analyze(plain_state(Fold), Options(depth=2)).best_move == "play"
