// The site's data files for the page: each is fetched once, from the offline copy where there is one.

/** @type {Map<string, Promise<Blob>>} */
const asked = new Map();

/**
 * @param {string} path
 * @returns {Promise<Blob> | undefined} nothing if the site has no such file
 */
export function siteFile(path) {
  if (Object.hasOwn(FILES, path) && !asked.has(path)) {
    const blob = fetchAndKeep(path).then(({ response }) => response.blob());
    blob.catch(() => asked.delete(path));
    asked.set(path, blob);
  }
  return asked.get(path);
}
