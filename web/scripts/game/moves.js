// What a key does to the selected cells, in each mode of writing. However many they are, it is one move.

/** @import { Mode } from "../table/keyboard.js" */
/** @import { Cell, Move, View } from "../types.js" */

/**
 * @param {Cell} cell
 * @param {Mode} mode
 */
export function marksIn({ notes, corners = [], colours = [] }, mode) {
  return { digit: notes, centre: notes, corner: corners, colour: colours }[mode];
}

/**
 * A mark is added where it is missing or, if all the cells have it, taken from them all.
 * @param {View} view
 * @param {Cell[]} cells
 * @param {Mode} mode
 * @param {number} digit
 */
export function writing(view, cells, mode, digit) {
  if (mode === "digit") {
    const open = takers(cells, (it) => !it.given).filter((it) => it.digit !== digit);
    return together(open.map(({ cell }) => ({ action: "enter", cell, digit })));
  }
  const open = takers(cells, (it) => mode === "colour" || it.digit === null);
  const having = open.filter((it) => marksIn(it, mode).includes(digit));
  const lacking = open.filter((it) => !having.includes(it));
  // Automatic notes lack a digit because it can't go there.
  const isTaking = lacking.length === 0 || (mode === "centre" && view.automatic_notes && having.length > 0);
  return together((isTaking ? having : lacking).map((it) => switching(it, mode, [digit])));
}

/**
 * Takes away what the mode writes or, if the cells have none of that, their top layer.
 * @param {View} view
 * @param {Cell[]} cells
 * @param {Mode} mode
 */
export function erasing(view, cells, mode) {
  const erase = (/** @type {Cell} */ { cell }) => ({ action: "erase", cell });
  const clearing = (/** @type {Mode} */ layer) => {
    if (layer === "digit") return cells.filter((it) => it.digit && !it.given).map(erase);
    const marked = cells.filter((it) => marksIn(it, layer).length > 0 && !(layer === "centre" && view.automatic_notes));
    return marked.map((it) => switching(it, layer, marksIn(it, layer)));
  };
  const layers = /** @type {Mode[]} */ ([mode, "digit", "centre", "corner", "colour"]).map(clearing);
  // With nothing in sight to erase, automatic notes get back what was ruled out.
  const rest = takers(cells, (it) => !it.given).filter((it) => it.given || view.automatic_notes);
  return together(layers.find((actions) => actions.length > 0) ?? rest.map(erase));
}

/**
 * Several cells are passed over if they can't take a move. One alone gets it, for the engine to say why not.
 * @param {Cell[]} cells
 * @param {(cell: Cell) => boolean} canTake
 */
function takers(cells, canTake) {
  return cells.length === 1 ? cells : cells.filter(canTake);
}

/**
 * @param {Cell} cell
 * @param {Mode} mode
 * @param {number[]} digits
 * @returns {Move}
 */
function switching({ cell }, mode, digits) {
  if (mode === "colour") return { action: "colour", cell, colours: digits };
  return { action: mode === "corner" ? "corner" : "note", cell, digits };
}

/**
 * @param {Move[]} actions
 * @returns {Move | false}
 */
function together(actions) {
  return actions.length > 1 ? { action: "several", actions } : (actions[0] ?? false);
}
