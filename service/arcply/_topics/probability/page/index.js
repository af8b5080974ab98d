// Working out a probability by counting possible worlds.

/** @import { AnyStep, Stepper } from "../../step/stepper.js" */

/** @import { TopicPage } from "../../topics.js" */
import { element, listItems } from "../../dom.js";
import { counted } from "../../words.js";
import { blameProblem, problemControls, readProblem } from "../../csp/page/problem_text.js";
import { Misread, numberedLines } from "../../step/typed_text.js";
import { OUT_OF_TIME } from "../../step/stepper.js";
import { steppers } from "./networks.js";

/** @param {string} text */
function readWeights(text) {
  return numberedLines(text).map(({ number, text: line }) => {
    const parts = line.match(/^(.+):([^:]+)$/);
    if (!parts) throw new Misread("weights", `line ${number}: expected a condition, a colon and its weight`);
    return { when: parts[1].trim(), weight: parts[2].trim() };
  });
}

/** @type {Stepper<"probability/query", AnyStep>} */
const probability = {
  title: "Probability",
  controls: ["variables", "constraints", "weights", "event", "given"],
  example: { variables: "A, B: 1..6", constraints: "" },
  problem: ["variables", "constraints"],
  question: ["event", "given"],
  route: "probability/query",
  request: (typed) => ({
    problem: readProblem(typed),
    event: typed.event,
    given: typed.given,
    weights: readWeights(typed.weights),
  }),
  blame: blameProblem,

  steps({ complete, world_count, prior_exact, probability_exact }, { event, given }) {
    const sentences = [
      `The variables and constraints allow ${counted(world_count, "world")}.`,
      `Of the weight of them all, the worlds of the event have the share P(${event}) = ${prior_exact}.`,
      given.trim() && `Among only the worlds of the condition, that is P(${event} | ${given}) = ${probability_exact}.`,
    ];
    return complete ? sentences.filter(Boolean).map((why) => ({ why })) : [];
  },

  sheet: (steps) => element("ol", {}, listItems(steps.map(({ why }) => why))),

  conclusion({ complete, independent }) {
    if (!complete) return OUT_OF_TIME;
    return independent === undefined ? "" : `The event and the condition are ${independent ? "" : "not "}independent.`;
  },
};

/** @type {TopicPage} */
export default {
  steppers: { probability, ...steppers },
  problemInputs: {
    inference: [
      { name: "inference", label: "Your network", type: "lines", help: "P(A) = 0.1; P(B | A) = 0.9; P(B | ~A) = 0.2" },
      { name: "inference_query", label: "The variable wanted", type: "text" },
      { name: "inference_given", label: "The evidence", type: "text", help: "Such as B, ~C or Weather = sun." },
    ],
    independence: [
      { name: "independence", label: "Your arrows", type: "lines", help: "From parent to child: A -> B <- C." },
      { name: "independence_first", label: "First variable", type: "text" },
      { name: "independence_second", label: "Second variable", type: "text" },
      { name: "independence_given", label: "Observed variables", type: "text", optional: true },
    ],
    sequence: [
      {
        name: "sequence",
        label: "Your model",
        type: "lines",
        help: "Lines for states:, symbols: and prior:, then a row for each state under transition: and under sensor:.",
      },
      { name: "sequence_observations", label: "The observation", type: "text" },
    ],
  },
  solutionOf({ probability: question, inference, independence, sequence }) {
    if (inference) {
      const { network, query = [], given } = inference;
      return { topic: "inference", network: network?.text, wanted: query[0], evidence: given, inferrer: "ENUMERATION" };
    }
    if (independence) {
      const { text, first = [], second = [], given = [] } = independence;
      return { topic: "separation", arrows: text, first: first[0], second: second[0], observed: given.join(", ") };
    }
    if (sequence) return { topic: "hmm", model: sequence.model?.text, observations: `${sequence.observations?.[0]}` };
    if (!question) return;
    const { problem = {}, event, given } = question;
    const weights = question.weights?.map(({ when, weight }) => `${when}: ${weight}`).join("\n");
    return { topic: "probability", ...problemControls(problem), event, given, weights };
  },
};
