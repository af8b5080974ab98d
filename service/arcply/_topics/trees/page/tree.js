// Stepping through the search of a game tree, and asking what an unknown leaf may be.

/** @import { SolveTreeResponse, TreeStep } from "arcply" */
/** @import { AnyStep, CodeLine, Controls, Stepper } from "../../step/stepper.js" */

import { blameField, depthLimit, kindOf, OUT_OF_TIME, traceOf } from "../../step/stepper.js";

/** @type {Record<string, string | undefined>} by what a course's nodes return */
const RETURNS = {
  FAIL_HARD: "return v, held between the α and β that it was given",
  SOFT_AT_CUT: "return v; unless it pruned, hold v between α and β",
};

/**
 * Returns the lines that test for a cutoff and narrow the window, in the order and the terms of the course.
 * @param {SolveTreeResponse["conventions"]} conventions
 * @returns {CodeLine[]}
 */
function pruningCode({ prune_on_equality, update_before_cut } = {}) {
  const [above, below] = prune_on_equality ? "≥≤" : "><";
  const test = update_before_cut ? `α ${above} β` : `v ${above} β at MAX, or v ${below} α at MIN`;
  /** @type {CodeLine[]} */
  const lines = [
    [`    if ${test}: prune the other children`, "cutoff"],
    ["    α ← max(α, v) at MAX, β ← min(β, v) at MIN", "narrow"],
  ];
  return update_before_cut ? lines.reverse() : lines;
}

/**
 * @param {SolveTreeResponse} answer
 * @param {Controls} typed
 * @returns {CodeLine[]}
 */
function code({ conventions, trace }, { algorithm, deepening }) {
  const prunes = !["MINIMAX", "MAXN"].includes(algorithm);
  const [bounds, widest] = prunes ? [", α, β", algorithm === "MTDF" ? ", guess − 1, guess" : ", −∞, ∞"] : ["", ""];
  const repeat = deepening ? "for depth = 1, 2, 3 …: " : algorithm === "MTDF" ? "until the bounds meet: " : "";
  const keeping = algorithm === "MAXN" ? "r, if it is better for the mover" : "max(v, r) at MAX, min(v, r) at MIN";
  const hasChance = trace.some((step) => step.enter?.player === "CHANCE");
  /** @type {(CodeLine | false)[]} */
  const lines = [
    [`${repeat}search(root${widest})`, "start"],
    [`function search(node${bounds}):`, "enter"],
    trace.some((step) => step.table_hit) && ["  if the table settles it: return that", "table_hit", "after table_hit"],
    ["  if it is a leaf, or too deep:", "evaluate"],
    ["    return its value", "after evaluate"],
    [`  for each child, ${conventions?.right_to_left ? "from the right" : "in order"}:`, "expand"],
    algorithm === "PVS" && ["    after the first, try a null window first"],
    [`    r ← search(child${bounds})${prunes && hasChance ? "; at chance, with −∞, ∞" : ""}`],
    hasChance && ["    v ← v + probability × r at chance", "average"],
    [`    v ← ${keeping}`, "update"],
    ...(prunes ? pruningCode(conventions) : []),
    !prunes && trace.some((step) => step.cutoff) && ["    if no other child can matter: prune them", "cutoff"],
    [`  ${(prunes && RETURNS[conventions?.value_returned ?? ""]) || "return v"}`, "returned"],
  ];
  return lines.filter((line) => line !== false);
}

/**
 * @param {TreeStep} step
 * @param {TreeStep[]} earlier
 */
function mark(step, earlier) {
  const [before, own] = [earlier.at(-1), earlier.filter(({ node }) => node === step.node)];
  if (step.returned && before && (before.evaluate || before.table_hit)) return `after ${kindOf(before)}`;
  if (!step.update) return kindOf(step);
  if (own[0].enter?.player === "CHANCE") return "average";
  return step.alpha === own.at(-1)?.alpha && step.beta === own.at(-1)?.beta ? "update" : "narrow";
}

