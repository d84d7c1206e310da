// Serves the site from the device. The browser installs this again whenever files.js changes.

importScripts("files.js", "store.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  const keepAll = Promise.all(Object.keys(FILES).map(async (path) => (await fetchAndKeep(path)).kept));
  event.waitUntil(
    keepAll.then((kept) =>
      kept.every(Boolean) ? worker.skipWaiting() : Promise.reject(new Error("the store is full")),
    ),
  );
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(forgetOldFiles().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = (url.origin + url.pathname).replace(ROOT, "") || "index.html";
  // The page has already looked in the store for what it asks for by version.
  const byVersion = event.request.mode !== "navigate" && url.searchParams.has("v");
  if (event.request.method === "GET" && Object.hasOwn(FILES, path) && !byVersion) {
    event.respondWith(fetchAndKeep(path).then(({ response }) => response));
  }
});
