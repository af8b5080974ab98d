"""Defines shapes and text with coordinates, in pixels from the top left. All formats but DOT use them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from arcply._drawing.figures import Item
from arcply._drawing.text import LINE, SIZE, SMALL, widest, width_of, wrapped_to

Point = tuple[float, float]

# No meaning depends on colour alone, so diagrams can be printed in greyscale.
INK, FAINT, PAPER, SHADE, CURRENT, CUT = "1A1A1A", "666666", "FFFFFF", "EEF1F4", "FFE08A", "B3261E"
MARGIN = 12

_ITEM_GAP = 8
_LEGEND_WIDTH = 600  # it may make a narrow figure this wide


class Stroke(NamedTuple):
    color: str = INK
    width: float = 1.2
    is_dashed: bool = False


class Path(NamedTuple):
    points: Sequence[Point]
    stroke: Stroke = Stroke()
    fill: str = ""  # a filled path is closed


class Box(NamedTuple):
    x: float  # of its centre
    y: float
    width: float
    height: float
    radius: float = 0  # half of both sides makes a circle
    stroke: Stroke | None = Stroke()
    fill: str = PAPER


class Text(NamedTuple):
    x: float
    y: float  # of the middle of the line
    text: str
    size: float = SIZE
    anchor: str = "middle"  # or start or end
    color: str = INK


Mark = Path | Box | Text


@dataclass
class Scene:
    width: float
    height: float
    groups: list[tuple[str, list[Mark]]] = field(default_factory=list)  # from the back, each with a name or ""

    def add_legend(self, legend: str, is_compact: bool = False) -> None:
        room = max(self.width - 2 * MARGIN, _LEGEND_WIDTH / 2 if is_compact else _LEGEND_WIDTH)
        for line in wrapped_to(legend, room, SMALL) if legend else ():
            self.groups.append(("", [Text(MARGIN, self.height + 2, line, SMALL, "start", FAINT)]))
            self.width, self.height = max(self.width, width_of(line, SMALL) + 2 * MARGIN), self.height + SMALL + 6


def text_lines(x: float, y: float, lines: list[str], size: float = SIZE, anchor: str = "middle") -> list[Mark]:
    """Returns a mark for each line, with the block centred vertically on `y`."""
    if len(lines) <= 1:
        return [Text(x, y, lines[0], size, anchor)] if lines else []
    top = y - (len(lines) - 1) * size * LINE / 2
    return [Text(x, top + index * size * LINE, line, size, anchor) for index, line in enumerate(lines)]


def edge_label(x: float, y: float, lines: list[str]) -> list[Mark]:
    """Returns the label on a white background, so that the edge does not run through it."""
    patch = Box(x, y, widest(lines, SMALL) + 4, len(lines) * SMALL * LINE, 0, None)
    return [patch, *text_lines(x, y, lines, SMALL)] if lines else []


class ItemBlock:
    """Lays out values, such as a domain, in rows. Some may be struck out."""

    def __init__(self, items: Iterable[Item], row_width: float = 150) -> None:
        self._rows: list[list[Item]] = [[]]
        self._widths: list[float] = [-_ITEM_GAP]
        for item in items:
            step = width_of(item.text) + _ITEM_GAP
            if self._rows[-1] and self._widths[-1] + step > row_width:
                self._rows.append([])
                self._widths.append(-_ITEM_GAP)
            self._rows[-1].append(item)
            self._widths[-1] += step
        self.width, self.height = max(0, *self._widths), len(self._rows) * SIZE * LINE

    def marks(self, centre: float, top: float) -> list[Mark]:
        marks: list[Mark] = []
        for index, (row, row_width) in enumerate(zip(self._rows, self._widths, strict=True)):
            x, y = centre - row_width / 2, top + (index + 0.5) * SIZE * LINE
            for text, is_struck in row:
                width = width_of(text)
                marks.append(Text(x + width / 2, y, text, color=FAINT if is_struck else INK))
                if is_struck:
                    marks.append(Path([(x - 2, y + 5), (x + width + 2, y - 5)], Stroke(CUT, 1.5)))
                x += width + _ITEM_GAP
        return marks
