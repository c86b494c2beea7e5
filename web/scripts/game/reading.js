// What a setter's drawings were taken for, and the dialog that corrects it.

import * as dialogs from "../dialogs.js";
import { create } from "../dom.js";
import { commandButton } from "../table/message.js";

/** @import { Reading } from "../types.js" */

/**
 * A button for each group. In fog the list starts folded, as it counts what is hidden.
 * @param {Reading[]} reading
 * @param {boolean} isInFog
 */
export function readingList(reading, isInFog) {
  if (reading.length === 0) return "";
  const items = reading.map(({ look, name, meaning }, index) => {
    const button = commandButton({ text: `${look}: ${name}`, command: "correct", value: String(index) });
    button.classList.toggle("unread", meaning === "unread");
    return create("li", {}, button);
  });
  const title = isInFog ? "How it was read (this tells of what the fog hides)" : "How it was read. Tap to correct.";
  return create("details", { id: "reading", open: !isInFog }, create("summary", {}, title), create("ul", {}, ...items));
}

/**
 * @param {Reading} group
 * @returns {Promise<string | undefined>} Another meaning, if the player chose one.
 */
export async function chooseMeaning({ look, meaning, choices }) {
  const options = choices.map(({ id, name }) => create("option", { value: id, selected: id === meaning }, name));
  const list = create("select", { ariaLabel: "Meaning" }, ...options);
  const about = create("p", {}, "What do they mean? Your digits and notes stay.");
  const isSure = await dialogs.show(look, [about, list], ["Cancel", "Read them so"]);
  return isSure && list.value !== meaning ? list.value : undefined;
}
