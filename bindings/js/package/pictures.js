// Turns the picture in a request into text. The reader is fetched when it is first needed.
import { PencilmarkError } from "./failure.js";
import initialise, { transcribe } from "./reader.js";

/** How a JPEG, a PNG and a WebP file start, in base64. */
const STARTS = ["/9j/", "iVBORw", "UklGR"];

/** @type {Promise<void> | undefined} */
let loading;

/** @type {() => string | URL | BufferSource | undefined} */
let locate = () => undefined;

/**
 * Says where the reader of pictures is, if it is not beside this file.
 * @param {() => string | URL | BufferSource} wasm Gives the file `pencilmark/reader.wasm`, when it is needed.
 */
export function locateReader(wasm) {
  locate = wasm;
}

async function load() {
  try {
    const wasm = locate();
    await initialise(wasm ? { module_or_path: wasm } : undefined);
  } catch (cause) {
    loading = undefined;
    throw new Error("the reader of pictures could not be loaded: it needs the network the first time", { cause });
  }
}

/**
 * The request as the engine takes it.
 * @param {{ bytes?: unknown }} request
 * @returns {Promise<object>}
 */
export async function transcribed(request) {
  const { bytes, ...keys } = request;
  if (typeof bytes !== "string" || !STARTS.some((start) => bytes.startsWith(start))) return request;
  await (loading ??= load());
  try {
    return { ...keys, puzzle: transcribe(decoded(bytes), JSON.stringify(keys)) };
  } catch (cause) {
    if (typeof cause === "string") throw new PencilmarkError({ error: cause, status: "invalid" });
    throw new Error("the picture could not be read", { cause });
  }
}

/** @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return bytes;
}
