// The buttons of a game that make no move: rating, the walkthrough, links and help.

import * as dialogs from "../dialogs.js";
import { byId, create, sampleList } from "../dom.js";
import { editorLink, walkthroughLink } from "../links.js";
import { say } from "../table/message.js";
import { showRating } from "./rating.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function extras(session) {
  return {
    rate: () => showRating(session.source),
    walk: () => chooseWalkthrough(session),
    edit: () => location.assign(editorLink(session.source)),
    share: () => share(session),
    help: () => help(session),
  };
}

/** @param {Session} session */
async function chooseWalkthrough({ id, view, isFinished }) {
  const [start, here] = ["From the start", "From my board"];
  const hasChoice = view.can_undo && !isFinished;
  const about = "It shows every step to the solution, and costs nothing.";
  const choice = hasChoice ? await dialogs.show("Walkthrough", [about], ["Cancel", start, here]) : start;
  if (choice) location.assign(walkthroughLink(id, choice === here));
}

/** @param {Session} session */
async function share({ source }) {
  if (!(await dialogs.copyLink(source))) return;
  say({ tone: "good", title: "Link copied.", text: "It opens this puzzle, without your moves." });
}

/** @param {Session} session */
function help({ about }) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("help-text"));
  dialogs.show("How to play", [create("h3", {}, "The rules"), sampleList(about.legend), content.cloneNode(true)]);
}
