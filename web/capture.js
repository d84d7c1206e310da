// The audio worklet: passes the microphone's samples to the page, a few dozen milliseconds at a time.

const CHUNK = 2048;

class Capture extends AudioWorkletProcessor {
  chunk = new Float32Array(CHUNK);
  filled = 0;

  /**
   * @param {Float32Array[][]} inputs
   * @returns {boolean}
   */
  process([[samples]]) {
    for (const sample of samples ?? []) {
      this.chunk[this.filled++] = sample;
      if (this.filled === CHUNK) {
        this.port.postMessage(this.chunk);
        this.filled = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
