import { expect } from "@playwright/test";
import { test } from "./harness.js";
import {
  attempt,
  button,
  expectAttempts,
  goTo,
  heading,
  lesson,
  link,
  open,
  press,
  record,
  submit,
} from "./learner.js";

test("a lesson is gone through item by item, and keeps its place over a reload", async ({ launch, site }) => {
  const page = await open({ launch, site }, "lessons", { says: "think.wav" });
  const words = lesson("pairs-th-s").pairs.flat();
  await press(link(page, /^\/θ\/ or \/s\//));
  await expect(page.locator(".written")).toHaveText("think");
  await record(page);
  await expect(heading(page, "Well said!")).toBeVisible();
  await press(button(page, "Next"));
  await expect(page.getByRole("status").filter({ hasText: `2 of ${words.length}` })).toContainText("sink");
  await expect(heading(page, "/s/ as in see")).toBeVisible();
  await submit(page, "sink.wav");

  for (let item = 2; item < words.length; item++) await press(button(page, "Next"));
  await press(button(page, "Finish"));
  await expect(heading(page, `You said 2 of ${words.length}`)).toBeVisible();
  await press(button(page, new RegExp(`^${words[4]}\\s*not tried`)));
  await expect(page.locator(".record")).toBeFocused();
  await page.reload();
  await expect(page.locator(".written")).toHaveText(words[4]);
  await press(link(page, "Back"));
  await expect(link(page, /^\/θ\/ or \/s\//)).toContainText(`2 of ${words.length} tried`);

  await page.goto(`${site.url}#lesson=no-such`);
  await expect(heading(page, "This page does not exist")).toBeVisible();
});

test("a habit is shown with its evidence, and its sound comes back for review", async ({ launch, site }) => {
  const page = await open({ launch, site }, "progress", { timezoneId: "UTC" });
  await page.clock.setFixedTime("2030-03-01T12:00Z");
  await attempt(page, "think", "sink.wav");
  await expectAttempts(page, 1);
  await expect(page.getByText("No habit stands out yet")).toBeVisible();

  for (const text of ["think", "thinking /TH IH1 NG K/", "think", "think"]) {
    await goTo(page, "Practise");
    await attempt(page, text, "sink.wav");
  }
  await page.clock.setFixedTime("2030-03-03T12:00Z");
  for (let times = 0; times < 5; times++) {
    await goTo(page, "Practise");
    await attempt(page, "smile", "smile.wav");
  }
  await expectAttempts(page, 10);
  await expect(page.getByText("/θ/ became /s/ in 5 of 5 tries")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Mar 1: [1-9]\d°; Mar 3: 0°$/ })).toBeVisible();

  await expect(page.getByText("Sounds to review: /θ/")).toBeVisible();
  await press(link(page, "Start"));
  await expect(heading(page, "Today’s practice")).toBeVisible();
  await expect(page.locator(".stage")).toContainText("θ");
});
