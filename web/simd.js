// Which of the engine's two builds a browser can run.

/** The smallest module with a relaxed SIMD instruction, which Safari lacks. */
// prettier-ignore
const RELAXED_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, // the header
  1, 6, 1, 96, 1, 123, 1, 123, // one type: v128 to v128
  3, 2, 1, 0, // one function
  10, 11, 1, 9, 0, 32, 0, 32, 0, 253, 128, 2, 11, // its body: i8x16.relaxed_swizzle
]);

/** @returns {"relaxed.wasm" | "plain.wasm"} */
export const engineBuild = () => (WebAssembly.validate(RELAXED_PROBE) ? "relaxed.wasm" : "plain.wasm");
