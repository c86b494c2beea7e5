// What follows a solved game: the techniques that its puzzle needed, and what to do next.

import { nextOffer } from "../course/progress.js";
import { exampleLink, orderLink } from "../links.js";
import { learnt } from "../storage.js";
import { techniquesUsed } from "./rating.js";

/** @import { Message } from "../table/message.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {Promise<Partial<Message>>}
 */
export async function ending({ source, about, view, order }) {
  // The game is won whether or not the engine can tell how.
  const used = about.unique ? await techniquesUsed(source).catch(() => []) : [];
  const hardest = used.at(-1);
  const isNew = hardest && hardest.grade !== "easy" && hardest.grade !== "search" && !learnt.read(hardest.id);
  const lesson = isNew ? { text: `Learn: ${hardest.name}`, link: exampleLink(hardest.id) } : await nextOffer();
  const grade = view.grade === "search" ? "extreme" : (view.grade ?? "easy");
  const another = { text: order ? "Another like this" : `A new ${grade} Sudoku`, link: orderLink(order ?? { grade }) };
  return {
    aside: used.length > 0 ? `The puzzle needed: ${used.map(({ name }) => name).join(", ")}.` : undefined,
    offers: lesson && lesson.link !== another.link ? [another, lesson] : [another],
  };
}
