//! A listening drill: one word of a minimal pair is played, and the learner says which.

/// Each pair comes up this often.
const TURNS: usize = 2;

/// One question.
#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    /// The two words to choose from.
    pub pair: [String; 2],
    /// Which of them is played.
    pub played: usize,
}

/// The rounds of a drill, shuffled. `random` gives numbers from 0 up to 1.
/// Every round is a fresh toss, so that an earlier answer gives nothing away.
pub fn listening_rounds(pairs: &[[String; 2]], mut random: impl FnMut() -> f64) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    for pair in pairs.iter().cycle().take(TURNS * pairs.len()) {
        let place = (random() * (rounds.len() + 1) as f64) as usize;
        rounds.insert(place, Round { pair: pair.clone(), played: usize::from(random() < 0.5) });
    }
    rounds
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn every_pair_comes_up_twice(mut numbers in prop::collection::vec(0.0..1.0, 12)) {
            let pairs = [["pat", "bat"], ["pig", "big"], ["cap", "cab"]].map(|pair| pair.map(String::from));
            let rounds = listening_rounds(&pairs, || numbers.pop().unwrap());
            prop_assert!(pairs.iter().all(|pair| rounds.iter().filter(|round| round.pair == *pair).count() == 2));
        }
    }
}
