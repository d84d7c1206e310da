//! Correlation, and how far stated chances can be trusted.

const CALIBRATION_BINS: usize = 10;

pub fn pearson(pairs: &[(f64, f64)]) -> f64 {
    let mean =
        |term: &dyn Fn(f64, f64) -> f64| pairs.iter().map(|&(x, y)| term(x, y)).sum::<f64>() / pairs.len() as f64;
    let (a, b) = (mean(&|x, _| x), mean(&|_, y| y));
    mean(&|x, y| (x - a) * (y - b)) / (mean(&|x, _| (x - a).powi(2)) * mean(&|_, y| (y - b).powi(2))).sqrt()
}

/// How far the stated chances lie from the rates observed, over bins of equal width. 0 is perfect.
pub fn calibration_error(chances: &[(f64, bool)]) -> f64 {
    let mut excess = [0.0; CALIBRATION_BINS];
    for &(chance, wrong) in chances {
        excess[((chance * CALIBRATION_BINS as f64) as usize).min(CALIBRATION_BINS - 1)] +=
            chance - f64::from(u8::from(wrong));
    }
    excess.iter().map(|excess| excess.abs()).sum::<f64>() / chances.len() as f64
}

/// The share of uncertainty that the stated chances remove, against always stating the mean rate. 1 is perfect.
pub fn normalised_cross_entropy(chances: &[(f64, bool)]) -> f64 {
    let rate = chances.iter().filter(|(_, wrong)| *wrong).count() as f64 / chances.len() as f64;
    let surprise = |chance: f64, wrong: bool| -(if wrong { chance } else { 1.0 - chance }).max(5e-4).ln();
    let stated: f64 = chances.iter().map(|&(chance, wrong)| surprise(chance, wrong)).sum();
    1.0 - stated / chances.iter().map(|&(_, wrong)| surprise(rate, wrong)).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statistics_have_their_textbook_values() {
        assert!((pearson(&[(1.0, 1.0), (2.0, 3.0), (3.0, 2.0)]) - 0.5).abs() < 1e-9);
        let always_a_quarter = [(0.25, true), (0.25, false), (0.25, false), (0.25, false)];
        assert_eq!((calibration_error(&always_a_quarter), normalised_cross_entropy(&always_a_quarter)), (0.0, 0.0));
        assert_eq!(calibration_error(&[(1.0, false), (0.0, false)]), 0.5);
        assert_eq!(normalised_cross_entropy(&[(1.0, true), (0.0, false)]), 1.0);
    }
}
