// New releases, broken downloads, damaged caches, and two copies on one origin.

import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { THINK_AS_SINK, test as base, fixture, recordButton, verdicts } from "./harness.js";

const MODEL = "en/acoustic.safetensors.zz";
const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** A second release: other HTML, another script for recording, and another file in the language pack. */
const CHANGES = {
  "index.html": (text) => text.replace("<head>", '<head><meta name="release" content="new" />'),
  "capture.js": (text) => `${text}// new\n`,
  "boot.js": (text) => `${text}// new\n`,
  "en/mistakes.json": (text) => `${text}\n\n`,
};

const test = base.extend({
  /** Serves the site at / and at /copy/, with ranges. `cuts` lists the files to break off halfway, once each. */
  front: async ({ site }, use) => {
    const front = { cuts: [], ranges: true, requests: [], replaced: {} };
    const server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, site.url);
      const path = pathname.replace(/^\/(copy\/)?/, "");
      const origin = await fetch(site.url + path);
      const whole = front.replaced[pathname.slice(1) || "index.html"] ?? (await origin.arrayBuffer());
      const from = Number((front.ranges && request.headers.range?.match(/\d+/)[0]) || 0);
      const bytes = Buffer.from(whole).subarray(from);
      front.requests.push({ path, from });
      const headers = { "content-type": origin.headers.get("content-type") ?? "", "content-length": bytes.length };
      response.writeHead(from ? 206 : origin.status, headers);
      if (front.cuts[0] !== path) return response.end(bytes);
      front.cuts.shift();
      // The browser may drop what it has not yet read when a connection breaks.
      response.write(bytes.subarray(0, bytes.length / 2), () => setTimeout(() => response.destroy(), 200));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    front.url = `http://127.0.0.1:${server.address().port}/`;
    front.stop = () => server.close().closeAllConnections();
    front.asked = (path) => front.requests.filter((request) => request.path === path).map(({ from }) => from);
    front.release = async () => {
      const read = async (path) => (await fetch(site.url + path)).text();
      let list = await read("files.js");
      for (const [path, change] of Object.entries({ ...CHANGES, "files.js": (text) => text })) {
        const bytes = (front.replaced[path] = Buffer.from(change(await read(path))));
        list = list.replace(
          new RegExp(`"${path}": {.*}`),
          `"${path}": { hash: "${hash(bytes)}", bytes: ${bytes.length} }`,
        );
      }
      front.replaced["files.js"] = list;
      front.requests.length = 0;
    };
    await use(front);
    front.stop();
  },
});

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(`${url}#say=think`);
  await expect(page.getByText("Ready to use offline")).toBeAttached();
}

async function expectToJudge(page) {
  await page.locator("input[type=file]").first().setInputFiles(fixture("sink.wav"));
  expect(await verdicts(page)).toEqual(THINK_AS_SINK);
}

/** For each changed file, whether the page gets the new release's. */
const newness = (page) =>
  page.evaluate(async () => [
    Boolean(document.querySelector("meta[name=release]")),
    (await (await fetch("capture.js")).text()).endsWith("// new\n"),
    (await (await globalThis.fetchAndKeep("en/mistakes.json")).response.text()).endsWith("\n\n"),
  ]);
const [OLD, NEW] = [Array(3).fill(false), Array(3).fill(true)];

/** Regaining a connection makes an open page look for a new release. */
async function downloadRelease(page) {
  await page.evaluate(() => dispatchEvent(new Event("online")));
  const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isWaiting).toBe(true);
}

const stored = (page, url) =>
  page.evaluate(
    async (name) =>
      (await (await caches.open(name)).keys())
        .map(({ url }) => url)
        .filter((url) => url.includes("?v="))
        .sort(),
    `saywell ${url}`,
  );

