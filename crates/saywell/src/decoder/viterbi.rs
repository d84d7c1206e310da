//! The best path through a prompt's grammar, by passing tokens under CTC's rules: a symbol may last several
//! frames, blanks may lie between symbols, and a symbol said twice needs a blank in between.

use std::ops::Range;

use ndarray::ArrayView2;

use super::graph::{Graph, Place, START};
use crate::hearing::{NOTHING, Symbol};

/// Paths this many nats behind the best are dropped, which keeps the work linear. It lets a reader skip some
/// twenty words at once.
const BEAM: f32 = 70.0;
/// The beam narrows while more nodes than this are in it, as in a text of long numbers with many readings.
const MOST_NODES: usize = 1500;
/// A symbol this many nats behind a frame's likeliest cannot be sounding in it: the two edits that would put the
/// likeliest in its place cost less.
const UNSOUNDED: f32 = 10.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Said {
    pub place: Place,
    pub symbol: Symbol,
    pub frame: usize,
}

const NONE: u32 = u32::MAX;

/// One symbol of a path, and the trace of the one before.
#[derive(Clone, Copy)]
struct Trace {
    previous: u32,
    /// [`NONE`] in a token whose latest symbol is already traced, as `previous`.
    arc: u32,
    symbol: u16,
    frame: u16,
}

#[derive(Clone, Copy)]
struct Token {
    score: f32,
    trace: Trace,
}

/// A path that is ready to say its next symbol.
#[derive(Clone, Copy)]
struct Exit {
    score: f32,
    symbol: Symbol,
    trace: u32,
}

const NO_EXIT: Exit = Exit { score: f32::NEG_INFINITY, symbol: NOTHING, trace: NONE };

impl Token {
    const DEAD: Self = Self::traced(f32::NEG_INFINITY, NONE);

    const fn traced(score: f32, previous: u32) -> Self {
        Self { score, trace: Trace { previous, arc: NONE, symbol: 0, frame: 0 } }
    }
}

/// Keeps the best path, and the best that ends in another symbol: the first cannot say its own symbol next.
fn offer(best: &mut [Exit; 2], exit: Exit) {
    if exit.score > best[0].score {
        *best = [exit, best[usize::from(exit.symbol == best[0].symbol)]];
    } else if exit.symbol != best[0].symbol && exit.score > best[1].score {
        best[1] = exit;
    }
}

/// The paths through one graph over the frames so far.
#[derive(Clone)]
pub struct Search {
    frames: u16,
    best: f32,
    beam: f32,
    /// The symbols that may be sounding, [`NOTHING`] first. The tokens of all others are dead.
    sounding: Vec<Symbol>,
    /// For each node and symbol, the best path that has reached the one and is sounding the other.
    /// Empty for a node that no path is in.
    tokens: Vec<Vec<Token>>,
    exits: Vec<[Exit; 2]>,
    /// The nodes with tokens or exits lie in here.
    active: Range<usize>,
    traces: Vec<Trace>,
}

impl Search {
    pub fn new(graph: &Graph) -> Self {
        let (mut tokens, exits) = (vec![Vec::new(); graph.nodes.len()], vec![[NO_EXIT; 2]; graph.nodes.len()]);
        tokens[START] = vec![Token::DEAD; graph.symbols];
        tokens[START][NOTHING].score = 0.0;
        let (sounding, active) = (vec![NOTHING], START..START + 1);
        Self { frames: 0, best: 0.0, beam: BEAM, sounding, tokens, exits, active, traces: Vec::new() }
    }

    /// Goes on through more frames. `posteriors` are log-probabilities, `[frames, symbols]`.
    pub fn extend(&mut self, graph: &Graph, posteriors: ArrayView2<f32>) {
        for row in posteriors.rows() {
            let row = row.as_slice().expect("rows are contiguous");
            let least = row.iter().fold(f32::MIN, |most, &log| if log > most { log } else { most }) - UNSOUNDED;
            let sounding: Vec<Symbol> =
                (0..row.len()).filter(|&symbol| symbol == NOTHING || row[symbol] > least).collect();
            // Within a silence no path changes.
            if sounding.len() > 1 || self.sounding.len() > 1 {
                let open = self.gather(graph, self.best - self.beam);
                self.enter(graph, &open, &sounding[1..]);
                self.beam = (self.beam * if open.len() > MOST_NODES { 0.9 } else { 1.05 }).clamp(BEAM / 5.0, BEAM);
            }
            self.hear(sounding, row);
            self.frames += 1;
        }
    }

