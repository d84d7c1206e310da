import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { THINK_AS_SINK, fixture, test, verdicts } from "./harness.js";
import { button, goTo, heading, link, played, press, record, submit, type, watchPlayback } from "./learner.js";
import { assign, madeUpClass, madeUpResult, openDesk, paste, saved, sharedLink, table, words } from "./teacher.js";

test.use({ prefix: "/school/" });

async function openAssignment(launch, address, options = {}) {
  const page = await launch({ serviceWorkers: "block", ...options });
  await page.goto(address);
  await page.locator(".word").first().waitFor();
  return page;
}

async function handIn(page, name) {
  await press(button(page, "Hand in"));
  await type(page.getByLabel("Name"), name);
  await expect(page.getByText("self-reported")).toBeVisible();
}

test("a teacher's CSV goes through three learners' recordings to the class table", async ({ launch, site }) => {
  test.slow();
  const desk = await openDesk({ launch, site });
  await desk.getByLabel("Open a file").setInputFiles(fixture("list.csv"));
  await expect(desk.locator(".items li")).toHaveCount(3);
  await expect(desk.getByLabel("Title")).toHaveValue("Week 3: thin and thick");
  await press(button(desk, "Make the link"));
  const address = await sharedLink(desk);

  // The first says every item, reloads on the way, and hands in a file with her recordings.
  const ana = await openAssignment(launch, address, { says: "sink.wav" });
  await expect(ana.getByText("Tongue between your teeth, then blow.")).toBeVisible();
  await record(ana);
  expect(await verdicts(ana)).toEqual(THINK_AS_SINK);
  await press(button(ana, "Next"));
  await submit(ana, "mile.wav");
  await expect(ana.getByText("Your best so far")).toBeVisible();
  await press(button(ana, "Next"));
  await ana.reload();
  await expect(ana.getByText("3 of 3")).toBeVisible();
  await submit(ana, "sentence.wav");
  await handIn(ana, "Ana");
  const anasLink = await sharedLink(ana);
  expect((await saved(ana, "Save as a file")).buffer.length).toBeLessThan(1000);
  await press(ana.getByLabel("Include my recordings"), "Space");
  await expect(ana.getByText("This one has 3")).toBeVisible();
  const anasFile = await saved(ana, "Save as a file");

  const links = [];
  for (const [name, says] of [
    ["=1+1", "sink.wav"],
    ["<b>*李明*</b>", "think.wav"],
  ]) {
    const page = await openAssignment(launch, address, { says });
    await record(page);
    await handIn(page, name);
    links.push(await sharedLink(page));
    expect(links.at(-1).length).toBeLessThan(500);
    await page.context().browser().close();
  }

  await watchPlayback(desk);
  await desk.goto("about:blank");
  await desk.goto(links[0]);
  await table(desk, 1);
  await paste(desk, `[10:02] 李明: here you are ${links[1]}.\n[10:05] Ana: ${anasLink}\n${links[0]}`);
  await expect(desk.getByText("Results added: 2")).toBeVisible();
  await expect(desk.getByText("Duplicates, counted once: 1")).toBeVisible();
  await desk.getByLabel("Open files").setInputFiles(anasFile);
  await expect(desk.getByText("Recordings added: 3")).toBeVisible();
  await desk.reload();
  const withoutScores = (await table(desk, 3)).map(([name, done, , weak, ...items]) => [
    name,
    done,
    weak.replaceAll("\u00a0", " "),
    ...items.map((cell) => cell.replace(/^\d+\n/, "")),
  ]);
  expect(withoutScores).toEqual([
    ["<b>*李明*</b>", "1/3", "", "✓", "–", "–"],
    ["=1+1", "1/3", "/θ/ 1/1", "θ→s", "–", "–"],
    ["Anahas recordings", "3/3", "/θ/ 1/1, /s/ 1/2", "θ→s", "−s", "✓"],
  ]);
  await expect(desk.locator(".confusions li").first()).toContainText("/θ/ said as /s/2 of 3think");

  await press(button(desk, /^Ana/));
  await expect(desk.getByRole("dialog").getByText("Tries: 1")).toHaveCount(3);
  await press(button(desk, "Play item 3"));
  expect((await played(desk, 1))[0].seconds).toBeGreaterThan(1.5);
  await desk.keyboard.press("Escape");
  await expect(button(desk, /^Ana/)).toBeFocused();

  const lines = (await saved(desk, "Export for Excel (CSV)")).buffer.toString().split("\r\n");
  expect(lines[0]).toContain(
    '\ufeff"Name","Done","Average","Weak sounds","think","smile","The boy likes fresh bread, and',
  );
  expect(lines.map((line) => line.split(",")[0]).slice(1)).toEqual(['"<b>*李明*</b>"', `"'=1+1"`, '"Ana"', ""]);

  await press(button(desk, "Make a follow-up assignment"));
  await expect(heading(desk, "Follow-up: Week 3").first()).toBeVisible();
  await ana.goto(await sharedLink(desk));
  await expect(ana.locator(".stage .written")).toHaveText("think");
  expect(await desk.locator(".sheet-items li").count()).toBeGreaterThan(6);
});

