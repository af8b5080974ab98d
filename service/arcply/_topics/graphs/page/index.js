// Stepping through a search of a graph, and through the check of its heuristic.

/** @import { GraphStep, SearchGraphRequest, SearchNode } from "arcply" */
/** @import { AnyStep, CodeLine, Controls, Stepper } from "../../step/stepper.js" */

/** @import { TopicPage } from "../../topics.js" */
import { element, listItems } from "../../dom.js";
import { items, Misread, numberedLines } from "../../step/typed_text.js";
import { blameField, depthLimit, OUT_OF_TIME, traceOf } from "../../step/stepper.js";

/** @type {Record<string, string>} which node each search takes from its frontier */
const TAKES = {
  A_STAR: "the node of least g + h",
  GREEDY: "the node of least h",
  UNIFORM_COST: "the node of least g",
  BREADTH_FIRST: "the oldest node",
  DEPTH_FIRST: "the newest node",
  ITERATIVE_DEEPENING: "the newest node",
};

/** @type {Record<string, [dropped: string, added: string]>} what each rule for repeated states says of a node and its children */
const REPEATS = {
  CLOSE_ON_EXPANSION: ["its state is closed", "children"],
  REOPEN: ["its state was closed at no more cost", "children"],
  REOPEN_IF_SHALLOWER: ["its state was closed at no more depth", "children"],
  CLOSE_ON_GENERATION: ["", "children that were never queued"],
  SKIP_ON_PATH: ["", "children that are not on its path"],
  SEARCH_AGAIN: ["", "children"],
};

/** @param {Controls} typed only commas separate the goals, as a state's name may have spaces */
const goalsOf = (typed) => items(`${typed.goals},`);

/** @param {SearchNode} [node] */
const taking = (node) => `Take ${node?.path.join(" → ")}`;

/** @param {Controls} typed */
const howToSearch = (typed) => ({
  algorithm: typed.strategy,
  conventions: { preset: typed.preset, ...(typed.repeated_states && { repeated_states: typed.repeated_states }) },
  trace: true,
  ...depthLimit(typed),
});

/** @type {Stepper<"graphs/search", GraphStep>} */
const graph = {
  title: "Graph search",
  controls: ["edges", "heuristic", "strategy", "repeated_states", "start", "goals", "depth"],
  hasPresets: true,
  views: { STATE_GRAPH: "Graph", SEARCH_TREE: "Search tree", FRONTIER_TABLE: "Frontier table" },
  example: { heuristic: "S = 7\nA = 6\nB = 4\nC = 2" },
  problem: ["edges"],
  question: ["heuristic", "start", "goals"],
  route: "graphs/search",
  source: "search_graph",
  endsSolved: true,
  steps: traceOf,

  request: (typed) => ({
    text: typed.edges,
    start: typed.start.trim(),
    goals: goalsOf(typed),
    heuristic_text: typed.heuristic,
    ...howToSearch(typed),
  }),

  blame: blameField({ text: "edges", heuristic_text: "heuristic", algorithm: "strategy", "limits.depth": "depth" }),

  code({ conventions, trace }, { strategy }) {
    const [dropped, added] = REPEATS[conventions?.repeated_states ?? "CLOSE_ON_EXPANSION"];
    /** @type {(CodeLine | false)[]} */
    const lines = [
      [`${strategy === "ITERATIVE_DEEPENING" ? "for each depth limit: " : ""}frontier ← the start`, "start"],
      ["while the frontier is not empty:"],
      [`  take ${TAKES[strategy]}`],
      [`  if ${conventions?.goal_test === "ON_GENERATION" ? "a child of it" : "it"} is a goal: return the path`, "goal"],
      !!dropped && [`  if ${dropped}: drop it`, "skip"],
      trace.some((step) => step.cut_off) && ["  if it is at the depth limit: drop it", "cut_off"],
      [`  add its ${added} to the frontier`, "expand"],
      ["report that there is no path"],
    ];
    return lines.filter((line) => line !== false);
  },

  gist: (step) => (step.start ? "" : taking(step.node)),
  rivals: (step, earlier) => earlier.at(-1)?.frontier.map(taking) ?? [],

  conclusion({ found, path, cost_exact, complete, cut_off, notes }) {
    const failure = !complete ? OUT_OF_TIME : cut_off ? "No path was found." : "There is no path.";
    return [found ? `The path is ${path.join(" → ")}, at cost ${cost_exact}.` : failure, ...notes].join(" ");
  },
};

