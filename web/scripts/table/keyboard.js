// What a key means at the table.

import { destination } from "./places.js";

/** @import { Digit, Grid } from "../types.js" */

/**
 * @typedef {{ kind: "select", index: number }
 *   | { kind: "write", digit: number, asNote: boolean }
 *   | { kind: "command", name: string }} Intent
 */

/** @type {Record<string, string | undefined>} */
const COMMAND_BY_KEY = {
  Backspace: "erase",
  Delete: "erase",
  0: "blank",
  ".": "blank",
  "?": "hint",
  " ": "space",
  Enter: "enter",
};

/**
 * @param {KeyboardEvent} event
 * @param {Pick<Grid, "cells" | "digits">} grid
 * @param {number} selected
 * @returns {Intent | undefined}
 */
export function interpret(event, { cells, digits }, selected) {
  const { key, shiftKey, target } = event;
  if (event.ctrlKey || event.metaKey) {
    const name = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
    return name ? { kind: "command", name } : undefined;
  }
  if (event.altKey) return undefined;

  const written = writing(event, digits);
  if (written) return { kind: "write", ...written };

  const index = destination(key, cells, selected);
  if (index !== undefined) return { kind: "select", index };

  // Only the Tab key leaves the focus on a button, and then these two keys are the button's.
  const isOnButton = target instanceof Element && target.closest("button, a, summary");
  const name = isOnButton && [" ", "Enter"].includes(key) ? undefined : COMMAND_BY_KEY[key];
  return name ? { kind: "command", name } : undefined;
}


/**
 * Whatever types a digit enters it, and the same key the other way round notes it.
 * @param {KeyboardEvent} event
 * @param {Digit[]} digits
 */
function writing(event, digits) {
  const { key, code, shiftKey } = event;
  const [, group, number] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  const digitOf = (/** @type {string} */ spelling) => digits.find(({ symbol }) => symbol === spelling)?.digit;

  // AZERTY needs Shift for a digit, so on the top row Shift alone says nothing.
  const typed = digitOf(key) ?? digitOf(key.toUpperCase()) ?? digitOf(key.toLowerCase());
  if (typed) return { digit: typed, asNote: shiftKey && group !== "Digit" };

  // Shift turns the numpad into arrows, and Windows then hides that Shift is down.
  const isArrow = group === "Numpad" && !shiftKey && !event.getModifierState("NumLock");
  const digit = isArrow ? undefined : digitOf(number);
  return digit ? { digit, asNote: true } : undefined;
}
