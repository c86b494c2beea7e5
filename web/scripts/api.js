// The engine's JSON API, as far as the page uses it. docs/api.md describes all of it.

import * as transport from "./transport.js";

/** @import { Routes } from "./types.js" */

/** The engine gave no answer at all, so the same request may yet succeed. */
export class Outage extends Error {}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route][0]} request
 * @param {AbortSignal} [signal] Aborting stops the engine's work too.
 * @returns {Promise<Routes[Route][1]>}
 */
export function call(route, request, signal) {
  return transport.call(route, request, { signal }).catch((cause) => {
    throw cause.name === "PencilmarkError" || signal?.aborted ? cause : new Outage(cause.message, { cause });
  });
}
