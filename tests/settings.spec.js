import { expect } from "@playwright/test";
import { test, watchTracks } from "./harness.js";
import { attempt, button, expectAttempts, goTo, heading, link, open, press, type } from "./learner.js";

test("the first run offers a name, a first language and a microphone check, once", async ({ launch, site }) => {
  const page = await open({ launch, site }, "", { says: "sentence.wav", before: watchTracks });
  const next = page.locator(".tile .name");
  const without = await next.innerText();
  await type(page.getByLabel("Name"), "<b>Yuki</b>");
  await expect(link(page, "<b>Yuki</b>")).toBeVisible();
  await type(page.getByLabel("Your first language"), "Japanese");
  await expect(next).not.toHaveText(without);

  await press(page.getByLabel("Microphone", { exact: true }), "End");
  const chosen = await page.getByLabel("Microphone", { exact: true }).inputValue();
  await press(button(page, "Check the microphone"));
  await page.waitForFunction(() => document.querySelector("meter")?.value > 0.5);
  expect(await page.evaluate(() => window.tracks[0].getSettings().deviceId)).toBe(chosen);
  await expect(page.locator(".marked")).toContainText(["loud enough", "quiet enough", "distorted"]);
  expect(await page.evaluate(() => window.tracks.map((track) => track.readyState))).toEqual(["ended"]);

  await press(button(page, "Check the microphone"));
  await page.getByText("one, two, three").waitFor();
  await press(button(page, "Done"));
  await expect.poll(() => page.evaluate(() => window.tracks[1].readyState)).toBe("ended");
  await goTo(page, "Lessons");
  await page.reload();
  await expect(page.getByText("for your first language: Japanese")).toBeVisible();
  await goTo(page, "Practise");
  await expect(heading(page, "Say it.")).toBeVisible();
  await expect(heading(page, "Make it yours")).toHaveCount(0);
});

test("the settings of release 0.1 carry over to the first learner", async ({ launch, site }) => {
  const page = await launch();
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(() =>
    Object.assign(localStorage, { "saywell.accent": "british", "saywell.strictness": "strict" }),
  );
  await page.goto(`${site.url}#say=car`);
  await expect(page.locator(".ipa")).toHaveText(["k", "ɑ"]);
  await page.waitForFunction(() => !localStorage["saywell.accent"]);
  await goTo(page, "Settings");
  await page.reload();
  for (const name of ["British", "Strict"]) await expect(page.getByRole("radio", { name })).toBeChecked();
});

test("each learner has their own settings and attempts", async ({ launch, site }) => {
  const page = await open({ launch, site }, "settings");
  await type(page.getByLabel("Name"), "Ana");
  await press(page.getByRole("radio", { name: "Either" }), "ArrowLeft");
  await attempt(page, "think", "think.wav");
  await goTo(page, "Settings");
  await press(button(page, "Add a learner"));
  await expect(page.getByLabel("Name")).toBeFocused();
  await page.keyboard.type("Omar");
  await expect(page.getByRole("radio", { name: "Either" })).toBeChecked();
  await expectAttempts(page, 0);

  await page.reload();
  await press(link(page, "Omar"));
  await type(page.getByLabel("Who is practising?"), "Ana");
  await expect(page.getByRole("radio", { name: "British" })).toBeChecked();
  await expectAttempts(page, 1);
});

test("the interface follows the browser's language, and can be changed, tips included", async ({ launch, site }) => {
  const page = await open({ launch, site }, "", { locale: "ar-EG" });
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  for (const [tag, marked, tip] of [
    ["ar", "نموذج ذكاء اصطناعي", "قدّم لسانك"],
    ["es", "un modelo de IA", "Adelanta la lengua"],
    ["zh", "AI 模型", "把舌头往前伸"],
  ]) {
    await page.evaluate(() => (location.hash = "settings"));
    await expect(page.getByRole("main")).toBeFocused();
    if (tag !== "ar") await press(page.locator("#locale"), "ArrowDown");
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    if (tag !== "ar") await expect(page.locator("#locale")).toBeFocused();
    await expect(page.getByText(marked)).toBeVisible();
    await attempt(page, "think", "sink.wav");
    await expect(page.locator(".tip")).toContainText(tip);
    const lefts = await page.locator(".sound").evaluateAll((all) => all.map((sound) => sound.offsetLeft));
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  }
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await expect(page.getByRole("contentinfo")).toContainText("你的声音");
});
