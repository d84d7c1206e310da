//! The lips as a mirror shows them, in a frame of 100 by 70.

use super::outline::{Point, curve, element, solid};
use super::pose::Pose;

const MIDDLE: Point = (50.0, 32.0);

impl Pose {
    /// The front view.
    pub fn front(&self) -> String {
        let (x, y) = MIDDLE;
        let (round, half_width) = (self.round.max(0.0), 27.0 - 19.0 * self.round.max(-0.4));
        let height = self.gap * (1.15 + 0.9 * round);
        let (top, bottom) = (y - 0.4 * height - 2.0 * self.tuck, y + 0.6 * height - self.tuck);
        // The corners are sharp when the lips are spread, and the outline fills out into a circle as they round.
        let ring = |half_width: f32, top: f32, bottom: f32, dip: f32| {
            let (reach, full) = (half_width * (0.5 + 0.2 * round), 0.82 - 0.1 * round);
            let half = |edge: f32, dip: f32, side: f32| {
                let shoulder = y + (edge - y) * full - dip;
                [
                    (x - side * half_width, y),
                    (x - side * reach, shoulder),
                    (x, edge + dip),
                    (x + side * reach, shoulder),
                ]
            };
            let corner = |side: f32| (round < 0.4).then_some((x + side * half_width, y));
            let outline = half(top, dip, 1.0).into_iter().chain(corner(1.0)).chain(half(bottom, 0.0, -1.0));
            curve(&outline.chain(corner(-1.0)).collect::<Vec<_>>(), true)
        };
        let opening = ring(half_width, top, bottom, 0.0);
        let lips = ring(half_width + 4.0 + 7.0 * round, top - 8.5, bottom + 11.0 - 5.0 * self.tuck, 1.0);

        // Tightly rounded lips stand out in front of the teeth, and hide them.
        let hidden = 14.0 * (round - 0.65).max(0.0);
        let upper_edge = y - 1.0 + 5.0 * self.tuck - 0.12 * self.jaw - hidden;
        let lower_edge = upper_edge + 0.6 + 1.05 * self.jaw + 2.0 * hidden;
        let teeth = |from: f32, to: f32| {
            let partings = [-16, -8, 0, 8, 16].map(|offset| format!("M{} {from:.1}V{to:.1}", 50 + offset)).concat();
            element("tooth", &format!("M10 {from:.1}H90V{to:.1}H10Z{partings}"))
        };
        let hump = |half_width: f32, top: f32, bottom: f32| {
            let side = |side: f32| [(x + side * half_width, bottom), (x + side * half_width * 0.7, top + 2.5)];
            let [left, right] = [side(-1.0), side(1.0)];
            solid("tongue", &[left[0], left[1], (x, top), right[1], right[0]])
        };
        let inside = if self.tip.1 < 96.0 && self.tip.0 < 70.0 {
            hump(13.0, y - 8.0, 60.0)
        } else {
            hump(22.0, lower_edge - 4.0, 60.0)
        };
        let between_teeth = (self.tip.0 < 53.0).then(|| {
            let (from, to) = (upper_edge, lower_edge + 5.0);
            let sides = [(x - 16.0, from), (x - 12.0, to - 4.0), (x, to), (x + 12.0, to - 4.0), (x + 16.0, from)];
            solid("tongue", &[&sides[..1], &sides, &sides[4..]].concat())
        });
        [
            element("hollow", "M5 5H95V65H5Z"),
            inside,
            teeth(lower_edge, 64.0),
            teeth(6.0, upper_edge),
            element("face", &format!("M0 0H100V70H0Z{opening}")),
            element("lips", &(lips + &opening)),
            between_teeth.unwrap_or_default(),
        ]
        .concat()
    }
}
