"""DiagramService."""

from arcply._api import convert
from arcply._api.exercises.tokens import open_token
from arcply._api.job import Job
from arcply._api.registry import TOPICS
from arcply._api.topic import Drawing
from arcply._core.errors import InputError, no_meaning
from arcply._core.limits import MAX_TRACE_STEPS
from arcply._core.wording import listed
from arcply._drawing.figures import Diagram
from arcply._drawing.render import render
from arcply_client.v1 import diagrams_pb2 as pb


def _draw_exercise(request: pb.RenderDiagramRequest, job: Job) -> Diagram:
    if request.HasField("step"):
        raise no_meaning("step", "an exercise is drawn blank or solved")
    if (diagram := open_token(request.token, job).exercise.diagram(request.solved)) is None:
        raise InputError("this exercise has no diagram", "token")
    return diagram


_DRAWINGS = {source: drawing for topic in TOPICS.values() for source, drawing in topic.drawings.items()}
_DRAWINGS["token"] = Drawing(_draw_exercise)


def render_diagram(request: pb.RenderDiagramRequest, job: Job) -> pb.RenderDiagramResponse:
    source, view = request.WhichOneof("source"), convert.enum_name(request, "view")
    format_name = convert.enum_name(request, "format")
    job.authority.require("author" if source == "token" else "solve")
    if source is None:
        raise InputError(f"needs one of {listed(list(_DRAWINGS))}")
    if view and view not in _DRAWINGS[source].views:
        raise no_meaning("view", f"{view} cannot be drawn of {source}")
    if source != "token":
        nodes = getattr(request, source).limits.nodes
        job.budget.max_nodes = min(nodes or MAX_TRACE_STEPS, MAX_TRACE_STEPS)  # each node is a step or more
    diagram = _DRAWINGS[source].load()(request, job)
    diagram.is_compact = request.compact
    return pb.RenderDiagramResponse(
        file=convert.file_message(render(diagram, format_name)), description=diagram.description
    )
