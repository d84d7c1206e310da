// Downloads the engine and its language pack, and runs them in a worker.

import { engineBuild } from "./simd.js";

const PACK = "en/";

/**
 * @param {string} path
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<ArrayBuffer>}
 */
async function download(path, onBytes) {
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const { response, kept } = await fetchAndKeep(path);
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  // A full or forbidden store only means that the site will not work offline, which the page then says.
  await kept;
  return bytes;
}

/**
 * @param {MessagePort} port gets progress from here, and is then handed to the worker
 * @param {MessagePort} pagePort the other end, for what must be said once `port` is gone
 * @returns {Promise<boolean>} whether everything arrived
 */
export async function startEngine(port, pagePort) {
  /** @param {string} id of a message in locales/ @param {unknown} detail */
  const broken = (id, detail) => JSON.stringify({ Broken: { id, detail: String(detail) } });
  try {
    const wasm = `engine/${engineBuild()}`;
    const names = Object.keys(FILES).filter((path) => path.startsWith(PACK));
    const paths = [wasm, "engine/bindings.js", "worker.js", ...names];
    const total = paths.reduce((sum, path) => sum + FILES[path].bytes, 0);
    let received = 0;
    /** @param {number} bytes */
    const report = (bytes) => port.postMessage(JSON.stringify({ Loading: (received += bytes) / total }));
    const [module, bindings, script, ...files] = await Promise.all(paths.map((path) => download(path, report)));

    const worker = new Worker(URL.createObjectURL(new Blob([bindings, script], { type: "text/javascript" })));
    worker.onerror = (event) =>
      pagePort.dispatchEvent(new MessageEvent("message", { data: broken("engine-stopped", event.message) }));
    const pack = new Map(names.map((path, n) => [path.slice(PACK.length), files[n]]));
    worker.postMessage({ port, module, pack }, [port, module, ...files]);
    return true;
  } catch (error) {
    port.postMessage(broken("engine-download", error));
    return false;
  }
}
