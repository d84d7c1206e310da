import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { fixture, test } from "./harness.js";
import { attempt, button, expectAttempts, goTo, link, open, press, type } from "./learner.js";

/** The files of an uncompressed ZIP archive, by its central directory. */
function unzip(zip) {
  const files = {};
  for (let at = zip.readUInt32LE(zip.length - 6); zip.readUInt32LE(at) === 0x02014b50;) {
    const [name, extra, comment] = [28, 30, 32].map((field) => zip.readUInt16LE(at + field));
    const header = zip.readUInt32LE(at + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    files[zip.toString("utf8", at + 46, at + 46 + name)] = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    at += 46 + name + extra + comment;
  }
  return files;
}

const kinds = (zip) => Object.keys(unzip(zip)).map((path) => path.replace(/\d{13}-\w{8}/g, "ID"));

async function download(page, name) {
  await goTo(page, "Settings");
  const [file] = await Promise.all([page.waitForEvent("download"), press(button(page, name))]);
  return readFileSync(await file.path());
}

async function upload(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page.getByLabel("Import"), "Space")]);
  await chooser.setFiles({ name: "export.zip", mimeType: "application/zip", buffer });
}

async function confirm(page, name) {
  page.once("dialog", (dialog) => dialog.accept());
  await press(button(page, name));
  await expect(page.getByText("Deleted.")).toBeVisible();
}

test("recordings are kept only when asked, and export as a corpus", async ({ launch, site }) => {
  const before = (page) =>
    page.addInitScript(() => {
      const { persist } = StorageManager.prototype;
      StorageManager.prototype.persist = function () {
        window.askedToPersist = true;
        return persist.call(this);
      };
    });
  const page = await open({ launch, site }, "", { before });
  await attempt(page, "smile", "smile.wav");
  await page.waitForFunction(() => window.askedToPersist);
  expect(kinds(await download(page, "Export everything"))).toEqual([
    "saywell.json",
    "attempts/ID/ID.json",
    "learners/ID.json",
  ]);

  await press(page.getByLabel("Keep my recordings"), "Space");
  await attempt(page, "think", "sink.wav");
  const corpus = await download(page, /^Export recordings/);
  expect(kinds(corpus)).toEqual(["ID/ID.TextGrid", "ID/ID.txt", "ID/ID.wav"]);
  const [grid, text, wav] = Object.values(unzip(corpus));
  expect(String(text)).toBe("think\n");
  expect(wav.readUInt32LE(24)).toBe(16000);
  expect(Number(String(grid).match(/xmax = ([\d.]+)/)[1])).toBeCloseTo((wav.length - 44) / 32000);
  const labels = [...String(grid).matchAll(/text = "(.+)"/g)].map(([, label]) => label);
  expect(labels.join(" ")).toBe("think S IH NG K TH IH NG K substituted correct correct correct");

  await confirm(page, "Delete my recordings");
  await expect(button(page, /^Export recordings/)).toHaveCount(0);
  await expectAttempts(page, 2);
});

test("an export comes back whole, and a damaged one changes nothing", async ({ launch, site }) => {
  const page = await open({ launch, site }, "settings");
  await type(page.getByLabel("Name"), "Ana");
  await attempt(page, "think", "sink.wav");
  const saved = await download(page, "Export everything");

  page.once("dialog", (dialog) => dialog.dismiss());
  await press(button(page, "Delete everything"));
  await expect(link(page, "Ana")).toBeVisible();
  await confirm(page, "Delete everything");
  const emptied = await download(page, "Export everything");
  expect(kinds(emptied)).toEqual(["saywell.json", "learners/ID.json"]);

  const changed = Buffer.from(saved);
  changed[changed.indexOf("TH>S")] ^= 1;
  for (const [damaged, message] of [
    [changed, /A part of this file is damaged \(attempts\//],
    [saved.subarray(0, -30), "damaged or cut short"],
    [readFileSync(fixture("sink.wav")), "not an export from Saywell"],
  ]) {
    await upload(page, damaged);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await download(page, "Export everything")).toEqual(emptied);

  for (const added of [1, 0]) {
    await upload(page, saved);
    await expect(page.getByText(`New attempts: ${added}.`)).toBeVisible();
  }
  await page.reload();
  await expect(link(page, "Ana")).toBeVisible();
  expect(await download(page, "Export everything")).toEqual(saved);
});

test("an export in version 1 of the format opens", async ({ launch, site }) => {
  const page = await open({ launch, site }, "settings");
  await upload(page, readFileSync(fixture("export-1.zip")));
  await expect(page.getByLabel("Name")).toHaveValue("Sample");
  await expect(page.getByRole("radio", { name: "American" })).toBeChecked();
  await expect(page.getByText("Recordings kept: 1")).toBeVisible();
  await expectAttempts(page, 12);
});

test("two tabs lose none of each other's work", async ({ launch, site }) => {
  const first = await open({ launch, site }, "settings");
  const second = await open({ launch: () => first.context().newPage(), site }, "settings");
  await type(first.getByLabel("Name"), "Ana");
  await expect(link(second, "Ana")).toBeVisible();
  await press(second.getByRole("radio", { name: "Normal" }), "ArrowLeft");
  await expect(first.getByRole("radio", { name: "Lenient" })).toBeChecked();
  await Promise.all([first, second].map((page) => attempt(page, "think", "think.wav")));
  for (const page of [first, second]) await expectAttempts(page, 2);

  await goTo(first, "Settings");
  await confirm(first, "Delete this learner");
  await expect(second.getByRole("alert")).toContainText("deleted in another tab");
  await expectAttempts(second, 0);
});

test("a full store says so, and takes what it missed once there is room", async ({ launch, site }) => {
  let devtools;
  const limit = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
  // Before the first write, since Chromium remembers for a while that there was room.
  const before = async (page) => {
    devtools = await page.context().newCDPSession(page);
    await limit(1);
  };
  const page = await open({ launch, site }, "settings", { before });
  await press(page.getByLabel("Keep my recordings"), "Space");
  await attempt(page, "think", "sink.wav");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(kinds(await download(page, "Export everything"))).toHaveLength(6);

  await limit(undefined);
  await attempt(page, "smile", "smile.wav");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await goTo(page, "Settings");
  await page.reload();
  await expect(page.getByText("Recordings kept: 2")).toBeVisible();
  await expectAttempts(page, 2);
});

// Chromium has no switch that refuses storage, so its own errors are raised by script.
test("practice goes on where storage is refused, and can still be exported", async ({ launch, site }) => {
  const before = (page) =>
    page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("", "SecurityError");
      };
      indexedDB.open = refuse;
      Object.defineProperty(window, "localStorage", { get: refuse });
    });
  const page = await open({ launch, site }, "", { before });
  await expect(page.getByRole("alert")).toContainText("does not let Saywell store anything");
  await attempt(page, "think", "sink.wav");
  await expectAttempts(page, 1);
  expect(kinds(await download(page, "Export everything"))).toContain("attempts/ID/ID.json");
});

test("a newer format is not held up by an open tab, nor written to", async ({ launch, site }) => {
  const page = await open({ launch, site }, "");
  await page.evaluate(() => new Promise((opened) => (indexedDB.open("saywell /", 2).onsuccess = () => opened())));
  await attempt(page, "think", "sink.wav");
  await expect(page.getByRole("alert")).toContainText("A newer Saywell has opened your data");
  expect(kinds(await download(page, "Export everything"))).toContain("attempts/ID/ID.json");
  await expect(page.getByText("this export holds only what you did in this tab")).toBeVisible();
});
