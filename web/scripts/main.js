// Starts the page, and shows the screen that its address asks for.
// No script here knows the rules of Sudoku: the engine judges every move and draws every board.

import { call } from "./api.js";
import { onePuzzleOf } from "./choosing.js";
import { openExample, openPractice } from "./course/practice.js";
import { openCourse } from "./course/screen.js";
import { attempt, dismiss } from "./dialogs.js";
import { byId } from "./dom.js";
import { blankGrid, openEditor } from "./editor/screen.js";
import { GameScreen } from "./game/screen.js";
import { Session } from "./game/session.js";
import { gameLink, readLink, record } from "./links.js";
import { openMenu, wireMenu } from "./menu.js";
import { withProgress } from "./snapshot/panel.js";
import { drafts } from "./storage.js";
import { closeWalkthrough, openWalkthrough } from "./walkthrough.js";

/** @import { Order, Source } from "./types.js" */
/** @typedef {(signal: AbortSignal) => Promise<Session | Source>} Start A game, or a puzzle that needs mending. */

/** @type {Session | undefined} */
let session;
let isStarting = false;

/**
 * A puzzle with no solution goes to the editor, as does one with several if it may be mistyped.
 * @param {Source} source
 * @param {AbortSignal} signal
 * @param {{ mayBeMistyped: boolean }} origin
 */
async function openPuzzle(source, signal, { mayBeMistyped }) {
  try {
    const opened = await call("game/open", source, signal);
    const isSuspect = mayBeMistyped && !opened.unique && !opened.can_undo && opened.unread.length === 0;
    return isSuspect ? source : Session.begin(opened, signal);
  } catch (error) {
    return call("editor/change", source, signal).then(
      () => source,
      () => Promise.reject(error),
    );
  }
}

/**
 * @param {Start} start
 * @param {"pushState" | "replaceState"} how
 * @returns {Promise<boolean>} Whether a screen opened.
 */
async function begin(start, how = "pushState") {
  if (isStarting) return true;
  isStarting = true;
  const next = await attempt({ doing: "Getting the puzzle ready", failed: "There is no puzzle to play" }, start);
  isStarting = false;
  if (!next) return false;
  // A reload then resumes the game, and does not begin a link's puzzle again.
  record(next instanceof Session ? gameLink(next.id) : location.hash, how);
  return next instanceof Session ? play(next) : edit(next);
}

/** @param {Session} next */
function play(next) {
  leaveGame();
  session = next;
  session.watch(!document.hidden);
  new GameScreen(session).open();
  return true;
}

/**
 * @param {Order} order
 * @returns {Start}
 */
function dealing(order) {
  return async (signal) => Session.begin(await call("game/new", order, signal), signal, order);
}

/**
 * @param {Source} source
 * @param {string} [draft]
 */
function edit(source, draft) {
  leaveGame();
  return openEditor(source, draft, (edited) =>
    begin((signal) => openPuzzle(withProgress(edited), signal, { mayBeMistyped: false })),
  );
}

function leaveGame() {
  session?.watch(false);
  session = undefined;
  byId("paused").hidden = true;
}

/**
 * @param {string} id
 * @param {string | undefined} walkthrough
 */
async function resume(id, walkthrough) {
  const address = location.href;
  const titles = { doing: "Opening the game", failed: "The game could not be opened" };
  const next = await attempt(titles, (signal) => Session.resume(id, signal));
  if (!next || location.href !== address) return Boolean(next);
  if (walkthrough !== undefined && (await openWalkthrough(next, walkthrough === "here"))) return true;
  record(gameLink(id));
  return play(next);
}

/** @returns {Promise<boolean> | false} Whether the address led to a screen. */
function follow() {
  const { source, order, wantsCourse, draft, game, learn, practice, walkthrough } = readLink(location);
  if (draft !== undefined) return edit(drafts.read(draft)?.source ?? source ?? blankGrid(9), draft);
  if (order) return begin(dealing(order), "replaceState");
  if (wantsCourse) return openCourse();
  if (learn) return openExample(learn);
  if (source) return begin((signal) => openPuzzle(source, signal, { mayBeMistyped: false }), "replaceState");
  if (practice) return openPractice(practice);
  return game ? resume(game, walkthrough) : false;
}

async function route() {
  const address = location.href;
  leaveGame();
  closeWalkthrough();
  await dismiss();
  if (location.href !== address) return;
  if ((await follow()) || location.href !== address) return;
  // A link to the address that is showing would do nothing. A puzzle's stays, for a reload to try again.
  if (!readLink(location).source) record("");
  openMenu();
}

wireMenu({
  deal: (order) => begin(dealing(order)),
  bring: async (find) => {
    const source = await onePuzzleOf(find);
    if (source) begin((signal) => openPuzzle(source, signal, { mayBeMistyped: true }));
  },
  edit: (source) => begin(async () => source ?? blankGrid(9)),
});

// The second half of a double click would land on whatever the first half brought up.
addEventListener(
  "click",
  (event) => {
    const mayRepeat = event.target instanceof Element && event.target.closest("[data-repeats], [data-move], input");
    if (event.detail < 2 || mayRepeat) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  },
  { capture: true },
);

addEventListener("hashchange", route);
addEventListener("focus", () => session?.isStale && route());
addEventListener("pagehide", () => session?.watch(false));
document.addEventListener("visibilitychange", () => session?.watch(!document.hidden));
route();
