import { expect } from "@playwright/test";
import { By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import which from "which";
import { THINK_AS_SINK, fixture, test } from "./harness.js";

// By file only: Firefox starts no audio on a machine without a sound device.
for (const storage of ["allowed", "blocked"]) {
  test(`Firefox judges a file, with storage ${storage}`, async ({ site }) => {
    const options = new firefox.Options().addArguments("-headless");
    if (storage === "blocked") options.setPreference("network.cookie.cookieBehavior", 2);
    const driver = firefox.Driver.createSession(options, new firefox.ServiceBuilder(which.sync("geckodriver")).build());
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 60_000);
    try {
      await driver.get(`${site.url}#say=think`);
      await find(".record:enabled");
      await find("input[type=file]").sendKeys(fixture("sink.wav"));
      await find("[data-verdict]");
      const sounds = await driver.executeScript(() =>
        [...document.querySelectorAll("[data-verdict]")].map(
          ({ dataset: d }) => `${d.expected}>${d.heard}:${d.verdict}`,
        ),
      );
      expect(sounds).toEqual(THINK_AS_SINK);
      if (storage === "blocked") expect(await find("[role=alert]").getText()).toContain("does not let Saywell store");
      await find("nav a[href='#progress']").click();
      if (storage === "allowed") await driver.navigate().refresh();
      expect(await find(".figure").getText()).toBe("1");
    } finally {
      await driver.quit();
    }
  });
}
