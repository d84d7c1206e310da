// The budgets of a first visit. docs/speed.md has the figures.

import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { THINK_AS_SINK, recordButton, test, verdicts } from "./harness.js";

const gzipped = (files) => files.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0);

test("the first verdict needs 8 MB, of which 600 KB is code, and the rest waits for it", async ({ launch, site }) => {
  const page = await launch({ says: "sink.wav" });
  let needed, wasJudged;
  // Everything that is not needed comes through the service worker.
  site.edit = async (path, bytes) => {
    if (path === "service-worker.js" && !needed) {
      needed = [...site.served];
      wasJudged = page.locator("[data-verdict]").count();
    }
    return bytes;
  };
  await page.goto(`${site.url}#say=think`);
  await recordButton(page).click();
  expect(await verdicts(page)).toEqual(THINK_AS_SINK);
  await page.getByText("Ready to use offline").waitFor();
  expect(await wasJudged).toBeGreaterThan(0);

  const paths = needed.map(({ path }) => path);
  expect(paths.filter((path) => /teacher|plain|voice\.bin|locales\/(?!en)/.test(path))).toEqual([]);
  expect(paths.filter((path) => path.includes(".wasm"))).toHaveLength(3);
  expect(gzipped(needed)).toBeLessThanOrEqual(8e6);
  expect(gzipped(needed.filter(({ path }) => /\.(wasm|js$|css|html)/.test(path)))).toBeLessThanOrEqual(600e3);
  // So it is with a host that compresses nothing, too.
  expect(needed.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThanOrEqual(8.5e6);
});
