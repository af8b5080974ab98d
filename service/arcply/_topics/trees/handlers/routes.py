"""TreeService."""

from arcply._api import convert
from arcply._api.job import Job
from arcply._core.budget import OutOfBudget, paced
from arcply._core.errors import InputError, no_meaning, within
from arcply._core.exact import is_finite
from arcply._core.tracing import Trace
from arcply._topics.trees import folding, intervals, solve
from arcply._topics.trees.best_response import best_response
from arcply._topics.trees.conventions import PRESETS
from arcply._topics.trees.editing import TreeEditor
from arcply._topics.trees.goals import Goals, Requirements
from arcply._topics.trees.handlers.messages import read_tree, write_node
from arcply._topics.trees.joint import JointQuestion
from arcply._topics.trees.maxn import utilities_text
from arcply._topics.trees.model import Tree
from arcply._topics.trees.options import Algorithm, MoveOrdering, Options
from arcply._topics.trees.steps import TreeStep
from arcply._topics.trees.unknowns import Question
from arcply_client.v1 import trees_pb2 as pb
from arcply_client.wire import Json, in_key_order, plain_number

_LISTS = ("visited", "evaluated", "pruned")
_VALUES_PER_NODE = 4  # in the lists and tables of an answer


def read_options(request: pb.SolveTreeRequest) -> Options:
    with within("value_bounds"):
        value_bounds = convert.bounds_of(request.value_bounds)
    if any(not 0 <= count <= 2**53 for count in request.history_counts.values()):
        raise InputError("counts must be from 0 to 2^53", "history_counts")
    return Options(
        algorithm=convert.enum_of(request, "algorithm", Algorithm.ALPHA_BETA),
        conventions=convert.resolve_conventions(request.conventions, PRESETS),
        depth=convert.optional(request.limits, "depth"),
        iterative_deepening=request.iterative_deepening,
        start_depth=convert.optional(request, "start_depth"),
        quiescence_depth=request.quiescence_depth,
        move_ordering=convert.enum_of(request, "move_ordering", MoveOrdering.AS_GIVEN),
        history_counts=dict(request.history_counts),
        ordering_depth=convert.optional(request, "ordering_depth"),
        transposition_table=convert.optional(request, "transposition_table"),
        value_bounds=value_bounds,
        beam_width=convert.optional(request, "beam_width"),
        null_move=request.null_move,
        first_guess=convert.exact_of(request, "first_guess"),
        max_sum=convert.exact_of(request, "max_sum"),
    )


def _write_line(target: pb.SolveTreeResponse | pb.Iteration, iteration: solve.Iteration) -> None:
    target.best_move = iteration.best_move
    for name, value in convert.number_fields("value", iteration.value).items():
        setattr(target, name, value)
    target.principal_variation.extend([node.id for node in iteration.principal_variation])


def _write_order(target: pb.SolveTreeResponse | pb.Iteration, iteration: solve.Iteration) -> None:
    for node, children in paced(iteration.child_order.items()):
        convert.write_values(target.child_order[node.id], (child.id for child in children))


def _lists_of(iteration: solve.Iteration) -> dict[str, Json]:
    return {name: [node.id for node in getattr(iteration, name)] for name in _LISTS}


def _maps_of(answer: solve.Answer, tree: Tree) -> dict[str, Json]:
    """Returns `node_values` and `node_results`. Nodes with the same result share their entries."""
    values, results = {}, {}
    written: dict[object, tuple[float | None, Json]] = {}
    for node in paced(map(tree.by_id.__getitem__, in_key_order(tree.by_id)) if tree.has_own_ids else tree.nodes):
        if result := answer.results.get(node):
            value = result.value
            is_whole = type(value) is int and result.low is value is result.high
            key = value if is_whole else (id(value), result.bound)  # a fraction is slow to hash
            if not (entry := written.get(key)):
                number = plain_number(float(value)) if is_finite(value) else None
                entry = written[key] = number, {"value_exact": str(value), "bound": result.bound}
            number, results[node.id] = entry
            if number is not None:
                values[node.id] = number
    return {"node_values": values, "node_results": results}


def _check_returns(request: pb.SolveTreeRequest) -> None:
    if request.return_positions and not request.tree.HasField("game"):
        raise no_meaning("return_positions", "needs the tree of a game")
    for name in ("trace", "return_tree", "return_positions") if request.value_only else ():
        if getattr(request, name):
            raise no_meaning(name, "cannot go with value_only")


def solve_tree(request: pb.SolveTreeRequest, job: Job) -> pb.SolveTreeResponse:
    options, is_brief = read_options(request), request.value_only
    response = pb.SolveTreeResponse(
        conventions=convert.echo_conventions(options.conventions),
        may_differ_from_minimax=options.null_move or options.beam_width is not None,
    )
    _check_returns(request)
    try:
        tree = read_tree(request.tree, options, job.budget, folds=is_brief and folding.may_fold(options, job.budget))
    except OutOfBudget:
        return response
    job.budget.set_aside(0 if is_brief else _VALUES_PER_NODE * len(tree.nodes))
    trace = Trace[TreeStep](job.budget) if request.trace else None
    answer = solve.solve_tree(tree, options, job.budget, trace)
    response.complete = answer.complete
    _write_line(response, answer.last)
    for iteration in answer.iterations if options.iterative_deepening else ():
        written = response.iterations.add(depth=int(iteration.depth), **{} if is_brief else _lists_of(iteration))
        _write_line(written, iteration)
        if not is_brief:
            _write_order(written, iteration)
    if tree.unknowns or answer.notes or answer.utilities:
        response.unknowns.extend(tree.unknowns)
        response.notes.extend(answer.notes)
        response.utilities.extend(map(float, answer.utilities.get(tree.root, ())))
    if trace:
        convert.write_trace(response, trace)
    if not is_brief:
        _write_nodes(response, request, tree, answer, options)
        job.bulk = _lists_of(answer.last) | _maps_of(answer, tree)
    return response


