// Times the teacher's page in Chromium, and measures links. docs/formats.md quotes this: node tests/classroom-bench.js

import { chromium } from "@playwright/test";
import { CHROMIUM, host } from "./harness.js";
import { assign, madeUpClass, words } from "./teacher.js";

const [RUNS, FRAMES] = [3, 120];

/** The milliseconds of processor time that the page's main thread spends on a script, and on drawing its outcome. */
async function time(page, script, argument) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  };
  const before = await spent();
  await page.evaluate(script, argument);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  return (await spent()) - before;
}

const click = async ([control, done]) => {
  document.querySelector(control).click();
  while (!document.querySelector(done)) await new Promise((later) => setTimeout(later, 20));
};
const timeClick = (page, control, done) => time(page, click, [control, done]);

const scroll = async (frames) => {
  const grid = document.querySelector(".grid");
  grid.scrollIntoView();
  for (let frame = 0; frame < frames; frame++) {
    grid.scrollBy(25, 46);
    await new Promise(requestAnimationFrame);
  }
};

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
  note(`${name}: a frame of scrolling`, (await time(page, scroll, FRAMES)) / FRAMES);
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
  await timeClass(page, note, 30, 50);
  await timeClass(page, note, 400, 50);
  await page.close();
}
for (const [name, values] of Object.entries(figures)) {
  console.log(`${name}: ${Math.round(values.sort((a, b) => a - b)[RUNS >> 1])} (least ${Math.round(values[0])})`);
}
await browser.close();
site.stop();
