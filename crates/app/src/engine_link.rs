//! Messages to and from the engine's worker.

use js_sys::{Array, Float32Array};
use saywell_coach::{Reply, Request};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, MessagePort};

pub fn listen(port: &MessagePort, on_reply: impl Fn(Reply) + 'static) {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        on_reply(serde_wasm_bindgen::from_value(event.data()).unwrap_or_else(|error| Reply::Broken(error.to_string())));
    });
    port.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

pub fn send(port: &MessagePort, request: &Request, channels: &[Vec<f32>]) {
    let channels: Array = channels.iter().map(|channel| Float32Array::from(&channel[..])).collect();
    let request = serde_wasm_bindgen::to_value(request).expect("requests are plain data");
    port.post_message(&Array::of2(&request, &channels)).expect("plain data can be cloned");
}
