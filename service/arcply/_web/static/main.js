// Shows the view that the address names, such as #step, and else the front page. A view is a section of <main>.
// Its `data-script` is fetched when it is first shown, and exports `show`, which takes the state in the address.

import { lastStateOf, markShown } from "./address.js";
import { find } from "./dom.js";
import { ApiError } from "./http.js";
import { clearErrors, showFailure } from "./notices.js";
import { offerThemes } from "./theme.js";

const VIEWS = [...document.querySelectorAll("main > section")].map(({ id }) => id);

async function route() {
  const { hash } = location;
  const [, asked = "", query] = hash.match(/^#?(\w*)\??(.*)$/s) ?? [];
  const name = VIEWS.includes(asked) ? asked : "home";
  const shown = find(document, `#${name}`, HTMLElement);
  /** @type {{ show?: (state: URLSearchParams) => unknown }} */
  let script = {};
  try {
    if (shown.dataset.script) script = await import(`./${shown.dataset.script}`);
  } catch {
    // A browser never fetches a script again that has once failed.
    const detail = "This part of the page could not be loaded. Your work is kept.";
    return showFailure(document.body, new ApiError(0, { detail }), () => location.reload());
  }
  clearErrors(document.body);
  if (location.hash !== hash) return;
  markShown();
  const isArriving = shown.hidden;
  for (const view of VIEWS) {
    find(document, `#${view}`, HTMLElement).hidden = view !== name;
    find(document, `header a[data-view="${view}"]`, HTMLElement).ariaCurrent = view === name ? "page" : null;
  }
  document.title = name === "home" ? "Arcply" : `${shown.ariaLabel} · Arcply`;
  if (isArriving) {
    scrollTo(0, 0);
    shown.focus({ preventScroll: true });
  }
  script.show?.(new URLSearchParams(query || lastStateOf(name)));
}

offerThemes();
addEventListener("hashchange", route);
addEventListener("online", () => document.querySelector(".failure button")?.dispatchEvent(new Event("click")));
route();
