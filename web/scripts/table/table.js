// The table that a game, practice and the editor share: a board, a keypad and a message.
// It turns clicks, taps and keys into calls on whichever of them is seated.

import { byId, create, sampleList, showScreen } from "../dom.js";
import { causeOf, sentence } from "../words.js";
import { Board } from "./board.js";
import { interpret } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { say } from "./message.js";

/** @import { Screen } from "../dom.js" */
/** @import { Grid, Sample } from "../types.js" */
/** @import { Highlights } from "./board.js" */

/**
 * @typedef {object} Seat
 * @property {(digit: number, asNote: boolean) => void} write
 * @property {Record<string, ((value: string) => unknown) | undefined>} commands By a button's `data-command`, or a key's meaning.
 * @property {(index: number) => void} [onSelect]
 *
 * @typedef {Highlights & { isNoting?: boolean, isLocked?: boolean }} Look
 */

const section = byId("game");

class Table {
  #selected = 0;
  /** @type {Seat} */
  #seat = { write() {}, commands: {} };
  /** @type {Grid} */
  #grid = { cells: [], digits: [], svg: "" };
  /** @type {Look} */
  #look = {};
  #board = new Board(
    (index) => this.#onSelect(index),
    () => this.#obey("tap"),
  );
  #keypad = new Keypad((digit) => this.#seat.write(digit, false));
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;

  constructor() {
    addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("click", (event) => this.#onClick(event), { capture: true });
  }

  get selected() {
    return this.#selected;
  }

  /** The name of the selected cell. */
  get cell() {
    return this.#grid.cells[this.#selected].cell;
  }

  /**
   * @param {Screen} screen
   * @param {string} title
   * @param {Seat} seat
   * @param {number} selected
   */
  open(screen, title, seat, selected) {
    this.#seat = seat;
    this.#selected = selected;
    this.#board.reset();
    showScreen(screen, title);
    byId("label").textContent = title;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /**
   * A reply that comes after its screen was left must draw nothing.
   * @param {Seat} seat
   */
  isSeated(seat) {
    return this.#seat === seat;
  }

  /** @param {{ kind?: string, grade?: string | null, legend?: Sample[], unread?: string[], warnings?: string[] }} puzzle */
  describe({ kind = "", grade, legend = [], unread = [], warnings = [] }) {
    byId("rules").textContent = kind;
    byId("grade").textContent = grade ?? "";
    byId("grade").className = `badge ${grade ?? ""}`;
    const doubts = unread.length > 0 ? [`this was not read, and may be a rule: ${unread.join("; ")}`] : [];
    const cautions = [...doubts, ...warnings].map((text) => create("p", { className: "warning" }, sentence(text)));
    byId("legend").replaceChildren(...cautions, ...(legend.length > 0 ? [sampleList(legend)] : []));
  }

  /**
   * Call it after enabling buttons, since it rescues the focus from one that has gone.
   * @param {Grid} grid
   * @param {Look} look
   */
  show(grid, look = {}) {
    this.#grid = grid;
    this.#look = look;
    this.#selected = Math.min(this.#selected, grid.cells.length - 1);
    this.#draw();
    const focused = document.activeElement;
    if (!focused?.checkVisibility() || focused.matches("body, :disabled")) this.#board.focus(this.#selected);
  }

  /** @param {number} index */
  select(index) {
    this.#board.focus(index);
    this.#board.reveal(index);
  }

  /**
   * Does `work` after all that came before it, so that no quick key is lost or judged on an old board.
   * @param {() => Promise<unknown>} work
   */
  async inTurn(work) {
    this.#waiting += 1;
    section.ariaBusy = "true";
    const fail = (/** @type {unknown} */ error) =>
      say({ tone: "bad", title: "That did not go through.", text: causeOf(error) });
    this.#queue = this.#queue.then(work).catch(fail);
    await this.#queue;
    this.#waiting -= 1;
    section.ariaBusy = String(this.#waiting > 0);
  }

  #draw() {
    this.#board.show(this.#grid, this.#selected, this.#look);
    this.#keypad.show(this.#grid.digits, this.#grid.cells[this.#selected].notes, this.#look);
  }

  /** @param {number} index */
  #onSelect(index) {
    this.#selected = index;
    this.#seat.onSelect?.(index);
    this.#draw();
  }

  /** @param {string} name */
  #obey(name, value = "") {
    if (name === "zoom") this.#board.toggleZoom();
    else this.#seat.commands[name]?.(value);
  }

  /** @param {MouseEvent} event */
  #onClick({ target, detail }) {
    const button = target instanceof Element && target.closest("button");
    if (section.hidden || !button || button.closest("dialog")) return;
    // After a click or a tap, keys belong to the board again.
    if (detail > 0) this.#board.focus(this.#selected);
    if (button.dataset.command) this.#obey(button.dataset.command, button.value);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isElsewhere = event.target instanceof Element && event.target.closest("dialog, input, select, textarea");
    const intent = !section.hidden && !isElsewhere && interpret(event, this.#grid, this.#selected);
    if (!intent) return;
    event.preventDefault();
    this.select(intent.kind === "select" ? intent.index : this.#selected);
    if (intent.kind === "write") this.#seat.write(intent.digit, intent.asNote);
    if (intent.kind === "command") this.#obey(intent.name);
  }
}

export const table = new Table();
