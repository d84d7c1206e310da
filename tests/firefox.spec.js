import { expect } from "@playwright/test";
import { By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import which from "which";
import { THINK_AS_SINK, fixture, test } from "./harness.js";

// By file only: Firefox starts no audio on a machine without a sound device.
test("Firefox judges a file", async ({ site }) => {
  const options = new firefox.Options().addArguments("-headless");
  const driver = firefox.Driver.createSession(options, new firefox.ServiceBuilder(which.sync("geckodriver")).build());
  try {
    await driver.get(`${site.url}#say=think`);
    await driver.wait(until.elementLocated(By.css(".record:enabled")), 60_000);
    await driver.findElement(By.css("input[type=file]")).sendKeys(fixture("sink.wav"));
    await driver.wait(until.elementLocated(By.css("[data-verdict]")), 30_000);
    const sounds = await driver.executeScript(() =>
      [...document.querySelectorAll("[data-verdict]")].map(({ dataset: d }) => `${d.expected}>${d.heard}:${d.verdict}`),
    );
    expect(sounds).toEqual(THINK_AS_SINK);
  } finally {
    await driver.quit();
  }
});
