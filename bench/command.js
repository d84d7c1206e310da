// Times the command on a file of requests, and checks that the built site gives the same verdicts.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { host, launchChromium, median } from "./browser.js";

const COMPARED = 200;
const [command, path] = process.argv.slice(2);

/** @typedef {{text: string, audio: string}} Request */
/** @typedef {{words?: {phones: {expected?: string, heard?: string, verdict: string}[]}[]}} Result */

/** @param {string} lines */
const parse = (lines) => lines.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));

/** @param {object[]} requests @returns {{results: Result[], milliseconds: number}} */
function batch(requests) {
  const [input, start] = [requests.map((request) => JSON.stringify(request)).join("\n"), performance.now()];
  const output = execFileSync(command, ["assess", "--batch", "-"], { input, encoding: "utf8", maxBuffer: Infinity });
  return { milliseconds: performance.now() - start, results: parse(output) };
}

/** @type {Request[]} */
const requests = parse(readFileSync(path, "utf8")).map((line) => ({
  ...line,
  audio: resolve(dirname(path), line.audio),
}));
const one = median(Array.from({ length: 11 }, () => batch(requests.slice(0, 1)).milliseconds));
const all = batch(requests).milliseconds / 1000;
console.log(
  `one file: ${one.toFixed(0)} ms; ${requests.length}: ${all.toFixed(1)} s on ${availableParallelism()} cores`,
);

// The page takes a text alone.
const spread = Array.from({ length: COMPARED }, (_, n) => requests[Math.floor((n * requests.length) / COMPARED)]);
const sample = [...new Set(spread)].map(({ text, audio }) => ({ text, audio }));
const [site, browser] = await Promise.all([host("dist"), launchChromium()]);
const page = await browser.newPage();
// What the page is told by its engine, since it draws a long text's sounds only on demand.
await page.addInitScript(() => {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (/** @type {any} */ message, /** @type {any} */ transfer) {
    if (String(message[0]).startsWith('{"Assess"')) {
      this.addEventListener("message", ({ data }) => data.startsWith('{"Done"') && console.info(data));
    }
    postMessage.call(this, message, transfer);
  };
});

/** @param {Result} result */
const verdicts = ({ words = [] }) =>
  words.flatMap(({ phones }) => phones.map(({ expected, heard, verdict }) => `${expected}>${heard}:${verdict}`)).join();

let same = 0;
for (const [n, result] of batch(sample).results.entries()) {
  await page.goto(`${site.url}#say=${encodeURIComponent(sample[n].text)}`);
  await page.locator(".word").first().waitFor();
  const done = page.waitForEvent("console", (message) => message.text().startsWith('{"Done"'));
  await page.locator("input[type=file]").first().setInputFiles(sample[n].audio);
  const { outcome } = JSON.parse((await done).text()).Done;
  if (verdicts(outcome.Ok?.assessment ?? {}) === verdicts(result)) same++;
  else console.log(`the page and the command differ on ${sample[n].audio}`);
}
console.log(`the page and the command give the same verdicts on ${same} of ${sample.length} recordings`);
await browser.close();
site.stop();
