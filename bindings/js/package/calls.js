// How a route is called. The build puts the keys of each route beside this file, as types.js.

/** @import { Routes } from "./types.js" */

/**
 * @typedef {object} Options
 * @property {number} [timeout] Seconds, 30 by default.
 * @property {AbortSignal} [signal] Only `pencilmark/background` can stop a call that has begun.
 */


/**
 * @template {string} Route
 * @typedef {Route extends keyof Routes ? Routes[Route][0] : Record<string, unknown>} Request
 */

/**
 * @template {string} Route
 * @typedef {Route extends keyof Routes ? Routes[Route][1] : Record<string, any>} Reply
 */

/**
 * The function for a route. It needs no request if every key is optional.
 * @template {string} Route
 * @typedef {{} extends Request<Route>
 *   ? (request?: Request<Route>, options?: Options) => Promise<Reply<Route>>
 *   : (request: Request<Route>, options?: Options) => Promise<Reply<Route>>} Caller
 */

export {};
