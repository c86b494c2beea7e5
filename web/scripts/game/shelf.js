// The games that this browser keeps, and which of them a game that is being opened may be.

import { games } from "../storage.js";

/** @import { Mode } from "../table/keyboard.js" */
/** @import { Order } from "../types.js" */

/**
 * @typedef {object} Shelved
 * @property {string} game The saved game, as the shell writes it.
 * @property {string | null} label
 * @property {number} unreported Milliseconds played since `game` was saved.
 * @property {number} selected
 * @property {Mode} [mode]
 * @property {Order} [order] What was asked for, if the page made the puzzle.
 * @property {number} touched When it was last played.
 * @property {Summary} summary
 * @property {string[]} [warnings] Up to version 2, what was not understood when the puzzle was read.
 *
 * @typedef {object} Summary
 * @property {string} title
 * @property {string | null} grade
 * @property {number} milliseconds
 * @property {boolean} finished
 * @property {string} [kind] Its rules, by name.
 * @property {number} [left] How many cells are empty.
 */

/**
 * The unfinished game on the same puzzle that has all that `game` has, or that `game` has all of.
 * @param {string} game
 * @returns {{ id: string, isBehind: boolean } | undefined}
 */
export function twinOf(game) {
  const own = outline(game);
  for (const { id, ...shelved } of games.list()) {
    const other = outline(shelved.game);
    if (shelved.summary.finished || !own || other?.start !== own.start) continue;
    const isAlike = other.moves === own.moves;
    const hasAllOf = (/** @type {number[]} */ one, /** @type {number[]} */ less) => one.every((it, at) => it >= less[at]);
    if ((isAlike || own.isFresh) && hasAllOf(other.tally, own.tally)) return { id, isBehind: false };
    if (isAlike && hasAllOf(own.tally, other.tally)) return { id, isBehind: true };
  }
  return undefined;
}

/** @param {string} game */
function outline(game) {
  try {
    const { start, history, undone, milliseconds, hints, mistakes, revealed } = JSON.parse(game);
    return {
      start: JSON.stringify(start),
      moves: JSON.stringify([history, undone]),
      isFresh: history.every((/** @type {{ action: string }} */ { action }) => action === "automatic-notes"),
      tally: [milliseconds, hints, mistakes, revealed].map(Number),
    };
  } catch {
    return undefined;
  }
}
