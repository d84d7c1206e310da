// What the build generates, and what TypeScript's libraries lack.

/** Every file of the site, from files.js. */
declare const FILES: Record<string, { hash: string; bytes: number }>;

/** The engine's bindings, from crates/worker. */
declare namespace wasm_bindgen {
  function initSync(options: { module: ArrayBuffer }): void;
  class Saywell {
    constructor(pack: Map<string, ArrayBuffer>);
    answer(request: string, samples: Float32Array): string | undefined;
  }
}

/** The page, from crates/app. */
declare module "*/saywell-app.js" {
  export default function init(options: { module_or_path: Response }): Promise<unknown>;
  export function start(parent: EventTarget, port: MessagePort): Promise<void>;
  export function translate(): void;
}

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;
