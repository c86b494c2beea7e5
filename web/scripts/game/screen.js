// The game screen: turns the table's commands into moves, and shows what the engine answers.

import * as dialogs from "../dialogs.js";
import { byId, create, download, enable } from "../dom.js";
import { games } from "../storage.js";
import { MODES } from "../table/keyboard.js";
import { say } from "../table/message.js";
import { table } from "../table/table.js";
import { formatTime } from "../words.js";
import { adviceFor, hintButtonText } from "./advice.js";
import { ending } from "./ending.js";
import { extras } from "./extras.js";
import { erasing, marksIn, writing } from "./moves.js";
import { chooseMeaning, readingList } from "./reading.js";

/** @import { Mode } from "../table/keyboard.js" */
/** @import { Cell, Move, View } from "../types.js" */
/** @import { Session } from "./session.js" */

/** If the engine is gone, its last answer is still worth saving. */
const SAVING_PATIENCE_MS = 1000;
const UNSTORED = "This browser can't store the game, so use Save before you leave.";

/** @type {ReturnType<typeof setInterval> | undefined} */
let ticking;

export class GameScreen {
  selectsMany = true;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const isPlaying = (/** @type {View} */ view) => view.status === "playing";
    this.commands = {
      ...extras(session),
      undo: () => this.#play((view) => canUndo(view) && { action: "undo" }),
      redo: () => this.#play((view) => isPlaying(view) && view.can_redo && { action: "redo" }),
      check: () => this.#play((view) => isPlaying(view) && { action: "check" }),
      auto: () => this.#play((view) => isPlaying(view) && { action: "automatic-notes", on: !view.automatic_notes }),
      mend: () => this.#play(() => ({ action: "mend" })),
      rewind: () => this.#play(() => ({ action: "undo-mistakes" })),
      pause: () => this.#play(() => ({ action: "pause" })),
      resume: () => this.#play(() => ({ action: "resume" })),
      erase: () => this.#playInCells(erasing),
      blank: () => this.#playInCells(erasing),
      mode: (/** @type {string} */ mode) => this.#setMode(/** @type {Mode} */ (mode)),
      space: () => this.#setMode(MODES[(MODES.indexOf(session.mode) + 1) % MODES.length]),
      hint: () => this.#hint(),
      restart: () => this.#restart(),
      reveal: () => this.#reveal(),
      save: () => this.#save(),
      correct: (/** @type {string} */ group) => this.#correct(Number(group)),
    };
  }

  open() {
    const { title, selected } = this.#session;
    table.open("game", title, this, selected);
    this.#describe();
    this.#show();
    table.select(selected);
    clearInterval(ticking);
    ticking = setInterval(() => this.#showTime(), 250);
  }

  /** @param {number} index */
  onSelect(index) {
    this.#session.selected = index;
  }

  /**
   * @param {number} digit
   * @param {Mode} [held] What the keys that are held down ask for.
   */
  write(digit, held) {
    this.#playInCells((view, cells, mode) => writing(view, cells, held ?? mode, digit));
  }

  /** @param {(view: View) => Move | false} choose Called once every earlier move has been answered. */
  #play(choose) {
    return table.inTurn(async (signal) => {
      const before = this.#session.view;
      const move = choose(before);
      if (!move) return;
      await this.#session.play(move, signal);
      if (!table.isSeated(this)) return;
      this.#show();
      table.reveal(newsworthy(before, this.#session.view));
    });
  }

  /** @param {(view: View, cells: Cell[], mode: Mode) => Move | false} choose */
  #playInCells(choose) {
    const [{ selection }, { mode }] = [table, this.#session];
    this.#play((view) => view.status === "playing" && choose(view, selection.map((index) => view.cells[index]), mode));
  }

  /** @param {Mode} mode */
  #setMode(mode) {
    if (this.#session.view.status !== "playing") return;
    this.#session.mode = mode;
    this.#showBoard();
  }

  /** A step is taken only by a press that came after its picture did. */
  #hint() {
    const stepOf = (/** @type {View} */ view) => (view.hint ?? view.hinted)?.step;
    const hasSeenStep = Boolean(stepOf(this.#session.view));
    this.#play((view) => {
      if (view.status !== "playing") return false;
      if (!hasSeenStep) return { action: "hint" };
      return Boolean(stepOf(view)) && { ...stepOf(view), action: "step" };
    });
  }

  async #restart() {
    const warning = "It clears your digits, marks and colours. The clock carries on, and Undo brings them back.";
    const isSure = await dialogs.show("Start again?", [warning], ["Keep playing", "Clear the board"]);
    if (isSure) this.#play(() => ({ action: "restart" }));
  }

  async #reveal() {
    const warning = "You can undo it, but this game will score nothing.";
    const isSure = await dialogs.show("Show the solution?", [warning], ["Keep playing", "Show it"]);
    if (isSure) this.#play(() => ({ action: "reveal" }));
  }

  /** @param {number} group */
  async #correct(group) {
    const meaning = await chooseMeaning(this.#session.about.reading[group]);
    if (!meaning) return;
    await table.inTurn(async (signal) => {
      await this.#session.correct(group, meaning, signal);
      if (!table.isSeated(this)) return;
      this.#describe();
      this.#show();
    });
  }

  async #save() {
    const timed = table.inTurn((signal) => this.#session.play(undefined, signal).catch(() => {}));
    await Promise.race([timed, new Promise((resolve) => setTimeout(resolve, SAVING_PATIENCE_MS))]);
    const { view, about } = this.#session;
    download(`${about.label ?? "pencilmark-game"}.json`, "application/json", `${view.game}\n`);
  }

  #describe() {
    const { about, view, title } = this.#session;
    const isInFog = view.cells.some((cell) => cell.fog);
    // Where hints are off, the message has told what was not read.
    const unread = about.unique && !isInFog ? about.unread : [];
    table.describe({ ...about, grade: view.grade, legend: about.kind ? about.legend : [], unread });
    const credit = about.setter && create("p", { id: "credit" }, create("b", {}, title), ` by ${about.setter}`);
    byId("legend").prepend(credit ?? "");
    byId("legend").append(readingList(about.reading, isInFog));
  }

  #show() {
    const { id, view, isFinished, left } = this.#session;
    const isPlaying = view.status === "playing";
    const advice = adviceFor(view);
    say(games.survivesReload(id) ? advice : { ...advice, aside: UNSTORED });
    if (view.status === "solved") ending(this.#session).then((more) => table.isSeated(this) && say({ ...advice, ...more }));

    // Until the end, the score would tell whether the last digit was right.
    byId("standing").textContent = isFinished ? "Score" : "To go";
    byId("score").textContent = String(isFinished ? view.score : left);
    byId("hints").textContent = String(view.hints);
    byId("hint").textContent = hintButtonText(view);
    byId("auto").ariaPressed = String(view.automatic_notes);
    byId("paused").hidden = view.status !== "paused";
    this.#showTime();

    for (const tool of [...MODES, "erase", "auto", "pause", "hint", "check", "reveal"]) enable({ [tool]: isPlaying });
    enable({ undo: canUndo(view), redo: isPlaying && view.can_redo, restart: view.can_undo });
    this.#showBoard();
    if (view.status === "paused") byId("resume").focus();
  }

  #showBoard() {
    const { view, about, mode } = this.#session;
    for (const id of MODES) byId(id).ariaPressed = String(id === mode);
    const [isHinted, isLocked] = [Boolean(view.hint ?? view.hinted), view.status !== "playing"];
    table.show(view, { peers: about.peers, isHinted, isLocked, mode, marksOf: (cell) => marksIn(cell, mode) });
  }

  #showTime() {
    byId("time").textContent = formatTime(this.#session.milliseconds);
  }
}

/**
 * The places of the cells that a move was about: the mistakes that it found, or else what it changed.
 * @param {View} before
 * @param {View} after
 */
function newsworthy(before, after) {
  const differ = (/** @type {(cell: Cell) => unknown} */ part) => (/** @type {number} */ at) =>
    String(part(before.cells[at])) !== String(part(after.cells[at]));
  const tests = [
    (/** @type {number} */ at) => after.check && after.cells[at].fault,
    differ((cell) => cell.digit),
    differ((cell) => [cell.notes, cell.corners, cell.colours].join(";")),
  ];
  return tests.map((test) => [...after.cells.keys()].filter(test)).find((places) => places.length > 0) ?? [];
}

/**
 * A solved game stays solved, but a look at the solution can be taken back.
 * @param {View} view
 */
function canUndo({ can_undo, status }) {
  return can_undo && (status === "playing" || status === "revealed");
}
