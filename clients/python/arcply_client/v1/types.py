"""Generated from the protos. Run `make generate`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Required, TypedDict


class AllDifferent(TypedDict, total=False):
    """No two of the variables are equal."""

    variables: Sequence[str]  # Their names.
    expressions: Sequence[str]  # Further things that must differ, from each other and from those: expressions such as `A - B`.
    exceptions: Sequence[Any]  # Values that any number of them may share.
    lists: Sequence[Sequence[Any]]  # In place of the other fields: lists of variables' names, of which no two have all the same values.


class AnalyzePositionRequest(TypedDict, total=False):
    """A position to analyse. Its fields mean what they do in `FindBestMoveRequest`."""

    game: str  # A name from `GET /v1/games`. Required.
    rules: dict[str, Any]  # The game's rules.
    position: str  # The position. Unset is the start.
    moves: Sequence[str]  # Moves played from `position`.
    limits: Limits  # None at all, with no clock, means 1 s.
    max_lines: int  # How many of the best moves to score. Unset means 1.
    search: SearchOptions  # Unset follows the game.
    no_cache: bool  # Neither read nor write shared table entries, and start from an empty table.
    clock: Clock  # Budgets the time.
    strength: int  # From 1 to 10. Unset means 10.
    seed: str  # Varies the choices made below full strength, and the playouts of MCTS.
    record: str  # A saved game, in place of `position` and `moves`.
    engine: str  # For chess: a UCI engine to search instead of the built-in engine.
    explain: bool  # Give each of `lines` its `in_words` and `winning_chance`.


class AnalyzePositionResponse(TypedDict, total=False):
    """The best move at one depth. Its fields mean what they do in `FindBestMoveResponse`."""

    best_move: Required[str]  # Always legal. Empty if the game is over.
    score: Required[float]  # That move's score.
    proven: Required[bool]  # `score` is exact.
    outcome: Required[str]  # UNKNOWN unless proven.
    depth: Required[int]  # Plies searched in full.
    principal_variation: Required[list[str]]  # Expected play.
    lines: Required[list[Line]]  # Up to `max_lines` moves, best first.
    mate_in: int  # Moves until the win, negative when losing.
    stats: Stats  # The cost so far.
    final: Required[bool]  # This is the last message: the answer to act on.


class Annealing(TypedDict, total=False):
    """What a question on simulated annealing prescribes. The run ends at a solution, a temperature of 0, or the end of a list."""

    proposals: Sequence[Assignment]  # The change proposed at each step. Unset means a random other value for a random variable.
    temperatures: Sequence[float]  # The temperature at each step, from 0. One alone stays as it is, unless there is `cooling`. Unset means 10, cooled by 0.97.
    cooling: float  # After the last of `temperatures`, each is the one before times this, which is above 0 and at most 1.
    random_numbers: Sequence[float]  # From 0 to 1. The next is taken for each change that adds conflicts, which is accepted if the number is below its probability. Too few are refused. Unset means random ones.
    number_every_step: bool  # Every step takes one of `random_numbers`, whether it needs it or not.


class Answer(TypedDict, total=False):
    """An answer of any kind. Each text is read as students write it: `A=7`, `1 3/10`, `N, V, and all of H`, `F->N`, `<4`. Names are read in any case. Numbers may be rounded to two places. `?` and `idk` count as nothing written. So does an empty list, which earns nothing: to say that there is none, send `["none"]`."""

    value: str  # The root's value.
    best_move: str  # Label of the root's best move, or the id of the child that it leads to.
    pruned: Sequence[str]  # Ids of the nodes skipped: a subtree's root, its leaves, or all of it.
    node_values: dict[str, str]  # The value of each inner node, by id.
    values_by_depth: dict[str, str]  # The root's value in each iteration, by depth.
    evaluated_by_depth: dict[str, Sequence[Any]]  # The ids evaluated in each iteration, in order, by depth.
    notation: str  # A set of numbers: `(8, inf)`, `x > 8`, `2 <= x < 5`, `[1, 2] U (3, inf)`, `none` or `all`.
    domains: dict[str, Sequence[Any]]  # The values that each variable has left, by name. A variable left out keeps them all.
    assignment_order: Sequence[str]  # The variables in the order assigned on the way to the first solution.
    first_value_order: Sequence[str]  # The values of the first variable assigned, in the order that LCV gives them.
    solution: dict[str, str]  # Each variable's value in any solution, by name.
    formula: str  # A formula, written as for `/v1/logic/cnf`.
    order: Sequence[str]  # The states in the order taken from the frontier. The start and the goal may be left out.
    path: Sequence[str]  # The states on the path that a search finds.
    cost: str  # What that path costs.
    true_costs: dict[str, str]  # The cost of the cheapest path to a goal, by state.
    overestimated: Sequence[str]  # The states whose estimate is above their true cost.
    inconsistent: Sequence[str]  # The edges along which the estimate drops by more than the cost, such as `A-B`.
    decisions: Sequence[str]  # The literals that DPLL makes true, in order, such as `A` and `~B`.
    satisfiable: str  # `yes` or `no`.
    prior: str  # The probability of the event.
    condition: str  # The probability of the condition, or of the evidence.
    probability: str  # The probability of the event, given the condition.
    repairs: dict[str, str]  # The value that each repair chooses, by its number from 1.
    conflicts: dict[str, str]  # The number of conflicts after each repair, by its number; 0 is the start.
    bounds: dict[str, str]  # α and β as each inner node returns, by id: `3, inf`, or `pruned` for one that is never visited.
    taken_back: Sequence[str]  # The variables whose assignments are taken back, in order.
    requeued: Sequence[str]  # What rejoins the queue, in order: arcs such as `A->B`, or variables.
    resolvents: str  # The clauses derived, in order, such as `A | B; ~A; empty`.
    scores: dict[str, str]  # The UCB1 score of each of the root's children before the first iteration, by id.
    playout_nodes: dict[str, str]  # The node from which each playout starts, by the iteration's number from 1.
    totals: dict[str, str]  # The total Q of each of the root's children after the last iteration, by id.
    choice: str  # The option chosen: its letter on the paper, or its text.
    choices: Sequence[str]  # The options chosen, where several may apply.
    joint: dict[str, str]  # The probability of each value or state together with the evidence.
    posterior: dict[str, str]  # The probability of each value or state, given the evidence.
    predicted: dict[str, str]  # The probability of each state after the transition, before the observation.
    active_paths: Sequence[str]  # The paths that are active, such as `P1`.
    independent: str  # `yes` or `no`.
    state_values: dict[str, str]  # The value of each state after each iteration, by keys such as `V2(A)`.
    policy: dict[str, str]  # The best action, by state.
    updates: dict[str, str]  # The Q-value that each step gives, by the step's number from 1.


class Arc(TypedDict, total=False):
    """The check that each value of `variable` has support among the values of `against`."""

    variable: str  # The variable that may lose values: the arc's tail.
    against: Sequence[str]  # The arc's head; for an n-ary constraint, all its other variables.
    text: str  # In a request: the arc as `A->B`, in place of the other fields. In JSON a string may stand for this.


class Assignment(TypedDict, total=False):
    """A value for a variable."""

    variable: str  # The variable's name.
    value: Any  # A value from its domain.


class BayesianNetwork(TypedDict, total=False):
    """A Bayesian network over discrete variables. Give exactly one of the fields. A row of probabilities must sum to 1. One that is within 0.00001 of it, as 0.333333 three times is, is rescaled."""

    variables: Sequence[RandomVariable]  # In any order.
    bif: str  # The text of a file in the Bayesian Interchange Format.
    text: str  # Tables as courses print them: `P(Rain) = 0.2`, `P(Wet | ~Rain) = 0.1`, or the heading `P(Wet | Rain)` above its rows. A variable is true or false, unless a line such as `Weather: sun, rain` gives its values. BIF is read here too.


class Belief(TypedDict, total=False):
    """A number for each state at one time."""

    time: Required[int]  # The first observation is at time 1.
    probabilities: Required[dict[str, float]]  # By state.
    probabilities_exact: Required[dict[str, str]]  # The same as fractions.


class Blank(TypedDict, total=False):
    """One thing to fill in."""

    field: Required[str]  # The field of `Answer` that it fills.
    key: Required[str]  # Where that field is a map, its key there.
    label: Required[str]  # What to call it on a form.
    shape: Required[str]  # What goes in it.
    options: Required[list[str]]  # What may be chosen.
    optional: Required[bool]  # It may be left empty at no cost.
    is_probability: Required[bool]  # The blank is a probability: rounding must change it by less than a tenth.


class BoardRow(TypedDict, total=False):
    """One row of a board."""

    cells: Required[list[Cell]]  # From the left.


class BuildConstraintGraphRequest(TypedDict, total=False):
    """A problem whose graph is wanted."""

    problem: Problem  # Required.


class BuildConstraintGraphResponse(TypedDict, total=False):
    """The constraint graph."""

    vertices: Required[list[BuildConstraintGraphResponseVertex]]  # In declared order.
    edges: Required[list[BuildConstraintGraphResponseEdge]]  # In the order of their first constraints.
    notes: Required[list[str]]  # Sentences for a person: how the problem's file was read, and what in it was left out.


class BuildConstraintGraphResponseEdge(TypedDict, total=False):
    """The constraints on one set of variables. An all-different gives an edge for each pair."""

    variables: Required[list[str]]  # Two names, or more for an n-ary constraint.
    constraints: Required[list[str]]  # The constraints' names.


class BuildConstraintGraphResponseVertex(TypedDict, total=False):
    """A variable."""

    name: Required[str]  # Its name.
    degree: Required[int]  # How many other variables share a constraint with it.
    neighbors: Required[list[str]]  # Their names, in declared order.


class Cardinality(TypedDict, total=False):
    """Bounds on how many of the variables take each value."""

    variables: Sequence[str]  # Their names, each once.
    counts: Sequence[CardinalityBound]  # Values with bounds of their own.
    min: int  # The least count of each other value that any of the variables can take. Unset means 0.
    max: int  # The greatest count of each such value. Unset means no bound.


class CardinalityBound(TypedDict, total=False):
    """The bounds for one value. At least one is required."""

    value: Any  # Required.
    min: int  # Unset means 0.
    max: int  # Unset means no bound.


class Cell(TypedDict, total=False):
    """A place on a board."""

    name: Required[str]  # Unique on the board. Empty where nothing can stand.
    piece: Required[str]  # `mark`, `disc`, `man`, `crowned`, `pit`, `store`, or a chess piece such as `knight`. Empty if there is none.
    side: int  # Whose the piece is.
    count: int  # The seeds in a pit or a store. Once the game is over, the stores hold them all.
    shaded: Required[bool]  # A dark square, or a store.


class CheckConsistencyRequest(TypedDict, total=False):
    """A problem whose domains are checked as they are declared. Nothing is removed first, not even by unary constraints."""

    problem: Problem  # Required.
    assignments: Sequence[Assignment]  # Each cuts its variable's domain to one value.
    limits: Limits  # `nodes` counts the arcs and the triples of variables checked. `depth` is refused.
    no_cache: bool  # Neither read nor write the cache.


class CheckConsistencyResponse(TypedDict, total=False):
    """The verdicts, which are independent of each other. One is unset if a limit came before it was known."""

    node_consistent: bool  # Every value meets its variable's unary constraints.
    arc_consistent: bool  # Every value has support in each constraint that it shares with other variables.
    path_consistent: bool  # Any two values that agree, of any two variables, agree with some value of every third. Unset if a constraint has three or more variables.
    witnesses: Required[list[CheckConsistencyResponseWitness]]  # Up to 1,000 for `node`, as many for `arc`, and the first for `path`.
    complete: Required[bool]  # False if a limit stopped the work.
    stats: Stats  # What the answer cost.
    notes: Required[list[str]]  # Sentences for a person: why a verdict is missing, and how the problem's file was read.


class CheckConsistencyResponseWitness(TypedDict, total=False):
    """Values that show a kind of consistency to fail."""

    kind: Required[str]  # `node`, `arc` or `path`.
    values: Required[list[Assignment]]  # One value; or for `path`, two that agree with each other.
    against: Required[list[str]]  # The variables in whose domains they have no support. Empty for `node`.
    why: Required[str]  # The failure in a sentence.


class CheckHeuristicRequest(TypedDict, total=False):
    """A graph and a heuristic on it. Decimals are read exactly: `0.1` is 1/10."""

    edges: Sequence[GraphEdge | str]  # Directed, unless `undirected` is set.
    goals: Sequence[str]  # One or more nodes.
    heuristic: dict[str, float]  # Each node's estimate, by name. A goal left out is 0.
    undirected: bool  # Every edge can be taken both ways.
    text: str  # More edges, as people type them: `S-A 5`, `S -> A: 5`, or a CSV. It may give the goals and the heuristic too.
    columns: dict[str, str]  # The role of each column of a table in `text`, keyed by its heading or as `column 3`. The roles are `source`, `target`, `cost`, `direction` and `ignore`. `{"*": "ignore"}` ignores every column that is not known.


class CheckHeuristicResponse(TypedDict, total=False):
    """The verdicts and the evidence."""

    admissible: Required[bool]  # No estimate exceeds the true cost.
    consistent: Required[bool]  # No edge is inconsistent, and no goal is overestimated.
    true_costs: Required[dict[str, float]]  # The cost of the cheapest path to a goal, by node. Nodes with no such path are left out.
    overestimates: Required[list[CheckHeuristicResponseOverestimate]]  # In order of appearance.
    inconsistencies: Required[list[CheckHeuristicResponseInconsistency]]  # In the order of the edges.
    dead_ends: Required[list[str]]  # Nodes from which no goal can be reached. Any estimate of them is admissible.
    notes: Required[list[str]]  # Sentences for a person: how the graph was read. Empty inside the answer to a search, which has its own.


class CheckHeuristicResponseInconsistency(TypedDict, total=False):
    """An edge along which the estimate drops by more than the cost."""

    edge: GraphEdge  # The edge, in the direction that fails.
    why: Required[str]  # The violation in a sentence.


class CheckHeuristicResponseOverestimate(TypedDict, total=False):
    """A node whose estimate exceeds its true cost."""

    node: Required[str]  # Its name.
    estimate: Required[float]  # The heuristic's estimate.
    true_cost: Required[float]  # The cost of the cheapest path to a goal.
    why: Required[str]  # The violation in a sentence.


class CheckIndependenceRequest(TypedDict, total=False):
    """A directed acyclic graph, and an independence to check in it. No variable may be in two of the three lists."""

    edges: Sequence[GraphEdge | str]  # From parent to child, with no cost.
    first: Sequence[str]  # One or more variables.
    second: Sequence[str]  # One or more variables.
    given: Sequence[str]  # The observed variables.
    text: str  # More edges, as people type them: `A -> B <- C; C -> D, E`. A name on its own is a variable with no edge.
    network: BayesianNetwork  # A network whose edges are added.
    limits: Limits  # Only `time_ms` has an effect. `depth` is refused.
    trace: bool  # Return a step for each path.
    no_cache: bool  # Neither read nor write the cache.


class CheckIndependenceResponse(TypedDict, total=False):
    """The verdict and its grounds."""

    independent: bool  # True if every path is blocked. False means that the graph does not guarantee independence. Unset unless `complete`.
    active_path: Required[list[str]]  # A shortest active path, if there is one.
    paths: Required[list[NetworkPath]]  # The paths, shortest first.
    paths_truncated: Required[bool]  # There may be more paths than are listed. The verdict covers them all.
    complete: Required[bool]  # False if a limit stopped the work.
    trace: Required[list[ProbabilityStep]]  # The steps, if they were asked for.
    trace_truncated: Required[bool]  # The trace was cut at its limit.
    stats: Stats  # What the answer cost.


class ChooseActionRequest(TypedDict, total=False):
    """A decision network with one decision."""

    network: BayesianNetwork  # The chance variables. The decision may be a parent, and has no table of its own. Required.
    decision: str  # The decision's name. Unset means `Action`.
    actions: Sequence[Any]  # What can be chosen. Required.
    utilities: Sequence[UtilityTable]  # The utility is the sum of these and of those in `utility_text`. One or more are required.
    utility_text: str  # Tables as courses print them: a heading such as `U(Umbrella, Weather)`, above rows such as `take rain 70`.
    evidence: dict[str, Any]  # The values that are known before deciding, by variable.
    given: str  # More evidence, as people type it: `Forecast = bad`.
    information: Sequence[str]  # Variables that could be observed before deciding. Each is valued alone, and then all together.
    limits: Limits  # `nodes` counts eliminations. `depth` is refused.
    trace: bool  # Return the steps.
    no_cache: bool  # Neither read nor write the cache.


class ChooseActionResponse(TypedDict, total=False):
    """The best action, and what it would be worth to know more."""

    best_action: Required[str]  # The first action with the greatest expected utility.
    expected_utility: float  # Its expected utility.
    expected_utility_exact: Required[str]  # The same as a fraction.
    expected_utilities: Required[dict[str, float]]  # By action.
    expected_utilities_exact: Required[dict[str, str]]  # The same as fractions.
    information: Required[list[ChooseActionResponseInformation]]  # In the order asked.
    complete: Required[bool]  # False if a limit stopped the work.
    trace: Required[list[DecisionStep]]  # The steps, if they were asked for.
    trace_truncated: Required[bool]  # The trace was cut at its limit.
    stats: Stats  # What the answer cost.


class ChooseActionResponseInformation(TypedDict, total=False):
    """What it is worth to observe some variables before deciding."""

    variables: Required[list[str]]  # Their names.
    value: Required[float]  # The value of perfect information: how much the greatest expected utility is expected to rise.
    value_exact: Required[str]  # The same as a fraction.


class Circuit(TypedDict, total=False):
    """Each variable is a stop, and its value names the next stop of one round trip: by name if it takes text, else by place."""

    variables: Sequence[str]  # Their names, two or more.
    may_skip: bool  # A stop that names itself is left out. The trip still has two stops or more.
    first_index: int  # The place of the first variable. Unset means 0.


class Clause(TypedDict, total=False):
    """A disjunction."""

    literals: Required[list[str]]  # Such as `A` and `~B`.


class Clock(TypedDict, total=False):
    """The mover's game clock, from which the engine budgets this move."""

    remaining_ms: int  # Milliseconds left, from 1. Required.
    increment_ms: int  # Milliseconds added after each move.
    moves_to_go: int  # Moves until the next time control, from 1. Unset means the rest of the game.


