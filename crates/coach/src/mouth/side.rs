//! The vocal tract cut down the middle, in a square of 200, facing left.

use super::outline::{Point, between, element, line, solid};
use super::pose::{Air, Pose};

const BODY_RADIUS: f32 = 30.0;
/// The back wall of the throat.
const WALL: f32 = 157.0;
/// Where the lips meet.
const LIP_LINE: f32 = 98.0;
/// From behind the upper teeth, over the ridge, to the end of the hard palate.
const PALATE: [Point; 6] = [(58.0, 90.0), (66.0, 86.0), (73.0, 79.0), (85.0, 74.0), (100.0, 72.0), (114.0, 74.0)];
/// The soft palate's underside, tip and top: raised against the wall, then lowered.
const VELUM: [[Point; 6]; 2] = [
    [(128.0, 77.0), (141.0, 84.0), (148.0, 97.0), (155.0, 87.0), (157.0, 73.0), (138.0, 65.0)],
    [(125.0, 79.0), (134.0, 90.0), (139.0, 106.0), (145.0, 95.0), (141.0, 79.0), (130.0, 69.0)],
];
/// The nose, the top of the head and the back of the throat.
#[rustfmt::skip]
const SKULL: [Point; 20] = [
    (48.0, -5.0), (45.0, 16.0), (29.0, 38.0), (13.0, 57.0), (15.0, 66.0), (24.0, 67.0), (32.0, 57.0), (52.0, 46.0),
    (80.0, 38.0), (120.0, 42.0), (148.0, 52.0), (WALL, 72.0), (WALL, 110.0), (WALL, 160.0), (WALL, 205.0),
    (WALL, 205.0), (205.0, 205.0), (205.0, 205.0), (205.0, -5.0), (205.0, -5.0),
];
#[rustfmt::skip]
const THROUGH_NOSE: [Point; 7] =
    [(151.0, 100.0), (149.0, 72.0), (128.0, 55.0), (85.0, 50.0), (50.0, 55.0), (34.0, 64.0), (20.0, 80.0)];

impl Pose {
    /// The side view.
    pub fn side(&self) -> String {
        let drop = self.jaw;
        let upper_tooth = [(52.0, 82.0), (49.0, 91.0), (51.0, 100.0), (55.0, 96.0), (59.0, 89.0), (58.0, 82.0)];
        let lower_tooth = [(56.0, 116.0), (53.0, 108.0), (55.0, 99.0), (59.0, 105.0), (62.0, 112.0), (61.0, 118.0)];
        [
            solid("tongue", &self.tongue()),
            solid("flesh", &self.lower_jaw()),
            solid("tooth", &lower_tooth.map(|(x, y)| (x + drop * 0.15, y + drop))),
            solid("flesh", &SKULL),
            solid("flesh", &self.upper_jaw()),
            solid("tooth", &upper_tooth),
            self.spot(),
            self.airflow(),
            self.larynx(),
        ]
        .concat()
    }

    /// The top of the tongue alone, to lay over another pose and show where a sound moves to.
    pub fn tongue_outline(&self) -> String {
        line("moves-to", &self.tongue()[2..9])
    }

    /// A point on the tongue's body, at an angle from straight back, over the top.
    fn on_body(&self, degrees: f32) -> Point {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        (self.body.0 + BODY_RADIUS * cosine, self.body.1 - BODY_RADIUS * sine)
    }

    fn tongue(&self) -> Vec<Point> {
        let (tip, blade) = (self.tip, self.blade);
        let length = (tip.0 - blade.0).hypot(tip.1 - blade.1);
        let ahead = ((tip.0 - blade.0) / length, (tip.1 - blade.1) / length);
        let near_tip = |back: f32, under: f32| {
            (tip.0 - ahead.0 * back + ahead.1 * under, tip.1 - ahead.1 * back - ahead.0 * under)
        };
        let floor = (76.0, 126.0 + self.jaw);
        let underside = between(near_tip(10.0, 12.0), floor, 0.5);
        let root = [(130.0, 182.0), (self.on_body(0.0).0 * 0.45 + 74.0, 156.0)];
        let body = [-5.0, 35.0, 70.0, 105.0].map(|degrees| self.on_body(degrees));
        let front = [blade, near_tip(3.0, -1.5), near_tip(-0.5, 2.0), near_tip(3.0, 7.0), underside, floor];
        [&root[..], &body, &front, &[(70.0, 150.0 + self.jaw), (100.0, 172.0)]].concat()
    }

