// A static host and the browsers, for every part of the benchmark.

import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import firefox from "selenium-webdriver/firefox.js";
import which from "which";

export const PROJECT = fileURLToPath(new URL("..", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".txt": "text/plain",
  ".svg": "image/svg+xml",
};
/** These give a page its finest clock. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/**
 * Like the meanest hosts, it gzips only the text types that it knows. A subfolder's address gives its list of files.
 * @param {string} folder in the project
 * @returns {Promise<{url: string, sent: {path: string, bytes: number}[], stop(): void}>}
 */
export async function host(folder) {
  /** @type {{path: string, bytes: number}[]} */
  const sent = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname.slice(1) || "index.html";
    const [file, type] = [join(PROJECT, folder, path), TYPES[extname(path)]];
    const plain = await (path.endsWith("/") ? readdir(file).then(JSON.stringify) : readFile(file)).catch(() => {});
    if (plain === undefined) return response.writeHead(404).end();
    const body = type ? gzipSync(plain) : plain;
    sent.push({ path, bytes: body.length });
    response.writeHead(200, { ...ISOLATED, ...(type && { "content-type": type, "content-encoding": "gzip" }) });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, sent, stop: () => server.close().closeAllConnections() };
}

export const launchChromium = () =>
  chromium.launch({ executablePath: which.sync("chromium", { nothrow: true }) ?? undefined });

/** @typedef {{version: string, evaluate(script: string): Promise<any>, close(): Promise<void>}} Tab */

/** @type {Record<string, (url: string) => Promise<Tab | undefined>>} each gives nothing if it is not installed */
export const BROWSERS = {
  async chromium(url) {
    const browser = await launchChromium();
    const page = await browser.newPage();
    await page.goto(url);
    return { version: browser.version(), evaluate: (script) => page.evaluate(script), close: () => browser.close() };
  },
  async firefox(url) {
    const geckodriver = which.sync("geckodriver", { nothrow: true });
    if (!geckodriver) return undefined;
    const options = new firefox.Options();
    options.addArguments("-headless");
    const driver = firefox.Driver.createSession(options, new firefox.ServiceBuilder(geckodriver).build());
    await driver.manage().setTimeouts({ script: 1_800_000 });
    await driver.get(url);
    const version = (await driver.getCapabilities()).getBrowserVersion() ?? "";
    return { version, evaluate: (script) => driver.executeScript(`return ${script}`), close: () => driver.quit() };
  },
};

/** @param {number[]} times */
export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
