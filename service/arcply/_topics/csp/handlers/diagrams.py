"""The pictures of a request to solve or to propagate a constraint problem."""

from collections.abc import Sequence

from arcply._api import convert, stages
from arcply._api.job import Job
from arcply._core.errors import no_meaning, within
from arcply._core.tracing import Trace
from arcply._drawing.figures import Diagram
from arcply._topics.csp.algorithms import LOCAL_SEARCHES
from arcply._topics.csp.diagrams import problems
from arcply._topics.csp.diagrams.moves import move_table
from arcply._topics.csp.handlers import routes
from arcply._topics.csp.handlers.problems import read_plain_problem
from arcply._topics.csp.model import Problem
from arcply._topics.csp.textbook.steps import Assign, CspStep, Solution
from arcply_client.v1 import csps_pb2
from arcply_client.v1.diagrams_pb2 import RenderDiagramRequest


def draw_propagation(request: RenderDiagramRequest, job: Job) -> Diagram:
    trace = Trace[CspStep]()
    with within("propagate_csp"):
        problem = read_drawable(request.propagate_csp.problem)
        is_finished = routes.run_propagation(request.propagate_csp, problem, job, trace).complete
    return _draw_domains(request, problem, stages.steps_shown(request, trace, is_finished, job), by_arc=True)


def draw_search(request: RenderDiagramRequest, job: Job) -> Diagram:
    search, trace, is_finished = request.solve_csp, Trace[CspStep](), True
    is_tree = convert.enum_name(request, "view") == "SEARCH_TREE"
    with within("solve_csp"):
        problem, search.trace = read_drawable(search.problem), True  # a trace makes BACKTRACKING the default
        algorithm = routes.choose_algorithm(search)
        is_local = algorithm in LOCAL_SEARCHES
        if is_local and is_tree:
            raise no_meaning("algorithm", f"{algorithm} has no search tree")
        if is_tree or is_local or not stages.is_blank(request):
            convert.refuse_depth(search.limits)
            answer = routes.run_search(search, algorithm, problem, job, trace)
            has_ended = answer.complete or (answer.count > 0 and isinstance(trace.steps[-1], Solution))
            is_finished = has_ended or (is_local and job.budget.nodes_left > 0 and not job.budget.interrupted)
    steps = stages.steps_shown(request, trace, is_finished, job)
    if is_tree:
        return problems.search_tree(steps, stages.is_blank(request), request.HasField("step"))
    if is_local and convert.enum_name(request, "view") == "DOMAIN_TABLE":
        draw = problems.repair_table if algorithm == "MIN_CONFLICTS" else move_table
        return draw(problem, steps, stages.is_blank(request))
    return _draw_domains(request, problem, steps, by_arc=algorithm == "TREE_STRUCTURED")


def read_drawable(message: csps_pb2.Problem) -> Problem:
    problem = read_plain_problem(message)
    problems.check_size(problem)
    return problem


def _draw_domains(request: RenderDiagramRequest, problem: Problem, steps: Sequence[CspStep], by_arc: bool) -> Diagram:
    if stages.is_blank(request):
        steps = [step for step in steps if isinstance(step, Assign)]
    if convert.enum_name(request, "view") == "DOMAIN_TABLE":
        return problems.domain_table(problem, steps, by_arc, stages.is_blank(request), request.HasField("step"))
    return problems.constraint_graph(problem, steps, request.HasField("step"))
