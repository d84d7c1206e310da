// A plain static host for dist/, and Chromium with a file playing into its microphone.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, chromium } from "@playwright/test";
import which from "which";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};
const DIST = fileURLToPath(new URL("../dist", import.meta.url));

export const CHROMIUM = {
  executablePath: which.sync("chromium", { nothrow: true }) ?? undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
export const SENTENCE = "The boy likes fresh bread and cheese.";
export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
/** The flags that have Chromium play a WAV file into its microphone. */
export const microphone = (path) => [
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-audio-capture=${path}%noloop`,
];

/** `site.edit` may change a file on its way out, or throw to withhold it. */
export async function host(prefix, folder = DIST) {
  const site = { served: [], edit: (path, bytes) => bytes };
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url, site.url);
      if (!pathname.startsWith(prefix)) throw new Error("outside the site");
      const path = pathname.slice(prefix.length) || "index.html";
      const bytes = await site.edit(path, await readFile(join(folder, path)));
      site.served.push({ path, bytes });
      response.setHeader("access-control-allow-origin", "*");
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

export const test = base.extend({
  prefix: ["/", { option: true }],
  site: async ({ prefix }, use) => {
    const site = await host(prefix);
    await use(site);
    site.stop();
  },
  /** Opens a browser whose microphone plays `says` each time that it is switched on. */
  // eslint-disable-next-line no-empty-pattern
  launch: async ({}, use) => {
    const browsers = [];
    const crashes = [];
    await use(async ({ says, allowed = true, flags = [], ...options } = {}) => {
      const device = says ? microphone(fixture(says)) : [];
      const browser = await chromium.launch({
        ...CHROMIUM,
        args: [
          ...CHROMIUM.args,
          ...device,
          ...flags,
          allowed ? "--use-fake-ui-for-media-stream" : "--deny-permission-prompts",
        ],
      });
      browsers.push(browser);
      const page = await (await browser.newContext({ viewport: { width: 375, height: 740 }, ...options })).newPage();
      page.on("pageerror", (error) => crashes.push(error));
      return page;
    });
    await Promise.all(browsers.map((browser) => browser.close()));
    base.expect(crashes).toEqual([]);
  },
});

export const recordButton = (page) => page.getByRole("button", { name: /^Record/ });

/** Waits for a result, and gives each sound as "expected>heard:verdict". */
export async function verdicts(page) {
  await page.locator("[data-verdict]").first().waitFor();
  const sounds = await page.locator("[data-verdict]").evaluateAll((all) => all.map((sound) => ({ ...sound.dataset })));
  return sounds.map(({ expected, heard, verdict }) => `${expected}>${heard}:${verdict}`);
}

export const right = (...phones) => phones.map((phone) => `${phone}>${phone}:correct`);
export const THINK_AS_SINK = ["TH>S:substituted", ...right("IH", "NG", "K")];

/** Keeps every microphone track that the page opens in `window.tracks`. */
export const watchTracks = (page) =>
  page.addInitScript(() => {
    window.tracks = [];
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (constraints) => {
      const stream = await open(constraints);
      window.tracks.push(...stream.getTracks());
      return stream;
    };
  });
