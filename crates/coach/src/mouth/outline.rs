//! Smooth SVG paths through points.

use std::fmt::Write;

/// Right and down, in the drawing's units.
pub type Point = (f32, f32);

pub fn between(a: Point, b: Point, share: f32) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// A Catmull-Rom curve, which may close on itself. A point that is given twice is a corner.
pub fn curve(points: &[Point], closed: bool) -> String {
    let count = points.len() as isize;
    let at = |n: isize| points[if closed { n.rem_euclid(count) } else { n.clamp(0, count - 1) } as usize];
    let mut path = format!("M{:.1} {:.1}", at(0).0, at(0).1);
    for n in (0..count).filter(|&n| at(n) != at(n + 1)) {
        let (from, to) = (at(n), at(n + 1));
        let length = |a: Point, b: Point| (a.0 - b.0).hypot(a.1 - b.1);
        // Handles as long as a third of their own span keep a short span beside a long one from looping.
        let handle = |at: Point, behind: Point, ahead: Point| {
            let reach = length(from, to) / 3.0 / length(behind, ahead).max(0.01);
            (at.0 + (ahead.0 - behind.0) * reach, at.1 + (ahead.1 - behind.1) * reach)
        };
        path.push('C');
        for (x, y) in [handle(from, at(n - 1), to), handle(to, at(n + 2), from), to] {
            let _ = write!(path, " {x:.1} {y:.1}");
        }
    }
    if closed { path + "Z" } else { path }
}

pub fn element(class: &str, path: &str) -> String {
    format!(r#"<path class="{class}" d="{path}"/>"#)
}

pub fn line(class: &str, points: &[Point]) -> String {
    element(class, &curve(points, false))
}

pub fn solid(class: &str, points: &[Point]) -> String {
    element(class, &curve(points, true))
}
