import js from "@eslint/js";
import globals from "globals";

const store = { FILES: "readonly", ROOT: "readonly", fetchAndKeep: "readonly", forgetOldFiles: "readonly" };

export default [
  { ignores: ["dist/", "target/", "bench/work/", ".tools/"] },
  js.configs.recommended,
  { files: ["web/{boot,data,database,engine,offline,simd,teacher}.js"], languageOptions: { globals: { ...globals.browser, ...store } } },
  { files: ["web/capture.js"], languageOptions: { globals: globals.audioWorklet } },
  {
    files: ["web/{worker,service-worker}.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, ...store, wasm_bindgen: "readonly" } },
  },
  {
    files: ["web/store.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, FILES: "readonly" } },
  },
  { files: ["package/src/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["package/src/worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
  { files: ["tests/**", "bench/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
