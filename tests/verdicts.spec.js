import { expect } from "@playwright/test";
import { SENTENCE, THINK_AS_SINK, recordButton, right, test, verdicts } from "./harness.js";

async function say({ launch, site }, text, says) {
  const page = await launch({ says });
  await page.goto(`${site.url}#say=${encodeURIComponent(text)}`);
  await recordButton(page).click();
  return page;
}

test("a right word passes", async ({ launch, site }) => {
  const page = await say({ launch, site }, "think", "think.wav");
  expect(await verdicts(page)).toEqual(right("TH", "IH", "NG", "K"));
  await expect(page.getByRole("heading", { name: "Well said!" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Score: [89]\d / })).toBeVisible();
});

test("a substitution is named, in a text that was typed", async ({ launch, site }) => {
  const page = await launch({ says: "sink.wav" });
  await page.goto(site.url);
  await page.getByLabel("What do you want to say?").pressSequentially("think");
  await recordButton(page).click();
  expect(await verdicts(page)).toEqual(THINK_AS_SINK);
  await expect(page.getByText("you said /s/ as in see")).toBeVisible();
  expect(page.url()).toBe(`${site.url}#say=think`);
});

test("a deletion is named", async ({ launch, site }) => {
  const page = await say({ launch, site }, "smile", "mile.wav");
  expect(await verdicts(page)).toEqual(["S>:deleted", ...right("M", "AY", "L")]);
  await expect(page.locator("[data-verdict=deleted]")).toContainText("left out");
});

test("an insertion is named", async ({ launch, site }) => {
  const page = await say({ launch, site }, "mile", "smile.wav");
  expect(await verdicts(page)).toEqual([">S:inserted", ...right("M", "AY", "L")]);
  await expect(page.locator("[data-verdict=inserted]")).toContainText("extra");
});

test("a long pause in mid-sentence does not end the recording", async ({ launch, site }) => {
  const page = await say({ launch, site }, SENTENCE, "sentence-paused.wav");
  const sounds = await verdicts(page);
  expect(sounds.filter((sound) => !sound.endsWith(":correct"))).toEqual([]);
  expect(sounds.slice(-3)).toEqual(right("CH", "IY", "Z"));
});

test("a passage lights up as it is read, and is then marked throughout", async ({ launch, site }) => {
  const page = await say({ launch, site }, `${SENTENCE} ${"Nobody knows why. ".repeat(20)}`, "sentence-paused.wav");
  const lit = page.locator(".reached .written");
  await expect(lit).toHaveText(["The", "boy", "likes"]);
  await expect(lit).toHaveText(SENTENCE.split(" "));
  await recordButton(page).click();
  await expect(page.locator(".word[data-mark=correct] .written")).toHaveText(SENTENCE.split(" "));
  await expect(page.locator(".word[data-mark=deleted]")).toHaveCount(60);
  await expect(page.locator(".details")).toBeVisible();
  await expect(page.locator(".summary")).toBeInViewport({ ratio: 0.9 });
  await recordButton(page).click();
  await expect(page.locator(".word[data-mark]")).toHaveCount(0);
});

for (const [says, headline] of [
  ["silence.wav", "No speech was heard"],
  ["british.wav", "That sounded like something else"],
]) {
  test(`${says} earns no score`, async ({ launch, site }) => {
    const page = await say({ launch, site }, "think", says);
    await expect(page.getByRole("heading", { name: headline })).toBeVisible();
    await expect(page.locator("[data-verdict], .score")).toHaveCount(0);
  });
}
