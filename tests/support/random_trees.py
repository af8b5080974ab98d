"""Random ragged trees full of ties, as request nodes, and a plain expectiminimax over them."""

import math
from fractions import Fraction
from itertools import count


def random_tree(rng, height=4, chance=0.0, unknowns="", transpositions=0.0):
    ids, finished = count(), []

    def grow(left):
        node = {"id": f"n{next(ids)}"}
        if finished and rng.random() < transpositions:
            return node | {"same_as": rng.choice(finished)}
        if left == 0 or (left < height and rng.random() < 0.15):
            is_unknown = unknowns and rng.random() < 0.3
            node |= {"unknown": rng.choice(unknowns)} if is_unknown else {"value": rng.choice([-2, -1, 0, 0.5, 1, 2])}
        else:
            player = "CHANCE" if rng.random() < chance else ("MAX", "MIN")[(height - left + (rng.random() < 0.15)) % 2]
            node |= {"value": rng.randint(-2, 2), "player": player, "unquiet": rng.random() < 0.3}
            node["children"] = [grow(left - 1) for _ in range(rng.randint(1, 3))]
            if player == "CHANCE":
                weights = [rng.randint(0, 2) + (child is node["children"][0]) for child in node["children"]]
                for child, weight in zip(node["children"], weights, strict=True):
                    child["probability"] = f"{weight}/{sum(weights)}"
        finished.append(node["id"])
        return node

    return grow(height)


def all_nodes(node):
    return {node["id"]: node} | {k: v for child in node.get("children", ()) for k, v in all_nodes(child).items()}


def true_value(node, nodes, depth=math.inf, quiescence=0, unknowns=None):
    node = nodes[node.get("same_as", node["id"])]
    if "children" not in node or (depth <= 0 and not (node["unquiet"] and depth > -quiescence)):
        return unknowns[node["unknown"]] if "unknown" in node else Fraction(node["value"])
    values = [true_value(child, nodes, depth - 1, quiescence, unknowns) for child in node["children"]]
    if node["player"] == "CHANCE":
        return sum(
            Fraction(child["probability"]) * value for child, value in zip(node["children"], values, strict=True)
        )
    return max(values) if node["player"] == "MAX" else min(values)
