// What the package offers. Every function loads the engine if nothing has yet.

import { connect, disconnect } from "./connection.js";
import { openMicrophone } from "./microphone.js";

/** @import { Assessment, Channels, Feedback, Options, RecordOptions, Samples, Take } from "./types.js" */

let takes = 0;

/** @param {string} text @param {Options} options @returns {string} */
function task(text, options) {
  if (typeof text !== "string") throw new TypeError("the text comes first, and must be a string");
  return JSON.stringify({ ...options, text });
}

/** @param {Samples | Channels} audio @returns {Float32Array[]} copies, which can be handed to the worker */
function channelsOf(audio) {
  if (!(audio?.sampleRate > 0) || !("getChannelData" in audio || audio.samples?.length >= 0)) {
    throw new TypeError("the audio must be { samples, sampleRate }, or an AudioBuffer");
  }
  if (!("getChannelData" in audio)) return [new Float32Array(audio.samples)];
  return Array.from({ length: audio.numberOfChannels }, (_, n) => new Float32Array(audio.getChannelData(n)));
}

/**
 * Downloads and starts the engine ahead of its first use.
 * @returns {Promise<void>}
 */
export async function load() {
  await connect().loaded;
}

/**
 * Frees the engine's memory. Calls that are under way are rejected.
 * @returns {void}
 */
export function unload() {
  disconnect();
}

/**
 * Assesses a whole recording of a text.
 * @param {string} text
 * @param {Samples | Channels} audio
 * @param {Options} [options]
 * @returns {Promise<Assessment>}
 */
export async function assess(text, audio, options = {}) {
  const [asked, channels] = [task(text, options), channelsOf(audio)];
  const buffers = channels.map(({ buffer }) => buffer);
  return JSON.parse(await connect().call("assess", [asked, channels, audio.sampleRate], buffers));
}

/**
 * Records from the microphone until the text has been said. Call it from a click or a key press: browsers start audio
 * only then.
 * @param {string} text
 * @param {RecordOptions} [options]
 * @returns {Take}
 */
export function record(text, { deviceId, onSamples, onProgress, ...options } = {}) {
  const [asked, id, engine, recording] = [task(text, options), takes++, connect(), new AbortController()];
  let [stop, cancel] = [() => {}, () => {}];
  /** @type {Promise<void>} */
  const ended = new Promise((resolve, reject) => {
    [stop, cancel] = [() => resolve(), () => reject(new DOMException("the recording was cancelled", "AbortError"))];
    let reached = 0;
    /** @param {Float32Array} samples */
    const hear = async (samples) => {
      onSamples?.(samples, rate);
      const take = await engine.call("push", [id, samples]);
      if (recording.signal.aborted) return;
      if (take.reached !== reached) onProgress?.((reached = take.reached));
      if (take.over) resolve();
    };
    const rate = openMicrophone(deviceId, (samples) => hear(samples).catch(reject), reject, recording.signal);
    engine.call("begin", [id, asked, rate]).catch(reject);
  });
  const result = ended
    .finally(() => recording.abort())
    .then(async () => JSON.parse(await engine.call("finish", [id])))
    .finally(() => void engine.call("forget", [id]).catch(() => {}));
  return { result, stop, cancel };
}

/**
 * The words that a text is read as, each as it is written there. It rejects a text that cannot be assessed.
 * @param {string} text
 * @param {Options} [options]
 * @returns {Promise<string[]>}
 */
export async function words(text, options = {}) {
  return connect().call("words", [task(text, options)]);
}

/**
 * Puts an assessment into words for a learner, with a tip for each error.
 * @param {Assessment} assessment
 * @returns {Promise<Feedback>}
 */
export async function explain(assessment) {
  return JSON.parse(await connect().call("explain", [JSON.stringify(assessment)]));
}
