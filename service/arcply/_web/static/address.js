// Each view keeps its state in the address, so that a reload, Back and a shared link all find it.

import { keep, recall } from "./storage.js";

let shownAddress = "";

/** Notes that the page now shows the address. Until then, work that is still under way must not write over it. */
export function markShown() {
  shownAddress = location.hash;
}

/**
 * Writes a view's state into the URL. The tab remembers it for when the user comes back from another view.
 * @param {string} view
 * @param {URLSearchParams} state
 * @param {"replaceState" | "pushState"} how the second lets Back return to the state before
 */
export function record(view, state, how = "replaceState") {
  const address = `#${view}?${state}`;
  keep("sessionStorage", `view-${view}`, `${state}`);
  const hasLeft = location.hash !== shownAddress || location.hash.split("?")[0] !== `#${view}`;
  if (hasLeft || location.hash === address) return;
  try {
    history[how](null, "", address);
    markShown();
  } catch {
    // Firefox and Safari refuse very frequent changes, as from a key that is held down. The next change catches up.
  }
}

/** @param {string} view */
export const lastStateOf = (view) => recall("sessionStorage", `view-${view}`) ?? "";

/**
 * Returns the values of a form's enabled controls.
 * @param {HTMLFormElement} form
 */
export const stateOf = (form) =>
  new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
