// The dialog that rates a puzzle.

import { call } from "../api.js";
import { techniques } from "../course/progress.js";
import * as dialogs from "../dialogs.js";
import { create } from "../dom.js";

/** @import { Source } from "../types.js" */

/**
 * The techniques of the puzzle's walkthrough, easiest first, each with its number of steps.
 * @param {Source} source
 * @param {AbortSignal} [signal]
 */
export async function techniquesUsed(source, signal) {
  const [{ steps }, known] = await Promise.all([call("explain", source, signal), techniques()]);
  const guessing = { id: "backtracking", name: "Backtracking", grade: "search" };
  const counted = [...known, guessing].map((it) => ({ ...it, uses: steps.filter((step) => step.strategy === it.id).length }));
  return counted.filter(({ uses }) => uses > 0);
}

/** @param {Source} source */
export async function showRating(source) {
  const titles = { doing: "Rating the puzzle", failed: "The puzzle could not be rated" };
  const replies = await dialogs.attempt(titles, (signal) =>
    Promise.all([call("rate", { ...source, patient: true }, signal), techniquesUsed(source, signal)]),
  );
  if (!replies) return;

  const [{ grade, hardest, names, er, minutes }, used] = replies;
  const scales = facts([
    ["Grade", grade && create("span", { className: `badge ${grade}` }, grade)],
    ["Hardest technique", hardest && names[hardest]],
    ["Sudoku Explainer rating", er?.toFixed(1)],
    ["Typical time", minutes === null ? null : `${Math.max(1, Math.round(minutes))} min`],
  ]);
  const uses = facts(used.map(({ name, uses }) => [name, `× ${uses}`]));
  dialogs.show("Rating", [scales, create("h3", {}, "Steps in the walkthrough"), uses]);
}

/** @param {[string, Node | string | null | undefined][]} rows Those with no value are left out. */
function facts(rows) {
  const items = rows.flatMap(([name, value]) => (value ? [create("dt", {}, name), create("dd", {}, value)] : []));
  return create("dl", { className: "facts" }, ...items);
}