    fn upper_jaw(&self) -> Vec<Point> {
        let (out, edge) = (8.0 * self.round, LIP_LINE - 0.3 * self.gap - 3.0 * self.tuck);
        let lip = [
            (37.0, 69.0),
            (35.0 - 0.4 * out, 78.0),
            (29.0 - out, edge - 8.0),
            (33.0 - out, edge - 1.0),
            (42.0 - 0.5 * out, edge),
            (49.0, edge - 5.0),
            (52.0, 85.0),
        ];
        let velum: [Point; 6] = std::array::from_fn(|n| between(VELUM[0][n], VELUM[1][n], self.nasal));
        [&lip[..], &PALATE, &velum, &[(110.0, 63.0), (75.0, 62.0), (48.0, 64.0)]].concat()
    }

    fn lower_jaw(&self) -> Vec<Point> {
        let out = 8.0 * self.round - 11.0 * self.tuck;
        let (edge, drop) = (LIP_LINE + 0.7 * self.gap - 1.5 * self.tuck, self.jaw);
        let lip = [
            (53.0 + 2.0 * self.tuck, edge + 8.0),
            (44.0 - 0.7 * out, edge),
            (35.0 - out, edge + 1.0),
            (32.0 - out, edge + 9.0),
        ];
        let chin =
            [(42.0, 126.0), (40.0, 142.0), (46.0, 157.0), (68.0, 162.0)].map(|(x, y)| (x + drop * 0.3, y + drop));
        let neck = [(98.0, 176.0 + drop * 0.4), (108.0, 205.0), (108.0, 205.0), (136.0, 205.0), (136.0, 205.0)];
        let floor = [(135.0, 176.0), (122.0, 166.0), (98.0, 155.0 + drop * 0.5)];
        let gum =
            [(76.0, 136.0), (66.0, 120.0), (61.0, 113.0), (55.0, 115.0)].map(|(x, y)| (x + drop * 0.15, y + drop));
        [&lip[..], &chin, &neck, &floor, &gum].concat()
    }

    /// Halfway between the tongue and the roof, from the throat to the lips.
    fn through_mouth(&self) -> Vec<Point> {
        let roof = |x: f32| {
            let points = || PALATE.into_iter().chain(VELUM[0].into_iter().take(3));
            let span = points().zip(points().skip(1)).find(|(_, to)| x <= to.0);
            span.map_or(100.0, |(from, to)| between(from, to, ((x - from.0) / (to.0 - from.0)).max(0.0)).1)
        };
        let midway = |(x, y): Point| (x, (y + roof(x)) / 2.0);
        let lips = LIP_LINE + 0.2 * self.gap;
        let over_body = [50.0, 80.0, 110.0].map(|degrees| midway(self.on_body(degrees)));
        let teeth = (53.0, if self.tip.0 < 53.0 { 99.0 } else { 99.5 + self.jaw / 2.0 });
        let over_front = [midway(self.blade), midway((self.tip.0.max(61.0), self.tip.1))];
        [&over_body[..], &over_front, &[teeth, (38.0, lips), (10.0, lips)]].concat()
    }

    fn airflow(&self) -> String {
        let back = self.on_body(0.0);
        let mut way = vec![(146.0, 174.0), ((back.0 + WALL) / 2.0, back.1.max(118.0))];
        match self.air {
            Air::None => return String::new(),
            _ if self.nasal > 0.5 => way.extend(THROUGH_NOSE),
            Air::Blocked((x, _)) => way.extend(self.through_mouth().into_iter().filter(|point| point.0 > x + 12.0)),
            Air::Free | Air::Squeezed(_) => way.extend(self.through_mouth()),
        }
        let (from, to) = (way[way.len() - 2], way[way.len() - 1]);
        let heading = (to.1 - from.1).atan2(to.0 - from.0);
        let barb = |turn: f32| (to.0 - 7.0 * (heading + turn).cos(), to.1 - 7.0 * (heading + turn).sin());
        line("air", &way) + &line("arrow", &[barb(0.5), to, to, barb(-0.5)])
    }

    /// A ring round the place where the air is blocked or squeezed.
    fn spot(&self) -> String {
        match self.air {
            Air::Blocked((x, y)) | Air::Squeezed((x, y)) => {
                format!(r#"<circle class="spot" cx="{x}" cy="{y}" r="14"/>"#)
            }
            Air::None | Air::Free => String::new(),
        }
    }

    /// The vocal folds: together and shaking when the voice is on, and otherwise apart.
    fn larynx(&self) -> String {
        if self.voice > 0.5 {
            element("voice", "M134 187l3-6 4 12 4-12 4 12 4-12 4 12 2-6")
        } else {
            element("folds", "M135 187h5M152 187h5")
        }
    }
}
