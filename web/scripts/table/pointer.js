// What a mouse, a finger or a pen does on the board.

/**
 * @typedef {object} Gestures
 * @property {(index: number, isAdding: boolean) => void} press
 * @property {(index: number) => void} drag Into each further cell on the way.
 * @property {(index: number) => void} doublePress
 */

/** A drag enters a cell this near to its middle, so that a diagonal one passes between the corners. */
const [REACH, CORNER_REACH] = [0.44, 0.7];
/** The pixels between the points that are tried along a quick drag. */
const STRIDE = 6;

/**
 * @param {HTMLElement} grid
 * @param {(element: EventTarget | null) => number} indexOf It is negative for anything but a cell.
 * @param {Gestures} gestures
 */
export function wirePointer(grid, indexOf, { press, drag, doublePress }) {
  /** @type {{ x: number, y: number, index: number } | undefined} */
  let last;
  let isPressed = false;
  const isAdding = (/** @type {MouseEvent} */ event) => event.shiftKey || event.ctrlKey || event.metaKey;

  grid.addEventListener("pointerdown", (event) => {
    const index = indexOf(event.target);
    // Where a finger scrolls the board, only a whole tap counts.
    const mayScroll = event.pointerType !== "mouse" && getComputedStyle(grid).touchAction === "manipulation";
    isPressed = index >= 0 && event.isPrimary && event.button === 0 && !mayScroll;
    last = isPressed ? { x: event.clientX, y: event.clientY, index } : undefined;
    if (isPressed) press(index, isAdding(event));
  });
  addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    if (!last) return;
    const steps = Math.ceil(Math.hypot(x - last.x, y - last.y) / STRIDE);
    for (let step = 1; step <= steps; step += 1) {
      const index = indexOf(elementAround(last.x + ((x - last.x) * step) / steps, last.y + ((y - last.y) * step) / steps));
      if (index >= 0 && index !== last.index) drag((last.index = index));
    }
    last = { ...last, x, y };
  });
  // Chromium takes a quick drag for a fling even where nothing scrolls, and the next tap would only stop that.
  grid.addEventListener("touchmove", (event) => last && event.touches.length === 1 && event.preventDefault(), { passive: false });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (last = undefined));

  grid.addEventListener("click", (event) => {
    const index = indexOf(event.target);
    if (index >= 0 && (!isPressed || event.detail === 0)) press(index, isAdding(event));
  });
  grid.addEventListener("dblclick", ({ target }) => indexOf(target) >= 0 && doublePress(indexOf(target)));
}

/**
 * The element that a point is well inside of.
 * @param {number} x
 * @param {number} y
 */
function elementAround(x, y) {
  const element = document.elementFromPoint(x, y);
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const [across, down] = [(x - left) / width, (y - top) / height].map((share) => Math.abs(share - 0.5));
  return Math.max(across, down) <= REACH && across + down <= CORNER_REACH ? element : null;
}
