// The npm package as its users get it: the packed file, installed in a project outside the checkout.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { SENTENCE, THINK_AS_SINK, fixture, host, recordButton, test, verdicts, watchTracks } from "./harness.js";

const PACKED = fileURLToPath(new URL("../target/npm", import.meta.url));
let project;

const write = (name, text) => writeFileSync(join(project, name), text);
const run = (program, ...values) => execFileSync(program, values, { cwd: project, encoding: "utf8", timeout: 80_000 });
const html = (script, body) =>
  `<!doctype html><html lang="en"><title>Course</title><script type="module" src="${script}"></script><main><h1>Course</h1>${body}</main>`;
const sounds = ({ words }) =>
  words.flatMap(({ phones }) =>
    phones.map(({ expected = "", heard = "", verdict }) => `${expected}>${heard}:${verdict}`),
  );

/** Runs a module in Node, and gives the JSON that it prints. It has the package as `saywell`, and `audio` of "sink". */
function inNode(code) {
  write(
    "run.js",
    `import * as saywell from "saywell";
    import { readFileSync } from "node:fs";
    const audio = { samples: new Int16Array(new Uint8Array(readFileSync("sink.wav")).buffer, 44), sampleRate: 16000 };
    console.log(JSON.stringify(${code}));`,
  );
  return JSON.parse(run("node", "run.js"));
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "saywell-"));
  write("package.json", '{ "type": "module" }');
  const file = readdirSync(PACKED).find((name) => name.endsWith(".tgz"));
  run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", join(PACKED, file), "vite@8");
  cpSync(fixture("sink.wav"), join(project, "sink.wav"));
});
test.afterAll(() => rmSync(project, { recursive: true }));

test("Node assesses samples and exits, and the types describe what it got", () => {
  const [result, given, feedback] = inNode(`await Promise.all([
    saywell.assess("think", audio),
    saywell.assess("think", audio, { pronunciations: ["S IH1 NG K"], strictness: "lenient" }),
    saywell.assess("think", audio).then(saywell.explain),
  ])`);
  expect(sounds(result)).toEqual(THINK_AS_SINK);
  expect(given.words).toMatchObject([{ verdict: "correct", source: "given" }]);
  expect(feedback.words[0].sounds[0].finding).toBe("you said /s/ as in *see*");

  write(
    "typed.ts",
    `import { type Assessment, type Feedback, assess, record } from "saywell";
    import "saywell/element";
    export const result: Assessment = ${JSON.stringify(result)};
    export const feedback: Feedback = ${JSON.stringify(feedback)};
    export const live: Promise<Assessment> = record("think", { accent: "british" }).result;
    document.querySelector("saywell-practice")?.addEventListener("saywell-result", ({ detail }) => detail.words[0].score);
    // @ts-expect-error
    assess("think", new Float32Array());`,
  );
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  run("node", tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
});

test("bad input is refused by its cause, and the engine goes on", () => {
  const outcomes = inNode(`await Promise.all([
    saywell.assess("", audio),
    saywell.assess("think", audio.samples),
    saywell.assess("think", { ...audio, sampleRate: 100 }),
    saywell.assess("think", { samples: [NaN], sampleRate: 16000 }),
    saywell.assess("think", audio, { accent: "us" }),
    saywell.assess("think", audio, { acent: "british" }),
    saywell.record("think").result,
    saywell.assess("think", { samples: [], sampleRate: 16000 }),
    saywell.assess("think", audio).then(saywell.unload).then(() => saywell.assess("think", audio)),
  ].map((call) => call.then(({ status }) => status, ({ message }) => message)))`);
  const causes = ["no words", "sampleRate", "100 Hz", "not numbers", "`american`", "`acent`", "needs a browser"];
  expect(outcomes).toEqual([...causes, "no_speech", "assessed"].map((part) => expect.stringContaining(part)));
});

test("a plain page gets the element from another origin, and the model only when it is needed", async ({ launch }) => {
  const [course, cdn] = [await host("/", project), await host("/", join(project, "node_modules/saywell"))];
  const elements = ["think", SENTENCE, "привет"].map((text) => `<saywell-practice text="${text}"></saywell-practice>`);
  write("plain.html", html(`${cdn.url}element.js`, elements.join("")));
  const page = await launch({ says: "sink.wav" });
  await watchTracks(page);
  await page.goto(`${course.url}plain.html`);
  await expect(recordButton(page)).toHaveCount(3);
  expect(cdn.served.filter(({ path }) => path.startsWith("en/"))).toEqual([]);
  await page.evaluate(() => addEventListener("saywell-result", ({ detail }) => (window.result = detail)));

  cdn.edit = (path, bytes) => (path.startsWith("en/acoustic") ? Promise.reject() : bytes);
  await recordButton(page).first().click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  cdn.edit = (path, bytes) => bytes;

  // One element takes the microphone from another.
  await recordButton(page).nth(1).click();
  await page.getByText("Speak now").waitFor();
  await recordButton(page).first().click();
  expect(await verdicts(page)).toEqual(THINK_AS_SINK);
  await expect(page.getByText("you said /s/ as in see")).toBeVisible();
  expect(sounds(await page.evaluate(() => window.result))).toEqual(THINK_AS_SINK);
  await recordButton(page).last().click();
  await expect(page.getByRole("alert")).toContainText("not written in Latin letters");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.waitForFunction(() => window.tracks.every((track) => track.readyState === "ended"));
  [course, cdn].forEach((site) => site.stop());
});

for (const mode of ["development", "production"]) {
  test(`a Vite project in ${mode} assesses a file and the microphone`, async ({ launch }) => {
    write("index.html", html("/main.js", `<saywell-practice text="${SENTENCE}" preload></saywell-practice>`));
    write(
      "main.js",
      `import { assess, record } from "saywell";
      import "saywell/element";
      import sink from "./sink.wav";
      const decoded = fetch(sink).then((file) => file.arrayBuffer()).then((bytes) => new AudioContext().decodeAudioData(bytes));
      Object.assign(window, { record, fromFile: decoded.then((audio) => assess("think", audio)) });`,
    );
    const vite = await import(pathToFileURL(createRequire(join(project, "main.js")).resolve("vite")));
    const address = { host: "127.0.0.1", port: 0 };
    const settings = { root: project, logLevel: "error", server: address, preview: address };
    const server = await (mode === "production"
      ? vite.build(settings).then(() => vite.preview(settings))
      : vite.createServer(settings).then((server) => server.listen()));
    const page = await launch({ says: "sentence.wav" });
    await page.goto(server.resolvedUrls.local[0]);
    expect(sounds(await page.evaluate(() => window.fromFile))).toEqual(THINK_AS_SINK);

    await recordButton(page).click();
    await expect(page.locator(".reached").first()).toHaveText("The");
    await expect(page.locator(".word[data-mark=correct]")).toHaveCount(7);
    const stopped = await page.evaluate((text) => {
      const take = window.record(text, { onProgress: (words) => words >= 4 && take.stop() });
      return take.result;
    }, SENTENCE);
    expect([stopped.words[1].verdict, stopped.words.at(-1).verdict]).toEqual(["correct", "omitted"]);
    await server.close();
  });
}
