"""Reading a whole answer, blank by blank. A blank that cannot be read does not stop the others."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from arcply._core.errors import InputError, quoted, too_large
from arcply._core.limits import MAX_ANSWER_LENGTH
from arcply._exercises.answers.maps import labels_to_keys, split_cell
from arcply._exercises.answers.names import Names
from arcply._exercises.answers.words import is_no_answer, plain
from arcply._exercises.blanks import Blank, Entries, Given
from arcply._exercises.exercise import AnyExercise

# The fields of the `Answer` message, as plain values. From a sheet, a list or a map comes as the text of one cell.
Answer = Mapping[str, Given]


class BlankError(NamedTuple):
    field: str
    key: str
    error: InputError

    @property
    def path(self) -> str:
        return f"{self.field}.{self.key}" if self.key else self.field

    def __str__(self) -> str:
        return f"{self.path}: {self.error.detail}"


@dataclass
class ParsedAnswer:
    entries: Entries = field(default_factory=dict)
    errors: list[BlankError] = field(default_factory=list)

    def raise_errors(self) -> None:
        """Raises the first blank's error, if any, with the others appended to its message."""
        if self.errors:
            first, *others = self.errors
            raise InputError(". Also ".join([first.error.detail, *map(str, others)]), first.path, first.error.reason)

    @contextmanager
    def collecting_error(self, field: str, key: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.errors.append(BlankError(field, key, error))


def read_answer(exercise: AnyExercise, answer: Answer) -> ParsedAnswer:
    read = ParsedAnswer()
    for name in dict.fromkeys(blank.field for blank in exercise.asked_blanks):
        if not answer.get(name):
            continue
        blanks = {blank.key: blank for blank in exercise.blanks if blank.field == name}
        by_key: dict[str, list[Given]] = {}
        with read.collecting_error(name):
            by_key = {"": [answer[name]]} if "" in blanks else _by_key(exercise, [*blanks.values()], answer[name], read)
        for key, blank in blanks.items():
            with read.collecting_error(name, key):
                filled = _filled_in(blank, by_key.get(key, []))
                entries = [exercise.read(blank, given) for given in filled]
                if any(entry != entries[0] for entry in entries):
                    raise InputError(f"{quoted(key)} is given two answers")
                if entries:
                    read.entries[name, key] = entries[0]
    return read


def _by_key(exercise: AnyExercise, blanks: list[Blank], given: Given, read: ParsedAnswer) -> dict[str, list[Given]]:
    name, keys = blanks[0].field, [blank.key for blank in blanks]
    spare_keys = list(exercise.spare_keys(name))
    if isinstance(given, str):
        _check_length([given], MAX_ANSWER_LENGTH * 4)
        labels = {blank.label: blank.key for blank in blanks if blank.label != blank.key}
        labels |= {"T": "true", "F": "false"} if sorted(keys) == ["false", "true"] else {}
        cell = labels_to_keys(plain(given), labels)
        pairs = [] if is_no_answer(given) else split_cell(cell, keys, spare_keys, blanks[0].is_list)
    else:
        _check_length(list(given))
        pairs = list(given.items())
    names, by_key = Names("blank", [*keys, *spare_keys]), dict[str, list[Given]]()
    for typed, text in pairs:
        with read.collecting_error(name):
            by_key.setdefault(names.one(typed), []).append(text)
    return by_key


def _filled_in(blank: Blank, answers: list[Given]) -> Iterator[Given]:
    """Yields the non-empty answers, in the form that the blank's reader takes."""
    for given in answers:
        texts = [given] if isinstance(given, str) else [str(item) for item in given]
        _check_length(texts)
        options = Names("", blank.options)
        are_empty = [not text.strip() or (is_no_answer(text) and options.find(text) is None) for text in texts]
        if not texts or not all(are_empty):
            yield texts if blank.is_list else given


def _check_length(texts: list[str], most: int = MAX_ANSWER_LENGTH) -> None:
    if len(texts) > most or sum(map(len, texts)) > most * (1 if len(texts) == 1 else 10):
        raise too_large("items or characters", most)
