import { expect } from "@playwright/test";
import { test } from "./harness.js";
import { attempt, button, clip, heading, lesson, link, open, played, press, submit, watchPlayback } from "./learner.js";

test("the model speaks, slowly too at its own pitch, and the mouth keeps time", async ({ launch, site }) => {
  const page = await open({ launch, site }, "say=think", { before: watchPlayback });
  const model = clip("think");
  await page.evaluate(() => {
    window.frames_ = [];
    new MutationObserver(() => {
      const [symbol, tongue] = [".symbol", ".side .tongue"].map((part) => document.querySelector(part));
      window.frames_.push([symbol.textContent, tongue.getAttribute("d"), window.playing?.currentTime]);
    }).observe(document.querySelector(".mouths"), { subtree: true, childList: true, characterData: true });
  });
  await press(button(page, "Slowly"));
  const [slow] = await played(page, 1);
  expect(slow).toMatchObject({ speed: expect.closeTo(0.6), keepsPitch: true });
  expect(slow.seconds).toBeCloseTo(model.seconds, 0.8);
  await page.waitForFunction(() => window.playing.ended);

  const frames = await page.evaluate(() => window.frames_);
  const symbols = ["/θ/", "/ɪ/", "/ŋ/", "/k/"];
  expect([...new Set(frames.map(([symbol]) => symbol).filter(Boolean))]).toEqual(symbols);
  expect(new Set(frames.map(([, tongue]) => tongue)).size).toBeGreaterThan(8);
  for (const [n, { start }] of model.words[0].phones.entries()) {
    expect(Math.abs(frames.find(([symbol]) => symbol === symbols[n])[2] - start)).toBeLessThan(0.1);
  }

  await submit(page, "sink.wav");
  await press(button(page, /^think: \d+ out of 100/));
  const [yours, its] = await played(page, 2);
  expect(yours.seconds).not.toBeCloseTo(its.seconds);
  expect(its).toMatchObject({ seconds: expect.closeTo(slow.seconds), speed: 1 });
});

// The test machine has no voices, so the browser's list of them is made up.
test("other text is read by a voice on the device, and never by a remote one", async ({ launch, site }) => {
  const before = (page) =>
    page.addInitScript(() => {
      window.spoken = [];
      window.voices = [{ name: "remote", lang: "en-US", localService: false, default: true }];
      Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
      speechSynthesis.getVoices = () => window.voices;
      speechSynthesis.speak = ({ text, voice }) => window.spoken.push([text, voice?.name]);
    });
  const page = await open({ launch, site }, "say=purple%20read%20/rɛd/", { before });
  await expect(page.locator(".word")).toHaveCount(2);
  await press(button(page, "Listen"));
  await expect(page.getByRole("alert")).toContainText("no English voice of its own");
  await page.evaluate(() =>
    window.voices.push(...["fr-FR", "en-GB"].map((lang) => ({ name: lang, lang, localService: true }))),
  );
  await press(button(page, "Listen"));
  await expect.poll(() => page.evaluate(() => window.spoken)).toEqual([["purple read", "en-GB"]]);
});

test("every sound of the chart is played and drawn", async ({ launch, site }) => {
  const page = await open({ launch, site }, "sounds", { before: watchPlayback });
  const tiles = page.locator(".chart button");
  await expect(tiles).toHaveCount(39);
  for (const example of await tiles.locator(".sample").allInnerTexts())
    expect(clip(example).seconds).toBeGreaterThan(0);
  await press(button(page, /^ʃ\s*she$/));
  const [alone, word] = await played(page, 2);
  expect(word.seconds).toBeCloseTo(clip("she").seconds, 0.8);
  expect(alone.seconds).toBeGreaterThan(0.3);
  await page.reload();
  await expect(heading(page, "/ʃ/ as in she")).toBeVisible();
  await expect(page.getByRole("img", { name: "The mouth saying /ʃ/" })).toBeVisible();
});

test("stress, the final tune, pauses and a passage's rate are reported", async ({ launch, site }) => {
  const page = await open({ launch, site }, "");
  const details = page.locator(".details");
  await attempt(page, "teacher", clip("teacher").file);
  await expect(details).toContainText("teacher: the stress is right.");
  await expect(page.locator(".wave span")).toHaveText(["t", "i", "tʃ", "ɚ"]);
  for (const line of await page.locator(".pitch path").all()) await expect(line).toHaveAttribute("d", /L/);

  // Only the plainest cases are blamed, so several words are asked for with their stress on the wrong syllable.
  const advice = [];
  for (const text of ["morning /M AO0 R N IH1 NG/", "table /T EY0 B AH1 L/", "garden /G AA0 R D AH1 N/"]) {
    await attempt(page, text, clip(text.split(" ")[0]).file);
    await expect(details).not.toContainText("the stress is right");
    if (await heading(page, "Now the stress").isVisible()) advice.push(await page.locator(".tip").innerText());
  }
  expect(advice.join()).toContain("stress syllable 2, not 1.");

  await attempt(page, "The boy likes fresh bread and cheese.", "sentence-paused.wav");
  await expect(details).toContainText(/You paused before \w+/);

  const { passage } = lesson("passage-my-cat");
  await attempt(page, passage, clip(passage).file);
  await expect(details).toContainText(/Your voice (goes down|stays level) at the end/);
  const { words } = clip(passage);
  const rate = Number((await details.innerText()).match(/Words correct per minute: (\d+)/)[1]);
  expect(rate / ((60 * words.length) / (words.at(-1).end - words[0].start))).toBeCloseTo(1, 0.7);
});

test("the listening drill marks the word that it played", async ({ launch, site }) => {
  const page = await open({ launch, site }, "lesson=pairs-th-s", { before: watchPlayback });
  const rounds = 2 * lesson("pairs-th-s").pairs.length;
  await press(link(page, "Listening drill"));
  await press(button(page, "Play the word"));
  let right = 0;
  for (let round = 0; round < rounds; round++) {
    const [{ seconds }] = await played(page, 1);
    const first = await page.locator(".choice").first().innerText();
    await press(page.locator(".choice").first());
    const [, praise, word] = (await page.locator(".marked p").innerText()).match(/^(Right! )?It was (\w+)\./);
    expect(seconds).toBeCloseTo(clip(word).seconds, 0.8);
    expect(Boolean(praise)).toBe(word === first);
    right += Number(word === first);
    await press(button(page, "Next"));
  }
  await expect(heading(page, `You heard ${right} of ${rounds} right`)).toBeVisible();
});

test("lessons, the model voice and another language work with the server stopped", async ({ launch, site }) => {
  const page = await open({ launch, site }, "settings", { before: watchPlayback, serviceWorkers: "allow" });
  await expect(page.getByText("Ready to use offline")).toBeVisible();
  site.stop();
  await page.reload();
  await page.locator("#locale").selectOption("es");
  await press(link(page, "Lecciones"));
  await press(link(page, /^\/θ\/ o \/s\//));
  await press(button(page, "Escuchar"));
  expect((await played(page, 1))[0].seconds).toBeCloseTo(clip("think").seconds, 0.8);
  await submit(page, "sink.wav");
  await expect(page.getByText("Eso sonó como sink.")).toBeVisible();
  expect(await page.locator(".record use").evaluate((icon) => icon.getBBox().width)).toBeGreaterThan(0);
});
