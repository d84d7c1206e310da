// The site's files on the device, for the page and the service worker alike. Each is kept under its hash, so an
// update downloads only what changed, and is checked against it, so that no damaged file or other release's is used.

/* exported fetchAndKeep, keepAll, lacksFiles, forgetOldFiles, readNote, writeNote */

const ROOT = new URL(".", location.href).href;
// One origin may host several copies of the site.
const STORE = `saywell ${ROOT}`;
/** Milliseconds to wait before each new try at a download that is getting no further. */
const RETRIES = [300, 1000, 3000];
/** Milliseconds to wait for the same download in another tab or the service worker. */
const PATIENCE = 60_000;

/** @typedef {{response: Response, kept: Promise<boolean>}} Fetched `kept` tells whether the file could be stored */

/**
 * @typedef {object} Unpacker the exports of crates/packing
 * @property {WebAssembly.Memory} memory
 * @property {(bytes: number) => number} reserve
 * @property {(from: number, bytes: number, baseBytes: number, isTable: boolean) => number} unpack
 */

/** @typedef {{hash: string, bytes: number}} Contents */
/** @typedef {Contents & {suffix: string, base: string}} Packing how a file lies on the host: docs/hosting.md */
/** @typedef {Contents & {packed?: Packing}} Listed */
/** @typedef {Record<string, Listed>} Release */
/** @typedef {Listed & {path: string, url: string}} Wanted `url` is its address in the store too */

/**
 * @param {string} path
 * @param {Listed} listed
 * @returns {Wanted}
 */
function versioned(path, listed) {
  return { path, ...listed, url: `${ROOT}${path === "index.html" ? "" : path}?v=${listed.hash}` };
}

/**
 * @param {Release} release
 * @returns {string[]} all but files.js, which the service worker writes itself
 */
function keptPaths(release) {
  return Object.keys(release).filter((path) => path !== "files.js");
}

/**
 * @param {Wanted} wanted
 * @param {Blob} file
 * @returns {Promise<boolean>}
 */
async function isIntact({ path, hash, bytes }, file) {
  // Some hosts add to the HTML that they serve.
  if (path.endsWith(".html")) return /store\.js.*<\/html>/s.test(await file.text());
  // An insecure page cannot hash.
  if (file.size !== bytes || !crypto.subtle) return file.size === bytes;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}

/**
 * Gives the host's headers, then the file piece by piece. A download that is cut off goes on from where it stopped.
 * @param {Wanted} wanted
 * @returns {AsyncGenerator<Headers | Uint8Array<ArrayBuffer>, void>}
 */
async function* pieces(wanted) {
  const received = [];
  let [size, failures, begun] = [0, 0, false];
  for (;;) {
    try {
      const headers = size > 0 ? { range: `bytes=${size}-` } : undefined;
      const response = await fetch(wanted.url, { cache: "no-store", headers });
      if (response.status >= 500) throw new TypeError(`${wanted.path}: status ${response.status}`);
      if (!response.ok || !response.body) throw new Error(`${wanted.path}: status ${response.status}`);
      if (!begun) yield response.headers;
      begun = true;
      // A host that knows nothing of ranges starts again.
      let seen = response.status === 206 ? 0 : size;
      for (let reader = response.body.getReader(), read; !(read = await reader.read()).done;) {
        const piece = read.value.slice(seen);
        seen -= read.value.length - piece.length;
        if (piece.length === 0) continue;
        [size, failures] = [size + piece.length, 0];
        received.push(new Blob([piece]));
        yield piece;
      }
      if (await isIntact(wanted, new Blob(received))) return;
      const Fault = size < wanted.bytes ? TypeError : Error;
      throw new Fault(`${wanted.path} is damaged, or belongs to another release`);
    } catch (error) {
      // fetch reports a lost connection as a TypeError, and only that is worth another try.
      if (!(error instanceof TypeError) || failures === RETRIES.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRIES[failures++]));
    }
  }
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @param {Packing} packing
 * @param {number} bytes that it unpacks to
 * @param {Release} release
 * @returns {ReadableStream<Uint8Array>}
 */
function unpacked(body, { suffix, base }, bytes, release) {
  if (suffix === ".zz") return body.pipeThrough(new DecompressionStream("deflate"));
  /** @param {string} path */
  const read = async (path) => (await fetchAndKeep(path, release)).response.blob();
  return new ReadableStream({
    async start(stream) {
      const parts = [read("unpack.wasm"), base ? read(base) : new Blob(), new Response(body).blob()];
      const [unpacker, known, file] = await Promise.all(parts);
      const { instance } = await WebAssembly.instantiate(await unpacker.arrayBuffer());
      const { memory, reserve, unpack } = /** @type {Unpacker} */ (instance.exports);
      const input = new Uint8Array(await new Blob([known, file]).arrayBuffer());
      const from = reserve(input.length);
      new Uint8Array(memory.buffer).set(input, from);
      const to = unpack(from, input.length, known.size, suffix === ".table.lzma");
      stream.enqueue(new Uint8Array(memory.buffer, to, bytes).slice());
      stream.close();
    },
  });
}

