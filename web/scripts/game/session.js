// One game in play: it sends moves to the engine, and shelves each answer.

import { call } from "../api.js";
import { games, newId, results } from "../storage.js";
import { extentOf } from "../table/places.js";
import { Clock } from "./clock.js";
import { twinOf } from "./shelf.js";

/** @import { About, Move, Opened, Order, View } from "../types.js" */
/** @import { Shelved } from "./shelf.js" */

/** Holds this tab's last answer, so that a hint or a check is still there after a reload. */
const LAST_VIEW = "pencilmark.v1.view";

const FINISHED_GAMES_KEPT = 5;
/** The puzzles that are not called Sudoku, by the names of their rules. @type {[string, RegExp][]} */
const FAMILIES = [
  ["Samurai", /samurai/],
  ["Calcudoku", /calcudoku/],
  ["Futoshiki", /futoshiki|^latin, greater-than$/],
  ["Skyscrapers", /skyscrapers|^latin, skyscraper$/],
  ["Kakuro", /kakuro/],
  ["Suguru", /suguru/],
];

export class Session {
  #clock;
  #isWatched = false;

  /**
   * @param {string} id
   * @param {Opened} opened
   * @param {Partial<Shelved>} shelved
   */
  constructor(id, opened, shelved) {
    this.id = id;
    /** @type {About} */
    this.about = opened;
    const last = lastView();
    /** @type {View} */
    this.view = shelved.game && last?.game === opened.game ? { ...opened, ...last } : opened;
    this.selected = shelved.selected ?? Math.max(0, opened.cells.findIndex((cell) => !cell.digit));
    this.mode = shelved.mode ?? "digit";
    this.order = shelved.order;
    this.#clock = new Clock(shelved.unreported ?? 0);
    this.#store();
  }

  /**
   * Shelves a game that was just opened, unless the shelf has it already.
   * @param {Opened} opened
   * @param {AbortSignal} signal
   * @param {Order} [order]
   */
  static async begin(opened, signal, order) {
    const twin = twinOf(opened.game);
    if (twin?.isBehind) return new Session(twin.id, opened, { order: games.read(twin.id)?.order });
    if (twin) {
      const session = await Session.resume(twin.id, signal);
      session.view = { ...session.view, notices: ["you have opened this puzzle before, so that game carries on"] };
      return session;
    }
    const finished = games.list().filter((game) => game.summary.finished);
    for (const { id } of finished.slice(FINISHED_GAMES_KEPT)) games.discard(id);
    return new Session(newId(), opened, { order });
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async resume(id, signal) {
    const shelved = games.read(id);
    if (!shelved) throw new Error("this browser does not have that game");
    const unread = shelved.warnings?.flatMap((warning) => /^a rule may be missing.*?: (.*)/.exec(warning)?.[1] ?? []);
    const opened = await call("game/open", { puzzle: shelved.game, label: shelved.label ?? undefined, unread }, signal);
    return new Session(id, opened, shelved);
  }

  get title() {
    const [family = "Sudoku"] = FAMILIES.find(([, rules]) => rules.test(this.about.kind)) ?? [];
    return this.about.label ?? `${family} ${extentOf(this.view.cells).join("×")}`;
  }

  get source() {
    const { label } = this.about;
    return label ? { ...this.view.source, label } : this.view.source;
  }

  get milliseconds() {
    return this.view.milliseconds + this.#clock.milliseconds;
  }

  /** How many cells are empty. */
  get left() {
    return this.view.cells.filter((cell) => !cell.digit).length;
  }

  get isFinished() {
    return this.view.status === "solved" || this.view.status === "revealed";
  }

  /** Whether another tab has played on in this game. */
  get isStale() {
    return (games.read(this.id)?.game ?? this.view.game) !== this.view.game;
  }

  /**
   * With no move, it only reports the time.
   * @param {Move | undefined} move
   * @param {AbortSignal} signal
   */
  async play(move, signal) {
    const game = games.read(this.id)?.game ?? this.view.game;
    const milliseconds = this.#clock.milliseconds;
    this.view = await call("game/play", { game, milliseconds, move }, signal);
    this.#clock.settle(milliseconds);
    this.#runClock();
    this.#store();
  }

  /**
   * Carries the game on with another meaning for one group of the setter's drawings.
   * @param {number} group
   * @param {string} meaning
   * @param {AbortSignal} signal
   */
  async correct(group, meaning, signal) {
    const game = games.read(this.id)?.game ?? this.view.game;
    this.view = this.about = await call("game/correct", { game, group, meaning }, signal);
    this.#runClock();
    this.#store();
  }

  /**
   * Time counts only while the board is in sight.
   * @param {boolean} isWatched
   */
  watch(isWatched) {
    this.#isWatched = isWatched;
    this.#runClock();
    if (!this.isStale) this.#store();
  }

  #runClock() {
    this.#clock.run(this.#isWatched && this.view.status === "playing");
  }

  #store() {
    const { id, view, about, selected, mode, order, title, milliseconds, left } = this;
    const { grade, score } = view;
    if (view.status === "solved" && !results.read(id)) {
      const isClassic = !about.kind && view.cells.length === 81;
      const like = order ?? (isClassic && grade ? { grade } : undefined);
      results.write(id, { title, grade, milliseconds, score, order: like, touched: Date.now() });
    }
    games.write(id, {
      game: view.game,
      label: about.label,
      unreported: this.#clock.milliseconds,
      selected,
      mode,
      order,
      touched: Date.now(),
      summary: { title, grade, milliseconds, finished: this.isFinished, kind: about.kind, left },
    });
    try {
      sessionStorage.setItem(LAST_VIEW, JSON.stringify(view));
    } catch {
      // Only the message beside the board is lost.
    }
  }
}

/** @returns {View | null} */
function lastView() {
  try {
    return JSON.parse(sessionStorage.getItem(LAST_VIEW) ?? "null");
  } catch {
    return null;
  }
}
