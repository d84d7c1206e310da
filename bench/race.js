// Times Saywell beside onnxruntime-web. docs/speed.md has the method, and `cargo xtask bench` sets it up.

import { parseArgs } from "node:util";
import { BROWSERS, host, median } from "./browser.js";

/** @type {Record<string, Parameters<typeof import("./page.js").race>[0]>} */
const INPUTS = {
  word: { seconds: 1, rounds: 31, warming: 10, sameWeights: true, wav2vec2Rounds: 5 },
  sentence: { seconds: 5, rounds: 21, warming: 3, sameWeights: true, wav2vec2Rounds: 5 },
  passage: { seconds: 60, rounds: 3, warming: 0, sameWeights: true, wav2vec2Rounds: 1 },
  long: { seconds: 180, rounds: 3, warming: 0, sameWeights: false, wav2vec2Rounds: 0 },
};

const { values: options } = parseArgs({
  options: {
    browsers: { type: "string", default: Object.keys(BROWSERS).join() },
    inputs: { type: "string", default: Object.keys(INPUTS).join() },
    "no-wav2vec2": { type: "boolean", default: false },
  },
});

/** @template T @param {string} names parted by commas @param {Record<string, T>} known @returns {[string, T][]} */
const chosen = (names, known) =>
  names.split(",").map((name) => {
    if (!Object.hasOwn(known, name)) throw new Error(`"${name}" is not one of ${Object.keys(known).join(", ")}`);
    return [name, known[name]];
  });

/** @param {import("./page.js").Times} times */
function print(times) {
  for (const [name, all] of Object.entries(times)) {
    const [middle, least] = [median(all), Math.min(...all)].map((time) => time.toFixed(2).padStart(9));
    console.log(`  ${name.padEnd(42)}${middle} ms, at least${least}`);
  }
}

/** @param {import("./page.js").Times} times */
function speedups(times) {
  /** @param {string} name */
  const of = (name) => median(times[name] ?? [NaN]);
  const peer = Math.min(of("onnxruntime-web f32"), of("onnxruntime-web int8"));
  const [same, plain] = [peer / of("relaxed: forward pass"), peer / of("plain: forward pass")];
  return { same, plain, wav2vec2: of("wav2vec2 int8") / of("relaxed: whole assessment") };
}

/** @param {number} ratio */
const shown = (ratio) => (Number.isNaN(ratio) ? "none" : ratio.toFixed(2));

const [browsers, inputs] = [chosen(options.browsers, BROWSERS), chosen(options.inputs, INPUTS)];
const site = await host(".");
let headline = speedups({});
for (const [browser, open] of browsers) {
  const tab = await open(`${site.url}bench/index.html`);
  if (!tab) continue;
  try {
    for (const [input, plan] of inputs) {
      const asked = JSON.stringify(options["no-wav2vec2"] ? { ...plan, wav2vec2Rounds: 0 } : plan);
      /** @type {Awaited<ReturnType<typeof import("./page.js").race>>} */
      const { times, gaps, words, megabytes } = await tab.evaluate(`bench.then((page) => page.race(${asked}))`);
      console.log(`${browser} ${tab.version}, ${input}: ${plan.seconds} s, ${words} words`);
      print(times);
      const [ratios, whole] = [speedups(times), median(times["relaxed: whole assessment"]) / plan.seconds];
      console.log(`  ${whole.toFixed(2)} ms for each second, in ${megabytes.toFixed(0)} MB of wasm memory`);
      for (const [name, gap] of Object.entries(gaps)) console.log(`  mean gap to ${name}'s logits: ${gap.toFixed(3)}`);
      console.log(
        `  speed-ups: ${Object.entries(ratios)
          .map(([name, ratio]) => `${name} ${shown(ratio)}`)
          .join(", ")}`,
      );
      if (browser === "chromium" && input === "sentence") headline = ratios;
    }
    console.log(`${browser} ${tab.version}, other work`);
    print(await tab.evaluate("bench.then((page) => page.chores())"));
  } finally {
    await tab.close();
  }
}
site.stop();
console.log(`speedup_same_weights=${shown(headline.same)} speedup_wav2vec2=${shown(headline.wav2vec2)}`);
