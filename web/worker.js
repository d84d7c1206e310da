// Runs the engine off the page's thread. It follows wasm-bindgen's bindings in one script.

/** @param {MessageEvent<{port: MessagePort, module: ArrayBuffer, pack: Map<string, ArrayBuffer>}>} event */
onmessage = ({ data: { port, module, pack } }) => {
  wasm_bindgen.initSync({ module });
  const engine = new wasm_bindgen.Saywell(pack);
  port.onmessage = ({ data: [request, samples] }) => {
    const reply = engine.answer(request, samples);
    if (reply) port.postMessage(reply);
  };
};
