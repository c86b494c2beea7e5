// A grid that was copied from a web page's table. Its plain text has lost the empty cells, but its HTML has them.

/** A longer text is a title or a remark, which the engine tells from a grid better in the plain text. */
const CELL_TEXT = /^(\w|\d*)$/;

/**
 * The text to take from the clipboard.
 * @param {DataTransfer | null} clipboard
 */
export function pastedText(clipboard) {
  const page = new DOMParser().parseFromString(clipboard?.getData("text/html") ?? "", "text/html");
  const grid = [...page.querySelectorAll("table")].map(rowsOf).find(isGrid);
  return grid?.map((row) => row.map((text) => text || ".").join("\t")).join("\n") ?? clipboard?.getData("text") ?? "";
}

/**
 * Lets a text area take such a grid.
 * @param {HTMLInputElement} area
 */
export function acceptTables(area) {
  area.addEventListener("paste", (event) => {
    const text = pastedText(event.clipboardData);
    if (text === event.clipboardData?.getData("text")) return;
    event.preventDefault();
    area.value = text;
    area.dispatchEvent(new Event("input"));
  });
}

/**
 * Some pages make each box a table of its own.
 * @param {HTMLTableElement} table
 * @returns {string[][]}
 */
function rowsOf(table) {
  const blockIn = (/** @type {HTMLElement} */ cell) => {
    const inner = cell.querySelector("table");
    return inner ? rowsOf(inner) : [[(cell.querySelector("input")?.value ?? cell.textContent ?? "").trim()]];
  };
  return [...table.rows].flatMap((row) => {
    const blocks = [...row.cells].map(blockIn);
    return (blocks[0] ?? []).map((_, line) => blocks.flatMap((block) => block[line] ?? []));
  });
}

/** @param {string[][]} rows */
function isGrid(rows) {
  return rows.length >= 4 && rows.every((row) => row.length === rows.length && row.every((it) => CELL_TEXT.test(it)));
}
