"""Converts a teacher's own questions to and from their messages."""

import re
from collections.abc import Mapping

from google.protobuf.struct_pb2 import Value

from arcply._api.topic import ExerciseMessages
from arcply._core.budget import Budget
from arcply._core.errors import InputError, no_meaning, quoted, too_large, unknown_name, within
from arcply._core.exact import as_decimal
from arcply._core.limits import MAX_ANSWER_LINES, MAX_LABEL_LENGTH, MAX_OPTIONS, MAX_WORDING_LENGTH
from arcply._exercises.answers.names import Names
from arcply._exercises.teachers import Choice, Choices, TeachersOwn, Written
from arcply._reading.numbers import from_float
from arcply._reading.text import numbered_lines
from arcply_client.v1.exercises_pb2 import GenerateExerciseRequest

_DEFAULT_LINES = 6
_NAMES_OTHERS = re.compile(r"(?:(?:both|neither|either|only|options?) )+\(?[a-e]\)?(?:,| and| n?or) \(?[a-e]\b", re.I)


def _text_of(value: Value) -> str:
    """Returns a text. YAML makes a number of `4` and a Boolean of `True`, so those are texts too."""
    match value.WhichOneof("kind"):
        case "string_value":
            return value.string_value
        case "number_value":
            return as_decimal(from_float(value.number_value))
        case "bool_value":
            return str(value.bool_value)
    raise InputError("must be a text; in YAML, put quotes around one with a colon or brackets")


def _answer_texts(request: GenerateExerciseRequest) -> list[str]:
    if request.answer.HasField("list_value"):
        return [*map(_text_of, request.answer.list_value.values)]
    return [_text_of(request.answer)] if request.HasField("answer") else []


def _read_written(request: GenerateExerciseRequest) -> Written:
    lines = request.lines if request.HasField("lines") else _DEFAULT_LINES
    if not 0 <= lines <= MAX_ANSWER_LINES:
        raise InputError(f"must be from 0 to {MAX_ANSWER_LINES}", "lines")
    with within("answer"):
        if len(text := "\n".join(_answer_texts(request))) > MAX_WORDING_LENGTH:
            raise too_large("characters", MAX_WORDING_LENGTH)
    return Written(lines, [line for _, line in numbered_lines(text)])


def _read_options(request: GenerateExerciseRequest) -> list[str]:
    if not 2 <= len(request.options) <= MAX_OPTIONS:
        raise InputError(f"needs from 2 to {MAX_OPTIONS} texts", "options")
    options: list[str] = []
    for index, value in enumerate(request.options):
        with within(f"options[{index}]"):
            option = " ".join(_text_of(value).split())
            if not option or option in options:
                raise InputError(f"{quoted(option)} is given twice" if option else "is empty")
            if len(option) > MAX_LABEL_LENGTH:
                raise too_large("characters", MAX_LABEL_LENGTH)
        options.append(option)
    if not request.HasField("keep_order") and (naming := next(filter(_NAMES_OTHERS.match, options), None)):
        advice = "set keep_order to true if so, as shuffling would change its meaning, and to false if not"
        raise InputError(f"{quoted(naming)} may name other options by letter; {advice}", "keep_order")
    return options


def _read_choice(request: GenerateExerciseRequest) -> Choice:
    options, right = Names("option", _read_options(request)), set()
    with within("answer"):
        for text in _answer_texts(request):
            if (option := options.find(" ".join(text.split()))) is None:
                raise unknown_name("option with the text", text, options.places)
            right.add(option)
        if not right:
            raise InputError("needs the right option's text, or a list of them")
    kind = Choices if request.answer.HasField("list_value") else Choice
    is_lettered = all(
        re.match(rf"\(?{letter}[).]", text, re.I) for letter, text in zip("abc", options.places, strict=False)
    )
    return kind(list(options.places), frozenset(right), request.keep_order or is_lettered)


class TeachersMessages(ExerciseMessages[TeachersOwn, None]):
    kinds = (Written, Choice)
    instance = "wording"
    options = ("lines", "options", "answer", "keep_order")
    presets: Mapping[str, None] = {}

    def is_given(self, request: GenerateExerciseRequest) -> bool:
        return True

    def read(
        self, kind: type[TeachersOwn], request: GenerateExerciseRequest, conventions: None, budget: Budget
    ) -> TeachersOwn:
        if not request.wording.strip():
            raise InputError(f"{kind.name} needs the text of the question", "wording")
        for field, _ in request.ListFields():
            if field.name in (("options", "keep_order") if kind is Written else ("lines",)):
                raise no_meaning(field.name, f"has no meaning for {kind.name}")
        return _read_written(request) if kind is Written else _read_choice(request)

    def write(self, exercise: TeachersOwn, content: GenerateExerciseRequest) -> None:
        """Writes the options in this paper's order. Spaces pad the answer, or the token's length would reveal it."""
        if not isinstance(exercise, Choice):
            return
        for field in ("options", "answer"):
            content.ClearField(field)
        content.options.extend(Value(string_value=option) for option in exercise.options)
        content.keep_order = True
        right = [option for option in exercise.options if option in exercise.right]
        if isinstance(exercise, Choices):
            right += right[-1:] * (len(exercise.options) - len(right))
        longest = max(len(option.encode()) for option in exercise.options)
        padded = [option + " " * (longest - len(option.encode())) for option in right]
        if isinstance(exercise, Choices):
            content.answer.list_value.extend(padded)
        else:
            content.answer.string_value = padded[0]


TEACHERS_OWN = TeachersMessages()
