// What the message says during a game: a refusal, a hint, the result of a check, or the end.

import { hintMessage } from "../table/message.js";
import { count, formatTime, sentence } from "../words.js";

/** @import { Message } from "../table/message.js" */
/** @import { Check, View } from "../types.js" */

/** @type {Message} */
const IDLE = { tone: "quiet", text: "Pick a cell, then a digit. If you are stuck, a hint says where to look." };

/**
 * @param {View} view
 * @returns {Message}
 */
export function adviceFor(view) {
  const offers = remedies(view);
  const hint = view.hint ?? view.hinted;
  if (view.status === "solved") return congratulations(view);
  if (view.status === "revealed") return { tone: "quiet", title: "The solution.", text: "This game no longer scores." };
  if (view.status === "paused") return { tone: "quiet", text: "The clock is stopped." };
  if (view.refusal) return { tone: "bad", text: sentence(view.refusal) };
  if (view.check?.clean) return allClear(view.check);
  if (hint && !view.check) return { ...hintMessage(hint), ...(hint.mistake && { offers }) };
  if (view.marked.length > 0) return { tone: "bad", text: mistakes(view), offers };
  if (view.conflicts.length > 0) return { tone: "bad", title: "Conflict.", text: sentence(view.conflicts[0]) };
  if (view.notices?.length) return { tone: "hint", text: view.notices.map(sentence).join(" ") };
  return IDLE;
}

/**
 * What the hint button does next.
 * @param {View} view
 */
export function hintButtonText({ hint, hinted }) {
  if ((hint ?? hinted)?.step) return "Take this step";
  return { nudge: "Tell me more", technique: "Show me", full: "Hint" }[hint?.level ?? "full"];
}

/**
 * @param {Check} check
 * @returns {Message}
 */
function allClear({ empty_cells, unchecked }) {
  const left = `${count(empty_cells, "cell")} to go.`;
  if (unchecked === 0) return { tone: "good", title: "No mistakes so far.", text: left };
  const text = `There is no solution to compare ${count(unchecked, "digit")} with. ${left}`;
  return { tone: "quiet", title: "No conflicts.", text };
}

/** @param {View} view */
function remedies({ moves_since_mistake: moves }) {
  const rewind = moves ? [{ text: `Undo ${count(moves, "move")}`, command: "rewind" }] : [];
  return [{ text: "Mend just that", command: "mend" }, ...rewind];
}

/**
 * It names no digit: that would be a hint for free.
 * @param {View} view
 */
function mistakes({ marked, cells }) {
  const filled = new Set(cells.filter(({ digit }) => digit).map(({ cell }) => cell));
  const names = marked.map(({ cell }) => cell);
  const [wrong, lost] = [true, false].map((isFilled) => names.filter((name) => filled.has(name) === isFilled));
  const lines = [
    wrong.length > 0 && `${count(wrong.length, "wrong digit")}: ${wrong.join(", ")}.`,
    lost.length > 0 && `The right digit is missing from the centre marks of ${lost.join(", ")}.`,
  ];
  return lines.filter(Boolean).join(" ");
}

/**
 * @param {View} view
 * @returns {Message}
 */
function congratulations({ milliseconds, score, mistakes, hints }) {
  const tally = `${count(score, "point")}, with ${count(mistakes, "mistake")} and ${count(hints, "hint")}.`;
  return { tone: "good", title: `Solved in ${formatTime(milliseconds)}.`, text: tally };
}
