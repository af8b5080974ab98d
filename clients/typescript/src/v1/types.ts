// Generated from the OpenAPI file. Run `make generate`.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** No two of the variables are equal. */
export interface AllDifferent {
  /** Their names. */
  variables?: string[];
  /** Further things that must differ, from each other and from those: expressions such as `A - B`. */
  expressions?: string[];
  /** Values that any number of them may share. */
  exceptions?: Json[];
  /** In place of the other fields: lists of variables' names, of which no two have all the same values. */
  lists?: Json[][];
}

/** A position to analyse. Its fields mean what they do in `FindBestMoveRequest`. */
export interface AnalyzePositionRequest {
  /** A name from `GET /v1/games`. Required. */
  game?: string;
  /** The game's rules. */
  rules?: Record<string, Json>;
  /** The position. Unset is the start. */
  position?: string;
  /** Moves played from `position`. */
  moves?: string[];
  /** None at all, with no clock, means 1 s. */
  limits?: Limits;
  /** How many of the best moves to score. Unset means 1. */
  max_lines?: number;
  /** Unset follows the game. */
  search?: SearchOptions;
  /** Neither read nor write shared table entries, and start from an empty table. */
  no_cache?: boolean;
  /** Budgets the time. */
  clock?: Clock;
  /** From 1 to 10. Unset means 10. */
  strength?: number;
  /** Varies the choices made below full strength, and the playouts of MCTS. */
  seed?: string;
  /** A saved game, in place of `position` and `moves`. */
  record?: string;
  /** For chess: a UCI engine to search instead of the built-in engine. */
  engine?: string;
  /** Give each of `lines` its `in_words` and `winning_chance`. */
  explain?: boolean;
}

/** The best move at one depth. Its fields mean what they do in `FindBestMoveResponse`. */
export interface AnalyzePositionResponse {
  /** Always legal. Empty if the game is over. */
  best_move: string;
  /** That move's score. */
  score: number;
  /** `score` is exact. */
  proven: boolean;
  /** UNKNOWN unless proven. */
  outcome: Outcome;
  /** Plies searched in full. */
  depth: number;
  /** Expected play. */
  principal_variation: string[];
  /** Up to `max_lines` moves, best first. */
  lines: Line[];
  /** Moves until the win, negative when losing. */
  mate_in?: number;
  /** The cost so far. */
  stats?: Stats;
  /** This is the last message: the answer to act on. */
  final: boolean;
}

/** What a question on simulated annealing prescribes. The run ends at a solution, a temperature of 0, or the end of a list. */
export interface Annealing {
  /** The change proposed at each step. Unset means a random other value for a random variable. */
  proposals?: Assignment[];
  /** The temperature at each step, from 0. One alone stays as it is, unless there is `cooling`. Unset means 10, cooled by 0.97. */
  temperatures?: number[];
  /** After the last of `temperatures`, each is the one before times this, which is above 0 and at most 1. */
  cooling?: number;
  /** From 0 to 1. The next is taken for each change that adds conflicts, which is accepted if the number is below its probability. Too few are refused. Unset means random ones. */
  random_numbers?: number[];
  /** Every step takes one of `random_numbers`, whether it needs it or not. */
  number_every_step?: boolean;
}

/** An answer of any kind. Each text is read as students write it: `A=7`, `1 3/10`, `N, V, and all of H`, `F->N`, `<4`. Names are read in any case. Numbers may be rounded to two places. `?` and `idk` count as nothing written. So does an empty list, which earns nothing: to say that there is none, send `["none"]`. */
export interface Answer {
  /** The root's value. */
  value?: string;
  /** Label of the root's best move, or the id of the child that it leads to. */
  best_move?: string;
  /** Ids of the nodes skipped: a subtree's root, its leaves, or all of it. */
  pruned?: string[];
  /** The value of each inner node, by id. */
  node_values?: Record<string, string>;
  /** The root's value in each iteration, by depth. */
  values_by_depth?: Record<string, string>;
  /** The ids evaluated in each iteration, in order, by depth. */
  evaluated_by_depth?: Record<string, Json[]>;
  /** A set of numbers: `(8, inf)`, `x > 8`, `2 <= x < 5`, `[1, 2] U (3, inf)`, `none` or `all`. */
  notation?: string;
  /** The values that each variable has left, by name. A variable left out keeps them all. */
  domains?: Record<string, Json[]>;
  /** The variables in the order assigned on the way to the first solution. */
  assignment_order?: string[];
  /** The values of the first variable assigned, in the order that LCV gives them. */
  first_value_order?: string[];
  /** Each variable's value in any solution, by name. */
  solution?: Record<string, string>;
  /** A formula, written as for `/v1/logic/cnf`. */
  formula?: string;
  /** The states in the order taken from the frontier. The start and the goal may be left out. */
  order?: string[];
  /** The states on the path that a search finds. */
  path?: string[];
  /** What that path costs. */
  cost?: string;
  /** The cost of the cheapest path to a goal, by state. */
  true_costs?: Record<string, string>;
  /** The states whose estimate is above their true cost. */
  overestimated?: string[];
  /** The edges along which the estimate drops by more than the cost, such as `A-B`. */
  inconsistent?: string[];
  /** The literals that DPLL makes true, in order, such as `A` and `~B`. */
  decisions?: string[];
  /** `yes` or `no`. */
  satisfiable?: string;
  /** The probability of the event. */
  prior?: string;
  /** The probability of the condition, or of the evidence. */
  condition?: string;
  /** The probability of the event, given the condition. */
  probability?: string;
  /** The value that each repair chooses, by its number from 1. */
  repairs?: Record<string, string>;
  /** The number of conflicts after each repair, by its number; 0 is the start. */
  conflicts?: Record<string, string>;
  /** α and β as each inner node returns, by id: `3, inf`, or `pruned` for one that is never visited. */
  bounds?: Record<string, string>;
  /** The variables whose assignments are taken back, in order. */
  taken_back?: string[];
  /** What rejoins the queue, in order: arcs such as `A->B`, or variables. */
  requeued?: string[];
  /** The clauses derived, in order, such as `A | B; ~A; empty`. */
  resolvents?: string;
  /** The UCB1 score of each of the root's children before the first iteration, by id. */
  scores?: Record<string, string>;
  /** The node from which each playout starts, by the iteration's number from 1. */
  playout_nodes?: Record<string, string>;
  /** The total Q of each of the root's children after the last iteration, by id. */
  totals?: Record<string, string>;
  /** The option chosen: its letter on the paper, or its text. */
  choice?: string;
  /** The options chosen, where several may apply. */
  choices?: string[];
  /** The probability of each value or state together with the evidence. */
  joint?: Record<string, string>;
  /** The probability of each value or state, given the evidence. */
  posterior?: Record<string, string>;
  /** The probability of each state after the transition, before the observation. */
  predicted?: Record<string, string>;
  /** The paths that are active, such as `P1`. */
  active_paths?: string[];
  /** `yes` or `no`. */
  independent?: string;
  /** The value of each state after each iteration, by keys such as `V2(A)`. */
  state_values?: Record<string, string>;
  /** The best action, by state. */
  policy?: Record<string, string>;
  /** The Q-value that each step gives, by the step's number from 1. */
  updates?: Record<string, string>;
}

/** The check that each value of `variable` has support among the values of `against`. */
export interface Arc {
  /** The variable that may lose values: the arc's tail. */
  variable?: string;
  /** The arc's head; for an n-ary constraint, all its other variables. */
  against?: string[];
  /** In a request: the arc as `A->B`, in place of the other fields. In JSON a string may stand for this. */
  text?: string;
}

/** A value for a variable. */
export interface Assignment {
  /** The variable's name. */
  variable?: string;
  /** A value from its domain. */
  value?: Json;
}

/** Where backtracking goes when a variable has no value left. - `UNSPECIFIED`: NONE. - `NONE`: To the variable before. - `PLAIN`: To the latest variable in its conflict set, if none of its values could be assigned. Otherwise as NONE. - `CONFLICT_DIRECTED`: To the latest variable in its conflict set, which takes over the rest of that set. */
export type Backjumping = "UNSPECIFIED" | "NONE" | "PLAIN" | "CONFLICT_DIRECTED";

/** A Bayesian network over discrete variables. Give exactly one of the fields. A row of probabilities must sum to 1. One that is within 0.00001 of it, as 0.333333 three times is, is rescaled. */
export interface BayesianNetwork {
  /** In any order. */
  variables?: RandomVariable[];
  /** The text of a file in the Bayesian Interchange Format. */
  bif?: string;
  /** Tables as courses print them: `P(Rain) = 0.2`, `P(Wet | ~Rain) = 0.1`, or the heading `P(Wet | Rain)` above its rows. A variable is true or false, unless a line such as `Weather: sun, rain` gives its values. BIF is read here too. */
  text?: string;
}

/** A number for each state at one time. */
export interface Belief {
  /** The first observation is at time 1. */
  time: number;
  /** By state. */
  probabilities: Record<string, number>;
  /** The same as fractions. */
  probabilities_exact: Record<string, string>;
}

/** One thing to fill in. */
export interface Blank {
  /** The field of `Answer` that it fills. */
  field: string;
  /** Where that field is a map, its key there. */
  key: string;
  /** What to call it on a form. */
  label: string;
  /** What goes in it. */
  shape: BlankShape;
  /** What may be chosen. */
  options: string[];
  /** It may be left empty at no cost. */
  optional: boolean;
  /** The blank is a probability: rounding must change it by less than a tenth. */
  is_probability: boolean;
}

/** What goes in a blank. - `UNSPECIFIED`: Never returned. - `NUMBER`: A number. - `CHOICE`: One of the options. - `PICKED`: A list of the options that are picked, in any order. - `KEPT`: A list of the options that are not crossed out, in any order. - `SEQUENCE`: A list of options, in order. - `TEXT`: Text. */
export type BlankShape = "UNSPECIFIED" | "NUMBER" | "CHOICE" | "PICKED" | "KEPT" | "SEQUENCE" | "TEXT";

/** An estimate of the cost from a state of a sliding puzzle or a grid to the goal. - `UNSPECIFIED`: MANHATTAN. - `MANHATTAN`: Rows plus columns: to the nearest goal, or summed over the tiles. - `EUCLIDEAN`: The same in a straight line. Priorities are compared to 15 decimal places, and shown to 2. - `MISPLACED_TILES`: For a puzzle: how many tiles are out of place. The blank is no tile. */
export type BoardHeuristic = "UNSPECIFIED" | "MANHATTAN" | "EUCLIDEAN" | "MISPLACED_TILES";

/** One row of a board. */
export interface BoardRow {
  /** From the left. */
  cells: Cell[];
}

/** How a returned value relates to the true one. - `UNSPECIFIED`: Never returned. - `EXACT`: It is the true value. - `LOWER`: The true value is at least this. - `UPPER`: The true value is at most this. */
export type Bound = "UNSPECIFIED" | "EXACT" | "LOWER" | "UPPER";

/** A problem whose graph is wanted. */
export interface BuildConstraintGraphRequest {
  /** Required. */
  problem?: Problem;
}

/** The constraint graph. */
export interface BuildConstraintGraphResponse {
  /** In declared order. */
  vertices: BuildConstraintGraphResponseVertex[];
  /** In the order of their first constraints. */
  edges: BuildConstraintGraphResponseEdge[];
  /** Sentences for a person: how the problem's file was read, and what in it was left out. */
  notes: string[];
}

/** The constraints on one set of variables. An all-different gives an edge for each pair. */
export interface BuildConstraintGraphResponseEdge {
  /** Two names, or more for an n-ary constraint. */
  variables: string[];
  /** The constraints' names. */
  constraints: string[];
}

/** A variable. */
export interface BuildConstraintGraphResponseVertex {
  /** Its name. */
  name: string;
  /** How many other variables share a constraint with it. */
  degree: number;
  /** Their names, in declared order. */
  neighbors: string[];
}

/** What the cache did for a request. - `UNSPECIFIED`: Never returned. - `HIT`: The whole answer was stored, or was being computed for another caller. - `PARTIAL`: Shared table entries seeded the search. - `MISS`: The cache had nothing, or could not be reached. - `OFF`: The request set `no_cache`, or its route is never cached. */
export type CacheUse = "UNSPECIFIED" | "HIT" | "PARTIAL" | "MISS" | "OFF";

/** Bounds on how many of the variables take each value. */
export interface Cardinality {
  /** Their names, each once. */
  variables?: string[];
  /** Values with bounds of their own. */
  counts?: CardinalityBound[];
  /** The least count of each other value that any of the variables can take. Unset means 0. */
  min?: number;
  /** The greatest count of each such value. Unset means no bound. */
  max?: number;
}

/** The bounds for one value. At least one is required. */
export interface CardinalityBound {
  /** Required. */
  value?: Json;
  /** Unset means 0. */
  min?: number;
  /** Unset means no bound. */
  max?: number;
}

/** A place on a board. */
export interface Cell {
  /** Unique on the board. Empty where nothing can stand. */
  name: string;
  /** `mark`, `disc`, `man`, `crowned`, `pit`, `store`, or a chess piece such as `knight`. Empty if there is none. */
  piece: string;
  /** Whose the piece is. */
  side?: number;
  /** The seeds in a pit or a store. Once the game is over, the stores hold them all. */
  count?: number;
  /** A dark square, or a store. */
  shaded: boolean;
}

