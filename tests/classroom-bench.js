// Times the teacher's page in Chromium, and measures links. docs/formats.md quotes this: node tests/classroom-bench.js

import { chromium } from "@playwright/test";
import { CHROMIUM, host } from "./harness.js";
import { assign, madeUpClass, words } from "./teacher.js";

const RUNS = 5;

/** Milliseconds from a click until the frame after `done` first matches. */
const timeClick = (page, control, done) =>
  page.evaluate(
    async ([control, done]) => {
      const start = performance.now();
      document.querySelector(control).click();
      const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      while (!document.querySelector(done)) await new Promise((later) => setTimeout(later));
      await frame();
      return performance.now() - start;
    },
    [control, done],
  );

/** The milliseconds between frames, while the table scrolls by a row and a column in each. */
const timeScrolling = (page) =>
  page.locator(".grid").evaluate(async (grid) => {
    grid.scrollIntoView();
    const times = [];
    for (let frame = 0; frame < 120; frame++) {
      grid.scrollBy(25, 46);
      times.push(await new Promise(requestAnimationFrame));
    }
    const gaps = times.slice(1).map((time, n) => time - times[n]);
    return gaps.sort((a, b) => a - b);
  });

async function timeClass(page, note, learners, items) {
  const name = `${learners} results of ${items} items`;
  const results = madeUpClass(await assign(page, words(items), name), learners, items);
  const lastRow = `tbody tr:nth-child(${learners})`;
  await page.locator(".more a").click();
  await page.locator("#pasted").fill(results.join("\n"));
  note(`${name}: add`, await timeClick(page, ".gathering button", lastRow));
  await page.locator("nav a").nth(1).click();
  await page.locator(".rows").waitFor();
  note(`${name}: open`, await timeClick(page, ".rows a[href^='#class']", lastRow));
  note(`${name}: sort`, await timeClick(page, "thead th:nth-child(3) button", "th:nth-child(3)[aria-sort]"));
  note(`${name}: export`, await timeClick(page, ".lead .pill", "body"));
  const gaps = await timeScrolling(page);
  note(`${name}: median frame in scrolling`, gaps[gaps.length >> 1]);
  note(`${name}: 95th centile frame`, gaps[Math.floor(gaps.length * 0.95)]);
  note(`${name}: characters in a result's link, without its assignment`, results[0].split("#")[1].length);
}

async function timeList(page, note, name, lines) {
  await page.locator("nav a").first().click();
  await page.locator("#list").fill(lines.join("\n"));
  note(`${name}: preview`, await timeClick(page, ".making .primary", `.items li:nth-child(${lines.length})`));
  note(`${name}: link`, await timeClick(page, "form .primary", "#link"));
  note(`${name}: characters in the link's fragment`, (await page.locator("#link").inputValue()).split("#")[1].length);
}

const [site, browser, figures] = [await host("/"), await chromium.launch(CHROMIUM), {}];
const note = (name, value) => (figures[name] ??= []).push(value);
const sentence = (n, length) =>
  `${words(500)
    .slice(n % 300, (n % 300) + length)
    .join(" ")}.`;
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}teacher.html`);
  await timeList(page, note, "50 words", words(50));
  await timeList(
    page,
    note,
    "500 sentences of 12 words",
    words(500).map((_, n) => sentence(n, 12)),
  );
  await timeClass(page, note, 30, 20);
  await timeClass(page, note, 400, 50);
  await page.close();
}
for (const [name, values] of Object.entries(figures)) {
  console.log(`${name}: ${Math.round(values.sort((a, b) => a - b)[RUNS >> 1])} (least ${Math.round(values[0])})`);
}
await browser.close();
site.stop();