class CnfStep(TypedDict, total=False):
    """One rewriting step."""

    rule: Required[str]  # The rule applied.
    why: Required[str]  # One sentence that says what it does.
    formula: Required[str]  # The whole formula afterwards, in a form that can be sent back.


class Coloring(TypedDict, total=False):
    """Neighbouring vertices get different colours. The vertices are the variables."""

    colors: int  # How many colours, from 1. Values are 1 to this.
    edges: Sequence[Sequence[Any]]  # Pairs of vertex names. Vertices are declared in order of appearance.
    dimacs: str  # A DIMACS graph file, in place of `edges`. Vertices are named `1`, `2` and so on; self-loops are ignored.


class Constraint(TypedDict, total=False):
    """A condition that every solution meets. In a model with arrays, a cell such as `x[i]` may stand for a variable's name, and in a list of names so may a slice such as `x[i, :]`, an array or a comprehension."""

    name: str  # Used in answers and traces. Unset means the expression itself, or a description.
    expression: str  # A condition such as `abs(A - B) in (1, 5)`. It is parsed, never executed. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    all_different: AllDifferent  # No two are equal. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    table: Table  # Allowed or forbidden combinations. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    linear: Linear  # Bounds on a weighted sum. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    count: Count  # Bounds on how many variables take a value. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    element: Element  # A look-up in a list. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    no_overlap: NoOverlap  # Tasks of which no two run at once. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    cumulative: Cumulative  # Tasks that share a resource. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    cardinality: Cardinality  # Bounds on how often each value is taken. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    distinct_count: DistinctCount  # Bounds on how many different values are taken. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    lex: Lex  # Lists in dictionary order. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    regular: Regular  # A pattern in a sequence. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    circuit: Circuit  # A round trip. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    inverse: Inverse  # Two views of one matching. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    packing: Packing  # Items in bins. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    no_overlap_2d: NoOverlap2d  # Rectangles of which no two overlap. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`.
    weight: int  # Makes it soft: breaking it costs this much, from 1 to 10^9. Unset means that it must hold. Only AUTO takes it.
    for_each: str  # Repeats it for each combination of indices, such as `a in days, b in days if a < b`. They are added to its name.
    cost: str  # In place of `weight`: an expression in the data and the indices, from 0 to 10^9. At 0 the constraint is left out.
    from_data: dict[str, str]  # Sets numbers or values of its `kind` by expressions in the data and the indices, such as `{"max": "most[ta]"}`.


class Conventions(TypedDict, total=False):
    """The details in which courses differ: a preset, and fields that override it. A field for another topic is refused. A response has every field of its own topic set."""

    preset: str  # The course to follow. Unset means AIMA.
    prune_on_equality: bool  # Trees: cut off when a value equals the bound, not only when it passes it.
    value_returned: str  # Trees: what a node returns when its value lies outside its window.
    update_before_cut: bool  # Trees: update α or β before the cut test. Changes only the α and β shown at a cut node.
    deep_cutoffs: bool  # Trees: compare with the bounds of all ancestors. False compares a node only with its parent's best so far.
    ties: str  # Trees: which of equally good moves is best. A child that returned only a bound never is.
    queue_holds: str  # Constraint problems: what the queue holds. By default it is first in, first out, with no duplicates.
    requeue_reverse_arc: bool  # Constraint problems: in a queue of arcs, after X loses a value through Y, queue Y's arc into X too.
    reduce_assigned: bool  # Constraint problems: propagation from a variable reduces its assigned neighbours too.
    neighbor_order: str  # Constraint problems: the order of neighbours and of the starting queue. Graphs: the order of a state's children.
    lcv_uses_inference: bool  # Constraint problems: LCV counts the values removed by the inference in use, not by forward checking.
    right_to_left: bool  # Trees: search each node's children from last to first. Ids stay as drawn.
    chance_cutoffs: bool  # Trees: a chance node's last child gets a window, since the others are known. It needs no `value_bounds`.
    queue_duplicates: bool  # Constraint problems: an arc is queued again even if it is already waiting.
    queue_by_priority: bool  # Constraint problems: the waiting arc that comes first in the starting queue, such as `arc_queue`, is taken next.
    repeated_states: str  # Graphs: what happens to a state that is reached again.
    goal_test: str  # Graphs: when a node is tested for being a goal.
    last_child_first: bool  # Graphs: depth-first search takes a state's last child next, as a plain stack does, and not its first.
    frontier_ties: str  # Graphs: which of the nodes with equal priority is taken.
    false_first: bool  # Logic: DPLL tries false before true, and a truth table starts with the row in which all is false.
    unit_first: bool  # Logic: DPLL takes a unit clause before a pure symbol.
    mrv_whole_domains: bool  # Constraint problems: with no inference, MRV counts a variable's whole domain, and not only the values that agree with the assignments.
    in_place: bool  # Decisions: an iteration updates the states one by one, in order, and each update sees those before it.
    reward_on_entry: bool  # Decisions: a state's reward is paid on the move into it, and not for being there. A grid's exits are then terminal, and pay in place of the living reward.
    reject_early: bool  # Sampling: a sample is rejected at the first value that contradicts the evidence, and takes no more random numbers.
    observe_initial_state: bool  # Hidden Markov models: the prior is about the state of the first observation, and not the state one step before it.


class ConvertToCnfRequest(TypedDict, total=False):
    """A formula to convert."""

    formula: str  # Symbols, `true` and `false`, joined by not, and, or, xor, implication and equivalence. Required. Several sentences may stand on lines of their own, or between semicolons; their conjunction is converted.


class ConvertToCnfResponse(TypedDict, total=False):
    """The formula in conjunctive normal form. No clauses is true; an empty clause is false."""

    clauses: Required[list[Clause]]  # The clauses after distribution, with no literal twice in a clause.
    simplified: Required[list[Clause]]  # The same without tautologies, repeats and subsumed clauses.
    steps: Required[list[CnfStep]]  # The rewriting steps that changed something, in order.


class Count(TypedDict, total=False):
    """Bounds on how many of the variables take a value. At least one is required."""

    variables: Sequence[str]  # Their names.
    value: Any  # The value to count. Required.
    min: int  # The least count. Unset means no bound.
    max: int  # The greatest count. Unset means no bound.


class CspStep(TypedDict, total=False):
    """One step of a search or of propagation."""

    why: Required[str]  # One sentence that says why.
    assign: Assignment  # A variable takes a value. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    reject: CspStepReject  # A value fails. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    remove: CspStepRemove  # A value leaves a domain. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    enqueue: Arc  # An arc joins the queue; or a variable, with no `against`. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    dequeue: Arc  # An arc or a variable is taken from the queue. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    wipe_out: CspStepWipeOut  # A domain is empty. The queue is dropped. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    backtrack: Assignment  # An assignment is withdrawn, and the removals since it are undone. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    repair: CspStepRepair  # Min-conflicts changes a value. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    solution: CspStepSolution  # A solution is found. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    dead_end: CspStepDeadEnd  # With backjumping, a variable has no value left. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    split: CspStepCase  # Domain splitting takes up one half of a domain. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    unsplit: CspStepCase  # That half is done with, and the removals since it are undone. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    climb: CspStepClimb  # Hill climbing moves. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    stuck: CspStepStuck  # Hill climbing is at a local minimum or on a plateau. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.
    propose: CspStepPropose  # Simulated annealing considers a change. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`.


class CspStepCase(TypedDict, total=False):
    """One half of a domain."""

    variable: Required[str]  # The variable's name.
    kept: Required[list[str]]  # The values that it keeps, as text.


class CspStepClimb(TypedDict, total=False):
    """Hill climbing moves to the best neighbour. Ties go to the variable, and then the value, declared first."""

    variable: Required[str]  # The variable's name.
    value: Any  # Its new value.
    conflicts: Required[int]  # The conflicts before the move.
    neighbors: Required[list[CspStepNeighbor]]  # All the neighbours, in declared order.


class CspStepDeadEnd(TypedDict, total=False):
    """With backjumping: a variable has no value left."""

    variable: Required[str]  # The variable's name.
    conflict_set: Required[list[str]]  # The earlier variables that are to blame, in the order assigned.
    back_to: Required[str]  # The variable that gets a new value next. Empty if the search is over.


class CspStepNeighbor(TypedDict, total=False):
    """An assignment that differs from the current one in one variable."""

    variable: Required[str]  # The variable's name.
    value: Required[str]  # Its other value, as text.
    conflicts: Required[int]  # The conflicts in that whole assignment.


class CspStepPropose(TypedDict, total=False):
    """Simulated annealing accepts or rejects a change."""

    variable: Required[str]  # The variable's name.
    value: Any  # The value proposed.
    conflicts: Required[int]  # The conflicts before the step.
    change: Required[int]  # Δ: how many conflicts the change would add. Negative if it would remove some.
    temperature: Required[float]  # T at this step.
    probability: Required[float]  # Of accepting it: e^(−Δ/T), or 1 if it adds no conflict.
    random_number: float  # The number that was compared with `probability`. Unset if none was taken.
    accepted: Required[bool]  # The variable takes the value.


class CspStepReject(TypedDict, total=False):
    """A value fails against the assignments so far."""

    variable: Required[str]  # The variable's name.
    value: Any  # The value tried.
    constraint: Required[str]  # Name of a constraint that it breaks.


class CspStepRemove(TypedDict, total=False):
    """A value leaves a domain, until the assignment in force is withdrawn."""

    variable: Required[str]  # The variable's name.
    value: Any  # The value removed.
    against: Required[list[str]]  # The other variables of the arc that removed it. Empty for a unary constraint.


class CspStepRepair(TypedDict, total=False):
    """Min-conflicts gives a conflicted variable its best value."""

    variable: Required[str]  # The variable's name.
    value: Any  # Its new value, which may be the old one.
    conflicts: Required[int]  # Conflicts left in the whole assignment.
    violated: Required[list[str]]  # The conflicts before the repair. An all-different has one for each pair of equal variables.
    counts: Required[dict[str, int]]  # How many conflicts the variable would be in with each value, by value.


class CspStepSolution(TypedDict, total=False):
    """Every variable has a value and every constraint holds."""

    number: Required[int]  # Counting from 1.


class CspStepStuck(TypedDict, total=False):
    """Hill climbing stops, as no neighbour has fewer conflicts."""

    conflicts: Required[int]  # The conflicts that are left.
    neighbors: Required[list[CspStepNeighbor]]  # All the neighbours, in declared order.


class CspStepWipeOut(TypedDict, total=False):
    """A domain is empty."""

    variable: Required[str]  # The variable's name.


class Cumulative(TypedDict, total=False):
    """At no moment do the running tasks demand more than the capacity."""

    tasks: Sequence[Task]  # What shares the resource.
    capacity: int  # From 1. Required.


class CutsetStep(TypedDict, total=False):
    """One set of variables that is tried as a cutset."""

    why: Required[str]  # One sentence that says why.
    trial: CutsetStepTrial  # What is tried.


class CutsetStepTrial(TypedDict, total=False):
    """The set and its outcome."""

    removed: Required[list[str]]  # The variables removed.
    cycle: Required[list[str]]  # A cycle that is left. None means that they are a cutset.


class DataTable(TypedDict, total=False):
    """A table of data. Its name is the set of its rows' keys, and each of its `values` is looked up by them, as in `need[s]`."""

    name: str  # As expressions write it. Required.
    keys: Sequence[str]  # The columns that identify a row, each as `ta` or as `ta in tas`, which refuses a cell that is not in that set. Each needs a set if there are several, or a `default`. Required.
    values: Sequence[str]  # The other columns, written likewise. Each name may be used once in a model.
    rows: Sequence[Sequence[Any]]  # Each has the keys and then the values. Null is a blank.
    csv: str  # In place of `rows`: a CSV with a header. With several keys and at most one value it may be a matrix, which has the items of one key as its headings.
    file: str  # The command line fills `csv` from this file, beside the model. The service never opens it, and only names it in messages.
    default: Any  # The value of a blank cell or a missing row. Unset, it is an error to look one up.
    columns: dict[str, str]  # By a heading, or `column 3`: the key or value that this column of `csv` holds, or `ignore`. `{"*": "ignore"}` ignores every other.


class DecisionStep(TypedDict, total=False):
    """One step of an algorithm about decisions."""

    why: Required[str]  # One sentence that says what happens. Its numbers are rounded.
    sweep: DecisionStepTable  # Value iteration or policy evaluation updates every state. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`.
    evaluate: DecisionStepTable  # Policy iteration evaluates its policy. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`.
    improve: DecisionStepTable  # Policy iteration improves its policy. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`.
    update: DecisionStepUpdate  # Learning. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`.
    expect: DecisionStepUtility  # An action's expected utility is found. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`.
    choose: DecisionStepUtility  # The best action is taken. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`.
    value_information: DecisionStepValueInformation  # Information is valued. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`.


class DecisionStepTable(TypedDict, total=False):
    """The table after an iteration."""

    iteration: Required[int]  # The iteration's number, from 1.
    values: Required[dict[str, float]]  # By state.
    values_exact: Required[dict[str, str]]  # The same as fractions.
    policy: Required[dict[str, str]]  # By state: the action that is evaluated; or else the best one under these values.


class DecisionStepUpdate(TypedDict, total=False):
    """One recorded step changes one entry."""

    state: Required[str]  # The entry's state.
    action: Required[str]  # The entry's action. Empty in TD.
    target: Required[float]  # The reward plus the discounted estimate of what follows.
    estimate: Required[float]  # The entry's new value.
    estimate_exact: Required[str]  # The same as a fraction.


class DecisionStepUtility(TypedDict, total=False):
    """An action's expected utility, or the best action's."""

    observed: Required[dict[str, str]]  # What is supposed to have been observed, besides the evidence.
    action: Required[str]  # The action.
    utility: Required[float]  # Its expected utility.


class DecisionStepValueInformation(TypedDict, total=False):
    """The value of observing some variables."""

    variables: Required[list[str]]  # Their names.
    gain: Required[float]  # How much the greatest expected utility is expected to rise.


class DescribePositionRequest(TypedDict, total=False):
    """A position."""

    game: str  # A name from `GET /v1/games`. Required.
    rules: dict[str, Any]  # The game's rules. Those left out take their defaults.
    position: str  # The position in the game's notation. Unset is the start.
    moves: Sequence[str]  # Moves played from `position`.
    record: str  # A saved game, in place of `position` and `moves`: PGN, PDN, or a transcript such as `f5d6c3`.
    return_view: bool  # Return `view` too.


class DescribePositionResponse(TypedDict, total=False):
    """The position after the moves."""

    position: Required[str]  # In the game's notation.
    legal_moves: Required[list[str]]  # Empty if the game is over.
    finished: Required[bool]  # The game is over.
    mover: Required[str]  # Name of the side to move, such as `X` or `White`.
    outcome: Required[str]  # For the side to move. UNKNOWN until the game is over, and in a game for one player.
    board: Required[str]  # The board drawn in plain text.
    chances: Required[list[float]]  # Where chance moves, as after a roll in Pig: the probability of each legal move. Else empty.
    start: Required[str]  # With `record`: the position that the game started from.
    moves: Required[list[str]]  # With `record`: its moves, in the game's notation, with any pass that it left out.
    view: GameView  # If asked for: the game as a person sees it.
    score: float  # The final score of a game for one player. Else unset.
    result: Required[str]  # With `record`: the result that it states, such as `1-0`. Empty if it states none.


