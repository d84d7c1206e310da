// Runs the engine off the caller's thread. It follows wasm-bindgen's bindings in one script.

/** @type {wasm_bindgen.Saywell} */
let engine;
/** @type {Map<number, wasm_bindgen.Take>} */
const takes = new Map();

/** @type {Record<string, (...values: any[]) => unknown>} */
const methods = {
  load(module, pack) {
    wasm_bindgen.initSync({ module });
    engine = new wasm_bindgen.Saywell(pack);
  },
  words: (task) => engine.words(task),
  assess: (task, channels, rate) => engine.assess(task, channels, rate),
  explain: (assessment) => engine.explain(assessment),
  begin: (id, task, rate) => void takes.set(id, new wasm_bindgen.Take(engine, task, rate)),
  push: (id, samples) => ({ over: takes.get(id)?.push(engine, samples), reached: takes.get(id)?.reached() }),
  finish: (id) => takes.get(id)?.finish(engine),
  forget(id) {
    takes.get(id)?.free();
    takes.delete(id);
  },
};

/** Answers in the order asked. @param {MessageEvent<[string, ...unknown[]]>} event */
self.onmessage = ({ data: [method, ...values] }) => {
  try {
    self.postMessage({ value: methods[method](...values) });
  } catch (error) {
    // serde's place in the JSON means nothing to a caller who wrote none.
    self.postMessage({ error: /** @type {Error} */ (error).message.replace(/ at line 1 column \d+$/, "") });
  }
};
