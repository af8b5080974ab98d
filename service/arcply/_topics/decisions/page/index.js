// Stepping through a decision process, through learning from recorded steps, and through a single decision.

/** @import { DecisionStep } from "arcply" */
/** @import { CodeLine, Controls, Stepper } from "../../step/stepper.js" */

/** @import { TopicPage } from "../../topics.js" */
import { figures } from "../../words.js";
import { blameField, OUT_OF_TIME, traceOf } from "../../step/stepper.js";
import { items, numberedLines } from "../../step/typed_text.js";

/** @type {Record<string, CodeLine[]>} by algorithm */
const CODE = {
  VALUE_ITERATION: [
    ["V ← 0 in every state"],
    ["repeat, for every state s:"],
    ["  Q(s, a) ← Σ P(s′ | s, a) × (R + γ V(s′))", "sweep"],
    ["  V(s) ← the greatest Q(s, a)", "sweep"],
  ],
  POLICY_EVALUATION: [
    ["V ← 0 in every state"],
    ["repeat, for every state s:"],
    ["  V(s) ← Σ P(s′ | s, π(s)) × (R + γ V(s′))", "sweep"],
  ],
  POLICY_ITERATION: [
    ["repeat until π does not change:"],
    ["  V ← the values of following π", "evaluate"],
    ["  π(s) ← the best action under V", "improve"],
  ],
  Q_LEARNING: [
    ["for each step (s, a, s′, r):"],
    ["  target ← r + γ × the greatest Q(s′, a′)", "update"],
    ["  Q(s, a) ← (1 − α) Q(s, a) + α × target", "update"],
  ],
  SARSA: [
    ["for each step (s, a, s′, r), followed by a′:"],
    ["  target ← r + γ Q(s′, a′)", "update"],
    ["  Q(s, a) ← (1 − α) Q(s, a) + α × target", "update"],
  ],
  TD: [
    ["for each step (s, s′, r):"],
    ["  target ← r + γ V(s′)", "update"],
    ["  V(s) ← (1 − α) V(s) + α × target", "update"],
  ],
};

/** @param {string} text */
function readPolicy(text) {
  const pairs = numberedLines(text).map((line) => line.text.match(/^(?:(.*?)\s*[=:]\s*)?([^=:]*)$/) ?? ["", "*", line.text]);
  return Object.fromEntries(pairs.map(([, state, action]) => [state ?? "*", action]));
}

/**
 * @param {string} title
 * @param {string[]} controls
 * @param {Record<string, string>} views
 * @param {(typed: Controls) => object} problem
 * @returns {Stepper<"decisions/solve", DecisionStep>}
 */
const solving = (title, controls, views, problem) => ({
  title,
  controls: [...controls, "policy", "solver", "in_place", "discount", "iterations"],
  views,
  route: "decisions/solve",
  source: "solve_mdp",
  steps: traceOf,
  request: (typed) => ({
    ...problem(typed),
    algorithm: typed.solver,
    discount: typed.discount.trim(),
    ...(typed.iterations.trim() && { iterations: typed.iterations.trim() }),
    ...(typed.solver !== "VALUE_ITERATION" && { policy: readPolicy(typed.policy) }),
    ...(typed.in_place && { conventions: { in_place: true } }),
    trace: true,
  }),
  blame: blameField({ grid: "world", text: "transitions", conventions: "in_place" }),
  code: (_, { solver }) => CODE[solver],
  conclusion: ({ complete, converged }) =>
    !complete ? OUT_OF_TIME : converged ? "The values have settled." : "That was the last iteration asked for.",
});

