// One worker of the pool. It answers each message with a reply, a failure or a crash.

import { call } from "./direct.js";
import { PencilmarkError } from "./failure.js";

addEventListener("message", async ({ data: { route, request, timeout } }) => {
  try {
    postMessage({ reply: await call(route, request, { timeout }) });
  } catch (error) {
    if (error instanceof PencilmarkError) postMessage({ failure: { ...error, error: error.message } });
    else postMessage({ crash: /** @type {Error} */ (error).message });
  }
});