class DistinctCount(TypedDict, total=False):
    """Bounds on how many different values the variables take. At least one is required."""

    variables: Sequence[str]  # Their names.
    min: int  # Unset means no bound.
    max: int  # Unset means no bound.


class EditTreeRequest(TypedDict, total=False):
    """One change to a tree."""

    text: str  # The tree, in the text notation. Required.
    node: str  # The id that solving the tree gives the node. Required.
    set_value: str  # A leaf's new value or unknown. For an inner node, its static value, or none if this is empty. Set only one of `set_value`, `add_child`, `remove`, `set_probability`.
    add_child: bool  # Give the node one more leaf. A leaf becomes an inner node, and hands its value down. Where its siblings have probabilities, the new leaf has 0. Set only one of `set_value`, `add_child`, `remove`, `set_probability`.
    remove: bool  # Remove the node and all beneath it. A parent with no other child becomes a leaf. Its siblings share its probability, in proportion to their own. Set only one of `set_value`, `add_child`, `remove`, `set_probability`.
    set_probability: str  # For a child of a chance node: its probability, such as `1/4`, `0.25` or `25%`. Its later siblings make up the difference in proportion, or all of them if those cannot. So probabilities can be set from left to right. Set only one of `set_value`, `add_child`, `remove`, `set_probability`.
    several_players: bool  # The tree is for MAXN, so a tuple is one leaf.


class EditTreeResponse(TypedDict, total=False):
    """The changed tree."""

    text: Required[str]  # On one line, without comments. Nodes that had no id of their own may now get other letters.


class Element(TypedDict, total=False):
    """`result` equals the item at `index` in a list: either `values` or `variables`."""

    index: str  # Name of the variable that picks the item, counting from 0. It must lie within the list.
    values: Sequence[Any]  # The list, as constants.
    variables: Sequence[str]  # The list, as names of variables.
    result: str  # Name of the variable that equals the item.


class ExerciseKey(TypedDict, total=False):
    """The answer to an exercise."""

    answer: Answer  # An answer that scores 1.
    text: Required[str]  # The answer in words, a line for each blank.
    svg: Required[str]  # The solved diagram.
    description: Required[str]  # All that the diagram shows, in words.
    working: Required[list[WorkingTable]]  # The steps that lead to the answer, such as the frontier after each expansion.


class ExportExercisesRequest(TypedDict, total=False):
    """Questions, and who gets a variant of them."""

    questions: Sequence[GenerateExerciseRequest]  # From 1 to 100, without `student` or `practice`. Either all have points, or none has.
    variants: int  # The number of variants, from 1. They are drawn from the seed and the signing key; `key.csv` has each one's own seed. Set only one of `variants`, `roster`.
    roster: str  # A CSV with a column for the student's id, login, email or name. Students who have dropped get no variant. Not for a bank, where the LMS picks the variant. Set only one of `variants`, `roster`.
    format: str  # Required.
    title: str  # Heads the exam, or names the bank; a CSV has no title. Unset means `Exercises`.
    instructions: str  # Printed under the title of an exam, as plain text in lines.
    seed: str  # For the questions that have none: question 2 of the seed `midterm` gets `midterm, question 2`.
    columns: dict[str, str]  # Maps a heading of `roster`, or `column 3`, to that column's role. The roles are `student id`, `name`, `status` and `ignore`. `{"*": "ignore"}` ignores every column that is not known.


class ExportExercisesResponse(TypedDict, total=False):
    """An export."""

    files: Required[list[File]]  # Those whose names start with `key` are for staff only.
    notes: Required[list[str]]  # For whoever sets the exam: who was left out, and how far the variants differ in work and in their best move.


class Factor(TypedDict, total=False):
    """A table of numbers over some variables."""

    name: Required[str]  # Such as `f3`.
    variables: Required[list[str]]  # Those that it depends on.
    size: Required[int]  # How many entries it has.
    entries: Required[list[float]]  # The last variable changes fastest. Empty if there are over 1,024.
    entries_exact: Required[list[str]]  # The same as fractions.


class File(TypedDict, total=False):
    """A file to save."""

    name: Required[str]  # A name for it, such as `quiz.xml`.
    media_type: Required[str]  # Such as `image/svg+xml`.
    text: str  # A text file, to save as UTF-8. Set only one of `text`, `data`.
    data: str  # Any other file. Set only one of `text`, `data`.


class FillLogicGridRequest(TypedDict, total=False):
    """A logic puzzle."""

    problem: Problem  # With the template `logic_grid`, and any further constraints. Required.
    limits: Limits  # `depth` is refused.
    no_cache: bool  # Neither read nor write the cache.


class FillLogicGridResponse(TypedDict, total=False):
    """The cells of the puzzle's grids: one grid for each pair of categories."""

    trace: Required[list[GridStep]]  # One step for each cell, in the order filled.
    trace_truncated: Required[bool]  # Always false: the limit on cells is below that on steps.
    consistent: Required[bool]  # False if the clues contradict each other.
    open_cells: Required[int]  # How many cells are left empty. If `complete` and `consistent`, the puzzle's solutions differ in each of them.
    complete: Required[bool]  # False if a limit stopped the work.
    stats: Stats  # What the answer cost.
    contradiction: Required[str]  # Unless `consistent`: how the clues clash, in a sentence or two.


class FindBestMoveRequest(TypedDict, total=False):
    """A position and how hard to think about it."""

    game: str  # A name from `GET /v1/games`. Required.
    rules: dict[str, Any]  # The game's rules. Those left out take their defaults.
    position: str  # The position in the game's notation. Unset is the start.
    moves: Sequence[str]  # Moves played from `position`. Repetitions count from there.
    limits: Limits  # None at all, with no clock, means 1 s. With `depth` or `nodes`, every replica gives the same answer.
    max_lines: int  # How many of the best moves to score, from 1 to 400. Unset means 1.
    search: SearchOptions  # Unset follows the game.
    no_cache: bool  # Neither read nor write the cache, and start from an empty table.
    clock: Clock  # Budgets the time. With `limits.time_ms` too, the smaller applies.
    strength: int  # From 1 (shallow and erratic) to 10 (full strength). Unset means 10. Levels 1 to 9 search from 1 to 10 plies, or make from 12 to 15,000 playouts, and use only a share of `limits.nodes`.
    seed: str  # Varies the choices made below full strength, and the playouts of MCTS. The same seed gives the same move.
    record: str  # A saved game, in place of `position` and `moves`: PGN, PDN, or a transcript such as `f5d6c3`.
    engine: str  # For chess: one of the `engines` in `GET /v1/games`, to search instead of the built-in engine. It takes no `search`.
    explain: bool  # Give each of `lines` its `in_words` and `winning_chance`.


class FindBestMoveResponse(TypedDict, total=False):
    """The best move found."""

    best_move: Required[str]  # Always legal. Empty if the game is over. Below full strength, the move chosen, which may not be the best.
    score: Required[float]  # That move's score, in the game's own unit: see `score_meaning` in `GET /v1/games`.
    proven: Required[bool]  # `score` is the exact value under best play; with chance, the expected utility. Never rests on forward pruning.
    outcome: Required[str]  # UNKNOWN unless proven.
    depth: Required[int]  # Plies searched in full; for a proof, the length of the longest line examined; for MCTS, of the line expected.
    principal_variation: Required[list[str]]  # Expected play, starting with `best_move`, up to the next roll.
    lines: Required[list[Line]]  # Up to `max_lines` moves, best first.
    mate_in: int  # Chess and checkers: moves until the win, negative when losing, 0 once lost. Unset if none is seen.
    stats: Stats  # What the answer cost.


class FindBestMovesRequest(TypedDict, total=False):
    """Several positions."""

    requests: Sequence[FindBestMoveRequest]  # From 1 to 256. Each has its own limits, counted from when its turn comes. One bad request refuses them all.


class FindBestMovesResponse(TypedDict, total=False):
    """Several best moves."""

    responses: Required[list[FindBestMoveResponse]]  # In the order of the requests.


class FindBestResponseRequest(TypedDict, total=False):
    """A tree and what MIN is known to do in it."""

    tree: Tree  # Required.
    opponent_moves: dict[str, str]  # The child (id or move) that MIN picks at each MIN node, by id. Elsewhere MIN plays its minimax move.
    conventions: Conventions  # Only `ties` changes the answer.
    limits: Limits  # With `depth`, static values stand in at that depth.
    no_cache: bool  # Neither read nor write the cache.
    random_opponent: bool  # Outside `opponent_moves`, MIN picks each child with equal probability. Values are then expectations.
    policy: dict[str, str]  # A fixed policy to value: the child (id or move) that MAX picks at each MAX node, by id. Elsewhere MAX plays its minimax move.


class FindBestResponseResponse(TypedDict, total=False):
    """Best play against the known opponent, beside minimax play. Values are unset unless `complete`."""

    best_move: Required[str]  # Label of the root's move when MAX exploits the opponent.
    value: float  # What MAX then gets.
    value_exact: Required[str]  # The same as a fraction.
    minimax_move: Required[str]  # Label of the root's minimax move.
    minimax_value: float  # What minimax guarantees.
    minimax_value_exact: Required[str]  # The same as a fraction.
    minimax_value_against_opponent: float  # What MAX gets by playing minimax moves against this opponent.
    minimax_value_against_opponent_exact: Required[str]  # The same as a fraction.
    principal_variation: Required[list[str]]  # Ids along the best response, from the root to a leaf, the depth limit, or a node whose move is random.
    complete: Required[bool]  # False if a limit on nodes or time stopped the search.
    conventions: Conventions  # The conventions that were followed.
    stats: Stats  # What the answer cost.
    policy_value: float  # With `policy`: what MAX gets by following it against this opponent.
    policy_value_exact: Required[str]  # The same as a fraction.


class FindCutsetsRequest(TypedDict, total=False):
    """A problem whose cycle cutsets are wanted."""

    problem: Problem  # Required.
    trace: bool  # Return the steps.
    limits: Limits  # `nodes` counts the sets tried. `depth` is refused.
    no_cache: bool  # Neither read nor write the cache.


class FindCutsetsResponse(TypedDict, total=False):
    """The smallest cycle cutsets."""

    cutsets: Required[list[list[Any]]]  # Up to 100 lists of names, each in declared order. A graph with no cycle has one, which is empty.
    complete: Required[bool]  # These are all that there are. If not, those listed are still smallest.
    trace: Required[list[CutsetStep]]  # If asked for, the first 20,000 steps.
    trace_truncated: Required[bool]  # There were more steps than `trace` holds.
    stats: Stats  # What the answer cost.
    notes: Required[list[str]]  # Sentences for a person: how the problem's file was read, and what in it was left out.


class GameInfo(TypedDict, total=False):
    """A game and its notations."""

    name: Required[str]  # What to send as `game`.
    description: Required[str]  # The game in a sentence.
    rules: Required[list[RuleInfo]]  # What `rules` may hold.
    position_notation: Required[str]  # How a position is written.
    move_notation: Required[str]  # How a move is written.
    score_meaning: Required[str]  # What `score` means.
    start_position: Required[str]  # The starting position under the default rules.


class GameTree(TypedDict, total=False):
    """The tree of a built-in game. MAX is the side to move at the root, and static values are the game's evaluation."""

    game: str  # A name from `GET /v1/games`. Required.
    rules: dict[str, Any]  # The game's rules. Those left out take their defaults.
    position: str  # The position in the game's notation. Unset is the start.
    moves: Sequence[str]  # Moves played from `position` to reach the root.
    merge_symmetric: bool  # Of sibling positions that are rotations or reflections of each other, keep only the first.
    evaluation: str  # For `tictactoe` and `mnk`: the static value, such as `3*X2 + X1 - (3*O2 + O1)`. `Xn` counts the lines with n X's and no O. X is then MAX, whoever moves at the root. Finished games are valued by it too, unless `win_value` is set.
    win_value: str  # With `evaluation`: what a game won by X is worth, such as `1` or `inf`. A loss is its negative, and a draw 0.
    record: str  # A saved game, in place of `position` and `moves`: PGN, PDN, or a transcript such as `f5d6c3`.
    move_order: Sequence[str]  # At every node, these moves come first, in this order, where they are legal. The others follow in the game's order.


class GameView(TypedDict, total=False):
    """All that a page needs to show a game and take moves, without knowing its rules. A side is 0 or 1."""

    sides: Required[list[str]]  # What people call each side. Side 0 starts. A game for one player has only that.
    side_to_move: Required[int]  # Whose turn it is, or whose die is being rolled.
    rows: Required[list[BoardRow]]  # The board, from the top. Empty for Pig and for an added game, which have only the text in `board`.
    near_side: int  # The side that sits at the bottom of `rows`. Unset if the board is the same from both sides.
    drops: Required[bool]  # A piece falls down its column, so any cell there may be taken to mean the move's.
    legal: Required[list[ShownMove]]  # The legal moves, in the order of `legal_moves`.
    played: Required[list[ShownMove]]  # The moves so far, with any pass that the request left out.
    tallies: Required[list[Tally]]  # Counts to keep in sight, such as each side's discs.
    checked_cell: Required[str]  # The cell of a king that is in check.
    winning_cells: Required[list[str]]  # The cells of the lines that have won the game.
    ending: Required[str]  # Why the game is over, such as `Checkmate.` Empty if it is not, or if an added game does not say.
    first_move_number: Required[int]  # The number of the first move in `played`, as a saved game or its starting position has it.


class GenerateExerciseRequest(TypedDict, total=False):
    """An exercise to make."""

    kind: str  # Required.
    seed: str  # The same seed, kind, difficulty and conventions draw the same exercise. Unset draws a new one each time.
    conventions: Conventions  # Unset means AIMA's. A kind that has none, such as CNF, ignores a preset.
    difficulty: str  # Unset means MEDIUM.
    feedback: str  # The most that grading will tell. Unset means MISTAKES, or KEY for practice.
    student: str  # Who it is for. Signed into the token, and mixed into the seed with the signing key, so that each has their own.
    practice: bool  # Draw from a separate stream of exercises, which the scope `practice` may draw and grade.
    tree: Tree  # For the five kinds about trees: `root` or `text`, with no transposition or null move. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    problem: Problem  # For the five kinds about constraints. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    formula: str  # For CNF, DPLL and RESOLUTION. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    graph: SearchGraphRequest  # For the five searches and HEURISTIC: the edges, start, goals and heuristic, with no options of a search. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    probability: QueryProbabilityRequest  # For PROBABILITY. It needs `given`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    mcts: RunMctsRequest  # For MCTS. It needs a `tree`, and `counts` for all the root's children. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    inference: InferPosteriorRequest  # For POSTERIOR. It needs evidence, and one variable in `query`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    independence: CheckIndependenceRequest  # For D_SEPARATION. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    sequence: InferSequenceRequest  # For FILTERING. It needs exactly one observation. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    process: SolveMdpRequest  # For VALUE_ITERATION. It needs `iterations`, and follows its own `conventions`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    learning: LearnValuesRequest  # For Q_LEARNING. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    assignments: Sequence[Assignment]  # With `problem`: assignments already made. FORWARD_CHECKING needs one or more, BACKTRACKING takes none, and MIN_CONFLICTS starts from one for each variable.
    repair_order: Sequence[str]  # With `problem`, for MIN_CONFLICTS: the variables to repair, in order.
    chosen_node: str  # Optimal play reaches this node, with no tie on the way. Set only one of `chosen_node`, `pruned_node`.
    pruned_node: str  # Alpha-beta skips this node. Set only one of `chosen_node`, `pruned_node`.
    points: float  # What it is worth, above 0 and at most 10,000. Unset counts as 1 in totals, and is not printed.
    title: str  # Only in an export: the question's heading. Unset means the name of its kind.
    wording: str  # Your own words for the task, as plain text in lines. The problem and the rules still follow them. WRITTEN and CHOICE need it.
    ask: Sequence[str]  # The fields of `Answer` to ask for and mark, such as `pruned`. Empty means the kind's usual ones.
    hide_rules: bool  # Leave the conventions out of the statement, as when `wording` gives them.
    equal_work: bool  # Make the variants of a seed take equal work, and spread the best move evenly over them. The variants are those of each `student`, and the seeds that differ only in a number after a slash: `quiz/1`, `quiz/2`. Your own `tree` then keeps its shape and gets new values in each.
    parts: Sequence[QuestionPart]  # Only in an export: up to 26 things to ask about this one problem, lettered from a. Each has a token of its own. The question's `wording` then comes before them.
    lines: int  # For WRITTEN: the lines of space on paper, from 0 to 200. Unset means 6.
    options: Sequence[Any]  # For CHOICE: from 2 to 26 different texts of up to 300 characters. They are shuffled for each paper, but one such as `None of the above` keeps its place.
    answer: Any  # For WRITTEN: a model answer, for the key. For CHOICE: the right option's text; or, to have the student pick all that apply, a list of them. The token holds it encrypted.
    keep_order: bool  # For CHOICE: do not shuffle the options. It must be set, either way, if an option seems to name others by letter.
    dead_end: bool  # For BACKTRACKING: the search meets a dead end, and the student also lists the assignments that are taken back.
    alternatives: Sequence[GenerateExerciseRequest]  # Only in an export: from 2 to 20 questions, of which each paper gets one. They must have the same points and the same number of parts. This question's other fields are their defaults.