def _write_nodes(
    response: pb.SolveTreeResponse, request: pb.SolveTreeRequest, tree: Tree, answer: solve.Answer, options: Options
) -> None:
    """Writes what only some options tell of each node."""
    if options.move_ordering is not MoveOrdering.AS_GIVEN:
        _write_order(response, answer.last)
        response.history_counts.update(answer.history_counts)
    if request.return_positions and tree.positions:
        response.visited_positions.extend(tree.positions(answer.last.visited))
    if answer.utilities:
        response.node_utilities.update({node.id: utilities_text(own) for node, own in paced(answer.utilities.items())})
        response.node_utilities.update({node.id: bounds for node, bounds in paced(answer.utility_bounds.items())})
    if request.return_tree or options.move_ordering in (MoveOrdering.STATIC_VALUES, MoveOrdering.PERFECT):
        has_turns = options.algorithm is Algorithm.MAXN
        write_node(response.tree.root, tree.root, answer.as_drawn(options.conventions), has_turns)


def edit_tree(request: pb.EditTreeRequest, job: Job) -> pb.EditTreeResponse:
    editor = TreeEditor(request.text, request.node, request.several_players)
    if request.HasField("set_value"):
        editor.set_value(request.set_value)
    elif request.HasField("set_probability"):
        editor.set_probability(request.set_probability)
    elif request.add_child:
        editor.add_child()
    elif request.remove:
        editor.remove()
    else:
        raise InputError("needs one of set_value, set_probability, add_child and remove")
    return pb.EditTreeResponse(text=editor.text())


def _requirements(request: pb.SolveUnknownRequest, goals: Goals) -> Requirements:
    if request.HasField("chosen_node"):
        return goals.chosen(request.chosen_node)
    if request.HasField("pruned_node"):
        return goals.pruned(request.pruned_node)
    if request.nothing_pruned:
        return goals.nothing_pruned()
    raise InputError("set chosen_node, pruned_node or nothing_pruned", "chosen_node")


def solve_unknown(request: pb.SolveUnknownRequest, job: Job) -> pb.SolveUnknownResponse:
    convert.refuse_depth(request.limits)
    if request.tree.HasField("game"):
        raise InputError("a game's tree has no unknowns", "tree")
    conventions = convert.resolve_conventions(request.conventions, PRESETS)
    ranges = {}
    for name, bounds in request.ranges.items():
        with within(f"ranges.{name}"):
            ranges[name] = intervals.Interval.closed(*convert.bounds_of(bounds))
    if request.solve_for if request.joint else request.integers:
        raise no_meaning(*("solve_for", "has no meaning with joint") if request.joint else ("integers", "needs joint"))
    tree = read_tree(request.tree, Options(), job.budget)
    goals = Goals(tree, conventions)
    response = pb.SolveUnknownResponse(conventions=convert.echo_conventions(conventions))
    try:
        if request.joint:
            joint = JointQuestion(tree, ranges, request.integers, job.budget)
            condition = joint.condition(_requirements(request, goals))
            response.root_value = joint.root_value(condition)
            response.complete, response.condition = True, joint.unknowns.written(condition)
            return response
        found = Question(tree, request.solve_for, ranges, job.budget).where(_requirements(request, goals))
    except OutOfBudget:
        return response
    response.complete, response.notation = True, intervals.notation(found)
    for interval in found:
        ends = convert.number_fields("min", interval.low) | convert.number_fields("max", interval.high)
        response.intervals.add(min_closed=interval.low_closed, max_closed=interval.high_closed, **ends)
    return response


def find_best_response(request: pb.FindBestResponseRequest, job: Job) -> pb.FindBestResponseResponse:
    conventions = convert.resolve_conventions(request.conventions, PRESETS)
    options = Options(conventions=conventions, depth=convert.optional(request.limits, "depth"))
    echo = convert.echo_conventions(conventions)
    try:
        tree = read_tree(request.tree, options, job.budget)
        with tree.as_searched(conventions):
            found = best_response(
                tree, request.opponent_moves, request.random_opponent, request.policy, options, job.budget
            )
    except OutOfBudget:
        return pb.FindBestResponseResponse(conventions=echo)
    return pb.FindBestResponseResponse(
        best_move=found.best_move,
        minimax_move=found.minimax_move,
        principal_variation=[node.id for node in found.principal_variation],
        complete=True,
        conventions=echo,
        **convert.number_fields("value", found.value),
        **convert.number_fields("minimax_value", found.minimax_value),
        **convert.number_fields("minimax_value_against_opponent", found.minimax_value_against_opponent),
        **convert.number_fields("policy_value", found.policy_value),
    )
