// The site's files on the device, for the page and the service worker alike. Each is kept under its hash,
// so an update downloads only what changed.

/* exported fetchAndKeep, forgetOldFiles */

const ROOT = new URL(".", location.href).href;
// One origin may host several copies of the site.
const STORE = `saywell ${ROOT}`;

/**
 * @param {string} path a key of FILES
 * @returns {string}
 */
function versioned(path) {
  return `${ROOT}${path === "index.html" ? "" : path}?v=${FILES[path].hash}`;
}

/**
 * @param {string} path a key of FILES
 * @returns {Promise<{response: Response, kept: Promise<boolean>}>} `kept` tells whether the file could be stored
 */
async function fetchAndKeep(path) {
  // There is no store on an insecure page, or in some private windows.
  const store = await globalThis.caches?.open(STORE).catch(() => undefined);
  const stored = await store?.match(versioned(path));
  if (stored) return { response: stored, kept: Promise.resolve(true) };
  const response = await fetch(versioned(path));
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  const keeping = store?.put(versioned(path), response.clone()) ?? Promise.reject();
  return {
    response,
    kept: keeping.then(
      () => true,
      () => false,
    ),
  };
}

/** @returns {Promise<void>} */
async function forgetOldFiles() {
  const store = await caches.open(STORE);
  const current = new Set(Object.keys(FILES).map(versioned));
  await Promise.all((await store.keys()).filter(({ url }) => !current.has(url)).map((old) => store.delete(old)));
}
