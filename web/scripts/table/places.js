// Where cells lie on a board, which may be oblong or have holes.

/** @import { Cell } from "../types.js" */

/**
 * The row and the column, from 0.
 * @param {Pick<Cell, "cell">} cell
 */
export function placeOf({ cell }) {
  return cell
    .slice(1)
    .split("c")
    .map((number) => Number(number) - 1);
}

/**
 * How many rows and columns they take.
 * @param {Cell[]} cells
 */
export function extentOf(cells) {
  const places = cells.map(placeOf);
  return [0, 1].map((axis) => 1 + Math.max(...places.map((place) => place[axis])));
}

/**
 * The names of the cells that a straight line passes between two others. A crooked one passes none.
 * @param {string} from
 * @param {string} to
 */
export function between(from, to) {
  const [[row, column], end] = [from, to].map((cell) => placeOf({ cell }));
  const [down, across] = [end[0] - row, end[1] - column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  const isStraight = down === 0 || across === 0 || Math.abs(down) === Math.abs(across);
  const name = (/** @type {number} */ step) => `r${row + 1 + (down * step) / steps}c${column + 1 + (across * step) / steps}`;
  return Array.from({ length: isStraight ? steps - 1 : 0 }, (_, at) => name(at + 1));
}

/**
 * The cell that a key leads to, past any holes and round the edge.
 * @param {string} key
 * @param {Cell[]} cells
 * @param {number} selected
 */
export function destination(key, cells, selected) {
  const axis = { ArrowUp: 1, ArrowDown: 1, ArrowLeft: 0, ArrowRight: 0, Home: 0, End: 0 }[key];
  if (axis === undefined) return undefined;
  const own = placeOf(cells[selected])[axis];
  const line = [...cells.keys()].filter((index) => placeOf(cells[index])[axis] === own);
  const at = line.indexOf(selected);
  const next = { ArrowUp: at - 1, ArrowLeft: at - 1, Home: 0, End: -1 }[key] ?? at + 1;
  return line.at(next % line.length);
}
