// The course's own screen: its lessons with what is done, every other technique, and the games finished.

import { attempt } from "../dialogs.js";
import { byId, create, field, showScreen } from "../dom.js";
import { exampleLink, practiceLink } from "../links.js";
import { learnt, results } from "../storage.js";
import { capital, count, formatDate, formatTime } from "../words.js";
import { isDone, nextLesson, signpost, techniques } from "./progress.js";
import { BRANCH, PATH } from "./syllabus.js";

/** @import { Result } from "../storage.js" */
/** @import { Listed } from "../types.js" */
/** @import { Lesson, Stage } from "./syllabus.js" */

const RESULTS_SHOWN = 20;

/** @returns {Promise<boolean>} Whether it could be shown. */
export async function openCourse() {
  const known = await attempt({ doing: "Opening the course", failed: "The course could not be opened" }, techniques);
  if (!known) return false;

  const next = nextLesson();
  const lessonItem = (/** @type {Lesson} */ lesson) => {
    const { text, link } = signpost(lesson, known);
    const state = (isDone(lesson) && "done") || (lesson === next && "next") || "";
    return create("a", { href: link, className: `button ${state}` }, text, state && create("small", {}, ` ${state}`));
  };
  const stageItem = (/** @type {Stage} */ { title, about, lessons }) => {
    const links = create("div", { className: "row" }, ...lessons.map(lessonItem));
    return create("li", {}, create("h3", {}, title), create("p", {}, about), links);
  };
  byId("path").replaceChildren(...PATH.map(stageItem));
  byId("branch").replaceChildren(...BRANCH.map(stageItem));
  offerTechniques(known);

  const finished = results.list();
  byId("record").textContent = `${count(learnt.list().length, "technique")} learnt, ${count(finished.length, "game")} finished.`;
  byId("finished").hidden = finished.length === 0;
  byId("results").replaceChildren(...finished.slice(0, RESULTS_SHOWN).map(resultItem));
  showScreen("course", "The course");
  byId("course-title").focus();
  return true;
}

/** @param {Listed[]} known */
function offerTechniques(known) {
  const groups = [...new Set(known.map(({ grade }) => grade))].map((grade) => {
    const own = known.filter((technique) => technique.grade === grade);
    const options = own.map(({ id, name }) => new Option(learnt.read(id) ? `${name} ✓` : name, id));
    return create("optgroup", { label: capital(grade) }, ...options);
  });
  byId("technique").replaceChildren(...groups);
  byId("practise").onclick = () => {
    const id = field("technique").value;
    location.assign(learnt.read(id) ? practiceLink(id) : exampleLink(id));
  };
}

/** @param {Result} result */
function resultItem({ title, grade, milliseconds, score, order, touched }) {
  const facts = [order?.with ?? order?.rules, grade, formatTime(milliseconds), count(score, "point"), formatDate(touched)];
  return create("li", {}, create("b", {}, title), " ", create("small", {}, facts.filter(Boolean).join(" · ")));
}
