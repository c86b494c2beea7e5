// The board: the engine's picture, under a grid of cells for the pointer, the focus and screen readers.

import { byId, create, extract } from "../dom.js";
import { colourName, paint } from "./colours.js";
import { extentOf, placeOf } from "./places.js";
import { wirePointer } from "./pointer.js";

/** @import { Cell, Digit, Grid } from "../types.js" */
/** @import { Gestures } from "./pointer.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @typedef {object} Highlights
 * @property {number[][]} [peers] For each cell, those that are shaded while it is selected.
 * @property {boolean} [isHinted] Whether the picture has shading of its own.
 * @property {string[]} [picks] The names of cells to number, in this order.
 * @property {number | null} [lit] The digit that stands out, in marks too.
 */

/** Under this width in pixels, the cell of a large grid has notes too small to read. */
const NARROWEST_CELL = 36;

export class Board {
  #grid = byId("cells");
  /** @type {HTMLElement[]} */
  #cells = [];
  #svg = "";
  /** Until the player uses Zoom, the board zooms by itself. */
  #isZoomChosen = false;

  /**
   * @param {(index: number) => void} onFocus
   * @param {Gestures} gestures
   */
  constructor(onFocus, gestures) {
    const indexOf = (/** @type {EventTarget | null} */ target) => this.#cells.findIndex((cell) => cell === target);
    this.#grid.addEventListener("focusin", ({ target }) => onFocus(indexOf(target)));
    wirePointer(this.#grid, indexOf, gestures);
  }

  /** Forgets the last puzzle's zoom. */
  reset() {
    this.#isZoomChosen = false;
    byId("zoom").ariaPressed = "false";
  }

  /**
   * @param {Grid} grid
   * @param {Selection} selection
   * @param {Highlights} highlights
   */
  show({ cells, digits, svg }, selection, { peers, isHinted = false, picks = [], lit }) {
    const isSameBoard = this.#cells.length === cells.length && this.#cells.every((it, at) => it.dataset.cell === cells[at].cell);
    if (!isSameBoard) this.#build(cells);
    if (this.#svg !== svg) this.#draw(svg);
    this.#grid.classList.toggle("hinted", isHinted);

    const selected = [...selection.cells];
    const names = new Set(selected.map((index) => cells[index].cell));
    const isSeenByAll = (/** @type {number} */ index) => names.size > 0 && selected.every((it) => peers?.[it].includes(index));
    for (const [index, cell] of cells.entries()) {
      const element = this.#cells[index];
      const pick = picks.indexOf(cell.cell) + 1;
      element.dataset.cell = cell.cell;
      element.dataset.pick = pick ? String(pick) : "";
      element.tabIndex = index === selection.cursor ? 0 : -1;
      element.ariaSelected = String(names.has(cell.cell));
      element.ariaReadOnly = String(cell.given);
      element.ariaInvalid = String(cell.fault);
      element.ariaLabel = describe(cell, digits) + (pick ? `, picked ${pick}` : "");
      element.style.backgroundImage = paint(cell.colours ?? []);
      element.style.setProperty("--frame", names.has(cell.cell) ? frame(cell, names) : "");
      element.classList.toggle("peer", isSeenByAll(index));
      element.classList.toggle("twin", Boolean(lit) && cell.digit === lit);
    }
    const symbol = lit && digits[lit - 1]?.symbol;
    for (const note of byId("picture").querySelectorAll(".note")) note.classList.toggle("lit", note.textContent === symbol);
    if (this.#needsZoom(Math.max(...extentOf(cells)))) this.#zoom(true);
  }

  /** @param {number} index */
  focus(index) {
    this.#cells[index].focus({ preventScroll: true });
  }

  /**
   * Scrolls an enlarged board to the first of these cells, unless one of them shows.
   * @param {number[]} places
   */
  reveal(places) {
    const cells = places.map((index) => this.#cells[index]);
    if (cells.every((cell) => this.#scrollFor(cell).some(Boolean))) this.#scrollTo(cells[0]);
  }

  /** Enlarges the board, or shrinks it back. */
  toggleZoom() {
    this.#zoom(byId("zoom").ariaPressed !== "true");
  }

  /** @param {number} side */
  #needsZoom(side) {
    const hasNotes = byId("picture").querySelector(".note") !== null;
    return !this.#isZoomChosen && side > 9 && hasNotes && byId("board").clientWidth < side * NARROWEST_CELL;
  }

  /** @param {boolean} isOn */
  #zoom(isOn) {
    this.#isZoomChosen = true;
    byId("zoom").ariaPressed = String(isOn);
    this.#scrollTo(this.#conclusion() ?? this.#grid.querySelector("[aria-selected=true]"));
  }

  #conclusion() {
    return byId("picture").querySelector(".answer, .strike");
  }

  /** @param {Element | null | undefined} part */
  #scrollTo(part) {
    if (part) byId("board").scrollBy(...this.#scrollFor(part));
  }

  /**
   * How far to scroll an enlarged board until `part` shows, clear of the row and column numbers.
   * @param {Element} part
   * @returns {[number, number]}
   */
  #scrollFor(part) {
    const [box, frame] = [part.getBoundingClientRect(), byId("board").getBoundingClientRect()];
    const [left, top] = [frame.left + byId("rows").offsetWidth, frame.top + byId("columns").offsetHeight];
    return [
      box.left < left || box.right > frame.right ? box.left - frame.left - frame.width / 2 : 0,
      box.top < top || box.bottom > frame.bottom ? box.top - frame.top - frame.height / 2 : 0,
    ];
  }

  /**
   * The picture is square, so this is too. Places with no cell are only spacers.
   * @param {Cell[]} cells
   */
  #build(cells) {
    const side = Math.max(...extentOf(cells));
    const numbers = Array.from({ length: side }, (_, index) => String(index + 1));
    const rows = numbers.map(() => numbers.map(() => create("div", { ariaHidden: "true" })));
    this.#cells = cells.map(placeOf).map(([row, column]) => (rows[row][column] = create("div", { role: "gridcell" })));
    const rowOf = (/** @type {HTMLElement[]} */ places) =>
      create("div", places.some((it) => it.role) ? { role: "row" } : { ariaHidden: "true" }, ...places);
    this.#grid.replaceChildren(...rows.map(rowOf));
    for (const id of ["rows", "columns"]) byId(id).replaceChildren(...numbers.map((it) => create("span", {}, it)));
    byId("sheet").style.setProperty("--side", String(side));
  }

  /** @param {string} svg */
  #draw(svg) {
    const picture = /** @type {SVGSVGElement} */ (extract(svg, "svg"));
    byId("picture").replaceChildren(picture);
    this.#svg = svg;

    // Lay the cells exactly over the picture's grid.
    const { x, width } = picture.viewBox.baseVal;
    const extent = Number(picture.dataset.grid);
    const { style } = byId("sheet");
    style.setProperty("--before", `${(100 * -x) / width}%`);
    style.setProperty("--after", `${(100 * (width + x - extent)) / width}%`);
    this.#scrollTo(this.#conclusion());
  }
}

/**
 * The widths of a selected cell's border. Only the edge of the whole selection has one.
 * @param {Cell} cell
 * @param {Set<string>} selected
 */
function frame(cell, selected) {
  const [row, column] = placeOf(cell).map((place) => place + 1);
  const around = [[row - 1, column], [row, column + 1], [row + 1, column], [row, column - 1]];
  return around.map(([row, column]) => (selected.has(`r${row}c${column}`) ? "0" : "3px")).join(" ");
}

/**
 * @param {Cell} cell
 * @param {Digit[]} digits
 */
function describe({ cell, digit, given, fog, notes, corners = [], colours = [], cage, constraints = [] }, digits) {
  const symbol = (/** @type {number} */ digit) => digits[digit - 1].symbol;
  const parts = [cell, digit ? symbol(digit) : "empty"];
  if (given) parts.push("given");
  if (fog) parts.push("in fog");
  if (notes.length > 0) parts.push(`notes ${notes.map(symbol).join(" ")}`);
  if (corners.length > 0) parts.push(`corner ${corners.map(symbol).join(" ")}`);
  parts.push(...colours.map(colourName));
  if (cage) parts.push(`cage of ${cage}`);
  return [...parts, ...constraints].join(", ");
}
