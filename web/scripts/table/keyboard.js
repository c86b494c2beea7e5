// What a key means at the table. The keys for marks and for selecting are those that SudokuPad's players know.

import { destination } from "./places.js";

/** @import { Digit, Grid } from "../types.js" */

/**
 * @typedef {"digit" | "corner" | "centre" | "colour"} Mode What a digit's key writes.
 * @typedef {{ kind: "select", index: number, isAdding: boolean }
 *   | { kind: "write", digit: number, mode?: Mode }
 *   | { kind: "command", name: string, value?: string }} Intent
 */

/** @type {Mode[]} */
export const MODES = ["digit", "corner", "centre", "colour"];
const MODE_KEYS = ["z", "x", "c", "v"];

/** @type {Record<string, string | undefined>} */
const COMMAND_BY_KEY = {
  backspace: "erase",
  delete: "erase",
  0: "blank",
  ".": "blank",
  "?": "hint",
  " ": "space",
  enter: "enter",
  escape: "select-none",
  m: "many",
  h: "highlight",
};

/**
 * A letter that is a digit of the puzzle is that digit, whatever else it would mean.
 * @param {KeyboardEvent} event
 * @param {Pick<Grid, "cells" | "digits">} grid
 * @param {number} cursor
 * @returns {Intent | undefined}
 */
export function interpret(event, { cells, digits }, cursor) {
  const { shiftKey, target } = event;
  const [key, hasControl] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  const command = (/** @type {string | undefined} */ name) => (name ? { kind: /** @type {const} */ ("command"), name } : undefined);
  if (event.altKey) return undefined;
  if (hasControl && ["z", "y"].includes(key)) return command(key === "y" || shiftKey ? "redo" : "undo");

  const written = writing(event, digits);
  if (written) {
    const { digit, isShifted } = written;
    if (!hasControl) return { kind: "write", digit, mode: isShifted ? "corner" : undefined };
    return { kind: "write", digit, mode: shiftKey || (isShifted && event.code.startsWith("Numpad")) ? "colour" : "centre" };
  }
  const index = destination(event.key, cells, cursor);
  if (index !== undefined) return { kind: "select", index, isAdding: shiftKey || hasControl };
  if (hasControl) return command({ a: shiftKey ? "select-none" : "select-all", i: shiftKey ? undefined : "invert" }[key]);
  if (MODE_KEYS.includes(key)) return { kind: "command", name: "mode", value: MODES[MODE_KEYS.indexOf(key)] };

  // Only the Tab key leaves the focus on a button, and then these two keys are the button's.
  const isOnButton = target instanceof Element && target.closest("button, a, summary");
  return command(isOnButton && [" ", "enter"].includes(key) ? undefined : COMMAND_BY_KEY[key]);
}

/**
 * Whatever types a digit enters it, and the same key the other way round counts as shifted.
 * @param {KeyboardEvent} event
 * @param {Digit[]} digits
 */
function writing(event, digits) {
  const { key, code, shiftKey } = event;
  const [, group, number] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  const digitOf = (/** @type {string} */ spelling) => digits.find(({ symbol }) => symbol === spelling)?.digit;

  // AZERTY needs Shift for a digit, so on the top row Shift alone says nothing.
  const typed = digitOf(key) ?? digitOf(key.toUpperCase()) ?? digitOf(key.toLowerCase());
  if (typed) return { digit: typed, isShifted: shiftKey && group !== "Digit" };

  // Shift turns the numpad into arrows, and Windows then hides that Shift is down.
  const isArrow = group === "Numpad" && !shiftKey && !event.getModifierState("NumLock");
  const digit = isArrow ? undefined : digitOf(number);
  return digit ? { digit, isShifted: true } : undefined;
}
