// The keys that go through steps or moves.

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, number>} a lecturer's remote control sends the first two */
const PAGING = { PageUp: -1, PageDown: 1, Home: -Infinity, End: Infinity };

/**
 * Returns how many steps a key moves, or 0 if it is no such key or the focused control needs it.
 * A slider is given none, as it would take Page Down to mean backwards.
 * @param {KeyboardEvent} event
 * @param {boolean} isPresenting
 */
export function stepsForKey(event, isPresenting = false) {
  /** @param {string} selector */
  const isOn = (selector) => event.target instanceof Element && event.target.matches(selector);
  const isNeeded =
    isOn("input:not([type=checkbox], [type=range]), textarea, select") || (isOn(".scrolling") && !isPresenting);
  if (isNeeded || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented) return 0;
  return ARROWS[event.key] ?? (isPresenting || isOn("[type=range]") ? PAGING[event.key] : 0) ?? 0;
}
