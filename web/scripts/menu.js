// The start menu: a new game, a shelved one, practice, or the player's own text or file.

import { call } from "./api.js";
import * as dialogs from "./dialogs.js";
import { byId, create, field, onClick, showScreen } from "./dom.js";
import { LARGEST_FILE, base64 } from "./files.js";
import * as shelf from "./game/shelf.js";
import { gameLink, practiceLink, sourceOf } from "./links.js";
import { wireIntake } from "./snapshot/intake.js";
import { forgetPicture, sourceOfPicture } from "./snapshot/panel.js";
import { capital, formatTime } from "./words.js";

/** @import { Grade, Routes, Source } from "./types.js" */

/**
 * @typedef {object} Choices
 * @property {(order: Routes["game/new"][0]) => void} deal
 * @property {(find: () => Promise<Source>) => void} bring
 * @property {(source?: Source) => void} edit
 */

const kindList = /** @type {HTMLSelectElement} */ (byId("kind"));
const gradeButtons = [...byId("grades").querySelectorAll("button")];
const dateFormat = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** @param {Choices} choices */
export function wireMenu({ deal, bring, edit }) {
  kindList.addEventListener("change", offerGrades);
  for (const button of gradeButtons) {
    button.addEventListener("click", () => {
      const { size = 9, ...rules } = Object.fromEntries(new URLSearchParams(kindList.value));
      deal({ ...rules, size: Number(size), grade: /** @type {Grade} */ (button.value) });
    });
  }
  onClick("practise", () => location.assign(practiceLink(field("technique").value)));

  const pasted = field("pasted");
  onClick("open-editor", () => edit(pasted.value.trim() ? sourceOf(pasted.value) : undefined));
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    bring(async () => sourceOf(pasted.value));
  });

  const open = (/** @type {File} */ file) =>
    bring(() => (file.type.startsWith("image/") ? sourceOfPicture(file, { bring, edit }) : sourceOfFile(file)));
  wireIntake(open);

  const picker = field("file");
  for (const button of document.querySelectorAll("[data-load]")) {
    button.addEventListener("click", () => picker.click());
  }
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) open(file);
    // So that choosing the same file again counts as a change.
    picker.value = "";
  });
}

export function openMenu() {
  const games = shelf.list().filter((game) => !game.summary.finished);
  byId("shelf").hidden = games.length === 0;
  byId("shelved").replaceChildren(...games.map(shelvedItem));
  offerGrades();
  showScreen("menu");
  if (!document.querySelector("dialog[open]")) byId("welcome").focus();
  if (byId("practice").hidden) offerTechniques();
}

/** A small grid has no puzzles of the top grades. */
function offerGrades() {
  const count = Number(kindList.selectedOptions[0].dataset.grades ?? gradeButtons.length);
  for (const [index, button] of gradeButtons.entries()) button.disabled = index >= count;
}

/** If the engine is not answering, whatever the player does next will say so. */
async function offerTechniques() {
  const { techniques } = await call("techniques", {}).catch(() => ({ techniques: [] }));
  const groups = [...new Set(techniques.map(({ grade }) => grade))].map((grade) => {
    const own = techniques.filter((technique) => technique.grade === grade);
    const options = own.map(({ id, name }) => new Option(name, id, false, id === "pointing"));
    return create("optgroup", { label: capital(grade) }, ...options);
  });
  byId("technique").replaceChildren(...groups);
  byId("practice").hidden = groups.length === 0;
}

/**
 * The engine gets the bytes, and reads them as it does for the command.
 * @param {File} file
 * @returns {Promise<Source>}
 */
async function sourceOfFile(file) {
  if (file.size > LARGEST_FILE) throw new Error("the page opens files of under 3 MiB");
  forgetPicture();
  return { puzzle: "", bytes: await base64(file) };
}

/** @param {shelf.Shelved & { id: string }} shelved */
function shelvedItem({ id, touched, summary: { title, grade, milliseconds, kind, left } }) {
  const facts = [kind, left && `${left} to go`, formatTime(milliseconds), dateFormat.format(touched)];
  const link = create(
    "a",
    { href: gameLink(id) },
    create("b", {}, title),
    create("span", { className: `badge ${grade ?? ""}` }, grade ?? ""),
    create("small", {}, facts.filter(Boolean).join(" · ")),
  );
  const onclick = async () => {
    if (!(await dialogs.show("Delete this game?", [title], ["Keep it", "Delete"]))) return;
    shelf.discard(id);
    openMenu();
  };
  return create("li", {}, link, create("button", { type: "button", ariaLabel: `Delete ${title}`, onclick }, "×"));
}
