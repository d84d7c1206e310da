// Starts the engine and the page side by side, then makes the site available offline.

import { startEngine } from "./engine.js";
import { keepOffline } from "./offline.js";
import init, { start, translate } from "./saywell-app.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
const { port1, port2 } = new MessageChannel();
const engine = startEngine(port2, port1);
let showMessages = () => {};
try {
  await init();
  await start(app, port1);
  showMessages = translate;
} catch (error) {
  const tooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  app.textContent = tooOld
    ? "This browser cannot run Saywell. It needs WebAssembly with SIMD, which browsers have had since 2023."
    : "Saywell could not be downloaded. Check your connection, then reload the page.";
}
// Not sooner, or the service worker would download the model a second time.
if (await engine) {
  await keepOffline((state) => {
    offline.dataset.message = `offline-${state}`;
    showMessages();
  });
}
