// What the browser keeps for the page. If a frame is denied storage, or it is full, that lasts only as long as the page.

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {"sessionStorage" | "localStorage"} place the first lasts as long as the tab
 * @param {string} name
 */
export function recall(place, name) {
  try {
    return unstored.get(name) ?? window[place].getItem(`arcply-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {"sessionStorage" | "localStorage"} place
 * @param {string} name
 * @param {string} text
 */
export function keep(place, name, text) {
  try {
    window[place].setItem(`arcply-${name}`, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}
