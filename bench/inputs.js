// Speech of any length for the benchmark, joined from the model voice's clips.

/** What most microphones give. */
export const RATE = 48_000;

/** @typedef {{bytes: {start: number, end: number}, seconds: number}} Clip */

/** @param {string} path from the project's root */
export const bytesOf = async (path) => (await fetch(`/${path}`)).arrayBuffer();
/** @param {string} path */
export const textOf = async (path) => new TextDecoder().decode(await bytesOf(path));

/**
 * The longest clips that fit, over a faint hiss, since digital silence would be skipped.
 * @param {number} seconds
 * @param {number} rate
 * @returns {Promise<{text: string, samples: Float32Array}>}
 */
export async function speech(seconds, rate) {
  /** @type {{clips: Record<string, Clip>}} */
  const { clips } = JSON.parse(await textOf("web/lessons/voice.json"));
  const [voice, decoder] = [await bytesOf("web/lessons/voice.bin"), new OfflineAudioContext(1, 1, rate)];
  let noise = 1;
  const samples = Float32Array.from(
    { length: seconds * rate },
    () => (noise = (noise * 48_271) % 2_147_483_647) / 2e12,
  );
  const texts = [];
  let start = 0;
  for (const [text, clip] of Object.entries(clips).sort(([, a], [, b]) => b.seconds - a.seconds)) {
    if (start + clip.seconds > seconds) continue;
    const sound = (await decoder.decodeAudioData(voice.slice(clip.bytes.start, clip.bytes.end))).getChannelData(0);
    const first = Math.round(start * rate);
    sound.forEach((sample, n) => (samples[first + n] += sample));
    texts.push(text);
    start += clip.seconds;
  }
  return { text: texts.join(" "), samples };
}
