import { expect } from "@playwright/test";
import { By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import which from "which";
import { THINK_AS_SINK, fixture, test } from "./harness.js";

test("Firefox judges a file, and opens its microphone", async ({ site }) => {
  const options = new firefox.Options()
    .addArguments("-headless")
    .setPreference("media.navigator.streams.fake", true)
    .setPreference("media.navigator.permission.disabled", true);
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

    await driver.findElement(By.css(".record")).click();
    await driver.wait(() => driver.executeScript(() => document.querySelector("meter")?.value > 0), 20_000);
  } finally {
    await driver.quit();
  }
});
