// The walkthrough screen. It shows the same document that `explain --format html` writes.

import { call } from "./api.js";
import { attempt } from "./dialogs.js";
import { byId, download, extract, showScreen } from "./dom.js";
import { gameLink } from "./links.js";

/** @import { Session } from "./game/session.js" */

/**
 * @param {Session} session
 * @param {boolean} isFromHere Whether it starts from the player's board.
 * @returns {Promise<boolean>} Whether there was a walkthrough to show.
 */
export async function openWalkthrough({ id, source, title, view }, isFromHere) {
  const titles = { doing: "Working out every step", failed: "There is no walkthrough" };
  const reply = await attempt(titles, (signal) =>
    isFromHere ? call("game/walkthrough", { game: view.game }, signal) : call("walkthrough", source, signal),
  );
  if (!reply) return false;

  byId("back-to-game").setAttribute("href", gameLink(id));
  byId("download-walkthrough").onclick = () => download("walkthrough.html", "text/html", reply.html);
  showScreen("walkthrough", title);
  byId("walkthrough").replaceChildren(extract(reply.html, "pencilmark-walkthrough"));
  /** @type {HTMLElement | null} */ (byId("walkthrough").querySelector("[data-move=next]"))?.focus({ preventScroll: true });
  return true;
}

/** A walkthrough listens for the arrow keys until it leaves the document. */
export function closeWalkthrough() {
  byId("walkthrough").replaceChildren();
}