    /// The symbols of the best path to the graph's end after some last frames, and its score. The search stays
    /// where it is.
    pub fn best_path(&mut self, graph: &Graph, last: ArrayView2<f32>) -> (Vec<Said>, f32) {
        // Traces are only ever added to, so they are lent and not copied.
        let (kept, traces) = (self.traces.len(), std::mem::take(&mut self.traces));
        let mut ending = Self { traces, ..self.clone() };
        ending.extend(graph, last);
        ending.gather(graph, f32::NEG_INFINITY);
        let end = ending.exits[graph.nodes.len() - 1][0];
        let path = ending.path(graph, Token::traced(end.score, end.trace));
        self.traces = ending.traces;
        self.traces.truncate(kept);
        (path, end.score)
    }

    /// The symbols of the best path so far, wherever it has got to.
    pub fn leading_path(&self, graph: &Graph) -> Vec<Said> {
        self.path(graph, self.leader().1)
    }

    /// The number of words that the best path so far has begun or passed.
    pub fn words_begun(&self, graph: &Graph) -> usize {
        graph.nodes[self.leader().0].words
    }

    /// Frees the paths' past, for a search that will be asked only where they are.
    pub fn forget_paths(&mut self) {
        self.traces.clear();
    }

    /// The best token, after its node.
    fn leader(&self) -> (usize, Token) {
        let best = |node: usize| Some((node, *self.tokens[node].iter().find(|token| token.score == self.best)?));
        self.active.clone().find_map(best).unwrap_or((START, Token::DEAD))
    }

    fn path(&self, graph: &Graph, token: Token) -> Vec<Said> {
        let traces = std::iter::successors(Some(&token.trace), |trace| self.traces.get(trace.previous as usize));
        let said = |trace: &Trace| Said {
            place: graph.arcs[trace.arc as usize],
            symbol: trace.symbol.into(),
            frame: trace.frame.into(),
        };
        let mut path: Vec<Said> = traces.filter(|trace| trace.arc != NONE).map(said).collect();
        path.reverse();
        path
    }

    /// Offers a node's best paths as exits, and lets the very best fall silent.
    fn leave(&mut self, node: usize, floor: f32) {
        let tokens = &mut self.tokens[node];
        if tokens.is_empty() {
            return;
        }
        let mut own = [NO_EXIT; 2];
        for &symbol in self.sounding.iter().filter(|&&symbol| tokens[symbol].score > floor) {
            offer(&mut own, Exit { score: tokens[symbol].score, symbol, trace: NONE });
        }
        if own[0].score <= floor {
            *tokens = Vec::new();
            return;
        }
        // After a blank any symbol may follow, so the runner-up has no use.
        let useful = if own[0].symbol == NOTHING { 1 } else { 2 };
        for exit in own.iter_mut().take(useful).filter(|exit| exit.score > floor) {
            let token = &mut tokens[exit.symbol];
            if token.trace.arc != NONE {
                self.traces.push(token.trace);
                *token = Token::traced(token.score, self.traces.len() as u32 - 1);
            }
            exit.trace = token.trace.previous;
            offer(&mut self.exits[node], *exit);
        }
        tokens[NOTHING] = Token::traced(own[0].score, own[0].trace);
    }

