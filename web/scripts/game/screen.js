// The game screen: turns the table's commands into moves, and shows what the engine answers.

import * as dialogs from "../dialogs.js";
import { byId, create, download, enable } from "../dom.js";
import { say } from "../table/message.js";
import { table } from "../table/table.js";
import { formatTime } from "../words.js";
import { adviceFor, hintButtonText } from "./advice.js";
import { extras } from "./extras.js";
import { chooseMeaning, readingList } from "./reading.js";
import { survivesReload } from "./shelf.js";

/** @import { Cell, Move, View } from "../types.js" */
/** @import { Session } from "./session.js" */

const UNSTORED = "This browser can't store the game, so use Save before you leave.";

/** @type {ReturnType<typeof setInterval> | undefined} */
let ticking;

export class GameScreen {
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
      mend: () => this.#play(() => ({ action: "undo-mistakes" })),
      pause: () => this.#play(() => ({ action: "pause" })),
      resume: () => this.#play(() => ({ action: "resume" })),
      erase: () => this.#erase(),
      blank: () => this.#erase(),
      notes: () => this.#toggleNotes(),
      space: () => this.#toggleNotes(),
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
   * @param {boolean} asNote
   */
  write(digit, asNote) {
    if (asNote || this.#session.noting) this.#playInCell(({ cell }) => ({ action: "note", cell, digits: [digit] }));
    else this.#playInCell((it) => it.digit !== digit && { action: "enter", cell: it.cell, digit });
  }

  /** @param {(view: View) => Move | false} choose Called once every earlier move has been answered. */
  #play(choose) {
    return table.inTurn(async () => {
      const move = choose(this.#session.view);
      if (!move) return;
      await this.#session.play(move);
      if (table.isSeated(this)) this.#show();
    });
  }

  /** @param {(cell: Cell) => Move | false} choose */
  #playInCell(choose) {
    const { selected } = table;
    this.#play((view) => view.status === "playing" && choose(view.cells[selected]));
  }

  #erase() {
    this.#playInCell(({ cell, digit, notes }) => (digit !== null || notes.length > 0) && { action: "erase", cell });
  }

  #toggleNotes() {
    if (this.#session.view.status !== "playing") return;
    this.#session.noting = !this.#session.noting;
    this.#show();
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
    const warning = "It clears your digits and notes. The clock carries on, and Undo brings them back.";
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
    await table.inTurn(async () => {
      await this.#session.correct(group, meaning);
      if (!table.isSeated(this)) return;
      this.#describe();
      this.#show();
    });
  }

  async #save() {
    // Brings the file's clock up to date. If the engine is gone, its last answer is still worth saving.
    await table.inTurn(() => this.#session.play());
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
    const { id, view, about, noting, isFinished, left } = this.#session;
    const isPlaying = view.status === "playing";
    const advice = adviceFor(view);
    say(survivesReload(id) ? advice : { ...advice, aside: UNSTORED });

    // Until the end, the score would tell whether the last digit was right.
    byId("standing").textContent = isFinished ? "Score" : "To go";
    byId("score").textContent = String(isFinished ? view.score : left);
    byId("hints").textContent = String(view.hints);
    byId("hint").textContent = hintButtonText(view);
    byId("notes").ariaPressed = String(noting);
    byId("auto").ariaPressed = String(view.automatic_notes);
    byId("paused").hidden = view.status !== "paused";
    this.#showTime();

    for (const tool of ["erase", "notes", "auto", "pause", "hint", "check", "reveal"]) enable({ [tool]: isPlaying });
    enable({ undo: canUndo(view), redo: isPlaying && view.can_redo, restart: view.can_undo });
    const isHinted = Boolean(view.hint ?? view.hinted);
    table.show(view, { peers: about.peers, isHinted, isNoting: noting, isLocked: !isPlaying });
    if (view.status === "paused") byId("resume").focus();
  }

  #showTime() {
    byId("time").textContent = formatTime(this.#session.milliseconds);
  }
}

/**
 * A solved game stays solved, but a look at the solution can be taken back.
 * @param {View} view
 */
function canUndo({ can_undo, status }) {
  return can_undo && (status === "playing" || status === "revealed");
}
