// The dialog that rates a puzzle.

import { call } from "../api.js";
import * as dialogs from "../dialogs.js";
import { create } from "../dom.js";

const WHAT_IS_COUNTED =
  "A single counts once for each digit. Any other technique counts once for each time that the solve " +
  "turns to it, and then takes all that it finds. The walkthrough shows one find a step, so it may have more.";

/** @param {import("../types.js").Source} source */
export async function showRating(source) {
  const titles = { doing: "Rating the puzzle", failed: "The puzzle could not be rated" };
  const rating = await dialogs.attempt(titles, (signal) => call("rate", { ...source, patient: true }, signal));
  if (!rating) return;

  const { grade, hardest, strategies, names, er, minutes } = rating;
  const scales = facts([
    ["Grade", grade && create("span", { className: `badge ${grade}` }, grade)],
    ["Hardest technique", hardest && names[hardest]],
    ["Sudoku Explainer rating", er?.toFixed(1)],
    ["Typical time", minutes === null ? null : `${Math.max(1, Math.round(minutes))} min`],
  ]);
  const uses = facts(Object.entries(strategies).map(([id, count]) => [names[id], `× ${count}`]));
  dialogs.show("Rating", [scales, uses, create("small", {}, WHAT_IS_COUNTED)]);
}

/** @param {[string, Node | string | null | undefined][]} rows Those with no value are left out. */
function facts(rows) {
  const items = rows.flatMap(([name, value]) => (value ? [create("dt", {}, name), create("dd", {}, value)] : []));
  return create("dl", { className: "facts" }, ...items);
}
