// The board: the engine's picture, under a grid of cells for the pointer, the focus and screen readers.

import { byId, create, extract } from "../dom.js";
import { extentOf, placeOf } from "./places.js";

/** @import { Cell, Digit, Grid } from "../types.js" */

/**
 * @typedef {object} Highlights
 * @property {number[][]} [peers] For each cell, those that are shaded while it is selected.
 * @property {boolean} [isHinted] Whether the picture has shading of its own.
 * @property {number[]} [picks] Cells to number, in this order.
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
   * @param {(index: number) => void} onSelect
   * @param {() => void} onTap
   */
  constructor(onSelect, onTap) {
    this.#grid.addEventListener("focusin", ({ target }) => {
      onSelect(this.#cells.findIndex((cell) => cell === target));
    });
    this.#grid.addEventListener("click", onTap);
  }

  /** Forgets the last puzzle's zoom. */
  reset() {
    this.#isZoomChosen = false;
    byId("zoom").ariaPressed = "false";
  }

  /**
   * @param {Grid} grid
   * @param {number} selected
   * @param {Highlights} highlights
   */
  show({ cells, digits, svg }, selected, { peers, isHinted = false, picks = [] }) {
    const isSameBoard = this.#cells.length === cells.length && this.#cells.every((it, at) => it.dataset.cell === cells[at].cell);
    if (!isSameBoard) this.#build(cells);
    if (this.#svg !== svg) this.#draw(svg);
    this.#grid.classList.toggle("hinted", isHinted);

    const digit = cells[selected].digit;
    for (const [index, cell] of cells.entries()) {
      const element = this.#cells[index];
      const pick = picks.indexOf(index) + 1;
      element.dataset.cell = cell.cell;
      element.dataset.pick = pick ? String(pick) : "";
      element.tabIndex = index === selected ? 0 : -1;
      element.ariaSelected = String(index === selected);
      element.ariaReadOnly = String(cell.given);
      element.ariaInvalid = String(cell.fault);
      element.ariaLabel = describe(cell, digits) + (pick ? `, picked ${pick}` : "");
      element.classList.toggle("peer", peers?.[selected].includes(index) ?? false);
      element.classList.toggle("twin", digit !== null && cell.digit === digit);
    }
    if (this.#needsZoom(Math.max(...extentOf(cells)))) this.#zoom(true);
  }

  /** @param {number} index */
  focus(index) {
    this.#cells[index].focus({ preventScroll: true });
  }

  /** @param {number} index */
  reveal(index) {
    this.#scrollTo(this.#cells[index]);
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

  /**
   * Scrolls an enlarged board until `part` shows, clear of the row and column numbers.
   * @param {Element | null} part
   */
  #scrollTo(part) {
    if (!part) return;
    const board = byId("board");
    const [box, frame] = [part.getBoundingClientRect(), board.getBoundingClientRect()];
    const [left, top] = [frame.left + byId("rows").offsetWidth, frame.top + byId("columns").offsetHeight];
    if (box.left < left || box.right > frame.right) board.scrollLeft += box.left - frame.left - frame.width / 2;
    if (box.top < top || box.bottom > frame.bottom) board.scrollTop += box.top - frame.top - frame.height / 2;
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
 * @param {Cell} cell
 * @param {Digit[]} digits
 */
function describe({ cell, digit, given, fog, notes, cage, constraints = [] }, digits) {
  const symbol = (/** @type {number} */ digit) => digits[digit - 1].symbol;
  const parts = [cell, digit ? symbol(digit) : "empty"];
  if (given) parts.push("given");
  if (fog) parts.push("in fog");
  if (notes.length > 0) parts.push(`notes ${notes.map(symbol).join(" ")}`);
  if (cage) parts.push(`cage of ${cage}`);
  return [...parts, ...constraints].join(", ");
}
