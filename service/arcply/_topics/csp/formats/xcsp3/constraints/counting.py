"""Constraints that add up or count."""

import re

from arcply._core.budget import paced
from arcply._expressions.tree import Expr, node
from arcply._topics.csp.constraints.distinct_count import count_of_values
from arcply._topics.csp.formats.xcsp3.parts import Parts, Read
from arcply._topics.csp.formats.xcsp3.syntax import malformed


def total(parts: Parts) -> Read:
    return [parts.condition(node("sum", *parts.weighted()))]


def _count_of(parts: Parts, items: list[Expr], wanted: list[Expr]) -> Expr:
    parts.terms.declared.spend(len(items) * len(wanted))
    return node("sum", *(parts.terms.applied("in" if wanted[1:] else "eq", item, *wanted) for item in paced(items)))


def count(parts: Parts) -> Read:
    return [parts.condition(_count_of(parts, parts.items(), parts.items("values")))]


def distinct_values(parts: Parts, items: list[Expr]) -> Expr:
    possible, ignored = (
        parts.possible_values(items, 2 * len(items)),
        parts.constants("except") if "except" in parts else [],
    )
    parts.terms.declared.spend(len(items) * len(possible or items))
    return count_of_values(items, possible, ignored)


def n_values(parts: Parts) -> Read:
    return [parts.condition(distinct_values(parts, parts.items()))]


def cardinality(parts: Parts) -> Read:
    items, values, occurrences = parts.items(), parts.items("values"), list[str]()
    for word in parts.text("occurs").split():
        repeated = re.fullmatch(r"([0-9]+\.\.[0-9]+)x([0-9]{1,6})", word)
        occurrences += [repeated[1]] * int(repeated[2]) if repeated else parts.terms.words(word)
    if len(occurrences) != len(values):
        raise malformed("the <occurs> of a <cardinality> has the wrong length")
    conditions = [node("in", item, *values) for item in items] if parts.is_set("values", "closed") else []
    for value, word in zip(values, occurrences, strict=True):
        counted = _count_of(parts, items, [value])
        is_range = ".." in word
        conditions.append(
            parts.is_among(counted, [word]) if is_range else node("==", counted, parts.terms.expression(word))
        )
    return conditions
