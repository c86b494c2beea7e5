// The message beside the board.

import { byId, create, sampleList } from "../dom.js";

/** @import { Hint, Sample } from "../types.js" */

/**
 * A button that gives the table a command, with a value, or else a link.
 * @typedef {{ text: string, command: string, value?: string }} Command
 * @typedef {Command | { text: string, link: string }} Offer
 *
 * @typedef {object} Message
 * @property {"quiet" | "hint" | "good" | "bad"} tone
 * @property {string} [title]
 * @property {string} text
 * @property {string} [aside]
 * @property {Sample[]} [key] What the marks on the board mean.
 * @property {Offer[]} [offers] What the player can do about it.
 */

let shown = "";

/** @param {Message} message */
export function say(message) {
  // A screen reader would read the same message out again.
  if (shown === JSON.stringify(message)) return;
  shown = JSON.stringify(message);

  const { tone, title, text, aside, key, offers } = message;
  const parts = [
    create("p", {}, ...(title ? [create("b", {}, title), " "] : []), text),
    offers?.length ? create("div", { className: "offers" }, ...offers.map(control)) : "",
    key?.length ? sampleList(key) : "",
    aside ? create("p", {}, create("small", {}, aside)) : "",
  ];
  byId("advice").className = tone;
  byId("advice").replaceChildren(...parts);
  byId("advice").scrollTop = 0;
}

/** @param {Offer} offer */
function control(offer) {
  return "link" in offer ? create("a", { href: offer.link, className: "button" }, offer.text) : commandButton(offer);
}

/** @param {Command} command */
export function commandButton({ text, command, value = "" }) {
  const button = create("button", { type: "button", value }, text);
  button.dataset.command = command;
  return button;
}

/**
 * @param {Hint} hint
 * @returns {Message}
 */
export function hintMessage({ level, text, technique, step, key }) {
  const degree = { nudge: 1, technique: 2, full: 3 }[level];
  return {
    tone: "hint",
    title: step && technique ? `${technique.name}.` : `Hint ${degree} of 3.`,
    text,
    key,
    aside: step ? step.notation : technique?.summary,
  };
}
