"""Several blanks in one cell of a sheet: `B=3; C=4`, `A∈{1, 2}, B∈∅`, or just `3 4` in the order printed."""

import re
from collections.abc import Mapping, Sequence

from arcply._core.errors import InputError, quoted
from arcply._exercises.answers.names import any_of
from arcply._exercises.answers.words import plain

_BEFORE_KEY = (
    r"(?:^|[;,\s](?![^(]{0,40}\)))(?:(?:v|d|dom|value|domain|π|pi) ?(?:of |\(|_)|depth ?|d(?=[0-9])|node |step )?"
)
_AFTER_KEY = r"(?!\w)\)?\s*(?:[=:∈→]|->|(?:is|in)\b|(?=[≤≥{(\[]|[<>]=))"
_NAMES_A_BLANK = re.compile(
    r"[:∈]|^(?![-+0-9.(][^=]{0,200}?[-+*/×·][-+*/×·0-9.,() ]*=).*=", re.DOTALL
)  # not `1/4 = 0.25`


def labels_to_keys(cell: str, keys: Mapping[str, str]) -> str:
    """Replaces each label that the paper prints, such as `P(A = true)`, with its blank's key. `keys` is by label."""
    for label, key in keys.items():
        pattern = " ?".join(map(re.escape, plain(label).replace(" ", "")))
        cell = key.join(re.split(rf"(?<!\w){pattern}(?= ?[=:])", cell, flags=re.IGNORECASE))
    return cell


def split_cell(cell: str, keys: Sequence[str], spare_keys: Sequence[str], holds_lists: bool) -> list[tuple[str, str]]:
    """Returns each key as it was typed, with its answer."""
    cell, names = plain(cell), any_of([*keys, *spare_keys])
    if not holds_lists and (vector := re.fullmatch(r"[<⟨]([^<>]*)[>⟩]", cell)):
        cell = vector[1]
    if re.fullmatch(r"\([^()]*\)|\[[^\[\]]*\]", cell) or re.match(rf"\{{\s*(?:{names}){_AFTER_KEY}", cell, re.I):
        cell = cell[1:].removesuffix({"(": ")", "[": "]", "{": "}"}[cell[0]])
    endings = [_AFTER_KEY] if any(key[:1].isdigit() for key in keys) else [_AFTER_KEY, r" (?=[-+]?[0-9])"]
    for ending in endings:
        first, *rest = re.split(rf"{_BEFORE_KEY}({names}){ending}", cell, flags=re.IGNORECASE)
        if not first.strip():
            return [
                (key, text.removesuffix(" and").strip(";, \n")) for key, text in zip(rest[::2], rest[1::2], strict=True)
            ]
    separator = "[;\n]" if ";" in cell else r"\n|(?<=\}),? *(?=\{)" if holds_lists else r" ?-> ?|,\s*|\s+"
    in_order = [text.strip() for text in re.split(separator, cell.rstrip("; \n"))]
    if len(in_order) != len(keys) or any(map(_NAMES_A_BLANK.search, in_order)):
        wanted = f"each name with its answer, as in {keys[0]}=3, or all {len(keys)} answers in the order printed"
        raise InputError(f"expected {wanted}; not {quoted(cell)}")
    return list(zip(keys, in_order, strict=True))
