"""Reads transitions, recorded steps and utilities from typed tables."""

import re
from collections.abc import Iterator, Mapping

from arcply._core.errors import InputError, quoted, too_large, within
from arcply._core.exact import Exact
from arcply._reading.numbers import parse_exact
from arcply._reading.rows import cells_of, check_names, read_probability, read_records, table_lines
from arcply._reading.text import on_line
from arcply._topics.decisions.learning import Recorded
from arcply._topics.decisions.process import Transition
from arcply._topics.probability.network import Network, Variable, assignments, place_of, size_of, written


def _headings(*spellings: str) -> dict[str, str]:
    return {spelling: each.split()[0] for each in spellings for spelling in each.split()}


_SHARED = ("state s s_t from", "action a a_t", "next s' s_t+1 next_state to", "reward r r_t r_t+1")
_TRANSITION_HEADINGS = _headings(*_SHARED, "probability p prob t")
_STEP_HEADINGS = _headings(*_SHARED, "next_action a' a_t+1")
_NOTHING = ("-", "∅", "")


def _required(fields: Mapping[str, str], *names: str) -> None:
    for name in names:
        with within(name):
            if not fields.get(name):
                raise InputError("is required")
            check_names([fields[name]], name)


def _reward(fields: Mapping[str, str]) -> Exact:
    with within("reward"):
        return parse_exact(fields["reward"]) if fields.get("reward", "0") not in ("", "0") else 0


def transition_of(fields: Mapping[str, str]) -> Transition:
    _required(fields, "state", "action", "next")
    with within("probability"):
        probability = read_probability(fields.get("probability") or "1")
    return Transition(fields["state"], fields["action"], fields["next"], probability, _reward(fields))


def step_of(fields: Mapping[str, str], needs_action: bool) -> Recorded:
    _required(fields, "state", *["action"] * needs_action)
    following, next_action = (
        "" if fields.get(name, "") in _NOTHING else fields[name] for name in ("next", "next_action")
    )
    check_names({following, next_action} - {""}, "name")
    if next_action and not following:
        raise InputError("has no meaning without a next state", "next_action")
    return Recorded(fields["state"], fields.get("action", ""), following, _reward(fields), next_action)


def read_transitions(text: str) -> Iterator[Transition]:
    return read_records(text, _TRANSITION_HEADINGS, Transition._fields, transition_of)


def read_steps(text: str, needs_action: bool) -> Iterator[Recorded]:
    return read_records(text, _STEP_HEADINGS, Recorded._fields[:4], lambda fields: step_of(fields, needs_action))


def read_utilities(text: str, network: Network, most: int) -> Iterator[tuple[list[Variable], list[Exact]]]:
    """Yields the parents and the entries of each table: a heading such as `U(A, W)`, above its rows."""
    tables: list[tuple[list[Variable], dict[int, Exact]]] = []
    for number, line in table_lines(text):
        with on_line(number):
            if heading := re.fullmatch(r"([^()]*?)\b[Uu]\w{0,6} ?\(([^()]*+)\)[\s|:]*+", line):
                parents, columns = (
                    network.all_named(cells_of(part.replace(",", ", "))) for part in heading.group(2, 1)
                )
                if not parents or (columns and set(columns) != set(parents)):
                    raise InputError("a heading names its variables, as in U(Umbrella, Weather)")
                if size_of(parents) > most:
                    raise too_large("entries in a table", most)
                tables.append((columns or parents, {}))
                continue
            if not tables:
                raise InputError(f"expected a heading such as U(Umbrella, Weather), not {quoted(line)}")
            (parents, entries), cells = tables[-1], cells_of(line)
            if len(cells) != len(parents) + 1:
                raise InputError(f"expected a value of each of {written(parents, {})}, and then a utility")
            values = {parent: parent.value_of(cell) for parent, cell in zip(parents, cells, strict=False)}
            if place_of(parents, values) in entries:
                raise InputError(f"U({written(parents, values)}) is given twice")
            entries[place_of(parents, values)] = parse_exact(cells[-1])
    for parents, entries in tables:
        for place, values in enumerate(assignments(parents)):
            if place not in entries:
                raise InputError(f"U({written(parents, values)}) is missing")
        yield parents, [entries[place] for place in range(len(entries))]
