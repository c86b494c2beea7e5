// The picture that a puzzle was read from. It stays beside the board, so that the reading can be checked.

import { call } from "../api.js";
import { byId, create } from "../dom.js";
import { sentence } from "../words.js";
import { draw, sendable } from "./pixels.js";

/** @import { Found, Source } from "../types.js" */
/**
 * @typedef {object} Ways
 * @property {(find: () => Promise<Source>) => void} bring
 * @property {(source: Source) => void} edit
 */

/** The pixels along the picture that is shown. */
const SHOWN_LENGTH = 1400;
/** With more changes than this, the editor holds another puzzle. */
const MOST_CORRECTIONS = 15;

/** @type {Found | undefined} */
let reading;
/** What the editor last made of it. @type {Source | undefined} */
let corrected;

/**
 * Reads a picture, and puts it beside its first grid.
 * @param {File} file
 * @param {Ways} ways
 * @returns {Promise<Source>}
 */
export async function sourceOfPicture(file, ways) {
  const bitmap = await createImageBitmap(file).catch((cause) => {
    throw new Error("the picture is damaged, or of a kind that this browser can't open", { cause });
  });
  try {
    const { puzzles } = await call("read", { puzzle: "", bytes: await sendable(file, bitmap) });
    const canvas = Object.assign(draw(bitmap, SHOWN_LENGTH), { role: "img", ariaLabel: "Your picture" });
    return show(canvas, puzzles, 0, ways);
  } finally {
    bitmap.close();
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Found[]} grids
 * @param {number} chosen
 * @param {Ways} ways
 * @returns {Source}
 */
function show(canvas, grids, chosen, ways) {
  const { puzzle, doubtful, warnings } = grids[chosen];
  const button = (/** @type {string} */ text, /** @type {() => void} */ onclick) =>
    create("button", { type: "button", onclick }, text);
  const other = (/** @type {Found} */ _, /** @type {number} */ place) =>
    place === chosen ? "" : button(`Grid ${place + 1}`, () => ways.bring(async () => show(canvas, grids, place, ways)));
  const correct = button("Correct the givens", () => ways.edit(corrected ?? { puzzle }));
  correct.dataset.screen = "game";

  const verdict = doubtful.length > 0 ? `Check ${doubtful.join(", ")}.` : "Compare the board with your picture.";
  const remarks = create("p", {}, [verdict, ...warnings.map(sentence)].join(" "));
  const buttons = create("div", { className: "row" }, correct, ...grids.map(other), button("Close", close));
  byId("snapshot").replaceChildren(canvas, remarks, buttons);
  [reading, corrected] = [grids[chosen], undefined];
  return { puzzle };
}

function close() {
  byId("snapshot").replaceChildren();
}

/**
 * The editor keeps only the puzzle, so this puts back what the player had written in the picture.
 * @param {Source} edited
 * @returns {Source}
 */
export function withProgress(edited) {
  corrected = edited;
  const { start = {}, symbols } = JSON.parse(reading?.puzzle ?? "{}");
  if (!start.digits || symbols || start.givens.length !== edited.puzzle.length) return edited;
  const givens = edited.puzzle;
  if ([...givens].filter((symbol, at) => symbol !== start.givens[at]).length > MOST_CORRECTIONS) return edited;
  const digits = givens.replace(/\./g, (_, at) => (start.givens[at] === "." ? start.digits[at] : "."));
  // The candidates rest on the givens as they were read.
  const candidates = givens === start.givens ? start.candidates : undefined;
  return { ...edited, puzzle: JSON.stringify({ start: { boxes: start.boxes, givens, digits, candidates } }) };
}

/** Puts the picture away, as another puzzle comes. */
export function forgetPicture() {
  reading = undefined;
  close();
}

addEventListener("hashchange", forgetPicture);
