// The package in a browser.

import { runOn } from "./connection.js";

export * from "./api.js";

runOn({
  async read(file) {
    const response = await fetch(file).catch(() => undefined);
    // A host for single-page apps answers a wrong address with its page.
    if (response?.ok && !response.headers.get("content-type")?.includes("html")) return response.arrayBuffer();
    throw new Error(`${file} could not be downloaded`);
  },
  spawn(script, onAnswer, onCrash) {
    // A worker cannot start from another origin's address, such as a CDN's.
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => onAnswer(data);
    worker.onerror = ({ message }) => onCrash(new Error(message ?? "the page does not allow the engine's worker"));
    return worker;
  },
});
