// One technique: its worked example, and then positions that need it, with a verdict on each try.

import { call } from "../api.js";
import { attempt } from "../dialogs.js";
import { byId, create, enable } from "../dom.js";
import { exampleLink, practiceLink } from "../links.js";
import { learnt } from "../storage.js";
import { hintMessage, say } from "../table/message.js";
import { table } from "../table/table.js";
import { meaningsIn } from "./glossary.js";
import { nextOffer } from "./progress.js";

/** @import { Message } from "../table/message.js" */
/** @import { Exercise, PracticeRequest } from "../types.js" */

/** Seeds in a row give different positions, even for the rarest technique. */
let [seed] = crypto.getRandomValues(new Uint16Array(1));

/** @param {string} strategy */
export function openExample(strategy) {
  return open({ strategy, example: true, hint: "full" });
}

/** @param {string} strategy */
export function openPractice(strategy) {
  return open({ strategy, seed: (seed += 1) });
}

/**
 * @param {PracticeRequest} request
 * @returns {Promise<boolean>} Whether there was a position to show.
 */
async function open(request) {
  const titles = { doing: "Finding a position", failed: "There is nothing to practise" };
  const exercise = await attempt(titles, (signal) => call("practice", request, signal));
  if (exercise) new PracticeScreen(exercise, Boolean(request.example)).open();
  return Boolean(exercise);
}

class PracticeScreen {
  #exercise;
  #isExample;

  commands = {
    hint: () => this.#ask({ hint: "nudge" }),
    answer: () => this.#ask({ hint: "full" }),
    another: () => (this.#isExample ? location.assign(practiceLink(this.#strategy)) : openPractice(this.#strategy)),
  };

  /**
   * @param {Exercise} exercise
   * @param {boolean} isExample
   */
  constructor(exercise, isExample) {
    this.#exercise = exercise;
    this.#isExample = isExample;
  }

  open() {
    const { technique, cells, hint } = this.#exercise;
    const concluded = [...(hint?.step?.placements ?? []), ...(hint?.step?.eliminations ?? [])][0]?.cell;
    const first = cells.findIndex((it) => (concluded ? it.cell === concluded : !it.digit));
    table.open("practice", technique.name, this, Math.max(0, first));
    byId("nudge").hidden = byId("answer").hidden = byId("keypad").hidden = this.#isExample;
    byId("another").textContent = this.#isExample ? "Now you try" : "Another";
    this.#show();
  }

  /** @param {number} digit */
  write(digit) {
    this.#ask({ attempt: { cell: table.cell, digit } });
  }

  get #strategy() {
    return this.#exercise.technique.id;
  }

  get #isOver() {
    return Boolean(this.#exercise.hint?.step);
  }

  /** @param {Partial<PracticeRequest>} question */
  #ask(question) {
    table.inTurn(async (signal) => {
      if (this.#isOver) return;
      const { position } = this.#exercise;
      this.#exercise = await call("practice", { ...question, strategy: this.#strategy, position }, signal);
      const isRight = this.#exercise.verdict?.right;
      if (isRight) learnt.write(this.#strategy, { touched: Date.now() });
      const next = isRight ? await nextOffer(this.#strategy) : undefined;
      if (table.isSeated(this)) this.#show(next);
    });
  }

  /** @param {{ text: string, link: string }} [next] */
  #show(next) {
    const { hint, places, kind, legend, technique } = this.#exercise;
    const message = this.#isExample ? exampleMessage(this.#exercise) : messageFor(this.#exercise);
    say(next ? { ...message, offers: [next] } : message);

    table.describe({ kind, legend: kind ? legend : [] });
    const meanings = meaningsIn([technique.summary, message.text, ...(message.key ?? []).map((it) => it.text)].join(" "));
    const example = create("a", { href: exampleLink(technique.id), hidden: this.#isExample }, "See the worked example");
    byId("legend").append(create("ul", { id: "words" }, ...meanings.map((it) => create("li", {}, it))), example);

    enable({ nudge: !this.#isOver, answer: !this.#isOver });
    byId("another").classList.toggle("primary", this.#isOver);
    const isHinted = Boolean(hint ?? this.#exercise.verdict);
    table.show(this.#exercise, { isHinted, mode: places ? "digit" : "centre", isLocked: this.#isOver });
  }
}

/**
 * @param {Exercise} exercise
 * @returns {Message}
 */
function exampleMessage({ technique, hint }) {
  return { tone: "hint", title: "A worked example.", text: `${technique.summary}\nHere: ${hint?.text}`, key: hint?.key };
}

/**
 * @param {Exercise} exercise
 * @returns {Message}
 */
function messageFor({ technique, places, verdict, hint }) {
  const aside = technique.summary;
  if (hint && verdict) return { ...hintMessage(hint), tone: "good", title: verdict.text };
  if (hint) return hint.step ? hintMessage(hint) : { tone: "hint", text: hint.text, key: hint.key, aside };
  if (verdict) return { tone: "bad", text: `${verdict.text} Try again.`, key: verdict.key, aside };
  const task = places ? "the digit that it places there" : "a candidate that it rules out there";
  return { tone: "hint", title: "Find it.", text: `Pick a cell, then ${task}.`, aside };
}