/** @param {TreeStep} step */
function gist({ node, enter, update, cutoff, returned }) {
  if (enter) return `Visit ${node}`;
  if (update) return `${node} now has the value ${update.value_exact}`;
  if (cutoff?.skipped.length) return `Prune ${cutoff.skipped.join(", ")}`;
  return returned ? `${node} returns ${returned.value_exact}` : "";
}

/**
 * @param {TreeStep} step
 * @param {TreeStep[]} earlier
 */
function rivals({ node, enter, update, cutoff, returned }, earlier) {
  const own = earlier.slice(earlier.map((step) => step.node === node && !!step.enter).lastIndexOf(true) + 1);
  const values = own.flatMap((step) => (step.node === node && step.update ? [step.update.child_value_exact] : []));
  const last = earlier[earlier.length - 1];
  if (update) return [update.child_value_exact, ...values].map((value) => `${node} now has the value ${value}`);
  if (cutoff) return [`Visit ${cutoff.skipped[0]}`];
  if (returned) return values.map((value) => `${node} returns ${value}`);
  if (!enter || !last) return [];
  if (last.expand) return last.expand.children.map((child) => `Visit ${child}`);
  return last.update ? [`Prune ${node}`, `${last.node} returns ${last.update.value_exact}`] : [];
}

/** @type {Stepper<"trees/solve", TreeStep>} */
export const tree = {
  title: "Game tree",
  controls: ["tree", "algorithm", "max_sum", "order", "deepening", "depth"],
  hasPresets: true,
  example: { tree: "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]" },
  problem: ["tree"],
  route: "trees/solve",
  source: "solve_tree",
  endsSolved: true,
  steps: traceOf,
  code,
  mark,
  gist,
  rivals,
  hasAllRivals: true,

  request: (typed) => ({
    tree: { text: typed.tree },
    algorithm: typed.algorithm,
    conventions: { preset: typed.preset, ...(typed.order === "RIGHT_TO_LEFT" && { right_to_left: true }) },
    trace: true,
    ...(typed.deepening && { iterative_deepening: true, move_ordering: typed.deepening }),
    ...(typed.order === "PERFECT" && { move_ordering: "PERFECT" }),
    ...(typed.algorithm === "MAXN" && typed.max_sum.trim() && { max_sum: typed.max_sum.trim() }),
    ...depthLimit(typed),
  }),

  blame: blameField({ "limits.depth": "depth", move_ordering: "order", iterative_deepening: "deepening" }),

  conclusion({ complete, utilities, value_exact, unknowns, best_move, notes }) {
    if (!complete) return OUT_OF_TIME;
    if (!value_exact) return `The value depends on ${unknowns.join(", ")}.`;
    const worth = utilities.length ? `The utilities are (${utilities.join(", ")})` : `The value is ${value_exact}`;
    return [`${worth}${best_move && `, and the best move is ${best_move}`}.`, ...notes].join(" ");
  },
};

/** @type {Stepper<"trees/unknowns", AnyStep>} */
export const unknown = {
  title: "Game tree with an unknown",
  controls: ["tree", "goal", "node"],
  hasPresets: true,
  example: { tree: "[[3, 12, 8], [x, 4, 6], [14, 5, 2]]" },
  problem: ["tree"],
  question: ["node"],
  route: "trees/unknowns",
  request: (typed) => ({
    tree: { text: typed.tree },
    conventions: { preset: typed.preset },
    [typed.goal]: typed.node.trim(),
  }),
  blame: blameField({ chosen_node: "node", pruned_node: "node", solve_for: "tree" }),
  backdrop: (typed) => ({ solve_tree: { tree: { text: typed.tree } } }),

  steps: (answer, { goal, node }) => [
    {
      why:
        goal === "chosen_node"
          ? `For which values does best play reach ${node}?`
          : `For which values does alpha-beta prune ${node}?`,
    },
  ],

  conclusion: ({ complete, notation }) => (complete ? `The answer is: ${notation}.` : OUT_OF_TIME),
};
