"""Saved games. PGN, PDN and Othello transcripts are all tags and then words with remarks; GGF is all properties."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from arcply._core.budget import paced
from arcply._core.errors import InputError, quoted, too_large
from arcply._reading.text import clean, syntax_error
from arcply._topics.games.limits import MAX_MOVES_PLAYED

_TOKEN = re.compile(
    r"""(?P<remark>\{[^}]*\}|;[^\n]*|^%[^\n]*|\$[0-9]+|(?P<number>[0-9]+)\ ?[.…]+|[.…]+(?!\S)|\([!?]{1,2}\))
    |\[\s*(?P<tag>\w+)\s*"(?P<value>[^\n]{0,5000}?)
        # A quote after a backslash ends the tag only if nothing later could, as in [Site "C:\games\"].
        (?:(?<!\\)"\s*\]|"\s*\](?:(?=\s*\[\s*\w+\s*")|(?![^\n]{0,5000}?"\s*\])))
    |(?P<open>\()|(?P<close>\))
    |"(?P<quoted>(?:[^"\\]|\\.)*+)"
    |(?P<word>[^\s{}()\[\];$"]+)
    |(?P<stray>\S)""",
    re.VERBOSE | re.MULTILINE,
)
GGF_START = re.compile(r"\s*(?:[0-9]+\s+)?(\(;)(?=\s*[A-Z]+\[)")  # an archive counts the games on each line
_GGF_PROPERTY = re.compile(r"\s*(?:([A-Z]+)\[((?:[^\]\\]|\\.)*+)\]|;\s*\))", re.DOTALL)  # or the game's end
_RESULTS = {"1-0", "0-1", "1/2-1/2", "½-½", "1/2", "2-0", "0-2", "1-1", "*"}
_STRAYS = {"{": "this comment is never closed", "[": 'expected a tag such as [Event "Final"]'}
_PLAIN_WORD = re.compile(r"\w[\w:,=+#/*-]*", re.ASCII)
_LINE_WIDTH = 79


class Word(NamedTuple):
    text: str
    offset: int
    is_quoted: bool = False
    is_bracketed: bool = False  # a variation, or a move such as (1, 2); the text has its brackets

    @property
    def is_variation(self) -> bool:
        """Returns whether it starts with a move number, which makes it a variation in any game."""
        return self.is_bracketed and bool(re.match(r"\(\s*[0-9]+ ?[.…]+(?![0-9]+[,)])", self.text))


@dataclass
class Record:
    """One game. Its words are without move numbers, comments and the result. What is in brackets is one word."""

    source: str  # the whole text, which offsets count in
    start: int
    end: int = 0
    tags: dict[str, str] = field(default_factory=dict)  # by their names in lower case
    words: list[Word] = field(default_factory=list)
    first_number: int = 0  # of the first move, if that has one
    last_word: str = ""  # the result after the moves
    comments: list[Word] = field(default_factory=list)  # in braces, which a user's moves may have too

    @property
    def result(self) -> str:
        """Returns the result that ends the moves, or else its tag's, or else ""."""
        return next((text for text in (self.last_word, self.tags.get("result", "")) if text not in "*"), "")

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]


def read_record(text: str) -> Record:
    records = read_records(text)
    first = next(records, None)
    if first is None:
        raise InputError("holds no game", reason="SYNTAX_ERROR")
    if second := next(records, None):
        raise syntax_error(second.source, second.start, "a second game begins here; give one at a time")
    return first


def read_records(text: str) -> Iterator[Record]:
    """A game ends at its result, or where the next one's tags begin."""
    text, record, comments, number = clean(text), None, list[Word](), ""
    if GGF_START.match(text):
        yield from _read_ggf(text.rstrip())
        return
    for token, start in _outermost(text):
        if token["number"]:
            number = token["number"]
            continue
        if token["remark"]:
            (record.comments if record else comments).append(Word(token["remark"], start))
            continue
        if record and token["tag"] and (record.words or token["tag"].lower() in record.tags):
            yield record
            record = None
        record, comments = record or Record(text, start, comments=comments), []
        record.end = token.end()
        if number and not record.words and len(number) < 5:
            record.first_number = int(number)
        number = ""
        if token["tag"]:
            record.tags[token["tag"].lower()] = _unescaped(token["value"])
        elif token["close"]:
            record.words.append(Word(text[start : token.end()], start, is_bracketed=True))
        elif token["word"] in _RESULTS:
            record.last_word = token["word"]
            yield record
            record = None
        else:
            record.words.append(Word(token["word"] or _unescaped(token["quoted"]), token.start(), not token["word"]))
            if len(record.words) > 3 * MAX_MOVES_PLAYED:  # not every word is a move
                raise too_large("moves", MAX_MOVES_PLAYED)
    if record:
        yield record


def _read_ggf(text: str) -> Iterator[Record]:
    """Reads the Generic Game Format, in which Othello servers and programs save games."""
    at = 0
    while at < len(text):
        if not (opening := GGF_START.match(text, at)):
            raise syntax_error(text, at, "expected another game, which starts as (;GM[Othello]")
        record, at = Record(text, opening.start(1)), opening.end()
        for found in paced(iter(lambda: _GGF_PROPERTY.match(text, at), None)):  # noqa: B023
            name, value, at = found[1], found[2], found.end()
            if name is None:
                break
            if name in ("B", "W"):  # the move may have its evaluation and its time after it
                record.words.append(Word(value.partition("/")[0].strip(), found.start(2), is_quoted=True))
            elif name == "BO":  # the board's size comes first
                record.tags["fen"] = value.strip().lstrip("0123456789")
            else:
                record.tags[name.lower()] = value
        else:
            raise syntax_error(text, at, "expected a property such as B[F5], or ;) to end the game")
        record.end = at
        yield record


def _outermost(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Yields each token outside brackets, with its start. A closing bracket stands for its whole group."""
    variations: list[int] = []  # where each that is open began
    for token in paced(_TOKEN.finditer(text)):
        if stray := token["stray"]:
            raise syntax_error(text, token.start(), _STRAYS.get(stray, f"{quoted(stray)} has no meaning here"))
        if token["open"]:
            variations.append(token.start())
        elif token["close"] and not variations:
            raise syntax_error(text, token.start(), "this bracket closes no variation")
        elif token["close"]:
            start = variations.pop()
            if not variations:
                yield token, start
        elif not variations and (token["number"] or (token["remark"] or "{").startswith("{")):
            yield token, token.start()
    if variations:
        raise syntax_error(text, variations[0], "this variation is never closed")


def _unescaped(text: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", text)


def _in_quotes(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def quote_move(move: str) -> str:
    """Returns the move as a record writes it: in quotes, unless it reads back as one word."""
    return move if _PLAIN_WORD.fullmatch(move) and move not in _RESULTS else _in_quotes(move)


def write_record(tags: Mapping[str, str], words: Sequence[str]) -> str:
    """Values are cleaned first, or a curly quote in one would end its tag when it is read."""
    lines = [f"[{name} {_in_quotes(' '.join(clean(value).split()))}]" for name, value in tags.items()] + ["", ""]
    for word in words:
        if lines[-1] and len(lines[-1]) + len(word) >= _LINE_WIDTH:
            lines.append("")
        lines[-1] += f" {word}" if lines[-1] else word
    return "\n".join(lines) + "\n"
