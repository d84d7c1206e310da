// The benchmark's side in the browser. Everything runs on this one thread.

import { RATE, bytesOf, speech, textOf } from "./inputs.js";

/** @typedef {Record<string, number[]>} Times milliseconds, by what was timed */
/** @typedef {{answer(request: string, samples: Float32Array): string, free(): void}} Whole */
/**
 * @typedef {object} Stages
 * @property {(text: string, samples: Float32Array, rate: number, lap: (name: string) => void) => Float32Array} assess
 * @property {(mel: Float32Array) => Float32Array} forward
 */

const BANDS = 80;
/** The mean gap between our logits and a peer's above which the two are not the same model. They are about 10 apart. */
const SAME_MODEL = 0.3;

const runtime = "/bench/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs";
/** @type {typeof import("onnxruntime-web")} */
const ort = await import(runtime);
ort.env.wasm.numThreads = 1;

/** @type {string[]} */
const packFiles = JSON.parse(await textOf("bench/work/en/"));
/** @param {string} name @returns {Promise<[string, ArrayBuffer]>} */
const packFile = async (name) => [name, await bytesOf(`bench/work/en/${name}`)];
const pack = new Map(await Promise.all(packFiles.map(packFile)));
const words = await textOf("web/lessons/frequent-words.txt");
const bindings = await textOf("bench/work/engine/bindings.js");

/**
 * A new instance of the engine, with a memory of its own.
 * @param {string} build
 * @returns {Promise<{memory: WebAssembly.Memory, whole(): Whole, stages(): Stages}>}
 */
async function instantiate(build) {
  const bound = new Function(`${bindings}; return wasm_bindgen;`)();
  const { memory } = await bound({ module_or_path: await bytesOf(`bench/work/engine/${build}.wasm`) });
  return { memory, whole: () => new bound.Whole(pack), stages: () => new bound.Stages(pack, words) };
}

/** @param {Whole} whole @param {unknown} request @param {Float32Array} samples */
const ask = (whole, request, samples = new Float32Array()) => whole.answer(JSON.stringify(request), samples);

/** @param {Whole} whole @param {{text: string, samples: Float32Array}} speech */
function assess(whole, { text, samples }) {
  const exercise = { text, accent: "any", strictness: "normal", mistakes: { usual: {}, hallmarks: {} }, habits: [] };
  const reply = ask(whole, { Assess: { attempt: 0, exercise, rate: RATE } }, samples);
  if (!reply.includes('"status":"assessed"')) throw new Error(`the speech was not assessed: ${reply.slice(0, 200)}`);
}

/**
 * @template T
 * @param {Times} times
 * @param {string} name
 * @param {() => T} work
 * @returns {Promise<Awaited<T>>}
 */
async function timed(times, name, work) {
  const start = performance.now();
  const result = await work();
  (times[name] ??= []).push(performance.now() - start);
  return result;
}

const engines = await Promise.all(
  ["relaxed", "plain"].map(async (build) => {
    const instance = await instantiate(build);
    const whole = instance.whole();
    ask(whole, { Vocabulary: words });
    return { build, whole, stages: instance.stages() };
  }),
);

/** @param {string} name @param {number} time the input's length, which lets the runtime fold every shape */
const session = (name, time) =>
  ort.InferenceSession.create(`/bench/work/${name}.onnx`, { freeDimensionOverrides: { time } });

/** @param {Float32Array} a @param {Float32Array} b */
const meanGap = (a, b) => a.reduce((sum, value, n) => sum + Math.abs(value - b[n]), 0) / b.length;

/**
 * Times every runner in turn, round after round.
 * @param {{seconds: number, rounds: number, warming: number, sameWeights: boolean, wav2vec2Rounds: number}} plan
 * @returns {Promise<{times: Times, gaps: Record<string, number>, words: number, megabytes: number}>}
 */
export async function race({ seconds, rounds, warming, sameWeights, wav2vec2Rounds }) {
  const [input, { samples }] = [await speech(seconds, RATE), await speech(seconds, 16_000)];
  const mel = engines[0].stages.assess(input.text, input.samples, RATE, () => {});
  const logits = engines[0].stages.forward(mel);
  const features = new ort.Tensor(mel, [mel.length / BANDS, BANDS]);
  const peers = [];
  for (const type of sameWeights ? ["f32", "int8"] : []) {
    peers.push({ name: `onnxruntime-web ${type}`, model: await session(`same-${type}`, features.dims[0]) });
  }
  const wav2vec2 = wav2vec2Rounds ? await session("wav2vec2-int8", samples.length) : undefined;

  /** @type {[Times, Record<string, number>]} */
  const [kept, gaps] = [{}, {}];
  for (let round = -warming; round < rounds; round++) {
    const times = round < 0 ? {} : kept;
    for (const { build, whole, stages } of engines) {
      let last = 0;
      stages.assess(input.text, input.samples, RATE, (name) => {
        if (name) (times[`${build}: ${name}`] ??= []).push(performance.now() - last);
        last = performance.now();
      });
      const own = await timed(times, `${build}: forward pass`, () => stages.forward(mel));
      if (meanGap(own, logits) !== 0) throw new Error("the two builds give different logits");
      await timed(times, `${build}: whole assessment`, () => assess(whole, input));
    }
    for (const { name, model } of peers) {
      const outputs = await timed(times, name, () => model.run({ input: features }));
      gaps[name] = meanGap(logits, /** @type {Float32Array} */ (outputs.logits.data));
      if (!(gaps[name] < SAME_MODEL)) throw new Error(`${name} gives other logits: the mean gap is ${gaps[name]}`);
    }
    if (wav2vec2 && round >= -1 && round < wav2vec2Rounds) {
      await timed(times, "wav2vec2 int8", () => wav2vec2.run({ input: new ort.Tensor(samples, [1, samples.length]) }));
    }
  }
  await Promise.all([wav2vec2?.release(), ...peers.map(({ model }) => model.release())]);

  const fresh = await instantiate("relaxed");
  assess(fresh.whole(), input);
  return { times: kept, gaps, words: input.text.split(" ").length, megabytes: fresh.memory.buffer.byteLength / 1e6 };
}

/**
 * Times what the engine does besides assessing.
 * @returns {Promise<Times>}
 */
export async function chores() {
  const [instance, times] = [await instantiate("relaxed"), {}];
  const common = words.split("\n");
  const texts = {
    "one listed word": "think",
    "one guessed word": "flibbertine",
    "5,000 characters of listed words": common.join(" ").slice(0, 5000),
    "5,000 characters of guessed words": common.join("quil ").slice(0, 5000),
  };
  for (let round = 0; round < 5; round++) {
    const whole = await timed(times, "loading the pack", instance.whole);
    await timed(times, "looking up the candidate words", () => ask(whole, { Vocabulary: words }));
    for (const [name, text] of Object.entries(texts)) {
      await timed(times, name, () => ask(whole, { Read: { text, accent: "any" } }));
    }
    whole.free();
  }
  return times;
}
