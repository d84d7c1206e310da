import { expect } from "@playwright/test";
import { SENTENCE, test } from "./harness.js";
import { attempt, button, heading, link, open, press, record } from "./learner.js";

test("an error gets one piece of advice, what it sounded like, and both mouths", async ({ launch, site }) => {
  const page = await open({ launch, site }, "say=think", { says: "sink.wav", viewport: { width: 360, height: 640 } });
  // A screen reader speaks only for a live region that was there before its content.
  await page.evaluate(() => (window.regions = [...document.querySelectorAll("[aria-live=polite]")]));
  await record(page);
  await expect(page.locator(".tip")).toBeInViewport({ ratio: 1 });
  const spoken = await page.evaluate(() => window.regions.filter((r) => r.isConnected).map((r) => r.textContent));
  for (const part of ["1 sound to work on", "you said /s/", "That sounded like sink.", "Bring your tongue forward"]) {
    expect(spoken.join(" ")).toContain(part);
  }
  await expect(page.getByRole("img", { name: /^The mouth saying/ })).toHaveText(["/θ/", "/s/"]);
  await press(link(page, "Practise /θ/"));
  await expect(heading(page, "The sound /θ/")).toBeVisible();
  await expect(heading(page, "/θ/ as in thin")).toBeVisible();
});

test("sounds that were left out or added, and several errors, are advised on in turn", async ({ launch, site }) => {
  const page = await open({ launch, site }, "");
  const [title, tip] = [page.locator(".coach h2"), page.locator(".tip")];
  await attempt(page, "smile", "mile.wav");
  await expect(tip).toContainText("Start the word with this sound.");
  await attempt(page, "mile", "smile.wav");
  await expect(tip).toContainText("Leave this sound out.");

  await attempt(page, SENTENCE.replace("fresh", "flesh").replace("boy", "toy"), "sentence.wav");
  const titles = new Set();
  while (!titles.has(await title.innerText())) {
    const shown = await title.innerText();
    titles.add(shown);
    await expect(tip).toHaveCount(1);
    await press(button(page, "Next tip"));
    await expect(title).not.toHaveText(shown);
  }
  expect([...titles]).toEqual(
    expect.arrayContaining(["/t/ in toy: you said /b/ as in boy", "/l/ in flesh: you said /ɹ/ as in red"]),
  );
});
