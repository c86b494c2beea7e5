// The table that a game, practice and the editor share: a board, a keypad and a message.
// It turns clicks, taps and keys into calls on whichever of them is seated.

import { byId, create, sampleList, showScreen } from "../dom.js";
import { sentence } from "../words.js";
import { Board } from "./board.js";
import { interpret } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { Selection } from "./selection.js";
import { Turns } from "./turns.js";

/** @import { Screen } from "../dom.js" */
/** @import { Cell, Grid, Sample } from "../types.js" */
/** @import { Highlights } from "./board.js" */
/** @import { Mode } from "./keyboard.js" */
/** @import { Work } from "./turns.js" */

/**
 * @typedef {Record<string, ((value: string) => unknown) | undefined>} Commands By a button's `data-command`, or a key's meaning.
 *
 * @typedef {object} Seat
 * @property {(digit: number, mode?: Mode) => void} write
 * @property {Commands} commands
 * @property {boolean} [selectsMany]
 * @property {(index: number) => void} [onSelect]
 *
 * @typedef {Highlights & { mode?: Mode, isLocked?: boolean, marksOf?: (cell: Cell) => number[] }} Look
 */

const section = byId("game");

class Table {
  /** @type {Seat} */
  #seat = { write() {}, commands: {} };
  /** @type {Grid} */
  #grid = { cells: [], digits: [], svg: "" };
  /** @type {Look} */
  #look = {};
  #selection = new Selection();
  /** Whether every press adds to the selection, as with Shift. */
  #isAdding = false;
  /** The digit that the player chose to stand out. @type {number | "choosing" | undefined} */
  #highlight;
  #turns = new Turns();
  #keypad = new Keypad((digit) => this.#write(digit));
  #board = new Board((index) => index !== this.selected && this.select(index), {
    press: (index, isAdding) => this.#press(index, isAdding),
    drag: (index) => this.#drag(index),
    doublePress: (index) => this.#selectTwins(index),
  });

  /** The table's own, which mean the same on every screen. @type {Commands} */
  #commands = {
    zoom: () => this.#board.toggleZoom(),
    retry: () => this.#turns.retry(),
    "give-up": () => this.#turns.giveUp(),
    many: () => (this.#isAdding = !this.#isAdding && Boolean(this.#seat.selectsMany)),
    highlight: () => (this.#highlight = this.#highlight || byId("highlight").hidden ? undefined : "choosing"),
    "select-all": () => this.#choose(() => true),
    "select-none": () => this.#choose(() => false),
    invert: () => this.#choose((_, index) => !this.#selection.cells.has(index)),
  };

  constructor() {
    addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("click", (event) => this.#onClick(event), { capture: true });
  }

  /** The place of the cell that was selected last. */
  get selected() {
    return this.#selection.cursor;
  }

  /** The name of that cell. */
  get cell() {
    return this.#grid.cells[this.selected].cell;
  }

  /** The places of all the selected cells. */
  get selection() {
    return [...this.#selection.cells];
  }

  /**
   * @param {Screen} screen
   * @param {string} title
   * @param {Seat} seat
   * @param {number} selected
   */
  open(screen, title, seat, selected) {
    this.#seat = seat;
    this.#selection.press(selected, false);
    [this.#isAdding, this.#highlight] = [false, undefined];
    this.#board.reset();
    this.#turns.resume();
    showScreen(screen, title);
    byId("label").textContent = title;
    byId("keypad").hidden = false;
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
    if (this.selected >= grid.cells.length) this.#selection.press(0, false);
    this.#draw();
    const focused = document.activeElement;
    if (!focused?.checkVisibility() || focused.matches("body, :disabled")) this.#board.focus(this.selected);
  }

  /**
   * Selects one cell alone.
   * @param {number} index
   */
  select(index) {
    this.#selection.press(index, false);
    this.#followCursor();
    this.reveal([index]);
  }

  /** @param {number[]} places Cells of which one should be in sight. */
  reveal(places) {
    this.#board.reveal(places);
  }

  /**
   * Does `work` after all that came before it.
   * @param {Work} work
   */
  inTurn(work) {
    return this.#turns.add(work);
  }

  #draw() {
    const { cells, digits } = this.#grid;
    const [current, isChoosing] = [cells[this.selected], this.#highlight === "choosing"];
    const own = this.#selection.cells.size > 0 && !this.#look.isHinted ? current.digit : null;
    this.#board.show(this.#grid, this.#selection, { ...this.#look, lit: Number(this.#highlight) || own });
    const marks = this.#look.marksOf?.(current) ?? current.notes;
    this.#keypad.show(digits, isChoosing ? [] : marks, isChoosing ? {} : this.#look);
    byId("many").ariaPressed = String(this.#isAdding);
    byId("highlight").ariaPressed = String(Boolean(this.#highlight));
    byId("lit").textContent = isChoosing ? "Which?" : (digits[Number(this.#highlight) - 1]?.symbol ?? "Highlight");
  }

  #followCursor() {
    this.#seat.onSelect?.(this.selected);
    this.#draw();
    this.#board.focus(this.selected);
  }

  /**
   * @param {number} index
   * @param {boolean} isAdding
   */
  #press(index, isAdding) {
    this.#selection.press(index, Boolean(this.#seat.selectsMany) && (isAdding || this.#isAdding));
    this.#followCursor();
    this.#obey("tap");
  }

  /** @param {number} index */
  #drag(index) {
    if (this.#seat.selectsMany) this.#selection.drag(index);
    else this.#selection.press(index, false);
    this.#followCursor();
    this.#obey("drag");
  }

  /** @param {number} index */
  #selectTwins(index) {
    const { digit } = this.#grid.cells[index];
    if (digit && !this.#isAdding) this.#choose((cell) => cell.digit === digit);
    this.#draw();
  }

  /** @param {(cell: Cell, index: number) => boolean} isWanted */
  #choose(isWanted) {
    if (this.#seat.selectsMany) this.#selection.choose(this.#grid.cells, isWanted);
  }

  /**
   * With no cell to write in, a digit is highlighted.
   * @param {number} digit
   * @param {Mode} [mode]
   */
  #write(digit, mode) {
    if (this.#highlight !== "choosing" && this.#selection.cells.size > 0) return this.#seat.write(digit, mode);
    this.#highlight = this.#highlight === digit ? undefined : digit;
    this.#draw();
  }

  /** @param {string} name */
  #obey(name, value = "") {
    (this.#commands[name] ?? this.#seat.commands[name])?.(value);
    if (name in this.#commands) this.#draw();
  }

  /** @param {MouseEvent} event */
  #onClick({ target, detail }) {
    const button = target instanceof Element && target.closest("button");
    if (section.hidden || !button || button.closest("dialog")) return;
    // After a click or a tap, keys belong to the board again.
    if (detail > 0) this.#board.focus(this.selected);
    if (button.dataset.command) this.#obey(button.dataset.command, button.value);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, key } = event;
    const isScrolling = target === byId("advice") && key.startsWith("Arrow");
    const isElsewhere = isScrolling || (target instanceof Element && target.closest("dialog, input, select, textarea"));
    const intent = !section.hidden && !isElsewhere && interpret(event, this.#grid, this.selected);
    if (!intent) return;
    event.preventDefault();
    if (intent.kind === "select") {
      if (this.#seat.selectsMany && (intent.isAdding || this.#isAdding)) this.#selection.extend(intent.index);
      else this.#selection.press(intent.index, false);
    }
    this.#followCursor();
    if (intent.kind !== "command") this.reveal([this.selected]);
    if (intent.kind === "write") this.#write(intent.digit, intent.mode);
    if (intent.kind === "command") this.#obey(intent.name, intent.value);
  }
}

export const table = new Table();
