// The selected cells, by their places, and the one of them that the arrow keys move on from.

export class Selection {
  cursor = 0;
  /** @type {Set<number>} */
  cells = new Set();
  /** A drag does to each cell what its first press did. */
  #isTaking = false;

  /**
   * @param {number} index
   * @param {boolean} isAdding Whether the others stay. Then a cell that is selected is taken out.
   */
  press(index, isAdding) {
    this.#isTaking = isAdding && this.cells.has(index);
    if (!isAdding) this.cells.clear();
    this.drag(index);
  }

  /** @param {number} index */
  drag(index) {
    this.cursor = index;
    if (this.#isTaking) this.cells.delete(index);
    else this.cells.add(index);
  }

  /** @param {number} index */
  extend(index) {
    this.#isTaking = false;
    this.drag(index);
  }

  /**
   * @template Cell
   * @param {Cell[]} all
   * @param {(cell: Cell, index: number) => boolean} isWanted
   */
  choose(all, isWanted) {
    this.cells = new Set([...all.keys()].filter((index) => isWanted(all[index], index)));
  }
}
