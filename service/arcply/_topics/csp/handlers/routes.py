"""CspService."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from google.protobuf.struct_pb2 import Struct

from arcply._api import convert
from arcply._api.job import Job
from arcply._api.route import Needs, needs_from_limits
from arcply._core.budget import allow_time_to_report, paced
from arcply._core.errors import InputError, no_meaning, quoted, too_large
from arcply._core.limits import MAX_THREADS
from arcply._core.tracing import Trace
from arcply._expressions.tree import Value
from arcply._reading.text import clean
from arcply._topics.csp.algorithms import BACKTRACKING_OPTIONS, LOCAL_SEARCHES, options_of_others
from arcply._topics.csp.answer import Answer, Solution, Status
from arcply._topics.csp.constraints.unchanged import Unchanged
from arcply._topics.csp.handlers.fields import each, find_all
from arcply._topics.csp.handlers.local_searches import run_local_search
from arcply._topics.csp.handlers.problems import read_assignments, read_plain_problem, read_problem, read_start
from arcply._topics.csp.handlers.timetables import write_report
from arcply._topics.csp.handlers.variables import write_tables
from arcply._topics.csp.limits import MAX_SOLUTION_VALUES, MAX_SOLUTIONS
from arcply._topics.csp.model import Problem
from arcply._topics.csp.textbook import solve as textbook
from arcply._topics.csp.textbook.network import Network
from arcply._topics.csp.textbook.options import PRESETS, Backjumping, Inference, Options, ValueOrder, VariableOrder
from arcply._topics.csp.textbook.steps import CspStep
from arcply_client.v1 import csps_pb2 as pb

_VALUES_PER_MESSAGE = 80  # relaying a message of a stream takes as long as so many values


def needs_of(request: pb.SolveCspRequest | pb.StreamSolutionsRequest) -> Needs:
    if request.HasField("threads") and not 1 <= request.threads <= MAX_THREADS:
        raise InputError(f"must be from 1 to {MAX_THREADS}", "threads")
    return needs_from_limits(request)._replace(threads=request.threads or 1)


def choose_algorithm(request: pb.SolveCspRequest) -> str:
    given = [field.name for field, _ in request.ListFields()]
    is_textbook = not set(given).isdisjoint((*BACKTRACKING_OPTIONS, "trace"))
    algorithm = convert.enum_name(request, "algorithm") or ("BACKTRACKING" if is_textbook else "AUTO")
    foreign = options_of_others(algorithm)
    for option in given:
        if takers := foreign.get(option):
            raise no_meaning(option, f"has no meaning for {algorithm}; it needs algorithm {' or '.join(takers)}")
    if algorithm in (*LOCAL_SEARCHES, "TREE_STRUCTURED") and request.max_solutions > 1:
        raise no_meaning("max_solutions", f"{algorithm} finds one solution at most")
    if algorithm == "DOMAIN_SPLITTING" and "DEGREE" in convert.enum_name(request, "variable_order"):
        raise no_meaning("variable_order", "DOMAIN_SPLITTING takes AS_GIVEN or MRV")
    if request.max_steps < 0:
        raise InputError("must be at least 0", "max_steps")
    return algorithm


def _max_solutions(request: pb.SolveCspRequest) -> int:
    wanted = request.max_solutions if request.HasField("max_solutions") else 1
    if not (0 if request.count else 1) <= wanted <= MAX_SOLUTIONS:
        raise InputError(f"must be from 1 to {MAX_SOLUTIONS:,}, or 0 with count", "max_solutions")
    return wanted


def write_solution(target: Struct, names: Sequence[str], solution: Solution) -> None:
    fields = target.fields
    for name, value in paced(zip(names, solution, strict=True)):
        convert.write_value(fields[name], value)


def _write_domains(target: Struct, names: Sequence[str], domains: Iterable[Sequence[Value]]) -> None:
    for name, domain in paced(zip(names, domains, strict=True)):
        convert.write_values(target.fields[name].list_value, domain)


def _start_trace(is_wanted: bool, problem: Problem, job: Job) -> Trace[CspStep] | None:
    if not is_wanted:
        return None
    job.budget.set_aside(problem.size_of_domains)
    return Trace(job.budget)


def _write_trace(
    response: pb.SolveCspResponse | pb.PropagateCspResponse, problem: Problem, trace: Trace[CspStep] | None
) -> None:
    if trace:
        _write_domains(response.initial_domains, problem.names, problem.listed_domains())
        convert.write_trace(response, trace)


def _solution_limit(problem: Problem) -> int:
    """Returns how many solutions an answer can hold."""
    return min(MAX_SOLUTIONS, MAX_SOLUTION_VALUES // max(1, len(problem.names)))


def _refuse_several(request: pb.SolveCspRequest | pb.StreamSolutionsRequest, problem: Problem) -> None:
    if problem.optimizes and (request.max_solutions > 1 or getattr(request, "count", False)):
        field = "max_solutions" if request.max_solutions > 1 else "count"
        raise no_meaning(field, "an optimisation gives only its best solution")


def _write_answer(response: Any, problem: Problem, answer: Answer, solutions: Sequence[Solution]) -> Any:
    if solutions:
        allow_time_to_report(len(problem.names))
    response.MergeFrom(
        type(response)(
            status=answer.status.name,
            solution_count=answer.count,
            complete=answer.complete,
            engine=answer.solver.name,
            objective=answer.objective,
            objective_bound=answer.bound,
            variables=problem.names,
            notes=problem.notes,
        )
    )
    for solution in paced(solutions):
        write_solution(response.solutions.add(), problem.names, solution)
    if imperfect := answer.best_assignment or (solutions[0] if solutions and answer.objective is not None else None):
        rules = (
            c for c in problem.constraints if (c.weight or answer.best_assignment) and not isinstance(c, Unchanged)
        )
        response.violated.extend(rule.label(problem.names) for rule in rules if not rule.is_satisfied(imperfect))
    if answer.ratio is not None:
        response.ratio, response.ratio_exact = float(answer.ratio), str(answer.ratio)
    if solutions:
        response.changed.extend(problem.names[at] for at, value in problem.start.items() if solutions[0][at] != value)
        if problem.arrays:
            write_tables(response, problem, solutions[0])
        if problem.exams:
            write_report(response.timetable, problem, solutions[0])
    return response


def run_search(
    request: pb.SolveCspRequest, algorithm: str, problem: Problem, job: Job, trace: Trace[CspStep] | None
) -> Answer:
    wanted = min(_max_solutions(request), _solution_limit(problem) + 1)
    if algorithm == "AUTO":
        from arcply._topics.csp.fast.portfolio import solve  # it brings Numba, which a textbook key need not wait for

        answer = solve(problem, job.budget, wanted, request.count, request.seed, threads=request.threads or 1)
        job.is_repeatable &= answer.is_repeatable
        return answer
    if algorithm in LOCAL_SEARCHES:
        return run_local_search(request, algorithm, problem, job, trace)
    if algorithm == "TREE_STRUCTURED":
        return textbook.solve_as_tree(problem, find_all(request.tree_order, problem, "tree_order"), job.budget, trace)
    options = Options(
        convert.enum_of(request, "inference", Inference.NONE),
        convert.enum_of(request, "variable_order", VariableOrder.AS_GIVEN),
        convert.enum_of(request, "value_order", ValueOrder.AS_GIVEN),
        request.propagate_first,
        convert.resolve_conventions(request.conventions, PRESETS),
        convert.enum_of(request, "backjumping", Backjumping.NONE),
    )
    search = textbook.solve_by_splitting if algorithm == "DOMAIN_SPLITTING" else textbook.solve_by_backtracking
    return search(problem, options, job.budget, wanted, request.count, trace)


def solve_csp(request: pb.SolveCspRequest, job: Job) -> pb.SolveCspResponse:
    convert.refuse_depth(request.limits)
    algorithm, conventions = choose_algorithm(request), convert.resolve_conventions(request.conventions, PRESETS)
    problem = (read_problem if algorithm == "AUTO" else read_plain_problem)(request.problem)
    if algorithm == "AUTO":
        read_start(request, problem)
    _refuse_several(request, problem)
    job.budget.set_aside(sum(len(array.cells) * (1 + len(array.indices)) for array in problem.arrays))
    trace = _start_trace(request.trace, problem, job)
    answer = run_search(request, algorithm, problem, job, trace)
    if len(answer.solutions) > _solution_limit(problem):
        raise too_large("values in the solutions returned", MAX_SOLUTION_VALUES, "max_solutions")
    response = pb.SolveCspResponse(
        assignment_order=[problem.names[variable] for variable in answer.assignment_order],
        stats=answer.counters,
        conventions=convert.echo_conventions(conventions),
    )
    _write_answer(response, problem, answer, answer.solutions)
    if answer.best_assignment is not None:
        write_solution(response.best_assignment, problem.names, answer.best_assignment)
    if answer.domains:
        _write_domains(response.domains, problem.names, answer.domains)
    if request.explain and answer.status is Status.UNSATISFIABLE:
        from arcply._topics.csp.fast.explain import find_conflict

        conflict, response.conflict_minimal, response.explanation = find_conflict(problem, job.budget)
        response.conflict.extend(constraint.label(problem.names) for constraint in conflict)
    _write_trace(response, problem, trace)
    return response


def stream_solutions(request: pb.StreamSolutionsRequest, job: Job) -> pb.StreamSolutionsResponse:
    from arcply._topics.csp.fast.portfolio import solve

    convert.refuse_depth(request.limits)
    problem = read_problem(request.problem)
    read_start(request, problem)
    _refuse_several(request, problem)
    wanted = request.max_solutions if request.HasField("max_solutions") else _solution_limit(problem)
    if not 1 <= wanted <= _solution_limit(problem):
        raise InputError(f"must be from 1 to {_solution_limit(problem):,} for this many variables", "max_solutions")

    def send(so_far: Answer) -> None:
        job.budget.set_aside(_VALUES_PER_MESSAGE + len(problem.names))
        job.emit(
            _write_answer(pb.StreamSolutionsResponse(stats=job.work_done()), problem, so_far, so_far.solutions[-1:])
        )

    wanted = 1 if problem.optimizes else wanted
    answer = solve(problem, job.budget, wanted, seed=request.seed, on_solution=send, threads=request.threads or 1)
    last = pb.StreamSolutionsResponse(final=True)
    _write_answer(last, problem, answer, answer.solutions if problem.optimizes else [])
    return last


def _read_arc(arc: pb.Arc, problem: Problem) -> list[int]:
    """Returns the arc's variable, and then those that it is revised against."""
    names = [arc.variable, *arc.against]
    if arc.HasField("text"):
        if arc.variable or arc.against:
            raise no_meaning("text", "takes the place of variable and against")
        names = [name.strip() for name in re.split(r"-*->|→|=>|,", clean(arc.text).strip(" ()<").removesuffix(">"))]
        if len(names) < 2:
            raise InputError(f"expected an arc such as A->B, not {quoted(arc.text)}")
    return [problem.find(name) for name in names]


