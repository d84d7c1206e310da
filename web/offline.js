// Makes the site work offline, says when it does, and offers to install it.

const install = /** @type {HTMLButtonElement} */ (document.getElementById("install"));
const status = /** @type {HTMLElement} */ (document.getElementById("offline"));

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

/** @returns {Promise<void>} */
export async function keepOffline() {
  try {
    if (!navigator.serviceWorker.controller) status.textContent = "Saving for use without a connection…";
    const { active, installing, waiting } = await navigator.serviceWorker.register("service-worker.js", {
      updateViaCache: "none",
    });
    const arriving = installing ?? waiting;
    if (!active && arriving) await activated(arriving);
    status.textContent = "✓ Ready to use offline";
  } catch {
    status.textContent = "This browser would not store Saywell here, so it needs a connection.";
  }
}
