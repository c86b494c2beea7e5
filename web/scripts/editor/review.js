// What the editor says of a puzzle: whether it has one solution, and what may be a slip.

import { capital, sentence } from "../words.js";

/** @import { Message } from "../table/message.js" */
/** @import { Review } from "../types.js" */

const MOST_REPAIRS = 6;

/** @type {Record<string, string | undefined>} */
const TITLES = {
  "multiple-solutions": "More than one solution.",
  "unread-rule": "Not known.",
  timeout: "Not known yet.",
};

/**
 * @param {Review} review
 * @returns {Message}
 */
export function reviewMessage({ status, cause, repairs }) {
  if (cause === null) return { tone: "good", title: "Exactly one solution.", text: "It is ready to play." };

  if (status === "unsure") {
    const offers = [{ text: "They are right", command: "edit", value: JSON.stringify({ ignore_unread: true }) }];
    return { tone: "hint", title: "Not sure of the marked cells.", text: sentence(cause), offers };
  }
  const title = TITLES[status] ?? "No solution.";
  const tone = status in TITLES ? "hint" : "bad";
  if (repairs.length === 0) return { tone, title, text: sentence(cause) };

  const offers = repairs.slice(0, MOST_REPAIRS).map(({ text, edit }) => ({
    text: capital(text),
    command: "edit",
    value: JSON.stringify(edit),
  }));
  const slip = repairs.some((repair) => repair.likely) ? "The likely slip is marked. " : "";
  return { tone, title, text: `${slip}Any one of these mends it:`, offers, aside: sentence(cause) };
}
