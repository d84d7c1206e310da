// What a teacher does on the page, and what a learner does with an assignment.

import { readFileSync } from "node:fs";
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import { expect } from "@playwright/test";
import { button, press } from "./learner.js";

const SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** Real words, of which the first 50 are spread over the commonest few thousand. */
export const words = (count) =>
  readFileSync(new URL("../web/lessons/frequent-words.txt", import.meta.url), "utf8")
    .split("\n")
    .filter((word, n) => n > 500 && n % 20 === 0)
    .slice(0, count);

export async function openDesk({ launch, site }, options = {}) {
  const page = await launch({ serviceWorkers: "block", viewport: { width: 1200, height: 900 }, ...options });
  await page.goto(`${site.url}teacher.html`);
  await page.locator("#list").waitFor();
  return page;
}

export const sharedLink = (page) => page.locator("#link").inputValue();

/** Makes an assignment of some lines, and gives its link. */
export async function assign(page, lines, title = "Week 3") {
  await page.locator("nav a").first().click();
  await page.locator("#list").fill(lines.join("\n"));
  await page.locator("#title").fill(title);
  await page.locator("#title").press("Enter");
  return sharedLink(page);
}

export async function paste(page, text) {
  await page.locator("#pasted").fill(text);
  await press(page.locator(".gathering button"));
}

export async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(button(page, name))]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: readFileSync(await file.path()) };
}

/** The class table's rows, each as its cells' texts. */
export async function table(page, rows) {
  await expect(page.locator("tbody tr")).toHaveCount(rows);
  return page
    .locator("tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

// The rest is written from docs/formats.md alone, so it checks that page as well.

const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))]);
const string = (text) => [...varint(Buffer.byteLength(text)), ...Buffer.from(text)];
const option = (value, write) => (value ? [1, ...write(value)] : [0]);
const sequence = (values, write) => [...varint(values.length), ...values.flatMap((value) => write(value))];

function seal(kind, bytes) {
  const header = Buffer.alloc(7);
  header.writeUIntLE(bytes.length, 0, 3);
  header.writeUInt32LE(crc32(Buffer.concat([Buffer.from(`${kind}1`), bytes])), 3);
  const bits = [...header, ...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return `1${bits.replace(/.{1,5}/g, (five) => SYMBOLS[parseInt(five.padEnd(5, "0"), 2)])}`;
}

function idOf(link) {
  const bits = [...link.split("#do=1")[1]].map((symbol) => SYMBOLS.indexOf(symbol).toString(2).padStart(5, "0"));
  const bytes = bits.join("").match(/.{8}/g);
  return crc32(inflateRawSync(Buffer.from(bytes.slice(7).map((byte) => parseInt(byte, 2)))));
}

/** The link of a made-up result. An answer is null, or a score followed by faults such as "TH>S". */
export function madeUpResult(link, { learner, name, time = 1_800_000_000, answers }) {
  const fault = (written) => [0, 0, ...written.split(">").flatMap((phone) => option(phone, string))];
  const answer = ([score, ...faults]) => [1, score, Number(faults.length === 0), ...sequence(faults, fault)];
  const fields = [varint(idOf(link)), varint(learner), string(name), varint(time)];
  const bytes = [...fields.flat(), ...sequence(answers, (given) => option(given, answer)), 0];
  return `${link.split("#")[0]}teacher.html#result=${seal("R", deflateRawSync(Buffer.from(bytes)))}`;
}

/** Results in which about a third of the answers have a fault. */
export function madeUpClass(link, learners, items) {
  const faults = ["TH>S", "R>L", "IH>IY", "V>W", "T>", ">AH", "Z>S"];
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const answer = () => (random(3) ? [80 + random(21)] : [20 + random(60), faults[random(1 + random(faults.length))]]);
  return Array.from({ length: learners }, (_, learner) => {
    const answers = Array.from({ length: items }, () => (random(25) ? answer() : null));
    return madeUpResult(link, { learner, name: `Learner ${learner + 1}`, answers });
  });
}
