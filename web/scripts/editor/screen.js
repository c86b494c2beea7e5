// The editor: a grid to type or paste into, which says as you go whether it has one solution.

import { Outage, call } from "../api.js";
import { attempt, copyLink } from "../dialogs.js";
import { byId, create, download, enable, field } from "../dom.js";
import { editorLink, record, sourceOf } from "../links.js";
import { acceptTables, pastedText } from "../pasting.js";
import { drafts, newId } from "../storage.js";
import { commandButton, say } from "../table/message.js";
import { table } from "../table/table.js";
import { capital, causeOf } from "../words.js";
import { reviewMessage } from "./review.js";
import { Toolbox } from "./tools.js";

/** @import { Draft, Edit, Review, Source, Tool } from "../types.js" */

/** Cancelling a review costs the static site a worker, so none starts while keys come faster than this. */
const TYPING_PAUSE_MS = 120;

const UNSTORED = "This browser can't store the draft, so use Save before you leave.";

acceptTables(field("text"));

/** @param {number} side */
export function blankGrid(side) {
  return { puzzle: ".".repeat(side * side) };
}

/**
 * @param {Source} source
 * @param {string | undefined} id Of the draft that it is, if it has been kept.
 * @param {(source: Source) => void} play
 * @returns {Promise<boolean>} Whether the source could be read.
 */
export async function openEditor(source, id, play) {
  const titles = { doing: "Opening the editor", failed: "There is no puzzle to edit" };
  const replies = await attempt(titles, (signal) =>
    Promise.all([call("editor/change", source, signal), call("editor/tools", {}, signal)]),
  );
  if (replies) new EditorScreen(replies[0], id, replies[1].tools, play).open();
  return Boolean(replies);
}

class EditorScreen {
  #draft;
  /** It has none until its first change. */
  #id;
  #toolbox;
  #play;
  /** @type {{ draft: Draft, id?: string, name: string }[]} */
  #earlier = [];
  /** Of the draft as it stands. @type {Review | undefined} */
  #review;
  #reviewing = new AbortController();

  commands = {
    edit: (/** @type {string} */ edit) => this.#edit(JSON.parse(edit)),
    undo: () => this.#undo(),
    erase: () => this.#erase(),
    blank: () => (this.#toolbox.tool ? (field("values").value += "0") : this.#type({ remove: table.cell })),
    space: () => (this.#toolbox.tool ? this.#pick() : this.#type({ remove: table.cell })),
    tap: () => this.#toolbox.tool && this.#pick(),
    drag: () => this.#toolbox.tool && !this.#toolbox.picks.includes(table.cell) && this.#pick(),
    enter: () => this.#toolbox.tool && this.#place(),
    candidates: () => this.#toggleCandidates(),
    play: () => table.inTurn(async () => void this.#play(this.#source)),
    save: () => table.inTurn((signal) => this.#save(signal)),
    typed: () => this.#addTyped(),
    share: async () => (await copyLink(this.#source)) && say({ tone: "good", text: "Link copied." }),
  };

  /**
   * @param {Draft} draft
   * @param {string | undefined} id
   * @param {Tool[]} tools
   * @param {(source: Source) => void} play
   */
  constructor(draft, id, tools, play) {
    this.#id = id;
    this.#draft = draft;
    this.#toolbox = new Toolbox(tools);
    this.#play = play;
  }

  open() {
    field("name").value = this.#draft.source.label ?? "";
    field("text").value = "";
    byId("name").oninput = () => this.#keep();
    byId("text").oninput = () => this.#paste(field("text").value);
    byId("side-length").onchange = () => this.#clear();
    byId("regions").onchange = () => this.#change((it) => ({ ...it, regions: field("regions").value || undefined }));
    byId("tool").onchange = () => this.#changeTool();
    byId("placer").onkeydown = ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) this.#place();
    };
    byId("typed").onkeydown = ({ key }) => {
      if (key === "Enter") this.#addTyped();
    };
    document.onpaste = ({ target, clipboardData }) => {
      const isInField = target instanceof Element && target.closest("input, textarea");
      if (this.#isShown && !isInField) this.#paste(pastedText(clipboardData));
    };
    table.open("editor", "Editor", this, 0);
    this.#adopt(this.#draft);
  }

  /** @param {number} digit */
  write(digit) {
    const { symbol } = this.#draft.digits[digit - 1];
    if (!this.#toolbox.tool) this.#type({ add: `${table.cell}=${symbol}` });
    else field("values").value += symbol;
  }

  get #source() {
    const source = { ...this.#draft.source, label: field("name").value.trim() };
    return /** @type {Source} */ (Object.fromEntries(Object.entries(source).filter(([, value]) => value)));
  }

  get #isShown() {
    return table.isSeated(this) && !byId("game").hidden;
  }

  /**
   * Moves on to the next cell, so that a grid is copied without the arrow keys.
   * @param {Edit} edit
   */
  #type(edit) {
    this.#edit(edit);
    table.select(Math.min(table.selected + 1, this.#draft.cells.length - 1));
  }

  #erase() {
    if (this.#toolbox.tool) return this.#changeTool();
    // As in a line of text, the key goes back over an empty cell.
    if (!this.#draft.cells[table.selected].digit) table.select(Math.max(0, table.selected - 1));
    this.#edit({ remove: table.cell });
  }

  #pick() {
    this.#toolbox.toggle(table.cell, this.#draft.cells);
    if (this.#toolbox.isComplete) this.#place();
    else this.#show();
  }

  #place() {
    const add = this.#toolbox.spelling;
    this.#change((source) => ({ ...source, add }), this.#toolbox.setAside());
  }

  #addTyped() {
    const add = field("typed").value.trim();
    field("typed").value = "";
    if (add) this.#change((source) => ({ ...source, add }), () => (field("typed").value = add));
  }

  #changeTool() {
    this.#toolbox.reset();
    this.#show();
    this.#advise();
  }

  #toggleCandidates() {
    const button = byId("candidates");
    button.ariaPressed = String(button.ariaPressed !== "true");
    this.#requestReview();
  }

  #clear() {
    const blank = blankGrid(Number(field("side-length").value));
    field("side-length").value = "";
    this.#replace(blank);
  }

  /** @param {string} text */
  #paste(text) {
    if (text.trim()) this.#replace(sourceOf(text));
  }

  /**
   * Another puzzle is another draft, so that the one before it stays under Continue.
   * @param {Source} source
   */
  #replace(source) {
    this.#toolbox.reset();
    this.#change(() => source, undefined, true);
  }

