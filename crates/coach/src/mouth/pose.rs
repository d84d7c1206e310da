//! Where the tongue, jaw, lips and soft palate stand for a sound, worked out from its features.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::outline::{Point, between};
use crate::sounds::{SoundInfo, Sounds};

/// How the air passes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Air {
    None,
    Free,
    /// It is held at this point, then let go.
    Blocked(Point),
    /// It squeezes through a gap at this point, or round the tongue.
    Squeezed(Point),
}

/// One moment of the mouth. Points and lengths are in the side view's units: 200 by 200, facing left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    /// How far the lower teeth have dropped.
    pub(super) jaw: f32,
    /// The centre of the tongue's body.
    pub(super) body: Point,
    pub(super) blade: Point,
    pub(super) tip: Point,
    /// Between the lips.
    pub(super) gap: f32,
    /// The rest run from 0 to 1. Lips are rounded at 1 and spread below 0.
    pub(super) round: f32,
    /// The lower lip against the upper teeth.
    pub(super) tuck: f32,
    /// The soft palate lowered.
    pub(super) nasal: f32,
    pub(super) voice: f32,
    pub(super) air: Air,
}

/// A shape of the tongue that place and closedness do not tell.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tongue {
    Lateral,
    Curled,
    Bunched,
}

/// Place, closedness and roundedness, as in a pack's phones.
type Quality = [f32; 3];

#[derive(Debug, Clone, PartialEq, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Articulation {
    /// The vowel qualities that a diphthong or a glide passes through.
    through: Vec<Quality>,
    tongue: Option<Tongue>,
}

/// What `web/mouth.json` adds to the features of some phones.
#[derive(Debug, Clone, PartialEq, Default, Deserialize)]
pub struct Articulations(BTreeMap<String, Articulation>);

impl Articulations {
    /// The poses that a phone passes through: two for a diphthong or an affricate, and otherwise one.
    pub fn poses(&self, phone: &str, sounds: &Sounds) -> Vec<Pose> {
        let Some(sound) = sounds.get(phone) else { return vec![Pose::REST] };
        let Articulation { through, tongue } = self.0.get(phone).cloned().unwrap_or_default();
        let poses = match tongue {
            Some(tongue) => vec![Pose::liquid(tongue)],
            None if !through.is_empty() => through.into_iter().map(Pose::vowel).collect(),
            None if sound.is("vowel") => vec![Pose::vowel([sound.place, sound.closedness, sound.roundedness])],
            None if sound.is("affricate") => vec![Pose::consonant(sound, true), Pose::consonant(sound, false)],
            None => vec![Pose::consonant(sound, !sound.is("fricative"))],
        };
        let (nasal, voice) = (sound.is("nasal").into(), sound.is("voiced").into());
        poses.into_iter().map(|pose| Pose { nasal, voice, ..pose }).collect()
    }
}

impl Pose {
    /// The mouth when it says nothing.
    pub const REST: Self = Self {
        jaw: 4.0,
        body: (104.0, 123.0),
        blade: (74.0, 102.0),
        tip: (62.0, 108.0),
        gap: 6.0,
        round: 0.0,
        tuck: 0.0,
        nasal: 0.0,
        voice: 0.0,
        air: Air::None,
    };

    fn vowel([place, closedness, roundedness]: Quality) -> Self {
        let (back, low) = ((place - 0.3) / 0.6, 1.0 - closedness / 0.5);
        let jaw = 3.0 + 15.0 * low.max(0.0);
        // The roof of the mouth slopes down at the back, so a high back tongue stands lower than a front one.
        let body = (93.0 + 27.0 * back, 110.0 + 23.0 * low + 5.0 * back * (1.0 - low));
        let tip = (62.0 + 9.0 * back, 104.0 + jaw);
        let blade = between(tip, (body.0 - 20.0, body.1 - 24.0), 0.5);
        let spread = 0.6 * (1.0 - back).max(0.0) * (1.0 - roundedness);
        let gap = (6.0 + jaw) * (1.0 - 0.5 * roundedness);
        Self { jaw, body, blade, tip, gap, round: roundedness - spread, air: Air::Free, ..Self::REST }
    }

    fn liquid(tongue: Tongue) -> Self {
        let (body, blade, tip, round) = match tongue {
            Tongue::Lateral => ((111.0, 125.0), (74.0, 97.0), (61.5, 87.0), 0.0),
            Tongue::Curled => ((117.0, 127.0), (91.0, 96.0), (80.0, 85.0), 0.5),
            Tongue::Bunched => ((110.0, 117.0), (86.0, 90.0), (75.0, 98.0), 0.3),
        };
        let air = if tongue == Tongue::Lateral { Air::Squeezed(tip) } else { Air::Free };
        Self { jaw: 7.0, body, blade, tip, gap: 11.0 - 6.0 * round, round, air, ..Self::REST }
    }

    fn consonant(sound: &SoundInfo, closed: bool) -> Self {
        let base = Self { round: 1.5 * sound.roundedness, gap: 8.0, ..Self::REST };
        let front = |jaw, body, blade, tip| Self { jaw, body, blade, tip, ..base };
        let (pose, narrowest) = match (sound.place, closed) {
            (..0.05, _) => (Self { gap: if closed { 0.0 } else { 2.0 }, ..base }, (40.0, 98.0)),
            (..0.15, _) => (Self { tuck: 1.0, gap: 5.0, ..base }, (48.0, 99.0)),
            (..0.3, _) => (Self { gap: 14.0, ..front(8.0, (99.0, 124.0), (64.0, 98.5), (42.0, 102.5)) }, (50.0, 100.0)),
            (..0.45, true) => (front(4.0, (103.0, 122.0), (74.0, 89.0), (60.0, 89.0)), (65.0, 86.0)),
            (..0.45, false) => (front(0.0, (103.0, 122.0), (73.0, 91.0), (62.0, 94.0)), (61.0, 91.0)),
            (..0.7, true) => (front(1.0, (101.0, 115.0), (74.0, 78.0), (65.0, 89.0)), (72.0, 80.0)),
            (..0.7, false) => (front(1.0, (101.0, 115.0), (78.0, 83.0), (68.0, 94.0)), (72.0, 84.0)),
            (..0.95, _) => {
                let body = (115.0, if closed { 104.0 } else { 110.0 });
                (Self { gap: 10.0, ..front(6.0, body, (80.0, 99.0), (66.0, 109.0)) }, (126.0, 77.0))
            }
            _ => (Self::vowel([0.6, 0.25, 0.0]), (146.0, 183.0)),
        };
        Self { air: if closed { Air::Blocked(narrowest) } else { Air::Squeezed(narrowest) }, ..pose }
    }

    pub(super) fn towards(&self, other: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            jaw: mix(self.jaw, other.jaw),
            body: between(self.body, other.body, share),
            blade: between(self.blade, other.blade, share),
            tip: between(self.tip, other.tip, share),
            gap: mix(self.gap, other.gap),
            round: mix(self.round, other.round),
            tuck: mix(self.tuck, other.tuck),
            nasal: mix(self.nasal, other.nasal),
            voice: mix(self.voice, other.voice),
            air: if share < 0.5 { self.air } else { other.air },
        }
    }
}
