"""`arcply csp`."""

from typing import Annotated, Any

import typer

from arcply.cli import csp_views, output
from arcply.cli.backends import Backend, open_backend
from arcply.cli.csp_sources import read_csp_requests
from arcply.cli.requests import Json, Preset, Request, Server, Settings, TimeMs, apply_flags, field_of, split_pair


def csp(
    source: Annotated[str, typer.Argument(help="A file, a Sudoku, or - for standard input.")],
    algorithm: Annotated[str | None, typer.Option(help="AUTO, BACKTRACKING or MIN_CONFLICTS.")] = None,
    inference: Annotated[str | None, typer.Option(help="NONE, FORWARD_CHECKING, SINGLETON or ARC_CONSISTENCY.")] = None,
    variable_order: Annotated[str | None, typer.Option(help="AS_GIVEN, MRV, DEGREE or MRV_DEGREE.")] = None,
    value_order: Annotated[str | None, typer.Option(help="AS_GIVEN or LCV.")] = None,
    preset: Preset = None,
    count: Annotated[bool, typer.Option("--count", help="Count all the solutions.")] = False,
    max_solutions: Annotated[int | None, typer.Option(help="Print up to so many solutions.")] = None,
    trace: Annotated[bool, typer.Option("--trace", help="List the steps, the search tree and the domains.")] = False,
    propagate: Annotated[bool, typer.Option("--propagate", help="Only reduce the domains.")] = False,
    assign: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Propagate from this.")] = None,
    graph: Annotated[bool, typer.Option("--graph", help="Only print the constraint graph.")] = False,
    colors: Annotated[int | None, typer.Option(help="How many colours a graph may use.")] = None,
    seed: Annotated[str | None, typer.Option(help="Decides every random choice.")] = None,
    time_ms: TimeMs = None,
    settings: Settings = None,
    server: Server = "",
    as_json: Json = False,
) -> None:
    """Solve a constraint problem: a request in JSON or YAML, Sudokus, or a DIMACS graph or CNF."""
    pairs = [split_pair(pair, "--assign") for pair in assign or ()]
    flags = {
        "algorithm": algorithm,
        "inference": inference,
        "variable_order": variable_order,
        "value_order": value_order,
        "conventions.preset": preset,
        "count": count,
        "max_solutions": max_solutions,
        "trace": trace,
        "assignments": [{"variable": name, "value": value} for name, value in pairs] or None,
        "problem.coloring.colors": colors,
        "seed": seed,
        "limits.time_ms": time_ms,
    }
    backend = open_backend(server)
    requests = [apply_flags(request, flags, settings) for request in read_csp_requests(source, colors)]
    answers = []
    for request in requests:
        is_propagation = propagate or any(field_of(request, name) for name in ("assignments", "queue", "arc_queue"))
        answer, blocks = (_graph if graph else _propagate if is_propagation else _solve)(backend, request)
        answers.append(answer)
        if not as_json:
            output.show(*blocks, *[" "] * (request is not requests[-1]))
    if as_json:
        output.show(output.as_json(answers if len(answers) > 1 else answers[0]))


def _graph(backend: Backend, request: Request) -> tuple[Any, list[str]]:
    answer = backend.call("BuildConstraintGraph", {"problem": request["problem"]})
    return answer, [csp_views.graph(answer)]


def _propagate(backend: Backend, request: Request) -> tuple[Any, list[str]]:
    answer = backend.call("PropagateCsp", request)
    verdict = "No domain is empty." if answer["consistent"] else "Inconsistent: there is no solution from here."
    domains = csp_views.domains_view(request["problem"], answer["domains"])
    ending = verdict if answer["complete"] else "A limit stopped propagation."
    return answer, [output.steps(answer), csp_views.queue_table(answer), domains, ending]


def _solve(backend: Backend, request: Request) -> tuple[Any, list[str]]:
    answer = backend.call("SolveCsp", request)
    steps = [view(answer) for view in (output.steps, csp_views.search_tree, csp_views.domain_table)]
    return answer, [*steps, csp_views.solutions(request["problem"], answer), csp_views.summary(answer)]
