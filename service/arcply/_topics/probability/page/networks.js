// Stepping through inference, sampling and d-separation in a Bayesian network, and through a hidden Markov model.

/** @import { InferPosteriorResponse, ProbabilityStep } from "arcply" */
/** @import { CodeLine, Stepper } from "../../step/stepper.js" */

import { figures } from "../../words.js";
import { blameField, kindOf, OUT_OF_TIME, traceOf } from "../../step/stepper.js";
import { items } from "../../step/typed_text.js";

const BURGLARY = `P(Burglary) = 0.001
P(Earthquake) = 0.002
P(Alarm | Burglary, Earthquake)
 t t 0.95
 t f 0.94
 f t 0.29
 f f 0.001
P(John | Alarm) = 0.9
P(John | ~Alarm) = 0.05
P(Mary | Alarm) = 0.7
P(Mary | ~Alarm) = 0.01`;

/** @type {Record<string, CodeLine[]>} by method */
const CODE = {
  VARIABLE_ELIMINATION: [
    ["leave out what cannot matter", "drop"],
    ["make a factor of each table, with the evidence", "make_factor"],
    ["for each hidden variable:"],
    ["  multiply the factors that mention it", "multiply"],
    ["  sum it out", "sum_out"],
    ["multiply the factors that are left", "last product"],
    ["normalise", "normalize"],
  ],
  ENUMERATION: [
    ["leave out what cannot matter", "drop"],
    ["for each world that agrees with the evidence:"],
    ["  add the product of its table entries", "add_term"],
    ["normalise", "normalize"],
  ],
  REJECTION: [
    ["for each sample:"],
    ["  draw each variable, given its parents", "draw"],
    ["  keep it if it agrees with the evidence", "end_sample"],
    ["count those kept, and normalise", "normalize"],
  ],
  EARLY_REJECTION: [
    ["for each sample:"],
    ["  draw each variable, until one contradicts the evidence", "draw"],
    ["  keep it if none did", "end_sample"],
    ["count those kept, and normalise", "normalize"],
  ],
  LIKELIHOOD_WEIGHTING: [
    ["for each sample, and each variable:"],
    ["  if it is evidence: weigh by its probability", "weigh"],
    ["  else draw it, given its parents", "draw"],
    ["add up the weights, and normalise", "end_sample", "normalize"],
  ],
};

const blameNetwork = blameField({
  query: "wanted",
  given: "evidence",
  method: "inferrer",
  random_numbers: "draws",
});

/** @param {Pick<InferPosteriorResponse, "complete" | "distribution">} answer */
function mostLikely({ complete, distribution }) {
  if (!complete) return OUT_OF_TIME;
  if (!distribution.length) return "No sample agrees with the evidence.";
  const { values, probability } = distribution.reduce((a, b) => (b.probability > a.probability ? b : a));
  const named = Object.entries(values).map(([name, value]) => `${name} = ${value}`);
  return `The most likely is ${named.join(", ")}, at ${figures(probability)}.`;
}

/** @type {Stepper<"probability/infer", ProbabilityStep>} */
const inference = {
  title: "Bayesian network: inference",
  controls: ["network", "wanted", "evidence", "inferrer", "elimination_order"],
  views: { FACTORS: "Factors or terms", NETWORK: "The network" },
  example: { network: BURGLARY, wanted: "Burglary", evidence: "John, Mary" },
  problem: ["network"],
  question: ["wanted", "evidence"],
  route: "probability/infer",
  source: "infer_posterior",
  steps: traceOf,
  request: (typed) => ({
    network: { text: typed.network },
    query: items(typed.wanted),
    given: typed.evidence,
    method: typed.inferrer,
    ...(typed.inferrer !== "ENUMERATION" && { elimination_order: items(typed.elimination_order) }),
    trace: true,
  }),
  blame: blameNetwork,
  code: (_, { inferrer }) => CODE[inferrer],
  mark: (step) => (step.multiply?.variable === "" ? "last product" : kindOf(step)),
  conclusion: mostLikely,
};

/** @type {Stepper<"probability/sample", ProbabilityStep>} */
const sampling = {
  title: "Bayesian network: sampling",
  controls: ["network", "wanted", "evidence", "sampler", "rejects", "draws"],
  example: { network: "P(Rain) = 0.3\nP(Wet | Rain) = 0.9\nP(Wet | ~Rain) = 0.2", wanted: "Rain", evidence: "Wet" },
  problem: ["network"],
  question: ["wanted", "evidence"],
  route: "probability/sample",
  source: "sample_network",
  steps: traceOf,
  request: (typed) => ({
    network: { text: typed.network },
    query: items(typed.wanted),
    given: typed.evidence,
    method: typed.sampler,
    random_numbers: items(typed.draws),
    conventions: { reject_early: !!typed.rejects },
    trace: true,
  }),
  blame: blameNetwork,
  code: (_, { sampler, rejects }) => CODE[sampler === "REJECTION" && rejects ? "EARLY_REJECTION" : sampler],
  mark: (step) => (step.draw && step.draw.random_number === undefined ? "weigh" : kindOf(step)),
  conclusion: mostLikely,
};

/** @type {Stepper<"probability/independence", ProbabilityStep>} */
const separation = {
  title: "Bayesian network: d-separation",
  controls: ["arrows", "first", "second", "observed"],
  problem: ["arrows"],
  question: ["first", "second", "observed"],
  route: "probability/independence",
  source: "check_independence",
  steps: traceOf,
  request: ({ arrows, first, second, observed }) => ({
    text: arrows,
    first: items(first),
    second: items(second),
    given: items(observed),
    trace: true,
  }),
  blame: blameField({ text: "arrows", edges: "arrows", given: "observed" }),
  code: () => [
    ["for each path between the two:"],
    ["  it is blocked by an observed non-collider,", "blocked"],
    ["  or a collider with nothing observed at or below it", "blocked"],
    ["  else it is active", "active"],
    ["they are independent if no path is active"],
  ],
  mark: ({ check_path }) => (check_path?.blocked_by.length ? "blocked" : "active"),
  gist: ({ check_path: path }) => `${path?.variables.join(", ")} is ${path?.blocked_by.length ? "blocked" : "active"}`,
  rivals: ({ check_path: path }) => ["blocked", "active"].map((word) => `${path?.variables.join(", ")} is ${word}`),
  conclusion: ({ complete, independent }) =>
    !complete ? OUT_OF_TIME : independent ? "They are independent." : "Independence is not guaranteed.",
};

/** @type {Stepper<"probability/sequence", ProbabilityStep>} */
const hmm = {
  title: "Hidden Markov model",
  controls: ["model", "observations", "predict"],
  problem: ["model"],
  question: ["observations"],
  route: "probability/sequence",
  source: "infer_sequence",
  steps: traceOf,
  request: ({ model, observations, predict }) => ({
    model: { text: model },
    observations: items(observations),
    predict: predict.trim() || 0,
    trace: true,
  }),
  blame: blameField({}),
  code: () => [
    ["forwards, for each time:"],
    ["  move the belief on by the transition model", "predict"],
    ["  weigh it by the observation, and normalise", "observe"],
    ["backwards: weigh it by the later observations", "smooth"],
    ["forwards: keep the best path into each state", "extend"],
    ["follow the best path back", "follow_back"],
  ],
  conclusion: ({ complete, likelihood = 0 }) =>
    complete ? `The observations have the probability ${figures(likelihood)}.` : OUT_OF_TIME,
};

export const steppers = { inference, sampling, separation, hmm };