test("the teacher's choices rule the assignment, and leave the learner's settings alone", async ({ launch, site }) => {
  const desk = await openDesk({ launch, site });
  await type(desk.getByLabel("Type or paste"), "read\ncar\nzorblax\nكتاب");
  await press(button(desk, "Add to the list"));
  await expect(button(desk, /^zorblax/)).toContainText("guessed");
  await press(button(desk, /^read/));
  await press(button(desk, "/ɹid/"));
  await press(button(desk, /^zorblax/));
  await type(desk.getByLabel("Or type it"), "Z QQ\n");
  await expect(desk.getByRole("alert").filter({ hasText: "“QQ” is not an English sound" })).toBeVisible();
  await desk.getByLabel("Or type it").fill("zɔb");
  await press(button(desk, "Use this"));
  await desk.getByText("Pick from the lessons").click();
  await press(button(desk, "pen"));
  await desk.getByLabel("British").check();
  await press(button(desk, "Make the link"));
  await expect(desk.getByText("Item 4 cannot be practised")).toBeVisible();
  await desk.reload();
  await press(button(desk, "Remove item 4"));
  await press(button(desk, "Make the link"));

  await desk.goto(await sharedLink(desk));
  for (const sounds of ["ɹid", "kɑ", "zɔb", "pɛn"]) {
    await expect(desk.locator(".stage .sounds")).toHaveText(sounds);
    await press(desk.locator(".onward"));
  }
  await expect(desk.getByText("Say at least one item first")).toBeVisible();
  await goTo(desk, "Settings");
  await expect(desk.getByRole("radio", { name: "Either" })).toBeChecked();
});

test("both pages work offline, and a learner who comes back goes on where they stopped", async ({ launch, site }) => {
  const page = await launch();
  await page.goto(site.url);
  await page.getByText("Ready to use offline").waitFor();
  site.stop();
  await press(link(page, "For teachers"));
  const address = await assign(page, ["think", "smile"]);
  await page.goto(address);
  await submit(page, "think.wav");
  await submit(page, "sink.wav");
  await expect(page.locator("[data-verdict=substituted]")).toBeVisible();
  await page.goto("about:blank");
  await page.goto(site.url);
  await press(link(page, "Week 3"));
  await expect(page.getByText("2 of 2")).toBeVisible();
  await handIn(page, "Ana");
  const result = await sharedLink(page);
  await press(button(page, "Someone else’s turn"));
  await expect(page.getByText("1 of 2")).toBeVisible();
  await expect(page.getByText("Your best so far")).toBeHidden();
  await page.goto(result);
  expect((await table(page, 1))[0][4]).toContain("✓");
});

test("a link that was cut short or changed says so, on either page", async ({ launch, site }) => {
  const page = await openDesk({ launch, site });
  const address = await assign(page, words(20));
  const result = madeUpResult(address, { learner: 1, name: "Ana", answers: [[90]] });
  for (const whole of [address, result]) {
    const changed = whole.slice(0, -9) + (whole.at(-9) === "A" ? "B" : "A") + whole.slice(-8);
    for (const mangled of [whole.slice(0, -1), changed, whole.split("=")[0]]) {
      await page.goto("about:blank");
      await page.goto(mangled);
      await expect(page.getByText("cut short or changed")).toBeVisible();
    }
  }
  await page.goto(`${address.toLowerCase()}).`);
  await expect(page.getByText("1 of 20")).toBeVisible();
});

test("newer, older and other assignments' results are told apart", async ({ launch, site }) => {
  const desk = await openDesk({ launch, site });
  const [other, address] = [await assign(desk, ["ship"], "Week 2"), await assign(desk, ["think"])];
  const ana = (time, score) => madeUpResult(address, { learner: 1, name: "Ana", time, answers: [[score]] });
  const namesake = madeUpResult(address, { learner: 2, name: "ana", answers: [[70]] });
  const stray = madeUpResult(other, { learner: 3, name: "Bo", answers: [[60]] });
  await press(link(desk, "See the results"));
  await paste(desk, [ana(2, 80), ana(3, 90), ana(1, 50), namesake, stray, stray.slice(0, -5)].join("\n"));
  for (const told of [/newer result: 1/, /Older than/, /another assignment, “Week 2”/, /line 6: This link was cut/]) {
    await expect(desk.getByText(told)).toBeVisible();
  }
  expect((await table(desk, 2)).map((row) => row.slice(0, 3).join())).toEqual(["Ana,1/1,90", "ana (2),1/1,70"]);

  const elsewhere = await openDesk({ launch, site });
  await elsewhere.goto(stray);
  await expect(elsewhere.getByText("Results waiting: 1")).toBeVisible();
  await paste(elsewhere, other);
  expect((await table(elsewhere, 1))[0][0]).toBe("Bo");
});

