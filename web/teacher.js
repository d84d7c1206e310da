// Starts the teacher's page, then makes the site available offline.

import { keepOffline } from "./offline.js";
import init, { start, translate } from "./saywell-teacher.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
try {
  await init({ module_or_path: (await fetchAndKeep("saywell-teacher_bg.wasm")).response });
  await start(app);
} catch (error) {
  app.textContent = "Saywell could not be started. Check your connection and that your browser is recent, then reload.";
  throw error;
}
await keepOffline((state) => {
  offline.dataset.message = `offline-${state}`;
  translate();
});
