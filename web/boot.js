// Starts the page, then the engine, then makes the site available offline.

import { startEngine } from "./engine.js";
import { keepOffline } from "./offline.js";
import init, { start, translate } from "./saywell-app.js";

/** Milliseconds for which a first visit's other files wait for a learner to begin, and then for the verdict. */
const [TO_BEGIN, TO_FINISH] = [1500, 20_000];

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
let hasBegun = false;
for (const kind of ["click", "change"]) addEventListener(kind, () => (hasBegun = true), { capture: true });

/** @returns {Promise<void>} once there is a verdict, or none is about to come */
async function firstVerdict() {
  const from = performance.now();
  while (!app.querySelector("[data-verdict]") && performance.now() - from < (hasBegun ? TO_FINISH : TO_BEGIN)) {
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}

const { port1, port2 } = new MessageChannel();
const isStored = Boolean(navigator.serviceWorker?.controller);
// On a first visit the page goes first. If it shared a slow line with the model, it would come many seconds later.
let engine = isStored ? startEngine(port2, port1) : undefined;
let showMessages = () => {};
try {
  await init({ module_or_path: (await fetchAndKeep("saywell-app_bg.wasm")).response });
  await start(app, port1);
  showMessages = translate;
  engine ??= startEngine(port2, port1);
} catch (error) {
  const tooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  app.textContent = tooOld
    ? "This browser cannot run Saywell. It needs WebAssembly with SIMD, which browsers have had since 2023."
    : "Saywell could not be downloaded. Check your connection, then reload the page.";
}
// Not sooner, or the service worker would download the model a second time.
if (await engine) {
  if (!isStored) await firstVerdict();
  await keepOffline((state) => {
    offline.dataset.message = `offline-${state}`;
    showMessages();
  });
}
