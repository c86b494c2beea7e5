// Calls the engine on this thread.

import initialise, { Api } from "./engine.js";
import { PencilmarkError } from "./failure.js";
import { transcribed } from "./pictures.js";

export { locateReader } from "./pictures.js";

/** @import { Options, Reply, Request } from "./calls.js" */

const USUAL_SECONDS = 30;

/** @type {Promise<Api> | undefined} */
let loading;

/**
 * Loads the engine. The first call does that by itself, so this is only for loading it early, or
 * from another address than beside this file.
 * @param {string | URL | BufferSource} [wasm] The file `pencilmark/engine.wasm`.
 * @returns {Promise<void>}
 */
export async function load(wasm) {
  await api(wasm);
}

/** @param {string | URL | BufferSource} [wasm] */
function api(wasm) {
  loading ??= initialise(wasm ? { module_or_path: wasm } : undefined).then(
    () => new Api(crypto.getRandomValues(new BigUint64Array(1))[0]),
    (cause) => {
      loading = undefined;
      throw new Error("the engine could not be loaded", { cause });
    },
  );
  return loading;
}

/**
 * Calls a route by its name.
 * @template {string} Route
 * @param {Route} route
 * @param {Request<Route>} [request]
 * @param {Options} [options]
 * @returns {Promise<Reply<Route>>}
 */
export async function call(route, request, { signal, timeout = USUAL_SECONDS } = {}) {
  const [engine, json] = [await api(), JSON.stringify(await transcribed(request ?? {}))];
  signal?.throwIfAborted();
  try {
    return JSON.parse(engine.call(route, json, timeout));
  } catch (cause) {
    if (typeof cause === "string") throw new PencilmarkError(JSON.parse(cause));
    throw new Error("the engine failed on this request, which is a bug", { cause });
  }
}