    /// Finds each node's exits, through silent arcs too. Returns the nodes that have any.
    fn gather(&mut self, graph: &Graph, floor: f32) -> Vec<usize> {
        self.exits[self.active.clone()].fill([NO_EXIT; 2]);
        let (mut open, mut node) = (Vec::new(), self.active.start);
        while node < self.active.end {
            self.leave(node, floor);
            if self.exits[node][0].score > floor {
                open.push(node);
            }
            for exit in self.exits[node].into_iter().filter(|exit| exit.score > floor) {
                for &(to, cost) in graph.nodes[node].silent.iter().filter(|(_, cost)| exit.score - cost > floor) {
                    offer(&mut self.exits[to], Exit { score: exit.score - cost, ..exit });
                    self.active.end = self.active.end.max(to + 1);
                }
            }
            node += 1;
        }
        self.active = open.first().zip(open.last()).map_or(0..0, |(&first, &last)| first..last + 1);
        open
    }

    /// Lets the paths at these nodes begin any of some symbols.
    fn enter(&mut self, graph: &Graph, open: &[usize], symbols: &[Symbol]) {
        for &node in open.iter().filter(|_| !symbols.is_empty()) {
            let [first, second] = self.exits[node];
            for &(to, arc, ref choices) in &graph.nodes[node].spoken {
                self.active.end = self.active.end.max(to + 1);
                let tokens = &mut self.tokens[to];
                if tokens.is_empty() {
                    *tokens = vec![Token::DEAD; graph.symbols];
                }
                for &symbol in symbols {
                    let exit = if symbol == first.symbol { second } else { first };
                    let score = exit.score - choices[symbol];
                    if score > tokens[symbol].score {
                        let trace = Trace { previous: exit.trace, arc, symbol: symbol as u16, frame: self.frames };
                        tokens[symbol] = Token { score, trace };
                    }
                }
            }
        }
    }

    /// Scores every path on one frame.
    fn hear(&mut self, sounding: Vec<Symbol>, posteriors: &[f32]) {
        self.sounding.retain(|symbol| !sounding.contains(symbol));
        let mut best = f32::NEG_INFINITY;
        for tokens in self.tokens[self.active.clone()].iter_mut().filter(|tokens| !tokens.is_empty()) {
            self.sounding.iter().for_each(|&ended| tokens[ended].score = f32::NEG_INFINITY);
            for &symbol in &sounding {
                tokens[symbol].score += posteriors[symbol];
                best = if tokens[symbol].score > best { tokens[symbol].score } else { best };
            }
        }
        (self.best, self.sounding) = (best, sounding);
    }
}

#[cfg(test)]
mod tests {
    use ndarray::{Array2, Axis};
    use proptest::prelude::*;

    use super::super::brute_force::{SYMBOLS, config, paths, posteriors};
    use super::*;
    use crate::grammar::{Choices, Grammar, WordGrammar};

    /// In two parts, with a look at the end in between.
    fn best_path(grammar: &Grammar, posteriors: ArrayView2<f32>) -> (Vec<Said>, f32) {
        let (graph, (first, last)) = (Graph::new(grammar), posteriors.split_at(Axis(0), posteriors.nrows() / 2));
        let mut search = Search::new(&graph);
        search.extend(&graph, first);
        search.best_path(&graph, first);
        search.best_path(&graph, last)
    }

    const NEVER: f32 = f32::INFINITY;

    /// Symbol 1 is the only vowel.
    fn grammar(words: Vec<Vec<Vec<Choices>>>) -> Grammar {
        Grammar {
            words: words.into_iter().map(|forms| WordGrammar { forms, expected: Vec::new() }).collect(),
            extra_phone: vec![NEVER, 1.0, 1.0, 1.0],
            extra_vowel: vec![NEVER, 1.0, NEVER, NEVER],
            variant: 0.0,
            extra_word: 3.5,
            skipped_word: 3.0,
            next_skipped_word: 1.0,
        }
    }

    fn form_cost(slots: &[Choices], said: &[usize]) -> f32 {
        let filled =
            |rest| said.split_first().map_or(NEVER, |(&first, others)| slots[0][first] + form_cost(rest, others));
        match slots {
            [_] if said.is_empty() => 0.0,
            [_] => filled(slots),
            [_, rest @ ..] if slots.len() % 2 == 1 => form_cost(rest, said).min(filled(slots)),
            _ => (slots[0][0] + form_cost(&slots[1..], said)).min(filled(&slots[1..])),
        }
    }

