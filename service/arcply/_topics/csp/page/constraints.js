// Stepping through a constraint problem's search, its propagation, and the other textbook methods.

/** @import { CspStep, CutsetStep, SolveCspResponse } from "arcply" */
/** @import { AnyStep, CodeLine, Stepper } from "../../step/stepper.js" */

import { element, listItems } from "../../dom.js";
import { kindOf, OUT_OF_TIME, traceOf } from "../../step/stepper.js";
import { items } from "../../step/typed_text.js";
import { blameProblem, readAssignments, readProblem } from "./problem_text.js";

const views = { CONSTRAINT_GRAPH: "Constraint graph", DOMAIN_TABLE: "Domain table" };
const example = {
  variables: "WA, NT, SA, Q, NSW: red, green, blue",
  constraints: "WA != NT\nWA != SA\nNT != SA\nNT != Q\nSA != Q\nSA != NSW\nQ != NSW",
  assignments: "",
};
/** @type {Record<string, string>} */
const PICKS = {
  AS_GIVEN: "the next variable",
  MRV: "the variable with fewest values",
  DEGREE: "the variable in most constraints",
  MRV_DEGREE: "the variable with fewest values, then most constraints",
};

/**
 * @param {string} inference
 * @param {Pick<SolveCspResponse, "conventions">} answer
 * @returns {CodeLine[]}
 */
function propagationCode(inference, { conventions }) {
  if (inference === "NONE") return [];
  const [waiting, queued] =
    conventions?.queue_holds === "VARIABLES" && inference !== "FORWARD_CHECKING"
      ? ["waiting variable Y, and each neighbour X", "X"]
      : ["arc X → Y that is waiting", "the arcs into X"];
  const requeue = inference === "SINGLETON" ? "if X has one value left" : "if X lost a value";
  /** @type {CodeLine[]} */
  const spreading = inference === "FORWARD_CHECKING" ? [] : [[`    ${requeue}: queue ${queued}`, "enqueue"]];
  return [
    ["function propagate:"],
    ["  queue what there is to check", "first queue"],
    [`  for each ${waiting}:`, "dequeue"],
    ["    remove X's values that Y cannot match", "remove"],
    ["    if X has no value left: fail", "wipe_out"],
    ...spreading,
  ];
}

/** @param {CspStep} step */
function gist({ assign, reject, remove, dequeue, wipe_out, backtrack, repair, dead_end, split }) {
  if (split) return `Take ${split.variable} in {${split.kept.join(", ")}}`;
  if (assign) return `Assign ${assign.variable} = ${assign.value}`;
  if (reject) return `Reject ${reject.variable} = ${reject.value}`;
  if (remove) return `Remove ${remove.value} from ${remove.variable}`;
  if (dequeue) return `Revise ${[dequeue.variable, ...(dequeue.against ?? [])].join(" → ")}`;
  if (wipe_out) return `${wipe_out.variable} has no value left`;
  if (backtrack) return `Take back ${backtrack.variable} = ${backtrack.value}`;
  if (repair) return `Set ${repair.variable} to ${repair.value}`;
  return dead_end?.back_to ? `Jump back to ${dead_end.back_to}` : "";
}

/** @param {CspStep} step */
function rivals({ assign, reject, repair, dead_end }) {
  if (assign) return [`Reject ${assign.variable} = ${assign.value}`];
  if (reject) return [`Assign ${reject.variable} = ${reject.value}`];
  if (repair) return Object.keys(repair.counts).map((value) => `Set ${repair.variable} to ${value}`);
  return dead_end?.conflict_set.map((name) => `Jump back to ${name}`) ?? [];
}

/** @param {SolveCspResponse} answer */
function conclusion(answer) {
  if (answer.status === "UNSATISFIABLE") return "There is no solution.";
  if (answer.status !== "SATISFIABLE") return "No solution was found before the search stopped.";
  const solution = Object.entries(answer.solutions[0] ?? {}).map(([name, value]) => `${name} = ${value}`);
  return `Solution: ${solution.join(", ")}.`;
}

const problem = ["variables", "constraints"];
/** @param {CspStep} step */
const mark = (step) => (step.enqueue && step.why.endsWith(" to start.") ? "first queue" : kindOf(step));
const shared = { mark, example, problem, question: ["assignments"], views, blame: blameProblem, steps: traceOf, gist, rivals };
export const solving = /** @type {const} */ ({ ...shared, route: "csps/solve", source: "solve_csp", conclusion });

/** @type {Stepper<"csps/solve", CspStep>} */
export const search = {
  ...solving,
  title: "Constraints: backtracking",
  controls: ["variables", "constraints", "inference", "variable_order", "mrv_counts", "value_order", "backjumping"],
  hasPresets: true,
  views: { ...views, SEARCH_TREE: "Search tree" },

  request: (typed) => ({
    problem: readProblem(typed),
    inference: typed.inference,
    variable_order: typed.variable_order,
    value_order: typed.value_order,
    backjumping: typed.backjumping,
    conventions: { preset: typed.preset, ...(typed.mrv_counts && { mrv_whole_domains: true }) },
    trace: true,
  }),

  code: (answer, { inference, variable_order, value_order, backjumping }) => [
    ["function search:"],
    ["  if all have values: that is a solution", "solution"],
    [`  pick ${PICKS[variable_order]}`],
    [`  for each value${value_order === "LCV" ? ", least constraining first" : ""}:`],
    ["    if it breaks a constraint: skip it", "reject"],
    [`    assign it, ${inference === "NONE" ? "" : "propagate, "}and search on`, "assign"],
    ["    if that fails: take it back", "backtrack"],
    [backjumping === "NONE" ? "  fail" : "  jump back to the latest culprit", "dead_end"],
    ...propagationCode(inference, answer),
  ],
};