/** A problem whose domains are checked as they are declared. Nothing is removed first, not even by unary constraints. */
export interface CheckConsistencyRequest {
  /** Required. */
  problem?: Problem;
  /** Each cuts its variable's domain to one value. */
  assignments?: Assignment[];
  /** `nodes` counts the arcs and the triples of variables checked. `depth` is refused. */
  limits?: Limits;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The verdicts, which are independent of each other. One is unset if a limit came before it was known. */
export interface CheckConsistencyResponse {
  /** Every value meets its variable's unary constraints. */
  node_consistent?: boolean;
  /** Every value has support in each constraint that it shares with other variables. */
  arc_consistent?: boolean;
  /** Any two values that agree, of any two variables, agree with some value of every third. Unset if a constraint has three or more variables. */
  path_consistent?: boolean;
  /** Up to 1,000 for `node`, as many for `arc`, and the first for `path`. */
  witnesses: CheckConsistencyResponseWitness[];
  /** False if a limit stopped the work. */
  complete: boolean;
  /** What the answer cost. */
  stats?: Stats;
  /** Sentences for a person: why a verdict is missing, and how the problem's file was read. */
  notes: string[];
}

/** Values that show a kind of consistency to fail. */
export interface CheckConsistencyResponseWitness {
  /** `node`, `arc` or `path`. */
  kind: string;
  /** One value; or for `path`, two that agree with each other. */
  values: Assignment[];
  /** The variables in whose domains they have no support. Empty for `node`. */
  against: string[];
  /** The failure in a sentence. */
  why: string;
}

/** A graph and a heuristic on it. Decimals are read exactly: `0.1` is 1/10. */
export interface CheckHeuristicRequest {
  /** Directed, unless `undirected` is set. */
  edges?: (GraphEdge | string)[];
  /** One or more nodes. */
  goals?: string[];
  /** Each node's estimate, by name. A goal left out is 0. */
  heuristic?: Record<string, number>;
  /** Every edge can be taken both ways. */
  undirected?: boolean;
  /** More edges, as people type them: `S-A 5`, `S -> A: 5`, or a CSV. It may give the goals and the heuristic too. */
  text?: string;
  /** The role of each column of a table in `text`, keyed by its heading or as `column 3`. The roles are `source`, `target`, `cost`, `direction` and `ignore`. `{"*": "ignore"}` ignores every column that is not known. */
  columns?: Record<string, string>;
}

/** The verdicts and the evidence. */
export interface CheckHeuristicResponse {
  /** No estimate exceeds the true cost. */
  admissible: boolean;
  /** No edge is inconsistent, and no goal is overestimated. */
  consistent: boolean;
  /** The cost of the cheapest path to a goal, by node. Nodes with no such path are left out. */
  true_costs: Record<string, number>;
  /** In order of appearance. */
  overestimates: CheckHeuristicResponseOverestimate[];
  /** In the order of the edges. */
  inconsistencies: CheckHeuristicResponseInconsistency[];
  /** Nodes from which no goal can be reached. Any estimate of them is admissible. */
  dead_ends: string[];
  /** Sentences for a person: how the graph was read. Empty inside the answer to a search, which has its own. */
  notes: string[];
}

/** An edge along which the estimate drops by more than the cost. */
export interface CheckHeuristicResponseInconsistency {
  /** The edge, in the direction that fails. */
  edge?: GraphEdge;
  /** The violation in a sentence. */
  why: string;
}

/** A node whose estimate exceeds its true cost. */
export interface CheckHeuristicResponseOverestimate {
  /** Its name. */
  node: string;
  /** The heuristic's estimate. */
  estimate: number;
  /** The cost of the cheapest path to a goal. */
  true_cost: number;
  /** The violation in a sentence. */
  why: string;
}

/** A directed acyclic graph, and an independence to check in it. No variable may be in two of the three lists. */
export interface CheckIndependenceRequest {
  /** From parent to child, with no cost. */
  edges?: (GraphEdge | string)[];
  /** One or more variables. */
  first?: string[];
  /** One or more variables. */
  second?: string[];
  /** The observed variables. */
  given?: string[];
  /** More edges, as people type them: `A -> B <- C; C -> D, E`. A name on its own is a variable with no edge. */
  text?: string;
  /** A network whose edges are added. */
  network?: BayesianNetwork;
  /** Only `time_ms` has an effect. `depth` is refused. */
  limits?: Limits;
  /** Return a step for each path. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The verdict and its grounds. */
export interface CheckIndependenceResponse {
  /** True if every path is blocked. False means that the graph does not guarantee independence. Unset unless `complete`. */
  independent?: boolean;
  /** A shortest active path, if there is one. */
  active_path: string[];
  /** The paths, shortest first. */
  paths: NetworkPath[];
  /** There may be more paths than are listed. The verdict covers them all. */
  paths_truncated: boolean;
  /** False if a limit stopped the work. */
  complete: boolean;
  /** The steps, if they were asked for. */
  trace: ProbabilityStep[];
  /** The trace was cut at its limit. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** A decision network with one decision. */
export interface ChooseActionRequest {
  /** The chance variables. The decision may be a parent, and has no table of its own. Required. */
  network?: BayesianNetwork;
  /** The decision's name. Unset means `Action`. */
  decision?: string;
  /** What can be chosen. Required. */
  actions?: Json[];
  /** The utility is the sum of these and of those in `utility_text`. One or more are required. */
  utilities?: UtilityTable[];
  /** Tables as courses print them: a heading such as `U(Umbrella, Weather)`, above rows such as `take rain 70`. */
  utility_text?: string;
  /** The values that are known before deciding, by variable. */
  evidence?: Record<string, Json>;
  /** More evidence, as people type it: `Forecast = bad`. */
  given?: string;
  /** Variables that could be observed before deciding. Each is valued alone, and then all together. */
  information?: string[];
  /** `nodes` counts eliminations. `depth` is refused. */
  limits?: Limits;
  /** Return the steps. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The best action, and what it would be worth to know more. */
export interface ChooseActionResponse {
  /** The first action with the greatest expected utility. */
  best_action: string;
  /** Its expected utility. */
  expected_utility?: number;
  /** The same as a fraction. */
  expected_utility_exact: string;
  /** By action. */
  expected_utilities: Record<string, number>;
  /** The same as fractions. */
  expected_utilities_exact: Record<string, string>;
  /** In the order asked. */
  information: ChooseActionResponseInformation[];
  /** False if a limit stopped the work. */
  complete: boolean;
  /** The steps, if they were asked for. */
  trace: DecisionStep[];
  /** The trace was cut at its limit. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** What it is worth to observe some variables before deciding. */
export interface ChooseActionResponseInformation {
  /** Their names. */
  variables: string[];
  /** The value of perfect information: how much the greatest expected utility is expected to rise. */
  value: number;
  /** The same as a fraction. */
  value_exact: string;
}

/** Each variable is a stop, and its value names the next stop of one round trip: by name if it takes text, else by place. */
export interface Circuit {
  /** Their names, two or more. */
  variables?: string[];
  /** A stop that names itself is left out. The trip still has two stops or more. */
  may_skip?: boolean;
  /** The place of the first variable. Unset means 0. */
  first_index?: number;
}

/** A disjunction. */
export interface Clause {
  /** Such as `A` and `~B`. */
  literals: string[];
}

/** The mover's game clock, from which the engine budgets this move. */
export interface Clock {
  /** Milliseconds left, from 1. Required. */
  remaining_ms?: number;
  /** Milliseconds added after each move. */
  increment_ms?: number;
  /** Moves until the next time control, from 1. Unset means the rest of the game. */
  moves_to_go?: number;
}

/** A rewriting rule. - `UNSPECIFIED`: Never returned. - `ELIMINATE_EQUIVALENCES`: Replace equivalence and exclusive or. - `ELIMINATE_IMPLICATIONS`: Replace implication. - `MOVE_NEGATIONS_INWARDS`: De Morgan's laws and double negation. - `DISTRIBUTE`: Distribute or over and. - `DROP_TAUTOLOGIES`: Drop clauses that hold a literal and its negation. - `DROP_SUBSUMED`: Drop clauses that contain another clause. */
export type CnfRule = "UNSPECIFIED" | "ELIMINATE_EQUIVALENCES" | "ELIMINATE_IMPLICATIONS" | "MOVE_NEGATIONS_INWARDS" | "DISTRIBUTE" | "DROP_TAUTOLOGIES" | "DROP_SUBSUMED";

/** One rewriting step. */
export interface CnfStep {
  /** The rule applied. */
  rule: CnfRule;
  /** One sentence that says what it does. */
  why: string;
  /** The whole formula afterwards, in a form that can be sent back. */
  formula: string;
}

/** Neighbouring vertices get different colours. The vertices are the variables. */
export interface Coloring {
  /** How many colours, from 1. Values are 1 to this. */
  colors?: number;
  /** Pairs of vertex names. Vertices are declared in order of appearance. */
  edges?: Json[][];
  /** A DIMACS graph file, in place of `edges`. Vertices are named `1`, `2` and so on; self-loops are ignored. */
  dimacs?: string;
}

/** A condition that every solution meets. In a model with arrays, a cell such as `x[i]` may stand for a variable's name, and in a list of names so may a slice such as `x[i, :]`, an array or a comprehension. */
export interface Constraint {
  /** Used in answers and traces. Unset means the expression itself, or a description. */
  name?: string;
  /** A condition such as `abs(A - B) in (1, 5)`. It is parsed, never executed. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  expression?: string;
  /** No two are equal. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  all_different?: AllDifferent;
  /** Allowed or forbidden combinations. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  table?: Table;
  /** Bounds on a weighted sum. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  linear?: Linear;
  /** Bounds on how many variables take a value. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  count?: Count;
  /** A look-up in a list. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  element?: Element;
  /** Tasks of which no two run at once. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  no_overlap?: NoOverlap;
  /** Tasks that share a resource. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  cumulative?: Cumulative;
  /** Bounds on how often each value is taken. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  cardinality?: Cardinality;
  /** Bounds on how many different values are taken. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  distinct_count?: DistinctCount;
  /** Lists in dictionary order. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  lex?: Lex;
  /** A pattern in a sequence. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  regular?: Regular;
  /** A round trip. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  circuit?: Circuit;
  /** Two views of one matching. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  inverse?: Inverse;
  /** Items in bins. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  packing?: Packing;
  /** Rectangles of which no two overlap. Set only one of `expression`, `all_different`, `table`, `linear`, `count`, `element`, `no_overlap`, `cumulative`, `cardinality`, `distinct_count`, `lex`, `regular`, `circuit`, `inverse`, `packing`, `no_overlap_2d`. */
  no_overlap_2d?: NoOverlap2d;
  /** Makes it soft: breaking it costs this much, from 1 to 10^9. Unset means that it must hold. Only AUTO takes it. */
  weight?: number;
  /** Repeats it for each combination of indices, such as `a in days, b in days if a < b`. They are added to its name. */
  for_each?: string;
  /** In place of `weight`: an expression in the data and the indices, from 0 to 10^9. At 0 the constraint is left out. */
  cost?: string;
  /** Sets numbers or values of its `kind` by expressions in the data and the indices, such as `{"max": "most[ta]"}`. */
  from_data?: Record<string, string>;
}

/** The details in which courses differ: a preset, and fields that override it. A field for another topic is refused. A response has every field of its own topic set. */
export interface Conventions {
  /** The course to follow. Unset means AIMA. */
  preset?: Preset;
  /** Trees: cut off when a value equals the bound, not only when it passes it. */
  prune_on_equality?: boolean;
  /** Trees: what a node returns when its value lies outside its window. */
  value_returned?: ValueReturned;
  /** Trees: update α or β before the cut test. Changes only the α and β shown at a cut node. */
  update_before_cut?: boolean;
  /** Trees: compare with the bounds of all ancestors. False compares a node only with its parent's best so far. */
  deep_cutoffs?: boolean;
  /** Trees: which of equally good moves is best. A child that returned only a bound never is. */
  ties?: Ties;
  /** Constraint problems: what the queue holds. By default it is first in, first out, with no duplicates. */
  queue_holds?: QueueHolds;
  /** Constraint problems: in a queue of arcs, after X loses a value through Y, queue Y's arc into X too. */
  requeue_reverse_arc?: boolean;
  /** Constraint problems: propagation from a variable reduces its assigned neighbours too. */
  reduce_assigned?: boolean;
  /** Constraint problems: the order of neighbours and of the starting queue. Graphs: the order of a state's children. */
  neighbor_order?: NeighborOrder;
  /** Constraint problems: LCV counts the values removed by the inference in use, not by forward checking. */
  lcv_uses_inference?: boolean;
  /** Trees: search each node's children from last to first. Ids stay as drawn. */
  right_to_left?: boolean;
  /** Trees: a chance node's last child gets a window, since the others are known. It needs no `value_bounds`. */
  chance_cutoffs?: boolean;
  /** Constraint problems: an arc is queued again even if it is already waiting. */
  queue_duplicates?: boolean;
  /** Constraint problems: the waiting arc that comes first in the starting queue, such as `arc_queue`, is taken next. */
  queue_by_priority?: boolean;
  /** Graphs: what happens to a state that is reached again. */
  repeated_states?: RepeatedStates;
  /** Graphs: when a node is tested for being a goal. */
  goal_test?: GoalTest;
  /** Graphs: depth-first search takes a state's last child next, as a plain stack does, and not its first. */
  last_child_first?: boolean;
  /** Graphs: which of the nodes with equal priority is taken. */
  frontier_ties?: FrontierTies;
  /** Logic: DPLL tries false before true, and a truth table starts with the row in which all is false. */
  false_first?: boolean;
  /** Logic: DPLL takes a unit clause before a pure symbol. */
  unit_first?: boolean;
  /** Constraint problems: with no inference, MRV counts a variable's whole domain, and not only the values that agree with the assignments. */
  mrv_whole_domains?: boolean;
  /** Decisions: an iteration updates the states one by one, in order, and each update sees those before it. */
  in_place?: boolean;
  /** Decisions: a state's reward is paid on the move into it, and not for being there. A grid's exits are then terminal, and pay in place of the living reward. */
  reward_on_entry?: boolean;
  /** Sampling: a sample is rejected at the first value that contradicts the evidence, and takes no more random numbers. */
  reject_early?: boolean;
  /** Hidden Markov models: the prior is about the state of the first observation, and not the state one step before it. */
  observe_initial_state?: boolean;
}

/** A formula to convert. */
export interface ConvertToCnfRequest {
  /** Symbols, `true` and `false`, joined by not, and, or, xor, implication and equivalence. Required. Several sentences may stand on lines of their own, or between semicolons; their conjunction is converted. */
  formula?: string;
}

/** The formula in conjunctive normal form. No clauses is true; an empty clause is false. */
export interface ConvertToCnfResponse {
  /** The clauses after distribution, with no literal twice in a clause. */
  clauses: Clause[];
  /** The same without tautologies, repeats and subsumed clauses. */
  simplified: Clause[];
  /** The rewriting steps that changed something, in order. */
  steps: CnfStep[];
}

/** Bounds on how many of the variables take a value. At least one is required. */
export interface Count {
  /** Their names. */
  variables?: string[];
  /** The value to count. Required. */
  value?: Json;
  /** The least count. Unset means no bound. */
  min?: number;
  /** The greatest count. Unset means no bound. */
  max?: number;
}

/** How to search for solutions. - `UNSPECIFIED`: BACKTRACKING if a textbook option or `trace` is set, else AUTO. - `AUTO`: A portfolio of fast solvers, which may find solutions in any order. - `BACKTRACKING`: Textbook backtracking. - `MIN_CONFLICTS`: Textbook local search. It never proves that there is no solution. - `TREE_STRUCTURED`: For a constraint graph with no cycle: a backward pass over the arcs, and then assignment with no backtracking. - `DOMAIN_SPLITTING`: Arc consistency, and then the same for each half of a domain, as Poole and Mackworth have it. - `HILL_CLIMBING`: Local search that makes the change of one variable that leaves fewest conflicts, until none leaves fewer. - `SIMULATED_ANNEALING`: Local search that accepts a change which adds Δ conflicts with probability e^(−Δ/T). */
export type CspAlgorithm = "UNSPECIFIED" | "AUTO" | "BACKTRACKING" | "MIN_CONFLICTS" | "TREE_STRUCTURED" | "DOMAIN_SPLITTING" | "HILL_CLIMBING" | "SIMULATED_ANNEALING";

/** The solver that found an answer. - `UNSPECIFIED`: Never returned. - `TEXTBOOK`: Any algorithm but AUTO, as the book has it. - `BITSET`: Compiled search over bitsets, with propagation and restarts. A domain that spans over 62 values is split into digits. - `LOCAL_SEARCH`: Compiled min-conflicts. Each domain must span at most 10,000 values. - `CP_SAT`: OR-Tools CP-SAT. - `CADICAL`: Never returned: clauses go to CP_SAT. - `ANNEALING`: Compiled simulated annealing, of the model as written or of an exam timetable. - `COUNTING`: No search: counting, or a sum of constraints, shows that there is too little room. */
export type CspEngine = "UNSPECIFIED" | "TEXTBOOK" | "BITSET" | "LOCAL_SEARCH" | "CP_SAT" | "CADICAL" | "ANNEALING" | "COUNTING";

/** What is known of a problem. - `UNSPECIFIED`: Never returned. - `SATISFIABLE`: A solution was found. - `OPTIMAL`: It is proven that no solution has a better objective. - `UNSATISFIABLE`: It is proven that there is no solution. - `UNKNOWN`: A limit came first, or a local search gave up. */
export type CspStatus = "UNSPECIFIED" | "SATISFIABLE" | "OPTIMAL" | "UNSATISFIABLE" | "UNKNOWN";

/** One step of a search or of propagation. */
export interface CspStep {
  /** One sentence that says why. */
  why: string;
  /** A variable takes a value. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  assign?: Assignment;
  /** A value fails. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  reject?: CspStepReject;
  /** A value leaves a domain. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  remove?: CspStepRemove;
  /** An arc joins the queue; or a variable, with no `against`. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  enqueue?: Arc;
  /** An arc or a variable is taken from the queue. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  dequeue?: Arc;
  /** A domain is empty. The queue is dropped. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  wipe_out?: CspStepWipeOut;
  /** An assignment is withdrawn, and the removals since it are undone. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  backtrack?: Assignment;
  /** Min-conflicts changes a value. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  repair?: CspStepRepair;
  /** A solution is found. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  solution?: CspStepSolution;
  /** With backjumping, a variable has no value left. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  dead_end?: CspStepDeadEnd;
  /** Domain splitting takes up one half of a domain. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  split?: CspStepCase;
  /** That half is done with, and the removals since it are undone. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  unsplit?: CspStepCase;
  /** Hill climbing moves. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  climb?: CspStepClimb;
  /** Hill climbing is at a local minimum or on a plateau. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  stuck?: CspStepStuck;
  /** Simulated annealing considers a change. Set only one of `assign`, `reject`, `remove`, `enqueue`, `dequeue`, `wipe_out`, `backtrack`, `repair`, `solution`, `dead_end`, `split`, `unsplit`, `climb`, `stuck`, `propose`. */
  propose?: CspStepPropose;
}

/** One half of a domain. */
export interface CspStepCase {
  /** The variable's name. */
  variable: string;
  /** The values that it keeps, as text. */
  kept: string[];
}

/** Hill climbing moves to the best neighbour. Ties go to the variable, and then the value, declared first. */
export interface CspStepClimb {
  /** The variable's name. */
  variable: string;
  /** Its new value. */
  value?: Json;
  /** The conflicts before the move. */
  conflicts: number;
  /** All the neighbours, in declared order. */
  neighbors: CspStepNeighbor[];
}

/** With backjumping: a variable has no value left. */
export interface CspStepDeadEnd {
  /** The variable's name. */
  variable: string;
  /** The earlier variables that are to blame, in the order assigned. */
  conflict_set: string[];
  /** The variable that gets a new value next. Empty if the search is over. */
  back_to: string;
}

/** An assignment that differs from the current one in one variable. */
export interface CspStepNeighbor {
  /** The variable's name. */
  variable: string;
  /** Its other value, as text. */
  value: string;
  /** The conflicts in that whole assignment. */
  conflicts: number;
}

/** Simulated annealing accepts or rejects a change. */
export interface CspStepPropose {
  /** The variable's name. */
  variable: string;
  /** The value proposed. */
  value?: Json;
  /** The conflicts before the step. */
  conflicts: number;
  /** Δ: how many conflicts the change would add. Negative if it would remove some. */
  change: number;
  /** T at this step. */
  temperature: number;
  /** Of accepting it: e^(−Δ/T), or 1 if it adds no conflict. */
  probability: number;
  /** The number that was compared with `probability`. Unset if none was taken. */
  random_number?: number;
  /** The variable takes the value. */
  accepted: boolean;
}

/** A value fails against the assignments so far. */
export interface CspStepReject {
  /** The variable's name. */
  variable: string;
  /** The value tried. */
  value?: Json;
  /** Name of a constraint that it breaks. */
  constraint: string;
}

/** A value leaves a domain, until the assignment in force is withdrawn. */
export interface CspStepRemove {
  /** The variable's name. */
  variable: string;
  /** The value removed. */
  value?: Json;
  /** The other variables of the arc that removed it. Empty for a unary constraint. */
  against: string[];
}

/** Min-conflicts gives a conflicted variable its best value. */
export interface CspStepRepair {
  /** The variable's name. */
  variable: string;
  /** Its new value, which may be the old one. */
  value?: Json;
  /** Conflicts left in the whole assignment. */
  conflicts: number;
  /** The conflicts before the repair. An all-different has one for each pair of equal variables. */
  violated: string[];
  /** How many conflicts the variable would be in with each value, by value. */
  counts: Record<string, number>;
}

/** Every variable has a value and every constraint holds. */
export interface CspStepSolution {
  /** Counting from 1. */
  number: number;
}

/** Hill climbing stops, as no neighbour has fewer conflicts. */
export interface CspStepStuck {
  /** The conflicts that are left. */
  conflicts: number;
  /** All the neighbours, in declared order. */
  neighbors: CspStepNeighbor[];
}

/** A domain is empty. */
export interface CspStepWipeOut {
  /** The variable's name. */
  variable: string;
}

/** At no moment do the running tasks demand more than the capacity. */
export interface Cumulative {
  /** What shares the resource. */
  tasks?: Task[];
  /** From 1. Required. */
  capacity?: number;
}

/** One set of variables that is tried as a cutset. */
export interface CutsetStep {
  /** One sentence that says why. */
  why: string;
  /** What is tried. */
  trial?: CutsetStepTrial;
}

/** The set and its outcome. */
export interface CutsetStepTrial {
  /** The variables removed. */
  removed: string[];
  /** A cycle that is left. None means that they are a cutset. */
  cycle: string[];
}

/** A table of data. Its name is the set of its rows' keys, and each of its `values` is looked up by them, as in `need[s]`. */
export interface DataTable {
  /** As expressions write it. Required. */
  name?: string;
  /** The columns that identify a row, each as `ta` or as `ta in tas`, which refuses a cell that is not in that set. Each needs a set if there are several, or a `default`. Required. */
  keys?: string[];
  /** The other columns, written likewise. Each name may be used once in a model. */
  values?: string[];
  /** Each has the keys and then the values. Null is a blank. */
  rows?: Json[][];
  /** In place of `rows`: a CSV with a header. With several keys and at most one value it may be a matrix, which has the items of one key as its headings. */
  csv?: string;
  /** The command line fills `csv` from this file, beside the model. The service never opens it, and only names it in messages. */
  file?: string;
  /** The value of a blank cell or a missing row. Unset, it is an error to look one up. */
  default?: Json;
  /** By a heading, or `column 3`: the key or value that this column of `csv` holds, or `ignore`. `{"*": "ignore"}` ignores every other. */
  columns?: Record<string, string>;
}

/** One step of an algorithm about decisions. */
export interface DecisionStep {
  /** One sentence that says what happens. Its numbers are rounded. */
  why: string;
  /** Value iteration or policy evaluation updates every state. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`. */
  sweep?: DecisionStepTable;
  /** Policy iteration evaluates its policy. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`. */
  evaluate?: DecisionStepTable;
  /** Policy iteration improves its policy. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`. */
  improve?: DecisionStepTable;
  /** Learning. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`. */
  update?: DecisionStepUpdate;
  /** An action's expected utility is found. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`. */
  expect?: DecisionStepUtility;
  /** The best action is taken. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`. */
  choose?: DecisionStepUtility;
  /** Information is valued. Set only one of `sweep`, `evaluate`, `improve`, `update`, `expect`, `choose`, `value_information`. */
  value_information?: DecisionStepValueInformation;
}

/** The table after an iteration. */
export interface DecisionStepTable {
  /** The iteration's number, from 1. */
  iteration: number;
  /** By state. */
  values: Record<string, number>;
  /** The same as fractions. */
  values_exact: Record<string, string>;
  /** By state: the action that is evaluated; or else the best one under these values. */
  policy: Record<string, string>;
}

/** One recorded step changes one entry. */
export interface DecisionStepUpdate {
  /** The entry's state. */
  state: string;
  /** The entry's action. Empty in TD. */
  action: string;
  /** The reward plus the discounted estimate of what follows. */
  target: number;
  /** The entry's new value. */
  estimate: number;
  /** The same as a fraction. */
  estimate_exact: string;
}

/** An action's expected utility, or the best action's. */
export interface DecisionStepUtility {
  /** What is supposed to have been observed, besides the evidence. */
  observed: Record<string, string>;
  /** The action. */
  action: string;
  /** Its expected utility. */
  utility: number;
}

/** The value of observing some variables. */
export interface DecisionStepValueInformation {
  /** Their names. */
  variables: string[];
  /** How much the greatest expected utility is expected to rise. */
  gain: number;
}

/** A position. */
export interface DescribePositionRequest {
  /** A name from `GET /v1/games`. Required. */
  game?: string;
  /** The game's rules. Those left out take their defaults. */
  rules?: Record<string, Json>;
  /** The position in the game's notation. Unset is the start. */
  position?: string;
  /** Moves played from `position`. */
  moves?: string[];
  /** A saved game, in place of `position` and `moves`: PGN, PDN, or a transcript such as `f5d6c3`. */
  record?: string;
  /** Return `view` too. */
  return_view?: boolean;
}

/** The position after the moves. */
export interface DescribePositionResponse {
  /** In the game's notation. */
  position: string;
  /** Empty if the game is over. */
  legal_moves: string[];
  /** The game is over. */
  finished: boolean;
  /** Name of the side to move, such as `X` or `White`. */
  mover: string;
  /** For the side to move. UNKNOWN until the game is over, and in a game for one player. */
  outcome: Outcome;
  /** The board drawn in plain text. */
  board: string;
  /** Where chance moves, as after a roll in Pig: the probability of each legal move. Else empty. */
  chances: number[];
  /** With `record`: the position that the game started from. */
  start: string;
  /** With `record`: its moves, in the game's notation, with any pass that it left out. */
  moves: string[];
  /** If asked for: the game as a person sees it. */
  view?: GameView;
  /** The final score of a game for one player. Else unset. */
  score?: number;
  /** With `record`: the result that it states, such as `1-0`. Empty if it states none. */
  result: string;
}

/** A kind of picture file. - `UNSPECIFIED`: SVG. - `SVG`: It holds its text equivalent too. Each node is a group, with the node's name in `data-name`. - `PNG`: At twice the SVG's size. - `DOT`: For Graphviz, which lays it out anew. - `TIKZ`: A `tikzpicture` to `\input`. It shrinks to the width of the line, and needs only the package `tikz`. */
export type DiagramFormat = "UNSPECIFIED" | "SVG" | "PNG" | "DOT" | "TIKZ";

/** What to draw of a problem that has several pictures. - `UNSPECIFIED`: CONSTRAINT_GRAPH, STATE_GRAPH or NETWORK. Anything else has one view only. - `CONSTRAINT_GRAPH`: The variables with their domains, joined by their constraints. - `SEARCH_TREE`: The values that backtracking tried, or the paths that a graph search made. - `DOMAIN_TABLE`: A column for each variable, and a row for each assignment, or in propagation for each arc that removes values. For a local search, a row for each step. - `STATE_GRAPH`: A graph's states and edges; a grid's squares; or a puzzle's tiles. A puzzle that is not blank has SEARCH_TREE by default. A decision process's states or squares, with their values and actions. - `FRONTIER_TABLE`: A row for each step of a graph search, with the frontier after it. - `NETWORK`: A Bayesian network, with its tables if they are small. - `FACTORS`: The factors of variable elimination, each below those that it is made from; or the terms of enumeration. - `VALUE_TABLE`: A row for each iteration of a decision process, with every state's value. */
export type DiagramView = "UNSPECIFIED" | "CONSTRAINT_GRAPH" | "SEARCH_TREE" | "DOMAIN_TABLE" | "STATE_GRAPH" | "FRONTIER_TABLE" | "NETWORK" | "FACTORS" | "VALUE_TABLE";

/** How large a drawn exercise is. - `UNSPECIFIED`: MEDIUM. - `EASY`: A first example. - `MEDIUM`: Large enough that each known mistake leads to an answer of its own. - `HARD`: The same, and longer. */
export type Difficulty = "UNSPECIFIED" | "EASY" | "MEDIUM" | "HARD";

/** Bounds on how many different values the variables take. At least one is required. */
export interface DistinctCount {
  /** Their names. */
  variables?: string[];
  /** Unset means no bound. */
  min?: number;
  /** Unset means no bound. */
  max?: number;
}

/** One change to a tree. */
export interface EditTreeRequest {
  /** The tree, in the text notation. Required. */
  text?: string;
  /** The id that solving the tree gives the node. Required. */
  node?: string;
  /** A leaf's new value or unknown. For an inner node, its static value, or none if this is empty. Set only one of `set_value`, `add_child`, `remove`, `set_probability`. */
  set_value?: string;
  /** Give the node one more leaf. A leaf becomes an inner node, and hands its value down. Where its siblings have probabilities, the new leaf has 0. Set only one of `set_value`, `add_child`, `remove`, `set_probability`. */
  add_child?: boolean;
  /** Remove the node and all beneath it. A parent with no other child becomes a leaf. Its siblings share its probability, in proportion to their own. Set only one of `set_value`, `add_child`, `remove`, `set_probability`. */
  remove?: boolean;
  /** For a child of a chance node: its probability, such as `1/4`, `0.25` or `25%`. Its later siblings make up the difference in proportion, or all of them if those cannot. So probabilities can be set from left to right. Set only one of `set_value`, `add_child`, `remove`, `set_probability`. */
  set_probability?: string;
  /** The tree is for MAXN, so a tuple is one leaf. */
  several_players?: boolean;
}

/** The changed tree. */
export interface EditTreeResponse {
  /** On one line, without comments. Nodes that had no id of their own may now get other letters. */
  text: string;
}

/** `result` equals the item at `index` in a list: either `values` or `variables`. */
export interface Element {
  /** Name of the variable that picks the item, counting from 0. It must lie within the list. */
  index?: string;
  /** The list, as constants. */
  values?: Json[];
  /** The list, as names of variables. */
  variables?: string[];
  /** Name of the variable that equals the item. */
  result?: string;
}

/** How the engine searches. A proof always uses null windows. - `UNSPECIFIED`: PVS; but MCTS for a plain Python or OpenSpiel game that has no evaluation and is too large to solve in time. If such a game has chance, every value but MCTS means expectiminimax. - `ALPHA_BETA`: Full windows throughout. - `PVS`: Null windows for all moves but the first. - `MTDF`: MTD(f): repeated null-window searches. A plain Python game uses PVS instead. - `MCTS`: Monte Carlo tree search (UCT). `limits.nodes` counts playouts, and `seed` fixes them. Scores are expected results, from -1 to 1, and are never `proven`. Lines are in the order of their playouts. In a plain Python or OpenSpiel game with chance or one player, scores are mean utilities. */
export type EngineAlgorithm = "UNSPECIFIED" | "ALPHA_BETA" | "PVS" | "MTDF" | "MCTS";

/** The answer to an exercise. */
export interface ExerciseKey {
  /** An answer that scores 1. */
  answer?: Answer;
  /** The answer in words, a line for each blank. */
  text: string;
  /** The solved diagram. */
  svg: string;
  /** All that the diagram shows, in words. */
  description: string;
  /** The steps that lead to the answer, such as the frontier after each expansion. */
  working: WorkingTable[];
}

/** What an exercise asks for. - `UNSPECIFIED`: Refused. - `MINIMAX`: `node_values`, `value` and `best_move`. - `ALPHA_BETA`: `pruned`, `value` and `best_move`. `node_values` may earn credit for the working, and never cost any. `bounds` is asked for only if `ask` names it. - `EXPECTIMINIMAX`: `node_values`, `value` and `best_move`, in a tree with chance nodes. - `ITERATIVE_DEEPENING`: `evaluated_by_depth`, `values_by_depth` and `best_move`, reordering by the previous iteration. - `UNKNOWN_RANGE`: `notation`: the values of an unknown for which a node is chosen or pruned. - `FORWARD_CHECKING`: `domains`, after forward checking from some assignments. - `ARC_CONSISTENCY`: `domains`, once the problem is arc consistent. - `BACKTRACKING`: `assignment_order`, `first_value_order` and `solution`, under MRV, LCV and forward checking. With `dead_end`, also `taken_back`. - `CNF`: `formula`: an equivalent one in conjunctive normal form. - `BREADTH_FIRST`: `order` and `path`. - `DEPTH_FIRST`: `order` and `path`. - `UNIFORM_COST`: `order`, `path` and `cost`. - `GREEDY`: `order`, `path` and `cost`. - `A_STAR`: `order`, `path` and `cost`. - `HEURISTIC`: `true_costs`, `overestimated` and `inconsistent`: where a heuristic is not admissible or not consistent. - `DPLL`: `decisions` and `satisfiable`. - `PROBABILITY`: `prior`, `condition` and `probability`, from a table of worlds. - `MIN_CONFLICTS`: `repairs` and `conflicts`, with the variables to repair prescribed. - `WRITTEN`: Your own question, in `wording`, with `lines` of space. It is marked by hand. - `CHOICE`: `choice` or `choices`: your own multiple-choice question, with `wording`, `options` and `answer`. - `AC3_QUEUE`: `requeued` and `domains`: what rejoins the queue of AC-3, and the values that are left. - `RESOLUTION`: `resolvents`: any refutation of some clauses. - `MCTS`: `scores`, `playout_nodes` and `totals`: some iterations of Monte Carlo tree search. - `POSTERIOR`: `joint`, `condition` and `posterior`, in a Bayesian network. - `D_SEPARATION`: `active_paths` and `independent`. - `FILTERING`: `predicted`, `joint` and `posterior`: one step of a hidden Markov model. - `VALUE_ITERATION`: `state_values` and `policy`, after a few iterations. - `Q_LEARNING`: `updates`: the Q-value that each recorded step gives. */
export type ExerciseKind = "UNSPECIFIED" | "MINIMAX" | "ALPHA_BETA" | "EXPECTIMINIMAX" | "ITERATIVE_DEEPENING" | "UNKNOWN_RANGE" | "FORWARD_CHECKING" | "ARC_CONSISTENCY" | "BACKTRACKING" | "CNF" | "BREADTH_FIRST" | "DEPTH_FIRST" | "UNIFORM_COST" | "GREEDY" | "A_STAR" | "HEURISTIC" | "DPLL" | "PROBABILITY" | "MIN_CONFLICTS" | "WRITTEN" | "CHOICE" | "AC3_QUEUE" | "RESOLUTION" | "MCTS" | "POSTERIOR" | "D_SEPARATION" | "FILTERING" | "VALUE_ITERATION" | "Q_LEARNING";

/** Questions, and who gets a variant of them. */
export interface ExportExercisesRequest {
  /** From 1 to 100, without `student` or `practice`. Either all have points, or none has. */
  questions?: GenerateExerciseRequest[];
  /** The number of variants, from 1. They are drawn from the seed and the signing key; `key.csv` has each one's own seed. Set only one of `variants`, `roster`. */
  variants?: number;
  /** A CSV with a column for the student's id, login, email or name. Students who have dropped get no variant. Not for a bank, where the LMS picks the variant. Set only one of `variants`, `roster`. */
  roster?: string;
  /** Required. */
  format?: ExportFormat;
  /** Heads the exam, or names the bank; a CSV has no title. Unset means `Exercises`. */
  title?: string;
  /** Printed under the title of an exam, as plain text in lines. */
  instructions?: string;
  /** For the questions that have none: question 2 of the seed `midterm` gets `midterm, question 2`. */
  seed?: string;
  /** Maps a heading of `roster`, or `column 3`, to that column's role. The roles are `student id`, `name`, `status` and `ignore`. `{"*": "ignore"}` ignores every column that is not known. */
  columns?: Record<string, string>;
}

/** An export. */
export interface ExportExercisesResponse {
  /** Those whose names start with `key` are for staff only. */
  files: File[];
  /** For whoever sets the exam: who was left out, and how far the variants differ in work and in their best move. */
  notes: string[];
}

/** What to export. Each comes with `key.csv`: every variant's token and answers. - `UNSPECIFIED`: Refused. - `MOODLE_XML`: `moodle.xml`: cloze, multiple-choice and essay questions, in a category for each question. - `CANVAS_QTI`: `canvas.zip`: a QTI 1.2 quiz that gives each student one variant of each question. - `PRINTABLE`: `exam.html` to print, a compact `key.html`, and `key-solutions.html` with the working. Type the answers into `entry.csv`, a row for each paper, or into `answers.csv`, a row for each question. - `CSV`: `answers.csv`: a row for each exercise, with its statement, and empty columns for the answer. - `LATEX`: As PRINTABLE, but with `.tex` files for LaTeX's `exam` class. */
export type ExportFormat = "UNSPECIFIED" | "MOODLE_XML" | "CANVAS_QTI" | "PRINTABLE" | "CSV" | "LATEX";

/** A table of numbers over some variables. */
export interface Factor {
  /** Such as `f3`. */
  name: string;
  /** Those that it depends on. */
  variables: string[];
  /** How many entries it has. */
  size: number;
  /** The last variable changes fastest. Empty if there are over 1,024. */
  entries: number[];
  /** The same as fractions. */
  entries_exact: string[];
}

/** How much a mark tells. Each level includes those before it. - `UNSPECIFIED`: Selects the default that the field describes. - `SCORE`: The score alone. - `MISTAKES`: Each part's score and the misconceptions, in words that give nothing of the key away. - `KEY`: Which blanks are wrong, and the key. */
export type Feedback = "UNSPECIFIED" | "SCORE" | "MISTAKES" | "KEY";

/** A file to save. */
export interface File {
  /** A name for it, such as `quiz.xml`. */
  name: string;
  /** Such as `image/svg+xml`. */
  media_type: string;
  /** A text file, to save as UTF-8. Set only one of `text`, `data`. */
  text?: string;
  /** Any other file. Set only one of `text`, `data`. */
  data?: string;
}

/** A logic puzzle. */
export interface FillLogicGridRequest {
  /** With the template `logic_grid`, and any further constraints. Required. */
  problem?: Problem;
  /** `depth` is refused. */
  limits?: Limits;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The cells of the puzzle's grids: one grid for each pair of categories. */
export interface FillLogicGridResponse {
  /** One step for each cell, in the order filled. */
  trace: GridStep[];
  /** Always false: the limit on cells is below that on steps. */
  trace_truncated: boolean;
  /** False if the clues contradict each other. */
  consistent: boolean;
  /** How many cells are left empty. If `complete` and `consistent`, the puzzle's solutions differ in each of them. */
  open_cells: number;
  /** False if a limit stopped the work. */
  complete: boolean;
  /** What the answer cost. */
  stats?: Stats;
  /** Unless `consistent`: how the clues clash, in a sentence or two. */
  contradiction: string;
}

/** A position and how hard to think about it. */
export interface FindBestMoveRequest {
  /** A name from `GET /v1/games`. Required. */
  game?: string;
  /** The game's rules. Those left out take their defaults. */
  rules?: Record<string, Json>;
  /** The position in the game's notation. Unset is the start. */
  position?: string;
  /** Moves played from `position`. Repetitions count from there. */
  moves?: string[];
  /** None at all, with no clock, means 1 s. With `depth` or `nodes`, every replica gives the same answer. */
  limits?: Limits;
  /** How many of the best moves to score, from 1 to 400. Unset means 1. */
  max_lines?: number;
  /** Unset follows the game. */
  search?: SearchOptions;
  /** Neither read nor write the cache, and start from an empty table. */
  no_cache?: boolean;
  /** Budgets the time. With `limits.time_ms` too, the smaller applies. */
  clock?: Clock;
  /** From 1 (shallow and erratic) to 10 (full strength). Unset means 10. Levels 1 to 9 search from 1 to 10 plies, or make from 12 to 15,000 playouts, and use only a share of `limits.nodes`. */
  strength?: number;
  /** Varies the choices made below full strength, and the playouts of MCTS. The same seed gives the same move. */
  seed?: string;
  /** A saved game, in place of `position` and `moves`: PGN, PDN, or a transcript such as `f5d6c3`. */
  record?: string;
  /** For chess: one of the `engines` in `GET /v1/games`, to search instead of the built-in engine. It takes no `search`. */
  engine?: string;
  /** Give each of `lines` its `in_words` and `winning_chance`. */
  explain?: boolean;
}

/** The best move found. */
export interface FindBestMoveResponse {
  /** Always legal. Empty if the game is over. Below full strength, the move chosen, which may not be the best. */
  best_move: string;
  /** That move's score, in the game's own unit: see `score_meaning` in `GET /v1/games`. */
  score: number;
  /** `score` is the exact value under best play; with chance, the expected utility. Never rests on forward pruning. */
  proven: boolean;
  /** UNKNOWN unless proven. */
  outcome: Outcome;
  /** Plies searched in full; for a proof, the length of the longest line examined; for MCTS, of the line expected. */
  depth: number;
  /** Expected play, starting with `best_move`, up to the next roll. */
  principal_variation: string[];
  /** Up to `max_lines` moves, best first. */
  lines: Line[];
  /** Chess and checkers: moves until the win, negative when losing, 0 once lost. Unset if none is seen. */
  mate_in?: number;
  /** What the answer cost. */
  stats?: Stats;
}

/** Several positions. */
export interface FindBestMovesRequest {
  /** From 1 to 256. Each has its own limits, counted from when its turn comes. One bad request refuses them all. */
  requests?: FindBestMoveRequest[];
}

/** Several best moves. */
export interface FindBestMovesResponse {
  /** In the order of the requests. */
  responses: FindBestMoveResponse[];
}

/** A tree and what MIN is known to do in it. */
export interface FindBestResponseRequest {
  /** Required. */
  tree?: Tree;
  /** The child (id or move) that MIN picks at each MIN node, by id. Elsewhere MIN plays its minimax move. */
  opponent_moves?: Record<string, string>;
  /** Only `ties` changes the answer. */
  conventions?: Conventions;
  /** With `depth`, static values stand in at that depth. */
  limits?: Limits;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
  /** Outside `opponent_moves`, MIN picks each child with equal probability. Values are then expectations. */
  random_opponent?: boolean;
  /** A fixed policy to value: the child (id or move) that MAX picks at each MAX node, by id. Elsewhere MAX plays its minimax move. */
  policy?: Record<string, string>;
}

/** Best play against the known opponent, beside minimax play. Values are unset unless `complete`. */
export interface FindBestResponseResponse {
  /** Label of the root's move when MAX exploits the opponent. */
  best_move: string;
  /** What MAX then gets. */
  value?: number;
  /** The same as a fraction. */
  value_exact: string;
  /** Label of the root's minimax move. */
  minimax_move: string;
  /** What minimax guarantees. */
  minimax_value?: number;
  /** The same as a fraction. */
  minimax_value_exact: string;
  /** What MAX gets by playing minimax moves against this opponent. */
  minimax_value_against_opponent?: number;
  /** The same as a fraction. */
  minimax_value_against_opponent_exact: string;
  /** Ids along the best response, from the root to a leaf, the depth limit, or a node whose move is random. */
  principal_variation: string[];
  /** False if a limit on nodes or time stopped the search. */
  complete: boolean;
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** What the answer cost. */
  stats?: Stats;
  /** With `policy`: what MAX gets by following it against this opponent. */
  policy_value?: number;
  /** The same as a fraction. */
  policy_value_exact: string;
}

/** A problem whose cycle cutsets are wanted. */
export interface FindCutsetsRequest {
  /** Required. */
  problem?: Problem;
  /** Return the steps. */
  trace?: boolean;
  /** `nodes` counts the sets tried. `depth` is refused. */
  limits?: Limits;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The smallest cycle cutsets. */
export interface FindCutsetsResponse {
  /** Up to 100 lists of names, each in declared order. A graph with no cycle has one, which is empty. */
  cutsets: Json[][];
  /** These are all that there are. If not, those listed are still smallest. */
  complete: boolean;
  /** If asked for, the first 20,000 steps. */
  trace: CutsetStep[];
  /** There were more steps than `trace` holds. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
  /** Sentences for a person: how the problem's file was read, and what in it was left out. */
  notes: string[];
}

/** Which of the frontier's nodes with equal priority is taken. - `UNSPECIFIED`: As the preset says. - `NAME`: The first by the name of its state, and then the oldest. - `OLDEST`: The one made first. - `NEWEST`: The one made last. */
export type FrontierTies = "UNSPECIFIED" | "NAME" | "OLDEST" | "NEWEST";

/** A game and its notations. */
export interface GameInfo {
  /** What to send as `game`. */
  name: string;
  /** The game in a sentence. */
  description: string;
  /** What `rules` may hold. */
  rules: RuleInfo[];
  /** How a position is written. */
  position_notation: string;
  /** How a move is written. */
  move_notation: string;
  /** What `score` means. */
  score_meaning: string;
  /** The starting position under the default rules. */
  start_position: string;
}

/** The tree of a built-in game. MAX is the side to move at the root, and static values are the game's evaluation. */
export interface GameTree {
  /** A name from `GET /v1/games`. Required. */
  game?: string;
  /** The game's rules. Those left out take their defaults. */
  rules?: Record<string, Json>;
  /** The position in the game's notation. Unset is the start. */
  position?: string;
  /** Moves played from `position` to reach the root. */
  moves?: string[];
  /** Of sibling positions that are rotations or reflections of each other, keep only the first. */
  merge_symmetric?: boolean;
  /** For `tictactoe` and `mnk`: the static value, such as `3*X2 + X1 - (3*O2 + O1)`. `Xn` counts the lines with n X's and no O. X is then MAX, whoever moves at the root. Finished games are valued by it too, unless `win_value` is set. */
  evaluation?: string;
  /** With `evaluation`: what a game won by X is worth, such as `1` or `inf`. A loss is its negative, and a draw 0. */
  win_value?: string;
  /** A saved game, in place of `position` and `moves`: PGN, PDN, or a transcript such as `f5d6c3`. */
  record?: string;
  /** At every node, these moves come first, in this order, where they are legal. The others follow in the game's order. */
  move_order?: string[];
}

/** All that a page needs to show a game and take moves, without knowing its rules. A side is 0 or 1. */
export interface GameView {
  /** What people call each side. Side 0 starts. A game for one player has only that. */
  sides: string[];
  /** Whose turn it is, or whose die is being rolled. */
  side_to_move: number;
  /** The board, from the top. Empty for Pig and for an added game, which have only the text in `board`. */
  rows: BoardRow[];
  /** The side that sits at the bottom of `rows`. Unset if the board is the same from both sides. */
  near_side?: number;
  /** A piece falls down its column, so any cell there may be taken to mean the move's. */
  drops: boolean;
  /** The legal moves, in the order of `legal_moves`. */
  legal: ShownMove[];
  /** The moves so far, with any pass that the request left out. */
  played: ShownMove[];
  /** Counts to keep in sight, such as each side's discs. */
  tallies: Tally[];
  /** The cell of a king that is in check. */
  checked_cell: string;
  /** The cells of the lines that have won the game. */
  winning_cells: string[];
  /** Why the game is over, such as `Checkmate.` Empty if it is not, or if an added game does not say. */
  ending: string;
  /** The number of the first move in `played`, as a saved game or its starting position has it. */
  first_move_number: number;
}

/** An exercise to make. */
export interface GenerateExerciseRequest {
  /** Required. */
  kind?: ExerciseKind;
  /** The same seed, kind, difficulty and conventions draw the same exercise. Unset draws a new one each time. */
  seed?: string;
  /** Unset means AIMA's. A kind that has none, such as CNF, ignores a preset. */
  conventions?: Conventions;
  /** Unset means MEDIUM. */
  difficulty?: Difficulty;
  /** The most that grading will tell. Unset means MISTAKES, or KEY for practice. */
  feedback?: Feedback;
  /** Who it is for. Signed into the token, and mixed into the seed with the signing key, so that each has their own. */
  student?: string;
  /** Draw from a separate stream of exercises, which the scope `practice` may draw and grade. */
  practice?: boolean;
  /** For the five kinds about trees: `root` or `text`, with no transposition or null move. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  tree?: Tree;
  /** For the five kinds about constraints. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  problem?: Problem;
  /** For CNF, DPLL and RESOLUTION. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  formula?: string;
  /** For the five searches and HEURISTIC: the edges, start, goals and heuristic, with no options of a search. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  graph?: SearchGraphRequest;
  /** For PROBABILITY. It needs `given`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  probability?: QueryProbabilityRequest;
  /** For MCTS. It needs a `tree`, and `counts` for all the root's children. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  mcts?: RunMctsRequest;
  /** For POSTERIOR. It needs evidence, and one variable in `query`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  inference?: InferPosteriorRequest;
  /** For D_SEPARATION. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  independence?: CheckIndependenceRequest;
  /** For FILTERING. It needs exactly one observation. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  sequence?: InferSequenceRequest;
  /** For VALUE_ITERATION. It needs `iterations`, and follows its own `conventions`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  process?: SolveMdpRequest;
  /** For Q_LEARNING. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  learning?: LearnValuesRequest;
  /** With `problem`: assignments already made. FORWARD_CHECKING needs one or more, BACKTRACKING takes none, and MIN_CONFLICTS starts from one for each variable. */
  assignments?: Assignment[];
  /** With `problem`, for MIN_CONFLICTS: the variables to repair, in order. */
  repair_order?: string[];
  /** Optimal play reaches this node, with no tie on the way. Set only one of `chosen_node`, `pruned_node`. */
  chosen_node?: string;
  /** Alpha-beta skips this node. Set only one of `chosen_node`, `pruned_node`. */
  pruned_node?: string;
  /** What it is worth, above 0 and at most 10,000. Unset counts as 1 in totals, and is not printed. */
  points?: number;
  /** Only in an export: the question's heading. Unset means the name of its kind. */
  title?: string;
  /** Your own words for the task, as plain text in lines. The problem and the rules still follow them. WRITTEN and CHOICE need it. */
  wording?: string;
  /** The fields of `Answer` to ask for and mark, such as `pruned`. Empty means the kind's usual ones. */
  ask?: string[];
  /** Leave the conventions out of the statement, as when `wording` gives them. */
  hide_rules?: boolean;
  /** Make the variants of a seed take equal work, and spread the best move evenly over them. The variants are those of each `student`, and the seeds that differ only in a number after a slash: `quiz/1`, `quiz/2`. Your own `tree` then keeps its shape and gets new values in each. */
  equal_work?: boolean;
  /** Only in an export: up to 26 things to ask about this one problem, lettered from a. Each has a token of its own. The question's `wording` then comes before them. */
  parts?: QuestionPart[];
  /** For WRITTEN: the lines of space on paper, from 0 to 200. Unset means 6. */
  lines?: number;
  /** For CHOICE: from 2 to 26 different texts of up to 300 characters. They are shuffled for each paper, but one such as `None of the above` keeps its place. */
  options?: Json[];
  /** For WRITTEN: a model answer, for the key. For CHOICE: the right option's text; or, to have the student pick all that apply, a list of them. The token holds it encrypted. */
  answer?: Json;
  /** For CHOICE: do not shuffle the options. It must be set, either way, if an option seems to name others by letter. */
  keep_order?: boolean;
  /** For BACKTRACKING: the search meets a dead end, and the student also lists the assignments that are taken back. */
  dead_end?: boolean;
  /** Only in an export: from 2 to 20 questions, of which each paper gets one. They must have the same points and the same number of parts. This question's other fields are their defaults. */
  alternatives?: GenerateExerciseRequest[];
}

/** An exercise. Nothing in it gives the key away, so all of it but `seed` may be shown to the student. */
export interface GenerateExerciseResponse {
  /** Holds the exercise, and is all that grading needs. It is signed, not secret, and reveals no answer. */
  token: string;
  /** What it asks for. */
  kind: ExerciseKind;
  /** The task, with the conventions spelt out. Plain text, in lines. */
  statement: string;
  /** The blank diagram. Empty for WRITTEN and CHOICE. */
  svg: string;
  /** All that the diagram shows, in words. */
  description: string;
  /** What to fill in, in order: enough to build a form for any kind. */
  blanks: Blank[];
  /** The conventions that are followed. Unset for a kind that has none. */
  conventions?: Conventions;
  /** For `/v1/trees/solve` or `/v1/trees/unknowns`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  tree?: Tree;
  /** For `/v1/csps/solve` or `/v1/csps/propagate`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  problem?: Problem;
  /** For `/v1/logic/cnf` or `/v1/logic/prove`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  formula?: string;
  /** For `/v1/graphs/search`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  graph?: SearchGraphRequest;
  /** For `/v1/probability/query`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  probability?: QueryProbabilityRequest;
  /** For `/v1/trees/mcts`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  mcts?: RunMctsRequest;
  /** For `/v1/probability/infer`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  inference?: InferPosteriorRequest;
  /** For `/v1/probability/independence`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  independence?: CheckIndependenceRequest;
  /** For `/v1/probability/sequence`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  sequence?: InferSequenceRequest;
  /** For `/v1/decisions/solve`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  process?: SolveMdpRequest;
  /** For `/v1/decisions/learn`. Set only one of `tree`, `problem`, `formula`, `graph`, `probability`, `mcts`, `inference`, `independence`, `sequence`, `process`, `learning`. */
  learning?: LearnValuesRequest;
  /** Assignments already made. */
  assignments: Assignment[];
  /** For MIN_CONFLICTS: the variables to repair, in order. */
  repair_order: string[];
  /** Optimal play reaches this node. Set only one of `chosen_node`, `pruned_node`. */
  chosen_node?: string;
  /** Alpha-beta skips this node. Set only one of `chosen_node`, `pruned_node`. */
  pruned_node?: string;
  /** The seed that was used. Empty for your own problem, and from a token, which does not hold it. */
  seed: string;
  /** Who it is for. */
  student: string;
  /** The most that grading will tell. */
  feedback: Feedback;
  /** What it is worth, if that was given. */
  points?: number;
}

/** When a graph search tests a node for being a goal. - `UNSPECIFIED`: As the preset says. - `ON_EXPANSION`: When it is taken from the frontier. - `ON_GENERATION`: When it is generated. */
export type GoalTest = "UNSPECIFIED" | "ON_EXPANSION" | "ON_GENERATION";

/** An answer to mark. One with a blank that is unreadable or ambiguous is refused, unless `flag_unreadable` is set. */
export interface GradeExerciseRequest {
  /** Required. */
  token?: string;
  /** Unset is a blank answer. */
  answer?: Answer;
  /** Tell no more than this. Unset, or above the token's level, means the token's. */
  feedback?: Feedback;
  /** Mark the blanks that can be read, and give the others a `problem` in `readings`. */
  flag_unreadable?: boolean;
}

/** A mark. */
export interface GradeExerciseResponse {
  /** From 0 to 1, to four places. */
  score: number;
  /** Each part's score. Set at the feedback levels MISTAKES and KEY. */
  parts: Part[];
  /** The mistakes that this answer points to. Set at the feedback levels MISTAKES and KEY. */
  misconceptions: Misconception[];
  /** With KEY: the blanks that lost credit. */
  wrong: Blank[];
  /** The answer key. Set at the feedback level KEY. */
  key?: ExerciseKey;
  /** The feedback level that was applied. */
  feedback: Feedback;
  /** Who the exercise is for. Check it, so that nobody hands in another's token. */
  student: string;
  /** Fields of the answer that were filled in, but that this kind does not ask for. */
  unused_fields: string[];
  /** How each blank that was filled in was read. */
  readings: Reading[];
  /** With KEY: the blanks that differ from the key and lose nothing, as they follow from an earlier slip. */
  carried: Blank[];
  /** The score times the exercise's points, to two places. Unset if it has none. */
  points?: number;
  /** Sentences about this answer, such as an assignment on which two formulas differ. Set at MISTAKES and KEY. */
  remarks: string[];
  /** With KEY: where the answer first departs from the key's working. Empty if it loses nothing. */
  first_error: string;
}

/** Answers to mark. */
export interface GradeSheetRequest {
  /** A CSV with a `token` or a `code` column, and columns for the answers, as `answers.csv` or `entry.csv` has them. A column `2 points` or `2a points` gives that question's points by hand, and `2 feedback` your words for the student. In a sheet with a row for each question, they may be headed `points` and `feedback`. */
  sheet?: string;
  /** The export's `key.csv`. It gives the tokens that codes stand for, and tells who is missing from the sheet. */
  key?: string;
  /** Maps a heading of `sheet`, or `column 3`, to that column's role. The roles are the usual headings, such as `code` or `2a pruned`, and `ignore`. `{"*": "ignore"}` ignores every column that is not known. */
  columns?: Record<string, string>;
  /** Write feedback sheets. They show the right answers, so this needs the scope `author` too. */
  feedback_sheets?: boolean;
}

/** Marks, each at its token's level of feedback or MISTAKES, whichever tells less. */
export interface GradeSheetResponse {
  /** In the sheet's order. */
  rows: GradeSheetResponseRow[];
  /** The same as `marks.csv`. */
  file?: File;
  /** `totals.csv`: each student's points for each question, and their total. */
  totals?: File;
  /** `summary.csv`: each question's mean, and its common mistakes. */
  summary?: File;
  /** Sentences for a person: how the sheet was read, and which points were given by hand. */
  notes: string[];
  /** With `feedback_sheets`: `feedback.html`, to print for the whole class, and then a file for each student. */
  feedback: File[];
}

/** The answer to one exercise. A row of `entry.csv` gives one for each question. */
export interface GradeSheetResponseRow {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  /** Unset if its exercise is not known, or awaits points by hand. With an `error` too, it is the mark for the cells that could be read. */
  grade?: GradeExerciseResponse;
  /** Why the row is flagged for a person to check. Empty if it is not. */
  error: string;
  /** Whose it is, by its token or else by the sheet. */
  student: string;
  /** Nothing is filled in, so it scores 0. */
  blank: boolean;
  /** Such as `2a`, if the sheet or the key says. */
  question: string;
  /** The score and the points in `grade` were given by hand. */
  by_hand: boolean;
}

/** Which node of the frontier is taken next. - `UNSPECIFIED`: A_STAR if there is a heuristic, else UNIFORM_COST. - `BREADTH_FIRST`: The oldest. - `DEPTH_FIRST`: The newest. - `ITERATIVE_DEEPENING`: Depth first, to a depth of 0, then 1, and so on. - `UNIFORM_COST`: The one whose path costs least. - `GREEDY`: The one with the least estimate. - `A_STAR`: The one with the least sum of cost and estimate. */
export type GraphAlgorithm = "UNSPECIFIED" | "BREADTH_FIRST" | "DEPTH_FIRST" | "ITERATIVE_DEEPENING" | "UNIFORM_COST" | "GREEDY" | "A_STAR";

/** An edge with a cost. */
export interface GraphEdge {
  /** Where it starts. Required. */
  source?: string;
  /** Where it ends. Required. */
  target?: string;
  /** Not negative. Required in a check of a heuristic; in a search, unset means 1. */
  cost?: number;
  /** The edge as people type it, such as `S -> A: 5`, in place of the other fields. In JSON a string may stand for this. */
  text?: string;
}

/** One step of a graph search. */
export interface GraphStep {
  /** One sentence that says why. */
  why: string;
  /** The node that the step is about. */
  node?: SearchNode;
  /** The frontier after the step, in the order in which it would be taken. */
  frontier: SearchNode[];
  /** A search begins. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`. */
  start?: GraphStepStart;
  /** The node is expanded. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`. */
  expand?: GraphStepExpand;
  /** The node is dropped. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`. */
  skip?: GraphStepSkip;
  /** The node is at the depth limit. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`. */
  cut_off?: GraphStepCutOff;
  /** The node is a goal. Set only one of `start`, `expand`, `skip`, `cut_off`, `goal`. */
  goal?: GraphStepGoal;
}

/** The node is taken, but lies at the depth limit. */
export interface GraphStepCutOff {
}

/** The node is taken, and its children are made. */
export interface GraphStepExpand {
  /** Those that are kept. */
  children: SearchNode[];
  /** The states that are left out as repeats. */
  repeats: string[];
}

/** The node is a goal. */
export interface GraphStepGoal {
}

/** The node is taken and dropped, because its state is closed. */
export interface GraphStepSkip {
}

/** A search begins, with the start on the frontier. */
export interface GraphStepStart {
  /** The depth limit. Unset means none. */
  depth?: number;
}

/** One cell of a logic puzzle is filled in. */
export interface GridStep {
  /** One sentence with the clue or the rule. */
  why: string;
  /** What is filled in. */
  fill?: GridStepFill;
}

/** The cell and its mark. */
export interface GridStepFill {
  /** The item of the earlier category. */
  row: string;
  /** The item of the later category. */
  column: string;
  /** They go together (I), or do not (X). */
  together: boolean;
  /** `clue`, `one each`, `last left`, `transitivity`, `nothing in common` or `trial`. */
  rule: string;
}

/** A hidden Markov model. A probability is a number, or a text such as `1/3`. */
export interface HiddenMarkovModel {
  /** The hidden states. Required. */
  states?: Json[];
  /** What can be observed. Unset, with no `sensor`, makes a plain Markov chain. */
  symbols?: Json[];
  /** The probability of each state at the start. Unset makes all equally likely. */
  prior?: string[];
  /** A row for each state, with the probability of each next state. Required. */
  transition?: Json[][];
  /** A row for each state, with the probability of each symbol. */
  sensor?: Json[][];
  /** In place of the other fields: the lines `states:`, `symbols:` and `prior:`, and `transition:` and `sensor:` above their rows. A row may start with its state. */
  text?: string;
}

/** A named set, in a fixed order. It has one of `values`, `min` and `max`, `column` and `expression`; with none it is empty. */
export interface IndexSet {
  /** As expressions write it. Required. */
  name?: string;
  /** Integers or texts, each once. */
  values?: Json[];
  /** The least of a range of integers. */
  min?: number;
  /** The greatest of a range of integers. */
  max?: number;
  /** The different values in a column of the data, such as `sections.time`. */
  column?: string;
  /** A list of values or tuples, such as `[s for s in sections if need[s] > 1]`. It may use the sets before it. */
  expression?: string;
}

/** A question about a network. A variable that is no ancestor of the query or the evidence sums to 1, and is left out. */
export interface InferPosteriorRequest {
  /** Required. */
  network?: BayesianNetwork;
  /** The variables whose joint distribution is wanted. Required. */
  query?: string[];
  /** The observed values, by variable. Evidence of probability 0 is refused. */
  evidence?: Record<string, Json>;
  /** Unset means VARIABLE_ELIMINATION. */
  method?: InferenceMethod;
  /** Hidden variables to eliminate first, in order. None of them is left out. The rest follow in a greedy order. */
  elimination_order?: string[];
  /** More evidence, as people type it: `Weather = sun, Alarm, ~Burglary`. */
  given?: string;
  /** `nodes` counts eliminations, or terms. `depth` is refused. */
  limits?: Limits;
  /** Return the steps, with every factor. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** A posterior distribution. */
export interface InferPosteriorResponse {
  /** For each combination of the query's values, the last variable changing fastest. Empty unless `complete`. */
  distribution: JointProbability[];
  /** The probability of the evidence. It is 0 here if it is too small for a double. */
  evidence_probability?: number;
  /** The same as a fraction. */
  evidence_probability_exact: string;
  /** The hidden variables, in the order eliminated. */
  elimination_order: string[];
  /** The entries of the largest product, before its variable is summed out. Observed variables add none. */
  largest_factor: number;
  /** The entries of the largest factor that summing out leaves. */
  largest_summed_factor: number;
  /** False if a limit stopped the work. */
  complete: boolean;
  /** The steps, if they were asked for. */
  trace: ProbabilityStep[];
  /** The trace was cut at its limit. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** A model, and what was observed. */
export interface InferSequenceRequest {
  /** Required. */
  model?: HiddenMarkovModel;
  /** The symbols seen at the times 1, 2 and so on. `?` or null stands for a time with no observation. */
  observations?: Json[];
  /** How many times after the last observation to predict. */
  predict?: number;
  /** `observe_initial_state` applies. */
  conventions?: Conventions;
  /** `nodes` counts the times in each pass. `depth` is refused. */
  limits?: Limits;
  /** Return the steps. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** What the observations say about the states. */
export interface InferSequenceResponse {
  /** For each time from 1, given the observations up to it. */
  filtered: Belief[];
  /** For each time from 1, given all the observations. */
  smoothed: Belief[];
  /** For each time after the last observation. */
  predicted: Belief[];
  /** For time 0, given all the observations. Unset under `observe_initial_state`, which has no time 0. */
  smoothed_start?: Belief;
  /** A state for each time from 1. Ties go to the state declared first, from the last time backwards. */
  most_likely_path: string[];
  /** The probability of that path, given the observations. */
  path_probability?: number;
  /** The same as a fraction. */
  path_probability_exact: string;
  /** The probability of the observations. It is 0 here if it is too small for a double. */
  likelihood?: number;
  /** The same as a fraction. */
  likelihood_exact: string;
  /** Its natural logarithm. */
  log_likelihood?: number;
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** False if a limit stopped the work. */
  complete: boolean;
  /** The steps, if they were asked for. */
  trace: ProbabilityStep[];
  /** The trace was cut at its limit. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** How far propagation goes. It stops at the first empty domain, and never assigns. - `UNSPECIFIED`: NONE in a search, ARC_CONSISTENCY in propagation alone. - `NONE`: No propagation. - `FORWARD_CHECKING`: Revise the neighbours of the assigned variable, and stop there. - `SINGLETON`: Also propagate from each variable whose domain is reduced to one value. - `ARC_CONSISTENCY`: Propagate from every variable that loses a value: AC-3. */
export type Inference = "UNSPECIFIED" | "NONE" | "FORWARD_CHECKING" | "SINGLETON" | "ARC_CONSISTENCY";

/** A method of exact inference. - `UNSPECIFIED`: VARIABLE_ELIMINATION. - `VARIABLE_ELIMINATION`: Sum the hidden variables out one at a time. - `ENUMERATION`: Add up a term for each combination of the hidden variables' values. */
export type InferenceMethod = "UNSPECIFIED" | "VARIABLE_ELIMINATION" | "ENUMERATION";

/** An interval of real numbers. */
export interface Interval {
  /** The lower end. Unset means none. */
  min?: number;
  /** The same as a fraction, or `-inf`. */
  min_exact: string;
  /** The lower end belongs to the interval. */
  min_closed: boolean;
  /** The upper end. Unset means none. */
  max?: number;
  /** The same as a fraction, or `inf`. */
  max_exact: string;
  /** The upper end belongs to the interval. */
  max_closed: boolean;
}

/** Each variable of `first` names one of `second`, which names it in turn: by name if it takes text, else by place. */
export interface Inverse {
  /** Names, no more than `second` has. */
  first?: string[];
  /** Names. It may be the same list, to pair its variables off. */
  second?: string[];
  /** The place of each list's first variable. Unset means 0. */
  first_index?: number;
}

/** One pass of iterative deepening. Its fields mean what they do in `SolveTreeResponse`. */
export interface Iteration {
  /** The depth limit, in plies. */
  depth: number;
  /** The root's value. */
  value?: number;
  /** The same as a fraction. */
  value_exact: string;
  /** Label of the root's best move. */
  best_move: string;
  /** Ids along best play. */
  principal_variation: string[];
  /** Ids in the order entered. */
  visited: string[];
  /** Ids whose value was read, in order. */
  evaluated: string[];
  /** Ids skipped by pruning, depth first. */
  pruned: string[];
  /** The ids of each sorted node's children, by id. */
  child_order: Record<string, Json[]>;
}

/** The probability of one combination of values. */
export interface JointProbability {
  /** The value of each queried variable, as the network gives it. */
  values: Record<string, Json>;
  /** From 0 to 1. */
  probability: number;
  /** The same as a fraction. */
  probability_exact: string;
}

/** Steps to learn from, as `steps` or `text`. */
export interface LearnValuesRequest {
  /** In order. */
  steps?: RecordedStep[];
  /** The steps as a table: on each line a state, an action, the next state and a reward. `-` is no next state. A first line of headings may give another order, or add `next_action`. */
  text?: string;
  /** Unset means Q_LEARNING. */
  algorithm?: LearningAlgorithm;
  /** α, above 0 and at most 1. Required. */
  learning_rate?: string;
  /** γ, from 0 to 1. Unset means 1. */
  discount?: string;
  /** For TD: the values to start from, by state. The others are 0. */
  initial_values?: Record<string, string>;
  /** The Q-values to start from, by state and then action. The others are 0. */
  initial_q_values?: Record<string, Record<string, Json>>;
  /** The actions that a state has, by its name; `*` stands for the states not named. Unset, a state has every action that the request mentions. But a state where `exit` is the only one mentioned has just that, and the others lack it. */
  actions?: Record<string, Json[]>;
  /** `nodes` counts steps. `depth` is refused. */
  limits?: Limits;
  /** Return each update with its working. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** What was learned. */
export interface LearnValuesResponse {
  /** By state, after the last step. With Q-values, it is the greatest of them. */
  values: Record<string, number>;
  /** The same as fractions. */
  values_exact: Record<string, string>;
  /** By state and then action, after the last step. Empty for TD. */
  q_values: Record<string, Record<string, Json>>;
  /** The same as fractions. */
  q_values_exact: Record<string, Record<string, Json>>;
  /** By state: the first action with the greatest Q-value. Empty for TD. */
  policy: Record<string, string>;
  /** The table after each step. */
  tables: LearnedTable[];
  /** The later tables are left out, as they would hold over 200,000 numbers in all. */
  tables_truncated: boolean;
  /** Sentences for a person, such as where an untried action decided a maximum. */
  notes: string[];
  /** False if a limit stopped the work. */
  complete: boolean;
  /** The steps, if they were asked for. */
  trace: DecisionStep[];
  /** The trace was cut at its limit. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** What has been learned after some steps. */
export interface LearnedTable {
  /** For TD: by state. */
  values: Record<string, number>;
  /** Otherwise: by state and then action. */
  q_values: Record<string, Record<string, Json>>;
}

/** A way to learn from recorded steps. - `UNSPECIFIED`: Q_LEARNING. - `Q_LEARNING`: The target uses the best action of the next state. - `SARSA`: The target uses the action that was taken next. - `TD`: TD(0), which learns the values of states. */
export type LearningAlgorithm = "UNSPECIFIED" | "Q_LEARNING" | "SARSA" | "TD";

/** Each list comes before the next, as words do in a dictionary. It rules out solutions that only swap like things. */
export interface Lex {
  /** Two or more lists of variables' names, all of one length. */
  lists?: Json[][];
  /** No two may be the same. */
  strict?: boolean;
}

/** When a search must stop. Running out is a normal answer that says what is not proven. */
export interface Limits {
  /** Plies to search, from 1. Unset means no depth limit. Only trees and games have a depth. */
  depth?: number;
  /** Nodes to search, from 1. Unset means no node limit. */
  nodes?: number;
  /** Milliseconds from arrival, from 1. Reading the request, queueing and writing the answer all count. The operator's cap applies when unset or smaller. */
  time_ms?: number;
}

/** One scored move. Its fields mean what they do in `FindBestMoveResponse`. */
export interface Line {
  /** The move. */
  move: string;
  /** Its score. */
  score: number;
  /** The score is exact. */
  proven: boolean;
  /** UNKNOWN unless proven. */
  outcome: Outcome;
  /** Expected play, starting with `move`. */
  principal_variation: string[];
  /** Moves until the win, negative when losing. */
  mate_in?: number;
  /** With `explain`: the score for a person, such as `Loses in 4` or `About 2 discs ahead`. It counts the winner's moves. */
  in_words?: string;
  /** With `explain`: what the score says of the result, from 0 for a sure loss to 1 for a sure win. */
  winning_chance?: number;
}

/** Bounds on a weighted sum. At least one is required. */
export interface Linear {
  /** What is added up. */
  terms?: LinearTerm[];
  /** The least sum. Unset means no bound. */
  min?: number;
  /** The greatest sum. Unset means no bound. */
  max?: number;
}

/** A variable times a number. */
export interface LinearTerm {
  /** The variable's name. */
  variable?: string;
  /** Unset means 1. */
  coefficient?: number;
  /** Makes it stand for many, one for each combination of indices, such as `j in jobs`. */
  for_each?: string;
  /** As in `Constraint`, such as `{"coefficient": "price[j]"}`. */
  from_data?: Record<string, string>;
}

/** The kinds of exercise that this service sets. */
export interface ListExerciseKindsResponse {
  /** In the order of a menu. */
  kinds: ListExerciseKindsResponseKind[];
}

/** One kind. */
export interface ListExerciseKindsResponseKind {
  /** Its name in a request. */
  kind: ExerciseKind;
  /** What people call it. */
  title: string;
  /** The field of a request that takes your own problem, such as `tree`. */
  instance: string;
  /** The values of `conventions.preset` that it takes, the default first. Empty if it has no conventions. */
  presets: string[];
  /** The other fields of `conventions` that it follows. */
  conventions: string[];
}

/** The games that this service plays. */
export interface ListGamesResponse {
  /** Built-in games first, then those that other packages and the operator add. OpenSpiel's are not listed. */
  games: GameInfo[];
  /** The UCI engines that the operator has added: what to send as `engine`. */
  engines: string[];
}

/** Each item of the first category goes with one item of every other. The others' items are the variables. */
export interface LogicGrid {
  /** Two or more. The first one's items are the values: integers if they all read as such, else strings. */
  categories?: LogicGridCategory[];
  /** Items that go together. */
  same?: LogicGridClue[];
  /** Items of which no two go together. */
  different?: LogicGridClue[];
}

/** A kind of item. */
export interface LogicGridCategory {
  /** Such as `instrument`. */
  name?: string;
  /** Unique across all categories; every category has equally many. */
  items?: string[];
}

/** Items that one clue speaks of. */
export interface LogicGridClue {
  /** Two or more. */
  items?: string[];
  /** The clue in the puzzle's own words, or its number there. Unset, the clues are numbered, `same` first. */
  name?: string;
}

/** One step of a proof. */
export interface LogicStep {
  /** One sentence that says why. */
  why: string;
  /** DPLL makes a literal true. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`. */
  decide?: LogicStepDecide;
  /** DPLL meets an empty clause. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`. */
  conflict?: LogicStepConflict;
  /** DPLL has a model. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`. */
  satisfied?: LogicStepSatisfied;
  /** A line of a proof by resolution is written down. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`. */
  derive?: ProofLine;
  /** Forward chaining takes a symbol. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`. */
  infer?: LogicStepInfer;
  /** A row of the truth table is filled in. Set only one of `decide`, `conflict`, `satisfied`, `derive`, `infer`, `row`. */
  row?: TruthTableRow;
}

/** DPLL meets a clause whose literals are all false. */
export interface LogicStepConflict {
}

/** DPLL makes a literal true. */
export interface LogicStepDecide {
  /** `pure`, `unit` or `split`. */
  rule: string;
  /** Such as `~P`. */
  literal: string;
  /** How many symbols already have a value. After a conflict, those past this many have lost theirs. */
  level: number;
  /** The clauses that are not yet true, without their false literals, as a formula. */
  remaining: string;
}

/** Forward chaining takes a symbol from the agenda. */
export interface LogicStepInfer {
  /** Its name. */
  symbol: string;
  /** The indices in `clauses`, from 0, of the rules whose last premise this was. */
  fired: number[];
  /** The agenda afterwards. */
  agenda: string[];
}

/** DPLL has made every clause true. */
export interface LogicStepSatisfied {
}

/** The statistics of a node in Monte Carlo tree search. */
export interface MctsCount {
  /** Q: the sum of the results through the node, for the player who moved into it. */
  total?: number;
  /** N: how many playouts went through it. */
  visits?: number;
}

/** The scores of a node's children, and the one that is followed. */
export interface MctsSelection {
  /** The node's name. */
  node: string;
  /** Its children's names, from left to right. */
  children: string[];
  /** Each one's UCB1 score. */
  scores: number[];
  /** The child with the best score. */
  chosen: string;
}

/** One step of Monte Carlo tree search. */
export interface MctsStep {
  /** One sentence that says why. */
  why: string;
  /** From 1. */
  iteration: number;
  /** The best score is followed. Set only one of `select`, `add`, `back_up`. */
  select?: MctsSelection;
  /** A child is added. Set only one of `select`, `add`, `back_up`. */
  add?: MctsStepAdd;
  /** A result is backed up. Set only one of `select`, `add`, `back_up`. */
  back_up?: MctsStepBackUp;
}

/** A child joins the search tree. */
export interface MctsStepAdd {
  /** Its name. */
  node: string;
}

/** A playout's result is added to each node on the way back to the root. */
export interface MctsStepBackUp {
  /** Their names, from the root down. */
  path: string[];
  /** Their statistics afterwards. */
  counts: MctsCount[];
}

/** A way to solve a decision process. - `UNSPECIFIED`: VALUE_ITERATION. - `VALUE_ITERATION`: Values start at 0, and each iteration gives every state the value of its best action. - `POLICY_ITERATION`: Each iteration evaluates a policy in full, and then improves it. A state keeps its action unless another is better. - `POLICY_EVALUATION`: As VALUE_ITERATION, with the actions fixed by `policy`. */
export type MdpAlgorithm = "UNSPECIFIED" | "VALUE_ITERATION" | "POLICY_ITERATION" | "POLICY_EVALUATION";

/** A known mistake. */
export interface Misconception {
  /** A stable name, such as `EQUALITY_RULE`. */
  name: string;
  /** What went wrong and how to do it right, for the student. */
  why: string;
  /** Other mistakes fit as well, or this one explains only most of the answer. `why` then says "may". */
  uncertain: boolean;
}

/** The order in which a MAX or MIN node's children are searched. Sorting is stable. - `UNSPECIFIED`: AS_GIVEN. - `AS_GIVEN`: From left to right. - `HISTORY`: By history count, highest first. Each expanded node adds 1 to its best or cutting move. - `PREVIOUS_ITERATION`: By the value returned in the last iteration, best for the mover first. Needs `iterative_deepening`. - `STATIC_VALUES`: By the static values at `ordering_depth`, backed up by minimax before the search. - `PERFECT`: By their true values, best for the mover first. */
export type MoveOrdering = "UNSPECIFIED" | "AS_GIVEN" | "HISTORY" | "PREVIOUS_ITERATION" | "STATIC_VALUES" | "PERFECT";

/** A move's rating, by how much a move lowered its player's chance of winning. A draw counts as half a win. - `UNSPECIFIED`: Never returned. - `BEST`: No move scores more. - `GOOD`: By less than 5 points in 100. - `INACCURACY`: By 5 or more. - `MISTAKE`: By 10 or more. - `BLUNDER`: By 15 or more, as when a proven win becomes a draw. - `UNKNOWN`: Not judged: chance made the move, the game was over, or the time ran out. */
export type MoveVerdict = "UNSPECIFIED" | "BEST" | "GOOD" | "INACCURACY" | "MISTAKE" | "BLUNDER" | "UNKNOWN";

/** The order of neighbours and of the starting queue. - `UNSPECIFIED`: As the preset says. - `AS_GIVEN`: As the variables, or the edges, were declared. - `NAME`: By name. */
export type NeighborOrder = "UNSPECIFIED" | "AS_GIVEN" | "NAME";

/** A path between two variables, which may follow edges in either direction. */
export interface NetworkPath {
  /** From one of `first` to one of `second`. */
  variables: string[];
  /** The variables that block it. Empty if it is active. */
  blocked_by: string[];
  /** The path with its arrows, and why it is active or blocked. */
  why: string;
}

/** One sample. */
export interface NetworkSample {
  /** By variable. A sample that was rejected early lacks the later ones. */
  values: Record<string, string>;
  /** In rejection sampling, 1 if it is kept and 0 if it is rejected. */
  weight: number;
  /** The same as a fraction. */
  weight_exact: string;
}

/** No two of the tasks run at once. */
export interface NoOverlap {
  /** They take no `demand`. */
  tasks?: Task[];
}

/** No two of the rectangles overlap. They may touch, and one with no area is never in the way. */
export interface NoOverlap2d {
  /** What is placed. */
  rectangles?: NoOverlap2dRectangle[];
}

/** Each field is a number, or the name of a variable. All are required. */
export interface NoOverlap2dRectangle {
  /** Its left edge. */
  x?: Json;
  /** Its lower edge. */
  y?: Json;
  /** Never negative. */
  width?: Json;
  /** Never negative. */
  height?: Json;
  /** Makes it stand for many, one for each combination of indices, such as `j in jobs`. */
  for_each?: string;
}

/** A position in an explicit tree. */
export interface Node {
  /** Unique name. Unset takes the next free breadth-first letter: A to Z, AA, AB and so on. */
  id?: string;
  /** Label of the edge into this node. Unset means its id. */
  move?: string;
  /** Who moves here. Unset means MAX at the root, then the opposite of the nearest MAX or MIN above. Ignored on a leaf. */
  player?: Player;
  /** Utility of a leaf, or static value of an inner node, within ±2^53. `0.1` means exactly 1/10. */
  value?: number;
  /** A name such as `x` in place of a leaf's value. */
  unknown?: string;
  /** Under a chance node: `0.25` or `1/3`. Siblings sum to 1; all unset means uniform. */
  probability?: string;
  /** Quiescence search expands this node at the depth limit. */
  unquiet?: boolean;
  /** Id of a node that is the same position. This node then has no value, player or children of its own. */
  same_as?: string;
  /** From left to right. */
  children?: Node[];
  /** The value as a fraction such as `1/3`, or as `inf` or `-inf`, where `value` cannot hold it exactly. */
  value_exact?: string;
  /** The edge into this node is a pass that the rules do not allow. Only null-move pruning follows it. */
  null_move?: boolean;
  /** A linear expression in unknowns, such as `x+1` or `2*x-y`, in place of a leaf's value. */
  expression?: string;
  /** For MAXN: a leaf's utility for each player, such as `3` or `1/2`, in place of its value. */
  utilities?: string[];
}

/** What a node returned. */
export interface NodeResult {
  /** The value as a fraction. */
  value_exact: string;
  /** How it relates to the node's true value. */
  bound: Bound;
  /** Only in a trace, for HISTORY: the move whose count the node raised. */
  history_move?: string;
  /** That move's count afterwards. */
  history_count?: number;
}

/** What MIN is credited with when a playout gives MAX the result r. - `UNSPECIFIED`: NEGATIVE. - `NEGATIVE`: −r, for results such as 1, 0 and −1. - `COMPLEMENT`: 1 − r, for counting wins. - `SAME`: r as well, for a search with one player. */
export type OpponentGets = "UNSPECIFIED" | "NEGATIVE" | "COMPLEMENT" | "SAME";

/** How a game ends for the side to move, under best play. - `UNSPECIFIED`: Never returned. - `WIN`: A proven win. - `DRAW`: A proven draw. - `LOSS`: A proven loss. - `UNKNOWN`: Not proven, or up to the dice; or the game has one player. */
export type Outcome = "UNSPECIFIED" | "WIN" | "DRAW" | "LOSS" | "UNKNOWN";

/** Each variable's value is the bin that an item goes in. No bin holds more than the capacity. */
export interface Packing {
  /** Each has a variable of its own. */
  items?: PackingItem[];
  /** From 1. Required. */
  capacity?: number;
}

/** Something that takes up room. */
export interface PackingItem {
  /** Name of the variable that is its bin. */
  variable?: string;
  /** From 0 to 10^9. Required. */
  size?: number;
  /** Makes it stand for many, one for each combination of indices, such as `j in jobs`. */
  for_each?: string;
  /** As in `Constraint`, such as `{"size": "students[j]"}`. */
  from_data?: Record<string, string>;
}

/** One part of a mark. */
export interface Part {
  /** The field of `Answer` that it marks. */
  field: string;
  /** What to call it. */
  label: string;
  /** Its share of the whole. The shares sum to 1. */
  weight: number;
  /** From 0 to 1. */
  score: number;
}

/** Who moves at a node. - `UNSPECIFIED`: Follow the default. - `MAX`: Takes the largest value. - `MIN`: Takes the smallest value. - `CHANCE`: Takes the average, weighted by probability. */
export type Player = "UNSPECIFIED" | "MAX" | "MIN" | "CHANCE";

/** A course's conventions. - `UNSPECIFIED`: AIMA. - `AIMA`: Russell and Norvig, 3rd edition. - `CS188`: The notes of Berkeley's CS188. On trees they agree with AIMA. - `CS188_PROJECT`: Trees only: Berkeley's Pacman autograder, which does not prune on equality. - `MIT_6034`: MIT 6.034: bounds are updated before the cut test, and the queue holds variables. - `POOLE_MACKWORTH`: Trees only: Poole and Mackworth, whose values are SOFT_AT_CUT. */
export type Preset = "UNSPECIFIED" | "AIMA" | "CS188" | "CS188_PROJECT" | "MIT_6034" | "POOLE_MACKWORTH";

/** One step of an algorithm about probability. */
export interface ProbabilityStep {
  /** One sentence that says what happens. Its numbers are rounded. */
  why: string;
  /** Exact inference. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  drop?: ProbabilityStepDrop;
  /** Variable elimination. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  make_factor?: ProbabilityStepMakeFactor;
  /** Variable elimination. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  multiply?: ProbabilityStepMultiply;
  /** Variable elimination. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  sum_out?: ProbabilityStepSumOut;
  /** Enumeration. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  add_term?: ProbabilityStepAddTerm;
  /** Exact inference and sampling. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  normalize?: ProbabilityStepNormalize;
  /** d-separation. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  check_path?: ProbabilityStepCheckPath;
  /** Sampling. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  draw?: ProbabilityStepDraw;
  /** Sampling. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  end_sample?: ProbabilityStepEndSample;
  /** The belief is moved on by one time. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  predict?: ProbabilityStepMessage;
  /** The belief is weighed by an observation, and normalised. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  observe?: ProbabilityStepMessage;
  /** The filtered belief is weighed by the later observations, and normalised. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  smooth?: ProbabilityStepMessage;
  /** The Viterbi algorithm. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  extend?: ProbabilityStepExtend;
  /** The Viterbi algorithm. Set only one of `drop`, `make_factor`, `multiply`, `sum_out`, `add_term`, `normalize`, `check_path`, `draw`, `end_sample`, `predict`, `observe`, `smooth`, `extend`, `follow_back`. */
  follow_back?: ProbabilityStepFollowBack;
}

/** Enumeration adds a term. */
export interface ProbabilityStepAddTerm {
  /** The value of each variable. */
  values: Record<string, string>;
  /** The product of their table entries. */
  probability: number;
  /** The same as a fraction. */
  probability_exact: string;
}

/** A path is tested. */
export interface ProbabilityStepCheckPath {
  /** Its variables, in order. */
  variables: string[];
  /** Those that block it. */
  blocked_by: string[];
}

/** A variable of a sample gets its value. */
export interface ProbabilityStepDraw {
  /** Its name. */
  variable: string;
  /** The value. */
  outcome: string;
  /** The random number that picked it. Unset if it is evidence, which multiplies the weight instead. */
  random_number?: number;
}

/** Variables are left out, as they cannot change the answer. */
export interface ProbabilityStepDrop {
  /** Their names. */
  variables: string[];
}

/** A sample is finished or rejected. */
export interface ProbabilityStepEndSample {
  /** Its weight. */
  weight: number;
}

/** The Viterbi algorithm extends the best path into each state. */
export interface ProbabilityStepExtend {
  /** The probability of each such path together with the observations so far. */
  belief?: Belief;
  /** The state before, on the best path into each state. Empty at time 1. */
  previous: Record<string, string>;
}

/** The most likely path is read off. */
export interface ProbabilityStepFollowBack {
  /** A state for each time from 1. */
  path: string[];
}

/** A variable's table becomes a factor, with the evidence filled in. */
export interface ProbabilityStepMakeFactor {
  /** Whose table it is. */
  variable: string;
  /** The result. */
  factor?: Factor;
}

/** A step of a hidden Markov model gives a number for each state. */
export interface ProbabilityStepMessage {
  /** The numbers. */
  belief?: Belief;
}

/** Factors are multiplied. */
export interface ProbabilityStepMultiply {
  /** The variable that they all mention. Empty for the last product. */
  variable: string;
  /** Their names. */
  inputs: string[];
  /** The result. */
  factor?: Factor;
}

/** The numbers for the query are divided by their sum. */
export interface ProbabilityStepNormalize {
  /** The result. */
  factor?: Factor;
}

/** A variable is summed out of a factor. */
export interface ProbabilityStepSumOut {
  /** Its name. */
  variable: string;
  /** The factor's name, alone in a list. */
  inputs: string[];
  /** The result. */
  factor?: Factor;
}

/** Variables and the constraints on them. */
export interface Problem {
  /** Declared after the template's, if there is one. */
  variables?: Variable[];
  /** Added to the template's, if there is one. */
  constraints?: Constraint[];
  /** The cells in rows, 4×4 to 25×25. A blank is `.`, `0`, `-`, `_`, `__`, `x` or an empty cell. Above 9, separate the numbers with spaces, or use letters with A for 10. Variables are `r1c1` and so on. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  sudoku?: string;
  /** Queens on a board of this size, from 1. Variables are `q1` and so on, with values from 1. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  queens?: number;
  /** A graph to colour. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  coloring?: Coloring;
  /** A logic puzzle. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  logic_grid?: LogicGrid;
  /** An expression whose symbols are the variables, with values 0 and 1. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  formula?: string;
  /** A DIMACS CNF file. Variables are `x1` and so on, with values 0 and 1. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  dimacs_cnf?: string;
  /** An XCSP3 file, with its objective. Variables keep their names, such as `x[0]`; those in no constraint are left out. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  xcsp3?: string;
  /** Exams to timetable. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  timetable?: Timetable;
  /** Guests to seat at a table. Set only one of `sudoku`, `queens`, `coloring`, `logic_grid`, `formula`, `dimacs_cnf`, `xcsp3`, `timetable`, `seating`. */
  seating?: Seating;
  /** An expression to make as small as possible, within ±2^53. It may be a ratio, such as `cost / output`. Set only one of `minimize`, `maximize`. */
  minimize?: string;
  /** An expression to make as large as possible, within ±2^53. It may be a ratio. Set only one of `minimize`, `maximize`. */
  maximize?: string;
  /** Rows that several tables share, by the name that each gives in `row_set`. */
  row_sets?: Record<string, RowSet>;
  /** Named sets, for `for_each` and expressions to go through. */
  sets?: IndexSet[];
  /** Named tables, for expressions to look values up in. One may use those before it as sets. */
  data?: DataTable[];
  /** Whole numbers or texts, by the names that expressions use for them. */
  constants?: Record<string, Json>;
}

/** A numbered clause of a proof by resolution. */
export interface ProofLine {
  /** From 1. */
  number: number;
  /** Such as `A` and `~B`. An empty list is the empty clause. */
  literals: string[];
  /** The numbers of the two lines that are resolved. None for a clause that was given. */
  parents: number[];
  /** Where it comes from: `given`, `negated query`, or such as `3 and 5, on B`. */
  reason: string;
}

/** A way of deciding a formula. - `UNSPECIFIED`: DPLL. - `DPLL`: Backtracking over the clauses, with pure symbols and unit clauses. - `RESOLUTION`: A short refutation of the clauses. - `FORWARD_CHAINING`: For Horn clauses, and a query that is a symbol or a conjunction of symbols. - `TRUTH_TABLE`: Every model, for up to 20 symbols. */
export type ProofMethod = "UNSPECIFIED" | "DPLL" | "RESOLUTION" | "FORWARD_CHAINING" | "TRUTH_TABLE";

/** A problem to propagate in. */
export interface PropagateCspRequest {
  /** Required. */
  problem?: Problem;
  /** Unset means ARC_CONSISTENCY. NONE applies only the unary constraints and the assignments. */
  inference?: Inference;
  /** Made before propagation starts. */
  assignments?: Assignment[];
  /** Variables to propagate from, in order. Unset means those assigned, else all. */
  queue?: string[];
  /** Unset means AIMA's. */
  conventions?: Conventions;
  /** Return the steps. */
  trace?: boolean;
  /** The starting queue of arcs, in place of `queue`. In JSON an arc may be written `"A->B"`. */
  arc_queue?: (Arc | string)[];
  /** `nodes` counts what leaves the queue. `depth` is refused. */
  limits?: Limits;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The domains that are left. */
export interface PropagateCspResponse {
  /** No domain became empty, and the assignments break no constraint. */
  consistent: boolean;
  /** Each variable's list of values, by name. */
  domains?: Record<string, Json>;
  /** What left the queue, in order: variables, or arcs such as `A->B` (A is revised against B). */
  dequeued: string[];
  /** If asked for, the first 20,000 steps. */
  trace: CspStep[];
  /** There were more steps than `trace` holds. */
  trace_truncated: boolean;
  /** False if a limit stopped propagation, so that more values might have gone. */
  complete: boolean;
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** The variables' names in declared order. */
  variables: string[];
  /** With `trace`: each variable's values before the first step, by name. */
  initial_domains?: Record<string, Json>;
  /** What the answer cost. */
  stats?: Stats;
  /** Sentences for a person: how the problem's file was read, and what in it was left out. */
  notes: string[];
}

/** A formula, and what to ask of it. */
export interface ProveFormulaRequest {
  /** Written as for `/v1/logic/cnf`. Several sentences may stand on lines of their own, or between semicolons. Required. */
  formula?: string;
  /** A sentence that the formula may entail. Unset asks whether the formula can be satisfied. */
  query?: string;
  /** Unset means DPLL. */
  method?: ProofMethod;
  /** Unset means AIMA's. */
  conventions?: Conventions;
  /** Return the steps. */
  trace?: boolean;
  /** `nodes` counts the symbols given a value. `depth` is refused. */
  limits?: Limits;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The verdict, and the evidence for it. */
export interface ProveFormulaResponse {
  /** With no query: the formula has a model. Unset unless `complete`. */
  satisfiable?: boolean;
  /** With a query: it holds in every model of the formula. Unset unless `complete`. */
  entailed?: boolean;
  /** A model of the formula, in which any query is false, by symbol. A symbol that was given no value is false. */
  model: Record<string, boolean>;
  /** The formula's clauses; empty for TRUTH_TABLE. For DPLL and RESOLUTION, the negated query's follow. */
  clauses: Clause[];
  /** DPLL: what it did, in order, such as `pure U`, `unit ~P`, `split ~P` and `conflict`. */
  decisions: string[];
  /** RESOLUTION: the clauses that the refutation needs, and then its resolvents. With no refutation, all that follows. */
  proof: ProofLine[];
  /** FORWARD_CHAINING: the symbols in the order taken from the agenda. */
  inferred: string[];
  /** TRUTH_TABLE: the table. */
  truth_table?: TruthTable;
  /** False if a limit stopped the work; nothing is then proven. */
  complete: boolean;
  /** Sentences for a person, such as why a proof or a table is not shown whole. */
  notes: string[];
  /** If asked for, the first 20,000 steps. */
  trace: LogicStep[];
  /** There were more steps than `trace` holds. The rest of the answer is whole. */
  trace_truncated: boolean;
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** What the answer cost. */
  stats?: Stats;
}

/** A question about the worlds that a problem allows. */
export interface QueryProbabilityRequest {
  /** Its solutions are the worlds. Required. */
  problem?: Problem;
  /** An expression over the problem's variables. Required. */
  event?: string;
  /** The condition, an expression too. Unset means none. One of probability 0 is refused. */
  given?: string;
  /** A world weighs the product of the weights whose condition it meets. Unset makes all equally likely. */
  weights?: WorldWeight[];
  /** `nodes` counts search nodes. `depth` is refused. */
  limits?: Limits;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The probability. Nothing but `stats` is set unless `complete`. */
export interface QueryProbabilityResponse {
  /** P(event | given). */
  probability?: number;
  /** The same as a fraction. */
  probability_exact: string;
  /** P(event). */
  prior?: number;
  /** The same as a fraction. */
  prior_exact: string;
  /** The event and the condition are independent. Unset with no condition. */
  independent?: boolean;
  /** How many worlds there are. */
  world_count: number;
  /** False if a limit stopped the count. */
  complete: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** One of several things that a question asks about its problem. */
export interface QuestionPart {
  /** A kind that takes the question's problem, or WRITTEN or CHOICE. Unset means the question's. */
  kind?: ExerciseKind;
  /** What it is worth. If no part says, they share the question's points equally. */
  points?: number;
  /** Your own words for the task. */
  wording?: string;
  /** The fields of `Answer` to ask for and mark. Empty means the kind's usual ones. */
  ask?: string[];
  /** Overrides the question's conventions, field by field. A preset replaces them all. */
  conventions?: Conventions;
  /** Replaces the question's assignments. */
  assignments?: Assignment[];
  /** Optimal play reaches this node. Set only one of `chosen_node`, `pruned_node`. */
  chosen_node?: string;
  /** Alpha-beta skips this node. Set only one of `chosen_node`, `pruned_node`. */
  pruned_node?: string;
  /** For WRITTEN: the lines of space on paper, from 0 to 200. Unset means 6. */
  lines?: number;
  /** For CHOICE: from 2 to 26 different texts of up to 300 characters. They are shuffled for each paper, but one such as `None of the above` keeps its place. */
  options?: Json[];
  /** For WRITTEN: a model answer, for the key. For CHOICE: the right option's text; or, to have the student pick all that apply, a list of them. The token holds it encrypted. */
  answer?: Json;
  /** For CHOICE: do not shuffle the options. It must be set, either way, if an option seems to name others by letter. */
  keep_order?: boolean;
}

/** What the propagation queue holds. - `UNSPECIFIED`: As the preset says. - `ARCS`: Arcs, each revised in its turn. - `VARIABLES`: Variables, whose neighbours are revised against them. */
export type QueueHolds = "UNSPECIFIED" | "ARCS" | "VARIABLES";

/** A variable, with its conditional probability table. */
export interface RandomVariable {
  /** Required. */
  name?: string;
  /** Texts, numbers or booleans. Unset means `true` and `false`, as texts. */
  values?: Json[];
  /** The names of its parents. */
  parents?: string[];
  /** For each combination of the parents' values, the last parent changing fastest, the probability of each value. Each is a number, or a text such as `1/3`. */
  table?: string[];
}

/** What the grader made of one blank. */
export interface Reading {
  /** The field of `Answer`. */
  field: string;
  /** Where that field is a map, its key there. */
  key: string;
  /** What to call it. */
  label: string;
  /** The answer in its plain form, such as `N, Q, R, V`. Empty if there is a problem. */
  read_as: string;
  /** Why it is unreadable or ambiguous. It was marked as if left empty. */
  problem: string;
}

/** One step that an agent took. */
export interface RecordedStep {
  /** Required. */
  state?: string;
  /** Required, except in TD. */
  action?: string;
  /** Where it led. Unset ends the episode. */
  next?: string;
  /** Unset means 0. */
  reward?: string;
  /** For SARSA. Unset means the action of the following step, if that starts at `next`. */
  next_action?: string;
}

/** The variables' values, in order, lead an automaton from its start to an accepting state. */
export interface Regular {
  /** Their names. */
  variables?: string[];
  /** Each is a state, a value and the next state. States are texts or numbers. There may be several for one value, or none. */
  transitions?: Json[][];
  /** A state. Required. */
  start?: Json;
  /** The states in which it may end. None means any. */
  accepting?: Json[];
}

/** Something to draw. It is blank unless `solved` or `step` is set. */
export interface RenderDiagramRequest {
  /** A search of a game tree. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  solve_tree?: SolveTreeRequest;
  /** A textbook method for a constraint problem. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  solve_csp?: SolveCspRequest;
  /** Propagation. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  propagate_csp?: PropagateCspRequest;
  /** An exercise's own picture. Needs the scope `author`, and takes no `view` or `step`. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  token?: string;
  /** A search of a graph. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  search_graph?: SearchGraphRequest;
  /** A proof in logic. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  prove_formula?: ProveFormulaRequest;
  /** Monte Carlo tree search. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  run_mcts?: RunMctsRequest;
  /** The search for smallest cycle cutsets. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  find_cutsets?: FindCutsetsRequest;
  /** The grids of a logic puzzle. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  fill_logic_grid?: FillLogicGridRequest;
  /** Exact inference in a Bayesian network. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  infer_posterior?: InferPosteriorRequest;
  /** The paths of d-separation. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  check_independence?: CheckIndependenceRequest;
  /** Samples of a Bayesian network. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  sample_network?: SampleNetworkRequest;
  /** A hidden Markov model: its tables when blank, and else its trellis. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  infer_sequence?: InferSequenceRequest;
  /** A Markov decision process. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  solve_mdp?: SolveMdpRequest;
  /** Learning from recorded steps. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  learn_values?: LearnValuesRequest;
  /** A decision, as a tree. Set only one of `solve_tree`, `solve_csp`, `propagate_csp`, `token`, `search_graph`, `prove_formula`, `run_mcts`, `find_cutsets`, `fill_logic_grid`, `infer_posterior`, `check_independence`, `sample_network`, `infer_sequence`, `solve_mdp`, `learn_values`, `choose_action`. */
  choose_action?: ChooseActionRequest;
  /** Show the answer. Set only one of `solved`, `step`. */
  solved?: boolean;
  /** Show the state after so many steps of the trace, from 0. Set only one of `solved`, `step`. */
  step?: number;
  /** For a problem that has several pictures. Unset means its graph. */
  view?: DiagramView;
  /** Unset means SVG. */
  format?: DiagramFormat;
  /** Draw narrowly, for a small screen. A tree has smaller nodes, and no α or β under its leaves. */
  compact?: boolean;
}

/** A picture. */
export interface RenderDiagramResponse {
  /** The picture. */
  file?: File;
  /** All that the picture shows, in words. */
  description: string;
}

/** What a graph search does with a state that it reaches again. - `UNSPECIFIED`: As the preset says. - `CLOSE_ON_EXPANSION`: A state that is taken again is skipped. - `REOPEN`: The same, unless its path is now cheaper. - `CLOSE_ON_GENERATION`: A state enters the frontier once, the start included. - `SKIP_ON_PATH`: A child is left out if its state is already on the path to it. - `SEARCH_AGAIN`: Tree search: nothing is left out. - `REOPEN_IF_SHALLOWER`: A state that is taken again is skipped, unless its path now has fewer edges. No depth limit then hides a path. */
export type RepeatedStates = "UNSPECIFIED" | "CLOSE_ON_EXPANSION" | "REOPEN" | "CLOSE_ON_GENERATION" | "SKIP_ON_PATH" | "SEARCH_AGAIN" | "REOPEN_IF_SHALLOWER";

/** A token to open. */
export interface RevealExerciseRequest {
  /** Required. */
  token?: string;
}

/** An exercise and its key. */
export interface RevealExerciseResponse {
  /** As the student saw it. */
  exercise?: GenerateExerciseResponse;
  /** For staff only. */
  key?: ExerciseKey;
}

/** A game to review. It need not be finished. Its fields mean what they do in `FindBestMoveRequest`. */
export interface ReviewGameRequest {
  /** A name from `GET /v1/games`. Required. */
  game?: string;
  /** The game's rules. */
  rules?: Record<string, Json>;
  /** Where the game started. Unset is the usual start. */
  position?: string;
  /** The moves to review. */
  moves?: string[];
  /** `time_ms` is for the whole game; `depth` and `nodes` are for each search. None at all means a number of nodes that takes about 0.1 s, so that a review repeats exactly; with an `engine` it means 0.1 s for each move. */
  limits?: Limits;
  /** Unset follows the game. */
  search?: SearchOptions;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
  /** Varies the playouts of MCTS. */
  seed?: string;
  /** A saved game, in place of `position` and `moves`. */
  record?: string;
  /** For chess: a UCI engine to review with instead of the built-in engine. */
  engine?: string;
}

/** The review. */
export interface ReviewGameResponse {
  /** One for each move, in the order played. */
  moves: ReviewedMove[];
  /** False if the time ran out. The earliest moves are then the ones left UNKNOWN. */
  complete: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** One move. Scores are for the side that made it. */
export interface ReviewedMove {
  /** The move played. */
  move: string;
  /** The best move found. It is `move` if none was better, and empty if the verdict is UNKNOWN. */
  best_move: string;
  /** The score of the move played. */
  score: number;
  /** The score of the best move. */
  best_score: number;
  /** How much the move lowered the chance of winning. A proven result is a chance of 0, 50 or 100. An estimate becomes one through a logistic curve, on which 300 centipawns in chess are 75. With one player, it is the share of the expected score that the move gave up. */
  verdict: MoveVerdict;
  /** Name of the side that moved, such as `X` or `White`. */
  mover: string;
  /** Expected play, starting with `best_move`. */
  principal_variation: string[];
  /** Both scores are exact. */
  proven: boolean;
}

/** Rows for tables to share. */
export interface RowSet {
  /** As in `Table`. */
  rows?: Json[][];
  /** Rows of one letter to a value, as for a crossword. A table takes those that are as long as it is wide. */
  words?: string[];
}

/** One adjustable rule of a game. */
export interface RuleInfo {
  /** Its key in `rules`. */
  name: string;
  /** What it sets. */
  description: string;
  /** A whole number or a Boolean. */
  default_value?: Json;
  /** The least value of a number. */
  min?: number;
  /** The greatest value of a number. */
  max?: number;
}

/** A Monte Carlo tree search. Each iteration adds the leftmost untried child, or else follows the best score: Q/N + exploration × √(log_factor × ln(the parent's N) / N). Ties go left. */
export interface RunMctsRequest {
  /** How many children a node has at each depth; the last number holds for all below. Players take turns, and a node is named by the indices of the children that lead to it, from 0: `root`, `1`, `10`. */
  branching?: number[];
  /** In place of `branching`: the tree's shape, players and ids. Its values are not used, so a leaf that is only a name has that id, as in `[[x, y], [z, w]]`. */
  tree?: Tree;
  /** The result of each playout in turn, for MAX. There is one iteration for each. */
  playouts?: number[];
  /** From 0. Unset means √2. */
  exploration?: number;
  /** From 0. Unset means 1. */
  log_factor?: number;
  /** Unset means NEGATIVE. */
  opponent_gets?: OpponentGets;
  /** The nodes that are in the search tree at the start, by name, each with its parent. Unset means the root alone. */
  counts?: Record<string, MctsCount>;
  /** `depth` is how far a game's tree is built. `nodes` counts iterations. */
  limits?: Limits;
  /** Return the steps. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The search tree that was built, and the move to play. */
export interface RunMctsResponse {
  /** Label of the root's most visited move. Ties go left. */
  best_move: string;
  /** In order. */
  iterations: RunMctsResponseRound[];
  /** Each node's statistics at the end, by name. */
  counts: Record<string, MctsCount>;
  /** False if a limit came before the last playout. */
  complete: boolean;
  /** If asked for, the first 20,000 steps. */
  trace: MctsStep[];
  /** There were more steps than `trace` holds. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** One round of selection, expansion, playout and update. */
export interface RunMctsResponseRound {
  /** On the way down, at each node whose children had all been tried. */
  selections: MctsSelection[];
  /** The node that the playout starts from: the one added, or one with no children. */
  node: string;
  /** The playout's result, for MAX. */
  result: number;
}

/** Samples to draw. */
export interface SampleNetworkRequest {
  /** Required. */
  network?: BayesianNetwork;
  /** The variables whose joint distribution is estimated. Required. */
  query?: string[];
  /** The observed values, by variable. */
  evidence?: Record<string, Json>;
  /** More evidence, as people type it: `Weather = sun, Alarm, ~Burglary`. */
  given?: string;
  /** Unset means REJECTION. */
  method?: SamplingMethod;
  /** Each is at least 0 and below 1, and picks the first value whose cumulative probability is above it. Samples are drawn until they run out. Required. */
  random_numbers?: string[];
  /** All the variables, each after its parents. Unset means as declared, as far as the parents allow. */
  order?: string[];
  /** `reject_early` applies. */
  conventions?: Conventions;
  /** `nodes` counts samples. `depth` is refused. */
  limits?: Limits;
  /** Return the steps. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The samples and their estimate. */
export interface SampleNetworkResponse {
  /** The estimate. Empty if no sample has any weight. */
  distribution: JointProbability[];
  /** In the order drawn. */
  samples: NetworkSample[];
  /** Sentences for a person, such as how many numbers were left over. */
  notes: string[];
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** False if a limit stopped the work. */
  complete: boolean;
  /** The steps, if they were asked for. */
  trace: ProbabilityStep[];
  /** The trace was cut at its limit. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
  /** The variables, in the order drawn. */
  order: string[];
}

/** A way to sample a network. - `UNSPECIFIED`: REJECTION. - `REJECTION`: Draw every variable, and discard the samples that contradict the evidence. With no evidence, this is prior sampling. - `LIKELIHOOD_WEIGHTING`: Fix the evidence, draw the rest, and weigh each sample by the probability of the evidence given its parents. */
export type SamplingMethod = "UNSPECIFIED" | "REJECTION" | "LIKELIHOOD_WEIGHTING";

/** A graph and how to search it. Decimals are read exactly: `0.1` is 1/10. */
export interface SearchGraphRequest {
  /** Directed, unless `undirected` is set. An unset cost is 1. */
  edges?: (GraphEdge | string)[];
  /** More edges, as people type them: `S-A 5`, `S -> A: 5`, or a CSV. It may give the start, goals and heuristic too. */
  text?: string;
  /** Every edge can be taken both ways. */
  undirected?: boolean;
  /** The state to start from. Required, unless `text` gives it. */
  start?: string;
  /** One or more states. Required, unless `text` gives them. */
  goals?: string[];
  /** Each state's estimate, by name. GREEDY and A_STAR need it. The start or a goal that is left out is 0. */
  heuristic?: Record<string, number>;
  /** Unset means A_STAR if there is a heuristic, else UNIFORM_COST. */
  algorithm?: GraphAlgorithm;
  /** `depth` is the most edges in a path. `nodes` counts what is taken from the frontier. */
  limits?: Limits;
  /** Unset means AIMA's. */
  conventions?: Conventions;
  /** Return the steps, each with the frontier. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
  /** More estimates, as people type them: `S=4, A=1`, or a CSV of states and estimates. An estimate may be `inf`. */
  heuristic_text?: string;
  /** The role of each column of a table in `text`, keyed by its heading or as `column 3`. The roles are `source`, `target`, `cost`, `direction` and `ignore`. `{"*": "ignore"}` ignores every column that is not known. */
  columns?: Record<string, string>;
  /** The same for a table in `heuristic_text`, whose roles are `state`, `estimate` and `ignore`. */
  heuristic_columns?: Record<string, string>;
  /** In place of edges: a sliding puzzle, such as `1 2 3 / 4 _ 6 / 7 5 8`. `goals` holds one board in the same form. */
  puzzle?: string;
  /** In place of edges: a grid or maze in rows, such as `S.# / ..G`, with `#` for a wall and a digit for the cost of entering a square. Squares are named `(row,column)`, from `(0,0)` at the top left. `start` and `goals` may name some in place of S and G. */
  grid?: string;
  /** For a puzzle or a grid, whose default algorithm is A_STAR. Unset means MANHATTAN. */
  board_heuristic?: BoardHeuristic;
  /** For a puzzle or a grid: the order of the four moves, such as `LRUD` or `north, east, south, west`. In a puzzle the blank moves. Unset means up, down, left, right, unless the conventions put children in the order of their names. */
  move_order?: string;
}

/** The answer key. */
export interface SearchGraphResponse {
  /** A goal was reached. False shows that there is no path only if `complete` is true and `cut_off` is false. */
  found: boolean;
  /** The states from the start to the goal. */
  path: string[];
  /** What the path costs. */
  cost?: number;
  /** The same as a decimal or a fraction. */
  cost_exact: string;
  /** The states taken from the frontier and not skipped, the goal last if it was taken. */
  order: string[];
  /** For ITERATIVE_DEEPENING: `order`, pass by pass. */
  iterations: SearchGraphResponsePass[];
  /** False if a limit on nodes or time stopped the search. */
  complete: boolean;
  /** In the last pass, the depth limit kept a node from being expanded. */
  cut_off: boolean;
  /** Where a path was found: no path to any goal costs less. */
  optimal?: boolean;
  /** A path of least cost to any goal. Empty if there is none, or if `notes` says that a board was too large to find it. */
  cheapest_path: string[];
  /** What that costs, as a decimal or a fraction. */
  cheapest_cost_exact: string;
  /** For GREEDY and A_STAR: whether the heuristic is admissible and consistent. */
  heuristic_check?: CheckHeuristicResponse;
  /** Sentences for a person: why the search missed the cheapest path or stopped, and how the graph was read. */
  notes: string[];
  /** If asked for, the first 20,000 steps. */
  trace: GraphStep[];
  /** The search had more steps than `trace` holds. The rest of the answer is whole. */
  trace_truncated: boolean;
  /** The algorithm that was used. */
  algorithm: GraphAlgorithm;
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** What the answer cost. */
  stats?: Stats;
  /** For a puzzle or a grid: the moves along `path`, each `up`, `down`, `left` or `right`. */
  moves: string[];
}

/** One pass of iterative deepening. */
export interface SearchGraphResponsePass {
  /** The depth limit. */
  depth: number;
  /** The states taken in this pass. */
  order: string[];
}

/** A node of the search tree: one path from the start. */
export interface SearchNode {
  /** Counts the nodes in the order made, from 0 in each pass. */
  id: number;
  /** Its states, the node's own last. */
  path: string[];
  /** What the path costs, as a decimal or a fraction. */
  cost_exact: string;
  /** What the frontier is sorted by. Empty where it is a plain queue or stack. */
  priority_exact: string;
}

/** The engine's switches. With the three selective ones off, a depth limit gives the minimax value at that depth. A switch does nothing in a game that has no use for it, such as `quiescence` with no captures, or any in Pig. */
export interface SearchOptions {
  /** Except for MCTS, it changes the work and not the value. */
  algorithm?: EngineAlgorithm;
  /** Remember bounds on positions. Unset means on. */
  transposition_table?: boolean;
  /** Order moves by history counts and killer moves. Unset means on. */
  history?: boolean;
  /** Selective: play out captures and forced moves beyond the depth limit. Unset follows the game. */
  quiescence?: boolean;
  /** Selective: cut off where even passing is good enough. Unset follows the game. A search of over 300,000 nodes then also tries to prove a mate in three, which zugzwang could hide from it. */
  null_move?: boolean;
  /** Selective: search late moves less deeply, and skip hopeless ones near the leaves. Unset follows the game. */
  reductions?: boolean;
  /** Search each depth in turn. Unset means on. False needs `limits.depth`. */
  iterative_deepening?: boolean;
  /** The most threads to use, from 1. Unset means 1. The service gives fewer past its operator's cap, or while its cores have other work. A search that is limited by depth or nodes uses one. */
  threads?: number;
}

/** Guests at one table, whose seats are numbered from 1. */
export interface Seating {
  /** Their names, two or more. */
  guests?: string[];
  /** The seats are in a row. Otherwise the table is round, and the last seat is next to the first. */
  straight?: boolean;
  /** Pairs of guests who sit next to each other. */
  together?: Json[][];
  /** Groups of guests, of whom no two sit next to each other. */
  apart?: Json[][];
  /** The seat of some guests, by name. */
  fixed?: Record<string, number>;
  /** The variables are `seat1` and so on, with the guests as values. Otherwise they are the guests, with seats as values. */
  seats_as_variables?: boolean;
  /** How many seats there are. Unset means one for each guest, as `seats_as_variables` needs. */
  seats?: number;
}

/** A move as a person sees it. */
export interface ShownMove {
  /** As a request takes it. */
  move: string;
  /** As a saved game has it, such as `Nf3`. */
  label: string;
  /** Who makes it. */
  side: number;
  /** Chance makes it, in that side's turn. */
  by_chance: boolean;
  /** The cells to choose for it, in order: where a piece starts, and each place where it lands. Empty for a pass. */
  cells: string[];
  /** In checkers: the cells of the pieces that it jumps. */
  captured_cells: string[];
  /** What tells it from other moves with the same cells, such as `Knight` for a promotion. */
  choice: string;
  /** Of a move that was played: a sentence on what it did, such as earning another turn. Often empty. */
  remark: string;
  /** The face that a die shows. */
  die?: number;
}

/** A solution's values for the arrays that have the same indices. */
export interface SolutionTable {
  /** Their names in `for_each`. The table of the variables that are in no array has none. */
  indices: string[];
  /** The arrays' names. */
  arrays: string[];
  /** Each has the indices, and then each array's value. That is null where an `equals` is undefined. */
  rows: Json[][];
}

/** A problem and how to solve it. An option of another algorithm is refused, but any takes `seed` and `conventions`. */
export interface SolveCspRequest {
  /** Required. */
  problem?: Problem;
  /** Unset means BACKTRACKING if a textbook option or `trace` is set, else AUTO. */
  algorithm?: CspAlgorithm;
  /** BACKTRACKING: what follows each assignment. Unset means NONE. */
  inference?: Inference;
  /** BACKTRACKING; or for DOMAIN_SPLITTING, AS_GIVEN or MRV. Unset means AS_GIVEN. */
  variable_order?: VariableOrder;
  /** BACKTRACKING. Unset means AS_GIVEN. */
  value_order?: ValueOrder;
  /** BACKTRACKING: make the problem arc consistent before searching. */
  propagate_first?: boolean;
  /** Decides every random choice; BACKTRACKING makes none. The same seed gives the same run. */
  seed?: string;
  /** A local search: steps before giving up, from 0. Unset means 100,000. */
  max_steps?: number;
  /** How many solutions to return, up to 100,000; 0 only with `count`. Unset means 1. */
  max_solutions?: number;
  /** Go on to count all solutions. */
  count?: boolean;
  /** Only BACKTRACKING and DOMAIN_SPLITTING depend on them. Unset means AIMA's. */
  conventions?: Conventions;
  /** `depth` is refused. `nodes` counts values tried, repairs, moves of annealing, or in CP-SAT conflicts. */
  limits?: Limits;
  /** Return the steps of the search. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
  /** Values by name, as in `solutions`. A local search starts from them, and gives other variables random ones. AUTO stays near them: see `change_cost`. There a value need not be in its domain, and one that differs from an allowed value only in case, spacing or width is read as that value. */
  initial_assignment?: Record<string, Json>;
  /** If there is no solution, find constraints that clash. */
  explain?: boolean;
  /** BACKTRACKING. Unset means NONE. */
  backjumping?: Backjumping;
  /** MIN_CONFLICTS: the variables to repair, in order, in place of random ones. Ties then go to the value listed first. */
  repair_order?: string[];
  /** TREE_STRUCTURED: the variables, each after its parent; or the root alone. Unset takes the first variable as the root. */
  tree_order?: string[];
  /** AUTO: what each change to `initial_assignment` adds to the objective, from 0 to 10^9. Unset means 1, which gives the fewest changes; but 0 if the problem optimises already, so that the values are only where the search starts. */
  change_cost?: number;
  /** SIMULATED_ANNEALING. Unset leaves everything to `seed`. */
  annealing?: Annealing;
  /** For AUTO: the most threads to use on a hard problem, from 1. Unset means 1. The service gives fewer past its operator's cap, or while its cores are needed. With several, the solution may differ from run to run. */
  threads?: number;
}

/** The solutions, and how they were found. */
export interface SolveCspResponse {
  /** Running out of time is never UNSATISFIABLE. */
  status: CspStatus;
  /** Each gives every variable's value, by name. */
  solutions: Record<string, Json>[];
  /** Solutions found, returned or not. */
  solution_count: number;
  /** `solution_count` is all that there are. */
  complete: boolean;
  /** BACKTRACKING and TREE_STRUCTURED: the variables in the order assigned on the way to the first solution. */
  assignment_order: string[];
  /** If asked for, the first 20,000 steps. */
  trace: CspStep[];
  /** The search had more steps than `trace` holds. The rest of the answer is whole. */
  trace_truncated: boolean;
  /** What the answer cost, with the textbook counters. */
  stats?: Stats;
  /** The conventions that BACKTRACKING followed, or would have. */
  conventions?: Conventions;
  /** The variables' names in declared order, which a `Struct` does not keep. */
  variables: string[];
  /** When a local search gives up: the assignment with fewest conflicts that it saw. */
  best_assignment?: Record<string, Json>;
  /** Names of the constraints that `best_assignment` breaks, or of the soft ones that the solution breaks. */
  violated: string[];
  /** With `trace`: each variable's values before the first step, by name. */
  initial_domains?: Record<string, Json>;
  /** The solver that found the answer. */
  engine: CspEngine;
  /** When optimising: the solution's objective, with the weights of broken soft constraints counted against it. */
  objective?: number;
  /** When optimising: no solution has a better objective than this. */
  objective_bound?: number;
  /** With `explain`: names of constraints that cannot all hold. Empty if the fault lies in a domain or the objective. */
  conflict: string[];
  /** No constraint can be left out of `conflict`. False if a limit stopped it from being shrunk, or if it is the whole of a shortage among over 12 constraints. */
  conflict_minimal: boolean;
  /** TREE_STRUCTURED: each variable's values after the backward pass, by name. */
  domains?: Record<string, Json>;
  /** With `explain`: why there is no solution, in a sentence for a person. */
  explanation: string;
  /** AUTO: the variables whose values differ from those in `initial_assignment`. */
  changed: string[];
  /** For a timetable: the first solution by slot. */
  timetable?: TimetableReport;
  /** In place of `objective`, where that is a ratio. */
  ratio?: number;
  /** The same as a fraction, such as `7/2`. */
  ratio_exact: string;
  /** Sentences for a person: how the problem's file was read, and what in it was left out. */
  notes: string[];
  /** For a model with arrays: the first solution by their indices. */
  tables: SolutionTable[];
}

/** A Markov decision process, as one of `transitions`, `text` and `grid`. A state with no action is terminal, and worth 0. */
export interface SolveMdpRequest {
  /** States and actions keep the order in which they first appear. */
  transitions?: Transition[];
  /** A grid world, in rows: `.` or `_` is a free square, `#` a wall, and a number an exit that pays it. `S` is free too. A square is named `(column,row)`, from `(1,1)` at the bottom left. The actions are `up`, `down`, `left` and `right`, and in an exit only `exit`. */
  grid?: string;
  /** From 0 to 1. Unset means 1. */
  discount?: string;
  /** Unset means VALUE_ITERATION. */
  algorithm?: MdpAlgorithm;
  /** How many iterations to run, from 0. Unset runs until the values settle, and is refused if they never can. */
  iterations?: number;
  /** The transitions as a table: on each line a state, an action, the next state, a probability and a reward. A first line of headings may give another order. */
  text?: string;
  /** In a grid, the probability that a move slips sideways, half to each side. Unset means 0. */
  noise?: string;
  /** In a grid, the reward for each move. Unset means 0. */
  living_reward?: string;
  /** A reward for being in a state, by name. It is added to the value of each action there, and a terminal state is worth it. */
  state_rewards?: Record<string, string>;
  /** The action to evaluate, or to start policy iteration from, by state. The key `*` stands for the states not named. In POLICY_EVALUATION, `random` takes each action equally often. */
  policy?: Record<string, string>;
  /** `in_place` and `reward_on_entry` apply. */
  conventions?: Conventions;
  /** `nodes` counts sweeps over the states. `depth` is refused. */
  limits?: Limits;
  /** Return the table after each iteration. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
}

/** The values, and what follows from them. */
export interface SolveMdpResponse {
  /** By state. */
  values: Record<string, number>;
  /** The same as fractions. */
  values_exact: Record<string, string>;
  /** By state and then action: the expected reward, plus the discounted `values` of the next states. */
  q_values: Record<string, Record<string, Json>>;
  /** The same as fractions. */
  q_values_exact: Record<string, Record<string, Json>>;
  /** By state: the action with the greatest of `q_values`, also after POLICY_EVALUATION. Ties go to the first, unless that would loop for ever and miss the value. */
  policy: Record<string, string>;
  /** How many iterations ran. */
  iterations: number;
  /** The last iteration changed next to nothing. */
  converged: boolean;
  /** False if a limit stopped the work. The values are then those of the last whole iteration. */
  complete: boolean;
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** The steps, if they were asked for. */
  trace: DecisionStep[];
  /** The trace was cut at its limit. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
}

/** A tree and how to search it. Options combine; a combination with no meaning is refused. */
export interface SolveTreeRequest {
  /** Required. */
  tree?: Tree;
  /** Unset means ALPHA_BETA. */
  algorithm?: TreeAlgorithm;
  /** In `depth` every edge is a ply, a chance node's too. Unset is the whole tree. */
  limits?: Limits;
  /** Search to `start_depth`, then one ply deeper each time. */
  iterative_deepening?: boolean;
  /** Depth of the first iteration, from 1. Unset means 1. */
  start_depth?: number;
  /** Plies beyond the depth limit in which `unquiet` nodes are still expanded. Unset means 0. */
  quiescence_depth?: number;
  /** Unset means AS_GIVEN. */
  move_ordering?: MoveOrdering;
  /** For HISTORY: each move's count at the start. Others start at 0. */
  history_counts?: Record<string, number>;
  /** For STATIC_VALUES: the depth whose static values are backed up, from 1. Unset means 1. */
  ordering_depth?: number;
  /** Remember bounds on each position at each remaining depth. Unset means on for MTDF, else off. */
  transposition_table?: boolean;
  /** Every value lies in this range, which lets chance nodes prune. For MAXN, every utility does, and a player who gets `max` looks no further. */
  value_bounds?: ValueRange;
  /** Unset means AIMA's. */
  conventions?: Conventions;
  /** Return the steps of the search. */
  trace?: boolean;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
  /** Forward pruning: search only this many children of each node, those with the best static values. From 1. */
  beam_width?: number;
  /** Forward pruning: try a node's `null_move` child first, and cut off if even passing is good enough. */
  null_move?: boolean;
  /** For MTDF: the first guess at the value. Unset means 0. Later iterations guess the last value. */
  first_guess?: number;
  /** Return `tree`, with ids and players filled in. */
  return_tree?: boolean;
  /** For the tree of a game: return `visited_positions`. */
  return_positions?: boolean;
  /** For MAXN: no leaf's utilities add up to more than this, which allows Korf's shallow pruning. No utility may then be below `value_bounds.min`, or 0 if that is unset. */
  max_sum?: number;
  /** Return only the value and the line, which is far quicker for a large tree. Every list and map about other nodes or moves is left empty, in `iterations` too. Cannot go with `trace`, `return_tree` or `return_positions`. */
  value_only?: boolean;
}

/** The answer key. With iterative deepening it describes the last finished iteration. */
export interface SolveTreeResponse {
  /** The root's value. Unset if it depends on an unknown, or if a limit came before any search finished. */
  value?: number;
  /** The same as a fraction, such as `7/2`. */
  value_exact: string;
  /** Label of the root's best move. Empty if the root is a leaf or a chance node, or `value` is unset. */
  best_move: string;
  /** Ids along best play, from the root to a leaf, the depth limit or a chance node. */
  principal_variation: string[];
  /** Ids in the order entered. A node searched again is listed again. */
  visited: string[];
  /** Ids whose utility or static value was read, in order. */
  evaluated: string[];
  /** Ids that the same search would visit without pruning but did not, depth first. Empty if no search finished. */
  pruned: string[];
  /** The value that each node last returned, by id. */
  node_values: Record<string, number>;
  /** The same as a fraction, and whether it is exact, by id. */
  node_results: Record<string, NodeResult>;
  /** Where there is an ordering: the ids of each sorted node's children, by id. */
  child_order: Record<string, Json[]>;
  /** For HISTORY: each move's count at the end. */
  history_counts: Record<string, number>;
  /** False if a limit on nodes or time stopped the search. */
  complete: boolean;
  /** If asked for, the first 20,000 steps. */
  trace: TreeStep[];
  /** The search had more steps than `trace` holds. The rest of the answer is whole. */
  trace_truncated: boolean;
  /** What the answer cost. */
  stats?: Stats;
  /** With iterative deepening, each finished iteration. */
  iterations: Iteration[];
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** Forward pruning was on, so the value and move may differ from minimax's. */
  may_differ_from_minimax: boolean;
  /** The tree with its children in the order last searched. Set with `return_tree`, STATIC_VALUES or PERFECT. */
  tree?: Tree;
  /** The unknowns in the tree. If any, nothing is pruned, and only nodes that depend on none of them have a value. */
  unknowns: string[];
  /** MAXN: the root's utility for each player. `value` and `node_values` are then the first player's. */
  utilities: number[];
  /** MAXN: each node's utilities, exactly, such as `(15, 9)`, by id. A node that shallow pruning cut short has bounds, such as `(≤2, ≥7, ≤2)`, and is in neither `node_values` nor `node_results`. */
  node_utilities: Record<string, string>;
  /** Sentences for a person, such as that tuples were read as one more ply. */
  notes: string[];
  /** If asked for: the position at each node of `visited`, in the game's notation. */
  visited_positions: string[];
}

/** A question about the unknowns in a tree. */
export interface SolveUnknownRequest {
  /** Required. */
  tree?: Tree;
  /** The unknown to solve for. May be left out if the tree has only one. */
  solve_for?: string;
  /** The range of each unknown, by name. Unset means all real numbers. */
  ranges?: Record<string, ValueRange>;
  /** Unset means AIMA's. */
  conventions?: Conventions;
  /** Optimal play reaches this node, with no tie on the way. Give its id, or the label of the move into it. Set only one of `chosen_node`, `pruned_node`, `nothing_pruned`. */
  chosen_node?: string;
  /** Alpha-beta skips this node. Give its id, or the label of the move into it. Set only one of `chosen_node`, `pruned_node`, `nothing_pruned`. */
  pruned_node?: string;
  /** Alpha-beta skips no node. Set only one of `chosen_node`, `pruned_node`, `nothing_pruned`. */
  nothing_pruned?: boolean;
  /** `nodes` counts the cases examined. `depth` is refused. */
  limits?: Limits;
  /** Neither read nor write the cache. */
  no_cache?: boolean;
  /** In place of `solve_for`: find the `condition` on all the unknowns together. */
  joint?: boolean;
  /** With `joint`: the unknowns are whole numbers, which may shorten the condition. */
  integers?: boolean;
}

/** The values for which the goal holds, whatever the other unknowns are; or with `joint`, the condition on them all. */
export interface SolveUnknownResponse {
  /** Disjoint and in rising order. */
  intervals: Interval[];
  /** Such as `(8, inf)`, `[0, 24)`, `[1, 2] U (3, inf)`, `none` or `all`. Empty unless `complete`. */
  notation: string;
  /** False if a limit stopped the work; nothing is then known. */
  complete: boolean;
  /** The conventions that were followed. */
  conventions?: Conventions;
  /** What the answer cost. */
  stats?: Stats;
  /** With `joint`: within the ranges, the goal holds exactly when this does. Comparisons joined by `and` and `or`, such as `A > 7 and (B < C or B < 4)`; or `True` or `False`. */
  condition: string;
  /** With `joint`: the root's value where the condition holds, such as `min(C, 11)`. Empty if it never does. */
  root_value: string;
}

/** What an answer cost. */
export interface Stats {
  /** What the cache did for this request. */
  cache: CacheUse;
  /** Milliseconds spent solving, or on a HIT looking the answer up. */
  time_ms: number;
  /** Nodes searched for this request; 0 on a HIT. */
  nodes: number;
  /** Textbook constraint search: values that passed the consistency check and were assigned. */
  assignments?: number;
  /** Textbook constraint search: assignments withdrawn with no solution found beneath them. */
  backtracks?: number;
  /** Textbook constraint methods: tests of a combination of values against the constraints on its variables. */
  checks?: number;
  /** Textbook constraint search: search nodes taken up, counting the root, dead ends and solutions. */
  extensions?: number;
  /** Min-conflicts: repairs made. Hill climbing and simulated annealing: moves made. */
  repairs?: number;
  /** Set if the time ran out while the request was being read or its answer written. The answer then says that it is not complete and holds nothing else; but a constraint problem's may keep all except its trace and its later solutions. That one is not `complete` if it has lost solutions, although `solution_count` still counts them. */
  overdue?: boolean;
  /** The processor time that the request got, in milliseconds; 0 on a HIT. Well under `time_ms`, the service is crowded. */
  cpu_ms: number;
  /** The work was unfinished, and ended before the request's own depth or node limit, or before its time was up: at the time cap, at a shutdown, or to make room for other searches. */
  cut_short: boolean;
}

/** An export to make, with progress. */
export interface StreamExportRequest {
  /** Required. An error names a field of this message. */
  export?: ExportExercisesRequest;
}

/** How far an export has got. */
export interface StreamExportResponse {
  /** What is being done, such as `Writing exam.html`. Empty in the last message. */
  stage: string;
  /** How many of the stage's items are finished. */
  done: number;
  /** How many items the stage has. */
  total: number;
  /** Set in the last message only. */
  export?: ExportExercisesResponse;
}

/** A problem whose solutions are wanted as they come. */
export interface StreamSolutionsRequest {
  /** Required. */
  problem?: Problem;
  /** Stop after so many, from 1 to 100,000. Unset means as many as an answer can hold. An optimisation takes only 1. */
  max_solutions?: number;
  /** Decides every random choice. */
  seed?: string;
  /** `depth` is refused. */
  limits?: Limits;
  /** Values to stay near, as in `SolveCspRequest`. */
  initial_assignment?: Record<string, Json>;
  /** What each change to them costs, as in `SolveCspRequest`. */
  change_cost?: number;
  /** As in `SolveCspRequest`. */
  threads?: number;
}

/** One solution, or the verdict. Its fields mean what they do in `SolveCspResponse`. */
export interface StreamSolutionsResponse {
  /** The next solution, or a better one. The last message has none, except that an optimisation repeats its best. */
  solutions: Record<string, Json>[];
  /** The variables' names in declared order. */
  variables: string[];
  /** What is known so far. */
  status: CspStatus;
  /** Solutions so far. */
  solution_count: number;
  /** `solution_count` is all that there are. */
  complete: boolean;
  /** The solution's objective. */
  objective?: number;
  /** No solution has a better objective than this. */
  objective_bound?: number;
  /** Names of the soft constraints that the solution breaks. */
  violated: string[];
  /** The solver that found it. */
  engine: CspEngine;
  /** The cost so far. */
  stats?: Stats;
  /** This is the last message. */
  final: boolean;
  /** The variables whose values differ from those in `initial_assignment`. */
  changed: string[];
  /** For a timetable: the solution by slot. */
  timetable?: TimetableReport;
  /** In place of `objective`, where that is a ratio. */
  ratio?: number;
  /** The same as a fraction. */
  ratio_exact: string;
  /** Sentences for a person: how the problem's file was read, and what in it was left out. */
  notes: string[];
  /** For a model with arrays: the solution by their indices. */
  tables: SolutionTable[];
}

/** Combinations of values. */
export interface Table {
  /** Names, one for each column. */
  variables?: string[];
  /** One value for each variable. */
  rows?: Json[][];
  /** The rows are the forbidden combinations, not the allowed ones. */
  forbidden?: boolean;
  /** In place of `rows`: a name in the problem's `row_sets`. */
  row_set?: string;
}

/** A count. */
export interface Tally {
  /** What to call it. */
  label: string;
  /** How many. */
  value: number;
  /** Whose it is, if it is one side's. */
  side?: number;
}

/** Something that runs from its start up to, but not at, its start plus its duration. */
export interface Task {
  /** Name of the variable that is its start. */
  start?: string;
  /** From 0. Required, unless there is `duration_variable`. A task of no duration is never in the way. */
  duration?: number;
  /** In `cumulative`: how much of the resource it uses, from 0. Unset means 1. */
  demand?: number;
  /** In place of `duration`: the name of a variable, which is never negative. */
  duration_variable?: string;
  /** In place of `demand`: the name of a variable, which is never negative. */
  demand_variable?: string;
  /** Makes it optional: it runs only where this expression holds, such as `machine == 2`. */
  present?: string;
  /** Makes it stand for many, one for each combination of indices, such as `j in jobs`. */
  for_each?: string;
  /** As in `Constraint`, such as `{"duration": "hours[j]"}`. */
  from_data?: Record<string, string>;
}

/** Which of equally good moves is best. - `UNSPECIFIED`: As the preset says. - `FIRST`: The one searched first. - `LAST`: The one searched last. */
export type Ties = "UNSPECIFIED" | "FIRST" | "LAST";

/** No student has two exams in one slot. The exams are the variables, in sorted order. */
export interface Timetable {
  /** How many slots, from 1. Values are 1 to this. Unset means the sum of `slots_per_day`. */
  slots?: number;
  /** A CSV with a header that names a student column and an exam column. Set only one of `enrolments`, `carter`. */
  enrolments?: string;
  /** Carter's `.stu` format: one student's exam numbers on each line. Set only one of `enrolments`, `carter`. */
  carter?: string;
  /** Minimise Carter's cost: for each student, 16, 8, 4, 2 or 1 for two exams that are 1 to 5 slots apart. */
  spread?: boolean;
  /** The most students who sit in one slot, from 1. Unset means any number. */
  seats?: number;
  /** How many slots each day has, in order. One number alone is for every day. */
  slots_per_day?: number[];
  /** With days: what two of a student's exams on one day cost, from 0 to 1,000. Unset means 16 with `spread`, else 1. */
  same_day_cost?: number;
  /** By exam: the slot that it must have, or a list of those that it may. */
  allowed_slots?: Record<string, Json>;
  /** By exam: a slot that it must not have, or a list of them. */
  forbidden_slots?: Record<string, Json>;
  /** By a heading, or `column 3`: what that column of `enrolments` holds. The roles are `student`, `exam` (several columns then name one exam together), `exams`, `status` and `ignore`. `{"*": "ignore"}` ignores every column that is not known. */
  columns?: Record<string, string>;
}

/** A timetable by slot, with its effect on students. */
export interface TimetableReport {
  /** In order. */
  slots: TimetableReportSlot[];
  /** The number of students. */
  students: number;
  /** How many ever have exams in two successive slots of a day. */
  back_to_back: number;
  /** How many ever have two exams in a day. Unset if the timetable has no days. */
  two_in_a_day?: number;
  /** The part of `objective` that is due to `spread` and to days, divided by `students`. Unset without those. */
  cost_per_student?: number;
}

/** A slot that has exams. */
export interface TimetableReportSlot {
  /** From 1. */
  slot: number;
  /** From 1. Unset if the timetable has no days. */
  day?: number;
  /** Their names. */
  exams: string[];
  /** How many sit them. */
  students: number;
  /** How many of those sat an exam in the slot before, on the same day. */
  back_to_back: number;
}

/** One thing that an action can lead to. */
export interface Transition {
  /** Where the action is taken. Required. */
  state?: string;
  /** Required. */
  action?: string;
  /** Where it leads. Required. */
  next?: string;
  /** Unset means 1. Those of one state and action must sum to 1, to within 0.00001. */
  probability?: string;
  /** Unset means 0. */
  reward?: string;
}

/** A game tree. */
export interface Tree {
  /** As nested nodes. Set only one of `root`, `text`, `game`. */
  root?: Node;
  /** In the text notation, such as `[[3,12,8],[2,x,6]]`. Set only one of `root`, `text`, `game`. */
  text?: string;
  /** As the moves of a built-in game, to the depth that the search needs. Set only one of `root`, `text`, `game`. */
  game?: GameTree;
}

/** A search of a game tree. - `UNSPECIFIED`: ALPHA_BETA. - `ALPHA_BETA`: Alpha-beta pruning. Chance nodes prune too when `value_bounds` is given. - `MINIMAX`: No pruning; expectiminimax where there are chance nodes. - `PVS`: Principal variation search. Refuses chance nodes. - `MTDF`: MTD(f). Refuses chance nodes. - `MAXN`: Several players, who move in turn and each maximise their own utility. The innermost lists are the utilities. */
export type TreeAlgorithm = "UNSPECIFIED" | "ALPHA_BETA" | "MINIMAX" | "PVS" | "MTDF" | "MAXN";

/** One step of a search. Numbers are fractions, `inf` or `-inf`. */
export interface TreeStep {
  /** Id of the node at which the step happens. */
  node: string;
  /** The node's α after the step. Empty under MINIMAX. */
  alpha: string;
  /** The node's β after the step. Empty under MINIMAX. */
  beta: string;
  /** One sentence that says why. */
  why: string;
  /** A search from the root begins. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`. */
  start?: TreeStepStart;
  /** The search arrives at the node. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`. */
  enter?: TreeStepEnter;
  /** The node lists its children in search order. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`. */
  expand?: TreeStepExpand;
  /** The node's value is read. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`. */
  evaluate?: TreeStepEvaluate;
  /** The node receives a child's value. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`. */
  update?: TreeStepUpdate;
  /** The node skips children. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`. */
  cutoff?: TreeStepCutoff;
  /** The transposition table supplies the node's value. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`. */
  table_hit?: NodeResult;
  /** The node returns its value. Set only one of `start`, `enter`, `expand`, `evaluate`, `update`, `cutoff`, `table_hit`, `returned`. */
  returned?: NodeResult;
}

/** A node skips children. */
export interface TreeStepCutoff {
  /** Their ids. Empty if the test succeeded at the last child. */
  skipped: string[];
  /** The skip is a beam's or a null move's guess, not a proof. */
  forward: boolean;
}

/** The search arrives at a node. */
export interface TreeStepEnter {
  /** Plies from the root. */
  ply: number;
  /** Who moves there: `MAX`, `MIN` or `CHANCE`; under MAXN, the player's number from 1. */
  player: string;
  /** Plies left before the depth limit. Unset if there is no limit. */
  depth_left?: number;
  /** Plies of quiescence search left. Unset if there is none. */
  quiescence_left?: number;
}

/** A utility or static value is read. */
export interface TreeStepEvaluate {
  /** The value read. */
  value_exact: string;
}

/** A node lists its children in search order. */
export interface TreeStepExpand {
  /** Their ids, in the order to be searched. */
  children: string[];
  /** For HISTORY: the count of each child's move, by the child's id. */
  history_counts: Record<string, number>;
}

/** A search from the root begins: one for each iteration, and for each pass of MTD(f). */
export interface TreeStepStart {
  /** The depth limit. Unset means the whole tree. */
  depth?: number;
}

/** A node receives a child's value, and updates its best so far and its bound. */
export interface TreeStepUpdate {
  /** Id of the child. */
  child: string;
  /** What the child returned. */
  child_value_exact: string;
  /** The node's best value so far; at a chance node, the weighted sum so far. */
  value_exact: string;
  /** Label of the node's best move so far. Empty at a chance node. */
  best_move: string;
}

/** The truth of some sentences in each model. */
export interface TruthTable {
  /** The symbols by name, each sentence, `KB` for all the sentences together if there are several, and any query. */
  columns: string[];
  /** Up to 1,024. Of a longer table, only rows in which the formula holds. */
  rows: TruthTableRow[];
  /** In how many rows of the whole table the formula holds. */
  model_count: number;
}

/** One model. */
export interface TruthTableRow {
  /** One for each column. */
  values: boolean[];
}

/** A utility for each combination of some variables' values. */
export interface UtilityTable {
  /** Variables of the network, and perhaps the decision. */
  parents?: string[];
  /** The last parent changes fastest. */
  table?: string[];
}

/** Which value to try first. Remaining ties go to declared order. - `UNSPECIFIED`: AS_GIVEN. - `AS_GIVEN`: Declared order. - `LCV`: The one that removes fewest values from other variables. */
export type ValueOrder = "UNSPECIFIED" | "AS_GIVEN" | "LCV";

/** A closed range of values. */
export interface ValueRange {
  /** The least value. Unset means no bound. */
  min?: number;
  /** The greatest value. Unset means no bound. */
  max?: number;
}

/** What a node returns when its value lies outside its window. - `UNSPECIFIED`: As the preset says. - `FAIL_SOFT`: The best value seen among its children. - `FAIL_HARD`: That value, clamped between α and β. - `SOFT_AT_CUT`: The child's value at a cut, else the node's own α or β. */
export type ValueReturned = "UNSPECIFIED" | "FAIL_SOFT" | "FAIL_HARD" | "SOFT_AT_CUT";

/** A variable, or an array of them, and its domain: `values`, `min` and `max`, or `domain`. */
export interface Variable {
  /** Unique. Required. */
  name?: string;
  /** Integers within ±2^53 or strings, in the order that BACKTRACKING tries them. None at all is an empty domain. */
  values?: Json[];
  /** The least of a range of integers. */
  min?: number;
  /** The greatest of a range of integers. */
  max?: number;
  /** Makes it an array with these indices, such as `ta in tas, s in sections if rank[ta, s] > 0`. Its variables are named like `teaches[TA1, S2]`. */
  for_each?: string;
  /** Its values as an expression in the data and the indices, such as `rooms` or `range(most[ta] + 1)`. */
  domain?: string;
  /** In place of a domain: an expression that the name stands for. It adds no variable, but is shown in `tables` beside an array that has the same indices. */
  equals?: string;
  /** What a cell that `for_each` leaves out stands for. Unset, it is an error to use one. */
  default?: Json;
}

/** Which variable to assign next. Remaining ties go to declared order. - `UNSPECIFIED`: AS_GIVEN. - `AS_GIVEN`: Declared order. - `MRV`: Fewest legal values. - `DEGREE`: Most unassigned neighbours. - `MRV_DEGREE`: MRV, with ties broken by degree. */
export type VariableOrder = "UNSPECIFIED" | "AS_GIVEN" | "MRV" | "DEGREE" | "MRV_DEGREE";

/** Part of a worked solution. */
export interface WorkingTable {
  /** What the table shows. */
  title: string;
  /** The headings. */
  columns: string[];
  /** The steps, in order. */
  rows: WorkingTableRow[];
}

/** One step. Steps are numbered from 1, across all the tables. */
export interface WorkingTableRow {
  /** One for each column. */
  cells: string[];
}

/** A factor in the weight of some worlds. */
export interface WorldWeight {
  /** An expression that picks the worlds. Required. */
  when?: string;
  /** Such as `3`, `0.2` or `1/3`; not negative. Required. */
  weight?: string;
}

/** Each route under /v1/, with its request and its answer. */
export interface Routes {
  "csps/solve": [SolveCspRequest, SolveCspResponse];
  "csps/solutions": [StreamSolutionsRequest, StreamSolutionsResponse];
  "csps/propagate": [PropagateCspRequest, PropagateCspResponse];
  "csps/consistency": [CheckConsistencyRequest, CheckConsistencyResponse];
  "csps/graph": [BuildConstraintGraphRequest, BuildConstraintGraphResponse];
  "csps/cutsets": [FindCutsetsRequest, FindCutsetsResponse];
  "csps/grid": [FillLogicGridRequest, FillLogicGridResponse];
  "logic/cnf": [ConvertToCnfRequest, ConvertToCnfResponse];
  "probability/query": [QueryProbabilityRequest, QueryProbabilityResponse];
  "heuristics/check": [CheckHeuristicRequest, CheckHeuristicResponse];
  "probability/infer": [InferPosteriorRequest, InferPosteriorResponse];
  "probability/independence": [CheckIndependenceRequest, CheckIndependenceResponse];
  "probability/sample": [SampleNetworkRequest, SampleNetworkResponse];
  "probability/sequence": [InferSequenceRequest, InferSequenceResponse];
  "decisions/solve": [SolveMdpRequest, SolveMdpResponse];
  "decisions/learn": [LearnValuesRequest, LearnValuesResponse];
  "decisions/choose": [ChooseActionRequest, ChooseActionResponse];
  "graphs/search": [SearchGraphRequest, SearchGraphResponse];
  "logic/prove": [ProveFormulaRequest, ProveFormulaResponse];
  "trees/solve": [SolveTreeRequest, SolveTreeResponse];
  "trees/unknowns": [SolveUnknownRequest, SolveUnknownResponse];
  "trees/best-response": [FindBestResponseRequest, FindBestResponseResponse];
  "trees/mcts": [RunMctsRequest, RunMctsResponse];
  "trees/edit": [EditTreeRequest, EditTreeResponse];
  "diagrams/render": [RenderDiagramRequest, RenderDiagramResponse];
  "exercises/kinds": [undefined, ListExerciseKindsResponse];
  "exercises/generate": [GenerateExerciseRequest, GenerateExerciseResponse];
  "exercises/grade": [GradeExerciseRequest, GradeExerciseResponse];
  "exercises/reveal": [RevealExerciseRequest, RevealExerciseResponse];
  "exercises/export": [ExportExercisesRequest, ExportExercisesResponse];
  "exercises/export-stream": [StreamExportRequest, StreamExportResponse];
  "exercises/grade-sheet": [GradeSheetRequest, GradeSheetResponse];
  "games": [undefined, ListGamesResponse];
  "games/position": [DescribePositionRequest, DescribePositionResponse];
  "games/best-move": [FindBestMoveRequest, FindBestMoveResponse];
  "games/best-moves": [FindBestMovesRequest, FindBestMovesResponse];
  "games/analyze": [AnalyzePositionRequest, AnalyzePositionResponse];
  "games/review": [ReviewGameRequest, ReviewGameResponse];
}
