// <saywell-practice text="…">: a text, a record button, and what came of the attempt.

import { explain, load, record, words } from "./browser.js";
import { STYLE } from "./style.js";
import { findings, markedWords, node, plainWords } from "./view.js";

/** @import { Assessment, Options, Take } from "./types.js" */

/** @type {Record<string, string>} */
const MICROPHONE_PROBLEMS = {
  NotAllowedError: "the microphone is blocked for this page; allow it in the site settings beside the address",
  NotFoundError: "no microphone was found",
  NotReadableError: "the microphone is busy; close the call or app that is using it",
};
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLE);

/** The one that has the microphone. @type {Take | undefined} */
let latest;

export class SaywellPractice extends HTMLElement {
  static observedAttributes = ["text", "accent", "strictness", "preload"];

  /** The latest attempt's assessment. @type {Assessment | undefined} */
  result;
  /** @type {Take | undefined} */
  #take;
  #text = node("p", { part: "text", lang: "en", dir: "ltr", translate: "no" });
  #button = node("button", { part: "button", type: "button" });
  #status = node("span", { part: "status", role: "status" });
  #findings = node("div", { part: "findings", "aria-live": "polite" });

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    const controls = node("div", { class: "controls" }, this.#button, this.#status);
    root.append(node("div", { lang: "en", dir: "ltr" }, this.#text, controls, this.#findings));
    this.#button.onclick = () => (this.#take ? this.#stop() : this.#attempt());
    this.#reset();
  }

  /** What is to be said. It reflects the attribute. */
  get text() {
    return this.getAttribute("text") ?? "";
  }

  set text(text) {
    this.setAttribute("text", text);
  }

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    // A download that fails here is tried again, and reported, at the first attempt.
    if (name === "preload" && value !== null) load().catch(() => {});
    else if (name !== "preload" && value !== before) this.#reset();
  }

  disconnectedCallback() {
    if (this.#take) this.#reset();
  }

  #reset() {
    this.#take?.cancel();
    this.#take = this.result = undefined;
    this.#text.replaceChildren(this.text);
    this.#findings.replaceChildren();
    this.#show("Record");
  }

  /** @param {string} label @param {string} status */
  #show(label, status = "") {
    this.#button.textContent = label;
    this.#button.classList.toggle("live", label === "Stop");
    this.#status.textContent = status;
  }

  #stop() {
    this.#take?.stop();
    this.#show("Record", "Listening closely…");
  }

  async #attempt() {
    this.#reset();
    latest?.cancel();
    const [accent, strictness] = ["accent", "strictness"].map((name) => this.getAttribute(name) ?? undefined);
    const options = /** @type {Options} */ ({ accent, strictness });
    let heard = false;
    const onSamples = () => {
      if (!heard) this.#show("Stop", "Speak now");
      heard = true;
    };
    /** @param {number} reached */
    const onProgress = (reached) =>
      Array.from(this.#text.children).forEach((word, n) => word.classList.toggle("reached", n < reached));
    const take = (latest = this.#take = record(this.text, { ...options, onSamples, onProgress }));
    const isCurrent = () => take === this.#take;
    const reading = words(this.text, options);
    reading.then((written) => isCurrent() && this.#text.replaceChildren(...plainWords(written))).catch(() => {});
    this.#show("Stop", "Waiting for the microphone…");
    try {
      const result = await take.result;
      const [written, feedback] = await Promise.all([reading, explain(result)]);
      if (!isCurrent()) return;
      this.#reset();
      if (feedback.words.length > 0) this.#text.replaceChildren(...markedWords(written, result, feedback));
      this.#findings.replaceChildren(...findings(feedback));
      this.#show("Record again");
      this.#announce("saywell-result", (this.result = result));
    } catch (caught) {
      if (!isCurrent()) return;
      this.#reset();
      const error = /** @type {Error} */ (caught);
      if (take !== latest) return;
      const problem = MICROPHONE_PROBLEMS[error.name] ?? error.message;
      this.#findings.replaceChildren(node("p", { class: "problem", role: "alert" }, `${problem}.`));
      this.#announce("saywell-error", error);
    }
  }

  /** @param {string} type @param {unknown} detail */
  #announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("saywell-practice")) customElements.define("saywell-practice", SaywellPractice);
