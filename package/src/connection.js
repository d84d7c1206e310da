// Starts the engine's worker when it is first needed, and calls its methods.

import { ENGINE, PACK } from "./assets.js";
import { engineBuild } from "./simd.js";

/** @typedef {{value?: unknown, error?: string}} Answer */
/**
 * @typedef {object} Thread
 * @property {(message: unknown, transfer: Transferable[]) => void} postMessage
 * @property {() => void} terminate
 * @property {() => void} [ref] keeps Node running
 * @property {() => void} [unref]
 */
/**
 * @typedef {object} Platform
 * @property {(file: URL) => Promise<ArrayBuffer>} read
 * @property {(script: string, onAnswer: (answer: Answer) => void, onCrash: (error: Error) => void) => Thread} spawn
 */

/** One worker, from its download to its end. */
class Connection {
  /** Why it ended, if it has. @type {Error | undefined} */
  failure;
  /** The calls that await an answer, oldest first. @type {{resolve: (value: any) => void, reject: (error: Error) => void}[]} */
  #calls = [];
  #thread;

  /** @param {Platform} platform */
  constructor(platform) {
    this.#thread = this.#start(platform);
    this.loaded = Promise.all([this.#thread, this.#answer()]);
    this.loaded.catch((error) => this.close(error));
  }

  /**
   * Calls wait for the engine, and are made in order.
   * @param {string} method of worker.js
   * @param {unknown[]} values
   * @param {Transferable[]} transfer
   * @returns {Promise<any>}
   */
  async call(method, values, transfer = []) {
    const thread = await this.#thread;
    if (this.failure) throw this.failure;
    thread.postMessage([method, ...values], transfer);
    thread.ref?.();
    return this.#answer();
  }

  /** Frees the worker, and fails the calls that it has not answered. @param {Error} failure */
  close(failure) {
    this.failure ??= failure;
    this.#thread.then((thread) => thread.terminate()).catch(() => {});
    this.#calls.splice(0).forEach(({ reject }) => reject(failure));
  }

  /** @returns {Promise<any>} */
  #answer() {
    return new Promise((resolve, reject) => this.#calls.push({ resolve, reject }));
  }

  /** @param {Platform} platform @returns {Promise<Thread>} once the engine has been sent to it */
  async #start({ read, spawn }) {
    const wasm = ENGINE[engineBuild()];
    const [script, module, ...files] = await Promise.all([ENGINE["worker.js"], wasm, ...Object.values(PACK)].map(read));
    /** @param {Answer} answer */
    const onAnswer = ({ value, error }) => {
      const call = this.#calls.shift();
      if (this.#calls.length === 0) thread.unref?.();
      if (error) call?.reject(new Error(error));
      else call?.resolve(value);
    };
    const thread = spawn(new TextDecoder().decode(script), onAnswer, (error) => this.close(error));
    const pack = new Map(Object.keys(PACK).map((name, n) => [name, files[n]]));
    thread.postMessage(["load", module, pack], [module, ...files]);
    return thread;
  }
}

/** @type {Platform} */
let platform;
/** @type {Connection | undefined} */
let current;

/** @param {Platform} own */
export function runOn(own) {
  platform = own;
}

/** @returns {Connection} the one that everything shares. After a failure there is a new one */
export function connect() {
  if (!current || current.failure) current = new Connection(platform);
  return current;
}

export function disconnect() {
  current?.close(new Error("the engine was unloaded"));
}