class GenerateExerciseResponse(TypedDict, total=False):
    """An exercise. Nothing in it gives the key away, so all of it but `seed` may be shown to the student."""

    token: Required[str]  # Holds the exercise, and is all that grading needs. It is signed, not secret, and reveals no answer.
    kind: Required[str]  # What it asks for.
    statement: Required[str]  # The task, with the conventions spelt out. Plain text, in lines.
    svg: Required[str]  # The blank diagram. Empty for WRITTEN and CHOICE.
    description: Required[str]  # All that the diagram shows, in words.
    blanks: Required[list[Blank]]  # What to fill in, in order: enough to build a form for any kind.
    conventions: Conventions  # The conventions that are followed. Unset for a kind that has none.
    tree: Tree  # For `/v1/trees/solve` or `/v1/trees/unknowns`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    problem: Problem  # For `/v1/csps/solve` or `/v1/csps/propagate`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    formula: str  # For `/v1/logic/cnf` or `/v1/logic/prove`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    graph: SearchGraphRequest  # For `/v1/graphs/search`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    probability: QueryProbabilityRequest  # For `/v1/probability/query`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    mcts: RunMctsRequest  # For `/v1/trees/mcts`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    inference: InferPosteriorRequest  # For `/v1/probability/infer`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    independence: CheckIndependenceRequest  # For `/v1/probability/independence`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    sequence: InferSequenceRequest  # For `/v1/probability/sequence`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    process: SolveMdpRequest  # For `/v1/decisions/solve`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    learning: LearnValuesRequest  # For `/v1/decisions/learn`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`.
    assignments: Required[list[Assignment]]  # Assignments already made.
    repair_order: Required[list[str]]  # For MIN_CONFLICTS: the variables to repair, in order.
    chosen_node: str  # Optimal play reaches this node. Set only one of `chosen_node`, `pruned_node`.
    pruned_node: str  # Alpha-beta skips this node. Set only one of `chosen_node`, `pruned_node`.
    seed: Required[str]  # The seed that was used. Empty for your own problem, and from a token, which does not hold it.
    student: Required[str]  # Who it is for.
    feedback: Required[str]  # The most that grading will tell.
    points: float  # What it is worth, if that was given.


class GradeExerciseRequest(TypedDict, total=False):
    """An answer to mark. One with a blank that is unreadable or ambiguous is refused, unless `flag_unreadable` is set."""

    token: str  # Required.
    answer: Answer  # Unset is a blank answer.
    feedback: str  # Tell no more than this. Unset, or above the token's level, means the token's.
    flag_unreadable: bool  # Mark the blanks that can be read, and give the others a `problem` in `readings`.


class GradeExerciseResponse(TypedDict, total=False):
    """A mark."""

    score: Required[float]  # From 0 to 1, to four places.
    parts: Required[list[Part]]  # Each part's score. Set at the feedback levels MISTAKES and KEY.
    misconceptions: Required[list[Misconception]]  # The mistakes that this answer points to. Set at the feedback levels MISTAKES and KEY.
    wrong: Required[list[Blank]]  # With KEY: the blanks that lost credit.
    key: ExerciseKey  # The answer key. Set at the feedback level KEY.
    feedback: Required[str]  # The feedback level that was applied.
    student: Required[str]  # Who the exercise is for. Check it, so that nobody hands in another's token.
    unused_fields: Required[list[str]]  # Fields of the answer that were filled in, but that this kind does not ask for.
    readings: Required[list[Reading]]  # How each blank that was filled in was read.
    carried: Required[list[Blank]]  # With KEY: the blanks that differ from the key and lose nothing, as they follow from an earlier slip.
    points: float  # The score times the exercise's points, to two places. Unset if it has none.
    remarks: Required[list[str]]  # Sentences about this answer, such as an assignment on which two formulas differ. Set at MISTAKES and KEY.
    first_error: Required[str]  # With KEY: where the answer first departs from the key's working. Empty if it loses nothing.


class GradeSheetRequest(TypedDict, total=False):
    """Answers to mark."""

    sheet: str  # A CSV with a `token` or a `code` column, and columns for the answers, as `answers.csv` or `entry.csv` has them. A column `2 points` or `2a points` gives that question's points by hand, and `2 feedback` your words for the student. In a sheet with a row for each question, they may be headed `points` and `feedback`.
    key: str  # The export's `key.csv`. It gives the tokens that codes stand for, and tells who is missing from the sheet.
    columns: dict[str, str]  # Maps a heading of `sheet`, or `column 3`, to that column's role. The roles are the usual headings, such as `code` or `2a pruned`, and `ignore`. `{"*": "ignore"}` ignores every column that is not known.
    feedback_sheets: bool  # Write feedback sheets. They show the right answers, so this needs the scope `author` too.


class GradeSheetResponse(TypedDict, total=False):
    """Marks, each at its token's level of feedback or MISTAKES, whichever tells less."""

    rows: Required[list[GradeSheetResponseRow]]  # In the sheet's order.
    file: File  # The same as `marks.csv`.
    totals: File  # `totals.csv`: each student's points for each question, and their total.
    summary: File  # `summary.csv`: each question's mean, and its common mistakes.
    notes: Required[list[str]]  # Sentences for a person: how the sheet was read, and which points were given by hand.
    feedback: Required[list[File]]  # With `feedback_sheets`: `feedback.html`, to print for the whole class, and then a file for each student.


class GradeSheetResponseRow(TypedDict, total=False):
    """The answer to one exercise. A row of `entry.csv` gives one for each question."""

    number: Required[int]  # As a spreadsheet numbers it, from 1.
    grade: GradeExerciseResponse  # Unset if its exercise is not known, or awaits points by hand. With an `error` too, it is the mark for the cells that could be read.
    error: Required[str]  # Why the row is flagged for a person to check. Empty if it is not.
    student: Required[str]  # Whose it is, by its token or else by the sheet.
    blank: Required[bool]  # Nothing is filled in, so it scores 0.
    question: Required[str]  # Such as `2a`, if the sheet or the key says.
    by_hand: Required[bool]  # The score and the points in `grade` were given by hand.


class GraphEdge(TypedDict, total=False):
    """An edge with a cost."""

    source: str  # Where it starts. Required.
    target: str  # Where it ends. Required.
    cost: float  # Not negative. Required in a check of a heuristic; in a search, unset means 1.
    text: str  # The edge as people type it, such as `S -> A: 5`, in place of the other fields. In JSON a string may stand for this.


class GraphStep(TypedDict, total=False):
    """One step of a graph search."""

    why: Required[str]  # One sentence that says why.
    node: SearchNode  # The node that the step is about.
    frontier: Required[list[SearchNode]]  # The frontier after the step, in the order in which it would be taken.
    start: GraphStepStart  # A search begins. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`.
    expand: GraphStepExpand  # The node is expanded. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`.
    skip: GraphStepSkip  # The node is dropped. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`.
    cut_off: GraphStepCutOff  # The node is at the depth limit. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`.
    goal: GraphStepGoal  # The node is a goal. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`.


class GraphStepCutOff(TypedDict, total=False):
    """The node is taken, but lies at the depth limit."""



class GraphStepExpand(TypedDict, total=False):
    """The node is taken, and its children are made."""

    children: Required[list[SearchNode]]  # Those that are kept.
    repeats: Required[list[str]]  # The states that are left out as repeats.


class GraphStepGoal(TypedDict, total=False):
    """The node is a goal."""



class GraphStepSkip(TypedDict, total=False):
    """The node is taken and dropped, because its state is closed."""



class GraphStepStart(TypedDict, total=False):
    """A search begins, with the start on the frontier."""

    depth: int  # The depth limit. Unset means none.


class GridStep(TypedDict, total=False):
    """One cell of a logic puzzle is filled in."""

    why: Required[str]  # One sentence with the clue or the rule.
    fill: GridStepFill  # What is filled in.


class GridStepFill(TypedDict, total=False):
    """The cell and its mark."""

    row: Required[str]  # The item of the earlier category.
    column: Required[str]  # The item of the later category.
    together: Required[bool]  # They go together (I), or do not (X).
    rule: Required[str]  # `clue`, `one each`, `last left`, `transitivity`, `nothing in common` or `trial`.


class HiddenMarkovModel(TypedDict, total=False):
    """A hidden Markov model. A probability is a number, or a text such as `1/3`."""

    states: Sequence[Any]  # The hidden states. Required.
    symbols: Sequence[Any]  # What can be observed. Unset, with no `sensor`, makes a plain Markov chain.
    prior: Sequence[str]  # The probability of each state at the start. Unset makes all equally likely.
    transition: Sequence[Sequence[Any]]  # A row for each state, with the probability of each next state. Required.
    sensor: Sequence[Sequence[Any]]  # A row for each state, with the probability of each symbol.
    text: str  # In place of the other fields: the lines `states:`, `symbols:` and `prior:`, and `transition:` and `sensor:` above their rows. A row may start with its state.


class IndexSet(TypedDict, total=False):
    """A named set, in a fixed order. It has one of `values`, `min` and `max`, `column` and `expression`; with none it is empty."""

    name: str  # As expressions write it. Required.
    values: Sequence[Any]  # Integers or texts, each once.
    min: int  # The least of a range of integers.
    max: int  # The greatest of a range of integers.
    column: str  # The different values in a column of the data, such as `sections.time`.
    expression: str  # A list of values or tuples, such as `[s for s in sections if need[s] > 1]`. It may use the sets before it.


class InferPosteriorRequest(TypedDict, total=False):
    """A question about a network. A variable that is no ancestor of the query or the evidence sums to 1, and is left out."""

    network: BayesianNetwork  # Required.
    query: Sequence[str]  # The variables whose joint distribution is wanted. Required.
    evidence: dict[str, Any]  # The observed values, by variable. Evidence of probability 0 is refused.
    method: str  # Unset means VARIABLE_ELIMINATION.
    elimination_order: Sequence[str]  # Hidden variables to eliminate first, in order. None of them is left out. The rest follow in a greedy order.
    given: str  # More evidence, as people type it: `Weather = sun, Alarm, ~Burglary`.
    limits: Limits  # `nodes` counts eliminations, or terms. `depth` is refused.
    trace: bool  # Return the steps, with every factor.
    no_cache: bool  # Neither read nor write the cache.


class InferPosteriorResponse(TypedDict, total=False):
    """A posterior distribution."""

    distribution: Required[list[JointProbability]]  # For each combination of the query's values, the last variable changing fastest. Empty unless `complete`.
    evidence_probability: float  # The probability of the evidence. It is 0 here if it is too small for a double.
    evidence_probability_exact: Required[str]  # The same as a fraction.
    elimination_order: Required[list[str]]  # The hidden variables, in the order eliminated.
    largest_factor: Required[int]  # The entries of the largest product, before its variable is summed out. Observed variables add none.
    largest_summed_factor: Required[int]  # The entries of the largest factor that summing out leaves.
    complete: Required[bool]  # False if a limit stopped the work.
    trace: Required[list[ProbabilityStep]]  # The steps, if they were asked for.
    trace_truncated: Required[bool]  # The trace was cut at its limit.
    stats: Stats  # What the answer cost.


class InferSequenceRequest(TypedDict, total=False):
    """A model, and what was observed."""

    model: HiddenMarkovModel  # Required.
    observations: Sequence[Any]  # The symbols seen at the times 1, 2 and so on. `?` or null stands for a time with no observation.
    predict: int  # How many times after the last observation to predict.
    conventions: Conventions  # `observe_initial_state` applies.
    limits: Limits  # `nodes` counts the times in each pass. `depth` is refused.
    trace: bool  # Return the steps.
    no_cache: bool  # Neither read nor write the cache.


class InferSequenceResponse(TypedDict, total=False):
    """What the observations say about the states."""

    filtered: Required[list[Belief]]  # For each time from 1, given the observations up to it.
    smoothed: Required[list[Belief]]  # For each time from 1, given all the observations.
    predicted: Required[list[Belief]]  # For each time after the last observation.
    smoothed_start: Belief  # For time 0, given all the observations. Unset under `observe_initial_state`, which has no time 0.
    most_likely_path: Required[list[str]]  # A state for each time from 1. Ties go to the state declared first, from the last time backwards.
    path_probability: float  # The probability of that path, given the observations.
    path_probability_exact: Required[str]  # The same as a fraction.
    likelihood: float  # The probability of the observations. It is 0 here if it is too small for a double.
    likelihood_exact: Required[str]  # The same as a fraction.
    log_likelihood: float  # Its natural logarithm.
    conventions: Conventions  # The conventions that were followed.
    complete: Required[bool]  # False if a limit stopped the work.
    trace: Required[list[ProbabilityStep]]  # The steps, if they were asked for.
    trace_truncated: Required[bool]  # The trace was cut at its limit.
    stats: Stats  # What the answer cost.


class Interval(TypedDict, total=False):
    """An interval of real numbers."""

    min: float  # The lower end. Unset means none.
    min_exact: Required[str]  # The same as a fraction, or `-inf`.
    min_closed: Required[bool]  # The lower end belongs to the interval.
    max: float  # The upper end. Unset means none.
    max_exact: Required[str]  # The same as a fraction, or `inf`.
    max_closed: Required[bool]  # The upper end belongs to the interval.


class Inverse(TypedDict, total=False):
    """Each variable of `first` names one of `second`, which names it in turn: by name if it takes text, else by place."""

    first: Sequence[str]  # Names, no more than `second` has.
    second: Sequence[str]  # Names. It may be the same list, to pair its variables off.
    first_index: int  # The place of each list's first variable. Unset means 0.


class Iteration(TypedDict, total=False):
    """One pass of iterative deepening. Its fields mean what they do in `SolveTreeResponse`."""

    depth: Required[int]  # The depth limit, in plies.
    value: float  # The root's value.
    value_exact: Required[str]  # The same as a fraction.
    best_move: Required[str]  # Label of the root's best move.
    principal_variation: Required[list[str]]  # Ids along best play.
    visited: Required[list[str]]  # Ids in the order entered.
    evaluated: Required[list[str]]  # Ids whose value was read, in order.
    pruned: Required[list[str]]  # Ids skipped by pruning, depth first.
    child_order: Required[dict[str, list[Any]]]  # The ids of each sorted node's children, by id.


class JointProbability(TypedDict, total=False):
    """The probability of one combination of values."""

    values: Required[dict[str, Any]]  # The value of each queried variable, as the network gives it.
    probability: Required[float]  # From 0 to 1.
    probability_exact: Required[str]  # The same as a fraction.


class LearnValuesRequest(TypedDict, total=False):
    """Steps to learn from, as `steps` or `text`."""

    steps: Sequence[RecordedStep]  # In order.
    text: str  # The steps as a table: on each line a state, an action, the next state and a reward. `-` is no next state. A first line of headings may give another order, or add `next_action`.
    algorithm: str  # Unset means Q_LEARNING.
    learning_rate: str  # α, above 0 and at most 1. Required.
    discount: str  # γ, from 0 to 1. Unset means 1.
    initial_values: dict[str, str]  # For TD: the values to start from, by state. The others are 0.
    initial_q_values: dict[str, dict[str, Any]]  # The Q-values to start from, by state and then action. The others are 0.
    actions: dict[str, Sequence[Any]]  # The actions that a state has, by its name; `*` stands for the states not named. Unset, a state has every action that the request mentions. But a state where `exit` is the only one mentioned has just that, and the others lack it.
    limits: Limits  # `nodes` counts steps. `depth` is refused.
    trace: bool  # Return each update with its working.
    no_cache: bool  # Neither read nor write the cache.


class LearnValuesResponse(TypedDict, total=False):
    """What was learned."""

    values: Required[dict[str, float]]  # By state, after the last step. With Q-values, it is the greatest of them.
    values_exact: Required[dict[str, str]]  # The same as fractions.
    q_values: Required[dict[str, dict[str, Any]]]  # By state and then action, after the last step. Empty for TD.
    q_values_exact: Required[dict[str, dict[str, Any]]]  # The same as fractions.
    policy: Required[dict[str, str]]  # By state: the first action with the greatest Q-value. Empty for TD.
    tables: Required[list[LearnedTable]]  # The table after each step.
    tables_truncated: Required[bool]  # The later tables are left out, as they would hold over 200,000 numbers in all.
    notes: Required[list[str]]  # Sentences for a person, such as where an untried action decided a maximum.
    complete: Required[bool]  # False if a limit stopped the work.
    trace: Required[list[DecisionStep]]  # The steps, if they were asked for.
    trace_truncated: Required[bool]  # The trace was cut at its limit.
    stats: Stats  # What the answer cost.


