// The colours that a player gives to cells. board.css has a property for each name.

const NAMES = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

/** @param {number} number From 1. A grid with more digits than there are colours has them over again. */
export function colourName(number) {
  return NAMES[(number - 1) % NAMES.length];
}

/**
 * A background with a slice of each.
 * @param {number[]} colours
 */
export function paint(colours) {
  const slices = colours.map((number, at) => `var(--${colourName(number)}) 0 ${(100 * (at + 1)) / colours.length}%`);
  return slices.length > 0 ? `conic-gradient(from 20deg, ${slices.join()})` : "";
}
