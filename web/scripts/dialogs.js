// The page's one dialog, in its several uses.

import { byId, create } from "./dom.js";
import { puzzleLink } from "./links.js";
import { causeOf } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** Work that ends sooner than this shows no progress bar. */
const PATIENCE_MS = 300;

/** Each ends with its work, and can cancel it. @type {Map<AbortController, Promise<unknown>>} */
const attempts = new Map();

/** Closes the dialog and cancels all slow work, as their screen is being left. */
export async function dismiss() {
  const closed = dialog.open && new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  dialog.close("");
  for (const cancel of attempts.keys()) cancel.abort();
  await Promise.all([closed, ...attempts.values()]);
}

/**
 * @param {string} title
 * @param {(Node | string)[]} body
 * @param {string[]} buttons The first only closes the dialog, and the last of several stands out.
 * @returns {Promise<string>} The button that was chosen, or nothing if the dialog was only closed.
 */
export function show(title, body, [close, ...choices] = ["Close"]) {
  const buttons = choices.map((choice) => create("button", { value: choice }, choice));
  buttons.at(-1)?.classList.add("primary");
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren(...body);
  byId("dialog-buttons").replaceChildren(create("button", { value: "" }, close), ...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  // The focus is on a button at the foot, but reading starts at the top.
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/**
 * Runs slow work that the player can cancel, and reports its failure.
 * @template T
 * @param {{ doing: string, failed: string }} titles
 * @param {(signal: AbortSignal) => Promise<T>} work
 * @returns {Promise<T | undefined>} Nothing if it failed or was cancelled.
 */
export async function attempt({ doing, failed }, work) {
  const cancel = new AbortController();
  /** @type {Promise<void> | undefined} */
  let waiting;
  const timer = setTimeout(() => {
    const progress = create("progress", { ariaLabel: doing });
    waiting = show(doing, [progress], ["Cancel"]).then(() => cancel.abort());
  }, PATIENCE_MS);

  /** @type {Promise<never>} */
  const cancelled = new Promise((_, reject) => cancel.signal.addEventListener("abort", reject));
  const ended = Promise.allSettled([Promise.race([work(cancel.signal), cancelled])]);
  attempts.set(cancel, ended);
  const [outcome] = await ended;
  attempts.delete(cancel);
  clearTimeout(timer);
  if (cancel.signal.aborted) return undefined;
  if (waiting) dialog.close();
  await waiting;

  if (outcome.status === "fulfilled") return outcome.value;
  show(failed, [causeOf(outcome.reason)]);
  return undefined;
}

/**
 * Copies a link to the puzzle, or shows it if the browser won't copy.
 * @param {import("./types.js").Source} source
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyLink(source) {
  const link = puzzleLink(source);
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    show("Link to this puzzle", [create("input", { value: link, readOnly: true, ariaLabel: "Link" })]);
    return false;
  }
}
