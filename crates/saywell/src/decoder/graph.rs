//! A prompt's grammar as one graph, from the boundary before its first word to its last node.

use crate::grammar::{Choices, Grammar};
use crate::hearing::NOTHING;

/// A reader who stops pays for no more than this many of the words left. Otherwise a last scrap of speech would fit any
/// of them as cheaply as the next, and a word that was never reached would be blamed.
const MOST_UNREAD: usize = 20;

/// Where in the grammar a symbol was said.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Place {
    Slot {
        word: usize,
        form: usize,
        slot: usize,
    },
    /// In speech outside the prompt, before this word or after the last.
    Extra {
        before: usize,
    },
}

/// Nodes are in an order in which no arc leads back.
#[derive(Default)]
pub struct Node {
    /// The number of words that a path has begun or passed, once it has said a symbol on its way here.
    pub words: usize,
    /// Arcs that say nothing: where to, at what cost.
    pub silent: Vec<(usize, f32)>,
    /// Arcs that say one symbol: where to, and which of the graph's `arcs`.
    pub spoken: Vec<(usize, u32, Choices)>,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub arcs: Vec<Place>,
    pub symbols: usize,
}

impl Graph {
    pub fn new(grammar: &Grammar) -> Self {
        let mut graph = Self { symbols: grammar.extra_phone.len(), ..Self::default() };
        let (mut ends, mut skips, mut stops) = (Vec::new(), Vec::new(), Vec::new());
        for word in 0..=grammar.words.len() {
            // A skip bypasses the extra speech on both sides: whatever is said in a word's place is that word.
            let skipping = graph.node(skips.drain(..));
            let boundary = graph.node(ends.drain(..));
            if word + MOST_UNREAD < grammar.words.len() {
                stops.push((boundary, grammar.skipped_word + (MOST_UNREAD - 1) as f32 * grammar.next_skipped_word));
            }
            let extra = Place::Extra { before: word };
            let onset = graph.node([(boundary, grammar.extra_word)]);
            let coda = graph.node([]);
            graph.speak(onset, onset, &grammar.extra_phone, extra);
            graph.speak(onset, coda, &grammar.extra_vowel, extra);
            graph.speak(coda, coda, &grammar.extra_phone, extra);
            let start = graph.node([(skipping, 0.0), (boundary, 0.0), (coda, 0.0)]);
            skips = vec![(boundary, grammar.skipped_word), (skipping, grammar.next_skipped_word)];
            for (form, slots) in grammar.words.get(word).into_iter().flat_map(|word| &word.forms).enumerate() {
                let mut node = graph.node([(start, 0.0)]);
                for (slot, choices) in slots.iter().enumerate() {
                    let next = if slot % 2 == 0 { node } else { graph.node([(node, choices[NOTHING])]) };
                    graph.speak(node, next, choices, Place::Slot { word, form, slot });
                    node = next;
                }
                ends.push((node, 0.0));
            }
        }
        graph.node(stops.into_iter().chain([(graph.nodes.len() - 1, 0.0)]));
        graph
    }

    /// Adds a node, with silent arcs to it.
    fn node(&mut self, sources: impl IntoIterator<Item = (usize, f32)>) -> usize {
        let node = self.nodes.len();
        sources.into_iter().for_each(|(source, cost)| self.nodes[source].silent.push((node, cost)));
        self.nodes.push(Node::default());
        node
    }

    fn speak(&mut self, from: usize, to: usize, choices: &Choices, place: Place) {
        self.nodes[from].spoken.push((to, self.arcs.len() as u32, choices.clone()));
        self.nodes[to].words = match place {
            Place::Slot { word, .. } => word + 1,
            Place::Extra { before } => before,
        };
        self.arcs.push(place);
    }
}

/// The boundary before the first word.
pub const START: usize = 1;
