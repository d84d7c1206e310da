// Makes the site work offline, says when it does, and offers to install it.

const install = /** @type {HTMLButtonElement} */ (document.getElementById("install"));

/** @typedef {"saving" | "ready" | "refused"} OfflineState */

/** @param {OfflineState} state */
function show(state) {
  /** @type {HTMLElement} */ (document.getElementById("offline")).textContent = {
    saving: "Saving for use without a connection…",
    ready: "✓ Ready to use offline",
    refused: "This browser would not store Saywell here, so it needs a connection.",
  }[state];
}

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
 * @returns {Promise<void>}
 */
function activated(worker) {
  return new Promise((resolve, reject) => {
    worker.onstatechange = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("the site's files could not be stored"));
    };
  });
}

/**
 * @param {(state: OfflineState) => void} report
 * @returns {Promise<void>}
 */
export async function keepOffline(report = show) {
  try {
    if (!navigator.serviceWorker.controller) report("saving");
    const { active, installing, waiting } = await navigator.serviceWorker.register("service-worker.js", {
      updateViaCache: "none",
    });
    const arriving = installing ?? waiting;
    if (!active && arriving) await activated(arriving);
    report("ready");
  } catch {
    report("refused");
  }
}
