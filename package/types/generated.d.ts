// What the build generates, and what is used of Node.

/** The package's own files. Each address is written out, so that bundlers find it. */
declare module "*/assets.js" {
  export const ENGINE: Record<"plain.wasm" | "relaxed.wasm" | "worker.js" | "capture.js", URL>;
  export const PACK: Record<string, URL>;
}

/** The engine's bindings, from crates/npm. */
declare namespace wasm_bindgen {
  function initSync(options: { module: ArrayBuffer }): void;
  class Saywell {
    constructor(pack: Map<string, ArrayBuffer>);
    words(task: string): string[];
    assess(task: string, channels: Float32Array[], rate: number): string;
    explain(assessment: string): string;
  }
  class Take {
    constructor(engine: Saywell, task: string, rate: number);
    push(engine: Saywell, samples: Float32Array): boolean;
    reached(): number;
    finish(engine: Saywell): string;
    free(): void;
  }
}

declare module "node:fs/promises" {
  export function readFile(path: URL): Promise<Uint8Array>;
}

declare module "node:worker_threads" {
  export class Worker {
    constructor(source: string, options: { eval: true; execArgv: string[] });
    on(event: "message" | "error", listener: (value: any) => void): void;
    postMessage(message: unknown, transfer: Transferable[]): void;
    terminate(): void;
    ref(): void;
    unref(): void;
  }
}
