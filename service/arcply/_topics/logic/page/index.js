// Stepping through a proof in propositional logic, and through a conversion to conjunctive normal form.

/** @import { CnfStep, LogicStep } from "arcply" */
/** @import { CodeLine, Stepper } from "../../step/stepper.js" */

/** @import { TopicPage } from "../../topics.js" */
import { element, listItems } from "../../dom.js";
import { counted } from "../../words.js";
import { blameField, kindOf, OUT_OF_TIME, traceOf } from "../../step/stepper.js";

/** @type {Record<string, CodeLine[]>} by method */
const CODE = {
  DPLL: [
    ["function dpll:"],
    ["  if every clause is true: succeed", "satisfied"],
    ["  if a clause is false: fail", "conflict"],
    ["  if a symbol is pure: make it so, and go on", "pure"],
    ["  if a clause has one literal: make it true, and go on", "unit"],
    ["  else try both values of a symbol", "split"],
  ],
  RESOLUTION: [
    ["write the sentences and ¬query as clauses", "given"],
    ["while a pair has opposite literals:"],
    ["  add their resolvent, if it is new", "resolved"],
    ["  if it is empty: the query is entailed", "empty"],
  ],
  FORWARD_CHAINING: [
    ["agenda ← the known facts"],
    ["while the agenda is not empty:"],
    ["  take a symbol; stop if it is the query", "infer", "fired"],
    ["  add what each completed rule concludes", "fired"],
  ],
  TRUTH_TABLE: [
    ["for each way to give the symbols values:"],
    ["  work out the sentences and the query", "row"],
    ["it is entailed if no row has only the query false"],
  ],
};

/** @param {string} literal */
const making = (literal) => `Make ${literal.replace(/^~/, "")} ${!literal.startsWith("~")}`;

/** @type {Stepper<"logic/prove", LogicStep>} */
const logic = {
  title: "Logic: proofs",
  controls: ["formula", "method", "shortcut", "query"],
  example: { formula: "A\nA => B\nA & B => C\nB & C => D" },
  problem: ["formula"],
  question: ["query"],
  route: "logic/prove",
  source: "prove_formula",
  endsSolved: true,
  steps: traceOf,
  request: (typed) => ({
    formula: typed.formula,
    query: typed.query,
    method: typed.method,
    ...(typed.shortcut && { conventions: { unit_first: true } }),
    trace: true,
  }),
  blame: blameField({}),

  code({ conventions }, { method }) {
    const lines = [...CODE[method]];
    if (method === "DPLL" && conventions?.unit_first) [lines[3], lines[4]] = [lines[4], lines[3]];
    return lines;
  },

  mark(step) {
    const { decide, derive, infer } = step;
    if (derive) return !derive.parents.length ? "given" : derive.literals.length ? "resolved" : "empty";
    return decide?.rule ?? (infer?.fired.length ? "fired" : kindOf(step));
  },

  gist({ decide, conflict, satisfied, derive, infer }) {
    if (decide) return making(decide.literal);
    if (derive?.parents.length)
      return `Derive ${derive.literals.join(" ∨ ").replaceAll("~", "¬") || "the empty clause"}`;
    if (infer) return `Take ${infer.symbol}`;
    return conflict ? "A clause is false" : satisfied ? "Every clause is true" : "";
  },

  rivals: ({ decide }) => (decide ? [making(`~${decide.literal}`.replace("~~", ""))] : []),

  conclusion({ complete, entailed, satisfiable, model }) {
    if (!complete) return OUT_OF_TIME;
    if (entailed) return "The query is entailed.";
    if (satisfiable === false) return "The sentences cannot all be true.";
    const values = Object.entries(model).map(([symbol, value]) => `${symbol} = ${value}`);
    const verdict = satisfiable ? "The sentences can all be true" : "The query is not entailed";
    return values.length ? `${verdict}: take ${values.sort().join(", ")}.` : `${verdict}.`;
  },
};

/** @type {Stepper<"logic/cnf", CnfStep>} */
const cnf = {
  title: "Logic: conjunctive normal form",
  controls: ["formula"],
  example: { formula: "B <=> (P | Q)" },
  problem: ["formula"],
  route: "logic/cnf",
  request: ({ formula }) => ({ formula }),
  blame: blameField({}),
  steps: ({ steps }, { formula }) => [{ rule: "UNSPECIFIED", why: "Start from the formula.", formula }, ...steps],
  sheet: (steps) => element("ol", { class: "formulas" }, listItems(steps.map(({ formula }) => formula))),
  code: () => [
    ["replace each ⇔ and ⊕", "ELIMINATE_EQUIVALENCES"],
    ["replace each A ⇒ B by ¬A ∨ B", "ELIMINATE_IMPLICATIONS"],
    ["move each ¬ in to a symbol", "MOVE_NEGATIONS_INWARDS"],
    ["distribute ∨ over ∧", "DISTRIBUTE"],
    ["drop clauses that are always true", "DROP_TAUTOLOGIES"],
    ["drop clauses that contain another", "DROP_SUBSUMED"],
  ],
  mark: ({ rule }) => rule,
  conclusion: ({ simplified }) => `That leaves ${counted(simplified.length, "clause")}.`,
};

/** @type {TopicPage} */
export default {
  steppers: { logic, cnf },
  solutionOf({ kind, formula }) {
    if (!formula) return;
    return kind === "CNF" ? { topic: "cnf", formula } : { topic: "logic", formula, query: "", method: "DPLL" };
  },
  problemInputs: {
    formula: [{ name: "formula", label: "Your formula", type: "lines", help: "With ~, &, |, => and <=>." }],
  },
};