/** @type {Stepper<"csps/solve", CspStep>} */
export const splitting = {
  ...solving,
  title: "Constraints: domain splitting",
  controls: ["variables", "constraints"],
  hasPresets: true,
  example: { variables: "A, B, C: 1..4", constraints: "A < B\nB < C" },
  views: { ...views, SEARCH_TREE: "Search tree" },

  request: (typed) => ({
    problem: readProblem(typed),
    algorithm: "DOMAIN_SPLITTING",
    conventions: { preset: typed.preset },
    trace: true,
  }),

  code: (answer) => [
    ["function solve: propagate, and then:"],
    ["  if each domain has one value: a solution", "solution"],
    ["  for each half of the first larger domain:", "split"],
    ["    solve, and then restore the domains", "unsplit"],
    ...propagationCode("ARC_CONSISTENCY", answer),
  ],
};

/** @type {Stepper<"csps/consistency", AnyStep>} */
export const consistency = {
  title: "Constraints: arc and path consistency",
  controls: ["variables", "constraints"],
  example: { variables: "WA, NT, SA: red, green", constraints: "WA != NT\nWA != SA\nNT != SA" },
  problem,
  route: "csps/consistency",
  blame: blameProblem,
  request: (typed) => ({ problem: readProblem(typed) }),
  backdrop: (typed) => ({ propagate_csp: { problem: readProblem(typed) } }),
  steps: ({ witnesses }) => [{ why: "Check the domains as they stand." }, ...witnesses],
  sheet: (steps) => element("ol", {}, listItems(steps.map(({ why }) => why))),

  conclusion({ complete, arc_consistent, path_consistent, notes }) {
    if (!complete) return OUT_OF_TIME;
    const path = path_consistent === undefined ? "" : `, and ${path_consistent ? "" : "not "}path consistent`;
    return [`It is ${arc_consistent ? "" : "not "}arc consistent${path}.`, ...notes].join(" ");
  },
};

/** @type {Stepper<"csps/solve", CspStep>} */
export const treeStructured = {
  ...solving,
  title: "Constraints: tree-structured",
  controls: ["variables", "constraints", "tree_order"],
  example: { variables: "A, B, C, D: 1..4", constraints: "A < B\nB < C\nB != D + 1" },

  request: (typed) => ({
    problem: readProblem(typed),
    algorithm: "TREE_STRUCTURED",
    tree_order: items(typed.tree_order),
    trace: true,
  }),

  code: () => [
    ["order the variables, parents first", "first queue", "enqueue"],
    ["from the last variable to the second:", "dequeue"],
    ["  remove its parent's unmatched values", "remove"],
    ["  if none is left: there is no solution", "wipe_out"],
    ["from the first variable to the last:"],
    ["  assign a value that fits its parent's", "assign", "reject"],
    ["that is a solution", "solution"],
  ],
};

/** @type {Stepper<"csps/propagate", CspStep>} */
export const propagation = {
  ...shared,
  title: "Constraints: propagation",
  controls: ["variables", "constraints", "inference", "assignments"],
  hasPresets: true,
  example: { ...example, assignments: "WA = red, Q = green" },
  route: "csps/propagate",
  source: "propagate_csp",

  request: (typed) => ({
    problem: readProblem(typed),
    inference: typed.inference,
    assignments: readAssignments(typed.assignments),
    conventions: { preset: typed.preset },
    trace: true,
  }),

  code: (answer, { inference }) => [
    ["make each assignment, and propagate", "assign", "reject"],
    ...propagationCode(inference, answer),
  ],
  gist: (step) => (step.assign ? "" : gist(step)),

  conclusion(answer) {
    if (!answer.complete) return OUT_OF_TIME;
    return answer.consistent ? "Propagation is finished." : "There is no solution from here.";
  },
};

/** @type {(names: string[], isCutset: boolean) => string} */
const verdictOn = (names, isCutset) => `Without {${names.join(", ")}}, ${isCutset ? "no" : "a"} cycle is left`;

/** @type {Stepper<"csps/cutsets", CutsetStep>} */
export const cutsets = {
  title: "Constraints: cycle cutsets",
  controls: ["variables", "constraints"],
  example,
  problem,
  route: "csps/cutsets",
  source: "find_cutsets",
  blame: blameProblem,
  steps: traceOf,
  request: (typed) => ({ problem: readProblem(typed), trace: true }),

  code: () => [
    ["for size = 0, 1, 2 …, until one is found:"],
    ["  for each set of that many variables:"],
    ["    if a cycle avoids them: go on", "cycle"],
    ["    else they are a smallest cutset", "cutset"],
  ],

  mark: ({ trial }) => (trial?.cycle.length ? "cycle" : "cutset"),
  gist: ({ trial }) => (trial ? verdictOn(trial.removed, !trial.cycle.length) : ""),
  rivals: ({ trial }) => (trial ? [verdictOn(trial.removed, trial.cycle.length > 0)] : []),

  conclusion({ cutsets: found, complete }) {
    const listed = found.length ? `Smallest cutsets: ${found.map((names) => `{${names.join(", ")}}`).join(", ")}.` : "";
    return complete ? listed : `${listed} ${OUT_OF_TIME}`;
  },
};
