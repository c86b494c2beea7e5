// Lets the player choose among the puzzles of one file or text.

import { call } from "./api.js";
import { attempt, show } from "./dialogs.js";
import { create } from "./dom.js";

/** @import { Found, Source } from "./types.js" */

/**
 * @param {() => Promise<Source>} find
 * @returns {Promise<Source | undefined>} Nothing if it failed or was cancelled.
 */
export async function onePuzzleOf(find) {
  const titles = { doing: "Reading the puzzle", failed: "There is no puzzle to play" };
  const found = await attempt(titles, async (signal) => {
    const source = await find();
    // A link has one puzzle, and can be slow to read.
    if (URL.canParse(source.puzzle) && !/\s/.test(source.puzzle.trim())) return { source, puzzles: [] };
    // Opening it tells what is wrong.
    const { puzzles } = await call("read", source, signal).catch(() => ({ puzzles: [] }));
    return { source, puzzles };
  });
  if (!found || found.puzzles.length < 2) return found?.source;

  const list = create("select", { ariaLabel: "Puzzle", size: Math.min(found.puzzles.length, 8) });
  for (const [place, puzzle] of found.puzzles.entries()) list.add(new Option(nameOf(puzzle, place)));
  list.selectedIndex = 0;
  const isSure = await show(`Which of these ${found.puzzles.length} puzzles?`, [list], ["Cancel", "Open it"]);
  return isSure ? { puzzle: found.puzzles[list.selectedIndex].puzzle } : undefined;
}

/**
 * @param {Found} found
 * @param {number} place
 */
function nameOf({ puzzle }, place) {
  const { label, start } = JSON.parse(puzzle);
  return `${place + 1}. ${label ?? start.came_with?.title ?? `${start.givens.slice(0, 18)}…`}`;
}
