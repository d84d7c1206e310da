// Serves the site from the device, one whole release at a time: docs/hosting.md tells the story. The browser installs
// this again whenever files.js changes. Notes in the store say which release is served, not which worker is active,
// because Chromium can stall skipWaiting() for minutes if a page fetches something at the wrong moment.

/* global keepAll, lacksFiles, readNote, writeNote */

importScripts("files.js", "store.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Milliseconds for which a damaged copy waits to hear what release the host has. */
const ASKING_TIME = 3000;

/**
 * @param {string} address
 * @returns {string} a key of FILES, if the address is one of this copy's
 */
function pathOf(address) {
  const url = new URL(address);
  const path = (url.origin + url.pathname).replace(ROOT, "") || "index.html";
  // Some hosts drop ".html" from addresses.
  return path === "teacher" ? "teacher.html" : path;
}

/** @returns {Promise<number>} */
async function openPages() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  return pages.filter(({ url }) => pathOf(url).endsWith(".html")).length;
}

/** @returns {Promise<Release>} */
async function serveNewest() {
  const newest = (await readNote("newest")) ?? FILES;
  await writeNote("served", newest);
  await forgetOldFiles(newest);
  return newest;
}

/**
 * @returns {Promise<Release | undefined>} nothing if files were lost that the host no longer has
 */
async function releaseForVisit() {
  const [served, newest] = [await readNote("served"), await readNote("newest")];
  const isOutdated = newest && newest["files.js"].hash !== served?.["files.js"].hash;
  const mustSwitch = !served || (isOutdated && ((await openPages()) === 0 || (await lacksFiles(served))));
  const release = mustSwitch ? await serveNewest() : served;
  if (!(await lacksFiles(release))) return release;
  const asking = fetch("files.js", { cache: "no-store", signal: AbortSignal.timeout(ASKING_TIME) });
  const list = await asking.then((response) => response.text()).catch(() => "");
  return list.includes("const FILES") && !list.includes(release["files.js"].hash) ? undefined : release;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = pathOf(request.url);
  const isVisit = request.mode === "navigate" && path.endsWith(".html");
  const release = isVisit ? await releaseForVisit().catch(() => FILES) : ((await readNote("served")) ?? FILES);
  if (!release) {
    // The visit starts again as a first one, and still finds the stored files that the releases share.
    await worker.registration.unregister();
    return Response.redirect(request.url);
  }
  if (path === "files.js") {
    const headers = { "content-type": "text/javascript" };
    return new Response(`const FILES = ${JSON.stringify(release)};`, { headers });
  }
  return Object.hasOwn(release, path) ? (await fetchAndKeep(path, release)).response : fetch(request);
}

/**
 * A page that is just starting asks for this. Any other page may be in use.
 * @returns {Promise<boolean>}
 */
async function switchIfAlone() {
  return (await openPages()) <= 1 && Boolean(await serveNewest());
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => writeNote("newest", FILES))));

// A worker is activated only when no page is using another.
worker.addEventListener("activate", (event) => event.waitUntil(serveNewest().then(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  const switching = switchIfAlone().catch(() => false);
  event.waitUntil(switching.then((switched) => event.ports[0].postMessage(switched)));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  // The page has already looked in the store for what it asks for by version.
  const byVersion = mode !== "navigate" && new URL(url).searchParams.has("v");
  if (method === "GET" && url.startsWith(ROOT) && !byVersion) event.respondWith(answer(event.request));
});
