// Calls the engine in a browser's workers, so that the page never freezes.
// A running call can't be told to stop, so cancelling ends its worker. A worker keeps nothing
// that a client needs, and the next call starts another.

import { PencilmarkError } from "./failure.js";

/**
 * @import { Options, Reply, Request } from "./calls.js"
 * @import { Failure } from "./types.js"
 * @typedef {{ reply?: any, failure?: Failure, crash?: string }} Message
 */

/** Even with few cores, a move should not wait for a rating. */
const FEWEST_PLACES = 4;

/** The last one used comes first, as it knows the game in hand. @type {Worker[]} */
const idle = [];
/** @type {(() => void)[]} */
const waiting = [];
let places = Math.max(FEWEST_PLACES, globalThis.navigator?.hardwareConcurrency ?? 0);

/**
 * Calls a route by its name.
 * @template {string} Route
 * @param {Route} route
 * @param {Request<Route>} [request]
 * @param {Options} [options]
 * @returns {Promise<Reply<Route>>}
 */
export async function call(route, request, { signal, timeout } = {}) {
  await takePlace();
  try {
    signal?.throwIfAborted();
    const { reply, failure } = await ask({ route, request, timeout }, signal);
    if (failure) throw new PencilmarkError(failure);
    return reply;
  } finally {
    leavePlace();
  }
}

async function takePlace() {
  if (places > 0) places -= 1;
  else await new Promise((resolve) => waiting.push(() => resolve(undefined)));
}

function leavePlace() {
  const next = waiting.shift();
  if (next) next();
  else places += 1;
}

/**
 * @param {object} message
 * @param {AbortSignal} [signal]
 * @returns {Promise<Message>}
 */
async function ask(message, signal) {
  const worker = idle.pop() ?? new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const listening = new AbortController();
  try {
    /** @type {Message} */
    const answer = await new Promise((resolve, reject) => {
      const until = { signal: listening.signal };
      worker.addEventListener("message", ({ data }) => resolve(data), until);
      worker.addEventListener("error", () => reject(new Error("the engine could not be loaded")), until);
      signal?.addEventListener("abort", () => reject(signal.reason), until);
      worker.postMessage(message);
    });
    if (answer.crash) throw new Error(answer.crash);
    idle.push(worker);
    return answer;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    listening.abort();
  }
}