class LearnedTable(TypedDict, total=False):
    """What has been learned after some steps."""

    values: Required[dict[str, float]]  # For TD: by state.
    q_values: Required[dict[str, dict[str, Any]]]  # Otherwise: by state and then action.


class Lex(TypedDict, total=False):
    """Each list comes before the next, as words do in a dictionary. It rules out solutions that only swap like things."""

    lists: Sequence[Sequence[Any]]  # Two or more lists of variables' names, all of one length.
    strict: bool  # No two may be the same.


class Limits(TypedDict, total=False):
    """When a search must stop. Running out is a normal answer that says what is not proven."""

    depth: int  # Plies to search, from 1. Unset means no depth limit. Only trees and games have a depth.
    nodes: int  # Nodes to search, from 1. Unset means no node limit.
    time_ms: int  # Milliseconds from arrival, from 1. Reading the request, queueing and writing the answer all count. The operator's cap applies when unset or smaller.


class Line(TypedDict, total=False):
    """One scored move. Its fields mean what they do in `FindBestMoveResponse`."""

    move: Required[str]  # The move.
    score: Required[float]  # Its score.
    proven: Required[bool]  # The score is exact.
    outcome: Required[str]  # UNKNOWN unless proven.
    principal_variation: Required[list[str]]  # Expected play, starting with `move`.
    mate_in: int  # Moves until the win, negative when losing.
    in_words: str  # With `explain`: the score for a person, such as `Loses in 4` or `About 2 discs ahead`. It counts the winner's moves.
    winning_chance: float  # With `explain`: what the score says of the result, from 0 for a sure loss to 1 for a sure win.


class Linear(TypedDict, total=False):
    """Bounds on a weighted sum. At least one is required."""

    terms: Sequence[LinearTerm]  # What is added up.
    min: int  # The least sum. Unset means no bound.
    max: int  # The greatest sum. Unset means no bound.


class LinearTerm(TypedDict, total=False):
    """A variable times a number."""

    variable: str  # The variable's name.
    coefficient: int  # Unset means 1.
    for_each: str  # Makes it stand for many, one for each combination of indices, such as `j in jobs`.
    from_data: dict[str, str]  # As in `Constraint`, such as `{"coefficient": "price[j]"}`.


class ListExerciseKindsResponse(TypedDict, total=False):
    """The kinds of exercise that this service sets."""

    kinds: Required[list[ListExerciseKindsResponseKind]]  # In the order of a menu.


class ListExerciseKindsResponseKind(TypedDict, total=False):
    """One kind."""

    kind: Required[str]  # Its name in a request.
    title: Required[str]  # What people call it.
    instance: Required[str]  # The field of a request that takes your own problem, such as `tree`.
    presets: Required[list[str]]  # The values of `conventions.preset` that it takes, the default first. Empty if it has no conventions.
    conventions: Required[list[str]]  # The other fields of `conventions` that it follows.


class ListGamesResponse(TypedDict, total=False):
    """The games that this service plays."""

    games: Required[list[GameInfo]]  # Built-in games first, then those that other packages and the operator add. OpenSpiel's are not listed.
    engines: Required[list[str]]  # The UCI engines that the operator has added: what to send as `engine`.


class LogicGrid(TypedDict, total=False):
    """Each item of the first category goes with one item of every other. The others' items are the variables."""

    categories: Sequence[LogicGridCategory]  # Two or more. The first one's items are the values: integers if they all read as such, else strings.
    same: Sequence[LogicGridClue]  # Items that go together.
    different: Sequence[LogicGridClue]  # Items of which no two go together.


class LogicGridCategory(TypedDict, total=False):
    """A kind of item."""

    name: str  # Such as `instrument`.
    items: Sequence[str]  # Unique across all categories; every category has equally many.


class LogicGridClue(TypedDict, total=False):
    """Items that one clue speaks of."""

    items: Sequence[str]  # Two or more.
    name: str  # The clue in the puzzle's own words, or its number there. Unset, the clues are numbered, `same` first.


class LogicStep(TypedDict, total=False):
    """One step of a proof."""

    why: Required[str]  # One sentence that says why.
    decide: LogicStepDecide  # DPLL makes a literal true. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`.
    conflict: LogicStepConflict  # DPLL meets an empty clause. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`.
    satisfied: LogicStepSatisfied  # DPLL has a model. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`.
    derive: ProofLine  # A line of a proof by resolution is written down. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`.
    infer: LogicStepInfer  # Forward chaining takes a symbol. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`.
    row: TruthTableRow  # A row of the truth table is filled in. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`.


class LogicStepConflict(TypedDict, total=False):
    """DPLL meets a clause whose literals are all false."""



class LogicStepDecide(TypedDict, total=False):
    """DPLL makes a literal true."""

    rule: Required[str]  # `pure`, `unit` or `split`.
    literal: Required[str]  # Such as `~P`.
    level: Required[int]  # How many symbols already have a value. After a conflict, those past this many have lost theirs.
    remaining: Required[str]  # The clauses that are not yet true, without their false literals, as a formula.


class LogicStepInfer(TypedDict, total=False):
    """Forward chaining takes a symbol from the agenda."""

    symbol: Required[str]  # Its name.
    fired: Required[list[int]]  # The indices in `clauses`, from 0, of the rules whose last premise this was.
    agenda: Required[list[str]]  # The agenda afterwards.


class LogicStepSatisfied(TypedDict, total=False):
    """DPLL has made every clause true."""



class MctsCount(TypedDict, total=False):
    """The statistics of a node in Monte Carlo tree search."""

    total: float  # Q: the sum of the results through the node, for the player who moved into it.
    visits: int  # N: how many playouts went through it.


class MctsSelection(TypedDict, total=False):
    """The scores of a node's children, and the one that is followed."""

    node: Required[str]  # The node's name.
    children: Required[list[str]]  # Its children's names, from left to right.
    scores: Required[list[float]]  # Each one's UCB1 score.
    chosen: Required[str]  # The child with the best score.


class MctsStep(TypedDict, total=False):
    """One step of Monte Carlo tree search."""

    why: Required[str]  # One sentence that says why.
    iteration: Required[int]  # From 1.
    select: MctsSelection  # The best score is followed. Set only one of `select`, `add`, `back_up`.
    add: MctsStepAdd  # A child is added. Set only one of `select`, `add`, `back_up`.
    back_up: MctsStepBackUp  # A result is backed up. Set only one of `select`, `add`, `back_up`.


class MctsStepAdd(TypedDict, total=False):
    """A child joins the search tree."""

    node: Required[str]  # Its name.


class MctsStepBackUp(TypedDict, total=False):
    """A playout's result is added to each node on the way back to the root."""

    path: Required[list[str]]  # Their names, from the root down.
    counts: Required[list[MctsCount]]  # Their statistics afterwards.


class Misconception(TypedDict, total=False):
    """A known mistake."""

    name: Required[str]  # A stable name, such as `EQUALITY_RULE`.
    why: Required[str]  # What went wrong and how to do it right, for the student.
    uncertain: Required[bool]  # Other mistakes fit as well, or this one explains only most of the answer. `why` then says "may".


class NetworkPath(TypedDict, total=False):
    """A path between two variables, which may follow edges in either direction."""

    variables: Required[list[str]]  # From one of `first` to one of `second`.
    blocked_by: Required[list[str]]  # The variables that block it. Empty if it is active.
    why: Required[str]  # The path with its arrows, and why it is active or blocked.


class NetworkSample(TypedDict, total=False):
    """One sample."""

    values: Required[dict[str, str]]  # By variable. A sample that was rejected early lacks the later ones.
    weight: Required[float]  # In rejection sampling, 1 if it is kept and 0 if it is rejected.
    weight_exact: Required[str]  # The same as a fraction.


class NoOverlap(TypedDict, total=False):
    """No two of the tasks run at once."""

    tasks: Sequence[Task]  # They take no `demand`.


class NoOverlap2d(TypedDict, total=False):
    """No two of the rectangles overlap. They may touch, and one with no area is never in the way."""

    rectangles: Sequence[NoOverlap2dRectangle]  # What is placed.


class NoOverlap2dRectangle(TypedDict, total=False):
    """Each field is a number, or the name of a variable. All are required."""

    x: Any  # Its left edge.
    y: Any  # Its lower edge.
    width: Any  # Never negative.
    height: Any  # Never negative.
    for_each: str  # Makes it stand for many, one for each combination of indices, such as `j in jobs`.


class Node(TypedDict, total=False):
    """A position in an explicit tree."""

    id: str  # Unique name. Unset takes the next free breadth-first letter: A to Z, AA, AB and so on.
    move: str  # Label of the edge into this node. Unset means its id.
    player: str  # Who moves here. Unset means MAX at the root, then the opposite of the nearest MAX or MIN above. Ignored on a leaf.
    value: float  # Utility of a leaf, or static value of an inner node, within ±2^53. `0.1` means exactly 1/10.
    unknown: str  # A name such as `x` in place of a leaf's value.
    probability: str  # Under a chance node: `0.25` or `1/3`. Siblings sum to 1; all unset means uniform.
    unquiet: bool  # Quiescence search expands this node at the depth limit.
    same_as: str  # Id of a node that is the same position. This node then has no value, player or children of its own.
    children: Sequence[Node]  # From left to right.
    value_exact: str  # The value as a fraction such as `1/3`, or as `inf` or `-inf`, where `value` cannot hold it exactly.
    null_move: bool  # The edge into this node is a pass that the rules do not allow. Only null-move pruning follows it.
    expression: str  # A linear expression in unknowns, such as `x+1` or `2*x-y`, in place of a leaf's value.
    utilities: Sequence[str]  # For MAXN: a leaf's utility for each player, such as `3` or `1/2`, in place of its value.


class NodeResult(TypedDict, total=False):
    """What a node returned."""

    value_exact: Required[str]  # The value as a fraction.
    bound: Required[str]  # How it relates to the node's true value.
    history_move: str  # Only in a trace, for HISTORY: the move whose count the node raised.
    history_count: int  # That move's count afterwards.


class Packing(TypedDict, total=False):
    """Each variable's value is the bin that an item goes in. No bin holds more than the capacity."""

    items: Sequence[PackingItem]  # Each has a variable of its own.
    capacity: int  # From 1. Required.


class PackingItem(TypedDict, total=False):
    """Something that takes up room."""

    variable: str  # Name of the variable that is its bin.
    size: int  # From 0 to 10^9. Required.
    for_each: str  # Makes it stand for many, one for each combination of indices, such as `j in jobs`.
    from_data: dict[str, str]  # As in `Constraint`, such as `{"size": "students[j]"}`.


class Part(TypedDict, total=False):
    """One part of a mark."""

    field: Required[str]  # The field of `Answer` that it marks.
    label: Required[str]  # What to call it.
    weight: Required[float]  # Its share of the whole. The shares sum to 1.
    score: Required[float]  # From 0 to 1.


class ProbabilityStep(TypedDict, total=False):
    """One step of an algorithm about probability."""

    why: Required[str]  # One sentence that says what happens. Its numbers are rounded.
    drop: ProbabilityStepDrop  # Exact inference. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    make_factor: ProbabilityStepMakeFactor  # Variable elimination. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    multiply: ProbabilityStepMultiply  # Variable elimination. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    sum_out: ProbabilityStepSumOut  # Variable elimination. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    add_term: ProbabilityStepAddTerm  # Enumeration. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    normalize: ProbabilityStepNormalize  # Exact inference and sampling. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    check_path: ProbabilityStepCheckPath  # d-separation. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    draw: ProbabilityStepDraw  # Sampling. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    end_sample: ProbabilityStepEndSample  # Sampling. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    predict: ProbabilityStepMessage  # The belief is moved on by one time. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    observe: ProbabilityStepMessage  # The belief is weighed by an observation, and normalised. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    smooth: ProbabilityStepMessage  # The filtered belief is weighed by the later observations, and normalised. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    extend: ProbabilityStepExtend  # The Viterbi algorithm. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.
    follow_back: ProbabilityStepFollowBack  # The Viterbi algorithm. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`.


class ProbabilityStepAddTerm(TypedDict, total=False):
    """Enumeration adds a term."""

    values: Required[dict[str, str]]  # The value of each variable.
    probability: Required[float]  # The product of their table entries.
    probability_exact: Required[str]  # The same as a fraction.


class ProbabilityStepCheckPath(TypedDict, total=False):
    """A path is tested."""

    variables: Required[list[str]]  # Its variables, in order.
    blocked_by: Required[list[str]]  # Those that block it.


class ProbabilityStepDraw(TypedDict, total=False):
    """A variable of a sample gets its value."""

    variable: Required[str]  # Its name.
    outcome: Required[str]  # The value.
    random_number: float  # The random number that picked it. Unset if it is evidence, which multiplies the weight instead.


class ProbabilityStepDrop(TypedDict, total=False):
    """Variables are left out, as they cannot change the answer."""

    variables: Required[list[str]]  # Their names.


class ProbabilityStepEndSample(TypedDict, total=False):
    """A sample is finished or rejected."""

    weight: Required[float]  # Its weight.


class ProbabilityStepExtend(TypedDict, total=False):
    """The Viterbi algorithm extends the best path into each state."""

    belief: Belief  # The probability of each such path together with the observations so far.
    previous: Required[dict[str, str]]  # The state before, on the best path into each state. Empty at time 1.


class ProbabilityStepFollowBack(TypedDict, total=False):
    """The most likely path is read off."""

    path: Required[list[str]]  # A state for each time from 1.


class ProbabilityStepMakeFactor(TypedDict, total=False):
    """A variable's table becomes a factor, with the evidence filled in."""

    variable: Required[str]  # Whose table it is.
    factor: Factor  # The result.


class ProbabilityStepMessage(TypedDict, total=False):
    """A step of a hidden Markov model gives a number for each state."""

    belief: Belief  # The numbers.


class ProbabilityStepMultiply(TypedDict, total=False):
    """Factors are multiplied."""

    variable: Required[str]  # The variable that they all mention. Empty for the last product.
    inputs: Required[list[str]]  # Their names.
    factor: Factor  # The result.


class ProbabilityStepNormalize(TypedDict, total=False):
    """The numbers for the query are divided by their sum."""

    factor: Factor  # The result.


class ProbabilityStepSumOut(TypedDict, total=False):
    """A variable is summed out of a factor."""

    variable: Required[str]  # Its name.
    inputs: Required[list[str]]  # The factor's name, alone in a list.
    factor: Factor  # The result.


class Problem(TypedDict, total=False):
    """Variables and the constraints on them."""

    variables: Sequence[Variable]  # Declared after the template's, if there is one.
    constraints: Sequence[Constraint]  # Added to the template's, if there is one.
    sudoku: str  # The cells in rows, 4×4 to 25×25. A blank is `.`, `0`, `-`, `_`, `__`, `x` or an empty cell. Above 9, separate the numbers with spaces, or use letters with A for 10. Variables are `r1c1` and so on. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    queens: int  # Queens on a board of this size, from 1. Variables are `q1` and so on, with values from 1. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    coloring: Coloring  # A graph to colour. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    logic_grid: LogicGrid  # A logic puzzle. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    formula: str  # An expression whose symbols are the variables, with values 0 and 1. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    dimacs_cnf: str  # A DIMACS CNF file. Variables are `x1` and so on, with values 0 and 1. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    xcsp3: str  # An XCSP3 file, with its objective. Variables keep their names, such as `x[0]`; those in no constraint are left out. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    timetable: Timetable  # Exams to timetable. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    seating: Seating  # Guests to seat at a table. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`.
    minimize: str  # An expression to make as small as possible, within ±2^53. It may be a ratio, such as `cost / output`. Set only one of `minimize`, `maximize`.
    maximize: str  # An expression to make as large as possible, within ±2^53. It may be a ratio. Set only one of `minimize`, `maximize`.
    row_sets: dict[str, RowSet]  # Rows that several tables share, by the name that each gives in `row_set`.
    sets: Sequence[IndexSet]  # Named sets, for `for_each` and expressions to go through.
    data: Sequence[DataTable]  # Named tables, for expressions to look values up in. One may use those before it as sets.
    constants: dict[str, Any]  # Whole numbers or texts, by the names that expressions use for them.


