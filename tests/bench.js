// Times the page in Chromium: `node tests/bench.js TEXT AUDIO`, after `cargo xtask dist`.

import { chromium } from "@playwright/test";
import { CHROMIUM, host, recordButton } from "./harness.js";

const RUNS = 15;
const [text, audio] = process.argv.slice(2);
const site = await host("/");
const browser = await chromium.launch(CHROMIUM);

for (const engine of ["relaxed", "plain"]) {
  const page = await browser.newPage();
  if (engine === "plain") await page.addInitScript(() => (WebAssembly.validate = () => false));
  // Each message that the page sends to the engine is timed until its answer.
  await page.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      const sent = performance.now();
      if (message[0]?.startsWith('{"Assess"'))
        this.addEventListener("message", () => window.timed(performance.now() - sent), { once: true });
      postMessage.call(this, message, ...rest);
    };
  });
  let timed;
  await page.exposeFunction("timed", (milliseconds) => timed(milliseconds));
  await page.goto(`${site.url}#say=${encodeURIComponent(text)}`);
  await recordButton(page).click({ trial: true });
  const ready = await page.evaluate(() => performance.now());
  await page.getByText("Ready to use offline").waitFor();
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const answer = new Promise((resolve) => (timed = resolve));
    await page.locator("input[type=file]").setInputFiles(audio);
    times.push(await answer);
  }
  const [first] = times;
  const median = times.sort((a, b) => a - b)[RUNS >> 1];
  console.log(
    `${engine}: ready in ${ready.toFixed(0)} ms, first verdict ${first.toFixed(0)} ms, median ${median.toFixed(0)} ms`,
  );
  await page.close();
}
await browser.close();
site.stop();
