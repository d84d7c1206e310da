// Runs the engine off the page's thread. It follows wasm-bindgen's bindings in one script.

/** @param {MessageEvent<{port: MessagePort, module: ArrayBuffer, pack: Map<string, ArrayBuffer>}>} event */
onmessage = ({ data: { port, module, pack } }) => {
  wasm_bindgen.initSync({ module });
  const engine = new wasm_bindgen.Saywell(pack);
  port.onmessage = ({ data: [request, channels] }) => {
    const reply = engine.answer(request, channels);
    if (reply) port.postMessage(reply);
  };
};