  /** @param {Edit} edit */
  #edit(edit) {
    this.#change((source) => ({ ...source, ...edit }));
  }

  /**
   * @param {(source: Source) => Source & Edit} request
   * @param {() => unknown} [onRefusal]
   * @param {boolean} [isAnother]
   */
  #change(request, onRefusal, isAnother = false) {
    table.inTurn(async (signal) => {
      try {
        const draft = await call("editor/change", request(this.#source), signal);
        if (JSON.stringify(draft.source) === JSON.stringify(this.#draft.source)) return this.#adopt(draft);
        this.#earlier.push({ draft: this.#draft, id: this.#id, name: field("name").value });
        if (isAnother) [this.#id, field("name").value] = [undefined, ""];
        this.#adopt(draft);
        this.#keep();
      } catch (error) {
        if (error instanceof Outage) throw error;
        this.#reviewing.abort();
        onRefusal?.();
        this.#show();
        say({ tone: "bad", text: causeOf(error) });
      }
    });
  }

  #undo() {
    table.inTurn(async () => {
      const earlier = this.#earlier.pop();
      if (!earlier) return;
      if (earlier.id && earlier.id !== this.#id) [this.#id, field("name").value] = [earlier.id, earlier.name];
      this.#adopt(earlier.draft);
      this.#keep();
    });
  }

  #keep() {
    const [source, { kind, parts, cells }] = [this.#source, this.#draft];
    const isBlank = !source.label && !kind && parts.length === 0 && cells.every((cell) => !cell.digit);
    this.#id ||= newId();
    if (isBlank) drafts.discard(this.#id);
    else drafts.write(this.#id, { source, kind, touched: Date.now() });
    if (this.#isShown) record(editorLink(this.#source, this.#id));
  }

  /** @param {AbortSignal} signal */
  async #save(signal) {
    const { text } = await call("convert", { ...this.#source, format: "json" }, signal);
    download(`${this.#source.label ?? "pencilmark-puzzle"}.json`, "application/json", `${text}\n`);
  }

  /** @param {Draft} draft */
  #adopt(draft) {
    this.#draft = draft;
    this.#review = undefined;
    if (!this.#isShown) return;
    field("name").value ||= draft.source.label ?? "";
    this.#toolbox.picks = this.#toolbox.picks.filter((name) => draft.cells.some(({ cell }) => cell === name));
    field("regions").value = draft.source.regions ?? "";
    byId("parts").replaceChildren(...draft.parts.map(partItem));
    table.describe({ ...draft, legend: draft.kind ? draft.legend : [] });
    record(editorLink(this.#source, this.#id));
    this.#show();
    this.#requestReview();
  }

  /** A review can be slow, so it waits in no queue, and the next change cancels it. */
  async #requestReview() {
    this.#reviewing.abort();
    const { signal } = (this.#reviewing = new AbortController());
    byId("advice").ariaBusy = "true";
    signal.onabort = () => (byId("advice").ariaBusy = "false");
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    if (signal.aborted) return;
    const request = { ...this.#source, candidates: byId("candidates").ariaPressed === "true" };
    const [outcome] = await Promise.allSettled([call("editor/review", request, signal)]);
    if (signal.aborted) return;
    byId("advice").ariaBusy = "false";
    if (!this.#isShown) return;
    if (outcome.status === "rejected") return say({ tone: "bad", text: causeOf(outcome.reason) });
    this.#review = outcome.value;
    this.#advise();
    this.#show();
  }

  #advise() {
    const { tool, instruction } = this.#toolbox;
    const verdict = this.#review && reviewMessage(this.#review);
    if (tool) say({ tone: "quiet", ...verdict, text: instruction, offers: [], aside: undefined });
    else if (verdict) say(this.#id && !drafts.survivesReload(this.#id) ? { ...verdict, aside: UNSTORED } : verdict);
  }

  #show() {
    const status = this.#review?.status ?? "ok";
    byId("play").textContent = status === "multiple-solutions" ? "Play anyway" : "Play";
    enable({ undo: this.#earlier.length > 0, erase: true, play: !["invalid", "no-solution", "unsure"].includes(status) });
    table.show(this.#review ?? this.#draft, { picks: this.#toolbox.picks });
  }
}

/** @param {Draft["parts"][number]} part */
function partItem({ part, name }) {
  const button = commandButton({ text: "×", command: "edit", value: JSON.stringify({ remove: part }) });
  button.ariaLabel = `Remove ${name}`;
  return create("li", {}, create("span", {}, capital(name)), button);
}
