"""The options of a multiple choice, as students name them: `B`, `(b)`, `B. Paris`, `Paris`, `A and C`, `AC`."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from string import ascii_uppercase

from arcply._core.errors import InputError, quoted
from arcply._core.wording import listed
from arcply._exercises.answers.names import Names, ambiguous
from arcply._exercises.answers.words import is_english, plain, unhedged
from arcply._reading.numbers import parse_exact

Labels = Mapping[str, str]  # each option's label, by its text

_BETWEEN_LABELS = re.compile(r"\b(?:and|options?|only)\b|[\s,;&+.()\[\]{}]", re.IGNORECASE)
_LABEL_AND_TEXT = re.compile(r"\(?(#?\w+)(?:[.):] *(.+)| \((.+)\))")


def labels_for(options: Sequence[str]) -> list[str]:
    """Returns letters; or other labels, if an option such as `C` or `B, D` could itself be read as letters."""
    numbers = [str(number) for number in range(1, len(options) + 1)]
    for labels in (list(ascii_uppercase[: len(options)]), numbers):
        if not any(_labels_in(option, labels) for option in options):
            return labels
    return [f"#{number}" for number in numbers]


def _labels_in(text: str, labels: Sequence[str]) -> list[str]:
    """Returns the labels that make up the whole text, or nothing if it holds anything else."""
    words = [word for word in _BETWEEN_LABELS.split(text) if word]
    if len(words) == 1 and (run := words[0]).isalpha() and len(set(run.upper())) == len(run):
        is_run = run.isupper() or (list(run.upper()) == sorted(run.upper()) and not is_english(run))
        words = list(run) if is_run else words
    found = [word.upper() for word in words]
    return found if set(found) <= set(labels) else []


def _says(typed: str, option: str) -> bool:
    """Tells whether it is the option with other spacing, the same number, or `T`, `F`, `all` or `none` for short."""
    ours, theirs = plain(option).lower(), typed.lower()
    with suppress(InputError):
        return parse_exact(theirs) == parse_exact(ours)
    is_initial = ours in ("true", "false", "yes", "no") and theirs == ours[0]
    is_short = theirs in ("all", "none") and re.fullmatch(rf"{theirs} of (?:the \w+|these|them)\.?", ours)
    return bool(is_initial or is_short) or ours.replace(", ", ",") == theirs.replace(", ", ",")


def read_options(text: str, labels: Labels) -> list[str]:
    """Returns the texts of the options that are named."""
    options, by_label = Names("option", labels), {label: option for option, label in labels.items()}
    for typed in (text, unhedged(text), unhedged(text).removesuffix(".")):
        if (option := options.find(typed)) is not None:
            return [option]
    if len(alike := [option for option in labels if _says(typed, option)]) == 1 and typed.upper() not in by_label:
        return alike
    if typed.lower() in ("none", "∅", "-", "all"):
        return [*labels] if typed.lower() == "all" else []
    if found := _labels_in(typed, list(by_label)):
        for option in labels if re.search(r"[&+]|\band\b", typed) else ():
            if re.findall(r"\w+", option) == found:
                raise ambiguous(f"{quoted(text)} may be {len(found)} options, or the option {quoted(option)}")
        return [by_label[label] for label in found]
    if (both := _LABEL_AND_TEXT.fullmatch(typed)) and (option := options.find(both[2] or both[3])) is not None:
        if labels[option] != both[1].upper():
            raise ambiguous(f"{quoted(option)} is option {labels[option]} on this paper, not {both[1]}")
        return [option]
    for separator in (r"[;\n]", r",|\band\b"):
        pieces = [piece.strip() for piece in re.split(separator, typed) if piece.strip()]
        if len(pieces) > 1:
            return [option for piece in pieces for option in read_options(piece, labels)]
    raise InputError(f"{quoted(text)} is none of the options {listed([*by_label], 26)}", reason="UNKNOWN_NAME")


def read_option(text: str, labels: Labels) -> str:
    found = set(read_options(text, labels))
    if len(found) != 1:
        raise ambiguous(f"{quoted(text)} is not one option; exactly one is to be chosen")
    return found.pop()
