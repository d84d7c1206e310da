// The learners' files in IndexedDB, by path. docs/storage.md describes them.

const VERSION = 1;
const TABLE = "files";
/** Some browsers never answer a request to open. */
const PATIENCE_MS = 5000;
// One origin may host several copies of the site.
const NAME = `saywell ${new URL(".", location.href).pathname}`;

/** @type {BroadcastChannel | undefined} */
let otherTabs;
try {
  otherTabs = new BroadcastChannel(NAME);
} catch {
  // Firefox may refuse this along with all storage, and then there is nothing to tell other tabs of.
}

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  const forget = () => (connection = undefined);
  if (!connection) {
    connection = new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, VERSION);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        // A newer release cannot upgrade the format while this tab holds it open.
        database.onversionchange = database.onclose = () => {
          database.close();
          forget();
        };
        resolve(database);
      };
      setTimeout(() => reject(new DOMException("", "TimeoutError")), PATIENCE_MS);
    });
    connection.catch(forget);
  }
  return connection;
}

/**
 * Either all of `work` is done, or none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const transaction = (await connect()).transaction(TABLE, mode);
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const result = work(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(result);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** @param {string} prefix */
const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * @param {string} prefix
 * @param {boolean} withContents without them, every file is given as empty
 * @returns {Promise<Map<string, Uint8Array>>}
 */
export async function readFiles(prefix, withContents) {
  const range = startingWith(prefix);
  const { paths, contents } = await transact("readonly", (table) => ({
    paths: table.getAllKeys(range),
    contents: withContents ? table.getAll(range) : undefined,
  }));
  const all = contents?.result ?? [];
  return new Map(paths.result.map((path, n) => [String(path), all[n] ?? new Uint8Array()]));
}

/**
 * @param {Map<string, Uint8Array>} files to write
 * @param {string[]} prefixes to delete
 * @returns {Promise<void>}
 */
export async function changeFiles(files, prefixes) {
  await transact("readwrite", (table) => {
    prefixes.forEach((prefix) => table.delete(startingWith(prefix)));
    files.forEach((bytes, path) => table.put(bytes, path));
  });
  otherTabs?.postMessage("changed");
}

/** @param {() => void} listener called whenever another tab has changed a file */
export function watchFiles(listener) {
  otherTabs?.addEventListener("message", () => listener());
}

/**
 * @param {boolean} ask whether to ask for it, which some browsers put to the user
 * @returns {Promise<boolean>} whether the browser will keep the files when space runs low
 */
export async function isPersistent(ask) {
  return (ask ? navigator.storage?.persist?.() : navigator.storage?.persisted?.()) ?? false;
}
