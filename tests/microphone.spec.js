import { expect } from "@playwright/test";
import { recordButton, test, verdicts, watchTracks } from "./harness.js";

test("the microphone is raw, metered, and released afterwards", async ({ launch, site }) => {
  const page = await launch({ says: "think.wav" });
  await watchTracks(page);
  await page.goto(`${site.url}#say=think`);
  await recordButton(page).click();
  await page.waitForFunction(() => document.querySelector("meter")?.value > 0.5);
  const settings = await page.evaluate(() => window.tracks[0].getSettings());
  expect(settings).toMatchObject({ echoCancellation: false, noiseSuppression: false, autoGainControl: false });
  await verdicts(page);
  expect(await page.evaluate(() => window.tracks.map((track) => track.readyState))).toEqual(["ended"]);
});

test("a first sound that comes at once is not cut off", async ({ launch, site }) => {
  const page = await launch({ says: "smile-at-once.wav" });
  await page.goto(`${site.url}#say=smile`);
  await recordButton(page).click();
  expect((await verdicts(page))[0]).toBe("S>S:correct");
  await expect(page.locator("[data-mark=unjudged]")).toHaveCount(0);
});

async function expectMessage(page, url, message) {
  await page.goto(`${url}#say=think`);
  await recordButton(page).click();
  await expect(page.getByRole("alert")).toContainText(message);
  await expect(recordButton(page)).toHaveText("Record");
}

test("a denied microphone says so", async ({ launch, site }) => {
  await expectMessage(await launch({ says: "think.wav", allowed: false }), site.url, "blocked for this page");
});

// Chromium has no switch for the next three, so its own signals are raised by script.
for (const [state, name, message] of [
  ["missing", "NotFoundError", "No microphone was found"],
  ["busy", "NotReadableError", "The microphone is busy"],
]) {
  test(`a ${state} microphone says so`, async ({ launch, site }) => {
    const page = await launch();
    await page.addInitScript((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    await expectMessage(page, site.url, message);
  });
}

test("an unplugged microphone says so", async ({ launch, site }) => {
  const page = await launch({ says: "silence.wav" });
  await watchTracks(page);
  await page.goto(`${site.url}#say=think`);
  await recordButton(page).click();
  await page.getByText("Speak now").waitFor();
  await page.evaluate(() => window.tracks[0].dispatchEvent(new Event("ended")));
  await expect(page.getByRole("alert")).toContainText("unplugged");
});

test("a page without HTTPS says so", async ({ launch, site }) => {
  const page = await launch({ flags: ["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"] });
  await expectMessage(page, site.url.replace("127.0.0.1", "school.test"), "https://");
});