def run_propagation(
    request: pb.PropagateCspRequest, problem: Problem, job: Job, trace: Trace[CspStep] | None
) -> textbook.Propagated:
    convert.refuse_depth(request.limits)
    arcs = each("arc_queue", request.arc_queue, lambda arc: _read_arc(arc, problem))
    return textbook.propagate(
        problem,
        convert.enum_of(request, "inference", Inference.ARC_CONSISTENCY),
        convert.resolve_conventions(request.conventions, PRESETS),
        job.budget,
        read_assignments(request.assignments, problem, "assignments"),
        find_all(request.queue, problem, "queue"),
        arcs,
        trace,
    )


def propagate_csp(request: pb.PropagateCspRequest, job: Job) -> pb.PropagateCspResponse:
    conventions = convert.resolve_conventions(request.conventions, PRESETS)
    problem = read_plain_problem(request.problem)
    trace = _start_trace(request.trace, problem, job)
    job.budget.set_aside(problem.size_of_domains)
    result = run_propagation(request, problem, job, trace)
    response = pb.PropagateCspResponse(
        consistent=result.consistent,
        complete=result.complete,
        dequeued=result.dequeued,
        conventions=convert.echo_conventions(conventions),
        variables=problem.names,
        stats={"checks": result.checks},
        notes=problem.notes,
    )
    _write_domains(response.domains, problem.names, result.domains)
    _write_trace(response, problem, trace)
    return response


def build_constraint_graph(request: pb.BuildConstraintGraphRequest, job: Job) -> pb.BuildConstraintGraphResponse:
    network = Network(read_problem(request.problem))
    names, response = network.problem.names, pb.BuildConstraintGraphResponse(notes=network.problem.notes)
    for name, neighbors in zip(names, network.neighbors, strict=True):
        response.vertices.add(name=name, degree=len(neighbors), neighbors=[names[other] for other in neighbors])
    for edge in network.edges:
        labels = dict.fromkeys(constraint.label(names) for constraint in edge.constraints)
        response.edges.add(variables=[names[variable] for variable in edge.scope], constraints=labels)
    return response
