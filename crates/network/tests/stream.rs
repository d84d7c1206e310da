//! The English acoustic model gives the same rows, however its input is cut.

use std::sync::LazyLock;

use ndarray::{Array2, Axis, s};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use saywell_network::{Encoder, Stream, Weights};

static ENCODER: LazyLock<Encoder> = LazyLock::new(|| {
    Encoder::load(&Weights::read(include_bytes!("../../../models/en/acoustic.safetensors")).unwrap()).unwrap()
});

fn mel(frames: usize) -> Array2<f32> {
    Array2::from_shape_fn((frames, ENCODER.widths().0), |(frame, band)| ((frame * (band + 7)) as f32 * 0.013).sin())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn pieces_and_the_rest_are_the_whole_run_at_every_cut(
        pieces in prop::collection::vec(prop_oneof![4 => 0..4_usize, 4 => 4..120_usize, 1 => 500..600_usize], 1..9),
    ) {
        let (mel, mut stream, mut end) = (mel(pieces.iter().sum()), Stream::default(), 0);
        let mut settled = Array2::zeros((0, ENCODER.widths().1));
        for piece in pieces {
            settled.append(Axis(0), ENCODER.push(&mut stream, mel.slice(s![end..end + piece, ..])).view()).unwrap();
            end += piece;
            let all = ndarray::concatenate![Axis(0), settled, ENCODER.rest(&stream)];
            prop_assert_eq!(all.nrows(), end / 2);
            prop_assert_eq!(all.mapv(f32::to_bits), ENCODER.run(mel.slice(s![..end, ..])).mapv(f32::to_bits));
        }
    }
}

#[test]
fn a_row_is_given_as_soon_as_its_context_is_in() {
    let mut stream = Stream::default();
    assert_eq!(ENCODER.rest(&stream).nrows(), 0);
    assert_eq!(ENCODER.push(&mut stream, mel(2 * 97 + 1).view()).nrows(), 0);
    assert_eq!(ENCODER.push(&mut stream, mel(1).view()).nrows(), 1);
}
