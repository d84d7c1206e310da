// The package in Node.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { runOn } from "./connection.js";

export * from "./api.js";

runOn({
  read: async (file) => new Uint8Array(await readFile(file)).buffer,
  spawn(script, onAnswer, onCrash) {
    const source = `const self = require("node:worker_threads").parentPort;\n${script}`;
    const worker = new Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onAnswer);
    worker.on("error", onCrash);
    return worker;
  },
});
