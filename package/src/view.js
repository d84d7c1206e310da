// What the element draws. Every string goes in as text.

/** @import { Assessment, Feedback, WordFeedback } from "./types.js" */

/** A learner can mend only so much at once. */
const MOST_TIPS = 3;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function node(tag, attributes, ...children) {
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

/** @param {string} text @returns {(Node | string)[]} with the words between asterisks in italics */
const rich = (text) => text.split("*").map((part, n) => (n % 2 ? node("i", {}, part) : part));

/** @param {string[]} written @returns {(Node | string)[]} */
export const plainWords = (written) => written.flatMap((word) => [node("span", {}, word), " "]);

/**
 * @param {string[]} written the text's words, with the punctuation that the verdicts lack
 * @param {Assessment} result
 * @param {Feedback} feedback
 * @returns {(Node | string)[]}
 */
export function markedWords(written, result, feedback) {
  const inText = written.values();
  return feedback.words.flatMap((word, w) => {
    const { verdict, phones } = result.words[w];
    const sounds = word.sounds.map(({ ipa, mark, finding }, s) => {
      const data = { "data-expected": phones[s].expected ?? "", "data-heard": phones[s].heard ?? "" };
      const title = finding.replaceAll("*", "");
      return node("span", { ...data, "data-verdict": phones[s].verdict, "data-mark": mark, title }, ipa);
    });
    const text = verdict === "inserted" ? word.text : (inText.next().value ?? "");
    const beneath = [node("span", { class: "sounds" }, ...sounds), node("small", {}, word.remark ?? "")];
    return [node("span", { class: "word", "data-mark": word.mark }, node("span", {}, text), ...beneath), " "];
  });
}

/** @param {WordFeedback} word @returns {HTMLElement[]} */
const tips = ({ text, sounds }) =>
  sounds.flatMap(({ ipa, finding, tip }) =>
    tip ? [node("li", {}, node("b", {}, `/${ipa}/ in “${text}”: `, ...rich(finding), "."), " ", ...rich(tip))] : [],
  );

/** @param {Feedback} feedback @returns {HTMLElement[]} the outcome, then tips for the words that scored worst */
export function findings({ headline, notes, score, flawless, words }) {
  const points = score === null ? [] : [node("span", { part: "score" }, `${score} / 100`), " "];
  const worstFirst = [...words].sort((a, b) => (a.score ?? 0) - (b.score ?? 0));
  return [
    node("p", { class: flawless ? "headline flawless" : "headline" }, ...points, headline),
    ...notes.map((note) => node("p", {}, note)),
    node("ul", {}, ...worstFirst.flatMap(tips).slice(0, MOST_TIPS)),
  ];
}
