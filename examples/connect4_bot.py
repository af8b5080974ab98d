"""A Connect Four bot on a game clock, against a weaker copy of itself. Start the service first."""

import time

from arcply_client import Client

with Client() as arcply:
    moves, clock_ms = [], 3000
    while not (state := arcply.describe_position(game="connect4", moves=moves))["finished"]:
        if state["mover"] == "X":
            started = time.monotonic()
            answer = arcply.find_best_move(game="connect4", moves=moves, clock={"remaining_ms": clock_ms})
            clock_ms -= round((time.monotonic() - started) * 1000)
        else:
            answer = arcply.find_best_move(game="connect4", moves=moves, strength=2, seed="rival")
        moves.append(answer["best_move"])
    print(state["board"])
    print(f"{state['mover']} is to move, and has a {state['outcome'].lower()}. X has {clock_ms} ms left.")