    fn least(costs: impl Iterator<Item = f32>) -> f32 {
        costs.fold(NEVER, f32::min)
    }

    fn from_word(grammar: &Grammar, word: usize, said: &[usize]) -> f32 {
        let Some(WordGrammar { forms, .. }) = grammar.words.get(word) else {
            return if said.is_empty() { 0.0 } else { NEVER };
        };
        least((0..=said.len()).map(|n| {
            least(forms.iter().map(|slots| form_cost(slots, &said[..n]))) + from_boundary(grammar, word + 1, &said[n..])
        }))
    }

    fn from_boundary(grammar: &Grammar, word: usize, said: &[usize]) -> f32 {
        let extras = (1..=said.len()).filter(|&n| said[..n].contains(&1));
        let extra = least(extras.map(|n| 3.5 + n as f32 + from_word(grammar, word, &said[n..])));
        let skip =
            least((word + 1..=grammar.words.len()).map(|to| 2.0 + (to - word) as f32 + from_word(grammar, to, said)));
        from_word(grammar, word, said).min(extra).min(skip)
    }

    fn any_form() -> impl Strategy<Value = Vec<Choices>> {
        (1..=2_usize)
            .prop_flat_map(|sounds| prop::collection::vec(prop::collection::vec(0.0..6.0_f32, SYMBOLS), 2 * sounds + 1))
    }

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn no_path_and_reading_beats_the_one_found(
            words in prop::collection::vec(prop::collection::vec(any_form(), 1..=2), 1..=3),
            posteriors in posteriors(4),
        ) {
            let grammar = grammar(words);
            let scored = paths(&posteriors).into_iter().map(|(said, score)| (score - from_boundary(&grammar, 0, &said), said));
            let (wanted_score, wanted) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            let (path, score) = best_path(&grammar, posteriors.view());
            prop_assert!((score - wanted_score).abs() < 1e-3, "{score} is not {wanted_score}");
            prop_assert_eq!(path.iter().map(|said| said.symbol).collect::<Vec<_>>(), wanted);
        }
    }

    /// The slot, or the word that extra speech comes before, for each of the symbols said plainly.
    fn places(words: &[&[usize]], said: &[usize]) -> Vec<Place> {
        let sound = |own: &usize| (0..SYMBOLS).map(|symbol| if symbol == *own { 0.0 } else { 4.0 }).collect();
        let form = |word: &&[usize]| {
            vec![word.iter().flat_map(|own| [vec![4.0; SYMBOLS], sound(own)]).chain([vec![4.0; SYMBOLS]]).collect()]
        };
        let posteriors =
            Array2::from_shape_fn(
                (2 * said.len(), SYMBOLS),
                |(t, symbol)| {
                    if symbol == said[t / 2] * (t % 2) { 0.0 } else { -20.0 }
                },
            );
        best_path(&grammar(words.iter().map(form).collect()), posteriors.view())
            .0
            .iter()
            .map(|said| said.place)
            .collect()
    }

    #[test]
    fn each_kind_of_departure_lands_where_it_belongs() {
        let at = |word, slot| Place::Slot { word, form: 0, slot };
        assert_eq!(places(&[&[2, 1, 3]], &[3, 1, 3]), [at(0, 1), at(0, 3), at(0, 5)]);
        assert_eq!(places(&[&[2, 1, 3]], &[2, 3]), [at(0, 1), at(0, 5)]);
        assert_eq!(places(&[&[2, 1]], &[2, 3, 1]), [at(0, 1), at(0, 2), at(0, 3)]);
        assert_eq!(places(&[&[2, 1], &[3, 3], &[1, 2]], &[2, 1, 1, 2]), [at(0, 1), at(0, 3), at(2, 1), at(2, 3)]);
        let extra = Place::Extra { before: 1 };
        assert_eq!(places(&[&[2, 2]], &[2, 2, 3, 1]), [at(0, 1), at(0, 3), extra, extra]);
    }
}
