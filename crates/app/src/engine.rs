//! The engine's worker: its state, and messages to and from it.

use js_sys::{Array, Float32Array};
use leptos::prelude::*;
use saywell_coach::{Message, Reply, Request, Sounds};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, MessagePort};

use crate::site;

#[derive(Clone, PartialEq)]
pub enum EngineState {
    Loading(f32),
    Ready,
    Broken(Message),
}

#[derive(Clone, Copy)]
pub struct Engine {
    pub state: RwSignal<EngineState>,
    /// Empty until the engine is ready.
    pub sounds: RwSignal<Sounds>,
    port: StoredValue<MessagePort, LocalStorage>,
}

impl Engine {
    /// Requests wait in the port until the worker has loaded.
    pub fn new(port: MessagePort) -> Self {
        let (state, sounds) = (RwSignal::new(EngineState::Loading(0.0)), RwSignal::default());
        let engine = Self { state, sounds, port: StoredValue::new_local(port) };
        engine.send(&Request::Greet, &[]);
        spawn_local(async move {
            // Without it there are verdicts and advice still, only no "that sounded like".
            if let Ok(list) = site::text("lessons/frequent-words.txt").await {
                engine.send(&Request::Vocabulary(list), &[]);
            }
        });
        engine
    }

    /// Keeps the state up to date, and passes every other reply on.
    pub fn listen(self, on_reply: impl Fn(Reply) + 'static) {
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let reply = serde_json::from_slice(event.data().as_string().unwrap_or_default().as_bytes());
            match reply.unwrap_or_else(|error| Reply::Broken(Message::about("engine-stopped", error))) {
                // The other downloads go on after one has failed.
                Reply::Loading(_) if matches!(*self.state.read_untracked(), EngineState::Broken(_)) => {}
                Reply::Loading(share) => self.state.set(EngineState::Loading(share)),
                Reply::Ready(sounds) => {
                    self.sounds.set(sounds);
                    self.state.set(EngineState::Ready);
                }
                Reply::Broken(message) => {
                    self.state.set(EngineState::Broken(message.clone()));
                    on_reply(Reply::Broken(message));
                }
                reply => on_reply(reply),
            }
        });
        self.port.read_value().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    }

    pub fn is_loading(self) -> bool {
        matches!(*self.state.read_untracked(), EngineState::Loading(_))
    }

    pub fn send(self, request: &Request, samples: &[f32]) {
        let (request, samples) = (serde_json::to_string(request).unwrap_or_default(), Float32Array::from(samples));
        let (message, moved) = (Array::of2(&request.into(), &samples), Array::of1(&samples.buffer()));
        let _ = self.port.read_value().post_message_with_transferable(&message, &moved);
    }
}
