// Moves through a walkthrough. Frame n shows the position before step n, with that step drawn on it.

/** A picture wider than this, in its own units, is of a grid beyond 9×9. */
const LARGE = 600;

/** @type {Record<string, string | undefined>} */
const MOVE_BY_KEY = {
  ArrowLeft: "previous",
  ArrowUp: "previous",
  ArrowRight: "next",
  ArrowDown: "next",
  PageDown: "harder",
  Home: "first",
  End: "last",
};

class Walkthrough extends HTMLElement {
  #frame = 0;
  #listening = new AbortController();
  #items = [...this.querySelectorAll("li")];
  #board = this.#part("figure svg");
  #plot = this.#part(".plot");
  #key = this.#part(".key");

  connectedCallback() {
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    addEventListener("keydown", (event) => this.#onKey(event), options);
    addEventListener("beforeprint", () => this.#addPrintedPictures(), options);
    addEventListener("afterprint", () => this.#removePrintedPictures(), options);
    this.addEventListener("click", (event) => this.#onClick(event), options);
    this.addEventListener("pointerdown", (event) => this.#onDrag(event), options);
    this.addEventListener("pointermove", (event) => this.#onDrag(event), options);

    this.#plot.setAttribute("role", "slider");
    this.#plot.setAttribute("tabindex", "0");
    this.#plot.ariaValueMin = "1";
    this.#plot.ariaValueMax = String(this.#items.length);
    this.#show(0);
    // On a small screen, the rules would push the controls out of sight.
    this.#foldRules(matchMedia("(max-width: 46rem), (max-height: 36rem)").matches);
  }

  /** @param {boolean} isFolded */
  #foldRules(isFolded) {
    this.querySelector(".legend")?.toggleAttribute("open", !isFolded);
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /** @param {string} selector */
  #part(selector) {
    const part = this.querySelector(selector);
    if (!part) throw new Error(`The walkthrough has no ${selector}`);
    return part;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const move = MOVE_BY_KEY[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#move(move);
  }

  /** @param {MouseEvent} event */
  #onClick({ target }) {
    if (!(target instanceof Element)) return;
    const move = target.closest("button")?.dataset.move;
    const item = target.closest("li");
    if (move) this.#move(move);
    else if (target.closest(".paths button")) this.#takeOtherPath();
    else if (target.closest("figure")) this.#toggleZoom();
    else if (item && !item.ariaCurrent) this.#show(this.#items.indexOf(item));
  }

  /** @param {PointerEvent} event */
  #onDrag({ target, buttons, clientX }) {
    if (buttons !== 1 || !(target instanceof Node) || !this.#plot.contains(target)) return;
    const { left, width } = this.#plot.getBoundingClientRect();
    this.#show(Math.floor(((clientX - left) / width) * this.#items.length));
  }

  /** @param {string} move */
  #move(move) {
    const frame = this.#frame;
    /** @type {Record<string, number | undefined>} */
    const targets = {
      first: 0,
      previous: frame - 1,
      next: frame + 1,
      harder: this.#items.findIndex((item, at) => at > frame && !isEasy(item)),
      last: this.#items.length - 1,
    };
    const target = targets[move];
    if (target !== undefined && target >= 0) this.#show(target);
  }

  /** @param {number} wanted */
  #show(wanted) {
    const last = this.#items.length - 1;
    const frame = Math.max(0, Math.min(wanted, last));
    this.#frame = frame;
    for (const part of this.#board.children) part.classList.toggle("off", !isShown(part, frame));
    this.#centreConclusion();

    for (const [at, item] of this.#items.entries()) {
      item.ariaCurrent = at === frame ? "step" : null;
      // One stop for the Tab key, however long the list.
      item.firstElementChild?.setAttribute("tabindex", at === frame ? "0" : "-1");
    }

    const item = /** @type {HTMLElement} */ (this.#part("li[aria-current]"));
    this.#showKey(item, frame);
    const list = this.#part(".steps");
    const room = Math.max(0, list.clientHeight - item.offsetHeight);
    list.scrollTop = item.offsetTop - (room > 200 ? room / 3 : 0);
    if (list.contains(document.activeElement)) item.querySelector("button")?.focus({ preventScroll: true });

    this.#part("output").textContent = frame === last ? "End" : `${frame + 1} of ${last}`;
    this.#part(".cursor").setAttribute("x", String(frame));
    this.#plot.ariaValueNow = String(frame + 1);
    this.#plot.ariaValueText = item.querySelector("p")?.textContent ?? "";
  }

  /**
   * There is one key, which goes with the current step and tells only the marks of its picture.
   * @param {Element} item
   * @param {number} frame
   */
  #showKey(item, frame) {
    for (const entry of this.#key.querySelectorAll("span")) {
      entry.classList.toggle("off", !entry.dataset.frames?.split(" ").includes(String(frame)));
    }
    item.querySelector(".words")?.append(this.#key);
  }

  /**
   * A picture of one frame. Before the first there is only the puzzle, to be solved on paper.
   * @param {number} frame
   */
  #still(frame) {
    const picture = /** @type {Element} */ (this.#board.cloneNode());
    const parts = [...this.#board.children].filter((part) => isShown(part, frame));
    picture.append(...parts.map((part) => part.cloneNode(true)));
    for (const part of picture.children) part.classList.remove("off");
    return picture;
  }

  /** Changes places with the walkthrough in its template, which then keeps this one there. */
  #takeOtherPath() {
    const template = /** @type {HTMLTemplateElement} */ (this.#part("template.other"));
    const other = /** @type {Element} */ (template.content.firstElementChild);
    this.replaceWith(other);
    other.append(template);
    template.content.append(this);
    /** @type {HTMLElement | null} */ (other.querySelector(".paths button"))?.focus();
  }

  #toggleZoom() {
    this.#part("figure").classList.toggle("zoomed");
    this.#centreConclusion();
  }

  #centreConclusion() {
    const figure = this.#part("figure");
    const box = figure.querySelector("[data-from]:not(.off) :is(.answer, .strike)")?.getBoundingClientRect();
    const { left, top, width, height } = figure.getBoundingClientRect();
    if (box) figure.scrollBy(box.left - left - width / 2, box.top - top - height / 2);
  }

  #addPrintedPictures() {
    this.#foldRules(false);
    this.#part("header").append(this.#still(-1));
    this.#part(".stage").append(this.#key);
    // Singles get pictures only where they are the whole lesson, and there are not hundreds.
    const isLarge = Number(this.#board.getAttribute("width")) > LARGE;
    const showsEasy = !isLarge && this.#items.slice(0, -1).every(isEasy);
    for (const [frame, item] of this.#items.entries()) {
      if (!showsEasy && frame > 0 && isEasy(item)) continue;
      const picture = this.#still(frame);
      picture.classList.toggle("large", isLarge);
      item.prepend(picture);
    }
  }

  #removePrintedPictures() {
    for (const picture of this.querySelectorAll(":is(header, li) > svg")) picture.remove();
    this.#show(this.#frame);
  }
}

/**
 * @param {Element} part
 * @param {number} frame
 */
function isShown(part, frame) {
  const { from = -1, until = Infinity } = /** @type {SVGElement} */ (part).dataset;
  return frame >= Number(from) && frame < Number(until);
}

/** @param {Element} item */
function isEasy(item) {
  return item.querySelector(".badge.easy") !== null;
}

customElements.define("pencilmark-walkthrough", Walkthrough);
