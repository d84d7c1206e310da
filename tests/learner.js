// What a learner does on the page. Every control is reached and worked by the keyboard alone.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { fixture, recordButton } from "./harness.js";

const MOST_TABS = 150;

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
export const heading = (page, name) => page.getByRole("heading", { name });

/** Presses Tab until the control has the focus. */
export async function tabTo(control) {
  await expect(control).toBeEnabled();
  const element = await control.elementHandle();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await element.evaluate((wanted) => {
      if (wanted === document.activeElement) return null;
      const behind = document.activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
      return behind ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`the keyboard cannot reach ${control}`);
}

export async function press(control, key = "Enter") {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** Types into a field, or picks from a menu by the start of an option. */
export async function type(control, text) {
  await tabTo(control);
  await control.page().keyboard.type(text);
}

export async function goTo(page, tab) {
  const target = page.getByRole("navigation").getByRole("link", { name: tab });
  if (await target.evaluate(({ href }) => href === location.href)) return;
  await press(target);
  await expect(page.getByRole("main")).toBeFocused();
}

/** Has a recording judged against the text that is open. It is a fixture's name, or a file for Playwright. */
export async function submit(page, recording) {
  await expect(page.locator(".record")).toBeEnabled();
  await page.locator("input[type=file]").setInputFiles(recording.buffer ? recording : fixture(recording));
  await page.locator(".summary").waitFor();
}

export async function attempt(page, text, recording) {
  await page.evaluate((text) => (location.hash = `say=${encodeURIComponent(text)}`), text);
  await expect(page.locator("textarea")).toHaveValue(text);
  await submit(page, recording);
}

/** Opens a browser on a screen, with the engine ready. */
export async function open({ launch, site }, fragment, { before, ...options } = {}) {
  const page = await launch({ serviceWorkers: "block", ...options });
  await before?.(page);
  await page.goto(`${site.url}#say=a`);
  await page.locator(".word").first().waitFor();
  await page.evaluate((fragment) => (location.hash = fragment), fragment);
  await expect(page.getByRole("main")).toBeFocused();
  return page;
}

export async function record(page) {
  await press(recordButton(page));
  await page.locator(".summary").waitFor();
}

export async function expectAttempts(page, count) {
  await goTo(page, "Progress");
  if (count === 0) await expect(page.getByText("your progress will appear here")).toBeVisible();
  else await expect(page.getByRole("listitem").filter({ hasText: "Attempts" })).toHaveText(`${count}Attempts`);
}

/** Keeps the length, speed and pitch setting of everything that the page plays in `window.played`. */
export const watchPlayback = (page) =>
  page.addInitScript(() => {
    window.played = [];
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = async function () {
      await play.call(this);
      window.played.push({ seconds: this.duration, speed: this.playbackRate, keepsPitch: this.preservesPitch });
      window.playing = this;
    };
  });

/** Waits until so many parts have been played, and gives them. */
export async function played(page, count) {
  await page.waitForFunction((count) => window.played.length >= count, count);
  return page.evaluate(() => window.played.splice(0));
}

/** The model voice's clip of a lesson's text, which can be submitted as a recording. */
export function clip(text) {
  const read = (name) => readFileSync(new URL(`../dist/lessons/${name}`, import.meta.url));
  const found = JSON.parse(read("voice.json")).clips[text];
  const buffer = read("voice.bin").subarray(found.bytes.start, found.bytes.end);
  return { ...found, file: { name: "clip.mp3", mimeType: "audio/mpeg", buffer } };
}

export const lesson = (id) =>
  JSON.parse(readFileSync(new URL("../dist/lessons/course.json", import.meta.url))).lessons.find(
    (lesson) => lesson.id === id,
  );
