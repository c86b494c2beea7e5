// The course: a path from the rules to chains, and a branch for variants.

/** @import { Order } from "../types.js" */

/**
 * @typedef {string | { title: string, order: Order }} Lesson The id of a technique, or a game to finish.
 * @typedef {{ title: string, about: string, lessons: Lesson[] }} Stage
 */

/** @type {Stage[]} */
export const PATH = [
  {
    title: "The rules",
    about:
      "Put a digit in each empty square, or cell, so that every row, every column and every box (a block with a " +
      "thick border) has each digit once. The digits that are there at the start are the givens. You never need to " +
      "guess. Cells are named by row and column: r2c3 is in row 2 from the top, and column 3 from the left.",
    lessons: [{ title: "Play a 4×4", order: { size: 4, grade: "easy" } }],
  },
  {
    title: "Your first digits",
    about: "Three ways to be sure of a digit. They are all that an easy puzzle needs.",
    lessons: ["full-house", "hidden-single", "naked-single", { title: "Play an easy game", order: { grade: "easy" } }],
  },
  {
    title: "Ruling digits out",
    about:
      "A digit that could still go in a cell is one of its candidates. From here on you cross candidates off, until " +
      "a digit is certain. In a game, write them as centre marks, or press Auto.",
    lessons: ["pointing", "claiming"],
  },
  {
    title: "Pairs and triples",
    about: "A few cells use up a few digits between them, even before you know which goes where.",
    lessons: [
      "naked-pair",
      "hidden-pair",
      "naked-triple",
      "hidden-triple",
      { title: "Play a medium game", order: { grade: "medium" } },
    ],
  },
  {
    title: "One digit at a time",
    about: "Look at all the places that are left for one digit. In a game, Highlight shows them.",
    lessons: ["x-wing", "swordfish", "skyscraper", "two-string-kite", "simple-coloring"],
  },
  {
    title: "Wings and rectangles",
    about: "A cell with two candidates is one or the other. Whatever follows from both is true.",
    lessons: ["xy-wing", "xyz-wing", "w-wing", "unique-rectangle", { title: "Play a hard game", order: { grade: "hard" } }],
  },
  {
    title: "Chains",
    about: "The same thought, carried further: if not this then that, and if that then not the next.",
    lessons: ["x-chain", "xy-chain", "aic", { title: "Play an expert game", order: { grade: "expert" } }],
  },
];

/** @type {Stage[]} */
export const BRANCH = [
  {
    title: "Killer",
    about: "The digits in a dashed cage differ, and add up to the number in its corner.",
    lessons: ["cage-combination", "innies-outies", { title: "Play a killer", order: { with: "killer", grade: "medium" } }],
  },
  {
    title: "Dots and letters",
    about: "A mark between two cells says how their digits compare.",
    lessons: ["dot-partner", "xv-pair", { title: "Play a Kropki", order: { with: "kropki", grade: "medium" } }],
  },
  {
    title: "Lines",
    about: "Each kind of line has a rule for the digits on it, which is told beside the board.",
    lessons: [
      "thermo-bounds",
      "arrow-sum",
      "whisper-gap",
      "renban-run",
      { title: "Play a thermo", order: { with: "thermo", grade: "medium" } },
    ],
  },
];
