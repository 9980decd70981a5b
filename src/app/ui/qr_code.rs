use std::fmt::Write;

use dioxus::prelude::*;
use fast_qr::{ECL, QRBuilder};

use crate::text::t;

/// Past this, the squares are too small for one phone to read off another.
const MOST_BYTES: usize = 1_500;
/// The blank border that scanners need, in squares.
const MARGIN: usize = 4;

#[component]
pub(crate) fn QrCode(link: String) -> Element {
    let Some((size, squares)) = draw(&link) else {
        return rsx! {
            p { class: "qr-missing", {t!("qr-too-long")} }
        };
    };
    rsx! {
        svg { class: "qr", role: "img", "aria-label": t!("qr-label"), view_box: "0 0 {size} {size}",
            path { d: squares }
        }
    }
}

/// The code's width, and a path of its dark squares.
fn draw(link: &str) -> Option<(usize, String)> {
    let link = Some(link).filter(|link| link.len() <= MOST_BYTES)?;
    let code = QRBuilder::new(link).ecl(ECL::L).build().ok()?;
    let mut path = String::new();
    for (index, square) in code.data.iter().take(code.size * code.size).enumerate() {
        if square.value() {
            let (x, y) = (index % code.size + MARGIN, index / code.size + MARGIN);
            write!(path, "M{x} {y}h1v1h-1z").ok()?;
        }
    }
    Some((code.size + 2 * MARGIN, path))
}
