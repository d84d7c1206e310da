// Times the built site in Chromium: first visits on slow lines, a later visit, and a long history.

import { join } from "node:path";
import { PROJECT, host, launchChromium, median } from "./browser.js";

/** @typedef {import("@playwright/test").Page} Page */

const LINES = [
  { megabits: 1.6, latency: 150 },
  { megabits: 10, latency: 40 },
];
const HISTORIES = [10, 10_000];
const RUNS = 5;

const [site, browser] = await Promise.all([host("dist"), launchChromium()]);

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<number>} the page's clock at the first frame that has it
 */
async function shownAt(page, selector) {
  const time = await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector);
  return Number(await time.jsonValue());
}

/**
 * Opens a word, and gives a recording of it as soon as the page can take one.
 * @param {Page} page
 * @returns {Promise<{usable: number, verdict: number}>} milliseconds from the navigation
 */
async function visit(page) {
  await page.goto("about:blank");
  await page.goto(`${site.url}#say=think`, { waitUntil: "commit" });
  const usable = await shownAt(page, "input[type=file]");
  await page.locator("input[type=file]").first().setInputFiles(join(PROJECT, "tests/fixtures/sink.wav"));
  return { usable, verdict: await shownAt(page, "[data-verdict]") };
}

async function newPage() {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return page;
}

for (const { megabits, latency } of LINES) {
  const page = await newPage();
  const [devtools, throughput] = [await page.context().newCDPSession(page), (megabits * 1e6) / 8];
  const line = { offline: false, latency, downloadThroughput: throughput, uploadThroughput: throughput };
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", line);
  site.sent.length = 0;
  const { usable, verdict } = await visit(page);
  /** @param {RegExp} kind */
  const kilobytes = (kind) => site.sent.reduce((sum, { path, bytes }) => sum + (kind.test(path) ? bytes / 1e3 : 0), 0);
  console.log(`first visit at ${megabits} Mbit/s: usable after ${usable.toFixed(0)} ms, verdict ${verdict.toFixed(0)}`);
  console.log(`  ${kilobytes(/./).toFixed(0)} KB, of which code ${kilobytes(/\.(wasm|js$|css|html)/).toFixed(0)} KB`);
  const large = site.sent.filter(({ bytes }) => bytes > 10_000);
  console.log(`  ${large.map(({ path, bytes }) => `${path} ${(bytes / 1e3).toFixed(0)}`).join(", ")}`);
  await page.close();
}

/**
 * In the page: gives the learner so many attempts at sentences, twenty a day, with one sound in twelve wrong.
 * @param {number} count
 */
async function storeHistory(count) {
  const [database, index] = ["./database.js", "lessons/voice.json"];
  const { readFiles, changeFiles } = await import(database);
  const [learner] = /** @type {string} */ ([...(await readFiles("attempts/", false)).keys()][0]).split("/").slice(1);
  /** @type {[string, {words: {text: string, phones: {name: string}[]}[]}][]} */
  const clips = Object.entries((await (await fetch(index)).json()).clips);
  const sentences = clips.filter(([, { words }]) => words.length > 3 && words.length < 15);
  const files = new Map();
  for (let n = 0, said = 0; n < count; n++) {
    const [text, { words }] = sentences[n % sentences.length];
    /** @param {{name: string}} phone */
    const sound = ({ name }) => (said++ % 12 ? name : `${name}>${["S", "D", "-"][said % 3]}`);
    const sounds = words.map((word) => `${word.text.toLowerCase()}:${word.phones.map(sound).join(" ")}`).join("\n");
    const attempt = { time: Date.now() - n * 4_320_000, text, score: 80, sounds };
    files.set(`attempts/${learner}/${n}.json`, new TextEncoder().encode(JSON.stringify(attempt)));
  }
  await changeFiles(files, ["attempts/"]);
}

const page = await newPage();
await visit(page);
await page.getByText("Ready to use offline").waitFor();
for (const count of HISTORIES) {
  await page.evaluate(storeHistory, count);
  /** @type {Record<string, number>[]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const first = await visit(page);
    // The new attempt has made the profile stale.
    const asked = await page.evaluate(() => ((location.hash = "progress"), performance.now()));
    runs.push({ ...first, progress: (await shownAt(page, ".figure")) - asked });
  }
  const [usable, verdict, progress] = ["usable", "verdict", "progress"].map((name) =>
    median(runs.map((run) => run[name])).toFixed(0),
  );
  console.log(`later visit, ${count} attempts: usable after ${usable} ms, verdict ${verdict}; progress in ${progress}`);
}
await browser.close();
site.stop();
