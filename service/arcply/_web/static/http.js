// Calling the gateway, wherever it is mounted.

const ROOT = new URL("..", import.meta.url);
const TRIES = 3;
const MAX_COMPILING_MS = 600_000;
const SLOW_MS = 3000;
const LONGEST_MS = 70_000; // the service gives no request more than a minute

/** @typedef {{ detail: string, reason?: string, errors?: { field: string, detail: string }[] }} Problem */

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the service was not reached
   * @param {Problem} problem
   */
  constructor(status, problem) {
    super(problem.detail);
    this.status = status;
    this.reason = problem.reason ?? "";
    this.field = problem.errors?.[0]?.field ?? "";
    this.detail = problem.errors?.[0]?.detail ?? problem.detail;
  }
}

/** The calls that are slow, or are waiting for the service to compile. A notice shows while there are any. */
const waitingCalls = new Set();

/**
 * @param {object} call
 * @param {string} [text]
 */
function explainWait(call, text) {
  if (text) waitingCalls.add(call);
  else waitingCalls.delete(call);
  const notice = document.querySelector("#waiting");
  if (notice && (text || !waitingCalls.size)) notice.textContent = text ?? "";
}

/**
 * Returns the response and its JSON, or as much of them as came.
 * @param {URL} url
 * @param {RequestInit} options
 * @param {number} patience in milliseconds, after which it throws
 */
async function exchange(url, options, patience) {
  const giveUp = new AbortController();
  const timers = [
    setTimeout(() => explainWait(options, "Waiting for the service…"), SLOW_MS),
    setTimeout(() => giveUp.abort(), patience),
  ];
  const signal = AbortSignal.any([giveUp.signal, ...(options.signal ? [options.signal] : [])]);
  const response = await fetch(url, { ...options, signal }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  timers.forEach(clearTimeout);
  options.signal?.throwIfAborted();
  if (giveUp.signal.aborted) throw new ApiError(0, { detail: "The service has not answered. Your work is kept." });
  return { response, answer };
}

/**
 * Sends a POST if there is a body, and otherwise a GET. Every call is idempotent, so a busy service is retried.
 * @param {string} path
 * @param {object | undefined} body
 * @param {{ bearer?: string, signal?: AbortSignal, keepalive?: boolean, patience?: number }} options
 *   `keepalive` outlasts the page
 * @returns {Promise<any>} the answer's JSON
 */
export async function request(path, body, { bearer, signal, keepalive, patience = LONGEST_MS } = {}) {
  const headers = { "content-type": "application/json", ...(bearer && { authorization: `Bearer ${bearer}` }) };
  const options = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body), signal, keepalive };
  const deadline = performance.now() + MAX_COMPILING_MS;
  try {
    for (let failures = 0; ;) {
      const { response, answer } = await exchange(new URL(path, ROOT), options, patience);
      if (response?.ok && answer !== undefined) return answer;
      /** @type {Problem} */
      const problem = answer ?? { detail: "The service cannot be reached. Your work is kept." };
      const status = response && !response.ok ? response.status : 0;
      if (problem.reason === "COMPILING" && performance.now() < deadline) {
        explainWait(options, `One moment: ${problem.detail}.`);
      } else if (++failures === TRIES || ![0, 429, 502, 503].includes(status)) {
        throw new ApiError(status, problem);
      }
      const seconds = Math.min(5, Number(response?.headers.get("retry-after")) || (status ? 0.5 : 0.2));
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  } finally {
    explainWait(options);
  }
}