/** @type {Stepper<"decisions/learn", DecisionStep>} */
const learning = {
  title: "Learning from recorded steps",
  controls: ["recorded", "learner", "learning_rate", "discount"],
  route: "decisions/learn",
  source: "learn_values",
  steps: traceOf,
  request: (typed) => ({
    text: typed.recorded,
    algorithm: typed.learner,
    learning_rate: typed.learning_rate.trim(),
    discount: typed.discount.trim(),
    trace: true,
  }),
  blame: blameField({ text: "recorded", steps: "recorded" }),
  code: (_, { learner }) => CODE[learner],
  gist: ({ update }) => (update ? `It becomes ${figures(update.estimate)}` : ""),
  rivals: ({ update }) => (update ? [`It becomes ${figures(update.target)}`] : []),
  conclusion: ({ complete, notes }) => (complete ? ["That was the last step.", ...notes].join(" ") : OUT_OF_TIME),
};

/** @type {Stepper<"decisions/choose", DecisionStep>} */
const utility = {
  title: "Expected utility",
  controls: ["network", "utilities", "decision", "actions", "evidence", "information"],
  example: {
    network: "P(Rain) = 0.3\nForecast: good, bad\nP(Forecast | Rain)\n t  0.1 0.9\n f  0.8 0.2",
    evidence: "",
  },
  problem: ["network", "utilities"],
  question: ["decision", "actions", "information"],
  route: "decisions/choose",
  source: "choose_action",
  steps: traceOf,
  request: (typed) => ({
    network: { text: typed.network },
    decision: typed.decision.trim(),
    actions: items(typed.actions),
    utility_text: typed.utilities,
    given: typed.evidence,
    information: items(typed.information),
    trace: true,
  }),
  blame: blameField({ utility_text: "utilities", given: "evidence" }),
  code: () => [
    ["for what is known, and each thing that could be seen:"],
    ["  EU(a) ← Σ P(outcome | a, all that) × U(outcome)", "expect"],
    ["  take the action with the greatest EU", "choose"],
    ["value ← the expected best EU − the best EU now", "value_information"],
  ],
  gist: ({ choose }) => (choose ? `Take ${choose.action}` : ""),
  rivals: (_, earlier) => earlier.flatMap(({ expect }) => (expect ? [`Take ${expect.action}`] : [])),
  conclusion: ({ complete, best_action }) => (complete ? `With what is known, the best action is ${best_action}.` : OUT_OF_TIME),
};

/** @type {TopicPage} */
export default {
  steppers: {
    grid_world: solving(
      "Grid world",
      ["world", "noise", "living_reward"],
      { STATE_GRAPH: "The grid", VALUE_TABLE: "Table of values" },
      ({ world, noise, living_reward }) => ({ grid: world, noise: noise.trim(), living_reward: living_reward.trim() }),
    ),
    process: solving(
      "Markov decision process",
      ["transitions"],
      { VALUE_TABLE: "Table of values", STATE_GRAPH: "States and actions" },
      ({ transitions }) => ({ text: transitions }),
    ),
    learning,
    utility,
  },
  problemInputs: {
    process: [
      {
        name: "process",
        label: "Your transitions",
        type: "lines",
        help: "On each line: a state, an action, the next state, its probability and the reward.",
        optional: true,
      },
      {
        name: "process_grid",
        label: "Or your grid",
        type: "lines",
        help: "A dot is a free square, # a wall, and a number an exit that pays it.",
        optional: true,
      },
      { name: "process_noise", label: "Noise in the grid", type: "text", optional: true },
      { name: "process_living_reward", label: "Living reward in the grid", type: "text", optional: true },
      { name: "process_discount", label: "Discount", type: "text" },
      { name: "process_iterations", label: "Iterations", type: "text" },
    ],
    learning: [
      {
        name: "learning",
        label: "Your recorded steps",
        type: "lines",
        help: "On each line: a state, an action, the next state (- ends an episode) and the reward.",
      },
      { name: "learning_learning_rate", label: "Learning rate", type: "text" },
      { name: "learning_discount", label: "Discount", type: "text" },
    ],
  },
  solutionOf({ process, learning: lesson }) {
    if (process)
      return { topic: "process", transitions: process.text, discount: process.discount, iterations: `${process.iterations}` };
    if (lesson)
      return { topic: "learning", recorded: lesson.text, learning_rate: lesson.learning_rate, discount: lesson.discount };
  },
};
