// Carries calls to `pencilmark serve`. The static site has the engine's workers in place of this file.

/**
 * @param {string} route
 * @param {object} request
 * @param {{ signal?: AbortSignal }} options
 */
export async function call(route, request, { signal }) {
  const response = await fetch(`api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal,
  }).catch((cause) => {
    throw new Error("the server is not answering: start it again with “pencilmark serve”", { cause });
  });
  const reply = await response.json();
  if (!response.ok) throw Object.assign(new Error(reply.error), { name: "PencilmarkError" });
  return reply;
}
