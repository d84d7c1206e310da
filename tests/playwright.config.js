import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "test-results",
  // The microphone plays in real time, so the tests must not compete for the processor.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
});
