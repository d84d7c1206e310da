//! The mouth, from the side and from the front: features give a [`Pose`], and a pose gives SVG.
//!
//! Drawings are markup made of numbers alone, for the inside of an `<svg>`. The style sheet colours their classes.

mod front;
mod outline;
mod pose;
mod side;

use saywell::Assessment;
use saywell_lessons::Clip;

pub use self::pose::{Articulations, Pose};

/// A phone, and when it starts and ends, in seconds.
#[derive(Debug, Clone, PartialEq)]
pub struct Timed {
    /// Its ARPAbet name.
    pub phone: String,
    /// When it starts and ends.
    pub times: (f32, f32),
}

impl Timed {
    /// The phones that were said in an attempt.
    pub fn of_assessment(assessment: &Assessment) -> Vec<Self> {
        let phones = assessment.words.iter().flat_map(|word| &word.phones);
        phones.filter_map(|phone| Some(Self { phone: phone.heard.clone()?, times: (phone.start, phone.end) })).collect()
    }

    /// The phones of a clip.
    pub fn of_clip(clip: &Clip) -> Vec<Self> {
        let phones = clip.words.iter().flat_map(|word| &word.phones);
        phones.map(|phone| Self { phone: phone.name.clone(), times: (phone.start, phone.end) }).collect()
    }

    /// Phones that each take the same time.
    pub fn evenly(phones: Vec<String>, seconds: f32) -> Vec<Self> {
        let timed = |(n, phone): (usize, String)| Self { phone, times: (n as f32 * seconds, (n + 1) as f32 * seconds) };
        phones.into_iter().enumerate().map(timed).collect()
    }
}

/// The mouth's way through a word or a sentence.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Motion(Vec<(f32, Pose)>);

impl Motion {
    /// The share of a pose's time for which it is held. The rest goes to moving.
    const HELD: f32 = 0.4;

    /// `poses` gives the poses that a phone passes through, which share its time equally.
    pub fn new(phones: &[Timed], poses: impl Fn(&str) -> Vec<Pose>) -> Self {
        let mut keys = Vec::new();
        for Timed { phone, times: (start, end) } in phones.iter().filter(|timed| timed.times.1 > timed.times.0) {
            let poses = poses(phone);
            let each = (end - start) / poses.len() as f32;
            for (n, pose) in poses.into_iter().enumerate() {
                let middle = start + each * (n as f32 + 0.5);
                keys.extend([-0.5, 0.5].map(|side| (middle + side * each * Self::HELD, pose)));
            }
        }
        Self(keys)
    }

    /// The pose at a time.
    pub fn at(&self, time: f32) -> Pose {
        let next = self.0.partition_point(|(key, _)| *key <= time);
        match (next.checked_sub(1).map(|before| self.0[before]), self.0.get(next)) {
            (Some((from, first)), Some(&(to, second))) => {
                let share = (time - from) / (to - from);
                first.towards(&second, share * share * (3.0 - 2.0 * share))
            }
            (Some((_, pose)), None) | (None, Some(&(_, pose))) => pose,
            (None, None) => Pose::REST,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english_sounds;

    fn poses(phone: &str) -> Vec<Pose> {
        let articulations: Articulations = serde_json::from_str(include_str!("../../../../web/mouth.json")).unwrap();
        articulations.poses(phone, &english_sounds())
    }

    #[test]
    fn no_two_sounds_look_alike() {
        let draw = |phone: &str| poses(phone).iter().map(|pose| pose.side() + &pose.front()).collect::<String>();
        let drawings: std::collections::HashSet<String> = english_sounds().0.iter().map(|s| draw(&s.name)).collect();
        assert_eq!(drawings.len(), 39);
        assert!(drawings.iter().all(|drawing| !drawing.contains("NaN")));
    }

    #[test]
    fn the_features_decide_the_lips_the_soft_palate_and_the_voice() {
        for sound in english_sounds().0 {
            let pose = poses(&sound.name)[0];
            assert_eq!(pose.nasal == 1.0, sound.is("nasal"), "{}", sound.name);
            assert_eq!(pose.voice == 1.0, sound.is("voiced"), "{}", sound.name);
            assert_eq!(pose.gap == 0.0, ["P", "B", "M"].contains(&sound.name.as_str()), "{}", sound.name);
        }
    }

    #[test]
    fn a_motion_reaches_each_pose_in_its_time_and_moves_between() {
        let timed = |phone: &str, times| Timed { phone: phone.into(), times };
        let motion = Motion::new(&[timed("M", (0.1, 0.2)), timed("AY", (0.2, 0.6))], poses);
        assert_eq!(motion.at(0.15).gap, 0.0);
        assert_eq!([motion.at(0.3).jaw, motion.at(0.5).jaw], [poses("AY")[0].jaw, poses("AY")[1].jaw]);
        assert!((1.0..poses("AY")[0].gap).contains(&motion.at(0.215).gap));
    }
}