/**
 * @param {Wanted} wanted
 * @param {Cache | undefined} store
 * @param {Release} release
 * @returns {Promise<Fetched>} the response's body fails unless the whole file arrives intact
 */
async function fromHost(wanted, store, release) {
  const { path, packed } = wanted;
  const source = pieces(packed ? versioned(path + packed.suffix, packed) : wanted);
  const headers = new Headers(/** @type {Headers} */ ((await source.next()).value));
  ["content-encoding", "content-length", "vary"].forEach((name) => headers.delete(name));
  const body = new ReadableStream({
    async pull(stream) {
      const { done, value } = await source.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
  });
  if (path.endsWith(".wasm")) headers.set("content-type", "application/wasm");
  const response = new Response(packed ? unpacked(body, packed, wanted.bytes, release) : body, { headers });
  const keeping = store?.put(wanted.url, response.clone()) ?? Promise.reject();
  return { response, kept: keeping.then(() => true).catch(() => false) };
}

/**
 * @param {Wanted} wanted
 * @param {Cache | undefined} store
 * @returns {Promise<Fetched | undefined>} nothing if the file is missing, or was damaged and has been deleted
 */
async function fromStore(wanted, store) {
  const stored = await store?.match(wanted.url).catch(() => undefined);
  if (!stored) return undefined;
  const file = await stored.blob().catch(() => new Blob());
  if (await isIntact(wanted, file).catch(() => false)) {
    return { response: new Response(file, { headers: stored.headers }), kept: Promise.resolve(true) };
  }
  await store?.delete(wanted.url);
  return undefined;
}

/**
 * @param {string} name
 * @returns {Promise<() => void>} ends the turn. Where locks are refused or slow in coming, everyone goes ahead
 */
function takeTurn(name) {
  return new Promise((granted) => {
    const hold = () => new Promise((release) => granted(() => release(undefined)));
    const turn = navigator.locks?.request(name, { signal: AbortSignal.timeout(PATIENCE) }, hold) ?? Promise.reject();
    turn.catch(() => granted(() => {}));
  });
}

/**
 * @param {string} path a key of the release
 * @param {Release} release
 * @returns {Promise<Fetched>}
 */
async function fetchAndKeep(path, release = FILES) {
  if (!Object.hasOwn(release, path)) throw new Error(`${path} is not part of the site`);
  const wanted = versioned(path, release[path]);
  // There is no store on an insecure page, or in some private windows.
  const store = await globalThis.caches?.open(STORE).catch(() => undefined);
  const endTurn = await takeTurn(wanted.url);
  const fetched = fromStore(wanted, store).then((stored) => stored ?? fromHost(wanted, store, release));
  fetched.then(({ kept }) => kept).then(endTurn, endTurn);
  return fetched;
}

/**
 * Checks every stored file, and downloads those that are missing or damaged.
 * @returns {Promise<void>}
 */
async function keepAll() {
  const kept = await Promise.all(keptPaths(FILES).map(async (path) => (await fetchAndKeep(path)).kept));
  if (kept.includes(false)) throw new Error("the site's files could not all be stored");
}

/** @returns {Promise<string[]>} */
async function storedFiles() {
  return (await (await caches.open(STORE)).keys()).map(({ url }) => url).filter((url) => url.includes("?v="));
}

/**
 * @param {Release} release
 * @returns {Promise<boolean>}
 */
async function lacksFiles(release) {
  const stored = await storedFiles();
  return keptPaths(release).some((path) => !stored.includes(versioned(path, release[path]).url));
}

/**
 * @param {Release} release the one whose files stay
 * @returns {Promise<void>}
 */
async function forgetOldFiles(release) {
  const [store, current] = [
    await caches.open(STORE),
    keptPaths(release).map((path) => versioned(path, release[path]).url),
  ];
  await Promise.all((await storedFiles()).filter((url) => !current.includes(url)).map((old) => store.delete(old)));
}

/** @typedef {"served" | "newest"} Note the release that pages get, and the latest that was stored whole */

/**
 * @param {Note} name
 * @returns {Promise<Release | undefined>} nothing if it is missing or damaged
 */
async function readNote(name) {
  try {
    const release = await (await (await caches.open(STORE)).match(`${ROOT}?${name}`))?.json();
    return release["files.js"].hash && release;
  } catch {
    return undefined;
  }
}

/**
 * @param {Note} name
 * @param {Release} release
 * @returns {Promise<void>}
 */
async function writeNote(name, release) {
  await (await caches.open(STORE)).put(`${ROOT}?${name}`, new Response(JSON.stringify(release)));
}