class ProofLine(TypedDict, total=False):
    """A numbered clause of a proof by resolution."""

    number: Required[int]  # From 1.
    literals: Required[list[str]]  # Such as `A` and `~B`. An empty list is the empty clause.
    parents: Required[list[int]]  # The numbers of the two lines that are resolved. None for a clause that was given.
    reason: Required[str]  # Where it comes from: `given`, `negated query`, or such as `3 and 5, on B`.


class PropagateCspRequest(TypedDict, total=False):
    """A problem to propagate in."""

    problem: Problem  # Required.
    inference: str  # Unset means ARC_CONSISTENCY. NONE applies only the unary constraints and the assignments.
    assignments: Sequence[Assignment]  # Made before propagation starts.
    queue: Sequence[str]  # Variables to propagate from, in order. Unset means those assigned, else all.
    conventions: Conventions  # Unset means AIMA's.
    trace: bool  # Return the steps.
    arc_queue: Sequence[Arc | str]  # The starting queue of arcs, in place of `queue`. In JSON an arc may be written `"A->B"`.
    limits: Limits  # `nodes` counts what leaves the queue. `depth` is refused.
    no_cache: bool  # Neither read nor write the cache.


class PropagateCspResponse(TypedDict, total=False):
    """The domains that are left."""

    consistent: Required[bool]  # No domain became empty, and the assignments break no constraint.
    domains: dict[str, Any]  # Each variable's list of values, by name.
    dequeued: Required[list[str]]  # What left the queue, in order: variables, or arcs such as `A->B` (A is revised against B).
    trace: Required[list[CspStep]]  # If asked for, the first 20,000 steps.
    trace_truncated: Required[bool]  # There were more steps than `trace` holds.
    complete: Required[bool]  # False if a limit stopped propagation, so that more values might have gone.
    conventions: Conventions  # The conventions that were followed.
    variables: Required[list[str]]  # The variables' names in declared order.
    initial_domains: dict[str, Any]  # With `trace`: each variable's values before the first step, by name.
    stats: Stats  # What the answer cost.
    notes: Required[list[str]]  # Sentences for a person: how the problem's file was read, and what in it was left out.


class ProveFormulaRequest(TypedDict, total=False):
    """A formula, and what to ask of it."""

    formula: str  # Written as for `/v1/logic/cnf`. Several sentences may stand on lines of their own, or between semicolons. Required.
    query: str  # A sentence that the formula may entail. Unset asks whether the formula can be satisfied.
    method: str  # Unset means DPLL.
    conventions: Conventions  # Unset means AIMA's.
    trace: bool  # Return the steps.
    limits: Limits  # `nodes` counts the symbols given a value. `depth` is refused.
    no_cache: bool  # Neither read nor write the cache.


class ProveFormulaResponse(TypedDict, total=False):
    """The verdict, and the evidence for it."""

    satisfiable: bool  # With no query: the formula has a model. Unset unless `complete`.
    entailed: bool  # With a query: it holds in every model of the formula. Unset unless `complete`.
    model: Required[dict[str, bool]]  # A model of the formula, in which any query is false, by symbol. A symbol that was given no value is false.
    clauses: Required[list[Clause]]  # The formula's clauses; empty for TRUTH_TABLE. For DPLL and RESOLUTION, the negated query's follow.
    decisions: Required[list[str]]  # DPLL: what it did, in order, such as `pure U`, `unit ~P`, `split ~P` and `conflict`.
    proof: Required[list[ProofLine]]  # RESOLUTION: the clauses that the refutation needs, and then its resolvents. With no refutation, all that follows.
    inferred: Required[list[str]]  # FORWARD_CHAINING: the symbols in the order taken from the agenda.
    truth_table: TruthTable  # TRUTH_TABLE: the table.
    complete: Required[bool]  # False if a limit stopped the work; nothing is then proven.
    notes: Required[list[str]]  # Sentences for a person, such as why a proof or a table is not shown whole.
    trace: Required[list[LogicStep]]  # If asked for, the first 20,000 steps.
    trace_truncated: Required[bool]  # There were more steps than `trace` holds. The rest of the answer is whole.
    conventions: Conventions  # The conventions that were followed.
    stats: Stats  # What the answer cost.


class QueryProbabilityRequest(TypedDict, total=False):
    """A question about the worlds that a problem allows."""

    problem: Problem  # Its solutions are the worlds. Required.
    event: str  # An expression over the problem's variables. Required.
    given: str  # The condition, an expression too. Unset means none. One of probability 0 is refused.
    weights: Sequence[WorldWeight]  # A world weighs the product of the weights whose condition it meets. Unset makes all equally likely.
    limits: Limits  # `nodes` counts search nodes. `depth` is refused.
    no_cache: bool  # Neither read nor write the cache.


class QueryProbabilityResponse(TypedDict, total=False):
    """The probability. Nothing but `stats` is set unless `complete`."""

    probability: float  # P(event | given).
    probability_exact: Required[str]  # The same as a fraction.
    prior: float  # P(event).
    prior_exact: Required[str]  # The same as a fraction.
    independent: bool  # The event and the condition are independent. Unset with no condition.
    world_count: Required[int]  # How many worlds there are.
    complete: Required[bool]  # False if a limit stopped the count.
    stats: Stats  # What the answer cost.


class QuestionPart(TypedDict, total=False):
    """One of several things that a question asks about its problem."""

    kind: str  # A kind that takes the question's problem, or WRITTEN or CHOICE. Unset means the question's.
    points: float  # What it is worth. If no part says, they share the question's points equally.
    wording: str  # Your own words for the task.
    ask: Sequence[str]  # The fields of `Answer` to ask for and mark. Empty means the kind's usual ones.
    conventions: Conventions  # Overrides the question's conventions, field by field. A preset replaces them all.
    assignments: Sequence[Assignment]  # Replaces the question's assignments.
    chosen_node: str  # Optimal play reaches this node. Set only one of `chosen_node`, `pruned_node`.
    pruned_node: str  # Alpha-beta skips this node. Set only one of `chosen_node`, `pruned_node`.
    lines: int  # For WRITTEN: the lines of space on paper, from 0 to 200. Unset means 6.
    options: Sequence[Any]  # For CHOICE: from 2 to 26 different texts of up to 300 characters. They are shuffled for each paper, but one such as `None of the above` keeps its place.
    answer: Any  # For WRITTEN: a model answer, for the key. For CHOICE: the right option's text; or, to have the student pick all that apply, a list of them. The token holds it encrypted.
    keep_order: bool  # For CHOICE: do not shuffle the options. It must be set, either way, if an option seems to name others by letter.


class RandomVariable(TypedDict, total=False):
    """A variable, with its conditional probability table."""

    name: str  # Required.
    values: Sequence[Any]  # Texts, numbers or booleans. Unset means `true` and `false`, as texts.
    parents: Sequence[str]  # The names of its parents.
    table: Sequence[str]  # For each combination of the parents' values, the last parent changing fastest, the probability of each value. Each is a number, or a text such as `1/3`.


class Reading(TypedDict, total=False):
    """What the grader made of one blank."""

    field: Required[str]  # The field of `Answer`.
    key: Required[str]  # Where that field is a map, its key there.
    label: Required[str]  # What to call it.
    read_as: Required[str]  # The answer in its plain form, such as `N, Q, R, V`. Empty if there is a problem.
    problem: Required[str]  # Why it is unreadable or ambiguous. It was marked as if left empty.


class RecordedStep(TypedDict, total=False):
    """One step that an agent took."""

    state: str  # Required.
    action: str  # Required, except in TD.
    next: str  # Where it led. Unset ends the episode.
    reward: str  # Unset means 0.
    next_action: str  # For SARSA. Unset means the action of the following step, if that starts at `next`.


class Regular(TypedDict, total=False):
    """The variables' values, in order, lead an automaton from its start to an accepting state."""

    variables: Sequence[str]  # Their names.
    transitions: Sequence[Sequence[Any]]  # Each is a state, a value and the next state. States are texts or numbers. There may be several for one value, or none.
    start: Any  # A state. Required.
    accepting: Sequence[Any]  # The states in which it may end. None means any.


class RenderDiagramRequest(TypedDict, total=False):
    """Something to draw. It is blank unless `solved` or `step` is set."""

    solve_tree: SolveTreeRequest  # A search of a game tree. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    solve_csp: SolveCspRequest  # A textbook method for a constraint problem. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    propagate_csp: PropagateCspRequest  # Propagation. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    token: str  # An exercise's own picture. Needs the scope `author`, and takes no `view` or `step`. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    search_graph: SearchGraphRequest  # A search of a graph. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    prove_formula: ProveFormulaRequest  # A proof in logic. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    run_mcts: RunMctsRequest  # Monte Carlo tree search. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    find_cutsets: FindCutsetsRequest  # The search for smallest cycle cutsets. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    fill_logic_grid: FillLogicGridRequest  # The grids of a logic puzzle. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    infer_posterior: InferPosteriorRequest  # Exact inference in a Bayesian network. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    check_independence: CheckIndependenceRequest  # The paths of d-separation. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    sample_network: SampleNetworkRequest  # Samples of a Bayesian network. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    infer_sequence: InferSequenceRequest  # A hidden Markov model: its tables when blank, and else its trellis. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    solve_mdp: SolveMdpRequest  # A Markov decision process. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    learn_values: LearnValuesRequest  # Learning from recorded steps. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    choose_action: ChooseActionRequest  # A decision, as a tree. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`.
    solved: bool  # Show the answer. Set only one of `solved`, `step`.
    step: int  # Show the state after so many steps of the trace, from 0. Set only one of `solved`, `step`.
    view: str  # For a problem that has several pictures. Unset means its graph.
    format: str  # Unset means SVG.
    compact: bool  # Draw narrowly, for a small screen. A tree has smaller nodes, and no α or β under its leaves.


class RenderDiagramResponse(TypedDict, total=False):
    """A picture."""

    file: File  # The picture.
    description: Required[str]  # All that the picture shows, in words.


class RevealExerciseRequest(TypedDict, total=False):
    """A token to open."""

    token: str  # Required.


class RevealExerciseResponse(TypedDict, total=False):
    """An exercise and its key."""

    exercise: GenerateExerciseResponse  # As the student saw it.
    key: ExerciseKey  # For staff only.


class ReviewGameRequest(TypedDict, total=False):
    """A game to review. It need not be finished. Its fields mean what they do in `FindBestMoveRequest`."""

    game: str  # A name from `GET /v1/games`. Required.
    rules: dict[str, Any]  # The game's rules.
    position: str  # Where the game started. Unset is the usual start.
    moves: Sequence[str]  # The moves to review.
    limits: Limits  # `time_ms` is for the whole game; `depth` and `nodes` are for each search. None at all means a number of nodes that takes about 0.1 s, so that a review repeats exactly; with an `engine` it means 0.1 s for each move.
    search: SearchOptions  # Unset follows the game.
    no_cache: bool  # Neither read nor write the cache.
    seed: str  # Varies the playouts of MCTS.
    record: str  # A saved game, in place of `position` and `moves`.
    engine: str  # For chess: a UCI engine to review with instead of the built-in engine.


class ReviewGameResponse(TypedDict, total=False):
    """The review."""

    moves: Required[list[ReviewedMove]]  # One for each move, in the order played.
    complete: Required[bool]  # False if the time ran out. The earliest moves are then the ones left UNKNOWN.
    stats: Stats  # What the answer cost.


class ReviewedMove(TypedDict, total=False):
    """One move. Scores are for the side that made it."""

    move: Required[str]  # The move played.
    best_move: Required[str]  # The best move found. It is `move` if none was better, and empty if the verdict is UNKNOWN.
    score: Required[float]  # The score of the move played.
    best_score: Required[float]  # The score of the best move.
    verdict: Required[str]  # How much the move lowered the chance of winning. A proven result is a chance of 0, 50 or 100. An estimate becomes one through a logistic curve, on which 300 centipawns in chess are 75. With one player, it is the share of the expected score that the move gave up.
    mover: Required[str]  # Name of the side that moved, such as `X` or `White`.
    principal_variation: Required[list[str]]  # Expected play, starting with `best_move`.
    proven: Required[bool]  # Both scores are exact.


class RowSet(TypedDict, total=False):
    """Rows for tables to share."""

    rows: Sequence[Sequence[Any]]  # As in `Table`.
    words: Sequence[str]  # Rows of one letter to a value, as for a crossword. A table takes those that are as long as it is wide.


class RuleInfo(TypedDict, total=False):
    """One adjustable rule of a game."""

    name: Required[str]  # Its key in `rules`.
    description: Required[str]  # What it sets.
    default_value: Any  # A whole number or a Boolean.
    min: int  # The least value of a number.
    max: int  # The greatest value of a number.


class RunMctsRequest(TypedDict, total=False):
    """A Monte Carlo tree search. Each iteration adds the leftmost untried child, or else follows the best score: Q/N + exploration × √(log_factor × ln(the parent's N) / N). Ties go left."""

    branching: Sequence[int]  # How many children a node has at each depth; the last number holds for all below. Players take turns, and a node is named by the indices of the children that lead to it, from 0: `root`, `1`, `10`.
    tree: Tree  # In place of `branching`: the tree's shape, players and ids. Its values are not used, so a leaf that is only a name has that id, as in `[[x, y], [z, w]]`.
    playouts: Sequence[float]  # The result of each playout in turn, for MAX. There is one iteration for each.
    exploration: float  # From 0. Unset means √2.
    log_factor: float  # From 0. Unset means 1.
    opponent_gets: str  # Unset means NEGATIVE.
    counts: dict[str, MctsCount]  # The nodes that are in the search tree at the start, by name, each with its parent. Unset means the root alone.
    limits: Limits  # `depth` is how far a game's tree is built. `nodes` counts iterations.
    trace: bool  # Return the steps.
    no_cache: bool  # Neither read nor write the cache.


class RunMctsResponse(TypedDict, total=False):
    """The search tree that was built, and the move to play."""

    best_move: Required[str]  # Label of the root's most visited move. Ties go left.
    iterations: Required[list[RunMctsResponseRound]]  # In order.
    counts: Required[dict[str, MctsCount]]  # Each node's statistics at the end, by name.
    complete: Required[bool]  # False if a limit came before the last playout.
    trace: Required[list[MctsStep]]  # If asked for, the first 20,000 steps.
    trace_truncated: Required[bool]  # There were more steps than `trace` holds.
    stats: Stats  # What the answer cost.


class RunMctsResponseRound(TypedDict, total=False):
    """One round of selection, expansion, playout and update."""

    selections: Required[list[MctsSelection]]  # On the way down, at each node whose children had all been tried.
    node: Required[str]  # The node that the playout starts from: the one added, or one with no children.
    result: Required[float]  # The playout's result, for MAX.


class SampleNetworkRequest(TypedDict, total=False):
    """Samples to draw."""

    network: BayesianNetwork  # Required.
    query: Sequence[str]  # The variables whose joint distribution is estimated. Required.
    evidence: dict[str, Any]  # The observed values, by variable.
    given: str  # More evidence, as people type it: `Weather = sun, Alarm, ~Burglary`.
    method: str  # Unset means REJECTION.
    random_numbers: Sequence[str]  # Each is at least 0 and below 1, and picks the first value whose cumulative probability is above it. Samples are drawn until they run out. Required.
    order: Sequence[str]  # All the variables, each after its parents. Unset means as declared, as far as the parents allow.
    conventions: Conventions  # `reject_early` applies.
    limits: Limits  # `nodes` counts samples. `depth` is refused.
    trace: bool  # Return the steps.
    no_cache: bool  # Neither read nor write the cache.


class SampleNetworkResponse(TypedDict, total=False):
    """The samples and their estimate."""

    distribution: Required[list[JointProbability]]  # The estimate. Empty if no sample has any weight.
    samples: Required[list[NetworkSample]]  # In the order drawn.
    notes: Required[list[str]]  # Sentences for a person, such as how many numbers were left over.
    conventions: Conventions  # The conventions that were followed.
    complete: Required[bool]  # False if a limit stopped the work.
    trace: Required[list[ProbabilityStep]]  # The steps, if they were asked for.
    trace_truncated: Required[bool]  # The trace was cut at its limit.
    stats: Stats  # What the answer cost.
    order: Required[list[str]]  # The variables, in the order drawn.


