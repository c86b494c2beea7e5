// Starts the page, and shows the screen that its address asks for.
// No script here knows the rules of Sudoku: the engine judges every move and draws every board.

import { call } from "./api.js";
import { attempt } from "./dialogs.js";
import { byId } from "./dom.js";
import { blankGrid, openEditor } from "./editor/screen.js";
import { GameScreen } from "./game/screen.js";
import { Session } from "./game/session.js";
import { closeLesson, openLesson } from "./lesson.js";
import { gameLink, readLink, record } from "./links.js";
import { openMenu, wireMenu } from "./menu.js";
import { openPractice } from "./practice.js";
import { withProgress } from "./snapshot/panel.js";

/** @import { Source } from "./types.js" */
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

/** @param {Source} source */
function edit(source) {
  leaveGame();
  return openEditor(source, (edited) =>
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
  if (walkthrough !== undefined && (await openLesson(next, walkthrough === "here"))) return true;
  record(gameLink(id));
  return play(next);
}

/** @returns {Promise<boolean> | false} Whether the address led to a screen. */
function follow() {
  const { source, wantsEditor, game, practice, walkthrough } = readLink(location);
  if (wantsEditor) return edit(source ?? blankGrid(9));
  if (source) return begin((signal) => openPuzzle(source, signal, { mayBeMistyped: false }), "replaceState");
  if (practice) return openPractice(practice);
  return game ? resume(game, walkthrough) : false;
}

async function route() {
  const address = location.href;
  leaveGame();
  closeLesson();
  if ((await follow()) || location.href !== address) return;
  // A link to the address that is showing would do nothing. A puzzle's stays, for a reload to try again.
  if (!readLink(location).source) record("");
  openMenu();
}

wireMenu({
  deal: (order) => begin(async (signal) => Session.begin(await call("game/new", order, signal), signal)),
  bring: (find) => begin(async (signal) => openPuzzle(await find(), signal, { mayBeMistyped: true })),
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
