// The editor's tool: digits, or a kind of constraint with the cells picked for it so far.

import { byId, create, field } from "../dom.js";
import { between } from "../table/places.js";
import { capital } from "../words.js";

/** @import { Cell, Tool } from "../types.js" */

/** How to pick the cells, and under which heading, by the form that the engine gives a tool. */
const FORMS = /** @type {Record<string, [string, string] | undefined>} */ ({
  set: ["Cages and cells", "Pick its cells."],
  bag: ["Cages and cells", "Pick its cells."],
  line: ["Lines", "Pick its cells from one end to the other."],
  path: ["Lines", "Pick its cells in order, from the bulb or the circle."],
  edge: ["Dots and marks", "Pick the two cells on either side."],
  "directed-edge": ["Dots and marks", "Pick the two cells on either side, the larger first."],
  corner: ["Dots and marks", "Pick the top left cell of the four."],
  ray: ["Outside the grid", "Pick the first two cells, from the clue inwards."],
  diagonal: ["Outside the grid", "Pick the first two cells, from the clue inwards."],
  grid: ["The whole grid", "It needs no cells."],
});

const OWN_RULE_PARTS = ["name", "sentence", "on", "holds", "drawn"];

export class Toolbox {
  /** The names of the picked cells, in order. @type {string[]} */
  picks = [];
  #tools;

  /** @param {Tool[]} tools */
  constructor(tools) {
    this.#tools = tools;
    const headingOf = (/** @type {Tool} */ tool) => FORMS[tool.form]?.[0] ?? "Others";
    const headings = new Set([...Object.values(FORMS).map((form) => form?.[0]), ...tools.map(headingOf)]);
    const groups = [...headings].map((label) => {
      const own = tools.filter((tool) => headingOf(tool) === label);
      return create("optgroup", { label }, ...own.map(({ id, name }) => new Option(capital(name), id)));
    });
    byId("tool").replaceChildren(new Option("Digits", ""), ...groups);
    this.reset();
  }

  /** Nothing while the tool is digits. */
  get tool() {
    return this.#tools.find(({ id }) => id === field("tool").value);
  }

  get instruction() {
    if (this.#isOwnRule) return "Pick its cells in order, or none for the whole grid. Write the rule, and press Add.";
    const { form = "", most_values = 0 } = this.tool ?? {};
    const ending = most_values > 0 ? "Type its number, if it has one, and press Add." : "Then press Add.";
    return `${FORMS[form]?.[1] ?? "Pick its cells."} ${this.#isPair ? "" : ending}`;
  }

  /** Whether the picks need no press of Add. */
  get isComplete() {
    return this.#isPair && this.picks.length === 2;
  }

  get #isOwnRule() {
    return this.tool?.id === "rule";
  }

  get #isLine() {
    return this.tool?.line || (this.#isOwnRule && /line|arrow|dumbbell/.test(field("rule-drawn").value));
  }

  get #isPair() {
    return this.tool?.form.endsWith("edge") && this.tool.least_values === 0;
  }

  reset() {
    this.picks = [];
    field("values").value = "";
    field("values").hidden = !this.tool?.most_values;
    byId("placing").hidden = !this.tool;
    byId("own-rule").hidden = !this.#isOwnRule;
  }

  /**
   * Picks a cell, or unpicks it. A line takes in the cells that it runs through, and is cut back to a
   * cell that is unpicked, so it never has a gap that the setter did not see.
   * @param {string} name
   * @param {Cell[]} cells
   */
  toggle(name, cells) {
    const [at, last] = [this.picks.indexOf(name), this.picks.at(-1)];
    const passed = this.#isLine && last ? between(last, name) : [];
    if (at < 0) this.picks.push(...passed.filter((it) => cells.some(({ cell }) => cell === it)), name);
    else this.picks.splice(at, this.#isLine ? Infinity : 1);
  }

  /** Empties the tool for the next constraint, and returns a way to put this one back. */
  setAside() {
    const [picks, values] = [this.#isPair ? [] : this.picks, field("values").value];
    this.reset();
    return () => ([this.picks, field("values").value] = [picks, values]);
  }

  /** The constraint as the engine reads it, such as `cage=15:r1c1,r1c2`. */
  get spelling() {
    const [values, names] = [field("values").value.trim(), this.picks.join()];
    const parts = OWN_RULE_PARTS.map((key) => [key, field(`rule-${key}`).value.trim()]).filter(([, text]) => text);
    const body = this.#isOwnRule ? `(${parts.map((part) => part.join(": ")).join("; ")})` : "";
    return `${this.tool?.id}${body}${values && `=${values}`}${names && `:${names}`}`;
  }
}
