"""What a search leaves for others."""

import random

from arcply._core.budget import Budget
from arcply._topics.games.engine.engine import Engine
from arcply._topics.games.engine.sharing import Sharing
from tests.support.playing import state_of


class Listener:
    hints = b""

    def fetch(self, namespace, positions, seconds):
        return {}

    def publish(self, namespace, entries):
        self.entries = entries

    def fetch_hints(self, namespace, position, seconds):
        return self.hints

    def publish_hints(self, namespace, position, hints):
        self.hints = hints


def test_a_worker_that_is_awaited_shares_only_its_costliest_entries():
    listener, shared = Listener(), []
    engine = Engine(Sharing(remote=listener))
    for is_awaited in (False, True):
        engine.analyze(state_of("connect4", "255271757773"), budget=(budget := Budget(max_nodes=500_000)))
        budget.stop_flag.value = is_awaited
        engine.publish()
        shared.append(list(listener.entries))
    assert len(shared[0]) > 100
    assert shared[1] == shared[0][:32]


def test_hints_that_are_all_wrong_change_no_proof():
    listener, state = Listener(), state_of("chess", "r1bq2r1/b4pk1/p1pp1p2/1p2pP2/1P2P1PB/3P4/1PPQ2P1/R3K2R w - - 0 1")
    engine = Engine(Sharing(remote=listener))
    engine.analyze(state, budget=Budget.of(seconds=5))
    engine.publish()
    block = bytearray(listener.hints)
    for offset in (8, 9):  # each hint's move
        block[offset::10] = random.Random(offset).randbytes(len(block) // 10)
    listener.hints = bytes(block) + b"odd"
    analysis = Engine(Sharing(remote=listener)).analyze(state, budget=Budget.of(seconds=5))
    assert analysis.seeded == len(block) // 10 > 0
    assert (analysis.best_move, analysis.chosen.mate_in) == ("d2h6", 2)