/**
 * Returns the stepper for a sliding puzzle or a grid, which is the graph's with another request.
 * @param {"puzzle" | "grid"} kind
 * @returns {Stepper<"graphs/search", GraphStep>}
 */
const onBoard = (kind) => ({
  ...graph,
  controls: [
    ...["board", "strategy", "board_heuristic", "move_order", "repeated_states", "depth"],
    ...(kind === "puzzle" ? ["goal_board"] : []),
  ],
  problem: kind === "puzzle" ? ["board"] : undefined,
  question: kind === "puzzle" ? ["goal_board"] : [],

  request: (typed) => ({
    ...(kind === "puzzle" ? { puzzle: typed.board, goals: [typed.goal_board.trim()].filter(Boolean) } : { grid: typed.board }),
    board_heuristic: typed.board_heuristic,
    move_order: typed.move_order.trim(),
    ...howToSearch(typed),
  }),

  blame: blameField({
    [kind]: "board",
    start: "board",
    goals: kind === "puzzle" ? "goal_board" : "board",
    algorithm: "strategy",
    "limits.depth": "depth",
  }),
});

/** @type {Stepper<"graphs/search", GraphStep>} */
const slidingPuzzle = {
  ...onBoard("puzzle"),
  title: "Graph search: sliding puzzle",
  views: { SEARCH_TREE: "Search tree", STATE_GRAPH: "Board", FRONTIER_TABLE: "Frontier table" },
  example: { board: "1 2 3\n_ 4 6\n7 5 8" },
};

/** @type {Stepper<"graphs/search", GraphStep>} */
const maze = {
  ...onBoard("grid"),
  title: "Graph search: grid or maze",
  views: { ...graph.views, STATE_GRAPH: "Grid" },
  example: { board: "S . . # .\n. # . # .\n. # . . G" },
};

/** @param {string} text */
function readEstimates(text) {
  const pairs = numberedLines(text).map(({ number, text: line }) => {
    const parts = line.match(/^(.+?)\s*[=:]\s*(\S+)$/);
    if (!parts) throw new Misread("heuristic", `line ${number}: expected a state and its estimate, as in A = 6`);
    return [parts[1], parts[2]];
  });
  return Object.fromEntries(pairs);
}

/** @type {Stepper<"heuristics/check", AnyStep>} */
const heuristic = {
  title: "Admissible and consistent heuristics",
  controls: ["edges", "heuristic", "start", "goals"],
  example: { heuristic: "S = 7\nA = 8\nB = 1\nC = 2" },
  problem: ["edges"],
  question: ["heuristic", "start", "goals"],
  route: "heuristics/check",
  request: (typed) => ({ text: typed.edges, goals: goalsOf(typed), heuristic: readEstimates(typed.heuristic) }),
  blame: blameField({ text: "edges" }),

  backdrop: (typed) => ({
    search_graph: {
      text: typed.edges,
      start: typed.start.trim(),
      goals: goalsOf(typed),
      heuristic_text: typed.heuristic,
      algorithm: "A_STAR",
    },
  }),

  steps({ true_costs, overestimates, inconsistencies }) {
    const costs = Object.entries(true_costs).map(([state, cost]) => `${cost} from ${state}`);
    return [{ why: `The cheapest way to a goal costs ${costs.join(", ")}.` }, ...overestimates, ...inconsistencies];
  },

  sheet: (steps) => element("ol", {}, listItems(steps.map(({ why }) => why))),
  conclusion: ({ admissible, consistent }) =>
    `The heuristic is ${admissible ? "" : "not "}admissible, and ${consistent ? "" : "not "}consistent.`,
};

/** @param {SearchGraphRequest} graph */
function graphControls({ edges = [], undirected, start, goals = [], heuristic = {} }) {
  return {
    edges: edges
      .map((edge) =>
        typeof edge === "string" ? edge : `${edge.source} ${undirected ? "-" : "->"} ${edge.target}: ${edge.cost}`,
      )
      .join("\n"),
    heuristic: Object.entries(heuristic)
      .map((pair) => pair.join(" = "))
      .join("\n"),
    start,
    goals: goals.join(", "),
  };
}

/** @type {TopicPage} */
export default {
  steppers: { graph, slidingPuzzle, maze, heuristic },
  solutionOf({ kind, graph: given }) {
    if (!given) return;
    const controls = graphControls(given);
    return kind === "HEURISTIC" ? { topic: "heuristic", ...controls } : { topic: "graph", ...controls, strategy: kind };
  },
};
