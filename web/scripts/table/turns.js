// Sends moves one after another, so that no quick key is lost or judged on an old board.
// A move that gets no answer keeps its place, and those behind it wait.

import { Outage } from "../api.js";
import { byId } from "../dom.js";
import { causeOf, count } from "../words.js";
import { say } from "./message.js";

/** @typedef {(signal: AbortSignal) => Promise<unknown>} Work */

/** After this long, the player is told that there is no answer yet. */
const PATIENCE_MS = 3000;

export class Turns {
  /** @type {{ work: Work, done: () => void }[]} */
  #pending = [];
  /** Of the work in hand. @type {AbortController | undefined} */
  #running;

  constructor() {
    addEventListener("beforeunload", (event) => this.#pending.length > 0 && !this.#running && event.preventDefault());
  }

  /**
   * @param {Work} work
   * @returns {Promise<void>} Settles once it is done, refused or given up.
   */
  add(work) {
    return new Promise((done) => {
      this.#pending.push({ work, done });
      this.resume();
    });
  }

  /** The page holds the game, so to send a move twice does no harm. */
  retry() {
    this.#running?.abort();
    this.resume();
  }

  giveUp() {
    for (const { done } of this.#pending.splice(0)) done();
    this.#running?.abort();
    say({ tone: "quiet", text: "Stopped. The board is as you see it." });
  }

  async resume() {
    if (this.#running) return;
    byId("game").ariaBusy = "true";
    while (this.#pending.length > 0 && (await this.#takeFirst()));
    byId("game").ariaBusy = "false";
  }

  /** @returns {Promise<boolean>} Whether to carry on. */
  async #takeFirst() {
    const [turn] = this.#pending;
    const { signal } = (this.#running = new AbortController());
    const timer = setTimeout(() => this.#tellOfDelay("No answer yet.", "The engine is still at work."), PATIENCE_MS);
    const [outcome] = await Promise.allSettled([turn.work(signal)]);
    clearTimeout(timer);
    this.#running = undefined;

    if (outcome.status === "rejected") {
      if (signal.aborted) return true;
      const [title, text] = ["That did not go through.", causeOf(outcome.reason)];
      if (outcome.reason instanceof Outage) return this.#tellOfDelay(title, text);
      say({ tone: "bad", title, text });
    }
    this.#pending = this.#pending.filter((other) => other !== turn);
    turn.done();
    return true;
  }

  /**
   * @param {string} title
   * @param {string} cause
   */
  #tellOfDelay(title, cause) {
    const offers = [
      { text: "Try again", command: "retry" },
      { text: "Give up", command: "give-up" },
    ];
    say({ tone: "bad", title, text: `${cause} ${count(this.#pending.length, "move")} waiting.`, offers });
    return false;
  }
}