class SearchGraphRequest(TypedDict, total=False):
    """A graph and how to search it. Decimals are read exactly: `0.1` is 1/10."""

    edges: Sequence[GraphEdge | str]  # Directed, unless `undirected` is set. An unset cost is 1.
    text: str  # More edges, as people type them: `S-A 5`, `S -> A: 5`, or a CSV. It may give the start, goals and heuristic too.
    undirected: bool  # Every edge can be taken both ways.
    start: str  # The state to start from. Required, unless `text` gives it.
    goals: Sequence[str]  # One or more states. Required, unless `text` gives them.
    heuristic: dict[str, float]  # Each state's estimate, by name. GREEDY and A_STAR need it. The start or a goal that is left out is 0.
    algorithm: str  # Unset means A_STAR if there is a heuristic, else UNIFORM_COST.
    limits: Limits  # `depth` is the most edges in a path. `nodes` counts what is taken from the frontier.
    conventions: Conventions  # Unset means AIMA's.
    trace: bool  # Return the steps, each with the frontier.
    no_cache: bool  # Neither read nor write the cache.
    heuristic_text: str  # More estimates, as people type them: `S=4, A=1`, or a CSV of states and estimates. An estimate may be `inf`.
    columns: dict[str, str]  # The role of each column of a table in `text`, keyed by its heading or as `column 3`. The roles are `source`, `target`, `cost`, `direction` and `ignore`. `{"*": "ignore"}` ignores every column that is not known.
    heuristic_columns: dict[str, str]  # The same for a table in `heuristic_text`, whose roles are `state`, `estimate` and `ignore`.
    puzzle: str  # In place of edges: a sliding puzzle, such as `1 2 3 / 4 _ 6 / 7 5 8`. `goals` holds one board in the same form.
    grid: str  # In place of edges: a grid or maze in rows, such as `S.# / ..G`, with `#` for a wall and a digit for the cost of entering a square. Squares are named `(row,column)`, from `(0,0)` at the top left. `start` and `goals` may name some in place of S and G.
    board_heuristic: str  # For a puzzle or a grid, whose default algorithm is A_STAR. Unset means MANHATTAN.
    move_order: str  # For a puzzle or a grid: the order of the four moves, such as `LRUD` or `north, east, south, west`. In a puzzle the blank moves. Unset means up, down, left, right, unless the conventions put children in the order of their names.


class SearchGraphResponse(TypedDict, total=False):
    """The answer key."""

    found: Required[bool]  # A goal was reached. False shows that there is no path only if `complete` is true and `cut_off` is false.
    path: Required[list[str]]  # The states from the start to the goal.
    cost: float  # What the path costs.
    cost_exact: Required[str]  # The same as a decimal or a fraction.
    order: Required[list[str]]  # The states taken from the frontier and not skipped, the goal last if it was taken.
    iterations: Required[list[SearchGraphResponsePass]]  # For ITERATIVE_DEEPENING: `order`, pass by pass.
    complete: Required[bool]  # False if a limit on nodes or time stopped the search.
    cut_off: Required[bool]  # In the last pass, the depth limit kept a node from being expanded.
    optimal: bool  # Where a path was found: no path to any goal costs less.
    cheapest_path: Required[list[str]]  # A path of least cost to any goal. Empty if there is none, or if `notes` says that a board was too large to find it.
    cheapest_cost_exact: Required[str]  # What that costs, as a decimal or a fraction.
    heuristic_check: CheckHeuristicResponse  # For GREEDY and A_STAR: whether the heuristic is admissible and consistent.
    notes: Required[list[str]]  # Sentences for a person: why the search missed the cheapest path or stopped, and how the graph was read.
    trace: Required[list[GraphStep]]  # If asked for, the first 20,000 steps.
    trace_truncated: Required[bool]  # The search had more steps than `trace` holds. The rest of the answer is whole.
    algorithm: Required[str]  # The algorithm that was used.
    conventions: Conventions  # The conventions that were followed.
    stats: Stats  # What the answer cost.
    moves: Required[list[str]]  # For a puzzle or a grid: the moves along `path`, each `up`, `down`, `left` or `right`.


class SearchGraphResponsePass(TypedDict, total=False):
    """One pass of iterative deepening."""

    depth: Required[int]  # The depth limit.
    order: Required[list[str]]  # The states taken in this pass.


class SearchNode(TypedDict, total=False):
    """A node of the search tree: one path from the start."""

    id: Required[int]  # Counts the nodes in the order made, from 0 in each pass.
    path: Required[list[str]]  # Its states, the node's own last.
    cost_exact: Required[str]  # What the path costs, as a decimal or a fraction.
    priority_exact: Required[str]  # What the frontier is sorted by. Empty where it is a plain queue or stack.


class SearchOptions(TypedDict, total=False):
    """The engine's switches. With the three selective ones off, a depth limit gives the minimax value at that depth. A switch does nothing in a game that has no use for it, such as `quiescence` with no captures, or any in Pig."""

    algorithm: str  # Except for MCTS, it changes the work and not the value.
    transposition_table: bool  # Remember bounds on positions. Unset means on.
    history: bool  # Order moves by history counts and killer moves. Unset means on.
    quiescence: bool  # Selective: play out captures and forced moves beyond the depth limit. Unset follows the game.
    null_move: bool  # Selective: cut off where even passing is good enough. Unset follows the game. A search of over 300,000 nodes then also tries to prove a mate in three, which zugzwang could hide from it.
    reductions: bool  # Selective: search late moves less deeply, and skip hopeless ones near the leaves. Unset follows the game.
    iterative_deepening: bool  # Search each depth in turn. Unset means on. False needs `limits.depth`.
    threads: int  # The most threads to use, from 1. Unset means 1. The service gives fewer past its operator's cap, or while its cores have other work. A search that is limited by depth or nodes uses one.


class Seating(TypedDict, total=False):
    """Guests at one table, whose seats are numbered from 1."""

    guests: Sequence[str]  # Their names, two or more.
    straight: bool  # The seats are in a row. Otherwise the table is round, and the last seat is next to the first.
    together: Sequence[Sequence[Any]]  # Pairs of guests who sit next to each other.
    apart: Sequence[Sequence[Any]]  # Groups of guests, of whom no two sit next to each other.
    fixed: dict[str, int]  # The seat of some guests, by name.
    seats_as_variables: bool  # The variables are `seat1` and so on, with the guests as values. Otherwise they are the guests, with seats as values.
    seats: int  # How many seats there are. Unset means one for each guest, as `seats_as_variables` needs.


class ShownMove(TypedDict, total=False):
    """A move as a person sees it."""

    move: Required[str]  # As a request takes it.
    label: Required[str]  # As a saved game has it, such as `Nf3`.
    side: Required[int]  # Who makes it.
    by_chance: Required[bool]  # Chance makes it, in that side's turn.
    cells: Required[list[str]]  # The cells to choose for it, in order: where a piece starts, and each place where it lands. Empty for a pass.
    captured_cells: Required[list[str]]  # In checkers: the cells of the pieces that it jumps.
    choice: Required[str]  # What tells it from other moves with the same cells, such as `Knight` for a promotion.
    remark: Required[str]  # Of a move that was played: a sentence on what it did, such as earning another turn. Often empty.
    die: int  # The face that a die shows.


class SolutionTable(TypedDict, total=False):
    """A solution's values for the arrays that have the same indices."""

    indices: Required[list[str]]  # Their names in `for_each`. The table of the variables that are in no array has none.
    arrays: Required[list[str]]  # The arrays' names.
    rows: Required[list[list[Any]]]  # Each has the indices, and then each array's value. That is null where an `equals` is undefined.


class SolveCspRequest(TypedDict, total=False):
    """A problem and how to solve it. An option of another algorithm is refused, but any takes `seed` and `conventions`."""

    problem: Problem  # Required.
    algorithm: str  # Unset means BACKTRACKING if a textbook option or `trace` is set, else AUTO.
    inference: str  # BACKTRACKING: what follows each assignment. Unset means NONE.
    variable_order: str  # BACKTRACKING; or for DOMAIN_SPLITTING, AS_GIVEN or MRV. Unset means AS_GIVEN.
    value_order: str  # BACKTRACKING. Unset means AS_GIVEN.
    propagate_first: bool  # BACKTRACKING: make the problem arc consistent before searching.
    seed: str  # Decides every random choice; BACKTRACKING makes none. The same seed gives the same run.
    max_steps: int  # A local search: steps before giving up, from 0. Unset means 100,000.
    max_solutions: int  # How many solutions to return, up to 100,000; 0 only with `count`. Unset means 1.
    count: bool  # Go on to count all solutions.
    conventions: Conventions  # Only BACKTRACKING and DOMAIN_SPLITTING depend on them. Unset means AIMA's.
    limits: Limits  # `depth` is refused. `nodes` counts values tried, repairs, moves of annealing, or in CP-SAT conflicts.
    trace: bool  # Return the steps of the search.
    no_cache: bool  # Neither read nor write the cache.
    initial_assignment: dict[str, Any]  # Values by name, as in `solutions`. A local search starts from them, and gives other variables random ones. AUTO stays near them: see `change_cost`. There a value need not be in its domain, and one that differs from an allowed value only in case, spacing or width is read as that value.
    explain: bool  # If there is no solution, find constraints that clash.
    backjumping: str  # BACKTRACKING. Unset means NONE.
    repair_order: Sequence[str]  # MIN_CONFLICTS: the variables to repair, in order, in place of random ones. Ties then go to the value listed first.
    tree_order: Sequence[str]  # TREE_STRUCTURED: the variables, each after its parent; or the root alone. Unset takes the first variable as the root.
    change_cost: int  # AUTO: what each change to `initial_assignment` adds to the objective, from 0 to 10^9. Unset means 1, which gives the fewest changes; but 0 if the problem optimises already, so that the values are only where the search starts.
    annealing: Annealing  # SIMULATED_ANNEALING. Unset leaves everything to `seed`.
    threads: int  # For AUTO: the most threads to use on a hard problem, from 1. Unset means 1. The service gives fewer past its operator's cap, or while its cores are needed. With several, the solution may differ from run to run.


class SolveCspResponse(TypedDict, total=False):
    """The solutions, and how they were found."""

    status: Required[str]  # Running out of time is never UNSATISFIABLE.
    solutions: Required[list[dict[str, Any]]]  # Each gives every variable's value, by name.
    solution_count: Required[int]  # Solutions found, returned or not.
    complete: Required[bool]  # `solution_count` is all that there are.
    assignment_order: Required[list[str]]  # BACKTRACKING and TREE_STRUCTURED: the variables in the order assigned on the way to the first solution.
    trace: Required[list[CspStep]]  # If asked for, the first 20,000 steps.
    trace_truncated: Required[bool]  # The search had more steps than `trace` holds. The rest of the answer is whole.
    stats: Stats  # What the answer cost, with the textbook counters.
    conventions: Conventions  # The conventions that BACKTRACKING followed, or would have.
    variables: Required[list[str]]  # The variables' names in declared order, which a `Struct` does not keep.
    best_assignment: dict[str, Any]  # When a local search gives up: the assignment with fewest conflicts that it saw.
    violated: Required[list[str]]  # Names of the constraints that `best_assignment` breaks, or of the soft ones that the solution breaks.
    initial_domains: dict[str, Any]  # With `trace`: each variable's values before the first step, by name.
    engine: Required[str]  # The solver that found the answer.
    objective: int  # When optimising: the solution's objective, with the weights of broken soft constraints counted against it.
    objective_bound: int  # When optimising: no solution has a better objective than this.
    conflict: Required[list[str]]  # With `explain`: names of constraints that cannot all hold. Empty if the fault lies in a domain or the objective.
    conflict_minimal: Required[bool]  # No constraint can be left out of `conflict`. False if a limit stopped it from being shrunk, or if it is the whole of a shortage among over 12 constraints.
    domains: dict[str, Any]  # TREE_STRUCTURED: each variable's values after the backward pass, by name.
    explanation: Required[str]  # With `explain`: why there is no solution, in a sentence for a person.
    changed: Required[list[str]]  # AUTO: the variables whose values differ from those in `initial_assignment`.
    timetable: TimetableReport  # For a timetable: the first solution by slot.
    ratio: float  # In place of `objective`, where that is a ratio.
    ratio_exact: Required[str]  # The same as a fraction, such as `7/2`.
    notes: Required[list[str]]  # Sentences for a person: how the problem's file was read, and what in it was left out.
    tables: Required[list[SolutionTable]]  # For a model with arrays: the first solution by their indices.


class SolveMdpRequest(TypedDict, total=False):
    """A Markov decision process, as one of `transitions`, `text` and `grid`. A state with no action is terminal, and worth 0."""

    transitions: Sequence[Transition]  # States and actions keep the order in which they first appear.
    grid: str  # A grid world, in rows: `.` or `_` is a free square, `#` a wall, and a number an exit that pays it. `S` is free too. A square is named `(column,row)`, from `(1,1)` at the bottom left. The actions are `up`, `down`, `left` and `right`, and in an exit only `exit`.
    discount: str  # From 0 to 1. Unset means 1.
    algorithm: str  # Unset means VALUE_ITERATION.
    iterations: int  # How many iterations to run, from 0. Unset runs until the values settle, and is refused if they never can.
    text: str  # The transitions as a table: on each line a state, an action, the next state, a probability and a reward. A first line of headings may give another order.
    noise: str  # In a grid, the probability that a move slips sideways, half to each side. Unset means 0.
    living_reward: str  # In a grid, the reward for each move. Unset means 0.
    state_rewards: dict[str, str]  # A reward for being in a state, by name. It is added to the value of each action there, and a terminal state is worth it.
    policy: dict[str, str]  # The action to evaluate, or to start policy iteration from, by state. The key `*` stands for the states not named. In POLICY_EVALUATION, `random` takes each action equally often.
    conventions: Conventions  # `in_place` and `reward_on_entry` apply.
    limits: Limits  # `nodes` counts sweeps over the states. `depth` is refused.
    trace: bool  # Return the table after each iteration.
    no_cache: bool  # Neither read nor write the cache.


class SolveMdpResponse(TypedDict, total=False):
    """The values, and what follows from them."""

    values: Required[dict[str, float]]  # By state.
    values_exact: Required[dict[str, str]]  # The same as fractions.
    q_values: Required[dict[str, dict[str, Any]]]  # By state and then action: the expected reward, plus the discounted `values` of the next states.
    q_values_exact: Required[dict[str, dict[str, Any]]]  # The same as fractions.
    policy: Required[dict[str, str]]  # By state: the action with the greatest of `q_values`, also after POLICY_EVALUATION. Ties go to the first, unless that would loop for ever and miss the value.
    iterations: Required[int]  # How many iterations ran.
    converged: Required[bool]  # The last iteration changed next to nothing.
    complete: Required[bool]  # False if a limit stopped the work. The values are then those of the last whole iteration.
    conventions: Conventions  # The conventions that were followed.
    trace: Required[list[DecisionStep]]  # The steps, if they were asked for.
    trace_truncated: Required[bool]  # The trace was cut at its limit.
    stats: Stats  # What the answer cost.


class SolveTreeRequest(TypedDict, total=False):
    """A tree and how to search it. Options combine; a combination with no meaning is refused."""

    tree: Tree  # Required.
    algorithm: str  # Unset means ALPHA_BETA.
    limits: Limits  # In `depth` every edge is a ply, a chance node's too. Unset is the whole tree.
    iterative_deepening: bool  # Search to `start_depth`, then one ply deeper each time.
    start_depth: int  # Depth of the first iteration, from 1. Unset means 1.
    quiescence_depth: int  # Plies beyond the depth limit in which `unquiet` nodes are still expanded. Unset means 0.
    move_ordering: str  # Unset means AS_GIVEN.
    history_counts: dict[str, int]  # For HISTORY: each move's count at the start. Others start at 0.
    ordering_depth: int  # For STATIC_VALUES: the depth whose static values are backed up, from 1. Unset means 1.
    transposition_table: bool  # Remember bounds on each position at each remaining depth. Unset means on for MTDF, else off.
    value_bounds: ValueRange  # Every value lies in this range, which lets chance nodes prune. For MAXN, every utility does, and a player who gets `max` looks no further.
    conventions: Conventions  # Unset means AIMA's.
    trace: bool  # Return the steps of the search.
    no_cache: bool  # Neither read nor write the cache.
    beam_width: int  # Forward pruning: search only this many children of each node, those with the best static values. From 1.
    null_move: bool  # Forward pruning: try a node's `null_move` child first, and cut off if even passing is good enough.
    first_guess: float  # For MTDF: the first guess at the value. Unset means 0. Later iterations guess the last value.
    return_tree: bool  # Return `tree`, with ids and players filled in.
    return_positions: bool  # For the tree of a game: return `visited_positions`.
    max_sum: float  # For MAXN: no leaf's utilities add up to more than this, which allows Korf's shallow pruning. No utility may then be below `value_bounds.min`, or 0 if that is unset.
    value_only: bool  # Return only the value and the line, which is far quicker for a large tree. Every list and map about other nodes or moves is left empty, in `iterations` too. Cannot go with `trace`, `return_tree` or `return_positions`.


