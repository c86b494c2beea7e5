// The start menu: a new game, a kept game or draft, the course, or the player's own text or file.

import { nextOffer } from "./course/progress.js";
import * as dialogs from "./dialogs.js";
import { byId, create, download, field, onClick, showScreen } from "./dom.js";
import { LARGEST_FILE, base64 } from "./files.js";
import { editorLink, gameLink, orderOf, sourceOf } from "./links.js";
import { acceptTables } from "./pasting.js";
import { wireIntake } from "./snapshot/intake.js";
import { forgetPicture, sourceOfPicture } from "./snapshot/panel.js";
import { BACKUP_FORMAT, backup, drafts, games, restore } from "./storage.js";
import { count, formatDate, formatTime } from "./words.js";

/** @import { Order, Source } from "./types.js" */

/**
 * @typedef {object} Choices
 * @property {(order: Order) => void} deal
 * @property {(find: () => Promise<Source>) => void} bring
 * @property {(source?: Source) => void} edit
 *
 * @typedef {object} Row Of the list under Continue.
 * @property {string} title
 * @property {string} link
 * @property {string} badge
 * @property {unknown[]} facts
 * @property {number} touched
 * @property {() => void} discard
 */

const kindList = /** @type {HTMLSelectElement} */ (byId("kind"));
const gradeButtons = [...byId("grades").querySelectorAll("button")];

/** @param {Choices} choices */
export function wireMenu({ deal, bring, edit }) {
  kindList.addEventListener("change", offerGrades);
  for (const button of gradeButtons) {
    button.addEventListener("click", () => {
      deal(orderOf({ ...Object.fromEntries(new URLSearchParams(kindList.value)), grade: button.value }));
    });
  }
  onClick("export", () => download("pencilmark-backup.json", "application/json", backup()));

  const pasted = field("pasted");
  acceptTables(pasted);
  onClick("open-editor", () => edit(pasted.value.trim() ? sourceOf(pasted.value) : undefined));
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    bring(async () => sourceOf(pasted.value));
  });

  const open = async (/** @type {File} */ file) => {
    if (file.type.startsWith("image/")) return bring(() => sourceOfPicture(file, { bring, edit }));
    const head = await file.slice(0, 200).text();
    return head.includes(`"${BACKUP_FORMAT}"`) ? importBackup(file) : bring(() => sourceOfFile(file));
  };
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
  listKept();
  offerGrades();
  showScreen("menu");
  if (!document.querySelector("dialog[open]")) byId("welcome").focus();
}

function listKept() {
  const unfinished = games.list().filter((game) => !game.summary.finished);
  const rows = [...unfinished.map(gameRow), ...drafts.list().map(draftRow)];
  byId("shelf").hidden = rows.length === 0;
  byId("shelved").replaceChildren(...rows.sort((one, other) => other.touched - one.touched).map(rowItem));
  suggestLesson();
}

/** A small grid, or a relative of Sudoku, has no puzzles of the top grades. */
function offerGrades() {
  const count = Number(kindList.selectedOptions[0].dataset.grades ?? gradeButtons.length);
  for (const [index, button] of gradeButtons.entries()) button.disabled = index >= count;
}

async function suggestLesson() {
  const offer = await nextOffer();
  Object.assign(byId("next-lesson"), { hidden: !offer, href: offer?.link, textContent: offer?.text });
}

/** @param {File} file */
async function importBackup(file) {
  const titles = { doing: "Reading the backup", failed: "The backup could not be imported" };
  const added = await dialogs.attempt(titles, async () => restore(await file.text()));
  listKept();
  if (added !== undefined) dialogs.show("Backup imported", [`It added ${count(added, "item")}, and replaced nothing.`]);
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

/**
 * @param {ReturnType<typeof games.list>[number]} game
 * @returns {Row}
 */
function gameRow({ id, touched, summary: { title, grade, milliseconds, kind, left } }) {
  const facts = [kind, left && `${left} to go`, formatTime(milliseconds)];
  return { title, link: gameLink(id), badge: grade ?? "", facts, touched, discard: () => games.discard(id) };
}

/**
 * @param {ReturnType<typeof drafts.list>[number]} draft
 * @returns {Row}
 */
function draftRow({ id, touched, source, kind }) {
  const title = source.label ?? "Untitled";
  return { title, link: editorLink(source, id), badge: "draft", facts: [kind], touched, discard: () => drafts.discard(id) };
}

/** @param {Row} row */
function rowItem({ title, link: href, badge, facts, touched, discard }) {
  const link = create(
    "a",
    { href },
    create("b", {}, title),
    create("span", { className: `badge ${badge}` }, badge),
    create("small", {}, [...facts, formatDate(touched)].filter(Boolean).join(" · ")),
  );
  const onclick = async () => {
    if (!(await dialogs.show("Delete this?", [title], ["Keep it", "Delete"]))) return;
    discard();
    openMenu();
  };
  return create("li", {}, link, create("button", { type: "button", ariaLabel: `Delete ${title}`, onclick }, "×"));
}
