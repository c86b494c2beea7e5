// How far the player has come on the course, and what to suggest next.

import { call } from "../api.js";
import { exampleLink, orderLink } from "../links.js";
import { learnt, results } from "../storage.js";
import { BRANCH, PATH } from "./syllabus.js";

/** @import { Listed, Order } from "../types.js" */
/** @import { Lesson } from "./syllabus.js" */

const [MAIN, SIDE] = [PATH, BRANCH].map((stages) => stages.flatMap((stage) => stage.lessons));

/** @type {Listed[] | undefined} */
let listed;

/** Every technique, easiest first. */
export async function techniques() {
  return (listed ??= (await call("techniques", {})).techniques);
}

/** @param {Lesson} lesson */
export function isDone(lesson) {
  if (typeof lesson === "string") return Boolean(learnt.read(lesson));
  // Any game shows that the player knows the rules.
  if (lesson === MAIN[0]) return results.list().length > 0;
  const kindOf = (/** @type {Order} */ { grade, size = 9, with: genre, rules }) => String([grade, size, genre, rules]);
  return results.list().some(({ order }) => order && kindOf(order) === kindOf(lesson.order));
}

/**
 * The first open lesson after `last`, or else after the furthest that is done. So a good player is not
 * sent back to the rules.
 * @param {string} [last]
 */
export function nextLesson(last) {
  const path = last && SIDE.includes(last) ? SIDE : MAIN;
  const from = last && path.includes(last) ? path.indexOf(last) : path.findLastIndex(isDone);
  return [...path.slice(from + 1), ...SIDE, ...MAIN].find((lesson) => !isDone(lesson));
}

/**
 * @param {Lesson} lesson
 * @param {Listed[]} known
 */
export function signpost(lesson, known) {
  if (typeof lesson !== "string") return { text: lesson.title, link: orderLink(lesson.order) };
  return { text: known.find(({ id }) => id === lesson)?.name ?? lesson, link: exampleLink(lesson) };
}

/**
 * A link to the next lesson, unless the course is finished.
 * @param {string} [last]
 */
export async function nextOffer(last) {
  const lesson = nextLesson(last);
  if (lesson === MAIN[0]) return { text: "Start with the rules", link: "#course" };
  // If the engine is not answering, whatever the player does next will say so.
  const post = lesson && signpost(lesson, await techniques().catch(() => []));
  return post ? { ...post, text: `Next: ${post.text}` } : undefined;
}
