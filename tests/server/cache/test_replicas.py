"""Two real replicas on one real Redis."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.in_process import InProcess
from tests.support.playing import state_of
from tests.support.processes import RedisServer, Service, wait_until

HARD = "255271757773"


@pytest.fixture(scope="module")
def stack():
    with RedisServer() as redis, Service(env={"ARCPLY_REDIS_URL": redis.url, "ARCPLY_WORKERS": "1"}) as first:  # noqa: SIM117
        with InProcess(redis_url=redis.url) as second:
            yield redis, first, second


def best_move(service, position, **options):
    return service.post(
        "games/best-move", {"game": "connect4", "position": position, "limits": {"time_ms": 30_000}} | options
    )


def test_one_replicas_answer_is_the_others_hit(stack):
    redis, first, second = stack
    request = {"problem": {"queens": 7}, "inference": "FORWARD_CHECKING"}
    computed = first.post("csps/solve", request)
    wait_until(lambda: redis.client.keys("*SolveCsp*"))
    hit = second.post("csps/solve", {"inference": "forward_checking", "problem": {"queens": 7}})
    assert computed["stats"]["cache"] == "MISS"
    assert hit == computed | {
        "stats": computed["stats"] | {"cache": "HIT", "nodes": 0, "cpu_ms": 0, "time_ms": hit["stats"]["time_ms"]}
    }
    assert second.post("csps/solve", request | {"no_cache": True})["stats"]["cache"] == "OFF"


def test_no_cache_and_cut_short_answers_are_not_stored(stack):
    redis, first, _ = stack
    redis.client.flushall()
    best_move(first, HARD, no_cache=True)
    unprovable = {"game": "othello", "limits": {"time_ms": 30}}
    assert best_move(first, "", **unprovable)["stats"]["cache"] == "MISS"
    assert best_move(first, "", **unprovable)["stats"]["cache"] != "HIT"
    assert not redis.client.keys("*answer*")


def test_warm_cold_and_corrupted_caches_give_the_same_proven_values(stack):
    redis, first, second = stack
    line = best_move(first, HARD)["principal_variation"]
    wait_until(lambda: len(redis.client.keys("*entry*")) > 20)
    mirrored = "".join(str(8 - int(column)) for column in HARD + line[0])
    cold, warm = best_move(second, mirrored, no_cache=True), best_move(second, mirrored)
    assert warm["stats"]["cache"] == "PARTIAL"
    assert warm["proven"] is True
    assert warm["score"] == cold["score"]
    assert warm["stats"]["nodes"] < cold["stats"]["nodes"] / 2

    keys = redis.client.keys()
    for index, (key, value) in enumerate(zip(keys, redis.client.mget(keys[1:] + keys[:1]), strict=True)):
        redis.client.set(key, [value, value[:-2] + b"\7\7", b""][index % 3])
        if index % 4 == 0:
            redis.client.pipeline().delete(key).lpush(key, "another type").execute()
    damaged = best_move(second, HARD + line[0])
    assert damaged["proven"] is True
    assert damaged["score"] == cold["score"]


def test_a_depth_limit_uses_no_shared_entries(stack):
    _, first, second = stack
    best_move(first, HARD + "7")
    shared, alone = (best_move(second, HARD + "7", limits={"depth": 7}, no_cache=off) for off in (False, True))
    assert shared["lines"] == alone["lines"]
    assert shared["stats"]["nodes"] == alone["stats"]["nodes"]


def test_identical_requests_in_flight_share_one_computation(stack):
    _, first, _ = stack
    request = {"game": "othello", "limits": {"time_ms": 1000}}
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: first.post("games/best-move", request), range(6)))
    assert sum(answer["stats"]["nodes"] > 0 for answer in answers) == 1


@pytest.mark.parametrize(("fault", "position"), [(signal.SIGSTOP, "44553"), (signal.SIGKILL, "44556")])
def test_answers_go_on_without_redis_and_the_cache_comes_back(stack, fault, position):
    redis, first, _ = stack
    score = best_move(first, position, no_cache=True)["score"]
    redis.process.send_signal(fault)
    assert best_move(first, position)["score"] == score
    wait_until(lambda: first.metric("arcply_redis_up") == 0)
    redis.stop(signal.SIGKILL)
    redis.start()
    wait_until(lambda: best_move(first, position) and redis.client.keys("*answer*"))
    assert best_move(first, position)["stats"]["cache"] == "HIT"


@pytest.fixture(scope="module")
def cold(stack):
    with Service(f"--redis-url={stack[0].url}", "--workers=1") as replica:
        yield replica


@pytest.mark.parametrize(
    ("game", "opening", "sends_moves", "lost_bytes", "use"),
    [
        ("chess", ["e2e4", "c7c5"], True, 0, "PARTIAL"),
        ("checkers", ["11-15", "22-17"], False, 0, "PARTIAL"),
        ("chess", ["g2g4", "h7h5"], False, 10, "MISS"),
    ],
)
def test_a_bots_next_turn_on_another_replica_starts_from_this_ones_hints(
    stack, cold, game, opening, sends_moves, lost_bytes, use
):
    redis, first, _ = stack

    def ask(service, moves):
        position = {"moves": moves} if sends_moves else {"position": str(state_of(game, "", moves))}
        return service.post("games/best-move", {"game": game, "limits": {"time_ms": 300}} | position)

    redis.client.flushall()
    moves = opening + ask(first, opening)["principal_variation"][:2]
    (key,) = wait_until(lambda: redis.client.keys("*hints*"))
    block = redis.client.get(key)
    assert 5000 < len(block) < 82_000
    redis.client.set(key, block[lost_bytes:])
    assert ask(cold, moves)["stats"]["cache"] == use
    # Its own hints must arrive before the next case looks for the first replica's.
    wait_until(lambda: redis.client.mget(redis.client.keys("*hints*")) != [block[lost_bytes:]])
