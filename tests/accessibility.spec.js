import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { SENTENCE, fixture, test } from "./harness.js";
import { attempt, open, submit } from "./learner.js";
import { assign, madeUpClass, openDesk, paste, sharedLink } from "./teacher.js";

async function checkScreen(page, screen) {
  const { width } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(width);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations, screen).toEqual([]);
}

// Each width meets each colour scheme and each direction.
for (const [width, colorScheme, locale] of [
  [320, "light", "en"],
  [1280, "dark", "en"],
  [360, "dark", "ar"],
  [1280, "light", "ar"],
]) {
  // Tall, because axe cannot tell the contrast of what lies under the controls at the foot.
  const options = { colorScheme, locale, reducedMotion: "reduce", viewport: { width, height: 2400 } };

  test(`every screen fits and passes axe: ${width} px, ${colorScheme}, ${locale}`, async ({ launch, site }) => {
    const page = await open({ launch, site }, "settings", options);
    const check = (screen) => checkScreen(page, screen);
    const show = async (fragment, part) => {
      await page.evaluate((fragment) => (location.hash = fragment), fragment);
      await page.locator(part).first().waitFor();
    };
    await show("", ".setup");
    await check("first run");

    await show("settings", "[name=accent]");
    await page.locator("input[type=file]").setInputFiles(fixture("export-1.zip"));
    await page.locator(".marked").waitFor();
    await check("settings");

    const altered = SENTENCE.replace("fresh", "flesh").replace("and", "yellow and");
    await attempt(page, altered, "sentence-repeated.wav");
    await check("a result");

    await show("listen=pairs-th-s", ".choice");
    await page.locator(".choice").first().click();
    await check("the listening drill");

    await show("lesson=passage-my-cat", "[data-size=passage] .word");
    await check("a passage");
    await page.locator(".onward").click();
    await check("the end of a lesson");

    for (const [fragment, part] of [
      ["lessons", ".tiles"],
      ["sounds=TH", ".tip"],
      ["progress", ".history"],
      ["daily", ".tip"],
    ]) {
      await show(fragment, part);
      await check(fragment);
    }
  });

  test(`every screen of an assignment does too: ${width} px, ${colorScheme}, ${locale}`, async ({ launch, site }) => {
    const page = await openDesk({ launch, site }, options);
    const check = async (part) => {
      await page.locator(part).first().waitFor();
      await checkScreen(page, part);
    };
    await page.locator("input[type=file]").setInputFiles(fixture("list.csv"));
    await page.locator("summary").click();
    await page.locator(".entry-word").first().click();
    await check(".panel");
    const address = await assign(page, ["read", "zorblax"], "W".repeat(120));
    await check(".sheet");
    await page.locator(".more button").first().click();
    await check("dialog .qr");

    await page.goto(address);
    await submit(page, "sink.wav");
    await check(".about-item .quiet");
    await page.locator(".title-bar .pill").click();
    await page.locator("#name").fill("W".repeat(40));
    await check("#link");

    await page.goto(await sharedLink(page));
    await paste(page, [...madeUpClass(address, 4, 5), address.slice(0, -1)].join("\n"));
    await check(".announced .problem");
    await page.locator("tbody button").last().click();
    await check(".answers");
    await page.keyboard.press("Escape");
    await page.locator("nav a").nth(1).click();
    await check(".rows");
  });
}
