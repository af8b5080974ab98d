// The server writes `topics.js`, which lists the default export of each topic's `page/index.js`.
// That folder is served as `web/TOPIC/page/`, so its scripts reach the shared ones through `../../`.

import type { Blank, GenerateExerciseResponse } from "arcply";
import type { Control } from "./blanks.js";
import type { Exercise } from "./exercise.js";
import type { Figure } from "./figure.js";
import type { Controls, Stepper } from "./step/stepper.js";

/** A way to fill in a blank by pointing at the diagram. */
export interface Gesture {
  suits(blank: Blank, exercise: Exercise): boolean;
  /** Returns the functions that bring the diagram up to date with the input. */
  link(svg: SVGSVGElement, control: Control, exercise: Exercise): (() => unknown)[];
  hint?: string;
}

/** An input of the LTI picker, for an instructor's own problem. */
export interface ProblemInput {
  /** The setting of the link. */
  name: string;
  label: string;
  type: "text" | "lines" | "tick";
  help?: string;
  /** It may be left empty. */
  optional?: boolean;
  /** Unset means every kind that takes this problem. */
  kinds?: string[];
}

/** What the Step view offers to a topic that adds controls of its own to the stage. */
export interface StepView {
  root: HTMLElement;
  /** The form has been edited since the picture was drawn, so nothing may be written to it from the picture. */
  isStale(): boolean;
  solve(): Promise<unknown>;
  /** Changes a control, and solves the problem again. */
  rewrite(control: string, text: string): Promise<unknown>;
}

export interface TopicPage {
  /** What the Step view can go through, by the name that an address uses. */
  steppers?: Record<string, Stepper<any, any>>;
  /** Returns the function to call at each step that is shown, whichever topic it is of. */
  extendStep?(view: StepView): Promise<(figure: Figure | undefined, typed: Controls) => void>;
  /** The Step view's controls for going through an exercise, if it is this topic's. */
  solutionOf?(exercise: GenerateExerciseResponse): Partial<Controls> | undefined;
  gestures?: Gesture[];
  /** By the field that takes the problem. */
  problemInputs?: Record<string, ProblemInput[]>;
  /** The conventions that the LTI picker offers apart from the course: a label, and a title for each value. */
  conventions?: Record<string, [string, Record<string, string>]>;
}

export const TOPICS: (TopicPage & { presets: string[] })[];
