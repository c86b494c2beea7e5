// A button for each digit, with how many of it are left to place.

import { byId, create } from "../dom.js";
import { colourName, paint } from "./colours.js";

/** @import { Digit } from "../types.js" */
/** @import { Mode } from "./keyboard.js" */

export class Keypad {
  #pad = byId("keypad");
  #onPress;

  /** @param {(digit: number) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /**
   * @param {Digit[]} digits
   * @param {number[]} marks The selected cell's, which are easier to read here than on a small board.
   * @param {{ mode?: Mode, isLocked?: boolean }} state
   */
  show(digits, marks, { mode = "digit", isLocked = false }) {
    if (this.#pad.children.length !== digits.length) this.#build(digits);
    this.#pad.className = mode;
    for (const [index, { digit, symbol, left }] of digits.entries()) {
      const button = /** @type {HTMLElement} */ (this.#pad.children[index]);
      const remark = mode === "colour" ? colourName(digit) : left !== null && `${left} left`;
      button.children[0].textContent = symbol;
      button.children[1].textContent = left && mode === "digit" ? String(left) : "";
      button.ariaLabel = remark ? `${symbol}, ${remark}` : symbol;
      button.style.backgroundImage = paint(mode === "colour" ? [digit] : []);
      button.toggleAttribute("disabled", isLocked);
      button.classList.toggle("spent", left === 0 && mode !== "colour");
      button.classList.toggle("noted", marks.includes(digit));
    }
  }

  /** @param {Digit[]} digits */
  #build(digits) {
    const count = digits.length;
    const evenRowsOfAtMost = (/** @type {number} */ most) => Math.ceil(count / Math.ceil(count / most));
    const { style } = byId("game");
    style.setProperty("--columns", String(evenRowsOfAtMost(count <= 9 ? 4 : 6)));
    style.setProperty("--flat-columns", String(evenRowsOfAtMost(9)));
    style.setProperty("--flat-rows", String(Math.ceil(count / 9)));

    const buttons = digits.map(({ digit }) => {
      const onclick = () => this.#onPress(digit);
      return create("button", { type: "button", onclick }, create("span", {}), " ", create("small", {}));
    });
    this.#pad.replaceChildren(...buttons);
  }
}
