"""Lays out a diagram and writes it in the format asked for."""

from arcply._core.files import File
from arcply._drawing.dot import write_dot
from arcply._drawing.figures import Branch, Diagram, Graph, Grid, Layers, Squares, StateGraph
from arcply._drawing.graph_layout import lay_out_graph
from arcply._drawing.grid_layout import lay_out_grid
from arcply._drawing.layered_layout import lay_out_layers
from arcply._drawing.png import write_png
from arcply._drawing.scene import Scene
from arcply._drawing.sideways_layout import lay_out_sideways
from arcply._drawing.squares_layout import lay_out_squares
from arcply._drawing.state_layout import lay_out_states
from arcply._drawing.svg import write_svg
from arcply._drawing.tikz import write_tikz
from arcply._drawing.tree_layout import COMPACT, NORMAL, lay_out_tree

_PAGE_WIDTH = 900  # pixels


def lay_out(diagram: Diagram) -> Scene:
    match figure := diagram.figure:
        case Branch():
            scene = lay_out_tree(figure, COMPACT if diagram.is_compact else NORMAL)
            if diagram.may_lie_sideways and scene.width > _PAGE_WIDTH:
                scene = min(scene, lay_out_sideways(figure), key=lambda option: option.width)
        case Graph():
            scene = lay_out_graph(figure)
        case StateGraph():
            scene = lay_out_states(figure)
        case Grid():
            scene = lay_out_grid(figure)
        case Layers():
            scene = lay_out_layers(figure)
        case Squares():
            scene = lay_out_squares(figure)
    scene.add_legend(diagram.legend, diagram.is_compact)
    return scene


def to_svg(diagram: Diagram) -> str:
    return write_svg(diagram, lay_out(diagram))


def to_png(diagram: Diagram, zoom: float = 2) -> bytes:
    scene = lay_out(diagram)
    return write_png(write_svg(diagram, scene), scene, zoom)


def render(diagram: Diagram, format_name: str) -> File:
    match format_name:
        case "PNG":
            return File("diagram.png", "image/png", to_png(diagram))
        case "DOT":
            return File("diagram.dot", "text/vnd.graphviz", write_dot(diagram))
        case "TIKZ":
            return File("diagram.tex", "application/x-tex", write_tikz(lay_out(diagram)))
    return File("diagram.svg", "image/svg+xml", to_svg(diagram))