class SolveTreeResponse(TypedDict, total=False):
    """The answer key. With iterative deepening it describes the last finished iteration."""

    value: float  # The root's value. Unset if it depends on an unknown, or if a limit came before any search finished.
    value_exact: Required[str]  # The same as a fraction, such as `7/2`.
    best_move: Required[str]  # Label of the root's best move. Empty if the root is a leaf or a chance node, or `value` is unset.
    principal_variation: Required[list[str]]  # Ids along best play, from the root to a leaf, the depth limit or a chance node.
    visited: Required[list[str]]  # Ids in the order entered. A node searched again is listed again.
    evaluated: Required[list[str]]  # Ids whose utility or static value was read, in order.
    pruned: Required[list[str]]  # Ids that the same search would visit without pruning but did not, depth first. Empty if no search finished.
    node_values: Required[dict[str, float]]  # The value that each node last returned, by id.
    node_results: Required[dict[str, NodeResult]]  # The same as a fraction, and whether it is exact, by id.
    child_order: Required[dict[str, list[Any]]]  # Where there is an ordering: the ids of each sorted node's children, by id.
    history_counts: Required[dict[str, int]]  # For HISTORY: each move's count at the end.
    complete: Required[bool]  # False if a limit on nodes or time stopped the search.
    trace: Required[list[TreeStep]]  # If asked for, the first 20,000 steps.
    trace_truncated: Required[bool]  # The search had more steps than `trace` holds. The rest of the answer is whole.
    stats: Stats  # What the answer cost.
    iterations: Required[list[Iteration]]  # With iterative deepening, each finished iteration.
    conventions: Conventions  # The conventions that were followed.
    may_differ_from_minimax: Required[bool]  # Forward pruning was on, so the value and move may differ from minimax's.
    tree: Tree  # The tree with its children in the order last searched. Set with `return_tree`, STATIC_VALUES or PERFECT.
    unknowns: Required[list[str]]  # The unknowns in the tree. If any, nothing is pruned, and only nodes that depend on none of them have a value.
    utilities: Required[list[float]]  # MAXN: the root's utility for each player. `value` and `node_values` are then the first player's.
    node_utilities: Required[dict[str, str]]  # MAXN: each node's utilities, exactly, such as `(15, 9)`, by id. A node that shallow pruning cut short has bounds, such as `(≤2, ≥7, ≤2)`, and is in neither `node_values` nor `node_results`.
    notes: Required[list[str]]  # Sentences for a person, such as that tuples were read as one more ply.
    visited_positions: Required[list[str]]  # If asked for: the position at each node of `visited`, in the game's notation.


class SolveUnknownRequest(TypedDict, total=False):
    """A question about the unknowns in a tree."""

    tree: Tree  # Required.
    solve_for: str  # The unknown to solve for. May be left out if the tree has only one.
    ranges: dict[str, ValueRange]  # The range of each unknown, by name. Unset means all real numbers.
    conventions: Conventions  # Unset means AIMA's.
    chosen_node: str  # Optimal play reaches this node, with no tie on the way. Give its id, or the label of the move into it. Set only one of `chosen_node`, `pruned_node`, `nothing_pruned`.
    pruned_node: str  # Alpha-beta skips this node. Give its id, or the label of the move into it. Set only one of `chosen_node`, `pruned_node`, `nothing_pruned`.
    nothing_pruned: bool  # Alpha-beta skips no node. Set only one of `chosen_node`, `pruned_node`, `nothing_pruned`.
    limits: Limits  # `nodes` counts the cases examined. `depth` is refused.
    no_cache: bool  # Neither read nor write the cache.
    joint: bool  # In place of `solve_for`: find the `condition` on all the unknowns together.
    integers: bool  # With `joint`: the unknowns are whole numbers, which may shorten the condition.


class SolveUnknownResponse(TypedDict, total=False):
    """The values for which the goal holds, whatever the other unknowns are; or with `joint`, the condition on them all."""

    intervals: Required[list[Interval]]  # Disjoint and in rising order.
    notation: Required[str]  # Such as `(8, inf)`, `[0, 24)`, `[1, 2] U (3, inf)`, `none` or `all`. Empty unless `complete`.
    complete: Required[bool]  # False if a limit stopped the work; nothing is then known.
    conventions: Conventions  # The conventions that were followed.
    stats: Stats  # What the answer cost.
    condition: Required[str]  # With `joint`: within the ranges, the goal holds exactly when this does. Comparisons joined by `and` and `or`, such as `A > 7 and (B < C or B < 4)`; or `True` or `False`.
    root_value: Required[str]  # With `joint`: the root's value where the condition holds, such as `min(C, 11)`. Empty if it never does.


class Stats(TypedDict, total=False):
    """What an answer cost."""

    cache: Required[str]  # What the cache did for this request.
    time_ms: Required[float]  # Milliseconds spent solving, or on a HIT looking the answer up.
    nodes: Required[int]  # Nodes searched for this request; 0 on a HIT.
    assignments: int  # Textbook constraint search: values that passed the consistency check and were assigned.
    backtracks: int  # Textbook constraint search: assignments withdrawn with no solution found beneath them.
    checks: int  # Textbook constraint methods: tests of a combination of values against the constraints on its variables.
    extensions: int  # Textbook constraint search: search nodes taken up, counting the root, dead ends and solutions.
    repairs: int  # Min-conflicts: repairs made. Hill climbing and simulated annealing: moves made.
    overdue: bool  # Set if the time ran out while the request was being read or its answer written. The answer then says that it is not complete and holds nothing else; but a constraint problem's may keep all except its trace and its later solutions. That one is not `complete` if it has lost solutions, although `solution_count` still counts them.
    cpu_ms: Required[float]  # The processor time that the request got, in milliseconds; 0 on a HIT. Well under `time_ms`, the service is crowded.
    cut_short: Required[bool]  # The work was unfinished, and ended before the request's own depth or node limit, or before its time was up: at the time cap, at a shutdown, or to make room for other searches.


class StreamExportRequest(TypedDict, total=False):
    """An export to make, with progress."""

    export: ExportExercisesRequest  # Required. An error names a field of this message.


class StreamExportResponse(TypedDict, total=False):
    """How far an export has got."""

    stage: Required[str]  # What is being done, such as `Writing exam.html`. Empty in the last message.
    done: Required[int]  # How many of the stage's items are finished.
    total: Required[int]  # How many items the stage has.
    export: ExportExercisesResponse  # Set in the last message only.


class StreamSolutionsRequest(TypedDict, total=False):
    """A problem whose solutions are wanted as they come."""

    problem: Problem  # Required.
    max_solutions: int  # Stop after so many, from 1 to 100,000. Unset means as many as an answer can hold. An optimisation takes only 1.
    seed: str  # Decides every random choice.
    limits: Limits  # `depth` is refused.
    initial_assignment: dict[str, Any]  # Values to stay near, as in `SolveCspRequest`.
    change_cost: int  # What each change to them costs, as in `SolveCspRequest`.
    threads: int  # As in `SolveCspRequest`.


class StreamSolutionsResponse(TypedDict, total=False):
    """One solution, or the verdict. Its fields mean what they do in `SolveCspResponse`."""

    solutions: Required[list[dict[str, Any]]]  # The next solution, or a better one. The last message has none, except that an optimisation repeats its best.
    variables: Required[list[str]]  # The variables' names in declared order.
    status: Required[str]  # What is known so far.
    solution_count: Required[int]  # Solutions so far.
    complete: Required[bool]  # `solution_count` is all that there are.
    objective: int  # The solution's objective.
    objective_bound: int  # No solution has a better objective than this.
    violated: Required[list[str]]  # Names of the soft constraints that the solution breaks.
    engine: Required[str]  # The solver that found it.
    stats: Stats  # The cost so far.
    final: Required[bool]  # This is the last message.
    changed: Required[list[str]]  # The variables whose values differ from those in `initial_assignment`.
    timetable: TimetableReport  # For a timetable: the solution by slot.
    ratio: float  # In place of `objective`, where that is a ratio.
    ratio_exact: Required[str]  # The same as a fraction.
    notes: Required[list[str]]  # Sentences for a person: how the problem's file was read, and what in it was left out.
    tables: Required[list[SolutionTable]]  # For a model with arrays: the solution by their indices.


class Table(TypedDict, total=False):
    """Combinations of values."""

    variables: Sequence[str]  # Names, one for each column.
    rows: Sequence[Sequence[Any]]  # One value for each variable.
    forbidden: bool  # The rows are the forbidden combinations, not the allowed ones.
    row_set: str  # In place of `rows`: a name in the problem's `row_sets`.


class Tally(TypedDict, total=False):
    """A count."""

    label: Required[str]  # What to call it.
    value: Required[int]  # How many.
    side: int  # Whose it is, if it is one side's.


class Task(TypedDict, total=False):
    """Something that runs from its start up to, but not at, its start plus its duration."""

    start: str  # Name of the variable that is its start.
    duration: int  # From 0. Required, unless there is `duration_variable`. A task of no duration is never in the way.
    demand: int  # In `cumulative`: how much of the resource it uses, from 0. Unset means 1.
    duration_variable: str  # In place of `duration`: the name of a variable, which is never negative.
    demand_variable: str  # In place of `demand`: the name of a variable, which is never negative.
    present: str  # Makes it optional: it runs only where this expression holds, such as `machine == 2`.
    for_each: str  # Makes it stand for many, one for each combination of indices, such as `j in jobs`.
    from_data: dict[str, str]  # As in `Constraint`, such as `{"duration": "hours[j]"}`.


class Timetable(TypedDict, total=False):
    """No student has two exams in one slot. The exams are the variables, in sorted order."""

    slots: int  # How many slots, from 1. Values are 1 to this. Unset means the sum of `slots_per_day`.
    enrolments: str  # A CSV with a header that names a student column and an exam column. Set only one of `enrolments`, `carter`.
    carter: str  # Carter's `.stu` format: one student's exam numbers on each line. Set only one of `enrolments`, `carter`.
    spread: bool  # Minimise Carter's cost: for each student, 16, 8, 4, 2 or 1 for two exams that are 1 to 5 slots apart.
    seats: int  # The most students who sit in one slot, from 1. Unset means any number.
    slots_per_day: Sequence[int]  # How many slots each day has, in order. One number alone is for every day.
    same_day_cost: int  # With days: what two of a student's exams on one day cost, from 0 to 1,000. Unset means 16 with `spread`, else 1.
    allowed_slots: dict[str, Any]  # By exam: the slot that it must have, or a list of those that it may.
    forbidden_slots: dict[str, Any]  # By exam: a slot that it must not have, or a list of them.
    columns: dict[str, str]  # By a heading, or `column 3`: what that column of `enrolments` holds. The roles are `student`, `exam` (several columns then name one exam together), `exams`, `status` and `ignore`. `{"*": "ignore"}` ignores every column that is not known.


class TimetableReport(TypedDict, total=False):
    """A timetable by slot, with its effect on students."""

    slots: Required[list[TimetableReportSlot]]  # In order.
    students: Required[int]  # The number of students.
    back_to_back: Required[int]  # How many ever have exams in two successive slots of a day.
    two_in_a_day: int  # How many ever have two exams in a day. Unset if the timetable has no days.
    cost_per_student: float  # The part of `objective` that is due to `spread` and to days, divided by `students`. Unset without those.


class TimetableReportSlot(TypedDict, total=False):
    """A slot that has exams."""

    slot: Required[int]  # From 1.
    day: int  # From 1. Unset if the timetable has no days.
    exams: Required[list[str]]  # Their names.
    students: Required[int]  # How many sit them.
    back_to_back: Required[int]  # How many of those sat an exam in the slot before, on the same day.


class Transition(TypedDict, total=False):
    """One thing that an action can lead to."""

    state: str  # Where the action is taken. Required.
    action: str  # Required.
    next: str  # Where it leads. Required.
    probability: str  # Unset means 1. Those of one state and action must sum to 1, to within 0.00001.
    reward: str  # Unset means 0.


class Tree(TypedDict, total=False):
    """A game tree."""

    root: Node  # As nested nodes. Set only one of `root`, `text`, `game`.
    text: str  # In the text notation, such as `[[3,12,8],[2,x,6]]`. Set only one of `root`, `text`, `game`.
    game: GameTree  # As the moves of a built-in game, to the depth that the search needs. Set only one of `root`, `text`, `game`.


class TreeStep(TypedDict, total=False):
    """One step of a search. Numbers are fractions, `inf` or `-inf`."""

    node: Required[str]  # Id of the node at which the step happens.
    alpha: Required[str]  # The node's α after the step. Empty under MINIMAX.
    beta: Required[str]  # The node's β after the step. Empty under MINIMAX.
    why: Required[str]  # One sentence that says why.
    start: TreeStepStart  # A search from the root begins. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`.
    enter: TreeStepEnter  # The search arrives at the node. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`.
    expand: TreeStepExpand  # The node lists its children in search order. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`.
    evaluate: TreeStepEvaluate  # The node's value is read. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`.
    update: TreeStepUpdate  # The node receives a child's value. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`.
    cutoff: TreeStepCutoff  # The node skips children. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`.
    table_hit: NodeResult  # The transposition table supplies the node's value. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`.
    returned: NodeResult  # The node returns its value. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`.


class TreeStepCutoff(TypedDict, total=False):
    """A node skips children."""

    skipped: Required[list[str]]  # Their ids. Empty if the test succeeded at the last child.
    forward: Required[bool]  # The skip is a beam's or a null move's guess, not a proof.


class TreeStepEnter(TypedDict, total=False):
    """The search arrives at a node."""

    ply: Required[int]  # Plies from the root.
    player: Required[str]  # Who moves there: `MAX`, `MIN` or `CHANCE`; under MAXN, the player's number from 1.
    depth_left: int  # Plies left before the depth limit. Unset if there is no limit.
    quiescence_left: int  # Plies of quiescence search left. Unset if there is none.


class TreeStepEvaluate(TypedDict, total=False):
    """A utility or static value is read."""

    value_exact: Required[str]  # The value read.


class TreeStepExpand(TypedDict, total=False):
    """A node lists its children in search order."""

    children: Required[list[str]]  # Their ids, in the order to be searched.
    history_counts: Required[dict[str, int]]  # For HISTORY: the count of each child's move, by the child's id.


class TreeStepStart(TypedDict, total=False):
    """A search from the root begins: one for each iteration, and for each pass of MTD(f)."""

    depth: int  # The depth limit. Unset means the whole tree.


class TreeStepUpdate(TypedDict, total=False):
    """A node receives a child's value, and updates its best so far and its bound."""

    child: Required[str]  # Id of the child.
    child_value_exact: Required[str]  # What the child returned.
    value_exact: Required[str]  # The node's best value so far; at a chance node, the weighted sum so far.
    best_move: Required[str]  # Label of the node's best move so far. Empty at a chance node.


class TruthTable(TypedDict, total=False):
    """The truth of some sentences in each model."""

    columns: Required[list[str]]  # The symbols by name, each sentence, `KB` for all the sentences together if there are several, and any query.
    rows: Required[list[TruthTableRow]]  # Up to 1,024. Of a longer table, only rows in which the formula holds.
    model_count: Required[int]  # In how many rows of the whole table the formula holds.


class TruthTableRow(TypedDict, total=False):
    """One model."""

    values: Required[list[bool]]  # One for each column.


class UtilityTable(TypedDict, total=False):
    """A utility for each combination of some variables' values."""

    parents: Sequence[str]  # Variables of the network, and perhaps the decision.
    table: Sequence[str]  # The last parent changes fastest.


class ValueRange(TypedDict, total=False):
    """A closed range of values."""

    min: float  # The least value. Unset means no bound.
    max: float  # The greatest value. Unset means no bound.


class Variable(TypedDict, total=False):
    """A variable, or an array of them, and its domain: `values`, `min` and `max`, or `domain`."""

    name: str  # Unique. Required.
    values: Sequence[Any]  # Integers within ±2^53 or strings, in the order that BACKTRACKING tries them. None at all is an empty domain.
    min: int  # The least of a range of integers.
    max: int  # The greatest of a range of integers.
    for_each: str  # Makes it an array with these indices, such as `ta in tas, s in sections if rank[ta, s] > 0`. Its variables are named like `teaches[TA1, S2]`.
    domain: str  # Its values as an expression in the data and the indices, such as `rooms` or `range(most[ta] + 1)`.
    equals: str  # In place of a domain: an expression that the name stands for. It adds no variable, but is shown in `tables` beside an array that has the same indices.
    default: Any  # What a cell that `for_each` leaves out stands for. Unset, it is an error to use one.


class WorkingTable(TypedDict, total=False):
    """Part of a worked solution."""

    title: Required[str]  # What the table shows.
    columns: Required[list[str]]  # The headings.
    rows: Required[list[WorkingTableRow]]  # The steps, in order.


class WorkingTableRow(TypedDict, total=False):
    """One step. Steps are numbered from 1, across all the tables."""

    cells: Required[list[str]]  # One for each column.


class WorldWeight(TypedDict, total=False):
    """A factor in the weight of some worlds."""

    when: str  # An expression that picks the worlds. Required.
    weight: str  # Such as `3`, `0.2` or `1/3`; not negative. Required.