test("a new release is stored behind an open page, and opens whole at the next visit", async ({ launch, front }) => {
  const page = await launch({ says: "sink.wav" });
  await visit(page, front.url);
  const before = await stored(page, front.url);
  await page.evaluate(() => (globalThis.undisturbed = true));
  await front.release();

  await recordButton(page).click();
  await downloadRelease(page);
  expect(await verdicts(page)).toEqual(THINK_AS_SINK);
  const second = await page.context().newPage();
  await visit(second, front.url);
  expect([await newness(page), await newness(second)]).toEqual([OLD, OLD]);
  expect(await page.evaluate(() => globalThis.undisturbed)).toBe(true);
  expect(front.asked(MODEL)).toEqual([]);

  await second.close();
  front.stop();
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByText("Ready to use offline")).toBeAttached();
  expect(await newness(page)).toEqual(NEW);
  expect(await stored(page, front.url)).toHaveLength(before.length);
  await expectToJudge(page);
});

test("a model that is not this release's is never used", async ({ launch, front }) => {
  const page = await launch();
  const other = Buffer.from(await (await fetch(front.url + MODEL)).arrayBuffer());
  other[other.length - 1] ^= 1;
  front.replaced[MODEL] = other;
  await page.goto(`${front.url}#say=think`);
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  expect((await stored(page, front.url)).filter((url) => url.includes("acoustic"))).toEqual([]);
});

for (const ranges of [true, false]) {
  test(`a download that is cut off goes on, ${ranges ? "with" : "without"} ranges`, async ({ launch, front }) => {
    const page = await launch();
    Object.assign(front, { ranges, cuts: [MODEL, MODEL] });
    await page.goto(`${front.url}#say=think`);
    await expectToJudge(page);
    expect(front.asked(MODEL).map((from) => from > 0)).toEqual([false, ranges, ranges]);
  });
}

test("a corrupt or evicted cache is mended", async ({ launch, front }) => {
  const page = await launch();
  const evict = () => page.evaluate((name) => caches.delete(name), `saywell ${front.url}`);
  await visit(page, front.url);
  const whole = await stored(page, front.url);

  front.requests.length = 0;
  await page.evaluate(async (name) => {
    const store = await caches.open(name);
    for (const request of (await store.keys()).filter(({ url }) => /\/\?v|served|boot\.js|acoustic|plain/.test(url))) {
      const response = await store.match(request);
      await store.put(request, new Response(new Uint8Array(await response.arrayBuffer()).reverse(), response));
    }
  }, `saywell ${front.url}`);
  await visit(page, front.url);
  await expectToJudge(page);
  expect(["", "boot.js", MODEL, "engine/plain.wasm.lzma", "en/lexicon.txt.table.lzma"].map(front.asked)).toEqual([
    [0],
    [0],
    [0],
    [0],
    [],
  ]);

  await evict();
  await visit(page, front.url);
  expect(await stored(page, front.url)).toEqual(whole);

  // Now the host no longer has the files that were lost.
  await evict();
  await front.release();
  await visit(page, front.url);
  expect(await newness(page)).toEqual(NEW);
  await expectToJudge(page);
});

test("with a full store it still judges, and says that it needs a connection", async ({ launch, front }) => {
  const page = await launch();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(front.url).origin, quotaSize: 2e6 });
  await page.goto(`${front.url}#say=think`);
  await expectToJudge(page);
  await expect(page.getByText("needs a connection")).toBeAttached();
});

test("two copies on one origin keep their own releases, though one lies inside the other", async ({
  launch,
  front,
}) => {
  const outer = await launch();
  const [inner, copy] = [await outer.context().newPage(), `${front.url}copy/`];
  await visit(outer, front.url);
  await visit(inner, copy);
  const before = await stored(inner, copy);

  await front.release();
  await downloadRelease(outer);
  front.stop();
  await visit(outer, front.url);
  await visit(inner, copy);
  expect([await newness(outer), await newness(inner)]).toEqual([NEW, OLD]);
  expect(await stored(inner, copy)).toEqual(before);
  await expectToJudge(inner);
});
