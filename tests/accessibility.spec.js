import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { SENTENCE, fixture, test } from "./harness.js";
import { attempt, open } from "./learner.js";

// Each width meets each colour scheme and each direction.
for (const [width, colorScheme, locale] of [
  [320, "light", "en"],
  [1280, "dark", "en"],
  [360, "dark", "ar"],
  [1280, "light", "ar"],
]) {
  test(`every screen fits and passes axe: ${width} px, ${colorScheme}, ${locale}`, async ({ launch, site }) => {
    // Tall, because axe cannot tell the contrast of what lies under the controls at the foot.
    const options = { colorScheme, locale, reducedMotion: "reduce", viewport: { width, height: 2400 } };
    const page = await open({ launch, site }, "settings", options);
    const check = async (screen) => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(width);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations, screen).toEqual([]);
    };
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
}
