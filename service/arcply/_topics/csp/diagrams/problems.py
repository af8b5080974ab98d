"""A constraint problem as a diagram, after some steps of a textbook trace."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import assert_never

from arcply._core.budget import paced
from arcply._core.errors import InputError, too_large
from arcply._core.limits import MAX_DIAGRAM_EDGES, MAX_DIAGRAM_NODES, MAX_DIAGRAM_VALUES
from arcply._core.wording import listed, present
from arcply._drawing.figures import Arrow, Branch, Diagram, Graph, Grid, Item, Link, Shape, State, StateGraph, Vertex
from arcply._topics.csp.limits import MAX_DIAGRAM_VARIABLES
from arcply._topics.csp.model import Problem
from arcply._topics.csp.textbook.cutsets import Trial
from arcply._topics.csp.textbook.min_conflicts import count_conflicts
from arcply._topics.csp.textbook.network import Edge, Network
from arcply._topics.csp.textbook.replay import Attempt, Replay, repairs_of
from arcply._topics.csp.textbook.steps import (
    Assign,
    Case,
    CspStep,
    DeadEnd,
    LocalStep,
    Reject,
    Remove,
    Solution,
    Split,
    Stuck,
    WipeOut,
)

_MAX_LABELLED_LINKS = 15  # with more, or with longer labels, the constraints are only in the description
_MAX_LABEL = 60
_MAX_SINGLE_BOXES = 25  # in a search tree; a larger one is drawn more tightly


def check_size(problem: Problem) -> None:
    if not problem.names:
        raise InputError("has no variable to draw", "problem")
    if len(problem.names) > MAX_DIAGRAM_VARIABLES:
        raise too_large("variables in a diagram", MAX_DIAGRAM_VARIABLES, "problem")
    if problem.size_of_domains > MAX_DIAGRAM_VALUES:
        raise too_large("values in a diagram", MAX_DIAGRAM_VALUES, "problem")


def _start(problem: Problem) -> Replay:
    check_size(problem)
    return Replay(dict(zip(problem.names, problem.domains, strict=True)))


def _items(problem: Problem, replay: Replay) -> list[list[Item]]:
    return [[Item(str(value), is_removed) for value, is_removed in replay.shown(name)] for name in problem.names]


def _subject(step: CspStep) -> list[str]:
    """Returns the variable that the step is about, and then the others of its arc."""
    if isinstance(step, Solution | Stuck):
        return []
    return [step.variable] if isinstance(step, LocalStep | DeadEnd | Case) else [step.variable, *step.names]


def _in_words(items: Iterable[Item]) -> str:
    kept, struck = ([text for text, is_struck in items if is_struck is wanted] for wanted in (False, True))
    return (", ".join(kept) or "nothing") + (f" (crossed out: {', '.join(struck)})" if struck else "")


def _label(edge: Edge, names: Sequence[str]) -> str:
    return ", ".join(dict.fromkeys(constraint.label(names) for constraint in edge.constraints))


def constraint_graph(problem: Problem, steps: Sequence[CspStep] = (), shows_last: bool = False) -> Diagram:
    """Draws the constraint graph after these steps. `shows_last` highlights what the last step was about."""
    replay, network, names = _start(problem), Network(problem), problem.names
    if sum(len(edge.scope) - 1 for edge in network.edges) > MAX_DIAGRAM_EDGES:
        raise too_large("edges in a diagram", MAX_DIAGRAM_EDGES, "problem")
    replay.through(steps)
    last = steps[-1] if steps and shows_last else None
    subject = _subject(last) if last else []
    vertices = [
        Vertex(name, items, name in replay.assigned, name in subject[:1])
        for name, items in zip(names, _items(problem, replay), strict=True)
    ]
    labels = [_label(edge, names) for edge in network.edges]
    values = [replay.assigned[name] for name in names if name in replay.assigned]
    broken = [edge for edge in network.edges if len(values) == len(names) and edge.broken_by(values)]
    has_room = len(labels) <= _MAX_LABELLED_LINKS
    links = [
        Link(
            edge.scope,
            label if has_room and len(label) <= _MAX_LABEL else "",
            edge in broken or {names[end] for end in edge.scope} == set(subject),
        )
        for edge, label in zip(network.edges, labels, strict=True)
    ]
    lines = [last.why] if last else []
    lines += [
        f"{vertex.name} {'is assigned' if vertex.is_bold else 'has'} {_in_words(vertex.items)}." for vertex in vertices
    ]
    for edge, label in zip(network.edges, labels, strict=True):
        lines.append(f"{listed([names[end] for end in edge.scope], len(names))} are joined by: {label}.")
    legend = "A thick border marks an assigned variable" if replay.assigned else ""
    if broken:
        legend = "A thick edge is a broken constraint"
        lines.append(f"Broken: {'; '.join(listed([names[end] for end in edge.scope]) for edge in broken)}.")
    return Diagram("A constraint graph", "\n".join(lines), Graph(vertices, links), legend)


def cutset_graph(problem: Problem, trial: Trial | None) -> Diagram:
    removed, cycle = (trial.removed, trial.cycle) if trial else ((), ())
    names, ring = problem.names, {frozenset(pair) for pair in pairwise([*cycle, *cycle[:1]])}
    pairs = [(one, other) for one, near in enumerate(Network(problem).neighbors) for other in near if one < other]
    if len(pairs) > MAX_DIAGRAM_EDGES:
        raise too_large("edges in a diagram", MAX_DIAGRAM_EDGES, "problem")
    states = [State(name, is_current=name in removed) for name in names]
    arrows = [
        Arrow(
            one, other, "", False, {names[one], names[other]} in ring, names[one] in removed or names[other] in removed
        )
        for one, other in pairs
    ]
    lines = [*([trial.why] if trial else []), *(f"{names[one]} is joined to {names[other]}." for one, other in pairs)]
    legend = "Thick rings: removed. Thick edges: a cycle that is left." if trial else ""
    return Diagram("A constraint graph", "\n".join(lines), StateGraph(states, arrows), legend)


def repair_table(problem: Problem, steps: Sequence[CspStep], is_blank: bool) -> Diagram:
    """Draws a row for each step of min-conflicts. A blank table shows only the start and the repaired variables."""
    rows, lines = [], []
    for number, (assigned, repair) in enumerate(repairs_of(steps)):
        if number * (len(problem.names) + len(repair.violated if repair else ())) > MAX_DIAGRAM_VALUES:
            raise too_large("values in a diagram; draw an earlier step", MAX_DIAGRAM_VALUES)
        is_shown = not (is_blank and number)
        values = [str(assigned.get(name, "")) if is_shown else "" for name in problem.names]
        conflicts, counts = "", list[str]()
        if not is_blank and len(assigned) == len(problem.names):
            conflicts = str(count_conflicts(problem, [assigned[name] for name in problem.names]))
            counts = [f"{value}: {count}" for value, count in repair.counts.items()] if repair else []
        moved = repair.variable if repair else ""
        separated = [*(f"{count}," for count in counts[:-1]), *counts[-1:]]
        cells = [*([value] for value in values), [conflicts], [moved], separated or [" " * 30]]
        rows.append((str(number), [[Item(text) for text in cell] for cell in cells]))
        facts = present(conflicts and f"conflicts {conflicts}", moved and f"repair {moved}", ", ".join(counts))
        lines.append(f"Step {number}: {'; '.join(present(' '.join(values).strip(), *facts))}.")
    columns = [*problem.names, "Conflicts", "Repair", "Conflicts of each value"]
    return Diagram("A table of repairs", "\n".join(lines), Grid(columns, rows, "Step", cell_width=360))


def _heading(step: CspStep, by_arc: bool) -> str:
    """Returns the heading of the row that the step starts or belongs to, or "" if it changes no row."""
    if isinstance(step, Assign):
        return f"{step.variable} = {step.value}"
    if isinstance(step, Split):
        return step.label
    if isinstance(step, Remove) and by_arc:
        return f"{step.variable} → {', '.join(step.against)}" if step.against else "Unary constraints"
    return ""


def domain_table(
    problem: Problem, steps: Sequence[CspStep], by_arc: bool, is_blank: bool = False, marks_last: bool = False
) -> Diagram:
    """Draws a row of domains for each assignment, and with `by_arc` also for each arc that removes values."""
    replay = _start(problem)
    rows = [(heading, _items(problem, replay)) for heading in (["Start", "End"] if is_blank else ["Start"])]
    row_size = problem.size_of_domains
    for step in paced(steps):
        replay.apply(step)
        heading = _heading(step, by_arc)
        if heading and (isinstance(step, Assign | Split) or heading != rows[-1][0]):
            rows.append((heading, []))
            if len(rows) * row_size > MAX_DIAGRAM_VALUES:
                raise too_large("values in a diagram; draw an earlier step", MAX_DIAGRAM_VALUES)
        if isinstance(step, Assign | Split | Remove):
            rows[-1] = rows[-1][0], _items(problem, replay)
    lines = [
        f"{heading}: {'; '.join(f'{n} has {_in_words(cell)}' for n, cell in zip(problem.names, cells, strict=True))}."
        for heading, cells in rows
    ]
    variable = getattr(steps[-1], "variable", None) if marks_last and steps else None
    current = None if variable is None else (len(rows) - 1, problem.names.index(variable))
    return Diagram("A table of domains", "\n".join(lines), Grid(problem.names, rows, current=current))


def search_tree(steps: Sequence[CspStep], is_blank: bool = False, shows_last: bool = False) -> Diagram:
    """Draws the search tree. A blank tree has the same shape, with empty boxes to fill in."""
    replay = Replay({}).through(steps)
    if len(replay.attempts) > MAX_DIAGRAM_NODES:
        raise too_large("nodes in a diagram; draw an earlier step", MAX_DIAGRAM_NODES)
    branches: dict[Attempt, Branch] = {}
    lines = []
    for attempt in replay.attempts:
        branch = branches[attempt] = _branch(attempt, is_blank)
        if attempt.parent:
            branches[attempt.parent].children.append(branch)
            lines.append(f"Level {attempt.level}: {branch.content or 'an empty box'}.")
        else:
            lines.append("The search starts with nothing assigned.")
        if attempt.ending and not is_blank:
            lines[-1] += f" {attempt.ending.why}"
        if attempt.dead_end and not is_blank:
            lines[-1] += f" Below it, {attempt.dead_end.why}"
    branches[replay.touched].is_current = shows_last
    if len(branches) > _MAX_SINGLE_BOXES and not is_blank:
        _merge_rejections(replay.attempts, branches)
    return Diagram("A search tree", "\n".join(lines), branches[replay.attempts[0]], may_lie_sideways=True)


def _merge_rejections(attempts: Sequence[Attempt], branches: dict[Attempt, Branch]) -> None:
    """Merges the rejected values under each node into one box."""
    rejected = defaultdict[Attempt, list[Attempt]](list)
    for attempt in attempts:
        if attempt.parent and isinstance(attempt.step, Reject):
            rejected[attempt.parent].append(attempt)
    for parent, (first, *others) in rejected.items():
        merged = {branches[other] for other in others}
        branches[first].content += "".join(
            f", {other.step.value}" for other in others if isinstance(other.step, Reject)
        )
        branches[first].caption = "×"
        branches[first].is_current |= any(branch.is_current for branch in merged)
        branches[parent].children = [child for child in branches[parent].children if child not in merged]


def _branch(attempt: Attempt, is_blank: bool) -> Branch:
    branch = Branch("", Shape.BOX if attempt.step else Shape.CIRCLE)
    if is_blank:
        branch.widest_content = "WW = WW" if attempt.step else ""
        return branch
    branch.is_bold, branch.content = attempt.leads_to_solution, attempt.label
    if (jump := attempt.dead_end) and jump.conflict_set:
        branch.notes = [f"{jump.variable} fails: {{{', '.join(jump.conflict_set)}}}", f"back to {jump.back_to}"]
    match attempt.ending:
        case Reject():
            branch.caption = "× conflict"
        case WipeOut(variable=emptied):
            branch.caption = f"× {emptied} empty"
        case Solution():
            branch.caption = "solution"
        case None:
            pass
        case _:
            assert_never(attempt.ending)
    return branch
