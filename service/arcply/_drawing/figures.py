"""Describes what a diagram shows, before layout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Shape(Enum):
    MAX = auto()
    MIN = auto()
    CIRCLE = auto()
    BOX = auto()


@dataclass(eq=False)
class Branch:
    """A node of a drawn tree, and the edge into it."""

    name: str
    shape: Shape
    content: str = ""
    caption: str = ""
    notes: list[str] = field(default_factory=list)
    edge: str = ""
    children: list["Branch"] = field(default_factory=list)
    is_cut: bool = False  # the edge is crossed out
    is_skipped: bool = False
    is_bold: bool = False
    is_current: bool = False
    board: tuple[str, ...] = ()  # a game's position to draw under it, in rows
    # The layout reserves space for these, so that nothing moves from one step to the next:
    widest_content: str = ""
    widest_note: str = ""

    def walk(self) -> Iterator["Branch"]:
        """Yields this node and its descendants, depth first."""
        waiting = [self]
        while waiting:
            yield (branch := waiting.pop())
            waiting += reversed(branch.children)


class Item(NamedTuple):
    text: str
    is_struck: bool = False


@dataclass
class Vertex:
    name: str
    items: list[Item]
    is_bold: bool = False
    is_current: bool = False


@dataclass
class Link:
    ends: tuple[int, ...]  # more than two meet at a small square
    label: str
    is_current: bool = False


@dataclass
class Graph:
    vertices: list[Vertex]
    links: list[Link]


@dataclass
class Grid:
    columns: list[str]
    rows: list[tuple[str, list[list[Item]]]]  # each with its heading
    corner: str = ""  # the heading of the rows' headings
    cell_width: float = 150  # the width at which a cell's items wrap
    block: int = 0  # if set, thick lines separate blocks of this size, and empty cells are shaded
    current: tuple[int, int] | None = None  # the row and column of a cell to highlight


class State(NamedTuple):
    name: str  # empty for a dot at which edges meet
    note: str = ""  # under the name
    badge: str = ""  # in a small box on the circle
    is_start: bool = False
    is_goal: bool = False
    is_shaded: bool = False
    is_dashed: bool = False
    is_current: bool = False


class Arrow(NamedTuple):
    source: int
    target: int
    label: str = ""
    is_directed: bool = True
    is_bold: bool = False
    is_faint: bool = False


@dataclass
class StateGraph:
    states: list[State]
    arrows: list[Arrow]
    label_room: float = 0  # added between any two states, for labels that are longer than a cost


class Card(NamedTuple):
    """A name, above a small table if it has one."""

    name: str
    rows: Sequence[Sequence[str]] = ()  # the first has the headings
    is_shaded: bool = False
    is_bold: bool = False
    is_dashed: bool = False
    is_current: bool = False


@dataclass
class Layers:
    """A directed acyclic graph, whose arrows all point down the page."""

    cards: list[Card]  # each after those that point to it
    arrows: list[Arrow]
    per_layer: int = 0  # if set, the cards fill layers of this size in order; else they go where the arrows suggest


class Square(NamedTuple):
    text: str = ""
    heading: complex = 0  # the direction of its arrow, if it has one; 1j is down
    is_wall: bool = False
    is_exit: bool = False


@dataclass
class Squares:
    """A grid world. Columns are numbered from the left and rows from the bottom, from 1."""

    rows: list[list[Square]]  # from the top


@dataclass
class Diagram:
    title: str
    description: str  # all that the figure shows, in words
    figure: Branch | Graph | Grid | StateGraph | Layers | Squares
    legend: str = ""
    may_lie_sideways: bool = False  # the tree has only boxes and plain edges, so it can be laid out left to right
    is_compact: bool = False  # it is to be as narrow as it can
