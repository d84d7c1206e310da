//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The light border that scanners need, in modules.
const QUIET: i32 = 4;
/// Beyond so many modules a side, a projector of 768 lines has under 7 for each.
const DENSE: i32 = 100;

pub struct Qr(QrCode);

impl Qr {
    /// Absent if no QR code holds so much. `code` has capitals and digits alone, which take less room than `start`.
    pub fn new(start: &str, code: &str) -> Option<Self> {
        let segments = [QrSegment::make_bytes(start.as_bytes()), QrSegment::make_alphanumeric(code)];
        QrCode::encode_segments(&segments, QrCodeEcc::Low).ok().map(Self)
    }

    pub fn is_dense(&self) -> bool {
        self.0.size() > DENSE
    }

    /// SVG that fills a square of side 1.
    pub fn markup(&self) -> String {
        let size = self.0.size();
        let dark = (0..size).flat_map(|y| (0..size).map(move |x| (x, y))).filter(|&(x, y)| self.0.get_module(x, y));
        let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
        format!(r#"<svg viewBox="0 0 {0} {0}" width="1" height="1"><path d="{path}"/></svg>"#, size + 2 * QUIET)
    }
}
