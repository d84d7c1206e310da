import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { THINK_AS_SINK, fixture, recordButton, test, verdicts } from "./harness.js";

for (const prefix of ["/", "/classes/7b/saywell/"]) {
  test.describe(`hosted at ${prefix}`, () => {
    test.use({ prefix });

    test("it works after one load, with the server stopped", async ({ launch, site }) => {
      const page = await launch({ says: "sink.wav" });
      await page.goto(site.url);
      await expect(page.getByText("Ready to use offline")).toBeVisible();
      // The model voice has a budget of its own, and comes after the engine.
      const isVoice = ({ path }) => path.startsWith("lessons/voice.");
      const lastOfEngine = site.served.findLastIndex(({ path }) => path.startsWith("en/"));
      expect(site.served.slice(0, lastOfEngine).filter(isVoice)).toEqual([]);
      const rest = site.served.filter((file) => !isVoice(file));
      const megabytes = rest.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0) / 1e6;
      console.log(`fetched in all but the voice, gzipped: ${megabytes.toFixed(2)} MB`);
      expect(megabytes).toBeLessThanOrEqual(12);

      site.stop();
      const again = await page.context().newPage();
      await page.close();
      await again.goto(`${site.url}?from=a-mail#say=think`);
      await recordButton(again).click();
      expect(await verdicts(again)).toEqual(THINK_AS_SINK);
      await expect(again.getByText("Ready to use offline")).toBeVisible();
    });
  });
}

test("it can be installed", async ({ launch, site }) => {
  const page = await launch();
  await page.goto(site.url);
  await expect(page.getByText("Ready to use offline")).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(JSON.parse((await devtools.send("Page.getAppManifest")).data).display).toBe("standalone");
});

test("neither the page nor the engine can reach another origin", async ({ launch, site }) => {
  const page = await launch();
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  const worker = page.waitForEvent("worker");
  await page.goto(`${site.url}#say=think`);
  await page.locator("input[type=file]").setInputFiles(fixture("sink.wav"));
  await verdicts(page);
  expect([...origins]).toEqual([new URL(site.url).origin]);

  // The same server under another name is another origin.
  const elsewhere = `${site.url.replace("127.0.0.1", "localhost")}icon.svg`;
  for (const scope of [page, await worker]) {
    const outcome = await scope.evaluate(
      (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => "sent",
          () => "blocked",
        ),
      elsewhere,
    );
    expect(outcome).toBe("blocked");
  }
});

test("a failed download says so, and a reload mends it", async ({ launch, site }) => {
  const page = await launch();
  site.edit = (path, bytes) => (path.startsWith("en/acoustic") ? Promise.reject(new Error("withheld")) : bytes);
  await page.goto(`${site.url}#say=think`);
  await expect(page.getByText("The model could not be downloaded")).toBeVisible();
  site.edit = (path, bytes) => bytes;
  await page.reload();
  await expect(recordButton(page)).toBeEnabled();
});
