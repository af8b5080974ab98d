"""Draws a request to solve a tree."""

from arcply._api import stages
from arcply._api.job import Job
from arcply._core.errors import within
from arcply._core.limits import MAX_DIAGRAM_NODES
from arcply._core.tracing import Trace
from arcply._drawing.figures import Diagram
from arcply._topics.trees.diagrams import game_tree
from arcply._topics.trees.handlers.messages import read_tree
from arcply._topics.trees.handlers.routes import read_options
from arcply._topics.trees.solve import solve_tree
from arcply._topics.trees.steps import TreeStep
from arcply_client.v1.diagrams_pb2 import RenderDiagramRequest


def draw_tree(request: RenderDiagramRequest, job: Job) -> Diagram:
    trace = Trace[TreeStep]()
    with within("solve_tree"):
        options = read_options(request.solve_tree)
        tree = read_tree(request.solve_tree.tree, options, job.budget, MAX_DIAGRAM_NODES)
        if stages.is_blank(request):
            return game_tree.blank_tree(tree)
        answer = solve_tree(tree, options, job.budget, trace)
    steps = stages.steps_shown(request, trace, answer.complete, job)
    if request.solved:
        diagram = game_tree.solved_tree(tree, answer, steps, options.conventions)
    else:
        diagram = game_tree.tree_at_step(tree, trace.steps, len(steps), options.conventions)
    return game_tree.without_leaf_windows(diagram) if request.compact else diagram
