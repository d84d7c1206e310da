// The microphone's raw samples.

import { ENGINE } from "./assets.js";

/**
 * @param {string | undefined} deviceId
 * @param {(samples: Float32Array) => void} onSamples
 * @param {(error: unknown) => void} onFailure
 * @param {AbortSignal} signal lets go of the microphone, even if it has yet to open
 * @returns {number} the sample rate. It is the device's own, since Firefox connects a microphone to no other
 */
export function openMicrophone(deviceId, onSamples, onFailure, signal) {
  if (!globalThis.navigator?.mediaDevices) throw new Error("the microphone needs a browser, on HTTPS or localhost");
  const context = new AudioContext();
  /** Some browsers collect nodes that nothing refers to, and the sound stops. @type {MediaStreamAudioSourceNode=} */
  let source;
  /** @type {MediaStreamTrack[]} */
  let tracks = [];
  const stopTracks = () => tracks.forEach((track) => track.stop());
  signal.addEventListener("abort", () => {
    stopTracks();
    source?.disconnect();
    context.close();
  });

  async function connect() {
    // All else is made ready first, so that the microphone's very first samples are kept.
    await context.audioWorklet.addModule(ENGINE["capture.js"]);
    signal.throwIfAborted();
    const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    capture.port.onmessage = ({ data }) => signal.aborted || onSamples(data);
    capture.connect(context.destination);
    // The browser's own clean-up erases quiet consonants.
    const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    const audio = { ...raw, deviceId: deviceId && { exact: deviceId } };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    tracks = stream.getTracks();
    if (signal.aborted) return stopTracks();
    tracks[0].onended = () => onFailure(new Error("the microphone was unplugged or switched off"));
    source = context.createMediaStreamSource(stream);
    source.connect(capture);
    await context.resume();
  }
  connect().catch(onFailure);
  return context.sampleRate;
}