test("the share sheet gets the link, or the file with the recordings", async ({ launch, site }) => {
  const page = await openDesk({ launch, site });
  // Chromium on Linux has no share sheet.
  await page.addInitScript(() => {
    navigator.canShare = ({ files = [] }) => files.every(({ type }) => type === "text/plain");
    navigator.share = async ({ url, files }) => (window.shared = url ?? (await files[0].text()));
  });
  await page.goto(await assign(page, ["think"]));
  await submit(page, "think.wav");
  await handIn(page, "Ana");
  await press(button(page, "Send the link"));
  expect(await page.evaluate(() => window.shared)).toBe(await sharedLink(page));
  await page.getByLabel("Include my recordings").check();
  await press(button(page, "Send the file"));
  await expect.poll(() => page.evaluate(() => window.shared)).toContain("#recording=");
});

test("fifty words scan from a blurred projector, and print on one page", async ({ launch, site }) => {
  const desk = await openDesk({ launch, site }, { viewport: { width: 1024, height: 768 } });
  const address = await assign(desk, words(50), "Week 3: the words of unit five");
  await press(button(desk, "Show the code large"));
  await desk.locator("dialog .qr").waitFor();
  const screenshot = (await desk.screenshot()).toString("base64");
  // A camera sees the whole screen at half its size, out of focus, in a lit room.
  for (const [width, filter] of [
    [1024, "none"],
    [512, "blur(1px) contrast(0.5)"],
  ]) {
    const pixels = await desk.evaluate(
      async ({ screenshot, width, filter }) => {
        const bytes = Uint8Array.from(atob(screenshot), (byte) => byte.charCodeAt(0));
        const canvas = Object.assign(new OffscreenCanvas(width, width * 0.75).getContext("2d"), { filter });
        canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, width, width * 0.75);
        return new Uint8Array(canvas.getImageData(0, 0, width, width * 0.75).data);
      },
      { screenshot, width, filter },
    );
    expect(jsQR(new Uint8ClampedArray(pixels), width, width * 0.75)?.data, filter).toBe(address);
  }
  await desk.keyboard.press("Escape");
  expect((await desk.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("400 results of 50 items are all there, and sort", async ({ launch, site }) => {
  const desk = await openDesk({ launch, site });
  const address = await assign(desk, words(50));
  await press(link(desk, "See the results"));
  await paste(desk, madeUpClass(address, 400, 50).join("\n"));
  expect((await table(desk, 400))[9][0]).toBe("Learner 10");
  await button(desk, "Average").click();
  await expect(desk.locator("[aria-sort=ascending]")).toHaveText("Average");
  const means = (await table(desk, 400)).map((row) => Number(row[2]));
  expect(means).toEqual(means.toSorted((a, b) => a - b));
});

test("the samples of version 1 of the link and the result, and of version 2 of the export, open", async ({
  launch,
  site,
}) => {
  const page = await launch({ serviceWorkers: "block" });
  await page.goto(site.url + new URL(readFileSync(fixture("assignment-1.txt"), "utf8")).hash);
  await expect(heading(page, "Week 3: thin and thick")).toBeVisible();
  await expect(page.getByText("Tongue between your teeth, then blow.")).toBeVisible();

  await page.goto(`${site.url}#settings`);
  await page.getByLabel("Import").setInputFiles(fixture("export-2.zip"));
  await expect(page.getByText("Recordings kept: 1")).toBeVisible();
  await goTo(page, "Practise");
  await press(link(page, "Week 3: thin and thick"));
  await expect(page.getByText("2 of 3")).toBeVisible();
  await page.goto(`${site.url}teacher.html#class`);
  const [imported] = await table(page, 1);

  const desk = await openDesk({ launch, site });
  await desk.getByLabel("Open a file").setInputFiles(fixture("result-1.txt"));
  await expect(desk.getByText("Recordings added: 1")).toBeVisible();
  expect(await table(desk, 1)).toEqual([imported]);
  expect(imported.join()).toMatch(/^Samplehas recordings,1\/3,\d+,\/θ\/.1\/1,\d+\nθ→s,–,–$/);
});
