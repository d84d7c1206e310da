// Makes the site work offline, says when it does, keeps it up to date, and offers to install it.

/* global keepAll, readNote */

const WORKER = "service-worker.js";
/** Milliseconds between looks for a new release. */
const LOOK_EVERY = 3_600_000;
/** Milliseconds that the service worker may take to switch releases. */
const ANSWER_WITHIN = 5000;

const install = /** @type {HTMLButtonElement} */ (document.getElementById("install"));

/** @typedef {"saving" | "ready" | "updated" | "refused"} OfflineState */

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  install.hidden = false;
  install.onclick = () => {
    install.hidden = true;
    /** @type {Event & {prompt(): void}} */ (event).prompt();
  };
});

/**
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState} state
 * @returns {Promise<void>}
 */
function reaches(worker, state) {
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === state) resolve();
      if (worker.state === "redundant") reject(new Error("the site's files could not be stored"));
    });
  });
}

/** @returns {Promise<boolean>} */
async function isOutdated() {
  const newest = await readNote("newest");
  return newest !== undefined && newest["files.js"].hash !== FILES["files.js"].hash;
}

/**
 * Starts the page again in a newer release that is stored, unless another tab is using the old one.
 * @returns {Promise<void>}
 */
async function enterNewRelease() {
  const worker = navigator.serviceWorker?.controller;
  // The worker may be that of another copy of the site, further up the path.
  if (worker?.scriptURL !== ROOT + WORKER || !(await isOutdated())) return;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("switch if alone", [port2]);
  const switched = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WITHIN, false);
  });
  if (!switched) return;
  location.reload();
  await new Promise(() => {});
}

/**
 * Stores or mends this release, then downloads any newer one.
 * @param {(state: OfflineState) => void} report
 * @returns {Promise<void>}
 */
async function tend(report) {
  try {
    const registration = await navigator.serviceWorker.register(WORKER, { updateViaCache: "none" });
    const first = !registration.active && (registration.installing ?? registration.waiting);
    if (first) {
      report("saving");
      await reaches(first, "activated");
      return report("ready");
    }
    await keepAll();
    report("ready");
    // With no connection there is no update, and nothing to say.
    await registration
      .update()
      .then(() => registration.installing && reaches(registration.installing, "installed"))
      .catch(() => {});
    if (navigator.serviceWorker.controller && (await isOutdated())) report("updated");
  } catch {
    report("refused");
  }
}

/**
 * @param {(state: OfflineState) => void} report
 * @returns {Promise<void>}
 */
export async function keepOffline(report) {
  let last = -Infinity;
  /** @param {number} unlessWithin milliseconds */
  const look = async (unlessWithin) => {
    if (document.hidden && last > 0) return;
    if (Date.now() - last < unlessWithin) return;
    last = Date.now();
    await tend(report);
  };
  addEventListener("online", () => look(0));
  // An installed copy may stay open for weeks, and its timers sleep while it is hidden.
  document.addEventListener("visibilitychange", () => look(LOOK_EVERY));
  setInterval(() => look(0), LOOK_EVERY);
  await look(0);
}

// This holds back the modules that import it, so nothing has begun that a reload could interrupt.
await enterNewRelease().catch(() => {});
