// Times a live attempt in Chromium, from the recording's end to the painted verdict, with a WAV file played into the
// microphone: `node tests/latency.js TEXT AUDIO [ATTEMPTS]`, after `cargo xtask dist`. docs/live.md has the method.

import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM, host, microphone, recordButton } from "./harness.js";

const [text, audio, attempts = 1] = process.argv.slice(2);

/** In the page: notes when each piece of audio is sent to the engine, and presses Stop after `stopAfter` samples. */
function watchPage() {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    const run = window.run;
    if (message[0] === '"Samples"') {
      run.sent.push(performance.now());
      if ((run.samples += message[1].length) >= run.stopAfter && !run.stopped) {
        run.stopped = performance.now();
        setTimeout(() => document.querySelector(".record.live")?.click());
      }
    }
    postMessage.call(this, message, ...rest);
  };
  /** The time just after the first frame that is painted while `holds` does. */
  window.painted = (holds) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      const look = () => (holds() ? port2.postMessage("") : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
}

/** In the worker: counts the pieces that a take needed, and notes the length of its last draft. */
function watchEngine() {
  const { prototype } = (0, eval)("wasm_bindgen").Saywell;
  const { answer } = prototype;
  prototype.answer = function (request, samples) {
    if (request.startsWith('{"Start"')) self.take = { pieces: 0, busy: 0 };
    const started = performance.now();
    const reply = answer.call(this, request, samples);
    if (!self.take || self.take.over) return reply;
    self.take.busy += performance.now() - started;
    self.take.pieces += request === '"Samples"';
    self.take.draft = Number(/^\{"Draft".{0,40}"samples":(\d+)/.exec(reply)?.[1] ?? self.take.draft);
    self.take.over = /^\{"(Done|Confirmed)/.test(reply);
    return reply;
  };
}

const site = await host("/");
const browser = await chromium.launch({
  ...CHROMIUM,
  args: [...CHROMIUM.args, ...microphone(resolve(audio)), "--use-fake-ui-for-media-stream"],
});

/** Prints the times of some attempts on a fresh page, and gives the sample at which the speech ended. */
async function measure(name, stopAfter) {
  const page = await browser.newPage({ viewport: { width: 375, height: 740 } });
  await page.addInitScript(watchPage);
  await page.goto(`${site.url}#say=${encodeURIComponent(text)}`);
  await page.getByText("Ready to use offline").waitFor();
  const [worker] = page.workers();
  await worker.evaluate(watchEngine);
  const [verdicts, wholes] = [[], []];
  let run, take;
  for (let attempt = 0; attempt < attempts; attempt++) {
    await page.evaluate((stopAfter) => (window.run = { sent: [], samples: 0, stopAfter }), stopAfter);
    await recordButton(page).click();
    await page.getByText("Speak now").waitFor();
    run = await page.evaluate(async () => {
      const has = (selector) => document.querySelector(selector);
      const waits = [() => has(".summary"), () => has(".summary") && !has(".word:not([data-mark])")];
      const [verdict, whole] = await Promise.all(waits.map(window.painted));
      return { ...window.run, verdict, whole, rate: new AudioContext().sampleRate };
    });
    take = await worker.evaluate(() => self.take);
    const end = run.stopped ?? run.sent[take.pieces - 1];
    verdicts.push(Math.round(run.verdict - end));
    wholes.push(Math.round(run.whole - end));
    await page.waitForTimeout(500);
  }
  const bytes = await Promise.all([
    worker.evaluate(() => (0, eval)("wasm_bindgen").initSync().memory.buffer.byteLength),
    page.evaluate(async () => (await import("./saywell-app.js")).initSync().memory.buffer.byteLength),
  ]);
  const [engine, app] = bytes.map((bytes) => Math.round(bytes / 1e6));
  const seconds = run.samples / run.rate;
  const busy = (take.busy / seconds / 10).toFixed(1);
  console.log(`${name}: verdict after ${verdicts.join(" ")} ms, every word after ${wholes.join(" ")} ms`);
  console.log(
    `  engine busy ${busy}% of ${seconds.toFixed(1)} s; wasm memory ${engine} MB in the engine, ${app} MB in the page`,
  );
  await page.close();
  // A draft is made 0.3 s into a pause.
  return (seconds) => take.draft + (seconds - 0.3) * run.rate;
}

const afterSpeech = await measure("automatic stop", Infinity);
await measure("Stop 0.5 s after the speech", afterSpeech(0.5));
await measure("Stop as the speech ends", afterSpeech(0));
await browser.close();
site.stop();
