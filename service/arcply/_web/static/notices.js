// Telling the user of an error, and asking before a step that cannot be taken back.

import { button, element, row } from "./dom.js";
import { ApiError } from "./http.js";

let lastId = 0;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** @param {Element} root */
export function clearErrors(root) {
  root.querySelectorAll(".error").forEach((message) => message.remove());
  for (const input of root.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

/**
 * Shows an error beside the invalid input, or else at the end of `root`. It replaces any earlier error.
 * @param {Element} root
 * @param {import("./dom.js").Content} content
 * @param {HTMLElement | null} [input]
 */
export function showError(root, content, input) {
  clearErrors(root);
  const message = element("span", { class: "error", role: "alert", id: `error-${++lastId}` }, content);
  if (input) {
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", message.id);
    input.closest("details")?.setAttribute("open", "");
    input.after(message);
    input.focus();
  } else root.append(message);
  message.scrollIntoView({ block: "nearest" });
}

/**
 * Asks in the page, after `anchor`: a frame may not be allowed a dialog, and a tall one would show it out of sight.
 * The keyboard starts on "no", so that a second press of Enter does no harm.
 * @param {Element} anchor
 * @param {string} question
 * @param {{ yes: string, no: string }} labels
 * @returns {Promise<boolean>}
 */
export function confirmed(anchor, question, { yes, no }) {
  const [focused, id] = [document.activeElement, `question-${++lastId}`];
  document.querySelector(".question")?.dispatchEvent(new Event("cancel"));
  return new Promise((resolve) => {
    /** @param {boolean} isAgreed */
    const answer = (isAgreed) => {
      panel.remove();
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
      resolve(isAgreed);
    };
    const refusal = button(no, () => answer(false));
    const panel = element(
      "div",
      {
        class: "notice question",
        role: "alertdialog",
        "aria-labelledby": id,
        oncancel: () => answer(false),
        onkeydown: ({ key }) => key === "Escape" && answer(false),
      },
      element("p", { id }, question),
      row(
        button(yes, ({ detail }) => detail < 2 && answer(true), { class: "primary" }), // not a double click's second
        refusal,
      ),
    );
    anchor.after(panel);
    refusal.focus();
  });
}

/**
 * Shows an error that no input caused, at the foot of the screen. If the service was down or busy, it adds a button to retry.
 * @param {Element} root
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function showFailure(root, error, retry) {
  const isTransient = error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);
  const content = [messageOf(error), isTransient && button("Try again", retry)];
  clearErrors(root);
  root.append(element("p", { class: "error failure", role: "alert" }, content));
}
