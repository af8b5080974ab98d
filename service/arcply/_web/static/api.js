// The public API, with a key if the service asks for one. The key lasts as long as the tab, and is in no link.

/** @import { Routes } from "arcply" */

import { find } from "./dom.js";
import { ApiError, request } from "./http.js";
import { keep, recall } from "./storage.js";

/**
 * A request as a form gives it. The service reads names and numbers from text, and says what is wrong with them.
 * @template Message
 * @typedef {{ [Field in keyof Message]?: unknown }} Typed
 */

const PATIENCE_MS = 12_000; // the page gives a search five seconds at most

const form = find(document, "#key", HTMLFormElement);
const input = find(form, "input", HTMLInputElement);
/** @type {((value?: unknown) => void)[]} */
const waiting = [];
let key = recall("sessionStorage", "key") ?? "";

form.addEventListener("submit", (event) => {
  event.preventDefault();
  key = input.value
    .replace(/[^ -~]/g, "")
    .trim()
    .replace(/^bearer /i, "");
  form.hidden = true;
  waiting.splice(0).forEach((resume) => resume());
  keep("sessionStorage", "key", key);
});

/** @param {ApiError} refusal */
function askForKey(refusal) {
  const reason = refusal.status === 403 ? `That key is not enough: ${refusal.message}.` : "That key is not known.";
  find(form, "p", HTMLElement).textContent = key ? reason : "This service needs an API key. Ask whoever runs it.";
  form.hidden = false;
  input.focus();
  return new Promise((resume) => waiting.push(resume));
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {(Typed<Routes[Route][0]> & object) | undefined} body
 * @param {AbortSignal} [signal]
 * @param {number} [patience] how long to wait for an answer
 * @returns {Promise<Routes[Route][1]>}
 */
export async function call(route, body, signal, patience = PATIENCE_MS) {
  for (;;) {
    try {
      return await request(`v1/${route}`, body, { bearer: key, signal, patience });
    } catch (error) {
      if (!(error instanceof ApiError && [401, 403].includes(error.status))) throw error;
      await askForKey(error);
    }
  }
}
