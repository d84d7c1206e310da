import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { THINK_AS_SINK, fixture, recordButton, test, verdicts, watchTracks } from "./harness.js";
import { button, open, played, press, watchPlayback } from "./learner.js";

/** Holds the acoustic model back until the result is called. */
function withholdModel(site) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.edit = (path, bytes) => (path.startsWith("en/acoustic") ? released.then(() => bytes) : bytes);
  return release;
}

test("a progress bar shows while the model loads", async ({ launch, site }) => {
  const [page, release] = [await launch(), withholdModel(site)];
  await page.goto(`${site.url}#say=think`);
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0.2);
  release();
  await expect(page.locator(".ipa")).toHaveText(["θ", "ɪ", "ŋ", "k"]);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

for (const [ending, end] of [
  ["ends by itself", () => {}],
  ["is stopped", (page) => page.waitForTimeout(1800).then(() => recordButton(page).click())],
]) {
  test(`a recording that ${ending} while the model loads is judged when it arrives`, async ({ launch, site }) => {
    const [page, release] = [await launch({ says: "sink.wav" }), withholdModel(site)];
    await watchTracks(page);
    await page.goto(`${site.url}#say=think`);
    await recordButton(page).click();
    await page.waitForFunction(() => document.querySelector("meter")?.value > 0.5);
    await end(page);
    await expect(page.getByText("as soon as the download ends")).toBeVisible();
    expect(await page.evaluate(() => window.tracks.map((track) => track.readyState))).toEqual(["ended"]);
    release();
    expect(await verdicts(page)).toEqual(THINK_AS_SINK);
  });
}

test("a recording goes on while the model arrives, and a file waits for it", async ({ launch, site }) => {
  for (const begin of [
    (page) => recordButton(page).click(),
    (page) => page.locator("input[type=file]").setInputFiles(fixture("sink.wav")),
  ]) {
    const [page, release] = [await launch({ says: "sink.wav" }), withholdModel(site)];
    await page.goto(`${site.url}#say=think`);
    await begin(page);
    await page.getByText(/Speak now|as soon as the download ends/).waitFor();
    release();
    expect(await verdicts(page)).toEqual(THINK_AS_SINK);
  }
});

test("a dropped file is judged, with or without relaxed SIMD", async ({ launch, site }) => {
  for (const engine of ["relaxed", "plain"]) {
    const page = await launch();
    if (engine === "plain") await page.addInitScript(() => (WebAssembly.validate = () => false));
    const fetched = page.waitForRequest(new RegExp(`engine/${engine}.wasm`));
    await page.goto(`${site.url}#say=think`);
    await fetched;
    await expect(recordButton(page)).toBeEnabled();
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "sink.mp3"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [...readFileSync(fixture("sink.mp3"))],
    );
    expect(await verdicts(page)).toEqual(THINK_AS_SINK);
  }
});

test("bad input says what is wrong, and text stays text", async ({ launch, site }) => {
  const page = await launch();
  await page.goto(`${site.url}#say=${encodeURIComponent("<img src=x> <b>hi</b>")}`);
  await expect(page.locator(".word .written")).toHaveText(["<img", "src=x>", "<b>hi</b>"]);
  await page.locator("input[type=file]").setInputFiles(fixture("pytorch.safetensors"));
  await expect(page.getByRole("alert")).toContainText("is not an audio file");
  await page.evaluate(() => (location.hash = "say=привет"));
  await expect(page.getByRole("alert")).toContainText("“привет” is not written in Latin letters");
  await expect(recordButton(page)).toBeDisabled();
  await page.getByLabel("What do you want to say?").fill("glorpish");
  await expect(page.getByText("pronunciation guessed")).toBeVisible();
});

test("the keyboard records, replays one sound, and tries again", async ({ launch, site }) => {
  const page = await open({ launch, site }, "say=think", { says: "sink.wav", before: watchPlayback });
  await press(page.getByLabel("What do you want to say?"));
  await verdicts(page);
  for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("[data-expected=TH]")).toBeFocused();
  const [sound] = await played(page, 1);
  await press(button(page, "Replay"));
  const [whole] = await played(page, 1);
  expect(sound.seconds).toBeGreaterThan(0.1);
  expect(whole.seconds).toBeGreaterThan(2 * sound.seconds);

  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("Space");
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
  expect(await verdicts(page)).toEqual(THINK_AS_SINK);
});
